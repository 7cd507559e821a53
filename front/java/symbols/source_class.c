/* Loads a class from its declaration: names, modifiers, nesting and member classes. */
#include "front/java/symbols/completion.h"

Scope *scope_of_unit(ClassTable *table, AstUnit *unit, Provenance origin) {
  Scope *scope = ARENA_NEW(table->arena, Scope);
  *scope = (Scope){SCOPE_UNIT, .unit = unit, .origin = origin};
  unit->scope = scope;
  return scope;
}

const Scope *scope_of_class(ClassTable *table, const Scope *outer, ClassSymbol *symbol) {
  Scope *header = scope_push(table, outer, SCOPE_CLASS_HEADER);
  header->owner = symbol;
  return scope_push(table, header, SCOPE_CLASS);
}

void class_finish_loading(ClassTable *table, ClassSymbol *symbol, NameList parameter_names) {
  if (symbol->outer_instance)
    LIST_APPEND(table->arena, &symbol->type_parameters, symbol->outer_instance->type_parameters);
  LIST_EACH (name, parameter_names)
    LIST_PUSH(table->arena, &symbol->type_parameters, java_type_variable(table, name));
  symbol->type_parameters.capacity = symbol->type_parameters.count;
  symbol->own_type_parameter_count = parameter_names.count;
  symbol->type = java_class_type(table, symbol, symbol->type_parameters);
  symbol->state = CLASS_LOADED;
}

static AstModifiers implied_enum_modifiers(const AstClass *declaration) {
  AstModifiers implied = AST_FINAL;
  LIST_EACH (field, declaration->fields)
    if (field->is_enum_constant && field->initialiser->creation->body)
      implied = AST_SEALED;
  return implied;
}

static AstModifiers implied_modifiers(const ClassSymbol *symbol) {
  AstModifiers implied = 0;
  if (symbol->nesting == NESTING_MEMBER && class_is_interface(symbol->enclosing))
    implied = AST_PUBLIC | AST_STATIC;
  if (symbol->nesting != NESTING_TOP_LEVEL && symbol->kind != AST_CLASS_PLAIN)
    implied |= AST_STATIC;
  switch (symbol->kind) {
  case AST_CLASS_PLAIN:
    return symbol->nesting == NESTING_ANONYMOUS ? AST_FINAL : implied;
  case AST_CLASS_INTERFACE:
  case AST_CLASS_ANNOTATION:
    return implied | AST_ABSTRACT;
  case AST_CLASS_ENUM:
    return implied | implied_enum_modifiers(symbol->declaration);
  case AST_CLASS_RECORD:
    return implied | AST_FINAL;
  }
  g_assert_not_reached();
}

/* The class whose `this` a class that is declared at `scope` would hold. */
static ClassSymbol *instance_at(const Scope *scope) {
  for (; scope; scope = scope->outer) {
    if (scope->kind == SCOPE_PROLOGUE)
      return scope->owner->outer_instance;
    if (scope->kind == SCOPE_MEMBER)
      return scope->is_static ? NULL : scope->owner;
    if (scope->kind == SCOPE_CLASS || scope->kind == SCOPE_EPILOGUE)
      return scope->owner;
  }
  return NULL;
}

static void declare_member_classes(ClassTable *table, ClassSymbol *symbol) {
  LIST_EACH (declaration, symbol->declaration->classes) {
    ClassSymbol *member = table_member_reference(table, symbol, declaration->name.text);
    bool is_in_duplicate = member->state != CLASS_NAMED && member->enclosing != symbol;
    if (is_in_duplicate)
      member = table_new_class(table, member->binary_name);
    class_declare(table, member, declaration, symbol->scope);
    LIST_PUSH(table->arena, &symbol->member_classes, declaration->symbol);
  }
}

/* The class path has one class of a name, which is taken for the first that is given. */
static const ClassFile *find_generated(ClassTable *table, const ClassSymbol *symbol) {
  bool is_first = g_hash_table_lookup(table->by_name, symbol->binary_name) == symbol;
  return is_first ? table_find_class_file(table, symbol->binary_name) : NULL;
}

/* `symbol` has its `nesting` and `qualified_name`. */
static void load_declaration(ClassTable *table, ClassSymbol *symbol, AstClass *declaration,
                             const Scope *outer) {
  declaration->symbol = symbol;
  symbol->declaration = declaration;
  symbol->name = declaration->name.text ? declaration->name.text : name_intern(table->names, "");
  symbol->package = outer->unit->package;
  symbol->origin = outer->origin;
  symbol->kind = declaration->kind;
  symbol->enclosing = outer->owner;
  symbol->modifiers = declaration->modifiers | implied_modifiers(symbol);
  symbol->scope = scope_of_class(table, outer, symbol);
  if (class_is_partial(symbol) && symbol->nesting <= NESTING_MEMBER)
    symbol->class_file = table_find_class_file(table, symbol->binary_name);
  symbol->outer_instance = symbol->modifiers & AST_STATIC ? NULL : instance_at(outer);
  NameList parameter_names = {0};
  LIST_EACH (parameter, declaration->type_parameters)
    LIST_PUSH(table->arena, &parameter_names, parameter.name.text);
  class_finish_loading(table, symbol, parameter_names);
  declare_member_classes(table, symbol);
  if (symbol->class_file)
    class_merge_compiled_outline(table, symbol);
  if (class_unseen_members(symbol))
    symbol->generated = find_generated(table, symbol);
  if (symbol->generated)
    class_merge_generated_classes(table, symbol);
}

static void report_duplicate(ClassTable *table, const Scope *outer, const ClassSymbol *first,
                             const AstClass *second) {
  Diagnostic *report = scope_error(table, outer, second->name.span,
                                   "the class '%s' is declared twice", first->qualified_name);
  if (report && first->declaration)
    LIST_PUSH(table->options.diagnostics->arena, &report->notes,
              (Note){first->declaration->name.span, "it was first declared here"});
}

void class_declare(ClassTable *table, ClassSymbol *symbol, AstClass *declaration,
                   const Scope *outer) {
  if (symbol->state != CLASS_NAMED) {
    ClassSymbol *first = symbol;
    symbol = table_new_class(table, first->binary_name);
    bool are_given = !outer->owner && outer->origin == FROM_GIVEN && first->origin == FROM_GIVEN;
    if (are_given)
      namesakes_add(table, first, symbol);
    if (!are_given || units_share_root(first->scope->unit, outer->unit))
      report_duplicate(table, outer, first, declaration);
  }
  Name qualifier = outer->owner ? outer->owner->qualified_name : outer->unit->package;
  symbol->nesting = outer->owner ? NESTING_MEMBER : NESTING_TOP_LEVEL;
  symbol->qualified_name = table_qualify(table, qualifier, declaration->name.text);
  load_declaration(table, symbol, declaration, outer);
}

/* As javac names it: `Outer$1Local`, with the least number that is free. */
static ClassSymbol *new_local_symbol(ClassTable *table, const ClassSymbol *enclosing, Name name) {
  uint32_t number = 1;
  LIST_EACH (earlier, enclosing->local_classes)
    number += earlier->name == name;
  for (;; number++) {
    Name numbered = name_format(table->names, "%u%s", number, name);
    ClassSymbol *symbol = table_member_reference(table, enclosing, numbered);
    if (symbol->state == CLASS_NAMED) {
      symbol->qualified_name =
          table_qualify(table, enclosing->qualified_name, name[0] ? name : numbered);
      return symbol;
    }
  }
}

ClassSymbol *scope_declare_local_class(ClassTable *table, const Scope *scope, AstClass *declaration,
                                       JavaType *base) {
  ClassSymbol *enclosing = scope->owner;
  Name name = base ? name_intern(table->names, "") : declaration->name.text;
  ClassSymbol *symbol = new_local_symbol(table, enclosing, name);
  symbol->nesting = base ? NESTING_ANONYMOUS : NESTING_LOCAL;
  class_entry(symbol)->base = base;
  if (!base) {
    Scope *with_itself = scope_push(table, scope, SCOPE_LOCAL_CLASS);
    with_itself->local_class = symbol;
    scope = with_itself;
  }
  load_declaration(table, symbol, declaration, scope);
  LIST_PUSH(table->arena, &enclosing->local_classes, symbol);
  return symbol;
}
