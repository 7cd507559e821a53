/* block_fields.h: the fields through which objects may own native blocks. */
#pragma once

#include "prover/audit/surface.h"

typedef struct BlockFields {
  /* The `long` fields that copies alone lead to from an allocation, and that are never assigned the
   * result of arithmetic, as a cursor would be. */
  FieldList fields;
  ExprList passings; /* the calls with an argument that is such an address, or an offset from it */
  bool are_compared; /* one operation takes two such addresses */
} BlockFields;

BlockFields block_fields_find(Arena *arena, const Surface *surface, MethodList methods);
