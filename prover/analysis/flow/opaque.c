#include "prover/analysis/flow/opaque.h"

#include "prover/analysis/flow/crossing.h"
#include "prover/analysis/flow/lending.h"
#include "prover/analysis/flow/retention.h"

/* A sorted map passes the argument of `get` to its comparator, whatever type that has. */
static void offer_probes(TypeFlow *flow, void *context, Object *object) {
  const Passage *passage = context;
  LIST_EACH (argument, passage->shape->parts) {
    if (argument->variance == VARIANCE_CONTRAVARIANT && parts_has_code(object))
      lending_offer_peers(
          flow, parts_argument(flow, object, passage->shape->erasure.class, argument_index).in);
  }
}

static void take_argument(TypeFlow *flow, Crossing *crossing, uint32_t index) {
  const Shape *shape = crossing->method->generic->parameters.items[index];
  Node *values = crossing->site->arguments[index];
  if (!shape) {
    graph_connect(flow, values, flow->escaped);
    return;
  }
  crossing_take(flow, crossing, shape, values);
  if (!values || shape_is_variable(shape) || graph_is_plain(flow, values->type))
    return;
  graph_connect(flow, values, crossing->at_hand);
  Retention retention = retention_of(flow->analysis, crossing->method, index);
  Object *receiver = crossing->receiver;
  if (retention.by_result)
    crossing_hold(flow, shape, values,
                  (Holder){.held = crossing->kept, .viewed = crossing->viewed});
  if (retention.by_receiver)
    crossing_hold(flow, shape, values, crossing_holder_of(flow, receiver));
  if (retention.by_receiver && crossing->method->kind == METHOD_CONSTRUCTOR)
    crossing_watch(flow, values, offer_probes, (Passage){.shape = shape});
  if (retention.by_anyone)
    graph_connect(flow, values, flow->escaped);
  /* Such a constructor can fill its object with values of no declared type. */
  bool is_any = shape->erasure.class == flow->program->object && !shape_mentions_variable(shape);
  if (is_any && crossing->method->kind == METHOD_CONSTRUCTOR &&
      crossing->method->owner->type_parameter_count > 0)
    graph_add(flow, flow->exposed, receiver);
}

static void bind_variables(TypeFlow *flow, Crossing *crossing) {
  const GenericSignature *signature = crossing->method->generic;
  bool is_parametric = retention_is_parametric(crossing->method);
  for (uint32_t index = 0; index < signature->bounds.count; index++) {
    Node *values = graph_any_node(flow);
    crossing->method_variables[index] = (Port){.in = values, .out = values};
    if (!is_parametric) {
      graph_add_outside(flow, values, values->type);
      graph_connect(flow, values, flow->exposed);
    }
  }
  LIST_EACH (bound, signature->bounds) {
    if (shape_mentions_variable(bound))
      crossing_take(flow, crossing, bound, crossing->method_variables[bound_index].out);
  }
  Object *receiver = crossing->receiver;
  if (!receiver)
    return;
  graph_add(flow, flow->stored, receiver);
  if (!is_parametric)
    graph_add(flow, flow->exposed, receiver);
  /* Inherited code may pass the result of one override to another, or store it. */
  uint32_t count = parts_has_code(receiver) ? crossing->method->owner->type_parameter_count : 0;
  for (uint32_t index = 0; index < count; index++) {
    Port port = crossing_class_variable(flow, crossing, index);
    graph_connect(flow, port.in, port.out);
    graph_connect(flow, port.out, port.in);
  }
}

/* A Class object makes a `T` of any object. */
static bool is_cast(const TypeFlow *flow, const Method *method) {
  bool takes_class = false;
  LIST_EACH (parameter, method->parameters)
    takes_class |= parameter->type.class == flow->program->class_class;
  return takes_class && shape_is_variable(method->generic->result);
}

void opaque_call(TypeFlow *flow, CallSite *site, const Method *target, Object *receiver) {
  Crossing *crossing = crossing_new(flow, site, target, receiver);
  bind_variables(flow, crossing);
  for (uint32_t index = target->is_static ? 0 : 1; index < target->parameters.count; index++)
    take_argument(flow, crossing, index);
  if (receiver && retention_returns_receiver(flow->analysis, target))
    graph_add(flow, site->result, receiver);
  else if (retention_is_parametric(target) && !is_cast(flow, target))
    crossing_give(flow, crossing, target->generic->result, site->result);
  else if (site->result && !site->result->is_constant)
    crossing_give_untyped(flow, crossing, site->result);
}
