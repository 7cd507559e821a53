/* Loops. Every kind becomes
 *
 *   start; try loop { test; try body catch continue; update } catch break
 *
 * where `test` raises the break if the condition is false. The condition stands
 * inside the `try`s around the loop like any other code, so its exceptions do too. */
#include "front/lower/code/rules.h"
#include "front/lower/contract/contract.h"

/* The hidden variables of a for-each loop. */
typedef struct Iteration {
  Operand source; /* the array or the iterator */
  Operand length; /* these two for an array only */
  Operand index;
} Iteration;

static void emit_break_unless(Body *body, Operand condition, const AstStmt *loop, Span span) {
  Flow flow = body_jump_flow(body, FLOW_BREAK, loop);
  emit_unless(body, condition, flow_expr(body, flow, operand_unit(), span), span);
}

static void lower_test(Body *body, const AstStmt *statement) {
  AstExpr *condition = statement->loop->condition;
  if (condition && !(condition->constant && condition->constant->integer))
    emit_break_unless(body, lower_condition(body, condition), statement, condition->span);
}

static Operand call_hidden(Body *body, MethodSymbol *method, Operand receiver, Span span) {
  return emit_value(body, lower_invocation(body, method, false, receiver, (OperandList){0}, span));
}

static Iteration start_iteration(Body *body, const AstLoop *loop) {
  AstExpr *iterable = loop->iterable;
  Span span = iterable->span;
  Iteration iteration = {0};
  if (loop->iterator) {
    Operand receiver = lower_receiver(body, iterable, loop->iterator->owner);
    Operand iterator = call_hidden(body, loop->iterator, receiver, span);
    iteration.source = emit_cast(
        body, iterator, lower_type(body->lowering, loop->next->owner->erasure), CAST_ERASURE, span);
    emit_null_check(body, iteration.source, span);
  } else {
    iteration.source = emit_snapshot(body, lower_as(body, iterable, iterable->type), span);
    emit_null_check(body, iteration.source, span);
    iteration.length = emit_length(body, iteration.source, span);
    iteration.index = emit_copy(body, operand_integer(TYPE_INT, 0), type_plain(TYPE_INT), span);
  }
  body_declare(body, loop->element->symbol);
  return iteration;
}

static Operand call_next(Body *body, const AstLoop *loop, Operand iterator, Span span) {
  Expr *call = lower_invocation(body, loop->next, false, iterator, (OperandList){0}, span);
  call->call.source_type = lower_type(body->lowering, loop->element_type);
  return emit_value(body, call);
}

static void take_element(Body *body, const AstStmt *statement, const Iteration *iteration) {
  const AstLoop *loop = statement->loop;
  Span span = loop->iterable->span;
  Operand has_next = loop->iterator
                         ? call_hidden(body, loop->has_next, iteration->source, span)
                         : emit_operation(body, OP_LESS, iteration->index, iteration->length, span);
  emit_break_unless(body, has_next, statement, span);
  Operand element = loop->iterator ? call_next(body, loop, iteration->source, span)
                                   : emit_load(body, iteration->source, iteration->index, span);
  const VariableSymbol *symbol = loop->element->symbol;
  element = lower_conversion(body, element, loop->element_type, symbol->type, span);
  emit_move(body, body_find(body, symbol), element, loop->element->name.span);
}

static void advance_index(Body *body, Operand index, Span span) {
  Operand next = emit_operation(body, OP_ADD, index, operand_integer(TYPE_INT, 1), span);
  emit_move(body, index.variable, next, span);
}

static const Expr *lower_round(Body *body, AstStmt *statement, const JumpTarget *target,
                               const Iteration *iteration) {
  const AstLoop *loop = statement->loop;
  Block block;
  block_open(body, &block);
  if (statement->kind == AST_STMT_FOR_EACH)
    take_element(body, statement, iteration);
  else if (statement->kind != AST_STMT_DO)
    lower_test(body, statement);
  emit_catching_jump(body, lower_branch(body, loop->body), target, FLOW_CONTINUE, loop->body->span);
  LIST_EACH (update, loop->updates)
    lower_effect(body, update);
  if (iteration->index.variable)
    advance_index(body, iteration->index, loop->iterable->span);
  if (statement->kind == AST_STMT_DO)
    lower_test(body, statement);
  return block_close(body, &block, statement->span);
}

void lower_loop(Body *body, AstStmt *statement, const AstStmt *labelled) {
  LIST_EACH (start, statement->loop->start)
    lower_statement(body, start);
  Iteration iteration = {0};
  if (statement->kind == AST_STMT_FOR_EACH)
    iteration = start_iteration(body, statement->loop);

  JumpTarget target;
  target_open(body, &target, statement, labelled ? labelled->labelled.label : NULL);
  target.labelled = labelled;
  target.index = iteration.index.variable;
  Expr *loop = void_expr(body, EXPR_LOOP, statement->span);
  if (statement->contract) {
    body->method->has_annotations = true;
    loop->loop.contract = lower_loop_contract(body, statement);
  }
  loop->loop.body = lower_round(body, statement, &target, &iteration);
  target_close(body, &target);
  emit_catching_jump(body, loop, &target, FLOW_BREAK, statement->span);
}
