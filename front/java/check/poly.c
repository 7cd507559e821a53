#include "front/java/check/poly.h"

#include "front/java/check/function.h"
#include "front/java/check/rules.h"
#include "front/java/check/types/inference.h"

struct Completion {
  PolyList placed;  /* those that have their target and are not standalone */
  PolyList waiting; /* the lambdas and method references among them that are still to do */
};

Poly *poly_new(Checker *checker, PolyKind kind, AstExpr *expr) {
  Poly *poly = ARENA_NEW(checker->arena, Poly);
  poly->kind = kind;
  poly->expr = expr;
  poly->scope = checker->scope;
  return poly;
}

Poly *poly_standalone(Checker *checker, AstExpr *expr, JavaType *type) {
  Poly *poly = poly_new(checker, POLY_STANDALONE, expr);
  if (expr)
    expr->type = type;
  poly->type = type_capture(checker, type);
  return poly;
}

PolyList poly_of_each(Checker *checker, AstExprList expressions) {
  PolyList polys = {ARENA_ARRAY(checker->arena, Poly *, expressions.count), 0, expressions.count};
  LIST_EACH (expr, expressions)
    LIST_PUSH(checker->arena, &polys, poly_of(checker, expr));
  return polys;
}

bool poly_is_error(const Poly *poly) {
  return poly->kind == POLY_STANDALONE && poly->type->kind == JAVA_ERROR;
}

Poly *poly_abandon(Checker *checker, AstExpr *expr, PolyList arguments) {
  JavaType *error = checker_basic_type(checker, JAVA_ERROR);
  LIST_EACH (argument, arguments)
    poly_complete(checker, argument, error);
  return poly_standalone(checker, expr, error);
}

bool poly_needs_target(const Poly *poly) {
  if (poly->function && !poly->function->is_explicit)
    return true;
  LIST_EACH (result, poly->results)
    if (poly_needs_target(result))
      return true;
  return false;
}

/* Compatibility */

JavaType *invocation_parameter(const Resolution *resolution, uint32_t index) {
  JavaTypeList parameters = resolution->parameter_types;
  if (!resolution->is_variadic_call || index + 1 < parameters.count)
    return parameters.items[index];
  JavaType *last = LIST_LAST(parameters);
  return last->kind == JAVA_ARRAY ? last->element : last;
}

static bool has_box_among(Checker *checker, JavaTypeList bounds) {
  LIST_EACH (bound, bounds)
    if (java_is_primitive(java_unboxed(checker->table, inference_current(bound))))
      return true;
  return false;
}

static JavaType *resolved_result(Checker *checker, const Invocation *invocation) {
  JavaType *result = inference_resolve(checker, invocation->resolution->result);
  return invocation->is_unchecked ? java_erasure(checker->table, result) : result;
}

/* Must the result be inferred from the arguments alone (JLS 18.5.2.1)? */
static bool ignores_target(Checker *checker, const Invocation *invocation, JavaType *target) {
  JavaType *result = inference_current(invocation->captured);
  if (result->kind != JAVA_INFERRED || !java_is_primitive(target))
    return invocation->is_unchecked;
  return has_box_among(checker, result->unknown->lower) ||
         has_box_among(checker, result->unknown->upper);
}

/* Could `result`, once it is resolved, have a wildcard that has not been captured yet? */
static bool may_gain_by_capture(const JavaType *result) {
  if (result->kind == JAVA_INFERRED)
    return result->unknown->lower.count > 1;
  if (result->kind == JAVA_CLASS)
    LIST_EACH (argument, result->arguments)
      if (argument->kind == JAVA_WILDCARD)
        return true;
  return false;
}

Subtyping invocation_fits(Checker *checker, Invocation *invocation, JavaType *target,
                          ConversionContext context) {
  if (!invocation->captured)
    invocation->captured = type_capture(checker, invocation->resolution->result);
  if (!ignores_target(checker, invocation, target)) {
    uint32_t mark = inference_mark(checker);
    Subtyping fit = conversion_between(checker, invocation->captured, NULL, target, context);
    if (fit != SUBTYPING_NONE)
      return fit;
    inference_undo(checker, mark);
    if (!may_gain_by_capture(inference_current(invocation->captured)))
      return SUBTYPING_NONE;
  }
  JavaType *result = type_capture(checker, resolved_result(checker, invocation));
  return conversion_between(checker, result, NULL, target, context);
}

static Subtyping choice_fits(Checker *checker, Poly *choice, JavaType *target,
                             ConversionContext context) {
  Subtyping worst = SUBTYPING_PLAIN;
  LIST_EACH (result, choice->results) {
    Subtyping fit = poly_fits(checker, result, target, context);
    if (fit == SUBTYPING_NONE)
      return fit;
    worst = MIN(worst, fit);
  }
  return worst;
}

Subtyping poly_fits(Checker *checker, Poly *poly, JavaType *target, ConversionContext context) {
  switch (poly->kind) {
  case POLY_STANDALONE:
    if (poly_is_error(poly))
      inference_spoil(checker, target);
    return conversion_between(checker, poly->type, poly->expr ? poly->expr->constant : NULL, target,
                              context);
  case POLY_INVOCATION:
    return invocation_fits(checker, poly->invocation, target, context);
  case POLY_CHOICE:
    return choice_fits(checker, poly, target, context);
  case POLY_LAMBDA:
  case POLY_REFERENCE:
    break;
  }
  return function_fits(checker, poly, target) ? SUBTYPING_PLAIN : SUBTYPING_NONE;
}

/* Completion (JLS 18.5.2.2) */

/* Hands `target`, which is known to fit, down to the parts of `poly`. */
static void place(Checker *checker, Completion *completion, Poly *poly, JavaType *target) {
  if (poly->kind == POLY_STANDALONE)
    return;
  poly->type = target;
  LIST_PUSH(checker->arena, &completion->placed, poly);
  if (poly->kind == POLY_INVOCATION)
    poly_complete_arguments(checker, completion, poly->invocation);
  else if (poly->kind == POLY_CHOICE)
    LIST_EACH (result, poly->results)
      place(checker, completion, result, target);
  else
    LIST_PUSH(checker->arena, &completion->waiting, poly);
}

void poly_complete_arguments(Checker *checker, Completion *completion, Invocation *invocation) {
  LIST_EACH (argument, invocation->arguments)
    place(checker, completion, argument,
          invocation_parameter(invocation->resolution, argument_index));
}

/* Reports a result that does not fit. That is surely an error only if its class is wrong. */
static void refuse_invocation(Checker *checker, Poly *poly, JavaType *target) {
  uint32_t mark = inference_mark(checker);
  JavaType *result = resolved_result(checker, poly->invocation);
  inference_undo(checker, mark);
  JavaType *open = inference_apply(checker, poly->invocation->resolution->result);
  bool is_sure =
      !target->has_unknowns && (!conversion_can_cast(checker, result, target) ||
                                (open->kind == JAVA_CLASS && target->kind == JAVA_CLASS &&
                                 !java_as_super(checker->table, open, target->symbol)));
  conversion_refuse(checker, poly->expr->span, is_sure ? result : open, target);
}

/* Checks `poly` against `target`, and places it. */
static void settle(Checker *checker, Completion *completion, Poly *poly, JavaType *target) {
  if (poly->kind == POLY_CHOICE) {
    poly->type = target;
    LIST_PUSH(checker->arena, &completion->placed, poly);
    LIST_EACH (result, poly->results)
      poly_complete_within(checker, completion, result, target);
    return;
  }
  uint32_t mark = inference_mark(checker);
  if (!poly->function && poly_fits(checker, poly, target, CONTEXT_ASSIGNMENT) == SUBTYPING_NONE) {
    inference_undo(checker, mark);
    if (poly->kind == POLY_INVOCATION)
      refuse_invocation(checker, poly, target);
    else
      conversion_refuse(checker, poly->expr->span, poly->expr->type, target);
    inference_spoil(checker, target);
  }
  place(checker, completion, poly, target);
}

void poly_complete_within(Checker *checker, Completion *completion, Poly *poly, JavaType *target) {
  target = inference_apply(checker, target);
  if (target->has_unknowns)
    settle(checker, completion, poly, target);
  else
    poly_complete(checker, poly, target);
}

static bool waits_for_another(Checker *checker, PolyList waiting, Poly *poly, UnknownList inputs) {
  LIST_EACH (other, waiting)
    if (other != poly && inference_depends_on(checker, inputs, function_outputs(checker, other)))
      return true;
  return false;
}

/* The first whose parameter types are known, or else the first that waits for no other's result. */
static uint32_t next_waiting(Checker *checker, PolyList waiting) {
  if (waiting.count == 1)
    return 0;
  LIST_EACH (poly, waiting)
    if (function_inputs(checker, poly).count == 0)
      return poly_index;
  LIST_EACH (poly, waiting)
    if (!waits_for_another(checker, waiting, poly, function_inputs(checker, poly)))
      return poly_index;
  return 0;
}

static void complete_functions(Checker *checker, Completion *completion) {
  PolyList *waiting = &completion->waiting;
  while (waiting->count > 0) {
    uint32_t index = next_waiting(checker, *waiting);
    Poly *poly = waiting->items[index];
    for (waiting->count--; index < waiting->count; index++)
      waiting->items[index] = waiting->items[index + 1];
    checker->scope = poly->scope;
    function_complete(checker, completion, poly);
  }
}

static void finish_invocation(Checker *checker, Invocation *invocation) {
  Resolution *resolution = invocation->resolution;
  inference_resolve_all(checker, invocation->unknowns);
  resolution->parameter_types = inference_resolve_all(checker, resolution->parameter_types);
  resolution->throws = inference_resolve_all(checker, resolution->throws);
  resolution->result = resolved_result(checker, invocation);
}

static void finish(Checker *checker, Poly *poly) {
  AstExpr *expr = poly->expr;
  checker->scope = poly->scope;
  if (poly->invocation)
    finish_invocation(checker, poly->invocation);
  if (poly->function)
    expr->type = function_finish(checker, poly);
  else if (poly->kind == POLY_CHOICE)
    expr->type = inference_resolve(checker, poly->type);
  else if (expr->kind == AST_EXPR_NEW && expr->creation->body)
    expr->type = check_anonymous_class(checker, expr);
  else
    expr->type = expr->resolution->result;
  expr->type = checker_need_type(checker, expr->span, expr->type);
}

static JavaType *complete_choice_alone(Checker *checker, Poly *choice) {
  AstExprList results = {0};
  LIST_EACH (result, choice->results) {
    poly_complete(checker, result, NULL);
    result->expr->type = check_value(checker, result->expr);
    LIST_PUSH(checker->arena, &results, result->expr);
  }
  choice->expr->type = conversion_common_type(checker, results);
  return choice->expr->type;
}

JavaType *poly_complete(Checker *checker, Poly *poly, JavaType *target) {
  if (!target && poly->kind == POLY_CHOICE)
    return complete_choice_alone(checker, poly);
  if (!target && poly->function)
    target = checker_error(checker, poly->expr->span,
                           "a lambda or method reference needs a functional interface as its type");
  const Scope *scope = checker->scope;
  Completion completion = {0};
  if (target)
    settle(checker, &completion, poly, target);
  else
    place(checker, &completion, poly, NULL);
  complete_functions(checker, &completion);
  for (uint32_t i = completion.placed.count; i > 0; i--)
    finish(checker, completion.placed.items[i - 1]);
  checker->scope = scope;
  return poly->expr->type;
}
