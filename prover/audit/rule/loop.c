/*    P |- I      { I' }  e  { Q && norm || R }      Q |- I
 *   -------------------------------------------------------- LOOP
 *    { P }  loop e  { R }
 *
 * I' is I, with all that P says of what the loop does not write. I is what survives of the guesses.
 * If a round may change objects that cannot be listed, or let the client do so, the invariant of
 * the classes is part of I. */
#include "prover/audit/rule/loop.h"

#include "prover/audit/invariant/instances.h"
#include "prover/audit/rule/loop_guess.h"
#include "prover/audit/rule/native.h"

/* A round whose condition is plainly true does not count as unrolled, up to this many. */
enum { MAX_ATTEMPTS = 12, MAX_CERTAIN_ROUNDS = 1100 };

typedef struct Loop {
  Run *run;
  const Frame *frame;
  const Expr *expr;
  State entry;
  Epoch epoch;
  VariableList assigned;
  RegionList written;
  bool writes_bytes;
  bool calls_client;
  uint32_t hidden; /* how many objects were, when the head was made */
} Loop;

/* One run of the body. */
typedef struct Round {
  StateList ends;
  StateList exits;
} Round;

static Round run_round(const Loop *loop, State head) {
  Run *run = loop->run;
  StateList outcomes = {0};
  run->loop_depth++;
  exec(run->proof, loop->frame, head, loop->expr->loop.body, &outcomes);
  run->loop_depth--;
  Round round = {0};
  LIST_EACH (outcome, outcomes)
    LIST_PUSH(run->arena, state_is_normal(outcome) ? &round.ends : &round.exits, outcome);
  return round;
}

static void unroll(const Loop *loop, StateList *out) {
  Run *run = loop->run;
  State state = loop->entry;
  uint32_t uncertain = 0;
  for (uint32_t count = 0; count < MAX_CERTAIN_ROUNDS; count++) {
    RunMark mark = run_mark(run);
    Round round = run_round(loop, state);
    LIST_APPEND(run->arena, out, round.exits);
    StateList ends = states_join(run->proof, round.ends);
    if (ends.count == 0)
      return;
    state = state_normal(ends.items[0], NULL);
    bool may_leave = false;
    LIST_EACH (exit, round.exits)
      may_leave |= !state_is_thrown(exit);
    bool is_open =
        may_leave || (round.exits.count > 0 && run->obligations.count > mark.obligations);
    if (is_open && !state_is_feasible(run->proof, state))
      return;
    if (is_open && ++uncertain >= run->plan.unrolling)
      break;
  }
  run->has_cut_loop = true;
}

/* What a round writes */

static uint32_t count_hidden(const Loop *loop) {
  TermList hidden = object_hidden(loop->run->proof);
  uint32_t count = 0;
  LIST_EACH (object, hidden)
    count += object->integer <= loop->epoch.clock;
  return count;
}

static bool add_region(Loop *loop, Region region) {
  Run *run = loop->run;
  if (region.field && native_is_written_ghost(run, region.field)) {
    bool is_new = !loop->writes_bytes;
    loop->writes_bytes = true;
    return is_new;
  }
  bool is_born = region.object && region.object->range.low > loop->epoch.clock;
  if (is_born && !instances_depend_on(run, region.field))
    return false;
  Region wider = {.field = region.field};
  if (regions_have(loop->written, wider))
    return false;
  if (region.object && epoch_fixes(run->proof, loop->epoch, region.object, (TermList){0}) &&
      !(region.field && native_is_ghost(run, region.field)))
    wider.object = region.object;
  if (regions_have(loop->written, wider))
    return false;
  LIST_PUSH(run->arena, &loop->written, wider);
  return true;
}

/* Returns whether the head left out something that the round changes. */
static bool widen(Loop *loop, State head, Round round) {
  Proof *proof = loop->run->proof;
  bool has_grown = loop->calls_client && count_hidden(loop) != loop->hidden;
  LIST_EACH (end, round.ends) {
    ChangeList changes = memory_changes(proof, end.memory, head.memory);
    LIST_EACH (change, changes) {
      if (instances_is_clients(loop->run, change)) {
        has_grown |= !loop->calls_client;
        loop->calls_client = true;
      } else if (!change.footprint) {
        has_grown |= add_region(loop, region_of_place(change.place));
      } else {
        RegionList cover = footprint_cover(proof, change.footprint);
        LIST_EACH (region, cover)
          has_grown |= add_region(loop, region);
      }
    }
  }
  return has_grown;
}

static bool needs_class_invariant(const Loop *loop) {
  bool needs = loop->calls_client;
  LIST_EACH (region, loop->written)
    needs |= !region.object && instances_depend_on(loop->run, region.field);
  return needs;
}

static bool changes_blocks(const Loop *loop) {
  bool changes = false;
  LIST_EACH (region, loop->written)
    changes |= region.field && native_is_ghost(loop->run, region.field);
  return changes;
}

/* The state at the start of any round, before the guesses are known. */
static State head_of(Loop *loop) {
  Run *run = loop->run;
  Proof *proof = run->proof;
  State head = loop->calls_client ? instances_forget(run, loop->entry) : loop->entry;
  loop->hidden = count_hidden(loop);
  RegionList regions = LIST_COPY(run->arena, loop->written);
  if (changes_blocks(loop))
    LIST_PUSH(run->arena, &regions, native_written_region(run));
  else if (loop->writes_bytes)
    head = native_write_anywhere(run, head);
  const Memory *before = head.memory;
  Range born = proof_reserve_addresses(proof);
  head.memory =
      memory_havoc(proof, before, footprint_of_regions(proof, regions), born, SOURCE_LOCAL, NULL);
  head = exec_forget(proof, head, loop->assigned);
  if (!needs_class_invariant(loop))
    return head;
  return instances_assume(run, instances_carry_over(run, head, before, born));
}

/* An object that a variable carries into the next round is taken there to be published. */
static void owe_class_invariant(const Loop *loop, StateList states) {
  Run *run = loop->run;
  LIST_EACH (state, states) {
    LIST_EACH (variable, loop->assigned) {
      const Term *value = store_get(state.store, variable->slot);
      if (value && value->range.high > loop->epoch.clock)
        state = instances_publish(run, state, value);
    }
    LIST_PUSH(run->arena, &run->handovers, state);
  }
}

/* False if what the loop writes had to be widened. */
static bool attempt(Loop *loop, StateList *out) {
  Run *run = loop->run;
  RunMark mark = run_mark(run);
  uint32_t first_comparison = run->proof->symbols->comparisons.count;
  State head = head_of(loop);
  bool was_surveying = run->is_surveying;
  run->is_surveying = true;
  Round round = run_round(loop, head);
  run->is_surveying = was_surveying;
  bool has_grown = widen(loop, head, round);
  if (!has_grown && !was_surveying && !run_is_abandoned(run)) {
    LoopSurvey survey = {.frame = loop->frame,
                         .contract = loop->expr->loop.contract,
                         .entry = loop->entry,
                         .head = head,
                         .ends = round.ends,
                         .epoch = loop->epoch,
                         .assigned = loop->assigned,
                         .written = loop->written,
                         .changes_blocks = changes_blocks(loop),
                         .first_comparison = first_comparison,
                         .first_obligation = mark.obligations};
    LoopGuesses *guesses = loop_guesses_make(run, &survey);
    do {
      run_take_back(run, mark);
      round = run_round(loop, loop_guesses_assume(guesses));
    } while (loop_guesses_filter(guesses, round.ends) && !run_is_abandoned(run));
    has_grown = widen(loop, head, round);
  }
  if (has_grown) {
    run_take_back(run, mark);
    return false;
  }
  if (needs_class_invariant(loop)) {
    LIST_PUSH(run->arena, &run->handovers, loop->entry);
    owe_class_invariant(loop, round.ends);
  }
  LIST_APPEND(run->arena, out, round.exits);
  return true;
}

void audit_loop(Run *run, const Frame *frame, State state, const Expr *expr, StateList *out) {
  Loop loop = {.run = run, .frame = frame, .expr = expr, .entry = state};
  if (run->plan.unrolling > 0) {
    unroll(&loop, out);
    return;
  }
  if (!run->is_surveying && !state_is_feasible(run->proof, state))
    return;
  loop.epoch = epoch_now(run->proof);
  loop.assigned = exec_assigned(run->proof, state, expr->loop.body);
  for (unsigned count = 0; count < MAX_ATTEMPTS; count++) {
    if (attempt(&loop, out) || run_is_abandoned(run))
      return;
  }
  run_gap(run, (Gap){.state = state,
                     .span = expr->span,
                     .reason = "what this loop writes could not be worked out",
                     .may_break_invariants = true});
}
