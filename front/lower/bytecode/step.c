/* The instructions that are neither jumps nor calls. */
#include "front/lower/bytecode/translator.h"

static Operand int_operand(int64_t value) {
  return operand_integer(TYPE_INT, value);
}

static Operand pop_int(Translator *translator) {
  return frame_pop_as(translator, type_plain(TYPE_INT));
}

/* Arithmetic and comparisons */

/* `left op right` for two values of the JVM's `kind`, which may both be booleans. */
static Operand apply(Translator *translator, Operator op, TypeKind kind, Operand left,
                     Operand right) {
  bool takes_booleans = op >= OP_AND && op <= OP_NOT_EQUAL;
  bool are_booleans = operand_kind(left) == TYPE_BOOLEAN && operand_kind(right) == TYPE_BOOLEAN;
  if (kind == TYPE_INT && !(takes_booleans && are_booleans)) {
    left = frame_coerce(translator, left, type_plain(kind));
    right = frame_coerce(translator, right, type_plain(kind));
  }
  if (op == OP_DIVIDE || op == OP_REMAINDER)
    emit_divisor_check(translator->body, right, translator->span);
  return emit_operation(translator->body, op, left, right, translator->span);
}

static Operand translate_operation(Translator *translator, Operator op, TypeKind kind) {
  Body *body = translator->body;
  if (op == OP_NEGATE || (op >= OP_SHIFT_LEFT && op <= OP_SHIFT_RIGHT_UNSIGNED)) {
    Operand distance = op == OP_NEGATE ? operand_unit() : pop_int(translator);
    Operand value = frame_pop_as(translator, type_plain(kind));
    return emit_operation(body, op, value, distance, translator->span);
  }
  Operand right = frame_pop(translator, kind);
  return apply(translator, op, kind, frame_pop(translator, kind), right);
}

static Operand negate(Translator *translator, Operand condition) {
  return emit_operation(translator->body, OP_NOT, condition, operand_unit(), translator->span);
}

/* Does the result of `comparison` stand in the relation `op` to zero? An order that holds for NaN
 * is the negation of its opposite. */
static Operand compare(Translator *translator, const JvmInstruction *comparison, Operator op,
                       Operand left, Operand right) {
  static const Operator OPPOSITES[] = {[OP_LESS] = OP_GREATER_EQUAL,
                                       [OP_LESS_EQUAL] = OP_GREATER,
                                       [OP_GREATER] = OP_LESS_EQUAL,
                                       [OP_GREATER_EQUAL] = OP_LESS};
  bool holds_for_nan = type_kind_is_float(comparison->kind) && op >= OP_LESS &&
                       (op <= OP_LESS_EQUAL) == (comparison->number < 0);
  Operand holds =
      apply(translator, holds_for_nan ? OPPOSITES[op] : op, comparison->kind, left, right);
  return holds_for_nan ? negate(translator, holds) : holds;
}

static Operand translate_comparison(Translator *translator, const JvmInstruction *comparison) {
  Operand right = frame_pop(translator, comparison->kind);
  Operand left = frame_pop(translator, comparison->kind);
  Operand is_greater = compare(translator, comparison, OP_GREATER, left, right);
  Operand is_less = compare(translator, comparison, OP_LESS, left, right);
  return apply(translator, OP_SUBTRACT, TYPE_INT, is_greater, is_less);
}

Operand step_condition(Translator *translator, const JvmInstruction *branch,
                       const JvmInstruction *comparison) {
  Operator op = branch->op;
  TypeKind kind = comparison ? comparison->kind : branch->kind;
  bool is_unary = branch->opcode == JVM_IF_ZERO && !comparison;
  Operand right =
      is_unary ? operand_of_constant((Constant){.kind = kind}) : frame_pop(translator, kind);
  Operand left = frame_pop(translator, kind);
  if (comparison)
    return compare(translator, comparison, op, left, right);
  if (operand_is_null(left) && operand_is_null(right))
    return operand_integer(TYPE_BOOLEAN, op == OP_EQUAL);
  if (kind == TYPE_INT && !left.variable && !right.variable)
    return operand_of_constant(operator_evaluate(op, TYPE_BOOLEAN, left.constant, right.constant));
  if (is_unary && operand_kind(left) == TYPE_BOOLEAN && op <= OP_NOT_EQUAL)
    return op == OP_EQUAL ? negate(translator, left) : left;
  return apply(translator, op, kind, left, right);
}

/* Arrays */

/* Pops an array and checks it for null. Gives false if nothing can follow. */
static bool pop_array(Translator *translator, Operand *array) {
  *array = frame_pop(translator, TYPE_REFERENCE);
  emit_null_check(translator->body, *array, translator->span);
  bool is_array = operand_type(translator->body, *array).dimensions > 0;
  if (!is_array && !operand_is_null(*array))
    translator_report_damage(translator, "it uses an object as an array");
  return is_array;
}

static Operand translate_array_load(Translator *translator, TypeKind kind) {
  Operand index = pop_int(translator);
  Operand array;
  if (!pop_array(translator, &array))
    return operand_of_constant((Constant){.kind = kind});
  emit_bounds_check(translator->body, array, index, translator->span);
  return emit_load(translator->body, array, index, translator->span);
}

static void translate_array_store(Translator *translator, TypeKind kind) {
  Body *body = translator->body;
  Operand value = frame_pop(translator, kind);
  Operand index = pop_int(translator);
  Operand array;
  if (!pop_array(translator, &array))
    return;
  Type element = type_element(operand_type(body, array));
  if (kind != TYPE_REFERENCE || element.kind != TYPE_REFERENCE)
    value = frame_coerce(translator, value, element);
  emit_bounds_check(body, array, index, translator->span);
  emit_store_check(body, array, value, translator->span);
  emit_store(body, array, index, value, translator->span);
}

static Operand translate_length(Translator *translator) {
  Operand array;
  return pop_array(translator, &array) ? emit_length(translator->body, array, translator->span)
                                       : int_operand(0);
}

static Type named_type(Translator *translator, const JvmInstruction *instruction) {
  return link_erasure(translator, link_class(translator, instruction->class));
}

static Operand translate_new_array(Translator *translator, const JvmInstruction *instruction) {
  Body *body = translator->body;
  Type type = named_type(translator, instruction);
  uint32_t count = (uint32_t)instruction->number;
  if (count == 0 || count > type.dimensions)
    translator_report_damage(translator, "it makes an array with the wrong number of lengths");
  OperandList lengths = {ARENA_ARRAY(body->arena, Operand, count + 1), count, count};
  for (uint32_t at = count; at-- > 0;)
    lengths.items[at] = pop_int(translator);
  LIST_EACH (length, lengths)
    emit_size_check(body, length, translator->span);
  return emit_new_array(body, type, lengths, translator->span);
}

/* Objects */

static Operand translate_new(Translator *translator, const JvmInstruction *instruction) {
  Type type = named_type(translator, instruction);
  if (type.dimensions == 0 && !type.class->is_interface)
    return emit_new(translator->body, type.class, translator->span);
  translator_report_damage(translator, "it makes an object of what is no class");
  return operand_null();
}

static Operand pop_object(Translator *translator, const Class *class) {
  Operand object = frame_pop_as(translator, type_of_class(class));
  emit_null_check(translator->body, object, translator->span);
  return object;
}

bool step_is_assertion_flag(MemberReference field) {
  return field.use == USE_STATIC && g_str_equal(field.name, "$assertionsDisabled");
}

bool step_is_outer_field(const ClassSymbol *user, MemberReference field) {
  return user->generated && user->outer_instance && field.use == USE_VIRTUAL &&
         g_str_equal(field.owner, user->generated->name) && g_str_has_prefix(field.name, "this$");
}

/* NULL on failure. */
static const Field *accessed_field(Translator *translator, MemberReference reference) {
  Body *body = translator->body;
  if (step_is_outer_field(body->owner, reference))
    return lower_outer_field(body->lowering, body->owner);
  VariableSymbol *symbol = link_field(translator, reference);
  return symbol ? lower_field(body->lowering, symbol) : NULL;
}

static Operand translate_get_field(Translator *translator, MemberReference reference) {
  Body *body = translator->body;
  /* As under `java -ea`, assertions are enabled everywhere but in the JDK. */
  if (step_is_assertion_flag(reference))
    return int_operand(class_code_file(body->owner)->is_platform);
  const Field *field = accessed_field(translator, reference);
  if (!field)
    return operand_null();
  Operand object = field->is_static ? operand_unit() : pop_object(translator, field->owner);
  return field->is_static && field->constant ? operand_of_constant(*field->constant)
                                             : emit_read(body, field, object, translator->span);
}

static void translate_put_field(Translator *translator, MemberReference reference) {
  const Field *field = accessed_field(translator, reference);
  if (!field)
    return;
  Operand value = frame_pop_as(translator, field->type);
  Operand object = field->is_static ? operand_unit() : pop_object(translator, field->owner);
  emit_write(translator->body, field, object, value, translator->span);
}

static void translate_monitor(Translator *translator, ExprKind kind) {
  Expr *expr = void_expr(translator->body, kind, translator->span);
  expr->value = pop_object(translator, translator->body->lowering->program->object);
  body_emit(translator->body, expr);
}

static void translate_return(Translator *translator, TypeKind kind) {
  Type result = translator->body->method->result;
  if (kind != frame_kind(result.kind))
    translator_report_damage(translator, "it returns a value of the wrong type");
  Operand value = result.kind == TYPE_VOID ? operand_unit() : frame_pop_as(translator, result);
  emit_return(translator->body, value, translator->span);
}

static Operand translate_test(Translator *translator, const JvmInstruction *instruction) {
  Type type = named_type(translator, instruction);
  Operand value = frame_pop(translator, TYPE_REFERENCE);
  return instruction->opcode == JVM_CAST
             ? emit_cast(translator->body, value, type, CAST_WRITTEN, translator->span)
             : emit_instance_of(translator->body, value, type, translator->span);
}

/* Gives what the instruction pushes, or else the unit value. */
static Operand translate(Translator *translator, const JvmInstruction *instruction) {
  Body *body = translator->body;
  Span span = translator->span;
  TypeKind kind = instruction->kind;
  switch (instruction->opcode) {
  case JVM_PUSH:
    return operand_of_constant(instruction->constant);
  case JVM_PUSH_CLASS:
    return emit_class_literal(body, named_type(translator, instruction), span);
  case JVM_LOAD:
    return frame_load(translator, instruction->local, kind);
  case JVM_ARRAY_LOAD:
    return translate_array_load(translator, kind);
  case JVM_OPERATION:
    return translate_operation(translator, instruction->op, kind);
  case JVM_CONVERT:
    return emit_conversion(body, frame_pop_as(translator, type_plain(kind)), instruction->result,
                           span);
  case JVM_COMPARE:
    return translate_comparison(translator, instruction);
  case JVM_GET_FIELD:
    return translate_get_field(translator, instruction->member);
  case JVM_NEW:
    return translate_new(translator, instruction);
  case JVM_NEW_ARRAY:
    return translate_new_array(translator, instruction);
  case JVM_LENGTH:
    return translate_length(translator);
  case JVM_CAST:
  case JVM_INSTANCE_OF:
    return translate_test(translator, instruction);
  case JVM_INVOKE:
    return invoke_translate(translator, instruction->member);
  case JVM_INVOKE_DYNAMIC:
    return dynamic_translate(translator, instruction);
  case JVM_STORE:
    frame_store(translator, instruction->local, frame_pop(translator, kind));
    break;
  case JVM_INCREMENT:
    frame_store(translator, instruction->local,
                apply(translator, OP_ADD, TYPE_INT,
                      frame_load(translator, instruction->local, TYPE_INT),
                      int_operand(instruction->number)));
    break;
  case JVM_ARRAY_STORE:
    translate_array_store(translator, kind);
    break;
  case JVM_SHUFFLE:
    frame_shuffle(translator, instruction->shuffle);
    break;
  case JVM_RETURN:
    translate_return(translator, kind);
    break;
  case JVM_PUT_FIELD:
    translate_put_field(translator, instruction->member);
    break;
  case JVM_THROW:
    emit_throw(body, pop_object(translator, body->lowering->program->throwable), span);
    break;
  case JVM_MONITOR_ENTER:
    translate_monitor(translator, EXPR_MONITOR_ENTER);
    break;
  case JVM_MONITOR_EXIT:
    translate_monitor(translator, EXPR_MONITOR_EXIT);
    break;
  case JVM_UNSUPPORTED:
    body_fail(body, span, "it uses a subroutine, or a constant that method handles make");
    break;
  case JVM_NOP:
  case JVM_IF_ZERO:
  case JVM_IF_COMPARE:
  case JVM_GOTO:
  case JVM_SWITCH:
    break;
  }
  return operand_unit();
}

void step_translate(Translator *translator, const JvmInstruction *instruction) {
  Operand result = translate(translator, instruction);
  if (operand_kind(result) != TYPE_VOID)
    frame_push(translator, result);
}
