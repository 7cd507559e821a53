#include "front/project/layout.h"

#include <glib.h>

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

NameList layout_source_roots(Arena *arena, const char *folder) {
  NameList roots = {0};
  const char *project = layout_find_above(arena, folder, BUILD_FILES);
  if (project)
    find_roots(arena, project, 0, &roots);
  if (roots.count > 0)
    qsort(roots.items, roots.count, sizeof(Name), compare_paths);
  return roots;
}
