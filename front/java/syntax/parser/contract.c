/* The contracts of methods, statements and loops: their cases, and where they may stand. */
#include "front/java/syntax/parser/grammar.h"

enum {
  VISIBILITY = AST_PUBLIC | AST_PROTECTED | AST_PRIVATE,
  MAX_CASES = 1000,
};

/* These start a kind of case that we do not support. */
static const char UNSUPPORTED_CASE_WORDS[] =
    "loop_contract implies_that for_example refining example normal_example exceptional_example";

static bool starts_case_clause(const Token *token) {
  const ClauseWord *clause = clause_at(token);
  return clause && (clause->places & PLACE_CASE) && !starts_dependency(token);
}

static bool starts_unsupported_case(const Token *token) {
  return token->kind == TOKEN_IDENTIFIER && word_among(token->name, UNSUPPORTED_CASE_WORDS);
}

static bool starts_behaviour(const Token *token, AstBehaviour *behaviour) {
  return token->kind == TOKEN_IDENTIFIER && behaviour_word(token->name, behaviour);
}

bool starts_spec_case(const Token *token) {
  AstBehaviour behaviour;
  return token_is_word(token, "also") || token->kind == TOKEN_CASES_OPEN ||
         starts_behaviour(token, &behaviour) || starts_unsupported_case(token) ||
         starts_case_clause(token);
}

/* filler = ";" | "name" string; a case's name is only for the reader */
static bool accept_filler(Parser *parser) {
  if (!token_is_word(parser->token, "name") || parser->token[1].kind != TOKEN_STRING)
    return parser_accept(parser, TOKEN_SEMICOLON);
  parser->token += 2;
  return true;
}

/* After these, clauses can speak of variables that we do not declare, so they are only parsed. */
static bool has_own_variables(const AstSpecCase *spec_case) {
  return spec_case->clauses.count > 0 && LIST_LAST(spec_case->clauses)->declares_variables;
}

static void parse_case_clauses(Parser *parser, AstSpecCase *spec_case) {
  for (;;) {
    while (accept_filler(parser))
      continue;
    if (!starts_case_clause(parser->token))
      return;
    const Token *start = parser->token;
    AstClause *clause = parse_clause(parser);
    clause->declares_variables = word_among(start->name, "old forall");
    if (!recover_in_contract(parser, start) && !has_own_variables(spec_case))
      LIST_PUSH(parser->arena, &spec_case->clauses, clause);
  }
}

/* case-body = clause* ("{|" case-body ("also" case-body)* "|}")? */
static void parse_case_body(Parser *parser, AstContract *contract, AstSpecCase spec_case) {
  spec_case.clauses = LIST_COPY(parser->arena, spec_case.clauses);
  parse_case_clauses(parser, &spec_case);
  if (!parser_accept(parser, TOKEN_CASES_OPEN)) {
    contract->span.end = spec_case.span.end = parser_token_span(parser, parser->token - 1).end;
    if (contract->cases.count == MAX_CASES)
      parser_fail(parser, "a contract may have at most 1000 cases", NULL);
    LIST_PUSH(parser->arena, &contract->cases, spec_case);
    return;
  }
  parser_enter(parser);
  do
    parse_case_body(parser, contract, spec_case);
  while (parser_accept_word(parser, "also"));
  parser_leave(parser);
  parser_expect(parser, TOKEN_CASES_CLOSE);
}

/* Takes up the last case again if only modifiers such as `pure` came between its clauses. */
static bool resume_case(const Parser *parser, AstContract *contract, AstSpecCase *spec_case) {
  if (contract->cases.count == 0 || !starts_case_clause(parser->token))
    return false;
  *spec_case = contract->cases.items[--contract->cases.count];
  return true;
}

/* spec-case = "also"? modifiers unsupported-case-word? behaviour? case-body */
void parse_spec_case(Parser *parser, Prefix *prefix, Prefix *modifiers) {
  const Token *start = parser->token;
  if (!prefix->contract) {
    prefix->contract = ARENA_NEW(parser->arena, AstContract);
    prefix->contract->span = parser_token_span(parser, start);
  }
  AstSpecCase spec_case = {parser_token_span(parser, start)};
  if (!resume_case(parser, prefix->contract, &spec_case)) {
    parser_accept_word(parser, "also");
    parse_modifiers(parser, modifiers);
    spec_case.visibility = modifiers->modifiers & VISIBILITY;
    if (!starts_spec_case(parser->token) || token_is_word(parser->token, "also"))
      parser_expected(parser, "a case after 'also'");
    while (starts_unsupported_case(parser->token)) {
      AstClause *word = new_unsupported_clause(parser, parser_advance(parser));
      word->declares_variables = true;
      LIST_PUSH(parser->arena, &spec_case.clauses, word);
      parse_modifiers(parser, modifiers);
    }
    if (starts_behaviour(parser->token, &spec_case.behaviour))
      parser_advance(parser);
  }
  modifiers->modifiers &= ~VISIBILITY;
  prefix_adopt(parser, prefix, modifiers, parser_token_span(parser, start));
  parse_case_body(parser, prefix->contract, spec_case);
}

/* Places */

static const char *place_name(ClausePlace place) {
  return place == PLACE_METHOD ? "a method" : place == PLACE_LOOP ? "a loop" : "a statement";
}

/* The first unsupported clause of the case, or NULL. */
static AstClause *unsupported_clause(const AstSpecCase *spec_case) {
  LIST_EACH (clause, spec_case->clauses)
    if (clause->kind == AST_CLAUSE_UNSUPPORTED)
      return clause;
  return NULL;
}

static void check_behaviour(Parser *parser, const AstSpecCase *spec_case, ClausePlace place) {
  bool is_jump = spec_case->behaviour >= AST_BEHAVIOUR_BREAK;
  if (place == PLACE_LOOP ? spec_case->behaviour != AST_BEHAVIOUR_ANY
                          : place == PLACE_METHOD && is_jump)
    parser_error(parser, spec_case->span, "this behaviour does not apply to %s", place_name(place));
}

/* A case that is unsupported anyway may follow other rules, as KeY's loop contracts do. */
static void check_contract_place(Parser *parser, const AstContract *contract, ClausePlace place) {
  LIST_EACH (spec_case, contract->cases) {
    if (unsupported_clause(&spec_case))
      continue;
    check_behaviour(parser, &spec_case, place);
    LIST_EACH (clause, spec_case.clauses)
      if (!(clause_places(clause->kind) & place))
        parser_error(parser, clause->span, "'%s' cannot stand in the contract of %s",
                     clause_keyword(parser->arena, clause->kind), place_name(place));
  }
}

void refuse_contract(Parser *parser, const Prefix *prefix, const char *what) {
  if (prefix->contract)
    parser_error(parser, prefix->contract->span, "a contract cannot stand before %s", what);
}

AstContract *method_contract(Parser *parser, const Prefix *prefix) {
  AstContract *contract = prefix->contract;
  if (contract)
    check_contract_place(parser, contract, PLACE_METHOD);
  if (!prefix->unsupported)
    return contract;
  if (!contract) {
    contract = ARENA_NEW(parser->arena, AstContract);
    contract->span = prefix->unsupported->span;
    LIST_PUSH(parser->arena, &contract->cases, (AstSpecCase){contract->span});
  }
  for (uint32_t i = 0; i < contract->cases.count; i++)
    LIST_PUSH(parser->arena, &contract->cases.items[i].clauses, prefix->unsupported);
  return contract;
}

/* Clauses before and after the label of a loop form one case. */
static void attach_loop_contract(Parser *parser, AstStmt *loop, AstContract *contract) {
  check_contract_place(parser, contract, PLACE_LOOP);
  AstSpecCase *first = &contract->cases.items[0];
  if (contract->cases.count > 1 && !unsupported_clause(first))
    parser_error(parser, contract->cases.items[1].span, "the contract of a loop has only one case");
  contract->cases.count = 1;
  if (loop->contract)
    LIST_APPEND(parser->arena, &first->clauses, loop->contract->cases.items[0].clauses);
  loop->contract = contract;
}

void attach_statement_contract(Parser *parser, AstStmt *stmt, AstContract *contract) {
  if (parser->failed_at || contract->cases.count == 0)
    return;
  AstStmt *inner = stmt;
  while (inner->kind == AST_STMT_LABELLED)
    inner = inner->labelled.body;
  if (ast_is_loop(inner)) {
    attach_loop_contract(parser, inner, contract);
  } else if (inner->kind == AST_STMT_BLOCK || inner->kind == AST_STMT_TRY ||
             inner->kind == AST_STMT_IF || inner->kind == AST_STMT_SWITCH ||
             unsupported_clause(&contract->cases.items[0])) {
    check_contract_place(parser, contract, PLACE_STATEMENT);
    stmt->contract = contract;
  } else {
    parser_error(parser, contract->span,
                 "this contract must stand before a loop, a block, 'try', 'if' or 'switch'");
  }
}
