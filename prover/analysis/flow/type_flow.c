/* Solves the constraints once, and reads the answers off the solution. */
#include "prover/analysis/flow/type_flow.h"

#include "prover/analysis/flow/lending.h"
#include "prover/analysis/flow/outside.h"
#include "prover/analysis/flow/parts.h"

#include <stdlib.h>

static guint hash_set(const void *key);
static gboolean sets_are_equal(const void *left, const void *right);

static TypeFlow *type_flow_new(Analysis *analysis) {
  const Program *program = analysis->program;
  Arena *arena = arena_new();
  TypeFlow *flow = ARENA_NEW(arena, TypeFlow);
  *flow = (TypeFlow){
      .analysis = analysis,
      .program = program,
      .arena = arena,
      .classes = ARENA_ARRAY(arena, ClassFacts, program->classes.count),
      .fields = ARENA_ARRAY(arena, Node *, program->field_count + 1),
      .activations = ARENA_ARRAY(arena, ActivationList, program->method_count + 1),
      .pairs = graph_table_new(),
      .outside = graph_table_new(),
      .copies = graph_table_new(),
      .outside_calls = graph_table_new(),
      .answers = graph_table_new(),
      .sets = g_hash_table_new(hash_set, sets_are_equal),
  };
  flow->exposed = graph_unbounded_node(flow);
  flow->escaped = graph_unbounded_node(flow);
  flow->called_back = graph_unbounded_node(flow);
  flow->spilled = graph_unbounded_node(flow);
  flow->reflected = graph_unbounded_node(flow);
  flow->lent = graph_unbounded_node(flow);
  flow->stored = graph_unbounded_node(flow);
  flow->peers = graph_unbounded_node(flow);
  return flow;
}

void type_flow_free(TypeFlow *flow) {
  if (!flow)
    return;
  g_hash_table_destroy(flow->pairs);
  g_hash_table_destroy(flow->outside);
  g_hash_table_destroy(flow->copies);
  g_hash_table_destroy(flow->outside_calls);
  g_hash_table_destroy(flow->answers);
  g_hash_table_destroy(flow->sets);
  arena_free(flow->arena);
}

static TypeFlow *solution(Analysis *analysis) {
  if (analysis->type_flow)
    return analysis->type_flow;
  TypeFlow *flow = type_flow_new(analysis);
  parts_prepare(flow);
  lending_prepare(flow);
  outside_enter_program(flow);
  activation_solve(flow);
  outside_enter_the_rest(flow);
  analysis->type_flow = flow;
  return flow;
}

/* Sets */

static guint hash_types(guint hash, TypeList types) {
  LIST_EACH (type, types)
    hash = hash * 31 + graph_type_number(type);
  return hash * 31 + types.count;
}

static guint hash_set(const void *key) {
  const TypeSet *set = key;
  return hash_types(hash_types(0, set->exact), set->outside);
}

static bool types_are_equal(TypeList left, TypeList right) {
  bool are_equal = left.count == right.count;
  LIST_EACH (type, left)
    are_equal = are_equal && type_equal(type, right.items[type_index]);
  return are_equal;
}

static gboolean sets_are_equal(const void *left, const void *right) {
  const TypeSet *first = left;
  const TypeSet *second = right;
  return types_are_equal(first->exact, second->exact) &&
         types_are_equal(first->outside, second->outside);
}

static int compare_types(const void *left, const void *right) {
  uint32_t first = graph_type_number(*(const Type *)left);
  uint32_t second = graph_type_number(*(const Type *)right);
  return (first > second) - (first < second);
}

static void sort_distinct(TypeList *types) {
  if (types->count == 0)
    return;
  qsort(types->items, types->count, sizeof(Type), compare_types);
  uint32_t count = 1;
  LIST_EACH (type, *types) {
    if (!type_equal(type, types->items[count - 1]))
      types->items[count++] = type;
  }
  types->count = count;
}

static TypeList most_general(Arena *arena, TypeList types) {
  TypeList kept = {0};
  LIST_EACH (type, types) {
    bool is_covered = false;
    LIST_EACH (other, types)
      is_covered = is_covered || (other_index != type_index && type_is_subtype(type, other));
    if (!is_covered)
      LIST_PUSH(arena, &kept, type);
  }
  return kept;
}

/* A set in the making. */
typedef struct Collector {
  TypeFlow *flow;
  Arena *scratch;
  TypeSet set;
  GHashTable *seen;
  ObjectList objects;
  const Class *map; /* set to leave out the values of maps */
} Collector;

static Collector collector_new(TypeFlow *flow) {
  return (Collector){.flow = flow, .scratch = arena_new(), .seen = g_hash_table_new(NULL, NULL)};
}

static const TypeSet *collector_finish(Collector *collector) {
  TypeFlow *flow = collector->flow;
  TypeSet *set = &collector->set;
  sort_distinct(&set->exact);
  sort_distinct(&set->outside);
  set->outside = most_general(collector->scratch, set->outside);
  TypeSet *known = g_hash_table_lookup(flow->sets, set);
  if (!known) {
    known = ARENA_NEW(flow->arena, TypeSet);
    LIST_APPEND(flow->arena, &known->exact, set->exact);
    LIST_APPEND(flow->arena, &known->outside, set->outside);
    g_hash_table_add(flow->sets, known);
  }
  g_hash_table_destroy(collector->seen);
  arena_free(collector->scratch);
  return known;
}

static void collect_outside(Collector *collector, Type type) {
  LIST_PUSH(collector->scratch, &collector->set.outside, type);
}

static void collect_node(Collector *collector, const Node *node) {
  if (!node)
    return;
  LIST_EACH (object, node->members) {
    if (!g_hash_table_add(collector->seen, object))
      continue;
    LIST_PUSH(collector->scratch, &collector->objects, object);
    if (object->kind == OBJECT_MADE)
      LIST_PUSH(collector->scratch, &collector->set.exact, object->type);
    else
      collect_outside(collector,
                      type_is_subtype(object->type, node->type) ? object->type : node->type);
  }
}

/* For a body that the analysis did not follow: every object of `type` that there is. */
static void collect_everything(Collector *collector, Type type) {
  const TypeFlow *flow = collector->flow;
  collect_outside(collector, type);
  LIST_EACH (class, flow->program->classes) {
    if (class->is_hidden && !class->is_abstract && !flow->classes[class->number].is_exposed &&
        type_is_subtype(type_of_class(class), type))
      LIST_PUSH(collector->scratch, &collector->set.exact, type_of_class(class));
  }
}

/* Answers */

static void collect_variable(Collector *collector, const Method *method, const Variable *variable) {
  TypeFlow *flow = collector->flow;
  ActivationList activations = flow->activations[method->number];
  if (graph_is_plain(flow, variable->type))
    collect_outside(collector, variable->type);
  else if (activations.count == 0)
    collect_everything(collector, variable->type);
  LIST_EACH (activation, activations)
    collect_node(collector, activation->variables[variable->slot]);
}

/* Can the library's part of an object of `class` refer to other objects? */
static bool may_hold_any(const Class *class) {
  if (class->is_interface || !class->superclass)
    return true;
  if (class->is_enum || class->superclass->is_enum ||
      (class->is_immutable && class->type_parameter_count == 0))
    return false;
  return parts_library_base(class)->superclass != NULL;
}

/* What an object from outside of this type may hold. */
static void collect_held_outside(Collector *collector, Type type) {
  const TypeFlow *flow = collector->flow;
  if (graph_is_plain(flow, type))
    return;
  if (type.dimensions > 0) {
    collect_outside(collector, type_element(type));
    collect_held_outside(collector, type_element(type));
  } else if (may_hold_any(type.class)) {
    collect_outside(collector, type_of_class(flow->program->object));
  }
}

static void collect_parts(Collector *collector, const Object *object) {
  if (object->kind == OBJECT_OUTSIDE || object->is_exposed)
    collect_held_outside(collector, object->type);
  const Class *class = object->type.class;
  if (parts_has_code(object) && (class->is_lambda || !may_hold_any(class)))
    return;
  LIST_EACH (part, object->parts) {
    if (!collector->map || !parts_is_argument(collector->flow, part, collector->map, 1))
      collect_node(collector, part->port.out);
  }
}

static void collect_held(Collector *collector, const Method *method, const Variable *variable) {
  TypeFlow *flow = collector->flow;
  if (graph_is_plain(flow, variable->type))
    return;
  ActivationList activations = flow->activations[method->number];
  if (activations.count == 0)
    collect_everything(collector, type_of_class(flow->program->object));
  LIST_EACH (activation, activations) {
    const Node *node = activation->variables[variable->slot];
    for (uint32_t index = 0; node && index < node->members.count; index++)
      collect_parts(collector, node->members.items[index]);
  }
  LIST_EACH (object, collector->objects)
    collect_parts(collector, object);
}

typedef enum { ASKS_OBJECTS, ASKS_HELD, ASKS_KEYS, QUESTION_COUNT } Question;

static const TypeSet *answer(Analysis *analysis, const Method *method, const Variable *variable,
                             Question question) {
  TypeFlow *flow = solution(analysis);
  void *key = graph_key(method->number, variable->slot * QUESTION_COUNT + question);
  const TypeSet *set = g_hash_table_lookup(flow->answers, key);
  if (set)
    return set;
  Collector collector = collector_new(flow);
  if (question == ASKS_KEYS)
    collector.map = program_find_class(flow->program, "java.util.Map");
  if (question != ASKS_OBJECTS)
    collect_held(&collector, method, variable);
  else
    collect_variable(&collector, method, variable);
  set = collector_finish(&collector);
  g_hash_table_insert(flow->answers, key, (void *)set);
  return set;
}

const TypeSet *type_flow_of(Analysis *analysis, const Method *method, const Variable *variable) {
  return answer(analysis, method, variable, ASKS_OBJECTS);
}

const TypeSet *type_flow_held(Analysis *analysis, const Method *method, const Variable *variable) {
  return answer(analysis, method, variable, ASKS_HELD);
}

const TypeSet *type_flow_keys(Analysis *analysis, const Method *method, const Variable *variable) {
  return answer(analysis, method, variable, ASKS_KEYS);
}

const TypeSet *type_flow_outside(Analysis *analysis, Type type) {
  TypeFlow *flow = solution(analysis);
  const TypeSet wanted = {.outside = {.items = &type, .count = 1}};
  const TypeSet *known = g_hash_table_lookup(flow->sets, &wanted);
  if (known)
    return known;
  Collector collector = collector_new(flow);
  collect_outside(&collector, type);
  return collector_finish(&collector);
}

bool type_flow_is_exposed(Analysis *analysis, const Class *class) {
  return solution(analysis)->classes[class->number].is_exposed;
}

ClassList type_flow_escaped(Analysis *analysis) {
  TypeFlow *flow = solution(analysis);
  if (flow->escaped_classes.count > 0)
    return flow->escaped_classes;
  LIST_EACH (class, flow->program->classes) {
    if (flow->classes[class->number].is_escaped)
      LIST_PUSH(flow->arena, &flow->escaped_classes, class);
  }
  return flow->escaped_classes;
}

bool type_flow_is_opened(Analysis *analysis, const Class *class) {
  return solution(analysis)->classes[class->number].is_opened;
}

bool type_flow_is_proxied(Analysis *analysis, const Class *interface) {
  return solution(analysis)->classes[interface->number].is_proxied;
}
