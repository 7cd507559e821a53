/* The locals and the operand stack of the JVM, as operands of the core. */
#include "front/lower/bytecode/translator.h"

void translator_report_damage(Translator *translator, const char *fault) {
  translator->is_damaged |= !translator->body->unsupported;
  body_fail(translator->body, translator->span, "%s", fault);
}

TypeKind frame_kind(TypeKind kind) {
  return kind == TYPE_BOOLEAN ? TYPE_INT : type_kind_promoted(kind);
}

static uint32_t width_of(TypeKind kind) {
  return kind == TYPE_LONG || kind == TYPE_DOUBLE ? 2 : 1;
}

static uint32_t capacity_of(const Translator *translator) {
  return translator->code->local_count + translator->code->stack_size;
}

JvmFrame frame_copy(Translator *translator, JvmFrame frame) {
  Operand *words = ARENA_ARRAY(translator->scratch, Operand, capacity_of(translator) + 1);
  for (uint32_t at = 0; at < frame.count; at++)
    words[at] = frame.words[at];
  return (JvmFrame){.words = words, .count = frame.count};
}

static void push_word(Translator *translator, Operand word) {
  if (translator->frame.count == capacity_of(translator))
    translator_report_damage(translator, "its stack overflows");
  else
    translator->frame.words[translator->frame.count++] = word;
}

static Operand pop_word(Translator *translator) {
  if (translator->frame.count > translator->code->local_count)
    return translator->frame.words[--translator->frame.count];
  translator_report_damage(translator, "its stack underflows");
  return operand_unit();
}

static Operand expect_kind(Translator *translator, Operand value, TypeKind kind) {
  if (frame_kind(operand_kind(value)) == kind)
    return value;
  translator_report_damage(translator, "it uses a value of the wrong type");
  return operand_of_constant((Constant){.kind = kind});
}

void frame_push(Translator *translator, Operand value) {
  if (!value.variable)
    value.constant.kind = frame_kind(value.constant.kind);
  push_word(translator, value);
  if (width_of(operand_kind(value)) == 2)
    push_word(translator, operand_unit());
}

Operand frame_pop(Translator *translator, TypeKind kind) {
  if (width_of(kind) == 2)
    pop_word(translator);
  return expect_kind(translator, pop_word(translator), kind);
}

void frame_shuffle(Translator *translator, Shuffle shuffle) {
  Operand taken[4];
  for (uint32_t at = shuffle.taken; at-- > 0;)
    taken[at] = pop_word(translator);
  for (const char *digit = shuffle.pushed; *digit; digit++)
    push_word(translator, taken[*digit - '0']);
}

Operand frame_load(Translator *translator, uint32_t local, TypeKind kind) {
  bool exists = local < translator->code->local_count;
  return expect_kind(translator, exists ? translator->frame.words[local] : operand_unit(), kind);
}

void frame_store(Translator *translator, uint32_t local, Operand value) {
  uint32_t width = width_of(operand_kind(value));
  if (local + width > translator->code->local_count) {
    translator_report_damage(translator, "it uses a local that it does not have");
    return;
  }
  translator->frame.words[local + width - 1] = operand_unit();
  translator->frame.words[local] = value;
}

Expr *frame_assignment(Translator *translator, const Variable *target, Operand value) {
  Body *body = translator->body;
  if (operand_kind(value) == TYPE_BOOLEAN && target->type.kind == TYPE_INT) {
    Expr *choice = void_expr(body, EXPR_IF, translator->span);
    choice->branch.condition = value;
    choice->branch.then = frame_assignment(translator, target, operand_integer(TYPE_INT, 1));
    choice->branch.otherwise = frame_assignment(translator, target, operand_integer(TYPE_INT, 0));
    return choice;
  }
  Expr *assignment = void_expr(body, EXPR_ASSIGN, translator->span);
  assignment->assign.target = target;
  assignment->assign.value = flow_expr(body, (Flow){.kind = FLOW_NORMAL}, value, translator->span);
  return assignment;
}

/* The JVM has no booleans on its stack, and the core does not mix them with numbers. */
Operand frame_coerce(Translator *translator, Operand value, Type type) {
  Body *body = translator->body;
  Span span = translator->span;
  value = expect_kind(translator, value, frame_kind(type.kind));
  TypeKind kind = operand_kind(value);
  if (type.kind == TYPE_REFERENCE)
    return emit_cast(body, value, type, CAST_ERASURE, span);
  if (kind == type.kind)
    return value;
  if (type.kind == TYPE_BOOLEAN)
    return value.variable
               ? emit_operation(body, OP_NOT_EQUAL, value, operand_integer(TYPE_INT, 0), span)
               : operand_integer(TYPE_BOOLEAN, value.constant.integer != 0);
  if (kind == TYPE_BOOLEAN) {
    const Variable *number = body_temporary(body, type_plain(TYPE_INT));
    body_emit(body, frame_assignment(translator, number, value));
    value = operand_of_variable(number);
  }
  return type.kind == TYPE_INT ? value : emit_conversion(body, value, type.kind, span);
}

Operand frame_pop_as(Translator *translator, Type type) {
  return frame_coerce(translator, frame_pop(translator, frame_kind(type.kind)), type);
}
