/* axioms.h: a sequentially consistent execution and one more event, in first-order logic.
 *
 * The sorts are events, threads, locations and actions. Each axiom is universal, and no function
 * gives an event, so an axiom is stated by those of its instances that matter to one step, at the
 * few events that the step names. The queries then have no quantifier, and Z3 decides them.
 *
 * Each axiom is true of every execution whose threads follow the automaton. Happens-before is only
 * bounded from below, and the sequential order from above. A name may stand for no event of the
 * execution, so each axiom says of which events it speaks. */
#pragma once

#include "prover/robust/unbounded/automaton.h"
#include "prover/solver/first_order.h"

/* Of the execution: without the new event, or with it. */
typedef enum { BEFORE, AFTER } Moment;

/* The views of memory.h. Each is a set of events, given for an event `y`. */
typedef enum {
  VIEW_CURRENT,    /* those that happen before `y`, and itself */
  VIEW_ACQUIRABLE, /* those that would, after an acquire fence */
  VIEW_RELEASED,   /* those that happen before the latest release fence of its thread, up to `y` */
  VIEW_CARRIED,    /* those that an acquiring read of the write `y` comes after */
  VIEW_COUNT,
} View;

/* How `x` is in a view. */
typedef enum {
  AS_EVENT,
  AS_SEEN, /* itself, or a read of it: that rules out all older writes */
  MEMBERSHIP_COUNT,
} Membership;

typedef struct Axioms {
  TermTable *table;
  const Automaton *automaton;

  /* The named events. */
  const Term *next;         /* the new one */
  const Term *previous;     /* before it in program order */
  const Term *source;       /* the latest write to its location, which it reads or follows */
  const Term *reader;       /* a read of that location, by which `tracked` may come before it */
  const Term *tracked;      /* any; it may also be a private access, which is no event here */
  const Term *tracked_last; /* the last of that one's thread */
  const Term *observer;     /* any */
  TermList events;          /* all of them */

  /* False if `next` may be stale, so that facts about runs do not hold after it. */
  const Term *extends_run;

  TermList actions; /* by number */
  const Symbol *action, *thread, *location;
  const Symbol *is_old, *is_last, *is_latest, *sequential;
  const Symbol *views[MEMBERSHIP_COUNT][VIEW_COUNT];
  const Symbol *offered[MEMBERSHIP_COUNT][MOST_LOCATION_CLASSES];

  TermList formulas;
} Axioms;

/* For `first_order_new`. */
extern const char *const AXIOM_SORT_NAMES[];

/* All lives in the arena of `table`. */
Axioms *axioms_new(TermTable *table, const Automaton *automaton);

/* These need an `axioms` in scope. */
#define ALL(...) term_all(axioms->table, TERMS(__VA_ARGS__))
#define ANY(...) term_any(axioms->table, TERMS(__VA_ARGS__))
#define NOT(formula) term_not(axioms->table, formula)
#define IMPLIES(premise, conclusion) term_implies(axioms->table, premise, conclusion)

/* The action of an event. */
const Term *event_does(const Axioms *axioms, const Term *x, uint32_t action);
const Term *event_is(const Axioms *axioms, const Term *x, bool (*test)(Action action));
const Term *event_in_class(const Axioms *axioms, const Term *x, uint32_t location_class);

const Term *event_exists(const Axioms *axioms, Moment moment, const Term *x);
/* In program order, of its thread. */
const Term *event_is_last(const Axioms *axioms, Moment moment, const Term *x);
/* In modification order, of its location. */
const Term *event_is_latest(const Axioms *axioms, Moment moment, const Term *x);

const Term *events_share_thread(const Axioms *axioms, const Term *x, const Term *y);
const Term *events_share_location(const Axioms *axioms, const Term *x, const Term *y);

/* Is `x` in that view of `y`? */
const Term *event_in_view(const Axioms *axioms, Membership how, View view, const Term *x,
                          const Term *y);

/* Does the latest write to the only location of that class carry `x`? */
const Term *event_is_offered(const Axioms *axioms, Moment moment, Membership how,
                             uint32_t location_class, const Term *x);

/* Is `tracked` before `y` in the sequential order, or equal to it? */
const Term *event_follows_tracked(const Axioms *axioms, const Term *y);
