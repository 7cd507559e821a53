/* The start of a program (JLS 12.1.4). */
#include "front/lower/code/rules.h"
#include "front/lower/entry.h"

static JavaType *arguments_type(ClassTable *table) {
  return java_array_type(table, known_type(table, KNOWN_STRING));
}

/* The `main(String[])` that `symbol` declares or inherits, or else its `main()`, or NULL. */
static MethodSymbol *find_main(Lowering *lowering, ClassSymbol *symbol) {
  ClassTable *table = lowering->table;
  MethodSymbol *found = NULL;
  MethodSymbolList methods =
      class_find_methods(table, symbol, name_intern(lowering->names, "main"));
  LIST_EACH (method, methods) {
    JavaTypeList parameters = method->parameter_types;
    if (method->modifiers & AST_PRIVATE || method->result->kind != JAVA_VOID)
      continue;
    if (parameters.count == 1 && java_erasure(table, parameters.items[0]) == arguments_type(table))
      return method;
    if (parameters.count == 0 && !found)
      found = method;
  }
  return found;
}

/* The one that makes the object for a `main` that is not static, or NULL. */
static MethodSymbol *find_constructor(Lowering *lowering, ClassSymbol *symbol) {
  MethodSymbol *constructor = class_find_nullary_method(lowering->table, symbol, "<init>");
  bool serves =
      constructor && !(constructor->modifiers & AST_PRIVATE) && !(symbol->modifiers & AST_ABSTRACT);
  return serves ? constructor : NULL;
}

const Method *lower_launcher(Lowering *lowering, ClassSymbol *symbol) {
  MethodSymbol *main = find_main(lowering, symbol);
  if (!main || !(main->modifiers & AST_STATIC || find_constructor(lowering, symbol)))
    return NULL;
  if (main->modifiers & AST_STATIC && main->parameters.count == 1)
    return lower_method(lowering, main);
  MethodEntry *entry = method_entry_new(lowering, lower_class(lowering, symbol), CODE_LAUNCHER);
  entry->symbol = main;
  Method *method = entry->method;
  method->name = name_intern(lowering->names, "<launch>");
  method->signature = method->selector = name_intern(lowering->names, "<launch>(String[])");
  method->span = method->name_span = method->owner->name_span;
  method->is_static = true;
  method->is_implicit = true;
  method_add_variable(lowering, method, name_intern(lowering->names, "arguments"),
                      lower_type(lowering, arguments_type(lowering->table)), NULLNESS_NON_NULL);
  return method;
}

/* `new C().main(arguments)`, or as much of that as `main` needs. */
void lower_launch(Body *body, MethodSymbol *main) {
  Span span = body->method->span;
  HiddenArguments hidden = {0};
  if (!(main->modifiers & AST_STATIC)) {
    hidden.object = emit_new(body, body->method->owner, span);
    lower_constructor_call(body, CALL_CONSTRUCT, find_constructor(body->lowering, body->owner),
                           &hidden, (OperandList){0}, span);
  }
  OperandList arguments = {0};
  if (main->parameters.count == 1)
    arguments = OPERANDS(body, operand_of_variable(body->method->parameters.items[0]));
  body_emit(body, lower_invocation(body, main, false, hidden.object, arguments, span));
}
