#include "prover/engine/call/resource_close.h"

#include "prover/analysis/closed_flag.h"
#include "prover/analysis/effects.h"
#include "prover/engine/call/resource_flow.h"

/* `memory`, with the hold counts that have changed from `base` to `changed`. */
static const Memory *copy_counts(Proof *proof, const Memory *memory, const Memory *changed,
                                 const Memory *base) {
  ChangeList changes = memory_changes(proof, changed, base);
  LIST_EACH (change, changes) {
    RegionList regions = memory_change_regions(proof, change);
    LIST_EACH (region, regions) {
      if (!region.field || !region.field->is_counted)
        continue;
      if (region.object) {
        Place place = {.field = region.field, .object = region.object};
        memory =
            memory_write(proof, memory, place, memory_read(proof, changed, place), change.site);
      } else {
        RegionList all = {0};
        LIST_PUSH(proof->arena, &all, region);
        memory = memory_havoc(proof, memory, footprint_of_regions(proof, all),
                              proof_no_addresses(proof), SOURCE_LOCAL, change.site);
      }
    }
  }
  return memory;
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

/* May the library write `field` by calling a method of `class` other than `close()`? */
static bool is_written_by_override(Analysis *analysis, const Class *class, const Field *field) {
  for (; origin_is_source(class->origin); class = class->superclass) {
    ledger_note(analysis->ledger, DEPENDS_ON_METHODS, class);
    LIST_EACH (method, class->methods) {
      bool is_exposed = false;
      LIST_EACH (overridden, method->overridden)
        is_exposed |= !origin_is_source(overridden->owner->origin);
      if (is_exposed && method->intrinsic != INTRINSIC_CLOSE &&
          effects_may_write(effects_of_body(analysis, method), field))
        return true;
    }
  }
  return false;
}

/* A wrapper may write to what it wraps, and flush it, before it closes it. */
static State forget_last_use(Proof *proof, const Call *call, Closing closing, State state) {
  const Allocation *allocation = object_allocation(proof, closing.object);
  const Class *made = allocation ? allocation->type.class : closing.method->owner;
  RegionList regions = {0};
  for (const Class *class = made; origin_is_source(class->origin); class = class->superclass) {
    FieldList settled = closed_flag_settled_fields(proof->analysis, class);
    LIST_EACH (field, class->fields) {
      if (!field->is_static && !field_list_has(settled, field) &&
          is_written_by_override(proof->analysis, made, field))
        LIST_PUSH(proof->arena, &regions, (Region){.field = field, .object = closing.object});
    }
  }
  if (regions.count > 0)
    state.memory = memory_havoc(proof, state.memory, footprint_of_regions(proof, regions),
                                proof_reserve_addresses(proof), SOURCE_LOCAL, call->site);
  return state;
}

/* A wrapper of the library calls a given `close()`. Its body is run only for what it does to tokens
 * and counts: what else it writes or throws, it does as a callback of `call`. */
static State follow_behind_wrapper(Proof *proof, const Call *call, Closing closing, State state) {
  State called = state_assume(proof, state, closing.guard);
  if (!may_run(proof, call, closing.method) || !state_is_feasible(proof, called))
    return state;
  called =
      recall_earlier_close(proof, call, closing, forget_last_use(proof, call, closing, called));
  StateList outcomes = run_body(proof, call, closing, called);
  LIST_EACH (outcome, outcomes) {
    outcomes.items[outcome_index].memory =
        copy_counts(proof, state.memory, outcome.memory, state.memory);
  }
  return rejoin(proof, state, closing.guard, outcomes);
}

State resource_close(Proof *proof, const Call *call, Closing closing, State state) {
  ClosingList behind_wrappers = {0};
  state = resource_release_by(proof, state, closing, &behind_wrappers);
  ClosingList targets = resource_given_cases(proof, closing);
  LIST_EACH (target, targets) {
    if (may_run(proof, call, target.method))
      state = recall_earlier_close(proof, call, target, state);
  }
  LIST_EACH (inner, behind_wrappers)
    state = follow_behind_wrapper(proof, call, inner, state);
  return state;
}

State resource_close_returned(Proof *proof, const Call *call, Closing closing, const Memory *before,
                              State state) {
  const Memory *after = state.memory;
  state.memory = before;
  ClosingList behind_wrappers = {0};
  state = resource_release_on_return(proof, state, closing, &behind_wrappers);
  LIST_EACH (inner, behind_wrappers)
    state = follow_behind_wrapper(proof, call, inner, state);
  state.memory = copy_counts(proof, after, state.memory, before);
  return state;
}
