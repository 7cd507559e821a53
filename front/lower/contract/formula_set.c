/* Sets of locations in contracts. */
#include "front/lower/contract/formula.h"

static Formula *set_of(const FormulaSite *site, FormulaKind kind, Span span, FormulaList operands) {
  return formula_new(site->body->arena, kind, type_plain(TYPE_LOCATIONS), span, operands);
}

static const Formula *empty_set(const FormulaSite *site, Span span) {
  return set_of(site, FORMULA_SET_UNION, span, (FormulaList){0});
}

static const Formula *combined(const FormulaSite *site, FormulaKind kind, Span span,
                               const Formula *left, const Formula *right) {
  TypeKind result = kind == FORMULA_SUBSET ? TYPE_BOOLEAN : TYPE_LOCATIONS;
  return formula_of(site, kind, type_plain(result), span, left, right, NULL);
}

static const Formula *set_of_field(const FormulaSite *site, const Formula *object,
                                   VariableSymbol *field, Span span) {
  Formula *set =
      formula_of(site, FORMULA_SET_OF_FIELD, type_plain(TYPE_LOCATIONS), span, object, NULL);
  set->field = lower_field(site->body->lowering, field);
  return set;
}

static const Formula *set_of_elements(const FormulaSite *site, AstExpr *array, AstExpr *first,
                                      AstExpr *last, Span span) {
  return formula_of(site, FORMULA_SET_OF_ELEMENTS, type_plain(TYPE_LOCATIONS), span,
                    lower_formula(site, array), lower_formula_integer(site, first),
                    lower_formula_integer(site, last), NULL);
}

/* The location that `expr` reads, whatever it holds. A local and a length are no locations. */
static const Formula *location_itself(const FormulaSite *site, AstExpr *expr) {
  if (expr->kind == AST_EXPR_INDEX)
    return set_of_elements(site, expr->index.array, expr->index.index, expr->index.index,
                           expr->span);
  bool is_name = expr->kind == AST_EXPR_NAME || expr->kind == AST_EXPR_SELECT;
  if (is_name && expr->resolution->kind == RESOLVED_FIELD)
    return set_of_field(site, lower_field_holder(site, expr), expr->resolution->variable,
                        expr->span);
  return expr->type->kind == JAVA_LOCSET ? lower_formula(site, expr) : empty_set(site, expr->span);
}

const Formula *lower_formula_set(const FormulaSite *site, AstExpr *expr) {
  return expr->type->kind == JAVA_LOCSET ? lower_formula(site, expr) : location_itself(site, expr);
}

const Formula *lower_formula_union(const FormulaSite *site, AstExprList sets, Span span) {
  FormulaList operands = {0};
  LIST_EACH (set, sets)
    if (!ast_is_form(set, AST_FORM_STRICTLY_NOTHING))
      LIST_PUSH(site->body->arena, &operands, lower_formula_set(site, set));
  return operands.count == 1 ? operands.items[0] : set_of(site, FORMULA_SET_UNION, span, operands);
}

static const Formula *lower_locations(const FormulaSite *site, const AstExpr *expr) {
  FormulaList operands = {0};
  LIST_EACH (location, expr->form->operands)
    LIST_PUSH(site->body->arena, &operands, location_itself(site, location));
  return set_of(site, FORMULA_SET_UNION, expr->span, operands);
}

/* `x.*` and `a[*]`; `C.*` is the static fields of `C`. */
static const Formula *lower_whole(const FormulaSite *site, const AstExpr *expr) {
  AstExpr *holder = ast_form_operand(expr, 0);
  if (!holder->resolution || holder->resolution->kind != RESOLVED_TYPE)
    return formula_of(site, FORMULA_SET_OF_OBJECT, type_plain(TYPE_LOCATIONS), expr->span,
                      lower_formula(site, holder), NULL);
  FormulaList statics = {0};
  LIST_EACH (field, class_complete(site->body->lowering->table, holder->type->symbol)->fields)
    if (field->modifiers & AST_STATIC)
      LIST_PUSH(site->body->arena, &statics, set_of_field(site, NULL, field, expr->span));
  return set_of(site, FORMULA_SET_UNION, expr->span, statics);
}

static const Formula *lower_union_over(const FormulaSite *site, const AstExpr *expr) {
  VariableList bound = lower_bound_variables(site, expr);
  const Formula *range = lower_formula_condition(site, ast_form_operand(expr, 0));
  Formula *set = formula_of(site, FORMULA_SET_UNION_OVER, type_plain(TYPE_LOCATIONS), expr->span,
                            range, lower_formula_set(site, ast_form_operand(expr, 1)), NULL);
  set->bound = bound;
  return set;
}

static const Formula *lower_pair(const FormulaSite *site, const AstExpr *expr, FormulaKind kind) {
  const Formula *left = lower_formula_set(site, ast_form_operand(expr, 0));
  return combined(site, kind, expr->span, left, lower_formula_set(site, ast_form_operand(expr, 1)));
}

/* No two of the sets have a location in common. */
static const Formula *lower_disjoint(const FormulaSite *site, const AstExpr *expr) {
  FormulaList sets = {0};
  FormulaList overlaps = {0};
  LIST_EACH (operand, expr->form->operands) {
    const Formula *set = lower_formula_set(site, operand);
    LIST_EACH (earlier, sets)
      LIST_PUSH(site->body->arena, &overlaps,
                combined(site, FORMULA_SET_INTERSECTION, expr->span, earlier, set));
    LIST_PUSH(site->body->arena, &sets, set);
  }
  return combined(site, FORMULA_SUBSET, expr->span,
                  set_of(site, FORMULA_SET_UNION, expr->span, overlaps),
                  empty_set(site, expr->span));
}

/* \new_elems_fresh(s)  is  \fresh(\set_minus(s, \old(s))) */
static const Formula *lower_new_elements_fresh(const FormulaSite *site, const AstExpr *expr) {
  const Formula *set = lower_formula_set(site, ast_form_operand(expr, 0));
  const Formula *before = formula_of(site, FORMULA_OLD, set->type, expr->span, set, NULL);
  return formula_of(site, FORMULA_FRESH, type_plain(TYPE_BOOLEAN), expr->span,
                    combined(site, FORMULA_SET_DIFFERENCE, expr->span, set, before), NULL);
}

const Formula *lower_set_form(const FormulaSite *site, const AstExpr *expr) {
  switch (expr->form->kind) {
  case AST_FORM_LOCATIONS:
    return lower_locations(site, expr);
  case AST_FORM_ALL_ELEMENTS:
  case AST_FORM_ALL_FIELDS:
    return lower_whole(site, expr);
  case AST_FORM_ELEMENT_RANGE:
    return set_of_elements(site, ast_form_operand(expr, 0), ast_form_operand(expr, 1),
                           ast_form_operand(expr, 2), expr->span);
  case AST_FORM_INFINITE_UNION:
    return lower_union_over(site, expr);
  case AST_FORM_SET_INTERSECT:
    return lower_pair(site, expr, FORMULA_SET_INTERSECTION);
  case AST_FORM_SET_MINUS:
    return lower_pair(site, expr, FORMULA_SET_DIFFERENCE);
  case AST_FORM_SUBSET:
    return lower_pair(site, expr, FORMULA_SUBSET);
  case AST_FORM_DISJOINT:
    return lower_disjoint(site, expr);
  case AST_FORM_NEW_ELEMS_FRESH:
    return lower_new_elements_fresh(site, expr);
  default: /* `\set_union`, `\empty` and `\nothing` */
    return lower_formula_union(site, expr->form->operands, expr->span);
  }
}
