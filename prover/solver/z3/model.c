#include "prover/solver/z3/model.h"

#include "prover/term/term_table.h"

struct Model {
  TermTable *table;
  Session *session; /* these three are Z3's, or else NULL */
  Encoding *encoding;
  Z3_model assignment;
  Ground *ground;
  GHashTable *values;  /* term to constant, or to NULL */
  GHashTable *choices; /* an operator on constants, to its constant */
};

static Model *with_tables(Model model) {
  model.values = g_hash_table_new(NULL, NULL);
  model.choices = g_hash_table_new(NULL, NULL);
  return g_memdup2(&model, sizeof model);
}

Model *model_new(Session *session, Encoding *encoding, Z3_model assignment) {
  return with_tables((Model){session->table, session, encoding, assignment});
}

Model *model_of_ground(TermTable *table, Ground *ground) {
  return with_tables((Model){table, .ground = ground});
}

void model_free(Model *model) {
  if (!model)
    return;
  if (model->assignment)
    Z3_model_dec_ref(model->session->z3, model->assignment);
  if (model->ground)
    ground_free(model->ground);
  g_hash_table_unref(model->values);
  g_hash_table_unref(model->choices);
  g_free(model);
}

void model_forget(Model *model) {
  g_hash_table_remove_all(model->values);
  g_hash_table_remove_all(model->choices);
}

bool model_assigned(Model *model, const Term *term, Integer *value) {
  *value = model->ground ? ground_value(model->ground, term) : 0;
  if (!model->assignment)
    return true;
  Z3_ast encoded = encoding_of(model->encoding, term);
  return session_read(model->session, session_evaluate(model->session, model->assignment, encoded),
                      value);
}

/* `term` on the values of its operands, where they have one. */
static const Term *on_values(Model *model, const Term *term) {
  g_autofree const Term **operands = g_new(const Term *, term->operands.count);
  LIST_EACH (operand, term->operands) {
    const Term *value = model_value(model, operand);
    operands[operand_index] = value ? value : operand;
  }
  return term_rebuild(model->table, term, (TermList){operands, term->operands.count, 0});
}

/* Z3 may give a symbol any value where the problem did not apply it. */
static const Term *constant_within(Model *model, const Term *term, Integer value) {
  return term_constant(model->table, term->sort, range_clamp(term->range, value));
}

void model_choose(Model *model, const Term *term, Integer value) {
  const Term *key = on_values(model, term);
  if (!g_hash_table_contains(model->choices, key))
    g_hash_table_insert(model->choices, (void *)key, (void *)constant_within(model, key, value));
}

static const Term *compute(Model *model, const Term *term) {
  if (term->sort == SORT_SEQUENCE || term->kind == TERM_FORALL)
    return NULL;
  const Term *condition = term->kind == TERM_IF ? model_value(model, term_operand(term, 0)) : NULL;
  if (condition)
    return model_value(model, term_operand(term, condition->integer ? 1 : 2));
  const Term *reduced = on_values(model, term);
  if (term_is_constant(reduced))
    return reduced;
  const Term *choice = g_hash_table_lookup(model->choices, reduced);
  Integer value = 0;
  if (choice || (reduced->theories & THEORY_QUANTIFIERS) || !model_assigned(model, reduced, &value))
    return choice;
  return constant_within(model, reduced, value);
}

const Term *model_value(Model *model, const Term *term) {
  void *known = NULL;
  if (term_is_constant(term))
    return term;
  if (g_hash_table_lookup_extended(model->values, term, NULL, &known))
    return known;
  const Term *value = compute(model, term);
  g_hash_table_insert(model->values, (void *)term, (void *)value);
  return value;
}

/* Sums and sequences are taken from Z3, which knows only their lemmas. */
Fit model_fit(Model *model, TermList facts) {
  Fit fit = FIT_EXACT;
  LIST_EACH (fact, facts) {
    const Term *value = model_value(model, fact);
    if (value && term_is_false(value))
      return FIT_BROKEN;
    if (!value || (fact->theories & (THEORY_SUMS | THEORY_SEQUENCES)))
      fit = FIT_OPEN;
  }
  return fit;
}
