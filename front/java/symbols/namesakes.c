/* Given classes that have the same name, as two modules of a build may.
 *
 * Code means the one under its own folder of sources, or else the one in its own module. From
 * anywhere else only the build knows which is meant, so the name is as good as missing. */
#include "front/java/symbols/completion.h"

#include <string.h>

typedef struct Namesakes {
  ClassSymbolList classes;
  ClassSymbol *undecided; /* or NULL */
} Namesakes;

void namesakes_add(ClassTable *table, ClassSymbol *first, ClassSymbol *second) {
  Namesakes *namesakes = g_hash_table_lookup(table->namesakes, first->binary_name);
  if (!namesakes) {
    namesakes = ARENA_NEW(table->arena, Namesakes);
    LIST_PUSH(table->arena, &namesakes->classes, first);
    g_hash_table_insert(table->namesakes, (gpointer)first->binary_name, namesakes);
  }
  LIST_PUSH(table->arena, &namesakes->classes, second);
}

/* Each of these gives a folder, which the caller frees. */
typedef char *FolderOf(const AstUnit *unit);

/* Where the unit's package starts; its own folder if it lies elsewhere. */
static char *root_of(const AstUnit *unit) {
  g_autofree char *path = g_canonicalize_filename(unit->source->path, NULL);
  g_autofree char *package = g_strdelimit(g_strconcat("/", unit->package, NULL), ".", '/');
  char *root = g_path_get_dirname(path);
  if (g_str_has_suffix(root, package))
    root[strlen(root) - strlen(package)] = '\0';
  return root;
}

/* The part of the root before `src/SET/java`, or else the root. */
static char *module_of(const AstUnit *unit) {
  char *root = root_of(unit);
  char *sources = g_strrstr(root, "/src/");
  if (sources && g_pattern_match_simple("/src/*/java*", sources))
    *sources = '\0';
  return root;
}

static bool share_folder(const AstUnit *one, const AstUnit *other, FolderOf *folder_of) {
  g_autofree char *first = folder_of(one);
  g_autofree char *second = folder_of(other);
  return g_str_equal(first, second);
}

bool units_share_root(const AstUnit *one, const AstUnit *other) {
  return share_folder(one, other, root_of);
}

/* NULL unless exactly one is there. */
static ClassSymbol *only_beside(ClassSymbolList classes, const AstUnit *unit, FolderOf *folder_of) {
  ClassSymbol *found = NULL;
  LIST_EACH (symbol, classes) {
    if (!share_folder(symbol->scope->unit, unit, folder_of))
      continue;
    if (found)
      return NULL;
    found = symbol;
  }
  return found;
}

ClassSymbol *namesakes_choose(ClassTable *table, const Scope *scope, ClassSymbol *symbol) {
  Namesakes *namesakes = g_hash_table_lookup(table->namesakes, symbol->binary_name);
  if (!namesakes || scope->origin > FROM_SOURCEPATH)
    return symbol;
  ClassSymbol *chosen = only_beside(namesakes->classes, scope->unit, root_of);
  if (!chosen)
    chosen = only_beside(namesakes->classes, scope->unit, module_of);
  if (chosen)
    return chosen;
  if (!namesakes->undecided) {
    namesakes->undecided = table_unusable_class(table, symbol->binary_name);
    diagnostic_warning(
        table->options.diagnostics, symbol->declaration->name.span,
        "%s uses '%s', which several files declare; methods that need it there will be unknown",
        scope->unit->source->path, symbol->qualified_name)
        ->hint = "leave out all but one of those files with --exclude-files";
  }
  return namesakes->undecided;
}
