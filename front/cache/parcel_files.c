#include "front/cache/parcel_files.h"

#include "front/cache/store.h"

#define FILE_TYPE "a{t" PARCEL_TYPE "}"

enum { MICROSECONDS_BETWEEN_WRITES = 5 * G_USEC_PER_SEC };

struct ParcelFiles {
  const char *folder;
  Digest scope;
  GHashTable *by_class; /* the parcels of each, by key */
  GHashTable *changed;  /* a set of classes */
  gint64 written_at;
};

ParcelFiles *parcel_files_open(const char *folder, Digest scope) {
  ParcelFiles *files = g_new(ParcelFiles, 1);
  *files = (ParcelFiles){
      .folder = folder,
      .scope = scope,
      .by_class = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref),
      .changed = g_hash_table_new(NULL, NULL),
      .written_at = g_get_monotonic_time(),
  };
  return files;
}

static Digest file_name(const ParcelFiles *files, uint64_t class) {
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_digest(&hasher, files->scope);
  hasher_add_number(&hasher, class);
  return hasher_finish(&hasher);
}

/* Adds the parcels of the class's file that `parcels` lacks. */
static void read_file(const ParcelFiles *files, uint64_t class, GHashTable *parcels) {
  g_autoptr(GBytes) bytes = store_read(files->folder, file_name(files, class));
  if (!bytes)
    return;
  g_autoptr(GVariant) file =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(FILE_TYPE), bytes, FALSE));
  for (size_t at = 0; at < g_variant_n_children(file); at++) {
    guint64 key = 0;
    g_autoptr(GVariant) parcel = NULL;
    g_variant_get_child(file, at, "{t@" PARCEL_TYPE "}", &key, &parcel);
    if (!g_hash_table_contains(parcels, GSIZE_TO_POINTER(key)))
      g_hash_table_insert(parcels, GSIZE_TO_POINTER(key), g_steal_pointer(&parcel));
  }
}

static GHashTable *parcels_of(ParcelFiles *files, uint64_t class) {
  GHashTable *parcels = g_hash_table_lookup(files->by_class, GSIZE_TO_POINTER(class));
  if (!parcels) {
    parcels = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_variant_unref);
    read_file(files, class, parcels);
    g_hash_table_insert(files->by_class, GSIZE_TO_POINTER(class), parcels);
  }
  return parcels;
}

bool parcel_files_find(ParcelFiles *files, ParcelKey key, Parcel *parcel) {
  GVariant *packed = g_hash_table_lookup(parcels_of(files, key.class), GSIZE_TO_POINTER(key.key));
  if (packed)
    *parcel = parcel_unpack(packed);
  return packed != NULL;
}

static void add_to_file(void *key, void *parcel, void *builder) {
  g_variant_builder_add(builder, "{t@" PARCEL_TYPE "}", (guint64)GPOINTER_TO_SIZE(key), parcel);
}

/* The file is read again, since another run may have added to it. */
static void write_file(void *class, G_GNUC_UNUSED void *same, void *context) {
  ParcelFiles *files = context;
  GHashTable *parcels = parcels_of(files, GPOINTER_TO_SIZE(class));
  read_file(files, GPOINTER_TO_SIZE(class), parcels);
  g_auto(GVariantBuilder) builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(FILE_TYPE));
  g_hash_table_foreach(parcels, add_to_file, &builder);
  g_autoptr(GVariant) file = g_variant_ref_sink(g_variant_builder_end(&builder));
  g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(file);
  store_write(files->folder, file_name(files, GPOINTER_TO_SIZE(class)), bytes);
}

static void write_changed(ParcelFiles *files) {
  g_hash_table_foreach(files->changed, write_file, files);
  g_hash_table_remove_all(files->changed);
  files->written_at = g_get_monotonic_time();
}

void parcel_files_put(ParcelFiles *files, ParcelKey key, GVariant *packed) {
  g_hash_table_insert(parcels_of(files, key.class), GSIZE_TO_POINTER(key.key),
                      g_variant_ref_sink(packed));
  g_hash_table_add(files->changed, GSIZE_TO_POINTER(key.class));
  if (g_get_monotonic_time() - files->written_at > MICROSECONDS_BETWEEN_WRITES)
    write_changed(files);
}

void parcel_files_close(ParcelFiles *files) {
  write_changed(files);
  g_hash_table_destroy(files->by_class);
  g_hash_table_destroy(files->changed);
  g_free(files);
}
