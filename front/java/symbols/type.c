/* Making types, and the operations on them that need no knowledge of inheritance. */
#include "front/java/symbols/completion.h"

static JavaType *new_type(ClassTable *table, JavaType type) {
  return arena_copy(table->arena, &type, sizeof type);
}

static bool any_has_unknowns(JavaTypeList types) {
  LIST_EACH (type, types)
    if (type->has_unknowns)
      return true;
  return false;
}

static uint16_t size_around(JavaTypeList parts) {
  uint32_t size = 0;
  LIST_EACH (part, parts)
    size = MIN(size + 1 + part->size, UINT16_MAX);
  return (uint16_t)size;
}

static uint16_t size_around_one(JavaType *part) {
  return part ? size_around((JavaTypeList){&part, 1, 1}) : 0;
}

/* With no room to spare, so that a push onto a copy of it cannot touch the type. */
static JavaTypeList sealed_list(JavaTypeList types) {
  types.capacity = types.count;
  return types;
}

JavaType *java_basic_type(ClassTable *table, JavaTypeKind kind) {
  g_assert((int)kind < JAVA_BASIC_KIND_COUNT);
  return &table->basic_types[kind];
}

JavaType *java_class_type(ClassTable *table, ClassSymbol *symbol, JavaTypeList arguments) {
  if (arguments.count == 0)
    return symbol->erasure;
  return new_type(table, (JavaType){JAVA_CLASS, any_has_unknowns(arguments), size_around(arguments),
                                    .symbol = symbol, .arguments = sealed_list(arguments)});
}

JavaType *java_array_type(ClassTable *table, JavaType *element) {
  if (element->kind == JAVA_ERROR)
    return element;
  if (!element->array)
    element->array = new_type(table, (JavaType){JAVA_ARRAY, element->has_unknowns,
                                                size_around_one(element), .element = element});
  return element->array;
}

JavaType *java_type_variable(ClassTable *table, Name name) {
  return new_type(table, (JavaType){JAVA_VARIABLE, .variable = {name}});
}

JavaType *java_captured_variable(ClassTable *table, JavaType *wildcard) {
  return new_type(
      table, (JavaType){JAVA_VARIABLE, .size = size_around_one(wildcard),
                        .variable = {"?", .upper = java_upper_bound_of(table, wildcard),
                                     .lower = wildcard->wildcard.is_super ? wildcard->wildcard.bound
                                                                          : NULL,
                                     .captured = wildcard}});
}

JavaType *java_wildcard_type(ClassTable *table, JavaType *bound, bool is_super) {
  return new_type(table,
                  (JavaType){JAVA_WILDCARD, bound && bound->has_unknowns, size_around_one(bound),
                             .wildcard = {bound, bound && is_super}});
}

JavaType *java_compound_type(ClassTable *table, JavaTypeKind kind, JavaTypeList parts) {
  if (kind == JAVA_INTERSECTION && parts.count == 1)
    return parts.items[0];
  return new_type(table, (JavaType){kind, any_has_unknowns(parts), size_around(parts),
                                    .parts = sealed_list(parts)});
}

/* Sameness and erasure */

bool java_types_same(ClassTable *table, JavaTypeList left, JavaTypeList right) {
  if (left.count != right.count)
    return false;
  LIST_EACH (type, left)
    if (!java_type_same(table, type, right.items[type_index]))
      return false;
  return true;
}

/* NULL for `?` and for `? extends Object`, which are the same. */
static JavaType *proper_bound(ClassTable *table, const JavaType *wildcard) {
  JavaType *bound = wildcard->wildcard.bound;
  return !wildcard->wildcard.is_super && bound == known_type(table, KNOWN_OBJECT) ? NULL : bound;
}

static bool wildcards_same(ClassTable *table, const JavaType *left, const JavaType *right) {
  JavaType *left_bound = proper_bound(table, left);
  JavaType *right_bound = proper_bound(table, right);
  if (!left_bound || !right_bound)
    return left_bound == right_bound;
  return left->wildcard.is_super == right->wildcard.is_super &&
         java_type_same(table, left_bound, right_bound);
}

bool java_type_same(ClassTable *table, JavaType *left, JavaType *right) {
  if (left == right)
    return true;
  if (left->kind != right->kind)
    return false;
  if (left->kind == JAVA_CLASS)
    return left->symbol == right->symbol &&
           java_types_same(table, left->arguments, right->arguments);
  if (left->kind == JAVA_ARRAY)
    return java_type_same(table, left->element, right->element);
  if (left->kind == JAVA_WILDCARD)
    return wildcards_same(table, left, right);
  return (left->kind == JAVA_INTERSECTION || left->kind == JAVA_RETURNS) &&
         java_types_same(table, left->parts, right->parts);
}

JavaType *java_upper_bound_of(ClassTable *table, const JavaType *type) {
  JavaType *bound = type->kind == JAVA_VARIABLE ? type->variable.upper
                    : type->wildcard.is_super   ? NULL
                                                : type->wildcard.bound;
  return bound ? bound : known_type(table, KNOWN_OBJECT);
}

static JavaType *erased_returns(ClassTable *table, const JavaType *type) {
  JavaTypeList parts = {0};
  LIST_EACH (part, type->parts)
    LIST_PUSH(table->arena, &parts, java_erasure(table, part));
  LIST_EACH (earlier, table->erased_returns)
    if (java_types_same(table, earlier->parts, parts))
      return earlier;
  LIST_PUSH(table->arena, &table->erased_returns, java_compound_type(table, JAVA_RETURNS, parts));
  return LIST_LAST(table->erased_returns);
}

JavaType *java_erasure(ClassTable *table, JavaType *type) {
  if (type->kind == JAVA_CLASS)
    return type->symbol->erasure;
  if (type->kind < JAVA_CLASS)
    return type;
  if (type->kind == JAVA_ARRAY)
    return java_array_type(table, java_erasure(table, type->element));
  if (type->kind == JAVA_VARIABLE || type->kind == JAVA_WILDCARD)
    return java_erasure(table, java_upper_bound_of(table, type));
  if (type->kind == JAVA_INTERSECTION)
    return java_erasure(table, type->parts.items[0]);
  return type->kind == JAVA_RETURNS ? erased_returns(table, type) : known_type(table, KNOWN_OBJECT);
}

/* Substitution */

/* Returns `types` itself if nothing changes. */
static JavaTypeList replace_in_all(ClassTable *table, JavaTypeList types, TypeReplacer *replace,
                                   const void *context) {
  JavaTypeList result = sealed_list(types);
  LIST_EACH (type, types) {
    JavaType *replaced = java_replace_variables(table, type, replace, context);
    if (replaced != type && result.items == types.items)
      result = LIST_COPY(table->arena, types);
    if (replaced != type)
      result.items[type_index] = replaced;
  }
  return result;
}

/* A wildcard that would become the bound of another is merged with it. */
static JavaType *replace_in_wildcard(ClassTable *table, JavaType *type, TypeReplacer *replace,
                                     const void *context) {
  if (!type->wildcard.bound)
    return type;
  JavaType *bound = java_replace_variables(table, type->wildcard.bound, replace, context);
  if (bound == type->wildcard.bound)
    return type;
  if (bound->kind != JAVA_WILDCARD)
    return java_wildcard_type(table, bound, type->wildcard.is_super);
  return bound->wildcard.is_super == type->wildcard.is_super
             ? bound
             : java_wildcard_type(table, NULL, false);
}

static JavaType *replace_in_class(ClassTable *table, JavaType *type, TypeReplacer *replace,
                                  const void *context) {
  JavaTypeList arguments = replace_in_all(table, type->arguments, replace, context);
  if (arguments.items == type->arguments.items)
    return type;
  if (size_around(arguments) <= JAVA_MAX_TYPE_SIZE)
    return java_class_type(table, type->symbol, arguments);
  table->cut_type_count++;
  return type->symbol->erasure;
}

uint32_t java_cut_type_count(const ClassTable *table) {
  return table->cut_type_count;
}

JavaType *java_replace_variables(ClassTable *table, JavaType *type, TypeReplacer *replace,
                                 const void *context) {
  if (type->kind < JAVA_CLASS)
    return type;
  if (type->kind == JAVA_CLASS)
    return replace_in_class(table, type, replace, context);
  if (type->kind == JAVA_VARIABLE || type->kind == JAVA_INFERRED)
    return replace(table, type, context);
  if (type->kind == JAVA_ARRAY) {
    JavaType *element = java_replace_variables(table, type->element, replace, context);
    bool is_wildcard = element->kind == JAVA_WILDCARD;
    return java_array_type(table, is_wildcard ? java_upper_bound_of(table, element) : element);
  }
  if (type->kind == JAVA_WILDCARD)
    return replace_in_wildcard(table, type, replace, context);
  JavaTypeList parts = replace_in_all(table, type->parts, replace, context);
  return parts.items == type->parts.items ? type : java_compound_type(table, type->kind, parts);
}

static JavaType *look_up([[maybe_unused]] ClassTable *table, JavaType *variable,
                         const void *context) {
  const TypeSubstitution *substitution = context;
  LIST_EACH (value, substitution->values)
    if (value_index < substitution->variables.count &&
        substitution->variables.items[value_index] == variable)
      return value;
  return variable;
}

JavaType *java_substitute(ClassTable *table, JavaType *type, const TypeSubstitution *substitution) {
  if (substitution->values.count == 0)
    return type;
  return java_replace_variables(table, type, look_up, substitution);
}

JavaTypeList java_substitute_all(ClassTable *table, JavaTypeList types,
                                 const TypeSubstitution *substitution) {
  return replace_in_all(table, types, look_up, substitution);
}

static bool any_mentions(JavaTypeList types, TypeTest *test, void *context) {
  LIST_EACH (type, types)
    if (java_type_mentions(type, test, context))
      return true;
  return false;
}

bool java_type_mentions(JavaType *type, TypeTest *test, void *context) {
  if (test(type, context))
    return true;
  if (type->kind == JAVA_CLASS)
    return any_mentions(type->arguments, test, context);
  if (type->kind == JAVA_ARRAY)
    return java_type_mentions(type->element, test, context);
  if (type->kind == JAVA_WILDCARD)
    return type->wildcard.bound && java_type_mentions(type->wildcard.bound, test, context);
  return (type->kind == JAVA_INTERSECTION || type->kind == JAVA_RETURNS) &&
         any_mentions(type->parts, test, context);
}

/* Boxes */

JavaType *java_boxed(ClassTable *table, JavaType *type) {
  return java_is_primitive(type) ? known_type(table, (KnownClass)(KNOWN_VOID + type->kind)) : type;
}

JavaType *java_unboxed(ClassTable *table, JavaType *type) {
  if (type->kind == JAVA_CLASS) {
    for (int kind = JAVA_BOOLEAN; kind <= JAVA_DOUBLE; kind++)
      if (type->symbol == table->known[KNOWN_VOID + kind])
        return &table->basic_types[kind];
  } else if (type->kind == JAVA_VARIABLE || type->kind == JAVA_INTERSECTION) {
    JavaType *unboxed = java_unboxed(table, java_erasure(table, type));
    return java_is_primitive(unboxed) ? unboxed : type;
  }
  return type;
}
