/* The induction of `robust --unbounded`, on automata that no Java class gives. */
#include "prover/robust/unbounded/induction.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

/* Each call makes one plain store, under a label that no two threads are in at once. Nothing
 * releases it, so the class has a race. */
static Automaton racing_stores(Arena *arena) {
  static const char CELL = 0;
  Automaton automaton = automaton_open(arena);
  Sections label = section_of_label(0);
  Action store = {.kind = ACTION_STORE,
                  .mode = MODE_PLAIN,
                  .location_class = automaton_classify(&automaton, &CELL, &CELL)};
  uint32_t start = automaton_connect(&automaton, BETWEEN_CALLS,
                                     (Action){.kind = ACTION_NONE, .sections = label}, (Span){0});
  automaton_connect_pause(&automaton, automaton_connect(&automaton, start, store, (Span){0}), 0,
                          (Span){0});
  LIST_PUSH(arena, &automaton.exclusions, (Exclusion){.first = label, .second = label});
  return automaton;
}

static void exclusion_alone_orders_nothing([[maybe_unused]] void **state) {
  Arena *arena = arena_new();
  Automaton automaton = racing_stores(arena);
  const char *reason = induction_over_events(&automaton).reason;
  assert_non_null(reason);
  assert_non_null(strstr(reason, "one is plain"));
  arena_free(arena);
}

/* With every action under the label, the fact leaves no room for a second thread. */
static void contradictory_fact_proves_nothing([[maybe_unused]] void **state) {
  Arena *arena = arena_new();
  Automaton automaton = racing_stores(arena);
  for (uint32_t action = 0; action < automaton.actions.count; action++)
    automaton.actions.items[action].sections = section_of_label(0);
  const char *reason = induction_over_events(&automaton).reason;
  assert_non_null(reason);
  assert_non_null(strstr(reason, "vacuous"));
  arena_free(arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(exclusion_alone_orders_nothing),
                                     cmocka_unit_test(contradictory_fact_proves_nothing)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
