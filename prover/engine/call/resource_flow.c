#include "prover/engine/call/resource_flow.h"

#include "prover/analysis/calls/reflected.h"
#include "prover/analysis/effects.h"
#include "prover/analysis/resources.h"
#include "prover/engine/call/resource_close.h"
#include "prover/engine/call/resource_step_rule.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/object.h"

#include <assert.h>

static void acquire_results(Proof *proof, const Call *call, Type type, Moment start, StateList *out,
                            uint32_t first) {
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    /* A body that was followed has acquired what it made. */
    if (!state_is_normal(*after) || after->value->kind != TERM_APPLY)
      continue;
    *after = state_assume(proof, *after, object_has_type(proof, after->value, type));
    *after = resource_acquire_result(proof, *after, type, start.clock, call->site);
  }
}

/* Its declared type is Object, so the class of the result decides whether it is a resource. */
static void acquire_reflected(Proof *proof, const Call *call, Moment start, StateList *out,
                              uint32_t first) {
  FlowSet classes =
      resources_made_by_reflection(proof->analysis, proof->arena, call->frame->method, call->expr);
  const Reflected *reflected = reflected_by(proof->analysis, call->frame->method, call->expr);
  bool may_open = reflected && reflected->may_open;
  Type closeable = type_of_class(proof->program->auto_closeable);
  for (uint32_t index = first; (may_open || classes.count > 0) && index < out->count; index++) {
    State *after = &out->items[index];
    if (!state_is_normal(*after) || !after->value || after->value->sort != SORT_REFERENCE)
      continue;
    const Term *is_resource =
        may_open ? object_is_instance(proof, after->value, closeable)
                 : classes_contain(proof, classes, object_class(proof, after->value));
    const Term *is_open =
        term_and(proof->terms, value_is_newer(proof, after->value, start.clock), is_resource);
    *after = resource_acquire(
        proof, *after,
        (Resource){
            .object = after->value, .is_open = is_open, .type = closeable, .site = call->site});
  }
}

/* The field that changes whenever the receiver may lose an element; NULL unless the method puts its
 * last argument into a collection or map. */
static const Field *version_if_adding(Analysis *analysis, const Method *method) {
  if (method->insertion == INSERTION_NONE)
    return NULL;
  LIST_EACH (promise, specification_of(analysis, method)->promises) {
    LIST_EACH (location, promise->written->assignable.locations) {
      const Field *field = location.field;
      if (field && field->is_version && class_is_subtype(method->owner, field->owner))
        return field;
    }
  }
  return NULL;
}

static State note_kept(Proof *proof, const Call *call, const Memory *before, State after) {
  const Method *method = call->method;
  const Field *version =
      after.resources.count > 0 ? version_if_adding(proof->analysis, method) : NULL;
  if (!version)
    return after;
  Place keeper = {version, call->arguments.items[0]};
  /* A map may have let go of the value that it had for the key. */
  if (method->insertion == INSERTION_ADDS)
    after = resource_still_kept(proof, after, keeper, before);
  bool may_refuse = method->result.kind == TYPE_BOOLEAN;
  return resource_keep(proof, after, LIST_LAST(call->arguments), keeper,
                       may_refuse ? after.value : term_boolean(proof->terms, true));
}

static bool may_release(const Proof *proof, const Call *call, State state) {
  return proof->policy.purpose == PURPOSE_RESOURCES && call->method->intrinsic == INTRINSIC_CLOSE &&
         state.resources.count > 0;
}

static Closing closing_of(Proof *proof, const Call *call) {
  assert(call->arguments.items);
  bool is_virtual = call->binding == BINDING_VIRTUAL;
  return (Closing){.object = call->arguments.items[0],
                   .class = is_virtual ? dispatch_receiver(call->expr) : call->method->owner,
                   .guard = term_boolean(proof->terms, true),
                   .method = is_virtual ? NULL : call->method};
}

/* Unseen code is taken at its word if it says that it closes an argument. */
static State hand_over_owned(Proof *proof, const Call *call, State state) {
  const Method *method = call->method;
  LIST_EACH (parameter, method->parameters) {
    if (parameter->ownership == OWNERSHIP_OWNING && !method->body && !method->unsupported &&
        dispatch_overrides(proof->analysis, method, method->owner).count == 0)
      state =
          resource_hand_over(proof, state, call->arguments.items[parameter_index], parameter->type);
  }
  return state;
}

State resource_flow_enter_call(Proof *proof, const Call *call, State state) {
  state = resource_step_enter(proof, call, hand_over_owned(proof, call, state));
  if (!may_release(proof, call, state))
    return state;
  return resource_close(proof, call, closing_of(proof, call), state);
}

/* An object is a resource once `new` returns it, or sooner if `super(…)` opens a handle. */
static void acquire_constructed(Proof *proof, const Call *call, StateList *out, uint32_t first) {
  const Method *method = call->method;
  if (resources_makes_wrapper(proof->analysis, method))
    return;
  bool is_complete = call->expr->call.kind == CALL_CONSTRUCT;
  Resource made = {.object = call->arguments.items[0],
                   .is_open = term_boolean(proof->terms, true),
                   .type = type_of_class(method->owner),
                   .site = call->site};
  if (is_complete ? !resources_is_type(proof->analysis, made.type)
                  : !resources_opens_handle(proof->analysis, method))
    return;
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    if (state_is_normal(*after))
      *after =
          resource_acquire(proof, resource_drop(proof, *after, made.object, made.is_open), made);
  }
}

/* `FileReader` and `FileWriter` open the file before they look at the charset, which is their
 * second parameter. The other classes that take both look first. */
static bool opens_before_charset(const Method *constructor) {
  static const char *const OWNERS[] = {"java.io.FileReader", "java.io.FileWriter", NULL};
  if (constructor->parameters.count < 3 || !g_strv_contains(OWNERS, constructor->owner->name))
    return false;
  const Class *second = constructor->parameters.items[2]->type.class;
  return second && g_str_equal(second->name, "java.nio.charset.Charset");
}

/* With a null charset, such a constructor throws and leaves open a stream that nothing can reach. A
 * search for faults passes over it, since no fault rests on a null. */
static void acquire_abandoned(Proof *proof, const Call *call, StateList *out, uint32_t first) {
  if (proof->policy.seeks_faults || !opens_before_charset(call->method))
    return;
  const Term *is_abandoned = value_is_null(proof, call->arguments.items[2]);
  Type type = type_of_class(call->method->owner);
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    if (!state_is_thrown(*after) ||
        solver_knows(proof->solver, after->path, term_not(proof->terms, is_abandoned)))
      continue;
    const Allocation *stream = object_allocate(proof, type, NULL);
    *after = resource_acquire(
        proof, *after,
        (Resource){
            .object = stream->address, .is_open = is_abandoned, .type = type, .site = call->site});
  }
}

/* When does the call run a step of a lock that is written from scratch? */
static const Term *runs_own_lock(Proof *proof, const Call *call) {
  bool is_own = resources_is_own_lock_step(call->method);
  TargetList overrides = {0};
  if (call->binding == BINDING_VIRTUAL)
    overrides = dispatch_overrides(proof->analysis, call->method, dispatch_receiver(call->expr));
  FlowSet others = {0};
  LIST_EACH (target, overrides) {
    if (resources_is_own_lock_step(target.method) != is_own)
      others = flow_set_union(proof->arena, others, target.classes);
  }
  const Term *is_other =
      classes_contain(proof, others, object_class(proof, call->arguments.items[0]));
  return is_own ? term_not(proof->terms, is_other) : is_other;
}

/* The count is set from its value at the start, so a `lock()` that calls `tryLock()` takes the lock
 * once. Like `close()`, an `unlock()` counts even if it throws. */
static void count_own_lock(Proof *proof, const Call *call, Moment start, StateList *out,
                           uint32_t first) {
  TermTable *terms = proof->terms;
  LockStep step = resources_lock_step(call->method);
  const Term *is_own = step.count ? runs_own_lock(proof, call) : term_boolean(terms, false);
  if (term_is_false(is_own))
    return;
  Place count = {.field = step.count, .object = call->arguments.items[0]};
  const Term *before = memory_read(proof, start.memory, count);
  const Term *stepped = term_add(terms, before, term_integer(terms, step.change));
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    if (!state_is_normal(*after) && step.change > 0)
      continue;
    const Term *value = stepped;
    if (call->method->result.kind == TYPE_BOOLEAN)
      value = term_if(terms, after->value, stepped, before);
    value = term_if(terms, is_own, value, memory_read(proof, after->memory, count));
    after->memory = memory_write(proof, after->memory, count, value, call->site);
  }
}

void resource_flow_leave_call(Proof *proof, const Call *call, Moment start, StateList *out,
                              uint32_t first) {
  if (proof->policy.purpose != PURPOSE_RESOURCES)
    return;
  if (resources_is_hidden_by(proof->analysis, call->expr))
    acquire_results(proof, call, call->expr->call.source_type, start, out, first);
  else
    acquire_reflected(proof, call, start, out, first);
  if (call->method->kind == METHOD_CONSTRUCTOR) {
    acquire_constructed(proof, call, out, first);
    acquire_abandoned(proof, call, out, first);
  }
  count_own_lock(proof, call, start, out, first);
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    if (state_is_normal(*after))
      *after = resource_step_return(proof, call, start.clock, *after);
    if (state_is_normal(*after) && may_release(proof, call, *after))
      *after = resource_close_returned(proof, call, closing_of(proof, call), start.memory, *after);
  }
}

/* A resource that the library's own code makes has a class of the library. */
static State note_made(Proof *proof, const Call *call, Integer clock, State after) {
  const Method *method = call->method;
  if (method->origin != ORIGIN_LIBRARY || method->is_abstract ||
      !resources_is_type(proof->analysis, method->result))
    return after;
  FlowSet given = {0};
  TargetList closes = resources_given_closes(proof->analysis, method->result.class);
  LIST_EACH (close, closes)
    given = flow_set_union(proof->arena, given, close.classes);
  const Term *is_given = classes_contain(proof, given, object_class(proof, after.value));
  return state_assume(proof, after,
                      term_implies(proof->terms, value_is_newer(proof, after.value, clock),
                                   term_not(proof->terms, is_given)));
}

void resource_flow_leave_target(Proof *proof, const Call *call, Moment start, StateList *out,
                                uint32_t first) {
  if (proof->policy.purpose != PURPOSE_RESOURCES)
    return;
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    if (state_is_normal(*after))
      *after = note_made(proof, call, start.clock, note_kept(proof, call, start.memory, *after));
  }
}

static bool has_made_one(const Proof *proof, const Class *class) {
  LIST_EACH (allocation, proof->symbols->allocations) {
    Type type = allocation->type;
    if (type.dimensions == 0 && type.class && class_is_subtype(type.class, class))
      return true;
  }
  return false;
}

/* What an object holds has a token only if this run has made the object. To follow the `close()` of
 * any other would only multiply the paths through wrappers of unknown class. */
bool resource_flow_must_follow(Proof *proof, const Method *method) {
  if (proof->policy.purpose != PURPOSE_RESOURCES || !method->body)
    return false;
  if (resources_lock_step(method).count)
    return effects_of_body(proof->analysis, method)->touches_resources;
  return resources_is_given_close(method) &&
         (has_made_one(proof, method->owner) || resources_hides_handle(proof->analysis, method));
}

bool resource_flow_defers_callbacks(const Proof *proof, const Call *call) {
  const Method *method = call->method;
  const Class *result = method->result.dimensions == 0 ? method->result.class : NULL;
  return proof->policy.purpose == PURPOSE_RESOURCES && !method->is_static && result &&
         method->owner->is_one_way && result->is_one_way &&
         class_is_subtype(method->owner, proof->program->auto_closeable) &&
         class_is_subtype(result, proof->program->auto_closeable);
}
