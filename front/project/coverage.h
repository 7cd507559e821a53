/* coverage.h: how much of a project a run has examined, and so which members it shows are gone.
 *
 * A member that a run does not report may be gone, or may lie in a file that the run was not
 * given, or may have been left out by a pattern. Only in the first case may a baseline forget it.
 * A coverage is a JSON object, so that a shard can pass it on to `merge`. */
#pragma once

#include "front/project/selection.h"

#include <jansson.h>

/* Of a run on `program`, whose patterns left out the `pkg.Class.member` names in `passed_over`.
 * With `has_all_sources`, no other file belongs to the project. The caller owns the result. */
json_t *coverage_new(const Program *program, NameList passed_over, bool has_all_sources);

/* Takes back `has_all_sources`. */
void coverage_admit_other_sources(json_t *coverage);

/* Would the run have reported every member with this key (entry_key)? `selection` may be NULL. */
bool coverage_includes(const json_t *coverage, Selection *selection, const char *key);

/* Likewise, for any key at all. */
bool coverage_includes_all(const json_t *coverage, const Selection *selection);
