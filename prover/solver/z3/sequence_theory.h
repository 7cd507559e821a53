/* sequence_theory.h: sequences of integers, as functions with axioms.
 *
 * Z3's own theory runs out of its limit on two equations between concatenations, and can crash.
 * The axioms hold of real sequences and are used by their triggers, so a proof carries over,
 * and a model is only a candidate. */
#pragma once

#include <z3.h>

Z3_sort sequence_sort(Z3_context z3);

Z3_ast sequence_empty(Z3_context z3);
Z3_ast sequence_singleton(Z3_context z3, Z3_ast item);
Z3_ast sequence_concat(Z3_context z3, Z3_ast front, Z3_ast back);
Z3_ast sequence_length(Z3_context z3, Z3_ast sequence);
Z3_ast sequence_item(Z3_context z3, Z3_ast sequence, Z3_ast index);

Z3_ast sequence_axioms(Z3_context z3);
