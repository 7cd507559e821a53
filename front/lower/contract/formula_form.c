/* The forms that only contracts have: quantifiers, flows, sequences and ownership. */
#include "front/lower/contract/formula.h"

static const Formula *operand_formula(const FormulaSite *site, const AstExpr *expr,
                                      uint32_t index) {
  return lower_formula(site, ast_form_operand(expr, index));
}

static const Formula *operand_condition(const FormulaSite *site, const AstExpr *expr,
                                        uint32_t index) {
  return lower_formula_condition(site, ast_form_operand(expr, index));
}

/* The formula of `kind` over all the operands of `expr`. */
static Formula *lower_alike(const FormulaSite *site, const AstExpr *expr, FormulaKind kind) {
  Body *body = site->body;
  FormulaList operands = {0};
  LIST_EACH (operand, expr->form->operands)
    LIST_PUSH(body->arena, &operands, lower_formula(site, operand));
  return formula_new(body->arena, kind, lower_type(body->lowering, expr->type), expr->span,
                     operands);
}

static Formula *assertion_of(const FormulaSite *site, FormulaKind kind, Span span,
                             const Formula *first, const Formula *second) {
  return formula_of(site, kind, type_plain(TYPE_BOOLEAN), span, first, second, NULL);
}

static const Formula *lower_connective(const FormulaSite *site, const AstExpr *expr) {
  const Formula *left = operand_condition(site, expr, 0);
  const Formula *right = operand_condition(site, expr, 1);
  AstFormKind kind = expr->form->kind;
  if (kind == AST_FORM_IMPLIES)
    return assertion_of(site, FORMULA_IMPLIES, expr->span, left, right);
  if (kind == AST_FORM_SEPARATE)
    return assertion_of(site,
                        left->is_spatial || right->is_spatial ? FORMULA_SEPARATE : FORMULA_AND,
                        expr->span, left, right);
  return formula_operation(site, kind == AST_FORM_EQUIVALENT ? OP_EQUAL : OP_NOT_EQUAL,
                           TYPE_BOOLEAN, expr->span, left, right);
}

VariableList lower_bound_variables(const FormulaSite *site, const AstExpr *expr) {
  VariableList bound = {0};
  LIST_EACH (variable, expr->form->variables)
    LIST_PUSH(site->body->arena, &bound,
              lower_logical_variable(site->body, variable->symbol, false));
  return bound;
}

static const Formula *lower_quantifier(const FormulaSite *site, const AstExpr *expr,
                                       FormulaKind kind) {
  VariableList bound = lower_bound_variables(site, expr);
  bool is_number = java_is_integral(expr->type);
  const Formula *range = operand_condition(site, expr, 0);
  const Formula *body = is_number ? lower_formula_integer(site, ast_form_operand(expr, 1))
                                  : operand_condition(site, expr, 1);
  Formula *formula = formula_of(site, kind, type_plain(is_number ? TYPE_INTEGER : TYPE_BOOLEAN),
                                expr->span, range, body, NULL);
  formula->bound = bound;
  return formula;
}

static const Formula *lower_old(const FormulaSite *site, const AstExpr *expr) {
  const Formula *value = operand_formula(site, expr, 0);
  return formula_of(site, FORMULA_OLD, value->type, expr->span, value, NULL);
}

static const Formula *lower_loop_index(const FormulaSite *site, const AstExpr *expr) {
  const JumpTarget *loop = site->body->targets;
  while (loop->node != expr->form->target)
    loop = loop->outer;
  Formula *index = lower_alike(site, expr, FORMULA_VARIABLE);
  index->variable = loop->index;
  return index;
}

static const Formula *lower_fresh(const FormulaSite *site, const AstExpr *expr) {
  const Formula *all = NULL;
  LIST_EACH (object, expr->form->operands) {
    const Formula *fresh =
        assertion_of(site, FORMULA_FRESH, expr->span, lower_formula(site, object), NULL);
    all = all ? assertion_of(site, FORMULA_AND, expr->span, all, fresh) : fresh;
  }
  return all;
}

static const Formula *lower_type_literal(const FormulaSite *site, const AstExpr *expr) {
  Formula *literal = lower_alike(site, expr, FORMULA_TYPE);
  literal->tested = lower_type(site->body->lowering, expr->form->type->type);
  return literal;
}

static const Formula *lower_sequence_item(const FormulaSite *site, const AstExpr *expr) {
  return formula_of(site, FORMULA_SEQUENCE_ITEM, lower_type(site->body->lowering, expr->type),
                    expr->span, operand_formula(site, expr, 0),
                    lower_formula_integer(site, ast_form_operand(expr, 1)), NULL);
}

/* Flows */

static Flow exception_flow(const FormulaSite *site, JavaType *type) {
  return (Flow){FLOW_EXCEPTION, .class = lower_type(site->body->lowering, type).class};
}

static FlowPattern only_flow(const FormulaSite *site, Flow flow) {
  FlowPattern pattern = {0};
  LIST_PUSH(site->body->arena, &pattern.included, flow);
  return pattern;
}

FlowPattern exception_flows(const FormulaSite *site, JavaType *type) {
  return only_flow(site, exception_flow(site, type));
}

FlowPattern return_flows(const FormulaSite *site) {
  FlowPattern pattern = only_flow(site, (Flow){site->is_in_statement ? FLOW_RETURN : FLOW_NORMAL});
  for (uint32_t point = 1; point <= site->body->method->return_points.count; point++)
    LIST_PUSH(site->body->arena, &pattern.included, (Flow){FLOW_RETURN, point});
  return pattern;
}

/* The flows that `flow`, the right side of `==`, stands for. */
static FlowPattern flows_named(const FormulaSite *site, const AstExpr *flow) {
  if (flow->kind != AST_EXPR_CONTRACT) {
    FlowPattern exact = exception_flows(site, flow->type);
    exact.is_exact = true;
    return exact;
  }
  const AstForm *form = flow->form;
  if (form->target)
    return only_flow(site,
                     body_jump_flow(site->body,
                                    form->kind == AST_FORM_BREAK_FLOW ? FLOW_BREAK : FLOW_CONTINUE,
                                    form->target));
  if (form->point > 0)
    return only_flow(site, (Flow){FLOW_RETURN, form->point});
  if (!site->body->method || (form->kind == AST_FORM_NORMAL_FLOW && site->is_in_statement))
    return only_flow(site, (Flow){FLOW_NORMAL});
  return return_flows(site);
}

static const Formula *lower_flow_test(const FormulaSite *site, const AstExpr *expr) {
  const AstForm *form = expr->form;
  Formula *test =
      assertion_of(site, FORMULA_FLOW_IN, expr->span, operand_formula(site, expr, 0), NULL);
  const AstExpr *named = ast_form_operand(expr, 1);
  test->pattern = form->kind == AST_FORM_FLOW_IS ? flows_named(site, named)
                                                 : exception_flows(site, named->type);
  for (uint32_t i = 2; i < form->operands.count; i++)
    LIST_PUSH(site->body->arena, &test->pattern.excluded,
              exception_flow(site, form->operands.items[i]->type));
  return test;
}

/* Ownership */

static const Formula *lower_binder(const FormulaSite *site, const AstExpr *expr) {
  const Variable *variable =
      lower_logical_variable(site->body, expr->form->variables.items[0]->symbol, true);
  Formula *binder = lower_alike(site, expr, FORMULA_BINDER);
  binder->variable = variable;
  return binder;
}

static const Formula *points_to(const FormulaSite *site, Span span, const Formula *object,
                                VariableSymbol *field, AstExpr *pattern) {
  Formula *cell = assertion_of(site, FORMULA_POINTS_TO, span,
                               lower_formula_as(site, pattern, field->type), object);
  cell->field = lower_field(site->body->lowering, field);
  return cell;
}

static const Formula *lower_points_to(const FormulaSite *site, const AstExpr *expr) {
  AstExpr *location = ast_form_operand(expr, 0);
  if (ast_is_form(location, AST_FORM_ALL_ELEMENTS))
    return assertion_of(site, FORMULA_OWNS_ARRAY, expr->span, operand_formula(site, location, 0),
                        NULL);
  return points_to(site, expr->span, lower_field_holder(site, location),
                   location->resolution->variable, ast_form_operand(expr, 1));
}

/* e::C(p, q)  is  e instanceof C && (e.f |-> p ** e.g |-> q) */
static const Formula *lower_object(const FormulaSite *site, const AstExpr *expr) {
  const Formula *object = operand_formula(site, expr, 0);
  Formula *test = assertion_of(site, FORMULA_INSTANCE_OF, expr->span, object, NULL);
  test->tested = lower_type(site->body->lowering, expr->form->type->type);
  const Formula *cells = NULL;
  LIST_EACH (field, expr->form->fields) {
    const Formula *cell =
        points_to(site, expr->span, object, field, ast_form_operand(expr, field_index + 1));
    cells = cells ? assertion_of(site, FORMULA_SEPARATE, expr->span, cells, cell) : cell;
  }
  if (!cells)
    cells = assertion_of(site, FORMULA_EMPTY_HEAP, expr->span, NULL, NULL);
  return assertion_of(site, FORMULA_AND, expr->span, test, cells);
}

static const Formula *lower_instance(const FormulaSite *site, const AstExpr *expr) {
  Body *body = site->body;
  const AstPredicate *predicate = expr->form->predicate;
  FormulaList patterns = {0};
  LIST_EACH (parameter, predicate->parameters)
    LIST_PUSH(
        body->arena, &patterns,
        lower_formula_as(site, ast_form_operand(expr, parameter_index), parameter->type->type));
  Formula *instance =
      formula_new(body->arena, FORMULA_PREDICATE, type_plain(TYPE_BOOLEAN), expr->span, patterns);
  instance->predicate = lower_predicate(body->lowering, predicate);
  return instance;
}

static const Formula *lower_memory_test(const FormulaSite *site, const AstExpr *expr,
                                        MemoryTest test) {
  Formula *formula = lower_alike(site, expr, FORMULA_MEMORY);
  formula->memory.test = test;
  formula->memory.is_constraint = site->is_in_method_contract;
  return formula;
}

const Formula *lower_form(const FormulaSite *site, AstExpr *expr) {
  switch (expr->form->kind) {
  case AST_FORM_IMPLIES:
  case AST_FORM_EQUIVALENT:
  case AST_FORM_INEQUIVALENT:
  case AST_FORM_SEPARATE:
    return lower_connective(site, expr);
  case AST_FORM_SUBTYPE:
    return lower_alike(site, expr, FORMULA_SUBTYPE);
  case AST_FORM_FORALL:
  case AST_FORM_SEPARATE_ALL:
    return lower_quantifier(site, expr, FORMULA_FORALL);
  case AST_FORM_EXISTS:
    return lower_quantifier(site, expr, FORMULA_EXISTS);
  case AST_FORM_SUM:
    return lower_quantifier(site, expr, FORMULA_SUM);
  case AST_FORM_PRODUCT:
    return lower_quantifier(site, expr, FORMULA_PRODUCT);
  case AST_FORM_MIN:
    return lower_quantifier(site, expr, FORMULA_MINIMUM);
  case AST_FORM_MAX:
    return lower_quantifier(site, expr, FORMULA_MAXIMUM);
  case AST_FORM_OLD:
    return lower_old(site, expr);
  case AST_FORM_RESULT:
    return lower_alike(site, expr, FORMULA_RESULT);
  case AST_FORM_EXCEPTION:
    return lower_alike(site, expr, FORMULA_EXCEPTION);
  case AST_FORM_INDEX:
    return lower_loop_index(site, expr);
  case AST_FORM_FRESH:
    return lower_fresh(site, expr);
  case AST_FORM_TYPEOF:
    return lower_alike(site, expr, FORMULA_TYPE_OF);
  case AST_FORM_TYPE:
    return lower_type_literal(site, expr);
  case AST_FORM_INVARIANT_FOR:
    return lower_alike(site, expr, FORMULA_INVARIANT_FOR);
  case AST_FORM_NON_NULL_ELEMENTS:
    return lower_alike(site, expr, FORMULA_NON_NULL_ELEMENTS);
  case AST_FORM_VALID:
    return lower_memory_test(site, expr, MEMORY_VALID);
  case AST_FORM_INITIALISED:
    return lower_memory_test(site, expr, MEMORY_INITIALISED);
  case AST_FORM_ALIGNED:
    return lower_memory_test(site, expr, MEMORY_ALIGNED);
  case AST_FORM_ALLOCATED:
    return lower_memory_test(site, expr, MEMORY_ALLOCATED);
  case AST_FORM_TYPED:
    return lower_memory_test(site, expr, MEMORY_TYPED);
  case AST_FORM_SEQ_EMPTY:
    return lower_alike(site, expr, FORMULA_SEQUENCE_EMPTY);
  case AST_FORM_SEQ_SINGLETON:
    return lower_alike(site, expr, FORMULA_SEQUENCE_SINGLETON);
  case AST_FORM_SEQ_CONCAT:
    return lower_alike(site, expr, FORMULA_SEQUENCE_CONCAT);
  case AST_FORM_SEQ_ITEM:
    return lower_sequence_item(site, expr);
  case AST_FORM_SEQ_REVERSE:
    return lower_alike(site, expr, FORMULA_SEQUENCE_REVERSE);
  case AST_FORM_SEQ_LITERAL:
  case AST_FORM_SEQ_SUB:
  case AST_FORM_SEQ_UPDATE:
  case AST_FORM_SEQ_CONTAINS:
  case AST_FORM_SEQ_DEF:
  case AST_FORM_SEQ_OF_ARRAY:
    return lower_sequence_form(site, expr);
  case AST_FORM_ALL_ELEMENTS:
  case AST_FORM_ELEMENT_RANGE:
  case AST_FORM_ALL_FIELDS:
  case AST_FORM_NOTHING:
  case AST_FORM_LOCATIONS:
  case AST_FORM_SET_UNION:
  case AST_FORM_INFINITE_UNION:
  case AST_FORM_SET_INTERSECT:
  case AST_FORM_SET_MINUS:
  case AST_FORM_SUBSET:
  case AST_FORM_DISJOINT:
  case AST_FORM_NEW_ELEMS_FRESH:
    return lower_set_form(site, expr);
  case AST_FORM_FLOW:
    return lower_alike(site, expr, FORMULA_FLOW);
  case AST_FORM_FLOW_IS:
  case AST_FORM_FLOW_WITHIN:
    return lower_flow_test(site, expr);
  case AST_FORM_MATCH:
    return lower_alike(site, expr, FORMULA_MATCH);
  case AST_FORM_WILDCARD:
    return lower_alike(site, expr, FORMULA_WILDCARD);
  case AST_FORM_BINDER:
    return lower_binder(site, expr);
  case AST_FORM_EMPTY_HEAP:
    return lower_alike(site, expr, FORMULA_EMPTY_HEAP);
  case AST_FORM_POINTS_TO:
    return lower_points_to(site, expr);
  case AST_FORM_OBJECT:
    return lower_object(site, expr);
  case AST_FORM_PREDICATE:
    return lower_instance(site, expr);
  case AST_FORM_NORMAL_FLOW:
  case AST_FORM_RETURN_FLOW:
  case AST_FORM_BREAK_FLOW:
  case AST_FORM_CONTINUE_FLOW:

  case AST_FORM_STRICTLY_NOTHING:
  case AST_FORM_EVERYTHING:
    break; /* never values: they are read with the form or clause around them */
  }
  g_assert_not_reached();
}
