/* Fuzzes the reader of SL-COMP files. Nothing is solved. */
#include "front/smtlib/script.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena *arena = arena_new();
  Diagnostics diagnostics = {arena};
  TermTable *terms = term_table_new(arena);
  SmtScript script = {0};
  bool is_read = smt_read_script(terms, source_of_input(arena, "input.smt2", bytes, size),
                                 &diagnostics, &script);
  g_assert_true(is_read == (diagnostics.error_count == 0));
  assert_all_located(&diagnostics);
  term_table_free(terms);
  arena_free(arena);
  return 0;
}
