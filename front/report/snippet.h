/* snippet.h: a numbered source line with a span underlined.
 *
 *      16 |     size++;
 *         |     ^^^^^^ written here
 */
#pragma once

#include "core/base/source.h"
#include "front/report/page.h"

/* The line on which a span starts. A zeroed excerpt is nowhere. */
typedef struct Excerpt {
  const char *path;
  uint32_t line;
  uint32_t column;
  uint32_t end_column; /* after the last character of the span that is on this line */
  const char *text;    /* the line, in UTF-8 and not terminated; or NULL */
  size_t length;
} Excerpt;

Excerpt excerpt_of(Span span);

/* Shows the line; of a very long one, the part around the span. `label` may be NULL. Adds nothing
 * for an excerpt without text. */
void snippet_add(Page *page, Excerpt excerpt, Style style, const char *label);

/* Starts a line of a listing: `   16 | `. Line 0 has no number. */
void snippet_add_margin(Page *page, uint32_t line);

/* Starts a line below a snippet: `      = TITLE: `. */
void snippet_add_remark(Page *page, const char *title);
