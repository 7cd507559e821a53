/* predicate.h: users' predicates as definitions for the heap prover. */
#pragma once

#include "prover/engine/contract/alternative.h"

typedef LIST(const Predicate *) PredicateList;

/* The definition comes with its `inv` and its lemmas, as far as they are proved. */
const Definition *predicate_definition(Proof *proof, const Predicate *predicate);

/* The predicates that `formula` names, and those that their bodies lead to. */
PredicateList predicates_within(Arena *arena, const Formula *formula);

/* The fields whose cells an instance may own. */
FieldList predicate_fields(Proof *proof, const Predicate *predicate);

/* A formula that reads only what it owns, with `values` for its `parameters`. */
Disjunction predicate_cases(Proof *proof, const Formula *formula, VariableList parameters,
                            TermList values);

TermList predicate_parameters(Proof *proof, VariableList parameters);

/* Makes each `?x` of a lemma's premise one more parameter, so that the conclusion can use it. */
void predicate_lift_binders(Proof *proof, const Formula *premise, VariableList *parameters,
                            TermList *values);

/* The predicate's `inv`, over the parameters of its definition; true if it has none. */
const Term *predicate_claim(Proof *proof, const Definition *definition);
