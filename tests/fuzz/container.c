/* Fuzzes the readers of what holds class files: a jar with its manifest, and a JDK's `modules`. */
#include "front/java/classfile/archive.h"
#include "front/java/classfile/image.h"
#include "tests/fuzz/target.h"

static void drop(GBytes *contents) {
  if (contents)
    g_bytes_hash(contents); /* reads every byte */
  g_bytes_unref(contents);
}

static void use_archive(Archive *archive) {
  archive_choose_release(archive, 17);
  g_free(archive_manifest_value(archive, "Class-Path"));
  archive_has_package(archive, "lib");
  g_autoptr(GPtrArray) entries = archive_list_classes(archive);
  for (guint at = 0; at < MIN(entries->len, 4); at++)
    drop(archive_read(archive, entries->pdata[at], NULL));
  archive_free(archive);
}

static void use_image(Image *image) {
  drop(image_read(image, "java/lang/Object.class", NULL));
  g_autoptr(GPtrArray) entries = image_list_classes(image, "java.base");
  for (guint at = 0; at < entries->len; at++)
    drop(image_read(image, entries->pdata[at], NULL));
  image_free(image);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  g_autoptr(GBytes) input = g_bytes_new(bytes, size);
  Image *image = image_of_bytes(input, NULL);
  Archive *archive = image ? NULL : archive_of_bytes(input, NULL);
  if (image)
    use_image(image);
  if (archive)
    use_archive(archive);
  return 0;
}
