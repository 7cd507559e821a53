/* Reflection on fields, which witnesses use to look into private state. */
#include "core/machine/native/native.h"

enum { MODIFIER_STATIC = 0x8, MODIFIER_FINAL = 0x10, MODIFIER_VOLATILE = 0x40 };

/* A java.lang.reflect.Field names a field by its class and its position there. */
static Value *part_of(const Machine *machine, Object *handle, const char *name) {
  const Field *field = class_find_field(handle->type->type.class, name);
  return &handle->fields[machine->world->places[field->number]];
}

const Field *native_reflected_field(const Machine *machine, Value handle) {
  const Object *owner = part_of(machine, handle.object, "owner")->object;
  int64_t position = part_of(machine, handle.object, "position")->integer;
  return world_reflected(machine->world, owner)->type.class->fields.items[position];
}

static Value get_declared_fields(Machine *machine, const Value *arguments) {
  World *world = machine->world;
  Type owner = world_reflected(world, arguments[0].object)->type;
  FieldList fields = owner.class && owner.dimensions == 0 ? owner.class->fields : (FieldList){0};
  Type handle_type = type_element(machine->in_native->result);
  uint32_t count = 0;
  LIST_EACH (field, fields)
    count += !field->is_ghost && !field->is_model;
  Object *handles = world_new_array(world, handle_type, count);
  Value *next = handles->fields;
  LIST_EACH (field, fields) {
    if (field->is_ghost || field->is_model)
      continue;
    next->object = heap_new_object(&world->heap, world_type(world, handle_type));
    *part_of(machine, next->object, "owner") = arguments[0];
    part_of(machine, next++->object, "position")->integer = field_index;
  }
  return native_object(handles);
}

static Value get_name(Machine *machine, const Value *arguments) {
  return native_object(
      world_string(machine->world, native_reflected_field(machine, arguments[0])->name));
}

static Value get_type(Machine *machine, const Value *arguments) {
  RuntimeType *type =
      world_type(machine->world, native_reflected_field(machine, arguments[0])->type);
  return native_object(world_mirror(machine->world, type));
}

static Value get_modifiers(Machine *machine, const Value *arguments) {
  static const int ACCESS_BITS[] = {
      [ACCESS_PUBLIC] = 0x1, [ACCESS_PRIVATE] = 0x2, [ACCESS_PROTECTED] = 0x4};
  const Field *field = native_reflected_field(machine, arguments[0]);
  return native_integer(ACCESS_BITS[field->access] | (field->is_static ? MODIFIER_STATIC : 0) |
                        (field->is_final ? MODIFIER_FINAL : 0) |
                        (field->is_volatile ? MODIFIER_VOLATILE : 0));
}

/* A Value has no tag, so this serves each type of result. */
static Value read_field(Machine *machine, const Value *arguments) {
  const Field *field = native_reflected_field(machine, arguments[0]);
  SharedAccess access = {
      .kind = STEP_READ,
      .mode = field->is_volatile ? MODE_VOLATILE : MODE_PLAIN,
      .location = {.object = field->is_static ? NULL : arguments[1].object, .field = field}};
  return machine_access(machine, &access) ? access.before : (Value){0};
}

/* The support class's method takes over, with the same argument. */
static Value initialize(Machine *machine, [[maybe_unused]] const Value *arguments) {
  machine->successor = machine->initialize;
  return (Value){0};
}

const NativeEntry NATIVES_OF_FIELDS[] = {
    {"Class.getDeclaredFields", get_declared_fields},
    {"reflect.Field.getModifiers", get_modifiers},
    {"reflect.Field.getName", get_name},
    {"reflect.Field.getType", get_type},
    {"reflect.Field.initialize", initialize},
    {"reflect.Field.readInteger", read_field},
    {"reflect.Field.readObject", read_field},
    {"reflect.Field.readReal", read_field},
    {"surety.Handles.initialize", initialize},
    {0},
};
