/* value.h: the symbols that stand for Java values, and where each comes from. */
#pragma once

#include "prover/engine/state/proof.h"

typedef enum {
  SOURCE_ENTRY,    /* a value on entry to the method under proof */
  SOURCE_CALLEE,   /* left by a callee, which can name only objects that have escaped */
  SOURCE_LOCAL,    /* left by a loop or a block of the code under proof */
  SOURCE_FUNCTION, /* the result of a pure method, or a model field */
  SOURCE_BOUND,    /* a variable of a quantifier, a predicate or a goal */
} ValueSource;

typedef struct Provenance {
  ValueSource source;
  Type type;
  const Field *field; /* the field whose values the symbol gives, or NULL */
  TermList hidden;    /* objects that it cannot be */
  uint32_t serial;    /* the proof's serial number when the values came to be */
  Integer clock;      /* they refer to no newer object; set by `value_symbol` */
} Provenance;

/* A symbol for values of `provenance.type`. A reference is to no object newer than `clock`. */
const Symbol *value_symbol(Proof *proof, const char *name, Provenance provenance, Integer clock);

/* Applies such a symbol, and tells the solver what its provenance says of the value. */
const Term *value_apply(Proof *proof, const Symbol *symbol, TermList arguments);

/* An unknown value of `type` that exists now. */
const Term *value_fresh(Proof *proof, const char *name, Type type, ValueSource source);

/* A variable to be bound, with no range. */
const Term *value_placeholder(Proof *proof, const char *name, Type type);

/* A variable for a quantifier over the values of `type` that exist at `clock`. */
const Term *value_bound(Proof *proof, const char *name, Type type, Integer clock);

/* NULL if the engine did not make the symbol. */
const Provenance *value_provenance(Proof *proof, const Symbol *symbol);

/* Is `term` free of bound variables? */
bool value_is_ground(Proof *proof, const Term *term);

/* Adds to `variables` those that are bound around `term`, and that it mentions. */
void value_add_free_variables(Proof *proof, const Term *term, TermList *variables);

/* Is `value`, which a contract may have worked out exactly, one of `type`? */
const Term *value_fits(Proof *proof, const Term *value, Type type);

/* What a new field of `type` holds. */
const Term *value_zero(Proof *proof, Type type);

/* NULL for the unit value. */
const Term *value_of_constant(Proof *proof, Constant constant);

const Term *value_of_class_literal(Proof *proof, Type type);

/* The old object that holds all static fields. */
const Term *value_statics(Proof *proof);

const Term *value_is_null(Proof *proof, const Term *reference);
const Term *value_is_non_null(Proof *proof, const Term *reference);

/* Was `reference` allocated after the clock showed `clock`? */
const Term *value_is_newer(Proof *proof, const Term *reference, Integer clock);
