/* native.h: native memory, as ghost locations by the address at which a block starts.
 *
 * `size` is 0 unless a live block starts there. An address stands for the block that it came from,
 * so one that a field has held is not handed out again, unless the code compares addresses and so
 * could tell.
 *
 * Which bytes are written is tracked for one offset, which is arbitrary and fixed for the run:
 * `written` says whether the block's byte at that offset is. What is proved for it holds of all
 * offsets, with no quantifier, and reallocation keeps offsets as they are.
 *
 * `owner` and `slot` name the object and the field that the address was last stored in. An
 * invariant that speaks of them keeps the blocks of different objects apart. */
#pragma once

#include "prover/audit/run.h"

NativeMemory *native_new(Run *run);

/* Takes `start` into account as where a block may start. Addresses that are computed from `anchor`
 * are looked for there. */
void native_note_block(Run *run, const Term *start, const Term *anchor);

TermList native_known_blocks(Run *run);

/* The starts of the blocks that `address` may have come from. */
TermList native_blocks_of(Run *run, const Term *address);

const Term *native_size(Run *run, const Memory *memory, const Term *start);

/* Do the bytes lie in one live block, and are they written? `length` is positive. With `notes`, the
 * block that this tells of is taken into account from now on. */
const Term *native_is_valid(Run *run, const Memory *memory, const Term *address, const Term *length,
                            bool notes);
const Term *native_is_initialised(Run *run, const Memory *memory, const Term *address,
                                  const Term *length, bool notes);

/* Are those of the bytes written that belong to the block at `start`? */
const Term *native_has_written(Run *run, const Memory *memory, const Term *start,
                               const Term *address, const Term *length);

/* Has the block the same size and claim in `after`, and no fewer written bytes? */
const Term *native_is_kept(Run *run, const Memory *before, const Memory *after, const Term *start);

/* Was the value of `holder` last stored in that field, of whatever object? */
const Term *native_is_in_slot(Run *run, const Memory *memory, Place holder);

/* Was it last stored in `holder` itself? */
const Term *native_is_claimed(Run *run, const Memory *memory, Place holder);

/* The rules. The first gives the new address as its value; `size` is positive. */
State native_allocate(Run *run, State state, const Term *size);
State native_move(Run *run, State state, const Memory *before, const Term *from, const Term *to);
State native_free(Run *run, State state, const Term *start);
State native_write(Run *run, State state, const Term *guard, const Term *address,
                   const Term *length);
State native_claim(Run *run, State state, Place holder, const Term *start);

/* `state`, in which any more bytes may have been written. */
State native_write_anywhere(Run *run, State state);

/* Adds to `after`, which a client has had control before, that the blocks which the run allocated
 * and no field owns are as in `before`. */
State native_keep_unclaimed(Run *run, State after, const Memory *before);

bool native_is_ghost(const Run *run, const Field *field);
bool native_is_written_ghost(const Run *run, const Field *field);
Region native_written_region(const Run *run);
