#include "front/java/classfile/class_path.h"

#include "front/java/classfile/archive.h"
#include "front/java/classfile/class_reader.h"
#include "front/java/classfile/image.h"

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
  const Jdk *jdk;       /* or NULL */
  Image *image;         /* the JDK's classes are here, */
  LocationList modules; /* or in these jmods */
};

/* Locations */

static Location *new_location(ClassPath *path, const char *file) {
  Location *location = ARENA_NEW(path->arena, Location);
  location->path = arena_text(path->arena, file, strlen(file));
  location->is_folder = g_file_test(file, G_FILE_TEST_IS_DIR);
  return location;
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
    diagnostic_warning(path->diagnostics, (Span){0}, "%s", error->message);
    return archives;
  }
  for (const char *name; (name = g_dir_read_name(listing));) {
    g_autofree char *file = g_build_filename(folder, name, NULL);
    if (g_str_has_suffix(name, extension))
      LIST_PUSH(path->arena, &archives, new_location(path, file));
  }
  if (archives.count > 0)
    qsort((void *)archives.items, archives.count, sizeof(Location *), compare_paths);
  return archives;
}

static bool is_named_as_archive(const char *file) {
  return g_str_has_suffix(file, ".jar") || g_str_has_suffix(file, ".zip") ||
         g_str_has_suffix(file, ".jmod");
}

/* NULL if it is damaged. */
static Archive *open_archive(ClassPath *path, Location *location) {
  if (location->was_opened)
    return location->archive;
  g_autoptr(GError) error = NULL;
  location->was_opened = true;
  location->archive = archive_open(location->path, &error);
  if (location->archive)
    archive_choose_release(location->archive, path->jdk ? path->jdk->release : 0);
  else if (is_named_as_archive(location->path))
    diagnostic_error(path->diagnostics, (Span){0}, "cannot read the archive '%s': %s",
                     location->path, error->message);
  else
    diagnostic_warning(path->diagnostics, (Span){0},
                       "'%s', on the class path, is no archive, and is passed over",
                       location->path);
  return location->archive;
}

static bool is_file_or_folder(const char *file) {
  return g_file_test(file, G_FILE_TEST_IS_DIR) || g_file_test(file, G_FILE_TEST_IS_REGULAR);
}

/* The file that an item of a `Class-Path` names, or NULL. It is a URL, relative to the jar. */
static char *resolve_reference(const char *jar, const char *reference) {
  if (g_uri_peek_scheme(reference))
    return g_filename_from_uri(reference, NULL, NULL);
  g_autofree char *file = g_uri_unescape_string(reference, NULL);
  g_autofree char *folder = g_path_get_dirname(jar);
  if (!file || g_path_is_absolute(file))
    return g_steal_pointer(&file);
  return g_build_filename(folder, file, NULL);
}

/* Any search that fails would open every archive, so a damaged one may as well be reported now.
 * Manifests often name jars that are not there, which draws no warning. */
static void add_location(ClassPath *path, Location *location, GHashTable *seen) {
  char *real = realpath(location->path, NULL);
  if (real && !g_hash_table_add(seen, real))
    return;
  LIST_PUSH(path->arena, &path->entries, location);
  if (location->is_folder || !open_archive(path, location))
    return;
  g_autofree char *named = archive_manifest_value(location->archive, "Class-Path");
  g_auto(GStrv) references = g_strsplit(named ? named : "", " ", -1);
  for (char **reference = references; *reference; reference++) {
    g_autofree char *file = **reference ? resolve_reference(location->path, *reference) : NULL;
    if (file && is_file_or_folder(file))
      add_location(path, new_location(path, file), seen);
  }
}

static void add_entry(ClassPath *path, const char *entry, GHashTable *seen) {
  g_autofree char *name = g_path_get_basename(entry);
  g_autofree char *folder = g_path_get_dirname(entry);
  if (strcmp(name, "*") == 0) {
    LocationList jars = list_archives(path, folder, ".jar");
    LIST_EACH (jar, jars)
      add_location(path, jar, seen);
  } else if (is_file_or_folder(entry)) {
    add_location(path, new_location(path, entry), seen);
  } else {
    diagnostic_warning(path->diagnostics, (Span){0},
                       "'%s', on the class path, is no file or folder, and is passed over", entry);
  }
}

ClassPath *class_path_new(Arena *arena, Diagnostics *diagnostics, const char *const *entries,
                          const Jdk *jdk) {
  ClassPath *path = ARENA_NEW(arena, ClassPath);
  *path = (ClassPath){.arena = arena, .diagnostics = diagnostics, .jdk = jdk};
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
  for (const char *const *entry = entries; entry && *entry; entry++)
    add_entry(path, *entry, seen);
  g_autoptr(GError) error = NULL;
  if (jdk && jdk->has_image)
    path->image = image_open(jdk->classes, &error);
  else if (jdk)
    path->modules = list_archives(path, jdk->classes, ".jmod");
  if (jdk && error)
    diagnostic_error(diagnostics, (Span){0}, "cannot read '%s': %s", jdk->classes, error->message);
  return path;
}

ClassFileNames class_path_locations(const ClassPath *path) {
  ClassFileNames files = {0};
  LIST_EACH (location, path->entries)
    LIST_PUSH(path->arena, &files, location->path);
  return files;
}

static void close_archives(LocationList locations) {
  LIST_EACH (location, locations)
    if (location->archive)
      archive_free(location->archive);
}

void class_path_free(ClassPath *path) {
  close_archives(path->entries);
  close_archives(path->modules);
  if (path->image)
    image_free(path->image);
}

/* Reading */

static GBytes *read_from_folder(const char *file, GError **error) {
  GStatBuf status;
  if (g_stat(file, &status) != 0 || !S_ISREG(status.st_mode))
    return NULL;
  g_autoptr(GMappedFile) mapped = g_mapped_file_new(file, FALSE, error);
  return mapped ? g_mapped_file_get_bytes(mapped) : NULL;
}

/* What came of reading `file`, which should hold the class `name`: its bytes, an error or neither.
 */
static ClassFile *decode(ClassPath *path, const char *file, GBytes *bytes, const GError *error,
                         const char *name) {
  if (error)
    diagnostic_error(path->diagnostics, (Span){0}, "cannot read the class file '%s': %s", file,
                     error->message);
  if (!bytes)
    return NULL;
  size_t size = 0;
  const uint8_t *data = g_bytes_get_data(bytes, &size);
  const char *fault = NULL;
  ClassFile *class_file = class_file_read(path->arena, file, data, size, &fault);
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

static ClassFile *find_in(ClassPath *path, Location *location, const char *name) {
  g_autofree char *entry = g_strconcat(name, ".class", NULL);
  g_autofree char *file = location->is_folder ? g_build_filename(location->path, entry, NULL)
                                              : g_strconcat(location->path, "!/", entry, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = NULL;
  if (location->is_folder)
    bytes = read_from_folder(file, &error);
  else if (open_archive(path, location))
    bytes = archive_read(location->archive, entry, &error);
  return decode(path, file, bytes, error, name);
}

static ClassFile *find_in_image(ClassPath *path, const char *name) {
  g_autofree char *entry = g_strconcat(name, ".class", NULL);
  g_autofree char *file = g_strconcat(path->jdk->classes, "!/", entry, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = image_read(path->image, entry, &error);
  return decode(path, file, bytes, error, name);
}

/* The jmods of a JDK. Opening them all takes long, so each search opens as few as it can. */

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

static ClassFile *find_in_jmods(ClassPath *path, const char *name) {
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
  ClassFile *file = path->image ? find_in_image(path, name) : find_in_jmods(path, name);
  if (file)
    file->is_platform = true;
  return file;
}

ClassFileFinder class_path_finder(ClassPath *path) {
  return (ClassFileFinder){path, find};
}
