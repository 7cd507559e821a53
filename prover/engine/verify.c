/* The proof of one method: for each case, from its precondition through the body to every
 * way out. */
#include "prover/engine/verify.h"

#include "prover/engine/analysis/effects.h"
#include "prover/engine/contract/theorem.h"
#include "prover/engine/exec/call.h"
#include "prover/engine/explain/annotation.h"
#include "prover/engine/state/ownership.h"

bool verify_has_obligations(const Verifier *verifier, const Method *method) {
  if ((!method->body && !method->unsupported) || method->is_bridge ||
      method->kind == METHOD_CLASS_INITIALIZER)
    return false;
  return verifier->options.required != GUARANTEE_NONE ||
         specification_of((Verifier *)verifier, method)->has_obligations;
}

/* A constructor's `this` is new and zeroed, and may be of a subclass. */
static const Term *new_receiver(Proof *proof, State *state) {
  const Class *class = proof->method->owner;
  Allocation *allocation = object_allocate(proof, type_of_class(class), NULL);
  allocation->spelling = "this";
  if (!class->is_final)
    allocation->class = NULL;
  *state = state_assume(proof, *state, object_facts(proof, allocation));
  state->memory = memory_allocate(proof, state->memory, allocation);
  if (proof->is_closed)
    *state = ownership_add_object(proof, *state, allocation->address, allocation->type);
  LIST_PUSH(proof->arena, &proof->constructing, allocation->address);
  return allocation->address;
}

static Scope enter(Proof *proof, State *state) {
  const Method *method = proof->method;
  *state = (State){.memory = proof->entry_memory};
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

/* `diverges P` allows a call not to end only where P holds. */
static void check_divergence(Proof *proof, const Duty *duty) {
  const Formula *diverges = duty->promise->written->diverges;
  if (!diverges || effects_terminate(proof->verifier, proof->method))
    return;
  State state = duty->entry;
  const Term *is_allowed = evaluate_in(proof, &state, duty->scope, diverges);
  Complaint complaint = {FINDING_TERMINATION, &(Site){diverges->span}, "the method may not end",
                         "a loop or a recursion has no `decreases`"};
  obligation_check(proof, &state, is_allowed, complaint);
}

static void prove_from(Proof *proof, const Duty *duty) {
  const Method *method = proof->method;
  Frame frame = {.method = method, .scope = duty->scope, .entry = &duty->entry, .duty = duty};
  State entry = duty->entry;
  annotation_record(proof, method->name_span, (StateList){&entry, 1, 0});
  check_divergence(proof, duty);
  StateList exits = {0};
  exec(proof, &frame, entry, method->body, &exits);
  LIST_EACH (exit, exits) {
    if (method->kind == METHOD_CONSTRUCTOR && !state_is_thrown(exit))
      exit = call_link_finals(proof, exit, duty->scope.self, method->owner);
    duty_check_exit(proof, duty, exit);
  }
}

static void prove_case(Proof *proof, const Specification *specification, const Promise *promise) {
  State state;
  Scope scope = enter(proof, &state);
  Assertion precondition = {
      clauses_of_invariants(proof, specification, scope.self, BINDING_DIRECT, true), scope};
  LIST_APPEND(proof->arena, &precondition.clauses, clauses_of_precondition(proof, promise));
  if (specification->keeps_invariants &&
      invariants_of(proof->verifier, proof->method->owner)->statics.count > 0)
    proof_assumes(proof, "the static invariant of `%s` holds on entry", proof->method->owner->name);
  MatchList entries = produce(proof, state, precondition, SOURCE_ENTRY, false);
  bool is_vacuous = true;
  LIST_EACH (entry, entries) {
    if (!is_satisfiable(proof, entry.state))
      continue;
    is_vacuous = false;
    assertion_check_reads(proof, entry.state, &entry.state, entry.reads);
    prove_from(proof,
               duty_new(proof, specification, promise, entry, scope, 0, proof->method->span));
  }
  if (is_vacuous && obligations_are_checked(proof))
    report_vacuous(proof, precondition.clauses);
}

static void note_guarantee(const Expr *expr, void *context) {
  bool *has_guarantee = context;
  for (uint32_t index = 0;
       expr->kind == EXPR_CONTRACT && index < expr->contracted.contract->cases.count; index++)
    *has_guarantee |= expr->contracted.contract->cases.items[index]->guarantee != GUARANTEE_NONE;
}

static bool must_follow_resources(Verifier *verifier, const Method *method,
                                  const Promise *promise) {
  bool has_guarantee =
      promise->level.guarantee != GUARANTEE_NONE || verifier->options.required != GUARANTEE_NONE;
  expr_walk(method->body, note_guarantee, &has_guarantee);
  return has_guarantee && effects_of(verifier, method)->touches_resources;
}

static void run(Verifier *verifier, Arena *arena, Result *result,
                const Specification *specification, const Promise *promise, Purpose purpose) {
  const Method *method = specification->method;
  Proof *proof = proof_new(verifier, method->name_span, result, arena);
  proof->method = method;
  proof->purpose = purpose;
  proof->is_closed = specification->is_closed && purpose == PURPOSE_OBLIGATIONS;
  prove_case(proof, specification, promise);
  annotation_finish(proof);
  proof_free(proof);
}

Result verify_method(Verifier *verifier, Arena *arena, const Method *method) {
  Result result = {0};
  const Specification *specification = specification_of(verifier, method);
  const Unsupported *unsupported =
      method->unsupported ? method->unsupported : specification->unsupported;
  if (unsupported) {
    Span span = unsupported->span.source ? unsupported->span : method->name_span;
    LIST_PUSH(arena, &result.findings, (Finding){FINDING_UNSUPPORTED, span, unsupported->reason});
  }
  LIST_EACH (promise, specification->promises) {
    if (unsupported || !method->body)
      break;
    run(verifier, arena, &result, specification, promise, PURPOSE_OBLIGATIONS);
    if (must_follow_resources(verifier, method, promise))
      run(verifier, arena, &result, specification, promise, PURPOSE_RESOURCES);
  }
  result.verdict = result_verdict(&result);
  return result;
}

Result verify_lemma(Verifier *verifier, Arena *arena, const Lemma *lemma) {
  Result result = {0};
  Proof *proof = proof_new(verifier, lemma->name_span, &result, arena);
  theorem_prove_lemma(proof, lemma);
  proof_free(proof);
  result.verdict = result_verdict(&result);
  return result;
}

Result verify_predicate(Verifier *verifier, Arena *arena, const Predicate *predicate) {
  Result result = {0};
  Proof *proof = proof_new(verifier, predicate->name_span, &result, arena);
  theorem_prove_invariant(proof, predicate);
  proof_free(proof);
  result.verdict = result_verdict(&result);
  return result;
}
