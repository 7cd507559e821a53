#include "prover/engine/state/proof.h"

#include "prover/engine/state/memory.h"

#include <string.h>

enum {
  MAX_STEPS = 2000000,
  MAX_CALL_DEPTH = 12,
  MAX_STEPS_IN_CALLS = 100000,
  MAX_WORK_IN_CALLS = 20000000,
  MAX_MEBIBYTES = 1024,
  MAX_FINDINGS = 8,
  RESERVED_ADDRESS_BITS = 40, /* more objects than any heap holds */
};

typedef struct MemoEntry {
  MemoKey key;
  const void *value;
} MemoEntry;

static guint hash_key(const void *pointer) {
  const MemoKey *key = pointer;
  uint64_t hash = key->kind;
  for (size_t part = 0; part < G_N_ELEMENTS(key->parts); part++)
    hash = (hash ^ (uintptr_t)key->parts[part]) * UINT64_C(0x9E3779B97F4A7C15);
  return (guint)(hash >> 32);
}

static gboolean keys_equal(const void *left_pointer, const void *right_pointer) {
  const MemoKey *left = left_pointer;
  const MemoKey *right = right_pointer;
  return left->kind == right->kind && memcmp(left->parts, right->parts, sizeof left->parts) == 0;
}

const void **proof_memo(Proof *proof, MemoKey key) {
  MemoEntry *entry = g_hash_table_lookup(proof->memo, &key);
  if (!entry) {
    entry = ARENA_NEW(proof->arena, MemoEntry);
    entry->key = key;
    g_hash_table_add(proof->memo, entry);
  }
  return &entry->value;
}

void proof_set_budget(Proof *proof, Budget budget) {
  budget.steps = verifier_scaled(proof->verifier, budget.steps);
  budget.work = verifier_scaled(proof->verifier, budget.work);
  budget.total_work = verifier_scaled(proof->verifier, budget.total_work);
  proof->budget = budget;
  solver_set_frugal(proof->solver, budget.is_frugal);
}

Proof *proof_new(Verifier *verifier, Span subject, Result *result, Arena *result_arena) {
  Arena *arena = arena_new();
  TermTable *terms = term_table_new(arena);
  Solver *solver = solver_new(verifier->solver_context, terms);
  Range classes = {0, verifier->program->object->last};
  Proof *proof = ARENA_NEW(arena, Proof);
  *proof = (Proof){
      .verifier = verifier,
      .program = verifier->program,
      .arena = arena,
      .terms = terms,
      .solver = solver,
      .heap = heap_prover_new(terms, solver),
      .result = result,
      .result_arena = result_arena,
      .subject = subject,
      .memo = g_hash_table_new(hash_key, keys_equal),
  };
  proof_set_budget(proof, (Budget){MAX_CALL_DEPTH, MAX_STEPS_IN_CALLS, MAX_WORK_IN_CALLS});
  proof->class_of = term_symbol(terms, "\\typeof", SORT_INTEGER, classes);
  proof->element_class_of = term_symbol(terms, "\\elemtype", SORT_INTEGER, classes);
  proof->length_of = term_symbol(terms, "length", SORT_INTEGER, (Range){0, INT32_MAX});
  proof->is_subclass = term_symbol(terms, "<:", SORT_BOOLEAN, RANGE_ALL);
  proof->holder_of = term_symbol(terms, "holder", SORT_INTEGER, RANGE_ALL);
  proof->entry_memory = memory_unknown(proof, SOURCE_ENTRY);
  proof->timeless = memory_unknown(proof, SOURCE_LOCAL);
  return proof;
}

void proof_free(Proof *proof) {
  g_hash_table_destroy(proof->memo);
  heap_prover_free(proof->heap);
  proof->result->work += solver_work(proof->solver);
  solver_free(proof->solver);
  term_table_free(proof->terms);
  arena_free(proof->arena);
}

static const char *exceeded_limit(const Proof *proof) {
  if (proof->steps > verifier_scaled(proof->verifier, MAX_STEPS))
    return "steps";
  if (arena_size(proof->arena) > (size_t)MAX_MEBIBYTES * 1024 * 1024)
    return "memory";
  bool is_spent =
      proof->budget.total_work > 0 && solver_work(proof->solver) > proof->budget.total_work;
  return is_spent || solver_is_exhausted(proof->solver) ? "solver work" : NULL;
}

bool proof_may_step(Proof *proof) {
  proof->steps++;
  const char *limit = proof->is_abandoned ? NULL : exceeded_limit(proof);
  if (limit) {
    proof->is_abandoned = true;
    proof->is_trial = false;
    proof_report(proof, FINDING_LIMIT, proof->subject, "the proof reached its limit on %s", limit);
  }
  return !proof->is_abandoned;
}

Range proof_reserve_addresses(Proof *proof) {
  Integer first = proof->clock + 1;
  proof->clock += (Integer)1 << RESERVED_ADDRESS_BITS;
  return (Range){first, proof->clock};
}

Range proof_no_addresses(const Proof *proof) {
  return (Range){proof->clock + 1, proof->clock};
}

static bool is_reported(const Result *result, FindingKind kind, Span span, const char *message) {
  LIST_EACH (finding, result->findings) {
    if (finding.kind == kind && finding.span.source == span.source &&
        finding.span.start == span.start && strcmp(finding.message, message) == 0)
      return true;
  }
  return false;
}

Finding *proof_report(Proof *proof, FindingKind kind, Span span, const char *format, ...) {
  Result *result = proof->result;
  bool is_failure = finding_kind_verdict(kind) == VERDICT_FAILED;
  if (proof->is_trial || (is_failure && proof->is_imprecise))
    return NULL;
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_format_list(proof->result_arena, format, arguments);
  va_end(arguments);
  if (!span.source)
    span = proof->subject;
  bool has_enough = result->findings.count >= MAX_FINDINGS &&
                    result_verdict(result) >= finding_kind_verdict(kind);
  if (has_enough || is_reported(result, kind, span, message))
    return NULL;
  LIST_PUSH(proof->result_arena, &result->findings,
            (Finding){.kind = kind, .span = span, .message = message});
  return &LIST_LAST(result->findings);
}

void proof_note(Proof *proof, Finding *finding, Span span, const char *format, ...) {
  if (!finding)
    return;
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_format_list(proof->result_arena, format, arguments);
  va_end(arguments);
  LIST_PUSH(proof->result_arena, &finding->notes, (Note){span, message});
}

void proof_lacks(Proof *proof, Span span, const char *reason) {
  bool was_trial = proof->is_trial;
  proof->is_trial = false;
  proof_report(proof, FINDING_UNSUPPORTED, span, "%s", reason);
  proof->is_trial = was_trial;
  proof->is_imprecise = true;
  proof->is_abandoned = true;
}

void proof_assumes(Proof *proof, const char *format, ...) {
  if (proof->is_trial)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  result_assume(proof->result_arena, proof->result, text);
}
