/* simulation.h: a client and one of its objects as a transition system, which can move back.
 *
 * A move runs one thread for as long as the discipline lets its steps count as one. A call starts
 * with its first move and returns with its last, which gives the strictest order in real time.
 *
 * Classes are initialised before the object is made. Which ones is found out by trying: a move
 * that needs another class, or that refutes a guess of the discipline, makes the simulation
 * *stale*. All that was explored is then void, and `simulation_start` begins anew. */
#pragma once

#include "prover/explore/discipline.h"
#include "prover/explore/early.h"
#include "prover/explore/monitor.h"
#include "prover/explore/scenario.h"

/* Each can be switched off, to test it. */
typedef struct Reductions {
  bool private_steps; /* a step on an object that only its thread can reach joins a move */
  bool partial_order; /* so does one that the discipline finds to commute */
  bool symmetry;      /* the client's threads are interchangeable */
  bool covering;      /* a state is passed over if the monitor says that another covers it */
} Reductions;

#define ALL_REDUCTIONS                                                                             \
  ((Reductions){.private_steps = true, .partial_order = true, .symmetry = true, .covering = true})

enum { NO_OPERATION = ANY_OPERATION - 1 };

typedef struct Move {
  uint8_t thread;
  uint8_t choice;     /* for a step that can go several ways */
  uint16_t operation; /* that it starts, or NO_OPERATION */
} Move;

typedef LIST(Move) MoveList;

typedef enum {
  MOVE_MADE,
  MOVE_DISABLED,  /* the thread is blocked, and nothing has changed */
  MOVE_DISCARDED, /* by the monitor */
  MOVE_VIOLATES,
  MOVE_STOPPED, /* see `Simulation.obstacle` */
  MOVE_STALE,
} MoveStatus;

typedef struct MoveResult {
  MoveStatus status;
  Name outcome; /* of the client's call, if that has ended; else NULL */
  uint32_t choice_count;
} MoveResult;

/* What the client is doing. The arrays go by thread number. */
typedef struct ClientState {
  uint16_t pending[CLIENT_MOST_THREADS + 1]; /* the call in progress, or NO_OPERATION */
  uint16_t first[CLIENT_MOST_THREADS + 1];   /* its first call; NO_OPERATION once it is made */
  uint8_t later_calls[CLIENT_MOST_THREADS + 1];
  uint32_t later_total; /* of all threads */
} ClientState;

typedef struct Savepoint {
  size_t journal_size;
  const Object *newest;
  uint32_t thread_count;
  uint32_t hashes_given;
  int64_t clock_readings;
  uint64_t monitor_mark;
  ClientState calls;
} Savepoint;

typedef enum { PHASE_OPEN, PHASE_LOCKED, PHASE_COMMITTED } Phase;

typedef struct Simulation {
  Arena *arena;
  const Client *client;
  uint32_t maker;
  Reductions reductions;
  Monitor *monitor;   /* or NULL */
  bool is_sequential; /* it has one thread, which may make any number of calls */

  RunRequest request;
  Machine machine;
  Journal journal;
  Discipline discipline;
  EarlyAccesses early;
  StateHasher hasher;
  Savepoint base; /* with the classes initialised */
  Savepoint root; /* with the object made */
  Object *subject;
  uint32_t threads;
  ClientState calls;
  bool is_stale;
  const Unsupported *obstacle;
  bool has_weak_access; /* it has met a shared one that is opaque, acquiring or releasing */

  /* Of the move in progress. */
  enum { RUNNING_INITIALIZER, RUNNING_MAKER, RUNNING_CLIENT } running;
  Phase phase;
  bool is_violated;
  bool is_discarded;

  uint32_t variant; /* the monitor's, at the latest `simulation_key` */
} Simulation;

/* `monitor` may be NULL. It must outlive the simulation. */
Simulation *simulation_new(const Client *client, uint32_t maker, Monitor *monitor,
                           Reductions reductions);
void simulation_free(Simulation *simulation);

/* Goes to the initial state of `scenario`. Returns false, and sets `obstacle`, if the object
 * cannot be made. */
[[nodiscard]] bool simulation_start(Simulation *simulation, Scenario scenario);

/* Is `thread` in a call, or at work for one? Otherwise it can only start one. */
static inline bool simulation_is_busy(const Simulation *simulation, uint32_t thread) {
  return simulation->machine.threads.items[thread]->frames.count > 0;
}

/* The call that an idle thread may start: one operation, ANY_OPERATION or NO_OPERATION. */
uint32_t simulation_next_call(const Simulation *simulation, uint32_t thread);

MoveResult simulation_move(Simulation *simulation, Move move);

Savepoint simulation_save(const Simulation *simulation);
void simulation_restore(Simulation *simulation, const Savepoint *savepoint);

/* Of the machine, the client and the monitor. Unless `marked` is 0, that thread is told apart. */
StateKey simulation_key(Simulation *simulation, uint32_t marked);

/* Null, a box or a string, as Java would print it; NULL for any other object. */
const char *simulation_plain_text(const Simulation *simulation, Arena *arena, const Object *object);
