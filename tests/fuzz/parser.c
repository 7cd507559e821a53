/* Fuzzes the parser of Java and of contracts. */
#include "front/java/syntax/parser.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena *arena = arena_new();
  NameTable *names = name_table_new();
  Diagnostics diagnostics = {arena};
  parse_unit(arena, names, source_of_input(arena, JAVA_INPUT, bytes, size), &diagnostics);
  assert_all_located(&diagnostics);
  name_table_free(names);
  arena_free(arena);
  return 0;
}
