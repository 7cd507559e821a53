#include "front/project/layout.h"

#include <glib.h>
#include <stdlib.h>

enum { DEEPEST_MODULE = 6 };

static const char *const BUILD_FILES[] = {
    "pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts", NULL};

/* No module is looked for in these. */
static const char *const PASSED_OVER[] = {"src",      "target",       "build",
                                          "buildSrc", "node_modules", NULL};

const char *layout_join(Arena *arena, const char *folder, const char *path) {
  bool stands_alone = g_path_is_absolute(path) || g_str_equal(folder, ".");
  return stands_alone ? arena_format(arena, "%s", path)
                      : arena_format(arena, "%s/%s", folder, path);
}

const char *layout_find_above(Arena *arena, const char *folder, const char *const *names) {
  for (;; folder = layout_join(arena, folder, "..")) {
    for (const char *const *name = names; *name; name++)
      if (g_file_test(layout_join(arena, folder, *name), G_FILE_TEST_IS_REGULAR))
        return folder;
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    if (!*g_path_skip_root(absolute))
      return NULL;
  }
}

static void find_roots(Arena *arena, const char *folder, int depth, NameList *roots) {
  const char *root = layout_join(arena, folder, "src/main/java");
  if (g_file_test(root, G_FILE_TEST_IS_DIR))
    LIST_PUSH(arena, roots, root);
  g_autoptr(GDir) listing = depth < DEEPEST_MODULE ? g_dir_open(folder, 0, NULL) : NULL;
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    const char *path = layout_join(arena, folder, name);
    if (name[0] != '.' && !g_strv_contains(PASSED_OVER, name) &&
        g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
      find_roots(arena, path, depth + 1, roots);
  }
}

static int compare_paths(const void *left, const void *right) {
  return strcmp(*(const Name *)left, *(const Name *)right);
}

const char *layout_find_build(Arena *arena, const char *folder) {
  return layout_find_above(arena, folder, BUILD_FILES);
}

NameList layout_source_roots(Arena *arena, const char *folder) {
  NameList roots = {0};
  const char *project = layout_find_build(arena, folder);
  if (project)
    find_roots(arena, project, 0, &roots);
  if (roots.count > 0)
    qsort(roots.items, roots.count, sizeof(Name), compare_paths);
  return roots;
}

/* Adds those of `names` that exist in the module that has `path` in its `src`, if there is one. */
static void add_outputs(Arena *arena, const char *path, const char *const *names, NameList *found) {
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *module = g_strconcat(absolute, "/", NULL);
  char *sources = g_strrstr(module, "/src/");
  if (!sources)
    return;
  *sources = '\0';
  for (const char *const *name = names; *name; name++) {
    const char *output = arena_format(arena, "%s/%s", module, *name);
    if (g_file_test(output, G_FILE_TEST_EXISTS) && !layout_is_within(output, *found))
      LIST_PUSH(arena, found, output);
  }
}

static NameList outputs_for(Arena *arena, NameList paths, const char *const *names) {
  NameList roots = {0};
  LIST_EACH (path, paths)
    find_roots(arena, path, 0, &roots);
  if (roots.count > 0)
    qsort(roots.items, roots.count, sizeof(Name), compare_paths);
  LIST_APPEND(arena, &roots, paths);
  NameList found = {0};
  LIST_EACH (root, roots)
    add_outputs(arena, root, names, &found);
  return found;
}

NameList layout_compiled_classes(Arena *arena, NameList paths) {
  static const char *const FOLDERS[] = {"target/classes", "build/classes/java/main", NULL};
  return outputs_for(arena, paths, FOLDERS);
}

NameList layout_class_path_files(Arena *arena, NameList paths) {
  static const char *const FILES[] = {"target/surety-classpath.txt", "build/surety-classpath.txt",
                                      NULL};
  return outputs_for(arena, paths, FILES);
}

/* The real path with a separator at its end, or NULL. The caller frees it. */
static char *as_prefix(const char *path) {
  char *real = realpath(path, NULL);
  char *prefix = real ? g_build_filename(real, G_DIR_SEPARATOR_S, NULL) : NULL;
  free(real);
  return prefix;
}

bool layout_is_within(const char *path, NameList places) {
  g_autofree char *inner = as_prefix(path);
  LIST_EACH (place, places) {
    g_autofree char *outer = as_prefix(place);
    if (inner && outer && g_str_has_prefix(inner, outer))
      return true;
  }
  return false;
}

static bool has_sources_outside(const char *path, NameList places, GHashTable *visited) {
  if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
    bool is_source = g_str_has_suffix(path, ".java") || g_str_has_suffix(path, ".sj");
    return is_source && !layout_is_within(path, places);
  }
  char *prefix = as_prefix(path);
  if (!prefix || !g_hash_table_add(visited, prefix) || layout_is_within(path, places))
    return false;
  g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *inner = g_build_filename(path, name, NULL);
    if (name[0] != '.' && has_sources_outside(inner, places, visited))
      return true;
  }
  return false;
}

bool layout_has_sources_outside(const char *path, NameList places) {
  g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return has_sources_outside(path, places, visited);
}
