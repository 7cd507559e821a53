/* Annotations in bodies, ghost code, and the bodies of model methods. */
#include "front/lower/contract/formula.h"

static Expr *unit_step(Body *body, ExprKind kind, Span span) {
  return expr_new(body->arena, kind, type_plain(TYPE_VOID), span);
}

static void emit_claim(Body *body, ExprKind kind, const Formula *formula, Span span) {
  Expr *claim = unit_step(body, kind, span);
  claim->formula = formula;
  body_emit(body, claim);
}

/* target := formula */
static void emit_evaluation(Body *body, const Variable *target, const Formula *formula) {
  Expr *value = expr_new(body->arena, EXPR_FORMULA, target->type, formula->span);
  value->formula = formula;
  Expr *assign = unit_step(body, EXPR_ASSIGN, formula->span);
  assign->assign.target = target;
  assign->assign.value = value;
  body_emit(body, assign);
}

static Operand evaluate(Body *body, const Formula *formula, Type type) {
  const Variable *temporary = body_temporary(body, type);
  emit_evaluation(body, temporary, formula);
  return operand_of_variable(temporary);
}

/* Ghost code cannot throw, so the object must be proved not to be null. */
static void emit_ghost_write(const FormulaSite *site, VariableSymbol *symbol, const Formula *object,
                             const Formula *value, Span span) {
  Body *body = site->body;
  Expr *write = unit_step(body, EXPR_WRITE, span);
  write->field.field = lower_field(body->lowering, symbol);
  if (object && object->kind != FORMULA_THIS) {
    Formula *exists =
        formula_of(site, FORMULA_INSTANCE_OF, type_plain(TYPE_BOOLEAN), object->span, object, NULL);
    exists->tested = type_of_class(write->field.field->owner);
    emit_claim(body, EXPR_ASSERT, exists, object->span);
  }
  if (object)
    write->field.object = evaluate(body, object, type_of_class(write->field.field->owner));
  write->field.value = evaluate(body, value, write->field.field->type);
  body_emit(body, write);
}

/* `object` is NULL for a local or a static field. */
static void emit_ghost_assignment(const FormulaSite *site, VariableSymbol *target,
                                  const Formula *object, AstExpr *written, Span span) {
  Body *body = site->body;
  const Formula *value = lower_formula_as(site, written, target->type);
  if (target->kind == SYMBOL_FIELD)
    emit_ghost_write(site, target, object, value, span);
  else if (body_find(body, target))
    emit_evaluation(body, body_find(body, target), value);
  else
    body_fail(body, span, "'set' of a ghost variable of the enclosing method is not supported");
}

static void close_ghost(Body *body, Block *block, Span span) {
  Expr *ghost = unit_step(body, EXPR_GHOST, span);
  ghost->ghost = block_close(body, block, span);
  body_emit(body, ghost);
}

static void lower_set(const FormulaSite *site, const AstClause *clause) {
  AstExpr *target = clause->expression->binary.left;
  VariableSymbol *variable = target->resolution->variable;
  emit_ghost_assignment(site, variable,
                        variable->kind == SYMBOL_FIELD ? lower_field_holder(site, target) : NULL,
                        clause->expression->binary.right, clause->span);
}

void lower_annotation(Body *body, AstStmt *statement) {
  FormulaSite site = {body, .is_in_statement = true};
  const AstClause *clause = statement->annotation;
  if (clause->kind == AST_CLAUSE_ASSERT || clause->kind == AST_CLAUSE_ASSUME) {
    emit_claim(body, clause->kind == AST_CLAUSE_ASSERT ? EXPR_ASSERT : EXPR_ASSUME,
               lower_clause_formula(&site, clause), clause->span);
    return;
  }
  Block block;
  block_open(body, &block);
  const Unsupported *unsupported = part_unsupported(body, clause->attribution, clause->span);
  if (unsupported)
    evaluate(body, formula_unsupported(&site, unsupported, type_plain(TYPE_BOOLEAN)),
             type_plain(TYPE_BOOLEAN));
  else
    lower_set(&site, clause);
  close_ghost(body, &block, clause->span);
}

void lower_ghost_initialiser(Body *body, VariableSymbol *variable, AstExpr *initialiser) {
  FormulaSite site = {body, .is_in_statement = true};
  const Formula *object = NULL;
  if (variable->kind == SYMBOL_FIELD && !(variable->modifiers & AST_STATIC))
    object = lower_formula_instance(&site, variable->owner, variable->span);
  Block block;
  block_open(body, &block);
  emit_ghost_assignment(&site, variable, object, initialiser, initialiser->span);
  close_ghost(body, &block, initialiser->span);
}

/* The value that a statement of a model method returns. `rest` is that of what follows it. */
static const Formula *chosen_value(const FormulaSite *site, const AstStmt *statement,
                                   const Formula *rest) {
  if (statement->kind == AST_STMT_RETURN)
    return lower_formula_within(site, statement->jump.value, site->body->result);
  if (statement->kind == AST_STMT_BLOCK) {
    for (uint32_t index = statement->statements.count; index-- > 0;)
      rest = chosen_value(site, statement->statements.items[index], rest);
    return rest;
  }
  const AstStmt *otherwise = statement->branch.otherwise;
  return formula_of(site, FORMULA_CONDITIONAL, site->body->method->result, statement->span,
                    lower_formula_condition(site, statement->branch.condition),
                    chosen_value(site, statement->branch.then, rest),
                    otherwise ? chosen_value(site, otherwise, rest) : rest, NULL);
}

void lower_model_body(Body *body, AstStmt *block) {
  FormulaSite site = {body, .is_in_statement = true};
  const Variable *result = body_temporary(body, body->method->result);
  Block ghost;
  block_open(body, &ghost);
  emit_evaluation(body, result, chosen_value(&site, block, NULL));
  close_ghost(body, &ghost, block->span);
  Expr *leave = unit_step(body, EXPR_FLOW, block->span);
  leave->flow.flow = (Flow){FLOW_RETURN};
  leave->flow.value = operand_of_variable(result);
  body_emit(body, leave);
}
