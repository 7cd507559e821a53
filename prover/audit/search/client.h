/* client.h: a client whose every choice is left to the solver.
 *
 * All its alternatives are joined into one state. What it has done on the way is a chain of events,
 * whose newest is kept in the state's memory, so a model of the path tells the whole story. */
#pragma once

#include "prover/audit/run.h"
#include "prover/audit/search/scenario.h"

typedef enum {
  EVENT_MOVE,       /* `move` begins, on `values` */
  EVENT_END,        /* it ends, with any result in `values` */
  EVENT_CALLBACK,   /* `method` is called on `values[0]` */
  EVENT_REPLY,      /* it ends, with any result in `values` */
  EVENT_ALLOCATION, /* of `values[0]` bytes of native memory */
} EventKind;

typedef struct Event {
  EventKind kind;
  const Term *previous; /* the number of the event before it; 0 for none */
  MoveKind move;
  ReplyKind reply;
  const Method *method;
  const Field *field;
  TermList values;
  bool fails; /* of an end or an allocation */
} Event;

/* What the client may do besides plain calls. */
typedef struct Liberties {
  bool subclasses;
  bool reenters;
} Liberties;

/* An object that the client may hold. */
typedef struct Holding {
  Type type;
  uint32_t slot;
} Holding;

typedef struct Action {
  MoveKind kind;
  const Method *method;
  const Field *field;
  Type array;
} Action;

typedef LIST(Action) ActionList;

typedef struct SymbolicClient {
  Opponent opponent; /* first, so that a run leads to its client */
  Run *run;
  Liberties liberties;
  const Term *pool;  /* an array of what it holds */
  const Term *diary; /* an array whose one element is the number of the newest event */
  LIST(Holding) holdings;
  LIST(Event) events; /* numbered from 1 */
  TermList numbers;   /* the integers that it chooses */
  TermList arrays;    /* those that it brings */
  TermList subclassed;
  LIST(Type) array_types;
  ObligationList targets; /* the obligations that arise during its calls of the plan's method */
  uint32_t depth;         /* of callbacks */
  bool is_called_back;
  bool can_subclass;
} SymbolicClient;

/* Starts a run of `plan` against a new client, which lives as long as the run. */
SymbolicClient *client_open(RunPlan plan, Liberties liberties);
void client_close(SymbolicClient *client);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SymbolicClient, client_close)

/* Initialises the classes, and gets the objects that a call of the plan's method needs. Each of
 * these functions returns false if no execution gets through. */
bool client_prepare(SymbolicClient *client, State *state);

/* What it can do that may change the state. */
ActionList client_actions(SymbolicClient *client);

/* Does one of `actions`. With `goes_on`, it also goes on after an exception. */
bool client_act(SymbolicClient *client, State *state, ActionList actions, bool goes_on);

void client_call_target(SymbolicClient *client, State state);

const Term *client_newest_event(SymbolicClient *client, State state);
