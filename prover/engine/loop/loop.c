/* Loops, by invariant.
 *
 *    P |- I * F      { I' }  e  { Q && norm || R }      Q |- I
 *   ------------------------------------------------------------ LOOP
 *    { P }  loop e  { R * F }
 *
 * I' is I, with all that P says of what the loop does not write. Trial runs find what it
 * writes and guess more of I. The last run is the proof, and checks both again. */
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/contract/free_clause.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/explain/advice.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/guarantee/unchanged.h"
#include "prover/engine/loop/carried_resource.h"
#include "prover/engine/loop/guess.h"
#include "prover/engine/state/ownership.h"

enum { MAX_ATTEMPTS = 24 };

typedef struct Loop {
  const Frame *frame;
  const Expr *body;
  const LoopContract *contract;
  const Site *site;
  ClauseList invariants;
  bool is_framed; /* the invariant says which chunks the loop has; else it has them all */
  State entry;
  ChunkList set_aside;
  bool is_new; /* the method has allocated all that the loop owns */
  VariableList assigned;
  RegionList assignable; /* if the contract gives them */
  RegionList writable;   /* those, and what `assignable_free` excuses */
  Written written;
  CarriedList carried;
  const Term *is_rough;
} Loop;

/* The end of one round, and the measure at its start. */
typedef struct Round {
  State end;
  TermList measure;
} Round;

/* One run of the body from the head. */
typedef struct Run {
  LIST(Round) rounds;
  StateList exits;
} Run;

static Assertion invariant_in(Proof *proof, const Loop *loop, State state) {
  return (Assertion){loop->invariants, frame_scope(proof, loop->frame, state)};
}

/* The state at the start of any round, before the invariant is known. */
static State head_of(Proof *proof, const Loop *loop) {
  Footprint footprint = written_footprint(proof, &loop->written);
  if (loop->contract->assignable.is_given)
    footprint =
        footprint_bounded(proof, footprint, term_boolean(proof->terms, true), loop->assignable);
  footprint = footprint_sparing(proof, footprint, ownership_cell_regions(proof, loop->set_aside));
  State head = loop->entry;
  head.memory = memory_havoc(proof, head.memory, footprint, proof_reserve_addresses(proof),
                             SOURCE_LOCAL, loop->site);
  head.is_rough = loop->is_rough;
  head = exec_forget(proof, ownership_refresh(proof, head, &footprint), loop->assigned);
  return carried_bring(proof, loop->carried, loop->entry, head, loop->written.epoch.clock);
}

static Run run_body(Proof *proof, const Loop *loop, State head) {
  Assertion invariant = invariant_in(proof, loop, head);
  MatchList starts = produce(proof, head, invariant, SOURCE_LOCAL, loop->is_new);
  Run run = {0};
  LIST_EACH (start, starts) {
    invariant.scope.bindings = start.bindings;
    start.state = free_clauses_assume(proof, start.state, invariant.scope,
                                      loop->contract->free.preconditions);
    TermList measure =
        measure_evaluate(proof, &start.state, invariant.scope, loop->contract->decreases);
    StateList outcomes = {0};
    exec(proof, loop->frame, start.state, loop->body, &outcomes);
    LIST_EACH (outcome, outcomes) {
      if (state_is_normal(outcome))
        LIST_PUSH(proof->arena, &run.rounds, (Round){outcome, measure});
      else
        LIST_PUSH(proof->arena, &run.exits, outcome);
    }
  }
  return run;
}

static uint32_t hidden_before(Proof *proof, Integer clock) {
  uint32_t count = 0;
  LIST_EACH (allocation, proof->symbols->allocations)
    count += !allocation->has_escaped && allocation->address->integer <= clock;
  return count;
}

/* Drops the guesses that a round may break. False if none is dropped. */
static bool filter_guesses(Proof *proof, Guesses *guesses, Run run) {
  bool has_dropped = false;
  LIST_EACH (round, run.rounds)
    has_dropped |= guesses_filter(proof, guesses, guesses_assume(proof, guesses, round.end));
  return has_dropped;
}

/* Widens what the loop is taken to write. False if the run showed no need. */
static bool widen(Proof *proof, Loop *loop, const Guesses *guesses, Run run, uint32_t hidden) {
  bool has_grown = hidden_before(proof, loop->written.epoch.clock) != hidden;
  LIST_EACH (round, run.rounds) {
    State end = guesses_assume(proof, guesses, round.end);
    has_grown |= written_cover(proof, &loop->written, end, guesses->head.memory);
    has_grown |= carried_find(proof, &loop->carried, guesses, end, loop->entry.resources.count,
                              loop->written.epoch.clock);
    if (round.end.is_rough && round.end.is_rough != loop->is_rough) {
      loop->is_rough = term_boolean(proof->terms, true);
      has_grown |= guesses->head.is_rough != loop->is_rough;
    }
  }
  return has_grown;
}

/* A round must end with the chunks that it began with, apart from those of its invariant. */
static void check_chunks_kept(Proof *proof, const Loop *loop, State head, State end) {
  Answer answer = ownership_is_kept(proof, head, end);
  if (answer == ANSWER_PROVED)
    return;
  Complaint complaint = {FINDING_LOOP_INVARIANT, loop->site,
                         "the loop may change the shape of the heap, and has no spatial invariant"};
  obligation_fail(proof, end, NULL, answer, complaint);
}

static void check_variant(Proof *proof, const Loop *loop, Match match, TermList measure) {
  State end = match_restored(proof, match);
  Scope scope = frame_scope(proof, loop->frame, end);
  scope.bindings = match.bindings;
  TermList next = measure_evaluate(proof, &end, scope, loop->contract->decreases);
  Complaint complaint = {
      FINDING_TERMINATION, frame_site(proof, loop->frame, loop->contract->decreases.items[0]->span),
      "the loop may not end", "this may be negative, or may not go down in a round"};
  obligation_check(proof, &end, measure_decreases(proof, next, measure), complaint);
}

static void check_round(Proof *proof, const Loop *loop, State head, Round round) {
  Baseline baseline = {head.memory, loop->written.epoch.clock};
  assumed_invariant_check_forgotten(proof, round.end, baseline);
  resources_check_round(proof, carried_take(proof, loop->carried, round.end),
                        loop->entry.resources.count, baseline);
  if (!obligations_are_checked(proof))
    return;
  Demand demand = {loop->site, " after a round of the loop", NULL, loop->frame->entry};
  MatchList matches = consume(proof, round.end, invariant_in(proof, loop, round.end), demand);
  LIST_EACH (match, matches) {
    if (round.measure.count > 0)
      check_variant(proof, loop, match, round.measure);
    if (loop->is_framed)
      check_chunks_kept(proof, loop, head, match.state);
  }
  if (proof->policy.is_closed && !loop->is_framed)
    check_chunks_kept(proof, loop, head, round.end);
  const LocationSet *assignable = &loop->contract->assignable;
  if (assignable->is_given)
    unchanged_check_outside(proof, round.end, baseline, loop->writable, assignable->span);
}

static void leave(Proof *proof, const Loop *loop, const Guesses *guesses, Run run, StateList *out) {
  LIST_EACH (exit, run.exits) {
    if (proof_is_trial(proof))
      exit = guesses_assume(proof, guesses, exit);
    LIST_EACH (chunk, loop->set_aside)
      exit = ownership_add(proof, exit, chunk);
    states_add(proof, out, exit);
  }
}

/* The run that counts. It is taken back if it shows a guess or the footprint to be wrong. */
static bool prove(Proof *proof, Loop *loop, Guesses *guesses, uint32_t hidden, StateList *out) {
  for (;;) {
    uint32_t findings = proof->sink->findings->count;
    uint32_t annotations = proof->sink->snapshots.count;
    Run run = run_body(proof, loop, guesses_assume(proof, guesses, guesses->head));
    bool has_dropped = filter_guesses(proof, guesses, run);
    if (proof->meter->is_abandoned)
      return true;
    bool has_grown = !has_dropped && widen(proof, loop, guesses, run, hidden);
    if (!has_dropped && !has_grown) {
      LIST_EACH (round, run.rounds)
        check_round(proof, loop, guesses->head, round);
      leave(proof, loop, guesses, run, out);
      return true;
    }
    /* A contract that has no translation is reported only once. */
    if (!proof->meter->is_imprecise)
      proof->sink->findings->count = findings;
    proof->sink->snapshots.count = annotations;
    if (has_grown)
      return false;
  }
}

/* False if what the loop writes had to be widened. */
static bool attempt(Proof *proof, Loop *loop, StateList *out) {

  uint32_t hidden = hidden_before(proof, loop->written.epoch.clock);
  uint32_t comparisons = proof->symbols->comparisons.count;
  uint64_t steps = proof->meter->steps;
  uint64_t work = solver_work(proof->solver);
  uint32_t serial = proof->symbols->serial;
  State head = head_of(proof, loop);
  advice_note_loop(proof, serial, loop->site);
  Proof trial = proof_on_trial(proof);
  Run run = run_body(&trial, loop, head);
  /* The run that counts must follow the same calls as the trial did. */
  proof->meter->trial_steps += proof->meter->steps - steps;
  proof->meter->trial_work += solver_work(proof->solver) - work;
  if (proof->meter->is_abandoned)
    return true;
  Guesses guesses = guesses_make(proof, loop->frame, loop->body, loop->entry, head, loop->assigned,
                                 &loop->written, comparisons);
  while (filter_guesses(proof, &guesses, run))
    continue;
  if (widen(proof, loop, &guesses, run, hidden))
    return false;
  if (!proof_is_trial(proof))
    return prove(proof, loop, &guesses, hidden, out);
  leave(proof, loop, &guesses, run, out);
  return true;
}

/* The loop may write a new collection with no word of it in the invariant, so it keeps those cells
 * and sets the others aside. */
static void set_aside(Proof *proof, Loop *loop, ChunkList frame) {
  loop->entry.chunks = (ChunkList){0};
  LIST_EACH (chunk, frame) {
    const Field *field = chunk.layout ? chunk.layout->meaning : NULL;
    bool is_kept = chunk.is_new && field && field->owner && field->owner->origin == ORIGIN_LIBRARY;
    LIST_PUSH(proof->arena, is_kept ? &loop->entry.chunks : &loop->set_aside, chunk);
  }
}

static void exec_entered(Proof *proof, Loop loop, Match match, StateList *out) {
  loop.entry = match_restored(proof, match);
  if (loop.is_framed) {
    ownership_escape(proof, match.taken);
    set_aside(proof, &loop, match.state.chunks);
    loop.is_new = ownership_is_new(match.taken);
  }
  Scope scope = frame_scope(proof, loop.frame, loop.entry);
  loop.assignable = location_regions(proof, &loop.entry, scope, &loop.contract->assignable);
  loop.writable =
      free_clauses_widen(proof, &loop.entry, scope, &loop.contract->free, loop.assignable);
  loop.assigned = exec_assigned(proof, loop.entry, loop.body);
  loop.is_rough = loop.entry.is_rough;
  loop.written.epoch = epoch_now(proof);
  loop.written.hints = loop.frame->checked->assignable;
  /* A set that the contract names saves trying the fields one by one. */
  LIST_EACH (region, loop.assignable) {
    if (region.set)
      loop.written.hints = loop.assignable;
  }
  for (unsigned count = 0; count < MAX_ATTEMPTS; count++) {
    if (attempt(proof, &loop, out))
      return;
  }
  obligation_unsupported(proof, loop.entry, loop.site,
                         "what this loop writes could not be worked out");
}

/* The first line of a loop. One in bytecode has none, and the call that led to it stands in. */
static Span heading_of(const Frame *frame, const Expr *loop) {
  Span span = loop->span;
  if (!span.source)
    return frame->call;
  Span line = source_line(span.source, source_position(span.source, span.start).line);
  return (Span){span.source, span.start, MIN(line.end, span.end)};
}

void exec_loop(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  static const LoopContract NO_CONTRACT = {0};
  const LoopContract *contract = expr->loop.contract ? expr->loop.contract : &NO_CONTRACT;
  if (contract->unsupported) {
    obligation_unsupported(proof, state, frame_site(proof, frame, contract->unsupported->span),
                           contract->unsupported->reason);
    return;
  }
  if (!state_is_worth_following(proof, state))
    return;
  Span heading = heading_of(frame, expr);
  Loop loop = {frame, expr->loop.body, contract, frame_site(proof, frame, heading)};
  loop.invariants = clauses_of_formulas(proof, contract->invariants, FINDING_LOOP_INVARIANT,
                                        "the loop invariant");
  loop.is_framed = proof->policy.is_closed && assertion_owns_heap(proof, loop.invariants);
  Demand demand = {loop.site, " on entry to the loop", NULL, frame->entry};
  MatchList matches = consume(proof, state, invariant_in(proof, &loop, state), demand);
  Proof inside = *proof;
  inside.policy.is_in_loop = true;
  LIST_EACH (match, matches)
    exec_entered(&inside, loop, match, out);
}
