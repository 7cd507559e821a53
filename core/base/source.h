/* source.h: the text of input files, and positions in it.
 *
 * A Source holds valid UTF-8 with no byte order mark and a NUL after the last
 * byte. Line ends are kept as the file has them: LF, CRLF or CR. */
#pragma once

#include "core/base/list.h"

#include <glib.h>

typedef struct Source {
  const char *path; /* as the user spelled it */
  const char *text;
  uint32_t length;
  LIST(uint32_t) line_starts;
  LIST(uint32_t) bad_bytes; /* where a U+FFFD stands for a byte that could not be decoded */
} Source;

/* The bytes from `start` up to but not including `end`. A zeroed span is nowhere. */
typedef struct Span {
  const Source *source;
  uint32_t start;
  uint32_t end;
} Span;

/* Both count from 1. A column counts characters, and a tab is one. */
typedef struct Position {
  uint32_t line;
  uint32_t column;
} Position;

typedef LIST(const Source *) SourceList;
typedef LIST(Span) SpanList;

/* A source with a copy of `text`, which must be valid UTF-8. */
Source *source_from_text(Arena *arena, const char *path, const char *text, size_t length);

/* Reads a file in `encoding`. With a NULL encoding the file is UTF-8, and bytes
 * that are not become U+FFFD. Returns NULL and sets `error` on failure, as for a
 * file that is larger than limits.h allows. */
Source *source_read(Arena *arena, const char *path, const char *encoding, GError **error);

/* Does `span` hold one of the `bad_bytes`? */
bool span_has_bad_byte(Span span);

Position source_position(const Source *source, uint32_t offset);

/* Line number `line`, without its line end. */
Span source_line(const Source *source, uint32_t line);

/* The span from the start of `first` to the end of `last`. */
Span span_join(Span first, Span last);

/* The span's text on one line: each run of white space, with the `@` that
 * continues a contract comment, becomes one blank. */
char *span_text(Arena *arena, Span span);
