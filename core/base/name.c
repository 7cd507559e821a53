#include "core/base/name.h"

#include <glib.h>

enum { CHUNK_SIZE = 64 * 1024 };

struct NameTable {
  GStringChunk *strings;
  GString *scratch;
};

NameTable *name_table_new(void) {
  NameTable *table = g_new(NameTable, 1);
  table->strings = g_string_chunk_new(CHUNK_SIZE);
  table->scratch = g_string_new(NULL);
  return table;
}

void name_table_free(NameTable *table) {
  g_string_chunk_free(table->strings);
  g_string_free(table->scratch, TRUE);
  g_free(table);
}

Name name_intern(NameTable *table, const char *text) {
  return g_string_chunk_insert_const(table->strings, text);
}

Name name_intern_range(NameTable *table, const char *text, size_t length) {
  g_string_truncate(table->scratch, 0);
  g_string_append_len(table->scratch, text, (gssize)length);
  return name_intern(table, table->scratch->str);
}

Name name_format(NameTable *table, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_string_vprintf(table->scratch, format, arguments);
  va_end(arguments);
  return name_intern(table, table->scratch->str);
}
