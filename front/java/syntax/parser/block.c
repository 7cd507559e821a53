/* Blocks: statements, local declarations, and the contract comments among them. */
#include "front/java/syntax/parser/grammar.h"

/* local-variables = local-type declarator ("," declarator)* */
AstStmt *parse_local_variables(Parser *parser, Prefix *prefix) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_VARIABLES, parser->token);
  AstType *type = parse_local_type(parser, prefix);
  do
    LIST_PUSH(parser->arena, &stmt->variables, parse_declarator(parser, prefix, type));
  while (parser_accept(parser, TOKEN_COMMA));
  return finish_stmt(parser, stmt);
}

/* local-declaration = modifiers (class | local-variables ";") */
static AstStmt *parse_local_declaration(Parser *parser, Prefix *prefix) {
  const Token *start = parser->token;
  parse_modifiers(parser, prefix);
  if (starts_class(parser->token)) {
    AstStmt *stmt = new_stmt(parser, AST_STMT_CLASS, start);
    stmt->local_class = parse_class(parser, prefix);
    return finish_stmt(parser, stmt);
  }
  refuse_contract(parser, prefix, "a variable");
  AstStmt *stmt = parse_local_variables(parser, prefix);
  parser_expect(parser, TOKEN_SEMICOLON);
  return finish_stmt(parser, stmt);
}

/* Contract comments */

static AstStmt *parse_annotation(Parser *parser) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_ANNOTATION, parser->token);
  stmt->annotation = parse_clause(parser);
  return finish_stmt(parser, stmt);
}

/* body-item = spec-case | annotation | "ghost" local-declaration | jml-modifier+ */
static void parse_body_item(Parser *parser, Prefix *prefix, AstStmtList *statements) {
  const Token *start = parser->token;
  Prefix own = {0};
  parse_modifiers(parser, &own);
  const ClauseWord *clause = clause_at(parser->token);
  AstStmt *stmt = NULL;
  if (parser_at(parser, TOKEN_CONTRACT_CLOSE)) {
    prefix_adopt(parser, prefix, &own, parser_span_from(parser, start));
    return;
  }
  parser->body.has_annotations = true;
  if (own.modifiers & AST_GHOST)
    stmt = parse_local_declaration(parser, &own);
  else if (starts_spec_case(parser->token))
    parse_spec_case(parser, prefix, &own);
  else if (clause && (clause->places & PLACE_BODY) && parser->token == start)
    stmt = parse_annotation(parser);
  else
    fail_contract_item(parser);
  if (!recover_in_contract(parser, start) && stmt)
    LIST_PUSH(parser->arena, statements, stmt);
}

/* Adds the annotations in a contract comment to `statements`. The rest is for the next statement.
 */
static Prefix parse_body_comment(Parser *parser, AstStmtList *statements) {
  Prefix prefix = {0};
  if (!parser_accept(parser, TOKEN_CONTRACT_OPEN))
    return prefix;
  while (parser_before(parser, TOKEN_CONTRACT_CLOSE))
    if (!parser_accept(parser, TOKEN_SEMICOLON))
      parse_body_item(parser, &prefix, statements);
  parser_expect(parser, TOKEN_CONTRACT_CLOSE);
  return prefix;
}

/* Statements */

static bool starts_local_declaration(const Parser *parser) {
  const Token *token = parser->token;
  return starts_modifier(token) || starts_class(token) ||
         (starts_variable(token) && !starts_contextual_statement(parser));
}

/* For a contract comment that has just been passed. */
static void refuse_modifiers(Parser *parser, const Prefix *prefix) {
  if (prefix->modifiers || prefix->unsupported)
    parser_error(parser, parser_token_span(parser, parser->token - 1),
                 "a modifier must stand before a declaration");
}

static AstStmt *parse_statement_after(Parser *parser, Prefix *prefix) {
  parser_enter(parser);
  AstStmt *stmt = NULL;
  if (starts_local_declaration(parser)) {
    stmt = parse_local_declaration(parser, prefix);
  } else {
    refuse_modifiers(parser, prefix);
    stmt = parse_bare_statement(parser);
    if (prefix->contract)
      attach_statement_contract(parser, stmt, prefix->contract);
  }
  parser_leave(parser);
  return stmt;
}

/* The statement in a branch, loop or label. The annotations before it go to `annotations`. */
static AstStmt *parse_inner_statement(Parser *parser, AstStmtList *annotations) {
  Prefix prefix = parse_body_comment(parser, annotations);
  AstStmt *stmt = parse_statement_after(parser, &prefix);
  if (stmt->kind == AST_STMT_VARIABLES || stmt->kind == AST_STMT_CLASS)
    parser_error(parser, stmt->span, "a declaration must stand directly in a block");
  return stmt;
}

static AstStmt *after_annotations(Parser *parser, AstStmtList annotations, AstStmt *stmt) {
  if (annotations.count == 0)
    return stmt;
  AstStmt *block = new_stmt(parser, AST_STMT_BLOCK, parser->token);
  block->span = stmt->span;
  block->span.start = MIN(stmt->span.start, annotations.items[0]->span.start);
  block->statements = annotations;
  LIST_PUSH(parser->arena, &block->statements, stmt);
  return block;
}

/* To Java a contract is a comment, so the statement after it still belongs to the `if` or loop. */
AstStmt *parse_substatement(Parser *parser) {
  AstStmtList annotations = {0};
  AstStmt *stmt = parse_inner_statement(parser, &annotations);
  return after_annotations(parser, annotations, stmt);
}

/* Annotations after a label move before it, so that the label stays on its loop. */
AstStmt *parse_labelled_body(Parser *parser, AstStmt *labelled) {
  AstStmtList annotations = {0};
  labelled->labelled.body = parse_inner_statement(parser, &annotations);
  return after_annotations(parser, annotations, finish_stmt(parser, labelled));
}

/* A member that only a class can have shows that a `}` is missing. */
static bool starts_member(const Token *token) {
  return token->kind == TOKEN_PUBLIC || token->kind == TOKEN_PROTECTED ||
         token->kind == TOKEN_PRIVATE || (token->kind == TOKEN_VOID && token[1].kind != TOKEN_DOT);
}

static bool ends_statements(const Parser *parser) {
  return parser_at(parser, TOKEN_CASE) || parser_at(parser, TOKEN_DEFAULT) ||
         starts_member(parser->token) || !parser_before(parser, TOKEN_RIGHT_BRACE);
}

AstStmtList parse_statements(Parser *parser) {
  AstStmtList statements = {0};
  while (!ends_statements(parser)) {
    Prefix prefix = parse_body_comment(parser, &statements);
    if (ends_statements(parser)) {
      refuse_contract(parser, &prefix, "the end of a block");
      refuse_modifiers(parser, &prefix);
      break;
    }
    const Token *start = parser->token;
    AstStmt *stmt = parse_statement_after(parser, &prefix);
    if (parser_recover(parser, start))
      continue;
    LIST_PUSH(parser->arena, &statements, stmt);
    if (declares_cleanup(stmt)) {
      AstStmt *rest = parse_cleaned_rest(parser, stmt);
      LIST_PUSH(parser->arena, &statements, rest);
    }
  }
  return statements;
}

/* block = "{" statements "}" */
AstStmt *parse_block(Parser *parser) {
  AstStmt *block = new_stmt(parser, AST_STMT_BLOCK, parser->token);
  parser_expect(parser, TOKEN_LEFT_BRACE);
  block->statements = parse_statements(parser);
  if (starts_member(parser->token))
    parser_missing(parser, TOKEN_RIGHT_BRACE);
  else
    parser_expect(parser, TOKEN_RIGHT_BRACE);
  return finish_stmt(parser, block);
}
