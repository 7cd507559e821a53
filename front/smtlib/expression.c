#include "front/smtlib/expression.h"

typedef struct Scanner {
  Arena *arena;
  const Source *source;
  Diagnostics *diagnostics;
  uint32_t at;
} Scanner;

static char peek(const Scanner *scanner) {
  return scanner->source->text[scanner->at];
}

static bool is_at_end(const Scanner *scanner) {
  return scanner->at == scanner->source->length;
}

static const SmtExpression *fail(Scanner *scanner, uint32_t start, const char *message) {
  diagnostic_error(scanner->diagnostics, (Span){scanner->source, start, start + 1}, "%s", message);
  return NULL;
}

static void skip_blanks(Scanner *scanner) {
  for (bool is_comment = false; !is_at_end(scanner); scanner->at++) {
    char next = peek(scanner);
    is_comment = next == ';' || (is_comment && next != '\n' && next != '\r');
    if (!is_comment && !g_ascii_isspace(next))
      return;
  }
}

static const SmtExpression *atom(Scanner *scanner, SmtKind kind, uint32_t start, uint32_t quotes) {
  SmtExpression *expression = ARENA_NEW(scanner->arena, SmtExpression);
  const char *text = scanner->source->text + start + quotes;
  *expression = (SmtExpression){kind,
                                {scanner->source, start, scanner->at},
                                arena_text(scanner->arena, text, scanner->at - start - 2 * quotes)};
  return expression;
}

/* quoted ::= '|' ... '|'  |  '"' ... '"', in which `""` stands for one quote */
static const SmtExpression *parse_quoted(Scanner *scanner) {
  uint32_t start = scanner->at;
  char quote = peek(scanner);
  do {
    scanner->at++;
    while (!is_at_end(scanner) && peek(scanner) != quote)
      scanner->at++;
    if (is_at_end(scanner))
      return fail(scanner, start,
                  quote == '|' ? "this quoted symbol is never closed"
                               : "this string is never closed");
    scanner->at++;
  } while (quote == '"' && peek(scanner) == '"');
  return atom(scanner, quote == '|' ? SMT_SYMBOL : SMT_LITERAL, start, 1);
}

static bool is_word_character(char character) {
  return g_ascii_isalnum(character) || (character && strchr("~!@$%^&*_-+=<>.?/:#'", character));
}

static const SmtExpression *parse_word(Scanner *scanner) {
  uint32_t start = scanner->at;
  const char *word = scanner->source->text + start;
  while (is_word_character(peek(scanner)))
    scanner->at++;
  uint32_t length = scanner->at - start;
  if (length == 0)
    return fail(scanner, start, "this character cannot start a token");
  if (!g_ascii_isdigit(*word))
    return atom(scanner,
                *word == ':'   ? SMT_KEYWORD
                : *word == '#' ? SMT_LITERAL
                               : SMT_SYMBOL,
                start, 0);
  if (strspn(word, "0123456789.") < length)
    return fail(scanner, start, "a symbol cannot start with a digit");
  return atom(scanner, memchr(word, '.', length) ? SMT_LITERAL : SMT_NUMERAL, start, 0);
}

/* expression ::= quoted | word | '(' expression* ')' */
static const SmtExpression *parse_expression(Scanner *scanner, uint32_t depth) {
  uint32_t start = scanner->at;
  if (peek(scanner) == ')')
    return fail(scanner, start, "this `)` closes nothing");
  if (peek(scanner) != '(')
    return peek(scanner) == '|' || peek(scanner) == '"' ? parse_quoted(scanner)
                                                        : parse_word(scanner);
  if (depth == SMT_DEEPEST_NESTING)
    return fail(
        scanner, start,
        arena_format(scanner->arena, "parentheses nest more than %d deep", SMT_DEEPEST_NESTING));
  SmtExpression *list = ARENA_NEW(scanner->arena, SmtExpression);
  scanner->at++;
  for (skip_blanks(scanner); peek(scanner) != ')'; skip_blanks(scanner)) {
    if (is_at_end(scanner))
      return fail(scanner, start, "this `(` is never closed");
    const SmtExpression *item = parse_expression(scanner, depth + 1);
    if (!item)
      return NULL;
    LIST_PUSH(scanner->arena, &list->items, item);
  }
  list->span = (Span){scanner->source, start, ++scanner->at};
  list->text = "";
  return list;
}

bool smt_parse(Arena *arena, const Source *source, Diagnostics *diagnostics, SmtList *commands) {
  Scanner scanner = {arena, source, diagnostics};
  for (skip_blanks(&scanner); !is_at_end(&scanner); skip_blanks(&scanner)) {
    const SmtExpression *command = parse_expression(&scanner, 0);
    if (!command)
      return false;
    LIST_PUSH(arena, commands, command);
  }
  return true;
}

bool smt_is_symbol(const SmtExpression *expression, const char *text) {
  return expression->kind == SMT_SYMBOL && g_str_equal(expression->text, text);
}

bool smt_has_head(const SmtExpression *expression, const char *head) {
  return expression->items.count > 0 && smt_is_symbol(expression->items.items[0], head);
}

SmtList smt_operands(const SmtExpression *expression) {
  return (SmtList){expression->items.items + 1, expression->items.count - 1};
}
