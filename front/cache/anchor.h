/* anchor.h: names for places in the sources that hold when the code around them moves. */
#pragma once

#include "front/cache/fact.h"
#include "front/cache/fingerprint.h"
#include "front/report/snippet.h"

/* Stored as it is. It holds for as long as its fact has the same digest. */
typedef struct Anchor {
  Fact fact;       /* whose fingerprint has the extent */
  uint32_t extent; /* the index of that */
  uint32_t offset; /* in bytes from its start */
} Anchor;

typedef struct AnchorTable AnchorTable;

AnchorTable *anchor_table_new(void);
void anchor_table_free(AnchorTable *anchor_table);

/* Makes the extents of `fingerprint` known, under the name `fact`. */
void anchor_table_add(AnchorTable *anchor_table, Fact fact, const Fingerprint *fingerprint);

/* Names the start of `place` by the smallest extent that holds it. False if none does. */
bool anchor_table_anchor(const AnchorTable *anchor_table, Excerpt place, Anchor *anchor);

/* The empty span where `anchor` is now, given the fingerprint of its fact. Zeroed if that is NULL,
 * or has no such place. */
Span anchor_place(Anchor anchor, const Fingerprint *fingerprint);
