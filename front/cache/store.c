#include "front/cache/store.h"

#include "core/base/interrupts.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>

#define ENDING ".results"

/* The first two digits of a name choose a shelf. Each has an equal share of the space, so that a
 * write needs to look at only its own. */
enum {
  SHELF_DIGITS = 2,
  SHELF_COUNT = 256,
  SHELF_BYTES = STORE_MOST_MEBIBYTES / SHELF_COUNT * 1024 * 1024,
  BLOCK_BYTES = 4096,
};

typedef struct Stored {
  char *path;
  int64_t used; /* the time of the latest use */
  int64_t size;
} Stored;

static char *path_of(const char *folder, Digest name) {
  g_autofree char *text = digest_text(name);
  return g_strdup_printf("%s/%.*s/%s" ENDING, folder, SHELF_DIGITS, text, text);
}

/* The name counts, so that one file cannot pass for another. */
static Digest checksum_of(Digest name, GBytes *content) {
  return digest_sum(name,
                    digest_of_bytes(g_bytes_get_data(content, NULL), g_bytes_get_size(content)));
}

GBytes *store_read(const char *folder, Digest name) {
  g_autofree char *path = path_of(folder, name);
  char *bytes = NULL;
  gsize size = 0;
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(path, &bytes, &size, NULL))
    return NULL;
  g_autoptr(GBytes) whole = g_bytes_new_take(bytes, size);
  Digest checksum;
  if (size < sizeof checksum)
    return NULL;
  memcpy(&checksum, bytes, sizeof checksum);
  g_autoptr(GBytes) content =
      g_bytes_new_from_bytes(whole, sizeof checksum, size - sizeof checksum);
  if (!digest_equal(checksum, checksum_of(name, content)))
    return NULL;
  g_utime(path, NULL);
  return g_steal_pointer(&content);
}

/* A draft that a killed run has left behind is ours too. */
static bool is_ours(const char *name) {
  return strspn(name, "0123456789abcdef") == DIGEST_TEXT_LENGTH &&
         g_str_has_prefix(name + DIGEST_TEXT_LENGTH, ENDING);
}

static int compare_latest_first(const void *left, const void *right) {
  int64_t first = ((const Stored *)left)->used;
  int64_t second = ((const Stored *)right)->used;
  return (first < second) - (first > second);
}

/* Leaves room for `wanted` more bytes. */
static void make_room(const char *shelf, int64_t wanted) {
  g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(Stored));
  g_autoptr(GDir) listing = g_dir_open(shelf, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *path = g_build_filename(shelf, name, NULL);
    GStatBuf status;
    if (!is_ours(name) || g_lstat(path, &status) != 0)
      continue;
    Stored file = {g_steal_pointer(&path), status.st_mtime, MAX(status.st_size, BLOCK_BYTES)};
    g_array_append_val(files, file);
  }
  g_array_sort(files, compare_latest_first);
  for (guint at = 0; at < files->len; at++) {
    Stored file = g_array_index(files, Stored, at);
    wanted += file.size;
    if (wanted > SHELF_BYTES)
      g_unlink(file.path);
    g_free(file.path);
  }
}

/* Unlike `g_file_set_contents`, this does not wait for the disk. A file that a power cut spoils
 * fails its checksum. */
static void replace(const char *path, const GByteArray *bytes) {
  g_autofree char *draft = g_strconcat(path, ".XXXXXX", NULL);
  int descriptor = g_mkstemp_full(draft, O_WRONLY, 0666);
  if (descriptor < 0)
    return;
  g_close(descriptor, NULL);
  if (!g_file_set_contents_full(draft, (const char *)bytes->data, bytes->len,
                                G_FILE_SET_CONTENTS_NONE, 0666, NULL) ||
      g_rename(draft, path) != 0)
    g_unlink(draft);
}

void store_write(const char *folder, Digest name, GBytes *content) {
  g_autofree char *path = path_of(folder, name);
  g_autofree char *shelf = g_path_get_dirname(path);
  if (g_mkdir_with_parents(shelf, 0777) != 0)
    return;
  Digest checksum = checksum_of(name, content);
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  g_byte_array_append(bytes, (const uint8_t *)&checksum, sizeof checksum);
  g_byte_array_append(bytes, g_bytes_get_data(content, NULL), (guint)g_bytes_get_size(content));
  make_room(shelf, bytes->len);
  sigset_t before = interrupts_hold();
  replace(path, bytes);
  interrupts_release(before);
}
