#include "prover/solver/nonlinear.h"

#include "prover/solver/sampling.h"
#include "prover/solver/shrinking.h"
#include "prover/solver/steering.h"
#include "prover/solver/theory/float_lemmas.h"
#include "prover/solver/theory/float_refinement.h"
#include "prover/solver/theory/instances.h"
#include "prover/solver/theory/lemmas.h"
#include "prover/solver/theory/sum_lemmas.h"
#include "prover/solver/z3/vector_problem.h"
#include "prover/term/term_arithmetic.h"
#include "prover/term/term_table.h"

enum { MAX_FLOAT_ROUNDS = 48, SMALL = 9 };

/* A question that the first three stages have left open. */
typedef struct Question {
  TermList facts; /* the denied goal, the path and the axioms: unsatisfiable if it is proved */
  TheorySet theories;
  bool is_proved;
  Fit fit; /* of the solver's model, which is the best so far; FIT_BROKEN if there is none */
} Question;

static Question question_of(Solver *solver, const Path *path, const Term *denial) {
  Arena *arena = solver->table->arena;
  Question question = {.theories = solver_theories(solver, path, denial), .fit = FIT_BROKEN};
  LIST_PUSH(arena, &question.facts, denial);
  LIST_APPEND(arena, &question.facts, path_facts_since(solver->table, path, NULL));
  LIST_APPEND(arena, &question.facts, solver->axioms);
  return question;
}

static bool is_settled(const Solver *solver, const Question *question) {
  return question->is_proved || question->fit == FIT_EXACT || solver_is_exhausted(solver);
}

/* Takes in the result of a check, and keeps its model unless there is a better one. */
static void weigh(Solver *solver, Question *question, Encoding *encoding, Check check) {
  question->is_proved = check.outcome == OUTCOME_UNSATISFIABLE;
  if (!check.model)
    return;
  Model *model = model_new(solver->session, encoding, check.model);
  bool is_abstract = question->theories & ABSTRACTED_THEORIES;
  bool is_complete = check.outcome == OUTCOME_SATISFIABLE &&
                     !(question->theories & (THEORY_SUMS | THEORY_SEQUENCES));
  Fit fit = is_complete ? FIT_EXACT : FIT_OPEN;
  if (is_abstract)
    fit = model_fit(model, question->facts);
  if (fit < question->fit) {
    model_free(model);
    return;
  }
  question->fit = fit;
  solver_set_model(solver, model);
}

/* Adds a fact that follows from the others, and asks again. Earlier models did not have to meet it.
 */
static void ask_again_with(Solver *solver, Question *question, const Term *lemma) {
  if (term_is_true(lemma) ||
      (question->fit == FIT_EXACT && model_fit(solver->model, TERMS(lemma)) == FIT_EXACT))
    return;
  LIST_PUSH(solver->table->arena, &question->facts, lemma);
  question->theories |= lemma->theories & THEORY_NONLINEAR;
  problem_assume(solver->problem, lemma);
  Check check = problem_check(solver->problem, LINEAR_LIMIT, true);
  if (check.model)
    question->fit = FIT_BROKEN;
  weigh(solver, question, solver->linear, check);
}

/* Stage 4 */

static void refine_floats(Solver *solver, Question *question, FloatSurvey survey) {
  TermTable *table = solver->table;
  LIST_EACH (operation, survey.operations)
    problem_assume_range(solver->problem, operation, facts_range(solver->facts, operation));
  for (unsigned round = 0; round < MAX_FLOAT_ROUNDS; round++) {
    Check check = problem_check(solver->problem, LINEAR_LIMIT, true);
    weigh(solver, question, solver->linear, check);
    if (!check.model || is_settled(solver, question) || question->fit != FIT_BROKEN)
      return;
    const Term *lemma = float_refinement(table, survey, solver->model);
    if (term_is_true(lemma))
      return;
    problem_assume(solver->problem, lemma);
    LIST_PUSH(table->arena, &question->facts, lemma);
  }
}

static bool lacks_model(const Solver *solver, const Question *question, TheorySet theories) {
  return !is_settled(solver, question) && question->fit == FIT_BROKEN &&
         (question->theories & theories);
}

/* Even a model that fits may have `Math.exp` fall where Java promises that it does not. */
static void decide_floats(Solver *solver, Question *question) {
  FloatSurvey survey = float_survey(solver->table, question->facts);
  ask_again_with(solver, question, float_order_lemmas(solver->table, survey.operations));
  if (lacks_model(solver, question, THEORY_FLOATS))
    refine_floats(solver, question, survey);
  if (lacks_model(solver, question, THEORY_FLOATS) && solver->model &&
      sample_floats(solver->table, question->facts, solver->model))
    question->fit = FIT_EXACT;
}

/* Stage 5 */

/* The facts go in as they are and also simplified by each other, which brings products
 * that code wraps and products that contracts do not into one form. */
static void solve_afresh(Solver *solver, Question *question, Instances instances, unsigned limit) {
  Problem *problem = problem_new(solver->session, solver->nonlinear, instances);
  LIST_EACH (fact, question->facts) {
    problem_assume(problem, fact);
    if (fact->theories & THEORY_NONLINEAR)
      problem_assume(problem, facts_simplify(solver->facts, fact));
  }
  weigh(solver, question, solver->nonlinear, problem_check(problem, limit, true));
  problem_free(problem);
}

/* Looks for a model in which `narrower`, which implies the denial, holds in its place. That
 * there is none proves nothing. */
static void look_within(Solver *solver, Question *question, const Term *narrower,
                        Instances instances, unsigned limit) {
  Encoding *encoding = question->theories & THEORY_NONLINEAR ? solver->nonlinear : solver->linear;
  Problem *problem = problem_new(solver->session, encoding, instances);
  LIST_EACH (fact, question->facts)
    problem_assume(problem, fact_index == 0 ? narrower : fact);
  Check check = problem_check(problem, limit, true);
  if (check.model)
    weigh(solver, question, encoding, check);
  problem_free(problem);
}

static void solve_by_steering(Solver *solver, Question *question) {
  const Term *guess = steer_towards(solver->table, solver->facts, question->facts.items[0]);
  if (guess)
    look_within(solver, question, guess, INSTANCES_BY_TRIGGERS, LINEAR_LIMIT);
}

/* The terms that some equation compares with a number that is not small, such as a code. */
static GHashTable *large_by_equation(TermList parts, Range small) {
  GHashTable *large = g_hash_table_new(NULL, NULL);
  LIST_EACH (part, parts) {
    for (uint32_t side = 0; part->kind == TERM_EQUAL && side < 2; side++) {
      const Term *number = term_operand(part, side);
      if (term_is_constant(number) && !range_within(number->range, small))
        g_hash_table_add(large, (void *)term_operand(part, 1 - side));
    }
  }
  return large;
}

/* Asks all integer inputs to be small, or only those that are sizes. Products of small numbers
 * are soon tried, and people would rather read of an array of 3 items than of 18,589. An input
 * that plainly may have to be large is left free. */
static void look_among_small(Solver *solver, Question *question, bool only_sizes) {
  TermTable *table = solver->table;
  Range small = {-SMALL, SMALL};
  TermList parts = term_ground_parts(table, question->facts);
  g_autoptr(GHashTable) large = large_by_equation(parts, small);
  TermList wishes = {0};
  LIST_EACH (part, parts) {
    bool is_input =
        part->kind == TERM_APPLY && part->sort == SORT_INTEGER && part->range.high >= INT32_MAX;
    if (is_input && (part->range.low == 0 || !only_sizes) && !g_hash_table_contains(large, part) &&
        !range_is_empty(range_intersect(facts_range(solver->facts, part), small)))
      LIST_PUSH(table->arena, &wishes, term_lies_in(table, part, small));
  }
  if (question->fit != FIT_BROKEN && model_fit(solver->model, wishes) == FIT_EXACT)
    return;
  LIST_PUSH(table->arena, &wishes, question->facts.items[0]);
  look_within(solver, question, term_all(table, wishes),
              question->fit == FIT_EXACT ? INSTANCES_BY_MODELS : INSTANCES_BY_TRIGGERS,
              QUICK_LIMIT);
}

/* Stage 6 */

static void solve_by_bits(Solver *solver, Question *question) {
  if (!solver->model)
    solver_set_model(solver, model_new(solver->session, solver->linear, NULL));
  Outcome outcome =
      vector_problem_check(solver->session, question->facts, VECTOR_LIMIT, solver->model);
  question->is_proved = outcome == OUTCOME_UNSATISFIABLE;
  if (outcome == OUTCOME_SATISFIABLE)
    question->fit = model_fit(solver->model, question->facts);
}

static bool combines(const Question *question, TheorySet theories) {
  return (question->theories & THEORY_QUANTIFIERS) && (question->theories & theories);
}

static void try_harder(Solver *solver, Question *question, Outcome linear) {
  TermTable *table = solver->table;
  bool is_stuck = linear == OUTCOME_LIMIT;
  if (is_stuck)
    solve_by_steering(solver, question);
  if (!is_settled(solver, question) && combines(question, THEORY_SEQUENCES))
    ask_again_with(solver, question, lemma_sequence_items(table, question->facts));
  if (!is_settled(solver, question) && (question->theories & THEORY_SUMS))
    ask_again_with(solver, question, sum_lemma_short(table, solver->facts, question->facts));
  if (!is_settled(solver, question) && combines(question, ABSTRACTED_THEORIES | THEORY_SUMS))
    ask_again_with(solver, question, instances_for(table, solver->facts, question->facts));
  if (!is_stuck && !question->is_proved && (question->theories & THEORY_FLOATS))
    decide_floats(solver, question);
  if (lacks_model(solver, question, THEORY_NONLINEAR))
    look_among_small(solver, question, false);
  if ((!solver->model && !is_settled(solver, question)) ||
      lacks_model(solver, question, THEORY_NONLINEAR))
    solve_afresh(solver, question, INSTANCES_BY_TRIGGERS, FRESH_LIMIT);
  if (!is_settled(solver, question) && (question->theories & THEORY_QUANTIFIERS))
    solve_afresh(solver, question, INSTANCES_BY_MODELS, GUESSING_LIMIT);
  if ((!solver->model && !is_settled(solver, question)) ||
      lacks_model(solver, question, ABSTRACTED_THEORIES))
    solve_by_bits(solver, question);
}

Answer nonlinear_decide(Solver *solver, const Path *path, const Term *denial, Check check) {
  Question question = question_of(solver, path, denial);
  weigh(solver, &question, solver->linear, check);
  try_harder(solver, &question, check.outcome);
  if (question.is_proved)
    return ANSWER_PROVED;
  if (question.fit == FIT_BROKEN)
    return ANSWER_UNKNOWN;
  look_among_small(solver, &question, false);
  look_among_small(solver, &question, true);
  shrink_model(solver->table, question.facts, solver->model);
  return question.fit == FIT_EXACT ? ANSWER_REFUTED : ANSWER_UNPROVED;
}
