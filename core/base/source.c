#include "core/base/source.h"

#include "core/base/limits.h"

#include <glib/gstdio.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static void index_lines(Arena *arena, Source *source) {
  LIST_PUSH(arena, &source->line_starts, 0);
  const char *at = source->text;
  while ((at = strpbrk(at, "\r\n"))) {
    at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    LIST_PUSH(arena, &source->line_starts, (uint32_t)(at - source->text));
  }
}

Source *source_from_text(Arena *arena, const char *path, const char *text, size_t length) {
  size_t mark = strlen(BYTE_ORDER_MARK);
  if (length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0) {
    text += mark;
    length -= mark;
  }
  Source *source = ARENA_NEW(arena, Source);
  source->path = arena_text(arena, path, strlen(path));
  source->text = arena_text(arena, text, length);
  source->length = (uint32_t)length;
  index_lines(arena, source);
  return source;
}

static Source *source_from_bytes(Arena *arena, const char *path, const char *bytes, size_t size) {
  const char *end = bytes + size;
  if (g_str_has_prefix(bytes, BYTE_ORDER_MARK))
    bytes += strlen(BYTE_ORDER_MARK);
  g_autoptr(GString) text = g_string_sized_new(size);
  Source decoded = {0};
  for (const char *bad = NULL; !g_utf8_validate_len(bytes, end - bytes, &bad); bytes = bad + 1) {
    g_string_append_len(text, bytes, bad - bytes);
    LIST_PUSH(arena, &decoded.bad_bytes, (uint32_t)text->len);
    g_string_append(text, "\uFFFD");
  }
  g_string_append_len(text, bytes, end - bytes);
  Source *source = source_from_text(arena, path, text->str, text->len);
  source->bad_bytes = decoded.bad_bytes;
  return source;
}

Source *source_read(Arena *arena, const char *path, const char *encoding, GError **error) {
  uint32_t most = limits_in_force().mebibytes;
  GStatBuf status;
  if (g_stat(path, &status) == 0 && status.st_size > (int64_t)most * 1024 * 1024) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                "the file is larger than %u MiB; `--max-file-size` raises the limit", most);
    return NULL;
  }
  g_autofree char *bytes = NULL;
  gsize size = 0;
  if (!g_file_get_contents(path, &bytes, &size, error))
    return NULL;
  if (encoding) {
    char *converted = g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, &size, error);
    if (!converted)
      return NULL;
    g_free(bytes);
    bytes = converted;
  }
  return source_from_bytes(arena, path, bytes, size);
}

bool span_has_bad_byte(Span span) {
  LIST_EACH (offset, span.source->bad_bytes)
    if (offset >= span.start)
      return offset < span.end;
  return false;
}

Position source_position(const Source *source, uint32_t offset) {
  uint32_t low = 0;
  uint32_t high = source->line_starts.count;
  while (high - low > 1) {
    uint32_t middle = low + (high - low) / 2;
    if (source->line_starts.items[middle] <= offset)
      low = middle;
    else
      high = middle;
  }
  uint32_t start = source->line_starts.items[low];
  glong characters = g_utf8_strlen(source->text + start, (gssize)offset - start);
  return (Position){low + 1, (uint32_t)characters + 1};
}

Span source_line(const Source *source, uint32_t line) {
  uint32_t start = source->line_starts.items[line - 1];
  return (Span){source, start, start + (uint32_t)strcspn(source->text + start, "\r\n")};
}

Span span_join(Span first, Span last) {
  return (Span){first.source, first.start, last.end};
}

char *span_text(Arena *arena, Span span) {
  char *text = arena_allocate(arena, span.end - span.start + 1);
  size_t length = 0;
  bool at_line_start = false;
  for (uint32_t at = span.start; at < span.end; at++) {
    char byte = span.source->text[at];
    at_line_start = at_line_start || byte == '\n' || byte == '\r';
    if (!g_ascii_isspace(byte) && !(at_line_start && byte == '@')) {
      text[length++] = byte;
      at_line_start = false;
    } else if (length > 0 && text[length - 1] != ' ') {
      text[length++] = ' ';
    }
  }
  return text;
}
