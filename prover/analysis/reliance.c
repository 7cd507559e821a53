#include "prover/analysis/reliance.h"

#include "core/calculus/expr.h"
#include "prover/analysis/dispatch.h"
#include "prover/analysis/specification.h"
#include "prover/analysis/written_invariant.h"

typedef struct Search {
  Analysis *analysis;
  GHashTable *seen; /* methods, predicates, model fields and classes */
} Search;

static void visit_method(Search *search, const Method *method);
static void visit_formula(const Formula *formula, void *context);

static bool is_first_visit(Search *search, const void *declaration) {
  return g_hash_table_add(search->seen, (void *)declaration);
}

static void visit_invariants(Search *search, const Class *class) {
  if (!class || !is_first_visit(search, class))
    return;
  const Invariants *invariants = invariants_of(search->analysis, class);
  LIST_EACH (part, invariants->parts)
    visit_formula(part.formula, search);
  LIST_EACH (formula, invariants->statics)
    visit_formula(formula, search);
}

static void visit_representations(Search *search, const Field *field) {
  LIST_EACH (class, search->analysis->program->classes) {
    LIST_EACH (representation, class->representations) {
      if (representation.field == field)
        visit_formula(representation.value, search);
    }
  }
}

static void visit_part(const Formula *formula, void *context) {
  Search *search = context;
  if (formula->kind == FORMULA_CALL)
    visit_method(search, formula->method);
  else if (formula->kind == FORMULA_INVARIANT_FOR)
    visit_invariants(search, formula->operands.items[0]->type.class);
  else if (formula->kind == FORMULA_PREDICATE && is_first_visit(search, formula->predicate))
    visit_formula(formula->predicate->body, search);
  else if (formula->kind == FORMULA_FIELD && formula->field->is_model &&
           is_first_visit(search, formula->field))
    visit_representations(search, formula->field);
}

static void visit_formula(const Formula *formula, void *context) {
  formula_walk(formula, visit_part, context);
}

static void visit_expr(const Expr *expr, void *context) {
  if (expr->kind == EXPR_CALL)
    visit_method(context, expr->call.method);
  else if (expr->kind == EXPR_ASSERT || expr->kind == EXPR_ASSUME || expr->kind == EXPR_FORMULA)
    visit_formula(expr->formula, context);
  else if (expr->kind == EXPR_CONTRACT)
    contract_each_formula(expr->contracted.contract, visit_formula, context);
  else if (expr->kind == EXPR_LOOP && expr->loop.contract)
    loop_contract_each_formula(expr->loop.contract, visit_formula, context);
}

static void visit_method(Search *search, const Method *method) {
  /* The library's contracts are not proved, so they rest on nothing. */
  if (method->origin == ORIGIN_LIBRARY && method->contract)
    return;
  if (!is_first_visit(search, method))
    return;
  const Specification *specification = specification_of(search->analysis, method);
  LIST_EACH (promise, specification->promises) {
    if (promise->declarer->contract)
      contract_each_formula(promise->declarer->contract, visit_formula, search);
    LIST_EACH (formula, promise->initial_conditions)
      visit_formula(formula, search);
    LIST_EACH (formula, promise->constraints)
      visit_formula(formula, search);
  }
  if (specification->keeps_invariants)
    visit_invariants(search, method->owner);
  expr_walk(method->body, visit_expr, search);
  TargetList targets = dispatch_overrides(search->analysis, method, method->owner);
  LIST_EACH (target, targets)
    visit_method(search, target.method);
}

bool reliance_exists(Analysis *analysis, const Method *method, const Method *other) {
  ledger_note_pair(analysis->ledger, DEPENDS_ON_RELIANCE, method, other);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Search search = {analysis, seen};
  visit_method(&search, method);
  return g_hash_table_contains(seen, other);
}
