/* Fuzzes the reader of Ivy files, and the printer on what it has read. Nothing is proved. */
#include "front/ivy/ivy.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena *arena = arena_new();
  Diagnostics diagnostics = {.arena = arena};
  TermTable *terms = term_table_new(arena);
  const Protocol *protocol =
      ivy_read(terms, source_of_input(arena, "input.ivy", bytes, size), &diagnostics);
  g_assert_true((protocol != NULL) == (diagnostics.error_count == 0));
  assert_all_located(&diagnostics);
  for (uint32_t at = 0; protocol && at < protocol->properties.count; at++)
    g_assert_true(*ivy_print(arena, protocol, protocol->properties.items[at].formula));
  term_table_free(terms);
  arena_free(arena);
  return 0;
}
