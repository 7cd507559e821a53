/* Fuzzes the typing of code and contracts. Each input that parses also loads the library. */
#include "front/java/builtin_specs.h"
#include "front/java/check/check.h"
#include "front/java/syntax/parser.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena *arena = arena_new();
  NameTable *names = name_table_new();
  Diagnostics diagnostics = {arena};
  const Source *source = source_of_input(arena, JAVA_INPUT, bytes, size);
  AstUnit *unit = parse_unit(arena, names, source, &diagnostics);
  if (!unit->has_errors) {
    ClassTable *table = class_table_new(
        &(ClassTableOptions){arena, names, &diagnostics, .find_builtin_spec = builtin_spec_find});
    class_table_add_unit(table, unit);
    check_unit(table, unit);
    class_table_free(table);
  }
  assert_all_located(&diagnostics);
  name_table_free(names);
  arena_free(arena);
  return 0;
}
