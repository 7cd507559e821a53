/* `surety compare`: what got worse, or better, between the JSON reports of two runs. */
#include "front/cli/command.h"
#include "front/report/comparison.h"

typedef struct Run {
  const char *path;
  const char *command;
  json_t *outcomes; /* NULL after an error */
} Run;

static Run read_run(Invocation *invocation, const char *path) {
  Run run = {.path = path};
  json_t *document = NULL;
  if (!report_read(&invocation->diagnostics, path, &document))
    return run;
  run.outcomes = comparison_outcomes(document);
  if (run.outcomes)
    run.command = arena_format(invocation->arena, "%s", comparison_command(document));
  else
    diagnostic_error(&invocation->diagnostics, (Span){0}, "%s is not a JSON report of Surety", path)
        ->hint = "`--stats --format json` gives one";
  json_decref(document);
  return run;
}

static int compare(const Run *earlier, const Run *later, Format format) {
  json_t *comparison = comparison_new(earlier->outcomes, later->outcomes);
  if (format == FORMAT_JSON) {
    report_print_json(comparison, stdout);
  } else {
    Page page = page_for(stdout);
    comparison_add(&page, comparison);
    page_print(&page, stdout);
  }
  int status = comparison_has_regression(comparison) ? STATUS_FAILED : STATUS_SUCCESS;
  json_decref(comparison);
  return status;
}

int command_compare(Invocation *invocation) {
  const Options *options = &invocation->options;
  Run earlier = read_run(invocation, options->paths.items[0]);
  Run later = read_run(invocation, options->paths.items[1]);
  if (earlier.outcomes && later.outcomes && !g_str_equal(earlier.command, later.command))
    diagnostic_error(&invocation->diagnostics, (Span){0}, "%s is a run of `%s`, and %s one of `%s`",
                     earlier.path, earlier.command, later.path, later.command)
        ->hint = "a verdict means something else under each command";
  int status = invocation->diagnostics.error_count > 0 ? STATUS_BAD_INPUT
                                                       : compare(&earlier, &later, options->format);
  json_decref(earlier.outcomes);
  json_decref(later.outcomes);
  return status;
}
