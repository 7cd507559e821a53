/* trail.h: the events of one path, on their way into the automaton.
 *
 * An event waits here for two reasons. Its action holds the labels under which the thread acts
 * next, so it is *open* until that act. And it is *provisional* while its round may turn out to be
 * idle (rounds.h). An idle round adds nothing, which makes a retry loop one blocking update.
 *
 * A round counts as idle only if it surely is: it assigns no live local, and writes to nothing but
 * its own new objects. To keep an idle round is sound, since the proof then covers more runs. */
#pragma once

#include "core/machine/liveness.h"
#include "prover/explore/state/key.h"
#include "prover/robust/unbounded/automaton.h"

enum { MOST_WAITING_EVENTS = 8 };

/* Where an act is made. */
typedef struct Place {
  Span span;
  Sections sections; /* the labels around it */
} Place;

typedef struct WaitingEvent {
  Action action;
  Span span;
  bool is_provisional;
} WaitingEvent;

typedef struct Trail {
  uint32_t last; /* the action of the latest event that has gone into the automaton */
  WaitingEvent waiting[MOST_WAITING_EVENTS];
  uint32_t waiting_count;
  bool is_open;   /* the last of those is */
  bool is_fenced; /* this call has made a full fence since its latest access */

  /* The round that may be idle. There is none if its depth is 0. */
  uint32_t round_depth;
  uint32_t round_head;
  const LiveSlotList *round_live;

  uint8_t holds[MOST_LOCATION_CLASSES]; /* at least so many times, the thread holds that lock */
} Trail;

/* For a call of the method at `span`, after the action numbered `pause`. */
Trail trail_start(const Automaton *automaton, uint32_t pause, Span span);

/* The locks that are held must be those after the event. */
void trail_add(Trail *trail, Automaton *automaton, Action action, Place place);

/* The thread acts under these labels, as facts.h means it. */
void trail_note_act(Trail *trail, Automaton *automaton, Sections sections);

void trail_end_call(Trail *trail, Automaton *automaton, Span span);

/* At the instruction `head` of the frame at `depth`. Returns false if that ends an idle round. */
[[nodiscard]] bool trail_start_round(Trail *trail, Automaton *automaton, uint32_t depth,
                                     uint32_t head, const LiveSlotList *live);

/* The round is not idle. */
void trail_keep_round(Trail *trail);

void trail_note_assignment(Trail *trail, uint32_t depth, uint32_t slot);

/* A frame has ended, and `depth` are left. */
void trail_note_return(Trail *trail, uint32_t depth);

void trail_hash(const Trail *trail, StateKey *key);
