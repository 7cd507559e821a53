/* Terms that do not speak of the heap: booleans, linear integers, locations and records. */
#include "front/smtlib/reader.h"

enum { MOST_DIGITS = 30, MOST_DISTINCT = 1000 };

typedef const Term *Combine(TermTable *table, const Term *left, const Term *right);

typedef enum {
  FOLD_LEFT,  /* (op a b c) is (op (op a b) c) */
  FOLD_RIGHT, /* (op a (op b c)) */
  FOLD_CHAIN, /* (and (op a b) (op b c)) */
} Fold;

typedef struct Operator {
  const char *name;
  Combine *combine;
  bool takes_integers;
  Fold fold;
  uint32_t least; /* operands */
} Operator;

static const Term *greater(TermTable *table, const Term *left, const Term *right) {
  return term_less(table, right, left);
}

static const Term *greater_equal(TermTable *table, const Term *left, const Term *right) {
  return term_less_equal(table, right, left);
}

/* SMT-LIB's `mod` is never negative, and its `div` goes with that. */
static const Term *euclidean_modulo(TermTable *table, const Term *left, const Term *right) {
  const Term *remainder = term_remainder(table, left, right);
  const Term *is_negative = term_less(table, remainder, term_integer(table, 0));
  return term_if(table, is_negative, term_add(table, remainder, right), remainder);
}

static const Term *euclidean_divide(TermTable *table, const Term *left, const Term *right) {
  return term_divide(table, term_subtract(table, left, euclidean_modulo(table, left, right)),
                     right);
}

static const Operator operators[] = {
    {"and", term_and, false, FOLD_LEFT, 1},        {"or", term_or, false, FOLD_LEFT, 1},
    {"xor", term_distinct, false, FOLD_LEFT, 2},   {"=>", term_implies, false, FOLD_RIGHT, 2},
    {"+", term_add, true, FOLD_LEFT, 1},           {"-", term_subtract, true, FOLD_LEFT, 1},
    {"*", term_multiply, true, FOLD_LEFT, 1},      {"div", euclidean_divide, true, FOLD_LEFT, 2},
    {"mod", euclidean_modulo, true, FOLD_LEFT, 2}, {"<", term_less, true, FOLD_CHAIN, 2},
    {"<=", term_less_equal, true, FOLD_CHAIN, 2},  {">", greater, true, FOLD_CHAIN, 2},
    {">=", greater_equal, true, FOLD_CHAIN, 2},
};

static bool yield(SmtReader *reader, const SmtSort *sort, const Term *term, SmtValue *value) {
  *value = (SmtValue){sort};
  LIST_PUSH(reader->arena, &value->terms, term);
  return true;
}

static bool stand_in(SmtReader *reader, const SmtExpression *at, const char *what,
                     SmtValue *value) {
  *value = reader_variables(reader, "unsupported", reader->foreign);
  return reader_unsupported(reader, at, what);
}

bool reader_row(SmtReader *reader, const SmtExpression *expression, const SmtSort *sort,
                TermList *row) {
  SmtValue value = {0};
  if (!reader_term(reader, expression, &value))
    return false;
  if (value.sort->is_foreign || sort->is_foreign)
    value = reader_variables(reader, "unsupported", sort);
  if (value.sort != sort)
    return reader_fail(reader, expression, "expected a term of sort `%s`, but this is of sort `%s`",
                       sort->name, value.sort->name);
  LIST_APPEND(reader->arena, row, value.terms);
  return true;
}

bool reader_arguments(SmtReader *reader, const SmtExpression *expression,
                      const SmtFunction *function, TermList *row) {
  if (!reader_expect_operands(reader, expression, function->domain.count, function->domain.count))
    return false;
  LIST_EACH (sort, function->domain) {
    if (!reader_row(reader, expression->items.items[sort_index + 1], sort, row))
      return false;
  }
  return true;
}

static const Term *fold(TermTable *terms, const Operator *op, TermList row) {
  const Term *result = op->fold == FOLD_CHAIN  ? term_boolean(terms, true)
                       : op->fold == FOLD_LEFT ? row.items[0]
                                               : LIST_LAST(row);
  for (uint32_t at = 1; at < row.count; at++) {
    switch (op->fold) {
    case FOLD_LEFT:
      result = op->combine(terms, result, row.items[at]);
      break;
    case FOLD_RIGHT:
      result = op->combine(terms, row.items[row.count - 1 - at], result);
      break;
    case FOLD_CHAIN:
      result = term_and(terms, result, op->combine(terms, row.items[at - 1], row.items[at]));
      break;
    }
  }
  return result;
}

static bool read_operation(SmtReader *reader, const SmtExpression *expression, const Operator *op,
                           SmtValue *value) {
  TermTable *terms = reader->terms;
  const SmtSort *sort = op->takes_integers ? reader->integer : reader->boolean;
  TermList row = {0};
  if (!reader_expect_operands(reader, expression, op->least, UINT32_MAX))
    return false;
  LIST_EACH (operand, smt_operands(expression)) {
    if (!reader_row(reader, operand, sort, &row))
      return false;
    const Term *last = LIST_LAST(row);
    bool divides = op->combine == euclidean_divide || op->combine == euclidean_modulo;
    if (divides && operand_index > 0 && (last->kind != TERM_CONSTANT || last->integer <= 0))
      return stand_in(reader, operand, "a divisor other than a positive numeral", value);
  }
  if (op->combine == term_subtract && row.count == 1)
    return yield(reader, sort, term_negate(terms, row.items[0]), value);
  if (op->combine == term_and || op->combine == term_or)
    return yield(reader, sort,
                 op->combine == term_and ? term_all(terms, row) : term_any(terms, row), value);
  return yield(reader, op->fold == FOLD_CHAIN ? reader->boolean : sort, fold(terms, op, row),
               value);
}

/* Reads `operands`, which must have one sort, into rows that follow one another in `*all`. */
static bool read_alike(SmtReader *reader, SmtList operands, SmtValue *all) {
  if (!reader_term(reader, operands.items[0], all))
    return false;
  all->terms = LIST_COPY(reader->arena, all->terms);
  for (uint32_t at = 1; at < operands.count; at++) {
    if (!reader_row(reader, operands.items[at], all->sort, &all->terms))
      return false;
  }
  return true;
}

static const Term *rows_equal(TermTable *terms, SmtValue all, uint32_t left, uint32_t right) {
  uint32_t width = all.sort->row.count;
  const Term *equal = term_boolean(terms, true);
  for (uint32_t at = 0; at < width; at++)
    equal = term_and(
        terms, equal,
        term_equal(terms, all.terms.items[left * width + at], all.terms.items[right * width + at]));
  return equal;
}

/* (= a b ...) | (distinct a b ...) */
static bool read_comparison(SmtReader *reader, const SmtExpression *expression, SmtValue *value) {
  SmtList operands = smt_operands(expression);
  bool is_equality = smt_has_head(expression, "=");
  SmtValue all = {0};
  if (!reader_expect_operands(reader, expression, 2, UINT32_MAX) ||
      !read_alike(reader, operands, &all))
    return false;
  if (!is_equality && operands.count > MOST_DISTINCT)
    return stand_in(reader, expression, "`distinct` of more than 1000 terms", value);
  TermList facts = {0};
  for (uint32_t at = 1; at < operands.count; at++) {
    for (uint32_t other = is_equality ? at - 1 : 0; other < at; other++) {
      const Term *equal = rows_equal(reader->terms, all, other, at);
      LIST_PUSH(reader->arena, &facts, is_equality ? equal : term_not(reader->terms, equal));
    }
  }
  return yield(reader, reader->boolean, term_all(reader->terms, facts), value);
}

/* (ite condition then otherwise) */
static bool read_choice(SmtReader *reader, const SmtExpression *expression, SmtValue *value) {
  TermList condition = {0};
  SmtValue both = {0};
  if (!reader_expect_operands(reader, expression, 3, 3) ||
      !reader_row(reader, expression->items.items[1], reader->boolean, &condition) ||
      !read_alike(reader, (SmtList){expression->items.items + 2, 2}, &both))
    return false;
  *value = (SmtValue){both.sort};
  uint32_t width = both.sort->row.count;
  for (uint32_t at = 0; at < width; at++)
    LIST_PUSH(reader->arena, &value->terms,
              term_if(reader->terms, condition.items[0], both.terms.items[at],
                      both.terms.items[width + at]));
  return true;
}

/* (not a) | (abs a) */
static bool read_unary(SmtReader *reader, const SmtExpression *expression, SmtValue *value) {
  TermTable *terms = reader->terms;
  const SmtSort *sort = smt_has_head(expression, "not") ? reader->boolean : reader->integer;
  TermList row = {0};
  if (!reader_expect_operands(reader, expression, 1, 1) ||
      !reader_row(reader, expression->items.items[1], sort, &row))
    return false;
  const Term *operand = row.items[0];
  if (sort == reader->boolean)
    return yield(reader, sort, term_not(terms, operand), value);
  const Term *is_negative = term_less(terms, operand, term_integer(terms, 0));
  return yield(reader, sort, term_if(terms, is_negative, term_negate(terms, operand), operand),
               value);
}

/* (as nil Sort) | (as term Sort) */
static bool read_ascription(SmtReader *reader, const SmtExpression *expression, SmtValue *value) {
  SmtSort *sort = NULL;
  if (!reader_expect(reader, expression, 3, "(as nil SORT)") ||
      !reader_sort(reader, expression->items.items[2], &sort))
    return false;
  const SmtExpression *name = expression->items.items[1];
  *value = (SmtValue){sort};
  if (!smt_is_symbol(name, "nil") && !smt_is_symbol(name, "sep.nil"))
    return reader_row(reader, name, sort, &value->terms);
  if (sort->is_location)
    return yield(reader, sort, term_null(reader->terms), value);
  if (sort->target || sort->is_foreign)
    return stand_in(reader, expression, "`nil` of this sort", value);
  return reader_fail(reader, expression->items.items[2], "`%s` is not a sort of locations",
                     sort->name);
}

bool reader_let(SmtReader *reader, const SmtExpression *expression) {
  if (!reader_expect(reader, expression, 3, "(let ((NAME TERM) ...) BODY)"))
    return false;
  SmtList bindings = expression->items.items[1]->items;
  if (bindings.count == 0)
    return reader_fail(reader, expression->items.items[1], "expected `((NAME TERM) ...)`");
  SmtFunction *values = ARENA_ARRAY(reader->arena, SmtFunction, bindings.count);
  LIST_EACH (binding, bindings) {
    if (!reader_expect(reader, binding, 2, "(NAME TERM)") ||
        !reader_term(reader, binding->items.items[1], &values[binding_index].value))
      return false;
  }
  LIST_EACH (binding, bindings) {
    if (!reader_declare(reader, reader->functions, binding->items.items[0], &values[binding_index],
                        true))
      return false;
  }
  return true;
}

static bool read_let(SmtReader *reader, const SmtExpression *expression, SmtValue *value) {
  uint32_t outer = reader->declarations.count;
  bool is_read =
      reader_let(reader, expression) && reader_term(reader, expression->items.items[2], value);
  reader_forget(reader, outer);
  return is_read;
}

/* (forall (binders) body) | (exists (binders) body) */
static bool read_quantifier(SmtReader *reader, const SmtExpression *expression, SmtValue *value) {
  uint32_t outer = reader->declarations.count;
  SmtFunction bound = {0};
  TermList body = {0};
  if (!reader_expect_operands(reader, expression, 2, 2) ||
      !reader_bind(reader, expression->items.items[1], &bound) ||
      !reader_row(reader, expression->items.items[2], reader->boolean, &body))
    return false;
  reader_forget(reader, outer);
  return stand_in(reader, expression, "a quantifier in this position", value);
}

/* (! term attributes...) */
static bool read_annotated(SmtReader *reader, const SmtExpression *expression, SmtValue *value) {
  return reader_expect_operands(reader, expression, 2, UINT32_MAX) &&
         reader_term(reader, expression->items.items[1], value);
}

static bool read_numeral(SmtReader *reader, const SmtExpression *expression, SmtValue *value) {
  if (strlen(expression->text) > MOST_DIGITS)
    return stand_in(reader, expression, "a numeral of more than 30 digits", value);
  Integer number = 0;
  for (const char *digit = expression->text; *digit; digit++)
    number = 10 * number + (*digit - '0');
  return yield(reader, reader->integer, term_integer(reader->terms, number), value);
}

static bool read_application(SmtReader *reader, const SmtExpression *expression,
                             const SmtFunction *function, SmtValue *value) {
  TermList arguments = {0};
  if (!reader_arguments(reader, expression, function, &arguments))
    return false;
  if (function->definition)
    return stand_in(reader, expression, "a predicate inside a term", value);
  *value = (SmtValue){function->value.sort};
  LIST_EACH (term, function->value.terms)
    LIST_PUSH(reader->arena, &value->terms,
              arguments.count > 0
                  ? term_substitute(reader->terms, term, function->parameters, arguments)
                  : term);
  return true;
}

typedef struct Form {
  const char *name;
  bool (*read)(SmtReader *reader, const SmtExpression *expression, SmtValue *value);
} Form;

static const Form forms[] = {
    {"=", read_comparison}, {"distinct", read_comparison}, {"ite", read_choice},
    {"not", read_unary},    {"abs", read_unary},           {"as", read_ascription},
    {"let", read_let},      {"forall", read_quantifier},   {"exists", read_quantifier},
    {"!", read_annotated},
};

static bool read_term(SmtReader *reader, const SmtExpression *expression, SmtValue *value) {
  if (expression->kind == SMT_NUMERAL)
    return read_numeral(reader, expression, value);
  const SmtExpression *head = expression->items.count > 0 ? expression->items.items[0] : expression;
  if (expression->kind == SMT_LITERAL || smt_has_head(head, "_") || smt_has_head(head, "as"))
    return stand_in(reader, expression, "this term", value);
  if (head->kind != SMT_SYMBOL)
    return reader_fail(reader, head, "expected a term");
  const SmtFunction *function = g_hash_table_lookup(reader->functions, head->text);
  if (function)
    return read_application(reader, expression, function, value);
  for (size_t at = 0; at < G_N_ELEMENTS(operators); at++) {
    if (smt_has_head(expression, operators[at].name))
      return read_operation(reader, expression, &operators[at], value);
  }
  for (size_t at = 0; at < G_N_ELEMENTS(forms); at++) {
    if (smt_has_head(expression, forms[at].name))
      return forms[at].read(reader, expression, value);
  }
  if (reader_is_heap_word(expression))
    return stand_in(reader, expression, "a formula on the heap inside a term", value);
  return reader_fail(reader, head, "`%s` is not declared", head->text);
}

bool reader_term(SmtReader *reader, const SmtExpression *expression, SmtValue *value) {
  if (!read_term(reader, expression, value))
    return false;
  LIST_EACH (term, value->terms) {
    if (term->size == TERM_HUGE)
      return stand_in(reader, expression, "a term of 100000 parts or more", value);
  }
  return true;
}
