/* template.h: the candidates for a class's invariants: non-null fields, sizes within arrays,
 * equal lengths, exact array classes, and the resting values of flags and counters. */
#pragma once

#include "prover/analysis/analysis.h"

/* Formulas over the fields that `class` declares and that other packages cannot assign. */
FormulaList template_candidates(Analysis *analysis, Arena *arena, const Class *class);
