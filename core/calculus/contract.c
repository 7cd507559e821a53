#include "core/calculus/contract.h"

typedef struct Visitor {
  void (*visit)(const Formula *formula, void *context);
  void *context;
} Visitor;

static void visit_optional(Visitor visitor, const Formula *formula) {
  if (formula)
    visitor.visit(formula, visitor.context);
}

static void visit_formulas(Visitor visitor, FormulaList formulas) {
  LIST_EACH (formula, formulas)
    visit_optional(visitor, formula);
}

static void visit_clauses(Visitor visitor, FlowClauseList clauses) {
  LIST_EACH (clause, clauses)
    visit_optional(visitor, clause.assertion);
}

static void visit_locations(Visitor visitor, const LocationSet *set) {
  LIST_EACH (location, set->locations) {
    visit_optional(visitor, location.object);
    visit_optional(visitor, location.first);
    visit_optional(visitor, location.last);
  }
}

void contract_each_formula(const Contract *contract,
                           void (*visit)(const Formula *formula, void *context), void *context) {
  Visitor visitor = {visit, context};
  LIST_EACH (written, contract->cases) {
    visit_formulas(visitor, written->preconditions);
    visit_formulas(visitor, written->postconditions);
    visit_clauses(visitor, written->signals);
    visit_clauses(visitor, written->jumps);
    visit_formulas(visitor, written->exits);
    visit_locations(visitor, &written->assignable);
    visit_locations(visitor, &written->accessible);
    visit_formulas(visitor, written->decreases);
    visit_optional(visitor, written->diverges);
  }
}

void loop_contract_each_formula(const LoopContract *contract,
                                void (*visit)(const Formula *formula, void *context),
                                void *context) {
  Visitor visitor = {visit, context};
  visit_formulas(visitor, contract->invariants);
  visit_formulas(visitor, contract->decreases);
  visit_locations(visitor, &contract->assignable);
}
