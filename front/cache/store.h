/* store.h: files named by digests, in a folder of bounded size that several runs may share.
 *
 * A file appears whole or not at all, and starts with a checksum. Nothing here fails: what cannot
 * be read, or is damaged, is absent, and what cannot be written is dropped. */
#pragma once

#include "front/cache/digest.h"

enum { STORE_MOST_MEBIBYTES = 1024 };

/* NULL if it is absent. Counts as a use of the file. */
GBytes *store_read(const char *folder, Digest name);

/* Replaces the file. To stay within the bound, removes those that have gone unused the longest,
 * but never a file whose name is not one of ours. */
void store_write(const char *folder, Digest name, GBytes *content);
