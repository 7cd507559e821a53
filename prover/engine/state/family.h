/* family.h: what `\forall*` owns: a cell or an instance of a predicate for each value in a range.
 *
 * A family is one chunk of a state, which the heap prover takes for a cell that no goal wants.
 *
 * In a state, a family of cells is a set of addresses. Their values are those in memory, so a read
 * or a write only has to show that its address is in the set. A family of instances keeps its one
 * variable. A member is *taken out*, to be a chunk of its own, where the heap prover needs it.
 *
 * Strings and boxes count by value: equal ones are one value of the range. */
#pragma once

#include "prover/engine/state/state.h"

struct Family {
  TermList variables;
  const Term *range;
  Chunk member; /* a cell has only its address */
  /* Of instances in an assertion: the arguments that are left open, and what holds of each. */
  TermList existentials;
  const Term *fact;
};

typedef LIST(Family) FamilyList;

Chunk family_chunk(Proof *proof, Family family);

/* NULL if `chunk` is no family. */
const Family *family_of(Proof *proof, Chunk chunk);

bool families_are_among(Proof *proof, ChunkList chunks);

/* `term`, with `values` for the variables of `family`. */
const Term *family_at(Proof *proof, const Family *family, const Term *term, TermList values);

/* Are `values` in the range? For cells in a state, the one value is an address. */
const Term *family_has(Proof *proof, const Family *family, TermList values);

/* Are these one value of `variable`? */
const Term *family_same_value(Proof *proof, const Term *variable, const Term *left,
                              const Term *right);

/* `family`, less the values for which `condition` holds of its variables. */
Family family_without(Proof *proof, Family family, const Term *condition);

/* Of cells in an assertion: none is at null, and no two are the same. */
const Term *family_is_injective(Proof *proof, const Family *family);

/* Of two such: they share no cell. `right` may have no variables, and so be one cell. */
const Term *families_are_apart(Proof *proof, const Family *left, const Family *right);

/* The form that a family of an assertion has in a state. What defines its new symbols, given that
 * the assertion holds, is added to `*state`. */
Family family_owned(Proof *proof, State *state, Family family);

/* Does a family among `chunks` have the cell for `place`? */
const Term *families_hold(Proof *proof, ChunkList chunks, Place place);

/* That the cells of `chunk` are none of those of `chunks`, where either is a family. */
const Term *families_exclude(Proof *proof, ChunkList chunks, Chunk chunk);

/* Cases that cover `state`. Where a family had the cell for `place`, that is taken out. */
StateList family_take_out_cell(Proof *proof, State state, Place place);

/* Likewise for an instance whose first argument is `root`, of a predicate that owns `field`. */
StateList family_take_out_instance(Proof *proof, State state, const Field *field, const Term *root);
