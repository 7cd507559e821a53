#include "prover/infer/invariant/observation.h"

#include "core/machine/machine.h"
#include "prover/analysis/specification.h"
#include "prover/infer/invariant/candidate.h"

enum {
  SEED = 1,
  RUNS = 24,
  CALLS_PER_RUN = 10,
  STEPS_PER_CALL = 2000,
  STEPS_PER_CLASS = 30000,
  MOST_STATES = 128,
  DEEPEST_ARGUMENT = 2,
  LONGEST_ARRAY = 4,
  SMALL_INTEGERS = 10,
  ODDS = 6, /* against a null, a negative number, or a hint */
  HEAP_BYTES = MEBIBYTE / 4,
  HEAPS_PER_CLASS = 8,
};

typedef struct Observer {
  Machine machine; /* first, so that a native method can find the observer */
  Verifier *verifier;
  Arena *arena;
  const Class *class;
  IntegerList hints;
  GRand *random;
  uint32_t steps;
  GHashTable *supplied; /* the objects that were made as arguments */
  FieldList written;    /* the fields of the class that the latest call has assigned */
  Observation seen;
} Observer;

static uint32_t below(Observer *observer, uint32_t bound) {
  return (uint32_t)g_rand_int_range(observer->random, 0, (gint32)bound);
}

/* Running */

/* Nothing is ever collected, since the observer holds objects that the machine does not. */
static bool has_budget(const Observer *observer) {
  return observer->steps < STEPS_PER_CLASS &&
         observer->machine.world->heap.size / HEAPS_PER_CLASS < HEAP_BYTES;
}

static void watch_step(Observer *observer) {
  const Frame *frame = &LIST_LAST(observer->machine.thread->frames);
  const Instruction *instruction = &frame->routine->code.items[frame->at];
  if (frame->at == 0)
    ledger_note(observer->verifier->analysis->ledger, DEPENDS_ON_BODY, frame->routine->method);
  const Expr *expr = instruction->expr;
  if (instruction->kind == INSTRUCTION_EVALUATE && expr->kind == EXPR_WRITE &&
      expr->field.field->owner == observer->class && !expr->field.field->is_static)
    field_list_add(observer->arena, &observer->written, expr->field.field);
}

/* Returns whether the call ended normally. */
static bool run_call(Observer *observer, const Method *method, const Value *arguments) {
  Machine *machine = &observer->machine;
  observer->written.count = 0;
  machine_start_with(machine, method, arguments);
  for (uint32_t steps = 0;
       machine->state == MACHINE_RUNNING && steps < STEPS_PER_CALL && has_budget(observer);
       steps++, observer->steps++) {
    watch_step(observer);
    machine_step(machine);
  }
  return machine->state == MACHINE_IDLE && !machine->uncaught;
}

/* The interpreter passes over contracts, so it could not respect a precondition. */
static bool can_call(const Observer *observer, const Method *method) {
  return method->body && !method->is_static && !method->is_model &&
         method->return_points.count == 0 &&
         (method->origin == ORIGIN_LIBRARY ||
          !specification_of(observer->verifier->analysis, method)->has_contract);
}

/* Arguments */

static bool make_value(Observer *observer, Type type, uint32_t depth, Value *value);

static int64_t make_integer(Observer *observer, TypeKind kind) {
  int64_t integer = below(observer, SMALL_INTEGERS);
  uint32_t choice = below(observer, ODDS);
  if (choice == 0)
    integer = -1 - integer / 2;
  if (choice == 1 && observer->hints.count > 0)
    integer = observer->hints.items[below(observer, observer->hints.count)] - 1 + integer % 3;
  return CLAMP(integer, type_kind_minimum(kind), type_kind_maximum(kind));
}

static Object *make_array(Observer *observer, Type element, uint32_t depth) {
  uint32_t length = below(observer, LONGEST_ARRAY + 1);
  Object *array = world_new_array(observer->machine.world, element, length);
  for (uint32_t index = 0; index < length; index++) {
    Value value = {0};
    if (make_value(observer, element, depth + 1, &value))
      array_store(array, index, value);
  }
  return array;
}

/* Calls `method` on `receiver`. The arguments are made first, since that may take calls too. */
static bool call_on(Observer *observer, Object *receiver, const Method *method, uint32_t depth) {
  Value *arguments = ARENA_ARRAY(observer->arena, Value, method->parameters.count);
  arguments[0].object = receiver;
  for (uint32_t index = 1; index < method->parameters.count; index++) {
    const Variable *parameter = method->parameters.items[index];
    bool may_be_null = parameter->type.kind == TYPE_REFERENCE &&
                       !analysis_is_non_null(observer->verifier->analysis, parameter->type,
                                             parameter->nullness, method->origin);
    if (may_be_null && below(observer, 2 * ODDS) == 0)
      continue;
    if (!make_value(observer, parameter->type, depth, &arguments[index]) && !may_be_null) {
      observer->written.count = 0;
      return false;
    }
  }
  return run_call(observer, method, arguments);
}

/* NULL if the constructor that was drawn does not return. */
static Object *construct(Observer *observer, const Class *class, uint32_t depth) {
  MethodList constructors = {0};
  ledger_note(observer->verifier->analysis->ledger, DEPENDS_ON_METHODS, class);
  LIST_EACH (method, class->methods) {
    if (method->kind == METHOD_CONSTRUCTOR && can_call(observer, method))
      LIST_PUSH(observer->arena, &constructors, method);
  }
  if (constructors.count == 0)
    return NULL;
  World *world = observer->machine.world;
  Object *object = heap_new_object(&world->heap, world_class(world, class));
  const Method *constructor = constructors.items[below(observer, constructors.count)];
  return call_on(observer, object, constructor, depth) ? object : NULL;
}

static Object *make_string(Observer *observer) {
  static const char *const WORDS[] = {"a", "b", "", "abc", "12"};
  return world_string(observer->machine.world, WORDS[below(observer, G_N_ELEMENTS(WORDS))]);
}

/* An object of an interface has just that as its class, and `answer_plainly` for its methods. */
static Object *make_object(Observer *observer, Type type, uint32_t depth) {
  World *world = observer->machine.world;
  if (type_is_subtype(type_of_class(world->program->string), type))
    return make_string(observer);
  if (type.dimensions > 0)
    return make_array(observer, type_element(type), depth);
  if (type.class->is_interface)
    return heap_new_object(&world->heap, world_class(world, type.class));
  return depth < DEEPEST_ARGUMENT ? construct(observer, type.class, depth + 1) : NULL;
}

/* False if no object of the type could be made. */
static bool make_value(Observer *observer, Type type, uint32_t depth, Value *value) {
  if (type.kind == TYPE_BOOLEAN)
    value->integer = below(observer, 2);
  else if (type_kind_is_integer(type.kind))
    value->integer = make_integer(observer, type.kind);
  else if (type_kind_is_float(type.kind))
    value->real = (below(observer, SMALL_INTEGERS) + 1) / 4.0;
  if (type.kind != TYPE_REFERENCE)
    return true;
  value->object = make_object(observer, type, depth);
  g_hash_table_add(observer->supplied, value->object);
  return value->object != NULL;
}

/* An abstract method does nothing, and returns any small value. That could break a contract about
 * its result, so then the run ends. No constructor can run here, in the middle of a call. */
static Value answer_plainly(Machine *machine, [[maybe_unused]] const Value *arguments) {
  Observer *observer = (Observer *)machine;
  const Method *method = machine->in_native;
  bool is_free = method->result.kind == TYPE_VOID || method->is_callback ||
                 !specification_of(observer->verifier->analysis, method)->has_contract;
  Value answer = {0};
  if (!is_free || !make_value(observer, method->result, DEEPEST_ARGUMENT, &answer))
    machine_halt(machine, 1);
  return answer;
}

/* States */

static Reading take_reading(Observer *observer, const Object *object, const Field *field) {
  Value value = object->fields[observer->machine.world->places[field->number]];
  if (field->type.kind != TYPE_REFERENCE)
    return (Reading){type_kind_is_float(field->type.kind) ? 0 : value.integer};
  if (!value.object)
    return (Reading){0};
  return (Reading){value.object->length,
                   arena_copy(observer->arena, &value.object->type->type, sizeof(Type)),
                   g_hash_table_contains(observer->supplied, value.object)};
}

static bool is_same_state(const Reading *one, const Reading *other, uint32_t count) {
  for (uint32_t index = 0; index < count; index++) {
    const Type *type = one[index].type;
    const Type *other_type = other[index].type;
    if (one[index].integer != other[index].integer ||
        one[index].is_supplied != other[index].is_supplied ||
        (type && other_type ? !type_equal(*type, *other_type) : type != other_type))
      return false;
  }
  return true;
}

static void record_state(Observer *observer, const Object *object) {
  Observation *seen = &observer->seen;
  Reading *state = ARENA_ARRAY(observer->arena, Reading, seen->fields.count);
  LIST_EACH (field, seen->fields)
    state[field_index] = take_reading(observer, object, field);
  LIST_EACH (known, seen->states) {
    if (is_same_state(known, state, seen->fields.count))
      return;
  }
  LIST_PUSH(observer->arena, &seen->states, state);
}

/* A call that fails after a write may have broken an invariant, and so ends the run. */
static void observe_run(Observer *observer, MethodList mutators) {
  Object *object = construct(observer, observer->class, 0);
  if (!object)
    return;
  record_state(observer, object);
  for (uint32_t call = 0; call < CALLS_PER_RUN && mutators.count > 0 && has_budget(observer);
       call++) {
    if (call_on(observer, object, mutators.items[below(observer, mutators.count)], 0)) {
      LIST_EACH (field, observer->written)
        field_list_add(observer->arena, &observer->seen.reassigned, field);
      record_state(observer, object);
    } else if (observer->written.count > 0) {
      return;
    }
  }
}

static void observe(Observer *observer, const Writers *writers) {
  MethodList mutators = {0};
  LIST_EACH (method, writers->entries) {
    if (method->kind == METHOD_ORDINARY && method->owner == observer->class &&
        can_call(observer, method))
      LIST_PUSH(observer->arena, &mutators, method);
  }
  for (uint32_t run = 0;
       run < RUNS && has_budget(observer) && observer->seen.states.count < MOST_STATES; run++)
    observe_run(observer, mutators);
}

Observation observation_make(Verifier *verifier, Arena *arena, const Class *class,
                             const Writers *writers, IntegerList hints) {
  World *world = world_new(verifier->program, HEAP_BYTES);
  if (!world)
    return (Observation){0};
  world->heap.next_collection = SIZE_MAX;
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(GHashTable) supplied = g_hash_table_new(NULL, NULL);
  Observer observer = {.verifier = verifier,
                       .arena = arena,
                       .class = class,
                       .hints = hints,
                       .random = random,
                       .supplied = supplied};
  machine_open_bare(&observer.machine, verifier->program);
  observer.machine.world = world;
  observer.machine.stand_in = answer_plainly;
  LIST_EACH (field, class->fields) {
    if (candidate_may_read(field))
      LIST_PUSH(arena, &observer.seen.fields, field);
  }
  observe(&observer, writers);
  machine_close(&observer.machine);
  world_free(world);
  return observer.seen;
}

Reading observation_read(const Observation *observation, const Reading *state, const Field *field) {
  LIST_EACH (each, observation->fields) {
    if (each == field)
      return state[each_index];
  }
  g_assert_not_reached();
}
