/* server.h: the language server, on standard input and output.
 *
 * A document is analysed when it is opened, and again whenever any document is
 * saved; one at a time, the latest first. A request that needs a report waits for
 * it, while other messages are still served. */
#pragma once

#include "core/base/name.h"

typedef enum {
  SERVER_SHUT_DOWN,
  SERVER_ABANDONED, /* the client left without `shutdown` */
  SERVER_BAD_HEADER,
} ServerEnd;

/* Serves until the client is gone. `options` are added to each `surety check`. */
ServerEnd server_run(const char *version, NameList options);
