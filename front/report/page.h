/* page.h: text for a person to read, with colour if it goes to a terminal. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum {
  STYLE_PLAIN,
  STYLE_STRONG,
  STYLE_GOOD,
  STYLE_BAD,
  STYLE_DOUBTFUL,
  STYLE_ASIDE, /* notes, margins and states */
} Style;

typedef struct Page {
  GString *text;
  bool has_colour;
} Page;

/* Is `stream` a terminal that can move its cursor? */
bool page_is_terminal(FILE *stream);

/* Is `stream` such a terminal, and NO_COLOR not set? */
bool page_wants_colour(FILE *stream);

/* An empty page that is bound for `stream`. */
Page page_for(FILE *stream);

/* Appends text. Control characters other than line ends and tabs become U+FFFD, so that no
 * input can steer the terminal. */
__attribute__((format(printf, 3, 4))) void page_add(Page *page, Style style, const char *format,
                                                    ...);

/* Writes the page to `stream` and releases it. */
void page_print(Page *page, FILE *stream);
