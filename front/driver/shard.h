/* shard.h: one of several runs that share the work, and what its JSON report says for `merge`.
 *
 * Each entry of a shard has its `position` in the whole run. One that a baseline has changed also
 * has the `original`, since a line of a baseline may count for entries of several shards. */
#pragma once

#include "front/cache/digest.h"
#include "front/driver/invocation.h"

/* What the shards of one run have in common. */
typedef struct WholeRun {
  uint32_t total; /* of its entries */
  Digest digest;  /* of the version, the options, the program and the subjects */
} WholeRun;

WholeRun shard_whole_run(const Options *options, const Program *program, SubjectList subjects);

typedef LIST(uint32_t) PositionList;

/* The positions in `subjects` that fall to `shard`, in order; all of them if it is zeroed. */
PositionList shard_positions(Arena *arena, Shard shard, SubjectList subjects);

/* Adds `shard` to a report that has all its entries. `coverage` is that of the whole run, or NULL.
 */
void shard_describe(json_t *report, const Options *options, WholeRun whole, SourceList sources,
                    json_t *coverage);

/* Is `report` that of a shard, with nothing changed since it was written? */
bool shard_is_intact(json_t *report);

/* Of the paths and the texts of `sources`. The caller frees it. */
char *shard_sources_text(SourceList sources);
