#include "prover/solver/grounding.h"

/* In steps. Where Z3 comes next, it is the better at a long search. */
enum { QUICK_STEPS = 30000, FULL_STEPS = 300000 };

#ifdef SURETY_AUDIT
enum { IS_AUDITED = true };
#else
enum { IS_AUDITED = false };
#endif

/* It has a context of its own, so that it changes no other answer. */
static void audit(Solver *solver, GroundQuestion question) {
  if (!solver->auditor.session) {
    solver->auditor.meter.work_factor = 1;
    solver->auditor.session =
        session_new(solver->table, solver->context->watchdog, &solver->auditor.meter);
    solver->auditor.encoding = encoding_new(solver->auditor.session, false);
    solver->auditor.problem =
        problem_new(solver->auditor.session, solver->auditor.encoding, INSTANCES_BY_TRIGGERS);
    solver->auditor.cursor.stack = problem_stack(solver->auditor.problem);
  }
  Problem *problem = solver->auditor.problem;
  cursor_move(term_table_arena(solver->table), &solver->auditor.cursor, question.path,
              solver->axioms);
  problem_push(problem);
  problem_assume(problem, question.fact);
  Outcome outcome = problem_check(problem, QUICK_LIMIT, false).outcome;
  if (outcome == OUTCOME_SATISFIABLE || outcome == OUTCOME_CANDIDATE)
    g_error("Z3 has a model of a question that the ground solver found to have none");
  problem_pop(problem, 1);
}

static uint64_t steps_for(const Solver *solver, Effort effort) {
  double steps = effort == EFFORT_FULL && solver->is_frugal ? FULL_STEPS : QUICK_STEPS;
  return (uint64_t)(steps * solver->context->meter.work_factor);
}

GroundOutcome grounding_check(Solver *solver, GroundQuestion question, Effort effort) {
  if (!solver->ground)
    solver->ground = ground_new(solver->table);
  while (solver->ground_axioms < solver->axioms.count)
    ground_add_axiom(solver->ground, solver->axioms.items[solver->ground_axioms++]);
  question.limit = steps_for(solver, effort);
  GroundOutcome outcome = ground_check(solver->ground, question);
  if (IS_AUDITED && outcome == GROUND_UNSATISFIABLE)
    audit(solver, question);
  return outcome;
}

Model *grounding_model(Solver *solver, const Path *path, const Term *denial) {
  Ground *ground = ground_new(solver->table);
  const Term *fact = term_and(solver->table, term_all(solver->table, solver->axioms), denial);
  GroundQuestion question = {path, fact, .limit = steps_for(solver, EFFORT_FULL)};
  if (ground_check(ground, question) == GROUND_SATISFIABLE)
    return model_of_ground(solver->table, ground);
  ground_free(ground);
  return NULL;
}

void grounding_free(Solver *solver) {
  if (solver->ground)
    ground_free(solver->ground);
  if (!solver->auditor.session)
    return;
  problem_free(solver->auditor.problem);
  encoding_free(solver->auditor.encoding);
  session_free(solver->auditor.session);
}
