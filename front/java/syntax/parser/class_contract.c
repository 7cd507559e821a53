/* Contracts among the members of a class. */
#include "front/java/syntax/parser/grammar.h"

static AstClassContract *class_contract(Parser *parser, AstClass *owner) {
  if (!owner->contract)
    owner->contract = ARENA_NEW(parser->arena, AstClassContract);
  return owner->contract;
}

void add_class_clause(Parser *parser, AstClass *owner, AstClause *clause) {
  if (!parser->failed_at)
    LIST_PUSH(parser->arena, &class_contract(parser, owner)->clauses, clause);
}

void attach_class_prefix(Parser *parser, AstClass *declared, const Prefix *prefix) {
  if (prefix->unsupported)
    add_class_clause(parser, declared, prefix->unsupported);
  if (prefix->marks.count > 0)
    class_contract(parser, declared)->marks = prefix->marks;
  if (!prefix->contract)
    return;
  LIST_EACH (spec_case, prefix->contract->cases) {
    if (spec_case.behaviour != AST_BEHAVIOUR_ANY)
      parser_error(parser, spec_case.span, "a behaviour cannot stand before a class");
    LIST_EACH (clause, spec_case.clauses) {
      if (clause->kind == AST_CLAUSE_UNSAFE)
        parser_error(parser, clause->span, "'unsafe' can mark only a method or a constructor");
      else if (clause->kind != AST_CLAUSE_GUARANTEES || class_contract(parser, declared)->guarantee)
        parser_error(parser, clause->span, "only one 'guarantees' clause can stand before a class");
      else
        declared->contract->guarantee = clause;
    }
  }
}

/* predicate = "predicate" name parameters "=" expression ("inv" expression)? ";" */
static void parse_predicate(Parser *parser, AstClass *owner) {
  const Token *start = parser_advance(parser);
  AstPredicate *predicate = ARENA_NEW(parser->arena, AstPredicate);
  predicate->name = parser_expect_name(parser);
  predicate->parameters = parse_typed_parameters(parser);
  parser_expect(parser, TOKEN_ASSIGN);
  parser->in_predicate = true;
  predicate->body = parse_expression(parser);
  parser->in_predicate = false;
  if (parser_accept_word(parser, "inv"))
    predicate->invariant = parse_expression(parser);
  predicate->span = parser_span_from(parser, start);
  parser_expect(parser, TOKEN_SEMICOLON);
  if (!parser->failed_at)
    LIST_PUSH(parser->arena, &class_contract(parser, owner)->predicates, predicate);
}

/* lemma = "lemma" name parameters ":" expression "|-" expression ";" */
static void parse_lemma(Parser *parser, AstClass *owner) {
  const Token *start = parser_advance(parser);
  AstLemma *lemma = ARENA_NEW(parser->arena, AstLemma);
  lemma->name = parser_expect_name(parser);
  lemma->parameters = parse_typed_parameters(parser);
  parser_expect(parser, TOKEN_COLON);
  parser->in_lemma_premise = true;
  lemma->premise = parse_expression(parser);
  parser->in_lemma_premise = false;
  if (!parser_accept(parser, TOKEN_BAR) || !parser_accept(parser, TOKEN_MINUS))
    parser_expected(parser, "'|-'");
  lemma->conclusion = parse_expression(parser);
  lemma->span = parser_span_from(parser, start);
  parser_expect(parser, TOKEN_SEMICOLON);
  if (!parser->failed_at)
    LIST_PUSH(parser->arena, &class_contract(parser, owner)->lemmas, lemma);
}

/* mark = ("linearizable" | "robust") (expression ("," expression)*)? ";" */
static void parse_mark(Parser *parser, Prefix *prefix) {
  const Token *word = parser_advance(parser);
  AstMark *mark = ARENA_NEW(parser->arena, AstMark);
  mark->span = parser_token_span(parser, word);
  mark->kind = token_is_word(word, "robust") ? AST_MARK_ROBUST : AST_MARK_LINEARIZABLE;
  if (!parser_at(parser, TOKEN_SEMICOLON)) {
    do {
      const Token *start = parser->token;
      parse_expression(parser);
      LIST_PUSH(parser->arena, &mark->makers, parser_span_from(parser, start));
    } while (parser_accept(parser, TOKEN_COMMA));
  }
  parser_expect(parser, TOKEN_SEMICOLON);
  if (!parser->failed_at)
    LIST_PUSH(parser->arena, &prefix->marks, mark);
}

/* exclusion = "exclusive" name ("," name)? ";" */
static void parse_exclusion(Parser *parser, Prefix *prefix) {
  const Token *word = parser_advance(parser);
  AstMark *mark = ARENA_NEW(parser->arena, AstMark);
  mark->kind = AST_MARK_EXCLUSIVE;
  LIST_PUSH(parser->arena, &mark->labels, parser_expect_name(parser));
  if (parser_accept(parser, TOKEN_COMMA))
    LIST_PUSH(parser->arena, &mark->labels, parser_expect_name(parser));
  mark->span = parser_span_from(parser, word);
  parser_expect(parser, TOKEN_SEMICOLON);
  if (!parser->failed_at)
    LIST_PUSH(parser->arena, &prefix->marks, mark);
}

static void parse_class_clause(Parser *parser, AstClass *owner, const Prefix *own) {
  AstClause *clause = parse_clause(parser);
  clause->modifiers = own->modifiers;
  add_class_clause(parser, owner, clause);
  if (own->unsupported)
    add_class_clause(parser, owner, own->unsupported);
}

/* A ghost or model declaration takes the contract that stands before it. */
static void parse_contract_declaration(Parser *parser, AstClass *owner, Prefix *prefix,
                                       Prefix *own) {
  own->contract = prefix->contract;
  prefix->contract = NULL;
  parse_declaration(parser, owner, own);
}

/* member-item = modifiers (spec-case | import | class-clause | predicate | lemma | declaration)? */
static void parse_member_item(Parser *parser, AstClass *owner, Prefix *prefix) {
  const Token *start = parser->token;
  Prefix own = {0};
  parse_modifiers(parser, &own);
  const Token *token = parser->token;
  const ClauseWord *clause = clause_at(token);
  if (token->kind == TOKEN_CONTRACT_CLOSE)
    prefix_adopt(parser, prefix, &own, parser_span_from(parser, start));
  else if (!owner && token->kind == TOKEN_IMPORT)
    parse_import(parser);
  else if (owner && (own.modifiers & (AST_GHOST | AST_MODEL)))
    parse_contract_declaration(parser, owner, prefix, &own);
  else if (starts_spec_case(token))
    parse_spec_case(parser, prefix, &own);
  else if (owner && clause && (clause->places & PLACE_CLASS))
    parse_class_clause(parser, owner, &own);
  else if (owner && token_is_word(token, "predicate"))
    parse_predicate(parser, owner);
  else if (owner && token_is_word(token, "lemma"))
    parse_lemma(parser, owner);
  else if (token_is_word(token, "linearizable") || token_is_word(token, "robust"))
    parse_mark(parser, prefix);
  else if (token_is_word(token, "exclusive"))
    parse_exclusion(parser, prefix);
  else
    fail_contract_item(parser);
  recover_in_contract(parser, start);
}

void parse_member_comment(Parser *parser, AstClass *owner, Prefix *prefix) {
  parser_advance(parser);
  while (parser_before(parser, TOKEN_CONTRACT_CLOSE))
    if (!parser_accept(parser, TOKEN_SEMICOLON))
      parse_member_item(parser, owner, prefix);
  parser_expect(parser, TOKEN_CONTRACT_CLOSE);
}
