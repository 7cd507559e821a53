#include "prover/protocol/prove.h"

#include "prover/protocol/induction.h"

/* Limits on work, before the user's factor. */
static const double INFERENCE_WORK = 9e9;
static const double FIRST_SEARCH_WORK = 4e6; /* these two are for each instance */
static const double LAST_SEARCH_WORK = 1e8;

/* The share of the time after which inference stops, so that what it has learnt can be reported. */
static const double INFERENCE_TIME = 0.85;

enum { FIRST_SEARCH_SIZE = 3, LAST_SEARCH_SIZE = 4 };

/* Model checking has a limit of its own for each instance, whatever inference has left. */
static Run *search(Attempt *attempt, Sizes sizes, const Element *origin, double work) {
  const Instance *instance = instance_of(attempt, sizes);
  if (!instance)
    return NULL;
  attempt_announce(attempt, "model checking");
  attempt->most_work = attempt->work + (uint64_t)work;
  return runs_search(attempt, instance, origin, (uint64_t)work);
}

static Run *search_up_to(Attempt *attempt, uint32_t largest, double work) {
  Run *run = NULL;
  for (uint32_t size = 1; size <= largest && !run && !attempt_is_late(attempt); size++)
    run = search(attempt, sizes_uniform(attempt->protocol, size), NULL, work);
  return run;
}

/* A violation in an instance as small as can be found, and a shortest one there. */
static Run *simplify(Attempt *attempt, Run *run, double factor) {
  const Protocol *protocol = attempt->protocol;
  for (uint32_t sort = 0; sort < protocol->sorts.count; sort++) {
    while (run->instance->sizes.of[sort] > 1 && !protocol->fixed_sizes[sort]) {
      Sizes sizes = run->instance->sizes;
      sizes.of[sort]--;
      Run *smaller = search(attempt, sizes, NULL, 4 * FIRST_SEARCH_WORK * factor);
      if (!smaller)
        break;
      run = smaller;
    }
  }
  const Element *origins[] = {NULL, run->moves.items[0].state};
  for (size_t at = 0; at < G_N_ELEMENTS(origins) && !run->is_shortest; at++) {
    Run *other = search(attempt, run->instance->sizes, origins[at], LAST_SEARCH_WORK * factor);
    if (other && other->moves.count <= run->moves.count)
      run = other;
  }
  return run;
}

static Vacuity find_vacuity(Attempt *attempt) {
  if (induction_is_possible(attempt, attempt->protocol->start.guard) != QUERY_UNSATISFIABLE)
    return VACUITY_NONE;
  return induction_is_possible(attempt, (TermList){0}) == QUERY_UNSATISFIABLE ? VACUITY_AXIOMS
                                                                              : VACUITY_START;
}

static void find_idle_actions(Attempt *attempt, ProtocolResult *result) {
  const Protocol *protocol = attempt->protocol;
  TermList invariant = {0};
  if (result->inferred.outcome == INFERENCE_PROVED) {
    LIST_APPEND(attempt->arena, &invariant, result->inferred.lemmas);
    LIST_EACH (property, protocol->properties)
      LIST_PUSH(attempt->arena, &invariant, property.formula);
  }
  LIST_EACH (action, protocol->actions) {
    if (attempt->has_run[action_index])
      continue;
    TermList formulas = LIST_COPY(attempt->arena, invariant);
    LIST_APPEND(attempt->arena, &formulas, action.guard);
    bool is_impossible = induction_is_possible(attempt, formulas) == QUERY_UNSATISFIABLE;
    LIST_PUSH(attempt->arena, &result->idle_actions,
              (IdleAction){.action = &protocol->actions.items[action_index],
                           .is_impossible = is_impossible});
  }
  for (uint32_t at = 0; at < protocol->unused_actions.count; at++)
    LIST_PUSH(attempt->arena, &result->idle_actions,
              (IdleAction){.action = &protocol->unused_actions.items[at], .is_impossible = true});
}

static Inferred decide(Attempt *attempt, ProtocolOptions options) {
  double factor = options.work_factor;
  Inferred inferred = {0};
  Run *violation = search_up_to(attempt, FIRST_SEARCH_SIZE, FIRST_SEARCH_WORK * factor);
  if (!violation) {
    attempt->most_work = attempt->work + (uint64_t)(INFERENCE_WORK * factor);
    inferred = inference_run(attempt, options.adds_lemmas);
    violation = inferred.violation;
  }
  if (!violation && inferred.outcome != INFERENCE_PROVED)
    violation = search_up_to(attempt, LAST_SEARCH_SIZE, LAST_SEARCH_WORK * factor);
  if (!violation)
    return inferred;
  return (Inferred){.outcome = INFERENCE_VIOLATED,
                    .violation = simplify(attempt, violation, factor)};
}

ProtocolResult protocol_prove(const Protocol *protocol, ProtocolOptions options) {
  Attempt attempt = attempt_new(protocol);
  if (options.seconds > 0)
    attempt.deadline = clock() + (clock_t)(options.seconds * INFERENCE_TIME * CLOCKS_PER_SEC);
  attempt.listener = options.listener;
  attempt.listener_context = options.listener_context;
  ProtocolResult result = {.vacuity = find_vacuity(&attempt)};
  if (result.vacuity == VACUITY_NONE) {
    result.inferred = decide(&attempt, options);
    if (result.inferred.outcome != INFERENCE_VIOLATED && !attempt.is_late)
      find_idle_actions(&attempt, &result);
  }
  result.work = attempt.work;
  result.is_out_of_time = attempt.is_late;
  attempt_free(&attempt);
  return result;
}
