/* `surety core`: prints the translation, or counts how much has one. */
#include "front/cli/command.h"

#include "core/calculus/optimize/optimize.h"
#include "core/calculus/print/print.h"
#include "front/report/report.h"
#include "front/report/text.h"
#include "prover/analysis/jdk_calls.h"

static const char *callee_name(Arena *arena, const Method *method) {
  return arena_format(arena, "%s.%s", method->owner->name, method->signature);
}

static void print_counts_as_json(Arena *arena, const LoweringCounts *counts, JdkCalls calls) {
  json_t *callees = json_object();
  LIST_EACH (callee, calls.unknown_callees)
    json_object_set_new(callees, callee_name(arena, callee.method), json_integer(callee.sites));
  json_t *object = json_pack("{sIsIsIsIsIso}", "files", (json_int_t)counts->files, "bodies",
                             (json_int_t)counts->bodies, "lowered", (json_int_t)counts->lowered,
                             "jdk_calls", (json_int_t)calls.sites, "unknown_jdk_calls",
                             (json_int_t)calls.unknown, "unknown_jdk_methods", callees);
  report_print_json(object, stdout);
  json_decref(object);
}

static void print_counts(Arena *arena, const Translation *translation, Format format) {
  const LoweringCounts *counts = &translation->counts;
  JdkCalls calls = jdk_calls_count(arena, translation->program, translation->methods);
  if (format == FORMAT_JSON) {
    print_counts_as_json(arena, counts, calls);
    return;
  }
  Page page = page_for(stdout);
  LIST_EACH (miss, counts->misses)
    text_add_diagnostic(&page, &(Diagnostic){SEVERITY_WARNING, miss.span, miss.reason});
  page_add(&page, STYLE_PLAIN, "files: %u\nbodies: %u\nlowered: %u\n", counts->files,
           counts->bodies, counts->lowered);
  page_add(&page, STYLE_PLAIN, "calls of the JDK: %u\nof those, into unknown code: %u\n",
           calls.sites, calls.unknown);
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
    print_counts(invocation->arena, &translation, invocation->options.format);
    return STATUS_SUCCESS;
  }
  if (!invocation->options.skips_optimizer)
    optimize_program(translation.program);
  print_translation(invocation->arena, &translation);
  return STATUS_SUCCESS;
}
