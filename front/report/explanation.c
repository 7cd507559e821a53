#include "front/report/explanation.h"

#include "front/java/syntax/lexer/lexeme.h"
#include "front/report/snippet.h"

enum { INDENT_WIDTH = 4 };

static const char BLANKS[] = " \t\f";

/* A state, and the offset in the source at which it holds. */
typedef struct Stop {
  uint32_t offset;
  Span indentation;
  const Annotation *annotation;
} Stop;

typedef struct Listing {
  Page *page;
  const Source *source;
  uint32_t offset; /* the source before it has been shown */
} Listing;

static Span line_at(const Source *source, uint32_t offset) {
  return source_line(source, source_position(source, offset).line);
}

static uint32_t skip_blanks(const Source *source, uint32_t offset) {
  return offset + (uint32_t)strspn(source->text + offset, BLANKS);
}

static Span indentation_at(const Source *source, uint32_t offset) {
  uint32_t start = line_at(source, offset).start;
  return (Span){source, start, skip_blanks(source, start)};
}

static void add_span(Page *page, Span span) {
  page_add(page, STYLE_PLAIN, "%.*s", (int)(span.end - span.start), span.source->text + span.start);
}

/* Shows the source up to `end`. A comment after it on the same line goes with it. */
static void list_up_to(Listing *listing, uint32_t end) {
  const Source *source = listing->source;
  while (listing->offset < end) {
    uint32_t number = source_position(source, listing->offset).line;
    Span line = source_line(source, number);
    uint32_t rest = skip_blanks(source, MIN(end, line.end));
    bool ends_line = rest == line.end || g_str_has_prefix(source->text + rest, "//");

    snippet_add_margin(listing->page, number);
    add_span(listing->page, indentation_at(source, line.start));
    uint32_t start = skip_blanks(source, listing->offset);
    add_span(listing->page, (Span){source, start, ends_line ? line.end : MAX(start, end)});
    page_add(listing->page, STYLE_PLAIN, "\n");

    bool is_last_line = number == source->line_starts.count;
    uint32_t next_line = is_last_line ? source->length : source->line_starts.items[number];
    listing->offset = ends_line ? next_line : end;
  }
}

/* How many statements around the one at `at` end with it and are indented like it, as an `if` is
 * when its branch stands on the same line. */
static int depth_on_line(const GArray *stops, guint at) {
  const Stop *stop = &g_array_index(stops, Stop, at);
  int depth = 0;
  for (const Stop *outer = stop + 1; at + depth + 1 < stops->len; outer++, depth++)
    if (outer->offset != stop->offset || outer->indentation.start != stop->indentation.start)
      break;
  return depth;
}

static void add_state(Page *page, const Stop *stop, int depth) {
  uint32_t count = stop->annotation->disjuncts.count;
  for (uint32_t at = 0; at < MAX(count, 1); at++) {
    snippet_add_margin(page, 0);
    add_span(page, stop->indentation);
    page_add(page, STYLE_PLAIN, "%*s", depth * INDENT_WIDTH, "");
    page_add(page, STYLE_ASIDE, "// %s %s%s", at == 0 ? "{ " : "||",
             count > 0 ? stop->annotation->disjuncts.items[at] : "false",
             at + 1 >= count ? " }" : "");
    page_add(page, STYLE_PLAIN, "\n");
  }
}

/* The entry state stands after the brace that opens the body, indented like what follows. */
static Stop entry_stop(const Method *method, const Annotation *annotation) {
  const Source *source = method->span.source;
  uint32_t offset = MIN(lexeme_find(source, method->name_span.end, "{") + 1, method->span.end);
  uint32_t next = offset + (uint32_t)strspn(source->text + offset, " \t\f\r\n");
  return (Stop){offset, indentation_at(source, next), annotation};
}

static int compare_stops(const void *left, const void *right) {
  const Stop *first = left;
  const Stop *second = right;
  if (first->offset != second->offset)
    return first->offset < second->offset ? -1 : 1;
  /* Of two statements that end together, the inner one is finished first. */
  return (int)second->annotation->statement.start - (int)first->annotation->statement.start;
}

static GArray *stops_of(const Method *method, const Result *result) {
  GArray *stops = g_array_new(FALSE, FALSE, sizeof(Stop));
  for (uint32_t at = 0; at < result->annotations.count; at++) {
    const Annotation *annotation = &result->annotations.items[at];
    Span span = annotation->statement;
    /* A constructor also runs initialisers, which stand elsewhere. */
    if (span.source != method->span.source || span.start < method->span.start ||
        span.end > method->span.end)
      continue;
    Stop stop = span.start == method->name_span.start
                    ? entry_stop(method, annotation)
                    : (Stop){span.end, indentation_at(span.source, span.start), annotation};
    g_array_append_val(stops, stop);
  }
  g_array_sort(stops, compare_stops);
  return stops;
}

void explanation_add(Page *page, const Method *method, const Result *result) {
  const Source *source = method->span.source;
  if (!source)
    return;
  uint32_t start = method->span.start;
  if (method->contract && method->contract->span.source == source)
    start = MIN(start, method->contract->span.start);
  Listing listing = {page, source, line_at(source, start).start};

  g_autoptr(GArray) stops = stops_of(method, result);
  for (guint at = 0; at < stops->len; at++) {
    const Stop *stop = &g_array_index(stops, Stop, at);
    list_up_to(&listing, stop->offset);
    add_state(page, stop, depth_on_line(stops, at));
  }
  list_up_to(&listing, method->span.end);
}
