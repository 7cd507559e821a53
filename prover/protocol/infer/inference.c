#include "prover/protocol/infer/inference.h"

#include "prover/protocol/finite/step.h"
#include "prover/protocol/induction.h"
#include "prover/protocol/infer/alternation.h"
#include "prover/protocol/infer/separator.h"

#include <string.h>

enum {
  FIRST_SIZE = 2,
  SEED_WALKS = 128, /* these two are doubled each time */
  SEED_WORK = 20000000,
  MOST_SEEDINGS = 6,
  COUNTEREXAMPLES_PER_SEEDING = 10,
  WALK_TRIES = 640,
  WALK_STATES = 2 * BATCH_STATES,
  BATCHES_PER_INSTANCE = 32, /* more are kept only if they have falsified a lemma */
  TOURNAMENT_SIZE = 6,
  MOST_INHERITED_LITERALS = 2,
  MOST_ENABLED_ACTIONS = 12,
  HIGH_EFFORT = 10,
  MUTATED_PERCENT = 25,
  MOST_BLIND_GROWTHS = 2,
};

/* The languages of clauses, and the orders in which they are tried. */
static const Language SHORT_UNIVERSAL = {.weight = 9, .variables = 5, .most_work = 20000000};
/* Long clauses only about the sorts of a property, and otherwise SHORTEST_UNIVERSAL. Where the
 * samples are poor, this keeps false lemmas from being defended by further false ones. */
static const Language FOCUSED_UNIVERSAL = {.weight = 12, .variables = 5, .most_work = 50000000};
static const Language SHORTEST_UNIVERSAL = {.weight = 7, .variables = 5, .most_work = 20000000};
static const Language LONG_UNIVERSAL = {.weight = 12, .variables = 6, .most_work = 50000000};
static const Language SHORT_EXISTENTIAL = {
    .weight = 8, .variables = 5, .existentials = 2, .is_stratified = true, .most_work = 20000000};
static const Language LONG_EXISTENTIAL = {
    .weight = 11, .variables = 6, .existentials = 2, .most_work = 50000000};
static const Language WIDEST = {
    .weight = 16, .variables = 7, .existentials = 2, .most_work = 200000000};

enum { STAGE_COUNT = 6 };

static const Language *const UNIVERSAL_FIRST[STAGE_COUNT] = {&SHORT_UNIVERSAL,  &FOCUSED_UNIVERSAL,
                                                             &LONG_UNIVERSAL,   &SHORT_EXISTENTIAL,
                                                             &LONG_EXISTENTIAL, &WIDEST};
static const Language *const EXISTENTIAL_EARLY[STAGE_COUNT] = {
    &SHORT_UNIVERSAL,   &SHORT_EXISTENTIAL, &LONG_EXISTENTIAL,
    &FOCUSED_UNIVERSAL, &LONG_UNIVERSAL,    &WIDEST};

typedef struct Lemma Lemma;
typedef LIST(Lemma *) LemmaList;

/* A conjunct of the invariant: part of a property, or inferred. */
struct Lemma {
  const Term *formula;
  const Property *property; /* NULL if inferred */
  Cube cube;                /* if inferred: its negation */
  bool is_dropped;
  bool holds_at_first; /* these speak of the present instances */
  bool is_supported;
  LemmaList support; /* they suffice for each action to keep it */
  bool is_listed;    /* scratch for `needed_lemmas` */
};

/* A first state, and how many states a walk from it has met. */
typedef struct Origin {
  const Instance *instance;
  const Element *state;
  uint32_t yield;
} Origin;

typedef struct Search {
  Attempt *attempt;
  bool adds_lemmas;
  FeatureList features;
  GPtrArray *samples; /* of batches */
  LIST(Origin) origins;
  LemmaList lemmas;
  Bounded *bounded;
  const Language *const *stages;
  uint32_t stage;
  uint32_t counterexamples;
  uint32_t stale; /* dropped lemmas that still burden `bounded` */
  uint32_t seedings;
  uint32_t blind_growths;
  bool is_over;
  Inferred result;
} Search;

static void finish(Search *search, InferenceOutcome outcome) {
  search->is_over = true;
  search->result.outcome = outcome;
}

/* Lemmas */

static const Term *clause_of(Attempt *attempt, const Cube *cube) {
  TermTable *terms = attempt->protocol->terms;
  const Term *by_number[CUBE_MOST_VARIABLES] = {0};
  TermList variables = {0};
  const Term *clause = term_boolean(terms, false);
  for (uint32_t at = 0; at < cube->count; at++) {
    const Literal *literal = &cube->literals[at];
    const Feature *feature = literal->feature;
    TermList arguments = {0};
    LIST_EACH (parameter, feature->parameters) {
      const Term **variable = &by_number[literal->variables[parameter_index]];
      if (!*variable) {
        *variable = protocol_variable(attempt->protocol, parameter->sort);
        LIST_PUSH(attempt->arena, &variables, *variable);
      }
      LIST_PUSH(attempt->arena, &arguments, *variable);
    }
    const Term *atom = term_substitute(terms, feature->formula, feature->parameters, arguments);
    clause = term_or(terms, clause, literal->holds ? term_not(terms, atom) : atom);
  }
  return term_forall(terms, variables, clause);
}

static void add_lemma(Search *search, Lemma lemma) {
  Arena *arena = search->attempt->arena;
  LIST_PUSH(arena, &search->lemmas, arena_copy(arena, &lemma, sizeof lemma));
}

static void remove_dropped(Search *search) {
  uint32_t kept = 0;
  LIST_EACH (lemma, search->lemmas) {
    LIST_EACH (other, lemma->support)
      lemma->is_supported &= !other->is_dropped;
    if (lemma->is_dropped)
      search->stale++;
    else
      search->lemmas.items[kept++] = lemma;
  }
  search->lemmas.count = kept;
}

static TermList formulas_of(Search *search, LemmaList lemmas) {
  TermList formulas = {0};
  LIST_EACH (lemma, lemmas)
    LIST_PUSH(search->attempt->arena, &formulas, lemma->formula);
  return formulas;
}

/* The properties, and all that they are known to rest on. */
static LemmaList needed_lemmas(Search *search) {
  LemmaList needed = {0};
  LIST_EACH (lemma, search->lemmas) {
    lemma->is_listed = lemma->property != NULL;
    if (lemma->is_listed)
      LIST_PUSH(search->attempt->arena, &needed, lemma);
  }
  LIST_EACH (lemma, needed) {
    LIST_EACH (other, lemma->support) {
      if (lemma->is_supported && !other->is_listed) {
        other->is_listed = true;
        LIST_PUSH(search->attempt->arena, &needed, other);
      }
    }
  }
  return needed;
}

/* Samples */

static bool drop_falsified(Search *search, Batch *batch) {
  uint32_t before = search->lemmas.count;
  Match match;
  LIST_EACH (lemma, search->lemmas)
    lemma->is_dropped =
        !lemma->property && samples_match(search->attempt, &batch, 1, &lemma->cube, &match);
  remove_dropped(search);
  return search->lemmas.count < before;
}

static uint32_t count_batches(const Search *search, const Instance *instance) {
  uint32_t count = 0;
  for (uint32_t at = 0; at < search->samples->len; at++)
    count += ((const Batch *)search->samples->pdata[at])->instance == instance;
  return count;
}

/* Samples the states that `origin` leads to, unless one violates a property: then returns the run.
 * Batches that seem to add little also go into `spare`, unless that is NULL. */
static Run *sample_from(Search *search, const Instance *instance, const Element *origin,
                        bool is_reachable, GPtrArray *spare) {
  g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  Walk walk = {.instance = instance,
               .origin = origin,
               .is_reachable = is_reachable,
               .tries = WALK_TRIES,
               .most_states = WALK_STATES};
  Run *violation = runs_walk(search->attempt, walk, states);
  for (uint32_t first = 0; !violation && first < states->len; first += BATCH_STATES) {
    Batch *batch = batch_new(instance, search->features, (GBytes **)states->pdata + first,
                             MIN(states->len - first, BATCH_STATES));
    batch->is_presumed = !is_reachable;
    bool has_falsified = drop_falsified(search, batch);
    if (spare && !has_falsified && count_batches(search, instance) >= BATCHES_PER_INSTANCE)
      g_ptr_array_add(spare, batch);
    g_ptr_array_add(search->samples, batch);
  }
  Arena *arena = search->attempt->arena;
  if (is_reachable)
    LIST_PUSH(arena, &search->origins,
              (Origin){.instance = instance,
                       .state = arena_copy(arena, origin, instance->state_cells),
                       .yield = states->len});
  if (violation && is_reachable) {
    search->result.violation = violation;
    finish(search, INFERENCE_VIOLATED);
  }
  return violation;
}

static void forget_mutable(const Instance *instance, Element *state) {
  for (uint32_t cell = 0; cell < instance->state_cells; cell++)
    if (!instance->is_constant[cell])
      state[cell] = ELEMENT_UNKNOWN;
}

/* Samples a run whose constant cells are those of `like`, where it knows them. */
static void sample_run(Search *search, const Instance *instance, const Element *like,
                       GPtrArray *spare) {
  Attempt *attempt = search->attempt;
  g_autofree Element *before = g_new(Element, 2 * instance->state_cells + 1);
  Element *first = before + instance->state_cells;
  memcpy(before, like, instance->state_cells);
  forget_mutable(instance, before);
  if (step_randomly(attempt, instance, &attempt->protocol->start, before, NULL, first))
    sample_from(search, instance, first, true, spare);
}

/* Under most models of some axioms nothing can happen. So this first fixes the constant cells that
 * a few actions need. */
static void sample_lively(Search *search, const Instance *instance, uint32_t actions) {
  Attempt *attempt = search->attempt;
  const Protocol *protocol = attempt->protocol;
  g_autofree Element *like = g_new(Element, instance->state_cells + 1);
  memset(like, ELEMENT_UNKNOWN, instance->state_cells);
  for (uint32_t round = 0; round < actions; round++) {
    int action = g_rand_int_range(attempt->random, 0, (int)protocol->actions.count);
    step_enable(attempt, instance, &protocol->actions.items[action], like);
    forget_mutable(instance, like);
  }
  sample_run(search, instance, like, NULL);
}

/* Varies a model of the axioms under which much has happened. */
static void sample_variant(Search *search) {
  GRand *random = search->attempt->random;
  Origin best = {0};
  for (int round = 0; round < TOURNAMENT_SIZE; round++) {
    Origin other = search->origins.items[g_rand_int_range(random, 0, (int)search->origins.count)];
    if (round == 0 || other.yield > best.yield)
      best = other;
  }
  g_autofree Element *like = g_new(Element, best.instance->state_cells + 1);
  for (uint32_t cell = 0; cell < best.instance->state_cells; cell++)
    like[cell] =
        g_rand_int_range(random, 0, 100) < MUTATED_PERCENT ? ELEMENT_UNKNOWN : best.state[cell];
  sample_run(search, best.instance, like, NULL);
}

/* Samples runs of instances whose sizes lie just above those in which induction is checked. */
static void seed_samples(Search *search) {
  Attempt *attempt = search->attempt;
  const Protocol *protocol = attempt->protocol;
  uint64_t deadline = attempt->work + (SEED_WORK << search->seedings);
  uint32_t walks = SEED_WALKS << search->seedings;
  for (uint32_t walk = 0;
       walk < walks && attempt->work < deadline && !search->is_over && !attempt_is_late(attempt);
       walk++) {
    Sizes sizes = search->result.sizes;
    for (uint32_t sort = 0; sort < protocol->sorts.count; sort++)
      if (!protocol->fixed_sizes[sort])
        sizes.of[sort] += g_rand_int_range(attempt->random, 0, 2 + walk % 3);
    const Instance *instance = instance_of(attempt, sizes);
    if (instance)
      sample_lively(search, instance, walk % MOST_ENABLED_ACTIONS);
    for (uint32_t at = 0;
         at < search->seedings * 2 && search->origins.count > 0 && !search->is_over; at++)
      sample_variant(search);
  }
  search->seedings++;
}

/* Counterexamples */

static void next_stage(Search *search) {
  if (++search->stage == STAGE_COUNT) {
    finish(search, INFERENCE_NOT_INDUCTIVE);
    return;
  }
  for (uint32_t at = search->samples->len; at-- > 0;)
    if (((const Batch *)search->samples->pdata[at])->is_presumed)
      g_ptr_array_remove_index(search->samples, at);
  /* Lemmas that made up for a weak language would mislead the next. Short ones seldom do. */
  LIST_EACH (lemma, search->lemmas)
    lemma->is_dropped = lemma->cube.count > MOST_INHERITED_LITERALS;
  remove_dropped(search);
}

static uint32_t sorts_in(const Term *term) {
  uint32_t sorts = sort_bit(term->sort);
  LIST_EACH (operand, term->operands)
    sorts |= sorts_in(operand);
  return sorts;
}

/* Adds a lemma that is false in `state`, if the stage has one. */
static bool exclude(Search *search, const Lemma *goal, const Instance *instance,
                    const Element *state) {
  Attempt *attempt = search->attempt;
  g_autoptr(GBytes) bytes = g_bytes_new_static(state, instance->state_cells);
  Batch *batch = batch_new(instance, search->features, &bytes, 1);
  const Language *stage = search->stages[search->stage];
  bool is_focused = stage == &FOCUSED_UNIVERSAL;
  Cube cube;
  bool is_found = separator_find(attempt, search->features, search->samples, batch,
                                 is_focused ? SHORTEST_UNIVERSAL : *stage, &cube);
  if (!is_found && is_focused && goal->property) {
    Language focused = *stage;
    focused.ignored_sorts = ~sorts_in(goal->formula);
    is_found = separator_find(attempt, search->features, search->samples, batch, focused, &cube);
  }
  batch_free(batch);
  if (is_found)
    add_lemma(search, (Lemma){.formula = clause_of(attempt, &cube), .cube = cube});
  return is_found;
}

static void record_counterexample(Search *search, const Lemma *lemma, Counterexample step) {
  Arena *arena = search->attempt->arena;
  Run *run = ARENA_NEW(arena, Run);
  *run = (Run){.instance = step.instance, .violated = lemma->property};
  LIST_PUSH(arena, &run->moves, (Move){.state = step.move.cells});
  LIST_PUSH(arena, &run->moves, step.move);
  search->result.counterexample = run;
}

/* `step` leads from a state where all lemmas hold to one where `lemma` does not. */
static void answer_counterexample(Search *search, Lemma *lemma, Counterexample step) {
  if (!search->result.counterexample)
    record_counterexample(search, lemma, step);
  /* The longer the search takes, the more it pays to sample. */
  if (search->seedings < MOST_SEEDINGS &&
      search->counterexamples++ ==
          search->seedings * search->seedings * COUNTEREXAMPLES_PER_SEEDING)
    seed_samples(search);
  g_autoptr(GPtrArray) spare = g_ptr_array_new();
  if (!search->is_over)
    sample_run(search, step.instance, step.move.cells, spare);
  if (!search->is_over && !search->adds_lemmas)
    finish(search, INFERENCE_NOT_INDUCTIVE);
  bool is_answered = search->is_over || lemma->is_dropped ||
                     exclude(search, lemma, step.instance, step.move.cells);
  for (uint32_t at = 0; at < spare->len; at++)
    g_ptr_array_remove(search->samples, spare->pdata[at]);
  if (is_answered || attempt_is_spent(search->attempt))
    return;
  if (sample_from(search, step.instance, step.move.state, false, NULL))
    next_stage(search);
}

/* Induction in the small instances */

static QueryAnswer find_support(Search *search, Lemma *lemma, LemmaList hypotheses) {
  QueryAnswer answer =
      bounded_check_step(search->bounded, formulas_of(search, hypotheses), lemma->formula);
  if (answer != QUERY_UNSATISFIABLE)
    return answer;
  lemma->is_supported = true;
  lemma->support = (LemmaList){0};
  LIST_EACH (other, hypotheses)
    if (other == lemma || bounded_used(search->bounded, other->formula))
      LIST_PUSH(search->attempt->arena, &lemma->support, other);
  return answer;
}

static void examine(Search *search, Lemma *lemma) {
  bool is_start = !lemma->holds_at_first;
  QueryAnswer answer = is_start ? bounded_check_start(search->bounded, lemma->formula)
                                : find_support(search, lemma, search->lemmas);
  if (answer == QUERY_UNSATISFIABLE) {
    lemma->holds_at_first = true;
  } else if (answer == QUERY_UNDECIDED) {
    finish(search, INFERENCE_SPENT);
  } else {
    Counterexample step = bounded_counterexample(search->bounded);
    if (is_start)
      sample_from(search, step.instance, step.move.state, true, NULL);
    else
      answer_counterexample(search, lemma, step);
  }
}

/* Leaves out each inferred lemma without which the others are still inductive. Every lemma that is
 * needed keeps a valid support throughout. */
static LemmaList shrink(Search *search) {
  LemmaList needed = needed_lemmas(search);
  for (uint32_t at = search->lemmas.count; at-- > 0;) {
    Lemma *candidate = search->lemmas.items[at];
    if (candidate->property || !candidate->is_listed)
      continue;
    LemmaList others = {0};
    LIST_EACH (lemma, needed)
      if (lemma != candidate)
        LIST_PUSH(search->attempt->arena, &others, lemma);
    bool is_spare = true;
    LIST_EACH (lemma, others)
      if (is_spare && term_list_has(formulas_of(search, lemma->support), candidate->formula))
        is_spare = find_support(search, lemma, others) == QUERY_UNSATISFIABLE;
    needed = needed_lemmas(search);
  }
  return needed;
}

static void renew_solver(Search *search, const Instance *instance) {
  if (search->bounded)
    bounded_free(search->bounded);
  search->bounded = bounded_new(search->attempt, instance);
  search->stale = 0;
}

/* False if the instance is too large. */
static bool use_sizes(Search *search, Sizes sizes) {
  const Instance *instance = instance_of(search->attempt, sizes);
  if (!instance)
    return false;
  renew_solver(search, instance);
  search->result.sizes = sizes;
  LIST_EACH (lemma, search->lemmas)
    lemma->holds_at_first = lemma->is_supported = false;
  return true;
}

/* Induction for all sizes */

static Induction check_unbounded(Search *search, LemmaList lemmas, unsigned effort) {
  ConjunctList invariant = {0};
  LIST_EACH (lemma, lemmas)
    LIST_PUSH(
        search->attempt->arena, &invariant,
        (Conjunct){.formula = lemma->formula, .support = formulas_of(search, lemma->support)});
  Induction induction = induction_check(search->attempt, invariant, search->result.sizes, effort);
  if (induction.answer == QUERY_UNSATISFIABLE) {
    search->lemmas = lemmas;
    search->result.invariant = formulas_of(search, lemmas);
    search->result.queries = induction.queries;
    finish(search, INFERENCE_PROVED);
  }
  return induction;
}

/* Does one more element of some sort give a counterexample to `goal`? If so, sets `sizes`. */
static bool find_larger_sizes(Search *search, LemmaList lemmas, const Term *goal, Sizes *sizes) {
  const Protocol *protocol = search->attempt->protocol;
  for (uint32_t sort = 0; sort < protocol->sorts.count; sort++) {
    Sizes larger = search->result.sizes;
    larger.of[sort]++;
    const Instance *instance = instance_of(search->attempt, larger);
    if (protocol->fixed_sizes[sort] || !instance)
      continue;
    Bounded *bounded = bounded_new(search->attempt, instance);
    QueryAnswer answer = bounded_check_step(bounded, formulas_of(search, lemmas), goal);
    bounded_free(bounded);
    if (answer == QUERY_SATISFIABLE) {
      *sizes = larger;
      return true;
    }
  }
  return false;
}

static bool is_growth(const Search *search, Sizes sizes) {
  return memcmp(&sizes, &search->result.sizes, sizeof sizes) != 0;
}

/* The lemmas are inductive in the present instances. Proves them, or finds larger instances. */
static void generalise(Search *search) {
  const Protocol *protocol = search->attempt->protocol;
  LemmaList lemmas = shrink(search);
  Induction induction = check_unbounded(search, lemmas, 1);
  if (!search->is_over && !is_growth(search, induction.sizes) &&
      !find_larger_sizes(search, lemmas, induction.failing, &induction.sizes))
    induction = check_unbounded(search, lemmas, HIGH_EFFORT);
  if (search->is_over)
    return;
  if (!is_growth(search, induction.sizes)) {
    for (uint32_t sort = 0; sort < protocol->sorts.count; sort++)
      induction.sizes.of[sort] += !protocol->fixed_sizes[sort];
    search->blind_growths++;
  }
  if (search->blind_growths > MOST_BLIND_GROWTHS || !use_sizes(search, induction.sizes))
    finish(search, INFERENCE_UNDECIDED);
}

static void advance(Search *search) {
  attempt_announce(search->attempt, "stage %u, %u conjuncts", search->stage + 1,
                   search->lemmas.count);
  if (search->stale > search->lemmas.count)
    renew_solver(search, instance_of(search->attempt, search->result.sizes));
  LemmaList needed = needed_lemmas(search);
  LIST_EACH (lemma, needed) {
    if (!lemma->is_supported) {
      examine(search, lemma);
      return;
    }
  }
  generalise(search);
}

Inferred inference_run(Attempt *attempt, bool adds_lemmas) {
  const Protocol *protocol = attempt->protocol;
  Search search = {.attempt = attempt,
                   .adds_lemmas = adds_lemmas,
                   .features = features_of(attempt),
                   .stages =
                       alternations_are_stated(protocol) ? EXISTENTIAL_EARLY : UNIVERSAL_FIRST,
                   .samples = g_ptr_array_new_with_free_func((GDestroyNotify)batch_free)};
  for (uint32_t at = 0; at < protocol->properties.count; at++) {
    TermList conjuncts = {0};
    protocol_split(protocol, protocol->properties.items[at].formula, &conjuncts);
    LIST_EACH (conjunct, conjuncts)
      add_lemma(&search, (Lemma){.formula = conjunct, .property = &protocol->properties.items[at]});
  }
  if (!use_sizes(&search, sizes_uniform(protocol, FIRST_SIZE))) {
    finish(&search, INFERENCE_SPENT);
    check_unbounded(&search, search.lemmas, HIGH_EFFORT);
  }
  while (!search.is_over) {
    if (attempt_is_late(attempt) || attempt_is_spent(attempt))
      finish(&search, INFERENCE_SPENT);
    else
      advance(&search);
  }
  LIST_EACH (lemma, search.lemmas)
    if (!lemma->property)
      LIST_PUSH(attempt->arena, &search.result.lemmas, lemma->formula);
  if (search.bounded)
    bounded_free(search.bounded);
  g_ptr_array_unref(search.samples);
  return search.result;
}
