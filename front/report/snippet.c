#include "front/report/snippet.h"

enum {
  MARGIN_WIDTH = 6,
  TAB_WIDTH = 4,
  LONGEST_LINE = 160, /* in characters; a longer one is cut */
  LEAD_IN = 40,       /* how many characters before the span a cut line keeps */
};

static const char ELLIPSIS[] = "...";

Excerpt excerpt_of(Span span) {
  if (!span.source)
    return (Excerpt){0};
  Position start = source_position(span.source, span.start);
  Span line = source_line(span.source, start.line);
  Position end = source_position(span.source, MAX(span.start, MIN(span.end, line.end)));
  return (Excerpt){
      span.source->path,    start.line, start.column, end.column, span.source->text + line.start,
      line.end - line.start};
}

/* Appends the characters from `first` up to `end` as they are displayed, and returns the column
 * after them. */
static int display(GString *shown, int column, const char *text, glong first, glong end) {
  const char *at = g_utf8_offset_to_pointer(text, first);
  for (glong index = first; index < end; index++, at = g_utf8_next_char(at)) {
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

void snippet_add(Page *page, Excerpt excerpt, Style style, const char *label) {
  if (!excerpt.text)
    return;
  glong length = g_utf8_strlen(excerpt.text, (gssize)excerpt.length);
  glong start = CLAMP((glong)excerpt.column - 1, 0, length);
  glong shown_start = CLAMP(start - LEAD_IN, 0, MAX(length - LONGEST_LINE, 0));
  glong shown_end = MIN(length, shown_start + LONGEST_LINE);
  glong end = CLAMP((glong)excerpt.end_column - 1, start, shown_end);

  g_autoptr(GString) shown = g_string_new(shown_start > 0 ? ELLIPSIS : "");
  int first_column = display(shown, (int)shown->len, excerpt.text, shown_start, start);
  int end_column = display(shown, first_column, excerpt.text, start, end);
  display(shown, end_column, excerpt.text, end, shown_end);
  if (shown_end < length)
    g_string_append(shown, ELLIPSIS);

  g_autofree char *underline = g_strnfill(MAX(end_column - first_column, 1), '^');
  snippet_add_margin(page, excerpt.line);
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
