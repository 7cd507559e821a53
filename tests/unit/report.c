/* The layout of source lines in reports and explanations. */
#include "front/report/explanation.h"
#include "front/report/snippet.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static int set_up(void **state) {
  *state = arena_new();
  return 0;
}

static int tear_down(void **state) {
  arena_free(*state);
  return 0;
}

static Span find(const Source *source, const char *part) {
  uint32_t start = (uint32_t)(strstr(source->text, part) - source->text);
  return (Span){source, start, start + (uint32_t)strlen(part)};
}

static const char *snippet_of(Arena *arena, const char *text, const char *part) {
  g_autoptr(GString) shown = g_string_new(NULL);
  const Source *source = source_from_text(arena, "T.java", text, strlen(text));
  snippet_add(&(Page){shown}, excerpt_of(find(source, part)), STYLE_BAD, "here");
  return arena_text(arena, shown->str, shown->len);
}

static void underlines_follow_tabs_and_wide_characters(void **state) {
  assert_string_equal(snippet_of(*state, "a\r\n\ts = \"例é\"\t+ b;\r\n", "+ b"),
                      "     2 |     s = \"例é\"   + b;\n"
                      "       |                 ^^^ here\n");
}

static void a_span_over_several_lines_shows_the_first(void **state) {
  assert_string_equal(snippet_of(*state, "f(a,\n  b);", "(a,\n  b)"), "     1 | f(a,\n"
                                                                      "       |  ^^^ here\n");
  assert_string_equal(snippet_of(*state, "a\nb", "\nb"), "     1 | a\n"
                                                         "       |  ^ here\n");
}

static void a_long_line_is_cut_around_the_span(void **state) {
  g_autofree char *filler = g_strnfill(1000, 'a');
  assert_string_equal(snippet_of(*state, arena_format(*state, "%sX%s", filler, filler), "X"),
                      arena_format(*state, "     1 | ...%.40sX%.119s...\n       | %43s^ here\n",
                                   filler, filler, ""));
}

static void annotate(Arena *arena, Result *result, Span statement, const char *disjuncts) {
  Annotation annotation = {statement};
  g_auto(GStrv) parts = g_strsplit(disjuncts, ",", -1);
  for (char **part = parts; *part; part++)
    LIST_PUSH(arena, &annotation.disjuncts, arena_format(arena, "%s", *part));
  LIST_PUSH(arena, &result->annotations, annotation);
}

static void states_stand_between_statements(void **state) {
  const char *text = "class T {\n  void go() {\n    a(); b(); // why\n    if (c) d();\n  }\n}";
  const Source *source = source_from_text(*state, "T.java", text, strlen(text));
  Method method = {.name_span = find(source, "go"),
                   .span = span_join(find(source, "void"), find(source, "  }"))};
  Result result = {0};
  annotate(*state, &result, method.name_span, "entry");
  annotate(*state, &result, find(source, "a();"), "A,B");
  annotate(*state, &result, find(source, "b();"), "C");
  annotate(*state, &result, find(source, "if (c) d();"), "D");
  annotate(*state, &result, find(source, "d();"), "");

  g_autoptr(GString) shown = g_string_new(NULL);
  explanation_add(&(Page){shown}, &method, &result);
  assert_string_equal(shown->str, "     2 |   void go() {\n"
                                  "       |     // {  entry }\n"
                                  "     3 |     a();\n"
                                  "       |     // {  A\n"
                                  "       |     // || B }\n"
                                  "     3 |     b(); // why\n"
                                  "       |     // {  C }\n"
                                  "     4 |     if (c) d();\n"
                                  "       |         // {  false }\n"
                                  "       |     // {  D }\n"
                                  "     5 |   }\n");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(underlines_follow_tabs_and_wide_characters),
      cmocka_unit_test(a_span_over_several_lines_shows_the_first),
      cmocka_unit_test(a_long_line_is_cut_around_the_span),
      cmocka_unit_test(states_stand_between_statements),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
