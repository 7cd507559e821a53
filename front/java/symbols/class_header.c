/* The header of a class: first the names of its supertypes, then their arguments and its bounds. */
#include "front/java/symbols/completion.h"
#include "front/java/symbols/signature.h"

/* Naming the supertypes */

static bool reaches(ClassSymbol *from, const ClassSymbol *goal, uint32_t visit) {
  ClassEntry *entry = class_entry(from);
  if (from == goal)
    return true;
  if (entry->visit == visit)
    return false;
  entry->visit = visit;
  LIST_EACH (supertype, entry->supertypes)
    if (reaches(supertype, goal, visit))
      return true;
  return false;
}

static bool would_close_cycle(ClassTable *table, ClassSymbol *symbol, ClassSymbol *supertype) {
  return reaches(supertype, symbol, ++table->last_visit);
}

static ClassSymbol *implied_superclass(ClassTable *table, const ClassSymbol *symbol) {
  if (symbol->kind == AST_CLASS_ENUM)
    return known_class(table, KNOWN_ENUM);
  return known_class(table, symbol->kind == AST_CLASS_RECORD ? KNOWN_RECORD : KNOWN_OBJECT);
}

/* What is wrong with `supertype` in that place, or NULL. */
static const char *supertype_fault(ClassTable *table, ClassSymbol *symbol, ClassSymbol *supertype,
                                   bool must_be_interface) {
  if (!supertype)
    return must_be_interface ? "an interface is needed here" : "a class is needed here";
  if (would_close_cycle(table, symbol, supertype))
    return "a class cannot inherit from itself";
  if (supertype->origin == FROM_MISSING)
    return NULL;
  if (class_is_interface(supertype) != must_be_interface)
    return must_be_interface ? "an interface is needed here, not a class"
                             : "a class cannot extend an interface; it can implement it";
  return supertype->modifiers & AST_FINAL ? "a final class cannot be extended" : NULL;
}

/* After an error it is a missing class, from which anything may be inherited. */
static ClassSymbol *written_supertype(ClassTable *table, ClassSymbol *symbol, AstType *written,
                                      bool must_be_interface) {
  const Scope *header = symbol->scope->outer;
  ClassSymbol *supertype = scope_resolve_class(table, header, written);
  const char *fault = supertype_fault(table, symbol, supertype, must_be_interface);
  if (!fault)
    return supertype;
  scope_error(table, header, written->span, "%s", fault);
  written->type = java_basic_type(table, JAVA_ERROR);
  return table_unusable_class(table,
                              name_intern(table->names, span_text(table->arena, written->span)));
}

/* A spec may skip a superclass that programs cannot name, as StringBuilder's does. */
static ClassSymbol *compiled_superclass(ClassTable *table, ClassSymbol *symbol) {
  if (!symbol->class_file || !symbol->class_file->superclass)
    return NULL;
  ClassSymbol *superclass = signature_class(table, symbol->class_file->superclass);
  if (symbol->origin != FROM_BUILTIN)
    return superclass;
  class_load(table, superclass);
  bool is_hidden = superclass->origin == FROM_CLASS_FILE && !(superclass->modifiers & AST_PUBLIC);
  return is_hidden ? NULL : superclass;
}

static ClassSymbol *name_superclass(ClassTable *table, ClassSymbol *symbol) {
  const JavaType *base = class_entry(symbol)->base;
  if (base && base->kind == JAVA_CLASS && !class_is_interface(class_load(table, base->symbol)))
    return base->symbol;
  ClassSymbol *superclass = compiled_superclass(table, symbol);
  if (!superclass && symbol->declaration && symbol->declaration->superclass)
    superclass = written_supertype(table, symbol, symbol->declaration->superclass, false);
  return superclass ? superclass : implied_superclass(table, symbol);
}

static void add_interface(ClassTable *table, ClassSymbolList *supertypes, ClassSymbol *interface) {
  LIST_EACH (earlier, *supertypes)
    if (earlier == interface)
      return;
  LIST_PUSH(table->arena, supertypes, interface);
}

static ClassSymbolList name_supertypes(ClassTable *table, ClassSymbol *symbol) {
  ClassSymbolList supertypes = {0};
  const JavaType *base = class_entry(symbol)->base;
  LIST_PUSH(table->arena, &supertypes, name_superclass(table, symbol));
  if (base && base->kind == JAVA_CLASS)
    add_interface(table, &supertypes, base->symbol);
  if (symbol->kind == AST_CLASS_ANNOTATION)
    add_interface(table, &supertypes, known_class(table, KNOWN_ANNOTATION));
  if (symbol->declaration)
    LIST_EACH (written, symbol->declaration->interfaces)
      add_interface(table, &supertypes, written_supertype(table, symbol, written, true));
  if (symbol->class_file)
    LIST_EACH (name, symbol->class_file->interfaces)
      add_interface(table, &supertypes, signature_class(table, name));
  return supertypes;
}

static void report_cycle(ClassTable *table, const ClassSymbol *symbol) {
  if (symbol->declaration)
    scope_error(table, symbol->scope, symbol->declaration->name.span,
                "a class cannot inherit from itself");
  else if (symbol->class_file)
    diagnostic_error(table->options.diagnostics, (Span){0},
                     "the class file '%s' is damaged: its class inherits from itself",
                     symbol->class_file->path);
}

/* Naming them may have named those of other classes, so cycles are looked for once more. */
static void link_supertypes(ClassTable *table, ClassSymbol *symbol, ClassSymbolList supertypes) {
  ClassSymbolList *linked = &class_entry(symbol)->supertypes;
  LIST_EACH (supertype, supertypes) {
    if (!would_close_cycle(table, symbol, supertype)) {
      LIST_PUSH(table->arena, linked, supertype);
      continue;
    }
    report_cycle(table, symbol);
    if (supertype_index == 0)
      LIST_PUSH(table->arena, linked, known_class(table, KNOWN_OBJECT));
  }
}

ClassSymbolList class_supertypes(ClassTable *table, ClassSymbol *symbol) {
  ClassEntry *entry = class_entry(class_load(table, symbol));
  if (entry->supertypes_state == SUPERTYPES_UNNAMED && symbol != known_class(table, KNOWN_OBJECT)) {
    entry->supertypes_state = SUPERTYPES_BEING_NAMED;
    table->open_hierarchies++;
    link_supertypes(table, symbol, name_supertypes(table, symbol));
    table->open_hierarchies--;
    entry->supertypes_state = SUPERTYPES_NAMED;
  }
  return entry->supertypes;
}

/* Bounds */

JavaTypeList class_own_type_parameters(const ClassSymbol *symbol) {
  uint32_t count = symbol->own_type_parameter_count;
  if (count == 0)
    return (JavaTypeList){0};
  JavaType **first = symbol->type_parameters.items + (symbol->type_parameters.count - count);
  return (JavaTypeList){first, count, count};
}

static bool leads_to(const JavaType *bound, const JavaType *variable) {
  while (bound && bound != variable && bound->kind == JAVA_VARIABLE)
    bound = bound->variable.upper;
  return bound == variable;
}

/* A variable may be a bound only on its own (JLS 4.4). */
static bool are_bounds(JavaTypeList bounds, const JavaType *variable) {
  LIST_EACH (bound, bounds) {
    bool is_sole_variable = bounds.count == 1 && bound->kind == JAVA_VARIABLE;
    if (is_sole_variable ? leads_to(bound, variable)
                         : bound->kind != JAVA_CLASS && bound->kind != JAVA_ERROR)
      return false;
  }
  return true;
}

bool set_bounds(ClassTable *table, JavaType *variable, JavaTypeList bounds) {
  bool is_valid = are_bounds(bounds, variable);
  variable->variable.upper = is_valid && bounds.count > 0
                                 ? java_compound_type(table, JAVA_INTERSECTION, bounds)
                                 : known_type(table, KNOWN_OBJECT);
  return is_valid;
}

void resolve_bounds(ClassTable *table, const Scope *scope, AstTypeParameterList written,
                    JavaTypeList variables) {
  LIST_EACH (parameter, written) {
    JavaTypeList bounds = scope_resolve_types(table, scope, parameter.bounds);
    if (!set_bounds(table, variables.items[parameter_index], bounds))
      scope_error(table, scope, parameter.name.span,
                  "the bounds of '%s' must be classes, or one other type variable",
                  parameter.name.text);
  }
}

/* Arguments */

void class_refine_supertype(ClassSymbol *symbol, JavaType *type) {
  if (type->kind != JAVA_CLASS)
    return;
  if (symbol->superclass == type->symbol->erasure)
    symbol->superclass = type;
  LIST_EACH (interface, symbol->interfaces)
    if (interface == type->symbol->erasure)
      symbol->interfaces.items[interface_index] = type;
}

static void resolve_written_header(ClassTable *table, ClassSymbol *symbol) {
  const AstClass *declaration = symbol->declaration;
  const Scope *header = symbol->scope->outer;
  if (declaration->superclass)
    class_refine_supertype(symbol, scope_resolve_type(table, header, declaration->superclass));
  LIST_EACH (written, declaration->interfaces)
    class_refine_supertype(symbol, scope_resolve_type(table, header, written));
  resolve_bounds(table, header, declaration->type_parameters, class_own_type_parameters(symbol));
  if (class_entry(symbol)->base)
    class_refine_supertype(symbol, class_entry(symbol)->base);
  ClassSymbol *enum_class = known_class(table, KNOWN_ENUM);
  if (symbol->kind == AST_CLASS_ENUM && class_load(table, enum_class)->type_parameters.count == 1) {
    JavaTypeList itself = {0};
    LIST_PUSH(table->arena, &itself, symbol->type);
    class_refine_supertype(symbol, java_class_type(table, enum_class, itself));
  }
}

ClassSymbol *class_resolve_header(ClassTable *table, ClassSymbol *symbol) {
  if (symbol->state >= CLASS_RESOLVING_HEADER)
    return symbol;
  class_load(table, symbol)->state = CLASS_RESOLVING_HEADER;
  ClassSymbolList supertypes = class_supertypes(table, symbol);
  LIST_EACH (supertype, supertypes) {
    if (supertype_index == 0)
      symbol->superclass = supertype->erasure;
    else
      LIST_PUSH(table->arena, &symbol->interfaces, supertype->erasure);
  }
  if (symbol->enclosing)
    class_resolve_header(table, symbol->enclosing);
  if (symbol->declaration)
    resolve_written_header(table, symbol);
  if (symbol->class_file)
    class_merge_compiled_header(table, symbol);
  symbol->state = CLASS_HAS_HEADER;
  return symbol;
}
