#include "prover/engine/contract/scope.h"

Scope scope_of_call(Proof *proof, const Method *method, TermList arguments, const Memory *memory) {
  Moment start = {store_of(proof->arena, method->slot_count, arguments), memory,
                  proof->symbols->clock};
  Scope scope = {.now = start, .old = start};
  if (!method->is_static)
    scope.self = arguments.items[0];
  if (method->kind == METHOD_CONSTRUCTOR)
    scope.constructed = scope.self;
  return scope;
}

Scope scope_moved(const Proof *proof, Scope scope, State state) {
  scope.now = (Moment){state.store, state.memory, proof->symbols->clock};
  return scope;
}

Scope scope_at_exit(Proof *proof, Scope entry, State exit, bool is_method) {
  Scope scope = scope_moved(proof, entry, exit);
  if (is_method)
    scope.now.store = entry.old.store;
  if (is_method && exit.flow.kind == FLOW_RETURN && exit.flow.target == 0)
    exit = state_normal(exit, exit.value);
  scope.flow = state_flow_number(proof, exit);
  scope.exception = state_is_thrown(exit) ? exit.value : NULL;
  scope.result = state_is_thrown(exit) ? NULL : exit.value;
  return scope;
}

const Term *scope_lookup(const Binding *bindings, const Variable *variable) {
  while (bindings && bindings->variable != variable)
    bindings = bindings->next;
  return bindings ? bindings->value : NULL;
}

const Binding *scope_bind(Proof *proof, const Binding *bindings, const Variable *variable,
                          const Term *value) {
  Binding *binding = ARENA_NEW(proof->arena, Binding);
  *binding = (Binding){variable, value, bindings};
  return binding;
}
