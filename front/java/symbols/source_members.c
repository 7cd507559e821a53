/* Completes a class: the fields and methods that it declares, then those from elsewhere. */
#include "front/java/symbols/completion.h"

bool erasures_equal(ClassTable *table, JavaTypeList left, JavaTypeList right) {
  if (left.count != right.count)
    return false;
  LIST_EACH (type, left)
    if (java_erasure(table, type) != java_erasure(table, right.items[type_index]))
      return false;
  return true;
}

VariableSymbol *class_own_field(const ClassSymbol *symbol, Name name) {
  LIST_EACH (field, symbol->fields)
    if (field->name == name)
      return field;
  return NULL;
}

MethodSymbol *class_own_method(ClassTable *table, const ClassSymbol *symbol, Name name,
                               JavaTypeList parameter_types) {
  LIST_EACH (method, symbol->methods)
    if (method->name == name && erasures_equal(table, method->parameter_types, parameter_types))
      return method;
  return NULL;
}

static VariableSymbol *variable_from_source(ClassTable *table, const Scope *scope,
                                            AstVariable *declaration, VariableKind kind) {
  JavaType *type = declaration->is_enum_constant
                       ? scope->owner->erasure
                       : scope_resolve_type(table, scope, declaration->type);
  VariableSymbol *variable = ARENA_NEW(table->arena, VariableSymbol);
  *variable = (VariableSymbol){kind,
                               declaration->modifiers,
                               declaration->name.text,
                               declaration->name.span,
                               type,
                               scope->owner,
                               declaration,
                               declaration->is_enum_constant};
  declaration->symbol = variable;
  return variable;
}

/* Fields */

static AstModifiers implied_field_modifiers(const VariableSymbol *field) {
  if (!field->is_enum_constant && !class_is_interface(field->owner))
    return 0;
  if (!(field->modifiers & (AST_GHOST | AST_MODEL)))
    return AST_PUBLIC | AST_STATIC | AST_FINAL;
  return field->modifiers & AST_INSTANCE ? AST_PUBLIC : AST_PUBLIC | AST_STATIC;
}

VariableSymbol *field_from_source(ClassTable *table, const Scope *body, AstVariable *declaration) {
  VariableSymbol *field = variable_from_source(table, body, declaration, SYMBOL_FIELD);
  field->modifiers |= implied_field_modifiers(field);
  return field;
}

void link_initialisers(const AstClass *declaration) {
  for (uint32_t at = 0; at < declaration->initialisers.count; at++) {
    AstInitialiser *initialiser = &declaration->initialisers.items[at];
    VariableSymbol *field = initialiser->field ? initialiser->field->symbol : NULL;
    if (field && field->declaration == initialiser->field)
      field->initialiser = initialiser;
  }
}

static void add_field(ClassTable *table, ClassSymbol *symbol, VariableSymbol *field) {
  VariableSymbol *first = class_own_field(symbol, field->name);
  if (first) {
    scope_error(table, symbol->scope, field->span, "the field '%s' is declared twice", field->name);
    first->type = field->type = java_basic_type(table, JAVA_ERROR);
  }
  LIST_PUSH(table->arena, &symbol->fields, field);
}

static void add_declared_fields(ClassTable *table, ClassSymbol *symbol) {
  LIST_EACH (declaration, symbol->declaration->components) {
    VariableSymbol *component = field_from_source(table, symbol->scope, declaration);
    component->modifiers |= AST_PRIVATE | AST_FINAL;
    add_field(table, symbol, component);
    LIST_PUSH(table->arena, &symbol->components, component);
  }
  LIST_EACH (declaration, symbol->declaration->fields) {
    VariableSymbol *field = field_from_source(table, symbol->scope, declaration);
    field->ordinal = field->is_enum_constant ? declaration_index : 0;
    add_field(table, symbol, field);
  }
  link_initialisers(symbol->declaration);
}

/* Methods */

static AstModifiers implied_method_modifiers(const MethodSymbol *method) {
  const ClassSymbol *owner = method->owner;
  AstModifiers written = method->declaration->modifiers;
  AstModifiers implied = written & AST_MODEL ? AST_PURE : 0;
  if (method->is_constructor && owner->kind == AST_CLASS_ENUM)
    implied |= AST_PRIVATE;
  if (!class_is_interface(owner) || (written & AST_PRIVATE))
    return implied;
  bool is_abstract = !(written & (AST_DEFAULT | AST_STATIC)) && !method->declaration->body;
  return implied | AST_PUBLIC | (is_abstract ? AST_ABSTRACT : 0);
}

static void push_parameter(ClassTable *table, MethodSymbol *method, VariableSymbol *parameter) {
  LIST_PUSH(table->arena, &method->parameters, parameter);
  LIST_PUSH(table->arena, &method->parameter_types, parameter->type);
}

VariableSymbol *method_add_parameter(ClassTable *table, MethodSymbol *method, Name name,
                                     JavaType *type) {
  VariableSymbol *parameter = ARENA_NEW(table->arena, VariableSymbol);
  *parameter = (VariableSymbol){SYMBOL_PARAMETER, .name = name, .span = method->span, .type = type,
                                .owner = method->owner};
  push_parameter(table, method, parameter);
  return parameter;
}

void method_add_component_parameters(ClassTable *table, MethodSymbol *method) {
  LIST_EACH (component, method->owner->components) {
    VariableSymbol *parameter =
        method_add_parameter(table, method, component->name, component->type);
    parameter->span = component->span;
    parameter->modifiers = component->modifiers & (AST_NON_NULL | AST_NULLABLE);
    method->is_variadic = component->declaration->is_variadic;
  }
}

static void resolve_signature(ClassTable *table, MethodSymbol *method) {
  const AstMethod *declaration = method->declaration;
  LIST_EACH (parameter, declaration->type_parameters)
    LIST_PUSH(table->arena, &method->type_parameters,
              java_type_variable(table, parameter.name.text));
  resolve_bounds(table, method->scope, declaration->type_parameters, method->type_parameters);
  LIST_EACH (parameter, declaration->parameters) {
    push_parameter(table, method,
                   variable_from_source(table, method->scope, parameter, SYMBOL_PARAMETER));
    method->is_variadic = parameter->is_variadic;
  }
  if (declaration->kind == AST_METHOD_COMPACT_CONSTRUCTOR)
    method_add_component_parameters(table, method);
  method->result = declaration->result
                       ? scope_resolve_type(table, method->scope, declaration->result)
                       : java_basic_type(table, JAVA_VOID);
  method->throws = scope_resolve_types(table, method->scope, declaration->throws);
}

MethodSymbol *method_from_source(ClassTable *table, const Scope *body, AstMethod *declaration) {
  MethodSymbol *method = ARENA_NEW(table->arena, MethodSymbol);
  declaration->symbol = method;
  method->declaration = declaration;
  method->is_constructor = declaration->kind != AST_METHOD_PLAIN;
  method->name = method->is_constructor ? table->constructor_name : declaration->name.text;
  method->span = declaration->name.span;
  method->origin = body->origin;
  method->owner = body->owner;
  method->modifiers = declaration->modifiers | implied_method_modifiers(method);
  method->scope = scope_of_member(table, body, method, method->modifiers & AST_STATIC);
  resolve_signature(table, method);
  return method;
}

static bool has_error_parameter(const MethodSymbol *method) {
  LIST_EACH (type, method->parameter_types)
    if (type->kind == JAVA_ERROR && !type->feature)
      return true;
  return false;
}

static void mark_faulty(MethodSymbol *method, const char *reason) {
  method->is_faulty = true;
  method->attribution = (Attribution){.unsupported = reason, .span = method->span};
}

static void add_declared_methods(ClassTable *table, ClassSymbol *symbol) {
  LIST_EACH (declaration, symbol->declaration->methods) {
    MethodSymbol *method = method_from_source(table, symbol->scope, declaration);
    MethodSymbol *first = class_own_method(table, symbol, method->name, method->parameter_types);
    if (has_error_parameter(method)) {
      mark_faulty(method, "has a parameter whose type has an error");
    } else if (first) {
      scope_error(table, symbol->scope, method->span, "'%s' is declared twice",
                  method_text(table, method));
      mark_faulty(first, "is declared twice");
      mark_faulty(method, "is declared twice");
    }
    LIST_PUSH(table->arena, &symbol->methods, method);
  }
}

ClassSymbol *class_complete(ClassTable *table, ClassSymbol *symbol) {
  if (symbol->state >= CLASS_RESOLVING_MEMBERS)
    return symbol;
  class_resolve_header(table, symbol)->state = CLASS_RESOLVING_MEMBERS;
  if (symbol->declaration) {
    add_declared_fields(table, symbol);
    add_declared_methods(table, symbol);
    class_add_implicit_members(table, symbol);
  }
  if (symbol->specification)
    class_add_skeleton_members(table, symbol);
  if (symbol->class_file)
    class_merge_compiled_members(table, symbol);
  if (symbol->generated)
    class_merge_generated_members(table, symbol);
  if (symbol->origin <= FROM_SOURCEPATH)
    class_add_unseen_members(table, symbol);
  symbol->state = CLASS_COMPLETE;
  return symbol;
}
