#include "prover/robust/unbounded/locks.h"

/* A path forgets any more, so that there are few actions. */
enum { MOST_HELD = 3, MOST_ENTRIES = 3 };

bool locks_free_value(const Sharing *sharing, const AbstractAccess *access, Abstract *free) {
  Address address;
  if (!sharing_is_exact(access, &address) ||
      g_hash_table_contains(sharing->footprint->no_locks, machine_cell(sharing->machine, address)))
    return false;
  *free = abstract_known(machine_peek(sharing->machine, address));
  return true;
}

static bool can_hold_more(const Trail *trail) {
  uint32_t count = 0;
  for (uint32_t number = 0; number < MOST_LOCATION_CLASSES; number++)
    count += trail->holds[number] > 0;
  return count < MOST_HELD;
}

bool locks_note_write(Sharing *sharing, Path *path, const AbstractAccess *access,
                      uint32_t location_class) {
  Abstract free;
  if (!locks_free_value(sharing, access, &free))
    return false;
  uint8_t *holds = &path->trail.holds[location_class];
  bool may_free = !path_are_apart(path, access->stored, free);
  if (*holds > 0) {
    *holds = !may_free;
    return false;
  }
  if (may_free || access->kind != STEP_UPDATE) {
    Address address;
    sharing_is_exact(access, &address);
    g_hash_table_add(sharing->footprint->no_locks, machine_cell(sharing->machine, address));
    sharing->has_grown = true;
    return false;
  }
  *holds = access->found && abstract_are_equal(*access->found, free) && can_hold_more(&path->trail);
  return *holds > 0;
}

/* Either step acquires and releases, as in memory.c. */
static void step_on_monitor(Sharing *sharing, Path *path, Abstract monitor, Span span,
                            bool enters) {
  uint32_t number = sharing_classify_monitor(sharing, path, monitor, span);
  trail_keep_round(&path->trail);
  if (number == FENCES)
    return;
  uint8_t *holds = &path->trail.holds[number];
  if (!enters)
    *holds -= *holds > 0;
  else if (*holds > 0 ? *holds < MOST_ENTRIES : can_hold_more(&path->trail))
    ++*holds;
  Action action = {
      .kind = ACTION_UPDATE, .mode = MODE_VOLATILE, .location_class = number, .takes_lock = enters};
  sharing_emit(sharing, path, action, (Place){.span = span});
}

void locks_enter(Sharing *sharing, Path *path, Abstract monitor, Span span) {
  step_on_monitor(sharing, path, monitor, span, true);
}

void locks_exit(Sharing *sharing, Path *path, Abstract monitor, Span span) {
  step_on_monitor(sharing, path, monitor, span, false);
}

void locks_wait(Sharing *sharing, Path *path, Abstract monitor, Span span) {
  uint8_t *holds = &path->trail.holds[sharing_classify_monitor(sharing, path, monitor, span)];
  uint8_t entries = *holds;
  *holds = 0;
  locks_exit(sharing, path, monitor, span);
  locks_enter(sharing, path, monitor, span);
  *holds = MAX(*holds, entries);
}

void locks_probe(Sharing *sharing, Path *path, Abstract monitor, Span span) {
  uint32_t number = sharing_classify_monitor(sharing, path, monitor, span);
  Action action = {.kind = ACTION_READ, .mode = MODE_OPAQUE, .location_class = number};
  if (number != FENCES)
    sharing_emit(sharing, path, action, (Place){.span = span});
}

/* The holds of a class tell of this monitor only if the class can get no other. */
Abstract locks_entries(Sharing *sharing, Path *path, Abstract monitor, Span span) {
  uint32_t number = sharing_classify_monitor(sharing, path, monitor, span);
  bool is_alone = monitor.kind == ABSTRACT_KNOWN && number < MOST_LOCATION_CLASSES - 1 &&
                  !g_hash_table_contains(sharing->footprint->exposed, monitor.known.object);
  return is_alone && path->trail.holds[number] > 0 ? (Abstract){.kind = ABSTRACT_OTHER_NUMBER}
                                                   : abstract_any_number();
}

/* The last walk has met no write that refutes a lock which it takes. */
void locks_conclude(Sharing *sharing) {
  Automaton *automaton = &sharing->automaton;
  LIST_EACH (action, automaton->actions) {
    LocationClass *class = &automaton->classes.items[action.location_class];
    if (!action.takes_lock || !class->cell || class->is_lock)
      continue;
    class->is_lock = true;
    Sections section = section_of_lock(action.location_class);
    LIST_PUSH(automaton->arena, &automaton->exclusions,
              (Exclusion){.first = section, .second = section});
  }
}

Span locks_find_unguarded_static(const Automaton *automaton) {
  Sections static_locks = 0;
  LIST_EACH (class, automaton->classes)
    static_locks |= class.is_lock && class.is_static ? section_of_lock(class_index) : 0;
  LIST_EACH (transition, automaton->transitions) {
    Action action = automaton->actions.items[transition.to];
    if (action_is_plain(action) && automaton->classes.items[action.location_class].is_static &&
        !(automaton->actions.items[transition.from].sections & static_locks))
      return transition.span;
  }
  return (Span){0};
}
