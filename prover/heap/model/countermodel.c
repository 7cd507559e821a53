#include "prover/heap/model/countermodel.h"

#include "prover/heap/formula/settle.h"
#include "prover/heap/model/model.h"

enum { MOST_UNFOLDINGS = 400, DEEPEST_UNFOLDING = 12, EVALUATIONS_FOR_A_STEP = 8 };

typedef struct Sampler {
  HeapProver *prover;
  Refutation refutation;
  TermList variables; /* those that are free in the entailment */
  GRand *random;
  uint32_t number;     /* of this sample */
  uint32_t unfoldings; /* made for it so far */
  Sequent unfolded;    /* what they made of the sequent */
} Sampler;

/* The first samples give all instances one depth: 2, 1, 0 and 3. Later ones mix depths. */
static bool should_grow(Sampler *sampler, uint32_t depth) {
  static const uint32_t uniform_depths[] = {2, 1, 0, 3};
  if (sampler->number < G_N_ELEMENTS(uniform_depths))
    return depth < uniform_depths[sampler->number];
  double chance = depth == 0 ? 0.5 + 0.2 * (sampler->number % 3) : 0.5;
  return depth < 4 && g_rand_double(sampler->random) < chance;
}

/* Unfolds all instances. Returns false if no way to do so was found. */
static bool unfold_all(Sampler *sampler, Sequent *sequent) {
  HeapProver *prover = sampler->prover;
  uint32_t position = 0;
  while (position < sequent->owned.count && sequent->owned.items[position].chunk.layout)
    position++;
  if (position == sequent->owned.count)
    return true;
  Owned owned = sequent->owned.items[position];
  const Profile *profile = profile_of(prover, owned.chunk.definition);
  uint32_t count = profile->cases.count;
  if (profile->lightest < 0 || owned.depth > DEEPEST_UNFOLDING)
    return false;
  uint32_t first = (uint32_t)profile->lightest;
  if (!profile->is_recursive)
    first = (uint32_t)g_rand_int_range(sampler->random, 0, (gint32)count);
  else if (count > 1 && should_grow(sampler, owned.depth))
    first += (uint32_t)g_rand_int_range(sampler->random, 1, (gint32)count);
  for (uint32_t tried = 0; tried < count && sampler->unfoldings++ < MOST_UNFOLDINGS; tried++) {
    Sequent next =
        settle(prover, sequent_unfold_case(prover, *sequent, position, (first + tried) % count));
    if (!context_is_spent(prover) && !sequent_is_false(prover, &next) &&
        unfold_all(sampler, &next)) {
      *sequent = next;
      return true;
    }
  }
  return false;
}

bool countermodel_sample(HeapProver *prover, Sequent *sequent, uint32_t number) {
  g_autoptr(GRand) random = g_rand_new_with_seed(number);
  return unfold_all(&(Sampler){prover, .random = random, .number = number}, sequent);
}

/* Gives values to terms: to references by their classes, to the rest by the solver's model. */
typedef struct Valuation {
  HeapProver *prover;
  const Sequent *sequent;
  bool has_model;
  TermList classes; /* the value of a class is its position */
  bool is_complete;
} Valuation;

static Integer value_of(Valuation *valuation, const Term *term) {
  HeapProver *prover = valuation->prover;
  if (term->sort == SORT_REFERENCE && valuation->sequent->fragment != FRAGMENT_ANY) {
    term = aliases_canonical(valuation->sequent->aliases, term);
    if (terms_find(valuation->classes, term) < 0)
      LIST_PUSH(prover->scratch, &valuation->classes, term);
    return terms_find(valuation->classes, term);
  }
  if (term->kind == TERM_CONSTANT)
    return term->integer;
  if (!valuation->has_model) {
    valuation->is_complete &= context_find_model(prover, valuation->sequent->path);
    valuation->has_model = true;
  }
  const Term *value = valuation->is_complete ? solver_model_value(prover->solver, term) : NULL;
  valuation->is_complete &= value != NULL;
  return value ? value->integer : 0;
}

/* Where a model has references. */
typedef LIST(Integer *) PlaceList;

static IntegerList values_of(Valuation *valuation, TermList terms, PlaceList *references) {
  Arena *arena = valuation->prover->scratch;
  IntegerList values = {ARENA_ARRAY(arena, Integer, terms.count), terms.count};
  LIST_EACH (term, terms) {
    values.items[term_index] = value_of(valuation, term);
    if (term->sort == SORT_REFERENCE)
      LIST_PUSH(arena, references, &values.items[term_index]);
  }
  return values;
}

/* `addresses` has a variable for each reference but null that has been described so far. */
static const Term *describe_value(HeapProver *prover, Substitution *addresses, Sort sort,
                                  Integer value) {
  const Term *constant = model_constant(prover->terms, sort, value);
  if (term_is_address(constant) && terms_find(addresses->from, constant) < 0) {
    LIST_PUSH(prover->arena, &addresses->from, constant);
    LIST_PUSH(prover->arena, &addresses->to,
              term_variable(prover->terms, "address", sort, RANGE_ALL));
  }
  return rewrite_term(prover, constant, *addresses);
}

static SymbolicHeap describe(HeapProver *prover, const Model *model, const Sequent *unfolded) {
  SymbolicHeap heap = {0};
  Substitution addresses = {0};
  LIST_EACH (variable, model->variables) {
    const Term *value =
        describe_value(prover, &addresses, variable->sort, model->values.items[variable_index]);
    conjuncts_add(prover->arena, &heap.pure, term_equal(prover->terms, variable, value), NULL);
  }
  LIST_EACH (cell, model->cells) {
    Chunk chunk = {cell.layout};
    LIST_EACH (argument, unfolded->owned.items[cell_index].chunk.arguments)
      LIST_PUSH(
          prover->arena, &chunk.arguments,
          describe_value(prover, &addresses, argument->sort, cell.contents.items[argument_index]));
    LIST_PUSH(prover->arena, &heap.chunks, chunk);
  }
  return heap;
}

static bool refutes(Sampler *sampler, const Model *model) {
  HeapProver *prover = sampler->prover;
  Refutation refutation = sampler->refutation;
  uint64_t size = model->cells.count / EVALUATIONS_FOR_A_STEP;
  context_spend(prover, size * size / EVALUATIONS_FOR_A_STEP);
  if (!model_is_well_formed(model))
    return false;
  Evaluator evaluator = {prover->terms, prover->solver};
  Disjunction premise = {(SymbolicHeap *)refutation.premise, 1};
  bool is_refuted =
      model_evaluate(&evaluator, model, refutation.goal, refutation.is_exact) == EVALUATION_FALSE &&
      (!refutation.premise || model_evaluate(&evaluator, model, premise, true) == EVALUATION_TRUE);
  context_spend(prover, 1 + evaluator.steps / EVALUATIONS_FOR_A_STEP);
  if (is_refuted && refutation.description)
    *refutation.description = describe(prover, model, &sampler->unfolded);
  return is_refuted;
}

static bool refutes_when_merged(Sampler *sampler, const Model *model, PlaceList references,
                                Integer from, Integer to) {
  PlaceList changed = {0};
  LIST_EACH (place, references) {
    if (*place == from)
      LIST_PUSH(sampler->prover->scratch, &changed, place);
  }
  LIST_EACH (place, changed)
    *place = to;
  bool is_refuted = refutes(sampler, model);
  LIST_EACH (place, changed)
    *place = from;
  return is_refuted;
}

static bool try_sample(Sampler *sampler, Sequent sequent) {
  HeapProver *prover = sampler->prover;
  if (!unfold_all(sampler, &sequent))
    return false;
  sampler->unfolded = sequent;
  Valuation valuation = {prover, &sequent, .is_complete = true};
  LIST_PUSH(prover->scratch, &valuation.classes, term_null(prover->terms));
  PlaceList references = {0};
  Model model = {sampler->variables, values_of(&valuation, sampler->variables, &references)};
  LIST_EACH (owned, sequent.owned)
    LIST_PUSH(
        prover->scratch, &model.cells,
        (ModelCell){owned.chunk.layout, values_of(&valuation, owned.chunk.arguments, &references)});
  if (!valuation.is_complete)
    return false;
  if (refutes(sampler, &model))
    return true;
  for (uint32_t from = 1; sampler->refutation.premise && from < valuation.classes.count; from++) {
    for (uint32_t to = 0; to < from && !context_is_spent(prover); to++) {
      if (!aliases_are_distinct(sequent.aliases, valuation.classes.items[from],
                                valuation.classes.items[to]) &&
          refutes_when_merged(sampler, &model, references, from, to))
        return true;
    }
  }
  return false;
}

bool countermodel_find(HeapProver *prover, Sequent sequent, Refutation refutation) {
  Arena *outer = prover->scratch;
  Sampler sampler = {prover, refutation};
  bool is_evaluable =
      !refutation.premise || heap_collect_free(outer, *refutation.premise, &sampler.variables);
  LIST_EACH (disjunct, refutation.goal)
    is_evaluable &= heap_collect_free(outer, disjunct, &sampler.variables);
  if (!is_evaluable || sequent_is_false(prover, &sequent))
    return false;
  sampler.random = g_rand_new_with_seed(refutation.samples);
  bool is_found = false;
  for (; sampler.number < refutation.samples && !is_found && !context_is_spent(prover);
       sampler.number++) {
    prover->scratch = arena_new();
    sampler.unfoldings = 0;
    is_found = try_sample(&sampler, sequent);
    arena_free(prover->scratch);
    prover->scratch = outer;
  }
  g_rand_free(sampler.random);
  return is_found;
}
