#include "prover/engine/guarantee/checked_case.h"

#include "prover/analysis/effects.h"
#include "prover/engine/contract/free_clause.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/explain/counterexample.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/guarantee/unchanged.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/obligation.h"

const Term *measure_decreases(Proof *proof, TermList next, TermList current) {
  TermTable *terms = proof->terms;
  const Term *decreases = term_boolean(terms, false);
  for (uint32_t index = MIN(next.count, current.count); index-- > 0;) {
    const Term *after = next.items[index];
    const Term *before = current.items[index];
    const Term *here = term_and(terms, term_less(terms, after, before),
                                term_less_equal(terms, term_integer(terms, 0), before));
    decreases = term_or(terms, here, term_and(terms, term_equal(terms, after, before), decreases));
  }
  return decreases;
}

TermList measure_evaluate(Proof *proof, State *state, Scope scope, FormulaList formulas) {
  TermList measure = {0};
  LIST_EACH (formula, formulas)
    LIST_PUSH(proof->arena, &measure, evaluate_in(proof, state, scope, formula));
  return measure;
}

static void add_level(Proof *proof, CheckedCase *checked, Level level) {
  if (level.guarantee == GUARANTEE_NONE)
    return;
  LIST_PUSH(proof->arena, &checked->levels, level);
  checked->strongest = MAX(checked->strongest, level.guarantee);
}

CheckedCase *checked_case_new(Proof *proof, const Specification *specification,
                              const Promise *promise, Match entry, Scope scope, Integer clock,
                              Span code) {
  const ContractCase *written = promise->written;
  CheckedCase *checked = ARENA_NEW(proof->arena, CheckedCase);
  *checked = (CheckedCase){
      .specification = specification, .promise = promise, .entry = entry.state, .scope = scope};
  checked->scope.bindings = entry.bindings;
  checked->baseline = (Baseline){entry.state.memory, clock};
  add_level(proof, checked, promise->level);
  Guarantee required = specification->method ? proof->analysis->options.required : GUARANTEE_NONE;
  if (required > checked->strongest || promise->level.exempt.count > 0)
    add_level(proof, checked, (Level){required});
  checked->is_bounded = location_assignable(proof, &checked->entry, checked->scope, specification,
                                            promise, &checked->assignable);
  checked->assignable = free_clauses_widen(proof, &checked->entry, checked->scope, &written->free,
                                           checked->assignable);
  checked->accessible =
      location_regions(proof, &checked->entry, checked->scope, &written->accessible);
  checked->measure = measure_evaluate(proof, &checked->entry, checked->scope, written->decreases);
  Site end = {{code.source, code.end > code.start ? code.end - 1 : code.start, code.end}};
  checked->end = arena_copy(proof->arena, &end, sizeof end);
  return checked;
}

static const char *why_not_thrown(const CheckedCase *checked, Span *clause) {
  const ContractCase *written = checked->promise->written;
  LIST_EACH (level, checked->levels) {
    *clause = level.span;
    if (level.guarantee == GUARANTEE_NOTHROW)
      return "`nothrow` allows no exception";
  }
  *clause = written->has_signals_only ? written->signals_only_span : (Span){0};
  if (written->behavior == BEHAVIOR_NORMAL)
    return "`normal_behavior` allows no exception";
  if (written->has_signals_only)
    return "it is not among these";
  if (written->exits.count == 0)
    return "no `signals`, `signals_only` or `throws` clause names it";
  *clause = written->exits.items[0]->span;
  return "this allows no such flow";
}

Finding *checked_case_report_exception(Proof *proof, State exit, FlowSet allowed) {
  if (flow_set_is_subset(exit.thrown, allowed))
    return NULL;
  const Term *class = object_class(proof, exit.value);
  const Term *goal = classes_contain(proof, allowed, class);
  Answer answer = obligation_decide(proof, exit, goal);
  if (answer == ANSWER_PROVED)
    return NULL;
  exit.thrown = flow_set_difference(proof->arena, exit.thrown, allowed);
  const char *name = counterexample_exception(proof, class, exit.thrown, answer);
  Complaint complaint = {FINDING_EXCEPTION, NULL, arena_format(proof->arena, "%s may escape", name),
                         "thrown here"};
  Finding *finding = obligation_fail(proof, exit, goal, answer, complaint);
  counterexample_note_throw(proof, finding, exit, NULL);
  return finding;
}

/* Leaves in `exit` the exceptions that may escape. False if there are none. */
static bool check_exception(Proof *proof, const CheckedCase *checked, State *exit) {
  FlowSet allowed =
      checked->strongest == GUARANTEE_NOTHROW ? (FlowSet){0} : checked->promise->may_throw;
  Span clause = {0};
  const char *why = why_not_thrown(checked, &clause);
  proof_note(proof, checked_case_report_exception(proof, *exit, allowed), clause, "%s", why);
  return state_restrict(proof, exit, allowed) && state_is_feasible(proof, *exit);
}

static bool check_flow(Proof *proof, const CheckedCase *checked, State exit) {
  const Promise *promise = checked->promise;
  bool is_jump = !promise->declarer && !state_is_normal(exit);
  const char *message = NULL;
  if (is_jump && !promise_names_jump(proof->analysis, promise, exit.flow))
    message = arena_format(proof->arena, "the statement may end by `%s`, which no clause names",
                           flow_name(proof->arena, exit.flow));
  else if (promise->written->behavior == BEHAVIOR_EXCEPTIONAL)
    message = "`exceptional_behavior` demands an exception, but there may be none";
  if (!message)
    return true;
  Complaint complaint = {FINDING_POSTCONDITION, exit.site ? NULL : checked->end, message,
                         "it ends here"};
  Finding *finding = obligation_check(proof, &exit, term_boolean(proof->terms, false), complaint);
  proof_note(proof, finding, promise->written->span, "the contract");
  return false;
}

Assertion checked_case_assertion(Proof *proof, const CheckedCase *checked, State *exit,
                                 bool has_invariants) {
  const Specification *specification = checked->specification;
  ClauseList clauses = {0};
  if (has_invariants)
    clauses =
        clauses_of_invariants(proof, specification, checked->scope.self, BINDING_DIRECT, false);
  LIST_APPEND(proof->arena, &clauses, clauses_of_exit(proof, checked->promise, *exit));
  bool is_basic = specification->method && checked->strongest >= GUARANTEE_BASIC;
  if (is_basic && (has_invariants || specification->method->kind == METHOD_CONSTRUCTOR))
    LIST_APPEND(proof->arena, &clauses,
                clauses_of_parameters(proof, checked->promise, exit, checked->scope));
  return (Assertion){clauses,
                     scope_at_exit(proof, checked->scope, *exit, specification->method != NULL)};
}

/* The entry state met the invariants, so they need no proof where it must be back. */
static bool needs_invariants(const CheckedCase *checked, State exit) {
  if (!state_is_thrown(exit))
    return true;
  LIST_EACH (level, checked->levels) {
    if (level.guarantee == GUARANTEE_STRONG && level.exempt.count == 0)
      return false;
  }
  return clauses_keep_invariants_on_throw(checked->specification, checked->strongest);
}

static void check_no_allocation(Proof *proof, const CheckedCase *checked, State exit) {
  const Method *method = checked->specification->method;
  const ContractCase *written = checked->promise->written;
  bool is_excused = written->free.assignable.is_given && !written->free.assignable.is_strict;
  bool is_strict = (written->assignable.is_strict && !is_excused) ||
                   (checked->specification->is_pure && method->is_strictly_pure);
  if (!is_strict || state_is_thrown(exit) || !effects_of(proof->analysis, proof->method)->allocates)
    return;
  const Term *has_allocated = memory_has_allocated(proof, exit.memory, checked->baseline.memory);
  Complaint complaint = {FINDING_FRAME, exit.site ? NULL : checked->end,
                         "an object may be allocated, which a strict frame forbids", "before this"};
  obligation_check(proof, &exit, term_not(proof->terms, has_allocated), complaint);
}

void checked_case_check_exit(Proof *proof, const CheckedCase *checked, State exit) {
  if (proof->policy.purpose == PURPOSE_RESOURCES) {
    if (checked->strongest >= GUARANTEE_NOLEAK)
      resources_check_exit(proof, checked, exit);
    return;
  }
  if (!obligations_are_checked(proof) || !proof_may_step(proof))
    return;
  if (state_is_thrown(exit) ? !check_exception(proof, checked, &exit)
                            : !check_flow(proof, checked, exit))
    return;
  Assertion assertion =
      checked_case_assertion(proof, checked, &exit, needs_invariants(checked, exit));
  Demand demand = {.site = exit.site ? NULL : checked->end,
                   .label = "on leaving here",
                   .entry = &checked->entry};
  if (state_is_thrown(exit)) {
    demand.occasion = " when an exception escapes";
    demand.label = "thrown here";
  }
  consume(proof, exit, assertion, demand);
  unchanged_check_frame(proof, checked, exit);
  check_no_allocation(proof, checked, exit);
  LIST_EACH (level, checked->levels) {
    if (state_is_thrown(exit) && level.guarantee >= GUARANTEE_RELAXED)
      unchanged_check_level(proof, checked, level, exit);
  }
}
