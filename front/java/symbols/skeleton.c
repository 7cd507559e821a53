/* Joins a skeleton of the user's to the class that a source or a built-in spec declares.
 *
 * A member that both have keeps its one symbol, and gains the skeleton's contract
 * and modifiers. A source must have every Java member that the skeleton shows. */
#include "front/java/symbols/completion.h"

static const AstModifiers CONTRACT_MODIFIERS =
    AST_PURE | AST_STRICTLY_PURE | AST_HELPER | AST_NON_NULL | AST_NULLABLE |
    AST_NON_NULL_BY_DEFAULT | AST_NULLABLE_BY_DEFAULT | AST_SPEC_PUBLIC | AST_SPEC_PROTECTED |
    AST_NEEDS_NO_CLOSING | AST_WRAPPED | AST_COUNTED | AST_CALLBACK | AST_INFERRED |
    AST_LIBRARY_MODIFIERS;

static void report_absent(ClassTable *table, const ClassSymbol *symbol, Span span, const char *kind,
                          const char *name) {
  Diagnostic *error = diagnostic_error(table->options.diagnostics, span, "'%s' has no %s '%s'",
                                       symbol->qualified_name, kind, name);
  LIST_PUSH(table->options.diagnostics->arena, &error->notes,
            (Note){symbol->declaration->name.span, "its source is here"});
}

static void attach_member_class(ClassTable *table, ClassSymbol *symbol, AstClass *skeleton) {
  ClassSymbol *member = table_member_reference(table, symbol, skeleton->name.text);
  if (member->declaration && !member->specification) {
    class_attach_skeleton(table, member, skeleton, symbol->specification_scope);
    return;
  }
  if (!class_is_partial(symbol) && !member->declaration)
    report_absent(table, symbol, skeleton->name.span, "member class", skeleton->name.text);
  class_declare(table, member, skeleton, symbol->specification_scope);
  LIST_PUSH(table->arena, &symbol->member_classes, skeleton->symbol);
}

void class_attach_skeleton(ClassTable *table, ClassSymbol *symbol, AstClass *skeleton,
                           const Scope *outer) {
  skeleton->symbol = symbol;
  symbol->specification = skeleton;
  symbol->specification_scope = scope_of_class(table, outer, symbol);
  symbol->modifiers |= skeleton->modifiers & CONTRACT_MODIFIERS;
  if (skeleton->type_parameters.count != symbol->own_type_parameter_count)
    scope_error(table, outer, skeleton->name.span, "'%s' has %u type parameters, not %u",
                symbol->qualified_name, symbol->own_type_parameter_count,
                skeleton->type_parameters.count);
  LIST_EACH (member, skeleton->classes)
    attach_member_class(table, symbol, member);
}

static bool may_add(const ClassSymbol *symbol, AstModifiers modifiers) {
  return class_is_partial(symbol) || (modifiers & (AST_GHOST | AST_MODEL));
}

static void join_field(ClassTable *table, ClassSymbol *symbol, AstVariable *written) {
  VariableSymbol *shown = field_from_source(table, symbol->specification_scope, written);
  VariableSymbol *field = class_own_field(symbol, shown->name);
  if (!field) {
    if (!may_add(symbol, shown->modifiers))
      report_absent(table, symbol, shown->span, "field", shown->name);
    LIST_PUSH(table->arena, &symbol->fields, shown);
    return;
  }
  if (shown->modifiers & (AST_GHOST | AST_MODEL))
    scope_error(table, symbol->specification_scope, shown->span, "the field '%s' is declared twice",
                shown->name);
  else if (java_erasure(table, shown->type) != java_erasure(table, field->type))
    scope_error(table, symbol->specification_scope, shown->span, "the field '%s' has the type %s",
                shown->name, java_type_text(table, field->type));
  field->modifiers |= shown->modifiers & CONTRACT_MODIFIERS;
  written->symbol = field;
}

static const char *signature_fault(ClassTable *table, const MethodSymbol *method,
                                   const MethodSymbol *shown) {
  if (method->specification || shown->declaration->body)
    return method->specification ? "is declared twice" : "already has a body";
  if ((method->modifiers ^ shown->modifiers) & AST_STATIC)
    return method->modifiers & AST_STATIC ? "is static" : "is not static";
  if (method->type_parameters.count != shown->type_parameters.count)
    return "has other type parameters";
  if (java_erasure(table, method->result) != java_erasure(table, shown->result))
    return arena_format(table->arena, "returns %s", java_type_text(table, method->result));
  return NULL;
}

static void specify_method(ClassTable *table, MethodSymbol *method, AstMethod *written) {
  written->symbol = method;
  method->specification = written;
  method->modifiers |= written->modifiers & CONTRACT_MODIFIERS;
  method->specification_scope = scope_of_member(table, method->owner->specification_scope, method,
                                                method->modifiers & AST_STATIC);
  LIST_EACH (parameter, written->parameters) {
    parameter->symbol = method->parameters.items[parameter_index];
    parameter->symbol->modifiers |= parameter->modifiers & CONTRACT_MODIFIERS;
  }
}

static void join_method(ClassTable *table, ClassSymbol *symbol, AstMethod *written) {
  MethodSymbol *shown = method_from_source(table, symbol->specification_scope, written);
  MethodSymbol *method = class_own_method(table, symbol, shown->name, shown->parameter_types);
  if (!method) {
    if (!may_add(symbol, shown->modifiers))
      report_absent(table, symbol, shown->span, shown->is_constructor ? "constructor" : "method",
                    method_text(table, shown));
    LIST_PUSH(table->arena, &symbol->methods, shown);
    return;
  }
  const char *fault = signature_fault(table, method, shown);
  if (fault)
    scope_error(table, symbol->specification_scope, shown->span, "'%s' %s",
                method_text(table, method), fault);
  else
    specify_method(table, method, written);
}

void class_add_skeleton_members(ClassTable *table, ClassSymbol *symbol) {
  LIST_EACH (written, symbol->specification->components)
    join_field(table, symbol, written);
  LIST_EACH (written, symbol->specification->fields)
    join_field(table, symbol, written);
  link_initialisers(symbol->specification);
  LIST_EACH (written, symbol->specification->methods)
    join_method(table, symbol, written);
}
