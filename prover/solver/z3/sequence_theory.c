#include "prover/solver/z3/sequence_theory.h"

#include <glib.h>

enum { MAX_ARITY = 3 };

/* Some terms, as a count and an array. */
#define ALL(...) G_N_ELEMENTS(((Z3_ast[]){__VA_ARGS__})), ((Z3_ast[]){__VA_ARGS__})

static Z3_ast apply(Z3_context z3, const char *name, Z3_sort result, unsigned count,
                    const Z3_ast *arguments) {
  Z3_sort domain[MAX_ARITY] = {0};
  for (unsigned index = 0; index < count; index++)
    domain[index] = Z3_get_sort(z3, arguments[index]);
  Z3_func_decl function = Z3_mk_func_decl(z3, Z3_mk_string_symbol(z3, name), count, domain, result);
  return Z3_mk_app(z3, function, count, arguments);
}

Z3_sort sequence_sort(Z3_context z3) {
  return Z3_mk_uninterpreted_sort(z3, Z3_mk_string_symbol(z3, "Sequence"));
}

Z3_ast sequence_empty(Z3_context z3) {
  return apply(z3, "empty", sequence_sort(z3), 0, NULL);
}

Z3_ast sequence_singleton(Z3_context z3, Z3_ast item) {
  return apply(z3, "singleton", sequence_sort(z3), ALL(item));
}

Z3_ast sequence_concat(Z3_context z3, Z3_ast front, Z3_ast back) {
  return apply(z3, "joined", sequence_sort(z3), ALL(front, back));
}

Z3_ast sequence_length(Z3_context z3, Z3_ast sequence) {
  return apply(z3, "length", Z3_mk_int_sort(z3), ALL(sequence));
}

Z3_ast sequence_item(Z3_context z3, Z3_ast sequence, Z3_ast index) {
  return apply(z3, "item", Z3_mk_int_sort(z3), ALL(sequence, index));
}

static Z3_ast number(Z3_context z3, int value) {
  return Z3_mk_int(z3, value, Z3_mk_int_sort(z3));
}

static Z3_ast some_sequence(Z3_context z3) {
  return Z3_mk_fresh_const(z3, "sequence", sequence_sort(z3));
}

static Z3_ast some_integer(Z3_context z3) {
  return Z3_mk_fresh_const(z3, "integer", Z3_mk_int_sort(z3));
}

static Z3_ast has_length(Z3_context z3, Z3_ast sequence, Z3_ast length) {
  return Z3_mk_eq(z3, sequence_length(z3, sequence), length);
}

static Z3_ast for_all(Z3_context z3, unsigned count, const Z3_ast *variables, Z3_ast trigger,
                      Z3_ast body) {
  Z3_app bound[MAX_ARITY] = {0};
  for (unsigned index = 0; index < count; index++)
    bound[index] = Z3_to_app(z3, variables[index]);
  Z3_pattern pattern = Z3_mk_pattern(z3, 1, &trigger);
  return Z3_mk_forall_const(z3, 0, count, bound, 1, &pattern, body);
}

/* |s| >= 0, and |s| = 0 only for the empty one */
static Z3_ast about_lengths(Z3_context z3) {
  Z3_ast sequence = some_sequence(z3);
  Z3_ast length = sequence_length(z3, sequence);
  Z3_ast is_empty = Z3_mk_eq(z3, sequence, sequence_empty(z3));
  return for_all(z3, ALL(sequence), length,
                 Z3_mk_or(z3, 2, (Z3_ast[]){is_empty, Z3_mk_gt(z3, length, number(z3, 0))}));
}

/* |[v]| = 1, and [v][0] = v */
static Z3_ast about_singletons(Z3_context z3) {
  Z3_ast value = some_integer(z3);
  Z3_ast singleton = sequence_singleton(z3, value);
  Z3_ast facts[] = {has_length(z3, singleton, number(z3, 1)),
                    Z3_mk_eq(z3, sequence_item(z3, singleton, number(z3, 0)), value)};
  return for_all(z3, ALL(value), singleton, Z3_mk_and(z3, G_N_ELEMENTS(facts), facts));
}

/* Lengths add up, an empty side changes nothing, and cutting at |a| takes `a b` apart again. */
static Z3_ast about_concatenations(Z3_context z3) {
  Z3_ast front = some_sequence(z3);
  Z3_ast back = some_sequence(z3);
  Z3_ast whole = sequence_concat(z3, front, back);
  Z3_ast cut = sequence_length(z3, front);
  Z3_ast empty = sequence_empty(z3);
  Z3_ast facts[] = {has_length(z3, whole, Z3_mk_add(z3, ALL(cut, sequence_length(z3, back)))),
                    Z3_mk_implies(z3, Z3_mk_eq(z3, front, empty), Z3_mk_eq(z3, whole, back)),
                    Z3_mk_implies(z3, Z3_mk_eq(z3, back, empty), Z3_mk_eq(z3, whole, front)),
                    Z3_mk_eq(z3, apply(z3, "before", sequence_sort(z3), ALL(whole, cut)), front),
                    Z3_mk_eq(z3, apply(z3, "after", sequence_sort(z3), ALL(whole, cut)), back)};
  return for_all(z3, ALL(front, back), whole, Z3_mk_and(z3, G_N_ELEMENTS(facts), facts));
}

/* An empty side makes a sequence a part of itself, on which triggers would go on for ever. */
static Z3_ast unless_empty(Z3_context z3, Z3_ast front, Z3_ast back, Z3_ast fact) {
  Z3_ast empty = sequence_empty(z3);
  return Z3_mk_or(z3, ALL(Z3_mk_eq(z3, front, empty), Z3_mk_eq(z3, back, empty), fact));
}

/* (a b) c = a (b c) */
static Z3_ast about_nesting(Z3_context z3) {
  Z3_ast first = some_sequence(z3);
  Z3_ast second = some_sequence(z3);
  Z3_ast third = some_sequence(z3);
  Z3_ast leftward = sequence_concat(z3, sequence_concat(z3, first, second), third);
  Z3_ast rightward = sequence_concat(z3, first, sequence_concat(z3, second, third));
  return for_all(z3, ALL(first, second, third), leftward,
                 unless_empty(z3, first, second, Z3_mk_eq(z3, leftward, rightward)));
}

/* (a b)[i] = i < |a| ? a[i] : b[i - |a|]. Take all items out of range to be one value. */
static Z3_ast about_items(Z3_context z3) {
  Z3_ast front = some_sequence(z3);
  Z3_ast back = some_sequence(z3);
  Z3_ast index = some_integer(z3);
  Z3_ast cut = sequence_length(z3, front);
  Z3_ast item = sequence_item(z3, sequence_concat(z3, front, back), index);
  Z3_ast chosen = Z3_mk_ite(z3, Z3_mk_lt(z3, index, cut), sequence_item(z3, front, index),
                            sequence_item(z3, back, Z3_mk_sub(z3, ALL(index, cut))));
  return for_all(z3, ALL(front, back, index), item,
                 unless_empty(z3, front, back, Z3_mk_eq(z3, item, chosen)));
}

Z3_ast sequence_axioms(Z3_context z3) {
  Z3_ast axioms[] = {has_length(z3, sequence_empty(z3), number(z3, 0)),
                     about_lengths(z3),
                     about_singletons(z3),
                     about_concatenations(z3),
                     about_nesting(z3),
                     about_items(z3)};
  return Z3_mk_and(z3, G_N_ELEMENTS(axioms), axioms);
}
