/* A protocol whose time has run out is given up in good order, and is not proved. */
#include "front/ivy/ivy.h"
#include "prover/protocol/prove.h"

#include <setjmp.h>

#include <cmocka.h>

static void check_lock_server(double seconds, InferenceOutcome expected) {
  Arena *arena = arena_new();
  Diagnostics diagnostics = {.arena = arena};
  TermTable *terms = term_table_new(arena);
  const Source *source = source_read(arena, "examples/protocols/lock_server.ivy", NULL, NULL);
  assert_non_null(source);
  ProtocolOptions options = {.adds_lemmas = true, .work_factor = 1, .seconds = seconds};
  ProtocolResult result = protocol_prove(ivy_read(terms, source, &diagnostics), options);
  assert_int_equal(result.inferred.outcome, expected);
  assert_int_equal(result.is_out_of_time, expected == INFERENCE_SPENT);
  term_table_free(terms);
  arena_free(arena);
}

static void inference_stops_at_its_deadline(void **state) {
  (void)state;
  check_lock_server(1e-9, INFERENCE_SPENT);
  check_lock_server(1e6, INFERENCE_PROVED);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(inference_stops_at_its_deadline)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
