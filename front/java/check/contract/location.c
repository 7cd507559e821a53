/* Locations and sets of them, and the fields after `except`. */
#include "front/java/check/contract/context.h"

#include <string.h>

static bool names_variable(const AstExpr *expr) {
  const Resolution *resolution = expr->resolution;
  return resolution && (resolution->kind == RESOLVED_FIELD || resolution->kind == RESOLVED_LOCAL ||
                        resolution->kind == RESOLVED_LENGTH);
}

/* `x.*`; an array's `*` is its elements. */
static void check_all_fields(Checker *checker, AstExpr *object) {
  if (!check_as_class(checker, object))
    check_reference(checker, object, false);
}

JavaType *check_location_group(Checker *checker, AstExpr *group) {
  AstExpr *whole = ast_form_operand(group, 0);
  JavaType *type = checker_basic_type(checker, JAVA_LOCSET);
  if (ast_is_form(group, AST_FORM_ALL_FIELDS)) {
    check_all_fields(checker, whole);
  } else if (ast_is_form(group, AST_FORM_ELEMENT_RANGE) &&
             check_value(checker, whole)->kind == JAVA_SEQ) {
    group->form->kind = AST_FORM_SEQ_SUB;
    type = whole->type;
  } else {
    check_reference(checker, whole, true);
  }
  for (uint32_t index = 1; index < group->form->operands.count; index++)
    check_integer(checker, ast_form_operand(group, index));
  return type;
}

JavaType *check_location_set(Checker *checker, AstExpr *expr) {
  JavaType *type = check_value(checker, expr);
  if (type->kind == JAVA_ERROR)
    return type;
  if (type->kind == JAVA_LOCSET || names_variable(expr) || expr->kind == AST_EXPR_INDEX)
    return checker_basic_type(checker, JAVA_LOCSET);
  return checker_error(checker, expr->span,
                       "expected a location, such as x.f, x.*, a[i], a[i..j], a[*] or \\nothing");
}

void check_location(Checker *checker, AstExpr *location) {
  if (!ast_is_form(location, AST_FORM_STRICTLY_NOTHING) &&
      !ast_is_form(location, AST_FORM_EVERYTHING))
    check_location_set(checker, location);
}

static void add_field_of(Checker *checker, JavaType *type, Name name, VariableSymbolSlots *fields) {
  JavaType *erased = type ? java_erasure(checker->table, type) : NULL;
  if (!erased || erased->kind != JAVA_CLASS)
    return;
  VariableSymbol *field = class_lookup_field(checker->table, erased->symbol, name);
  LIST_EACH (known, *fields)
    if (known == field)
      return;
  if (field)
    LIST_PUSH(checker->arena, fields, field);
}

static void add_fields_within(Checker *checker, AstClassList classes, Name name,
                              VariableSymbolSlots *fields) {
  LIST_EACH (declared, classes) {
    if (declared->symbol)
      add_field_of(checker, declared->symbol->erasure, name, fields);
    add_fields_within(checker, declared->classes, name, fields);
  }
}

/* A simple name is a field of a class around the clause; else of the class of a parameter; else
 * of a class in the same file. */
static VariableSymbolSlots fields_named(Checker *checker, Name name) {
  VariableSymbolSlots fields = {0};
  for (ClassSymbol *around = checker->scope->owner; around && fields.count == 0;
       around = around->enclosing)
    add_field_of(checker, around->erasure, name, &fields);
  const MethodSymbol *method = checker->contract->method;
  if (fields.count == 0 && method)
    LIST_EACH (type, method->parameter_types)
      add_field_of(checker, type, name, &fields);
  if (fields.count == 0)
    add_fields_within(checker, checker->scope->unit->classes, name, &fields);
  return fields;
}

/* The class, or the type of the variable or field, that a dotted name stands for; or NULL. */
static JavaType *type_at_path(Checker *checker, const char *path, size_t length) {
  const char *dot = g_strrstr_len(path, (gssize)length, ".");
  const char *last = dot ? dot + 1 : path;
  Name name = name_intern_range(checker->names, last, path + length - last);
  if (!dot) {
    const VariableSymbol *variable = checker_find_variable(checker, name);
    if (variable)
      return variable->type;
    return strcmp(name, "this") == 0 ? checker->scope->owner->type
                                     : scope_find_type(checker->table, checker->scope, name);
  }
  JavaType *outer = type_at_path(checker, path, dot - path);
  VariableSymbolSlots fields = {0};
  add_field_of(checker, outer, name, &fields);
  if (fields.count > 0)
    return fields.items[0]->type;
  const ClassSymbol *symbol =
      outer && outer->kind == JAVA_CLASS
          ? class_find_member_class(checker->table, outer->symbol, name)
          : package_find_class(checker->table, checker->scope,
                               name_intern_range(checker->names, path, dot - path), name);
  return symbol ? symbol->erasure : NULL;
}

static VariableSymbolSlots fields_at_path(Checker *checker, Name path) {
  const char *dot = strrchr(path, '.');
  if (!dot)
    return fields_named(checker, path);
  VariableSymbolSlots fields = {0};
  add_field_of(checker, type_at_path(checker, path, dot - path),
               name_intern(checker->names, dot + 1), &fields);
  return fields;
}

void check_exempt_fields(Checker *checker, AstClause *guarantee) {
  LIST_EACH (name, guarantee->exempt) {
    VariableSymbolSlots fields = fields_at_path(checker, name.text);
    if (fields.count == 0)
      checker_error(checker, name.span, "cannot find the field '%s'", name.text);
    else if (fields.count > 1)
      checker_error(checker, name.span, "several classes have a field '%s'; write %s.%s or %s.%s",
                    name.text, fields.items[0]->owner->name, name.text,
                    fields.items[1]->owner->name, name.text);
    else
      LIST_PUSH(checker->arena, &guarantee->exempt_fields, fields.items[0]);
  }
}
