/* replace.h: gives a file that the user keeps a new text, and changes nothing else about it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Atomically, so a failure leaves the old text. The file keeps its mode, and its owner and group as
 * far as we may set them. If `path` is a symbolic link, the file that it leads to is replaced or
 * created. Anything but a regular file is refused. */
[[nodiscard]] bool replace_file(const char *path, const GString *text, GError **error);
