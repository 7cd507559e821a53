/* Classes, their initialisation, and arrays of a type that is known only at run time. */
#include "core/machine/native/native.h"

static RuntimeType *reflected(const Machine *machine, Value mirror) {
  return world_reflected(machine->world, mirror.object);
}

/* NULL for an array or a primitive type. */
static const Class *reflected_class(const Machine *machine, Value mirror) {
  Type type = reflected(machine, mirror)->type;
  return type.dimensions == 0 ? type.class : NULL;
}

static Value mirror_of(const Machine *machine, RuntimeType *type) {
  return native_object(type ? world_mirror(machine->world, type) : NULL);
}

static Value mirrors_of(const Machine *machine, ClassList classes) {
  World *world = machine->world;
  Object *array = world_new_array(world, type_of_class(world->program->class_class), classes.count);
  LIST_EACH (class, classes)
    array->fields[class_index] = mirror_of(machine, world_class(world, class));
  return native_object(array);
}

static Value get_class(Machine *machine, const Value *arguments) {
  return mirror_of(machine, arguments[0].object->type);
}

static Value binary_name(Machine *machine, const Value *arguments) {
  Type type = reflected(machine, arguments[0])->type;
  const char *name = type.class ? type.class->binary_name : type_kind_name(type.kind);
  return native_object(world_string(machine->world, name));
}

static Value simple_name(Machine *machine, const Value *arguments) {
  const Class *class = reflected_class(machine, arguments[0]);
  return class ? native_object(world_string(machine->world, class->simple_name))
               : binary_name(machine, arguments);
}

static Value is_interface(Machine *machine, const Value *arguments) {
  const Class *class = reflected_class(machine, arguments[0]);
  return native_integer(class && class->is_interface);
}

static Value is_primitive(Machine *machine, const Value *arguments) {
  return native_integer(reflected(machine, arguments[0])->type.kind != TYPE_REFERENCE);
}

static Value is_subtype_of(Machine *machine, const Value *arguments) {
  return native_integer(type_is_subtype(reflected(machine, arguments[0])->type,
                                        reflected(machine, arguments[1])->type));
}

static Value get_component_type(Machine *machine, const Value *arguments) {
  return mirror_of(machine, reflected(machine, arguments[0])->element);
}

static Value get_superclass(Machine *machine, const Value *arguments) {
  const Class *class = reflected_class(machine, arguments[0]);
  const Class *superclass = class && !class->is_interface ? class->superclass : NULL;
  if (reflected(machine, arguments[0])->element)
    superclass = machine->world->program->object;
  return mirror_of(machine, superclass ? world_class(machine->world, superclass) : NULL);
}

static Value get_interfaces(Machine *machine, const Value *arguments) {
  const Class *class = reflected_class(machine, arguments[0]);
  return mirrors_of(machine, class ? class->interfaces : (ClassList){0});
}

static Value static_values(Machine *machine, const Value *arguments) {
  World *world = machine->world;
  FieldList fields = reflected_class(machine, arguments[0])->fields;
  Object *values = world_new_array(world, type_of_class(world->program->object), fields.count);
  LIST_EACH (field, fields) {
    if (field->is_static && field->type.kind == TYPE_REFERENCE)
      values->fields[field_index] = world->statics[field->number];
  }
  return native_object(values);
}

static Value is_ready(Machine *machine, const Value *arguments) {
  const RuntimeType *type = reflected(machine, arguments[0]);
  if (!type->is_ready && machine->defers_initialization) {
    machine->deferred = type->type.class;
    machine->state = MACHINE_PAUSED;
  }
  return native_integer(type->is_ready);
}

static Value set_ready(Machine *machine, const Value *arguments) {
  reflected(machine, arguments[0])->is_ready = arguments[1].integer;
  return (Value){0};
}

static Value prerequisites(Machine *machine, const Value *arguments) {
  const Class *class = reflected_class(machine, arguments[0]);
  return mirrors_of(machine, class_prerequisites(machine->world->arena, class));
}

static Value run_initializer(Machine *machine, const Value *arguments) {
  machine->successor = reflected_class(machine, arguments[0])->initializer;
  return (Value){0};
}

/* An observer must see each element being read, which Java code lets it. */
static Value copy(Machine *machine, const Value *arguments) {
  const Object *original = arguments[0].object;
  if (machine->observer && original->type->element)
    machine->successor = class_method_named(machine->substitutes, "copyEach");
  else if (machine->observer && original->is_shared)
    machine_stop(machine, "cloning an object that threads share is not supported");
  return native_object(heap_copy(&machine->world->heap, arguments[0].object));
}

/* Null if the heap cannot hold it. */
static Value allocate_array(Machine *machine, const Value *arguments) {
  World *world = machine->world;
  RuntimeType *type = world_type(world, type_array_of(reflected(machine, arguments[0])->type));
  uint32_t length = (uint32_t)arguments[1].integer;
  bool fits = heap_array_size(type, length) <= world->heap.limit;
  return native_object(fits ? heap_new_array(&world->heap, type, length) : NULL);
}

static Value length_of([[maybe_unused]] Machine *machine, const Value *arguments) {
  return native_integer(arguments[0].object->length);
}

static Value move_elements(Machine *machine, const Value *arguments) {
  if (machine->observer) {
    machine->successor = class_method_named(machine->substitutes, "moveEach");
    return (Value){0};
  }
  array_move(arguments[0].object, (uint32_t)arguments[1].integer, arguments[2].object,
             (uint32_t)arguments[3].integer, (uint32_t)arguments[4].integer);
  return (Value){0};
}

const NativeEntry NATIVES_OF_CLASSES[] = {
    {"ArrayCopy.moveElements", move_elements},
    {"Class.binaryName", binary_name},
    {"Class.getComponentType", get_component_type},
    {"Class.getInterfaces", get_interfaces},
    {"Class.getSuperclass", get_superclass},
    {"Class.isInterface", is_interface},
    {"Class.isPrimitive", is_primitive},
    {"Class.isSubtypeOf", is_subtype_of},
    {"Class.simpleName", simple_name},
    {"Class.staticValues", static_values},
    {"Object.getClass", get_class},
    {"VirtualMachine.copy", copy},
    {"VirtualMachine.isReady", is_ready},
    {"VirtualMachine.prerequisites", prerequisites},
    {"VirtualMachine.runInitializer", run_initializer},
    {"VirtualMachine.setReady", set_ready},
    {"reflect.Array.allocate", allocate_array},
    {"reflect.Array.lengthOf", length_of},
    {0},
};
