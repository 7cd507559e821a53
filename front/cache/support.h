/* support.h: what a dependency stands for in one program.
 *
 * That is a digest, but for one thing. In a large program most calls may write the same large group
 * of fields, which nearly every edit changes. A proof asks only whether the fields that it names
 * are in it. So a group is not digested where it is met. It is carried along, with the fields that
 * are named, and only those count once all that a result rests on is known. */
#pragma once

#include "front/cache/stable_names.h"
#include "prover/analysis/number_set.h"

typedef struct GroupUse {
  const NumberGroup *group;
  uint64_t places; /* a hash of where it is met */
} GroupUse;

typedef LIST(GroupUse) GroupUseList;

typedef struct Support {
  Digest digest;
  FieldList fields; /* each once, and none of them a stand-in */
  GroupUseList groups;
} Support;

/* A support in the making. The order of its parts counts. */
typedef struct Builder {
  Hasher hasher;
  GPtrArray *fields;
  GArray *groups;
  uint64_t place;
} Builder;

void builder_start(Builder *builder);
void builder_add(Builder *builder, Support part);
void builder_add_field(Builder *builder, const Field *field);
void builder_add_group(Builder *builder, const NumberGroup *group);
Support builder_finish(Builder *builder, Arena *arena);

#define BUILDER_ADD(builder, ...) HASHER_ADD(&(builder)->hasher, __VA_ARGS__)

/* The digest of `support`, and of which of its fields, and which arrays, are in each group. */
Digest support_settle(Support support, const StableNames *names);
