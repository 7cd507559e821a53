#include "prover/analysis/flow/call_site.h"

#include "prover/analysis/dispatch.h"
#include "prover/analysis/flow/activation.h"
#include "prover/analysis/flow/opaque.h"
#include "prover/analysis/flow/parts.h"
#include "prover/analysis/flow/retention.h"
#include "prover/analysis/specification.h"

CallSite *call_site_new(TypeFlow *flow, const Method *method, uint32_t depth) {
  CallSite *site = ARENA_NEW(flow->arena, CallSite);
  *site = (CallSite){
      .method = method,
      .number = ++flow->last_number,
      .depth = depth,
      .arguments = ARENA_ARRAY(flow->arena, Node *, method->parameters.count + 1),
      .result =
          method->return_points.count > 0 ? graph_any_node(flow) : graph_node(flow, method->result),
  };
  return site;
}

/* One target. `receiver` is NULL if the method is static, or if it has its receivers already. */

static uint32_t first_argument(const CallSite *site) {
  return site->method->is_static ? 0 : 1;
}

static void pass_arguments(TypeFlow *flow, const CallSite *site, Object *receiver, Node *to) {
  if (receiver)
    graph_add(flow, to, receiver);
  for (uint32_t index = first_argument(site); index < site->method->parameters.count; index++)
    graph_connect(flow, site->arguments[index], to);
}

static void run_body(TypeFlow *flow, const CallSite *site, const Method *target, Object *receiver) {
  Activation *callee = activation_for(flow, target, site->number, site->depth);
  if (receiver)
    graph_add(flow, activation_parameter(flow, callee, 0), receiver);
  for (uint32_t index = first_argument(site); index < target->parameters.count; index++)
    graph_connect(flow, site->arguments[index], activation_parameter(flow, callee, index));
  graph_connect(flow, callee->result, site->result);
}

static void run_unknown_code(TypeFlow *flow, const CallSite *site, const Method *target,
                             Object *receiver) {
  bool keeps_nothing = specification_of(flow->analysis, target)->is_pure;
  pass_arguments(flow, site, receiver, keeps_nothing ? flow->exposed : flow->escaped);
  if (site->result)
    graph_add_outside(flow, site->result, site->result->type);
}

static void copy_elements(TypeFlow *flow, const CallSite *site) {
  Node *elements = graph_unbounded_node(flow);
  parts_load(flow, site->arguments[0], elements);
  parts_store(flow, site->arguments[2], elements);
}

/* A method with no contract of one of the library's containers is unknown code to the prover, and
 * may call back whatever it reaches. But it moves objects only as its signature says. */
static bool is_container_method(const Method *target, const Object *receiver) {
  return receiver && receiver->kind != OBJECT_OUTSIDE && target->generic && !target->body &&
         !target->unsupported && target->owner->type_parameter_count > 0 &&
         retention_is_parametric(target);
}

/* An abstract object stands for its clones too. */
static void run(TypeFlow *flow, CallSite *site, const Method *target, Object *receiver) {
  if (target->intrinsic == INTRINSIC_REFLECTION) {
    pass_arguments(flow, site, NULL, flow->reflected);
    run_unknown_code(flow, site, target, receiver);
  } else if (target->intrinsic == INTRINSIC_ARRAY_COPY) {
    copy_elements(flow, site);
  } else if (target->intrinsic == INTRINSIC_ARRAY_CLONE) {
    graph_connect(flow, site->arguments[0], site->result);
  } else if (target->intrinsic == INTRINSIC_CLONE && receiver) {
    graph_add(flow, site->result, receiver);
    graph_add(flow, flow->lent, receiver);
  } else if (activation_is_followed(flow, target)) {
    run_body(flow, site, target, receiver);
  } else if (retention_is_known(flow->analysis, target)) {
    opaque_call(flow, site, target, receiver);
  } else if (is_container_method(target, receiver)) {
    opaque_call(flow, site, target, receiver);
    pass_arguments(flow, site, receiver, flow->called_back);
  } else {
    run_unknown_code(flow, site, target, receiver);
  }
}

/* Receivers from outside
 *
 * All calls of one method on one type go through a shared call site, which is linked to each
 * exposed class just once. */

static void run_on_exposed(TypeFlow *flow, CallSite *shared, Object *object) {
  const Class *class = object->type.class;
  const Method *target = class_dispatch(class, shared->method);
  bool is_own = origin_is_source(target->origin) || target->owner->is_hidden;
  if (is_own && !target->is_abstract)
    run(flow, shared, target, class->is_hidden ? object : NULL);
  else if (target->origin == ORIGIN_CLASS_FILE && target->body)
    run(flow, shared, target, object);
}

void call_site_add_exposed(TypeFlow *flow, Object *object) {
  ClassList ancestors = graph_ancestors(flow->arena, object->type.class);
  LIST_EACH (ancestor, ancestors) {
    ClassFacts *facts = &flow->classes[ancestor->number];
    LIST_PUSH(flow->arena, &facts->exposed, object);
    LIST_EACH (shared, facts->outside_calls)
      run_on_exposed(flow, shared, object);
  }
}

static CallSite *outside_call(TypeFlow *flow, const Class *class, const Method *method) {
  void *key = graph_key(class->number, method->number);
  CallSite *shared = g_hash_table_lookup(flow->outside_calls, key);
  if (shared)
    return shared;
  shared = call_site_new(flow, method, 0);
  g_hash_table_insert(flow->outside_calls, key, shared);
  LIST_EACH (parameter, method->parameters)
    shared->arguments[parameter_index] = graph_node(flow, parameter->type);
  ClassFacts *facts = &flow->classes[class->number];
  LIST_PUSH(flow->arena, &facts->outside_calls, shared);
  LIST_EACH (object, facts->exposed)
    run_on_exposed(flow, shared, object);
  return shared;
}

static void run_on_all_exposed(TypeFlow *flow, const CallSite *site, const Class *class) {
  const CallSite *shared = outside_call(flow, class, site->method);
  for (uint32_t index = 1; index < site->method->parameters.count; index++)
    graph_connect(flow, site->arguments[index], shared->arguments[index]);
  graph_connect(flow, shared->result, site->result);
}

static bool has_implementation(const Class *class) {
  bool has = !class->is_abstract;
  LIST_EACH (sub, class->subtypes)
    has = has || has_implementation(sub);
  return has;
}

/* May an unseen class below `class` have its own code for `method`? */
static bool may_be_implemented(const TypeFlow *flow, const Class *class, const Method *method) {
  const Method *selected = class_dispatch(class, method);
  if (class->is_final || !(selected->is_abstract || selected->owner->is_interface))
    return false;
  bool is_open = class->is_exported && !flow->analysis->options.is_world_closed;
  if (!class->is_sealed && (is_open || class->origin != ORIGIN_GIVEN ||
                            flow->classes[class->number].is_proxied || !has_implementation(class)))
    return true;
  LIST_EACH (sub, class->subtypes) {
    if (may_be_implemented(flow, sub, method))
      return true;
  }
  return false;
}

/* Dispatch */

/* The overrides below `class` whose bodies callers see. */
static void run_library_overrides(TypeFlow *flow, CallSite *site, const Class *class,
                                  Object *receiver) {
  LIST_EACH (sub, class->subtypes) {
    if (origin_is_source(sub->origin) || sub->is_hidden)
      continue;
    const Method *target = class_dispatch(sub, site->method);
    if (target->owner == sub && activation_is_followed(flow, target))
      run_body(flow, site, target, receiver);
    run_library_overrides(flow, site, sub, receiver);
  }
}

static void dispatch(TypeFlow *flow, void *context, Object *receiver) {
  CallSite *site = context;
  const Method *method = site->method;
  const Class *class = receiver->type.dimensions > 0 ? flow->program->object : receiver->type.class;
  bool is_narrower = class_is_subtype(class, method->owner);
  if (!is_narrower && receiver->kind == OBJECT_MADE)
    return;
  class = is_narrower ? class : method->owner;
  const Method *target = specification_restated(flow->analysis, class_dispatch(class, method));
  bool is_librarys = !origin_is_source(target->origin);
  if (receiver->kind == OBJECT_OUTSIDE && receiver->type.dimensions == 0)
    run_on_all_exposed(flow, site, class);
  if (is_librarys || receiver->kind != OBJECT_OUTSIDE)
    run(flow, site, target, receiver);
  else if (may_be_implemented(flow, class, method))
    run_unknown_code(flow, site, target, NULL); /* its receiver is of an unseen class */
  if (receiver->kind != OBJECT_MADE && dispatch_may_miss_overrides(target, class))
    run_unknown_code(flow, site, target, receiver);
  if (!is_librarys || parts_has_code(receiver))
    return;
  /* The prover may take the body of the method that is named for that of the library's override. */
  if (target != method && activation_is_followed(flow, method))
    run_body(flow, site, method, receiver);
  if (receiver->kind != OBJECT_MADE && !specification_of(flow->analysis, target)->has_contract)
    run_library_overrides(flow, site, class, receiver);
}

static void run_directly(TypeFlow *flow, void *context, Object *receiver) {
  CallSite *site = context;
  run(flow, site, site->method, receiver);
}

void call_site_link(TypeFlow *flow, CallSite *site, bool is_virtual) {
  if (site->method->is_static)
    run(flow, site, site->method, NULL);
  else
    graph_watch(flow, site->arguments[0], is_virtual ? dispatch : run_directly, site);
}
