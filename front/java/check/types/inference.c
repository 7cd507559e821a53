#include "front/java/check/types/inference.h"

#include "front/java/check/outermost.h"
#include "front/java/check/types/lattice.h"
#include "front/java/check/types/subtype.h"

static Inference *state_of(const Checker *checker) {
  return &checker->outermost->inference;
}

JavaType *inference_new_unknown(Checker *checker) {
  JavaType *type = ARENA_NEW(checker->arena, JavaType);
  type->kind = JAVA_INFERRED;
  type->has_unknowns = true;
  type->unknown = ARENA_NEW(checker->arena, Unknown);
  type->unknown->type = type;
  return type;
}

uint32_t inference_mark(const Checker *checker) {
  return state_of(checker)->log.count;
}

void inference_undo(Checker *checker, uint32_t mark) {
  Inference *inference = state_of(checker);
  for (; inference->log.count > mark; inference->log.count--) {
    BoundChange change = LIST_LAST(inference->log);
    if (change.grown)
      change.grown->count--;
    else
      change.unknown->value = NULL;
  }
}

/* `context` is the number of this application, within which each value is worked out once. */
static JavaType *value_of(ClassTable *table, JavaType *variable, const void *context) {
  JavaType *value = inference_current(variable);
  if (value->kind == JAVA_INFERRED || !value->has_unknowns)
    return value;
  Unknown *unknown = variable->unknown;
  uint32_t application = *(const uint32_t *)context;
  if (unknown->application != application) {
    unknown->applied = java_replace_variables(table, value, value_of, context);
    unknown->application = application;
  }
  return unknown->applied;
}

JavaType *inference_apply(Checker *checker, JavaType *type) {
  if (!type->has_unknowns)
    return type;
  uint32_t application = ++state_of(checker)->visit;
  return java_replace_variables(checker->table, type, value_of, &application);
}

/* Searches */

typedef struct Search {
  Arena *arena;
  uint32_t visit;
  UnknownList found;
} Search;

static Search start_search(Checker *checker) {
  return (Search){.arena = checker->arena, .visit = ++state_of(checker)->visit};
}

static void search_type(Search *search, JavaType *type);

static bool note_unknown(JavaType *type, void *context) {
  Search *search = context;
  if (type->kind != JAVA_INFERRED || type->unknown->visit == search->visit)
    return false;
  type->unknown->visit = search->visit;
  if (type->unknown->value)
    search_type(search, type->unknown->value);
  else
    LIST_PUSH(search->arena, &search->found, type->unknown);
  return false;
}

static void search_type(Search *search, JavaType *type) {
  if (type->has_unknowns)
    java_type_mentions(type, note_unknown, search);
}

static void search_bounds_of(Search *search, const Unknown *unknown) {
  LIST_EACH (bound, unknown->lower)
    search_type(search, bound);
  LIST_EACH (bound, unknown->upper)
    search_type(search, bound);
}

/* Adds all that the unknowns found so far depend on: those in their bounds, and so on. */
static void search_bounds(Search *search) {
  LIST_EACH (unknown, search->found)
    search_bounds_of(search, unknown);
}

UnknownList inference_unknowns_in(Checker *checker, JavaTypeList types) {
  Search search = start_search(checker);
  LIST_EACH (type, types)
    search_type(&search, type);
  return search.found;
}

bool inference_depends_on(Checker *checker, UnknownList unknowns, UnknownList others) {
  Search search = start_search(checker);
  LIST_EACH (unknown, unknowns)
    search_type(&search, unknown->type);
  search_bounds(&search);
  LIST_EACH (other, others)
    if (other->visit == search.visit)
      return true;
  return false;
}

/* Incorporation (JLS 18.3) */

static bool has_bound(Checker *checker, JavaTypeList bounds, JavaType *type) {
  LIST_EACH (bound, bounds)
    if (java_type_same(checker->table, inference_apply(checker, bound), type))
      return true;
  return false;
}

/* Returns false if the bound was there already. */
static bool record_bound(Checker *checker, Unknown *unknown, JavaTypeList *bounds, JavaType *type) {
  type = inference_apply(checker, type);
  if (has_bound(checker, *bounds, type))
    return false;
  LIST_PUSH(checker->arena, bounds, type);
  LIST_PUSH(checker->arena, &state_of(checker)->log, (BoundChange){unknown, bounds});
  return true;
}

static void record_value(Checker *checker, Unknown *unknown, JavaType *value) {
  unknown->value = value;
  LIST_PUSH(checker->arena, &state_of(checker)->log, (BoundChange){unknown, NULL});
}

static bool is_above_all(Checker *checker, JavaType *type, JavaTypeList lower) {
  LIST_EACH (bound, lower)
    if (type_subtyping(checker, bound, type) == SUBTYPING_NONE)
      return false;
  return true;
}

static bool is_below_all(Checker *checker, JavaType *type, JavaTypeList upper) {
  LIST_EACH (bound, upper)
    if (type_subtyping(checker, type, bound) == SUBTYPING_NONE)
      return false;
  return true;
}

/*   a <: G<S>     a <: G<T>
 *  ------------------------- unless S or T is a wildcard
 *            S = T
 */
static bool supertypes_agree(Checker *checker, JavaType *one, JavaType *other) {
  if (one->kind != JAVA_CLASS || other->kind != JAVA_CLASS ||
      !(one->has_unknowns || other->has_unknowns))
    return true;
  ClassSymbolList ancestors = class_ancestors(checker->table, one->symbol);
  LIST_EACH (ancestor, ancestors) {
    JavaType *theirs = java_as_super(checker->table, other, ancestor);
    if (!theirs || theirs->arguments.count == 0)
      continue;
    JavaType *ours = java_as_super(checker->table, one, ancestor);
    LIST_EACH (argument, ours->arguments) {
      JavaType *partner = theirs->arguments.items[argument_index];
      if (argument->kind != JAVA_WILDCARD && partner->kind != JAVA_WILDCARD &&
          !type_is_same(checker, argument, partner))
        return false;
    }
  }
  return true;
}

/* Can one type be below both? Not if they are unrelated and neither is an interface, nor if one is
 * an array. Without this, `T extends Number` would do for a parameter of type String. */
static bool can_meet(Checker *checker, JavaType *one, JavaType *other) {
  if (one->kind == JAVA_INFERRED || other->kind == JAVA_INFERRED ||
      (one->kind == JAVA_ARRAY && other->kind == JAVA_ARRAY))
    return true;
  if (one->kind != JAVA_ARRAY && other->kind != JAVA_ARRAY &&
      (type_is_interface(checker, one) || type_is_interface(checker, other)))
    return true;
  one = one->kind == JAVA_CLASS ? one->symbol->erasure : one;
  other = other->kind == JAVA_CLASS ? other->symbol->erasure : other;
  return type_is_subtype_of(checker, one, other) || type_is_subtype_of(checker, other, one);
}

/*   S <: a     a <: T
 *  ------------------- unless both are unknowns: their other bounds pass through `a` anyway
 *         S <: T
 */
static bool bounds_agree(Checker *checker, JavaType *lower, JavaType *upper) {
  return (inference_current(lower)->kind == JAVA_INFERRED &&
          inference_current(upper)->kind == JAVA_INFERRED) ||
         type_subtyping(checker, lower, upper) != SUBTYPING_NONE;
}

bool inference_add_lower(Checker *checker, Unknown *unknown, JavaType *bound) {
  if (!record_bound(checker, unknown, &unknown->lower, bound))
    return true;
  LIST_EACH (upper, unknown->upper)
    if (!bounds_agree(checker, bound, upper))
      return false;
  return true;
}

bool inference_add_upper(Checker *checker, Unknown *unknown, JavaType *bound) {
  JavaTypeList earlier = unknown->upper;
  if (type_is_object(checker, bound) || !record_bound(checker, unknown, &unknown->upper, bound))
    return true;
  LIST_EACH (other, earlier)
    if (!can_meet(checker, bound, inference_current(other)) ||
        !supertypes_agree(checker, bound, inference_current(other)))
      return false;
  LIST_EACH (lower, unknown->lower)
    if (!bounds_agree(checker, lower, bound))
      return false;
  return true;
}

bool inference_add_equal(Checker *checker, Unknown *unknown, JavaType *value) {
  Search search = start_search(checker);
  search_type(&search, value);
  bool is_circular = unknown->visit == search.visit;
  if (is_circular || value->kind == JAVA_WILDCARD || java_is_primitive(value))
    return false;
  /* A bound has been compared with those on the other side. To do so again would capture its
   * wildcards afresh, and the new variables would not match the old. */
  value = inference_apply(checker, value);
  bool is_lower_bound = has_bound(checker, unknown->lower, value);
  bool is_upper_bound = has_bound(checker, unknown->upper, value);
  if (value->kind == JAVA_INFERRED)
    value->unknown->is_thrown |= unknown->is_thrown;
  record_value(checker, unknown, value);
  return (is_upper_bound || is_above_all(checker, value, unknown->lower)) &&
         (is_lower_bound || is_below_all(checker, value, unknown->upper));
}

/* Resolution (JLS 18.4) */

static JavaTypeList proper_bounds(Checker *checker, JavaTypeList bounds) {
  JavaTypeList proper = {0};
  LIST_EACH (bound, bounds) {
    JavaType *applied = inference_apply(checker, bound);
    if (!applied->has_unknowns)
      LIST_PUSH(checker->arena, &proper, applied);
  }
  return proper;
}

static JavaType *value_from_below(Checker *checker, Unknown *unknown) {
  JavaTypeList lower = proper_bounds(checker, unknown->lower);
  return lower.count > 0 ? type_least_upper_bound(checker, lower) : NULL;
}

static JavaType *value_from_above(Checker *checker, Unknown *unknown) {
  JavaTypeList upper = proper_bounds(checker, unknown->upper);
  JavaType *unchecked = known_type(checker->table, KNOWN_RUNTIME_EXCEPTION);
  if (unknown->is_thrown && is_below_all(checker, unchecked, upper))
    return unchecked;
  return upper.count > 0 ? type_greatest_lower_bound(checker, upper) : NULL;
}

static JavaType *value_without_bounds(Checker *checker, Unknown *unknown) {
  (void)unknown;
  return known_type(checker->table, KNOWN_OBJECT);
}

typedef JavaType *ValueRule(Checker *checker, Unknown *unknown);
typedef enum { STEP_DOES_NOT_APPLY, STEP_MADE, STEP_FAILED } Step;

/* Gives a value to each unknown of `group` that `rule` has one for, all at the same time. */
static Step resolve_by(Checker *checker, UnknownList group, ValueRule *rule) {
  JavaTypeList values = {0};
  LIST_EACH (unknown, group)
    LIST_PUSH(checker->arena, &values, unknown->value ? NULL : rule(checker, unknown));
  Step step = STEP_DOES_NOT_APPLY;
  LIST_EACH (unknown, group) {
    JavaType *value = values.items[unknown_index];
    if (!value || unknown->value)
      continue;
    if (!inference_add_equal(checker, unknown, value))
      return STEP_FAILED;
    step = STEP_MADE;
  }
  return step;
}

/* The second attempt, for bounds like `a <: Comparable<a>`: new type variables that have them. */
static void resolve_by_new_variables(Checker *checker, UnknownList group) {
  UnknownList renamed = {0};
  LIST_EACH (unknown, group) {
    JavaType *value = value_from_below(checker, unknown);
    if (!value) {
      value = java_type_variable(checker->table, name_intern(checker->names, "?"));
      value->variable.upper = known_type(checker->table, KNOWN_OBJECT);
      LIST_PUSH(checker->arena, &renamed, unknown);
    }
    record_value(checker, unknown, value);
  }
  LIST_EACH (unknown, renamed) {
    JavaTypeList upper = {0};
    LIST_EACH (bound, unknown->upper)
      if (bound->kind != JAVA_INFERRED)
        LIST_PUSH(checker->arena, &upper, inference_apply(checker, bound));
    unknown->value->variable.upper = type_greatest_lower_bound(checker, upper);
  }
}

/* Resolves some of a group of unknowns that depend on each other and on no others. */
static void resolve_group(Checker *checker, UnknownList group) {
  uint32_t mark = inference_mark(checker);
  Step step = resolve_by(checker, group, value_from_below);
  if (step == STEP_DOES_NOT_APPLY)
    step = resolve_by(checker, group, value_from_above);
  if (step == STEP_DOES_NOT_APPLY)
    step = resolve_by(checker, group, value_without_bounds);
  if (step == STEP_FAILED) {
    inference_undo(checker, mark);
    resolve_by_new_variables(checker, group);
  }
}

/* Finds what `unknown` depends on. False, and cut short, if some of that leads back to `group`. */
static bool search_apart_from(Search *search, Unknown *unknown, uint32_t group) {
  search_type(search, unknown->type);
  LIST_EACH (found, search->found) {
    if (found->leads_to == group)
      return false;
    search_bounds_of(search, found);
  }
  return true;
}

/* Among what `unknown` depends on, a group that depends on nothing else: one in which each member
 * leads back to the first. A member that does not is the first of a smaller group. */
static UnknownList independent_group(Checker *checker, Unknown *unknown) {
  Search group = start_search(checker);
  search_type(&group, unknown->type);
  search_bounds(&group);
  for (uint32_t i = 1; i < group.found.count; i++) {
    group.found.items[i - 1]->leads_to = group.visit;
    Search smaller = start_search(checker);
    if (search_apart_from(&smaller, group.found.items[i], group.visit)) {
      group = smaller;
      i = 0;
    }
  }
  return group.found;
}

JavaType *inference_resolve(Checker *checker, JavaType *type) {
  for (type = inference_apply(checker, type); type->has_unknowns;
       type = inference_apply(checker, type)) {
    Search search = start_search(checker);
    search_type(&search, type);
    resolve_group(checker, independent_group(checker, search.found.items[0]));
  }
  return type;
}

JavaTypeList inference_resolve_all(Checker *checker, JavaTypeList types) {
  JavaTypeList resolved = types;
  LIST_EACH (type, types) {
    if (!type->has_unknowns)
      continue;
    if (resolved.items == types.items)
      resolved = LIST_COPY(checker->arena, types);
    resolved.items[type_index] = inference_resolve(checker, type);
  }
  return resolved;
}

void inference_spoil(Checker *checker, JavaType *type) {
  Search search = start_search(checker);
  search_type(&search, type);
  search_bounds(&search);
  LIST_EACH (unknown, search.found)
    record_value(checker, unknown, checker_basic_type(checker, JAVA_ERROR));
}
