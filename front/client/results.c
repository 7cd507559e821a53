#include "front/client/results.h"

/* What is compared by its text or by its items. */
static const char *const VALUE_CLASSES[] = {
    "java.lang.Boolean",     "java.lang.CharSequence", "java.lang.Character",
    "java.lang.Class",       "java.lang.Enum",         "java.lang.Number",
    "java.lang.Void",        "java.util.Collection",   "java.util.Map",
    "java.util.Map$Entry",   "java.util.Optional",     "java.util.OptionalDouble",
    "java.util.OptionalInt", "java.util.OptionalLong", NULL};

/* One walk over the types that another leads to. */
typedef struct Walk {
  ClassTable *table;
  GHashTable *seen; /* of ClassSymbol */
  ClassSymbol *sought;
} Walk;

static bool is_of_jdk(const ClassSymbol *class) {
  return g_str_has_prefix(class->binary_name, "java.");
}

static bool is_value_class(ClassTable *table, ClassSymbol *class) {
  ClassSymbolList ancestors = class_ancestors(table, class);
  LIST_EACH (ancestor, ancestors) {
    if (g_strv_contains(VALUE_CLASSES, ancestor->binary_name))
      return true;
  }
  return false;
}

/* A type variable stands for the client's own arguments, which are boxes. */
static bool is_compared_in_full(const Walk *walk, const JavaType *type) {
  if (type->kind == JAVA_ARRAY)
    return is_compared_in_full(walk, type->element);
  if (type->kind == JAVA_WILDCARD && type->wildcard.bound)
    return is_compared_in_full(walk, type->wildcard.bound);
  if (type->kind != JAVA_CLASS)
    return true;
  LIST_EACH (argument, type->arguments) {
    if (!is_compared_in_full(walk, argument))
      return false;
  }
  ClassSymbol *class = class_complete(walk->table, type->symbol);
  if (class->kind != AST_CLASS_RECORD)
    return is_value_class(walk->table, class);
  if (!g_hash_table_add(walk->seen, class))
    return true;
  LIST_EACH (component, class->components) {
    if (!is_compared_in_full(walk, component->type))
      return false;
  }
  return true;
}

static bool may_lead_to(const Walk *walk, const JavaType *type);

/* A final Object is taken for a lock. */
static bool fields_may_lead_to(const Walk *walk, ClassSymbol *class) {
  if (!g_hash_table_add(walk->seen, class_complete(walk->table, class)))
    return false;
  LIST_EACH (field, class->fields) {
    const JavaType *type = field->type;
    bool is_lock = field->modifiers & AST_FINAL && type->kind == JAVA_CLASS &&
                   g_str_equal(type->symbol->binary_name, "java.lang.Object");
    if (!is_lock && may_lead_to(walk, type))
      return true;
  }
  return (class->enclosing && fields_may_lead_to(walk, class->enclosing)) ||
         (class->superclass && class->superclass->symbol->superclass &&
          may_lead_to(walk, class->superclass));
}

/* Might a value of `type` be an object of the sought class, or reach one? A class of the JDK
 * holds what its type arguments say. Any class might implement one of the user's interfaces. */
static bool may_lead_to(const Walk *walk, const JavaType *type) {
  if (type->kind == JAVA_ARRAY)
    return may_lead_to(walk, type->element);
  if (type->kind == JAVA_WILDCARD)
    return !type->wildcard.bound || may_lead_to(walk, type->wildcard.bound);
  if (type->kind != JAVA_CLASS)
    return false;
  ClassSymbol *class = class_complete(walk->table, type->symbol);
  if (class_is_subclass(walk->table, class, walk->sought) ||
      class_is_subclass(walk->table, walk->sought, class) ||
      type->arguments.count < class->type_parameters.count)
    return true;
  LIST_EACH (argument, type->arguments) {
    if (may_lead_to(walk, argument))
      return true;
  }
  return !is_of_jdk(class) && (class->modifiers & AST_ABSTRACT || fields_may_lead_to(walk, class));
}

ResultComparison result_comparison(ClassTable *table, ClassSymbol *subject,
                                   const MethodSymbol *method) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Walk walk = {.table = table, .seen = seen};
  const JavaType *result = method->result;
  if (is_compared_in_full(&walk, result))
    return (ResultComparison){0};
  if (result->kind != JAVA_CLASS || is_of_jdk(result->symbol))
    return (ResultComparison){.is_partial = true};
  g_hash_table_remove_all(seen);
  walk.sought = result->symbol;
  bool is_kept =
      class_is_subclass(table, subject, walk.sought) || fields_may_lead_to(&walk, subject);
  return (ResultComparison){.is_fresh = !is_kept, .is_partial = true};
}
