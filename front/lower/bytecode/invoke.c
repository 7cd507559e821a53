/* The calls that name their method. */
#include "front/lower/access_order.h"
#include "front/lower/bytecode/translator.h"

OperandList invoke_pop_arguments(Translator *translator, MethodType type) {
  uint32_t count = type.parameters.count;
  OperandList arguments = {ARENA_ARRAY(translator->scratch, Operand, count + 1), count, count};
  for (uint32_t at = count; at-- > 0;)
    arguments.items[at] =
        frame_pop_as(translator, link_erasure(translator, type.parameters.items[at]));
  return arguments;
}

/* A signature polymorphic method is called as its declaration reads, as it is from source. */
static Operand invoke_polymorphic(Translator *translator, MethodSymbol *symbol, MethodType type,
                                  Operand receiver, OperandList arguments) {
  Body *body = translator->body;
  Span span = translator->span;
  JavaType *object = known_type(body->lowering->table, KNOWN_OBJECT);
  OperandList boxed = {0};
  LIST_EACH (argument, arguments)
    LIST_PUSH(
        body->arena, &boxed,
        lower_conversion(body, argument, type.parameters.items[argument_index], object, span));
  Operand array =
      lower_array_of(body, type_array_of(lower_type(body->lowering, object)), boxed, span);
  Operand result = emit_value(
      body, lower_invocation(body, symbol, false, receiver, OPERANDS(body, array), span));
  return lower_conversion(body, result, symbol->result, type.result, span);
}

static CallKind kind_of_call(Translator *translator, MemberUse use, MethodSymbol *symbol,
                             Operand receiver) {
  Body *body = translator->body;
  if (!symbol->is_constructor)
    return use == USE_VIRTUAL && !(symbol->modifiers & AST_PRIVATE) ? CALL_VIRTUAL : CALL_DIRECT;
  if (body->method->kind == METHOD_CONSTRUCTOR &&
      receiver.variable == body->method->parameters.items[0])
    return CALL_DIRECT;
  if (access_order_class_made_by(body->lowering, symbol) !=
      lower_class(body->lowering, symbol->owner))
    body_fail(body, translator->span, "it makes a map that may be kept by access");
  return CALL_CONSTRUCT;
}

Operand invoke_member(Translator *translator, MemberReference reference, Operand receiver,
                      OperandList arguments) {
  Body *body = translator->body;
  Span span = translator->span;
  if (g_str_equal(reference.name, "clone") && operand_type(body, receiver).dimensions > 0)
    return lower_array_clone(body, receiver, span);
  MethodType type = link_method_type(translator, reference.descriptor);
  MethodSymbol *symbol = link_method(translator, reference);
  if (!symbol)
    return operand_unit();
  if (link_is_polymorphic(symbol))
    return invoke_polymorphic(translator, symbol, type, receiver, arguments);
  if (reference.use != USE_STATIC)
    lower_note_reversed_view(body, symbol, receiver, span);
  CallKind kind = kind_of_call(translator, reference.use, symbol, receiver);
  const Method *callee = kind == CALL_VIRTUAL ? lower_virtual_method(body->lowering, symbol)
                                              : lower_method(body->lowering, symbol);
  OperandList all = callee->is_static ? (OperandList){0} : OPERANDS(body, receiver);
  LIST_APPEND(body->arena, &all, arguments);
  Type result = link_erasure(translator, type.result);
  if (all.count != callee->parameters.count || callee->result.kind != result.kind) {
    body_fail(body, span, "it does not agree with the declaration of `%s`", callee->signature);
    return operand_unit();
  }
  LIST_EACH (parameter, callee->parameters)
    all.items[parameter_index] =
        frame_coerce(translator, all.items[parameter_index], parameter->type);
  if (!callee->is_static)
    emit_null_check(body, all.items[0], span);
  Operand value = emit_value(body, call_expr(body, kind, callee, all, span));
  return emit_cast(body, value, result, CAST_ERASURE, span);
}

Operand invoke_translate(Translator *translator, MemberReference reference) {
  OperandList arguments =
      invoke_pop_arguments(translator, link_method_type(translator, reference.descriptor));
  Operand receiver =
      reference.use == USE_STATIC ? operand_unit() : frame_pop(translator, TYPE_REFERENCE);
  /* It only sets `$assertionsDisabled`, whose reads are constants. */
  if (g_str_equal(reference.owner, "java/lang/Class") &&
      g_str_equal(reference.name, "desiredAssertionStatus"))
    return operand_integer(TYPE_INT, !class_code_file(translator->body->owner)->is_platform);
  return invoke_member(translator, reference, receiver, arguments);
}
