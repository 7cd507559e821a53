#include "front/java/check/types/subtype.h"

#include "front/java/check/outermost.h"

/* Subtyping with wildcards is undecidable; real code stays far below this depth. */
enum { MAX_COMPARISON_DEPTH = 200 };

bool type_is_known(const Checker *checker, const JavaType *type, KnownClass which) {
  return type->kind == JAVA_CLASS && type->symbol == known_class(checker->table, which);
}

bool type_is_object(const Checker *checker, const JavaType *type) {
  return type_is_known(checker, type, KNOWN_OBJECT);
}

bool type_extends(Checker *checker, JavaType *type, KnownClass which) {
  return type_is_subtype_of(checker, type, known_type(checker->table, which));
}

bool type_is_interface(const Checker *checker, const JavaType *type) {
  return type->kind == JAVA_CLASS && class_is_interface(class_load(checker->table, type->symbol));
}

bool type_is_raw(Checker *checker, const JavaType *type) {
  return type->kind == JAVA_CLASS && type->arguments.count == 0 &&
         class_resolve_header(checker->table, type->symbol)->type_parameters.count > 0;
}

/* The bound from above of a type variable or wildcard. */
static JavaType *direct_upper_bound(Checker *checker, JavaType *type) {
  JavaType *bound = NULL;
  if (type->kind == JAVA_VARIABLE)
    bound = type->variable.upper;
  else if (!type->wildcard.is_super)
    bound = type->wildcard.bound;
  return bound ? bound : known_type(checker->table, KNOWN_OBJECT);
}

JavaType *type_upper_bound(Checker *checker, JavaType *type) {
  while (type->kind == JAVA_VARIABLE || type->kind == JAVA_WILDCARD)
    type = direct_upper_bound(checker, type);
  return type;
}

static bool has_bounded_argument(const JavaType *type) {
  LIST_EACH (argument, type->arguments)
    if (argument->kind != JAVA_WILDCARD || argument->wildcard.bound)
      return true;
  return false;
}

/* Capture */

static bool is_capturable(const JavaType *argument) {
  return argument->kind == JAVA_WILDCARD && !argument->has_unknowns;
}

/* Both bounds at once. Subtyping would capture again and again, so only classes are compared. */
static JavaType *meet_bounds(Checker *checker, JavaType *written, JavaType *declared) {
  ClassTable *table = checker->table;
  if (type_is_object(checker, declared) || declared->has_unknowns)
    return written;
  if (type_is_object(checker, written))
    return declared;
  if (written->kind == JAVA_ARRAY ||
      (declared->kind == JAVA_CLASS && java_as_super(table, written, declared->symbol)))
    return written;
  if (written->kind == JAVA_CLASS && java_as_super(table, declared, written->symbol))
    return declared;
  bool is_written_first = !type_is_interface(checker, written);
  JavaTypeList parts = {0};
  LIST_PUSH(checker->arena, &parts, is_written_first ? written : declared);
  LIST_PUSH(checker->arena, &parts, is_written_first ? declared : written);
  return java_compound_type(table, JAVA_INTERSECTION, parts);
}

JavaType *type_capture(Checker *checker, JavaType *type) {
  if (type->kind != JAVA_CLASS)
    return type;
  bool has_wildcard = false;
  LIST_EACH (argument, type->arguments)
    has_wildcard |= is_capturable(argument);
  if (!has_wildcard)
    return type;
  ClassTable *table = checker->table;
  TypeSubstitution captured = {class_resolve_header(table, type->symbol)->type_parameters,
                               LIST_COPY(checker->arena, type->arguments)};
  LIST_EACH (argument, type->arguments)
    if (is_capturable(argument))
      captured.values.items[argument_index] = java_captured_variable(table, argument);
  LIST_EACH (argument, type->arguments) {
    if (!is_capturable(argument))
      continue;
    JavaType *variable = captured.values.items[argument_index];
    JavaType *declared = direct_upper_bound(checker, captured.variables.items[argument_index]);
    variable->variable.upper =
        meet_bounds(checker, variable->variable.upper, java_substitute(table, declared, &captured));
    JavaType *lower = variable->variable.lower;
    if (lower && java_type_same(table, lower, variable->variable.upper))
      captured.values.items[argument_index] = lower;
  }
  return java_class_type(table, type->symbol, captured.values);
}

/* Equality */

static bool are_all_same(Checker *checker, JavaTypeList left, JavaTypeList right) {
  if (left.count != right.count)
    return false;
  LIST_EACH (type, left)
    if (!type_is_same(checker, type, right.items[type_index]))
      return false;
  return true;
}

static bool are_same_wildcards(Checker *checker, JavaType *left, JavaType *right) {
  if (left->wildcard.is_super != right->wildcard.is_super)
    return false;
  if (left->wildcard.is_super)
    return type_is_same(checker, left->wildcard.bound, right->wildcard.bound);
  return type_is_same(checker, direct_upper_bound(checker, left),
                      direct_upper_bound(checker, right));
}

/* Is `argument` a wildcard that says no more than the declaration of `parameter` does? */
static bool is_unrestricted(Checker *checker, JavaType *argument, JavaType *parameter) {
  if (argument->kind != JAVA_WILDCARD || argument->wildcard.is_super || argument->has_unknowns)
    return false;
  JavaType *bound = direct_upper_bound(checker, argument);
  if (bound->kind != JAVA_CLASS)
    return false;
  JavaTypeList parameters = class_resolve_header(checker->table, bound->symbol)->type_parameters;
  LIST_EACH (inner, bound->arguments)
    if (!is_unrestricted(checker, inner, parameters.items[inner_index]))
      return false;
  return java_as_super(checker->table, direct_upper_bound(checker, parameter), bound->symbol);
}

static bool are_same_classes(Checker *checker, JavaType *left, JavaType *right) {
  if (left->symbol != right->symbol || left->arguments.count != right->arguments.count)
    return false;
  LIST_EACH (ours, left->arguments) {
    JavaType *theirs = right->arguments.items[ours_index];
    JavaType *parameter =
        class_resolve_header(checker->table, left->symbol)->type_parameters.items[ours_index];
    if (!(is_unrestricted(checker, ours, parameter) &&
          is_unrestricted(checker, theirs, parameter)) &&
        !type_is_same(checker, ours, theirs))
      return false;
  }
  return true;
}

bool type_is_same(Checker *checker, JavaType *left, JavaType *right) {
  left = inference_current(left);
  right = inference_current(right);
  if (left == right || left->kind == JAVA_ERROR || right->kind == JAVA_ERROR)
    return true;
  if (left->kind == JAVA_INFERRED)
    return inference_add_equal(checker, left->unknown, right);
  if (right->kind == JAVA_INFERRED)
    return inference_add_equal(checker, right->unknown, left);
  if (left->kind != right->kind)
    return false;
  if (left->kind == JAVA_CLASS)
    return are_same_classes(checker, left, right);
  if (left->kind == JAVA_ARRAY)
    return type_is_same(checker, left->element, right->element);
  if (left->kind == JAVA_WILDCARD)
    return are_same_wildcards(checker, left, right);
  return left->kind == JAVA_INTERSECTION && are_all_same(checker, left->parts, right->parts);
}

/* Subtyping */

static bool widens(const JavaType *from, const JavaType *to) {
  return java_is_numeric(from) && java_is_numeric(to) && from->kind < to->kind &&
         to->kind != JAVA_CHAR && to->kind != JAVA_BIGINT;
}

static bool compare(Checker *checker, JavaType *sub, JavaType *super, bool captures);

/* Containment of type arguments (JLS 4.5.1). */
static bool contains(Checker *checker, JavaType *outer, JavaType *inner) {
  if (outer->kind != JAVA_WILDCARD)
    return type_is_same(checker, inner, outer);
  JavaType *bound = outer->wildcard.bound;
  if (!bound)
    return true;
  if (outer->wildcard.is_super)
    return compare(checker, bound, inner, false);
  return compare(checker, inner, bound, false);
}

/* As in javac, a type argument or element type is not captured for inference: from `List<? extends
 * T>` below `List<? extends a>` it follows that T is below `a`, and not just some part of T. */
static bool is_subclass_type(Checker *checker, JavaType *sub, JavaType *super, bool captures) {
  if (!class_is_subclass(checker->table, sub->symbol, super->symbol))
    return false;
  if (super->arguments.count == 0)
    return true;
  if (captures || !inference_apply(checker, super)->has_unknowns)
    sub = type_capture(checker, sub);
  JavaType *found = java_as_super(checker->table, sub, super->symbol);
  if (!found || found->arguments.count != super->arguments.count)
    return false;
  LIST_EACH (argument, super->arguments)
    if (!contains(checker, argument, found->arguments.items[argument_index]))
      return false;
  return true;
}

static bool is_array_subtype(Checker *checker, JavaType *array, JavaType *super) {
  if (super->kind != JAVA_ARRAY)
    return type_is_known(checker, super, KNOWN_CLONEABLE) ||
           type_is_known(checker, super, KNOWN_SERIALIZABLE);
  if (java_is_primitive(array->element) || java_is_primitive(super->element))
    return array->element == super->element;
  return compare(checker, array->element, super->element, false);
}

static bool has_part_below(Checker *checker, JavaTypeList parts, JavaType *super) {
  uint32_t mark = inference_mark(checker);
  LIST_EACH (part, parts) {
    if (type_is_subtype_of(checker, part, super))
      return true;
    inference_undo(checker, mark);
  }
  return false;
}

static bool is_below_all_parts(Checker *checker, JavaType *sub, JavaTypeList parts) {
  LIST_EACH (part, parts)
    if (!type_is_subtype_of(checker, sub, part))
      return false;
  return true;
}

static bool is_bounded_by(JavaType *type, const JavaType *variable) {
  while (type && type != variable && type->kind == JAVA_VARIABLE)
    type = type->variable.upper;
  return type == variable;
}

static bool is_reference_subtype(Checker *checker, JavaType *sub, JavaType *super, bool captures) {
  if (sub->kind == JAVA_WILDCARD)
    return compare(checker, direct_upper_bound(checker, sub), super, captures);
  if (super->kind == JAVA_WILDCARD)
    return super->wildcard.is_super && type_is_subtype_of(checker, sub, super->wildcard.bound);
  if (super->kind == JAVA_VARIABLE && super->variable.lower)
    return is_bounded_by(sub, super) || type_is_subtype_of(checker, sub, super->variable.lower);
  if (sub->kind == JAVA_INFERRED && super->kind == JAVA_INFERRED)
    return inference_add_upper(checker, sub->unknown, super) &&
           (super->unknown->value ? type_is_subtype_of(checker, sub, super)
                                  : inference_add_lower(checker, super->unknown, sub));
  if (super->kind == JAVA_INFERRED)
    return inference_add_lower(checker, super->unknown, sub);
  if (super->kind == JAVA_INTERSECTION)
    return is_below_all_parts(checker, sub, super->parts);
  if (sub->kind == JAVA_INFERRED)
    return inference_add_upper(checker, sub->unknown, super);
  if (sub->kind == JAVA_VARIABLE)
    return compare(checker, direct_upper_bound(checker, sub), super, captures);
  if (sub->kind == JAVA_INTERSECTION)
    return has_part_below(checker, sub->parts, super);
  if (sub->kind == JAVA_ARRAY)
    return is_array_subtype(checker, sub, super);
  return super->kind == JAVA_CLASS && is_subclass_type(checker, sub, super, captures);
}

static bool compare(Checker *checker, JavaType *sub, JavaType *super, bool captures) {
  sub = inference_current(sub);
  super = inference_current(super);
  if (sub == super || sub->kind == JAVA_ERROR || super->kind == JAVA_ERROR)
    return true;
  if (!java_is_reference(sub) || !java_is_reference(super))
    return widens(sub, super);
  if (sub->kind == JAVA_NULL || type_is_object(checker, super))
    return true;
  Inference *inference = &checker->outermost->inference;
  if (inference->depth == MAX_COMPARISON_DEPTH) {
    checker_unsupported(checker, (Span){0}, "has generic types that are too deep to compare");
    return true;
  }
  inference->depth++;
  bool holds = is_reference_subtype(checker, sub, super, captures);
  inference->depth--;
  return holds;
}

bool type_is_subtype_of(Checker *checker, JavaType *sub, JavaType *super) {
  return compare(checker, sub, super, true);
}

/* How `sub` relates to `super` if it has the raw form of `super` as a supertype. */
static Subtyping raw_subtyping(Checker *checker, JavaType *sub, JavaType *super) {
  sub = type_upper_bound(checker, inference_current(sub));
  super = inference_current(super);
  if (sub->kind == JAVA_ARRAY && super->kind == JAVA_ARRAY)
    return raw_subtyping(checker, sub->element, super->element);
  if (super->kind == JAVA_VARIABLE && super->variable.lower)
    return raw_subtyping(checker, sub, super->variable.lower);
  if (super->kind != JAVA_CLASS || super->arguments.count == 0 ||
      (sub->kind != JAVA_CLASS && sub->kind != JAVA_INTERSECTION))
    return SUBTYPING_NONE;
  JavaType *found = java_as_super(checker->table, sub, super->symbol);
  if (!found || found->arguments.count > 0)
    return SUBTYPING_NONE;
  return has_bounded_argument(super) ? SUBTYPING_UNCHECKED : SUBTYPING_PLAIN;
}

Subtyping type_subtyping(Checker *checker, JavaType *sub, JavaType *super) {
  if (type_is_subtype_of(checker, sub, super))
    return SUBTYPING_PLAIN;
  return raw_subtyping(checker, sub, super);
}
