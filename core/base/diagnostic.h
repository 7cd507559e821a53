/* diagnostic.h: what is wrong with the input, as data.
 *
 * Every stage adds to one collection and goes on, so that a run reports all
 * errors. Only `front/report` turns them into text. */
#pragma once

#include "core/base/source.h"

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* Context for a message. With a zeroed span it is plain text. */
typedef struct Note {
  Span span;
  const char *message;
} Note;

typedef LIST(Note) NoteList;

typedef struct Diagnostic {
  Severity severity;
  Span span; /* zeroed when no place in a file is at fault */
  const char *message;
  NoteList notes;
  const char *hint; /* how to mend it, or NULL */
} Diagnostic;

typedef struct Diagnostics {
  Arena *arena;
  LIST(Diagnostic *) all;
  uint32_t error_count;
} Diagnostics;

/* Each adds a diagnostic and returns it, so that the caller can attach notes and a hint. */
__attribute__((format(printf, 3, 4))) Diagnostic *
diagnostic_error(Diagnostics *diagnostics, Span span, const char *format, ...);
__attribute__((format(printf, 3, 4))) Diagnostic *
diagnostic_warning(Diagnostics *diagnostics, Span span, const char *format, ...);
