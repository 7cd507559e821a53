#include "front/lower/inputs.h"

#include "front/java/syntax/parser.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

typedef struct Reader {
  const LowerRequest *request;
  bool wants_specs;
  GHashTable *seen; /* the files and folders so far, by device and inode */
  uint32_t found;   /* the files of the wanted kind, repeated or not */
  AstUnitList units;
} Reader;

static bool is_wanted(const Reader *reader, const char *path) {
  if (reader->wants_specs)
    return g_str_has_suffix(path, ".spec");
  return g_str_has_suffix(path, ".java") || g_str_has_suffix(path, ".sj");
}

/* A pattern may match the whole path, or all that follows one of its slashes. */
static bool is_excluded(const Reader *reader, const char *path) {
  for (const char *const *pattern = reader->request->excluded; pattern && *pattern; pattern++) {
    g_autofree char *anywhere = g_build_filename("*", *pattern, NULL);
    if (g_pattern_match_simple(*pattern, path) || g_pattern_match_simple(anywhere, path))
      return !reader->wants_specs;
  }
  return false;
}

static void report_unreadable(const Reader *reader, const char *path, int error) {
  diagnostic_error(reader->request->diagnostics, (Span){0}, "cannot read %s: %s", path,
                   g_strerror(error));
}

static bool is_first_visit(Reader *reader, const GStatBuf *status) {
  return g_hash_table_add(reader->seen, g_strdup_printf("%ju:%ju", (uintmax_t)status->st_dev,
                                                        (uintmax_t)status->st_ino));
}

static void read_file(Reader *reader, const char *path) {
  const LowerRequest *request = reader->request;
  g_autoptr(GError) error = NULL;
  const Source *source = source_read(request->arena, path, request->encoding, &error);
  if (!source) {
    diagnostic_error(request->diagnostics, (Span){0}, "cannot read %s: %s", path, error->message);
    return;
  }
  AstUnit *unit = parse_unit(request->arena, request->names, source, request->diagnostics);
  LIST_PUSH(request->arena, &reader->units, unit);
}

static int compare_paths(const void *left, const void *right) {
  return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void read_path(Reader *reader, const char *path, bool is_named);

/* Hidden entries, such as `.git` and editors' lock files, are passed over. */
static void read_folder(Reader *reader, const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  if (!folder) {
    report_unreadable(reader, path, errno);
    return;
  }
  g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
  for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
    if (name[0] != '.')
      g_ptr_array_add(entries, g_build_filename(path, name, NULL));
  }
  g_ptr_array_sort(entries, compare_paths);
  for (guint index = 0; index < entries->len; index++)
    read_path(reader, entries->pdata[index], false);
}

/* `is_named` tells a path of the command from one that was found in a folder. */
static void read_path(Reader *reader, const char *path, bool is_named) {
  GStatBuf status;
  if (is_excluded(reader, path)) {
    reader->found++;
    return;
  }
  if (g_stat(path, &status) != 0) {
    if (is_named || is_wanted(reader, path))
      report_unreadable(reader, path, errno);
    return;
  }
  if (S_ISDIR(status.st_mode)) {
    if (is_first_visit(reader, &status))
      read_folder(reader, path);
    else
      reader->found += is_named;
  } else if (S_ISREG(status.st_mode) && is_wanted(reader, path)) {
    reader->found++;
    if (is_first_visit(reader, &status))
      read_file(reader, path);
  }
}

static AstUnitList read_all(const LowerRequest *request, const char *const *paths,
                            bool wants_specs) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = {.request = request, .wants_specs = wants_specs, .seen = seen};
  for (; paths && *paths; paths++) {
    uint32_t errors = request->diagnostics->error_count;
    reader.found = 0;
    read_path(&reader, *paths, true);
    if (!wants_specs && reader.found == 0 && errors == request->diagnostics->error_count)
      diagnostic_error(request->diagnostics, (Span){0}, "%s holds no Java source", *paths)->hint =
          "name a `.java` or `.sj` file, or a folder that has some";
  }
  return reader.units;
}

AstUnitList inputs_read_sources(const LowerRequest *request) {
  uint32_t errors = request->diagnostics->error_count;
  AstUnitList units = read_all(request, request->paths, false);
  if (units.count == 0 && request->excluded && errors == request->diagnostics->error_count)
    diagnostic_error(request->diagnostics, (Span){0}, "the patterns leave no source file");
  return units;
}

AstUnitList inputs_read_specs(const LowerRequest *request) {
  return read_all(request, request->specs, true);
}

void inputs_check_sourcepath(const LowerRequest *request) {
  for (const char *const *folder = request->sourcepath; folder && *folder; folder++) {
    if (!g_file_test(*folder, G_FILE_TEST_IS_DIR))
      diagnostic_error(request->diagnostics, (Span){0}, "%s, on the source path, is not a folder",
                       *folder);
  }
}
