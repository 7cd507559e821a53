#include "front/lsp/channel.h"

enum { MAX_HEADER_BYTES = 4096 };

static bool read_length(const char *header, size_t size, guint64 *length) {
  static const char field[] = "Content-Length:";
  g_autofree char *text = g_strndup(header, size);
  g_auto(GStrv) lines = g_strsplit(text, "\r\n", -1);
  for (char **line = lines; *line; line++)
    if (g_ascii_strncasecmp(*line, field, strlen(field)) == 0)
      return g_ascii_string_to_unsigned(g_strstrip(*line + strlen(field)), 10, 0,
                                        CHANNEL_MAX_MESSAGE_BYTES, length, NULL);
  return false;
}

Frame channel_take(GString *received, json_t **message) {
  static const char blank_line[] = "\r\n\r\n";
  const char *end = g_strstr_len(received->str, MIN(received->len, MAX_HEADER_BYTES), blank_line);
  if (!end)
    return received->len < MAX_HEADER_BYTES ? FRAME_INCOMPLETE : FRAME_BROKEN;
  size_t start = (size_t)(end - received->str) + strlen(blank_line);
  guint64 length = 0;
  if (!read_length(received->str, start, &length))
    return FRAME_BROKEN;
  if (received->len - start < length)
    return FRAME_INCOMPLETE;
  *message = json_loadb(received->str + start, length, JSON_ALLOW_NUL, NULL);
  g_string_erase(received, 0, (gssize)(start + length));
  return FRAME_TAKEN;
}

static void send_message(json_t *message) {
  json_object_set_new(message, "jsonrpc", json_string("2.0"));
  char *text = json_dumps(message, JSON_COMPACT);
  printf("Content-Length: %zu\r\n\r\n%s", strlen(text), text);
  fflush(stdout);
  free(text);
  json_decref(message);
}

void channel_notify(const char *method, json_t *parameters) {
  send_message(json_pack("{ssso}", "method", method, "params", parameters));
}

/* We never look at a reply, so the method's name serves as the id. */
void channel_request(const char *method) {
  send_message(json_pack("{ssss}", "id", method, "method", method));
}

void channel_reply(json_t *id, json_t *result) {
  send_message(json_pack("{sOso}", "id", id, "result", result));
}

void channel_refuse(json_t *id, ProtocolError code, const char *message) {
  send_message(json_pack("{sOs{siss}}", "id", id, "error", "code", code, "message", message));
}
