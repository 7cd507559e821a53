/* Fuzzes the reader of class files, and the decoding of the signatures in one that it accepts. */
#include "front/java/classfile/class_reader.h"
#include "front/java/symbols/members.h"
#include "tests/fuzz/target.h"

static const ClassFile *find_input(void *context, const char *name) {
  const ClassFile *file = context;
  return g_str_equal(name, file->name) ? file : NULL;
}

static void use_class(Arena *arena, const ClassFile *file) {
  NameTable *names = name_table_new();
  Diagnostics diagnostics = {arena};
  ClassTable *table = class_table_new(
      &(ClassTableOptions){arena, names, &diagnostics, .class_files = {(void *)file, find_input}});
  g_autofree char *binary_name = g_strdelimit(g_strdup(file->name), "/", '.');
  ClassSymbol *symbol = class_complete(table, class_table_reference(table, binary_name));
  LIST_EACH (field, symbol->fields) {
    java_type_text(table, field->type);
    java_type_text(table, java_erasure(table, field->type));
  }
  ClassSymbolList ancestors = class_ancestors(table, symbol);
  LIST_EACH (ancestor, ancestors)
    java_type_text(table, java_as_super(table, symbol->type, ancestor));
  LIST_EACH (method, symbol->methods) {
    method_text(table, method);
    method_overridden(table, method);
  }
  class_table_free(table);
  name_table_free(names);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena *arena = arena_new();
  const char *fault = NULL;
  const ClassFile *file = class_file_read(arena, "Input.class", bytes, size, &fault);
  g_assert_true(file || fault);
  if (file)
    use_class(arena, file);
  arena_free(arena);
  return 0;
}
