#include "prover/engine/contract/undefined.h"

static const Term *undefined_like(Proof *proof, const Term *value) {
  const void **symbol =
      proof_memo(proof, (MemoKey){MEMO_UNDEFINED, {GINT_TO_POINTER(value->sort)}});
  if (!*symbol)
    *symbol = term_symbol(proof->terms, "undefined", value->sort, RANGE_ALL);
  return term_apply(proof->terms, *symbol, TERMS(value));
}

static bool has_conjunct(const Term *condition, const Term *fact) {
  bool has = condition == fact;
  for (uint32_t index = 0; condition->kind == TERM_AND && index < condition->operands.count;
       index++)
    has = has || has_conjunct(condition->operands.items[index], fact);
  return has;
}

static bool is_known(const Evaluator *evaluator, const Term *fact) {
  for (const Path *path = evaluator->known; path; path = path->parent) {
    if (has_conjunct(path->fact, fact))
      return true;
  }
  return has_conjunct(evaluator->guard, fact);
}

/* A predicate owns the objects whose members it reads, so those are not null. */
const Term *undefined_if_null(Evaluator *evaluator, const Term *object, const Term *value) {
  Proof *proof = evaluator->proof;
  const Scope *scope = &evaluator->scope;
  const Term *is_defined = value_is_non_null(proof, object);
  if (term_is_true(is_defined) || object == scope->self ||
      scope->now.memory == proof->symbols->timeless || is_known(evaluator, is_defined))
    return value;
  return term_if(proof->terms, is_defined, value, undefined_like(proof, value));
}
