#include "prover/analysis/flow/crossing.h"

#include "prover/analysis/flow/retention.h"

/* A call makes one view for each shape and each original object, so views of views come to an end.
 */
struct View {
  const Shape *shape;
  const Object *root;
  Object *object;
};

void crossing_watch(TypeFlow *flow, Node *node, Reaction *react, Passage passage) {
  if (node)
    graph_watch(flow, node, react, arena_copy(flow->arena, &passage, sizeof passage));
}

/* Can the library use such an object without our seeing how? */
static bool is_untyped(const Shape *shape) {
  const Class *class = shape->erasure.class;
  return shape->kind == SHAPE_CLASS && class->superclass &&
         (origin_is_source(class->origin) || shape->parts.count != class->type_parameter_count);
}

Port crossing_class_variable(TypeFlow *flow, const Crossing *crossing, uint32_t index) {
  if (!crossing->receiver)
    return parts_of_outside(flow);
  Port port = parts_argument(flow, crossing->receiver, crossing->method->owner, index);
  return crossing->is_callback ? (Port){.in = port.out, .out = port.in} : port;
}

static Port variable_port(TypeFlow *flow, const Crossing *crossing, const Shape *shape) {
  return shape->kind == SHAPE_METHOD_VARIABLE
             ? crossing->method_variables[shape->index]
             : crossing_class_variable(flow, crossing, shape->index);
}

static void give_class_variables(TypeFlow *flow, const Crossing *crossing, Node *target) {
  uint32_t count = crossing->receiver ? crossing->method->owner->type_parameter_count : 0;
  for (uint32_t index = 0; index < count; index++)
    graph_connect(flow, crossing_class_variable(flow, crossing, index).out, target);
}

/* Holding */

Holder crossing_holder_of(TypeFlow *flow, Object *object) {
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
  crossing_take(flow, crossing, shape, values);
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
      crossing_give(flow, passage->crossing, argument, port.in);
  }
}

static void take_array(TypeFlow *flow, void *context, Object *array) {
  const Passage *passage = context;
  Crossing *crossing = passage->crossing;
  const Shape *element = passage->shape->parts.items[0];
  Port port = parts_held(flow, array);
  crossing_take(flow, crossing, element, port.out);
  const Shape *result = crossing->method->generic->result;
  bool may_be_viewed = shape_is_variable(element) && result->kind == SHAPE_CLASS;
  if (may_be_viewed || retention_writes_elements(flow->analysis, crossing->method))
    crossing_give(flow, crossing, element, port.in);
}

void crossing_take(TypeFlow *flow, Crossing *crossing, const Shape *shape, Node *values) {
  if (!values || shape->kind == SHAPE_PRIMITIVE)
    return;
  Passage passage = {.crossing = crossing, .shape = shape};
  if (shape_is_variable(shape))
    graph_connect(flow, values, variable_port(flow, crossing, shape).in);
  else if (shape->kind == SHAPE_UNKNOWN || is_untyped(shape))
    graph_connect(flow, values, flow->escaped);
  else if (shape->parts.count > 0)
    crossing_watch(flow, values, shape->kind == SHAPE_ARRAY ? take_array : take_object, passage);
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
  crossing_give(flow, crossing, element, port.in);
  if (!is_fresh(flow, crossing, shape))
    crossing_take(flow, crossing, element, port.out);
}

static void tie_view(TypeFlow *flow, Crossing *crossing, const Shape *shape, Object *view) {
  bool is_one_way = shape->erasure.class->is_one_way;
  if (is_one_way)
    hold_to_read(flow, crossing->kept, crossing_holder_of(flow, view));
  else
    graph_connect(flow, crossing->kept, parts_held(flow, view).in);
  graph_connect(flow, crossing->viewed, parts_viewed(flow, view));
  LIST_EACH (argument, shape->parts) {
    Port port = parts_argument(flow, view, shape->erasure.class, argument_index);
    crossing_give(flow, crossing, argument, port.in);
    if (argument->variance != VARIANCE_COVARIANT && !is_one_way)
      crossing_take(flow, crossing, argument, port.out);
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
void crossing_give_untyped(TypeFlow *flow, Crossing *crossing, Node *target) {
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
    crossing_watch(flow, crossing->at_hand, give_if_fitting,
                   (Passage){.shape = shape, .node = target});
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

void crossing_give(TypeFlow *flow, Crossing *crossing, const Shape *shape, Node *target) {
  if (!target || target->is_constant || shape->kind == SHAPE_PRIMITIVE)
    return;
  if (shape_is_variable(shape))
    graph_connect(flow, variable_port(flow, crossing, shape).out, target);
  else if (shape->kind == SHAPE_UNKNOWN)
    graph_add_outside(flow, target, type_of_class(flow->program->object));
  else if (graph_is_plain(flow, shape->erasure))
    graph_add_outside(flow, target, shape->erasure);
  else if (is_untyped(shape))
    crossing_give_untyped(flow, crossing, target);
  else
    give_object(flow, crossing, shape, target);
}

/* Crossings */

static void add_held(TypeFlow *flow, void *at_hand, Object *object) {
  if (object->kind != OBJECT_OUTSIDE)
    graph_connect(flow, parts_held(flow, object).out, at_hand);
}

Crossing *crossing_new(TypeFlow *flow, CallSite *site, const Method *method, Object *receiver) {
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

void crossing_hold(TypeFlow *flow, const Shape *shape, Node *values, Holder holder) {
  if (shape_is_covariant(shape))
    hold_to_read(flow, values, holder);
  else
    graph_connect(flow, values, holder.held);
}
