/* ownership.h: the chunks of a state under a closed contract.
 *
 * Each Java field is a cell of its own, and an array's elements are one cell with no
 * value. Final fields are free to read. So are the library's private fields, which
 * users cannot name; those may be written in new objects. A new collection or map
 * has cells for its ghost fields all the same, so that an invariant can own them. */
#pragma once

#include "prover/engine/state/obligation.h"

const Layout *ownership_layout(Proof *proof, const Field *field);

/* The cell for `place`. `value` is ignored for an array. */
Chunk ownership_cell(Proof *proof, Place place, const Term *value);

/* A cell's field and address. An array's has no index. */
Place ownership_place(Chunk cell);

/* The regions of the cells among `chunks`. */
RegionList ownership_cell_regions(Proof *proof, ChunkList chunks);

/* `chunk`, or if that is a family, the pattern of its members. */
Chunk ownership_kind(Proof *proof, Chunk chunk);

State ownership_add(Proof *proof, State state, Chunk chunk);

/* Adds the fields of a new `object` of `type`, or its elements. */
State ownership_add_object(Proof *proof, State state, const Term *object, Type type);

/* Tells `state` the values that its memory has for those of `chunks` that the heap
 * prover has unfolded since it was given `before`. */
State ownership_link(Proof *proof, State state, ChunkList chunks, ChunkList before);

/* What is left of `state` in one case of an entailment, with the values of all unfolded cells. */
State ownership_after_match(Proof *proof, State state, Residue residue);

/* Reads again those cells that `footprint` may have changed. */
State ownership_refresh(Proof *proof, State state, const Footprint *footprint);

/* Has the method under proof allocated all of `chunks`? */
bool ownership_is_new(ChunkList chunks);

/* Notes that the objects of `chunks` may be folded into instances, out of our sight. */
void ownership_escape(Proof *proof, ChunkList chunks);

/* Does `later` still have the chunks of `earlier`, whatever its cells now hold? */
Answer ownership_is_kept(Proof *proof, State earlier, State later);

/* The position of the cell that is plainly the one for `place`, or -1. */
int ownership_find(ChunkList chunks, Place place);

/* One case of a state, with the position of a cell in it; -1 if it has none. */
typedef struct Owner {
  State state;
  int cell;
} Owner;

typedef LIST(Owner) OwnerList;

/* Splits `state` so that as many cases as possible hold the cell for `place`. */
OwnerList ownership_expose(Proof *proof, State state, Place place);

typedef enum { USE_READ, USE_WRITE } Use;

/* Does this use of `field` need no cell? */
bool ownership_is_free(const Field *field, Use use);

/* When may `place` be written with no cell of its own? It may if a family has it. */
const Term *ownership_is_implicit(Proof *proof, State state, Place place);

/* As `ownership_expose`, and reports each case that may not use `place`, which the
 * source calls `what`. */
OwnerList ownership_demand(Proof *proof, State state, Place place, Use use, const Site *site,
                           const char *what);
