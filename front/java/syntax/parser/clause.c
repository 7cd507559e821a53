/* Single clauses of a contract. */
#include "front/java/syntax/parser/grammar.h"

static const char *const LEVEL_NAMES[] = {
    [AST_LEVEL_NOLEAK] = "noleak", [AST_LEVEL_BASIC] = "basic",     [AST_LEVEL_RELAXED] = "relaxed",
    [AST_LEVEL_STRONG] = "strong", [AST_LEVEL_NOTHROW] = "nothrow",
};

const ClauseWord *clause_at(const Token *token) {
  return token->in_contract && token->name ? clause_word(token->name) : NULL;
}

/* A keyword that is followed by one of these is a variable of that name. */
static bool continues_expression(const Token *token) {
  switch (token->kind) {
  case TOKEN_LEFT_PAREN:
  case TOKEN_NOT:
  case TOKEN_TILDE:
  case TOKEN_MINUS:
  case TOKEN_CASES_OPEN:
    return false;
  default:
    return token->kind >= TOKEN_FIRST_PUNCTUATION;
  }
}

bool starts_contract_item(const Token *token) {
  if (token->kind == TOKEN_IDENTIFIER && is_everyday_word(token->name))
    return false;
  if (token->kind == TOKEN_CONTRACT_CLOSE || token->kind == TOKEN_END ||
      token->kind == TOKEN_CASES_OPEN || token->kind == TOKEN_CASES_CLOSE ||
      token->kind == TOKEN_RIGHT_BRACE || starts_modifier(token))
    return true;
  return token->name && is_contract_keyword(token->name) && !continues_expression(token + 1);
}

/* Passes everything up to a `;` or `}` that another item follows. */
static void skip_clause(Parser *parser) {
  while (parser_before(parser, TOKEN_CONTRACT_CLOSE)) {
    parser_skip(parser);
    TokenKind last = parser->token[-1].kind;
    if ((last == TOKEN_SEMICOLON || last == TOKEN_RIGHT_BRACE) &&
        starts_contract_item(parser->token))
      break;
  }
}

bool recover_in_contract(Parser *parser, const Token *start) {
  const Token *error = parser->failed_at;
  if (!error || parser->input->is_abandoned)
    return error != NULL;
  parser->failed_at = NULL;
  parser->token = start;
  do
    skip_clause(parser);
  while (parser->token < error && parser_before(parser, TOKEN_CONTRACT_CLOSE));
  return true;
}

void fail_contract_item(Parser *parser) {
  const Token *token = parser->token;
  const ClauseWord *clause = clause_at(token);
  if (clause) {
    const char *home = clause->places & PLACE_BODY    ? "it belongs in the body of a method"
                       : clause->places & PLACE_CLASS ? "it belongs among the members of a class"
                                                      : NULL;
    parser_fail(parser, arena_format(parser->arena, "'%s' cannot stand here", token->name), home);
  } else if (starts_primitive_type(token)) {
    parser_fail(parser, "a declaration in a contract must be 'ghost' or 'model'", NULL);
  } else {
    parser_expected(parser, "a clause such as 'requires', 'ensures' or 'invariant'");
  }
}

AstClause *new_unsupported_clause(Parser *parser, const Token *word) {
  AstClause *clause = ARENA_NEW(parser->arena, AstClause);
  clause->kind = AST_CLAUSE_UNSUPPORTED;
  clause->span = parser_token_span(parser, word);
  clause->feature = jml_feature(parser, word);
  return clause;
}

/* Gives up on the clause, because of what comes next. */
static void skip_as_unsupported(Parser *parser, AstClause *clause, const char *feature) {
  clause->kind = AST_CLAUSE_UNSUPPORTED;
  clause->feature = feature;
  skip_clause(parser);
}

static AstExpr *parse_optional_expression(Parser *parser) {
  return parser_at(parser, TOKEN_SEMICOLON) ? new_true(parser) : parse_expression(parser);
}

/* signals = "(" type name? ")" expression? */
static void parse_signals(Parser *parser, AstClause *clause) {
  parser_expect(parser, TOKEN_LEFT_PAREN);
  clause->variable = ARENA_NEW(parser->arena, AstVariable);
  clause->variable->type = parse_type(parser);
  if (parser_at(parser, TOKEN_IDENTIFIER))
    clause->variable->name = parser_expect_name(parser);
  parser_expect(parser, TOKEN_RIGHT_PAREN);
  clause->expression = parse_optional_expression(parser);
}

/* guarantees = level ("except" name ("," name)*)? */
static void parse_guarantees(Parser *parser, AstClause *clause) {
  while (!parser_accept_word(parser, LEVEL_NAMES[clause->level])) {
    if (clause->level == AST_LEVEL_NOTHROW) {
      parser_expected(parser, "'noleak', 'basic', 'relaxed', 'strong' or 'nothrow'");
      return;
    }
    clause->level++;
  }
  if (!token_is_word(parser->token, "except"))
    return;
  if (clause->level != AST_LEVEL_STRONG && clause->level != AST_LEVEL_RELAXED)
    parser_fail(parser, "only 'strong' and 'relaxed' can have exceptions", NULL);
  parser_advance(parser);
  do
    LIST_PUSH(parser->arena, &clause->exempt, parse_dotted_name(parser));
  while (parser_accept(parser, TOKEN_COMMA));
}

/* object = "this" | name */
static AstName parse_object(Parser *parser) {
  if (parser_at(parser, TOKEN_THIS))
    return (AstName){.span = parser_token_span(parser, parser_advance(parser))};
  return parser_expect_name(parser);
}

/* callbacks = "\escaped"
 *           | (object | "\held" "(" object ")") "." ("*" | name | "{" name ("," name)* "}") */
static void parse_callbacks(Parser *parser, AstClause *clause) {
  if (parser_accept_word(parser, "\\escaped")) {
    clause->calls_escaped = true;
    return;
  }
  AstUse use = {.is_held = parser_accept_word(parser, "\\held")};
  if (use.is_held)
    parser_expect(parser, TOKEN_LEFT_PAREN);
  use.object = parse_object(parser);
  if (use.is_held)
    parser_expect(parser, TOKEN_RIGHT_PAREN);
  parser_expect(parser, TOKEN_DOT);
  if (parser_accept(parser, TOKEN_STAR)) {
    LIST_PUSH(parser->arena, &clause->uses, use);
    return;
  }
  bool is_group = parser_accept(parser, TOKEN_LEFT_BRACE);
  do {
    use.method = parser_expect_name(parser).text;
    LIST_PUSH(parser->arena, &clause->uses, use);
  } while (is_group && parser_accept(parser, TOKEN_COMMA));
  if (is_group)
    parser_expect(parser, TOKEN_RIGHT_BRACE);
}

/* calls = "\nothing" | callbacks ("," callbacks)*
 * retains = "\nothing" | object ("," object)* */
static void parse_uses(Parser *parser, AstClause *clause) {
  if (parser_accept_word(parser, "\\nothing"))
    return;
  do {
    if (clause->kind == AST_CLAUSE_CALLS)
      parse_callbacks(parser, clause);
    else
      LIST_PUSH(parser->arena, &clause->uses, ((AstUse){.object = parse_object(parser)}));
  } while (parser_accept(parser, TOKEN_COMMA));
}

/* covers = string ("," string)*, where each string holds patterns between spaces */
static void parse_covers(Parser *parser, AstClause *clause) {
  AstExprList strings = parse_expressions(parser);
  LIST_EACH (string, strings) {
    if (string->kind != AST_EXPR_STRING || string->string.length == 0) {
      parser_fail_at(parser, string->span, "'covers' needs patterns in a string");
      return;
    }
    g_autofree char *text =
        g_utf16_to_utf8(string->string.units, string->string.length, NULL, NULL, NULL);
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", -1);
    for (char **word = words; *word; word++)
      LIST_PUSH(parser->arena, &clause->patterns, arena_format(parser->arena, "%s", *word));
  }
}

/* jump-clause = ("(" name? ")")? expression? */
static void parse_jump_clause(Parser *parser, AstClause *clause) {
  const Token *token = parser->token;
  if (token->kind == TOKEN_LEFT_PAREN && token->to_partner <= 2) {
    parser_advance(parser);
    if (parser_at(parser, TOKEN_IDENTIFIER))
      clause->name = parser_expect_name(parser);
    parser_expect(parser, TOKEN_RIGHT_PAREN);
  }
  clause->expression = parse_optional_expression(parser);
}

bool starts_dependency(const Token *token) {
  if (!token_is_word(token, "accessible"))
    return false;
  const Token *after_heap = token[1].kind == TOKEN_LESS ? scan_type(token) : token + 1;
  return after_heap && after_heap->name && after_heap[1].kind == TOKEN_COLON;
}

/* accessible = ((name | "\inv") ":")? expressions ("\measured_by" expression)? */
static void parse_accessible(Parser *parser, AstClause *clause) {
  if (starts_dependency(parser->token - 1)) {
    clause->name = (AstName){parser->token->name, parser_token_span(parser, parser->token)};
    parser->token += 2;
  }
  clause->items = parse_expressions(parser);
  if (clause->name.text && parser_accept_word(parser, "\\measured_by"))
    clause->measure = parse_expressions(parser);
}

/* represents = postfix (("=" | "<-") expression | "\such_that" expression) */
static void parse_represents(Parser *parser, AstClause *clause) {
  LIST_PUSH(parser->arena, &clause->items, parse_postfix(parser));
  clause->is_such_that = parser_accept_word(parser, "\\such_that");
  if (!clause->is_such_that)
    parser_expect(parser, parser_accept(parser, TOKEN_LESS) ? TOKEN_MINUS : TOKEN_ASSIGN);
  const Token *start = parser->token;
  AstExprList values = parse_expressions(parser);
  clause->expression = values.items[0];
  if (values.count > 1) {
    clause->expression = new_form(parser, AST_FORM_SET_UNION, start);
    clause->expression->form->operands = values;
  }
}

/* condition = (name ":")? expression; the name is only for the reader */
static AstExpr *parse_condition(Parser *parser) {
  if (parser_at(parser, TOKEN_IDENTIFIER) && parser->token[1].kind == TOKEN_COLON &&
      parser->token[2].kind != TOKEN_STRING)
    parser->token += 2;
  return parse_expression(parser);
}

/* annotation = condition (":" message)? */
static void parse_assertion(Parser *parser, AstClause *clause) {
  clause->expression = parse_condition(parser);
  if (parser_accept(parser, TOKEN_COLON))
    parse_expression(parser);
  if (token_is_word(parser->token, "\\by"))
    skip_as_unsupported(parser, clause, "KeY proof script");
}

static void parse_set(Parser *parser, AstClause *clause) {
  clause->expression = parse_expression(parser);
  const AstExpr *expr = clause->expression;
  bool is_increment = expr->kind == AST_EXPR_UNARY && expr->op >= AST_OP_PRE_INCREMENT;
  if (expr->kind != AST_EXPR_ASSIGN && !is_increment)
    parser_fail_at(parser, expr->span, "'set' needs an assignment");
}

static void parse_clause_content(Parser *parser, AstClause *clause, const Token *keyword) {
  switch (clause->kind) {
  case AST_CLAUSE_REQUIRES:
  case AST_CLAUSE_ENSURES:
  case AST_CLAUSE_EXITS:
  case AST_CLAUSE_DIVERGES:
  case AST_CLAUSE_LOOP_INVARIANT:
  case AST_CLAUSE_INVARIANT:
  case AST_CLAUSE_INITIALLY:
    clause->expression = parse_condition(parser);
    return;
  case AST_CLAUSE_CONSTRAINT:
    clause->expression = parse_condition(parser);
    if (parser_at(parser, TOKEN_FOR))
      skip_as_unsupported(parser, clause, "JML 'constraint' for some methods");
    return;
  case AST_CLAUSE_RETURNS:
    clause->expression = parse_optional_expression(parser);
    return;
  case AST_CLAUSE_SIGNALS:
    parse_signals(parser, clause);
    return;
  case AST_CLAUSE_SIGNALS_ONLY:
    if (!parser_accept_word(parser, "\\nothing"))
      clause->types = parse_types(parser, TOKEN_COMMA);
    return;
  case AST_CLAUSE_ASSIGNABLE:
  case AST_CLAUSE_DECREASES:
    clause->items = parse_expressions(parser);
    return;
  case AST_CLAUSE_ACCESSIBLE:
    parse_accessible(parser, clause);
    return;
  case AST_CLAUSE_GUARANTEES:
    parse_guarantees(parser, clause);
    return;
  case AST_CLAUSE_CALLS:
  case AST_CLAUSE_RETAINS:
    parse_uses(parser, clause);
    return;
  case AST_CLAUSE_UNSAFE:
    return;
  case AST_CLAUSE_COVERS:
    parse_covers(parser, clause);
    return;
  case AST_CLAUSE_BREAKS:
  case AST_CLAUSE_CONTINUES:
    parse_jump_clause(parser, clause);
    return;
  case AST_CLAUSE_REPRESENTS:
    parse_represents(parser, clause);
    return;
  case AST_CLAUSE_ASSERT:
  case AST_CLAUSE_ASSUME:
    parse_assertion(parser, clause);
    return;
  case AST_CLAUSE_SET:
    parse_set(parser, clause);
    return;
  case AST_CLAUSE_UNSUPPORTED:
    skip_as_unsupported(parser, clause, jml_feature(parser, keyword));
    return;
  }
}

/* clause = keyword content ";" */
AstClause *parse_clause(Parser *parser) {
  const Token *keyword = parser_advance(parser);
  AstClause *clause = ARENA_NEW(parser->arena, AstClause);
  clause->kind = clause_at(keyword)->kind;
  clause->is_free = g_str_has_suffix(keyword->name, "_free");
  if (parser_at(parser, TOKEN_LESS))
    skip_as_unsupported(parser, clause, "KeY clause for a named heap");
  else
    parse_clause_content(parser, clause, keyword);
  clause->span = parser_span_from(parser, keyword);
  /* This tells KeY how to search, and claims nothing. */
  if (token_is_word(keyword, "merge_point")) {
    clause->kind = AST_CLAUSE_ASSERT;
    clause->expression = new_true(parser);
    return clause;
  }
  if (clause->kind != AST_CLAUSE_UNSUPPORTED)
    parser_expect(parser, TOKEN_SEMICOLON);
  return clause;
}
