/* Runs an atomic method: finds its location and operands, and makes the one access. */
#include "core/machine/threads/atomic.h"

#include "core/calculus/operator.h"
#include "core/machine/unsafe/checked.h"

#include <string.h>

/* A call, with the arguments that are still to be read. */
typedef struct Call {
  Machine *machine;
  Callee *callee;
  const Value *next;
  const Value *end;
} Call;

static bool refuse(const Call *call, const char *why) {
  const Method *method = call->machine->in_native;
  machine_stop(call->machine, "`%s.%s` is called %s", method->owner->simple_name, method->name,
               why);
  return false;
}

/* The raiser runs in the place of the method. */
static bool raise_fault(const Call *call, Fault fault, Value first, Value second) {
  Machine *machine = call->machine;
  Value *details = machine_arguments(machine, 2);
  details[0] = first;
  details[1] = second;
  machine->successor = machine->raisers[fault];
  return false;
}

/* The field in which the receiver keeps its state. */
static Address own_field(const Call *call, Object *receiver, const char *name) {
  if (!call->callee->own_field)
    call->callee->own_field = class_find_field(call->machine->in_native->owner, name);
  return (Address){.object = receiver, .field = call->callee->own_field};
}

/* Arguments */

static Value converted(Value value, TypeKind from, TypeKind to) {
  if (from == to)
    return value;
  Constant operand = {.kind = type_kind_promoted(from), .integer = value.integer};
  return (Value){.integer = operator_evaluate(OP_CONVERT, to, operand, (Constant){0}).integer};
}

/* A handle converts as an assignment does (JLS 5.1.2). */
static bool widens_to(TypeKind from, TypeKind to) {
  return from == to || (from > TYPE_BOOLEAN && from < to && to != TYPE_CHAR &&
                        !(from == TYPE_CHAR && to == TYPE_SHORT));
}

/* Reads the next argument, as a value of `kind`. */
static bool take(Call *call, TypeKind kind, Value *value) {
  if (call->next == call->end)
    return refuse(call, "with too few arguments");
  *value = *call->next++;
  if (call->callee->atomic.holder != HOLDER_HANDLE || kind == TYPE_REFERENCE)
    return true;
  TypeKind boxed = world_boxed_kind(call->machine->world, value->object);
  if (!widens_to(boxed, kind))
    return refuse(call, "with an argument of the wrong type");
  *value = converted(value->object->fields[0], boxed, kind);
  return true;
}

static bool take_object(Call *call, Object **object) {
  Value value = {0};
  if (!take(call, TYPE_REFERENCE, &value))
    return false;
  *object = value.object;
  return value.object || raise_fault(call, FAULT_NULL_POINTER, (Value){0}, (Value){0});
}

/* Locations */

static bool locate_element(Call *call, Object *array, Address *location) {
  Value index = {0};
  if (!array->type->element)
    return refuse(call, "on an object that is no array");
  if (!take(call, TYPE_INT, &index))
    return false;
  if (index.integer < 0 || index.integer >= array->length)
    return raise_fault(call, FAULT_ARRAY_INDEX, index, (Value){.integer = array->length});
  *location = (Address){.object = array, .index = (uint32_t)index.integer};
  return true;
}

static bool locate_field(const Call *call, Object *object, const Field *field, Address *location) {
  if (field->is_static) {
    *location = (Address){.field = field};
    return true;
  }
  if (!type_is_subtype(object->type->type, type_of_class(field->owner)))
    return refuse(call, "on an object that lacks the field");
  *location = (Address){.object = object, .field = field};
  return true;
}

static bool is_array_of_handle(const Call *call, Object *handle, const Object *array) {
  const Machine *machine = call->machine;
  const Field *arrays = class_find_field(machine->in_native->owner, "arrays");
  const Object *mirror = machine_peek(machine, (Address){.object = handle, .field = arrays}).object;
  return type_is_subtype(array->type->type, world_reflected(machine->world, mirror)->type) ||
         refuse(call, "on an object of the wrong type");
}

/* A handle or an updater holds the number of its field, or -1 for the elements of arrays. */
static bool locate_by_handle(Call *call, Object *handle, Address *location) {
  int64_t number = machine_peek(call->machine, own_field(call, handle, "field")).integer;
  const Field *field = number < 0 ? NULL : call->machine->world->fields[number];
  Object *object = NULL;
  if (!(field && field->is_static) && !take_object(call, &object))
    return false;
  return field ? locate_field(call, object, field, location)
               : is_array_of_handle(call, handle, object) && locate_element(call, object, location);
}

static bool locate(Call *call, Address *location) {
  Object *receiver = call->next++->object;
  switch (call->callee->atomic.holder) {
  case HOLDER_CELL:
    *location = own_field(call, receiver, "value");
    return true;
  case HOLDER_ARRAY: {
    Object *array = machine_peek(call->machine, own_field(call, receiver, "array")).object;
    return locate_element(call, array, location);
  }
  case HOLDER_HANDLE: {
    const Object *packed = call->next->object;
    if (!packed)
      return refuse(call, "with a bare `null`");
    call->next = packed->fields;
    call->end = packed->fields + packed->length;
    return locate_by_handle(call, receiver, location);
  }
  case HOLDER_UPDATER:
    return locate_by_handle(call, receiver, location);
  case HOLDER_UNSAFE:
    call->next += 2; /* `unsafe_run` has checked these */
    return unsafe_locate(call->machine, call->next[-2].object, call->next[-1].integer, location);
  }
  g_assert_not_reached();
}

/* The access */

static Value combined(AtomicOperation operation, TypeKind kind, Value left, Value right) {
  static const Operator OPERATORS[] = {
      [ATOMIC_ADD] = OP_ADD, [ATOMIC_OR] = OP_OR, [ATOMIC_AND] = OP_AND, [ATOMIC_XOR] = OP_XOR};
  TypeKind wide = type_kind_promoted(kind);
  Constant result = operator_evaluate(OPERATORS[operation], wide,
                                      (Constant){.kind = wide, .integer = left.integer},
                                      (Constant){.kind = wide, .integer = right.integer});
  return converted((Value){.integer = result.integer}, wide, kind);
}

/* Completes `access`, which has its location and what that holds. */
static bool plan(Call *call, TypeKind kind, SharedAccess *access) {
  const AtomicMethod *atomic = &call->callee->atomic;
  switch (atomic->operation) {
  case ATOMIC_GET:
    access->kind = STEP_READ;
    return true;
  case ATOMIC_SET:
  case ATOMIC_SWAP:
    access->kind = atomic->operation == ATOMIC_SET ? STEP_WRITE : STEP_UPDATE;
    return take(call, kind, &access->after);
  case ATOMIC_COMPARE_AND_SET:
  case ATOMIC_COMPARE_AND_EXCHANGE:
    if (!take(call, kind, &access->expected) || !take(call, kind, &access->after))
      return false;
    access->is_conditional = true;
    access->kind = access->before.integer == access->expected.integer ? STEP_UPDATE : STEP_READ;
    return true;
  case ATOMIC_ADD:
  case ATOMIC_OR:
  case ATOMIC_AND:
  case ATOMIC_XOR: {
    Value operand = {.integer = atomic->step};
    if (kind == TYPE_REFERENCE)
      return refuse(call, "on a reference");
    if (atomic->step == 0 && !take(call, kind, &operand))
      return false;
    access->kind = STEP_UPDATE;
    access->after = combined(atomic->operation, kind, access->before, operand);
    return true;
  }
  case ATOMIC_FENCE:
    break;
  }
  g_assert_not_reached();
}

/* A stale access is planned again, with the value that it finds. */
static bool plan_resolved(Call *call, TypeKind kind, SharedAccess *access) {
  Call again = *call;
  if (!plan(call, kind, access))
    return false;
  machine_resolve(call->machine, access);
  if (access->lag > 0 && !plan(&again, kind, access))
    return false;
  if (access->kind == STEP_READ && access->mode == MODE_RELEASE)
    access->mode = MODE_OPAQUE;
  return true;
}

static bool can_hold(Type type, Value value) {
  return type.kind != TYPE_REFERENCE || !value.object ||
         type_is_subtype(value.object->type->type, type);
}

/* Only a handle checks the value that it is to compare with. */
static bool is_well_typed(const Call *call, const SharedAccess *access) {
  Type type = address_type(access->location);
  bool is_handle = call->callee->atomic.holder == HOLDER_HANDLE;
  if (is_handle && call->next != call->end)
    return refuse(call, "with too many arguments");
  bool checks_expected = is_handle && access->location.field;
  return (can_hold(type, access->after) &&
          (!checks_expected || can_hold(type, access->expected))) ||
         refuse(call, "with a value that its location cannot hold");
}

Value atomic_run(Machine *machine, const Value *arguments) {
  const Method *method = machine->in_native;
  Call call = {.machine = machine,
               .callee = &machine->callees[method->number],
               .next = arguments,
               .end = arguments + method->parameters.count};
  const AtomicMethod *atomic = &call.callee->atomic;
  SharedAccess access = {.kind = STEP_FENCE, .mode = atomic->mode};
  if (atomic->operation == ATOMIC_FENCE)
    return (Value){.integer = machine_admits(machine, &access)};
  if (!locate(&call, &access.location))
    return (Value){0};
  TypeKind kind = address_type(access.location).kind;
  access.before = machine_peek(machine, access.location);
  if (!plan_resolved(&call, kind, &access) || !is_well_typed(&call, &access) ||
      !machine_perform(machine, &access) || atomic->operation == ATOMIC_SET)
    return (Value){0};
  if (atomic->operation == ATOMIC_COMPARE_AND_SET)
    return (Value){.integer = access.kind == STEP_UPDATE};
  Value result = atomic->gives_new ? access.after : access.before;
  if (atomic->holder == HOLDER_HANDLE && kind != TYPE_REFERENCE)
    result.object = world_box(machine->world, kind, result);
  return result;
}
