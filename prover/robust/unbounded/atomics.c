/* The methods of VarHandle, the atomics and the field updaters, on a path. */
#include "prover/robust/unbounded/locks.h"
#include "prover/robust/unbounded/walk.h"

/* A call, with the arguments that are still to be read. */
typedef struct AtomicCall {
  Walk *walk;
  Path *path;
  const Method *method;
  const AtomicMethod *atomic;
  AbstractList arguments;
  uint32_t next;
} AtomicCall;

static Abstract take(AtomicCall *call) {
  if (call->next < call->arguments.count)
    return call->arguments.items[call->next++];
  sharing_doubt(&call->walk->sharing, walk_span(call->path), "this call has too few arguments");
  return (Abstract){0};
}

static void may_fault(const AtomicCall *call, Fault fault) {
  walk_may_throw(call->walk, call->path, call->walk->world->program->faults[fault]);
}

/* A handle or an updater checks its arguments only when it is called. A class that the program
 * lacks has no handler of its own, so the faults stand for it. */
static void may_reject_arguments(const AtomicCall *call) {
  static const char *const REJECTIONS[] = {"java.lang.invoke.WrongMethodTypeException",
                                           "java.lang.UnsupportedOperationException"};
  may_fault(call, FAULT_NULL_POINTER);
  may_fault(call, FAULT_CLASS_CAST);
  for (size_t index = 0; index < G_N_ELEMENTS(REJECTIONS); index++) {
    const Class *class = program_find_class(call->walk->world->program, REJECTIONS[index]);
    if (class)
      walk_may_throw(call->walk, call->path, class);
  }
}

static Abstract read_own_field(const AtomicCall *call, Abstract receiver, const char *name) {
  const Field *field = class_find_field(call->method->owner, name);
  AbstractAccess access = {.kind = STEP_READ,
                           .holder = receiver,
                           .field = field,
                           .type = field->type,
                           .place = walk_place(call->walk, call->path)};
  return sharing_access(&call->walk->sharing, call->path, &access);
}

/* A handle takes its arguments in one array, and holds the number of its field. */
static bool locate_by_handle(AtomicCall *call, Abstract handle, AbstractAccess *access) {
  Abstract number = read_own_field(call, handle, "field");
  if (number.kind != ABSTRACT_KNOWN || number.known.integer < 0)
    return false;
  if (call->atomic->holder == HOLDER_HANDLE) {
    const Symbol *packed = path_symbol(call->path, take(call));
    if (!packed || packed->standing != STANDING_PRIVATE)
      return false;
    call->arguments = packed->fields;
    call->next = 0;
  }
  access->field = call->walk->world->fields[number.known.integer];
  access->type = access->field->type;
  if (!access->field->is_static)
    access->holder = take(call);
  may_reject_arguments(call);
  return true;
}

static bool locate(AtomicCall *call, AbstractAccess *access) {
  Abstract receiver = take(call);
  switch (call->atomic->holder) {
  case HOLDER_CELL:
    access->holder = receiver;
    access->field = class_find_field(call->method->owner, "value");
    access->type = access->field->type;
    return true;
  case HOLDER_ARRAY: {
    Type array = class_find_field(call->method->owner, "array")->type;
    access->holder = read_own_field(call, receiver, "array");
    access->index = take(call);
    access->type = world_type(call->walk->world, array)->element->type;
    may_fault(call, FAULT_ARRAY_INDEX);
    return true;
  }
  case HOLDER_HANDLE:
  case HOLDER_UPDATER:
    return locate_by_handle(call, receiver, access);
  case HOLDER_UNSAFE:
    return false;
  }
  g_assert_not_reached();
}

/* A handle gives and takes numbers in boxes. */
static Abstract take_value(AtomicCall *call, Type type) {
  Abstract value = take(call);
  if (type.kind == TYPE_REFERENCE)
    return value;
  const Symbol *box = path_symbol(call->path, value);
  if (!abstract_is_tracked(type.kind) ||
      (call->atomic->holder == HOLDER_HANDLE && !(box && box->has_content)))
    return abstract_any_number();
  return box ? box->content : value;
}

static void give_value(const AtomicCall *call, Path *path, Type type, Abstract value) {
  if (type.kind != TYPE_REFERENCE && !abstract_is_tracked(type.kind))
    value = abstract_any_number();
  if (type.kind != TYPE_REFERENCE && call->atomic->holder == HOLDER_HANDLE)
    value = walk_box(call->walk, path, type.kind, value);
  walk_complete(path, value);
}

/* `found` is what an access has just read, and it is not `expected`. */
static Abstract other_than(Path *path, Type type, Abstract found, Abstract expected,
                           uint32_t first_fresh) {
  if (found.kind == ABSTRACT_SYMBOL && found.symbol >= first_fresh) {
    path_symbol(path, found)->has_unequal = true;
    path_symbol(path, found)->unequal = expected;
  }
  if (!abstract_is_tracked(type.kind) || found.kind != ABSTRACT_ANY_NUMBER ||
      expected.kind != ABSTRACT_KNOWN)
    return found;
  return type.kind == TYPE_BOOLEAN
             ? abstract_known((Value){.integer = !expected.known.integer})
             : (Abstract){.kind = ABSTRACT_OTHER_NUMBER, .known = expected.known};
}

/* It finds `expected`, and is an update. Or else it finds another value, and is `otherwise`. */
static void exchange(AtomicCall *call, AbstractAccess access, Abstract expected,
                     StepKind otherwise) {
  Walk *walk = call->walk;
  Path *failure = path_copy(walk->arena, call->path);
  access.kind = otherwise;
  uint32_t first_fresh = failure->symbols.count;
  Abstract found = sharing_access(&walk->sharing, failure, &access);
  /* An AtomicBoolean keeps its value in an int. */
  bool gives_boolean = call->atomic->holder == HOLDER_CELL && call->method->parameters.count > 1 &&
                       call->method->parameters.items[1]->type.kind == TYPE_BOOLEAN;
  Type type = gives_boolean ? call->method->parameters.items[1]->type : access.type;
  found = other_than(failure, type, found, expected, first_fresh);
  access.kind = STEP_UPDATE;
  access.found = &expected;
  sharing_access(&walk->sharing, call->path, &access);
  if (call->atomic->operation == ATOMIC_COMPARE_AND_SET) {
    walk_complete(call->path, abstract_known((Value){.integer = true}));
    walk_complete(failure, abstract_known((Value){.integer = false}));
  } else {
    give_value(call, call->path, access.type, expected);
    give_value(call, failure, access.type, found);
  }
  walk_schedule(walk, failure);
}

static void access_once(AtomicCall *call, AbstractAccess access) {
  Sharing *sharing = &call->walk->sharing;
  AtomicOperation operation = call->atomic->operation;
  access.kind = operation == ATOMIC_GET   ? STEP_READ
                : operation == ATOMIC_SET ? STEP_WRITE
                                          : STEP_UPDATE;
  bool takes_value = operation == ATOMIC_SET || operation == ATOMIC_SWAP;
  access.stored = takes_value ? take_value(call, access.type) : abstract_any_number();
  Abstract free;
  if (operation == ATOMIC_SWAP && locks_free_value(sharing, &access, &free)) {
    exchange(call, access, free, STEP_UPDATE);
    return;
  }
  Abstract found = sharing_access(sharing, call->path, &access);
  give_value(call, call->path, access.type,
             call->atomic->gives_new ? abstract_any_number() : found);
}

void walk_atomic(Walk *walk, Path *path, const Method *method, const AtomicMethod *atomic,
                 AbstractList arguments) {
  AtomicOperation operation = atomic->operation;
  if (operation == ATOMIC_FENCE) {
    sharing_fence(&walk->sharing, path, atomic->mode, walk_place(walk, path));
    walk_complete(path, (Abstract){0});
    return;
  }
  AtomicCall call = {
      .walk = walk, .path = path, .method = method, .atomic = atomic, .arguments = arguments};
  AbstractAccess access = {.mode = atomic->mode, .place = walk_place(walk, path)};
  if (!locate(&call, &access)) {
    sharing_doubt(&walk->sharing, access.place.span,
                  "this access is not on one field that is known");
  } else if (operation == ATOMIC_COMPARE_AND_SET || operation == ATOMIC_COMPARE_AND_EXCHANGE) {
    Abstract expected = take_value(&call, access.type);
    access.stored = take_value(&call, access.type);
    exchange(&call, access, expected, STEP_READ);
  } else {
    access_once(&call, access);
  }
}
