/* channel.h: JSON-RPC messages, framed as the Language Server Protocol frames them. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

enum { CHANNEL_MAX_MESSAGE_BYTES = 256 * 1024 * 1024 };

typedef enum {
  ERROR_NOT_JSON = -32700,
  ERROR_INVALID_REQUEST = -32600,
  ERROR_UNKNOWN_METHOD = -32601,
  ERROR_NOT_INITIALISED = -32002,
  ERROR_CANCELLED = -32800,
} ProtocolError;

typedef enum {
  FRAME_INCOMPLETE,
  FRAME_TAKEN,
  FRAME_BROKEN, /* there is no telling where the next message starts */
} Frame;

/* Takes the first message off `received`. `*message` is NULL if that is not JSON. */
Frame channel_take(GString *received, json_t **message);

/* These write to standard output. Each takes over `parameters` or `result`, and borrows `id`. */
void channel_notify(const char *method, json_t *parameters);
void channel_request(const char *method);
void channel_reply(json_t *id, json_t *result);
void channel_refuse(json_t *id, ProtocolError code, const char *message);
