/* Statements: the choice of a rule, and the rules that are too small for a file. */
#include "front/lower/code/rules.h"
#include "front/lower/contract/contract.h"

void declare_variables(Body *body, const AstStmt *statement) {
  if (statement->kind != AST_STMT_VARIABLES)
    return;
  LIST_EACH (variable, statement->variables) {
    if (!body_find(body, variable->symbol))
      body_declare(body, variable->symbol);
  }
}

static void lower_variables(Body *body, AstVariableList variables) {
  LIST_EACH (variable, variables) {
    VariableSymbol *symbol = variable->symbol;
    AstExpr *initialiser = variable->initialiser;
    if (!initialiser)
      continue;
    if (symbol->modifiers & AST_GHOST)
      lower_ghost_initialiser(body, symbol, initialiser);
    else
      emit_move(body, body_find(body, symbol), lower_as(body, initialiser, symbol->type),
                span_join(variable->name.span, initialiser->span));
  }
}

Expr *lower_branch(Body *body, AstStmt *statement) {
  Block block;
  block_open(body, &block);
  lower_statement(body, statement);
  return block_close(body, &block, statement->span);
}

static void lower_if(Body *body, AstStmt *statement) {
  AstStmt *otherwise = statement->branch.otherwise;
  Operand condition = lower_condition(body, statement->branch.condition);
  const Expr *then = lower_branch(body, statement->branch.then);
  emit_if(body, condition, then, otherwise ? lower_branch(body, otherwise) : NULL, statement->span);
}

/* `L: s` is `try s catch break L`. */
static void lower_labelled(Body *body, AstStmt *statement) {
  AstStmt *inner = statement->labelled.body;
  if (ast_is_loop(inner)) {
    lower_loop(body, inner, statement);
    return;
  }
  JumpTarget target;
  target_open(body, &target, statement, statement->labelled.label);
  const Expr *code = lower_branch(body, inner);
  target_close(body, &target);
  emit_catching_jump(body, code, &target, FLOW_BREAK, statement->span);
}

static void lower_jump(Body *body, FlowKind kind, const AstStmt *statement) {
  Flow flow = body_jump_flow(body, kind, statement->jump.target);
  body_emit(body, flow_expr(body, flow, operand_unit(), statement->span));
}

/* The value is evaluated first, so if that throws, no jump has begun. */
static void lower_valued_jump(Body *body, Flow flow, JavaType *type, AstStmt *statement) {
  AstExpr *value = statement->jump.value;
  Operand result = value ? lower_as(body, value, type) : operand_unit();
  body_emit(body, flow_expr(body, flow, result, statement->span));
}

static void lower_return(Body *body, AstStmt *statement) {
  uint32_t point = statement->jump.point;
  JavaType *type = point ? body->result->parts.items[point - 1] : body->result;
  lower_valued_jump(body, (Flow){.kind = FLOW_RETURN, .target = point}, type, statement);
}

static void lower_yield(Body *body, AstStmt *statement) {
  const JumpTarget *target = body->targets;
  while (target->node != statement->jump.choice)
    target = target->outer;
  lower_valued_jump(body, body_jump_flow(body, FLOW_YIELD, target->node), target->result,
                    statement);
}

static void lower_throw(Body *body, AstStmt *statement) {
  ClassSymbol *throwable = known_class(body->lowering->table, KNOWN_THROWABLE);
  Operand exception = lower_receiver(body, statement->expression, throwable);
  emit_null_check(body, exception, statement->span);
  emit_throw(body, exception, statement->span);
}

/* The parameter type of the constructor of AssertionError that takes a message of `type`. */
static JavaType *assertion_message_type(Body *body, JavaType *type) {
  if (!java_is_primitive(type))
    return known_type(body->lowering->table, KNOWN_OBJECT);
  return type->kind == JAVA_BYTE || type->kind == JAVA_SHORT ? basic_type(body, JAVA_INT) : type;
}

/* `assert c : m` is `if (!c) throw new AssertionError(m)`. */
static void lower_assert(Body *body, AstStmt *statement) {
  AstExpr *message = statement->assertion.message;
  Operand holds = lower_condition(body, statement->assertion.condition);
  Block block;
  block_open(body, &block);
  JavaType *type = message ? assertion_message_type(body, message->type) : NULL;
  OperandList detail = message ? OPERANDS(body, lower_as(body, message, type)) : (OperandList){0};
  lower_library_throw(body, "java.lang.AssertionError", type, detail, statement->span);
  emit_unless(body, holds, block_close(body, &block, statement->span), statement->span);
}

static void apply_rule(Body *body, AstStmt *statement) {
  switch (statement->kind) {
  case AST_STMT_EMPTY:
  case AST_STMT_CLASS:
    break;
  case AST_STMT_BLOCK:
    LIST_EACH (inner, statement->statements)
      lower_statement(body, inner);
    break;
  case AST_STMT_VARIABLES:
    lower_variables(body, statement->variables);
    break;
  case AST_STMT_EXPRESSION:
    lower_effect(body, statement->expression);
    break;
  case AST_STMT_IF:
    lower_if(body, statement);
    break;
  case AST_STMT_WHILE:
  case AST_STMT_DO:
  case AST_STMT_FOR:
  case AST_STMT_FOR_EACH:
    lower_loop(body, statement, NULL);
    break;
  case AST_STMT_LABELLED:
    lower_labelled(body, statement);
    break;
  case AST_STMT_SWITCH:
    lower_switch_statement(body, statement);
    break;
  case AST_STMT_BREAK:
    lower_jump(body, FLOW_BREAK, statement);
    break;
  case AST_STMT_CONTINUE:
    lower_jump(body, FLOW_CONTINUE, statement);
    break;
  case AST_STMT_YIELD:
    lower_yield(body, statement);
    break;
  case AST_STMT_RETURN:
    lower_return(body, statement);
    break;
  case AST_STMT_THROW:
    lower_throw(body, statement);
    break;
  case AST_STMT_TRY:
    lower_try(body, statement);
    break;
  case AST_STMT_SYNCHRONIZED:
    lower_synchronized(body, statement);
    break;
  case AST_STMT_ASSERT:
    lower_assert(body, statement);
    break;
  case AST_STMT_MULTI_CALL:
    lower_multi_call(body, statement);
    break;
  case AST_STMT_ANNOTATION:
    lower_annotation(body, statement);
    break;
  case AST_STMT_UNSUPPORTED:
    body_fail(body, statement->span, "%s is not supported", statement->feature);
    break;
  }
}

static void lower_contracted(Body *body, AstStmt *statement) {
  Expr *expr = void_expr(body, EXPR_CONTRACT, statement->span);
  expr->contracted.contract = lower_statement_contract(body, statement);
  Block block;
  block_open(body, &block);
  apply_rule(body, statement);
  expr->contracted.body = block_close(body, &block, statement->span);
  body_emit(body, expr);
}

/* NULL if the statement does nothing. */
static Expr *emit_statement(Body *body, Block *block, Span span) {
  Expr *code = block_close_straight(body, block, span);
  if (code->kind == EXPR_BLOCK && code->block.steps.count == 0)
    return NULL;
  if (code->is_statement) {
    Expr *wrapper = void_expr(body, EXPR_BLOCK, span);
    LIST_PUSH(body->arena, &wrapper->block.steps, code);
    code = wrapper;
  }
  code->is_statement = true;
  code->span = span;
  body_emit(body, code);
  return code;
}

void statement_close(Body *body, Block *block, Span span) {
  emit_statement(body, block, span);
}

void lower_statement(Body *body, AstStmt *statement) {
  bool is_assert = statement->kind == AST_STMT_ASSERT;
  if (is_assert && body->lowering->drops_asserts)
    return;
  if (statement->contract || statement->kind == AST_STMT_ANNOTATION)
    body->method->has_annotations = true;
  declare_variables(body, statement);
  Block block;
  block_open(body, &block);
  if (statement->contract && !ast_is_loop(statement))
    lower_contracted(body, statement);
  else
    apply_rule(body, statement);
  if (statement->kind == AST_STMT_BLOCK) {
    body_emit(body, block_close_straight(body, &block, statement->span));
    return;
  }
  Expr *code = emit_statement(body, &block, statement->span);
  if (code)
    code->is_java_assert = is_assert;
}
