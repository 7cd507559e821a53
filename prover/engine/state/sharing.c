#include "prover/engine/state/sharing.h"

#include "prover/engine/state/value.h"
#include "prover/term/term_sorts.h"

/* A larger term is left as it is, since these walks do not note where they have been. */
enum { MAX_SIZE = 4000 };

/* The variable that stands for any like `model` under `depth` others. */
static const Term *numbered_variable(Proof *proof, const Term *model, uint32_t depth) {
  TermTable *terms = proof->terms;
  Range range = model->range;
  const Term *low = range.low > -RANGE_INFINITY ? term_integer(terms, range.low) : NULL;
  const Term *high = range.high < RANGE_INFINITY ? term_integer(terms, range.high) : NULL;
  const void **variable = proof_memo(
      proof, (MemoKey){MEMO_NUMBERED_VARIABLE,
                       {GUINT_TO_POINTER(depth), GINT_TO_POINTER(model->sort), low, high}});
  if (!*variable)
    *variable = term_variable(terms, "bound", model->sort, range);
  return *variable;
}

static TermList numbered_variables(Proof *proof, TermList models, uint32_t depth) {
  TermList variables = {0};
  LIST_EACH (model, models)
    LIST_PUSH(proof->arena, &variables, numbered_variable(proof, model, depth + model_index));
  return variables;
}

static const Term *renamed(Proof *proof, const Term *term, uint32_t depth) {
  TermTable *terms = proof->terms;
  if (!(term->theories & THEORY_QUANTIFIERS))
    return term;
  if (term->kind == TERM_FORALL) {
    TermList own = term_bound_variables(term);
    TermList numbered = numbered_variables(proof, own, depth);
    const Term *body = term_substitute(terms, term_body(term), own, numbered);
    return term_forall(terms, numbered, renamed(proof, body, depth + own.count));
  }
  TermList operands = {0};
  LIST_EACH (operand, term->operands)
    LIST_PUSH(proof->arena, &operands, renamed(proof, operand, depth));
  return term_rebuild(terms, term, operands);
}

const Term *sharing_key(Proof *proof, TermList variables, const Term *term) {
  term = term_substitute(proof->terms, term, variables, numbered_variables(proof, variables, 0));
  return term->size > MAX_SIZE ? term : renamed(proof, term, variables.count);
}

static const Term *first_like(Proof *proof, const Term *forall) {
  TermList free = {0};
  value_add_free_variables(proof, forall, &free);
  if (free.count > 0)
    return forall;
  const void **first = proof_memo(proof, (MemoKey){MEMO_QUANTIFIER, {renamed(proof, forall, 0)}});
  if (!*first)
    *first = forall;
  return *first;
}

const Term *sharing_quantifiers(Proof *proof, const Term *term) {
  if (!(term->theories & THEORY_QUANTIFIERS) || term->size > MAX_SIZE)
    return term;
  if (term->kind == TERM_FORALL)
    return first_like(proof, term);
  TermList operands = {0};
  LIST_EACH (operand, term->operands)
    LIST_PUSH(proof->arena, &operands, sharing_quantifiers(proof, operand));
  return term_rebuild(proof->terms, term, operands);
}
