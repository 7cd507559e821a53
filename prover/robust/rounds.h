/* rounds.h: finds the rounds of loops that are idle, so that runs which have one can be dropped.
 *
 * A round is idle if it changes nothing shared and leaves the live locals as they were. What it
 * writes to private objects that were there before must be overwritten before it is read.
 *
 * A round is *open* for as long as it may turn out to be idle. A fault that rests on an open round
 * is only a suspicion, and *awaits* the round. */
#pragma once

#include "prover/explore/monitor.h"
#include "prover/robust/clock.h"
#include "prover/robust/undoable.h"

typedef enum { SUSPICION_STALE, SUSPICION_RACE, SUSPICION_COUNT } SuspicionKind;

typedef struct Round Round;

typedef struct Rounds {
  Arena *arena;
  Undoable *undoable;
  const uint32_t **loop_ends; /* by method number and instruction: where a loop from there ends */
  Round *open[STATE_MOST_THREADS]; /* the latest of each thread */
} Rounds;

/* Is it the jump back to the start of a loop? */
static inline bool instruction_ends_round(const Instruction *instruction) {
  return instruction->kind == INSTRUCTION_JUMP && instruction->expr->kind == EXPR_LOOP;
}

/* By instruction: where a loop from there ends, or 0. Loops with the same start count as one. */
const uint32_t *routine_loop_ends(Arena *arena, const Routine *routine);

void rounds_open(Rounds *rounds, Arena *arena, Undoable *undoable, const Program *program);

/* Takes in an access of the running thread. Returns whether it shows that a round was idle. */
[[nodiscard]] bool rounds_note_access(Rounds *rounds, const Machine *machine,
                                      const SharedAccess *access);

/* Comes after each instruction. `stamp` is that of the thread's next event. */
Advice rounds_note_position(Rounds *rounds, const Machine *machine, uint32_t stamp);

/* Makes the suspicion await each open round that has an event in `events`. */
void rounds_await(Rounds *rounds, SuspicionKind suspicion, const Clock *events);
bool rounds_are_awaited(const Rounds *rounds, SuspicionKind suspicion);

/* The two halves of hashing. */
void rounds_note_stamps(const Rounds *rounds, Ranking *ranking);
void rounds_hash(const Rounds *rounds, const Ranking *ranking);
