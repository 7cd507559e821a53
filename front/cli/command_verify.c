/* `surety verify` and `surety explain`. A worker proves a subject and renders its part of the
 * report; the parent puts the parts in order and counts the verdicts. */
#include "front/cli/command.h"

#include "front/report/explanation.h"
#include "front/report/json.h"
#include "front/report/progress.h"
#include "front/report/text.h"

#include <errno.h>
#include <inttypes.h>
#include <time.h>

typedef struct Verification {
  Invocation *invocation;
  Verifier *verifier;
  SubjectList subjects;
  Tally tally;
  json_t *entries; /* NULL for a text report */
  Progress progress;
} Verification;

static int compare_places(const void *left, const void *right, G_GNUC_UNUSED void *context) {
  Span first = ((const Subject *)left)->name_span;
  Span second = ((const Subject *)right)->name_span;
  int by_path = first.source == second.source ? 0 : strcmp(first.source->path, second.source->path);
  return by_path ? by_path : (int)first.start - (int)second.start;
}

static bool is_subject(const Verification *verification, const Method *method) {
  bool is_written_code =
      (method->body || method->unsupported) && !method->is_implicit && !method->owner->is_lambda;
  return verify_has_obligations(verification->verifier, method) ||
         (verification->invocation->options.command == COMMAND_EXPLAIN && is_written_code);
}

static SubjectList subjects_of(const Verification *verification, const Translation *translation) {
  Arena *arena = verification->invocation->arena;
  SubjectList subjects = {0};
  LIST_EACH (method, translation->methods)
    if (is_subject(verification, method))
      LIST_PUSH(arena, &subjects,
                (Subject){SUBJECT_METHOD, method->owner, method->name, method->signature,
                          method->name_span, .method = method});
  LIST_EACH (lemma, translation->lemmas)
    LIST_PUSH(arena, &subjects,
              (Subject){SUBJECT_LEMMA, lemma->owner, lemma->name, lemma->signature,
                        lemma->name_span, .lemma = lemma});
  LIST_EACH (predicate, translation->predicates)
    if (predicate->invariant)
      LIST_PUSH(arena, &subjects,
                (Subject){SUBJECT_PREDICATE, predicate->owner, predicate->name,
                          predicate->signature, predicate->name_span, .predicate = predicate});
  if (subjects.count > 0)
    g_qsort_with_data(subjects.items, (int)subjects.count, sizeof(Subject), compare_places, NULL);
  return subjects;
}

static Result prove(Verifier *verifier, Arena *arena, const Subject *subject) {
  switch (subject->kind) {
  case SUBJECT_METHOD:
    return verify_method(verifier, arena, subject->method);
  case SUBJECT_LEMMA:
    return verify_lemma(verifier, arena, subject->lemma);
  case SUBJECT_PREDICATE:
    return verify_predicate(verifier, arena, subject->predicate);
  }
  g_assert_not_reached();
}

/* Appends the subject's part of the report to `text`. */
static void render(const Options *options, const Subject *subject, const Result *result,
                   double seconds, GString *text) {
  if (options->format == FORMAT_JSON) {
    json_t *entry = json_report_entry(subject, result);
    if (options->wants_stats)
      json_object_set_new(
          entry, "cost", json_pack("{sfsI}", "seconds", seconds, "work", (json_int_t)result->work));
    char *encoded = json_dumps(entry, JSON_COMPACT);
    g_string_append(text, encoded);
    free(encoded);
    json_decref(entry);
    return;
  }
  Page page = {text, page_wants_colour(stdout)};
  if (options->command == COMMAND_EXPLAIN && subject->kind == SUBJECT_METHOD)
    explanation_add(&page, subject->method, result);
  text_add_result(&page, subject, result);
  if (options->wants_stats)
    page_add(&page, STYLE_PLAIN, "       = cost: %.3f seconds, %" PRIu64 " units of solver work\n",
             seconds, result->work);
  if (options->command == COMMAND_EXPLAIN && result->findings.count == 0)
    page_add(&page, STYLE_PLAIN, "\n");
}

static int perform(void *context, uint32_t job, GString *text) {
  const Verification *verification = context;
  const Subject *subject = &verification->subjects.items[job];
  Arena *arena = arena_new();
  clock_t start = clock();
  Result result = prove(verification->verifier, arena, subject);
  render(&verification->invocation->options, subject, &result,
         (double)(clock() - start) / CLOCKS_PER_SEC, text);
  arena_free(arena);
  return (int)result.verdict;
}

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

static void record(Verification *verification, Verdict verdict, const GString *text) {
  verification->tally.of[verdict]++;
  if (verification->entries) {
    json_array_append_new(verification->entries, json_loads(text->str, 0, NULL));
  } else {
    progress_clear(&verification->progress);
    fputs(text->str, stdout);
  }
}

static void deliver(void *context, uint32_t job, const JobReply *reply) {
  Verification *verification = context;
  if (reply->outcome == JOB_DONE) {
    record(verification, (Verdict)reply->code, reply->text);
    return;
  }
  Invocation *invocation = verification->invocation;
  const Subject *subject = &verification->subjects.items[job];
  Finding finding = finding_of_loss(invocation->arena, invocation->options.limits, reply);
  finding.span = subject->name_span;
  Result result = {.verdict = VERDICT_UNKNOWN};
  LIST_PUSH(invocation->arena, &result.findings, finding);
  g_autoptr(GString) text = g_string_new(NULL);
  render(&invocation->options, subject, &result,
         reply->outcome == JOB_OUT_OF_TIME ? invocation->options.limits.seconds : 0, text);
  record(verification, result.verdict, text);
}

static void tick(void *context, uint32_t finished_count, uint32_t awaited) {
  Verification *verification = context;
  const Subject *subject = &verification->subjects.items[awaited];
  g_autofree char *name = g_strjoin(".", subject->owner->name, subject->signature, NULL);
  fflush(stdout);
  progress_update(&verification->progress, finished_count, verification->subjects.count, name);
}

static void close_report(const Verification *verification) {
  if (verification->entries) {
    json_report_print(json_report(json_incref(verification->entries)), stdout);
    return;
  }
  Page page = page_for(stdout);
  text_add_summary(&page, verification->tally);
  page_print(&page, stdout);
}

static int verify_subjects(Verification *verification) {
  Invocation *invocation = verification->invocation;
  if (verification->subjects.count == 0)
    diagnostic_warning(&invocation->diagnostics, (Span){0}, "no method has anything to prove")
        ->hint = "write a contract, or demand a guarantee with `--require LEVEL`";

  Jobs jobs = {verification->subjects.count, verification, perform, deliver, tick};
  if (!workers_run(&jobs, invocation->options.limits))
    diagnostic_error(&invocation->diagnostics, (Span){0}, "cannot start a process: %s",
                     g_strerror(errno));
  progress_clear(&verification->progress);
  if (!invocation_flush(invocation))
    return STATUS_BAD_INPUT;

  close_report(verification);
  if (verification->tally.of[VERDICT_FAILED] > 0)
    return STATUS_FAILED;
  return verification->tally.of[VERDICT_UNKNOWN] > 0 ? STATUS_UNKNOWN : STATUS_SUCCESS;
}

int command_verify(Invocation *invocation) {
  Progress progress = progress_start();
  Translation translation = invocation_translate(invocation);
  if (!translation.program)
    return STATUS_BAD_INPUT;

  Verification verification = {
      .invocation = invocation,
      .verifier = verifier_new(translation.program, invocation->options.verify),
      .entries = invocation->options.format == FORMAT_JSON ? json_array() : NULL,
      .progress = progress,
  };
  verification.subjects = subjects_of(&verification, &translation);
  int status = verify_subjects(&verification);
  json_decref(verification.entries);
  verifier_free(verification.verifier);
  return status;
}
