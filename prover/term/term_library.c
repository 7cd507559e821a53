/* The static methods of the JDK that are terms. */
#include "prover/term/term_float.h"
#include "prover/term/term_operator.h"
#include "prover/term/term_table.h"

#include <math.h>

typedef struct MathFunction {
  const char *name;
  FloatOperation operation;
  uint32_t arity;
} MathFunction;

static const MathFunction MATH_FUNCTIONS[] = {
    {"abs", FLOAT_ABS, 1},   {"sqrt", FLOAT_SQRT, 1}, {"floor", FLOAT_FLOOR, 1},
    {"ceil", FLOAT_CEIL, 1}, {"rint", FLOAT_RINT, 1}, {"sin", FLOAT_SIN, 1},
    {"cos", FLOAT_COS, 1},   {"exp", FLOAT_EXP, 1},   {"log", FLOAT_LOG, 1},
    {"pow", FLOAT_POW, 2},
};

static const Term *math_function(TermTable *table, const char *name, TermList arguments) {
  for (size_t index = 0; index < G_N_ELEMENTS(MATH_FUNCTIONS); index++) {
    MathFunction function = MATH_FUNCTIONS[index];
    if (!g_str_equal(name, function.name) || arguments.count != function.arity)
      continue;
    Sort sort = arguments.items[0]->sort;
    if (sort == SORT_DOUBLE || (sort == SORT_FLOAT && function.operation == FLOAT_ABS))
      return term_float(table, function.operation, arguments);
  }
  return NULL;
}

/* `min` and `max`. NaN is last in the total order, so only `min` must look for it. */
static const Term *extremum(TermTable *table, const char *name, TermList arguments) {
  bool is_maximum = g_str_equal(name, "max");
  if (arguments.count != 2 || !(is_maximum || g_str_equal(name, "min")))
    return NULL;
  const Term *left = arguments.items[0];
  const Term *right = arguments.items[1];
  const Term *is_ordered = term_less_equal(table, left, right);
  const Term *greater = term_if(table, is_ordered, right, left);
  if (is_maximum)
    return greater;
  const Term *lesser = term_if(table, is_ordered, left, right);
  if (left->sort == SORT_INTEGER)
    return lesser;
  return term_if(table, term_is_nan(table, greater), term_real(table, left->sort, NAN), lesser);
}

static const Term *classification(TermTable *table, const char *name, const Term *value) {
  if (g_str_equal(name, "isNaN"))
    return term_is_nan(table, value);
  const Term *magnitude = term_float(table, FLOAT_ABS, TERMS(value));
  const Term *infinity = term_real(table, value->sort, INFINITY);
  if (g_str_equal(name, "isInfinite"))
    return term_float(table, FLOAT_EQUAL, TERMS(magnitude, infinity));
  if (!g_str_equal(name, "isFinite"))
    return NULL;
  const Term *is_above =
      term_float(table, FLOAT_LESS, TERMS(term_real(table, value->sort, -INFINITY), value));
  return term_and(table, is_above, term_float(table, FLOAT_LESS, TERMS(value, infinity)));
}

static const Term *three_way(TermTable *table, const Term *left, const Term *right) {
  const Term *one = term_integer(table, 1);
  const Term *sign =
      term_if(table, term_less_equal(table, left, right), term_negate(table, one), one);
  return term_if(table, term_equal(table, left, right), term_integer(table, 0), sign);
}

static const Term *box_function(TermTable *table, const char *name, TermList arguments) {
  if (!term_sort_is_float(arguments.items[0]->sort))
    return NULL;
  if (arguments.count == 1)
    return classification(table, name, arguments.items[0]);
  if (arguments.count == 2 && g_str_equal(name, "compare"))
    return three_way(table, arguments.items[0], arguments.items[1]);
  return extremum(table, name, arguments);
}

const Term *term_library_function(TermTable *table, const char *class_name, const char *name,
                                  TermList arguments) {
  if (arguments.count == 0 || arguments.items[0]->sort != LIST_LAST(arguments)->sort)
    return NULL;
  if (g_str_equal(class_name, "java.lang.Double") || g_str_equal(class_name, "java.lang.Float"))
    return box_function(table, name, arguments);
  if (!g_str_equal(class_name, "java.lang.Math"))
    return NULL;
  const Term *function = math_function(table, name, arguments);
  return function ? function : extremum(table, name, arguments);
}
