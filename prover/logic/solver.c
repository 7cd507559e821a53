/* A question goes through these stages, and stops at the first that settles it:
 *
 *   1. intervals and equalities, with no solver;
 *   2. linear integer arithmetic, incrementally, with lemmas for all other operators;
 *   3. more lemmas about floats, learned from wrong models;
 *   4. in a fresh solver, non-linear arithmetic and guessed instances of quantifiers;
 *   5. in a fresh solver, bit-vectors and IEEE floats.
 *
 * EFFORT_QUICK ends after the second. */
#include "prover/logic/solver.h"

#include "prover/logic/solver/facts.h"
#include "prover/logic/solver/float_refinement.h"
#include "prover/logic/solver/instances.h"
#include "prover/logic/solver/lemmas.h"
#include "prover/logic/solver/problem.h"
#include "prover/logic/solver/steering.h"
#include "prover/logic/solver/vector_problem.h"
#include "prover/logic/term_table.h"

#include <malloc.h>

/* In Z3's resource units. */
enum {
  QUICK_LIMIT = 100000,
  LINEAR_LIMIT = 1000000,
  GUESSING_LIMIT = 200000,
  FRESH_LIMIT = 5000000,
  VECTOR_LIMIT = 20000000,
  PROOF_LIMIT = 200000000,
};

enum { MAX_FLOAT_ROUNDS = 48, MAX_TIMEOUTS = 3 };

enum {
  ABSTRACTED_THEORIES = THEORY_NONLINEAR | THEORY_BITS | THEORY_FLOATS,
  INEXACT_THEORIES = ABSTRACTED_THEORIES | THEORY_QUANTIFIERS | THEORY_SUMS,
};

struct SolverContext {
  Watchdog *watchdog;
};

/* An answer of `solver_knows`. A "no" stands only until there are more axioms. */
typedef struct Remembered {
  const Path *path;
  const Term *goal;
  uint32_t axiom_count;
  bool is_known;
} Remembered;

struct Solver {
  SolverContext *context;
  TermTable *table;
  TermList axioms;
  GHashTable *remembered;
  Facts *facts;
  Cursor facts_cursor;
  Session *session; /* NULL, like all below, until Z3 is needed */
  Encoding *linear;
  Encoding *nonlinear;
  Problem *problem;
  Cursor problem_cursor;
  Model *model; /* of the last `solver_prove` */
};

/* A question that the first two stages have left open. */
typedef struct Question {
  TermList facts; /* the denied goal, the path and the axioms: unsatisfiable if it is proved */
  TheorySet theories;
  bool is_proved;
  Fit fit; /* of the solver's model, which is the best so far; FIT_BROKEN if there is none */
} Question;

/* A Z3 context starts with some 20 MB of tables. Keeping that memory between proofs, where
 * malloc would return it to the system, makes a new context ten times cheaper. */
static void keep_freed_memory(void) {
  enum { MEBIBYTE = 1 << 20 };
  mallopt(M_MMAP_THRESHOLD, 32 * MEBIBYTE);
  mallopt(M_TRIM_THRESHOLD, 128 * MEBIBYTE);
}

SolverContext *solver_context_new(void) {
  keep_freed_memory();
  SolverContext *context = g_new(SolverContext, 1);
  context->watchdog = watchdog_new();
  return context;
}

void solver_context_free(SolverContext *context) {
  watchdog_free(context->watchdog);
  g_free(context);
}

static guint hash_remembered(const void *key) {
  const Remembered *remembered = key;
  return g_direct_hash(remembered->path) * 31 + remembered->goal->id;
}

static gboolean same_question(const void *left_key, const void *right_key) {
  const Remembered *left = left_key;
  const Remembered *right = right_key;
  return left->path == right->path && left->goal == right->goal;
}

Solver *solver_new(SolverContext *context, TermTable *table) {
  Solver *solver = g_new(Solver, 1);
  *solver = (Solver){.context = context,
                     .table = table,
                     .remembered = g_hash_table_new(hash_remembered, same_question),
                     .facts = facts_new(table)};
  solver->facts_cursor.stack = facts_stack(solver->facts);
  return solver;
}

static void start_z3(Solver *solver) {
  solver->session = session_new(solver->table, solver->context->watchdog);
  solver->linear = encoding_new(solver->session, false);
  solver->nonlinear = encoding_new(solver->session, true);
  solver->problem = problem_new(solver->session, solver->linear, INSTANCES_BY_TRIGGERS);
  solver->problem_cursor.stack = problem_stack(solver->problem);
}

void solver_free(Solver *solver) {
  if (solver->session) {
    model_free(solver->model);
    problem_free(solver->problem);
    encoding_free(solver->linear);
    encoding_free(solver->nonlinear);
    session_free(solver->session);
  }
  facts_free(solver->facts);
  g_hash_table_unref(solver->remembered);
  g_free(solver);
}

void solver_add_axiom(Solver *solver, const Term *fact) {
  if (!term_is_true(fact))
    LIST_PUSH(solver->table->arena, &solver->axioms, fact);
}

uint64_t solver_work(const Solver *solver) {
  return solver->session ? solver->session->work : 0;
}

bool solver_is_exhausted(const Solver *solver) {
  return solver->session &&
         (solver->session->work > PROOF_LIMIT || solver->session->timeouts >= MAX_TIMEOUTS);
}

const Term *solver_model_value(Solver *solver, const Term *term) {
  return solver->model ? model_value(solver->model, term) : NULL;
}

static void set_model(Solver *solver, Model *model) {
  model_free(solver->model);
  solver->model = model;
}

/* Stage 1 */

static const Term *remaining_goal(Solver *solver, const Path *path, const Term *goal) {
  if (term_is_true(goal) || path_is_false(path))
    return term_boolean(solver->table, true);
  cursor_move(solver->table->arena, &solver->facts_cursor, path, solver->axioms);
  /* If a path has become contradictory, its newest fact is the likeliest cause. */
  if (path && term_is_false(goal))
    facts_range(solver->facts, path->fact);
  return facts_remaining_goal(solver->facts, goal);
}

/* Stage 2 */

/* Opens a scope, for the caller to pop, that denies `goal`. Returns the denial. */
static const Term *deny(Solver *solver, const Path *path, const Term *goal) {
  TermTable *table = solver->table;
  if (!solver->session)
    start_z3(solver);
  cursor_move(table->arena, &solver->problem_cursor, path, solver->axioms);
  const Term *denial = term_not(table, quantifier_skolemize(table, goal));
  problem_push(solver->problem);
  problem_assume(solver->problem, denial);
  return denial;
}

static TheorySet theories_of(const Solver *solver, const Path *path, const Term *denial) {
  TheorySet theories = denial->theories;
  for (; path; path = path->parent)
    theories |= path->fact->theories;
  LIST_EACH (axiom, solver->axioms)
    theories |= axiom->theories;
  return theories;
}

static Question question_of(Solver *solver, const Path *path, const Term *denial) {
  Arena *arena = solver->table->arena;
  Question question = {.theories = theories_of(solver, path, denial), .fit = FIT_BROKEN};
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
  Fit fit = model_fit(model, question->facts);
  if (!is_abstract && check.outcome == OUTCOME_SATISFIABLE && !(question->theories & THEORY_SUMS))
    fit = FIT_EXACT;
  else if (!is_abstract)
    fit = MAX(fit, FIT_OPEN);
  if (fit < question->fit) {
    model_free(model);
    return;
  }
  question->fit = fit;
  set_model(solver, model);
}

/* Stage 3 */

static void refine_floats(Solver *solver, Question *question) {
  TermTable *table = solver->table;
  FloatSurvey survey = float_survey(table, question->facts);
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

/* Stage 4 */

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

/* Only a model counts here, since the guess may be wrong. */
static void solve_by_steering(Solver *solver, Question *question) {
  const Term *guess = steer_towards(solver->table, solver->facts, question->facts.items[0]);
  if (!guess)
    return;
  Problem *problem = problem_new(solver->session, solver->linear, INSTANCES_BY_TRIGGERS);
  LIST_EACH (fact, question->facts)
    problem_assume(problem, fact_index == 0 ? guess : fact);
  Check check = problem_check(problem, LINEAR_LIMIT, true);
  if (check.model)
    weigh(solver, question, solver->linear, check);
  problem_free(problem);
}

/* Stage 5 */

static void solve_by_bits(Solver *solver, Question *question) {
  if (!solver->model)
    set_model(solver, model_new(solver->session, solver->linear, NULL));
  Outcome outcome =
      vector_problem_check(solver->session, question->facts, VECTOR_LIMIT, solver->model);
  question->is_proved = outcome == OUTCOME_UNSATISFIABLE;
  if (outcome == OUTCOME_SATISFIABLE)
    question->fit = model_fit(solver->model, question->facts);
}

static bool lacks_model(const Solver *solver, const Question *question, TheorySet theories) {
  return !is_settled(solver, question) && question->fit == FIT_BROKEN &&
         (question->theories & theories);
}

static bool combines(const Question *question, TheorySet theories) {
  return (question->theories & THEORY_QUANTIFIERS) && (question->theories & theories);
}

/* Adds a fact that follows from the others, and asks again. Earlier models did not have to meet it.
 */
static void ask_again_with(Solver *solver, Question *question, const Term *lemma) {
  if (term_is_true(lemma))
    return;
  LIST_PUSH(solver->table->arena, &question->facts, lemma);
  problem_assume(solver->problem, lemma);
  Check check = problem_check(solver->problem, LINEAR_LIMIT, true);
  if (check.model)
    question->fit = FIT_BROKEN;
  weigh(solver, question, solver->linear, check);
}

static void try_harder(Solver *solver, Question *question, Outcome linear) {
  TermTable *table = solver->table;
  bool is_stuck = linear == OUTCOME_LIMIT;
  if (is_stuck)
    solve_by_steering(solver, question);
  if (!is_settled(solver, question) && combines(question, THEORY_SEQUENCES))
    ask_again_with(solver, question, lemma_sequence_items(table, question->facts));
  if (!is_settled(solver, question) && combines(question, ABSTRACTED_THEORIES | THEORY_SUMS))
    ask_again_with(solver, question, instances_for(table, solver->facts, question->facts));
  if (!is_stuck && lacks_model(solver, question, THEORY_FLOATS))
    refine_floats(solver, question);
  if ((!solver->model && !is_settled(solver, question)) ||
      lacks_model(solver, question, THEORY_NONLINEAR))
    solve_afresh(solver, question, INSTANCES_BY_TRIGGERS, FRESH_LIMIT);
  if (!is_settled(solver, question) && (question->theories & THEORY_QUANTIFIERS))
    solve_afresh(solver, question, INSTANCES_BY_MODELS, GUESSING_LIMIT);
  if ((!solver->model && !is_settled(solver, question)) ||
      lacks_model(solver, question, ABSTRACTED_THEORIES))
    solve_by_bits(solver, question);
}

static Answer answer_fully(Solver *solver, const Path *path, const Term *denial, Check check) {
  Question question = question_of(solver, path, denial);
  weigh(solver, &question, solver->linear, check);
  try_harder(solver, &question, check.outcome);
  if (question.is_proved)
    return ANSWER_PROVED;
  if (question.fit == FIT_BROKEN)
    return ANSWER_UNKNOWN;
  return question.fit == FIT_EXACT ? ANSWER_REFUTED : ANSWER_UNPROVED;
}

static Answer answer_from(Solver *solver, const Path *path, const Term *denial, Effort effort,
                          Check check) {
  if (check.outcome == OUTCOME_UNSATISFIABLE)
    return ANSWER_PROVED;
  bool is_exact = check.outcome == OUTCOME_SATISFIABLE &&
                  !(theories_of(solver, path, denial) & INEXACT_THEORIES);
  if (!is_exact && effort == EFFORT_FULL)
    return answer_fully(solver, path, denial, check);
  if (!check.model)
    return ANSWER_UNKNOWN;
  set_model(solver, model_new(solver->session, solver->linear, check.model));
  return is_exact ? ANSWER_REFUTED : ANSWER_UNPROVED;
}

Answer solver_prove(Solver *solver, const Path *path, const Term *goal, Effort effort) {
  set_model(solver, NULL);
  goal = remaining_goal(solver, path, goal);
  if (term_is_true(goal))
    return ANSWER_PROVED;
  if (solver_is_exhausted(solver))
    return ANSWER_UNKNOWN;
  const Term *denial = deny(solver, path, goal);
  unsigned limit = effort == EFFORT_FULL ? LINEAR_LIMIT : QUICK_LIMIT;
  Answer answer =
      answer_from(solver, path, denial, effort, problem_check(solver->problem, limit, true));
  problem_pop(solver->problem, 1);
  return answer;
}

/* A goal that the intervals deny holds only on a contradictory path, which is a question
 * of its own. */
static bool find_out(Solver *solver, const Path *path, const Term *goal) {
  const Term *remaining = remaining_goal(solver, path, goal);
  if (term_is_true(remaining))
    return true;
  bool is_denied = !term_is_false(goal) && facts_range(solver->facts, goal).high == 0;
  if (is_denied || solver_is_exhausted(solver))
    return false;
  deny(solver, path, remaining);
  Outcome outcome = problem_check(solver->problem, QUICK_LIMIT, false).outcome;
  problem_pop(solver->problem, 1);
  return outcome == OUTCOME_UNSATISFIABLE;
}

bool solver_knows(Solver *solver, const Path *path, const Term *goal) {
  if (term_is_true(goal))
    return true;
  Remembered asked = {path, goal, solver->axioms.count, false};
  const Remembered *before = g_hash_table_lookup(solver->remembered, &asked);
  if (before && (before->is_known || before->axiom_count == asked.axiom_count))
    return before->is_known;
  asked.is_known = find_out(solver, path, goal);
  g_hash_table_add(solver->remembered, arena_copy(solver->table->arena, &asked, sizeof asked));
  return asked.is_known;
}
