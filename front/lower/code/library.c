/* The calls of the library that Java's constructs hide. */
#include "core/machine/interpreter.h"
#include "front/lower/code/rules.h"

static bool takes(ClassTable *table, const MethodSymbol *method, JavaType *first, uint32_t count) {
  uint32_t declared = method->parameter_types.count;
  if (declared + !(method->modifiers & AST_STATIC) != count || (declared > 0) != (first != NULL))
    return false;
  return !first || java_erasure(table, method->parameter_types.items[0]) == first;
}

static MethodSymbol *find_method(Body *body, ClassSymbol *owner, const char *name, JavaType *first,
                                 uint32_t count, Span span) {
  ClassTable *table = body->lowering->table;
  Name wanted = name_intern(body->lowering->names, name);
  LIST_EACH (method, class_complete(table, owner)->methods) {
    if (method->name == wanted && takes(table, method, first, count))
      return method;
  }
  body_fail(body, span, "needs the missing library method %s.%s", owner->qualified_name, name);
  return NULL;
}

Operand lower_library_call(Body *body, ClassSymbol *owner, const char *name, JavaType *first,
                           OperandList arguments, Span span) {
  MethodSymbol *method = find_method(body, owner, name, first, arguments.count, span);
  if (!method)
    return operand_unit();
  bool is_direct = method->is_constructor || method->modifiers & AST_STATIC;
  const Method *callee = is_direct ? lower_method(body->lowering, method)
                                   : lower_virtual_method(body->lowering, method);
  return emit_value(
      body, call_expr(body, is_direct ? CALL_DIRECT : CALL_VIRTUAL, callee, arguments, span));
}

Operand lower_known_call(Body *body, KnownClass owner, const char *name, JavaType *first,
                         OperandList arguments, Span span) {
  ClassSymbol *symbol = known_class(body->lowering->table, owner);
  return lower_library_call(body, symbol, name, first, arguments, span);
}

void lower_library_throw(Body *body, const char *name, JavaType *first, OperandList arguments,
                         Span span) {
  ClassSymbol *class = class_table_reference(body->lowering->table, name);
  MethodSymbol *constructor = find_method(body, class, "<init>", first, arguments.count + 1, span);
  if (!constructor)
    return;
  HiddenArguments hidden = {.object = emit_new(body, lower_class(body->lowering, class), span)};
  lower_constructor_call(body, CALL_CONSTRUCT, constructor, &hidden, arguments, span);
  emit_throw(body, hidden.object, span);
}

/* Those of a canonical constructor may be written on the record's components. */
static const AstVariable *written_parameter(const MethodSymbol *method, uint32_t index) {
  const AstVariable *written = method->parameters.items[index]->declaration;
  VariableSymbolList components = method->owner->components;
  return written || !method->is_constructor || index >= components.count
             ? written
             : components.items[index]->declaration;
}

void lower_lombok_null_checks(Body *body, const MethodSymbol *method) {
  LIST_EACH (parameter, method->parameters) {
    const AstVariable *written = written_parameter(method, parameter_index);
    if (!written || !(written->lombok & LOMBOK_NULL_CHECK) || java_is_primitive(parameter->type))
      continue;
    Span span = written->name.span;
    Operand is_null =
        emit_operation(body, OP_EQUAL, lower_local(body, parameter, span), operand_null(), span);
    const char *text =
        arena_format(body->arena, "%s is marked non-null but is null", parameter->name);
    Block block;
    block_open(body, &block);
    lower_library_throw(body, fault_class_name(FAULT_NULL_POINTER),
                        known_type(body->lowering->table, KNOWN_STRING),
                        OPERANDS(body, operand_string(body, text)), span);
    emit_if(body, is_null, block_close(body, &block, span), NULL, span);
  }
}

/* Where the static type is the array's class, a clone is an allocation and a copy, of which the
 * prover knows more than of a call. */
Operand lower_array_clone(Body *body, Operand array, Span span) {
  ClassTable *table = body->lowering->table;
  JavaType *object = known_type(table, KNOWN_OBJECT);
  Type type = operand_type(body, array);
  emit_null_check(body, array, span);
  if (!type_is_final(type)) {
    ClassSymbol *machine = class_table_reference(table, INTERPRETER_SUPPORT_CLASS);
    Operand clone =
        lower_library_call(body, machine, "cloneArray", object, OPERANDS(body, array), span);
    body_note_non_null(body, clone);
    return emit_copy(body, clone, type, span);
  }
  Operand length = emit_length(body, array, span);
  Operand clone = emit_new_array(body, type, OPERANDS(body, length), span);
  Operand zero = operand_integer(TYPE_INT, 0);
  lower_library_call(body, class_table_reference(table, "java.lang.System"), "arraycopy", object,
                     OPERANDS(body, array, zero, clone, zero, length), span);
  return clone;
}
