#include "front/smtlib/solve.h"

#include "front/smtlib/script.h"
#include "prover/heap/decide.h"

/* After one undecided case of the premise, the others are tried only for a countermodel. */
enum { MOST_UNDECIDED = 3 };

/* The prover takes all disjuncts of a goal as exact, or all as loose. Taking a loose one
 * as exact, or a loose premise, keeps one of its two verdicts sound. */
static SmtAnswer answer_query(HeapProver *prover, Arena *arena, SmtQuery query) {
  Disjunction goal = {0};
  uint32_t loose = 0;
  LIST_EACH (clause, query.denied) {
    LIST_PUSH(arena, &goal, clause.heap);
    loose += clause.is_loose;
  }
  bool is_exact = loose < goal.count;
  uint32_t undecided = 0;
  LIST_EACH (clause, query.asserted) {
    Answer verdict = heap_decide(prover, clause.heap, goal, is_exact);
    if (verdict == ANSWER_REFUTED && (!is_exact || loose == 0))
      return SMT_SAT;
    undecided += verdict != ANSWER_PROVED || (is_exact && clause.is_loose);
    if (undecided == MOST_UNDECIDED)
      break;
  }
  return undecided > 0 ? SMT_UNKNOWN : SMT_UNSAT;
}

static bool check_founded(HeapProver *prover, const SmtScript *script, Diagnostics *diagnostics) {
  bool is_founded = true;
  LIST_EACH (predicate, script->predicates) {
    if (heap_is_well_founded(prover, predicate.definition))
      continue;
    diagnostic_error(diagnostics, predicate.name,
                     "the predicate `%s` is ill-founded: unfolding it never ends",
                     predicate.definition->name)
        ->hint = "give it, or the predicate that it leads to, a case with no recursion";
    is_founded = false;
  }
  return is_founded;
}

SmtAnswerList smt_solve(Arena *arena, const Source *source, Diagnostics *diagnostics) {
  Arena *work = arena_new();
  TermTable *terms = term_table_new(work);
  SolverContext *context = solver_context_new();
  Solver *solver = solver_new(context, terms);
  HeapProver *prover = heap_prover_new(terms, solver);
  SmtScript script = {0};
  SmtAnswerList answers = {0};
  if (smt_read_script(terms, source, diagnostics, &script) &&
      check_founded(prover, &script, diagnostics)) {
    LIST_EACH (query, script.queries)
      LIST_PUSH(arena, &answers,
                query.is_supported ? answer_query(prover, work, query) : SMT_UNKNOWN);
  }
  heap_prover_free(prover);
  solver_free(solver);
  solver_context_free(context);
  term_table_free(terms);
  arena_free(work);
  return answers;
}

const char *smt_answer_text(SmtAnswer answer) {
  switch (answer) {
  case SMT_SAT:
    return "sat";
  case SMT_UNSAT:
    return "unsat";
  case SMT_UNKNOWN:
    break;
  }
  return "unknown";
}
