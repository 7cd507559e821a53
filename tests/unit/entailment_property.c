/* Random entailments over random predicates, against brute force over small heaps.
 *
 * SURETY_SEED and SURETY_THEORIES in the environment give another or a longer run. */
#include "front/smtlib/script.h"
#include "front/smtlib/solve.h"
#include "prover/heap/heap_prover.h"
#include "tests/unit/support/small_heaps.h"

#include <setjmp.h>
#include <stdio.h>

#include <cmocka.h>

enum { PROBLEMS = 16, MOST_LOCATIONS = 5 };

typedef struct Tally {
  int valid; /* no small heap refutes it */
  int proved;
  int refutable;
  int refuted;
  int beyond_reach; /* refuted, but by no heap that brute force tries */
  int framed;       /* proved as `verify` asks, with a frame */
} Tally;

static unsigned setting(const char *name, unsigned usual) {
  const char *text = g_getenv(name);
  return text ? (unsigned)g_ascii_strtoull(text, NULL, 10) : usual;
}

static SmtAnswer answer_of(const char *text) {
  Arena *arena = arena_new();
  Diagnostics diagnostics = {arena};
  SmtAnswerList answers =
      smt_solve(arena, source_from_text(arena, "random.smt2", text, strlen(text)), &diagnostics);
  assert_int_equal(diagnostics.all.count, 0);
  assert_int_equal(answers.count, 1);
  SmtAnswer answer = answers.items[0];
  arena_free(arena);
  return answer;
}

/* Asks through the functions that the verifier calls. */
static bool is_proved_with_frame(const char *text) {
  Arena *arena = arena_new();
  Diagnostics diagnostics = {arena};
  TermTable *terms = term_table_new(arena);
  SolverContext *context = solver_context_new();
  Solver *solver = solver_new(context, terms);
  HeapProver *prover = heap_prover_new(terms, solver);
  SmtScript script = {0};
  assert_true(smt_read_script(terms, source_from_text(arena, "random.smt2", text, strlen(text)),
                              &diagnostics, &script));
  SmtQuery query = script.queries.items[0];
  HeapCase state = {0};
  LIST_EACH (conjunct, query.asserted.items[0].heap.pure)
    state.path = path_assume(terms, state.path, conjunct.fact);
  LIST_EACH (chunk, query.asserted.items[0].heap.chunks)
    state = heap_add(prover, state, chunk);
  Answer answer = heap_entail(prover, state, (Disjunction){&query.denied.items[0].heap, 1}).answer;
  heap_prover_free(prover);
  solver_free(solver);
  solver_context_free(context);
  term_table_free(terms);
  arena_free(arena);
  return answer == ANSWER_PROVED;
}

static void check_problem(const SmallTheory *theory, SmallProblem problem, Tally *tally) {
  g_autofree char *text = small_problem_text(theory, &problem);
  SmtAnswer answer = answer_of(text);
  if (answer == SMT_SAT && !problem.is_refuted && theory->fields == 1)
    small_refute(theory, &problem, 1, MOST_LOCATIONS);
  bool is_framed = is_proved_with_frame(text);
  if ((answer == SMT_UNSAT && problem.is_refuted) || (is_framed && problem.is_refuted_with_frame)) {
    fputs(text, stderr);
    fail_msg("proved%s, but a small heap refutes it", is_framed ? " with a frame" : "");
  }
  if (answer == SMT_SAT && !problem.is_refuted && theory->fields == 1)
    fprintf(stderr, "; refuted, but by no heap on %d locations:\n%s", MOST_LOCATIONS, text);
  tally->refutable += problem.is_refuted;
  tally->refuted += problem.is_refuted && answer == SMT_SAT;
  tally->beyond_reach += !problem.is_refuted && answer == SMT_SAT;
  tally->valid += !problem.is_refuted && answer != SMT_SAT;
  tally->proved += answer == SMT_UNSAT;
  tally->framed += is_framed;
}

static Tally check_theories(int fields, bool is_counted, int locations, unsigned theories) {
  g_autoptr(GRand) random = g_rand_new_with_seed(setting("SURETY_SEED", 1));
  Tally tally = {0};
  for (unsigned left = setting("SURETY_THEORIES", theories); left > 0; left--) {
    SmallTheory theory = small_theory(random, fields, is_counted);
    SmallProblem problems[PROBLEMS];
    for (int at = 0; at < PROBLEMS; at++)
      problems[at] = small_problem(random, &theory);
    small_refute(&theory, problems, PROBLEMS, locations);
    for (int at = 0; at < PROBLEMS; at++)
      check_problem(&theory, problems[at], &tally);
  }
  print_message("proved %d of %d, refuted %d of %d and %d by larger heaps, proved %d with frames\n",
                tally.proved, tally.valid, tally.refuted, tally.refutable, tally.beyond_reach,
                tally.framed);
  assert_true(tally.proved > 0 && 100 * tally.proved >= 85 * tally.valid);
  assert_true(tally.refuted > 0 && 100 * tally.refuted >= 98 * tally.refutable);
  assert_true(tally.framed > 0);
  return tally;
}

static void lists_agree_with_brute_force(void **state) {
  (void)state;
  Tally tally = check_theories(1, false, 4, 8);
  assert_true(100 * tally.beyond_reach < tally.refuted);
}

static void counted_lists_agree_with_brute_force(void **state) {
  (void)state;
  Tally tally = check_theories(1, true, 4, 3);
  assert_true(100 * tally.beyond_reach < tally.refuted);
}

/* With two fields, three locations are all that brute force can afford. */
static void branching_structures_agree_with_brute_force(void **state) {
  (void)state;
  Tally tally = check_theories(2, false, 3, 4);
  assert_true(100 * tally.beyond_reach <= 10 * tally.refuted);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(lists_agree_with_brute_force),
      cmocka_unit_test(counted_lists_agree_with_brute_force),
      cmocka_unit_test(branching_structures_agree_with_brute_force),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
