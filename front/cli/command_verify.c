/* `surety verify`, `infer`, `check` and their kin: an analysis, and the files that it leaves. */
#include "core/base/interrupts.h"
#include "front/cli/project.h"
#include "front/cli/reporter.h"
#include "front/cli/saved_specs.h"
#include "front/driver/audit.h"
#include "front/driver/concurrency.h"
#include "front/report/audit.h"
#include "front/witness/witness.h"

static void save_witness(Invocation *invocation, const json_t *finding) {
  json_t *object = json_object_get(finding, "witness");
  Witness witness = {.package = entry_text(object, "package"),
                     .class_name = entry_text(object, "class"),
                     .source = entry_text(object, "source")};
  if (!witness.source || invocation->diagnostics.error_count > 0)
    return;
  g_autoptr(GError) error = NULL;
  sigset_t before = interrupts_hold();
  const char *path =
      witness_save(invocation->arena, &witness, invocation->options.witness_folder, &error);
  interrupts_release(before);
  entry_set_text(object, "file", path);
  if (!path)
    diagnostic_error(&invocation->diagnostics, (Span){0}, "cannot save a witness: %s",
                     error->message);
}

static void receive(void *context, json_t *entry) {
  Reporter *reporter = context;
  if (reporter->invocation->options.witness_folder) {
    JSON_EACH (finding, entry_list(entry, "findings"))
      save_witness(reporter->invocation, finding);
    save_witness(reporter->invocation, json_object_get(entry, "blocked_by"));
  }
  reporter_add(reporter, entry);
}

/* NULL unless a baseline is written of this run, or may be by `merge`. */
static json_t *coverage_of(const Invocation *invocation, const Program *program) {
  const Options *options = &invocation->options;
  if (options->command != COMMAND_CHECK || (!options->new_baseline && options->shard.count == 0))
    return NULL;
  return coverage_new(program, invocation->passed_over,
                      project_has_all_sources(invocation->arena, options));
}

static void run(Invocation *invocation, const Translation *translation, Reporter *reporter) {
  const Options *options = &invocation->options;
  const Jdk *jdk = translation->jdk;
  if (jdk)
    report_name_jdk(reporter->report, jdk->version, jdk->home);
  WholeRun whole = {0};
  if (options->command == COMMAND_AUDIT) {
    audit_run(invocation, translation, receive, reporter);
    audit_report_gather(reporter->report);
  } else if (!concurrency_is_command(options->command)) {
    whole = batch_run(invocation, translation, receive, reporter);
  } else if (options->shard.count > 0) {
    whole = shard_whole_run(options, translation->program, (SubjectList){0});
  }
  whole.total += concurrency_run(invocation, translation, whole.total, receive, reporter);
  if (invocation->diagnostics.error_count > 0)
    return;
  SourceList sources = lower_given_sources(invocation->arena, translation->program);
  json_t *coverage = coverage_of(invocation, translation->program);
  reporter_complete(reporter, sources, coverage);
  if (options->shard.count > 0)
    shard_describe(reporter->report, options, whole, sources, coverage);
  json_decref(coverage);
  if (options->spec_folder)
    saved_specs_write(invocation, reporter->report);
}

int command_verify(Invocation *invocation) {
  Reporter reporter = reporter_start(invocation, invocation->options.command);
  Translation translation = invocation_translate(invocation);
  if (translation.program)
    run(invocation, &translation, &reporter);
  return reporter_finish(&reporter);
}
