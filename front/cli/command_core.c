/* `surety core`: prints the translation, or counts how much has one. */
#include "front/cli/command.h"

#include "core/calculus/optimize/optimize.h"
#include "core/calculus/print/print.h"
#include "front/report/report.h"
#include "front/report/text.h"

static void print_counts(const LoweringCounts *counts, Format format) {
  if (format == FORMAT_JSON) {
    json_t *object = json_pack("{sIsIsI}", "files", (json_int_t)counts->files, "bodies",
                               (json_int_t)counts->bodies, "lowered", (json_int_t)counts->lowered);
    report_print_json(object, stdout);
    json_decref(object);
    return;
  }
  Page page = page_for(stdout);
  LIST_EACH (miss, counts->misses)
    text_add_diagnostic(&page, &(Diagnostic){SEVERITY_WARNING, miss.span, miss.reason});
  page_add(&page, STYLE_PLAIN, "files: %u\nbodies: %u\nlowered: %u\n", counts->files,
           counts->bodies, counts->lowered);
  page_print(&page, stdout);
}

static void print_paragraph(const char *text) {
  if (*text)
    printf("%s\n", text);
}

/* Prints the class's contracts, if this is the first time that it is asked for. */
static void print_class_once(Arena *arena, const Class *class, bool *is_printed) {
  if (!is_printed[class->number])
    print_paragraph(print_class_contracts(arena, class));
  is_printed[class->number] = true;
}

static void print_translation(Arena *arena, const Translation *translation) {
  bool *is_printed = ARENA_ARRAY(arena, bool, translation->program->classes.count);
  LIST_EACH (method, translation->methods) {
    print_class_once(arena, method->owner, is_printed);
    Arena *scratch = arena_new();
    print_paragraph(print_method(scratch, method));
    arena_free(scratch);
  }
  LIST_EACH (predicate, translation->predicates)
    print_class_once(arena, predicate->owner, is_printed);
  LIST_EACH (lemma, translation->lemmas)
    print_class_once(arena, lemma->owner, is_printed);
}

int command_core(Invocation *invocation) {
  Translation translation = invocation_translate(invocation);
  if (!translation.program)
    return STATUS_BAD_INPUT;
  if (invocation->options.wants_stats) {
    print_counts(&translation.counts, invocation->options.format);
    return STATUS_SUCCESS;
  }
  if (!invocation->options.skips_optimizer)
    optimize_program(translation.program);
  print_translation(invocation->arena, &translation);
  return STATUS_SUCCESS;
}
