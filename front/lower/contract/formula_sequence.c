/* The forms that build and search sequences. Some are written out in terms of the others. */
#include "front/lower/contract/formula.h"

static const Formula *sequence(const FormulaSite *site, FormulaKind kind, Span span,
                               const Formula *first, const Formula *second, const Formula *third) {
  return formula_of(site, kind, type_plain(TYPE_SEQUENCE), span, first, second, third, NULL);
}

static const Formula *joined(const FormulaSite *site, const Formula *front, const Formula *back) {
  return sequence(site, FORMULA_SEQUENCE_CONCAT, front->span, front, back, NULL);
}

static const Formula *singleton(const FormulaSite *site, AstExpr *item, Span span) {
  return sequence(site, FORMULA_SEQUENCE_SINGLETON, span, lower_formula(site, item), NULL, NULL);
}

static const Formula *number(const FormulaSite *site, int value, Span span) {
  return formula_constant(site, (Constant){.kind = TYPE_INT, .integer = value}, span);
}

static const Formula *length_of(const FormulaSite *site, const Formula *whole) {
  return formula_of(site, FORMULA_LENGTH, type_plain(TYPE_INTEGER), whole->span, whole, NULL);
}

/* `0 <= index && index < whole.length` */
static const Formula *is_index_of(const FormulaSite *site, const Formula *whole,
                                  const Formula *index) {
  Span span = index->span;
  return formula_of(
      site, FORMULA_AND, type_plain(TYPE_BOOLEAN), span,
      formula_operation(site, OP_LESS_EQUAL, TYPE_BOOLEAN, span, number(site, 0, span), index),
      formula_operation(site, OP_LESS, TYPE_BOOLEAN, span, index, length_of(site, whole)), NULL);
}

/* A use of a new variable, which is added to `bound`. */
static const Formula *new_index(const FormulaSite *site, VariableList *bound, Span span) {
  Variable *variable = ARENA_NEW(site->body->arena, Variable);
  *variable = (Variable){.name = name_intern(site->body->lowering->names, "index"),
                         .type = type_plain(TYPE_INTEGER),
                         .role = VARIABLE_LOGICAL};
  LIST_PUSH(site->body->arena, bound, variable);
  Formula *use = formula_of(site, FORMULA_VARIABLE, variable->type, span, NULL);
  use->variable = variable;
  return use;
}

static const Formula *sequence_over(const FormulaSite *site, VariableList bound, Span span,
                                    const Formula *low, const Formula *high, const Formula *item) {
  Formula *formula =
      formula_of(site, FORMULA_SEQUENCE_OF, type_plain(TYPE_SEQUENCE), span, low, high, item, NULL);
  formula->bound = bound;
  return formula;
}

static const Formula *lower_literal(const FormulaSite *site, const AstExpr *expr) {
  const Formula *whole = sequence(site, FORMULA_SEQUENCE_EMPTY, expr->span, NULL, NULL, NULL);
  LIST_EACH (item, expr->form->operands)
    whole = joined(site, whole, singleton(site, item, expr->span));
  return whole;
}

static const Formula *lower_part(const FormulaSite *site, const AstExpr *expr) {
  const Formula *whole = lower_formula(site, ast_form_operand(expr, 0));
  const Formula *low = lower_formula_integer(site, ast_form_operand(expr, 1));
  const Formula *high = lower_formula_integer(site, ast_form_operand(expr, 2));
  return sequence(site, FORMULA_SEQUENCE_PART, expr->span, whole, low, high);
}

/* \seq_upd(s, i, v)  is  s[0..i] + \seq(v) + s[i+1..s.length],  or `s` if it has no such index. */
static const Formula *lower_update(const FormulaSite *site, const AstExpr *expr) {
  Span span = expr->span;
  const Formula *whole = lower_formula(site, ast_form_operand(expr, 0));
  const Formula *index = lower_formula_integer(site, ast_form_operand(expr, 1));
  const Formula *next =
      formula_operation(site, OP_ADD, TYPE_INTEGER, span, index, number(site, 1, span));
  const Formula *front =
      sequence(site, FORMULA_SEQUENCE_PART, span, whole, number(site, 0, span), index);
  const Formula *back =
      sequence(site, FORMULA_SEQUENCE_PART, span, whole, next, length_of(site, whole));
  const Formula *updated =
      joined(site, joined(site, front, singleton(site, ast_form_operand(expr, 2), span)), back);
  return sequence(site, FORMULA_CONDITIONAL, span, is_index_of(site, whole, index), updated, whole);
}

/* \contains(s, v)  is  (\exists i; 0 <= i < s.length; s[i] == v) */
static const Formula *lower_contains(const FormulaSite *site, const AstExpr *expr) {
  Span span = expr->span;
  const Formula *whole = lower_formula(site, ast_form_operand(expr, 0));
  const Formula *wanted = lower_formula(site, ast_form_operand(expr, 1));
  VariableList bound = {0};
  const Formula *index = new_index(site, &bound, span);
  const Formula *item =
      formula_of(site, FORMULA_SEQUENCE_ITEM, wanted->type, span, whole, index, NULL);
  Formula *search = formula_of(
      site, FORMULA_EXISTS, type_plain(TYPE_BOOLEAN), span, is_index_of(site, whole, index),
      formula_operation(site, OP_EQUAL, TYPE_BOOLEAN, span, item, wanted), NULL);
  search->bound = bound;
  return search;
}

static const Formula *lower_definition(const FormulaSite *site, const AstExpr *expr) {
  const Formula *low = lower_formula_integer(site, ast_form_operand(expr, 0));
  const Formula *high = lower_formula_integer(site, ast_form_operand(expr, 1));
  VariableList bound = {0};
  LIST_PUSH(site->body->arena, &bound,
            lower_logical_variable(site->body, expr->form->variables.items[0]->symbol, true));
  return sequence_over(site, bound, expr->span, low, high,
                       lower_formula(site, ast_form_operand(expr, 2)));
}

/* \array2seq(a)  is  (\seq_def i; 0; a.length; a[i]) */
static const Formula *lower_of_array(const FormulaSite *site, const AstExpr *expr) {
  const Formula *array = lower_formula(site, ast_form_operand(expr, 0));
  VariableList bound = {0};
  const Formula *element = formula_of(site, FORMULA_ELEMENT, type_element(array->type), expr->span,
                                      array, new_index(site, &bound, expr->span), NULL);
  return sequence_over(site, bound, expr->span, number(site, 0, expr->span), length_of(site, array),
                       element);
}

const Formula *lower_sequence_form(const FormulaSite *site, const AstExpr *expr) {
  switch (expr->form->kind) {
  case AST_FORM_SEQ_SUB:
    return lower_part(site, expr);
  case AST_FORM_SEQ_UPDATE:
    return lower_update(site, expr);
  case AST_FORM_SEQ_CONTAINS:
    return lower_contains(site, expr);
  case AST_FORM_SEQ_DEF:
    return lower_definition(site, expr);
  case AST_FORM_SEQ_OF_ARRAY:
    return lower_of_array(site, expr);
  default: /* `\seq(…)` */
    return lower_literal(site, expr);
  }
}
