#include "prover/engine/call/resource_step_rule.h"

#include "prover/analysis/native_block.h"
#include "prover/analysis/resources.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/object.h"

/* The library's own bodies end what they begin. */
static bool is_followed(const Proof *proof, const Call *call) {
  const Method *caller = call->frame->method;
  return proof->policy.purpose == PURPOSE_RESOURCES && caller && caller->origin != ORIGIN_LIBRARY &&
         !class_is_platform(caller->owner);
}

/* When does `object`, a `class`, run no given override of `method`? Such an override is a step only
 * by what its body calls. */
static const Term *runs_the_jdks(Proof *proof, const Term *object, const Class *class,
                                 const Method *method) {
  FlowSet given = {0};
  TargetList overrides = dispatch_overrides(proof->analysis, method, class);
  LIST_EACH (target, overrides) {
    if (resource_step_of(target.method).action == STEP_NONE)
      given = flow_set_union(proof->arena, given, target.classes);
  }
  return term_not(proof->terms, classes_contain(proof, given, object_class(proof, object)));
}

static const Term *when_taken(Proof *proof, const Call *call) {
  if (call->binding != BINDING_VIRTUAL)
    return term_boolean(proof->terms, true);
  return runs_the_jdks(proof, call->arguments.items[0], dispatch_receiver(call->expr),
                       call->method);
}

/* Holds */

/* The argument that counts the permits or is the stamp. NULL if any stamp will do. */
static const Term *key_given(Proof *proof, const Call *call, ResourceKind kind) {
  VariableList parameters = call->method->parameters;
  TypeKind wanted = kind == RESOURCE_PERMIT ? TYPE_INT : TYPE_LONG;
  if (parameters.count > 1 && parameters.items[1]->type.kind == wanted)
    return call->arguments.items[1];
  return kind == RESOURCE_PERMIT ? term_integer(proof->terms, 1) : NULL;
}

/*    t is the latest open token on o, with key k
 *   --------------------------------------------- GIVE BACK
 *    { t }  o.release(k)  { }
 *
 * A release with no such token gives back what someone else has taken, and loses nothing. */
static State give_back(Proof *proof, const Call *call, ResourceStep step, const Term *guard,
                       State state) {
  TermTable *terms = proof->terms;
  const Term *key = key_given(proof, call, step.kind);
  state.resources = LIST_COPY(proof->arena, state.resources);
  for (uint32_t index = state.resources.count; index-- > 0;) {
    Resource *hold = &state.resources.items[index];
    if (hold->kind != step.kind || (step.ending && !g_str_equal(step.ending, hold->ending)))
      continue;
    const Term *fits =
        term_and(terms, hold->is_open, term_equal(terms, hold->object, call->arguments.items[0]));
    if (key)
      fits = term_and(terms, fits, term_equal(terms, hold->key, key));
    hold->is_open = term_and(terms, hold->is_open, term_not(terms, term_and(terms, guard, fits)));
    guard = term_and(terms, guard, term_not(terms, fits));
  }
  return state;
}

/* A number that comes back is the stamp or the count of permits, and 0 if nothing was taken. */
static State take_hold(Proof *proof, const Call *call, ResourceStep step, State after) {
  TermTable *terms = proof->terms;
  TypeKind result = call->method->result.kind;
  bool is_number = result == TYPE_INT || result == TYPE_LONG;
  const Term *is_taken = when_taken(proof, call);
  if (result == TYPE_BOOLEAN)
    is_taken = term_and(terms, is_taken, after.value);
  else if (is_number)
    is_taken = term_and(terms, is_taken, term_distinct(terms, after.value, term_integer(terms, 0)));
  if (step.action == STEP_CONVERTS)
    after = give_back(proof, call, (ResourceStep){.kind = step.kind}, is_taken, after);
  return resource_acquire(
      proof, after,
      (Resource){.object = call->arguments.items[0],
                 .is_open = is_taken,
                 .type = type_of_class(call->method->owner),
                 .site = call->site,
                 .kind = step.kind,
                 .ending = step.ending,
                 .key = is_number ? after.value : key_given(proof, call, step.kind),
                 .serial = ++proof->symbols->serial});
}

/* Temporary files */

static State remove_file(Proof *proof, const Term *name, const Term *guard, State state) {
  TermTable *terms = proof->terms;
  state.resources = LIST_COPY(proof->arena, state.resources);
  LIST_EACH (file, state.resources) {
    if (file.kind != RESOURCE_TEMPORARY_FILE)
      continue;
    const Term *is_gone = term_and(terms, guard, resource_is_same_file(proof, file.object, name));
    state.resources.items[file_index].is_open =
        term_and(terms, file.is_open, term_not(terms, is_gone));
  }
  return state;
}

static State create_file(Proof *proof, const Call *call, State after) {
  return resource_acquire(proof, after,
                          (Resource){.object = after.value,
                                     .is_open = value_is_non_null(proof, after.value),
                                     .type = call->method->result,
                                     .site = call->site,
                                     .kind = RESOURCE_TEMPORARY_FILE,
                                     .serial = ++proof->symbols->serial});
}

/* Services */

/* What the JDK's factory makes is of one of its own classes. */
static State assume_the_jdks(Proof *proof, State after, const Class *class) {
  LIST_EACH (method, class->methods) {
    if (resource_step_of(method).action == STEP_RELEASES)
      after = state_assume(proof, after, runs_the_jdks(proof, after.value, class, method));
  }
  LIST_EACH (interface, class->interfaces)
    after = assume_the_jdks(proof, after, interface);
  return after;
}

/* Where the JDK's service is an AutoCloseable, it has the token of one and needs no other. */
static State start_service(Proof *proof, const Call *call, ResourceStep step, Integer clock,
                           State after) {
  const Method *method = call->method;
  bool is_constructed = method->kind == METHOD_CONSTRUCTOR;
  Type type = is_constructed ? type_of_class(method->owner) : method->result;
  const Term *object = is_constructed ? call->arguments.items[0] : after.value;
  if (!is_constructed)
    after = assume_the_jdks(proof, after, type.class);
  if (resources_is_type(proof->analysis, type))
    return after;
  return resource_acquire(proof, after,
                          (Resource){.object = object,
                                     .is_open = is_constructed
                                                    ? term_boolean(proof->terms, true)
                                                    : value_is_newer(proof, object, clock),
                                     .type = type,
                                     .site = call->site,
                                     .kind = RESOURCE_SERVICE,
                                     .ending = step.ending,
                                     .serial = ++proof->symbols->serial});
}

/* An object whose class has `@MustCall` is a service once `new` returns it. */
static State start_declared(Proof *proof, const Call *call, State after) {
  Type type = type_of_class(call->method->owner);
  bool is_closed = resources_is_type(proof->analysis, type);
  LIST_EACH (ending, type.class->must_call) {
    if (is_closed && g_str_equal(ending, "close"))
      continue;
    after = resource_acquire(proof, after,
                             (Resource){.object = call->arguments.items[0],
                                        .is_open = term_boolean(proof->terms, true),
                                        .type = type,
                                        .site = call->site,
                                        .kind = RESOURCE_SERVICE,
                                        .ending = ending,
                                        .serial = ++proof->symbols->serial});
  }
  return after;
}

/* The token that the call has made is released with its receiver too. */
static State note_whole(Proof *proof, const Call *call, State after) {
  after.resources = LIST_COPY(proof->arena, after.resources);
  LIST_EACH (part, after.resources) {
    if (part.kind == RESOURCE_CLOSEABLE && part.object == after.value)
      after.resources.items[part_index].key = call->arguments.items[0];
  }
  return after;
}

static State end_service(Proof *proof, const Call *call, ResourceStep step, State state) {
  const Term *object = call->arguments.items[0];
  const Term *is_taken = when_taken(proof, call);
  state = resource_end(proof, state, object, step.ending, is_taken);
  ResourceList tokens = state.resources;
  LIST_EACH (part, tokens) {
    if (part.kind == RESOURCE_CLOSEABLE && part.key)
      state = resource_drop(
          proof, state, part.object,
          term_and(proof->terms, is_taken, term_equal(proof->terms, part.key, object)));
  }
  if (!resources_is_type(proof->analysis, type_of_class(call->method->owner)))
    return state;
  return resource_drop(proof, state, object, is_taken);
}

/* Native blocks */

/* A reallocation that throws leaves the old block as it was. */
static State step_block(Proof *proof, const Call *call, State after) {
  static const char ENDING[] = "freeMemory";
  TermTable *terms = proof->terms;
  BlockStep step = native_block_step(call->method);
  if (step.frees)
    after = resource_end(proof, after, call->arguments.items[1], ENDING, term_boolean(terms, true));
  if (!step.allocates)
    return after;
  /* Freeing one block frees no other, so no live block starts where the new one does. */
  const Term *is_made = term_distinct(terms, after.value, term_integer(terms, 0));
  ResourceList tokens = after.resources;
  LIST_EACH (live, tokens) {
    if (resource_is_block(live))
      after = state_assume(
          proof, after,
          term_implies(terms, live.is_open, term_distinct(terms, live.object, after.value)));
  }
  return resource_acquire(proof, after,
                          (Resource){.object = after.value,
                                     .is_open = is_made,
                                     .type = call->method->result,
                                     .site = call->site,
                                     .kind = RESOURCE_SERVICE,
                                     .ending = ENDING,
                                     .serial = ++proof->symbols->serial});
}

/* The rules */

State resource_step_enter(Proof *proof, const Call *call, State state) {
  if (state.resources.count == 0 || !is_followed(proof, call))
    return state;
  const Method *method = call->method;
  if (!method->is_static && resource_is_declared_ending(dispatch_receiver(call->expr), method))
    state = resource_end(proof, state, call->arguments.items[0], method->name,
                         term_boolean(proof->terms, true));
  ResourceStep step = resource_step_of(method);
  if (step.action != STEP_RELEASES)
    return state;
  if (step.kind == RESOURCE_SERVICE)
    return end_service(proof, call, step, state);
  if (step.kind != RESOURCE_TEMPORARY_FILE)
    return give_back(proof, call, step, when_taken(proof, call), state);
  resources_note_deletion(proof, state);
  return remove_file(proof, call->arguments.items[0], term_boolean(proof->terms, true), state);
}

State resource_step_return(Proof *proof, const Call *call, Integer clock, State after) {
  if (!is_followed(proof, call))
    return after;
  if (call->expr->call.kind == CALL_CONSTRUCT)
    after = start_declared(proof, call, after);
  after = step_block(proof, call, after);
  ResourceStep step = resource_step_of(call->method);
  switch (step.action) {
  case STEP_NONE:
  case STEP_RELEASES:
    return after;
  case STEP_ACQUIRES:
  case STEP_CONVERTS:
    if (resource_kind_is_hold(step.kind))
      return take_hold(proof, call, step, after);
    return step.kind == RESOURCE_SERVICE ? start_service(proof, call, step, clock, after)
                                         : create_file(proof, call, after);
  case STEP_OPENS_PART:
    return note_whole(proof, call, after);
  case STEP_MOVES:
    return remove_file(
        proof, call->arguments.items[0],
        after.value->sort == SORT_BOOLEAN ? after.value : term_boolean(proof->terms, true), after);
  case STEP_RENAMES:
    if (!resources_have_kind(after, RESOURCE_TEMPORARY_FILE))
      return after;
    return state_assume(proof, after,
                        resource_is_same_file(proof, call->arguments.items[0], after.value));
  }
  g_assert_not_reached();
}

/* A result whose class has `@MustCall` is the caller's, unless an annotation says that it is lent.
 * An executor that unread code returns is mostly a shared one. */
State resource_step_take_result(Proof *proof, const Call *call, Integer clock, bool may_acquire,
                                State after) {
  const Method *method = call->method;
  if (!is_followed(proof, call) || method->result.kind != TYPE_REFERENCE)
    return after;
  bool has_source_type = call->expr && call->expr->call.source_type.kind == TYPE_REFERENCE;
  Type type = has_source_type ? call->expr->call.source_type : method->result;
  bool is_declared = method->result_ownership == OWNERSHIP_OWNING ||
                     (method->result_ownership == OWNERSHIP_UNSTATED && method->result.class &&
                      method->result.class->must_call.count > 0);
  if (!may_acquire && !is_declared)
    return after;
  return resource_acquire_service(proof, after,
                                  (Resource){.object = after.value,
                                             .is_open = value_is_newer(proof, after.value, clock),
                                             .type = type,
                                             .site = call->site});
}
