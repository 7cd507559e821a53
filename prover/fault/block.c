#include "prover/fault/block.h"

#include "prover/analysis/native_block.h"
#include "prover/fault/custody.h"

/* An address that has been computed may be that of any block. */
static void free_block(Search *search, const PathCall *call, PathState *state) {
  const Term *address = call->arguments.items[1];
  const Object *block = search_object(search, address);
  if (block) {
    custody_release(search, state, block, call->site);
    return;
  }
  AcquisitionList acquired = state->acquired;
  LIST_EACH (each, acquired) {
    if (each.object->term->sort == SORT_INTEGER && address->operands.count > 0)
      custody_give(search, state, each.object);
  }
}

bool block_run_call(Search *search, const PathCall *call, PathState state, PathStateList *out) {
  if (call->method->intrinsic != INTRINSIC_NATIVE_MEMORY)
    return false;
  BlockStep step = native_block_step(call->method);
  const Term *last = LIST_LAST(call->arguments);
  if (step.frees)
    free_block(search, call, &state);
  if (!step.allocates) {
    /* An address that is written to a block may be found there again. */
    const Object *stored = call->arguments.count == 3 ? search_object(search, last) : NULL;
    if (stored)
      custody_give(search, &state, stored);
    run_give(search, state, search_unknown(search, call->method->result, NULL), out);
    return true;
  }
  if (!path_state_assume(search, &state,
                         term_less(search->terms, term_integer(search->terms, 0), last)))
    return true;
  const Object *block = search_add_block(search);
  custody_acquire(search, &state,
                  (Acquisition){.kind = RESOURCE_SERVICE, .object = block, .site = call->site});
  run_give(search, state, block->term, out);
  return true;
}
