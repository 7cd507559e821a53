#include "front/java/check/types/lattice.h"

#include "front/java/check/types/subtype.h"

/* How deep in type arguments a bound is still worked out. */
enum { MAX_ARGUMENT_DEPTH = 2 };

static JavaType *intersection_of(Checker *checker, JavaTypeList types) {
  if (types.count == 0)
    return known_type(checker->table, KNOWN_OBJECT);
  JavaTypeList parts = {0};
  LIST_EACH (type, types)
    if (!type_is_interface(checker, type))
      LIST_PUSH(checker->arena, &parts, type);
  LIST_EACH (type, types)
    if (type_is_interface(checker, type))
      LIST_PUSH(checker->arena, &parts, type);
  return java_compound_type(checker->table, JAVA_INTERSECTION, parts);
}

/* Adds `type` to a set in which none is a subtype of another, keeping the lower of any two. */
static void add_minimal(Checker *checker, JavaTypeList *minimal, JavaType *type) {
  if (type->kind == JAVA_INTERSECTION) {
    LIST_EACH (part, type->parts)
      add_minimal(checker, minimal, part);
    return;
  }
  JavaTypeList kept = {0};
  LIST_EACH (other, *minimal) {
    if (type_is_subtype_of(checker, other, type))
      return;
    if (!type_is_subtype_of(checker, type, other))
      LIST_PUSH(checker->arena, &kept, other);
  }
  LIST_PUSH(checker->arena, &kept, type);
  *minimal = kept;
}

JavaType *type_greatest_lower_bound(Checker *checker, JavaTypeList types) {
  if (types.count == 1)
    return types.items[0];
  JavaTypeList minimal = {0};
  LIST_EACH (type, types)
    add_minimal(checker, &minimal, type);
  return intersection_of(checker, minimal);
}

static JavaType *join(Checker *checker, JavaTypeList types, uint32_t depth);

static JavaType *wildcard_below(Checker *checker, JavaType *bound) {
  return java_wildcard_type(checker->table, type_is_object(checker, bound) ? NULL : bound, false);
}

/* The least type argument that contains all of `arguments`. */
static JavaType *join_arguments(Checker *checker, JavaTypeList arguments, uint32_t depth) {
  bool are_same = true;
  bool has_lower_bound = false;
  JavaTypeList bounds = {0};
  LIST_EACH (argument, arguments) {
    are_same &= type_is_same(checker, argument, arguments.items[0]);
    bool is_wildcard = argument->kind == JAVA_WILDCARD;
    has_lower_bound |= is_wildcard && (argument->wildcard.is_super || !argument->wildcard.bound);
    LIST_PUSH(checker->arena, &bounds, is_wildcard ? argument->wildcard.bound : argument);
  }
  if (are_same)
    return arguments.items[0];
  if (has_lower_bound || depth == MAX_ARGUMENT_DEPTH)
    return java_wildcard_type(checker->table, NULL, false);
  return wildcard_below(checker, join(checker, bounds, depth + 1));
}

/* The least parameterisation of `ancestor` that is above all of `types`. */
static JavaType *join_at(Checker *checker, JavaTypeList types, ClassSymbol *ancestor,
                         uint32_t depth) {
  JavaTypeList supertypes = {0};
  LIST_EACH (type, types) {
    JavaType *supertype = java_as_super(checker->table, type, ancestor);
    if (!supertype || supertype->arguments.count == 0)
      return ancestor->erasure;
    LIST_PUSH(checker->arena, &supertypes, supertype);
  }
  JavaTypeList joined = {0};
  for (uint32_t i = 0; i < ancestor->type_parameters.count; i++) {
    JavaTypeList arguments = {0};
    LIST_EACH (supertype, supertypes)
      LIST_PUSH(checker->arena, &arguments, supertype->arguments.items[i]);
    LIST_PUSH(checker->arena, &joined, join_arguments(checker, arguments, depth));
  }
  return java_class_type(checker->table, ancestor, joined);
}

static bool is_above_all(Checker *checker, JavaType *candidate, JavaTypeList types) {
  LIST_EACH (type, types)
    if (!type_is_subtype_of(checker, type, candidate))
      return false;
  return true;
}

/* Keeps in `shared` the lowest erased supertypes of `type` that are above all of `types`. */
static void add_shared_classes(Checker *checker, JavaTypeList *shared, JavaType *type,
                               JavaTypeList types) {
  type = type_upper_bound(checker, type);
  JavaTypeList candidates = {0};
  if (type->kind == JAVA_INTERSECTION) {
    LIST_EACH (part, type->parts)
      add_shared_classes(checker, shared, part, types);
  } else if (type->kind == JAVA_ARRAY) {
    LIST_PUSH(checker->arena, &candidates, known_type(checker->table, KNOWN_SERIALIZABLE));
    LIST_PUSH(checker->arena, &candidates, known_type(checker->table, KNOWN_CLONEABLE));
  } else if (type->kind == JAVA_CLASS) {
    ClassSymbolList ancestors = class_ancestors(checker->table, type->symbol);
    LIST_EACH (ancestor, ancestors)
      LIST_PUSH(checker->arena, &candidates, ancestor->erasure);
  }
  LIST_EACH (candidate, candidates)
    if (is_above_all(checker, candidate, types))
      add_minimal(checker, shared, candidate);
}

/* If all `types` are arrays of references, their element types; else none. */
static JavaTypeList reference_elements(Checker *checker, JavaTypeList types) {
  JavaTypeList elements = {0};
  LIST_EACH (type, types) {
    JavaType *bound = type_upper_bound(checker, type);
    if (bound->kind != JAVA_ARRAY || !java_is_reference(bound->element))
      return (JavaTypeList){0};
    LIST_PUSH(checker->arena, &elements, bound->element);
  }
  return elements;
}

static JavaType *join(Checker *checker, JavaTypeList types, uint32_t depth) {
  LIST_EACH (type, types) {
    JavaType *candidate = type;
    while (candidate->kind == JAVA_VARIABLE && !is_above_all(checker, candidate, types) &&
           candidate->variable.upper)
      candidate = candidate->variable.upper;
    if ((candidate == type || candidate->kind == JAVA_VARIABLE) &&
        is_above_all(checker, candidate, types))
      return candidate;
  }
  JavaTypeList elements = reference_elements(checker, types);
  if (elements.count > 0)
    return java_array_type(checker->table, join(checker, elements, depth));
  JavaTypeList shared = {0};
  add_shared_classes(checker, &shared, types.items[0], types);
  LIST_EACH (erased, shared)
    shared.items[erased_index] = join_at(checker, types, erased->symbol, depth);
  return intersection_of(checker, shared);
}

JavaType *type_least_upper_bound(Checker *checker, JavaTypeList types) {
  JavaTypeList non_null = {0};
  LIST_EACH (type, types)
    if (type->kind != JAVA_NULL)
      LIST_PUSH(checker->arena, &non_null, type);
  return non_null.count > 0 ? join(checker, non_null, 0) : types.items[0];
}

static bool is_captured(JavaType *type, void *context) {
  (void)context;
  return type->kind == JAVA_VARIABLE && type->variable.captured;
}

static JavaType *project(Checker *checker, JavaType *type, uint32_t depth);

static JavaType *project_argument(Checker *checker, JavaType *argument, uint32_t depth) {
  if (is_captured(argument, NULL))
    argument = argument->variable.captured;
  if (!java_type_mentions(argument, is_captured, NULL))
    return argument;
  bool is_wildcard = argument->kind == JAVA_WILDCARD;
  if (depth == MAX_ARGUMENT_DEPTH || (is_wildcard && argument->wildcard.is_super))
    return java_wildcard_type(checker->table, NULL, false);
  JavaType *bound = is_wildcard ? argument->wildcard.bound : argument;
  return wildcard_below(checker, project(checker, bound, depth + 1));
}

static JavaType *project(Checker *checker, JavaType *type, uint32_t depth) {
  if (!java_type_mentions(type, is_captured, NULL))
    return type;
  if (type->kind == JAVA_VARIABLE)
    return project(checker, type->variable.upper, depth);
  if (type->kind == JAVA_ARRAY)
    return java_array_type(checker->table, project(checker, type->element, depth));
  JavaTypeList projected = {0};
  if (type->kind == JAVA_CLASS) {
    LIST_EACH (argument, type->arguments)
      LIST_PUSH(checker->arena, &projected, project_argument(checker, argument, depth));
    return java_class_type(checker->table, type->symbol, projected);
  }
  LIST_EACH (part, type->parts)
    LIST_PUSH(checker->arena, &projected, project(checker, part, depth));
  return java_compound_type(checker->table, type->kind, projected);
}

JavaType *type_upward_projection(Checker *checker, JavaType *type) {
  return project(checker, type, 0);
}
