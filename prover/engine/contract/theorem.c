#include "prover/engine/contract/theorem.h"

#include "prover/engine/contract/predicate.h"
#include "prover/engine/explain/notation.h"
#include "prover/engine/verify.h"

static bool leads_to(Arena *arena, const Formula *formula, const Predicate *predicate) {
  PredicateList reached = predicates_within(arena, formula);
  LIST_EACH (each, reached) {
    if (each == predicate)
      return true;
  }
  return false;
}

static bool are_mutually_recursive(Arena *arena, const Predicate *left, const Predicate *right) {
  return left == right ||
         (leads_to(arena, left->body, right) && leads_to(arena, right->body, left));
}

static void report(Proof *proof, Entailment entailment, Span span, const char *what) {
  if (entailment.answer == ANSWER_PROVED)
    return;
  if (entailment.answer == ANSWER_UNKNOWN) {
    proof_report(proof, FINDING_LIMIT, span, "%s may not hold; the search reached its limit", what);
    return;
  }
  Finding *finding = proof_report(proof, FINDING_LEMMA, span, "%s may not hold", what);
  EntailmentFailure failure = entailment.failure;
  State state = {.path = failure.path, .chunks = failure.available};
  if (failure.missing)
    proof_note(proof, finding, (Span){0}, "missing: %s",
               notation_chunk(proof, state, *failure.missing));
  else if (failure.refused)
    proof_note(proof, finding, (Span){0}, "not shown: %s",
               notation_term(proof, state, failure.refused->fact));
  if (failure.missing || failure.available.count > 0)
    proof_note(proof, finding, (Span){0}, "available: %s", notation_owned(proof, state));
}

void theorem_prove_invariant(Proof *proof, const Predicate *predicate) {

  DefinitionList group = {0};
  TermList claims = {0};
  PredicateList members = {0};
  LIST_PUSH(proof->arena, &members, predicate);
  PredicateList inner = predicates_within(proof->arena, predicate->body);
  LIST_EACH (each, inner) {
    if (each != predicate && are_mutually_recursive(proof->arena, predicate, each))
      LIST_PUSH(proof->arena, &members, each);
  }
  LIST_EACH (member, members) {
    Definition *definition = (Definition *)predicate_definition(proof, member);
    LIST_PUSH(proof->arena, &group, definition);
    LIST_PUSH(proof->arena, &claims, predicate_claim(proof, definition));
  }
  const char *what =
      arena_format(proof->arena, "the `inv` of `%s`%s", predicate->name,
                   members.count > 1 ? ", or of a predicate that it recurs with," : "");
  report(proof, heap_prove_invariants(proof->heap, group, claims), predicate->invariant->span,
         what);
}

static const HeapLemma *translated(Proof *proof, const Lemma *lemma) {
  HeapLemma *result = ARENA_NEW(proof->arena, HeapLemma);
  result->name = lemma->name;
  result->parameters = predicate_parameters(proof, lemma->parameters);
  VariableList variables = LIST_COPY(proof->arena, lemma->parameters);
  predicate_lift_binders(proof, lemma->premise, &variables, &result->parameters);
  result->premise = predicate_cases(proof, lemma->premise, variables, result->parameters);
  result->conclusion = predicate_cases(proof, lemma->conclusion, variables, result->parameters);
  return result;
}

void theorem_prove_lemma(Proof *proof, const Lemma *lemma) {

  const char *what = arena_format(proof->arena, "the lemma `%s`", lemma->name);
  report(proof, heap_prove_lemma(proof->heap, translated(proof, lemma)), lemma->conclusion->span,
         what);
}

/* Is the `inv` of `predicate`, or else `lemma`, proved? */
static bool is_proved(Verifier *verifier, const Predicate *predicate, const Lemma *lemma) {
  void *key = predicate ? (void *)predicate : (void *)lemma;
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_RECORD, key);
  const Result *known = g_hash_table_lookup(verifier->theorems, key);
  if (!known) {
    ledger_open(verifier->analysis->ledger, DEPENDS_ON_RECORD, key);
    Result result = predicate ? verify_predicate(verifier, verifier->arena, predicate)
                              : verify_lemma(verifier, verifier->arena, lemma);
    ledger_close(verifier->analysis->ledger);
    known = arena_copy(verifier->arena, &result, sizeof result);
    g_hash_table_insert(verifier->theorems, key, (void *)known);
  }
  return known->verdict == VERDICT_PROVED;
}

bool theorem_may_use_invariant(Proof *proof, const Predicate *predicate) {
  bool is_under_proof = proof->policy.predicate &&
                        are_mutually_recursive(proof->arena, proof->policy.predicate, predicate);
  return predicate->invariant && !is_under_proof && proof->policy.purpose != PURPOSE_RESOURCES &&
         is_proved(proof->verifier, predicate, NULL);
}

void theorem_add_lemmas(Proof *proof, const Predicate *predicate) {
  if (proof->policy.predicate || proof->policy.purpose == PURPOSE_RESOURCES)
    return;
  LIST_EACH (class, proof->program->classes) {
    LIST_EACH (lemma, class->lemmas) {
      if (lemma == proof->policy.lemma)
        return;
      const void **is_seen = proof_memo(proof, (MemoKey){MEMO_LEMMA, {lemma}});
      if (*is_seen || !(leads_to(proof->arena, lemma->premise, predicate) ||
                        leads_to(proof->arena, lemma->conclusion, predicate)))
        continue;
      *is_seen = lemma;
      if (is_proved(proof->verifier, NULL, lemma))
        heap_add_lemma(proof->heap, translated(proof, lemma));
    }
  }
}
