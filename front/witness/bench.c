#include "front/witness/bench.h"

#include "core/machine/interpreter.h"
#include "front/java/builtin_specs.h"
#include "front/java/syntax/parser.h"
#include "front/lower/entry.h"

#include <string.h>

WitnessFinder *witness_finder_new(const Program *program, WitnessOptions options) {
  WitnessFinder *finder = g_new0(WitnessFinder, 1);
  finder->program = program;
  finder->options = options;
  finder->class_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return finder;
}

void witness_finder_free(WitnessFinder *finder) {
  if (finder->arena) {
    g_hash_table_unref(finder->sources);
    class_path_free(finder->class_path);
    arena_free(finder->arena);
  }
  g_hash_table_unref(finder->class_names);
  g_free(finder);
}

static void prepare(WitnessFinder *finder) {
  finder->arena = arena_new();
  finder->diagnostics.arena = finder->arena;
  const Jdk *jdk = jdk_find(&finder->diagnostics);
  finder->class_path =
      class_path_new(finder->arena, &finder->diagnostics, finder->options.classpath, jdk);
  finder->sources = g_hash_table_new(g_str_hash, g_str_equal);
  LIST_EACH (class, finder->program->classes) {
    if (class->origin == ORIGIN_GIVEN && class->name_span.source &&
        !strchr(class->binary_name, '$'))
      g_hash_table_insert(finder->sources, (gpointer) class->binary_name,
                          (gpointer) class->name_span.source);
  }
}

/* The interpreter rests on the built-in java.lang. These other classes of the JDK come down to
 * native code, or to its charsets. */
static bool is_better_modelled(Name binary_name) {
  static const char *const CLASSES[] = {
      "java.io.File",           "java.io.FileInputStream",   "java.io.FileOutputStream",
      "java.io.FileReader",     "java.io.InputStreamReader", "java.io.OutputStreamWriter",
      "java.io.FileWriter",     "java.util.zip.Adler32",     "java.util.zip.CRC32",
      "java.util.zip.Deflater", "java.util.zip.Inflater",    NULL};
  return g_str_has_prefix(binary_name, "java.lang.") || g_strv_contains(CLASSES, binary_name);
}

static size_t shared_length(const char *one, const char *other) {
  size_t length = 0;
  while (one[length] && one[length] == other[length])
    length++;
  return length;
}

/* Where several modules have a class of this name, it is the one nearest to the subject. */
static const Source *given_source(const Bench *bench, Name binary_name) {
  const Source *nearest = g_hash_table_lookup(bench->finder->sources, binary_name);
  const char *path = bench->subject ? bench->subject->path : "";
  for (uint32_t at = 0; nearest && at < bench->finder->program->classes.count; at++) {
    const Class *class = bench->finder->program->classes.items[at];
    const Source *source = class->name_span.source;
    if (class->origin == ORIGIN_GIVEN && source && g_str_equal(class->binary_name, binary_name) &&
        shared_length(source->path, path) > shared_length(nearest->path, path))
      nearest = source;
  }
  return nearest;
}

/* A given class that cannot run gives way to the built-in one, unless it is under test. */
static const Source *find_source(void *context, Name binary_name) {
  const Bench *bench = context;
  const Source *given = given_source(bench, binary_name);
  if (!given || given == bench->subject || !is_better_modelled(binary_name))
    return given;
  g_autofree char *stem = g_strdelimit(g_strdup(binary_name), ".", '/');
  return builtin_spec_find(arena_format(bench->arena, "%s.spec", stem)) ? NULL : given;
}

/* Blanks the annotation that starts at `start`, keeping its lines. Returns its end. */
static char *blank_annotation(char *start) {
  char *end = start[1] == '/' ? start + strcspn(start, "\n") : strstr(start, "*/") + strlen("*/");
  for (char *next = start; next < end; next++)
    *next = *next == '\n' ? '\n' : ' ';
  return end;
}

/* A built-in class with no annotations but the one that the interpreter reads. Its contracts may
 * name ghost fields of a class that the given source displaces, which would spoil its bodies. */
static const char *find_model(const char *path) {
  const char *spec = builtin_spec_find(path);
  if (!spec)
    return NULL;
  g_autofree char *text = g_strdup(spec);
  for (char *next = text; (next = strchr(next, '/'));) {
    bool is_annotation = g_str_has_prefix(next, "//@") || g_str_has_prefix(next, "/*@");
    if (is_annotation && !g_str_has_prefix(next, "/*@ needs_no_closing @*/"))
      next = blank_annotation(next);
    else
      next++;
  }
  return g_intern_string(text);
}

Bench *bench_new(WitnessFinder *finder, const Source *subject) {
  if (!finder->arena)
    prepare(finder);
  Arena *arena = arena_new();
  Bench *bench = ARENA_NEW(arena, Bench);
  *bench = (Bench){finder, subject, arena, name_table_new(), {.arena = arena}};
  bench->table = class_table_new(&(ClassTableOptions){
      .arena = arena,
      .names = bench->names,
      .diagnostics = &bench->diagnostics,
      .sourcepath = finder->options.sourcepath,
      .encoding = finder->options.encoding,
      .find_builtin_spec = find_model,
      .class_files = class_path_finder(finder->class_path),
      .find_source = find_source,
      .source_context = bench,
  });
  return bench;
}

void bench_free(Bench *bench) {
  class_table_free(bench->table);
  name_table_free(bench->names);
  arena_free(bench->arena);
}

static bool has_error_in(const Bench *bench, const Source *source) {
  LIST_EACH (diagnostic, bench->diagnostics.all) {
    if (diagnostic->severity == SEVERITY_ERROR && diagnostic->span.source == source)
      return true;
  }
  return false;
}

static const Method *lower_named(Lowering *lowering, ClassSymbol *owner, const char *name) {
  Name wanted = name_intern(lowering->names, name);
  return lower_method(lowering, class_find_methods(lowering->table, owner, wanted).items[0]);
}

const Program *bench_translate(Bench *bench, const char *text, const char *entry, bool is_strict,
                               ReplayPlan *plan) {
  ClassTable *table = bench->table;
  const Source *source = source_from_text(bench->arena, "Witness.java", text, strlen(text));
  AstUnit *unit = parse_unit(bench->arena, bench->names, source, &bench->diagnostics);
  if (unit->has_errors)
    return NULL;
  class_table_add_unit(table, unit);
  if (is_strict)
    check_unit(table, unit);
  if (has_error_in(bench, source))
    return NULL;

  ClassSymbol *witness = unit->classes.items[0]->symbol;
  ClassSymbol *stage =
      class_find_member_class(table, witness, name_intern(bench->names, "WitnessStage"));
  ClassSymbol *support = class_table_reference(table, INTERPRETER_SUPPORT_CLASS);
  Lowering lowering;
  lowering_open(&lowering, table, true);
  lower_whole_class(&lowering, support);
  plan->entry = lower_named(&lowering, witness, entry);
  plan->opens = lower_named(&lowering, stage, "arm");
  plan->closes = lower_named(&lowering, stage, "disarm");
  lowering_close(&lowering);
  return lowering.program;
}
