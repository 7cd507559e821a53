#include "front/report/html.h"

#include "front/java/builtin_specs.h"

#include <errno.h>

/* The text of each given file, by its path. */
static json_t *texts_of(SourceList sources) {
  json_t *texts = json_object();
  LIST_EACH (source, sources) {
    g_autofree char *path = g_utf8_make_valid(source->path, -1);
    entry_set_text(texts, path, source->text);
  }
  return texts;
}

/* JSON that cannot end the script element around it. A `<` occurs only within strings. */
static char *inert_json(const json_t *value) {
  char *encoded = json_dumps(value, JSON_COMPACT);
  g_auto(GStrv) parts = g_strsplit(encoded, "<", -1);
  free(encoded);
  return g_strjoinv("\\u003c", parts);
}

/* Each part replaces its `@name@`. The data goes in last, since it may hold such names. */
static GString *page_of(const char *data) {
  GString *page = g_string_new(NULL);
  for (size_t at = 0; at < REPORT_PART_COUNT; at++)
    if (g_str_has_suffix(REPORT_PARTS[at].path, ".html"))
      g_string_assign(page, REPORT_PARTS[at].text);
  for (size_t at = 0; at < REPORT_PART_COUNT; at++) {
    g_autofree char *name = g_strdup_printf("@%s@", REPORT_PARTS[at].path);
    g_string_replace(page, name, REPORT_PARTS[at].text, 1);
  }
  g_string_replace(page, "@data@", data, 1);
  return page;
}

void html_write(Diagnostics *diagnostics, const char *folder, json_t *report, SourceList sources) {
  json_t *data = json_pack("{sOso}", "report", report, "sources", texts_of(sources));
  g_autofree char *encoded = inert_json(data);
  json_decref(data);
  g_autoptr(GString) page = page_of(encoded);

  g_autofree char *path = g_build_filename(folder, "index.html", NULL);
  g_autoptr(GError) error = NULL;
  if (g_mkdir_with_parents(folder, 0777) != 0)
    diagnostic_error(diagnostics, (Span){0}, "cannot create %s: %s", folder, g_strerror(errno));
  else if (!g_file_set_contents(path, page->str, (gssize)page->len, &error))
    diagnostic_error(diagnostics, (Span){0}, "cannot write %s: %s", path, error->message);
}
