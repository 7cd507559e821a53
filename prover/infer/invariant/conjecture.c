#include "prover/infer/invariant/conjecture.h"

#include "prover/infer/invariant/candidate.h"
#include "prover/infer/invariant/equation.h"
#include "prover/infer/invariant/refutation.h"

typedef struct Guesser {
  Arena *arena;
  const Writers *writers;
  Observation observation;
  FormulaList candidates;
} Guesser;

static void propose(Guesser *guesser, const Formula *candidate) {
  LIST_PUSH(guesser->arena, &guesser->candidates, candidate);
}

static void propose_comparison(Guesser *guesser, const Formula *value, Operator op,
                               int64_t constant) {
  propose(guesser,
          candidate_test(guesser->arena, op, value, candidate_integer(guesser->arena, constant)));
}

/* If no run got as far as assigning the field, that it stayed the same means nothing. */
static bool is_well_observed(const Guesser *guesser, const Field *field) {
  return !field_list_has(guesser->writers->assigned, field) ||
         field_list_has(guesser->observation.reassigned, field);
}

typedef struct Extent {
  int64_t least;
  int64_t greatest;
} Extent;

/* Of an integer, or of an array's length. It is empty if the array was always null. */
static Extent extent_of(const Observation *observation, const Field *field) {
  Extent extent = {INT64_MAX, INT64_MIN};
  LIST_EACH (state, observation->states) {
    Reading reading = observation_read(observation, state, field);
    if (field->type.dimensions == 0 || reading.type)
      extent = (Extent){MIN(extent.least, reading.integer), MAX(extent.greatest, reading.integer)};
  }
  return extent;
}

/* Proposes that `sign * field` stays at or below the nearest landmark that no state passes. Whether
 * it can reach the landmark itself, only the proof can tell, so both are tried. The templates have
 * the lower bound 0. */
static void propose_bound(Guesser *guesser, const Field *field, IntegerList landmarks, int64_t sign,
                          int64_t extreme) {
  const int64_t *nearest = NULL;
  LIST_EACH (landmark, landmarks) {
    bool is_beyond = sign > 0 ? landmark >= extreme : landmark <= extreme;
    if (is_beyond && (!nearest || sign * landmark < sign * *nearest))
      nearest = &landmarks.items[landmark_index];
  }
  if (!nearest)
    return;
  const Formula *value = candidate_field(guesser->arena, field);
  Operator op = sign > 0 ? OP_LESS_EQUAL : OP_GREATER_EQUAL;
  if (*nearest != extreme && (sign > 0 || *nearest != -1))
    propose_comparison(guesser, value, op, *nearest - sign);
  if (sign > 0 || *nearest != 0)
    propose_comparison(guesser, value, op, *nearest);
}

/* The templates have the resting value 0 of an `int`. */
static void guess_integer(Guesser *guesser, const Field *field, IntegerList landmarks) {
  Extent extent = extent_of(&guesser->observation, field);
  if (extent.least != extent.greatest) {
    propose_bound(guesser, field, landmarks, 1, extent.greatest);
    propose_bound(guesser, field, landmarks, -1, extent.least);
  } else if (is_well_observed(guesser, field) &&
             (extent.least != 0 || field->type.kind != TYPE_INT)) {
    propose_comparison(guesser, candidate_field(guesser->arena, field), OP_EQUAL, extent.least);
  }
}

/* An array that is replaced may grow, after more calls than a run makes. */
static void guess_length(Guesser *guesser, const Field *array) {
  Arena *arena = guesser->arena;
  Extent extent = extent_of(&guesser->observation, array);
  if (extent.least != extent.greatest || field_list_has(guesser->writers->assigned, array))
    return;
  const Formula *is_fixed = candidate_test(arena, OP_EQUAL, candidate_length(arena, array),
                                           candidate_integer(arena, extent.least));
  propose(guesser, candidate_unless_null(arena, array, is_fixed));
}

/* A field that is null at rest, or that holds objects of one subclass of its type. */
static void guess_reference(Guesser *guesser, const Field *field) {
  Arena *arena = guesser->arena;
  const Observation *observation = &guesser->observation;
  const Type *only = NULL;
  bool is_ever_null = false;
  LIST_EACH (state, observation->states) {
    Reading reading = observation_read(observation, state, field);
    if (reading.is_supplied || (only && reading.type && !type_equal(*only, *reading.type)))
      return;
    only = reading.type ? reading.type : only;
    is_ever_null |= !reading.type;
  }
  if (!only && field_list_has(observation->reassigned, field))
    propose(guesser, candidate_is_null(arena, field));
  if (!only || field->initial_type || type_equal(*only, field->type))
    return;
  /* Of a cache that is filled on demand it tells little, and each unknown call would cast doubt on
   * it. */
  if (!is_ever_null && (!only->class || (only->class->simple_name[0] && !only->class->is_lambda)))
    propose(guesser,
            candidate_unless_null(arena, field, candidate_exact_type(arena, field, *only)));
}

/* By the field's place in its class. */
static IntegerList *find_landmarks(Verifier *verifier, Arena *arena, const Class *class,
                                   const Writers *writers) {
  MethodList methods = LIST_COPY(arena, writers->entries);
  LIST_APPEND(arena, &methods, writers->helpers);
  LIST_EACH (method, methods)
    ledger_note(verifier->analysis->ledger, DEPENDS_ON_BODY, method);
  IntegerList *landmarks = ARENA_ARRAY(arena, IntegerList, class->fields.count);
  LIST_EACH (field, class->fields) {
    if (candidate_may_read(field) && type_kind_is_integer(field->type.kind))
      landmarks[field_index] = landmarks_of(arena, methods, field);
  }
  return landmarks;
}

static void guess_fields(Guesser *guesser, const Class *class, const IntegerList *landmarks) {
  LIST_EACH (field, class->fields) {
    if (!candidate_may_read(field))
      continue;
    if (type_kind_is_integer(field->type.kind))
      guess_integer(guesser, field, landmarks[field_index]);
    if (field->type.dimensions > 0)
      guess_length(guesser, field);
    if (field->type.kind == TYPE_REFERENCE)
      guess_reference(guesser, field);
  }
}

FormulaList conjecture_revise(Verifier *verifier, const Class *class, const Writers *writers,
                              FormulaList templates) {
  Arena *scratch = arena_new();
  const IntegerList *landmarks = find_landmarks(verifier, scratch, class, writers);
  IntegerList hints = {0};
  for (uint32_t index = 0; index < class->fields.count; index++)
    LIST_APPEND(scratch, &hints, landmarks[index]);
  Guesser guesser = {verifier->arena, writers,
                     observation_make(verifier, scratch, class, writers, hints)};
  LIST_EACH (candidate, templates) {
    if (!refutation_exists(&guesser.observation, candidate))
      propose(&guesser, candidate);
  }
  if (guesser.observation.states.count > 0) {
    guess_fields(&guesser, class, landmarks);
    LIST_APPEND(guesser.arena, &guesser.candidates,
                equation_candidates(guesser.arena, scratch, &guesser.observation));
  }
  arena_free(scratch);
  return guesser.candidates;
}
