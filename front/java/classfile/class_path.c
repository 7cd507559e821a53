#include "front/java/classfile/class_path.h"

#include "front/java/classfile/archive.h"
#include "front/java/classfile/class_reader.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

/* A folder or an archive. */
typedef struct Location {
  const char *path;
  bool is_folder;
  bool was_opened;
  Archive *archive; /* NULL until opened, and if that failed */
} Location;

typedef LIST(Location *) LocationList;

struct ClassPath {
  Arena *arena;
  Diagnostics *diagnostics;
  LocationList entries;
  LocationList modules; /* of the JDK */
};

static bool has_modules(const char *home) {
  g_autofree char *base = g_build_filename(home, "jmods", "java.base.jmod", NULL);
  return g_file_test(base, G_FILE_TEST_IS_REGULAR);
}

char *class_path_find_jdk(void) {
  const char *home = g_getenv("JAVA_HOME");
  if (home && home[0] && has_modules(home))
    return g_strdup(home);
  g_autofree char *link = g_find_program_in_path("javac");
  g_autofree char *javac = link ? realpath(link, NULL) : NULL;
  if (!javac)
    return NULL;
  g_autofree char *programs = g_path_get_dirname(javac);
  g_autofree char *above = g_path_get_dirname(programs);
  return has_modules(above) ? g_steal_pointer(&above) : NULL;
}

/* Locations */

static void add_location(ClassPath *path, LocationList *locations, const char *file) {
  Location *location = ARENA_NEW(path->arena, Location);
  location->path = arena_text(path->arena, file, strlen(file));
  location->is_folder = g_file_test(file, G_FILE_TEST_IS_DIR);
  LIST_PUSH(path->arena, locations, location);
}

static int compare_paths(const void *left, const void *right) {
  return strcmp((*(Location *const *)left)->path, (*(Location *const *)right)->path);
}

/* The files of `folder` with that ending, by name. */
static LocationList list_archives(ClassPath *path, const char *folder, const char *extension) {
  LocationList archives = {0};
  g_autoptr(GError) error = NULL;
  g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
  if (!listing) {
    diagnostic_error(path->diagnostics, (Span){0}, "%s", error->message);
    return archives;
  }
  for (const char *name; (name = g_dir_read_name(listing));) {
    g_autofree char *file = g_build_filename(folder, name, NULL);
    if (g_str_has_suffix(name, extension))
      add_location(path, &archives, file);
  }
  if (archives.count > 0)
    qsort((void *)archives.items, archives.count, sizeof(Location *), compare_paths);
  return archives;
}

static void add_entry(ClassPath *path, const char *entry) {
  g_autofree char *name = g_path_get_basename(entry);
  g_autofree char *folder = g_path_get_dirname(entry);
  if (strcmp(name, "*") == 0)
    LIST_APPEND(path->arena, &path->entries, list_archives(path, folder, ".jar"));
  else if (g_file_test(entry, G_FILE_TEST_IS_DIR) || g_file_test(entry, G_FILE_TEST_IS_REGULAR))
    add_location(path, &path->entries, entry);
  else
    diagnostic_error(path->diagnostics, (Span){0}, "'%s', on the class path, is no file or folder",
                     entry);
}

/* NULL if it is damaged. */
static Archive *open_archive(ClassPath *path, Location *location) {
  if (location->was_opened)
    return location->archive;
  g_autoptr(GError) error = NULL;
  location->was_opened = true;
  location->archive = archive_open(location->path, &error);
  if (!location->archive)
    diagnostic_error(path->diagnostics, (Span){0}, "cannot read the archive '%s': %s",
                     location->path, error->message);
  return location->archive;
}

ClassPath *class_path_new(Arena *arena, Diagnostics *diagnostics, const char *const *entries,
                          const char *jdk_home) {
  ClassPath *path = ARENA_NEW(arena, ClassPath);
  *path = (ClassPath){arena, diagnostics};
  for (const char *const *entry = entries; entry && *entry; entry++)
    add_entry(path, *entry);
  /* Any search that fails would open them all, so a damaged one may as well be reported now. */
  LIST_EACH (location, path->entries)
    if (!location->is_folder)
      open_archive(path, location);
  if (jdk_home) {
    g_autofree char *folder = g_build_filename(jdk_home, "jmods", NULL);
    path->modules = list_archives(path, folder, ".jmod");
  }
  return path;
}

static void close_archives(LocationList locations) {
  LIST_EACH (location, locations)
    if (location->archive)
      archive_free(location->archive);
}

void class_path_free(ClassPath *path) {
  close_archives(path->entries);
  close_archives(path->modules);
}

/* Reading */

static GBytes *read_from_folder(const char *file, GError **error) {
  GStatBuf status;
  if (g_stat(file, &status) != 0 || !S_ISREG(status.st_mode))
    return NULL;
  g_autoptr(GMappedFile) mapped = g_mapped_file_new(file, FALSE, error);
  return mapped ? g_mapped_file_get_bytes(mapped) : NULL;
}

static const ClassFile *decode(ClassPath *path, const char *file, GBytes *bytes, const char *name) {
  size_t size = 0;
  const uint8_t *data = g_bytes_get_data(bytes, &size);
  const char *fault = NULL;
  const ClassFile *class_file = class_file_read(path->arena, file, data, size, &fault);
  if (!class_file)
    diagnostic_error(path->diagnostics, (Span){0}, "the class file '%s' is damaged: %s", file,
                     fault);
  else if (strcmp(class_file->name, name) != 0)
    diagnostic_error(path->diagnostics, (Span){0}, "the class file '%s' holds another class, '%s'",
                     file, class_file->name);
  else
    return class_file;
  return NULL;
}

static const ClassFile *find_in(ClassPath *path, Location *location, const char *name) {
  g_autofree char *entry = g_strconcat(name, ".class", NULL);
  g_autofree char *file = location->is_folder ? g_build_filename(location->path, entry, NULL)
                                              : g_strconcat(location->path, "!/", entry, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = NULL;
  if (location->is_folder)
    bytes = read_from_folder(file, &error);
  else if (open_archive(path, location))
    bytes = archive_read(location->archive, entry, &error);
  if (error)
    diagnostic_error(path->diagnostics, (Span){0}, "cannot read the class file '%s': %s", file,
                     error->message);
  return bytes ? decode(path, file, bytes, name) : NULL;
}

/* The JDK. Opening all its modules takes long, so each search opens as few as it can. */

static bool may_be_in_jdk(const char *package) {
  static const char *const ROOTS[] = {"java/",    "javax/",   "jdk/",      "sun/",     "com/sun/",
                                      "org/w3c/", "org/xml/", "org/ietf/", "org/jcp/", "netscape/"};
  for (size_t at = 0; at < G_N_ELEMENTS(ROOTS); at++)
    if (g_str_has_prefix(package, ROOTS[at]))
      return true;
  return false;
}

/* Is `module` the base, or named after the second part of `package`, like java.sql? */
static bool is_likely_home(const Location *module, const char *package) {
  const char *second = strchr(package, '/') + 1;
  g_autofree char *ending = g_strdup_printf("/java.%.*s.jmod", (int)strcspn(second, "/"), second);
  return g_str_has_suffix(module->path, "/java.base.jmod") ||
         g_str_has_suffix(module->path, ending);
}

/* No package is split between modules, so the first that has it is the only one. */
static Location *module_with(ClassPath *path, const char *package, bool only_likely) {
  LIST_EACH (module, path->modules) {
    if (only_likely && !module->was_opened && !is_likely_home(module, package))
      continue;
    if (open_archive(path, module) && archive_has_package(module->archive, package))
      return module;
  }
  return NULL;
}

static const ClassFile *find_in_jdk(ClassPath *path, const char *name) {
  g_autofree char *package = g_path_get_dirname(name);
  if (!may_be_in_jdk(package))
    return NULL;
  Location *module = module_with(path, package, true);
  if (!module)
    module = module_with(path, package, false);
  return module ? find_in(path, module, name) : NULL;
}

static const ClassFile *find(void *context, const char *name) {
  ClassPath *path = context;
  LIST_EACH (location, path->entries) {
    const ClassFile *file = find_in(path, location, name);
    if (file)
      return file;
  }
  return find_in_jdk(path, name);
}

ClassFileFinder class_path_finder(ClassPath *path) {
  return (ClassFileFinder){path, find};
}
