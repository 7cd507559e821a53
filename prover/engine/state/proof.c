#include "prover/engine/state/proof.h"

#include "prover/engine/state/memory.h"

#include <string.h>

enum {
  MAX_STEPS = 2000000,
  MAX_CALL_DEPTH = 12,
  MAX_STEPS_IN_CALLS = 100000,
  MAX_WORK_IN_CALLS = 20000000,
  MAX_MEBIBYTES = 1024,
  MAX_FRUGAL_RESOURCE_MEBIBYTES = 64, /* nearly all of it terms, which no other limit counts */
  RESERVED_ADDRESS_BITS = 40,         /* more objects than any heap holds */
};

const void **proof_memo(Proof *proof, MemoKey key) {
  return memo_slot(proof->symbols->memo, proof->arena, key);
}

static Budget scaled(const Verifier *verifier, Budget budget) {
  if (budget.call_depth == 0)
    budget = (Budget){
        .call_depth = MAX_CALL_DEPTH, .steps = MAX_STEPS_IN_CALLS, .work = MAX_WORK_IN_CALLS};
  budget.total_steps =
      verifier_scaled(verifier, budget.total_steps ? budget.total_steps : MAX_STEPS);
  budget.steps = verifier_scaled(verifier, budget.steps);
  budget.work = verifier_scaled(verifier, budget.work);
  budget.total_work = verifier_scaled(verifier, budget.total_work);
  return budget;
}

static Sink *sink_new(Arena *arena, Sink sink) {
  return arena_copy(arena, &sink, sizeof sink);
}

Proof *proof_new(Verifier *verifier, Span subject, Policy policy, Result *result,
                 Arena *result_arena) {
  Arena *arena = arena_new();
  TermTable *terms = term_table_new(arena);
  Solver *solver = solver_new(verifier->solver_context, terms);
  Range classes = {0, verifier->program->object->last};
  Proof *proof = ARENA_NEW(arena, Proof);
  *proof = (Proof){
      .verifier = verifier,
      .analysis = verifier->analysis,
      .program = verifier->program,
      .arena = arena,
      .terms = terms,
      .solver = solver,
      .heap = heap_prover_new(terms, solver),
      .subject = subject,
      .policy = policy,
      .symbols = ARENA_NEW(arena, Symbols),
      .meter = ARENA_NEW(arena, Meter),
      .sink = sink_new(
          arena, (Sink){.arena = result_arena, .result = result, .findings = &result->findings}),
  };
  proof->policy.budget = scaled(verifier, policy.budget);
  solver_set_frugal(solver, policy.budget.is_frugal);
  if (policy.is_terse)
    solver_forgo_models(solver);
  proof->symbols->memo = memo_new();
  Symbol *class_of = term_symbol(terms, "\\typeof", SORT_INTEGER, classes);
  class_of->is_last_trigger = true;
  proof->symbols->class_of = class_of;
  proof->symbols->element_class_of = term_symbol(terms, "\\elemtype", SORT_INTEGER, classes);
  proof->symbols->length_of = term_symbol(terms, "length", SORT_INTEGER, (Range){0, INT32_MAX});
  proof->symbols->is_subclass = term_symbol(terms, "<:", SORT_BOOLEAN, RANGE_ALL);
  proof->symbols->holder_of = term_symbol(terms, "holder", SORT_INTEGER, RANGE_ALL);
  proof->symbols->file_of = term_symbol(terms, "file", SORT_INTEGER, RANGE_ALL);
  proof->symbols->entry_memory = memory_unknown(proof, SOURCE_ENTRY);
  proof->symbols->timeless = memory_unknown(proof, SOURCE_LOCAL);
  return proof;
}

void proof_free(Proof *proof) {
  g_hash_table_destroy(proof->symbols->memo);
  heap_prover_free(proof->heap);
  proof->sink->result->work += solver_work(proof->solver);
  solver_free(proof->solver);
  term_table_free(proof->terms);
  arena_free(proof->arena);
}

Proof proof_on_trial(const Proof *proof) {
  Result *unread = ARENA_NEW(proof->arena, Result);
  Proof trial = *proof;
  trial.sink = sink_new(proof->arena, (Sink){.arena = proof->arena,
                                             .result = unread,
                                             .findings = &unread->findings,
                                             .trial_of = proof_in_earnest(proof).sink});
  return trial;
}

Proof proof_in_earnest(const Proof *proof) {
  Proof earnest = *proof;
  if (proof_is_trial(proof))
    earnest.sink = proof->sink->trial_of;
  return earnest;
}

Proof proof_reporting_to(const Proof *proof, FindingList *findings) {
  Proof apart = *proof;
  apart.sink = sink_new(proof->arena, *proof->sink);
  apart.sink->findings = findings;
  return apart;
}

bool proof_is_trial(const Proof *proof) {
  return proof->sink->trial_of != NULL;
}

bool proof_work_is_spent(const Proof *proof) {
  return solver_work(proof->solver) >= proof->policy.budget.work + proof->meter->trial_work;
}

static const char *exceeded_limit(const Proof *proof) {
  if (proof->meter->steps > proof->policy.budget.total_steps)
    return "steps";
  uint64_t mebibytes = MAX_MEBIBYTES;
  if (proof->policy.budget.is_frugal && proof->policy.purpose == PURPOSE_RESOURCES)
    mebibytes = MIN(mebibytes, verifier_scaled(proof->verifier, MAX_FRUGAL_RESOURCE_MEBIBYTES));
  if (arena_size(proof->arena) > mebibytes * 1024 * 1024)
    return "memory";
  bool is_spent = proof->policy.budget.total_work > 0 &&
                  solver_work(proof->solver) > proof->policy.budget.total_work;
  return is_spent || solver_is_exhausted(proof->solver) ? "solver work" : NULL;
}

bool proof_may_step(Proof *proof) {
  proof->meter->steps++;
  return proof_may_go_on(proof);
}

bool proof_may_go_on(Proof *proof) {
  const char *limit = proof->meter->is_abandoned ? NULL : exceeded_limit(proof);
  if (limit) {
    proof->meter->is_abandoned = true;
    Proof earnest = proof_in_earnest(proof);
    proof_report(&earnest, FINDING_LIMIT, proof->subject, "the proof reached its limit on %s",
                 limit);
  }
  return !proof->meter->is_abandoned;
}

Range proof_reserve_addresses(Proof *proof) {
  Integer first = proof->symbols->clock + 1;
  proof->symbols->clock += (Integer)1 << RESERVED_ADDRESS_BITS;
  return (Range){first, proof->symbols->clock};
}

Range proof_no_addresses(const Proof *proof) {
  return (Range){proof->symbols->clock + 1, proof->symbols->clock};
}

static bool is_reported(FindingList findings, FindingKind kind, Span span, const char *message) {
  LIST_EACH (finding, findings) {
    if (finding.kind == kind && finding.span.source == span.source &&
        finding.span.start == span.start && strcmp(finding.message, message) == 0)
      return true;
  }
  return false;
}

Finding *proof_report(Proof *proof, FindingKind kind, Span span, const char *format, ...) {
  FindingList *findings = proof->sink->findings;
  bool is_failure = finding_kind_verdict(kind) == VERDICT_FAILED;
  if (proof_is_trial(proof) || (is_failure && proof->meter->is_imprecise))
    return NULL;
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_format_list(proof->sink->arena, format, arguments);
  va_end(arguments);
  if (!span.source)
    span = proof->subject;
  bool has_enough = findings->count >= PROOF_MOST_FINDINGS &&
                    findings_verdict(*findings) >= finding_kind_verdict(kind);
  if (has_enough || is_reported(*findings, kind, span, message))
    return NULL;
  LIST_PUSH(proof->sink->arena, findings,
            (Finding){.kind = kind, .span = span, .message = message});
  return &LIST_LAST(*findings);
}

void proof_note(Proof *proof, Finding *finding, Span span, const char *format, ...) {
  if (!finding)
    return;
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_format_list(proof->sink->arena, format, arguments);
  va_end(arguments);
  LIST_PUSH(proof->sink->arena, &finding->notes, (Note){span, message});
}

void proof_lacks(Proof *proof, Span span, const char *reason) {
  Proof earnest = proof_in_earnest(proof);
  proof_report(&earnest, FINDING_UNSUPPORTED, span, "%s", reason);
  proof->meter->is_imprecise = true;
  proof->meter->is_abandoned = true;
}

void proof_assumes(Proof *proof, Assumption assumption) {
  assumptions_add(proof->sink->arena, &proof->sink->result->assumes, assumption);
}
