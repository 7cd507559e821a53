/* A question goes through these stages, and stops at the first that settles it:
 *
 *   1. intervals and equalities;
 *   2. the ground solver: linear integer arithmetic, with lemmas for all other operators;
 *   3. the same in Z3, incrementally, with instances of quantifiers;
 *   4. more lemmas about floats, learned from wrong models;
 *   5. in a fresh solver, non-linear arithmetic and guessed instances of quantifiers;
 *   6. in a fresh solver, bit-vectors and IEEE floats.
 *
 * A frugal solver ends after the second, and EFFORT_QUICK after the third. The later ones are in
 * nonlinear.c. */
#include "prover/solver/grounding.h"
#include "prover/solver/nonlinear.h"
#include "prover/term/term_table.h"

#include <malloc.h>

enum {
  MAX_TIMEOUTS = 3,
  /* So many of the intervals' steps, or of a caller's, take about as long as one unit of work. */
  LIGHT_STEPS_PER_UNIT = 8,
};

/* An answer of `solver_knows`. A "no" stands only until there are more axioms. */
typedef struct Remembered {
  const Path *path;
  const Term *goal;
  uint32_t axiom_count;
  bool is_known;
} Remembered;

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
  *context = (SolverContext){watchdog_new(), {.work_factor = 1}};
  return context;
}

void solver_context_free(SolverContext *context) {
  watchdog_free(context->watchdog);
  g_free(context);
}

SolverMeter *solver_context_meter(SolverContext *context) {
  return &context->meter;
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
  solver->session = session_new(solver->table, solver->context->watchdog, &solver->context->meter);
  solver->linear = encoding_new(solver->session, false);
  solver->nonlinear = encoding_new(solver->session, true);
  solver->problem = problem_new(solver->session, solver->linear, INSTANCES_BY_TRIGGERS);
  solver->problem_cursor.stack = problem_stack(solver->problem);
}

void solver_free(Solver *solver) {
  model_free(solver->model);
  grounding_free(solver);
  if (solver->session) {
    problem_free(solver->problem);
    encoding_free(solver->linear);
    encoding_free(solver->nonlinear);
    session_free(solver->session);
  }
  facts_free(solver->facts);
  g_hash_table_unref(solver->remembered);
  g_free(solver);
}

void solver_set_frugal(Solver *solver, bool is_frugal) {
  solver->is_frugal = is_frugal;
}

void solver_forgo_models(Solver *solver) {
  solver->forgoes_models = true;
}

void solver_add_axiom(Solver *solver, const Term *fact) {
  if (!term_is_true(fact))
    LIST_PUSH(solver->table->arena, &solver->axioms, fact);
}

uint64_t solver_work(const Solver *solver) {
  return (solver->session ? solver->session->work : 0) +
         (solver->ground ? ground_work(solver->ground) : 0) +
         (facts_steps(solver->facts) + solver->light_steps) / LIGHT_STEPS_PER_UNIT;
}

void solver_count_steps(Solver *solver, uint64_t steps) {
  solver->light_steps += steps;
}

bool solver_is_exhausted(const Solver *solver) {
  return (double)solver_work(solver) > PROOF_LIMIT * solver->context->meter.work_factor ||
         (solver->session && solver->session->timeouts >= MAX_TIMEOUTS);
}

void solver_set_model(Solver *solver, Model *model) {
  model_free(solver->model);
  solver->model = model;
  solver->unmodelled.denial = NULL;
}

const Term *solver_model_value(Solver *solver, const Term *term) {
  if (solver->unmodelled.denial && !solver->forgoes_models)
    solver_set_model(solver,
                     grounding_model(solver, solver->unmodelled.path, solver->unmodelled.denial));
  return solver->model ? model_value(solver->model, term) : NULL;
}

/* Stage 1 */

static const Term *remaining_goal(Solver *solver, const Path *path, const Term *goal) {
  if (term_is_true(goal) || path_is_false(path))
    return term_boolean(solver->table, true);
  if (solver_is_exhausted(solver))
    return goal;
  cursor_move(solver->table->arena, &solver->facts_cursor, path, solver->axioms);
  /* If a path has become contradictory, its newest fact is the likeliest cause. */
  if (path && term_is_false(goal))
    facts_range(solver->facts, path->fact);
  return facts_remaining_goal(solver->facts, goal);
}

/* Stages 2 and 3 */

static const Term *denial_of(Solver *solver, const Term *goal) {
  return term_not(solver->table, quantifier_skolemize(solver->table, goal));
}

/* Opens a scope of Z3's, for the caller to pop, that holds `denial`. */
static void deny(Solver *solver, const Path *path, const Term *denial) {
  if (!solver->session)
    start_z3(solver);
  cursor_move(solver->table->arena, &solver->problem_cursor, path, solver->axioms);
  problem_push(solver->problem);
  problem_assume(solver->problem, denial);
}

TheorySet solver_theories(const Solver *solver, const Path *path, const Term *denial) {
  TheorySet theories = denial->theories;
  for (; path; path = path->parent)
    theories |= path->fact->theories;
  LIST_EACH (axiom, solver->axioms)
    theories |= axiom->theories;
  return theories;
}

static Answer answer_of_model(const Solver *solver, const Path *path, const Term *denial) {
  return solver_theories(solver, path, denial) & INEXACT_THEORIES ? ANSWER_UNPROVED
                                                                  : ANSWER_REFUTED;
}

static Answer answer_quickly(Solver *solver, const Path *path, const Term *denial, Check check) {
  if (!check.model)
    return ANSWER_UNKNOWN;
  solver_set_model(solver, model_new(solver->session, solver->linear, check.model));
  return check.outcome == OUTCOME_SATISFIABLE ? answer_of_model(solver, path, denial)
                                              : ANSWER_UNPROVED;
}

static Answer ask_z3(Solver *solver, const Path *path, const Term *denial, Effort effort) {
  deny(solver, path, denial);
  Check check =
      problem_check(solver->problem, effort == EFFORT_FULL ? LINEAR_LIMIT : QUICK_LIMIT, true);
  Answer answer = ANSWER_PROVED;
  if (check.outcome != OUTCOME_UNSATISFIABLE)
    answer = effort == EFFORT_FULL ? nonlinear_decide(solver, path, denial, check)
                                   : answer_quickly(solver, path, denial, check);
  problem_pop(solver->problem, 1);
  return answer;
}

Answer solver_prove(Solver *solver, const Path *path, const Term *goal, Effort effort) {
  solver_set_model(solver, NULL);
  goal = remaining_goal(solver, path, goal);
  if (term_is_true(goal))
    return ANSWER_PROVED;
  if (solver_is_exhausted(solver))
    return ANSWER_UNKNOWN;
  const Term *denial = denial_of(solver, goal);
  GroundOutcome outcome = grounding_check(solver, (GroundQuestion){path, denial}, effort);
  if (outcome == GROUND_UNSATISFIABLE)
    return ANSWER_PROVED;
  if (!solver->is_frugal)
    return ask_z3(solver, path, denial, effort);
  if (outcome == GROUND_UNDECIDED)
    return ANSWER_UNKNOWN;
  solver->unmodelled.path = path;
  solver->unmodelled.denial = denial;
  return ground_has_skipped(solver->ground) ? ANSWER_UNPROVED
                                            : answer_of_model(solver, path, denial);
}

/* Would Z3, at its first stage, see no more than the ground solver has? */
static bool is_final(const Solver *solver, GroundQuestion question, GroundOutcome outcome) {
  return solver->is_frugal ||
         (outcome == GROUND_SATISFIABLE && !ground_has_skipped(solver->ground) &&
          !(solver_theories(solver, question.path, question.fact) & QUANTIFIED_THEORIES));
}

/* A goal that the intervals deny holds only on a contradictory path, which is a question
 * of its own. */
static bool find_out(Solver *solver, const Path *path, const Term *goal) {
  const Term *remaining = remaining_goal(solver, path, goal);
  if (term_is_true(remaining))
    return true;
  if (solver_is_exhausted(solver) ||
      (!term_is_false(goal) && facts_range(solver->facts, goal).high == 0))
    return false;
  GroundQuestion question = {path, denial_of(solver, remaining)};
  GroundOutcome outcome = grounding_check(solver, question, EFFORT_QUICK);
  if (outcome == GROUND_UNSATISFIABLE || is_final(solver, question, outcome))
    return outcome == GROUND_UNSATISFIABLE;
  deny(solver, path, question.fact);
  bool is_proved =
      problem_check(solver->problem, QUICK_LIMIT, false).outcome == OUTCOME_UNSATISFIABLE;
  problem_pop(solver->problem, 1);
  return is_proved;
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

bool solver_knows_at_a_glance(Solver *solver, const Path *path, const Term *goal) {
  const Term *remaining = remaining_goal(solver, path, goal);
  if (term_is_true(remaining))
    return true;
  GroundQuestion question = {.path = path, .fact = denial_of(solver, remaining)};
  return !solver_is_exhausted(solver) &&
         grounding_check(solver, question, EFFORT_QUICK) == GROUND_UNSATISFIABLE;
}

/* Many goals at once */

static TermList without_gaps(Solver *solver, TermList goals) {
  TermList remaining = {0};
  LIST_EACH (goal, goals) {
    if (goal)
      LIST_PUSH(solver->table->arena, &remaining, goal);
  }
  return remaining;
}

/* Asks for a model that breaks one of `goals`, and drops all that it breaks. */
static Answer drop_refuted(Solver *solver, const Path *path, TermList goals) {
  GroundQuestion question = {path, .doubted = without_gaps(solver, goals)};
  const Term *goal = remaining_goal(solver, path, term_all(solver->table, question.doubted));
  if (term_is_true(goal))
    return ANSWER_PROVED;
  if (solver_is_exhausted(solver))
    return ANSWER_UNKNOWN;
  question.fact = denial_of(solver, goal);
  GroundOutcome outcome = grounding_check(solver, question, EFFORT_QUICK);
  if (outcome == GROUND_UNSATISFIABLE)
    return ANSWER_PROVED;
  bool is_by_ground = is_final(solver, question, outcome);
  Answer answer = outcome == GROUND_SATISFIABLE ? ANSWER_UNPROVED : ANSWER_UNKNOWN;
  if (!is_by_ground)
    answer = ask_z3(solver, path, question.fact, EFFORT_QUICK);
  if (answer == ANSWER_PROVED || answer == ANSWER_UNKNOWN)
    return answer;
  answer = ANSWER_UNKNOWN;
  LIST_EACH (each, goals) {
    const Term *value = each && !is_by_ground ? model_value(solver->model, each) : NULL;
    if (value ? term_is_false(value)
              : each && is_by_ground && ground_refutes(solver->ground, each)) {
      goals.items[each_index] = NULL;
      answer = ANSWER_REFUTED;
    }
  }
  return answer;
}

void solver_drop_unproved(Solver *solver, const Path *path, TermList goals) {
  LIST_EACH (goal, goals) {
    if (term_is_false(goal))
      goals.items[goal_index] = NULL;
  }
  Answer answer = ANSWER_REFUTED;
  while (answer == ANSWER_REFUTED)
    answer = drop_refuted(solver, path, goals);
  solver_set_model(solver, NULL);
  LIST_EACH (goal, goals) {
    if (answer != ANSWER_PROVED && goal && !solver_knows(solver, path, goal))
      goals.items[goal_index] = NULL;
  }
}
