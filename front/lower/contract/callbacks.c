#include "front/lower/contract/callbacks.h"

#include "front/java/syntax/contract_ast.h"
#include "front/lower/entry.h"

/* `first` is the place of the first declared parameter. */
static void add_clause(Arena *arena, CallbackContract *callbacks, const AstClause *clause,
                       uint32_t first) {
  callbacks->states_calls |= clause->kind == AST_CLAUSE_CALLS;
  callbacks->calls_escaped |= clause->calls_escaped;
  callbacks->states_retained |= clause->kind == AST_CLAUSE_RETAINS;
  LIST_EACH (use, clause->uses) {
    uint32_t parameter = use.object.text ? first + use.parameter : 0;
    Callback callback = {.parameter = parameter, .is_held = use.is_held, .method = use.method};
    if (clause->kind == AST_CLAUSE_CALLS)
      LIST_PUSH(arena, &callbacks->calls, callback);
    else
      LIST_PUSH(arena, &callbacks->retained, parameter);
  }
}

static void add_clauses(Arena *arena, CallbackContract *callbacks, const AstMethod *written,
                        uint32_t first) {
  if (!written || !written->contract)
    return;
  LIST_EACH (spec_case, written->contract->cases) {
    LIST_EACH (clause, spec_case.clauses)
      add_clause(arena, callbacks, clause, first);
  }
}

void lower_callbacks(Lowering *lowering, MethodSymbol *symbol, Method *method) {
  if (origin_is_source(method->origin))
    return;
  uint32_t first = method->is_static ? 0 : 1;
  if (symbol->is_constructor)
    first = constructor_layout(lowering, symbol).first_declared;
  add_clauses(lowering->arena, &method->callbacks, symbol->declaration, first);
  add_clauses(lowering->arena, &method->callbacks, symbol->specification, first);
}

static bool is_described(const Method *method) {
  return method->contract || method->declares_pure || method->callbacks.states_retained;
}

/* The nearest method whose contract `method` takes, or NULL. An interface that declares a method
 * of `Object` again is nearer than that. */
static const Method *nearest_described(const Method *method) {
  const Method *objects = NULL;
  LIST_EACH (overridden, method->overridden) {
    if (origin_is_source(overridden->origin) || !is_described(overridden))
      continue;
    if (overridden->owner->superclass)
      return overridden;
    objects = overridden;
  }
  return objects;
}

/* Whoever wrote the clause did not know this code, which may also call the other methods of its
 * own object, as the skeletal collections do. */
static void inherit_calls(Arena *arena, Method *method, const Method *from) {
  CallbackContract *callbacks = &method->callbacks;
  callbacks->states_calls = true;
  callbacks->calls_escaped = from->callbacks.calls_escaped;
  LIST_APPEND(arena, &callbacks->calls, from->callbacks.calls);
  if (!method->is_abstract)
    LIST_PUSH(arena, &callbacks->calls, ((Callback){.parameter = 0, .method = NULL}));
}

static void inherit(Arena *arena, Method *method, const Method *from) {
  if (method->insertion == INSERTION_NONE)
    method->insertion = from->insertion;
  if (!method->callbacks.states_calls && from->callbacks.states_calls)
    inherit_calls(arena, method, from);
  if (!method->callbacks.states_retained) {
    method->callbacks.states_retained = from->callbacks.states_retained;
    method->callbacks.retained = from->callbacks.retained;
  }
}

void inherit_callbacks(Lowering *lowering) {
  LIST_EACH (entry, lowering->methods) {
    Method *method = entry->method;
    if (origin_is_source(method->origin) || method->contract)
      continue;
    const Method *from = nearest_described(method);
    if (from)
      inherit(lowering->arena, method, from);
  }
}
