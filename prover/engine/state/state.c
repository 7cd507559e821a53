#include "prover/engine/state/state.h"

#include "prover/engine/state/classes.h"

State state_assume(Proof *proof, State state, const Term *fact) {
  state.path = path_assume(proof->terms, state.path, fact);
  return state;
}

State state_normal(State state, const Term *value) {
  state.flow = (Flow){FLOW_NORMAL};
  state.thrown = (FlowSet){0};
  state.value = value;
  state.site = NULL;
  return state;
}

State state_jump(Proof *proof, State state, Flow flow, const Term *value, const Site *site) {
  state = state_normal(state, value);
  state.flow = flow;
  state.site = term_integer(proof->terms, proof->symbols->sites.count);
  LIST_PUSH(proof->arena, &proof->symbols->sites, site);
  return state;
}

State state_throw(Proof *proof, State state, const Term *exception, FlowSet thrown,
                  const Site *site) {
  state = state_jump(proof, state, (Flow){FLOW_EXCEPTION}, exception, site);
  Range class = object_class(proof, exception)->range;
  FlowInterval possible = {(int64_t) class.low, (int64_t) class.high};
  state.thrown = flow_set_intersection(proof->arena, thrown, (FlowSet){&possible, 1, 0});
  return state;
}

bool state_is_normal(State state) {
  return state.flow.kind == FLOW_NORMAL;
}

bool state_is_thrown(State state) {
  return state.flow.kind == FLOW_EXCEPTION;
}

const Term *state_flow_number(Proof *proof, State state) {
  if (state_is_thrown(state))
    return object_class(proof, state.value);
  return term_integer(proof->terms, flow_number(state.flow));
}

bool state_restrict(Proof *proof, State *state, FlowSet flows) {
  if (!state_is_thrown(*state))
    return flow_set_contains(flows, flow_number(state->flow));
  if (flow_set_is_subset(state->thrown, flows))
    return state->thrown.count > 0;
  state->thrown = flow_set_intersection(proof->arena, state->thrown, flows);
  const Term *class = object_class(proof, state->value);
  *state = state_assume(proof, *state, classes_contain(proof, state->thrown, class));
  return !path_is_false(state->path);
}

bool state_is_feasible(Proof *proof, State state) {
  return !path_is_false(state.path) &&
         !solver_knows(proof->solver, state.path, term_boolean(proof->terms, false));
}

bool state_is_worth_following(Proof *proof, State state) {
  bool is_spent = proof->policy.budget.is_frugal && proof_work_is_spent(proof);
  return is_spent ? !path_is_false(state.path) : state_is_feasible(proof, state);
}

void states_add(Proof *proof, StateList *states, State state) {
  if (!path_is_false(state.path))
    LIST_PUSH(proof->arena, states, state);
}
