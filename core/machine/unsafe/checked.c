#include "core/machine/unsafe/checked.h"

#include "core/calculus/operator.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

/* Bytes in a primitive array, or else in a live block. */
typedef struct Bytes {
  Object *array;
  Block *block;
  int64_t first; /* counted from its start */
} Bytes;

typedef struct Pointer {
  Object *base;
  int64_t offset;
} Pointer;

__attribute__((format(printf, 3, 4))) static bool violate(Machine *machine, Violation violation,
                                                          const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *what = arena_format_list(machine_scratch(machine), format, arguments);
  va_end(arguments);
  machine_stop(machine, "`Unsafe.%s` %s", machine->in_native->name, what);
  machine->result.violation = violation;
  return false;
}

static TypeKind element_kind(const Object *array) {
  return array->type->element->type.kind;
}

static bool is_primitive_array(const Object *object) {
  return object->type->element && element_kind(object) != TYPE_REFERENCE;
}

static const char *name_of(Machine *machine, const Object *object) {
  return type_name(machine_scratch(machine), object->type->type);
}

/* Places */

int64_t unsafe_field_offset(const Field *field) {
  return UNSAFE_USUAL_BASE + (int64_t)field->number * UNSAFE_FIELD_SCALE;
}

/* The offset from the first element. One that wraps is outside all the same. */
static int64_t past_header(const Machine *machine, Pointer pointer) {
  return (int64_t)((uint64_t)pointer.offset -
                   unsafe_array_base(&machine->layout, element_kind(pointer.base)));
}

static bool locate_field(const Machine *machine, Object *base, int64_t offset, Address *location) {
  const World *world = machine->world;
  int64_t number =
      offset < UNSAFE_USUAL_BASE ? -1 : (offset - UNSAFE_USUAL_BASE) / UNSAFE_FIELD_SCALE;
  if (number < 0 || number >= world->program->field_count || offset % UNSAFE_FIELD_SCALE != 0)
    return false;
  const Field *field = world->fields[number];
  *location = (Address){.object = field->is_static ? NULL : base, .field = field};
  if (field->is_static)
    return base == world_class(world, field->owner)->mirror;
  return type_is_subtype(base->type->type, type_of_class(field->owner));
}

bool unsafe_locate(const Machine *machine, Object *base, int64_t offset, Address *location) {
  if (!base->type->element)
    return locate_field(machine, base, offset, location);
  int64_t first = past_header(machine, (Pointer){.base = base, .offset = offset});
  int64_t scale = unsafe_array_scale(&machine->layout, element_kind(base));
  *location = (Address){.object = base, .index = (uint32_t)(first / scale)};
  return first >= 0 && first % scale == 0 && first / scale < base->length;
}

static bool check_within_array(Machine *machine, Pointer pointer, int64_t length) {
  int64_t first = past_header(machine, pointer);
  int64_t size = (int64_t)pointer.base->length *
                 unsafe_array_scale(&machine->layout, element_kind(pointer.base));
  return (first >= 0 && first <= size - length) ||
         violate(machine, VIOLATION_IN_BOUNDS,
                 "accesses %" PRId64 " byte%s at offset %" PRId64 " of a `%s` of %" PRId64
                 " byte%s",
                 length, length == 1 ? "" : "s", first, name_of(machine, pointer.base), size,
                 size == 1 ? "" : "s");
}

static bool find_in_block(Machine *machine, int64_t address, int64_t length, Bytes *bytes) {
  bool has_base = machine->callees[machine->in_native->number].unsafe.has_base;
  Block *block = blocks_origin(&machine->blocks, address);
  if (!block && has_base)
    return violate(machine, VIOLATION_NON_NULL, "has a null base");
  if (!block)
    return violate(machine, VIOLATION_ALLOCATED,
                   "uses the address %" PRId64 ", which is of no block", address);
  if (!block->bytes)
    return violate(machine, VIOLATION_ALLOCATED, "uses a block that has been freed");
  *bytes = (Bytes){.block = block, .first = address - block->address};
  return (bytes->first >= 0 && bytes->first <= block->size - length) ||
         violate(machine, VIOLATION_IN_BOUNDS,
                 "accesses %" PRId64 " byte%s at offset %" PRId64 " of a block of %" PRId64, length,
                 length == 1 ? "" : "s", bytes->first, block->size);
}

/* `length` is positive. */
static bool find_bytes(Machine *machine, Pointer pointer, int64_t length, Bytes *bytes) {
  if (!pointer.base)
    return find_in_block(machine, pointer.offset, length, bytes);
  if (!is_primitive_array(pointer.base))
    return violate(machine, VIOLATION_TYPED, "takes a `%s` for raw bytes",
                   name_of(machine, pointer.base));
  *bytes = (Bytes){.array = pointer.base, .first = past_header(machine, pointer)};
  return check_within_array(machine, pointer, length);
}

static bool check_written(Machine *machine, Bytes bytes, int64_t length) {
  const uint8_t *gap =
      bytes.block ? memchr(bytes.block->is_written + bytes.first, 0, (size_t)length) : NULL;
  return !gap || violate(machine, VIOLATION_INITIALISED,
                         "reads byte %td of a block, which was never written",
                         gap - bytes.block->is_written);
}

/* The explorer of threads sees whole fields and elements, and can take back only those. */
static bool check_unobserved(Machine *machine) {
  if (machine->observer)
    machine_stop(machine, "`Unsafe.%s` is called on raw bytes, which cannot be explored",
                 machine->in_native->name);
  return !machine->observer;
}

/* Bytes, lowest first */

static uint64_t bits_of(TypeKind kind, Value value) {
  if (kind != TYPE_FLOAT)
    return (uint64_t)value.integer;
  float narrow = (float)value.real;
  uint32_t bits = 0;
  memcpy(&bits, &narrow, sizeof bits);
  return bits;
}

static Value value_of(TypeKind kind, uint64_t bits) {
  if (kind == TYPE_FLOAT) {
    uint32_t low = (uint32_t)bits;
    float narrow = 0;
    memcpy(&narrow, &low, sizeof narrow);
    return (Value){.real = narrow};
  }
  Constant whole = {.kind = TYPE_LONG, .integer = (int64_t)bits};
  if (kind == TYPE_BOOLEAN || kind == TYPE_DOUBLE)
    return (Value){.integer = kind == TYPE_BOOLEAN ? (uint8_t)bits != 0 : whole.integer};
  return (Value){.integer = operator_evaluate(OP_CONVERT, kind, whole, (Constant){0}).integer};
}

static uint8_t load_byte(Bytes bytes, int64_t index) {
  int64_t at = bytes.first + index;
  if (bytes.block)
    return bytes.block->bytes[at];
  TypeKind kind = element_kind(bytes.array);
  int64_t width = unsafe_width(kind);
  return (uint8_t)(bits_of(kind, array_load(bytes.array, (uint32_t)(at / width))) >>
                   (at % width * CHAR_BIT));
}

static void store_byte(Bytes bytes, int64_t index, uint8_t byte) {
  int64_t at = bytes.first + index;
  if (bytes.block) {
    bytes.block->bytes[at] = byte;
    bytes.block->is_written[at] = 1;
    return;
  }
  TypeKind kind = element_kind(bytes.array);
  int64_t width = unsafe_width(kind);
  int64_t shift = at % width * CHAR_BIT;
  uint64_t bits = bits_of(kind, array_load(bytes.array, (uint32_t)(at / width)));
  bits = (bits & ~((uint64_t)UINT8_MAX << shift)) | (uint64_t)byte << shift;
  array_store(bytes.array, (uint32_t)(at / width), value_of(kind, bits));
}

/* Accesses */

/* What the access leaves, given what it finds. False if it writes nothing. */
static bool bits_to_write(const UnsafeOperation *operation, const Value *operands, uint64_t found,
                          uint64_t *bits) {
  AtomicOperation verb = operation->atomic.operation;
  TypeKind kind = operation->kind;
  if (verb == ATOMIC_GET)
    return false;
  if (verb == ATOMIC_COMPARE_AND_SET || verb == ATOMIC_COMPARE_AND_EXCHANGE) {
    *bits = bits_of(kind, operands[1]);
    return value_of(kind, found).integer == operands[0].integer;
  }
  uint64_t operand = bits_of(kind, operands[0]);
  *bits = verb == ATOMIC_ADD   ? found + operand
          : verb == ATOMIC_OR  ? found | operand
          : verb == ATOMIC_AND ? found & operand
          : verb == ATOMIC_XOR ? found ^ operand
                               : operand;
  return true;
}

static Value access_bytes(Machine *machine, const UnsafeOperation *operation, Pointer pointer,
                          const Value *operands) {
  int64_t width = unsafe_width(operation->kind);
  Bytes bytes = {0};
  if (!find_bytes(machine, pointer, width, &bytes))
    return (Value){0};
  if (operation->atomic.mode != MODE_PLAIN && pointer.offset % width != 0)
    return (Value){.integer = violate(machine, VIOLATION_ALIGNED,
                                      "is not aligned to %" PRId64 " bytes", width)};
  bool reads = operation->atomic.operation != ATOMIC_SET;
  if ((reads && !check_written(machine, bytes, width)) || !check_unobserved(machine))
    return (Value){0};
  uint64_t found = 0;
  for (int64_t index = 0; index < width; index++)
    found |= (uint64_t)load_byte(bytes, index) << (index * CHAR_BIT);
  uint64_t bits = 0;
  bool writes = bits_to_write(operation, operands, found, &bits);
  for (int64_t index = 0; writes && index < width; index++)
    store_byte(bytes, index, (uint8_t)(bits >> (index * CHAR_BIT)));
  return operation->atomic.operation == ATOMIC_COMPARE_AND_SET ? (Value){.integer = writes}
                                                               : value_of(operation->kind, found);
}

/* Says why no field or element of the access's kind starts at `pointer`. */
static void refuse_place(Machine *machine, TypeKind kind, Pointer pointer) {
  Address location;
  if (!pointer.base && !blocks_origin(&machine->blocks, pointer.offset))
    violate(machine, VIOLATION_NON_NULL, "has a null base");
  else if (!pointer.base)
    violate(machine, VIOLATION_TYPED, "takes native memory for a reference");
  else if (unsafe_locate(machine, pointer.base, pointer.offset, &location))
    violate(machine, VIOLATION_TYPED, "is used on %s of type `%s`",
            location.field ? "a field" : "an element",
            type_name(machine_scratch(machine), address_type(location)));
  else if (!pointer.base->type->element || element_kind(pointer.base) != kind ||
           check_within_array(machine, pointer, unsafe_array_scale(&machine->layout, kind)))
    violate(machine, VIOLATION_TYPED, "is used where no field or element of a `%s` starts",
            name_of(machine, pointer.base));
}

static Value run_access(Machine *machine, const UnsafeOperation *operation, Pointer pointer,
                        const Value *arguments, const Value *operands) {
  Address location;
  bool is_whole = pointer.base && unsafe_locate(machine, pointer.base, pointer.offset, &location) &&
                  address_type(location).kind == operation->kind;
  if (!is_whole) {
    if (operation->kind != TYPE_REFERENCE && (!pointer.base || is_primitive_array(pointer.base)))
      return access_bytes(machine, operation, pointer, operands);
    refuse_place(machine, operation->kind, pointer);
    return (Value){0};
  }
  bool stores_reference =
      operation->kind == TYPE_REFERENCE && operation->atomic.operation != ATOMIC_GET;
  const Object *stored =
      stores_reference ? arguments[machine->in_native->parameters.count - 1].object : NULL;
  if (stored && !type_is_subtype(stored->type->type, address_type(location)))
    return (Value){.integer =
                       violate(machine, VIOLATION_TYPED, "stores a `%s` in the place of a `%s`",
                               name_of(machine, stored),
                               type_name(machine->scratch, address_type(location)))};
  return atomic_run(machine, arguments);
}

/* Ranges */

static Value raise_instead(Machine *machine, const char *raiser) {
  machine->successor = class_method_named(machine->substitutes, raiser);
  return (Value){0};
}

static void run_copy(Machine *machine, Pointer from, Pointer to, int64_t length) {
  Bytes source = {0};
  Bytes target = {0};
  if (!find_bytes(machine, from, length, &source) || !find_bytes(machine, to, length, &target) ||
      !check_written(machine, source, length) || !check_unobserved(machine))
    return;
  bool is_backward = source.first < target.first;
  for (int64_t done = 0; done < length; done++) {
    int64_t index = is_backward ? length - 1 - done : done;
    store_byte(target, index, load_byte(source, index));
  }
}

static void run_fill(Machine *machine, Pointer to, int64_t length, uint8_t byte) {
  Bytes target = {0};
  if (!find_bytes(machine, to, length, &target) || !check_unobserved(machine))
    return;
  for (int64_t index = 0; index < length; index++)
    store_byte(target, index, byte);
}

/* Blocks */

static bool check_block_start(Machine *machine, int64_t address) {
  const Block *block = blocks_origin(&machine->blocks, address);
  if (address != 0 && (!block || block->address != address))
    return violate(machine, VIOLATION_ALLOCATED, "is given an address at which no block starts");
  return !block || block->bytes ||
         violate(machine, VIOLATION_ALLOCATED, "is given a block that has been freed");
}

/* An allocation is this with no old block, and freeing is this with no new size. */
static Value run_reallocate(Machine *machine, int64_t old_address, int64_t size) {
  if (!check_unobserved(machine) || !check_block_start(machine, old_address))
    return (Value){0};
  if (size < 0)
    return raise_instead(machine, "raiseNegativeLength");
  Blocks *blocks = &machine->blocks;
  int64_t limit = (int64_t)machine->world->heap.limit;
  int64_t address = size > 0 ? blocks_allocate(blocks, machine->arena, size, limit) : 0;
  if (size > 0 && address == 0)
    return raise_instead(machine, "raiseFailedAllocation");
  Block *old = blocks_origin(blocks, old_address);
  const Block *block = blocks_origin(blocks, address);
  if (old && block) {
    memcpy(block->bytes, old->bytes, (size_t)MIN(size, old->size));
    memcpy(block->is_written, old->is_written, (size_t)MIN(size, old->size));
  }
  if (old)
    blocks_free(blocks, old);
  return (Value){.integer = address};
}

static Pointer take_pointer(const UnsafeOperation *operation, const Value **next) {
  Object *base = operation->has_base ? (*next)++->object : NULL;
  return (Pointer){.base = base, .offset = (*next)++->integer};
}

Value unsafe_run(Machine *machine, const Value *arguments) {
  const UnsafeOperation *operation = &machine->callees[machine->in_native->number].unsafe;
  const Value *next = arguments + 1;
  Pointer pointer = take_pointer(operation, &next);
  switch (operation->action) {
  case UNSAFE_ACCESS:
    return run_access(machine, operation, pointer, arguments, next);
  case UNSAFE_COPY: {
    Pointer target = take_pointer(operation, &next);
    if (next->integer > 0)
      run_copy(machine, pointer, target, next->integer);
    break;
  }
  case UNSAFE_FILL:
    if (next->integer > 0)
      run_fill(machine, pointer, next->integer, (uint8_t)next[1].integer);
    break;
  case UNSAFE_ALLOCATE:
    return run_reallocate(machine, 0, pointer.offset);
  case UNSAFE_REALLOCATE:
    return run_reallocate(machine, pointer.offset, next->integer);
  case UNSAFE_FREE:
    return run_reallocate(machine, pointer.offset, 0);
  }
  return next->integer < 0 ? raise_instead(machine, "raiseNegativeLength") : (Value){0};
}
