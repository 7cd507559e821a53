/* `surety verify`, `infer`, `check` and `explain`: from the entries of an analysis to a report and
 * an exit status. */
#include "front/cli/analysis.h"
#include "front/cli/saved_specs.h"
#include "front/project/baseline.h"
#include "front/report/html.h"
#include "front/witness/witness.h"

typedef struct Reporter {
  const Options *options;
  Diagnostics *diagnostics;
  json_t *report;
  Baseline *baseline; /* or NULL */
} Reporter;

static void save_witness(const Reporter *reporter, const json_t *finding) {
  json_t *object = json_object_get(finding, "witness");
  Witness witness = {.package = entry_text(object, "package"),
                     .class_name = entry_text(object, "class"),
                     .source = entry_text(object, "source")};
  if (!witness.source || reporter->diagnostics->error_count > 0)
    return;
  g_autoptr(GError) error = NULL;
  const char *path = witness_save(reporter->diagnostics->arena, &witness,
                                  reporter->options->witness_folder, &error);
  entry_set_text(object, "file", path);
  if (!path)
    diagnostic_error(reporter->diagnostics, (Span){0}, "cannot save a witness: %s", error->message);
}

static void receive(void *context, json_t *entry) {
  Reporter *reporter = context;
  if (reporter->options->witness_folder) {
    JSON_EACH (finding, entry_list(entry, "findings"))
      save_witness(reporter, finding);
    save_witness(reporter, json_object_get(entry, "blocked_by"));
  }
  if (reporter->options->new_baseline)
    baseline_record(reporter->baseline, entry);
  if (reporter->baseline)
    baseline_apply(reporter->baseline, entry);
  report_print_entry(reporter->report, entry, reporter->options->format, stdout);
  report_add(reporter->report, entry);
}

/* A run that writes a baseline is judged by the one that it writes. */
static Baseline *open_baseline(Invocation *invocation) {
  const Options *options = &invocation->options;
  if (options->command != COMMAND_CHECK)
    return NULL;
  if (!options->new_baseline)
    return options->baseline ? baseline_read(&invocation->diagnostics, options->baseline) : NULL;
  if (options->is_given[OPTION_BASELINE])
    diagnostic_error(&invocation->diagnostics, (Span){0},
                     "`--baseline` and `--write-baseline` exclude each other");
  return baseline_new(&invocation->diagnostics, options->new_baseline);
}

static void finish(Invocation *invocation, const Reporter *reporter, const Program *program) {
  const Options *options = &invocation->options;
  if (json_array_size(entry_list(reporter->report, "methods")) == 0)
    diagnostic_warning(&invocation->diagnostics, (Span){0}, "no method has anything to prove")
        ->hint = "write a contract, or demand a guarantee with `--require LEVEL`";
  if (options->new_baseline)
    baseline_write(reporter->baseline);
  else if (reporter->baseline)
    json_object_set_new(reporter->report, "stale",
                        baseline_report_stale(reporter->baseline, options->selection));
  if (options->html_folder)
    html_write(&invocation->diagnostics, options->html_folder, reporter->report, program);
  if (options->spec_folder)
    saved_specs_write(invocation, reporter->report);
}

static int status_of(Verdict verdict) {
  switch (verdict) {
  case VERDICT_PROVED:
    return STATUS_SUCCESS;
  case VERDICT_UNKNOWN:
    return STATUS_UNKNOWN;
  case VERDICT_FAILED:
    return STATUS_FAILED;
  }
  g_assert_not_reached();
}

int command_verify(Invocation *invocation) {
  const Options *options = &invocation->options;
  Reporter reporter = {options, &invocation->diagnostics,
                       report_new(COMMAND_SYNTAX[options->command].name),
                       open_baseline(invocation)};
  Translation translation = invocation_translate(invocation);
  if (translation.program)
    analysis_run(invocation, &translation, receive, &reporter);
  if (invocation->diagnostics.error_count == 0)
    finish(invocation, &reporter, translation.program);

  int status = STATUS_BAD_INPUT;
  if (invocation_flush(invocation)) {
    report_print_end(reporter.report, options->format, stdout);
    status = status_of(report_weight(reporter.report));
  }
  baseline_free(reporter.baseline);
  json_decref(reporter.report);
  return status;
}
