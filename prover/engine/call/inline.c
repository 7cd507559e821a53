/* Following a call into its body. */
#include "prover/engine/call/call.h"
#include "prover/engine/guarantee/resource.h"

/* A callee with no contract may still have been proved against its class's invariant. */
static StateList check_entry(Proof *proof, const Call *call, State state, Scope scope) {
  const Specification *specification = specification_of(proof->analysis, call->method);
  StateList states = {0};
  if (!specification->has_obligations || specification->has_contract ||
      proof->policy.purpose == PURPOSE_VALUE) {
    LIST_PUSH(proof->arena, &states, state);
    return states;
  }
  if (specification->unsupported)
    proof_lacks(proof, specification->unsupported->span, specification->unsupported->reason);
  Assertion assertion = {
      clauses_of_invariants(proof, specification, scope.self, BINDING_DIRECT, true), scope};
  LIST_APPEND(proof->arena, &assertion.clauses,
              clauses_of_precondition(proof, specification->promises.items[0]));
  const char *occasion =
      arena_format(proof->arena, " at this call of `%s`", method_title(proof->arena, call->method));
  MatchList matches = consume(proof, call_assume_static_invariants(proof, call, state), assertion,
                              (Demand){call->site, occasion, "called here"});
  LIST_EACH (match, matches)
    LIST_PUSH(proof->arena, &states, match_restored(proof, match));
  return states;
}

static State assume_invariants(Proof *proof, const Call *call, State exit, Scope scope) {
  const Specification *specification = specification_of(proof->analysis, call->method);
  if (!specification->has_obligations || specification->has_contract || !state_is_normal(exit) ||
      specification->is_distrusted || call->method->origin != ORIGIN_GIVEN ||
      proof->policy.purpose == PURPOSE_VALUE)
    return exit;
  Assertion assertion = {
      clauses_of_invariants(proof, specification, scope.self, BINDING_DIRECT, false),
      scope_at_exit(proof, scope, exit, true)};
  if (assertion_owns_heap(proof, assertion.clauses))
    return exit;
  const Term *fact = produce_as_fact(proof, &exit, assertion, NULL);
  return state_assume(proof, exit, fact);
}

/* A contracted callee is entered only to follow its resources, and its contract still holds. */
static bool trust_contract(Proof *proof, const Call *call, State *exit, State start, Scope scope) {
  const Specification *specification = specification_of(proof->analysis, call->method);
  if (proof->policy.purpose != PURPOSE_RESOURCES)
    return true;
  /* What a callee loses is its own fault. */
  bool is_guaranteed = true;
  LIST_EACH (promise, specification->promises)
    is_guaranteed &= specification->has_contract && promise->level.guarantee >= GUARANTEE_NOLEAK;
  is_guaranteed |= proof->policy.seeks_faults && call->method->origin != ORIGIN_LIBRARY;
  if (is_guaranteed)
    *exit = resources_trust(proof, *exit, start, scope.old.clock);
  return !state_is_thrown(*exit) || !specification->has_contract ||
         state_restrict(proof, exit, specification_may_throw(proof->arena, specification));
}

/*    { P && x = v }  body  { Q && ret#r || R }
 *   -------------------------------------------- INLINE
 *    { P }  m(v)  { Q && norm#r || R }
 */
void call_inline(Proof *proof, const Call *call, State state, StateList *out) {
  const Method *method = call->method;
  ledger_note(proof->analysis->ledger, DEPENDS_ON_BODY, method);
  Frame frame = {.method = method,
                 .caller = call->frame,
                 .call = call->site->span,
                 .depth =
                     call->frame->depth + (method->origin != ORIGIN_LIBRARY && !method->is_bridge),
                 .checked = call->frame->checked,
                 .evaluator = call->frame->evaluator};
  frame.scope = scope_of_call(proof, method, call->arguments, state.memory);
  StateList exits = {0};
  StateList entries = check_entry(proof, call, state, frame.scope);
  LIST_EACH (entry, entries) {
    entry.store = frame.scope.now.store;
    frame.entry = &entry;
    exec(proof, &frame, entry, method->body, &exits);
  }
  StateList returned = {0};
  LIST_EACH (exit, exits) {
    exit.store = state.store;
    if (exit.flow.kind == FLOW_RETURN && exit.flow.target == 0)
      exit = state_normal(exit, exit.value);
    if (method->result.kind == TYPE_VOID && state_is_normal(exit))
      exit.value = NULL;
    if (trust_contract(proof, call, &exit, state, frame.scope))
      states_add(proof, state_is_thrown(exit) ? out : &returned, exit);
  }
  returned = states_join(proof, returned);
  LIST_EACH (exit, returned)
    states_add(proof, out, assume_invariants(proof, call, exit, frame.scope));
}
