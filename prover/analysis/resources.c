#include "prover/analysis/resources.h"

#include "prover/analysis/calls/reflected.h"
#include "prover/analysis/effects.h"
#include "prover/analysis/native_block.h"
#include "prover/analysis/resource_step.h"
#include "prover/analysis/specification.h"

static bool is_examined(const Class *class) {
  return origin_is_source(class->origin) && !class_is_platform(class);
}

bool resources_is_type(const Analysis *analysis, Type type) {
  return type.dimensions == 0 && type.class && !type.class->needs_no_closing &&
         class_is_subtype(type.class, analysis->program->auto_closeable);
}

bool resources_is_followed_type(const Analysis *analysis, Type type) {
  return resources_is_type(analysis, type) || resource_is_service(type);
}

bool resources_is_hidden_by(const Analysis *analysis, const Expr *call) {
  const Method *callee = call->call.method;
  bool is_factory = origin_is_source(callee->origin) ||
                    g_str_equal(callee->owner->package, "java.util.function") ||
                    g_str_equal(callee->owner->name, "java.util.concurrent.Callable") ||
                    g_str_equal(callee->name, "newInstance");
  /* As `doPrivileged` does, it may give back what a callback returned. */
  bool may_pass_on =
      class_is_platform(callee->owner) && origin_is_source(callee->origin) && callee->is_static;
  return ((is_factory && !callee->body) || may_pass_on) &&
         !resources_is_type(analysis, callee->result) &&
         resources_is_type(analysis, call->call.source_type);
}

FlowSet resources_made_by_reflection(Analysis *analysis, Arena *arena, const Method *caller,
                                     const Expr *call) {
  const Reflected *reflected = reflected_by(analysis, caller, call);
  FlowSet classes = {0};
  if (!reflected)
    return classes;
  LIST_EACH (member, reflected->members) {
    bool is_constructor = member->kind == METHOD_CONSTRUCTOR;
    Type made = is_constructor ? type_of_class(member->owner) : member->result;
    if (resources_is_type(analysis, made))
      classes = flow_set_union(arena, classes,
                               is_constructor ? dispatch_own_numbers(arena, made.class)
                                              : flow_set_below(arena, made.class));
  }
  return classes;
}

/* The nearest superclass that has no source. */
static const Class *unseen_base(const Class *class) {
  while (class->superclass && is_examined(class))
    class = class->superclass;
  return class;
}

/* An abstract class opens nothing, unless it brings a `close()` of which we know nothing. */
static bool may_have_handle(const Analysis *analysis, const Class *class) {
  for (; class && resources_is_type(analysis, type_of_class(class)); class = class->superclass) {
    if (!class->is_abstract)
      return true;
    LIST_EACH (method, class->methods) {
      if (class->origin != ORIGIN_LIBRARY && method->intrinsic == INTRINSIC_CLOSE &&
          !method->is_abstract)
        return true;
    }
  }
  return false;
}

static bool is_unseen_opener(const Analysis *analysis, const Method *method) {
  if (method->kind != METHOD_CONSTRUCTOR || is_examined(method->owner))
    return false;
  LIST_EACH (parameter, method->parameters) {
    bool is_wrapped = parameter_index > 0 && resources_is_type(analysis, parameter->type);
    if (is_wrapped)
      return false;
  }
  return may_have_handle(analysis, method->owner);
}

/* What the constructors of one class pass control to. */
typedef struct SuperCalls {
  const Analysis *analysis;
  bool is_any_seen;
  bool does_any_open;
} SuperCalls;

static void note_super_call(const Expr *expr, void *context) {
  SuperCalls *calls = context;
  if (expr->kind != EXPR_CALL || expr->call.kind != CALL_DIRECT)
    return;
  const Method *callee = expr->call.method;
  calls->is_any_seen |= callee->kind == METHOD_CONSTRUCTOR && !origin_is_source(callee->origin);
  calls->does_any_open |= is_unseen_opener(calls->analysis, callee);
}

/* `class` has source. A `PrintWriter` has a handle or not, as its constructor is chosen. */
static bool inherits_handle(Analysis *analysis, const Class *class) {
  const Class *base = unseen_base(class);
  if (!may_have_handle(analysis, base))
    return false;
  while (class->superclass != base)
    class = class->superclass;
  SuperCalls calls = {.analysis = analysis};
  ledger_note(analysis->ledger, DEPENDS_ON_METHODS, class);
  LIST_EACH (method, class->methods) {
    if (method->kind != METHOD_CONSTRUCTOR)
      continue;
    ledger_note(analysis->ledger, DEPENDS_ON_BODY, method);
    if (!method->body)
      return true;
    expr_walk(method->body, note_super_call, &calls);
  }
  return calls.does_any_open || !calls.is_any_seen;
}

bool resources_opens_handle(Analysis *analysis, const Method *constructor) {
  if (is_examined(constructor->owner))
    return inherits_handle(analysis, constructor->owner);
  return is_unseen_opener(analysis, constructor);
}

bool resources_is_given_close(const Method *method) {
  return method->intrinsic == INTRINSIC_CLOSE && is_examined(method->owner) &&
         (method->body || method->unsupported);
}

bool resources_hides_handle(Analysis *analysis, const Method *method) {
  return resources_is_given_close(method) && inherits_handle(analysis, method->owner);
}

TargetList resources_given_closes(Analysis *analysis, const Class *class) {
  const Class *closeable = analysis->program->auto_closeable;
  TargetList given = {0};
  LIST_EACH (close, closeable->methods) {
    if (close->intrinsic != INTRINSIC_CLOSE)
      continue;
    ledger_note(analysis->ledger, DEPENDS_ON_BODY, close);
    TargetList overrides =
        dispatch_overrides(analysis, close, class_is_subtype(class, closeable) ? class : closeable);
    LIST_EACH (target, overrides) {
      if (resources_is_given_close(target.method))
        LIST_PUSH(analysis->arena, &given, target);
    }
  }
  return given;
}

static LockStep declared_lock_step(const Method *method) {
  if (method->intrinsic != INTRINSIC_LOCK && method->intrinsic != INTRINSIC_UNLOCK)
    return (LockStep){0};
  LIST_EACH (field, method->owner->fields) {
    if (field->is_counted)
      return (LockStep){.count = field, .change = method->intrinsic == INTRINSIC_LOCK ? 1 : -1};
  }
  return (LockStep){0};
}

LockStep resources_lock_step(const Method *method) {
  LockStep step = declared_lock_step(method);
  LIST_EACH (overridden, method->overridden) {
    if (!step.count)
      step = declared_lock_step(overridden);
  }
  return step;
}

bool resources_is_own_lock_step(const Method *method) {
  const Field *count = resources_lock_step(method).count;
  return count && is_examined(method->owner) &&
         !class_is_subtype(unseen_base(method->owner), count->owner);
}

static bool assigns_count(Analysis *analysis, const Method *callee) {
  LIST_EACH (promise, specification_of(analysis, callee)->promises) {
    LIST_EACH (location, promise->written->assignable.locations) {
      if (location.kind == LOCATION_FIELD && location.field->is_counted)
        return true;
    }
  }
  return false;
}

bool resources_may_return_new(Analysis *analysis, const Method *method) {
  return resources_is_type(analysis, method->result) &&
         effects_returned_parameter(analysis, method) < 0;
}

static ResourceUse use_of_call(Analysis *analysis, const Expr *call) {
  const Method *callee = call->call.method;
  if (resources_may_return_new(analysis, callee) || resources_is_hidden_by(analysis, call) ||
      method_list_has(analysis->options.acquirers, callee) || assigns_count(analysis, callee))
    return RESOURCE_USE_ACQUIRES;
  if (is_unseen_opener(analysis, callee) || resources_lock_step(callee).count)
    return RESOURCE_USE_ACQUIRES;
  if (callee->intrinsic == INTRINSIC_CLOSE || method_list_has(analysis->options.releasers, callee))
    return RESOURCE_USE_RELEASES;
  return RESOURCE_USE_NONE;
}

/* The library's own bodies end what they begin. */
static ResourceUse further_use_of_call(const Method *caller, const Expr *call) {
  const Method *callee = call->call.method;
  if (caller->origin == ORIGIN_LIBRARY)
    return RESOURCE_USE_NONE;
  const Class *made = callee->kind == METHOD_CONSTRUCTOR ? callee->owner
                      : call->call.source_type.class     ? call->call.source_type.class
                                                         : callee->result.class;
  BlockStep block = native_block_step(callee);
  if (block.allocates || block.frees)
    return block.allocates ? RESOURCE_USE_ACQUIRES : RESOURCE_USE_RELEASES;
  StepAction action = resource_step_of(callee).action;
  if (action == STEP_ACQUIRES || action == STEP_CONVERTS || (made && made->must_call.count > 0))
    return RESOURCE_USE_ACQUIRES;
  bool releases = action == STEP_RELEASES || action == STEP_MOVES ||
                  resource_is_declared_ending(callee->owner, callee);
  return releases ? RESOURCE_USE_RELEASES : RESOURCE_USE_NONE;
}

bool resources_has_owning_parameter(const Method *method) {
  LIST_EACH (parameter, method->parameters) {
    if (parameter->ownership == OWNERSHIP_OWNING)
      return true;
  }
  return false;
}

ResourceUse resources_use_of(Analysis *analysis, const Method *method, const Expr *expr) {
  if (class_is_platform(method->owner)) {
    bool is_close = expr->kind == EXPR_CALL && expr->call.method->intrinsic == INTRINSIC_CLOSE;
    return is_close ? RESOURCE_USE_RELEASES : RESOURCE_USE_NONE;
  }
  const Reflected *reflected =
      expr->kind == EXPR_CALL ? reflected_by(analysis, method, expr) : NULL;
  if (reflected &&
      (reflected->may_open ||
       resources_made_by_reflection(analysis, analysis->arena, method, expr).count > 0))
    return RESOURCE_USE_ACQUIRES;
  if (expr->kind == EXPR_CALL) {
    ResourceUse use = use_of_call(analysis, expr);
    ResourceUse further = further_use_of_call(method, expr);
    return MAX(use, further);
  }
  bool acquires = (expr->kind == EXPR_NEW && resources_is_type(analysis, expr->type)) ||
                  (expr->kind == EXPR_WRITE && expr->field.field->is_counted);
  return acquires ? RESOURCE_USE_ACQUIRES : RESOURCE_USE_NONE;
}

bool resources_makes_wrapper(Analysis *analysis, const Method *constructor) {
  if (origin_is_source(constructor->origin))
    return false;
  if (constructor->result_ownership == OWNERSHIP_NOT_OWNING)
    return true;
  bool takes_resource = false;
  LIST_EACH (parameter, constructor->parameters)
    takes_resource |= parameter_index > 0 && resources_is_type(analysis, parameter->type);
  LIST_EACH (field, analysis->wrapped) {
    if (takes_resource && class_is_subtype(constructor->owner, field->owner))
      return true;
  }
  return false;
}
