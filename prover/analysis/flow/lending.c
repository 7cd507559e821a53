#include "prover/analysis/flow/lending.h"

#include "prover/analysis/flow/crossing.h"

void lending_offer_peers(TypeFlow *flow, Node *parameter) {
  if (!parameter || parameter->is_constant)
    return;
  parameter->is_unbounded = true;
  graph_add_outside(flow, parameter, parameter->type);
  graph_connect(flow, flow->peers, parameter);
}

/* Sorted collections compare their elements though no signature says so. */
static bool takes_peer(const Method *overridden, const Shape *shape) {
  return !shape_mentions_variable(shape) ||
         g_str_equal(overridden->owner->name, "java.lang.Comparable");
}

/* The bridge by which a call of `overridden` reaches the code of `class`, or NULL. */
static const Method *bridge_for(const Class *class, const Method *overridden) {
  const Method *selected = class_dispatch(class, overridden);
  return selected->is_bridge && selected->body ? selected : NULL;
}

void lending_enter(TypeFlow *flow, Activation *activation) {
  LIST_EACH (overridden, activation->method->overridden) {
    if (!overridden->generic || !overridden->is_pure)
      continue;
    const Method *bridge = bridge_for(activation->method->owner, overridden);
    Activation *first = bridge ? activation_shared(flow, bridge) : activation;
    LIST_EACH (shape, overridden->generic->parameters) {
      if (!shape || !takes_peer(overridden, shape))
        continue;
      lending_offer_peers(flow, activation_parameter(flow, first, shape_index));
      lending_offer_peers(flow, activation_parameter(flow, activation, shape_index));
    }
  }
}

/* The library may call `override` on `object`, by the signature of `overridden`. */
static void tie_override(TypeFlow *flow, Object *object, const Method *override,
                         const Method *overridden) {
  const GenericSignature *signature = overridden->generic;
  Crossing *crossing = crossing_new(flow, call_site_new(flow, overridden, 0), overridden, object);
  crossing->is_callback = true;
  for (uint32_t index = 0; index < signature->bounds.count; index++) {
    crossing->method_variables[index] = parts_of_outside(flow);
    graph_add(flow, flow->exposed, object);
  }
  Activation *activation = activation_for(flow, override, object->number, object->depth);
  graph_add(flow, activation_parameter(flow, activation, 0), object);
  LIST_EACH (shape, signature->parameters) {
    Node *parameter = shape ? activation_parameter(flow, activation, shape_index) : NULL;
    if (parameter && takes_peer(overridden, shape))
      lending_offer_peers(flow, parameter);
    else if (parameter)
      crossing_give(flow, crossing, shape, parameter);
  }
  crossing_take(flow, crossing, signature->result, activation->result);
  if (!shape_is_variable(signature->result))
    graph_connect(flow, activation->result, parts_held(flow, object).in);
}

/* Where the library fixes a type argument of an interface, it makes the values itself. */
static void open_fixed_arguments(TypeFlow *flow, Object *object, const Class *ancestor) {
  LIST_EACH (supertype, ancestor->generic_supertypes) {
    LIST_EACH (argument, supertype->parts) {
      if (!ancestor->is_interface || shape_is_variable(argument))
        continue;
      Port port = parts_argument(flow, object, supertype->erasure.class, argument_index);
      lending_offer_peers(flow, port.in);
      graph_connect(flow, port.out, flow->exposed);
    }
  }
}

static void tie_method(TypeFlow *flow, Object *object, const Method *method) {
  bool is_own = origin_is_source(method->origin) || method->owner->is_hidden;
  if (!is_own || method->is_abstract)
    return;
  LIST_EACH (overridden, method->overridden) {
    if (!overridden->generic)
      continue;
    if (activation_is_followed(flow, method))
      tie_override(flow, object, method, overridden);
    else
      parts_obscure(flow, object);
    const Method *bridge = bridge_for(object->type.class, overridden);
    if (bridge)
      tie_override(flow, object, bridge, overridden);
  }
}

static void lend(TypeFlow *flow, [[maybe_unused]] void *context, Object *object) {
  if (object->type.dimensions > 0 && object->kind != OBJECT_OUTSIDE)
    graph_connect(flow, parts_held(flow, object).out, flow->stored);
  if (!parts_has_code(object))
    return;
  ClassList ancestors = graph_ancestors(flow->arena, object->type.class);
  LIST_EACH (ancestor, ancestors) {
    if (ancestor->origin == ORIGIN_SOURCEPATH && !ancestor->is_lambda && ancestor->superclass)
      parts_obscure(flow, object);
    open_fixed_arguments(flow, object, ancestor);
    LIST_EACH (method, ancestor->methods)
      tie_method(flow, object, method);
  }
}

static void store(TypeFlow *flow, [[maybe_unused]] void *context, Object *object) {
  graph_add(flow, flow->lent, object);
  if (parts_has_code(object) && object->type.class->is_hidden && !object->is_exposed)
    graph_add(flow, flow->peers, object);
}

void lending_prepare(TypeFlow *flow) {
  graph_watch(flow, flow->lent, lend, NULL);
  graph_watch(flow, flow->stored, store, NULL);
}
