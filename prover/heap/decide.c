#include "prover/heap/decide.h"

#include "prover/heap/formula/component.h"
#include "prover/heap/formula/settle.h"
#include "prover/heap/lemma/induction.h"
#include "prover/heap/model/countermodel.h"
#include "prover/heap/model/pumping.h"
#include "prover/heap/model/two_valued.h"

enum { STEPS_FOR_SHAPES = 100000, FIRST_SAMPLES = 4, STEPS_FOR_FIRST_SAMPLES = 3000 };

typedef struct Problem {
  HeapProver *prover;
  SymbolicHeap premise;
  Disjunction goal;
  bool is_exact;
  Sequent sequent;
  SymbolicHeap *countermodel; /* where to describe one, or NULL */
} Problem;

bool heap_is_well_founded(HeapProver *prover, const Definition *definition) {
  return profile_outline(prover, definition)->lightest >= 0;
}

static bool has_exact_shapes(const Problem *problem) {
  bool is_exact = heap_is_plain(problem->premise) && !problem->sequent.aliases->is_lossy;
  LIST_EACH (chunk, problem->premise.chunks) {
    is_exact &= chunk.layout ? context_layout_bit(problem->prover, chunk.layout) != 0
                             : profile_of(problem->prover, chunk.definition)->has_exact_shapes;
  }
  return is_exact;
}

static Answer decide_by_shapes(const Problem *problem) {
  HeapProver *prover = problem->prover;
  uint64_t outer_limit = context_limit(prover, STEPS_FOR_SHAPES);
  Agreement agreement = shapes_agreement(prover, problem->sequent.aliases,
                                         sequent_chunks(prover->scratch, &problem->sequent));
  prover->step_limit = outer_limit;
  if (agreement == AGREEMENT_NONE)
    return ANSWER_PROVED;
  bool has_model = agreement == AGREEMENT_FOUND && has_exact_shapes(problem);
  return has_model && problem->goal.count == 0 ? ANSWER_REFUTED : ANSWER_UNKNOWN;
}

static bool refute(const Problem *problem, Sequent sequent, uint32_t samples, uint64_t steps) {
  HeapProver *prover = problem->prover;
  Refutation refutation = {&problem->premise, problem->goal, problem->is_exact, samples,
                           problem->countermodel};
  uint64_t outer_limit = context_limit(prover, steps);
  bool is_refuted = countermodel_find(prover, sequent, refutation);
  prover->step_limit = outer_limit;
  return is_refuted;
}

static bool prove_by_induction(const Problem *problem, Search *search, Fuel fuel) {
  Rule rule = {.premise = problem->premise, problem->goal, NO_ANCHOR};
  heap_collect_free(problem->prover->arena, problem->premise, &rule.parameters);
  LIST_EACH (disjunct, problem->goal)
    heap_collect_free(problem->prover->arena, disjunct, &rule.parameters);
  return problem->is_exact && induction_prove(search, &rule, fuel);
}

/* A case that the search could not prove is the likeliest place for a countermodel. */
static Answer play(const Problem *problem, Round round) {
  HeapProver *prover = problem->prover;
  Search search = {prover, problem->goal, problem->is_exact, true, round.uses_dead_ends};
  Fuel fuel = search_fuel(round.unfoldings);
  uint64_t outer_limit = context_limit(prover, round.proof_steps);
  bool is_proved = round.uses_induction ? prove_by_induction(problem, &search, fuel)
                                        : search_prove(&search, problem->sequent, fuel);
  prover->step_limit = outer_limit;
  if (is_proved)
    return ANSWER_PROVED;
  bool is_refuted =
      round.samples > 0 && (refute(problem, search.stuck, round.samples, round.sample_steps) ||
                            refute(problem, problem->sequent, round.samples, round.sample_steps));
  return is_refuted ? ANSWER_REFUTED : ANSWER_UNKNOWN;
}

static Problem pose(HeapProver *prover, SymbolicHeap premise, Disjunction goal, bool is_exact) {
  return (Problem){prover, premise, goal, is_exact,
                   settle(prover, sequent_of_heap(prover, premise))};
}

/* A countermodel of one component most likely extends to one of the whole. */
static Answer decide_by_components(const Problem *whole) {
  HeapProver *prover = whole->prover;
  ComponentList components =
      whole->goal.count == 1 ? components_of(prover->arena, whole->premise, whole->goal.items[0])
                             : (ComponentList){0};
  if (components.count < 2)
    return ANSWER_UNKNOWN;
  LIST_EACH (component, components) {
    SymbolicHeap pinned = {0};
    Problem part =
        pose(prover, component.premise, (Disjunction){&component.goal, 1}, whole->is_exact);
    part.countermodel = &pinned;
    Answer answer = play(&part, SEARCH_ROUNDS[0]);
    if (answer == ANSWER_PROVED)
      continue;
    LIST_EACH (other, components) {
      if (other_index == component_index)
        continue;
      LIST_APPEND(prover->arena, &pinned.chunks, other.premise.chunks);
      LIST_APPEND(prover->arena, &pinned.pure, other.premise.pure);
    }
    bool extends = answer == ANSWER_REFUTED && refute(whole, sequent_of_heap(prover, pinned),
                                                      FIRST_SAMPLES, SEARCH_ROUNDS[0].sample_steps);
    return extends ? ANSWER_REFUTED : ANSWER_UNKNOWN;
  }
  return ANSWER_PROVED;
}

static bool has_pumped_model(const Problem *whole) {
  SymbolicHeap pumped = whole->premise;
  if (whole->goal.count > 0 || !pumping_apply(whole->prover, &pumped))
    return false;
  pumped.existentials = (TermList){0};
  Problem problem = pose(whole->prover, pumped, whole->goal, whole->is_exact);
  return refute(&problem, problem.sequent, FIRST_SAMPLES, SEARCH_ROUNDS[0].sample_steps);
}

Answer heap_decide(HeapProver *prover, SymbolicHeap premise, Disjunction goal, bool is_exact) {
  premise = rewrite_apart(prover, prover->arena, premise, (Substitution){0});
  premise.existentials = (TermList){0};
  if (goal.count == 0 && two_valued_has_model(prover, premise))
    return ANSWER_REFUTED;
  Problem problem = pose(prover, premise, goal, is_exact);
  Answer answer = decide_by_shapes(&problem);
  if (answer != ANSWER_UNKNOWN)
    return answer;
  problem.sequent = sequent_add_numbers(prover, problem.sequent);
  if (refute(&problem, problem.sequent, FIRST_SAMPLES, STEPS_FOR_FIRST_SAMPLES) ||
      has_pumped_model(&problem))
    return ANSWER_REFUTED;
  answer = decide_by_components(&problem);
  for (size_t at = 0; at < SEARCH_ROUND_COUNT && answer == ANSWER_UNKNOWN; at++)
    answer = play(&problem, SEARCH_ROUNDS[at]);
  return answer;
}
