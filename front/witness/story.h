/* story.h: a finding tells one story. Its path, the prover's example and its witness could each
 * show the fault by another exception. */
#pragma once

#include "core/machine/watch/replay.h"
#include "prover/engine/result.h"

/* Does the run have an exception where the finding has one, and none if that has none? */
bool story_agrees(const Finding *finding, const ReplayOutcome *run);

/* Takes from `finding` what is at odds with its witness, of which `run` is the outcome. */
void story_follow_witness(Arena *arena, Finding *finding, const ReplayOutcome *run);

/* Takes from it the prover's example, which may go another way than its path. */
void story_follow_path(Finding *finding);
