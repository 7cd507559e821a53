/* An image is a header, an index and the resources. The index is a perfect hash table from a name
 * like `/java.base/java/util/Map.class` to a location, whose parts refer to a table of strings. */
#include "front/java/classfile/image.h"

#include <string.h>

static const uint32_t IMAGE_MAGIC = 0xCAFEDADA;
enum { IMAGE_MAJOR_VERSION = 1, HASH_MULTIPLIER = 0x01000193 };

/* Its numbers have the byte order of the machine that the JDK is for. */
typedef struct Header {
  uint32_t magic;
  uint32_t version;
  uint32_t flags;
  uint32_t resource_count;
  uint32_t table_length;
  uint32_t locations_size;
  uint32_t strings_size;
} Header;

struct Image {
  GBytes *bytes;
  Header header;
  const uint8_t *redirects;
  const uint8_t *offsets;
  const uint8_t *locations;
  const char *strings; /* the last byte is a NUL */
  size_t resources_start;
};

typedef enum {
  PART_END,
  PART_MODULE,
  PART_FOLDER,
  PART_STEM,
  PART_EXTENSION,
  PART_OFFSET,
  PART_COMPRESSED_SIZE,
  PART_SIZE,
  PART_COUNT,
} Part;

typedef struct Location {
  uint64_t parts[PART_COUNT];
} Location;

static void *refuse(GError **error, const char *message) {
  g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, message);
  return NULL;
}

Image *image_of_bytes(GBytes *bytes, GError **error) {
  size_t size = 0;
  const uint8_t *data = g_bytes_get_data(bytes, &size);
  Header header = {0};
  if (size >= sizeof header)
    memcpy(&header, data, sizeof header);
  if (header.magic != IMAGE_MAGIC)
    return refuse(error, "it does not start like an image of modules");
  if (header.version >> 16 != IMAGE_MAJOR_VERSION)
    return refuse(error, "its format is of a version that Surety does not know");
  uint64_t table_size = (uint64_t)header.table_length * sizeof(uint32_t);
  uint64_t strings_start = sizeof header + (2 * table_size) + header.locations_size;
  uint64_t resources_start = strings_start + header.strings_size;
  if (resources_start > size)
    return refuse(error, "it ends too early");
  if (header.table_length == 0 || header.strings_size == 0 || data[resources_start - 1] != 0)
    return refuse(error, "its index is damaged");
  Image *image = g_new(Image, 1);
  *image = (Image){.bytes = g_bytes_ref(bytes),
                   .header = header,
                   .redirects = data + sizeof header,
                   .offsets = data + sizeof header + table_size,
                   .locations = data + sizeof header + (2 * table_size),
                   .strings = (const char *)data + strings_start,
                   .resources_start = resources_start};
  return image;
}

Image *image_open(const char *path, GError **error) {
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
  if (!file)
    return NULL;
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
  return image_of_bytes(bytes, error);
}

void image_free(Image *image) {
  g_bytes_unref(image->bytes);
  g_free(image);
}

/* The index */

static uint32_t word_at(const uint8_t *words, size_t index) {
  uint32_t word = 0;
  memcpy(&word, words + (index * sizeof word), sizeof word);
  return word;
}

static const char *string_at(const Image *image, uint64_t offset) {
  return offset < image->header.strings_size ? image->strings + offset : "";
}

static uint32_t slot_of(const Image *image, const char *name, uint32_t seed) {
  for (; *name; name++)
    seed = (seed * HASH_MULTIPLIER) ^ (uint8_t)*name;
  return (seed & INT32_MAX) % image->header.table_length;
}

/* Each part is a byte with its kind and length, and then a number of that length. */
static bool decode_location(const Image *image, uint32_t slot, Location *location) {
  *location = (Location){0};
  size_t size = image->header.locations_size;
  for (size_t at = word_at(image->offsets, slot); at < size;) {
    unsigned part = image->locations[at] >> 3;
    size_t length = (image->locations[at++] & 7U) + 1;
    if (part == PART_END)
      return true;
    uint64_t value = 0;
    for (; length > 0 && at < size; length--)
      value = value << 8 | image->locations[at++];
    if (part < PART_COUNT)
      location->parts[part] = value;
  }
  return false;
}

/* Its name within its module. The caller frees it. */
static char *entry_of(const Image *image, const Location *location) {
  const char *folder = string_at(image, location->parts[PART_FOLDER]);
  const char *extension = string_at(image, location->parts[PART_EXTENSION]);
  return g_strconcat(folder, folder[0] ? "/" : "", string_at(image, location->parts[PART_STEM]),
                     extension[0] ? "." : "", extension, NULL);
}

/* A redirect is 0 for no entry, a slot if it is negative, and else the seed of a second hash. */
static GBytes *read_resource(const Image *image, const char *module, const char *entry,
                             GError **error) {
  g_autofree char *name = g_strconcat("/", module, "/", entry, NULL);
  int32_t redirect = (int32_t)word_at(image->redirects, slot_of(image, name, HASH_MULTIPLIER));
  if (redirect == 0)
    return NULL;
  uint32_t slot = redirect < 0 ? ~(uint32_t)redirect : slot_of(image, name, (uint32_t)redirect);
  Location location;
  if (slot >= image->header.table_length || !decode_location(image, slot, &location))
    return refuse(error, "its index is damaged");
  g_autofree char *found = entry_of(image, &location);
  if (!g_str_equal(found, entry) ||
      !g_str_equal(string_at(image, location.parts[PART_MODULE]), module))
    return NULL;
  if (location.parts[PART_COMPRESSED_SIZE] != 0)
    return refuse(error, "its classes are compressed");
  size_t room = g_bytes_get_size(image->bytes) - image->resources_start;
  uint64_t offset = location.parts[PART_OFFSET];
  if (offset > room || location.parts[PART_SIZE] > room - offset)
    return refuse(error, "it ends too early");
  return g_bytes_new_from_bytes(image->bytes, image->resources_start + offset,
                                location.parts[PART_SIZE]);
}

/* The resource `/packages/java.util` has two words for each module with such a folder. The second
 * is the module's name. */
GBytes *image_read(const Image *image, const char *entry, GError **error) {
  g_autofree char *package = g_strdelimit(g_path_get_dirname(entry), "/", '.');
  g_autoptr(GBytes) homes = read_resource(image, "packages", package, error);
  size_t size = 0;
  const uint8_t *words = homes ? g_bytes_get_data(homes, &size) : NULL;
  for (size_t at = 1; at < size / sizeof(uint32_t); at += 2) {
    GError *fault = NULL;
    GBytes *contents = read_resource(image, string_at(image, word_at(words, at)), entry, &fault);
    if (fault)
      g_propagate_error(error, fault);
    if (contents || fault)
      return contents;
  }
  return NULL;
}

GPtrArray *image_list_classes(const Image *image, const char *module) {
  GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
  for (uint32_t slot = 0; slot < image->header.table_length; slot++) {
    Location location;
    if (decode_location(image, slot, &location) &&
        g_str_equal(string_at(image, location.parts[PART_MODULE]), module) &&
        g_str_equal(string_at(image, location.parts[PART_EXTENSION]), "class"))
      g_ptr_array_add(entries, entry_of(image, &location));
  }
  return entries;
}
