/* The members that a class has without declaring them (JLS 8.8.9, 8.9.3, 8.10.3). */
#include "front/java/symbols/completion.h"

#include <string.h>

enum { ACC_MODIFIERS = AST_PUBLIC | AST_PROTECTED | AST_PRIVATE };

MethodSymbol *implicit_method_new(ClassTable *table, ClassSymbol *owner, ImplicitKind implicit,
                                  const char *name, AstModifiers modifiers, JavaType *result) {
  MethodSymbol *method = ARENA_NEW(table->arena, MethodSymbol);
  method->name = name_intern(table->names, name);
  method->span = owner->declaration->name.span;
  method->modifiers = modifiers;
  method->origin = owner->origin;
  method->implicit = implicit;
  method->is_constructor = method->name == table->constructor_name;
  method->owner = owner;
  method->result = result;
  method->scope = scope_of_member(table, owner->scope, method, modifiers & AST_STATIC);
  return method;
}

static void add_unless_declared(ClassTable *table, MethodSymbol *method) {
  if (!class_own_method(table, method->owner, method->name, method->parameter_types))
    LIST_PUSH(table->arena, &method->owner->methods, method);
}

static MethodSymbol *new_constructor(ClassTable *table, ClassSymbol *owner, ImplicitKind implicit) {
  AstModifiers access =
      owner->kind == AST_CLASS_ENUM ? AST_PRIVATE : owner->modifiers & ACC_MODIFIERS;
  return implicit_method_new(table, owner, implicit, table->constructor_name, access,
                             java_basic_type(table, JAVA_VOID));
}

static bool has_compiled_default_constructor(const ClassFile *file) {
  LIST_EACH (method, file->methods)
    if (strcmp(method.name, "<init>") == 0 && strcmp(method.descriptor, "()V") == 0)
      return !(method.access_flags & ACC_PRIVATE);
  return false;
}

/* A skeleton of the user's that shows no constructor says nothing of what the real one does. */
static void add_default_constructor(ClassTable *table, ClassSymbol *symbol) {
  LIST_EACH (method, symbol->methods)
    if (method->is_constructor)
      return;
  if (symbol->declaration->lombok & LOMBOK_CONSTRUCTOR)
    return;
  if (symbol->kind == AST_CLASS_PLAIN && symbol->class_file &&
      !has_compiled_default_constructor(symbol->class_file))
    return;
  bool is_known = symbol->origin != FROM_SPECS;
  add_unless_declared(
      table,
      new_constructor(table, symbol, is_known ? IMPLICIT_DEFAULT_CONSTRUCTOR : IMPLICIT_NONE));
}

static void add_enum_methods(ClassTable *table, ClassSymbol *symbol) {
  AstModifiers modifiers = AST_PUBLIC | AST_STATIC;
  add_unless_declared(table,
                      implicit_method_new(table, symbol, IMPLICIT_ENUM_VALUES, "values", modifiers,
                                          java_array_type(table, symbol->erasure)));
  MethodSymbol *value_of = implicit_method_new(table, symbol, IMPLICIT_ENUM_VALUE_OF, "valueOf",
                                               modifiers, symbol->erasure);
  method_add_parameter(table, value_of, name_intern(table->names, "name"),
                       known_type(table, KNOWN_STRING));
  add_unless_declared(table, value_of);
}

static void add_record_object_methods(ClassTable *table, ClassSymbol *symbol) {
  AstModifiers modifiers = AST_PUBLIC | AST_FINAL;
  MethodSymbol *equals = implicit_method_new(table, symbol, IMPLICIT_RECORD_EQUALS, "equals",
                                             modifiers, java_basic_type(table, JAVA_BOOLEAN));
  method_add_parameter(table, equals, name_intern(table->names, "other"),
                       known_type(table, KNOWN_OBJECT));
  add_unless_declared(table, equals);
  add_unless_declared(table,
                      implicit_method_new(table, symbol, IMPLICIT_RECORD_HASH_CODE, "hashCode",
                                          modifiers, java_basic_type(table, JAVA_INT)));
  add_unless_declared(table,
                      implicit_method_new(table, symbol, IMPLICIT_RECORD_TO_STRING, "toString",
                                          modifiers, known_type(table, KNOWN_STRING)));
}

static void add_record_members(ClassTable *table, ClassSymbol *symbol) {
  MethodSymbol *canonical = new_constructor(table, symbol, IMPLICIT_CANONICAL_CONSTRUCTOR);
  method_add_component_parameters(table, canonical);
  add_unless_declared(table, canonical);
  LIST_EACH (component, symbol->components) {
    AstModifiers nullness = component->modifiers & (AST_NON_NULL | AST_NULLABLE);
    MethodSymbol *accessor = implicit_method_new(table, symbol, IMPLICIT_ACCESSOR, component->name,
                                                 AST_PUBLIC | AST_PURE | nullness, component->type);
    accessor->accessed = component;
    add_unless_declared(table, accessor);
  }
  add_record_object_methods(table, symbol);
}

void class_add_implicit_members(ClassTable *table, ClassSymbol *symbol) {
  switch (symbol->kind) {
  case AST_CLASS_PLAIN:
    if (symbol->nesting != NESTING_ANONYMOUS)
      add_default_constructor(table, symbol);
    return;
  case AST_CLASS_ENUM:
    add_default_constructor(table, symbol);
    add_enum_methods(table, symbol);
    return;
  case AST_CLASS_RECORD:
    add_record_members(table, symbol);
    return;
  case AST_CLASS_INTERFACE:
  case AST_CLASS_ANNOTATION:
    return;
  }
}
