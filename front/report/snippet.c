#include "front/report/snippet.h"

enum {
  MARGIN_WIDTH = 6,
  TAB_WIDTH = 4,
  LONGEST_LINE = 160, /* in characters; a longer one is cut */
  LEAD_IN = 40,       /* how many characters before the span a cut line keeps */
};

static const char ELLIPSIS[] = "...";

/* Appends the text between two offsets as it is displayed, and returns the column after it. */
static int display(GString *shown, int column, const Source *source, uint32_t from, uint32_t to) {
  for (const char *at = source->text + from; at < source->text + to; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    if (character == '\t') {
      int blanks = TAB_WIDTH - column % TAB_WIDTH;
      g_string_append_printf(shown, "%*s", blanks, "");
      column += blanks;
    } else {
      g_string_append_unichar(shown, character);
      column += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
    }
  }
  return column;
}

static uint32_t move_by(const Source *source, uint32_t offset, glong characters) {
  return (uint32_t)(g_utf8_offset_to_pointer(source->text + offset, characters) - source->text);
}

/* The part of `line` that is shown, for a span that starts at `position`. */
static Span visible_part(Span line, Position position) {
  glong length = g_utf8_strlen(line.source->text + line.start, line.end - line.start);
  if (length <= LONGEST_LINE)
    return line;
  glong first = CLAMP((glong)position.column - 1 - LEAD_IN, 0, length - LONGEST_LINE);
  uint32_t start = move_by(line.source, line.start, first);
  return (Span){line.source, start, move_by(line.source, start, LONGEST_LINE)};
}

void snippet_add(Page *page, Span span, Style style, const char *label) {
  if (!span.source)
    return;
  Position position = source_position(span.source, span.start);
  Span line = source_line(span.source, position.line);
  Span part = visible_part(line, position);
  uint32_t start = MIN(span.start, part.end);
  uint32_t end = CLAMP(span.end, start, part.end);

  g_autoptr(GString) shown = g_string_new(part.start > line.start ? ELLIPSIS : "");
  int first_column = display(shown, (int)shown->len, span.source, part.start, start);
  int end_column = display(shown, first_column, span.source, start, end);
  display(shown, end_column, span.source, end, part.end);
  if (part.end < line.end)
    g_string_append(shown, ELLIPSIS);

  g_autofree char *underline = g_strnfill(MAX(end_column - first_column, 1), '^');
  snippet_add_margin(page, position.line);
  page_add(page, STYLE_PLAIN, "%s\n", g_strchomp(shown->str));
  snippet_add_margin(page, 0);
  page_add(page, STYLE_PLAIN, "%*s", first_column, "");
  page_add(page, style, "%s%s%s", underline, label ? " " : "", label ? label : "");
  page_add(page, STYLE_PLAIN, "\n");
}

void snippet_add_margin(Page *page, uint32_t line) {
  /* With a precision of 0, the number 0 prints as nothing. */
  page_add(page, STYLE_ASIDE, "%*.0u |", MARGIN_WIDTH, line);
  page_add(page, STYLE_PLAIN, " ");
}

void snippet_add_remark(Page *page, const char *title) {
  page_add(page, STYLE_ASIDE, "%*s = %s:", MARGIN_WIDTH, "", title);
  page_add(page, STYLE_PLAIN, " ");
}
