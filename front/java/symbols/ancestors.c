/* The hierarchy above a class, and below a sealed one. */
#include "front/java/symbols/completion.h"
#include "front/java/symbols/signature.h"

static bool contains(ClassSymbolList classes, const ClassSymbol *wanted) {
  LIST_EACH (symbol, classes)
    if (symbol == wanted)
      return true;
  return false;
}

/* Adds each interface above `symbol` after those that it extends. Written order is reversed. */
static void add_interfaces(ClassTable *table, ClassSymbol *symbol, ClassSymbolList *interfaces) {
  ClassSymbolList supertypes = class_supertypes(table, symbol);
  for (uint32_t at = supertypes.count; at > 1; at--) {
    ClassSymbol *interface = supertypes.items[at - 1];
    if (contains(*interfaces, interface))
      continue;
    add_interfaces(table, interface, interfaces);
    LIST_PUSH(table->arena, interfaces, interface);
  }
}

static ClassSymbolList collect_ancestors(ClassTable *table, ClassSymbol *symbol) {
  ClassSymbolList ancestors = {0};
  for (ClassSymbol *class = symbol; class;) {
    LIST_PUSH(table->arena, &ancestors, class);
    ClassSymbolList supertypes = class_supertypes(table, class);
    class = supertypes.count > 0 ? supertypes.items[0] : NULL;
  }
  ClassSymbolList interfaces = {0};
  for (uint32_t at = ancestors.count; at > 0; at--)
    add_interfaces(table, ancestors.items[at - 1], &interfaces);
  bool has_object_last = class_is_interface(symbol) && ancestors.count == 2;
  ClassSymbol *last = has_object_last ? ancestors.items[--ancestors.count] : NULL;
  for (uint32_t at = interfaces.count; at > 0; at--)
    LIST_PUSH(table->arena, &ancestors, interfaces.items[at - 1]);
  if (last)
    LIST_PUSH(table->arena, &ancestors, last);
  ancestors.capacity = ancestors.count;
  return ancestors;
}

ClassSymbolList class_ancestors(ClassTable *table, ClassSymbol *symbol) {
  ClassEntry *entry = class_entry(symbol);
  if (entry->ancestors.count > 0)
    return entry->ancestors;
  ClassSymbolList ancestors = collect_ancestors(table, symbol);
  if (table->open_hierarchies == 0)
    entry->ancestors = ancestors;
  return ancestors;
}

bool class_is_subclass(ClassTable *table, ClassSymbol *symbol, ClassSymbol *ancestor) {
  return symbol == ancestor || contains(class_ancestors(table, symbol), ancestor);
}

ClassSymbol *class_missing_ancestor(ClassTable *table, ClassSymbol *symbol) {
  ClassSymbolList ancestors = class_ancestors(table, symbol);
  LIST_EACH (ancestor, ancestors)
    if (ancestor->origin == FROM_MISSING)
      return ancestor;
  return NULL;
}

static void add_direct_subclasses(ClassTable *table, AstClassList declarations,
                                  const ClassSymbol *sealed, ClassSymbolList *found) {
  LIST_EACH (declaration, declarations) {
    if (declaration->symbol && contains(class_supertypes(table, declaration->symbol), sealed))
      LIST_PUSH(table->arena, found, declaration->symbol);
    add_direct_subclasses(table, declaration->classes, sealed, found);
  }
}

ClassSymbolList class_permitted_subclasses(ClassTable *table, ClassSymbol *symbol) {
  ClassSymbolList permitted = {0};
  if (!(class_load(table, symbol)->modifiers & AST_SEALED))
    return permitted;
  if (symbol->origin > FROM_SOURCEPATH) {
    if (symbol->class_file)
      LIST_EACH (name, symbol->class_file->permitted)
        LIST_PUSH(table->arena, &permitted, signature_class(table, name));
    return permitted;
  }
  if (symbol->declaration->permitted.count == 0)
    add_direct_subclasses(table, symbol->scope->unit->classes, symbol, &permitted);
  LIST_EACH (written, symbol->declaration->permitted) {
    ClassSymbol *subclass = scope_resolve_class(table, symbol->scope->outer, written);
    if (!subclass)
      return (ClassSymbolList){0};
    LIST_PUSH(table->arena, &permitted, subclass);
  }
  return permitted;
}

/* The direct supertype, as `symbol` declares it, through which it inherits from `ancestor`. */
static JavaType *step_towards(ClassTable *table, ClassSymbol *symbol, ClassSymbol *ancestor) {
  class_resolve_header(table, symbol);
  if (symbol->superclass && class_is_subclass(table, symbol->superclass->symbol, ancestor))
    return symbol->superclass;
  LIST_EACH (interface, symbol->interfaces)
    if (class_is_subclass(table, interface->symbol, ancestor))
      return interface;
  return NULL;
}

static JavaType *class_as_super(ClassTable *table, JavaType *type, ClassSymbol *ancestor) {
  if (type->symbol == ancestor)
    return type;
  if (!class_is_subclass(table, type->symbol, ancestor))
    return NULL;
  while (type->symbol != ancestor) {
    ClassSymbol *symbol = type->symbol;
    if (ancestor->type_parameters.count == 0 ||
        type->arguments.count != symbol->type_parameters.count)
      return ancestor->erasure;
    JavaType *step = step_towards(table, symbol, ancestor);
    if (!step)
      return ancestor->erasure;
    type =
        java_substitute(table, step, &(TypeSubstitution){symbol->type_parameters, type->arguments});
  }
  return type;
}

JavaType *java_as_super(ClassTable *table, JavaType *type, ClassSymbol *ancestor) {
  if (type->kind == JAVA_CLASS)
    return class_as_super(table, type, ancestor);
  if (type->kind == JAVA_VARIABLE || type->kind == JAVA_WILDCARD)
    return java_as_super(table, java_upper_bound_of(table, type), ancestor);
  if (type->kind == JAVA_ARRAY) {
    bool is_above_arrays = ancestor == known_class(table, KNOWN_OBJECT) ||
                           ancestor == known_class(table, KNOWN_CLONEABLE) ||
                           ancestor == known_class(table, KNOWN_SERIALIZABLE);
    return is_above_arrays ? ancestor->erasure : NULL;
  }
  if (type->kind == JAVA_INTERSECTION) {
    LIST_EACH (part, type->parts) {
      JavaType *supertype = java_as_super(table, part, ancestor);
      if (supertype)
        return supertype;
    }
  }
  return NULL;
}
