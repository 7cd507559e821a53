#include "front/driver/invocation.h"

#include "front/report/text.h"

static const char *path_of(const Diagnostic *diagnostic) {
  return diagnostic->span.source ? diagnostic->span.source->path : NULL;
}

static int compare_places(const void *left, const void *right, G_GNUC_UNUSED void *context) {
  const Diagnostic *first = *(const Diagnostic *const *)left;
  const Diagnostic *second = *(const Diagnostic *const *)right;
  int by_path = g_strcmp0(path_of(first), path_of(second));
  return by_path ? by_path : (int)first->span.start - (int)second->span.start;
}

bool invocation_flush(Invocation *invocation) {
  Diagnostics *diagnostics = &invocation->diagnostics;
  if (diagnostics->all.count > 0) {
    g_qsort_with_data(diagnostics->all.items, (int)diagnostics->all.count, sizeof(Diagnostic *),
                      compare_places, NULL);
    Page page = page_for(stderr);
    LIST_EACH (diagnostic, diagnostics->all)
      text_add_diagnostic(&page, diagnostic);
    fflush(stdout);
    page_print(&page, stderr);
    LIST_APPEND(invocation->arena, &invocation->printed.all, diagnostics->all);
    diagnostics->all.count = 0;
  }
  return diagnostics->error_count == 0;
}

static bool selects(const char *qualified_name, void *context) {
  Invocation *invocation = context;
  bool is_accepted = selection_accepts(invocation->options.selection, qualified_name);
  if (!is_accepted)
    LIST_PUSH(invocation->arena, &invocation->passed_over,
              arena_format(invocation->arena, "%s", qualified_name));
  return is_accepted;
}

/* A filter that selects nothing must not pass for a clean run. The project file may well
 * exclude all of a path that is given. */
static void check_selection(Invocation *invocation, const Translation *translation) {
  const Options *options = &invocation->options;
  selection_report(options->selection, &invocation->diagnostics);
  bool is_empty = translation->methods.count + translation->lemmas.count +
                      translation->predicates.count + translation->read_frames.count ==
                  0;
  bool is_meant = options->is_whole_project || options->is_given[OPTION_EXCLUDE];
  if (is_empty && is_meant && invocation->diagnostics.error_count == 0)
    diagnostic_error(&invocation->diagnostics, (Span){0}, "the patterns leave no method selected");
}

Translation invocation_lower(Invocation *invocation) {
  const Options *options = &invocation->options;
  Translation translation = lower_program(&(LowerRequest){
      .arena = invocation->arena,
      .names = invocation->names,
      .diagnostics = &invocation->diagnostics,
      .paths = options->paths.items,
      .sourcepath = options->sourcepath.items,
      .classpath = options->classpath.items,
      .specs = options->specs.items,
      .excluded = options->excluded_files.items,
      .encoding = options->encoding,
      .selects = options->selection ? selects : NULL,
      .context = invocation,
      .is_runnable = options->command == COMMAND_RUN,
      .wants_all_bodies = options->command != COMMAND_CORE || options->specs.count > 0,
      .wants_unsafe_users = options->command == COMMAND_AUDIT,
      .wants_counts = options->wants_stats,
  });
  if (translation.program && options->selection)
    check_selection(invocation, &translation);
  return invocation->diagnostics.error_count == 0 ? translation : (Translation){0};
}

Translation invocation_translate(Invocation *invocation) {
  Translation translation = invocation_lower(invocation);
  invocation_flush(invocation);
  return translation;
}
