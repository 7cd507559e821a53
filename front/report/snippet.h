/* snippet.h: a numbered source line with a span underlined.
 *
 *      16 |     size++;
 *         |     ^^^^^^ written here
 */
#pragma once

#include "core/base/source.h"
#include "front/report/page.h"

/* Shows the line on which `span` starts; of a very long line, the part around the span. `label`
 * may be NULL. Adds nothing for a span that is nowhere. */
void snippet_add(Page *page, Span span, Style style, const char *label);

/* Starts a line of a listing: `   16 | `. Line 0 has no number. */
void snippet_add_margin(Page *page, uint32_t line);

/* Starts a line below a snippet: `      = TITLE: `. */
void snippet_add_remark(Page *page, const char *title);
