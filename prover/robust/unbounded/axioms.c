#include "prover/robust/unbounded/axioms.h"

enum { EVENTS, THREADS, LOCATIONS, ACTIONS };

const char *const AXIOM_SORT_NAMES[] = {
    [EVENTS] = "Event", [THREADS] = "Thread", [LOCATIONS] = "Location", [ACTIONS] = "Action"};

#define EQUAL(left, right) term_equal(axioms->table, left, right)
#define APPLY(symbol, ...) term_apply(axioms->table, symbol, TERMS(__VA_ARGS__))

/* Vocabulary */

const Term *event_does(const Axioms *axioms, const Term *x, uint32_t action) {
  return EQUAL(APPLY(axioms->action, x), axioms->actions.items[action]);
}

const Term *event_is(const Axioms *axioms, const Term *x, bool (*test)(Action action)) {
  TermList cases = {0};
  LIST_EACH (action, axioms->automaton->actions) {
    if (test(action))
      LIST_PUSH(term_table_arena(axioms->table), &cases, event_does(axioms, x, action_index));
  }
  return term_any(axioms->table, cases);
}

const Term *event_in_class(const Axioms *axioms, const Term *x, uint32_t location_class) {
  TermList cases = {0};
  LIST_EACH (action, axioms->automaton->actions) {
    if (action_accesses(action) && action.location_class == location_class)
      LIST_PUSH(term_table_arena(axioms->table), &cases, event_does(axioms, x, action_index));
  }
  return term_any(axioms->table, cases);
}

static const Term *event_in_sections(const Axioms *axioms, const Term *x, Sections sections) {
  TermList cases = {0};
  LIST_EACH (action, axioms->automaton->actions) {
    if (action.sections & sections)
      LIST_PUSH(term_table_arena(axioms->table), &cases, event_does(axioms, x, action_index));
  }
  return term_any(axioms->table, cases);
}

static const Term *is_old(const Axioms *axioms, const Term *x) {
  return APPLY(axioms->is_old, x);
}

const Term *event_exists(const Axioms *axioms, Moment moment, const Term *x) {
  return moment == BEFORE ? is_old(axioms, x) : ANY(is_old(axioms, x), EQUAL(x, axioms->next));
}

const Term *events_share_thread(const Axioms *axioms, const Term *x, const Term *y) {
  return EQUAL(APPLY(axioms->thread, x), APPLY(axioms->thread, y));
}

const Term *events_share_location(const Axioms *axioms, const Term *x, const Term *y) {
  return ALL(event_is(axioms, x, action_accesses), event_is(axioms, y, action_accesses),
             EQUAL(APPLY(axioms->location, x), APPLY(axioms->location, y)));
}

const Term *event_is_last(const Axioms *axioms, Moment moment, const Term *x) {
  const Term *was_last = ALL(is_old(axioms, x), APPLY(axioms->is_last, x));
  if (moment == BEFORE)
    return was_last;
  return ANY(EQUAL(x, axioms->next),
             ALL(was_last, NOT(events_share_thread(axioms, x, axioms->next))));
}

const Term *event_is_latest(const Axioms *axioms, Moment moment, const Term *x) {
  const Term *was_latest =
      ALL(is_old(axioms, x), event_is(axioms, x, action_writes), APPLY(axioms->is_latest, x));
  if (moment == BEFORE)
    return was_latest;
  const Term *is_overwritten = ALL(event_is(axioms, axioms->next, action_writes),
                                   events_share_location(axioms, x, axioms->next));
  return term_if(axioms->table, is_overwritten, EQUAL(x, axioms->next), was_latest);
}

const Term *event_in_view(const Axioms *axioms, Membership how, View view, const Term *x,
                          const Term *y) {
  return APPLY(axioms->views[how][view], x, y);
}

const Term *event_is_offered(const Axioms *axioms, Moment moment, Membership how,
                             uint32_t location_class, const Term *x) {
  const Term *was_offered = APPLY(axioms->offered[how][location_class], x);
  if (moment == BEFORE)
    return was_offered;
  const Term *is_replaced = ALL(event_is(axioms, axioms->next, action_writes),
                                event_in_class(axioms, axioms->next, location_class));
  return term_if(axioms->table, is_replaced,
                 event_in_view(axioms, how, VIEW_CARRIED, x, axioms->next), was_offered);
}

const Term *event_follows_tracked(const Axioms *axioms, const Term *y) {
  return APPLY(axioms->sequential, axioms->tracked, y);
}

/* Axioms */

static void state(Axioms *axioms, const Term *formula) {
  LIST_PUSH(term_table_arena(axioms->table), &axioms->formulas, formula);
}

static const Term *constant(const Axioms *axioms, const char *name, uint32_t sort) {
  return term_variable(axioms->table, name, sort_uninterpreted(sort), RANGE_ALL);
}

static const Symbol *predicate(const Axioms *axioms, const char *name) {
  return term_symbol(axioms->table, name, SORT_BOOLEAN, RANGE_ALL);
}

/* Each event has exactly one action. */
static void describe_actions(Axioms *axioms) {
  Arena *arena = term_table_arena(axioms->table);
  for (uint32_t number = 0; number < axioms->automaton->actions.count; number++) {
    const Term *action = constant(axioms, "action", ACTIONS);
    LIST_EACH (earlier, axioms->actions)
      state(axioms, NOT(EQUAL(earlier, action)));
    LIST_PUSH(arena, &axioms->actions, action);
  }
  LIST_EACH (x, axioms->events) {
    TermList cases = {0};
    for (uint32_t number = 0; number < axioms->actions.count; number++)
      LIST_PUSH(arena, &cases, event_does(axioms, x, number));
    state(axioms, term_any(axioms->table, cases));
  }
}

/* The classes divide the locations, and some have only one. */
static void describe_locations(Axioms *axioms) {
  LIST_EACH (class, axioms->automaton->classes) {
    const Symbol *is_member = predicate(axioms, "in_class");
    const Term *only = constant(axioms, "cell", LOCATIONS);
    LIST_EACH (x, axioms->events) {
      const Term *location = APPLY(axioms->location, x);
      const Term *in_class = event_in_class(axioms, x, class_index);
      state(axioms, IMPLIES(event_is(axioms, x, action_accesses),
                            EQUAL(in_class, APPLY(is_member, location))));
      if (class.cell)
        state(axioms, IMPLIES(in_class, EQUAL(location, only)));
    }
  }
}

/* A thread has one last event, which all its others happen before. The new event follows that by a
 * transition, or else starts a thread. */
static void describe_program_order(Axioms *axioms) {
  const Term *next = axioms->next;
  const Term *previous = axioms->previous;
  TermList cases = {0};
  LIST_EACH (transition, axioms->automaton->transitions)
    LIST_PUSH(term_table_arena(axioms->table), &cases,
              ALL(event_does(axioms, previous, transition.from),
                  event_does(axioms, next, transition.to)));
  state(axioms, NOT(is_old(axioms, next)));
  state(axioms,
        term_if(axioms->table, is_old(axioms, previous),
                ALL(event_is_last(axioms, BEFORE, previous),
                    events_share_thread(axioms, previous, next), term_any(axioms->table, cases)),
                event_does(axioms, next, BETWEEN_CALLS)));
  state(axioms, IMPLIES(is_old(axioms, axioms->tracked),
                        ALL(event_is_last(axioms, BEFORE, axioms->tracked_last),
                            events_share_thread(axioms, axioms->tracked, axioms->tracked_last))));
  LIST_EACH (x, axioms->events) {
    state(axioms, IMPLIES(ALL(is_old(axioms, x), events_share_thread(axioms, x, next)),
                          is_old(axioms, previous)));
    LIST_EACH (y, axioms->events) {
      const Term *ends_thread = ALL(is_old(axioms, x), event_is_last(axioms, BEFORE, y),
                                    events_share_thread(axioms, x, y));
      state(axioms, IMPLIES(ends_thread, event_in_view(axioms, AS_EVENT, VIEW_CURRENT, x, y)));
      state(axioms, IMPLIES(ALL(ends_thread, event_is_last(axioms, BEFORE, x)), EQUAL(x, y)));
    }
  }
}

/* A location that has been written has one latest write. The new event reads from that, or comes
 * next in modification order. */
static void describe_modification_order(Axioms *axioms) {
  const Term *next = axioms->next;
  const Term *source = axioms->source;
  state(axioms, IMPLIES(is_old(axioms, source), ALL(event_is_latest(axioms, BEFORE, source),
                                                    events_share_location(axioms, source, next))));
  LIST_EACH (x, axioms->events) {
    const Term *is_rival = ALL(is_old(axioms, x), event_is(axioms, x, action_writes),
                               events_share_location(axioms, x, next));
    state(axioms, IMPLIES(is_rival, is_old(axioms, source)));
    state(axioms, IMPLIES(ALL(is_rival, event_is_latest(axioms, BEFORE, x)), EQUAL(x, source)));
  }
}

static bool acquires_its_source(Action action) {
  return action_reads(action) && mode_acquires(action.mode);
}

static bool reads_atomically(Action action) {
  return action_reads(action) && action.mode != MODE_PLAIN;
}

static bool writes_atomically(Action action) {
  return action_writes(action) && action.mode != MODE_PLAIN;
}

static bool is_releasing_write(Action action) {
  return action_writes(action) && mode_releases(action.mode);
}

static bool is_atomic_update(Action action) {
  return reads_atomically(action) && action_writes(action);
}

static bool is_acquire_fence(Action action) {
  return action.kind == ACTION_FENCE && mode_acquires(action.mode);
}

static bool is_release_fence(Action action) {
  return action.kind == ACTION_FENCE && mode_releases(action.mode);
}

/* When `x` is in each view of the new event. It mirrors the steps of memory.c. */
static void describe_new_views(Axioms *axioms, Membership how, const Term *x) {
  const Term *next = axioms->next;
  const Term *had[VIEW_COUNT];
  const Term *has[VIEW_COUNT];
  for (View view = 0; view < VIEW_COUNT; view++) {
    const Term *from = view == VIEW_CARRIED ? axioms->source : axioms->previous;
    had[view] = ALL(is_old(axioms, from), event_in_view(axioms, how, view, x, from));
    has[view] = event_in_view(axioms, how, view, x, next);
  }
  const Term *is_read = ALL(term_boolean(axioms->table, how == AS_SEEN), is_old(axioms, x),
                            EQUAL(x, axioms->source), event_is(axioms, next, action_reads));
  state(axioms, IMPLIES(ANY(had[VIEW_CURRENT], is_read,
                            ALL(event_is(axioms, next, is_acquire_fence), had[VIEW_ACQUIRABLE]),
                            ALL(event_is(axioms, next, acquires_its_source), had[VIEW_CARRIED])),
                        has[VIEW_CURRENT]));
  state(axioms, IMPLIES(ANY(had[VIEW_ACQUIRABLE],
                            ALL(event_is(axioms, next, reads_atomically), had[VIEW_CARRIED])),
                        has[VIEW_ACQUIRABLE]));
  state(axioms, IMPLIES(ANY(had[VIEW_RELEASED],
                            ALL(event_is(axioms, next, is_release_fence), has[VIEW_CURRENT])),
                        has[VIEW_RELEASED]));
  state(axioms, IMPLIES(ANY(ALL(event_is(axioms, next, is_releasing_write), has[VIEW_CURRENT]),
                            ALL(event_is(axioms, next, writes_atomically), had[VIEW_RELEASED]),
                            ALL(event_is(axioms, next, is_atomic_update), had[VIEW_CARRIED])),
                        has[VIEW_CARRIED]));
}

/* Views nest, and hold whatever happens before one of their events. */
static void describe_view_laws(Axioms *axioms, const Term *x, const Term *y) {
  for (Membership how = 0; how < MEMBERSHIP_COUNT; how++) {
    const Term *is_current = event_in_view(axioms, how, VIEW_CURRENT, x, y);
    state(axioms, IMPLIES(event_in_view(axioms, how, VIEW_RELEASED, x, y), is_current));
    state(axioms, IMPLIES(is_current, event_in_view(axioms, how, VIEW_ACQUIRABLE, x, y)));
  }
  for (View view = 0; view < VIEW_COUNT; view++) {
    const Term *is_member = event_in_view(axioms, AS_EVENT, view, x, y);
    state(axioms, IMPLIES(is_member, event_in_view(axioms, AS_SEEN, view, x, y)));
    for (Membership how = 0; how < MEMBERSHIP_COUNT; how++)
      state(axioms,
            IMPLIES(ALL(event_in_view(axioms, how, VIEW_CURRENT, axioms->tracked, x), is_member),
                    event_in_view(axioms, how, view, axioms->tracked, y)));
  }
}

/* What a location offers is what the source of an access to it carries. */
static void describe_offers(Axioms *axioms, Membership how, const Term *x) {
  const Term *is_carried = ALL(is_old(axioms, axioms->source),
                               event_in_view(axioms, how, VIEW_CARRIED, x, axioms->source));
  LIST_EACH (class, axioms->automaton->classes) {
    if (class.cell)
      state(axioms, IMPLIES(ALL(event_in_class(axioms, axioms->next, class_index),
                                event_is_offered(axioms, BEFORE, how, class_index, x)),
                            is_carried));
  }
}

static void describe_happens_before(Axioms *axioms) {
  LIST_EACH (x, axioms->events) {
    state(axioms, IMPLIES(event_exists(axioms, AFTER, x),
                          event_in_view(axioms, AS_EVENT, VIEW_CURRENT, x, x)));
    for (Membership how = 0; how < MEMBERSHIP_COUNT; how++) {
      describe_new_views(axioms, how, x);
      describe_offers(axioms, how, x);
    }
    LIST_EACH (y, axioms->events) {
      if (x == axioms->tracked || y == axioms->next || y == axioms->previous)
        describe_view_laws(axioms, x, y);
    }
  }
}

/* A path to the new event ends in program order, in reads-from or modification order from the
 * source, or in from-reads. None leads from it. */
static void describe_sequential_order(Axioms *axioms) {
  const Term *next = axioms->next;
  const Term *reader = axioms->reader;
  const Term *is_new = EQUAL(axioms->tracked, next);
  const Term *by_thread =
      ALL(is_old(axioms, axioms->previous), event_follows_tracked(axioms, axioms->previous));
  const Term *by_source =
      ALL(is_old(axioms, axioms->source), event_follows_tracked(axioms, axioms->source));
  const Term *by_reader =
      ALL(is_old(axioms, reader), NOT(event_is(axioms, reader, action_writes)),
          event_is(axioms, next, action_writes), events_share_location(axioms, reader, next),
          event_follows_tracked(axioms, reader));
  state(axioms,
        IMPLIES(event_follows_tracked(axioms, next), ANY(is_new, by_thread, by_source, by_reader)));
  LIST_EACH (y, axioms->events)
    state(axioms, NOT(ALL(is_new, is_old(axioms, y), event_follows_tracked(axioms, y))));
}

static void describe_exclusion(Axioms *axioms, Exclusion exclusion, Moment moment) {
  const Term *applies = moment == BEFORE ? term_boolean(axioms->table, true) : axioms->extends_run;
  TermList ends = TERMS(axioms->next, axioms->previous, axioms->tracked_last, axioms->observer);
  LIST_EACH (x, ends) {
    LIST_EACH (y, ends) {
      const Term *are_inside =
          ALL(event_is_last(axioms, moment, x), event_in_sections(axioms, x, exclusion.first),
              event_is_last(axioms, moment, y), event_in_sections(axioms, y, exclusion.second));
      state(axioms, IMPLIES(ALL(applies, are_inside), events_share_thread(axioms, x, y)));
    }
  }
}

static const Term *name_event(Axioms *axioms, const char *name) {
  LIST_PUSH(term_table_arena(axioms->table), &axioms->events, constant(axioms, name, EVENTS));
  return LIST_LAST(axioms->events);
}

static void declare(Axioms *axioms) {
  static const char *const VIEW_NAMES[] = {[VIEW_CURRENT] = "happens_before",
                                           [VIEW_ACQUIRABLE] = "acquirable",
                                           [VIEW_RELEASED] = "released",
                                           [VIEW_CARRIED] = "carried"};
  TermTable *table = axioms->table;
  axioms->next = name_event(axioms, "next");
  axioms->previous = name_event(axioms, "previous");
  axioms->source = name_event(axioms, "source");
  axioms->reader = name_event(axioms, "reader");
  axioms->tracked = name_event(axioms, "tracked");
  axioms->tracked_last = name_event(axioms, "tracked_last");
  axioms->observer = name_event(axioms, "observer");
  axioms->extends_run = term_variable(table, "extends_run", SORT_BOOLEAN, RANGE_ALL);
  axioms->action = term_symbol(table, "action", sort_uninterpreted(ACTIONS), RANGE_ALL);
  axioms->thread = term_symbol(table, "thread", sort_uninterpreted(THREADS), RANGE_ALL);
  axioms->location = term_symbol(table, "location", sort_uninterpreted(LOCATIONS), RANGE_ALL);
  axioms->is_old = predicate(axioms, "old");
  axioms->is_last = predicate(axioms, "last");
  axioms->is_latest = predicate(axioms, "latest");
  axioms->sequential = predicate(axioms, "sequentially_before");
  for (Membership how = 0; how < MEMBERSHIP_COUNT; how++) {
    for (View view = 0; view < VIEW_COUNT; view++)
      axioms->views[how][view] = predicate(axioms, VIEW_NAMES[view]);
    for (uint32_t number = 0; number < MOST_LOCATION_CLASSES; number++)
      axioms->offered[how][number] = predicate(axioms, "offered");
  }
}

Axioms *axioms_new(TermTable *table, const Automaton *automaton) {
  Axioms *axioms = ARENA_NEW(term_table_arena(table), Axioms);
  *axioms = (Axioms){.table = table, .automaton = automaton};
  declare(axioms);
  describe_actions(axioms);
  describe_locations(axioms);
  describe_program_order(axioms);
  describe_modification_order(axioms);
  describe_happens_before(axioms);
  describe_sequential_order(axioms);
  LIST_EACH (exclusion, automaton->exclusions) {
    describe_exclusion(axioms, exclusion, BEFORE);
    describe_exclusion(axioms, exclusion, AFTER);
  }
  return axioms;
}
