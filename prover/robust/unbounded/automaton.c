#include "prover/robust/unbounded/automaton.h"

Automaton automaton_open(Arena *arena) {
  static const char HIDDEN_LOCATION = 0;
  Automaton automaton = {.arena = arena};
  automaton_classify(&automaton, &HIDDEN_LOCATION, &HIDDEN_LOCATION);
  LIST_PUSH(arena, &automaton.actions, (Action){.kind = ACTION_NONE});
  LIST_PUSH(arena, &automaton.pauses, BETWEEN_CALLS);
  return automaton;
}

uint32_t automaton_classify(Automaton *automaton, const void *region, const void *cell) {
  uint32_t number = 0;
  while (number < automaton->classes.count && number < MOST_LOCATION_CLASSES - 1 &&
         automaton->classes.items[number].region != region)
    number++;
  if (number == automaton->classes.count)
    LIST_PUSH(automaton->arena, &automaton->classes,
              (LocationClass){.region = region, .cell = cell});
  if (automaton->classes.items[number].cell != cell)
    automaton->classes.items[number].cell = NULL;
  return number;
}

static uint32_t number_of(Automaton *automaton, Action action) {
  LIST_EACH (known, automaton->actions) {
    if (action_code(known) == action_code(action))
      return known_index;
  }
  LIST_PUSH(automaton->arena, &automaton->actions, action);
  return automaton->actions.count - 1;
}

uint32_t automaton_connect(Automaton *automaton, uint32_t from, Action action, Span span) {
  uint32_t to = number_of(automaton, action);
  LIST_EACH (known, automaton->transitions) {
    if (known.from == from && known.to == to)
      return to;
  }
  LIST_PUSH(automaton->arena, &automaton->transitions,
            (Transition){.from = from, .to = to, .span = span});
  return to;
}

void automaton_connect_pause(Automaton *automaton, uint32_t from, Sections held, Span span) {
  Action pause = {.kind = ACTION_NONE, .sections = held};
  uint32_t number = automaton_connect(automaton, from, pause, span);
  LIST_EACH (known, automaton->pauses) {
    if (known == number)
      return;
  }
  LIST_PUSH(automaton->arena, &automaton->pauses, number);
}

void automaton_add_publication(Automaton *automaton, Publication publication) {
  LIST_EACH (known, automaton->publications) {
    if (action_code(known.write) == action_code(publication.write) &&
        known.knowledge == publication.knowledge && known.origin == publication.origin)
      return;
  }
  LIST_PUSH(automaton->arena, &automaton->publications, publication);
}

uint64_t action_code(Action action) {
  return (uint64_t)action.sections << 32 | action.location_class << 16 | action.kind << 8 |
         action.mode << 2 | action.takes_lock << 1 | action.follows_full_fence;
}

static bool is_full_fence(Action action) {
  return action.kind == ACTION_FENCE && action.mode == MODE_VOLATILE;
}

bool action_reads(Action action) {
  return action.kind == ACTION_READ || action.kind == ACTION_UPDATE || is_full_fence(action);
}

bool action_writes(Action action) {
  return action.kind == ACTION_STORE || action.kind == ACTION_UPDATE || is_full_fence(action);
}

bool action_accesses(Action action) {
  return action_reads(action) || action_writes(action);
}

bool action_is_plain(Action action) {
  return action_accesses(action) && action.mode == MODE_PLAIN;
}
