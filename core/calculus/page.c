#include "core/calculus/page.h"

#include "core/calculus/print/print.h"

/* Deeper code is indented no further, so that the text stays linear in its size. */
enum { INDENT_WIDTH = 2, DEEPEST_INDENT = 60 };

Page page_open(Arena *arena) {
  return (Page){.arena = arena, .text = g_string_new(NULL)};
}

const char *page_close(Page *page) {
  const char *text = arena_text(page->arena, page->text->str, page->text->len);
  g_string_free(page->text, TRUE);
  return text;
}

void page_write(Page *page, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(page->text, format, arguments);
  va_end(arguments);
}

void page_break(Page *page) {
  page_write(page, "\n%*s", (int)MIN(page->depth, DEEPEST_INDENT) * INDENT_WIDTH, "");
}

void page_write_variables(Page *page, VariableList variables) {
  LIST_EACH (variable, variables)
    page_write(page, "%s%s %s", variable_index > 0 ? ", " : "",
               type_name(page->arena, variable->type), print_variable(page->arena, variable));
}
