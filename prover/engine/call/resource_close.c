#include "prover/engine/call/resource_close.h"

#include "prover/analysis/closed_flag.h"
#include "prover/engine/call/resource_flow.h"

/* `state`, with the hold counts that `changed` has given it since. */
static State copy_counts(Proof *proof, State state, const Memory *changed) {
  ChangeList changes = memory_changes(proof, changed, state.memory);
  LIST_EACH (change, changes) {
    RegionList regions = memory_change_regions(proof, change);
    LIST_EACH (region, regions) {
      if (!region.field || !region.field->is_counted)
        continue;
      Place place = {.field = region.field, .object = region.object};
      RegionList all = {0};
      LIST_PUSH(proof->arena, &all, region);
      state.memory = region.object
                         ? memory_write(proof, state.memory, place,
                                        memory_read(proof, changed, place), change.site)
                         : memory_havoc(proof, state.memory, footprint_of_regions(proof, all),
                                        proof_no_addresses(proof), SOURCE_CALLEE, change.site);
    }
  }
  return state;
}

static bool is_running(const Frame *frame, const Method *method) {
  while (frame && frame->method != method)
    frame = frame->caller;
  return frame != NULL;
}

/* The outcomes of the given method of `closing`. */
static StateList run_body(Proof *proof, const Call *call, Closing closing, State state) {
  Call inner = {.frame = call->frame,
                .method = closing.method,
                .binding = BINDING_DIRECT,
                .site = call->site};
  LIST_PUSH(proof->arena, &inner.arguments, closing.object);
  StateList outcomes = {0};
  call_inline(proof, &inner, state, &outcomes);
  return outcomes;
}

/* One state that goes on from `state`: by any of `outcomes` where `has_run` holds. */
static State rejoin(Proof *proof, State state, const Term *has_run, StateList outcomes) {
  states_add(proof, &outcomes, state_assume(proof, state, term_not(proof->terms, has_run)));
  StateList ends = {0};
  LIST_EACH (outcome, outcomes) {
    outcome.chunks = state.chunks;
    states_add(proof, &ends, state_normal(outcome, NULL));
  }
  ends = states_join(proof, ends);
  return ends.count == 1 ? ends.items[0] : state;
}

/* A wrapper of the library calls a given `close()`. Its body is run only for what it does to tokens
 * and counts: what else it writes or throws, it does as a callback of `call`. */
static State follow_behind_wrapper(Proof *proof, const Call *call, Closing closing, State state) {
  State called = state_assume(proof, state, closing.guard);
  if (!state_is_feasible(proof, called))
    return state;
  StateList outcomes = run_body(proof, call, closing, called);
  LIST_EACH (outcome, outcomes)
    outcomes.items[outcome_index].memory = copy_counts(proof, state, outcome.memory).memory;
  return rejoin(proof, state, closing.guard, outcomes);
}

/* Any memory that there can have been since `object`, a `class`, was constructed. A wrapped field
 * is forgotten only by name. */
static const Memory *earlier_memory(Proof *proof, const Call *call, State state, const Term *object,
                                    const Class *class) {
  RegionList changed = {0};
  LIST_PUSH(proof->arena, &changed, (Region){0});
  ChangeList changes = memory_changes(proof, state.memory, proof->symbols->entry_memory);
  LIST_EACH (change, changes) {
    RegionList regions = memory_change_regions(proof, change);
    LIST_EACH (region, regions) {
      if (region.field && region.field->is_wrapped)
        LIST_PUSH(proof->arena, &changed, region);
    }
  }
  RegionList settled = {0};
  FieldList fields = closed_flag_settled_fields(proof->analysis, class);
  LIST_EACH (field, fields)
    LIST_PUSH(proof->arena, &settled, (Region){.field = field, .object = object});
  Footprint footprint = footprint_sparing(proof, footprint_of_regions(proof, changed), settled);
  return memory_havoc(proof, state.memory, footprint, proof_reserve_addresses(proof), SOURCE_LOCAL,
                      call->site);
}

/*    only close() sets f     from any memory:  { !o.f }  o.close()  { o.f ==> !open(t) }
 *   --------------------------------------------------------------------------------------- CLOSED
 *    o.f |- !open(t)
 *
 * So `if (closed) return;` leaks nothing, although code that was passed over may have set the flag.
 */
static State recall_earlier_close(Proof *proof, const Call *call, Closing closing, State state) {
  Place flag = {.field = closed_flag_of(proof->analysis, closing.method), .object = closing.object};
  if (!flag.field || closing.object->range.high <= 0)
    return state;
  const Term *is_set =
      term_and(proof->terms, closing.guard, memory_read(proof, state.memory, flag));
  State earlier = state_assume(proof, state, is_set);
  if (!state_is_feasible(proof, earlier))
    return state;
  earlier.memory =
      memory_write(proof, earlier_memory(proof, call, state, closing.object, closing.method->owner),
                   flag, term_boolean(proof->terms, false), call->site);
  StateList outcomes = run_body(proof, call, closing, earlier);
  LIST_EACH (outcome, outcomes) {
    outcome = state_assume(proof, outcome, memory_read(proof, outcome.memory, flag));
    outcome.memory = state.memory;
    outcomes.items[outcome_index] = outcome;
  }
  return rejoin(proof, state, is_set, outcomes);
}

static bool may_run(Proof *proof, const Call *call, const Method *close) {
  return resource_flow_must_follow(proof, close) && !is_running(call->frame, close);
}

State resource_close(Proof *proof, const Call *call, Closing closing, State state) {
  ClosingList behind_wrappers = {0};
  state = resource_release_by(proof, state, closing, &behind_wrappers);
  ClosingList targets = resource_given_cases(proof, closing);
  LIST_EACH (target, targets) {
    if (may_run(proof, call, target.method))
      state = recall_earlier_close(proof, call, target, state);
  }
  LIST_EACH (inner, behind_wrappers) {
    if (may_run(proof, call, inner.method))
      state = follow_behind_wrapper(proof, call, inner,
                                    recall_earlier_close(proof, call, inner, state));
  }
  return state;
}
