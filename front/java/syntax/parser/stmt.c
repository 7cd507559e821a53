/* Statements other than blocks, declarations and switches. */
#include "front/java/syntax/parser/grammar.h"

AstStmt *new_stmt(Parser *parser, AstStmtKind kind, const Token *start) {
  AstStmt *stmt = ARENA_NEW(parser->arena, AstStmt);
  stmt->kind = kind;
  stmt->span = parser_span_from(parser, start);
  return stmt;
}

AstStmt *finish_stmt(Parser *parser, AstStmt *stmt) {
  stmt->span.end = parser_token_span(parser, parser->token - 1).end;
  return stmt;
}

static AstStmt *finish_with_semicolon(Parser *parser, AstStmt *stmt) {
  parser_expect(parser, TOKEN_SEMICOLON);
  return finish_stmt(parser, stmt);
}

static bool has_effect(const AstExpr *expr) {
  if (expr->is_parenthesised)
    return false;
  if (expr->kind == AST_EXPR_UNARY)
    return expr->op >= AST_OP_PRE_INCREMENT && expr->op <= AST_OP_POST_DECREMENT;
  return expr->kind == AST_EXPR_ASSIGN || expr->kind == AST_EXPR_CALL ||
         expr->kind == AST_EXPR_NEW || expr->kind == AST_EXPR_THIS_CALL ||
         expr->kind == AST_EXPR_SUPER_CALL;
}

/* statement-expression = assignment | increment | call | creation */
static AstExpr *parse_statement_expression(Parser *parser) {
  AstExpr *expr = parse_expression(parser);
  bool is_complete = parser_at(parser, TOKEN_SEMICOLON) || parser_at(parser, TOKEN_COMMA) ||
                     parser_at(parser, TOKEN_RIGHT_PAREN);
  if (is_complete && !has_effect(expr))
    parser_error(parser, expr->span, "this expression is not a statement");
  return expr;
}

static AstStmt *parse_expression_statement(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_EXPRESSION, parser->token);
  stmt->expression = parse_statement_expression(parser);
  return finish_stmt(parser, stmt);
}

/* if = "if" parenthesised statement ("else" statement)? */
static AstStmt *parse_if(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_IF, parser_advance(parser));
  stmt->branch.condition = parse_parenthesised(parser);
  stmt->branch.then = parse_substatement(parser);
  const Token *next = parser->token;
  if (next->kind == TOKEN_CONTRACT_OPEN && next[next->to_partner + 1].kind == TOKEN_ELSE)
    parser_expected(parser, "'else'");
  if (parser_accept(parser, TOKEN_ELSE)) {
    parser_descend(parser);
    stmt->branch.otherwise =
        parser_at(parser, TOKEN_IF) ? parse_if(parser) : parse_substatement(parser);
    parser_ascend(parser);
  }
  return finish_stmt(parser, stmt);
}

/* Loops */

static AstStmt *new_loop(Parser *parser, AstStmtKind kind) {
  AstStmt *stmt = new_stmt(parser, kind, parser_advance(parser));
  stmt->loop = ARENA_NEW(parser->arena, AstLoop);
  return stmt;
}

/* while = "while" parenthesised statement */
static AstStmt *parse_while(Parser *parser) {
  AstStmt *stmt = new_loop(parser, AST_STMT_WHILE);
  stmt->loop->condition = parse_parenthesised(parser);
  stmt->loop->body = parse_substatement(parser);
  return finish_stmt(parser, stmt);
}

/* do = "do" statement "while" parenthesised ";" */
static AstStmt *parse_do(Parser *parser) {
  AstStmt *stmt = new_loop(parser, AST_STMT_DO);
  stmt->loop->body = parse_substatement(parser);
  parser_expect(parser, TOKEN_WHILE);
  stmt->loop->condition = parse_parenthesised(parser);
  return finish_with_semicolon(parser, stmt);
}

/* for-start = local-variables | statement-expression ("," statement-expression)* */
static AstStmtList parse_for_start(Parser *parser) {
  AstStmtList start = {0};
  if (starts_modifier(parser->token) || starts_variable(parser->token)) {
    Prefix prefix = {0};
    parse_modifiers(parser, &prefix);
    LIST_PUSH(parser->arena, &start, parse_local_variables(parser, &prefix));
  } else if (!parser_at(parser, TOKEN_SEMICOLON)) {
    do
      LIST_PUSH(parser->arena, &start, parse_expression_statement(parser));
    while (parser_accept(parser, TOKEN_COMMA));
  }
  return start;
}

/* The variable of a for-each, if `start` is one that is not initialised; else NULL. */
static AstVariable *element_variable(AstStmtList start) {
  if (start.count != 1 || start.items[0]->kind != AST_STMT_VARIABLES)
    return NULL;
  AstVariableList variables = start.items[0]->variables;
  return variables.count == 1 && !variables.items[0]->initialiser ? variables.items[0] : NULL;
}

/* for-rest = ";" expression? ";" (statement-expression ("," statement-expression)*)? */
static void parse_for_rest(Parser *parser, AstLoop *loop) {
  parser_expect(parser, TOKEN_SEMICOLON);
  if (!parser_at(parser, TOKEN_SEMICOLON))
    loop->condition = parse_expression(parser);
  parser_expect(parser, TOKEN_SEMICOLON);
  if (parser_at(parser, TOKEN_RIGHT_PAREN))
    return;
  do
    LIST_PUSH(parser->arena, &loop->updates, parse_statement_expression(parser));
  while (parser_accept(parser, TOKEN_COMMA));
}

/* for = "for" "(" (for-start? for-rest | local-variable ":" expression) ")" statement */
static AstStmt *parse_for(Parser *parser) {
  AstStmt *stmt = new_loop(parser, AST_STMT_FOR);
  parser_expect(parser, TOKEN_LEFT_PAREN);
  AstStmtList start = parse_for_start(parser);
  if (element_variable(start) && parser_accept(parser, TOKEN_COLON)) {
    stmt->kind = AST_STMT_FOR_EACH;
    stmt->loop->element = element_variable(start);
    stmt->loop->iterable = parse_expression(parser);
  } else {
    stmt->loop->start = start;
    parse_for_rest(parser, stmt->loop);
  }
  parser_expect(parser, TOKEN_RIGHT_PAREN);
  stmt->loop->body = parse_substatement(parser);
  return finish_stmt(parser, stmt);
}

/* Exceptions */

/* resource = local-variable "=" expression | expression */
static AstResource parse_resource(Parser *parser) {
  if (!starts_modifier(parser->token) && !starts_variable(parser->token)) {
    AstExpr *expr = parse_expression(parser);
    if (expr->kind != AST_EXPR_NAME && expr->kind != AST_EXPR_SELECT && expr->kind != AST_EXPR_THIS)
      parser_error(parser, expr->span, "a resource must be declared or be a variable");
    return (AstResource){.expression = expr};
  }
  AstVariable *variable = parse_local_variable(parser);
  parser_expect(parser, TOKEN_ASSIGN);
  variable->initialiser = parse_expression(parser);
  return (AstResource){.variable = variable};
}

/* handler = "catch" "(" modifiers type ("|" type)* name ")" block */
static AstHandler parse_handler(Parser *parser) {
  const Token *start = parser_advance(parser);
  parser_expect(parser, TOKEN_LEFT_PAREN);
  Prefix prefix = {0};
  parse_modifiers(parser, &prefix);
  AstVariable *parameter =
      new_variable(parser, &prefix, parse_compound_type(parser, TOKEN_BAR, AST_TYPE_UNION));
  parameter->name = parse_variable_name(parser);
  parser_expect(parser, TOKEN_RIGHT_PAREN);
  AstStmt *body = parse_block(parser);
  return (AstHandler){parser_span_from(parser, start), parameter, body};
}

/* try = "try" ("(" resource (";" resource)* ";"? ")")? block handler* ("finally" block)? */
static AstStmt *parse_try(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_TRY, parser_advance(parser));
  AstTry *attempt = stmt->attempt = ARENA_NEW(parser->arena, AstTry);
  if (parser_accept(parser, TOKEN_LEFT_PAREN)) {
    do
      LIST_PUSH(parser->arena, &attempt->resources, parse_resource(parser));
    while (parser_accept(parser, TOKEN_SEMICOLON) && !parser_at(parser, TOKEN_RIGHT_PAREN));
    parser_expect(parser, TOKEN_RIGHT_PAREN);
  }
  attempt->body = parse_block(parser);
  while (parser_at(parser, TOKEN_CATCH))
    LIST_PUSH(parser->arena, &attempt->handlers, parse_handler(parser));
  if (parser_accept(parser, TOKEN_FINALLY))
    attempt->finaliser = parse_block(parser);
  else if (attempt->handlers.count == 0 && attempt->resources.count == 0)
    parser_error(parser, stmt->span, "'try' needs a 'catch', a 'finally' or a resource");
  return finish_stmt(parser, stmt);
}

/* throw = "throw" expression ";" */
static AstStmt *parse_throw(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_THROW, parser_advance(parser));
  stmt->expression = parse_expression(parser);
  return finish_with_semicolon(parser, stmt);
}

/* Jumps */

/* jump = ("break" | "continue") name? ";" */
static AstStmt *parse_jump(Parser *parser, AstStmtKind kind) {
  AstStmt *stmt = new_stmt(parser, kind, parser_advance(parser));
  if (parser_at(parser, TOKEN_IDENTIFIER))
    stmt->jump.label = parser_advance(parser)->name;
  return finish_with_semicolon(parser, stmt);
}

/* return = "return" ("#" integer)? expression? ";" */
static AstStmt *parse_return(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_RETURN, parser_advance(parser));
  stmt->jump.point = parse_return_point(parser);
  if (!parser_at(parser, TOKEN_SEMICOLON))
    stmt->jump.value = parse_expression(parser);
  return finish_with_semicolon(parser, stmt);
}

/* `yield` is not reserved: it may name a variable, though not an unqualified method. */
static bool starts_yield(const Token *token) {
  if (!token_is_word(token, "yield"))
    return false;
  switch (token[1].kind) {
  case TOKEN_INCREMENT:
  case TOKEN_DECREMENT:
    return token[2].kind != TOKEN_SEMICOLON;
  case TOKEN_LEFT_PAREN:
  case TOKEN_PLUS:
  case TOKEN_MINUS:
  case TOKEN_NOT:
  case TOKEN_TILDE:
    return true;
  default:
    return token[1].kind < TOKEN_FIRST_PUNCTUATION;
  }
}

/* yield = "yield" expression ";" */
static AstStmt *parse_yield(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_YIELD, parser_advance(parser));
  stmt->jump.value = parse_expression(parser);
  return finish_with_semicolon(parser, stmt);
}

/* labelled = name ":" statement */
static AstStmt *parse_labelled(Parser *parser) {
  const Token *label = parser->token;
  parser->token += 2;
  AstStmt *stmt = new_stmt(parser, AST_STMT_LABELLED, label);
  stmt->labelled.label = label->name;
  LIST_PUSH(parser->arena, &parser->unit->labelled, stmt);
  return parse_labelled_body(parser, stmt);
}

/* The rest */

/* synchronized = "synchronized" parenthesised block */
static AstStmt *parse_synchronized(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_SYNCHRONIZED, parser_advance(parser));
  stmt->synchronized.monitor = parse_parenthesised(parser);
  stmt->synchronized.body = parse_block(parser);
  return finish_stmt(parser, stmt);
}

/* assert = "assert" expression (":" expression)? ";" */
static AstStmt *parse_assert(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_ASSERT, parser_advance(parser));
  stmt->assertion.condition = parse_expression(parser);
  if (parser_accept(parser, TOKEN_COLON))
    stmt->assertion.message = parse_expression(parser);
  return finish_with_semicolon(parser, stmt);
}

static AstStmt *parse_switch_statement(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_SWITCH, parser->token);
  stmt->choice = parse_switch(parser, false);
  return finish_stmt(parser, stmt);
}

bool starts_contextual_statement(const Parser *parser) {
  return starts_yield(parser->token) || starts_multi_call(parser);
}

AstStmt *parse_bare_statement(Parser *parser) {
  const Token *token = parser->token;
  switch (token->kind) {
  case TOKEN_LEFT_BRACE:
    return parse_block(parser);
  case TOKEN_SEMICOLON:
    return new_stmt(parser, AST_STMT_EMPTY, parser_advance(parser));
  case TOKEN_IF:
    return parse_if(parser);
  case TOKEN_WHILE:
    return parse_while(parser);
  case TOKEN_DO:
    return parse_do(parser);
  case TOKEN_FOR:
    return parse_for(parser);
  case TOKEN_SWITCH:
    return parse_switch_statement(parser);
  case TOKEN_TRY:
    return parse_try(parser);
  case TOKEN_THROW:
    return parse_throw(parser);
  case TOKEN_BREAK:
    return parse_jump(parser, AST_STMT_BREAK);
  case TOKEN_CONTINUE:
    return parse_jump(parser, AST_STMT_CONTINUE);
  case TOKEN_RETURN:
    return parse_return(parser);
  case TOKEN_SYNCHRONIZED:
    return parse_synchronized(parser);
  case TOKEN_ASSERT:
    return parse_assert(parser);
  case TOKEN_ELSE:
  case TOKEN_CATCH:
  case TOKEN_FINALLY:
  case TOKEN_RIGHT_BRACE:
    parser_expected(parser, "a statement");
    break;
  default:
    break;
  }
  if (token->kind == TOKEN_IDENTIFIER && token[1].kind == TOKEN_COLON)
    return parse_labelled(parser);
  if (starts_yield(token))
    return parse_yield(parser);
  if (starts_multi_call(parser))
    return parse_multi_call(parser);
  return finish_with_semicolon(parser, parse_expression_statement(parser));
}
