#include "front/java/check/types/conversion.h"

#include "front/java/check/fold.h"
#include "front/java/check/types/inference.h"
#include "front/java/check/types/lattice.h"

JavaType *conversion_unboxed(Checker *checker, JavaType *type) {
  JavaType *bound = type_upper_bound(checker, type);
  if (bound->kind == JAVA_INTERSECTION)
    bound = type_upper_bound(checker, bound->parts.items[0]);
  JavaType *unboxed = java_unboxed(checker->table, bound);
  return java_is_primitive(unboxed) ? unboxed : type;
}

JavaType *conversion_promoted(Checker *checker, const JavaType *left, const JavaType *right) {
  JavaTypeKind wider = MAX(left->kind, right->kind);
  JavaTypeKind narrower = MIN(left->kind, right->kind);
  if (wider == JAVA_BIGINT && (narrower == JAVA_FLOAT || narrower == JAVA_DOUBLE))
    wider = narrower;
  return checker_basic_type(checker, MAX(wider, JAVA_INT));
}

/* A \bigint goes first to `long`, so that it picks the widest of overloads like `Math.abs`. */
static bool converts_unbounded(Checker *checker, JavaType *from, JavaType *to,
                               ConversionContext context) {
  if (context == CONTEXT_STRICT)
    return from->kind == JAVA_BIGINT ? to->kind == JAVA_LONG : java_is_integral(from);
  return from->kind == JAVA_BIGINT ? java_is_numeric(to)
                                   : java_is_integral(conversion_unboxed(checker, from));
}

static bool converts_by_boxing(Checker *checker, JavaType *from, JavaType *to) {
  if (java_is_primitive(from))
    return type_is_subtype_of(checker, java_boxed(checker->table, from), to);
  if (from->kind == JAVA_INFERRED)
    return type_is_subtype_of(checker, from, java_boxed(checker->table, to));
  return type_is_subtype_of(checker, conversion_unboxed(checker, from), to);
}

Subtyping conversion_between(Checker *checker, JavaType *from, const Constant *constant,
                             JavaType *to, ConversionContext context) {
  from = inference_current(from);
  to = inference_current(to);
  if (from->kind == JAVA_VOID && to->kind != JAVA_ERROR)
    return SUBTYPING_NONE;
  Subtyping subtyping = type_subtyping(checker, from, to);
  if (subtyping != SUBTYPING_NONE)
    return subtyping;
  bool converts = false;
  if (from->kind == JAVA_BIGINT || to->kind == JAVA_BIGINT)
    converts = converts_unbounded(checker, from, to, context);
  else if (context == CONTEXT_ASSIGNMENT &&
           fold_fits_in(constant, java_unboxed(checker->table, to)))
    converts = true;
  else if (context != CONTEXT_STRICT && java_is_primitive(from) != java_is_primitive(to))
    converts = converts_by_boxing(checker, from, to);
  return converts ? SUBTYPING_PLAIN : SUBTYPING_NONE;
}

static bool can_cast_classes(Checker *checker, ClassSymbol *from, ClassSymbol *to) {
  ClassTable *table = checker->table;
  if (class_is_subclass(table, from, to) || class_is_subclass(table, to, from) ||
      class_missing_ancestor(table, from) || class_missing_ancestor(table, to))
    return true;
  if (!class_is_interface(from) && !class_is_interface(to))
    return false;
  ClassSymbol *other = class_is_interface(from) ? to : from;
  return !(other->modifiers & AST_FINAL) || other->nesting == NESTING_ANONYMOUS ||
         class_is_partial(other);
}

static bool can_cast_references(Checker *checker, JavaType *from, JavaType *to) {
  from = type_upper_bound(checker, from);
  to = type_upper_bound(checker, to);
  if (from->kind == JAVA_INTERSECTION) {
    LIST_EACH (part, from->parts)
      if (!can_cast_references(checker, part, to))
        return false;
    return true;
  }
  if (to->kind == JAVA_INTERSECTION)
    return can_cast_references(checker, to, from);
  if (from->kind == JAVA_CLASS && to->kind == JAVA_CLASS)
    return can_cast_classes(checker, from->symbol, to->symbol);
  if (from->kind == JAVA_ARRAY && to->kind == JAVA_ARRAY)
    return java_is_primitive(from->element) || java_is_primitive(to->element)
               ? from->element == to->element
               : can_cast_references(checker, from->element, to->element);
  return type_is_subtype_of(checker, from, to) || type_is_subtype_of(checker, to, from);
}

bool conversion_can_cast(Checker *checker, JavaType *from, JavaType *to) {
  if (java_is_reference(from) && java_is_reference(to))
    return can_cast_references(checker, from, to);
  if ((java_is_numeric(from) && java_is_numeric(to)) ||
      conversion_between(checker, from, NULL, to, CONTEXT_LOOSE) != SUBTYPING_NONE)
    return true;
  return java_is_primitive(to) && java_is_reference(from) && from->kind != JAVA_NULL &&
         can_cast_references(checker, from, java_boxed(checker->table, to));
}

/* The narrowest primitive type that takes every result, or NULL. */
static JavaType *common_primitive_type(Checker *checker, AstExprList results) {
  for (JavaTypeKind kind = JAVA_BOOLEAN; kind <= JAVA_DOUBLE; kind++) {
    JavaType *candidate = checker_basic_type(checker, kind);
    bool takes_all = true;
    bool occurs = kind == JAVA_INT;
    LIST_EACH (result, results) {
      JavaType *type = conversion_unboxed(checker, result->type);
      occurs |= type == candidate;
      takes_all &= type_is_subtype_of(checker, type, candidate) ||
                   (type->kind == JAVA_INT && fold_fits_in(result->constant, candidate));
    }
    if (takes_all && occurs)
      return candidate;
  }
  return NULL;
}

JavaType *conversion_common_type(Checker *checker, AstExprList results) {
  JavaType *first = results.items[0]->type;
  bool are_same = true;
  JavaTypeList boxed = {0};
  LIST_EACH (result, results) {
    if (result->type->kind == JAVA_ERROR)
      return result->type;
    are_same &= type_is_same(checker, result->type, first);
    LIST_PUSH(checker->arena, &boxed, java_boxed(checker->table, result->type));
  }
  if (are_same)
    return first;
  JavaType *primitive = common_primitive_type(checker, results);
  if (primitive)
    return primitive;
  LIST_EACH (type, boxed)
    if (!java_is_reference(type))
      return conversion_refuse(checker, results.items[type_index]->span, type,
                               known_type(checker->table, KNOWN_OBJECT));
  return type_least_upper_bound(checker, boxed);
}

/* A skeleton may leave out an interface, or an override with a narrower result. */
static bool may_be_a_gap(Checker *checker, const JavaType *from, const JavaType *to) {
  return from->kind == JAVA_CLASS && to->kind == JAVA_CLASS && from->symbol != to->symbol &&
         !type_is_object(checker, from) && class_is_partial(from->symbol) &&
         class_is_partial(to->symbol) &&
         (class_is_interface(to->symbol) ||
          class_is_subclass(checker->table, to->symbol, from->symbol));
}

JavaType *conversion_refuse(Checker *checker, Span span, JavaType *from, JavaType *to) {
  from = inference_apply(checker, from);
  to = inference_apply(checker, to);
  if (checker_doubts_type(checker, span, from) || checker_doubts_type(checker, span, to))
    return checker_basic_type(checker, JAVA_ERROR);
  if (may_be_a_gap(checker, from, to))
    return checker_unsupported(checker, span, "needs more of %s than its skeleton says",
                               from->symbol->qualified_name);
  return checker_error(checker, span, "expected %s, found %s", java_type_text(checker->table, to),
                       java_type_text(checker->table, from));
}
