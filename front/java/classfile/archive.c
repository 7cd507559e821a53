#include "front/java/classfile/archive.h"

#include <string.h>
#include <zip.h>

/* A jmod is a zip file behind these bytes, with its classes in one folder. */
static const char JMOD_MAGIC[] = {'J', 'M', 1, 0};
static const char JMOD_CLASS_FOLDER[] = "classes/";

struct Archive {
  GMappedFile *file;
  zip_t *zip;
  const char *class_folder;
  GHashTable *packages; /* NULL until needed */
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
  const char *bytes = g_mapped_file_get_contents(file);
  size_t size = g_mapped_file_get_length(file);
  bool is_jmod = size > sizeof JMOD_MAGIC && memcmp(bytes, JMOD_MAGIC, sizeof JMOD_MAGIC) == 0;
  zip_t *zip = is_jmod ? open_zip(bytes + sizeof JMOD_MAGIC, size - sizeof JMOD_MAGIC, error)
                       : open_zip(bytes, size, error);
  if (!zip)
    return NULL;
  Archive *archive = g_new0(Archive, 1);
  *archive = (Archive){g_steal_pointer(&file), zip, is_jmod ? JMOD_CLASS_FOLDER : ""};
  return archive;
}

void archive_free(Archive *archive) {
  if (archive->packages)
    g_hash_table_destroy(archive->packages);
  zip_discard(archive->zip);
  g_mapped_file_unref(archive->file);
  g_free(archive);
}

static GHashTable *list_packages(const Archive *archive) {
  GHashTable *packages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  zip_int64_t count = zip_get_num_entries(archive->zip, 0);
  for (zip_int64_t index = 0; index < count; index++) {
    const char *name = zip_get_name(archive->zip, (zip_uint64_t)index, ZIP_FL_ENC_RAW);
    if (name && g_str_has_prefix(name, archive->class_folder) && g_str_has_suffix(name, ".class"))
      g_hash_table_add(packages, g_path_get_dirname(name + strlen(archive->class_folder)));
  }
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

GBytes *archive_read(Archive *archive, const char *entry, GError **error) {
  g_autofree char *name = g_strconcat(archive->class_folder, entry, NULL);
  zip_stat_t status;
  if (zip_stat(archive->zip, name, 0, &status) != 0)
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
