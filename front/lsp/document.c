#include "front/lsp/document.h"

#include "front/report/entry.h"

static Revision revision_new(const char *path, const char *text, size_t length) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
  const char *start =
      valid + (g_str_has_prefix(valid, byte_order_mark) ? strlen(byte_order_mark) : 0);
  Arena *arena = arena_new();
  return (Revision){arena, source_from_text(arena, path, start, strlen(start))};
}

static void replace(Revision *revision, Revision next) {
  if (revision->arena)
    arena_free(revision->arena);
  *revision = next;
}

Document *document_new(const char *uri, const json_t *text) {
  g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
  if (!path || !json_is_string(text) ||
      !(g_str_has_suffix(path, ".java") || g_str_has_suffix(path, ".sj")))
    return NULL;
  Document *document = g_new0(Document, 1);
  document->uri = g_strdup(uri);
  document->path = g_steal_pointer(&path);
  document->current =
      revision_new(document->path, json_string_value(text), json_string_length(text));
  document_save(document);
  return document;
}

void document_free(Document *document) {
  replace(&document->saved, (Revision){0});
  replace(&document->current, (Revision){0});
  json_decref(document->methods);
  g_free(document->uri);
  g_free(document->path);
  g_free(document);
}

static bool are_same_lines(Span one, Span other) {
  return one.end - one.start == other.end - other.start &&
         memcmp(one.source->text + one.start, other.source->text + other.start,
                one.end - one.start) == 0;
}

static void compare_revisions(Document *document) {
  const Source *saved = document->saved.source;
  const Source *current = document->current.source;
  uint32_t shorter = MIN(saved->line_starts.count, current->line_starts.count);
  uint32_t before = 0;
  while (before < shorter &&
         are_same_lines(source_line(saved, before + 1), source_line(current, before + 1)))
    before++;
  uint32_t after = 0;
  while (before + after < shorter &&
         are_same_lines(source_line(saved, saved->line_starts.count - after),
                        source_line(current, current->line_starts.count - after)))
    after++;
  document->kept_before = before;
  document->kept_after = after;
}

void document_change(Document *document, const json_t *text) {
  if (!json_is_string(text))
    return;
  replace(&document->current,
          revision_new(document->path, json_string_value(text), json_string_length(text)));
  compare_revisions(document);
}

void document_save(Document *document) {
  const Source *current = document->current.source;
  replace(&document->saved, revision_new(document->path, current->text, current->length));
  compare_revisions(document);
}

/* Places */

/* The line of the current text that the saved `line` has become, or 0. */
static uint32_t current_line(const Document *document, uint32_t line) {
  uint32_t count = document->saved.source->line_starts.count;
  if (line <= document->kept_before)
    return line;
  if (line > count || line <= count - document->kept_after)
    return 0;
  return document->current.source->line_starts.count - (count - line);
}

static const char *character_at(Span line, uint32_t column) {
  const char *at = line.source->text + line.start;
  for (; column > 1 && at < line.source->text + line.end; column--)
    at = g_utf8_next_char(at);
  return at;
}

static bool is_in_word(const char *at) {
  return g_unichar_isalnum(g_utf8_get_char(at)) || *at == '_' || *at == '$';
}

static const char *end_of_word(Span line, const char *at) {
  if (!is_in_word(at))
    return at < line.source->text + line.end ? g_utf8_next_char(at) : at;
  while (is_in_word(at))
    at = g_utf8_next_char(at);
  return at;
}

static json_t *position_of(uint32_t line, uint32_t character) {
  return json_pack("{sIsI}", "line", (json_int_t)MAX(line, 1) - 1, "character",
                   (json_int_t)character);
}

/* The protocol counts UTF-16 code units. */
static uint32_t units_before(Span line, const char *end) {
  uint32_t units = 0;
  for (const char *at = line.source->text + line.start; at < end; at = g_utf8_next_char(at))
    units += g_utf8_get_char(at) > UINT16_MAX ? 2 : 1;
  return units;
}

json_t *document_range(const Document *document, const json_t *place) {
  Excerpt excerpt = entry_excerpt(place);
  uint32_t number = current_line(document, excerpt.line);
  if (number == 0)
    return NULL;
  Span line = source_line(document->current.source, number);
  const char *start = character_at(line, excerpt.column);
  const char *end =
      excerpt.end_column ? character_at(line, excerpt.end_column) : end_of_word(line, start);
  return json_pack("{soso}", "start", position_of(number, units_before(line, start)), "end",
                   position_of(number, units_before(line, end)));
}

json_t *range_elsewhere(const json_t *place) {
  Excerpt excerpt = entry_excerpt(place);
  json_t *position = position_of(excerpt.line, MAX(excerpt.column, 1) - 1);
  return json_pack("{sOso}", "start", position, "end", position);
}
