#include "front/report/page.h"

#include <unistd.h>

static const char *const ESCAPES[] = {
    [STYLE_PLAIN] = NULL,       [STYLE_STRONG] = "\033[1m",      [STYLE_GOOD] = "\033[1;32m",
    [STYLE_BAD] = "\033[1;31m", [STYLE_DOUBTFUL] = "\033[1;33m", [STYLE_ASIDE] = "\033[36m",
};

bool page_is_terminal(FILE *stream) {
  return isatty(fileno(stream)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool page_wants_colour(FILE *stream) {
  const char *no_colour = g_getenv("NO_COLOR");
  return page_is_terminal(stream) && !(no_colour && *no_colour);
}

Page page_for(FILE *stream) {
  return (Page){g_string_new(NULL), page_wants_colour(stream)};
}

static void append_printable(GString *text, const char *raw) {
  g_autofree char *valid = g_utf8_make_valid(raw, -1);
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    bool is_printable =
        character == '\n' || character == '\t' ||
        !(g_unichar_iscntrl(character) || character == 0xFFFE || character == 0xFFFF);
    g_string_append_unichar(text, is_printable ? character : 0xFFFD);
  }
}

void page_add(Page *page, Style style, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  const char *escape = page->has_colour ? ESCAPES[style] : NULL;
  if (escape)
    g_string_append(page->text, escape);
  append_printable(page->text, text);
  if (escape)
    g_string_append(page->text, "\033[0m");
}

void page_print(Page *page, FILE *stream) {
  fputs(page->text->str, stream);
  g_string_free(page->text, TRUE);
  page->text = NULL;
}
