#include "prover/term/term_print.h"

#include "prover/term/term_bits.h"
#include "prover/term/term_float.h"
#include "prover/term/term_operator.h"
#include "prover/term/term_sequence.h"
#include "prover/term/term_sum.h"
#include "prover/term/term_table.h"

#include <math.h>

/* A term is shared in memory but not on the page, so its text can be exponential. */
enum { MAX_LENGTH = 400, MAX_DEPTH = 64 };

typedef enum {
  LEVEL_CONDITIONAL,
  LEVEL_OR,
  LEVEL_AND,
  LEVEL_BIT_OR,
  LEVEL_BIT_XOR,
  LEVEL_BIT_AND,
  LEVEL_EQUALITY,
  LEVEL_RELATION,
  LEVEL_SHIFT,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_UNARY,
  LEVEL_PRIMARY,
} Level;

/* The text of a term, and how tightly its outermost operator binds. */
typedef struct Printed {
  const char *text;
  Level level;
} Printed;

typedef struct Printer {
  TermTable *table;
  const TermNamer *namer;
  size_t length; /* of the leaves so far, with an allowance for operators */
  unsigned depth;
} Printer;

static Printed print(Printer *printer, const Term *term);

#define PRINTED(printer, level, ...)                                                               \
  ((Printed){arena_format((printer)->table->arena, __VA_ARGS__), (level)})

static const char *text_at(Printer *printer, const Term *term, Level level) {
  Printed printed = print(printer, term);
  return printed.level >= level ? printed.text
                                : arena_format(printer->table->arena, "(%s)", printed.text);
}

static const char *text_of(Printer *printer, const Term *term) {
  return print(printer, term).text;
}

static bool is_full(const Printer *printer) {
  return printer->length > MAX_LENGTH || printer->depth > MAX_DEPTH;
}

static const char *joined(Printer *printer, TermList terms, const char *separator, Level level) {
  g_autoptr(GString) text = g_string_new(NULL);
  LIST_EACH (term, terms) {
    bool is_last = is_full(printer);
    g_string_append(text, term_index > 0 ? separator : "");
    g_string_append(text, text_at(printer, term, level));
    if (is_last)
      break;
  }
  return arena_text(printer->table->arena, text->str, text->len);
}

static Printed infix(Printer *printer, TermList sides, const char *spelling, Level level) {
  const char *left = text_at(printer, sides.items[0], level);
  return PRINTED(printer, level, "%s %s %s", left, spelling,
                 text_at(printer, sides.items[1], level + 1));
}

static Printed prefix(Printer *printer, const char *spelling, const Term *operand) {
  return PRINTED(printer, LEVEL_UNARY, "%s%s", spelling, text_at(printer, operand, LEVEL_PRIMARY));
}

static Printed call(Printer *printer, const char *name, TermList arguments) {
  return PRINTED(printer, LEVEL_PRIMARY, "%s(%s)", name,
                 joined(printer, arguments, ", ", LEVEL_CONDITIONAL));
}

static const char *box_name(Sort sort) {
  return sort == SORT_FLOAT ? "Float" : "Double";
}

static const char *real_text(Arena *arena, const Term *term) {
  if (isnan(term->real))
    return arena_format(arena, "%s.NaN", box_name(term->sort));
  if (isinf(term->real))
    return arena_format(arena, "%s.%s_INFINITY", box_name(term->sort),
                        term->real > 0 ? "POSITIVE" : "NEGATIVE");
  TypeKind kind = term->sort == SORT_FLOAT ? TYPE_FLOAT : TYPE_DOUBLE;
  return constant_to_source(arena, (Constant){.kind = kind, .real = term->real});
}

static Printed print_constant(Printer *printer, const Term *term) {
  Arena *arena = printer->table->arena;
  if (term->sort == SORT_BOOLEAN)
    return (Printed){term->integer ? "true" : "false", LEVEL_PRIMARY};
  const char *text = term_sort_is_float(term->sort) ? real_text(arena, term)
                                                    : integer_to_text(arena, term->integer);
  if (term->sort != SORT_REFERENCE)
    return (Printed){text, text[0] == '-' ? LEVEL_UNARY : LEVEL_PRIMARY};
  return term->integer ? PRINTED(printer, LEVEL_PRIMARY, "object#%s", text)
                       : (Printed){"null", LEVEL_PRIMARY};
}

static Printed print_sum(Printer *printer, const Term *sum) {
  const Term *index = term_variable(printer->table, "k", SORT_INTEGER, RANGE_ALL);
  const char *low = text_at(printer, term_operand(sum, 0), LEVEL_SHIFT);
  const char *high = text_at(printer, term_operand(sum, 1), LEVEL_SHIFT);
  return PRINTED(printer, LEVEL_PRIMARY, "(%s int k; %s <= k && k < %s; %s)", sum->symbol->name,
                 low, high, text_of(printer, term_summand_at(printer->table, sum, index)));
}

static Printed print_application(Printer *printer, const Term *term) {
  const Symbol *symbol = term->symbol;
  if (term_is_sum(term))
    return print_sum(printer, term);
  if (symbol == printer->table->quotient_by_zero || symbol == printer->table->remainder_by_zero)
    return infix(printer, TERMS(term_operand(term, 0), term_integer(printer->table, 0)),
                 symbol == printer->table->quotient_by_zero ? "/" : "%", LEVEL_PRODUCT);
  if (term_is_variable(term))
    return (Printed){symbol->name, LEVEL_PRIMARY};
  return call(printer, symbol->name, term->operands);
}

static Printed print_conditional(Printer *printer, const Term *term) {
  const Term *then = term_operand(term, 1);
  const Term *otherwise = term_operand(term, 2);
  bool guards_divisor =
      then->kind == TERM_APPLY &&
      ((then->symbol == printer->table->quotient_by_zero && otherwise->kind == TERM_DIVIDE) ||
       (then->symbol == printer->table->remainder_by_zero && otherwise->kind == TERM_REMAINDER));
  if (guards_divisor)
    return print(printer, otherwise);
  const char *condition = text_at(printer, term_operand(term, 0), LEVEL_OR);
  const char *first = text_at(printer, then, LEVEL_OR);
  return PRINTED(printer, LEVEL_CONDITIONAL, "%s ? %s : %s", condition, first,
                 text_of(printer, otherwise));
}

static Printed print_equality(Printer *printer, const Term *term, bool holds) {
  const Term *left = term_operand(term, 0);
  const Term *right = term_operand(term, 1);
  const char *spelling = holds ? "==" : "!=";
  if (!term_sort_is_float(left->sort))
    return infix(printer, term->operands, spelling, LEVEL_EQUALITY);
  if (term_is_constant(right) && isnan(right->real))
    return PRINTED(printer, holds ? LEVEL_PRIMARY : LEVEL_UNARY, "%s%s.isNaN(%s)", holds ? "" : "!",
                   box_name(left->sort), text_of(printer, left));
  return PRINTED(printer, LEVEL_EQUALITY, "%s.compare(%s) %s 0", box_name(left->sort),
                 joined(printer, term->operands, ", ", LEVEL_CONDITIONAL), spelling);
}

/* `x <= y - 1` reads better as `x < y`. */
static Printed print_order(Printer *printer, const Term *term, bool holds) {
  TermTable *table = printer->table;
  const Term *left = term_operand(term, 0);
  const Term *right = term_operand(term, 1);
  if (term_sort_is_float(left->sort))
    return PRINTED(printer, LEVEL_RELATION, "%s.compare(%s) %s 0", box_name(left->sort),
                   joined(printer, term->operands, ", ", LEVEL_CONDITIONAL), holds ? "<=" : ">");
  const Term *last = right->kind == TERM_ADD ? LIST_LAST(right->operands) : right;
  if (last == term_integer(table, -1))
    return infix(printer, TERMS(left, term_subtract(table, right, last)),
                 holds ? "<" : ">=", LEVEL_RELATION);
  return infix(printer, term->operands, holds ? "<=" : ">", LEVEL_RELATION);
}

static const char *type_of_variable(const Term *variable) {
  for (TypeKind kind = TYPE_BOOLEAN; kind <= TYPE_DOUBLE; kind++) {
    if (term_sort_of(kind) == variable->sort && range_within(variable->range, term_range_of(kind)))
      return type_kind_name(kind);
  }
  if (variable->sort == SORT_REFERENCE)
    return "Object";
  return variable->sort == SORT_SEQUENCE ? "\\seq" : "\\bigint";
}

static Printed print_quantifier(Printer *printer, const Term *term, bool holds) {
  TermTable *table = printer->table;
  const Term *variable = term_operand(term, 0);
  TermList others = {term->operands.items + 1, term->operands.count - 2, 0};
  const Term *body = term_forall(table, others, LIST_LAST(term->operands));
  const char *name = text_of(printer, variable);
  return PRINTED(printer, LEVEL_PRIMARY, "(\\%s %s %s; %s)", holds ? "forall" : "exists",
                 type_of_variable(variable), name,
                 text_of(printer, holds ? body : term_not(table, body)));
}

static Printed print_negation(Printer *printer, const Term *operand) {
  if (printer->namer && printer->namer->name(operand, printer->namer->context))
    return prefix(printer, "!", operand);
  if (operand->kind == TERM_EQUAL)
    return print_equality(printer, operand, false);
  if (operand->kind == TERM_LESS_EQUAL)
    return print_order(printer, operand, false);
  if (operand->kind == TERM_FORALL)
    return print_quantifier(printer, operand, false);
  if (operand->kind == TERM_FLOAT && operand->operation == FLOAT_EQUAL)
    return infix(printer, operand->operands, "!=", LEVEL_EQUALITY);
  return prefix(printer, "!", operand);
}

static bool is_subtracted(const Term *summand) {
  const Term *factor = summand->kind == TERM_MULTIPLY ? term_operand(summand, 0) : summand;
  return term_is_constant(factor) && factor->integer < 0;
}

/* What is added comes first, so that the sum seldom starts with a minus. */
static Printed print_addition(Printer *printer, const Term *term) {
  TermTable *table = printer->table;
  TermList added = {0};
  TermList subtracted = {0};
  LIST_EACH (summand, term->operands) {
    if (is_subtracted(summand))
      LIST_PUSH(table->arena, &subtracted, term_negate(table, summand));
    else
      LIST_PUSH(table->arena, &added, summand);
  }
  const char *first = joined(printer, added, " + ", LEVEL_SUM);
  if (subtracted.count == 0)
    return (Printed){first, LEVEL_SUM};
  return PRINTED(printer, LEVEL_SUM, "%s%s%s", first, added.count > 0 ? " - " : "-",
                 joined(printer, subtracted, " - ", LEVEL_PRODUCT));
}

static Printed print_product(Printer *printer, const Term *term) {
  if (term_operand(term, 0) == term_integer(printer->table, -1))
    return prefix(printer, "-", term_operand(term, 1));
  return infix(printer, term->operands, "*", LEVEL_PRODUCT);
}

static Printed cast(Printer *printer, TypeKind kind, const Term *operand) {
  return PRINTED(printer, LEVEL_UNARY, "(%s) %s", type_kind_name(kind),
                 text_at(printer, operand, LEVEL_UNARY));
}

static Printed print_wrap(Printer *printer, const Term *term) {
  Range target = term_wrap_target(term);
  for (TypeKind kind = TYPE_BYTE; kind <= TYPE_LONG; kind++) {
    if (term_range_of(kind).low == target.low && term_range_of(kind).high == target.high)
      return cast(printer, kind, term_operand(term, 0));
  }
  const Term *mask = term_integer(printer->table, target.high);
  return infix(printer, TERMS(term_operand(term, 0), mask), "&", LEVEL_BIT_AND);
}

static Printed print_bits(Printer *printer, const Term *term) {
  static const Printed OPERATORS[] = {
      [BITS_AND] = {"&", LEVEL_BIT_AND},        [BITS_OR] = {"|", LEVEL_BIT_OR},
      [BITS_XOR] = {"^", LEVEL_BIT_XOR},        [BITS_SHIFT_LEFT] = {"<<", LEVEL_SHIFT},
      [BITS_SHIFT_RIGHT] = {">>", LEVEL_SHIFT},
  };
  Printed written = OPERATORS[term->operation];
  return infix(printer, term->operands, written.text, written.level);
}

static Printed print_float(Printer *printer, const Term *term) {
  static const Printed OPERATORS[] = {
      [FLOAT_EQUAL] = {"==", LEVEL_EQUALITY},      [FLOAT_LESS] = {"<", LEVEL_RELATION},
      [FLOAT_LESS_EQUAL] = {"<=", LEVEL_RELATION}, [FLOAT_NEGATE] = {"-", LEVEL_UNARY},
      [FLOAT_ABS] = {"Math.abs", LEVEL_PRIMARY},   [FLOAT_ADD] = {"+", LEVEL_SUM},
      [FLOAT_SUBTRACT] = {"-", LEVEL_SUM},         [FLOAT_MULTIPLY] = {"*", LEVEL_PRODUCT},
      [FLOAT_DIVIDE] = {"/", LEVEL_PRODUCT},       [FLOAT_REMAINDER] = {"%", LEVEL_PRODUCT},
      [FLOAT_TO_INT] = {"(int) ", LEVEL_UNARY},    [FLOAT_TO_LONG] = {"(long) ", LEVEL_UNARY},
      [FLOAT_SQRT] = {"Math.sqrt", LEVEL_PRIMARY}, [FLOAT_FLOOR] = {"Math.floor", LEVEL_PRIMARY},
      [FLOAT_CEIL] = {"Math.ceil", LEVEL_PRIMARY}, [FLOAT_RINT] = {"Math.rint", LEVEL_PRIMARY},
      [FLOAT_SIN] = {"Math.sin", LEVEL_PRIMARY},   [FLOAT_COS] = {"Math.cos", LEVEL_PRIMARY},
      [FLOAT_EXP] = {"Math.exp", LEVEL_PRIMARY},   [FLOAT_LOG] = {"Math.log", LEVEL_PRIMARY},
      [FLOAT_POW] = {"Math.pow", LEVEL_PRIMARY},
  };
  if (term->operation == FLOAT_CONVERT)
    return cast(printer, term->sort == SORT_FLOAT ? TYPE_FLOAT : TYPE_DOUBLE,
                term_operand(term, 0));
  Printed written = OPERATORS[term->operation];
  if (written.level == LEVEL_PRIMARY)
    return call(printer, written.text, term->operands);
  if (written.level == LEVEL_UNARY)
    return prefix(printer, written.text, term_operand(term, 0));
  return infix(printer, term->operands, written.text, written.level);
}

static Printed print_concatenation(Printer *printer, TermList pieces) {
  if (pieces.count == 1 || is_full(printer))
    return print(printer, pieces.items[0]);
  const char *first = text_of(printer, pieces.items[0]);
  Printed rest = print_concatenation(printer, (TermList){pieces.items + 1, pieces.count - 1, 0});
  return PRINTED(printer, LEVEL_PRIMARY, "\\seq_concat(%s, %s)", first, rest.text);
}

static Printed print_sequence(Printer *printer, const Term *term) {
  switch ((SequenceOperation)term->operation) {
  case SEQUENCE_EMPTY:
    return (Printed){"\\seq_empty", LEVEL_PRIMARY};
  case SEQUENCE_SINGLETON:
    return call(printer, "\\seq_singleton", term->operands);
  case SEQUENCE_CONCAT:
    return print_concatenation(printer, term->operands);
  case SEQUENCE_LENGTH:
    return PRINTED(printer, LEVEL_PRIMARY, "%s.length",
                   text_at(printer, term_operand(term, 0), LEVEL_PRIMARY));
  case SEQUENCE_ITEM: {
    const char *sequence = text_at(printer, term_operand(term, 0), LEVEL_PRIMARY);
    return PRINTED(printer, LEVEL_PRIMARY, "%s[%s]", sequence,
                   text_of(printer, term_operand(term, 1)));
  }
  }
  g_assert_not_reached();
}

static Printed print_junction(Printer *printer, const Term *term, const char *spelling,
                              Level level) {
  const TermNamer *namer = printer->namer;
  TermList operands = namer && namer->group ? namer->group(term, namer->context) : term->operands;
  return (Printed){joined(printer, operands, spelling, level), level};
}

static Printed print_by_kind(Printer *printer, const Term *term) {
  switch (term->kind) {
  case TERM_CONSTANT:
    return print_constant(printer, term);
  case TERM_APPLY:
    return print_application(printer, term);
  case TERM_NOT:
    return print_negation(printer, term_operand(term, 0));
  case TERM_AND:
    return print_junction(printer, term, " && ", LEVEL_AND);
  case TERM_OR:
    return print_junction(printer, term, " || ", LEVEL_OR);
  case TERM_IF:
    return print_conditional(printer, term);
  case TERM_EQUAL:
    return print_equality(printer, term, true);
  case TERM_FORALL:
    return print_quantifier(printer, term, true);
  case TERM_LESS_EQUAL:
    return print_order(printer, term, true);
  case TERM_ADD:
    return print_addition(printer, term);
  case TERM_MULTIPLY:
    return print_product(printer, term);
  case TERM_DIVIDE:
    return infix(printer, term->operands, "/", LEVEL_PRODUCT);
  case TERM_REMAINDER:
    return infix(printer, term->operands, "%", LEVEL_PRODUCT);
  case TERM_WRAP:
    return print_wrap(printer, term);
  case TERM_BITS:
    return print_bits(printer, term);
  case TERM_FLOAT:
    return print_float(printer, term);
  case TERM_SEQUENCE:
    return print_sequence(printer, term);
  }
  g_assert_not_reached();
}

static Printed print(Printer *printer, const Term *term) {
  enum { OPERATOR_LENGTH = 4 };
  const char *name = is_full(printer) ? "…" : NULL;
  if (!name && printer->namer)
    name = printer->namer->name(term, printer->namer->context);
  printer->depth++;
  Printed printed = name ? (Printed){name, LEVEL_PRIMARY} : print_by_kind(printer, term);
  printer->depth--;
  if (name || term->operands.count == 0)
    printer->length += strlen(printed.text) + OPERATOR_LENGTH;
  return printed;
}

const char *term_print(TermTable *table, const Term *term, const TermNamer *namer) {
  return text_of(&(Printer){table, namer}, term);
}
