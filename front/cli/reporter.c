#include "front/cli/reporter.h"

#include "core/base/interrupts.h"
#include "front/cli/project.h"
#include "front/report/html.h"

/* A run that writes a baseline is judged by the one that it writes. */
static Baseline *open_baseline(Invocation *invocation) {
  const Options *options = &invocation->options;
  if (!options->new_baseline)
    return options->baseline ? baseline_read(&invocation->diagnostics, options->baseline) : NULL;
  if (options->is_given[OPTION_BASELINE])
    diagnostic_error(&invocation->diagnostics, (Span){0},
                     "`--baseline` and `--write-baseline` exclude each other");
  return baseline_new(&invocation->diagnostics, options->new_baseline);
}

Reporter reporter_start(Invocation *invocation, Command command) {
  return (Reporter){invocation, report_new(COMMAND_SYNTAX[command].name),
                    command == COMMAND_CHECK ? open_baseline(invocation) : NULL, repeats_new()};
}

/* The baseline comes before the repeats, so that its lines do not depend on which methods a run
 * has. A shard keeps the original, since `merge` judges anew. */
static void judge(const Reporter *reporter, json_t *entry) {
  const Options *options = &reporter->invocation->options;
  if (options->new_baseline)
    baseline_record(reporter->baseline, entry);
  json_t *original = options->shard.count > 0 ? json_deep_copy(entry) : NULL;
  if (reporter->baseline)
    baseline_apply(reporter->baseline, entry);
  repeats_apply(reporter->repeats, entry);
  if (options->fails_on_suspects)
    entry_fail_on_suspects(entry);
  if (original && !json_equal(original, entry))
    json_object_set(entry, "original", original);
  json_decref(original);
}

static Presentation presentation_of(const Reporter *reporter) {
  const Options *options = &reporter->invocation->options;
  return (Presentation){.format = options->format,
                        .lists_assumptions = options->is_given[OPTION_ASSUMPTIONS]};
}

void reporter_add(Reporter *reporter, json_t *entry) {
  judge(reporter, entry);
  report_print_entry(reporter->report, entry, presentation_of(reporter), stdout);
  report_add(reporter->report, entry);
}

/* A baseline holds such a method to no level, so it cannot regress. */
static json_int_t count_without_level(const json_t *report) {
  json_int_t count = 0;
  JSON_EACH (entry, entry_list(report, "methods")) {
    const char *name = entry_text(entry, "guarantee");
    Guarantee level = GUARANTEE_NONE;
    entry_parse_level(name, &level);
    count += name && level == GUARANTEE_NONE;
  }
  return count;
}

void reporter_complete(Reporter *reporter, SourceList sources, json_t *coverage) {
  const Options *options = &reporter->invocation->options;
  Diagnostics *diagnostics = &reporter->invocation->diagnostics;
  /* A shard cannot tell what the others have. */
  bool is_whole = options->shard.count == 0;
  if (is_whole && json_array_size(entry_list(reporter->report, "methods")) == 0)
    diagnostic_warning(diagnostics, (Span){0}, "no method has anything to prove")->hint =
        options->command == COMMAND_AUDIT
            ? "none of them can reach a memory operation of `Unsafe`"
            : "write a contract, or demand a guarantee with `--require LEVEL`";
  if (is_whole && reporter->baseline && !options->new_baseline)
    json_object_set_new(reporter->report, "stale",
                        baseline_report_stale(reporter->baseline, options->selection));

  if (options->new_baseline && project_shares_file(diagnostics->arena, options->new_baseline))
    coverage_admit_other_sources(coverage);

  sigset_t before = interrupts_hold();
  if (options->new_baseline) {
    baseline_write(reporter->baseline, coverage, options->selection);
    json_object_set_new(reporter->report, "unprotected",
                        json_integer(count_without_level(reporter->report)));
  }
  if (options->html_folder)
    html_write(diagnostics, options->html_folder, reporter->report, sources);
  interrupts_release(before);
}

static int status_of(Verdict verdict) {
  switch (verdict) {
  case VERDICT_PROVED:
  case VERDICT_BOUNDED:
    return STATUS_SUCCESS;
  case VERDICT_UNKNOWN:
    return STATUS_UNKNOWN;
  case VERDICT_FAILED:
    return STATUS_FAILED;
  }
  g_assert_not_reached();
}

int reporter_finish(Reporter *reporter) {
  int status = STATUS_BAD_INPUT;
  if (invocation_flush(reporter->invocation)) {
    report_print_end(reporter->report, presentation_of(reporter), stdout);
    status = status_of(report_weight(reporter->report));
  }
  baseline_free(reporter->baseline);
  repeats_free(reporter->repeats);
  json_decref(reporter->report);
  return status;
}
