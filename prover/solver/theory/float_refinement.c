#include "prover/solver/theory/float_refinement.h"

#include "prover/term/term_arithmetic.h"
#include "prover/term/term_table.h"

enum { MAX_LANDMARKS = 64 };

FloatSurvey float_survey(TermTable *table, TermList facts) {
  FloatSurvey survey = {0};
  TermList parts = term_ground_parts(table, facts);
  LIST_EACH (term, parts) {
    if (term_own_theories(term) & THEORY_FLOATS)
      LIST_PUSH(table->arena, &survey.operations, term);
    bool is_number = term->sort == SORT_INTEGER || term_sort_is_float(term->sort);
    if (term_is_constant(term) && is_number && survey.landmarks.count < MAX_LANDMARKS)
      LIST_PUSH(table->arena, &survey.landmarks, term);
  }
  return survey;
}

/* Ranges for the operands of `operation`, on which it cannot give `excluded`. An operand
 * that occurs twice has one range. */
typedef struct Box {
  const Term *operation;
  Integer excluded;
  Range sides[2];
  uint32_t count;
} Box;

static Range result_range(const Box *box) {
  return term_range_given(box->operation, (Range[]){box->sides[0], box->sides[box->count - 1]});
}

/* Takes `value` into one side, if the result stays excluded. */
static bool try_to_include(Box *box, uint32_t side, Integer value) {
  Box larger = *box;
  larger.sides[side] = range_hull(box->sides[side], range_point(value));
  if (range_contains(result_range(&larger), box->excluded))
    return false;
  *box = larger;
  return true;
}

/* The far edge that an operand can have, kept within what Java's casts take. */
static Range limits_of(const Term *operand) {
  return range_intersect(operand->range, range_of_width(65, true));
}

/* Moves one edge out to the nearest landmark beyond it. */
static bool grow_to_landmark(Box *box, uint32_t side, bool is_upward, TermList landmarks) {
  const Term *operand = term_operand(box->operation, side);
  Range limits = limits_of(operand);
  Range beyond = is_upward ? (Range){box->sides[side].high + 1, limits.high}
                           : (Range){limits.low, box->sides[side].low - 1};
  if (range_is_empty(beyond))
    return false;
  LIST_EACH (landmark, landmarks) {
    if (landmark->sort == operand->sort && range_contains(beyond, landmark->range.low))
      *(is_upward ? &beyond.high : &beyond.low) = landmark->range.low;
  }
  return try_to_include(box, side, is_upward ? beyond.high : beyond.low);
}

/* Moves one edge as far towards `limit` as it can go. */
static void grow_by_bisection(Box *box, uint32_t side, Integer edge, Integer limit) {
  if (try_to_include(box, side, limit))
    return;
  while (integer_magnitude(limit - edge) > 1) {
    Integer middle = edge + (limit - edge) / 2;
    *(try_to_include(box, side, middle) ? &edge : &limit) = middle;
  }
}

/* All edges go from landmark to landmark in turn, so that none takes all the slack. */
static void grow(Box *box, TermList landmarks) {
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (uint32_t edge = 0; edge < 2 * box->count; edge++)
      has_grown |= grow_to_landmark(box, edge / 2, edge % 2, landmarks);
  }
  for (uint32_t side = 0; side < box->count; side++) {
    Range limits = limits_of(term_operand(box->operation, side));
    grow_by_bisection(box, side, box->sides[side].low, limits.low);
    grow_by_bisection(box, side, box->sides[side].high, limits.high);
  }
}

static const Term *refine(TermTable *table, const Term *operation, TermList landmarks,
                          Model *model) {
  bool has_two = term_operand(operation, 0) != LIST_LAST(operation->operands);
  Box box = {.operation = operation, .count = has_two ? 2 : 1};
  bool is_assigned = model_assigned(model, operation, &box.excluded);
  for (uint32_t side = 0; side < box.count; side++) {
    const Term *operand = term_operand(operation, side);
    Integer value = 0;
    is_assigned = is_assigned && model_assigned(model, operand, &value) &&
                  range_contains(limits_of(operand), value);
    box.sides[side] = range_point(value);
  }
  if (!is_assigned || range_contains(result_range(&box), box.excluded))
    return term_boolean(table, true);
  grow(&box, landmarks);
  const Term *inside = term_boolean(table, true);
  for (uint32_t side = 0; side < box.count; side++)
    inside = term_and(table, inside,
                      term_lies_in(table, term_operand(operation, side), box.sides[side]));
  return term_implies(table, inside, term_lies_in(table, operation, result_range(&box)));
}

const Term *float_refinement(TermTable *table, FloatSurvey survey, Model *model) {
  enum { MAX_LEMMAS = 8 };
  TermList lemmas = {0};
  LIST_EACH (operation, survey.operations) {
    const Term *lemma = refine(table, operation, survey.landmarks, model);
    if (!term_is_true(lemma))
      LIST_PUSH(table->arena, &lemmas, lemma);
    if (lemmas.count == MAX_LEMMAS)
      break;
  }
  return term_all(table, lemmas);
}
