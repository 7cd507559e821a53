/* evidence.h: the faults that the exits of a search show, and how each becomes a finding. */
#pragma once

#include "prover/fault/custody.h"

typedef struct Evidence {
  Verifier *verifier;
  Search *search;
  PathStateList exits;
  bool is_leak_ruled_out; /* by the prover */
  FindingList suspects;   /* the prover's */
  Arena *arena;           /* of the findings */
  FindingList shown;      /* each has a path */
  FindingList suspected;
} Evidence;

/* Adds `finding`, unless one of its kind is at its place. It gets the steps of `exit` after
 * `start`, or all of them if that is NULL. It is only suspected if it has a `doubt`. */
void evidence_add(Evidence *evidence, Finding finding, PathState exit, const Step *start);

bool exit_is_thrown(PathState exit);

/* Can one call lead to either exit, as its callees choose? */
bool evidence_are_alternatives(Evidence *evidence, PathState one, PathState other);

/* lost_resource.c: what the method has acquired, and neither released nor handed on. */
void evidence_of_lost_resources(Evidence *evidence);

/* skipped_release.c: what was open on entry, and stays so against the method's intent. */
void evidence_of_skipped_releases(Evidence *evidence);

/* skipped_undo.c: a change that each normal exit puts back, and an exception does not. */
void evidence_of_skipped_undos(Evidence *evidence);

/* torn_state.c: a change that breaks a required `strong`. `has_failed` says that the prover has
 * found one too, and has not just given up. */
void evidence_of_torn_state(Evidence *evidence, bool has_failed);
