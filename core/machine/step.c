/* What each instruction does. The checks before an access are code of their own (see expr.h),
 * so nothing here meets a null, an index out of range or a zero divisor. */
#include "core/machine/machine.h"
#include "core/machine/null_message.h"

static const Flow NORMAL = {FLOW_NORMAL};
static const Flow RETURN = {FLOW_RETURN};

static Value *slot(const Machine *machine, uint32_t number) {
  return &machine->thread->stack[LIST_LAST(machine->thread->frames).base + number];
}

static Value value_of(const Machine *machine, const Operand *operand) {
  return operand->variable ? *slot(machine, operand->variable->slot)
                           : world_constant(machine->world, operand->constant);
}

static Object *object_of(const Machine *machine, const Operand *operand) {
  return value_of(machine, operand).object;
}

/* Of a primitive operand. A Constant and a Value hold it in the same bits. */
static Constant constant_of(const Machine *machine, const Operand *operand) {
  if (!operand->variable)
    return operand->constant;
  return (Constant){.kind = operand->variable->type.kind,
                    .integer = slot(machine, operand->variable->slot)->integer};
}

static void complete_with_integer(Machine *machine, int64_t integer) {
  machine_complete(machine, (Value){.integer = integer});
}

static void complete_with_object(Machine *machine, Object *object) {
  machine_complete(machine, (Value){.object = object});
}

static void end_in(Machine *machine, const Flow *flow, Value value) {
  if (flow && flow->kind == FLOW_NORMAL)
    machine_complete(machine, value);
  else
    machine_raise(machine, flow, value);
}

static void step_resume(Machine *machine, const Expr *expr) {
  Value value = expr->resume.value ? *slot(machine, expr->resume.value->slot) : (Value){0};
  end_in(machine, slot(machine, expr->resume.flow->slot)->flow, value);
}

static Object *describe_null(Machine *machine) {
  const Frame *frame = &LIST_LAST(machine->thread->frames);
  Arena *scratch = machine_scratch(machine);
  const char *message = null_message(scratch, frame->routine, frame->at);
  return message ? world_string(machine->world, message) : NULL;
}

/* Is the fault in progress the null check of a VarHandle? The call comes next. */
static bool is_null_handle(const Machine *machine) {
  const Frame *frame = &LIST_LAST(machine->thread->frames);
  if (frame->at + 1 == frame->routine->code.count)
    return false;
  const Instruction *next = &frame->routine->code.items[frame->at + 1];
  return next->kind == INSTRUCTION_EVALUATE && next->expr->kind == EXPR_CALL &&
         !next->expr->call.method->is_static &&
         g_str_equal(next->expr->call.method->owner->name, "java.lang.invoke.VarHandle");
}

static void step_fault(Machine *machine, const Expr *expr) {
  /* To explore runs that only throw here would say nothing of the access that is meant. */
  if (machine->observer && expr->fault.kind == FAULT_NULL_POINTER && is_null_handle(machine)) {
    machine_stop(machine, "this handle is null, so its access cannot be resolved");
    return;
  }
  World *world = machine->world;
  Value details[2] = {0};
  LIST_EACH (detail, expr->fault.details)
    details[detail_index] = value_of(machine, &detail);
  if (expr->fault.kind == FAULT_CLASS_CAST)
    details[1].object = world_mirror(world, world_type(world, expr->fault.target));
  if (expr->fault.kind == FAULT_NULL_POINTER)
    details[0].object = describe_null(machine);
  machine_fault(machine, expr->fault.kind, details);
}

/* A class file or a skeleton declares a static field, and does not say what it holds. For a bare
 * machine, an initialiser may be missing, or may have been cut short. */
static bool has_unknown_value(const Machine *machine, const Field *field, Value value) {
  if (field->owner->origin == ORIGIN_CLASS_FILE && machine->support)
    return false; /* its initialiser has run from bytecode, if it has one */
  bool is_outlined =
      field->owner->origin != ORIGIN_GIVEN && field->owner->origin != ORIGIN_SOURCEPATH;
  bool is_unset = field->is_final && field->type.kind == TYPE_REFERENCE && !value.object;
  if (!machine->support)
    return !field->constant && (is_unset || !field->owner->has_whole_file);
  return is_outlined && !field->constant && (!field->span.source || is_unset);
}

/* With no observer, nothing can put an access off or undo it. */
static void step_observed(Machine *machine, Address location, const Operand *stored) {
  SharedAccess access = {
      .kind = stored ? STEP_WRITE : STEP_READ,
      .mode = location.field && location.field->is_volatile ? MODE_VOLATILE : MODE_PLAIN,
      .location = location,
      .after = stored ? value_of(machine, stored) : (Value){0},
  };
  if (machine_access(machine, &access))
    machine_complete(machine, stored ? access.after : access.before);
}

static void step_field(Machine *machine, const Expr *expr) {
  const Field *field = expr->field.field;
  World *world = machine->world;
  if (field->is_static && !field->constant && !machine_prepare(machine, field->owner))
    return;
  Object *object = field->is_static ? NULL : object_of(machine, &expr->field.object);
  Value *place =
      object ? &object->fields[world->places[field->number]] : world_static(world, field);
  const Operand *stored = expr->kind == EXPR_WRITE ? &expr->field.value : NULL;
  if (!stored && field->is_static && has_unknown_value(machine, field, *place)) {
    machine_stop(machine, "`%s.%s` is read, but its initialiser is not given", field->owner->name,
                 field->name);
  } else if (machine->observer) {
    step_observed(machine, (Address){.object = object, .field = field}, stored);
  } else {
    if (stored)
      *place = value_of(machine, stored);
    machine_complete(machine, *place);
  }
}

static void step_element(Machine *machine, const Expr *expr) {
  Object *array = object_of(machine, &expr->element.array);
  uint32_t index = (uint32_t)value_of(machine, &expr->element.index).integer;
  g_assert(index < array->length);
  const Operand *stored = expr->kind == EXPR_STORE ? &expr->element.value : NULL;
  if (machine->observer) {
    step_observed(machine, (Address){.object = array, .index = index}, stored);
    return;
  }
  if (stored)
    array_store(array, index, value_of(machine, stored));
  machine_complete(machine, array_load(array, index));
}

static bool is_instance(const Object *object, Type type) {
  return object && type_is_subtype(object->type->type, type);
}

static bool can_store(const Machine *machine, const Expr *expr) {
  const Object *value = object_of(machine, &expr->element.value);
  return !value ||
         is_instance(value, object_of(machine, &expr->element.array)->type->element->type);
}

static void step_new(Machine *machine, const Class *class) {
  World *world = machine->world;
  if (!machine->support || machine_prepare(machine, class))
    complete_with_object(machine, heap_new_object(&world->heap, world_class(world, class)));
}

/* The bytes that `new_arrays` would take. A double does not overflow. */
static double arrays_size(const Machine *machine, const RuntimeType *type, const Operand *lengths,
                          uint32_t count) {
  uint32_t length = (uint32_t)value_of(machine, lengths).integer;
  double each =
      count > 1 && length > 0 ? arrays_size(machine, type->element, lengths + 1, count - 1) : 0;
  return (double)heap_array_size(type, length) + length * each;
}

static Object *new_arrays(Machine *machine, RuntimeType *type, const Operand *lengths,
                          uint32_t count) {
  uint32_t length = (uint32_t)value_of(machine, lengths).integer;
  Object *array = heap_new_array(&machine->world->heap, type, length);
  for (uint32_t index = 0; count > 1 && index < length; index++)
    array->fields[index].object = new_arrays(machine, type->element, lengths + 1, count - 1);
  return array;
}

static void step_new_array(Machine *machine, const Expr *expr) {
  RuntimeType *type = world_type(machine->world, expr->type);
  OperandList lengths = expr->operands;
  if (arrays_size(machine, type, lengths.items, lengths.count) > (double)machine->world->heap.limit)
    machine_fault(machine, FAULT_OUT_OF_MEMORY, NULL);
  else
    complete_with_object(machine, new_arrays(machine, type, lengths.items, lengths.count));
}

static Text text_of(const Machine *machine, Arena *arena, const Operand *operand) {
  if (operand_kind(*operand) != TYPE_REFERENCE)
    return constant_to_text(arena, constant_of(machine, operand));
  const Object *string = object_of(machine, operand);
  return string ? world_text(machine->world, string)
                : constant_to_text(arena, (Constant){.kind = TYPE_REFERENCE});
}

static void step_concatenate(Machine *machine, OperandList operands) {
  Arena *scratch = machine_scratch(machine);
  Text *parts = ARENA_ARRAY(scratch, Text, operands.count);
  size_t length = 0;
  for (uint32_t index = 0; index < operands.count; index++) {
    parts[index] = text_of(machine, scratch, &operands.items[index]);
    length += parts[index].length;
  }
  if (length > MIN(INT32_MAX, machine->world->heap.limit / sizeof(uint16_t)))
    machine_fault(machine, FAULT_OUT_OF_MEMORY, NULL);
  else
    complete_with_object(machine, world_join(machine->world, parts, operands.count));
}

static int64_t operate(const Machine *machine, const Expr *expr) {
  Operator op = expr->operation.op;
  Constant left = constant_of(machine, &expr->operation.left);
  if (left.kind == TYPE_REFERENCE) {
    const Object *first = object_of(machine, &expr->operation.left);
    return (first == object_of(machine, &expr->operation.right)) == (op == OP_EQUAL);
  }
  left.kind = type_kind_promoted(left.kind);
  Constant right = constant_of(machine, &expr->operation.right);
  return operator_evaluate(op, expr->type.kind, left, right).integer;
}

/* An array has the methods of Object. */
static const Method *dispatch(const Machine *machine, Instruction *call, const Object *receiver) {
  const Class *class =
      receiver->type->element ? machine->world->program->object : receiver->type->type.class;
  if (call->receiver != class) {
    call->receiver = class;
    call->selected = class_dispatch(class, call->expr->call.method);
  }
  return call->selected;
}

/* A class of the library waits to be initialised until a field of it is used: no one can tell. */
static void step_call(Machine *machine, Instruction *instruction) {
  const Expr *expr = instruction->expr;
  const Method *method = expr->call.method;
  if (method->is_static && method->origin != ORIGIN_LIBRARY && machine->support &&
      !machine_prepare(machine, method->owner))
    return;
  Value *arguments = machine_arguments(machine, expr->call.arguments.count);
  for (uint32_t index = 0; index < expr->call.arguments.count; index++)
    arguments[index] = value_of(machine, &expr->call.arguments.items[index]);
  if (expr->call.kind == CALL_VIRTUAL)
    method = dispatch(machine, instruction, arguments[0].object);
  machine_call(machine, method);
}

static void step_monitor(Machine *machine, const Expr *expr) {
  Object *monitor = object_of(machine, &expr->value);
  if (expr->kind == EXPR_MONITOR_ENTER ? machine_lock(machine, monitor, false)
                                       : machine_unlock(machine, monitor))
    machine_complete(machine, (Value){0});
}

static void evaluate(Machine *machine, Instruction *instruction) {
  const Expr *expr = instruction->expr;
  World *world = machine->world;
  switch (expr->kind) {
  case EXPR_FLOW:
    end_in(machine, &expr->flow.flow, value_of(machine, &expr->flow.value));
    break;
  case EXPR_THROW:
    machine_raise(machine, NULL, value_of(machine, &expr->value));
    break;
  case EXPR_RESUME:
    step_resume(machine, expr);
    break;
  case EXPR_FAULT:
    step_fault(machine, expr);
    break;
  case EXPR_READ:
  case EXPR_WRITE:
    step_field(machine, expr);
    break;
  case EXPR_LOAD:
  case EXPR_STORE:
    step_element(machine, expr);
    break;
  case EXPR_LENGTH:
    complete_with_integer(machine, object_of(machine, &expr->value)->length);
    break;
  case EXPR_CAN_STORE:
    complete_with_integer(machine, can_store(machine, expr));
    break;
  case EXPR_NEW:
    step_new(machine, expr->type.class);
    break;
  case EXPR_NEW_ARRAY:
    step_new_array(machine, expr);
    break;
  case EXPR_INSTANCE_OF:
    complete_with_integer(machine,
                          is_instance(object_of(machine, &expr->test.value), expr->test.type));
    break;
  case EXPR_CLASS_LITERAL:
    complete_with_object(machine, world_mirror(world, world_type(world, expr->test.type)));
    break;
  case EXPR_CONCATENATE:
    step_concatenate(machine, expr->operands);
    break;
  case EXPR_OPERATION:
    complete_with_integer(machine, operate(machine, expr));
    break;
  case EXPR_CALL:
    step_call(machine, instruction);
    break;
  case EXPR_MONITOR_ENTER:
  case EXPR_MONITOR_EXIT:
    step_monitor(machine, expr);
    break;
  case EXPR_ASSIGN:
  case EXPR_BLOCK:
  case EXPR_IF:
  case EXPR_LOOP:
  case EXPR_TRY:
  case EXPR_ASSERT:
  case EXPR_ASSUME:
  case EXPR_CONTRACT:
  case EXPR_GHOST:
  case EXPR_FORMULA:
    g_assert_not_reached();
  }
}

static void collect_garbage(Machine *machine) {
  const Heap *heap = &machine->world->heap;
  g_autoptr(GArray) roots = g_array_new(FALSE, FALSE, sizeof(Value));
  LIST_EACH (thread, machine->threads) {
    g_array_append_vals(roots, thread->stack, (guint)thread->stack_size);
    g_array_append_vals(roots, thread->monitors.items, thread->monitors.count);
    g_array_append_val(roots, thread->status.object);
  }
  world_collect(machine->world, &g_array_index(roots, Value, 0), roots->len);
  if (heap->size > heap->limit)
    machine_stop(machine, "the program's objects take more than %zu MiB", heap->limit / MEBIBYTE);
}

void machine_step(Machine *machine) {
  if (machine->world->heap.size > machine->world->heap.next_collection) {
    collect_garbage(machine);
    return;
  }
  Frame *frame = &LIST_LAST(machine->thread->frames);
  Instruction *instruction = &frame->routine->code.items[frame->at];
  switch (instruction->kind) {
  case INSTRUCTION_EVALUATE:
    evaluate(machine, instruction);
    break;
  case INSTRUCTION_JUMP:
    frame->at = instruction->target;
    break;
  case INSTRUCTION_JUMP_UNLESS: {
    bool holds = value_of(machine, &instruction->expr->branch.condition).integer;
    frame->at = holds ? frame->at + 1 : instruction->target;
    break;
  }
  case INSTRUCTION_NOTE_NORMAL:
    machine_complete(machine, (Value){.flow = &NORMAL});
    break;
  case INSTRUCTION_RETURN:
    machine_raise(machine, &RETURN, (Value){0});
    break;
  }
}
