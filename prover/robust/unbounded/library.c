/* The methods of the built-in library that a path does not enter: boxing, locks, waiting and the
 * copying of arrays. The atomic ones are in atomics.c. */
#include "prover/robust/unbounded/locks.h"
#include "prover/robust/unbounded/walk.h"

#include <string.h>

/* What a call does. It leaves `path` at one of its outcomes, and schedules the others. */
typedef void Model(Walk *walk, Path *path, AbstractList arguments);

/* A class that the program lacks is thrown by none of its methods. */
static void may_throw_named(Walk *walk, const Path *path, const char *name) {
  const Class *class = program_find_class(walk->world->program, name);
  if (class)
    walk_may_throw(walk, path, class);
}

/* A thread may wake for no reason, so parking, sleeping and notifying order nothing. */
static void do_nothing([[maybe_unused]] Walk *walk, Path *path,
                       [[maybe_unused]] AbstractList arguments) {
  walk_complete(path, (Abstract){0});
}

/* Some object that never changes. */
static void give_constant(Walk *walk, Path *path, [[maybe_unused]] AbstractList arguments) {
  walk_complete(path, path_add_symbol(walk->arena, path, (Symbol){.standing = STANDING_ACQUIRED}));
}

/* Locks */

/* With a time limit it may give up. Without one it gives up only at an interrupt, at which its
 * caller throws. */
static void enter_monitor(Walk *walk, Path *path, AbstractList arguments) {
  Abstract nanoseconds = arguments.items[1];
  if (nanoseconds.kind != ABSTRACT_KNOWN || nanoseconds.known.integer >= 0) {
    Path *failure = path_copy(walk->arena, path);
    locks_probe(&walk->sharing, failure, arguments.items[0], walk_span(path));
    walk_complete(failure, abstract_known((Value){.integer = false}));
    walk_schedule(walk, failure);
  } else if (!abstract_are_equal(arguments.items[2], (Abstract){0})) {
    may_throw_named(walk, path, "java.lang.InterruptedException");
  }
  locks_enter(&walk->sharing, path, arguments.items[0], walk_span(path));
  walk_complete(path, abstract_known((Value){.integer = true}));
}

static void leave_monitor(Walk *walk, Path *path, AbstractList arguments) {
  locks_exit(&walk->sharing, path, arguments.items[0], walk_span(path));
  walk_complete(path, (Abstract){0});
}

static void count_entries(Walk *walk, Path *path, AbstractList arguments) {
  walk_complete(path, locks_entries(&walk->sharing, path, arguments.items[0], walk_span(path)));
}

/* Waiting */

static void check_interrupt(Walk *walk, Path *path, [[maybe_unused]] AbstractList arguments) {
  may_throw_named(walk, path, "java.lang.InterruptedException");
  walk_complete(path, (Abstract){0});
}

static void await(Walk *walk, Path *path, AbstractList arguments) {
  may_throw_named(walk, path, "java.lang.IllegalMonitorStateException");
  locks_wait(&walk->sharing, path, arguments.items[0], walk_span(path));
  walk_complete(path, abstract_any_number());
}

static void wait_on_object(Walk *walk, Path *path, AbstractList arguments) {
  may_throw_named(walk, path, "java.lang.IllegalArgumentException");
  may_throw_named(walk, path, "java.lang.IllegalMonitorStateException");
  may_throw_named(walk, path, "java.lang.InterruptedException");
  locks_wait(&walk->sharing, path, arguments.items[0], walk_span(path));
  check_interrupt(walk, path, arguments);
}

static void notify_object(Walk *walk, Path *path, [[maybe_unused]] AbstractList arguments) {
  may_throw_named(walk, path, "java.lang.IllegalMonitorStateException");
  walk_complete(path, (Abstract){0});
}

/* Arrays */

/* It ends, or throws, or copies one element and is then still to be done. Elements of an unknown
 * type are taken for references, of which more is demanded. */
static void copy_elements(Walk *walk, Path *path, AbstractList arguments) {
  const Program *program = walk->world->program;
  Abstract source = arguments.items[0];
  Abstract target = arguments.items[2];
  const RuntimeType *array = path_type_of(path, target);
  if (!array)
    array = path_type_of(path, source);
  Path *copying = path_copy(walk->arena, path);
  AbstractAccess access = {.kind = STEP_READ,
                           .mode = MODE_PLAIN,
                           .holder = source,
                           .index = abstract_any_number(),
                           .type = array && array->element ? array->element->type
                                                           : type_of_class(program->object),
                           .place = walk_place(walk, path)};
  trail_keep_round(&copying->trail);
  access.stored = sharing_access(&walk->sharing, copying, &access);
  walk_may_throw(walk, copying, program->faults[FAULT_ARRAY_STORE]);
  access.kind = STEP_WRITE;
  access.holder = target;
  sharing_access(&walk->sharing, copying, &access);
  walk_schedule(walk, copying);
  walk_may_throw(walk, path, program->faults[FAULT_NULL_POINTER]);
  walk_may_throw(walk, path, program->faults[FAULT_ARRAY_INDEX]);
  walk_may_throw(walk, path, program->faults[FAULT_ARRAY_STORE]);
  walk_complete(path, (Abstract){0});
}

/* `Arrays` makes only arrays of references by reflection. Object[] stands for their types. */
static void reflect_array(Walk *walk, Path *path, [[maybe_unused]] AbstractList arguments) {
  const Program *program = walk->world->program;
  walk_may_throw(walk, path, program->faults[FAULT_NULL_POINTER]);
  walk_may_throw(walk, path, program->faults[FAULT_NEGATIVE_SIZE]);
  const RuntimeType *type = world_type(walk->world, type_array_of(type_of_class(program->object)));
  walk_complete(path, walk_new_array(walk, path, type, abstract_any_number()));
}

static const struct {
  const char *owner;
  const char *name;
  Model *model;
  const char *caller; /* the only class for whose calls the model holds, or NULL */
} MODELS[] = {
    {.owner = "Array", .name = "newInstance", .model = reflect_array, .caller = "java.util.Arrays"},
    {.owner = "ArrayCopy", .name = "copy", .model = copy_elements},
    {.owner = "Class",
     .name = "getComponentType",
     .model = give_constant,
     .caller = "java.util.Arrays"},
    {.owner = "Object", .name = "getClass", .model = give_constant, .caller = "java.util.Arrays"},
    {.owner = "Object", .name = "notify", .model = notify_object},
    {.owner = "Object", .name = "wait", .model = wait_on_object},
    {.owner = "Thread", .name = "onSpinWait", .model = do_nothing},
    {.owner = "Thread", .name = "yield", .model = do_nothing},
    {.owner = "Threads", .name = "await", .model = await},
    {.owner = "Threads", .name = "checkInterrupt", .model = check_interrupt},
    {.owner = "Threads", .name = "enter", .model = enter_monitor},
    {.owner = "Threads", .name = "entries", .model = count_entries},
    {.owner = "Threads", .name = "leave", .model = leave_monitor},
    {.owner = "Threads", .name = "park", .model = do_nothing},
    {.owner = "Threads", .name = "sleep", .model = do_nothing},
    {.owner = "Threads", .name = "wakeAll", .model = do_nothing},
    {.owner = "Threads", .name = "wakeFirst", .model = do_nothing},
    {.owner = "VirtualMachine", .name = "captureFrames", .model = give_constant},
};

static bool is_boxing(const World *world, const Method *method) {
  if (strcmp(method->name, "valueOf") != 0 || method->parameters.count != 1)
    return false;
  TypeKind kind = method->parameters.items[0]->type.kind;
  return kind != TYPE_REFERENCE && world->box_types[kind] == world_class(world, method->owner);
}

bool walk_library(Walk *walk, Path *path, const Method *method, AbstractList arguments) {
  if (method->origin != ORIGIN_LIBRARY)
    return false;
  if (is_boxing(walk->world, method)) {
    TypeKind kind = method->parameters.items[0]->type.kind;
    walk_complete(path, walk_box(walk, path, kind, arguments.items[0]));
    return true;
  }
  const Class *caller = LIST_LAST(path->frames).routine->method->owner;
  for (size_t index = 0; index < G_N_ELEMENTS(MODELS); index++) {
    if (strcmp(method->owner->simple_name, MODELS[index].owner) == 0 &&
        strcmp(method->name, MODELS[index].name) == 0 &&
        (!MODELS[index].caller || strcmp(caller->name, MODELS[index].caller) == 0)) {
      MODELS[index].model(walk, path, arguments);
      return true;
    }
  }
  return false;
}
