/* Fuzzes the translation of bytecode. Whatever gets a body must be well formed. */
#include "front/lower/bytecode/bytecode.h"
#include "core/calculus/well_formed.h"
#include "front/java/classfile/class_reader.h"
#include "tests/fuzz/target.h"

/* All other classes of the JDK are there and empty, so that code which names them is translated. */
typedef struct Finder {
  Arena *arena;
  const ClassFile *input;
} Finder;

static const ClassFile *find(void *context, const char *name) {
  const Finder *finder = context;
  if (g_str_equal(name, finder->input->name))
    return finder->input;
  if (!g_str_has_prefix(name, "java/"))
    return NULL;
  bool is_exception = g_str_has_suffix(name, "Exception") || g_str_has_suffix(name, "Error");
  ClassFile *file = ARENA_NEW(finder->arena, ClassFile);
  *file = (ClassFile){.path = "Empty.class",
                      .access_flags = ACC_PUBLIC,
                      .name = arena_format(finder->arena, "%s", name)};
  if (!g_str_equal(name, "java/lang/Object"))
    file->superclass = is_exception ? "java/lang/Throwable" : "java/lang/Object";
  return file;
}

static void lower_methods(Lowering *lowering, ClassSymbol *class) {
  const ClassFile *file = class->class_file;
  for (uint32_t at = 0; at < file->methods.count; at++) {
    MethodSymbol *symbol = bytecode_method_symbol(lowering, class, &file->methods.items[at]);
    if (symbol)
      lower_method(lowering, symbol);
  }
  lowering_close(lowering);
  LIST_EACH (entry, lowering->methods)
    g_assert_cmpstr(well_formed_check(lowering->arena, entry->method), ==, NULL);
}

static void lower_input(Finder *finder, bool is_runnable) {
  NameTable *names = name_table_new();
  Diagnostics diagnostics = {.arena = finder->arena};
  ClassTable *table = class_table_new(&(ClassTableOptions){.arena = finder->arena,
                                                           .names = names,
                                                           .diagnostics = &diagnostics,
                                                           .class_files = {finder, find}});
  g_autofree char *name = g_strdelimit(g_strdup(finder->input->name), "/", '.');
  ClassSymbol *class = class_table_find(table, name);
  if (class) {
    Lowering lowering;
    lowering_open(&lowering, table, is_runnable);
    lower_methods(&lowering, class);
  }
  class_table_free(table);
  name_table_free(names);
}

/* A run translates more code, and only a proof surveys it. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena *arena = arena_new();
  const char *fault = NULL;
  Finder finder = {.arena = arena,
                   .input = class_file_read(arena, "Input.class", bytes, size, &fault)};
  if (finder.input && !g_str_has_prefix(finder.input->name, "java")) {
    lower_input(&finder, true);
    lower_input(&finder, false);
  }
  arena_free(arena);
  return 0;
}
