#include "front/cache/anchor.h"

typedef struct Landmark {
  Span extent;
  Anchor anchor; /* of its start */
} Landmark;

typedef struct Sheet {
  const Source *source;
  LIST(Landmark) landmarks;
} Sheet;

struct AnchorTable {
  Arena *arena;
  GHashTable *by_source;
  GHashTable *by_path; /* as entries spell it; NULL where two sources are spelled alike */
};

AnchorTable *anchor_table_new(void) {
  Arena *arena = arena_new();
  AnchorTable *anchor_table = ARENA_NEW(arena, AnchorTable);
  *anchor_table = (AnchorTable){arena, g_hash_table_new(NULL, NULL),
                                g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  return anchor_table;
}

void anchor_table_free(AnchorTable *anchor_table) {
  g_hash_table_destroy(anchor_table->by_source);
  g_hash_table_destroy(anchor_table->by_path);
  arena_free(anchor_table->arena);
}

static Sheet *sheet_of(AnchorTable *anchor_table, const Source *source) {
  Sheet *sheet = g_hash_table_lookup(anchor_table->by_source, source);
  if (!sheet) {
    sheet = ARENA_NEW(anchor_table->arena, Sheet);
    sheet->source = source;
    g_hash_table_insert(anchor_table->by_source, (void *)source, sheet);
    char *path = g_utf8_make_valid(source->path, -1);
    g_hash_table_insert(anchor_table->by_path, path,
                        g_hash_table_contains(anchor_table->by_path, path) ? NULL : sheet);
  }
  return sheet;
}

void anchor_table_add(AnchorTable *anchor_table, Fact fact, const Fingerprint *fingerprint) {
  LIST_EACH (extent, fingerprint->extents) {
    Sheet *sheet = sheet_of(anchor_table, extent.source);
    LIST_PUSH(anchor_table->arena, &sheet->landmarks, (Landmark){extent, {fact, extent_index}});
  }
}

static uint32_t offset_of(Span line, uint32_t column) {
  const char *text = line.source->text;
  return (uint32_t)(g_utf8_offset_to_pointer(text + line.start, column - 1) - text);
}

bool anchor_table_anchor(const AnchorTable *anchor_table, Excerpt place, Anchor *anchor) {
  const Sheet *sheet = g_hash_table_lookup(anchor_table->by_path, place.path);
  if (!sheet || place.line > sheet->source->line_starts.count)
    return false;
  Span line = source_line(sheet->source, place.line);
  uint32_t start = offset_of(line, place.column);
  uint32_t end = place.end_column > place.column ? offset_of(line, place.end_column) : start + 1;
  uint32_t smallest = UINT32_MAX;
  LIST_EACH (landmark, sheet->landmarks) {
    Span extent = landmark.extent;
    if (extent.start > start || extent.end < end || extent.end - extent.start >= smallest)
      continue;
    smallest = extent.end - extent.start;
    *anchor = landmark.anchor;
    anchor->offset = start - extent.start;
  }
  return smallest != UINT32_MAX;
}

Span anchor_place(Anchor anchor, const Fingerprint *fingerprint) {
  if (!fingerprint || anchor.extent >= fingerprint->extents.count)
    return (Span){0};
  Span extent = fingerprint->extents.items[anchor.extent];
  if (anchor.offset >= extent.end - extent.start)
    return (Span){0};
  return (Span){extent.source, extent.start + anchor.offset, extent.start + anchor.offset};
}
