#include "prover/robust/unbounded/trail.h"

#include <string.h>

/* The first event does nothing. It is there to hold the labels of the call's first act. */
Trail trail_start(const Automaton *automaton, uint32_t pause, Span span) {
  Action action = automaton->actions.items[pause];
  Trail trail = {.last = pause,
                 .waiting = {{.action = action, .span = span}},
                 .waiting_count = 1,
                 .is_open = true};
  for (uint32_t number = 0; number < MOST_LOCATION_CLASSES; number++)
    trail.holds[number] = (action.sections & section_of_lock(number)) != 0;
  return trail;
}

static Sections locks_held(const Trail *trail) {
  Sections held = 0;
  for (uint32_t number = 0; number < MOST_LOCATION_CLASSES; number++)
    held |= trail->holds[number] > 0 ? section_of_lock(number) : 0;
  return held;
}

/* Moves the events that need not wait into the automaton. */
static void flush(Trail *trail, Automaton *automaton) {
  uint32_t done = 0;
  while (done + trail->is_open < trail->waiting_count && !trail->waiting[done].is_provisional) {
    const WaitingEvent *event = &trail->waiting[done++];
    trail->last = automaton_connect(automaton, trail->last, event->action, event->span);
  }
  trail->waiting_count -= done;
  memmove(trail->waiting, trail->waiting + done, trail->waiting_count * sizeof *trail->waiting);
}

void trail_note_act(Trail *trail, Automaton *automaton, Sections sections) {
  if (trail->is_open)
    trail->waiting[trail->waiting_count - 1].action.sections |= sections;
  trail->is_open = false;
  flush(trail, automaton);
}

void trail_add(Trail *trail, Automaton *automaton, Action action, Place place) {
  bool is_fence = action.kind == ACTION_FENCE;
  bool can_be_idle = is_fence || (action.kind == ACTION_READ && action.mode != MODE_PLAIN);
  if (!can_be_idle || trail->waiting_count == MOST_WAITING_EVENTS)
    trail_keep_round(trail);
  trail_note_act(trail, automaton, place.sections);
  action.sections = locks_held(trail);
  action.follows_full_fence = is_fence && action.mode != MODE_VOLATILE && trail->is_fenced;
  trail->is_fenced = is_fence && (trail->is_fenced || action.mode == MODE_VOLATILE);
  trail->waiting[trail->waiting_count++] = (WaitingEvent){
      .action = action, .span = place.span, .is_provisional = trail->round_depth != 0};
  trail->is_open = true;
}

void trail_end_call(Trail *trail, Automaton *automaton, Span span) {
  trail_keep_round(trail);
  trail_note_act(trail, automaton, 0);
  automaton_connect_pause(automaton, trail->last, locks_held(trail), span);
}

bool trail_start_round(Trail *trail, Automaton *automaton, uint32_t depth, uint32_t head,
                       const LiveSlotList *live) {
  if (trail->round_depth == depth && trail->round_head == head) {
    trail_note_act(trail, automaton, 0); /* an event from before the round may still be open */
    return false;
  }
  trail_keep_round(trail);
  flush(trail, automaton);
  trail->round_depth = depth;
  trail->round_head = head;
  trail->round_live = live;
  return true;
}

void trail_keep_round(Trail *trail) {
  trail->round_depth = 0;
  trail->round_head = 0;
  for (uint32_t index = 0; index < trail->waiting_count; index++)
    trail->waiting[index].is_provisional = false;
}

void trail_note_assignment(Trail *trail, uint32_t depth, uint32_t slot) {
  if (depth != trail->round_depth)
    return;
  LIST_EACH (live, *trail->round_live) {
    if (live.slot == slot)
      trail_keep_round(trail);
  }
}

void trail_note_return(Trail *trail, uint32_t depth) {
  if (depth < trail->round_depth)
    trail_keep_round(trail);
}

void trail_hash(const Trail *trail, StateKey *key) {
  state_key_add(key, (uint64_t)trail->last << 32 | trail->waiting_count << 2 | trail->is_open << 1 |
                         trail->is_fenced);
  state_key_add(key, (uint64_t)trail->round_depth << 32 | trail->round_head);
  for (uint32_t index = 0; index < trail->waiting_count; index++) {
    state_key_add(key, action_code(trail->waiting[index].action));
    state_key_add(key, trail->waiting[index].is_provisional);
  }
  for (uint32_t number = 0; number < MOST_LOCATION_CLASSES; number++)
    state_key_add(key, trail->holds[number]);
}
