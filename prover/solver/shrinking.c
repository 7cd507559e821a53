#include "prover/solver/shrinking.h"

#include "prover/term/float_range.h"
#include "prover/term/term_table.h"

enum { MAX_TRIALS = 100, MAX_EVALUATIONS = 20000, NEIGHBOURHOOD = 3 };

/* A term whose value the model chooses, and does not compute. */
typedef struct Unknown {
  const Term *term;
  Integer value; /* of a float, its rank */
  Integer tried;
} Unknown;

typedef struct Shrinker {
  TermList facts;
  Model *model;
  LIST(Unknown) unknowns; /* each comes after its subterms */
  uint32_t trials_left;
} Shrinker;

/* Class numbers and other codes have a narrower range, and mean something else when they move. */
static bool is_number(const Term *term) {
  return term->kind == TERM_APPLY && term->sort == SORT_INTEGER && term->range.high >= INT32_MAX;
}

static void choose_tried(Shrinker *shrinker) {
  model_forget(shrinker->model);
  LIST_EACH (unknown, shrinker->unknowns)
    model_choose(shrinker->model, unknown.term, unknown.tried);
}

/* Keeps the values under trial if they fit, and else takes them back. */
static bool conclude_trial(Shrinker *shrinker) {
  bool fits = shrinker->trials_left > 0;
  if (fits) {
    shrinker->trials_left--;
    choose_tried(shrinker);
    fits = model_fit(shrinker->model, shrinker->facts) == FIT_EXACT;
  }
  for (uint32_t at = 0; at < shrinker->unknowns.count; at++) {
    Unknown *unknown = &shrinker->unknowns.items[at];
    if (fits)
      unknown->value = unknown->tried;
    unknown->tried = unknown->value;
  }
  return fits;
}

static bool try_alone(Shrinker *shrinker, Unknown *unknown, Integer target) {
  unknown->tried = target;
  return conclude_trial(shrinker);
}

/* An index and its bound, or a size before and after a call, can only move together. */
static bool try_with_neighbours(Shrinker *shrinker, const Unknown *unknown, Integer target) {
  for (uint32_t at = 0; at < shrinker->unknowns.count; at++) {
    Unknown *other = &shrinker->unknowns.items[at];
    Integer distance = other->value - unknown->value;
    if (is_number(other->term) && integer_magnitude(distance) <= NEIGHBOURHOOD)
      other->tried = target + distance;
  }
  return conclude_trial(shrinker);
}

static void shrink_integer(Shrinker *shrinker, Unknown *unknown) {
  static const int TARGETS[] = {0, 1, -1, 2};
  for (size_t at = 0; at < G_N_ELEMENTS(TARGETS); at++) {
    Integer size = integer_magnitude(unknown->value);
    if (size <= ABS(TARGETS[at]) || try_alone(shrinker, unknown, TARGETS[at]))
      return;
    if (size > NEIGHBOURHOOD && try_with_neighbours(shrinker, unknown, TARGETS[at]))
      return;
  }
}

static void shrink_float(Shrinker *shrinker, Unknown *unknown) {
  static const double TARGETS[] = {0, 1, -1, 0.5, 2};
  for (size_t at = 0; at < G_N_ELEMENTS(TARGETS); at++) {
    Integer rank = float_rank(unknown->term->sort, TARGETS[at]);
    if (unknown->value == rank || try_alone(shrinker, unknown, rank))
      return;
  }
}

void shrink_model(TermTable *table, TermList facts, Model *model) {
  TermList parts = term_ground_parts(table, facts);
  Shrinker shrinker = {.facts = facts,
                       .model = model,
                       .trials_left = MIN(MAX_TRIALS, MAX_EVALUATIONS / parts.count)};
  if (shrinker.trials_left == 0 || model_fit(model, facts) != FIT_EXACT)
    return;
  LIST_EACH (part, parts) {
    bool is_chosen = part->kind == TERM_APPLY || part->kind == TERM_FLOAT;
    const Term *value = is_chosen ? model_value(model, part) : NULL;
    if (value)
      LIST_PUSH(table->arena, &shrinker.unknowns,
                (Unknown){.term = part, .value = value->range.low, .tried = value->range.low});
  }
  for (uint32_t at = 0; at < shrinker.unknowns.count; at++) {
    Unknown *unknown = &shrinker.unknowns.items[at];
    if (is_number(unknown->term))
      shrink_integer(&shrinker, unknown);
    else if (unknown->term->kind == TERM_APPLY && term_sort_is_float(unknown->term->sort))
      shrink_float(&shrinker, unknown);
  }
  choose_tried(&shrinker);
}
