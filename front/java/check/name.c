/* What names mean (JLS 6.5): variables, fields, classes and packages; also `this` and `super`. */
#include "front/java/check/access.h"
#include "front/java/check/rules.h"

typedef struct Found {
  VariableSymbol *variable; /* or NULL */
  ClassSymbol *holder;      /* the class around the code that has it as a field, or NULL */
} Found;

bool names_type(const AstExpr *expr) {
  return expr->resolution && expr->resolution->kind == RESOLVED_TYPE;
}

/* Variables */

static VariableSymbol *visible_field(Checker *checker, ClassSymbol *symbol, Name name) {
  VariableSymbol *field = class_lookup_field(checker->table, symbol, name);
  while (field && !access_can_see(checker, field->modifiers)) {
    JavaType *above = field->owner->superclass;
    field = above ? class_lookup_field(checker->table, above->symbol, name) : NULL;
  }
  return field;
}

static VariableSymbol *imported_field(Checker *checker, Name name, bool on_demand) {
  const AstUnit *unit = checker->scope->unit;
  for (uint32_t i = 0; i < unit->imports.count; i++) {
    ClassSymbol *symbol = access_imported_from(checker, &unit->imports.items[i], name, on_demand);
    VariableSymbol *field = symbol ? visible_field(checker, symbol, name) : NULL;
    if (field && (field->modifiers & AST_STATIC) &&
        access_is_allowed(checker, field->owner, field->modifiers, NULL))
      return field;
  }
  return NULL;
}

/* A skeleton may call a parameter by another name; it is then in scope as a copy with that name. */
static VariableSymbol *original_of(VariableSymbol *local) {
  bool may_be_copy =
      local->kind == SYMBOL_PARAMETER && local->declaration && local->declaration->symbol;
  return may_be_copy && local->declaration->symbol->kind == SYMBOL_PARAMETER
             ? local->declaration->symbol
             : local;
}

static Found find_variable(Checker *checker, Name name) {
  Found uninherited = {0};
  for (const Scope *link = checker->scope; link; link = link->outer) {
    if (link->kind == SCOPE_VARIABLE && link->variable->name == name &&
        access_can_see(checker, link->variable->modifiers))
      return (Found){original_of(link->variable), NULL};
    VariableSymbol *field =
        link->kind == SCOPE_CLASS ? visible_field(checker, link->owner, name) : NULL;
    if (field && access_is_inherited(checker, link->owner, field->owner, field->modifiers))
      return (Found){field, link->owner};
    if (field && checker->contract && !uninherited.variable)
      uninherited = (Found){field, link->owner};
  }
  VariableSymbol *imported = imported_field(checker, name, false);
  if (!imported)
    imported = imported_field(checker, name, true);
  return imported ? (Found){imported, NULL} : uninherited;
}

VariableSymbol *checker_find_variable(Checker *checker, Name name) {
  return find_variable(checker, name).variable;
}

/* The type of `field` as a member of `site`. */
static JavaType *field_type(Checker *checker, JavaType *site, const VariableSymbol *field) {
  ClassSymbol *owner = field->owner;
  if ((field->modifiers & AST_STATIC) || owner->type_parameters.count == 0 || site == owner->type)
    return field->type;
  JavaType *captured = type_capture(checker, type_upper_bound(checker, site));
  JavaType *supertype = java_as_super(checker->table, captured, owner);
  if (!supertype || supertype->arguments.count == 0)
    return java_erasure(checker->table, field->type);
  TypeSubstitution arguments = {owner->type_parameters, supertype->arguments};
  return java_substitute(checker->table, field->type, &arguments);
}

/* A class between the code and the variable may inherit another of that name from a missing one. */
static bool may_be_hidden(Checker *checker, Span span, Found found) {
  const ClassSymbol *end =
      found.variable->kind == SYMBOL_FIELD ? found.holder : found.variable->owner;
  for (ClassSymbol *around = checker->scope->owner; around && around != end;
       around = around->enclosing)
    if (checker_doubts_type(checker, span, around->erasure))
      return true;
  return false;
}

static JavaType *use_variable(Checker *checker, AstExpr *expr, Found found) {
  VariableSymbol *variable = found.variable;
  if (may_be_hidden(checker, expr->span, found))
    return checker_basic_type(checker, JAVA_ERROR);
  if (variable->kind != SYMBOL_FIELD) {
    checker_resolve_as(checker, expr, RESOLVED_LOCAL)->variable = variable;
    expr->constant = variable->constant;
    access_local(checker, expr->span, variable);
    return variable->type;
  }
  checker_resolve_as(checker, expr, RESOLVED_FIELD)->variable = variable;
  expr->constant = check_field_constant(checker->table, variable);
  if (variable->modifiers & AST_STATIC)
    return variable->type;
  expr->resolution->instance = found.holder;
  if (!access_instance(checker, found.holder))
    return checker_error(checker, expr->span,
                         "the field '%s' needs an object, and there is no 'this' here",
                         variable->name);
  return field_type(checker, found.holder->type, variable);
}

/* Selections */

static VariableSymbol *field_of_type(Checker *checker, JavaType *type, Name name) {
  type = type_upper_bound(checker, type);
  if (type->kind == JAVA_INTERSECTION)
    LIST_EACH (part, type->parts) {
      VariableSymbol *field = field_of_type(checker, part, name);
      if (field)
        return field;
    }
  return type->kind == JAVA_CLASS ? visible_field(checker, type->symbol, name) : NULL;
}

static JavaType *use_field(Checker *checker, AstExpr *expr, VariableSymbol *field) {
  const AstExpr *target = expr->select.target;
  Span span = checker_focus(expr, field->name);
  checker_resolve_as(checker, expr, RESOLVED_FIELD)->variable = field;
  if (!checker->contract && !access_is_in_skeleton(checker) &&
      !access_is_allowed(checker, field->owner, field->modifiers,
                         target->kind == AST_EXPR_SUPER ? NULL : target->type) &&
      !checker_doubts_type(checker, span, checker->scope->owner->erasure))
    return checker_error(checker, span, "the field '%s' of %s is not accessible from here",
                         field->name, field->owner->name);
  if (!names_type(target))
    return field_type(checker, target->type, field);
  if (!(field->modifiers & AST_STATIC))
    return checker_error(checker, span, "the field '%s' is not static, so it needs an object",
                         field->name);
  expr->constant = check_field_constant(checker->table, field);
  return field->type;
}

static JavaType *use_type(Checker *checker, AstExpr *expr, JavaType *type) {
  checker_resolve_as(checker, expr, RESOLVED_TYPE);
  return type;
}

static JavaType *select_member(Checker *checker, AstExpr *expr, bool may_be_type) {
  const AstExpr *target = expr->select.target;
  Name name = expr->select.name;
  JavaType *site = type_upper_bound(checker, target->type);
  if (site->kind == JAVA_ERROR)
    return site;
  if ((site->kind == JAVA_ARRAY || site->kind == JAVA_SEQ) && strcmp(name, "length") == 0) {
    checker_resolve_as(checker, expr, RESOLVED_LENGTH);
    return checker_basic_type(checker, JAVA_INT);
  }
  VariableSymbol *field = field_of_type(checker, site, name);
  if (field)
    return use_field(checker, expr, field);
  ClassSymbol *member = may_be_type && names_type(target) && site->kind == JAVA_CLASS
                            ? class_find_member_class(checker->table, site->symbol, name)
                            : NULL;
  if (member)
    return use_type(checker, expr, member->erasure);
  Span span = checker_focus(expr, name);
  if (checker_doubts_members(checker, span, site, name))
    return checker_basic_type(checker, JAVA_ERROR);
  return checker_error(checker, span, "%s has no field '%s'",
                       java_type_text(checker->table, target->type), name);
}

/* Names that may be classes or packages */

static bool is_name(const AstExpr *expr) {
  return expr->kind == AST_EXPR_NAME || expr->kind == AST_EXPR_SELECT;
}

static Name last_name(const AstExpr *expr) {
  return expr->kind == AST_EXPR_NAME ? expr->name : expr->select.name;
}

/* The first part of a dotted name that is spelled like a class, or NULL. */
static AstExpr *first_capitalised(AstExpr *name) {
  AstExpr *first = NULL;
  for (AstExpr *part = name;; part = part->select.target) {
    if (g_unichar_isupper(g_utf8_get_char(last_name(part))))
      first = part;
    if (part->kind == AST_EXPR_NAME)
      return first;
  }
}

/* Reports a dotted name in which nothing was found. */
static JavaType *refuse_package(Checker *checker, AstExpr *name) {
  AstExpr *class_name = first_capitalised(name);
  AstExpr *start = name;
  while (start->kind == AST_EXPR_SELECT)
    start = start->select.target;
  if (access_doubts_name(checker, start->span, start->name) && !class_name)
    return checker_basic_type(checker, JAVA_ERROR);
  if (!class_name)
    return checker_error(checker, start->span, "unknown name '%s'", start->name);
  ClassSymbol *missing = scope_missing_class(checker->table, checker->scope, class_name->span,
                                             class_name->resolution->package);
  return checker_need_type(checker, class_name->span, missing->erasure);
}

static JavaType *use_package(Checker *checker, AstExpr *expr, Name package) {
  checker_resolve_as(checker, expr, RESOLVED_PACKAGE)->package = package;
  return NULL;
}

static JavaType *check_prefix(Checker *checker, AstExpr *expr);

/* Returns NULL for a package, which it can be only if `is_prefix`. */
static JavaType *resolve_name(Checker *checker, AstExpr *expr, bool is_prefix) {
  if (expr->kind == AST_EXPR_NAME) {
    Found found = find_variable(checker, expr->name);
    if (found.variable)
      return use_variable(checker, expr, found);
    if (!is_prefix && access_doubts_name(checker, expr->span, expr->name))
      return checker_basic_type(checker, JAVA_ERROR);
    if (!is_prefix)
      return checker_error(checker, expr->span, "unknown name '%s'", expr->name);
    JavaType *type = scope_find_type(checker->table, checker->scope, expr->name);
    return type ? use_type(checker, expr, type) : use_package(checker, expr, expr->name);
  }
  AstExpr *target = expr->select.target;
  if (check_prefix(checker, target))
    return select_member(checker, expr, is_prefix);
  if (!is_prefix)
    return refuse_package(checker, target);
  Name package = target->resolution->package;
  ClassSymbol *symbol =
      package_find_class(checker->table, checker->scope, package, expr->select.name);
  if (symbol)
    return use_type(checker, expr, symbol->erasure);
  return use_package(checker, expr,
                     name_format(checker->names, "%s.%s", package, expr->select.name));
}

/* As `check_qualifier`, but NULL for a package. */
static JavaType *check_prefix(Checker *checker, AstExpr *expr) {
  if (expr->type || check_by_contract_rules(checker, expr))
    return expr->type;
  if (!is_name(expr))
    return expr->type = check_value(checker, expr);
  JavaType *type = resolve_name(checker, expr, !expr->is_parenthesised);
  expr->type = type ? checker_need_type(checker, expr->span, type) : NULL;
  return expr->type;
}

JavaType *check_qualifier(Checker *checker, AstExpr *expr) {
  if (!check_prefix(checker, expr))
    expr->type = refuse_package(checker, expr);
  return expr->type;
}

JavaType *check_name(Checker *checker, AstExpr *expr) {
  return resolve_name(checker, expr, false);
}

/* The class that a dotted name stands for. If it could be a package, sets `package` instead. */
static ClassSymbol *find_class(Checker *checker, const AstExpr *expr, Name *package) {
  ClassTable *table = checker->table;
  *package = NULL;
  if (!is_name(expr) || (expr->kind == AST_EXPR_NAME && checker_find_variable(checker, expr->name)))
    return NULL;
  if (expr->kind == AST_EXPR_NAME) {
    JavaType *type = scope_find_type(table, checker->scope, expr->name);
    *package = type ? NULL : expr->name;
    return type && type->kind == JAVA_CLASS ? type->symbol : NULL;
  }
  Name name = expr->select.name;
  Name before = NULL;
  ClassSymbol *outer = find_class(checker, expr->select.target, &before);
  if (outer)
    return visible_field(checker, outer, name) ? NULL : class_find_member_class(table, outer, name);
  ClassSymbol *symbol = before ? package_find_class(table, checker->scope, before, name) : NULL;
  if (before && !symbol)
    *package = name_format(checker->names, "%s.%s", before, name);
  return symbol;
}

ClassSymbol *check_as_class(Checker *checker, AstExpr *expr) {
  Name package = NULL;
  ClassSymbol *symbol = find_class(checker, expr, &package);
  if (symbol)
    expr->type = use_type(checker, expr, symbol->erasure);
  return symbol;
}

/* `this` and `super` */

static JavaType *direct_interface(const ClassSymbol *symbol, const ClassSymbol *interface) {
  LIST_EACH (type, symbol->interfaces)
    if (type->symbol == interface)
      return type;
  return NULL;
}

JavaType *check_instance(Checker *checker, AstExpr *expr) {
  bool is_super = expr->kind == AST_EXPR_SUPER;
  ClassSymbol *current = checker->scope->owner;
  JavaType *named = expr->qualifier ? check_type(checker, expr->qualifier) : current->type;
  if (named->kind == JAVA_ERROR)
    return named;
  if (named->kind != JAVA_CLASS)
    return checker_error(checker, expr->span, "expected a class before the dot");
  JavaType *interface = is_super ? direct_interface(current, named->symbol) : NULL;
  ClassSymbol *instance = interface ? current : class_complete(checker->table, named->symbol);
  if (!access_instance(checker, instance) || (is_super && !instance->superclass))
    return checker_error(checker, expr->span, "there is no '%s' here",
                         span_text(checker->arena, expr->span));
  checker_resolve_as(checker, expr, RESOLVED_INSTANCE)->instance = instance;
  if (interface)
    return interface;
  return is_super ? instance->superclass : instance->type;
}
