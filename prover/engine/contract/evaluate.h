/* evaluate.h: the term for a contract expression that owns nothing. */
#pragma once

#include "prover/engine/contract/scope.h"

/* A location that a formula looks at where `guard` holds. */
typedef struct Read {
  Place place;
  const Term *value;
  const Term *guard;
  const Formula *formula;
  bool is_old;
} Read;

typedef LIST(Read) ReadList;

/* What an evaluation gives beside its value. */
typedef struct Byproducts {
  TermList facts; /* true whatever the value is: what the contracts of pure calls say */
  ReadList reads;
  bool reads_more; /* a pure call or a model field looks at locations that are not listed */
} Byproducts;

/* A pure method, model field or class whose definition is being written out. */
typedef struct Expansion {
  const void *declaration;
  bool has_recurred;
  uint32_t depth;
  struct Expansion *outer;
} Expansion;

typedef struct Evaluator {
  Proof *proof;
  Scope scope;
  Byproducts *byproducts;
  const Term *guard;
  const Store *later_store; /* within `\old`: for the locals that had no value yet */
  Expansion *expansion;
  const Path *known;      /* facts that hold wherever the value matters, to keep its term simple */
  bool skips_read_frames; /* nothing is carried over from earlier memories (read_frame.h) */
} Evaluator;

Evaluator evaluator_new(Proof *proof, Scope scope, Byproducts *byproducts);

/* Adds to the evaluator's bindings what the formula names. */
const Term *evaluate(Evaluator *evaluator, const Formula *formula);

/* The value of `formula`. Its facts are added to `state`. */
const Term *evaluate_in(Proof *proof, State *state, Scope scope, const Formula *formula);

/* The location that a field formula or a points-to names, given its object if it has one. */
Place evaluate_place(Evaluator *evaluator, const Field *field, const Formula *object);

/* Ties the value of a final field to the one that predicates see. True if none reads it. */
const Term *evaluate_final_link(Proof *proof, Place place, const Term *value);

/* The expansion of `declaration` that is under way, or NULL. */
Expansion *evaluator_find_expansion(const Evaluator *evaluator, const void *declaration);

/* An evaluator for the definition of `declaration`, about `self`. */
Evaluator evaluator_expanding(const Evaluator *evaluator, const void *declaration,
                              const Term *self);
