/* set_formula.h: the contract expressions that build and compare sets of locations. */
#pragma once

#include "prover/engine/contract/evaluate.h"

const Term *set_formula_evaluate(Evaluator *evaluator, const Formula *formula);

/* The set that an `accessible` or `assignable` clause names; NULL if that is everything. */
const Term *set_formula_of_clause(Evaluator *evaluator, const LocationSet *clause);
