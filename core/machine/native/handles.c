/* The natives of surety.Handles, on which VarHandles, field updaters and Unsafe are built. */
#include "core/machine/native/native.h"
#include "core/machine/unsafe/checked.h"

#include <string.h>

static const Field *numbered(const Machine *machine, Value number) {
  return machine->world->fields[number.integer];
}

static Value declared_field(Machine *machine, const Value *arguments) {
  World *world = machine->world;
  Type owner = world_reflected(world, arguments[0].object)->type;
  const char *name = text_to_utf8(machine_scratch(machine), world_text(world, arguments[1].object));
  FieldList fields = owner.class && owner.dimensions == 0 ? owner.class->fields : (FieldList){0};
  LIST_EACH (field, fields) {
    if (!field->is_ghost && !field->is_model && strcmp(field->name, name) == 0)
      return native_integer(field->number);
  }
  return native_integer(-1);
}

static Value type_of(Machine *machine, const Value *arguments) {
  RuntimeType *type = world_type(machine->world, numbered(machine, arguments[0])->type);
  return native_object(world_mirror(machine->world, type));
}

static Value is_static(Machine *machine, const Value *arguments) {
  return native_integer(numbered(machine, arguments[0])->is_static);
}

static Value owner_of(Machine *machine, const Value *arguments) {
  const Field *field = native_reflected_field(machine, arguments[0]);
  return native_object(world_mirror(machine->world, world_class(machine->world, field->owner)));
}

static Value caller(Machine *machine, [[maybe_unused]] const Value *arguments) {
  const Thread *thread = machine->thread;
  const Class *class = thread->frames.items[thread->frames.count - 2].routine->method->owner;
  return native_object(world_mirror(machine->world, world_class(machine->world, class)));
}

static Value offset_of(Machine *machine, const Value *arguments) {
  return native_integer(unsafe_field_offset(numbered(machine, arguments[0])));
}

static Value base_offset(Machine *machine, const Value *arguments) {
  const RuntimeType *element = world_reflected(machine->world, arguments[0].object)->element;
  return native_integer(element ? unsafe_array_base(&machine->layout, element->type.kind) : 0);
}

static Value index_scale(Machine *machine, const Value *arguments) {
  const RuntimeType *element = world_reflected(machine->world, arguments[0].object)->element;
  return native_integer(element ? unsafe_array_scale(&machine->layout, element->type.kind) : 0);
}

static Value fail_allocations(Machine *machine, const Value *arguments) {
  machine->blocks.failures = (uint64_t)arguments[0].integer;
  return (Value){0};
}

static Value allocate(Machine *machine, const Value *arguments) {
  World *world = machine->world;
  return native_object(heap_new_object(&world->heap, world_reflected(world, arguments[0].object)));
}

/* A Value has no tag, so these two serve each type of element. */
static Value load(Machine *machine, const Value *arguments) {
  SharedAccess access = {
      .kind = STEP_READ,
      .location = {.object = arguments[0].object, .index = (uint32_t)arguments[1].integer}};
  return machine_access(machine, &access) ? access.before : (Value){0};
}

static Value store(Machine *machine, const Value *arguments) {
  SharedAccess access = {
      .kind = STEP_WRITE,
      .location = {.object = arguments[0].object, .index = (uint32_t)arguments[1].integer},
      .after = arguments[2]};
  return native_integer(machine_access(machine, &access));
}

static Value box(Machine *machine, const Value *arguments) {
  TypeKind kind = machine->in_native->parameters.items[0]->type.kind;
  return native_object(world_box(machine->world, kind, arguments[0]));
}

const NativeEntry NATIVES_OF_HANDLES[] = {
    {"surety.Handles.allocate", allocate},
    {"surety.Handles.baseOffset", base_offset},
    {"surety.Handles.caller", caller},
    {"surety.Handles.declaredField", declared_field},
    {"surety.Handles.failAllocations", fail_allocations},
    {"surety.Handles.indexScale", index_scale},
    {"surety.Handles.isStatic", is_static},
    {"surety.Handles.loadBits", load},
    {"surety.Handles.offsetOf", offset_of},
    {"surety.Handles.ownerOf", owner_of},
    {"surety.Handles.storeBits", store},
    {"surety.Handles.typeOf", type_of},
    {"surety.Substitutes.Byte_valueOf", box},
    {"surety.Substitutes.Character_valueOf", box},
    {"surety.Substitutes.Integer_valueOf", box},
    {"surety.Substitutes.Long_valueOf", box},
    {"surety.Substitutes.Short_valueOf", box},
    {0},
};
