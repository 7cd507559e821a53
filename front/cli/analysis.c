#include "front/cli/analysis.h"

#include "front/cli/subjects.h"
#include "front/project/resource_pairs.h"
#include "front/report/explanation.h"
#include "front/report/progress.h"
#include "front/witness/witness.h"
#include "prover/infer/infer.h"

#include <errno.h>
#include <time.h>

typedef struct Analysis {
  Invocation *invocation;
  const Program *program;
  SubjectList subjects;
  Suppressor suppressor;
  ResourcePairs resources;
  /* By required level, and by whether they record states. Each is made on first need. */
  Verifier *verifiers[GUARANTEE_NOTHROW + 1][2];
  WitnessFinder *finder;
  Progress progress;
  EntryReceiver *receive;
  void *context;
} Analysis;

static Verifier *verifier_for(Analysis *analysis, Guarantee required, bool records_states) {
  if (!analysis->verifiers[required][records_states]) {
    VerifyOptions options = analysis->invocation->options.verify;
    options.required = required;
    options.wants_annotations |= records_states;
    options.distrusted = analysis->suppressor.distrusted;
    options.acquirers = analysis->resources.acquirers;
    options.releasers = analysis->resources.releasers;
    analysis->verifiers[required][records_states] = verifier_new(analysis->program, options);
  }
  return analysis->verifiers[required][records_states];
}

/* In a worker */

/* A suspect without a witness is no fault, but it is why the verdict is `unknown`. */
static void explain_doubt(Arena *arena, Result *result) {
  if (result->verdict != VERDICT_UNKNOWN || result->findings.count > 0 ||
      result->suspects.count == 0)
    return;
  Finding doubt = result->suspects.items[0];
  doubt.kind = FINDING_LIMIT;
  doubt.message = arena_format(arena, "neither ruled out nor shown: %s", doubt.message);
  LIST_PUSH(arena, &result->findings, doubt);
}

static Result examine_method(const Analysis *analysis, Verifier *verifier, Arena *arena,
                             const Method *method) {
  const Options *options = &analysis->invocation->options;
  Result result = options->command == COMMAND_INFER   ? infer_method(verifier, arena, method)
                  : options->command == COMMAND_CHECK ? infer_faults(verifier, arena, method)
                                                      : verify_method(verifier, arena, method);
  if (options->command == COMMAND_CHECK)
    witness_suspect_leak(analysis->finder, arena, method, &result);
  WitnessScope scope = options->command == COMMAND_INFER ? WITNESS_OBSTACLES : WITNESS_FINDINGS;
  witness_confirm(analysis->finder, arena, method, &result,
                  options->witness_folder ? scope : WITNESS_SUSPECTS);
  explain_doubt(arena, &result);
  return result;
}

static json_t *entry_of(const Options *options, const Subject *subject, const Result *result,
                        double seconds) {
  json_t *entry = entry_new(subject, result);
  if (options->wants_stats)
    json_object_set_new(entry, "cost",
                        json_pack("{sfsI}", "seconds", seconds, "work", (json_int_t)result->work));
  if (options->command == COMMAND_EXPLAIN && options->format == FORMAT_TEXT &&
      subject->kind == SUBJECT_METHOD) {
    g_autoptr(GString) listing = g_string_new(NULL);
    explanation_add(&(Page){listing, page_wants_colour(stdout)}, subject->method, result);
    entry_set_text(entry, "listing", listing->str);
  }
  return entry;
}

static json_t *examine(Analysis *analysis, Arena *arena, const Subject *subject) {
  const Options *options = &analysis->invocation->options;
  Verifier *verifier =
      verifier_for(analysis, subject->required, options->html_folder && subject->promises);
  clock_t start = clock();
  Result result = {0};
  switch (subject->kind) {
  case SUBJECT_METHOD:
    result = examine_method(analysis, verifier, arena, subject->method);
    break;
  case SUBJECT_LEMMA:
    result = verify_lemma(verifier, arena, subject->lemma);
    break;
  case SUBJECT_PREDICATE:
    result = verify_predicate(verifier, arena, subject->predicate);
    break;
  case SUBJECT_CLASS:
    return entry_new_class(subject->owner, infer_invariants(verifier, arena, subject->owner));
  }
  return entry_of(options, subject, &result, (double)(clock() - start) / CLOCKS_PER_SEC);
}

static int perform(void *context, uint32_t job, GString *text) {
  Analysis *analysis = context;
  Arena *arena = arena_new();
  json_t *entry = examine(analysis, arena, &analysis->subjects.items[job]);
  char *encoded = json_dumps(entry, JSON_COMPACT);
  g_string_append(text, encoded);
  free(encoded);
  json_decref(entry);
  arena_free(arena);
  return 0;
}

/* In the parent */

/* Why a worker gave no verdict. */
static Finding finding_of_loss(Arena *arena, WorkerLimits limits, const JobReply *reply) {
  Finding finding = {.kind = FINDING_LIMIT};
  switch (reply->outcome) {
  case JOB_OUT_OF_TIME:
    finding.message = arena_format(arena, "no verdict within %g seconds", limits.seconds);
    finding.hint = "`--timeout` raises the limit";
    break;
  case JOB_OUT_OF_MEMORY:
    finding.message = arena_format(arena, "no verdict within %u MiB of memory", limits.mebibytes);
    finding.hint = "`--memory` raises the limit";
    break;
  case JOB_CRASHED:
    finding.message = arena_format(arena, "the prover ended without a verdict: %s",
                                   reply->code ? g_strsignal(reply->code) : "it exited");
    finding.hint = "unless the process was killed from outside, this is a bug in Surety";
    break;
  case JOB_DONE:
    g_assert_not_reached();
  }
  return finding;
}

static json_t *entry_of_loss(const Invocation *invocation, const Subject *subject,
                             const JobReply *reply) {
  if (subject->kind == SUBJECT_CLASS)
    return entry_new_class(subject->owner, (TextList){0});
  const Options *options = &invocation->options;
  Result result = {.verdict = VERDICT_UNKNOWN};
  LIST_PUSH(invocation->arena, &result.findings,
            finding_of_loss(invocation->arena, options->limits, reply));
  const Inference nothing = {.is_known = false};
  bool infers = options->command == COMMAND_INFER || options->command == COMMAND_CHECK;
  if (infers && subject->kind == SUBJECT_METHOD)
    result.inference = &nothing;
  return entry_of(options, subject, &result,
                  reply->outcome == JOB_OUT_OF_TIME ? options->limits.seconds : 0);
}

static void deliver(void *context, uint32_t job, const JobReply *reply) {
  Analysis *analysis = context;
  const Subject *subject = &analysis->subjects.items[job];
  json_t *entry = reply->outcome == JOB_DONE ? json_loads(reply->text->str, 0, NULL)
                                             : entry_of_loss(analysis->invocation, subject, reply);
  if (subject->kind == SUBJECT_METHOD)
    suppressor_apply(&analysis->suppressor, subject->method, entry);
  const Options *options = &analysis->invocation->options;
  if (options->format == FORMAT_TEXT &&
      report_shows_entry(COMMAND_SYNTAX[options->command].name, entry))
    progress_clear(&analysis->progress);
  analysis->receive(analysis->context, entry);
}

static void tick(void *context, uint32_t finished_count, uint32_t awaited) {
  Analysis *analysis = context;
  const Subject *subject = &analysis->subjects.items[awaited];
  g_autofree char *name = g_strjoin(".", subject->owner->name, subject->signature, NULL);
  fflush(stdout);
  progress_update(&analysis->progress, finished_count, analysis->subjects.count, name);
}

/* A worker infers a class's invariants once. */
static bool follows_on(void *context, uint32_t job) {
  const Subject *subjects = ((const Analysis *)context)->subjects.items;
  return subjects[job].owner == subjects[job - 1].owner;
}

static void run_jobs(Analysis *analysis) {
  Invocation *invocation = analysis->invocation;
  Jobs jobs = {analysis->subjects.count, analysis, perform, deliver, tick, follows_on};
  if (!workers_run(&jobs, invocation->options.limits))
    diagnostic_error(&invocation->diagnostics, (Span){0}, "cannot start a process: %s",
                     g_strerror(errno));
  progress_clear(&analysis->progress);
  if (invocation->options.command == COMMAND_CHECK)
    suppressor_report_idle(&analysis->suppressor, &invocation->diagnostics);
}

void analysis_run(Invocation *invocation, const Translation *translation, EntryReceiver *receive,
                  void *context) {
  const Options *options = &invocation->options;
  Analysis analysis = {
      .invocation = invocation,
      .program = translation->program,
      .suppressor = suppressor_new(&invocation->diagnostics, translation->program,
                                   options->suppressions, !options->selection),
      .resources =
          resource_pairs_find(&invocation->diagnostics, translation->program, options->acquirers,
                              options->releasers, options->is_whole_project),
      .finder = witness_finder_new(translation->program,
                                   (WitnessOptions){options->sourcepath.items,
                                                    options->classpath.items, options->encoding,
                                                    options->verify.may_run_out_of_memory}),
      .progress = progress_start(),
      .receive = receive,
      .context = context,
  };
  analysis.subjects =
      subjects_of(invocation, translation, verifier_for(&analysis, GUARANTEE_NONE, false));
  if (invocation->diagnostics.error_count == 0)
    run_jobs(&analysis);
  for (Guarantee level = GUARANTEE_NONE; level <= GUARANTEE_NOTHROW; level++)
    for (size_t at = 0; at < G_N_ELEMENTS(analysis.verifiers[level]); at++)
      g_clear_pointer(&analysis.verifiers[level][at], verifier_free);
  witness_finder_free(analysis.finder);
  suppressor_free(&analysis.suppressor);
}
