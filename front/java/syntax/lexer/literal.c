#include "front/java/syntax/lexer/literal.h"

#include <float.h>
#include <math.h>
#include <mpfr.h>
#include <string.h>

enum { BINARY = 2, OCTAL = 8, DECIMAL = 10, HEXADECIMAL = 16 };

enum {
  HIGH_SURROGATE = 0xD800,
  LOW_SURROGATE = 0xDC00,
  SURROGATE_BITS = 10,
  FIRST_SUPPLEMENTARY = 0x10000,
};

/* The part of a literal that is still to be read. */
typedef struct Text {
  const char *at;
  const char *end;
} Text;

static bool take(Text *text, const char *any_of) {
  if (text->at == text->end || *text->at == '\0' || !strchr(any_of, *text->at))
    return false;
  text->at++;
  return true;
}

/* Numbers */

static bool take_radix_prefix(Text *text, char letter) {
  if (text->end - text->at < 2 || text->at[0] != '0' || g_ascii_tolower(text->at[1]) != letter)
    return false;
  text->at += 2;
  return true;
}

static bool is_digit(char character, int radix) {
  return g_ascii_isxdigit(character) && g_ascii_xdigit_value(character) < radix;
}

/* digits = digit ("_"* digit)* */
static bool take_digits(Text *text, int radix) {
  const char *start = text->at;
  for (const char *at = start; at < text->end; at++) {
    if (is_digit(*at, radix))
      text->at = at + 1;
    else if (*at != '_' || at == start)
      break;
  }
  return text->at > start;
}

/* Whether the value of the digits is at most `limit`. */
static bool integer_value(Text digits, int radix, uint64_t limit, uint64_t *value) {
  for (const char *at = digits.at; at < digits.end; at++) {
    if (*at == '_')
      continue;
    uint64_t digit = g_ascii_xdigit_value(*at);
    if (*value > (limit - digit) / radix)
      return false;
    *value = *value * radix + digit;
  }
  return true;
}

/* Each decoder returns what is wrong with the literal, or NULL. */
static const char *decode_integer(Text text, bool is_negated, bool in_contract, AstExpr *expr) {
  int radix = take_radix_prefix(&text, 'x')   ? HEXADECIMAL
              : take_radix_prefix(&text, 'b') ? BINARY
              : text.at[0] == '0'             ? OCTAL
                                              : DECIMAL;
  const char *start = text.at;
  bool has_digits = take_digits(&text, radix);
  Text digits = {start, text.at};
  bool is_long = take(&text, "lL");
  expr->kind = is_long ? AST_EXPR_LONG : AST_EXPR_INT;
  if (!has_digits || text.at != text.end)
    return "malformed number";

  /* Only decimal literals must leave the sign bit clear. In a contract they need no `L`. */
  uint64_t int_limit = radix == DECIMAL ? (uint64_t)INT32_MAX + is_negated : UINT32_MAX;
  uint64_t long_limit = radix == DECIMAL ? (uint64_t)INT64_MAX + is_negated : UINT64_MAX;
  uint64_t value = 0;
  if (!integer_value(digits, radix, long_limit, &value)) {
    if (!in_contract)
      return "this number is too large for a long";
    expr->kind = AST_EXPR_UNSUPPORTED;
    expr->feature = "an integer literal beyond the range of long";
    return NULL;
  }
  if (!is_long && value > int_limit) {
    if (!in_contract)
      return "this number is too large for an int";
    expr->kind = AST_EXPR_LONG;
  }
  value = is_negated ? -value : value;
  expr->integer = expr->kind == AST_EXPR_LONG ? (int64_t)value : (int32_t)value;
  return NULL;
}

/* real = digits? ("." digits?)? exponent?, with some digit; a hexadecimal one has an exponent */
static bool take_real(Text *text) {
  int radix = take_radix_prefix(text, 'x') ? HEXADECIMAL : DECIMAL;
  bool has_digits = take_digits(text, radix);
  if (take(text, "."))
    has_digits |= take_digits(text, radix);
  if (!take(text, radix == HEXADECIMAL ? "pP" : "eE"))
    return has_digits && radix == DECIMAL;
  take(text, "+-");
  return has_digits && take_digits(text, DECIMAL);
}

/* Rounds first to odd, in a wider format, and then to nearest. That is the same as rounding once,
 * for subnormal results too. */
static double round_real(Text text, bool is_float, bool *is_zero) {
  g_autoptr(GString) plain = g_string_new(NULL);
  for (const char *at = text.at; at < text.end; at++)
    if (*at != '_')
      g_string_append_c(plain, *at);
  enum { WIDE_PRECISION = DBL_MANT_DIG + 2 };
  MPFR_DECL_INIT(wide, WIDE_PRECISION);
  bool is_inexact = mpfr_strtofr(wide, plain->str, NULL, 0, MPFR_RNDZ) != 0;
  if (is_inexact && mpfr_min_prec(wide) < WIDE_PRECISION)
    mpfr_nextabove(wide);
  *is_zero = mpfr_zero_p(wide);
  return is_float ? mpfr_get_flt(wide, MPFR_RNDN) : mpfr_get_d(wide, MPFR_RNDN);
}

static const char *decode_real(Text text, AstExpr *expr) {
  const char *start = text.at;
  bool is_well_formed = take_real(&text);
  Text number = {start, text.at};
  bool is_float = take(&text, "fF");
  if (!is_float)
    take(&text, "dD");
  expr->kind = is_float ? AST_EXPR_FLOAT : AST_EXPR_DOUBLE;
  if (!is_well_formed || text.at != text.end)
    return "malformed number";
  bool is_zero = false;
  expr->real = round_real(number, is_float, &is_zero);
  if (isinf(expr->real))
    return is_float ? "this number is too large for a float"
                    : "this number is too large for a double";
  if (expr->real == 0 && !is_zero)
    return is_float ? "this number is too small for a float"
                    : "this number is too small for a double";
  return NULL;
}

/* Characters and strings */

enum { NO_ESCAPE = -1 };

/* What follows a backslash: one of the letters, or an octal number up to 377. */
static int take_escape(Text *text) {
  static const char LETTERS[] = "btnfrs\"'\\";
  static const char MEANINGS[] = "\b\t\n\f\r \"'\\";
  if (take(text, LETTERS))
    return MEANINGS[strchr(LETTERS, text->at[-1]) - LETTERS];
  int value = NO_ESCAPE;
  for (int left = *text->at <= '3' ? 3 : 2; left > 0 && take(text, "01234567"); left--)
    value = MAX(value, 0) * OCTAL + (text->at[-1] - '0');
  return value;
}

static const char *decode_string(Arena *arena, Text text, AstString *string) {
  uint16_t *units = ARENA_ARRAY(arena, uint16_t, text.end - text.at);
  string->units = units;
  while (text.at < text.end) {
    if (take(&text, "\\")) {
      if (take(&text, "\n"))
        continue;
      int unit = take_escape(&text);
      if (unit == NO_ESCAPE)
        return "unknown escape sequence";
      units[string->length++] = unit;
      continue;
    }
    gunichar character = g_utf8_get_char(text.at);
    text.at = g_utf8_next_char(text.at);
    if (character >= FIRST_SUPPLEMENTARY) {
      character -= FIRST_SUPPLEMENTARY;
      units[string->length++] = HIGH_SURROGATE + (character >> SURROGATE_BITS);
      character = LOW_SURROGATE + character % (1U << SURROGATE_BITS);
    }
    units[string->length++] = character;
  }
  return NULL;
}

static const char *decode_character(Arena *arena, Text text, AstExpr *expr) {
  AstString string = {0};
  const char *problem = decode_string(arena, text, &string);
  expr->kind = AST_EXPR_CHAR;
  if (problem)
    return problem;
  if (string.length != 1)
    return "a character literal must hold exactly one UTF-16 character";
  expr->integer = string.units[0];
  return NULL;
}

/* Text blocks */

static const char BLANKS[] = " \t\f";

static bool take_line_end(Text *text) {
  bool has_return = take(text, "\r");
  return take(text, "\n") || has_return;
}

typedef struct Line {
  Text content; /* from its first to its last character that is not blank */
  ptrdiff_t indent;
  bool is_last;
} Line;

static Line take_line(Text *text) {
  const char *start = text->at;
  while (take(text, BLANKS))
    continue;
  Line line = {{text->at, text->at}, text->at - start};
  while (text->at < text->end && *text->at != '\n' && *text->at != '\r')
    if (!take(text, BLANKS))
      line.content.end = ++text->at;
  line.is_last = !take_line_end(text);
  return line;
}

/* The least indent of the lines that are not blank, and of the last. */
static ptrdiff_t common_indent(Text text) {
  ptrdiff_t indent = PTRDIFF_MAX;
  for (Line line = {0}; !line.is_last;) {
    line = take_line(&text);
    if (line.is_last || line.content.at < line.content.end)
      indent = MIN(indent, line.indent);
  }
  return indent;
}

static const char *decode_text_block(Arena *arena, Text text, AstString *string) {
  Line first = take_line(&text);
  if (first.is_last || first.content.at < first.content.end)
    return "the text of a text block must start on a new line";
  ptrdiff_t indent = common_indent(text);
  g_autoptr(GString) stripped = g_string_new(NULL);
  for (Line line = {0}; !line.is_last;) {
    line = take_line(&text);
    if (line.content.at < line.content.end) {
      const char *start = line.content.at - (line.indent - indent);
      g_string_append_len(stripped, start, line.content.end - start);
    }
    if (!line.is_last)
      g_string_append_c(stripped, '\n');
  }
  return decode_string(arena, (Text){stripped->str, stripped->str + stripped->len}, string);
}

static Text unquote(Text text, const char *quote) {
  return (Text){text.at + strlen(quote), text.end - strlen(quote)};
}

static const char *decode(Input *input, const Token *token, bool is_negated, AstExpr *expr) {
  Text text = {input->text + token->start, input->text + token->end};
  if (token->kind == TOKEN_INTEGER)
    return decode_integer(text, is_negated, token->in_contract, expr);
  if (token->kind == TOKEN_REAL)
    return decode_real(text, expr);
  if (token->kind == TOKEN_CHARACTER)
    return decode_character(input->arena, unquote(text, "'"), expr);
  expr->kind = AST_EXPR_STRING;
  if (token->kind == TOKEN_STRING)
    return decode_string(input->arena, unquote(text, "\""), &expr->string);
  return decode_text_block(input->arena, unquote(text, "\"\"\""), &expr->string);
}

void literal_decode(Input *input, const Token *token, bool is_negated, AstExpr *expr) {
  const char *problem = decode(input, token, is_negated, expr);
  if (problem)
    input_report(input, expr->span, problem, NULL);
}
