/* trial.h: the runs of one translated harness or witness.
 *
 * A class's initialiser may do what the interpreter cannot, for a field that the run never reads.
 * A statement that stops a run is therefore taken out, and the run is made again. Whatever that
 * statement could have set or changed is unknown from then on, and to read it stops the run. */
#pragma once

#include "core/machine/watch/replay.h"

typedef struct Trial Trial;

/* The trial changes the initialisers of `program`, which nothing else may use. */
Trial *trial_new(const Program *program, ReplayPlan plan);
void trial_free(Trial *trial);

/* As `replay_run`. The steps of the runs that were given up count too. */
ReplayOutcome trial_run(Trial *trial, Arena *arena, const int32_t *numbers, uint32_t count);
