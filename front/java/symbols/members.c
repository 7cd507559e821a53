/* Finds the members that a class declares or inherits. */
#include "front/java/symbols/completion.h"

bool class_inherits(const ClassSymbol *symbol, const ClassSymbol *owner, AstModifiers modifiers) {
  if (symbol == owner || (modifiers & (AST_PUBLIC | AST_PROTECTED)))
    return true;
  return !(modifiers & AST_PRIVATE) && symbol->package == owner->package;
}

static VariableSymbol *search_field(ClassTable *table, ClassSymbol *symbol, Name name) {
  VariableSymbol *concealed = NULL;
  ClassSymbolList ancestors = class_ancestors(table, symbol);
  LIST_EACH (ancestor, ancestors) {
    VariableSymbol *field = class_own_field(class_complete(table, ancestor), name);
    if (field && class_inherits(symbol, ancestor, field->modifiers) &&
        !(concealed && class_is_subclass(table, concealed->owner, ancestor)))
      return field;
    concealed = concealed ? concealed : field;
  }
  return concealed;
}

VariableSymbol *class_lookup_field(ClassTable *table, ClassSymbol *symbol, Name name) {
  Memo *memo = table_memo(table, symbol, name);
  if (!memo->has_field) {
    memo->field = search_field(table, symbol, name);
    memo->has_field = true;
  }
  return memo->field;
}

static bool is_internal(const ClassSymbol *member) {
  return member->origin == FROM_CLASS_FILE && !(member->modifiers & (AST_PUBLIC | AST_PROTECTED));
}

static ClassSymbol *own_member_class(ClassTable *table, ClassSymbol *symbol, Name name,
                                     bool sees_internal) {
  class_load(table, symbol);
  LIST_EACH (member, symbol->member_classes)
    if (member->name == name)
      return !is_internal(class_load(table, member)) || sees_internal ? member : NULL;
  return NULL;
}

static ClassSymbol *search_member_class(ClassTable *table, ClassSymbol *symbol, Name name,
                                        bool sees_internal) {
  ClassSymbol *own = own_member_class(table, symbol, name, sees_internal);
  if (own)
    return own;
  ClassSymbol *concealed = NULL;
  ClassSymbolList ancestors = class_ancestors(table, symbol);
  LIST_EACH (ancestor, ancestors) {
    ClassSymbol *member = own_member_class(table, ancestor, name, sees_internal);
    if (member && class_inherits(symbol, ancestor, member->modifiers) &&
        !(concealed && class_is_subclass(table, concealed->enclosing, ancestor)))
      return member;
    concealed = concealed ? concealed : member;
  }
  return concealed;
}

ClassSymbol *class_find_member_class(ClassTable *table, ClassSymbol *symbol, Name name) {
  Memo *memo = table_memo(table, symbol, name);
  if (!memo->has_class) {
    memo->class = search_member_class(table, symbol, name, true);
    memo->has_class = table->open_hierarchies == 0;
  }
  return memo->class;
}

/* The JDK's own TreeMap.Entry must not hide the Map.Entry that a built-in spec means. */
ClassSymbol *scope_member_class(ClassTable *table, const Scope *scope, ClassSymbol *symbol,
                                Name name) {
  ClassSymbol *member = class_find_member_class(table, symbol, name);
  if (member && scope->origin == FROM_BUILTIN && is_internal(member))
    return search_member_class(table, symbol, name, false);
  return member;
}

/* Methods */

/* Does `nearer` keep `method` from being a member of `site`, by overriding or hiding it? */
static bool displaces(ClassTable *table, MethodSymbol *nearer, MethodSymbol *method,
                      ClassSymbol *site) {
  if (nearer->owner == method->owner)
    return false;
  if (class_is_subclass(table, nearer->owner, method->owner))
    return method_is_subsignature(table, nearer, method, nearer->owner) ||
           method_is_subsignature(table, nearer, method, site);
  return !(nearer->modifiers & AST_ABSTRACT) && method_overrides(table, nearer, method, site);
}

static bool is_displaced(ClassTable *table, MethodSymbolList nearer_methods, MethodSymbol *method,
                         ClassSymbol *site) {
  LIST_EACH (nearer, nearer_methods)
    if (displaces(table, nearer, method, site))
      return true;
  return false;
}

/* An interface passes on no static methods, and has only the public ones of Object. */
static bool is_confined_to_owner(const MethodSymbol *method, const ClassSymbol *site) {
  if (method->owner == site)
    return false;
  if (class_is_interface(method->owner))
    return method->modifiers & AST_STATIC;
  return class_is_interface(site) && !(method->modifiers & AST_PUBLIC);
}

/* The private methods of ancestors are found only if there are no others. */
static MethodSymbolList search_methods(ClassTable *table, ClassSymbol *symbol, Name name) {
  MethodSymbolList found = {0};
  MethodSymbolList concealed = {0};
  ClassSymbolList ancestors = class_ancestors(table, symbol);
  LIST_EACH (ancestor, ancestors) {
    class_complete(table, ancestor);
    LIST_EACH (method, ancestor->methods) {
      if (method->name != name || is_confined_to_owner(method, symbol))
        continue;
      MethodSymbolList *list =
          ancestor != symbol && (method->modifiers & AST_PRIVATE) ? &concealed : &found;
      if (!is_displaced(table, *list, method, symbol))
        LIST_PUSH(table->arena, list, method);
    }
  }
  return found.count > 0 ? found : concealed;
}

static MethodSymbolList own_constructors(ClassTable *table, ClassSymbol *symbol) {
  MethodSymbolList constructors = {0};
  class_complete(table, symbol);
  LIST_EACH (method, symbol->methods)
    if (method->is_constructor)
      LIST_PUSH(table->arena, &constructors, method);
  return constructors;
}

MethodSymbolList class_find_methods(ClassTable *table, ClassSymbol *symbol, Name name) {
  Memo *memo = table_memo(table, symbol, name);
  if (!memo->has_methods) {
    bool is_constructor = name == table->constructor_name;
    memo->methods =
        is_constructor ? own_constructors(table, symbol) : search_methods(table, symbol, name);
    memo->methods.capacity = memo->methods.count;
    /* An anonymous class gets its constructor late. */
    memo->has_methods = !is_constructor || memo->methods.count > 0;
  }
  return memo->methods;
}

MethodSymbol *class_find_nullary_method(ClassTable *table, ClassSymbol *symbol, const char *name) {
  MethodSymbolList methods = class_find_methods(table, symbol, name_intern(table->names, name));
  LIST_EACH (method, methods)
    if (method->parameter_types.count == 0)
      return method;
  return NULL;
}

/* A record has no instance fields but its components, which its class file lists in order. */
MethodSymbolList class_accessors(ClassTable *table, ClassSymbol *record) {
  MethodSymbolList accessors = {0};
  if (class_complete(table, record)->declaration) {
    LIST_EACH (component, record->components)
      LIST_PUSH(table->arena, &accessors,
                class_find_nullary_method(table, record, component->name));
  } else if (record->class_file) {
    LIST_EACH (field, record->class_file->fields)
      if (!(field.access_flags & ACC_STATIC))
        LIST_PUSH(table->arena, &accessors, class_find_nullary_method(table, record, field.name));
  }
  return accessors;
}
