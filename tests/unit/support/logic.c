#include "tests/unit/support/logic.h"

#include "prover/term/float_range.h"
#include "prover/term/term_arithmetic.h"
#include "prover/term/term_float.h"
#include "prover/term/term_sequence.h"
#include "prover/term/term_sum.h"

#include <float.h>
#include <math.h>
#include <string.h>

int logic_set_up(void **state) {
  Logic *logic = g_new(Logic, 1);
  logic->arena = arena_new();
  logic->table = term_table_new(logic->arena);
  logic->context = solver_context_new();
  logic->solver = solver_new(logic->context, logic->table);
  logic->random = g_rand_new_with_seed(1);
  logic->symbols = g_hash_table_new(g_str_hash, g_str_equal);
  *state = logic;
  return 0;
}

int logic_tear_down(void **state) {
  Logic *logic = *state;
  g_hash_table_unref(logic->symbols);
  g_rand_free(logic->random);
  solver_free(logic->solver);
  solver_context_free(logic->context);
  term_table_free(logic->table);
  arena_free(logic->arena);
  g_free(logic);
  return 0;
}

const Term *logic_variable(Logic *logic, const char *name, TypeKind kind) {
  return term_variable(logic->table, name, term_sort_of(kind), term_range_of(kind));
}

static Constant converted(TypeKind kind, Constant value) {
  return operator_evaluate(OP_CONVERT, kind, value, value);
}

static Constant random_float(Logic *logic, TypeKind kind, uint64_t bits) {
  static const double EDGES[] = {0,       1,       0.5,          2,          0.1,          2.5,
                                 0x1p31,  0x1p63,  INFINITY,     NAN,        DBL_MAX,      DBL_MIN,
                                 FLT_MAX, FLT_MIN, FLT_TRUE_MIN, 0x1p31 - 1, DBL_TRUE_MIN, G_PI};
  double sign = g_rand_boolean(logic->random) ? 1 : -1;
  double value = g_rand_double_range(logic->random, 0, 10);
  if (g_rand_boolean(logic->random))
    value = EDGES[bits % G_N_ELEMENTS(EDGES)];
  else if (g_rand_boolean(logic->random))
    value = float_of_rank(term_sort_of(kind), bits % float_range_all(term_sort_of(kind)).high);
  return converted(kind, (Constant){.kind = TYPE_DOUBLE, .real = sign * value});
}

Constant logic_random_constant(Logic *logic, TypeKind kind) {
  static const unsigned EDGE_WIDTHS[] = {0, 1, 5, 6, 7, 8, 15, 16, 31, 32, 63};
  uint64_t bits = (uint64_t)g_rand_int(logic->random) << 32;
  bits |= g_rand_int(logic->random);
  if (kind == TYPE_BOOLEAN)
    return (Constant){.kind = kind, .integer = (int64_t)(bits & 1)};
  if (type_kind_is_float(kind))
    return random_float(logic, kind, bits);
  if (g_rand_boolean(logic->random)) {
    bits = (uint64_t)1 << EDGE_WIDTHS[bits % G_N_ELEMENTS(EDGE_WIDTHS)];
    bits += (uint64_t)g_rand_int_range(logic->random, -1, 2);
  } else {
    bits >>= g_rand_int_range(logic->random, 0, 64);
  }
  bits = g_rand_boolean(logic->random) ? bits : -bits;
  return converted(kind, (Constant){.kind = TYPE_LONG, .integer = (int64_t)bits});
}

/* Reading */

static TypeKind kind_of_name(const char *name) {
  static const TypeKind KINDS[] = {TYPE_BOOLEAN,   TYPE_DOUBLE,    TYPE_FLOAT,    TYPE_LONG,
                                   TYPE_REFERENCE, TYPE_REFERENCE, TYPE_SEQUENCE, TYPE_INTEGER};
  static const char LETTERS[] = "bdflpqsu";
  const char *letter = strchr(LETTERS, name[0]);
  return letter ? KINDS[letter - LETTERS] : TYPE_INT;
}

static const Term *named(Logic *logic, const char *name, TermList arguments) {
  Symbol *symbol = g_hash_table_lookup(logic->symbols, name);
  if (!symbol) {
    TypeKind kind = kind_of_name(name);
    symbol = term_symbol(logic->table, name, term_sort_of(kind), term_range_of(kind));
    g_hash_table_insert(logic->symbols, (void *)name, symbol);
  }
  return term_apply(logic->table, symbol, arguments);
}

static const Term *leaf(Logic *logic, const char *word) {
  TermTable *table = logic->table;
  if (g_str_equal(word, "null"))
    return term_null(table);
  if (g_str_equal(word, "empty"))
    return term_sequence_empty(table);
  if (g_str_equal(word, "true") || g_str_equal(word, "false"))
    return term_boolean(table, word[0] == 't');
  if (g_ascii_isalpha(word[0]))
    return named(logic, word, (TermList){0});
  if (strchr(word, '.'))
    return term_real(table, SORT_DOUBLE, g_ascii_strtod(word, NULL));
  return term_integer(table, g_ascii_strtoll(word, NULL, 10));
}

static TypeKind kind_of_term(const Term *term) {
  if (term->sort == SORT_INTEGER)
    return range_within(term->range, term_range_of(TYPE_INT)) ? TYPE_INT : TYPE_LONG;
  if (term->sort == SORT_BOOLEAN)
    return TYPE_BOOLEAN;
  return term->sort == SORT_FLOAT ? TYPE_FLOAT : TYPE_DOUBLE;
}

static const Term *java_operation(Logic *logic, const char *word, TermList operands) {
  const Term *left = operands.items[0];
  const Term *right = operands.count > 1 ? operands.items[1] : NULL;
  TypeKind kind = kind_of_term(left);
  for (TypeKind cast = TYPE_BYTE; cast <= TYPE_DOUBLE; cast++) {
    if (g_str_equal(word, type_kind_name(cast)))
      return term_operate(logic->table, OP_CONVERT, ARITHMETIC_WRAPPING, kind, cast, left, NULL);
  }
  bool wraps = g_str_has_suffix(word, ".");
  const char *spelling = arena_text(logic->arena, word, strlen(word) - wraps);
  for (Operator op = OP_ADD; op < OP_CONVERT; op++) {
    if (g_str_equal(spelling, operator_spelling(op)) && operator_is_unary(op) == !right)
      return term_operate(logic->table, op, wraps ? ARITHMETIC_WRAPPING : ARITHMETIC_EXACT, kind,
                          kind, left, right);
  }
  const Term *function = term_library_function(logic->table, "java.lang.Math", word, operands);
  return function ? function
                  : term_library_function(logic->table, "java.lang.Double", word, operands);
}

static const Term *sequence_operation(TermTable *table, const char *word, TermList operands) {
  if (g_str_equal(word, "singleton"))
    return term_sequence_singleton(table, operands.items[0]);
  if (g_str_equal(word, "concat"))
    return term_sequence_concat(table, operands.items[0], operands.items[1]);
  if (g_str_equal(word, "length"))
    return term_sequence_length(table, operands.items[0]);
  if (g_str_equal(word, "item"))
    return term_sequence_item(table, operands.items[0], operands.items[1], SORT_INTEGER);
  return NULL;
}

static const Term *logical_operation(TermTable *table, const char *word, TermList operands) {
  const Term *const *parts = operands.items;
  TermList variables = {operands.items, operands.count - 1, 0};
  if (g_str_equal(word, "and"))
    return term_all(table, operands);
  if (g_str_equal(word, "or"))
    return term_any(table, operands);
  if (g_str_equal(word, "=>"))
    return term_implies(table, parts[0], parts[1]);
  if (g_str_equal(word, "if"))
    return term_if(table, parts[0], parts[1], parts[2]);
  if (g_str_equal(word, "same"))
    return term_equal(table, parts[0], parts[1]);
  if (g_str_equal(word, "in"))
    return term_is_between(table, parts[1], parts[0], parts[2]);
  if (g_str_equal(word, "forall"))
    return term_forall(table, variables, LIST_LAST(operands));
  if (g_str_equal(word, "exists"))
    return term_exists(table, variables, LIST_LAST(operands));
  if (!g_str_equal(word, "sum"))
    return sequence_operation(table, word, operands);
  variables.count--;
  const Term *sum = term_sum(table, variables, parts[variables.count], LIST_LAST(operands));
  assert_non_null(sum);
  return sum;
}

static const char *read_word(Logic *logic, const char **text) {
  size_t length = strcspn(*text, " ()");
  assert_true(length > 0);
  *text += length;
  return arena_text(logic->arena, *text - length, length);
}

static TermList read_terms(Logic *logic, const char **text);

static const Term *read_application(Logic *logic, const char **text) {
  ++*text;
  const char *word = read_word(logic, text);
  TermList operands = read_terms(logic, text);
  assert_int_equal(**text, ')');
  ++*text;
  g_assert(operands.count > 0);
  const Term *term = logical_operation(logic->table, word, operands);
  term = term ? term : java_operation(logic, word, operands);
  return term ? term : named(logic, word, operands);
}

static TermList read_terms(Logic *logic, const char **text) {
  TermList terms = {0};
  for (*text += strspn(*text, " "); **text && **text != ')'; *text += strspn(*text, " "))
    LIST_PUSH(logic->arena, &terms,
              **text == '(' ? read_application(logic, text) : leaf(logic, read_word(logic, text)));
  return terms;
}

const Term *logic_read(Logic *logic, const char *text) {
  TermList terms = read_terms(logic, &text);
  g_assert(terms.count == 1 && !*text);
  return terms.items[0];
}

const Path *logic_read_path(Logic *logic, const char *text) {
  TermList facts = read_terms(logic, &text);
  assert_string_equal(text, "");
  const Path *path = NULL;
  LIST_EACH (fact, facts)
    path = path_assume(logic->table, path, fact);
  return path;
}
