/* usage: lower_classes MODULE | JAR [CLASSPATH_ENTRY...]
 *
 * Lowers every method in the class files of a module of the JDK, or of a jar, and checks that each
 * is well formed. It prints those that fail, and the counts. The built-in library is left out, so
 * that the JDK's own classes stand. It exits with 1 if more than one method in a thousand fails. */
#include "core/calculus/well_formed.h"
#include "front/java/builtin_specs.h"
#include "front/java/classfile/archive.h"
#include "front/java/classfile/class_path.h"
#include "front/java/classfile/image.h"
#include "front/lower/bytecode/bytecode.h"

#include <stdio.h>
#include <string.h>

typedef struct Counts {
  unsigned methods;
  unsigned lowered;
} Counts;

/* The clone of an array is a call of the interpreter's support class. */
static const char *find_support(const char *path) {
  return g_str_equal(path, "java/lang/VirtualMachine.spec") ? builtin_spec_find(path) : NULL;
}

static GPtrArray *list_classes(const char *place, const Jdk *jdk) {
  Archive *archive = archive_open(place, NULL);
  if (archive) {
    GPtrArray *entries = archive_list_classes(archive);
    archive_free(archive);
    return entries;
  }
  g_autoptr(Image) image = jdk && jdk->has_image ? image_open(jdk->classes, NULL) : NULL;
  return image ? image_list_classes(image, place) : g_ptr_array_new();
}

/* Why the method, or one of its lambdas, has no well-formed body; or NULL. */
static const char *fault_of(Lowering *lowering, ClassSymbol *class, const ClassFileMember *member) {
  MethodSymbol *symbol = bytecode_method_symbol(lowering, class, member);
  if (!symbol)
    return "its descriptor is malformed";
  const Method *method = lower_method(lowering, symbol);
  uint32_t next = lowering->methods.count;
  const Unsupported *obstacle =
      bytecode_lower_method(lowering, lowering->methods.items[method->number]);
  const char *fault = obstacle ? obstacle->reason : well_formed_check(lowering->arena, method);
  for (; next < lowering->methods.count && !fault; next++) {
    MethodEntry *entry = lowering->methods.items[next];
    if (entry->kind != CODE_LAMBDA)
      continue;
    method_entry_finish(lowering, entry);
    obstacle = entry->method->unsupported;
    fault = obstacle ? obstacle->reason : well_formed_check(lowering->arena, entry->method);
  }
  return fault;
}

static void lower_class_file(Lowering *lowering, char *entry, Counts *counts) {
  *strrchr(entry, '.') = '\0';
  ClassSymbol *class = class_table_find(lowering->table, g_strdelimit(entry, "/", '.'));
  const ClassFile *file = class ? class->class_file : NULL;
  for (uint32_t at = 0; file && at < file->methods.count; at++) {
    const ClassFileMember *member = &file->methods.items[at];
    if (member->code.size == 0)
      continue;
    const char *fault = fault_of(lowering, class, member);
    counts->methods++;
    counts->lowered += !fault;
    if (fault)
      printf("%s.%s%s: %s\n", entry, member->name, member->descriptor, fault);
  }
}

int main(int count, char **arguments) {
  if (count < 2) {
    fputs("usage: lower_classes MODULE | JAR [CLASSPATH_ENTRY...]\n", stderr);
    return 2;
  }
  Arena *arena = arena_new();
  NameTable *names = name_table_new();
  Diagnostics diagnostics = {.arena = arena};
  const Jdk *jdk = jdk_find(&diagnostics);
  ClassPath *path = class_path_new(arena, &diagnostics, (const char *const *)arguments + 1, jdk);
  ClassTable *table = class_table_new(&(ClassTableOptions){.arena = arena,
                                                           .names = names,
                                                           .diagnostics = &diagnostics,
                                                           .find_builtin_spec = find_support,
                                                           .class_files = class_path_finder(path)});
  Lowering lowering;
  lowering_open(&lowering, table, true);
  Counts counts = {0};
  g_autoptr(GPtrArray) entries = list_classes(arguments[1], jdk);
  for (guint at = 0; at < entries->len; at++)
    lower_class_file(&lowering, entries->pdata[at], &counts);
  printf("methods: %u\nlowered: %u\n", counts.methods, counts.lowered);
  g_hash_table_destroy(lowering.translations);
  class_table_free(table);
  class_path_free(path);
  name_table_free(names);
  arena_free(arena);
  return counts.methods == 0 || (counts.methods - counts.lowered) * 1000 > counts.methods;
}
