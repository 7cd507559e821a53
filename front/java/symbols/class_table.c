/* The table of classes, and the search for a class that has only been named. */
#include "front/java/symbols/completion.h"
#include "front/java/syntax/parser.h"

#include <string.h>

static guint memo_hash(gconstpointer key) {
  const Memo *memo = key;
  return (31 * g_direct_hash(memo->place)) + g_direct_hash(memo->name);
}

static gboolean memo_equal(gconstpointer left, gconstpointer right) {
  const Memo *first = left;
  const Memo *second = right;
  return first->place == second->place && first->name == second->name;
}

Memo *table_memo(ClassTable *table, const void *place, Name name) {
  Memo key = {place, name};
  Memo *memo = g_hash_table_lookup(table->memos, &key);
  if (!memo) {
    memo = arena_copy(table->arena, &key, sizeof key);
    g_hash_table_add(table->memos, memo);
  }
  return memo;
}

ClassTable *class_table_new(const ClassTableOptions *options) {
  static const char *const KNOWN_NAMES[] = {
#define KNOWN_CLASS_NAME(id, binary_name) binary_name,
      KNOWN_CLASSES(KNOWN_CLASS_NAME)
#undef KNOWN_CLASS_NAME
  };
  ClassTable *table = ARENA_NEW(options->arena, ClassTable);
  table->options = *options;
  table->arena = options->arena;
  table->names = options->names;
  table->constructor_name = name_intern(table->names, "<init>");
  table->by_name = g_hash_table_new(NULL, NULL);
  table->searched = g_hash_table_new(NULL, NULL);
  table->skeletons = g_hash_table_new(NULL, NULL);
  table->namesakes = g_hash_table_new(NULL, NULL);
  table->memos = g_hash_table_new(memo_hash, memo_equal);
  for (int kind = 0; kind < JAVA_BASIC_KIND_COUNT; kind++)
    table->basic_types[kind].kind = (JavaTypeKind)kind;
  for (int which = 0; which < KNOWN_CLASS_COUNT; which++)
    table->known[which] = class_table_reference(table, KNOWN_NAMES[which]);
  return table;
}

void class_table_free(ClassTable *table) {
  g_hash_table_destroy(table->by_name);
  g_hash_table_destroy(table->searched);
  g_hash_table_destroy(table->skeletons);
  g_hash_table_destroy(table->namesakes);
  g_hash_table_destroy(table->memos);
}

const ClassTableOptions *class_table_options(const ClassTable *table) {
  return &table->options;
}

const ClassSymbolList *class_table_classes(const ClassTable *table) {
  return &table->classes;
}

ClassSymbol *known_class(const ClassTable *table, KnownClass which) {
  return table->known[which];
}

JavaType *known_type(const ClassTable *table, KnownClass which) {
  return table->known[which]->erasure;
}

/* Names */

ClassSymbol *table_new_class(ClassTable *table, Name binary_name) {
  ClassSymbol *symbol = &ARENA_NEW(table->arena, ClassEntry)->symbol;
  symbol->number = table->classes.count;
  symbol->binary_name = binary_name;
  symbol->erasure = ARENA_NEW(table->arena, JavaType);
  *symbol->erasure = (JavaType){JAVA_CLASS, .symbol = symbol};
  LIST_PUSH(table->arena, &table->classes, symbol);
  return symbol;
}

ClassSymbol *class_table_reference(ClassTable *table, const char *binary_name) {
  Name name = name_intern(table->names, binary_name);
  ClassSymbol *symbol = g_hash_table_lookup(table->by_name, name);
  if (!symbol) {
    symbol = table_new_class(table, name);
    g_hash_table_insert(table->by_name, (gpointer)name, symbol);
  }
  return symbol;
}

Name table_qualify(ClassTable *table, Name package, Name name) {
  return package[0] ? name_format(table->names, "%s.%s", package, name) : name;
}

ClassSymbol *table_member_reference(ClassTable *table, const ClassSymbol *outer, Name name) {
  return class_table_reference(table, name_format(table->names, "%s$%s", outer->binary_name, name));
}

/* The caller frees the result. */
static char *path_of(Name binary_name, const char *extension) {
  char *path = g_strconcat(binary_name, extension, NULL);
  for (size_t at = 0; binary_name[at]; at++)
    if (path[at] == '.')
      path[at] = '/';
  return path;
}

static const char *builtin_spec_of(const ClassTable *table, Name binary_name) {
  g_autofree char *path = path_of(binary_name, ".spec");
  return table->options.find_builtin_spec ? table->options.find_builtin_spec(path) : NULL;
}

/* Units */

static void attach_known_skeleton(ClassTable *table, ClassSymbol *symbol) {
  const Skeleton *skeleton = g_hash_table_lookup(table->skeletons, symbol->binary_name);
  if (skeleton && symbol->state != CLASS_NAMED && !symbol->specification)
    class_attach_skeleton(table, symbol, skeleton->declaration, skeleton->unit_scope);
}

static ClassSymbol *top_level_reference(ClassTable *table, const AstUnit *unit,
                                        const AstClass *declaration) {
  return class_table_reference(table, table_qualify(table, unit->package, declaration->name.text));
}

static void declare_unit(ClassTable *table, AstUnit *unit, Provenance origin) {
  const Scope *scope = scope_of_unit(table, unit, origin);
  LIST_EACH (declaration, unit->classes) {
    ClassSymbol *symbol = top_level_reference(table, unit, declaration);
    if (symbol->state != CLASS_NAMED && origin != FROM_GIVEN)
      continue;
    table->has_displaced_spec |=
        origin == FROM_GIVEN && builtin_spec_of(table, symbol->binary_name);
    class_declare(table, symbol, declaration, scope);
    attach_known_skeleton(table, symbol);
  }
}

static void add_skeletons(ClassTable *table, AstUnit *unit) {
  const Scope *scope = scope_of_unit(table, unit, FROM_SPECS);
  LIST_EACH (declaration, unit->classes) {
    ClassSymbol *symbol = top_level_reference(table, unit, declaration);
    declaration->symbol = symbol;
    if (g_hash_table_contains(table->skeletons, symbol->binary_name)) {
      scope_error(table, scope, declaration->name.span, "'%s' already has a .spec file",
                  symbol->binary_name);
      class_declare(table, table_new_class(table, symbol->binary_name), declaration, scope);
      continue;
    }
    Skeleton *skeleton = ARENA_NEW(table->arena, Skeleton);
    *skeleton = (Skeleton){declaration, scope};
    g_hash_table_insert(table->skeletons, (gpointer)symbol->binary_name, skeleton);
    attach_known_skeleton(table, symbol);
  }
}

void class_table_add_unit(ClassTable *table, AstUnit *unit) {
  if (unit->module)
    LIST_PUSH(table->arena, &table->modules, unit->module);
  if (unit->dialect == AST_DIALECT_SPEC)
    add_skeletons(table, unit);
  else
    declare_unit(table, unit, FROM_GIVEN);
}

/* The search */

const ClassFile *table_find_class_file(ClassTable *table, Name binary_name) {
  const ClassFileFinder *finder = &table->options.class_files;
  if (!finder->find)
    return NULL;
  g_autofree char *name = path_of(binary_name, "");
  return finder->find(finder->context, name);
}

static void declare_source(ClassTable *table, const Source *source, Provenance origin) {
  Diagnostics *diagnostics = table->options.diagnostics;
  AstUnit *unit =
      table->options.ignores_contracts
          ? parse_unit_without_contracts(table->arena, table->names, source, diagnostics)
          : parse_unit(table->arena, table->names, source, diagnostics);
  declare_unit(table, unit, origin);
}

static void search_callback(ClassTable *table, Name binary_name) {
  const ClassTableOptions *options = &table->options;
  const Source *source =
      options->find_source ? options->find_source(options->source_context, binary_name) : NULL;
  if (source)
    declare_source(table, source, FROM_SOURCEPATH);
}

static void search_source_path(ClassTable *table, Name binary_name) {
  g_autofree char *relative = path_of(binary_name, ".java");
  for (const char *const *folder = table->options.sourcepath; folder && *folder; folder++) {
    g_autofree char *path = g_build_filename(*folder, relative, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
      continue;
    g_autoptr(GError) error = NULL;
    const Source *source = source_read(table->arena, path, table->options.encoding, &error);
    if (source)
      declare_source(table, source, FROM_SOURCEPATH);
    else
      diagnostic_error(table->options.diagnostics, (Span){0}, "cannot read '%s': %s", path,
                       error->message);
    return;
  }
}

static void search_builtin_specs(ClassTable *table, Name binary_name) {
  const char *text = builtin_spec_of(table, binary_name);
  if (!text)
    return;
  g_autofree char *path = path_of(binary_name, ".spec");
  declare_source(table, source_from_text(table->arena, path, text, strlen(text)), FROM_BUILTIN);
}

static void search_skeletons(ClassTable *table, Name binary_name) {
  const Skeleton *skeleton = g_hash_table_lookup(table->skeletons, binary_name);
  if (skeleton)
    class_declare(table, skeleton->declaration->symbol, skeleton->declaration,
                  skeleton->unit_scope);
}

static void search_class_files(ClassTable *table, Name binary_name) {
  const ClassFile *file = table_find_class_file(table, binary_name);
  if (file)
    class_load_compiled(table, class_table_reference(table, binary_name), file);
}

static ClassSymbol *loaded_class(ClassTable *table, Name binary_name) {
  ClassSymbol *symbol = g_hash_table_lookup(table->by_name, binary_name);
  return symbol && symbol->state != CLASS_NAMED ? symbol : NULL;
}

/* Loads the class that would declare `binary_name` as a member. Returns whether that is a source
 * that has no members but those that it shows. */
static bool search_outer_class(ClassTable *table, Name binary_name) {
  const char *dollar = strrchr(binary_name, '$');
  if (!dollar || dollar == binary_name)
    return false;
  Name name = name_intern_range(table->names, binary_name, (size_t)(dollar - binary_name));
  const ClassSymbol *outer = class_table_find(table, name);
  return outer && outer->origin <= FROM_SOURCEPATH && !outer->generated;
}

static void search(ClassTable *table, Name binary_name) {
  static void (*const PLACES[])(ClassTable *, Name) = {search_callback, search_builtin_specs,
                                                       search_source_path, search_skeletons,
                                                       search_class_files};
  if (!g_hash_table_add(table->searched, (gpointer)binary_name) ||
      search_outer_class(table, binary_name))
    return;
  for (size_t at = 0; at < G_N_ELEMENTS(PLACES) && !loaded_class(table, binary_name); at++)
    PLACES[at](table, binary_name);
}

ClassSymbol *class_table_find(ClassTable *table, const char *binary_name) {
  Name name = name_intern(table->names, binary_name);
  if (!loaded_class(table, name))
    search(table, name);
  ClassSymbol *symbol = loaded_class(table, name);
  return symbol && symbol->origin != FROM_MISSING ? symbol : NULL;
}

static void load_as_missing(ClassTable *table, ClassSymbol *symbol) {
  Name binary_name = symbol->binary_name;
  const char *dot = strrchr(binary_name, '.');
  g_autofree char *dotted = g_strdelimit(g_strdup(binary_name), "$", '.');
  const char *last_dot = strrchr(dotted, '.');
  symbol->origin = FROM_MISSING;
  symbol->modifiers = AST_PUBLIC;
  symbol->package =
      name_intern_range(table->names, binary_name, dot ? (size_t)(dot - binary_name) : 0);
  symbol->qualified_name = name_intern(table->names, dotted);
  symbol->name = name_intern(table->names, last_dot ? last_dot + 1 : dotted);
  class_finish_loading(table, symbol, (NameList){0});
}

ClassSymbol *table_unusable_class(ClassTable *table, Name binary_name) {
  ClassSymbol *symbol = table_new_class(table, binary_name);
  load_as_missing(table, symbol);
  class_entry(symbol)->is_reported_missing = true;
  return symbol;
}

ClassSymbol *class_load(ClassTable *table, ClassSymbol *symbol) {
  if (symbol->state == CLASS_NAMED)
    search(table, symbol->binary_name);
  if (symbol->state == CLASS_NAMED)
    load_as_missing(table, symbol);
  return symbol;
}

ClassSymbol *package_find_class(ClassTable *table, const Scope *scope, Name package, Name name) {
  Memo *memo = table_memo(table, package, name);
  if (!memo->has_class) {
    ClassSymbol *found = class_table_find(table, table_qualify(table, package, name));
    memo->class = found && found->nesting == NESTING_TOP_LEVEL ? found : NULL;
    memo->has_class = true;
  }
  return memo->class ? namesakes_choose(table, scope, memo->class) : NULL;
}
