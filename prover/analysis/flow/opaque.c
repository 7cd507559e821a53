#include "prover/analysis/flow/opaque.h"

#include "prover/analysis/flow/call_site.h"
#include "prover/analysis/flow/parts.h"
#include "prover/analysis/flow/retention.h"

/* A call makes one view for each shape and each original object, so views of views come to an end.
 */
struct View {
  const Shape *shape;
  const Object *root;
  Object *object;
};

/* One crossing of the border: a call of the library's `method` on `receiver`, or the library's call
 * of an override of `method`. Ports are named from the library's side: it puts a value of a type
 * variable `in`, and takes one `out`. */
typedef struct Crossing {
  CallSite *site;
  const Method *method;
  Object *receiver; /* or NULL */
  bool is_callback;
  Port *method_variables;
  Node *kept;    /* what the views hold */
  Node *viewed;  /* what they only read */
  Node *at_hand; /* the objects that it may give out under another type than a variable */
} Crossing;

/* A value that crosses with this shape. */
typedef struct Passage {
  Crossing *crossing;
  const Shape *shape;
  Node *node;
} Passage;

static void take(TypeFlow *flow, Crossing *crossing, const Shape *shape, Node *values);
static void give(TypeFlow *flow, Crossing *crossing, const Shape *shape, Node *target);

static void watch(TypeFlow *flow, Node *node, Reaction *react, Passage passage) {
  if (node)
    graph_watch(flow, node, react, arena_copy(flow->arena, &passage, sizeof passage));
}

/* Can the library use such an object without our seeing how? */
static bool is_untyped(const Shape *shape) {
  const Class *class = shape->erasure.class;
  return shape->kind == SHAPE_CLASS && class->superclass &&
         (origin_is_source(class->origin) || shape->parts.count != class->type_parameter_count);
}

static Port class_variable(TypeFlow *flow, const Crossing *crossing, uint32_t index) {
  if (!crossing->receiver)
    return parts_of_outside(flow);
  Port port = parts_argument(flow, crossing->receiver, crossing->method->owner, index);
  return crossing->is_callback ? (Port){.in = port.out, .out = port.in} : port;
}

static Port variable_port(TypeFlow *flow, const Crossing *crossing, const Shape *shape) {
  return shape->kind == SHAPE_METHOD_VARIABLE ? crossing->method_variables[shape->index]
                                              : class_variable(flow, crossing, shape->index);
}

static void give_class_variables(TypeFlow *flow, const Crossing *crossing, Node *target) {
  uint32_t count = crossing->receiver ? crossing->method->owner->type_parameter_count : 0;
  for (uint32_t index = 0; index < count; index++)
    graph_connect(flow, class_variable(flow, crossing, index).out, target);
}

/* Holding */

typedef struct Holder {
  Node *held;
  Node *viewed;
  Node *read; /* all that is behind what it reads */
} Holder;

static Holder holder_of(TypeFlow *flow, Object *object) {
  return (Holder){.held = parts_held(flow, object).in, .viewed = parts_viewed(flow, object)};
}

static void sort_out(TypeFlow *flow, void *context, Object *object) {
  const Holder *holder = context;
  graph_add(flow, parts_has_code(object) ? holder->held : holder->viewed, object);
  if (!parts_has_code(object) && object->kind != OBJECT_OUTSIDE)
    graph_connect(flow, parts_held(flow, object).out, holder->read);
}

/* Whoever gets at the holder of a `List<? extends T>` cannot thereby add to that list, but can make
 * it run the code that is behind it. */
static void hold_to_read(TypeFlow *flow, Node *values, Holder holder) {
  holder.read = graph_unbounded_node(flow);
  graph_connect(flow, values, holder.read);
  graph_watch(flow, holder.read, sort_out, arena_copy(flow->arena, &holder, sizeof holder));
}

/* Into the library */

static void take_nested(TypeFlow *flow, Crossing *crossing, const Shape *shape, Node *values) {
  take(flow, crossing, shape, values);
  if (shape->kind == SHAPE_CLASS || shape->kind == SHAPE_ARRAY) {
    graph_connect(flow, values, crossing->kept);
    graph_connect(flow, values, crossing->at_hand);
  }
}

/* The library reads a `? extends T`, writes a `? super T`, and does both to a `T`. */
static void take_object(TypeFlow *flow, void *context, Object *object) {
  const Passage *passage = context;
  LIST_EACH (argument, passage->shape->parts) {
    Port port = parts_argument(flow, object, passage->shape->erasure.class, argument_index);
    if (argument->kind == SHAPE_UNKNOWN) {
      graph_connect(flow, port.out, port.in);
      graph_connect(flow, port.out, flow->stored);
      continue;
    }
    if (argument->variance != VARIANCE_CONTRAVARIANT)
      take_nested(flow, passage->crossing, argument, port.out);
    if (argument->variance != VARIANCE_COVARIANT)
      give(flow, passage->crossing, argument, port.in);
  }
}

static void take_array(TypeFlow *flow, void *context, Object *array) {
  const Passage *passage = context;
  Crossing *crossing = passage->crossing;
  const Shape *element = passage->shape->parts.items[0];
  Port port = parts_held(flow, array);
  take(flow, crossing, element, port.out);
  const Shape *result = crossing->method->generic->result;
  bool may_be_viewed = shape_is_variable(element) && result->kind == SHAPE_CLASS;
  if (may_be_viewed || retention_writes_elements(flow->analysis, crossing->method))
    give(flow, crossing, element, port.in);
}

static void take(TypeFlow *flow, Crossing *crossing, const Shape *shape, Node *values) {
  if (!values || shape->kind == SHAPE_PRIMITIVE)
    return;
  Passage passage = {.crossing = crossing, .shape = shape};
  if (shape_is_variable(shape))
    graph_connect(flow, values, variable_port(flow, crossing, shape).in);
  else if (shape->kind == SHAPE_UNKNOWN || is_untyped(shape))
    graph_connect(flow, values, flow->escaped);
  else if (shape->parts.count > 0)
    watch(flow, values, shape->kind == SHAPE_ARRAY ? take_array : take_object, passage);
  graph_connect(flow, values, shape->parts.count > 0 ? flow->lent : flow->stored);
}

/* Out of the library */

static Object *view_of(TypeFlow *flow, const Crossing *crossing, const Shape *shape) {
  Object *root = crossing->receiver ? crossing->receiver->root : NULL;
  LIST_EACH (view, crossing->site->views) {
    if (view->shape == shape && view->root == root)
      return view->object;
  }
  View *view = ARENA_NEW(flow->arena, View);
  *view = (View){.shape = shape,
                 .root = root,
                 .object = parts_new_object(flow, OBJECT_RETURNED, shape->erasure)};
  if (root)
    view->object->root = root;
  LIST_PUSH(flow->arena, &crossing->site->views, view);
  return view->object;
}

static bool is_fresh(TypeFlow *flow, const Crossing *crossing, const Shape *shape) {
  return shape == crossing->method->generic->result &&
         retention_returns_fresh(flow->analysis, crossing->method);
}

/* The signature of `toArray` does not say that the elements are the receiver's. */
static void tie_array(TypeFlow *flow, Crossing *crossing, const Shape *shape, Object *view) {
  const Shape *element = shape->parts.items[0];
  Port port = parts_held(flow, view);
  if (element->kind == SHAPE_METHOD_VARIABLE && !crossing->is_callback)
    give_class_variables(flow, crossing, variable_port(flow, crossing, element).in);
  give(flow, crossing, element, port.in);
  if (!is_fresh(flow, crossing, shape))
    take(flow, crossing, element, port.out);
}

static void tie_view(TypeFlow *flow, Crossing *crossing, const Shape *shape, Object *view) {
  bool is_one_way = shape->erasure.class->is_one_way;
  if (is_one_way)
    hold_to_read(flow, crossing->kept, holder_of(flow, view));
  else
    graph_connect(flow, crossing->kept, parts_held(flow, view).in);
  graph_connect(flow, crossing->viewed, parts_viewed(flow, view));
  LIST_EACH (argument, shape->parts) {
    Port port = parts_argument(flow, view, shape->erasure.class, argument_index);
    give(flow, crossing, argument, port.in);
    if (argument->variance != VARIANCE_COVARIANT && !is_one_way)
      take(flow, crossing, argument, port.out);
    if (argument->variance == VARIANCE_CONTRAVARIANT)
      graph_add_outside(flow, port.in, type_of_class(flow->program->object));
  }
}

/* A generic view behaves as any object of the library that it might be, but not as an array does,
 * nor as one with code. */
static void give_if_fitting(TypeFlow *flow, void *context, Object *object) {
  const Passage *passage = context;
  const Shape *shape = passage->shape;
  bool has_view = shape->kind == SHAPE_CLASS && shape_mentions_variable(shape);
  if (type_is_subtype(object->type, shape->erasure) && (!has_view || parts_has_code(object)))
    graph_add(flow, passage->node, object);
}

static bool has_source_subtype(const Class *class) {
  bool has = origin_is_source(class->origin);
  LIST_EACH (sub, class->subtypes)
    has = has || has_source_subtype(sub);
  return has;
}

/* May the object be one that others have too? A view of an object from outside stands for all that
 * the library or unseen code might return, but not for the exposed classes. */
static bool may_be_shared(const Crossing *crossing, const Shape *shape) {
  if (!shape_mentions_variable(shape))
    return true;
  const Object *receiver = crossing->receiver;
  return receiver && receiver->kind == OBJECT_OUTSIDE && shape->kind == SHAPE_CLASS &&
         has_source_subtype(shape->erasure.class);
}

/* The objects that we cannot tell the way of. */
static void give_untyped(TypeFlow *flow, Crossing *crossing, Node *target) {
  graph_add_outside(flow, target, type_of_class(flow->program->object));
  graph_connect(flow, crossing->at_hand, flow->exposed);
  give_class_variables(flow, crossing, flow->exposed);
  for (uint32_t index = 0; index < crossing->method->generic->bounds.count; index++)
    graph_connect(flow, crossing->method_variables[index].out, flow->exposed);
}

static void give_object(TypeFlow *flow, Crossing *crossing, const Shape *shape, Node *target) {
  bool is_any = shape->kind == SHAPE_CLASS && !shape->erasure.class->superclass;
  if (is_any && crossing->receiver && crossing->method->owner->type_parameter_count > 0) {
    give_class_variables(flow, crossing, target);
    graph_add_outside(flow, target, shape->erasure);
    return;
  }
  if (!is_fresh(flow, crossing, shape)) {
    watch(flow, crossing->at_hand, give_if_fitting, (Passage){.shape = shape, .node = target});
    if (may_be_shared(crossing, shape))
      graph_add_outside(flow, target, shape->erasure);
  }
  Object *view = view_of(flow, crossing, shape);
  graph_add(flow, target, view);
  if (shape->kind == SHAPE_ARRAY)
    tie_array(flow, crossing, shape, view);
  else
    tie_view(flow, crossing, shape, view);
}

static void give(TypeFlow *flow, Crossing *crossing, const Shape *shape, Node *target) {
  if (!target || target->is_constant || shape->kind == SHAPE_PRIMITIVE)
    return;
  if (shape_is_variable(shape))
    graph_connect(flow, variable_port(flow, crossing, shape).out, target);
  else if (shape->kind == SHAPE_UNKNOWN)
    graph_add_outside(flow, target, type_of_class(flow->program->object));
  else if (graph_is_plain(flow, shape->erasure))
    graph_add_outside(flow, target, shape->erasure);
  else if (is_untyped(shape))
    give_untyped(flow, crossing, target);
  else
    give_object(flow, crossing, shape, target);
}

/* Crossings */

static void offer_peers(TypeFlow *flow, Node *parameter) {
  if (!parameter || parameter->is_constant)
    return;
  parameter->is_unbounded = true;
  graph_add_outside(flow, parameter, parameter->type);
  graph_connect(flow, flow->peers, parameter);
}

/* A sorted map passes the argument of `get` to its comparator, whatever type that has. */
static void offer_probes(TypeFlow *flow, void *context, Object *object) {
  const Passage *passage = context;
  LIST_EACH (argument, passage->shape->parts) {
    if (argument->variance == VARIANCE_CONTRAVARIANT && parts_has_code(object))
      offer_peers(flow,
                  parts_argument(flow, object, passage->shape->erasure.class, argument_index).in);
  }
}

static void add_held(TypeFlow *flow, void *at_hand, Object *object) {
  if (object->kind != OBJECT_OUTSIDE)
    graph_connect(flow, parts_held(flow, object).out, at_hand);
}

static Crossing *crossing_new(TypeFlow *flow, CallSite *site, const Method *method,
                              Object *receiver) {
  Crossing *crossing = ARENA_NEW(flow->arena, Crossing);
  *crossing = (Crossing){
      .site = site,
      .method = method,
      .receiver = receiver,
      .method_variables = ARENA_ARRAY(flow->arena, Port, method->generic->bounds.count + 1),
      .kept = graph_unbounded_node(flow),
      .viewed = graph_unbounded_node(flow),
      .at_hand = graph_unbounded_node(flow),
  };
  graph_watch(flow, crossing->at_hand, add_held, crossing->at_hand);
  if (receiver) {
    graph_add(flow, crossing->kept, receiver);
    graph_add(flow, crossing->at_hand, receiver);
  }
  return crossing;
}

static void hold(TypeFlow *flow, const Shape *shape, Node *values, Holder holder) {
  if (shape_is_covariant(shape))
    hold_to_read(flow, values, holder);
  else
    graph_connect(flow, values, holder.held);
}

static void take_argument(TypeFlow *flow, Crossing *crossing, uint32_t index) {
  const Shape *shape = crossing->method->generic->parameters.items[index];
  Node *values = crossing->site->arguments[index];
  if (!shape) {
    graph_connect(flow, values, flow->escaped);
    return;
  }
  take(flow, crossing, shape, values);
  if (!values || shape_is_variable(shape) || graph_is_plain(flow, values->type))
    return;
  graph_connect(flow, values, crossing->at_hand);
  Retention retention = retention_of(flow->analysis, crossing->method, index);
  Object *receiver = crossing->receiver;
  if (retention.by_result)
    hold(flow, shape, values, (Holder){.held = crossing->kept, .viewed = crossing->viewed});
  if (retention.by_receiver)
    hold(flow, shape, values, holder_of(flow, receiver));
  if (retention.by_receiver && crossing->method->kind == METHOD_CONSTRUCTOR)
    watch(flow, values, offer_probes, (Passage){.shape = shape});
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
      take(flow, crossing, bound, crossing->method_variables[bound_index].out);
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
    Port port = class_variable(flow, crossing, index);
    graph_connect(flow, port.in, port.out);
    graph_connect(flow, port.out, port.in);
  }
}

/* A Class object makes a `T` of any object. */
static bool is_cast(const TypeFlow *flow, const Method *method) {
  return method->owner == flow->program->class_class && shape_is_variable(method->generic->result);
}

void opaque_call(TypeFlow *flow, CallSite *site, const Method *target, Object *receiver) {
  Crossing *crossing = crossing_new(flow, site, target, receiver);
  bind_variables(flow, crossing);
  for (uint32_t index = target->is_static ? 0 : 1; index < target->parameters.count; index++)
    take_argument(flow, crossing, index);
  if (receiver && retention_returns_receiver(flow->analysis, target))
    graph_add(flow, site->result, receiver);
  else if (retention_is_parametric(target) && !is_cast(flow, target))
    give(flow, crossing, target->generic->result, site->result);
  else if (site->result && !site->result->is_constant)
    give_untyped(flow, crossing, site->result);
}

/* Callbacks */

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

void opaque_offer_peers(TypeFlow *flow, Activation *activation) {
  LIST_EACH (overridden, activation->method->overridden) {
    if (!overridden->generic || !overridden->is_pure)
      continue;
    const Method *bridge = bridge_for(activation->method->owner, overridden);
    Activation *first = bridge ? activation_shared(flow, bridge) : activation;
    LIST_EACH (shape, overridden->generic->parameters) {
      if (!shape || !takes_peer(overridden, shape))
        continue;
      offer_peers(flow, activation_parameter(flow, first, shape_index));
      offer_peers(flow, activation_parameter(flow, activation, shape_index));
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
      offer_peers(flow, parameter);
    else if (parameter)
      give(flow, crossing, shape, parameter);
  }
  take(flow, crossing, signature->result, activation->result);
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
      offer_peers(flow, port.in);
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

void opaque_prepare(TypeFlow *flow) {
  graph_watch(flow, flow->lent, lend, NULL);
  graph_watch(flow, flow->stored, store, NULL);
}
