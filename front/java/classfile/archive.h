/* archive.h: the class files in a jar or jmod.
 *
 * The file is mapped into memory, so forked processes can each go on reading it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Archive Archive;

enum { CLASS_FILE_MAX_BYTES = 64 * 1024 * 1024 };

/* Returns NULL and sets `error` if the file cannot be read as an archive. */
Archive *archive_open(const char *path, GError **error);
Archive *archive_of_bytes(GBytes *contents, GError **error);
void archive_free(Archive *archive);

/* The value of an attribute in the main section of a jar's manifest, or NULL. The caller frees it.
 */
char *archive_manifest_value(Archive *archive, const char *attribute);

/* From now on, a multi-release jar gives the classes that a JDK of this release would load. */
void archive_choose_release(Archive *archive, uint32_t release);

/* The entries of its class files, other than those for certain releases. The caller frees them. */
GPtrArray *archive_list_classes(const Archive *archive);

/* Has it a class in `package`, which is written like `java/util`? */
bool archive_has_package(Archive *archive, const char *package);

/* The contents of an entry like `java/util/Map.class`. Returns NULL if there is none, and also,
 * with `error` set, if it is damaged. */
GBytes *archive_read(Archive *archive, const char *entry, GError **error);
