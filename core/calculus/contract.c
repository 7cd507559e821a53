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

static void visit_free(Visitor visitor, const FreeClauses *clauses) {
  visit_formulas(visitor, clauses->preconditions);
  visit_formulas(visitor, clauses->postconditions);
  visit_locations(visitor, &clauses->assignable);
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
    visit_free(visitor, &written->free);
  }
}

void loop_contract_each_formula(const LoopContract *contract,
                                void (*visit)(const Formula *formula, void *context),
                                void *context) {
  Visitor visitor = {visit, context};
  visit_formulas(visitor, contract->invariants);
  visit_formulas(visitor, contract->decreases);
  visit_locations(visitor, &contract->assignable);
  visit_free(visitor, &contract->free);
}

void class_each_formula(const Class *class, void (*visit)(const Formula *formula, void *context),
                        void *context) {
  Visitor visitor = {.visit = visit, .context = context};
  visit_formulas(visitor, class->invariants);
  visit_formulas(visitor, class->static_invariants);
  visit_formulas(visitor, class->free_invariants);
  visit_formulas(visitor, class->initial_conditions);
  visit_formulas(visitor, class->constraints);
  visit_formulas(visitor, class->static_constraints);
  LIST_EACH (representation, class->representations)
    visit_optional(visitor, representation.value);
  LIST_EACH (frame, class->read_frames) {
    visit_optional(visitor, frame->locations);
    visit_formulas(visitor, frame->measure);
  }
}
