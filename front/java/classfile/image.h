/* image.h: the class files in a JDK's `lib/modules`, which is in the jimage format.
 *
 * The file is mapped into memory, so forked processes can each go on reading it. Every offset in
 * it is checked before use. */
#pragma once

#include "core/base/list.h"

#include <glib.h>

typedef struct Image Image;

/* Each returns NULL and sets `error` if it cannot be read as an image. */
Image *image_open(const char *path, GError **error);
Image *image_of_bytes(GBytes *bytes, GError **error);
void image_free(Image *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, image_free)

/* The contents of an entry like `java/util/Map.class`, from the module that has its package.
 * Returns NULL if there is none, and also, with `error` set, if it is damaged or compressed. */
GBytes *image_read(const Image *image, const char *entry, GError **error);

/* The entries of the class files in `module`, in no order. The caller frees the array. */
GPtrArray *image_list_classes(const Image *image, const char *module);
