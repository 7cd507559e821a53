#include "front/java/classfile/archive.h"

#include <string.h>
#include <zip.h>

/* A jmod is a zip file behind these bytes, with its classes in one folder. */
static const char JMOD_MAGIC[] = {'J', 'M', 1, 0};
static const char JMOD_CLASS_FOLDER[] = "classes/";

enum { FIRST_VERSIONED_RELEASE = 9, LAST_VERSIONED_RELEASE = 255 };

struct Archive {
  GBytes *bytes;
  zip_t *zip;
  const char *class_folder;
  uint32_t release;     /* the newest whose own classes count; 0 unless it is a multi-release jar */
  GHashTable *packages; /* NULL until needed, like the next */
  GHashTable *repeats;  /* from the index of a name's first entry to that of its last, if others */
};

static void set_error(GError **error, const char *message) {
  g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, message);
}

static zip_t *open_zip(const char *bytes, size_t size, GError **error) {
  if (size == 0) {
    set_error(error, "it is empty");
    return NULL;
  }
  zip_error_t fault;
  zip_error_init(&fault);
  zip_source_t *source = zip_source_buffer_create(bytes, size, 0, &fault);
  zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &fault) : NULL;
  if (!zip) {
    set_error(error, zip_error_strerror(&fault));
    zip_source_free(source);
  }
  zip_error_fini(&fault);
  return zip;
}

Archive *archive_open(const char *path, GError **error) {
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
  if (!file)
    return NULL;
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
  return archive_of_bytes(bytes, error);
}

/* An executable jar follows a script, and its offsets may count from either start. */
static zip_t *open_jar(const char *bytes, size_t size, GError **error) {
  static const char ENTRY_MAGIC[] = {'P', 'K', 3, 4};
  for (size_t start = 0; start + sizeof ENTRY_MAGIC <= size; start++) {
    if (memcmp(bytes + start, ENTRY_MAGIC, sizeof ENTRY_MAGIC) != 0)
      continue;
    zip_t *zip = start > 0 ? open_zip(bytes + start, size - start, NULL) : NULL;
    return zip ? zip : open_zip(bytes, size, error);
  }
  return open_zip(bytes, size, error);
}

Archive *archive_of_bytes(GBytes *contents, GError **error) {
  size_t size = 0;
  const char *bytes = g_bytes_get_data(contents, &size);
  bool is_jmod = size > sizeof JMOD_MAGIC && memcmp(bytes, JMOD_MAGIC, sizeof JMOD_MAGIC) == 0;
  zip_t *zip = is_jmod ? open_zip(bytes + sizeof JMOD_MAGIC, size - sizeof JMOD_MAGIC, error)
                       : open_jar(bytes, size, error);
  if (!zip)
    return NULL;
  Archive *archive = g_new0(Archive, 1);
  *archive = (Archive){
      .bytes = g_bytes_ref(contents), .zip = zip, .class_folder = is_jmod ? JMOD_CLASS_FOLDER : ""};
  return archive;
}

void archive_free(Archive *archive) {
  if (archive->packages)
    g_hash_table_destroy(archive->packages);
  if (archive->repeats)
    g_hash_table_destroy(archive->repeats);
  zip_discard(archive->zip);
  g_bytes_unref(archive->bytes);
  g_free(archive);
}

GPtrArray *archive_list_classes(const Archive *archive) {
  GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
  zip_int64_t count = zip_get_num_entries(archive->zip, 0);
  for (zip_int64_t index = 0; index < count; index++) {
    const char *name = zip_get_name(archive->zip, (zip_uint64_t)index, ZIP_FL_ENC_RAW);
    if (name && g_str_has_prefix(name, archive->class_folder) && g_str_has_suffix(name, ".class") &&
        !g_str_has_prefix(name, "META-INF/"))
      g_ptr_array_add(entries, g_strdup(name + strlen(archive->class_folder)));
  }
  return entries;
}

static GHashTable *list_packages(const Archive *archive) {
  GHashTable *packages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) entries = archive_list_classes(archive);
  for (guint index = 0; index < entries->len; index++)
    g_hash_table_add(packages, g_path_get_dirname(entries->pdata[index]));
  return packages;
}

bool archive_has_package(Archive *archive, const char *package) {
  if (!archive->packages)
    archive->packages = list_packages(archive);
  return g_hash_table_contains(archive->packages, package);
}

/* Reading past the end is what makes libzip compare the checksum. */
static GBytes *read_entry(zip_file_t *file, size_t size, GError **error) {
  g_autofree char *bytes = g_malloc(size + 1);
  if (zip_fread(file, bytes, size) == (zip_int64_t)size && zip_fread(file, bytes + size, 1) == 0)
    return g_bytes_new_take(g_steal_pointer(&bytes), size);
  bool has_reason = zip_error_code_zip(zip_file_get_error(file)) != ZIP_ER_OK;
  set_error(error, has_reason ? zip_file_strerror(file) : "it has the wrong size");
  return NULL;
}

static bool find_entry(const Archive *archive, const char *entry, zip_stat_t *status) {
  for (uint32_t release = archive->release; release >= FIRST_VERSIONED_RELEASE; release--) {
    g_autofree char *versioned = g_strdup_printf("META-INF/versions/%u/%s", release, entry);
    if (zip_stat(archive->zip, versioned, 0, status) == 0)
      return true;
  }
  g_autofree char *name = g_strconcat(archive->class_folder, entry, NULL);
  return zip_stat(archive->zip, name, 0, status) == 0;
}

static GHashTable *list_repeats(zip_t *zip) {
  GHashTable *repeats = g_hash_table_new(NULL, NULL);
  zip_int64_t count = zip_get_num_entries(zip, 0);
  for (zip_int64_t index = 0; index < count; index++) {
    const char *name = zip_get_name(zip, (zip_uint64_t)index, 0);
    zip_int64_t first = name ? zip_name_locate(zip, name, 0) : index;
    if (first != index)
      g_hash_table_insert(repeats, GSIZE_TO_POINTER(first), GSIZE_TO_POINTER(index));
  }
  return repeats;
}

/* Of several entries with one name, libzip finds the first, and the JVM the last. */
static bool move_to_last(Archive *archive, zip_stat_t *status) {
  if (archive->class_folder == JMOD_CLASS_FOLDER)
    return true;
  if (!archive->repeats)
    archive->repeats = list_repeats(archive->zip);
  void *last = g_hash_table_lookup(archive->repeats, GSIZE_TO_POINTER(status->index));
  return !last || zip_stat_index(archive->zip, GPOINTER_TO_SIZE(last), 0, status) == 0;
}

GBytes *archive_read(Archive *archive, const char *entry, GError **error) {
  zip_stat_t status;
  if (!find_entry(archive, entry, &status) || !move_to_last(archive, &status))
    return NULL;
  if (status.size > CLASS_FILE_MAX_BYTES) {
    set_error(error, "it is larger than 64 MiB");
    return NULL;
  }
  zip_file_t *file = zip_fopen_index(archive->zip, status.index, 0);
  if (!file) {
    set_error(error, zip_strerror(archive->zip));
    return NULL;
  }
  GBytes *bytes = read_entry(file, status.size, error);
  zip_fclose(file);
  return bytes;
}

/* The main section ends at an empty line. A line that starts with a blank continues the last. */
char *archive_manifest_value(Archive *archive, const char *attribute) {
  g_autoptr(GBytes) manifest = archive_read(archive, "META-INF/MANIFEST.MF", NULL);
  if (!manifest || g_bytes_get_size(manifest) == 0)
    return NULL;
  g_autofree char *text = g_strndup(g_bytes_get_data(manifest, NULL), g_bytes_get_size(manifest));
  g_autofree char *heading = g_strconcat(attribute, ":", NULL);
  GString *value = NULL;
  for (const char *line = text; *line;) {
    size_t length = strcspn(line, "\r\n");
    if (length == 0 || (value && line[0] != ' '))
      break;
    if (value)
      g_string_append_len(value, line + 1, (gssize)length - 1);
    else if (g_ascii_strncasecmp(line, heading, strlen(heading)) == 0)
      value = g_string_new_len(line + strlen(heading), (gssize)(length - strlen(heading)));
    line += length;
    line += line[0] == '\r';
    line += line[0] == '\n';
  }
  return value ? g_strstrip(g_string_free(value, FALSE)) : NULL;
}

void archive_choose_release(Archive *archive, uint32_t release) {
  g_autofree char *value = archive_manifest_value(archive, "Multi-Release");
  if (value && g_ascii_strcasecmp(value, "true") == 0)
    archive->release = MIN(release, LAST_VERSIONED_RELEASE);
}
