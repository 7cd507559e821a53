#include "front/lsp/channel.h"

enum { MAX_HEADER_BYTES = 4096, ESCAPE_LENGTH = 6 };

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

/* Does `text` start with the escape `\uXXXX` of a code unit from `first` to `last`? */
static bool escapes_unit(const char *text, const char *end, unsigned first, unsigned last) {
  if (end - text < ESCAPE_LENGTH || text[0] != '\\' || text[1] != 'u')
    return false;
  g_autofree char *digits = g_strndup(text + 2, ESCAPE_LENGTH - 2);
  return g_ascii_string_to_unsigned(digits, 16, first, last, NULL, NULL);
}

/* A buffer may hold half of a surrogate pair, which UTF-8 cannot, and Jansson would refuse the
 * whole message. U+FFFD takes its place, and is one UTF-16 unit too, so no column moves. An editor
 * sends the half as an escape, or as three bytes in the manner of UTF-8. */
static void replace_lone_surrogates(char *text, size_t length) {
  static const char AS_ESCAPE[ESCAPE_LENGTH] = {'\\', 'u', 'f', 'f', 'f', 'd'};
  static const char AS_BYTES[] = {'\xEF', '\xBF', '\xBD'};
  const char *end = text + length;
  for (char *at = text; end - at >= (ptrdiff_t)sizeof AS_BYTES; at++) {
    if (escapes_unit(at, end, 0xD800, 0xDBFF) &&
        escapes_unit(at + ESCAPE_LENGTH, end, 0xDC00, 0xDFFF))
      at += ESCAPE_LENGTH;
    else if (escapes_unit(at, end, 0xD800, 0xDFFF))
      memcpy(at, AS_ESCAPE, sizeof AS_ESCAPE);
    else if (at[0] == '\\')
      at++;
    else if (at[0] == '\xED' && (at[1] & 0xE0) == 0xA0 && (at[2] & 0xC0) == 0x80)
      memcpy(at, AS_BYTES, sizeof AS_BYTES);
  }
}

/* Any other bytes that are not UTF-8 become U+FFFD, as they do in a file. */
static json_t *parse_message(char *text, size_t length) {
  replace_lone_surrogates(text, length);
  g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
  return json_loads(valid, JSON_ALLOW_NUL, NULL);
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
  *message = parse_message(received->str + start, length);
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
