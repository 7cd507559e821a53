/* The unbounded check against the model checker. Each mutant of a proved protocol lacks one
 * conjunct of a guard, or one update. If the model checker finds it unsafe, the invariant of the
 * original must not be inductive for it, and inference must not prove it.
 *
 * With arguments, it takes those files in place of ours. */
#include "front/ivy/ivy.h"
#include "prover/protocol/induction.h"
#include "prover/protocol/prove.h"

#include <setjmp.h>
#include <stdio.h>

#include <cmocka.h>

enum { SEARCH_WORK = 2000000, INFERENCE_WORK = 20000000, LARGEST_SIZE = 3 };

static const char *const *paths = (const char *const[]){
    "examples/protocols/lock_server.ivy", "examples/protocols/leader_election.ivy",
    "tests/cases/protocol/fenced_writes.ivy", NULL};

/* Returns whether the mutant is unsafe. */
static bool check_mutant(const Protocol *mutant, ConjunctList invariant) {
  Attempt attempt = attempt_new(mutant);
  const Run *violation = NULL;
  for (uint32_t size = 1; size <= LARGEST_SIZE && !violation; size++) {
    const Instance *instance = instance_of(&attempt, sizes_uniform(mutant, size));
    attempt.most_work = attempt.work + SEARCH_WORK;
    violation = instance ? runs_search(&attempt, instance, NULL, SEARCH_WORK) : NULL;
  }
  if (violation) {
    Induction induction = induction_check(&attempt, invariant, violation->instance->sizes, 1);
    assert_int_not_equal(induction.answer, QUERY_UNSATISFIABLE);
    attempt.most_work = attempt.work + INFERENCE_WORK;
    assert_int_not_equal(inference_run(&attempt, true).outcome, INFERENCE_PROVED);
  }
  attempt_free(&attempt);
  return violation != NULL;
}

/* `part` counts the conjuncts of the action's guard, and then its updates. */
static Protocol mutant_of(Arena *arena, const Protocol *protocol, uint32_t number, uint32_t part) {
  Protocol mutant = *protocol;
  mutant.actions = LIST_COPY(arena, protocol->actions);
  Action *action = &mutant.actions.items[number];
  action->guard = LIST_COPY(arena, action->guard);
  action->updates = LIST_COPY(arena, action->updates);
  if (part < action->guard.count) {
    action->guard.items[part] = term_boolean(protocol->terms, true);
  } else {
    action->updates.items[part - action->guard.count] = LIST_LAST(action->updates);
    action->updates.count--;
  }
  return mutant;
}

/* Returns the number of unsafe mutants. */
static uint32_t check_file(const char *path) {
  Arena *arena = arena_new();
  Diagnostics diagnostics = {.arena = arena};
  TermTable *terms = term_table_new(arena);
  const Source *source = source_read(arena, path, NULL, NULL);
  assert_non_null(source);
  const Protocol *protocol = ivy_read(terms, source, &diagnostics);
  assert_non_null(protocol);
  Inferred inferred =
      protocol_prove(protocol, (ProtocolOptions){.adds_lemmas = true, .work_factor = 1}).inferred;
  assert_int_equal(inferred.outcome, INFERENCE_PROVED);
  ConjunctList invariant = {0};
  LIST_EACH (formula, inferred.invariant)
    LIST_PUSH(arena, &invariant, (Conjunct){.formula = formula, .support = inferred.invariant});
  uint32_t all = 0;
  uint32_t unsafe = 0;
  LIST_EACH (action, protocol->actions) {
    for (uint32_t part = 0; part < action.guard.count + action.updates.count; part++, all++) {
      Protocol mutant = mutant_of(arena, protocol, action_index, part);
      unsafe += check_mutant(&mutant, invariant);
    }
  }
  printf("%s: %u mutants, %u unsafe\n", path, all, unsafe);
  term_table_free(terms);
  arena_free(arena);
  return unsafe;
}

static void unsafe_mutants_are_not_proved(void **state) {
  (void)state;
  uint32_t unsafe = 0;
  for (const char *const *path = paths; *path; path++)
    unsafe += check_file(*path);
  assert_true(unsafe > 0);
}

int main(int count, char **words) {
  if (count > 1)
    paths = (const char *const *)words + 1;
  const struct CMUnitTest tests[] = {cmocka_unit_test(unsafe_mutants_are_not_proved)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
