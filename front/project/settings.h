/* settings.h: a file of `key = value` lines under `[section]` headings.
 *
 * Unlike a GLib key file, it keeps each place for messages, and lets keys and sections repeat.
 * A line that starts with `#` is a comment. A value runs to the end of its line, unquoted. */
#pragma once

#include "core/base/diagnostic.h"

typedef struct Setting {
  const char *key;
  const char *value; /* never empty */
  Span key_span;
  Span value_span;
} Setting;

typedef struct Section {
  const char *name; /* NULL for the settings before the first heading */
  Span span;
  LIST(Setting) settings;
} Section;

typedef LIST(Section) SectionList;

/* Reports each line that makes no sense. The result lives in the diagnostics' arena. */
SectionList settings_read(Diagnostics *diagnostics, const char *path);

/* The lines of a file that are neither blank nor comments, without the blanks around them. If the
 * file cannot be read, that is reported. */
SpanList settings_read_lines(Diagnostics *diagnostics, const char *path);

/* The bytes of `span`, terminated. */
char *settings_text(Arena *arena, Span span);
