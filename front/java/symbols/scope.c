/* Scopes, and the types that simple names stand for in them. */
#include "front/java/symbols/completion.h"

#include <string.h>

Scope *scope_push(ClassTable *table, const Scope *outer, ScopeKind kind) {
  Scope *scope = ARENA_NEW(table->arena, Scope);
  *scope = (Scope){kind, .outer = outer, .unit = outer->unit, .origin = outer->origin,
                   .owner = outer->owner};
  return scope;
}

const Scope *scope_of_member(ClassTable *table, const Scope *body, MethodSymbol *method,
                             bool is_static) {
  Scope *scope = scope_push(table, body, SCOPE_MEMBER);
  scope->method = method;
  scope->is_static = is_static;
  return scope;
}

static bool is_reported(const ClassTable *table, const Scope *scope) {
  return scope->origin != FROM_SOURCEPATH &&
         !(scope->origin == FROM_BUILTIN && table->has_displaced_spec);
}

/* No compiler checks a contract, or the other dialects. */
static bool is_in_java_code(const AstUnit *unit, Span span) {
  LIST_EACH (comment, unit->contract_comments)
    if (comment.start <= span.start && span.start < comment.end)
      return false;
  return unit->dialect == AST_DIALECT_JAVA;
}

Diagnostic *scope_error(ClassTable *table, const Scope *scope, Span span, const char *format, ...) {
  if (!is_reported(table, scope))
    return NULL;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (!table->options.warns_of_type_errors || !is_in_java_code(scope->unit, span))
    return diagnostic_error(table->options.diagnostics, span, "%s", message);
  Diagnostic *warning = diagnostic_warning(table->options.diagnostics, span, "%s", message);
  warning->hint = "what needs this is unknown; if the code is valid, compile the project first, or "
                  "name its JDK with JAVA_HOME";
  return warning;
}

void scope_contract_error(ClassTable *table, const Scope *scope, Span span, const char *message) {
  if (is_reported(table, scope))
    diagnostic_error(table->options.diagnostics, span, "%s", message);
}

void scope_need_generated(ClassTable *table, const Scope *scope, Span span, ClassSymbol *symbol) {
  ClassEntry *entry = class_entry(symbol);
  if (entry->is_reported_missing || !is_reported(table, scope))
    return;
  entry->is_reported_missing = true;
  diagnostic_warning(
      table->options.diagnostics, span,
      "cannot see the members that Lombok adds to '%s'; methods that need them will be unknown",
      symbol->qualified_name)
      ->hint = "compile the project first, or name its compiled classes with --classpath";
}

/* A skeleton may give the variables other names: those of `written`. */
static JavaType *find_variable(AstTypeParameterList written, JavaTypeList variables, Name name) {
  LIST_EACH (parameter, written)
    if (parameter.name.text == name && parameter_index < variables.count)
      return variables.items[parameter_index];
  return NULL;
}

static JavaType *find_class_variable(const Scope *scope, Name name) {
  const ClassSymbol *owner = scope->owner;
  bool is_in_skeleton = scope->origin == FROM_SPECS && owner->specification;
  const AstClass *written = is_in_skeleton ? owner->specification : owner->declaration;
  return find_variable(written->type_parameters, class_own_type_parameters(owner), name);
}

static JavaType *find_method_variable(const Scope *scope, Name name) {
  const MethodSymbol *method = scope->method;
  if (!method || method->type_parameters.count == 0)
    return NULL;
  bool is_in_skeleton = scope->origin == FROM_SPECS && method->specification;
  const AstMethod *written = is_in_skeleton ? method->specification : method->declaration;
  return written ? find_variable(written->type_parameters, method->type_parameters, name) : NULL;
}

/* A class's type variables hide the member classes that it only inherits. */
static JavaType *find_member_class(ClassTable *table, const Scope *scope, Name name) {
  const ClassSymbol *member = scope_member_class(table, scope, scope->owner, name);
  if (!member || !member->enclosing)
    return member ? member->erasure : NULL;
  if (member->enclosing != scope->owner && find_class_variable(scope, name))
    return NULL;
  return class_inherits(scope->owner, member->enclosing, member->modifiers) ? member->erasure
                                                                            : NULL;
}

static JavaType *find_in_link(ClassTable *table, const Scope *scope, Name name) {
  switch (scope->kind) {
  case SCOPE_UNIT: {
    const ClassSymbol *symbol = unit_find_class(table, scope, name);
    return symbol ? symbol->erasure : NULL;
  }
  case SCOPE_CLASS_HEADER:
    return find_class_variable(scope, name);
  case SCOPE_CLASS:
    return find_member_class(table, scope, name);
  case SCOPE_MEMBER:
    return find_method_variable(scope, name);
  case SCOPE_LOCAL_CLASS:
    return scope->local_class->name == name ? scope->local_class->erasure : NULL;
  case SCOPE_PROLOGUE:
  case SCOPE_EPILOGUE:
  case SCOPE_VARIABLE:
  case SCOPE_STATEMENT:
  case SCOPE_SWITCH_EXPRESSION:
  case SCOPE_LAMBDA:
    return NULL;
  }
  g_assert_not_reached();
}

JavaType *scope_find_type(ClassTable *table, const Scope *scope, Name name) {
  JavaType *type = NULL;
  for (; scope && !type; scope = scope->outer)
    type = find_in_link(table, scope, name);
  return type;
}

/* The library may mention classes that only a JDK has; that is no concern of the user's. */
ClassSymbol *scope_need_class(ClassTable *table, const Scope *scope, Span span, ClassSymbol *symbol,
                              Name name) {
  ClassEntry *entry = class_entry(class_load(table, symbol));
  if (symbol->origin != FROM_MISSING || entry->is_reported_missing || scope->origin == FROM_BUILTIN)
    return symbol;
  entry->is_reported_missing = true;
  Diagnostic *warning =
      diagnostic_warning(table->options.diagnostics, span,
                         "cannot find the type '%s'; methods that need it will be unknown", name);
  warning->hint = "name its jar or folder with --classpath or --sourcepath; if it is generated, "
                  "compile the project first";
  return symbol;
}

ClassSymbol *scope_missing_class(ClassTable *table, const Scope *scope, Span span, Name name) {
  Name binary_name = strchr(name, '.') ? name : table_qualify(table, scope->unit->package, name);
  return scope_need_class(table, scope, span, class_table_reference(table, binary_name), name);
}

bool scope_outer_arguments(ClassTable *table, const Scope *scope, ClassSymbol *inner,
                           JavaTypeList *arguments) {
  ClassSymbol *outer = class_load(table, inner)->outer_instance;
  *arguments = (JavaTypeList){0};
  if (!outer || outer->type_parameters.count == 0)
    return true;
  if (inner->nesting != NESTING_MEMBER) {
    *arguments = outer->type->arguments;
    return true;
  }
  for (const ClassSymbol *around = scope->owner; around; around = around->enclosing) {
    /* A header does not see the members of its own class. */
    if (around == scope->owner && scope->kind == SCOPE_CLASS_HEADER && around != outer)
      continue;
    const JavaType *supertype = java_as_super(table, around->type, outer);
    if (supertype) {
      *arguments = supertype->arguments;
      return arguments->count > 0;
    }
  }
  return false;
}
