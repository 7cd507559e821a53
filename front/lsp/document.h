/* document.h: a file that is open in the editor, and the way from our places to the editor's.
 *
 * What is analysed is the text as it was opened or last saved. The user may have
 * typed since, so a place is carried over to the current text by its line. */
#pragma once

#include "core/base/source.h"

#include <jansson.h>

/* One state of the text, with the arena that holds it. */
typedef struct Revision {
  Arena *arena;
  const Source *source;
} Revision;

typedef struct Document {
  char *uri;
  char *path;
  Revision saved;
  Revision current;
  /* How many lines at the start and at the end are the same in both. */
  uint32_t kept_before;
  uint32_t kept_after;
  json_t *methods; /* the entries of the JSON report on `saved`; NULL while it is awaited */
} Document;

/* `text` is a JSON string. Returns NULL unless `uri` names a Java file. */
Document *document_new(const char *uri, const json_t *text);
void document_free(Document *document);

void document_change(Document *document, const json_t *text);

/* Makes the current text the one to analyse. */
void document_save(Document *document);

/* The protocol's Range for an object with `line` and `column` in the saved text. Without
 * `end_column` it covers one word. NULL if that line has been edited since. */
json_t *document_range(const Document *document, const json_t *place);

/* An empty Range at a place in a file that we do not have. */
json_t *range_elsewhere(const json_t *place);
