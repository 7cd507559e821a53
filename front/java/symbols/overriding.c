/* Which methods override which, and what a lambda implements. */
#include "front/java/symbols/completion.h"

/* Signatures */

/* How a class sees the types that one of its ancestors declares. */
typedef struct View {
  TypeSubstitution substitution;
  bool is_raw;
} View;

static View view_of(ClassTable *table, const MethodSymbol *method, ClassSymbol *site) {
  const JavaType *owner = java_as_super(table, class_load(table, site)->type, method->owner);
  JavaTypeList variables = method->owner->type_parameters;
  if (!owner || (method->modifiers & AST_STATIC))
    return (View){0};
  return (View){{variables, owner->arguments}, owner->arguments.count != variables.count};
}

static JavaType *seen(ClassTable *table, const View *view, JavaType *type) {
  return view->is_raw ? java_erasure(table, type)
                      : java_substitute(table, type, &view->substitution);
}

/* The bound of a method's own variable may mention those of its class. */
static JavaType *seen_erasure(ClassTable *table, const View *view, JavaType *type) {
  if (type->kind == JAVA_ARRAY)
    return java_array_type(table, seen_erasure(table, view, type->element));
  JavaType *member = seen(table, view, type);
  if (member == type && type->kind == JAVA_VARIABLE)
    return seen_erasure(table, view, java_upper_bound_of(table, type));
  return java_erasure(table, member);
}

typedef struct Pairing {
  MethodSymbol *method;
  MethodSymbol *other;
  View method_view;
  View other_view;
} Pairing;

/* A missing class may have been imported in one file and named in full, or not at all, in another.
 * A type with an error may have been meant for any class. */
static bool may_be_same(ClassTable *table, JavaType *left, JavaType *right) {
  if (left->kind == JAVA_ERROR || right->kind == JAVA_ERROR)
    return left->kind >= JAVA_ERROR && right->kind >= JAVA_ERROR;
  if (left->kind != right->kind)
    return false;
  if (left->kind == JAVA_ARRAY)
    return may_be_same(table, left->element, right->element);
  if (left->kind == JAVA_WILDCARD && left->wildcard.bound && right->wildcard.bound)
    return left->wildcard.is_super == right->wildcard.is_super &&
           may_be_same(table, left->wildcard.bound, right->wildcard.bound);
  if (left->kind != JAVA_CLASS)
    return java_type_same(table, left, right);
  if (left->symbol != right->symbol)
    return class_load(table, left->symbol)->origin == FROM_MISSING &&
           class_load(table, right->symbol)->origin == FROM_MISSING &&
           left->symbol->name == right->symbol->name;
  if (left->arguments.count != right->arguments.count)
    return false;
  LIST_EACH (argument, left->arguments)
    if (!may_be_same(table, argument, right->arguments.items[argument_index]))
      return false;
  return true;
}

static bool same_once_renamed(ClassTable *table, const Pairing *pair, JavaType *in_method,
                              JavaType *in_other) {
  TypeSubstitution renaming = {pair->other->type_parameters, pair->method->type_parameters};
  JavaType *renamed = java_substitute(table, seen(table, &pair->other_view, in_other), &renaming);
  JavaType *own = seen(table, &pair->method_view, in_method);
  return java_type_same(table, own, renamed) || may_be_same(table, own, renamed);
}

static bool have_same_signature(ClassTable *table, const Pairing *pair) {
  if (pair->method->type_parameters.count != pair->other->type_parameters.count)
    return false;
  LIST_EACH (variable, pair->method->type_parameters) {
    const JavaType *other = pair->other->type_parameters.items[variable_index];
    if (!same_once_renamed(table, pair, java_upper_bound_of(table, variable),
                           java_upper_bound_of(table, other)))
      return false;
  }
  LIST_EACH (type, pair->method->parameter_types)
    if (!same_once_renamed(table, pair, type, pair->other->parameter_types.items[type_index]))
      return false;
  return true;
}

static bool is_erasure_of_other(ClassTable *table, const Pairing *pair) {
  LIST_EACH (type, pair->method->parameter_types) {
    JavaType *other = pair->other->parameter_types.items[type_index];
    if (!may_be_same(table, seen(table, &pair->method_view, type),
                     seen_erasure(table, &pair->other_view, other)))
      return false;
  }
  return true;
}

/* Methods that are declared with the same erasure are one to the JVM, whatever their generics. */
bool method_is_subsignature(ClassTable *table, MethodSymbol *method, MethodSymbol *other,
                            ClassSymbol *site) {
  if (method->parameter_types.count != other->parameter_types.count)
    return false;
  if (erasures_equal(table, method->parameter_types, other->parameter_types))
    return true;
  Pairing pair = {method, other, view_of(table, method, site), view_of(table, other, site)};
  return have_same_signature(table, &pair) || is_erasure_of_other(table, &pair);
}

/* Overriding */

static bool is_virtual(const MethodSymbol *method) {
  return !method->is_constructor && !(method->modifiers & (AST_STATIC | AST_PRIVATE));
}

/* A method of another package overrides a package-private one only by way of one that widens it. */
static bool is_widened_between(ClassTable *table, const MethodSymbol *method, MethodSymbol *other) {
  ClassSymbolList ancestors = class_ancestors(table, method->owner);
  LIST_EACH (between, ancestors) {
    if (between->package != other->owner->package)
      continue;
    class_complete(table, between);
    LIST_EACH (widened, between->methods)
      if ((widened->modifiers & (AST_PUBLIC | AST_PROTECTED)) &&
          method_overrides(table, widened, other, between))
        return true;
  }
  return false;
}

bool method_overrides(ClassTable *table, MethodSymbol *method, MethodSymbol *other,
                      ClassSymbol *site) {
  if (method->name != other->name || method->owner == other->owner || !is_virtual(method) ||
      !is_virtual(other) || method->parameter_types.count != other->parameter_types.count)
    return false;
  bool is_from_interface = class_is_interface(method->owner);
  if (!class_is_subclass(table, method->owner, other->owner))
    return !is_from_interface && class_is_interface(other->owner) &&
           (method->modifiers & AST_PUBLIC) && method_is_subsignature(table, method, other, site);
  if (is_from_interface && !(other->modifiers & AST_PUBLIC))
    return false;
  if (!method_is_subsignature(table, method, other, method->owner) &&
      !method_is_subsignature(table, method, other, site))
    return false;
  return class_inherits(method->owner, other->owner, other->modifiers) ||
         is_widened_between(table, method, other);
}

MethodSymbolList method_overridden(ClassTable *table, MethodSymbol *method) {
  MethodSymbolList overridden = {0};
  if (!is_virtual(method))
    return overridden;
  ClassSymbolList ancestors = class_ancestors(table, method->owner);
  LIST_EACH (ancestor, ancestors) {
    class_complete(table, ancestor);
    LIST_EACH (other, ancestor->methods)
      if (other->name == method->name && method_overrides(table, method, other, method->owner))
        LIST_PUSH(table->arena, &overridden, other);
  }
  return overridden;
}

/* In a subclass, type arguments may give an abstract method the signature of a concrete one beside
 * it, which then implements it. Otherwise the result is `method`. */
static MethodSymbol *sibling_implementation(ClassTable *table, MethodSymbol *method,
                                            ClassSymbol *site) {
  if (!(method->modifiers & AST_ABSTRACT) || class_is_interface(method->owner))
    return method;
  LIST_EACH (other, method->owner->methods)
    if (other->name == method->name && is_virtual(other) && !(other->modifiers & AST_ABSTRACT) &&
        method_is_subsignature(table, other, method, site))
      return other;
  return method;
}

MethodSymbol *method_implementation(ClassTable *table, MethodSymbol *method, ClassSymbol *site) {
  ClassSymbolList ancestors = class_ancestors(table, site);
  LIST_EACH (ancestor, ancestors) {
    if (ancestor == method->owner)
      return sibling_implementation(table, method, site);
    class_complete(table, ancestor);
    LIST_EACH (other, ancestor->methods)
      if (other->name == method->name && method_overrides(table, other, method, site))
        return other;
  }
  return method;
}

/* Functional interfaces */

static bool is_public_in_object(ClassTable *table, const MethodSymbol *method) {
  const ClassSymbol *object = class_complete(table, known_class(table, KNOWN_OBJECT));
  const MethodSymbol *same = class_own_method(table, object, method->name, method->parameter_types);
  return same && (same->modifiers & AST_PUBLIC);
}

static MethodSymbolList unimplemented_methods(ClassTable *table, ClassSymbol *symbol) {
  MethodSymbolList methods = {0};
  ClassSymbolList ancestors = class_ancestors(table, symbol);
  LIST_EACH (ancestor, ancestors) {
    class_complete(table, ancestor);
    LIST_EACH (method, ancestor->methods)
      if ((method->modifiers & (AST_ABSTRACT | AST_MODEL)) == AST_ABSTRACT &&
          !is_public_in_object(table, method) &&
          (method_implementation(table, method, symbol)->modifiers & AST_ABSTRACT))
        LIST_PUSH(table->arena, &methods, method);
  }
  return methods;
}

static bool has_narrower_result(ClassTable *table, const MethodSymbol *method,
                                const MethodSymbol *other) {
  JavaType *result = java_erasure(table, method->result);
  JavaType *other_result = java_erasure(table, other->result);
  return result != other_result && other_result->kind == JAVA_CLASS &&
         java_as_super(table, result, other_result->symbol);
}

/* Moves the most specific of `methods` to the front. Returns whether it stands for all. */
static bool order_as_one_function(ClassTable *table, MethodSymbolList methods, ClassSymbol *site) {
  LIST_EACH (method, methods) {
    MethodSymbol *first = methods.items[0];
    if (method == first || method_overrides(table, first, method, site))
      continue;
    if (method->name != first->name)
      return false;
    bool covers = method_is_subsignature(table, method, first, site);
    bool is_covered = method_is_subsignature(table, first, method, site);
    if (!covers && !is_covered)
      return false;
    if (covers && (!is_covered || has_narrower_result(table, method, first))) {
      methods.items[0] = method;
      methods.items[method_index] = first;
    }
  }
  return true;
}

MethodSymbolList class_functional_methods(ClassTable *table, ClassSymbol *symbol) {
  ClassEntry *entry = class_entry(class_load(table, symbol));
  if (entry->has_functional_methods || symbol->kind != AST_CLASS_INTERFACE ||
      (symbol->modifiers & AST_SEALED))
    return entry->functional_methods;
  MethodSymbolList methods = unimplemented_methods(table, symbol);
  methods.capacity = methods.count;
  if (order_as_one_function(table, methods, symbol))
    entry->functional_methods = methods;
  entry->has_functional_methods = true;
  return entry->functional_methods;
}
