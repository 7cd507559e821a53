/* The uses of `invokedynamic` that javac has, each as the code that its bootstrap method stands
 * for. */
#include "front/lower/bytecode/translator.h"

static bool is_from(const Bootstrap *bootstrap, const char *class) {
  return g_str_equal(bootstrap->method.owner, class);
}

static const Text *text_of(Loadable loadable) {
  return loadable.constant.kind == TYPE_REFERENCE ? loadable.constant.string : NULL;
}

/* Concatenation */

static void add_literal(Body *body, OperandList *parts, const uint16_t *units, uint32_t length) {
  if (length == 0)
    return;
  Text text = {.units = units, .length = length};
  Constant literal = {TYPE_REFERENCE, .string = arena_copy(body->arena, &text, sizeof text)};
  LIST_PUSH(body->arena, parts, operand_of_constant(literal));
}

/* The recipe is a text with marks for the next argument and the next constant. */
static OperandList follow_recipe(Translator *translator, const Bootstrap *bootstrap,
                                 OperandList arguments) {
  enum { ARGUMENT_MARK = 1, CONSTANT_MARK = 2 };
  Body *body = translator->body;
  const Text *recipe = text_of(bootstrap->arguments.items[0]);
  OperandList parts = {0};
  uint32_t argument = 0;
  uint32_t constant = 1;
  uint32_t start = 0;
  for (uint32_t at = 0; recipe && at <= recipe->length; at++) {
    uint16_t unit = at < recipe->length ? recipe->units[at] : 0;
    if (at < recipe->length && unit != ARGUMENT_MARK && unit != CONSTANT_MARK)
      continue;
    add_literal(body, &parts, recipe->units + start, at - start);
    start = at + 1;
    if (unit == ARGUMENT_MARK && argument < arguments.count)
      LIST_PUSH(body->arena, &parts, arguments.items[argument++]);
    else if (unit == CONSTANT_MARK && constant < bootstrap->arguments.count &&
             bootstrap->arguments.items[constant].kind == LOADABLE_CONSTANT)
      LIST_PUSH(body->arena, &parts,
                operand_of_constant(bootstrap->arguments.items[constant++].constant));
    else if (unit != 0)
      recipe = NULL;
  }
  if (!recipe)
    translator_report_damage(translator, "it has a malformed concatenation");
  return parts;
}

static Operand concatenate(Translator *translator, const Bootstrap *bootstrap, MethodType type,
                           OperandList arguments) {
  Body *body = translator->body;
  OperandList parts = {0};
  LIST_EACH (argument, arguments)
    LIST_PUSH(
        body->arena, &parts,
        lower_string_part(body, argument, type.parameters.items[argument_index], translator->span));
  if (bootstrap->arguments.count > 0)
    parts = follow_recipe(translator, bootstrap, parts);
  return emit_concatenation(body, parts, translator->span);
}

/* Switches on patterns */

/* Its class is initialised only if `value` is one of its constants, and so has been already. */
static Operand is_constant(Translator *translator, Operand value, VariableSymbol *constant) {
  Body *body = translator->body;
  Span span = translator->span;
  const Field *field = lower_field(body->lowering, constant);
  Operand matches = emit_instance_of(body, value, type_of_class(field->owner), span);
  Block test;
  block_open(body, &test);
  Operand wanted = emit_read(body, field, operand_unit(), span);
  emit_move(body, matches.variable, emit_operation(body, OP_EQUAL, value, wanted, span), span);
  emit_if(body, matches, block_close(body, &test, span), NULL, span);
  return matches;
}

static Operand matches_label(Translator *translator, Loadable label, Operand value,
                             JavaType *type) {
  Body *body = translator->body;
  ClassTable *table = body->lowering->table;
  Span span = translator->span;
  if (label.kind == LOADABLE_CLASS)
    return emit_instance_of(body, value,
                            link_erasure(translator, link_class(translator, label.text)), span);
  if (label.kind == LOADABLE_PRIMITIVE_CLASS &&
      link_field_type(translator, label.text) == unboxed_type(body, type))
    return operand_integer(TYPE_BOOLEAN, true);
  if (label.kind == LOADABLE_ENUM_CONSTANT) {
    type = link_class(translator, label.text);
    link_erasure(translator, type);
  }
  if (text_of(label) && type->kind == JAVA_CLASS && type->symbol->kind == AST_CLASS_ENUM) {
    const char *name = text_to_utf8(translator->scratch, *text_of(label));
    LIST_EACH (field, type->symbol->fields) {
      if (field->is_enum_constant && field->modifiers & AST_STATIC &&
          g_str_equal(field->name, name))
        return is_constant(translator, value, field);
    }
    return operand_integer(TYPE_BOOLEAN, false);
  }
  Operand constant = operand_of_constant(label.constant);
  if (label.kind == LOADABLE_CONSTANT && text_of(label))
    return lower_known_call(body, KNOWN_STRING, "equals", known_type(table, KNOWN_OBJECT),
                            OPERANDS(body, constant, value), span);
  JavaType *number = basic_type(body, JAVA_INT);
  if (label.constant.kind == TYPE_INT && java_is_integral(unboxed_type(body, type)))
    return emit_operation(body, OP_EQUAL, lower_conversion(body, value, type, number, span),
                          constant, span);
  body_fail(body, span, "it switches on a label that only method handles can make");
  return operand_integer(TYPE_BOOLEAN, false);
}

/* The number of the first label that matches, from the second argument on; the count of labels if
 * none does, and -1 for null. No test has an effect, so they are made from the last to the first.
 */
static Operand select_label(Translator *translator, const Bootstrap *bootstrap, JavaType *type,
                            Operand value, Operand restart) {
  Body *body = translator->body;
  Span span = translator->span;
  const Variable *chosen = body_temporary(body, type_plain(TYPE_INT));
  Operand is_null = emit_operation(body, OP_EQUAL, value, operand_null(), span);
  Block tests;
  block_open(body, &tests);
  uint32_t count = bootstrap->arguments.count;
  body_emit(body, frame_assignment(translator, chosen, operand_integer(TYPE_INT, count)));
  for (uint32_t at = count; at-- > 0;) {
    Operand number = operand_integer(TYPE_INT, at);
    Operand matches = matches_label(translator, bootstrap->arguments.items[at], value, type);
    Operand is_due = emit_operation(body, OP_LESS_EQUAL, restart, number, span);
    emit_if(body, emit_operation(body, OP_AND, is_due, matches, span),
            frame_assignment(translator, chosen, number), NULL, span);
  }
  const Expr *otherwise = block_close(body, &tests, span);
  emit_if(body, is_null, frame_assignment(translator, chosen, operand_integer(TYPE_INT, -1)),
          otherwise, span);
  return operand_of_variable(chosen);
}

/* A primitive is matched as its box. The labels of a box may be numbers, which only the type of the
 * operand shows. */
static Operand translate_switch(Translator *translator, const Bootstrap *bootstrap, JavaType *type,
                                OperandList arguments) {
  Body *body = translator->body;
  ClassTable *table = body->lowering->table;
  Operand value = arguments.items[0];
  if (java_is_primitive(type))
    value = lower_conversion(body, value, type, java_boxed(table, type), translator->span);
  Type known = operand_type(body, value);
  if (body->unsupported)
    return operand_unit();
  if (known.dimensions == 0)
    type = class_table_reference(table, known.class->binary_name)->erasure;
  return select_label(translator, bootstrap, type, value, arguments.items[1]);
}

Operand dynamic_translate(Translator *translator, const JvmInstruction *instruction) {
  Body *body = translator->body;
  const Bootstrap *bootstrap = instruction->bootstrap;
  MethodType type = link_method_type(translator, instruction->member.descriptor);
  OperandList arguments = invoke_pop_arguments(translator, type);
  if (body->unsupported)
    return operand_unit();
  if (is_from(bootstrap, "java/lang/invoke/LambdaMetafactory"))
    return lambda_translate(translator, instruction, type, arguments);
  if (is_from(bootstrap, "java/lang/invoke/StringConcatFactory"))
    return concatenate(translator, bootstrap, type, arguments);
  if (is_from(bootstrap, "java/lang/runtime/SwitchBootstraps") && arguments.count == 2 &&
      type.parameters.items[1]->kind == JAVA_INT)
    return translate_switch(translator, bootstrap, type.parameters.items[0], arguments);
  body_fail(body, translator->span, "it uses the bootstrap method `%s`", bootstrap->method.name);
  return operand_unit();
}

/* The methods that the language declares */

static ImplicitKind record_method_kind(const Method *method) {
  if (method->is_static)
    return IMPLICIT_NONE;
  if (g_str_equal(method->selector, "equals(java.lang.Object)") &&
      method->result.kind == TYPE_BOOLEAN)
    return IMPLICIT_RECORD_EQUALS;
  if (g_str_equal(method->selector, "hashCode()") && method->result.kind == TYPE_INT)
    return IMPLICIT_RECORD_HASH_CODE;
  bool is_text =
      g_str_equal(method->selector, "toString()") && method->result.kind == TYPE_REFERENCE;
  return is_text ? IMPLICIT_RECORD_TO_STRING : IMPLICIT_NONE;
}

/* Such a method loads its arguments, makes one call, and returns the result. The handles among the
 * bootstrap arguments read the components. */
static ImplicitKind find_record_method(Translator *translator, VariableSymbolList *components) {
  const JvmCode *code = translator->code;
  const Method *method = translator->body->method;
  if (code->instructions.count != method->parameters.count + 2)
    return IMPLICIT_NONE;
  const Bootstrap *bootstrap = code->instructions.items[method->parameters.count].bootstrap;
  if (!bootstrap || !is_from(bootstrap, "java/lang/runtime/ObjectMethods"))
    return IMPLICIT_NONE;
  LIST_EACH (argument, bootstrap->arguments) {
    if (argument.kind != LOADABLE_HANDLE)
      continue;
    VariableSymbol *field = link_field(translator, argument.member);
    if (!field || field->owner != translator->body->owner || field->modifiers & AST_STATIC)
      return IMPLICIT_NONE;
    LIST_PUSH(translator->scratch, components, field);
  }
  return record_method_kind(method);
}

bool dynamic_translate_implicit(Translator *translator) {
  Body *body = translator->body;
  const Method *method = body->method;
  ClassSymbol *owner = body->owner;
  ClassSymbol described = *owner;
  described.components = (VariableSymbolList){0};
  ImplicitKind kind = find_record_method(translator, &described.components);
  if (method->owner->is_enum && method->is_static &&
      g_str_equal(method->selector, "valueOf(java.lang.String)") &&
      type_equal(method->result, type_of_class(method->owner)))
    kind = IMPLICIT_ENUM_VALUE_OF;
  if (kind == IMPLICIT_NONE)
    return false;
  body->owner = &described;
  lower_implicit_method(body, &(MethodSymbol){.implicit = kind});
  body->owner = owner;
  return true;
}
