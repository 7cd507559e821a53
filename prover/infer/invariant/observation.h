/* observation.h: the states in which small runs on the interpreter leave objects of a class.
 *
 * Each run makes an object by a constructor, and calls methods that assign its fields, with small
 * arguments. A state counts only if every call that changed it returned normally, so it satisfies
 * any invariant that could be proved. The runs are seeded and bounded. Where the interpreter lacks
 * something the run ends, and there may be no state at all. */
#pragma once

#include "prover/analysis/writers.h"
#include "prover/engine/verifier.h"
#include "prover/infer/invariant/landmark.h"

/* What one field held. */
typedef struct Reading {
  int64_t integer;  /* a boolean or an integer; the length of an array */
  const Type *type; /* exact, of the object that it refers to; NULL for null */
  bool is_supplied; /* that object was an argument, so its class was the observer's choice */
} Reading;

typedef struct Observation {
  FieldList fields;             /* those that a candidate may read */
  LIST(const Reading *) states; /* all different; each has a reading for each of `fields` */
  FieldList reassigned;         /* by a call that was no constructor, and that returned */
} Observation;

/* `hints` are further integers to try as arguments. */
Observation observation_make(Verifier *verifier, Arena *arena, const Class *class,
                             const Writers *writers, IntegerList hints);

/* The reading of one of the observation's fields in one of its states. */
Reading observation_read(const Observation *observation, const Reading *state, const Field *field);
