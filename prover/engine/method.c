#include "prover/engine/method.h"

#include "prover/engine/call/call.h"
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/contract/free_clause.h"
#include "prover/engine/contract/static_invariant.h"
#include "prover/engine/explain/annotation.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/ownership.h"

Proof *method_proof(Verifier *verifier, Arena *arena, Result *result, const Method *method,
                    Policy policy) {
  policy.is_closed = specification_of(verifier->analysis, method)->is_closed &&
                     policy.purpose == PURPOSE_OBLIGATIONS;
  Proof *proof = proof_new(verifier, method->name_span, policy, result, arena);
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_BODY, method);
  proof->method = method;
  return proof;
}

/* A constructor's `this` is new and zeroed, and may be of a subclass. */
static const Term *new_receiver(Proof *proof, State *state) {
  const Class *class = proof->method->owner;
  Allocation *allocation = object_allocate(proof, type_of_class(class), NULL);
  allocation->spelling = "this";
  allocation->is_receiver = true;
  if (!class->is_final)
    allocation->class = NULL;
  *state = state_assume(proof, *state, object_facts(proof, allocation));
  state->memory = memory_allocate(proof, state->memory, allocation);
  if (proof->policy.is_closed)
    *state = ownership_add_object(proof, *state, allocation->address, allocation->type);
  LIST_PUSH(proof->arena, &proof->constructing, allocation->address);
  return allocation->address;
}

/* An initialiser finds the static fields of its class zeroed, and owns them. */
static State with_zeroed_statics(Proof *proof, State state) {
  const Site *site = arena_copy(proof->arena, &(Site){proof->subject}, sizeof *site);
  LIST_EACH (field, proof->method->owner->fields) {
    if (!field->is_static || field->constant || !field_is_stored(field))
      continue;
    Place place = {.field = field, .object = value_statics(proof)};
    const Term *zero = value_zero(proof, field->type);
    state.memory = memory_write(proof, state.memory, place, zero, site);
    if (proof->policy.is_closed)
      state = ownership_add(proof, state, ownership_cell(proof, place, zero));
  }
  return state;
}

/* An initialiser starts from the static invariants of the classes above its own. */
static ClauseList invariants_on_entry(Proof *proof, const Specification *specification,
                                      const Term *self) {
  const Method *method = proof->method;
  if (method->kind != METHOD_CLASS_INITIALIZER)
    return clauses_of_invariants(proof, specification, self, BINDING_DIRECT, true);
  const Class *above = method->owner->superclass;
  FormulaList statics = above ? static_invariant_on_entry(proof, above) : (FormulaList){0};
  return clauses_of_formulas(proof, statics, FINDING_PRECONDITION, "the static invariant");
}

static Scope enter(Proof *proof, State *state) {
  const Method *method = proof->method;
  *state = (State){.memory = proof->symbols->entry_memory};
  if (method->kind == METHOD_CLASS_INITIALIZER)
    *state = with_zeroed_statics(proof, *state);
  TermList arguments = {0};
  LIST_EACH (parameter, method->parameters) {
    bool is_this = parameter_index == 0 && !method->is_static;
    const char *name = parameter->name ? parameter->name : "parameter";
    const Term *value =
        is_this && method->kind == METHOD_CONSTRUCTOR
            ? new_receiver(proof, state)
            : value_fresh(proof, is_this ? "this" : name, parameter->type, SOURCE_ENTRY);
    if (is_this)
      *state = state_assume(proof, *state, value_is_non_null(proof, value));
    LIST_PUSH(proof->arena, &arguments, value);
  }
  Scope scope = scope_of_call(proof, method, arguments, state->memory);
  state->store = scope.now.store;
  return scope;
}

static bool is_satisfiable(Proof *proof, State state) {
  LIST_EACH (chunk, state.chunks) {
    if (chunk.definition)
      return obligation_decide(proof, state, term_boolean(proof->terms, false)) != ANSWER_PROVED;
  }
  return state_is_feasible(proof, state);
}

static void report_vacuous(Proof *proof, ClauseList clauses) {
  Span span = clauses.count > 0 ? LIST_LAST(clauses).formula->span : proof->subject;
  Finding *finding =
      proof_report(proof, FINDING_VACUOUS, span, "no state satisfies the precondition");
  if (finding)
    finding->hint = "anything would follow from it, so nothing is proved";
}

static State with_free_clauses(Proof *proof, const Promise *promise, Match entry, Scope scope) {
  const Specification *specification = specification_of(proof->analysis, proof->method);
  free_clauses_note(proof, specification);
  scope.bindings = entry.bindings;
  if (proof->method->kind != METHOD_CONSTRUCTOR)
    entry.state = free_clauses_assume(proof, entry.state, scope, specification->free_invariants);
  return free_clauses_assume(proof, entry.state, scope, promise->written->free.preconditions);
}

CheckedCaseList method_enter(Proof *proof, const Promise *promise) {
  const Method *method = proof->method;
  const Specification *specification = specification_of(proof->analysis, method);
  State state;
  Scope scope = enter(proof, &state);
  Assertion precondition = {invariants_on_entry(proof, specification, scope.self), scope};
  LIST_APPEND(proof->arena, &precondition.clauses, clauses_of_precondition(proof, promise));
  if (specification->keeps_invariants)
    static_invariant_note_assumed(proof, method->owner);
  MatchList entries = produce(proof, state, precondition, SOURCE_ENTRY, false);
  CheckedCaseList cases = {0};
  LIST_EACH (entry, entries) {
    const Path *before = entry.state.path;
    entry.state = with_free_clauses(proof, promise, entry, scope);
    if ((precondition.clauses.count > 0 || entry.state.path != before) &&
        !is_satisfiable(proof, entry.state))
      continue;
    assertion_check_reads(proof, entry.state, &entry.state, entry.reads);
    LIST_PUSH(proof->arena, &cases,
              checked_case_new(proof, specification, promise, entry, scope, 0, method->span));
  }
  if (cases.count == 0 && obligations_are_checked(proof))
    report_vacuous(proof, precondition.clauses);
  return cases;
}

StateList method_execute(Proof *proof, const CheckedCase *checked) {
  const Method *method = proof->method;
  Frame frame = {
      .method = method, .scope = checked->scope, .entry = &checked->entry, .checked = checked};
  State entry = resource_acquire_parameters(proof, checked->entry,
                                            frame_site(proof, &frame, method->name_span));
  annotation_record(proof, method->name_span, (StateList){&entry, 1, 0});
  StateList exits = {0};
  exec_class_entry(proof, &frame, entry, &exits);
  exec(proof, &frame, entry, method->body, &exits);
  LIST_EACH (exit, exits) {
    if (method->kind == METHOD_CONSTRUCTOR && !state_is_thrown(exit))
      exits.items[exit_index] = call_link_finals(proof, exit, checked->scope.self, method->owner);
  }
  return exits;
}

bool method_is_modelled(Verifier *verifier, Arena *arena, Result *result, const Method *method) {
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_BODY, method);
  const Unsupported *unsupported = method->unsupported
                                       ? method->unsupported
                                       : specification_of(verifier->analysis, method)->unsupported;
  if (unsupported) {
    Span span = unsupported->span.source ? unsupported->span : method->name_span;
    LIST_PUSH(arena, &result->findings, (Finding){FINDING_UNSUPPORTED, span, unsupported->reason});
  }
  return !unsupported && method->body;
}
