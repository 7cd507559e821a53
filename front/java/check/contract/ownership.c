/* What assertions own, as far as their text shows it: `&&` between two owners, and predicates
 * whose unfolding never ends. */
#include "front/java/check/contract/context.h"

typedef enum {
  SHAPE_CONDITION,
  SHAPE_CELL, /* owns a location */
  SHAPE_INSTANCE,
  SHAPE_BOTH,
  SHAPE_EITHER, /* `right` is NULL for `==>` and `\forall*`, which may also hold of nothing */
} ShapeKind;

/* The top of an assertion. */
typedef struct Shape {
  ShapeKind kind;
  const AstExpr *left;
  const AstExpr *right;
} Shape;

static Shape shape_of(const AstExpr *expr) {
  if (!expr)
    return (Shape){SHAPE_CONDITION};
  if (ast_is_form(expr, AST_FORM_POINTS_TO) || ast_is_form(expr, AST_FORM_OBJECT))
    return (Shape){SHAPE_CELL};
  if (ast_is_form(expr, AST_FORM_PREDICATE))
    return (Shape){SHAPE_INSTANCE};
  if (ast_is_form(expr, AST_FORM_SEPARATE))
    return (Shape){SHAPE_BOTH, ast_form_operand(expr, 0), ast_form_operand(expr, 1)};
  if (ast_is_form(expr, AST_FORM_IMPLIES) || ast_is_form(expr, AST_FORM_SEPARATE_ALL))
    return (Shape){SHAPE_EITHER, ast_form_operand(expr, 1)};
  if (expr->kind == AST_EXPR_CONDITIONAL)
    return (Shape){SHAPE_EITHER, expr->conditional.then, expr->conditional.otherwise};
  if (ast_is_binary(expr, AST_OP_AND) || ast_is_binary(expr, AST_OP_OR))
    return (Shape){expr->op == AST_OP_AND ? SHAPE_BOTH : SHAPE_EITHER, expr->binary.left,
                   expr->binary.right};
  return (Shape){SHAPE_CONDITION};
}

typedef enum {
  PROPERTY_MAY_OWN,   /* some case owns a location */
  PROPERTY_MAY_EMPTY, /* some case owns none */
  PROPERTY_ENDS,      /* some case unfolds only finitely often */
} Property;

typedef struct Member {
  AstPredicate *predicate;
  bool holds;
} Member;

/* A property of the predicates met so far, on its way to a least fixed point. */
typedef struct Analysis {
  Checker *checker;
  Property property;
  LIST(Member) members;
} Analysis;

static bool is_typed(Checker *checker, AstPredicate *predicate) {
  if (!predicate->attribution)
    check_class_clauses(checker->table, predicate->owner);
  const Attribution *attribution = predicate->attribution;
  return attribution && attribution->state == ATTRIBUTION_DONE && !attribution->unsupported;
}

/* A predicate that we cannot read counts as an ordinary one, which owns something and ends. */
static bool holds_of_predicate(Analysis *analysis, AstPredicate *predicate) {
  if (!is_typed(analysis->checker, predicate))
    return analysis->property != PROPERTY_MAY_EMPTY;
  LIST_EACH (member, analysis->members)
    if (member.predicate == predicate)
      return member.holds;
  LIST_PUSH(analysis->checker->arena, &analysis->members, (Member){predicate, false});
  return false;
}

static bool holds_so_far(Analysis *analysis, const AstExpr *expr) {
  Shape shape = shape_of(expr);
  switch (shape.kind) {
  case SHAPE_CONDITION:
    return analysis->property != PROPERTY_MAY_OWN;
  case SHAPE_CELL:
    return analysis->property != PROPERTY_MAY_EMPTY;
  case SHAPE_INSTANCE:
    return holds_of_predicate(analysis, expr->form->predicate);
  case SHAPE_BOTH:
  case SHAPE_EITHER:
    break;
  }
  bool left = holds_so_far(analysis, shape.left);
  bool right = holds_so_far(analysis, shape.right);
  bool needs_both = shape.kind == SHAPE_BOTH && analysis->property != PROPERTY_MAY_OWN;
  return needs_both ? left && right : left || right;
}

static bool holds(Checker *checker, Property property, const AstExpr *expr) {
  Analysis analysis = {checker, property};
  holds_so_far(&analysis, expr);
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    LIST_EACH (member, analysis.members) {
      if (!member.holds && holds_so_far(&analysis, member.predicate->body)) {
        analysis.members.items[member_index].holds = true;
        has_changed = true;
      }
    }
  }
  return holds_so_far(&analysis, expr);
}

/* Returns whether `expr` may own something. */
static bool check_owners(Checker *checker, const AstExpr *expr) {
  Shape shape = shape_of(expr);
  if (!shape.left)
    return shape.kind != SHAPE_CONDITION && holds(checker, PROPERTY_MAY_OWN, expr);
  bool left_owns = check_owners(checker, shape.left);
  bool right_owns = check_owners(checker, shape.right);
  if (left_owns && right_owns && ast_is_binary(expr, AST_OP_AND))
    checker_error(checker, checker_focus(expr, "&&"),
                  "both sides of '&&' own part of the heap; join them with '**'");
  return left_owns || right_owns;
}

void check_conjunctions(Checker *checker, const AstExpr *assertion) {
  check_owners(checker, assertion);
}

/* Is `argument` a parameter of `predicate`, made smaller by a positive literal? */
static bool counts_down(const AstPredicate *predicate, const AstExpr *argument) {
  bool divides = ast_is_binary(argument, AST_OP_DIVIDE);
  if (!divides && !ast_is_binary(argument, AST_OP_SUBTRACT))
    return false;
  const AstExpr *step = argument->binary.right;
  const Resolution *start = argument->binary.left->resolution;
  if (step->kind != AST_EXPR_INT || step->integer <= divides || !start ||
      start->kind != RESOLVED_LOCAL)
    return false;
  LIST_EACH (parameter, predicate->parameters)
    if (parameter->symbol == start->variable)
      return true;
  return false;
}

/* The search for a way from `goal` back to itself that takes no location and counts nothing. */
typedef struct IdleSearch {
  Checker *checker;
  const AstPredicate *goal;
  LIST(const AstPredicate *) visited;
} IdleSearch;

static bool reaches_goal(IdleSearch *search, const AstPredicate *within, const AstExpr *expr);

static bool instance_reaches_goal(IdleSearch *search, const AstPredicate *within,
                                  const AstForm *instance) {
  LIST_EACH (argument, instance->operands)
    if (counts_down(within, argument))
      return false;
  AstPredicate *next = instance->predicate;
  if (next == search->goal)
    return true;
  LIST_EACH (visited, search->visited)
    if (visited == next)
      return false;
  LIST_PUSH(search->checker->arena, &search->visited, next);
  return is_typed(search->checker, next) && reaches_goal(search, next, next->body);
}

static bool reaches_goal(IdleSearch *search, const AstPredicate *within, const AstExpr *expr) {
  Shape shape = shape_of(expr);
  switch (shape.kind) {
  case SHAPE_CONDITION:
  case SHAPE_CELL:
    return false;
  case SHAPE_INSTANCE:
    return instance_reaches_goal(search, within, expr->form);
  case SHAPE_EITHER:
    return reaches_goal(search, within, shape.left) || reaches_goal(search, within, shape.right);
  case SHAPE_BOTH:
    break;
  }
  return (holds(search->checker, PROPERTY_MAY_EMPTY, shape.right) &&
          reaches_goal(search, within, shape.left)) ||
         (holds(search->checker, PROPERTY_MAY_EMPTY, shape.left) &&
          reaches_goal(search, within, shape.right));
}

void check_well_founded(Checker *checker, AstPredicate *predicate) {
  IdleSearch search = {checker, predicate};
  const char *fault = NULL;
  if (!holds(checker, PROPERTY_ENDS, predicate->body))
    fault = "it has no case in which the recursion stops";
  else if (reaches_goal(&search, predicate, predicate->body))
    fault = "it can recur without owning a location or counting down";
  if (fault)
    checker_error(checker, predicate->name.span, "predicate '%s' is ill-founded: %s",
                  predicate->name.text, fault);
}
