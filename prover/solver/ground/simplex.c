/* The general simplex method of Dutertre and de Moura, on a dense tableau that lasts for one
 * repair.
 *
 * A row says `denominator * basic = sum of coefficient * column`. The quantities of the columns
 * have whole values within their bounds. A leaf that is left with a fraction gets a case split. */
#include "prover/solver/ground/ground_state.h"

/* After this many pivots, Bland's rule makes sure of an end. */
enum { FREE_PIVOTS = 40, MAX_PIVOTS = 1000 };

typedef struct Row {
  Integer numerator; /* the value of the right side */
  Quantity *basic;
  int64_t denominator; /* positive */
  int64_t coefficients[MAX_COLUMNS];
} Row;

struct Tableau {
  uint32_t row_count;
  uint32_t column_count;
  Quantity *columns[MAX_COLUMNS];
  Row rows[MAX_ROWS];
};

void simplex_clear(Ground *ground) {
  Tableau *tableau = ground->tableau;
  while (tableau && tableau->row_count > 0)
    tableau->rows[--tableau->row_count].basic->row = -1;
  while (tableau && tableau->column_count > 0)
    tableau->columns[--tableau->column_count]->column = -1;
}

static void evaluate(const Tableau *tableau, Row *row) {
  row->numerator = 0;
  for (uint32_t column = 0; column < tableau->column_count; column++) {
    if (row->coefficients[column] != 0)
      row->numerator += row->coefficients[column] * tableau->columns[column]->value;
  }
}

static void reduce(const Tableau *tableau, Row *row) {
  int64_t factor = row->denominator;
  for (uint32_t column = 0; factor > 1 && column < tableau->column_count; column++)
    factor = coefficients_common_factor(factor, row->coefficients[column]);
  if (factor == 1)
    return;
  row->denominator /= factor;
  for (uint32_t column = 0; column < tableau->column_count; column++)
    row->coefficients[column] /= factor;
}

static bool store(int64_t *coefficient, Integer value) {
  *coefficient = (int64_t)value;
  return -LARGEST_COEFFICIENT <= value && value <= LARGEST_COEFFICIENT;
}

/* Adds `factor` times the basic quantity of `source` to the right side of `row`. False if a
 * number grows too large. */
static bool add_multiple(Ground *ground, Row *row, int64_t factor, const Row *source) {
  const Tableau *tableau = ground->tableau;
  int64_t shared = coefficients_common_factor(source->denominator, factor);
  Integer scale = source->denominator / shared;
  Integer share = factor / shared;
  bool fits = store(&row->denominator, scale * row->denominator);
  for (uint32_t column = 0; column < tableau->column_count; column++) {
    if (scale != 1 || source->coefficients[column] != 0)
      fits &= store(&row->coefficients[column],
                    scale * row->coefficients[column] + share * source->coefficients[column]);
  }
  ground->work += 1 + tableau->column_count / 8;
  if (fits)
    reduce(tableau, row);
  return fits;
}

static void add_column(Tableau *tableau, Quantity *leaf) {
  leaf->column = (int16_t)tableau->column_count++;
  tableau->columns[leaf->column] = leaf;
  for (uint32_t row = 0; row < tableau->row_count; row++)
    tableau->rows[row].coefficients[leaf->column] = 0;
}

bool simplex_add(Ground *ground, Quantity *sum) {
  if (!ground->tableau) {
    ground->tableau = g_new(Tableau, 1);
    ground->tableau->row_count = 0;
    ground->tableau->column_count = 0;
  }
  Tableau *tableau = ground->tableau;
  if (tableau->row_count == MAX_ROWS || tableau->column_count + sum->addends.count > MAX_COLUMNS)
    return false;
  g_assert(sum->row < 0 && sum->column < 0);
  LIST_EACH (addend, sum->addends) {
    if (addend.leaf->row < 0 && addend.leaf->column < 0)
      add_column(tableau, addend.leaf);
  }
  sum->row = (int16_t)tableau->row_count++;
  Row *row = &tableau->rows[sum->row];
  row->basic = sum;
  row->denominator = 1;
  for (uint32_t column = 0; column < tableau->column_count; column++)
    row->coefficients[column] = 0;
  LIST_EACH (addend, sum->addends) {
    if (addend.leaf->column >= 0)
      row->coefficients[addend.leaf->column] = addend.coefficient;
  }
  LIST_EACH (addend, sum->addends) {
    int64_t factor = 0;
    if (addend.leaf->row >= 0 &&
        (!store(&factor, (Integer)addend.coefficient * row->denominator) ||
         !add_multiple(ground, row, factor, &tableau->rows[addend.leaf->row])))
      return false;
  }
  evaluate(tableau, row);
  return true;
}

/* 1 if the basic quantity must rise, -1 if it must fall, and otherwise 0. */
static int direction_of(const Row *row) {
  Integer lower = row->basic->lower.value;
  Integer upper = row->basic->upper.value;
  if (lower > -RANGE_INFINITY && row->numerator < lower * row->denominator)
    return 1;
  return upper < RANGE_INFINITY && row->numerator > upper * row->denominator ? -1 : 0;
}

static Row *broken_row(Tableau *tableau) {
  Row *broken = NULL;
  for (uint32_t index = 0; index < tableau->row_count; index++) {
    Row *row = &tableau->rows[index];
    if ((!broken || row->basic->number < broken->basic->number) && direction_of(row) != 0)
      broken = row;
  }
  return broken;
}

/* The bound that a column moves towards when the basic quantity goes in `direction`. */
static const Bound *bound_ahead(const Quantity *column, int64_t coefficient, int direction) {
  return (coefficient > 0) == (direction > 0) ? &column->upper : &column->lower;
}

/* A unit coefficient keeps the values whole, and a leaf in few sums disturbs few. */
static uint32_t cost_of_moving(const Row *row, const Quantity *column) {
  enum { COST_OF_FRACTIONS = 1000 };
  bool is_unit = ABS(row->coefficients[column->column]) <= row->denominator;
  return (is_unit ? 0 : COST_OF_FRACTIONS) + column->uses.count;
}

static Quantity *choose_column(const Tableau *tableau, const Row *row, int direction,
                               bool is_by_number) {
  Quantity *best = NULL;
  for (uint32_t index = 0; index < tableau->column_count; index++) {
    Quantity *column = tableau->columns[index];
    int64_t coefficient = row->coefficients[index];
    if (coefficient == 0 || bound_ahead(column, coefficient, direction)->value == column->value)
      continue;
    if (!best || (is_by_number ? column->number < best->number
                               : cost_of_moving(row, column) <= cost_of_moving(row, best)))
      best = column;
  }
  return best;
}

/* Each column is at the bound that helps most, and the basic quantity is still out of bounds. */
static void explain(Ground *ground, const Row *row, int direction) {
  const Tableau *tableau = ground->tableau;
  ground->conflict.count = 0;
  LIST_PUSH(ground->arena, &ground->conflict,
            literal_not(direction > 0 ? row->basic->lower.reason : row->basic->upper.reason));
  for (uint32_t index = 0; index < tableau->column_count; index++) {
    int64_t coefficient = row->coefficients[index];
    if (coefficient != 0)
      LIST_PUSH(ground->arena, &ground->conflict,
                literal_not(bound_ahead(tableau->columns[index], coefficient, direction)->reason));
  }
}

/* Solves `row` for the quantity of a column, which takes the place of the basic one. */
static void solve_for(Tableau *tableau, Row *row, Quantity *entering) {
  Quantity *leaving = row->basic;
  int16_t column = entering->column;
  int64_t coefficient = row->coefficients[column];
  int64_t sign = coefficient > 0 ? -1 : 1;
  row->coefficients[column] = -row->denominator;
  for (uint32_t index = 0; index < tableau->column_count; index++)
    row->coefficients[index] *= sign;
  row->denominator = ABS(coefficient);
  row->basic = entering;
  entering->row = leaving->row;
  entering->column = -1;
  leaving->row = -1;
  leaving->column = column;
  tableau->columns[column] = leaving;
}

static bool pivot(Ground *ground, Row *row, Quantity *entering, int direction) {
  Tableau *tableau = ground->tableau;
  Quantity *leaving = row->basic;
  Integer target = direction > 0 ? leaving->lower.value : leaving->upper.value;
  if (quantity_is_leaf(leaving))
    values_move(ground, leaving, target);
  else
    leaving->value = target;
  solve_for(tableau, row, entering);
  evaluate(tableau, row);
  ground->work += 1 + (tableau->row_count + tableau->column_count) / 8;
  for (uint32_t index = 0; index < tableau->row_count; index++) {
    Row *other = &tableau->rows[index];
    int64_t factor = other->coefficients[leaving->column];
    if (other == row || factor == 0)
      continue;
    other->coefficients[leaving->column] = 0;
    if (!add_multiple(ground, other, factor, row))
      return false;
    evaluate(tableau, other);
  }
  return true;
}

/* `x <= floor(v) || x > floor(v)` */
static void branch(Ground *ground, const Row *row) {
  Integer floor = integer_floor_divide(row->numerator, row->denominator);
  Literal is_below = atom_of(ground, row->basic, false, floor);
  Literal towards_zero = floor >= 0 ? is_below : literal_not(is_below);
  relevance_open(ground, DISJUNCTS(ground, CHOOSE_FIRST, towards_zero, literal_not(towards_zero)));
}

/* Gives the basic leaves the values of their rows. */
static Step adopt_values(Ground *ground, bool *is_integral) {
  const Tableau *tableau = ground->tableau;
  for (uint32_t index = 0; index < tableau->row_count; index++) {
    const Row *row = &tableau->rows[index];
    if (!quantity_is_leaf(row->basic))
      continue;
    Integer value = row->denominator == 1 ? row->numerator : row->numerator / row->denominator;
    if (integer_magnitude(value) >= LARGEST_VALUE)
      return STEP_GIVEN_UP;
    if (value * row->denominator != row->numerator) {
      branch(ground, row);
      *is_integral = false;
      return STEP_DONE;
    }
    values_move(ground, row->basic, value);
  }
  return STEP_DONE;
}

Step simplex_solve(Ground *ground, bool *is_integral) {
  for (unsigned pivots = 0; pivots < MAX_PIVOTS; pivots++) {
    Row *row = broken_row(ground->tableau);
    if (!row)
      return adopt_values(ground, is_integral);
    int direction = direction_of(row);
    Quantity *entering = choose_column(ground->tableau, row, direction, pivots >= FREE_PIVOTS);
    if (!entering) {
      explain(ground, row, direction);
      return STEP_CONFLICT;
    }
    if (!pivot(ground, row, entering, direction))
      break;
  }
  return STEP_GIVEN_UP;
}
