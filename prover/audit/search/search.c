#include "prover/audit/search/search.h"

#include "core/machine/unsafe/blocks.h"
#include "prover/audit/finding.h"
#include "prover/audit/rule/memory_test.h"
#include "prover/audit/rule/native.h"
#include "prover/audit/search/model.h"

enum {
  STAGE_WORK = 3000000,
  SEARCH_WORK = 12000000,
  WORK_AFTER_FINDING = 600000,
  MAX_REPLAYS = 10,
  MAX_REPEATS = 70,
};

typedef struct Stage {
  uint32_t steps; /* of the client, before it calls the method */
  uint32_t unrolling;
  uint32_t horizon; /* in code too large to be followed whole, a fault is mostly near the start */
  Liberties liberties;
  bool repeats; /* it takes one step many times instead */
} Stage;

static const Stage STAGES[] = {
    {.steps = 0, .unrolling = 1, .horizon = 24},
    {.steps = 0, .unrolling = 1},
    {.steps = 0, .unrolling = 3},
    {.steps = 1, .unrolling = 2},
    {.steps = 0, .unrolling = 2, .liberties = {.subclasses = true}},
    {.steps = 0, .unrolling = 2, .liberties = {.reenters = true}},
    {.steps = 0, .unrolling = 2, .liberties = {.subclasses = true, .reenters = true}},
    {.steps = 2, .unrolling = 2},
    {.steps = 1, .unrolling = 2, .liberties = {.subclasses = true}},
    {.steps = 1, .unrolling = 2, .liberties = {.reenters = true}},
    {.steps = 1, .unrolling = 2, .liberties = {.subclasses = true, .reenters = true}},
    {.steps = 0, .unrolling = 10},
    {.unrolling = 2, .repeats = true},
    {.steps = 3, .unrolling = 2},
    {.steps = 2, .unrolling = 2, .liberties = {.reenters = true}},
    {.steps = 1, .unrolling = 6},
    {.steps = 4, .unrolling = 1},
    {.steps = 0, .unrolling = 40},
};

typedef struct Search {
  RunPlan plan;
  Arena *arena;
  ExprList doubted;
  Replayer replayer;
  ShownList shown;
  uint32_t replays;
  uint64_t work;
  uint64_t limit;
  /* What the stages so far have met, which tells which later ones can find more. */
  bool has_cut_loop;
  bool has_met_horizon;
  bool has_actions;
  bool can_subclass;
  bool is_called_back;
} Search;

/* Kinds */

static const Term *is_near(Run *run, const Term *address, const Term *start) {
  TermTable *terms = run->terms;
  const Term *distance = term_subtract(terms, address, start);
  return term_and(terms, term_less(terms, run_integer(run, -BLOCK_SPACING / 2), distance),
                  term_less(terms, distance, run_integer(run, BLOCK_SPACING / 2)));
}

/* When is a failure of `\valid` or `\typed` of this kind? It is told as the interpreter tells it.
 */
static const Term *when_access_is(Run *run, const Obligation *obligation, FindingKind kind) {
  TermTable *terms = run->terms;
  Probed access = obligation->tests.items[0];
  const Term *is_live = term_boolean(terms, false);
  const Term *is_dead = is_live;
  TermList starts = native_blocks_of(run, access.offset);
  LIST_EACH (start, starts) {
    const Term *has_size =
        term_less(terms, run_integer(run, 0), native_size(run, obligation->state.memory, start));
    const Term *is_origin = is_near(run, access.offset, start);
    is_live = term_or(terms, is_live, term_and(terms, is_origin, has_size));
    if (start->kind == TERM_CONSTANT)
      is_dead = term_or(terms, is_dead, term_and(terms, is_origin, term_not(terms, has_size)));
  }
  const Term *is_native = value_is_null(run->proof, access.base);
  const Term *is_stray = term_not(terms, term_or(terms, is_live, is_dead));
  if (kind == FINDING_NON_NULL)
    return access.has_base ? term_and(terms, is_native, is_stray) : term_boolean(terms, false);
  if (kind == FINDING_ALLOCATED)
    return term_and(terms, is_native, access.has_base ? is_dead : term_not(terms, is_live));
  const Term *is_outside = memory_test_leaves_array(run, access);
  if (access.test == MEMORY_VALID)
    is_outside = term_or(terms, is_outside, term_and(terms, is_native, is_live));
  if (kind == FINDING_IN_BOUNDS)
    return is_outside;
  return term_and(terms, term_not(terms, is_outside),
                  term_or(terms, term_not(terms, is_native), is_live));
}

static bool has_shown(const Search *search, FindingKind kind) {
  LIST_EACH (shown, search->shown) {
    if (shown.finding.kind == kind)
      return true;
  }
  return false;
}

/* A range check that overflows spoils every access behind it, and so would hide a fault that small
 * numbers show at another call. That is worth a second finding of its kind. */
static bool is_settled(const Search *search, FindingKind kind, const Expr *call) {
  LIST_EACH (shown, search->shown) {
    if (shown.finding.kind == kind && (shown.is_small || shown.call == call))
      return true;
  }
  return false;
}

/* Evidence */

static NoteList path_of(Arena *arena, const AuditScenario *scenario, Replayed replayed, Span end) {
  NoteList path = {0};
  LIST_EACH (step, replayed.steps) {
    const Method *last = LIST_LAST(scenario->moves)->method;
    LIST_PUSH(arena, &path,
              (Note){.span = last->name_span,
                     .message = arena_format(arena, "a client runs `%s`", step)});
  }
  LIST_PUSH(arena, &path, (Note){.span = end, .message = "then the constraint is broken here"});
  return path;
}

static void note_layout(Arena *arena, const UnsafeLayout *layout, Finding *finding) {
  for (TypeKind kind = TYPE_BOOLEAN; kind <= TYPE_REFERENCE; kind++) {
    unsigned base = unsafe_array_base(layout, kind);
    if (base != UNSAFE_USUAL_BASE)
      LIST_PUSH(arena, &finding->notes,
                (Note){.message = arena_format(
                           arena, "this is on a JVM whose `ARRAY_%s_BASE_OFFSET` is %u",
                           unsafe_kind_word(kind), base)});
  }
  if (layout->reference_width != UNSAFE_USUAL_REFERENCE)
    LIST_PUSH(arena, &finding->notes,
              (Note){.message = "this is on a JVM whose references take 8 bytes"});
}

/* A run decides, where there can be one. The interpreter does not check a `requires`, and cannot
 * make the native memory that an `unsafe` method is promised. */
static void examine_scenario(Search *search, const Obligation *obligation, FindingKind kind,
                             const AuditScenario *scenario) {
  const Method *method = search->plan.method;
  search->replays++;
  Replayed replayed =
      search->replayer.replay(search->replayer.context, search->arena, method, scenario, kind);
  FindingKind seen =
      replayed.violation ? finding_kind_of_violation(replayed.violation) : FINDING_LIMIT;
  bool is_declared = kind == FINDING_PRECONDITION || method_constrained_by(method);
  bool is_confirmed = replayed.violation && (seen == kind || !method_constrained_by(method));
  if (is_confirmed && kind != FINDING_PRECONDITION)
    kind = seen;
  if (is_settled(search, kind, obligation->call) ||
      (has_shown(search, kind) && !scenario->is_small) ||
      (!is_confirmed && !(scenario->is_exact && (is_declared || !replayed.has_ended))))
    return;
  Finding finding = finding_of_obligation(search->arena, obligation, kind);
  if (is_confirmed && kind != FINDING_PRECONDITION && replayed.span.source &&
      replayed.span.start != obligation->call->span.start) {
    finding = (Finding){.kind = kind, .span = replayed.span, .message = replayed.message};
  }
  note_layout(search->arena, &scenario->layout, &finding);
  if (is_confirmed)
    finding.witness = replayed.witness;
  else if (!is_declared)
    finding.path = path_of(search->arena, scenario, replayed, finding.span);
  LIST_PUSH(search->arena, &search->shown,
            (Shown){.finding = finding, .call = obligation->call, .is_small = scenario->is_small});
}

static void examine_obligation(Search *search, SymbolicClient *client,
                               const Obligation *obligation) {
  static const FindingKind OF_ACCESS[] = {FINDING_IN_BOUNDS, FINDING_ALLOCATED, FINDING_TYPED,
                                          FINDING_NON_NULL};
  Run *run = client->run;
  FindingKind own = finding_kind_of_obligation(obligation);
  bool is_access = own == FINDING_IN_BOUNDS || own == FINDING_TYPED;
  if (solver_knows(run->proof->solver, obligation->state.path, obligation->goal))
    return;
  for (size_t index = 0; index < (is_access ? G_N_ELEMENTS(OF_ACCESS) : 1); index++) {
    FindingKind kind = is_access ? OF_ACCESS[index] : own;
    if (is_settled(search, kind, obligation->call) || search->replays >= MAX_REPLAYS)
      continue;
    State state = obligation->state;
    if (is_access)
      state = state_assume(run->proof, state, when_access_is(run, obligation, kind));
    /* Any unchecked `long` can make a null address, which is no second fault. */
    bool must_be_small =
        has_shown(search, kind) || (search->shown.count > 0 && kind == FINDING_ALLOCATED);
    const AuditScenario *scenario =
        model_find_scenario(client, search->arena, state, obligation->goal, must_be_small);
    if (scenario)
      examine_scenario(search, obligation, kind, scenario);
  }
}

static bool is_spent(const Search *search, const Run *run) {
  uint64_t work = run ? solver_work(run->proof->solver) : 0;
  return search->replays >= MAX_REPLAYS || search->work + work > search->limit ||
         (run && (work > run->plan.work || run_is_abandoned(run)));
}

static void examine_under(Search *search, SymbolicClient *client, const Term *layout) {
  LIST_EACH (obligation, client->targets) {
    obligation.state = state_assume(client->run->proof, obligation.state, layout);
    bool is_doubted = false;
    LIST_EACH (call, search->doubted)
      is_doubted |= call == obligation.call;
    bool had_none = search->shown.count == 0;
    if (is_doubted && !is_spent(search, client->run))
      examine_obligation(search, client, &obligation);
    if (had_none && search->shown.count > 0)
      search->limit = search->work + solver_work(client->run->proof->solver) +
                      verifier_scaled(search->plan.verifier, WORK_AFTER_FINDING);
  }
}

/* A fault that the user's own JVM has says more than one that needs another layout. */
static void examine_targets(Search *search, SymbolicClient *client) {
  const Term *is_usual = model_has_usual_layout(client->run);
  examine_under(search, client, is_usual);
  if (search->shown.count == 0 && !term_is_true(is_usual))
    examine_under(search, client, term_not(client->run->terms, is_usual));
  client->targets.count = 0;
}

/* Stages */

static void repeat_steps(Search *search, SymbolicClient *client, State start) {
  ActionList actions = client_actions(client);
  LIST_EACH (action, actions) {
    State state = start;
    ActionList only = {.items = &action, .count = 1};
    uint64_t share =
        solver_work(client->run->proof->solver) + client->run->plan.work / actions.count;
    for (uint32_t count = 0; count < MAX_REPEATS && action.kind == MOVE_CALL; count++) {
      if (search->shown.count > 0 || is_spent(search, client->run) ||
          solver_work(client->run->proof->solver) > share ||
          !client_act(client, &state, only, false))
        break;
      client_call_target(client, state);
      examine_targets(search, client);
    }
  }
}

static void run_stage(Search *search, Stage stage) {
  RunPlan plan = search->plan;
  plan.unrolling = stage.unrolling;
  plan.horizon = stage.horizon;
  plan.work = MIN(plan.work, search->limit - search->work + 1);
  g_autoptr(SymbolicClient) client = client_open(plan, stage.liberties);
  State state;
  bool goes_on = client_prepare(client, &state);
  for (uint32_t step = 0; goes_on && step < stage.steps; step++)
    goes_on = client_act(client, &state, client_actions(client), true);
  if (goes_on && stage.repeats)
    repeat_steps(search, client, state);
  else if (goes_on)
    client_call_target(client, state);
  examine_targets(search, client);
  search->work += solver_work(client->run->proof->solver);
  search->has_cut_loop |= client->run->has_cut_loop;
  search->has_met_horizon |= client->run->has_met_horizon;
  search->has_actions |= client_actions(client).count > 0;
  search->can_subclass |= client->can_subclass;
  search->is_called_back |= client->is_called_back && !stage.liberties.subclasses;
}

/* Once something is found, only short searches look for other kinds. */
static bool is_promising(const Search *search, Stage stage) {
  enum { SHORT_UNROLLING = 3, SHORT_STEPS = 2 };
  if (search->shown.count > 0 &&
      (stage.unrolling > SHORT_UNROLLING || stage.steps > SHORT_STEPS || stage.repeats))
    return false;
  if (stage.steps == 0 && stage.unrolling == 1)
    return stage.horizon > 0 || search->has_met_horizon;
  Liberties liberties = stage.liberties;
  bool needs_actions = stage.steps > 0 || stage.repeats;
  return (stage.unrolling <= 2 || search->has_cut_loop) &&
         (!needs_actions || search->has_actions) &&
         (!liberties.subclasses || search->can_subclass) &&
         (!liberties.reenters || liberties.subclasses || search->is_called_back);
}

ShownList search_violations(RunPlan plan, Arena *arena, ExprList doubted, Replayer replayer,
                            uint64_t *work) {
  plan.invariant = NULL;
  plan.work = verifier_scaled(plan.verifier, STAGE_WORK);
  Search search = {.plan = plan,
                   .arena = arena,
                   .doubted = doubted,
                   .replayer = replayer,
                   .limit = verifier_scaled(plan.verifier, SEARCH_WORK)};
  for (size_t index = 0; index < G_N_ELEMENTS(STAGES) && !is_spent(&search, NULL); index++) {
    if (is_promising(&search, STAGES[index]))
      run_stage(&search, STAGES[index]);
  }
  *work += search.work;
  return search.shown;
}
