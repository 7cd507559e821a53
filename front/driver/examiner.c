#include "front/driver/examiner.h"

#include "front/cache/cache.h"
#include "front/driver/audit.h"
#include "front/driver/exhaustion.h"
#include "front/project/resource_pairs.h"
#include "front/report/explanation.h"
#include "prover/analysis/effects.h"
#include "prover/engine/verify.h"
#include "prover/infer/level/infer.h"
#include "prover/infer/summary/exchange.h"

#include <time.h>

struct Examiner {
  Invocation *invocation;
  const Program *program;
  VerifyOptions verify;
  /* By required level, and by whether they record states. Each is made on first need. */
  Verifier *verifiers[GUARANTEE_NOTHROW + 1][2];
  WitnessFinder *finder;
  MarkedAudit *audit;     /* or NULL */
  Cache *cache;           /* or NULL */
  bool has_lacked_memory; /* in this worker, so that what it remembers may not repeat */
};

/* What one subject took. */
typedef struct Cost {
  double seconds;
  double solver_seconds;
  uint64_t work;
} Cost;

/* An explanation is for reading now, and has the source's lines and the terminal's colours in it.
 */
static Cache *open_cache(const Examiner *examiner, WitnessOptions witness) {
  const Options *options = &examiner->invocation->options;
  if (!options->cache_folder || options->command == COMMAND_EXPLAIN)
    return NULL;
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_digest(&hasher, options_digest(options));
  hasher_add_number(&hasher, options->limits.mebibytes);
  return cache_open((CacheRequest){.folder = options->cache_folder,
                                   .program = examiner->program,
                                   .options = hasher_finish(&hasher),
                                   .verify = examiner->verify,
                                   .witness = witness,
                                   .most_seconds = options->limits.seconds});
}

Examiner *examiner_new(Invocation *invocation, const Translation *translation,
                       MethodList distrusted) {
  const Program *program = translation->program;
  const Options *options = &invocation->options;
  ResourcePairs resources =
      resource_pairs_find(&invocation->diagnostics, program, options->acquirers, options->releasers,
                          options->is_whole_project);
  WitnessOptions witness = {options->sourcepath.items, options->classpath.items, options->encoding,
                            options->verify.may_run_out_of_memory};
  Examiner *examiner = g_new(Examiner, 1);
  *examiner = (Examiner){invocation, program, options->verify,
                         .finder = witness_finder_new(program, witness)};
  examiner->verify.distrusted = distrusted;
  examiner->verify.acquirers = resources.acquirers;
  examiner->verify.releasers = resources.releasers;
  examiner->cache = open_cache(examiner, witness);
  if (options->command != COMMAND_INFER)
    examiner->audit = marked_audit_new(options, translation);
  return examiner;
}

static void free_verifier(Verifier *verifier) {
  g_clear_pointer(&verifier->exchange, exchange_free);
  verifier_free(verifier);
}

void examiner_free(Examiner *examiner) {
  g_clear_pointer(&examiner->cache, cache_close);
  for (Guarantee level = GUARANTEE_NONE; level <= GUARANTEE_NOTHROW; level++)
    for (size_t at = 0; at < G_N_ELEMENTS(examiner->verifiers[level]); at++)
      g_clear_pointer(&examiner->verifiers[level][at], free_verifier);
  g_clear_pointer(&examiner->audit, marked_audit_free);
  witness_finder_free(examiner->finder);
  g_free(examiner);
}

static Verifier *verifier_with(Examiner *examiner, Guarantee required, bool records_states) {
  if (!examiner->verifiers[required][records_states]) {
    VerifyOptions options = examiner->verify;
    options.required = required;
    options.wants_annotations |= records_states;
    examiner->verifiers[required][records_states] =
        verifier_new(examiner->program, options, &INFERRER);
  }
  return examiner->verifiers[required][records_states];
}

const Verifier *examiner_verifier(Examiner *examiner) {
  return verifier_with(examiner, GUARANTEE_NONE, false);
}

static Verifier *verifier_for(Examiner *examiner, const Subject *subject) {
  bool records_states = examiner->invocation->options.html_folder && subject->promises;
  return verifier_with(examiner, subject->required, records_states);
}

static json_t *entry_of(const Options *options, const Subject *subject, const Result *result) {
  json_t *entry = entry_new(subject, result);
  if (options->command == COMMAND_EXPLAIN && options->format == FORMAT_TEXT &&
      subject->kind == SUBJECT_METHOD) {
    g_autoptr(GString) listing = g_string_new(NULL);
    explanation_add(&(Page){listing, page_wants_colour(stdout)}, subject->method, result);
    entry_set_text(entry, "listing", listing->str);
  }
  return entry;
}

static void set_cost(json_t *entry, Cost cost) {
  json_object_set_new(entry, "cost",
                      json_pack("{sfsIsf}", "seconds", cost.seconds, "work", (json_int_t)cost.work,
                                "solver_seconds", cost.solver_seconds));
}

/* The cache does not know what an audit depends on. */
static bool is_cached(const Examiner *examiner, const Subject *subject) {
  return examiner->cache && !(subject->kind == SUBJECT_METHOD &&
                              marked_audit_covers(examiner->audit, subject->method));
}

/* In a worker */

/* A suspect without evidence is no fault, but it is why the verdict is `unknown`. */
static void explain_doubt(Arena *arena, Result *result) {
  if (result->verdict != VERDICT_UNKNOWN || result->findings.count > 0 ||
      result->suspects.count == 0)
    return;
  Finding doubt = result->suspects.items[0];
  doubt.kind = FINDING_LIMIT;
  doubt.message = arena_format(arena, "neither ruled out nor shown: %s", doubt.message);
  LIST_PUSH(arena, &result->findings, doubt);
}

static Result examine_method(Examiner *examiner, Verifier *verifier, Arena *arena,
                             const Method *method) {
  const Options *options = &examiner->invocation->options;
  Result result = options->command == COMMAND_INFER   ? infer_method(verifier, arena, method)
                  : options->command == COMMAND_CHECK ? infer_faults(verifier, arena, method)
                                                      : verify_method(verifier, arena, method);
  examiner->has_lacked_memory |= exhaustion_is_near();
  if (options->command == COMMAND_CHECK && options->witness_folder)
    witness_suspect_leak(examiner->finder, arena, method, &result);
  if (examiner->cache && (options->witness_folder || witness_looks_further(&result)))
    cache_note_search(examiner->cache);
  WitnessScope scope = options->command == COMMAND_INFER ? WITNESS_OBSTACLES : WITNESS_FINDINGS;
  witness_confirm(examiner->finder, arena, method, &result,
                  options->witness_folder ? scope : WITNESS_SUSPECTS);
  explain_doubt(arena, &result);
  if (marked_audit_covers(examiner->audit, method))
    marked_audit_add(examiner->audit, arena, method, &result);
  return result;
}

static json_t *examine(Examiner *examiner, Verifier *verifier, Arena *arena, const Subject *subject,
                       uint64_t *work) {
  Result result = {0};
  switch (subject->kind) {
  case SUBJECT_METHOD:
    result = examine_method(examiner, verifier, arena, subject->method);
    break;
  case SUBJECT_LEMMA:
    result = verify_lemma(verifier, arena, subject->lemma);
    break;
  case SUBJECT_PREDICATE:
    result = verify_predicate(verifier, arena, subject->predicate);
    break;
  case SUBJECT_READ_FRAME:
    result = verify_read_frame(verifier, arena, subject->read_frame);
    break;
  case SUBJECT_PROTOCOL:
    g_assert_not_reached();
  case SUBJECT_CLASS:
    return entry_new_class(subject->owner, infer_invariants(verifier, arena, subject->owner));
  }
  *work = result.work;
  return entry_of(&examiner->invocation->options, subject, &result);
}

/* An answer that wall time or memory cut short may be in any summary that the worker remembers. */
static bool is_repeatable(Examiner *examiner, Verifier *verifier) {
  examiner->has_lacked_memory |= exhaustion_is_near();
  return !examiner->has_lacked_memory &&
         solver_context_meter(verifier->solver_context)->timeouts == 0;
}

static void append_entry(GString *reply, const json_t *entry) {
  char *encoded = json_dumps(entry, JSON_COMPACT);
  g_string_append(reply, encoded);
  free(encoded);
}

static void prove(Examiner *examiner, Verifier *verifier, const Subject *subject, GString *reply) {
  Arena *arena = arena_new();
  const SolverMeter *meter = solver_context_meter(verifier->solver_context);
  double solver_start = meter->seconds;
  clock_t start = clock();
  Cost cost = {0};
  ledger_open(verifier->analysis->ledger, DEPENDS_ON_RECORD, subject);
  json_t *entry = examine(examiner, verifier, arena, subject, &cost.work);
  ledger_close(verifier->analysis->ledger);
  cost.seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  cost.solver_seconds = meter->seconds - solver_start;
  set_cost(entry, cost);

  append_entry(reply, entry);
  if (is_cached(examiner, subject) && is_repeatable(examiner, verifier))
    cache_pack(examiner->cache, verifier, subject, entry, cost.seconds);
  json_decref(entry);
  arena_free(arena);
}

/* A reply is the entry's text, a NUL, and any parcels for the cache. The text is empty if the
 * cache's entry still holds. */
void examiner_perform(Examiner *examiner, const Subject *subject, GString *reply) {
  Verifier *verifier = verifier_for(examiner, subject);
  if (!is_cached(examiner, subject) || !cache_confirm(examiner->cache, verifier, subject))
    prove(examiner, verifier, subject, reply);
  g_string_append_c(reply, '\0');
  if (examiner->cache)
    cache_send(examiner->cache, is_repeatable(examiner, verifier) ? reply : NULL);
}

/* Jobs that are lost */

Finding examiner_finding_of_loss(Arena *arena, WorkerLimits limits, const JobReply *reply) {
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
  case JOB_REFUSED_MEMORY:
    finding.message = "no verdict within the memory that the system allows";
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

static Result result_of_loss(const Invocation *invocation, const Subject *subject,
                             const JobReply *loss) {
  const Options *options = &invocation->options;
  Result result = {.verdict = VERDICT_UNKNOWN};
  LIST_PUSH(invocation->arena, &result.findings,
            examiner_finding_of_loss(invocation->arena, options->limits, loss));
  bool infers = options->command == COMMAND_INFER || options->command == COMMAND_CHECK;
  if (infers && subject->kind == SUBJECT_METHOD)
    result.inference = ARENA_NEW(invocation->arena, Inference);
  return result;
}

static json_t *entry_of_loss(const Invocation *invocation, const Subject *subject,
                             const JobReply *loss, const Result *result) {
  const Options *options = &invocation->options;
  json_t *entry = subject->kind == SUBJECT_CLASS ? entry_new_class(subject->owner, (TextList){0})
                                                 : entry_of(options, subject, result);
  set_cost(entry,
           (Cost){.seconds = loss->outcome == JOB_OUT_OF_TIME ? options->limits.seconds : 0});
  return entry;
}

void examiner_salvage(Examiner *examiner, const Subject *subject, const JobReply *loss,
                      GString *reply) {
  Arena *arena = examiner->invocation->arena;
  Result result = result_of_loss(examiner->invocation, subject, loss);
  if (subject->kind == SUBJECT_METHOD) {
    infer_paths(verifier_for(examiner, subject), arena, subject->method, &result);
    witness_confirm(examiner->finder, arena, subject->method, &result, WITNESS_SUSPECTS);
  }
  json_t *entry = entry_of_loss(examiner->invocation, subject, loss, &result);
  append_entry(reply, entry);
  json_decref(entry);
}

/* In the parent */

/* The cache keeps the cost, whether or not this run shows it. */
static json_t *as_shown(const Examiner *examiner, json_t *entry) {
  if (!examiner->invocation->options.wants_stats)
    json_object_del(entry, "cost");
  return entry;
}

static json_t *as_cached(const Examiner *examiner, json_t *entry) {
  json_object_set_new(json_object_get(entry, "cost"), "cached", json_true());
  return as_shown(examiner, entry);
}

json_t *examiner_receive(Examiner *examiner, const Subject *subject, const JobReply *reply) {
  if (reply->outcome != JOB_DONE) {
    Result result = result_of_loss(examiner->invocation, subject, reply);
    return as_shown(examiner, entry_of_loss(examiner->invocation, subject, reply, &result));
  }
  const GString *text = reply->text;
  size_t parcels = strlen(text->str) + 1;
  if (parcels < text->len)
    cache_keep(examiner->cache, text->str + parcels, text->len - parcels);
  if (!text->str[0])
    return as_cached(examiner, cache_renew(examiner->cache, subject));
  return as_shown(examiner, json_loads(text->str, 0, NULL));
}

json_t *examiner_recall(Examiner *examiner, const Subject *subject) {
  json_t *entry = is_cached(examiner, subject) ? cache_find(examiner->cache, subject) : NULL;
  return entry ? as_cached(examiner, entry) : NULL;
}

void examiner_prepare(Examiner *examiner, const Subject *subject) {
  Verifier *verifier = verifier_for(examiner, subject);
  effects_settle(verifier->analysis);
  if (!verifier->exchange)
    verifier->exchange = exchange_new(verifier->analysis);
}
