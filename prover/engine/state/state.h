/* state.h: what is known at one point of the code, on some of the paths to it.
 *
 * A State is a small value whose parts are immutable, so a branch just copies it. */
#pragma once

#include "core/calculus/flow.h"
#include "prover/analysis/resource_step.h"
#include "prover/engine/state/memory.h"
#include "prover/engine/state/store.h"

/* A place in the code. Within a callee, `span` is the call in the method under proof. */
struct Site {
  Span span;
  Span inner;           /* the place within `callee` */
  const Method *callee; /* or NULL */
};

/* An object that has been acquired, and must be released or handed on while it is open. */
typedef struct Resource {
  const Term *object;
  const Term *is_open;
  Type type;
  const Site *site;
  /* The version field of the collection that it was last put into, or a zeroed place. It is there
   * if `is_kept` holds and that field still has the value `kept_at`. */
  Place keeper;
  const Term *is_kept;
  const Term *kept_at;

  ResourceKind kind;  /* never RESOURCE_LOCK, whose holds are counted in memory */
  const char *ending; /* of a service or a stamp: the method that releases it */
  /* Of a hold on `object`, the number of permits or the stamp. Of a closeable, NULL or the service
   * that it is a part of. */
  const Term *key;
  uint32_t serial;  /* tells apart the tokens of one object; 0 for that which `close()` takes */
  bool is_declared; /* it is a parameter that an annotation makes the method's own */
} Resource;

typedef LIST(Resource) ResourceList;

typedef struct State {
  const Path *path;
  const Store *store;
  const Memory *memory;
  /* What is owned, under a closed contract. A cell's value is known to be the memory's. */
  ChunkList chunks;
  ResourceList resources;

  Flow flow;         /* of an exception, only the kind is set */
  FlowSet thrown;    /* the classes that the exception may have */
  const Term *value; /* NULL for unit */
  const Term *site;  /* where an abrupt flow began, as an index into the proof's sites */

  /* When does the state rest on a summary too rough for a failure to mean much? NULL
   * is never. */
  const Term *is_rough;
} State;

typedef LIST(State) StateList;

State state_assume(Proof *proof, State state, const Term *fact);

/* `norm#value` */
State state_normal(State state, const Term *value);

State state_jump(Proof *proof, State state, Flow flow, const Term *value, const Site *site);

/* Throws `exception`, which the state is taken to know is of a class in `thrown`. */
State state_throw(Proof *proof, State state, const Term *exception, FlowSet thrown,
                  const Site *site);

bool state_is_normal(State state);
bool state_is_thrown(State state);

/* The flow as a number: what `\flow` stands for. */
const Term *state_flow_number(Proof *proof, State state);

/* The part of `state` whose flow is in `flows`. False if there is plainly none. */
bool state_restrict(Proof *proof, State *state, FlowSet flows);

/* False only if no execution reaches the state. This may ask the solver. */
bool state_is_feasible(Proof *proof, State state);

/* The same, where the answer only saves work: a frugal proof soon stops asking. */
bool state_is_worth_following(Proof *proof, State state);

/* Appends `state`, unless it is plainly contradictory. */
void states_add(Proof *proof, StateList *states, State state);

/* Merges the states that have one flow and one heap shape. All exceptions count as one flow. */
StateList states_join(Proof *proof, StateList states);
