/* input.h: the text that the lexer reads, and the reporting of errors in it.
 *
 * Java replaces each `\uXXXX` by its character before anything else. An Input
 * holds the text after that step, and maps its offsets back to the source. */
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/name.h"

/* The text from `offset` on stands at `source_offset` in the source. */
typedef struct OffsetShift {
  uint32_t offset;
  uint32_t source_offset;
} OffsetShift;

typedef struct Input {
  Arena *arena;
  NameTable *names;
  const Source *source;
  Diagnostics *diagnostics;
  /* UTF-8 with a final NUL, except that escapes may add NULs and unpaired surrogates. */
  const char *text;
  uint32_t length;
  GString *translated;    /* owns `text`; NULL if the source has no backslash */
  GArray *shifts;         /* of OffsetShift, ascending; NULL likewise */
  bool ignores_contracts; /* they are comments like any other */
  uint32_t error_count;
  bool is_abandoned; /* after this, nothing more is read or reported */
} Input;

void input_open(Input *input, Arena *arena, NameTable *names, const Source *source,
                Diagnostics *diagnostics);
void input_close(Input *input);

/* Where the text from `start` to `end` stands in the source. */
Span input_span(const Input *input, uint32_t start, uint32_t end);

/* Reports an error. `hint` may be NULL. Too many errors abandon the input. */
void input_report(Input *input, Span span, const char *message, const char *hint);

/* Reports that the input passes the limit on `what`, and abandons it. */
void input_refuse(Input *input, Span span, const char *what, int limit);
