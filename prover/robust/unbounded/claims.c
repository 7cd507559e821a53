#include "prover/robust/unbounded/claims.h"

/* Choosing candidates */

static void add_form(Claims *claims, Form form) {
  LIST_PUSH(term_table_arena(claims->axioms->table), &claims->forms, form);
}

static bool class_has(const Automaton *automaton, uint32_t location_class,
                      bool (*test)(Action action)) {
  LIST_EACH (action, automaton->actions) {
    if (action_accesses(action) && action.location_class == location_class && test(action))
      return true;
  }
  return false;
}

static bool is_atomic(Action action) {
  return action.mode != MODE_PLAIN;
}

static bool is_atomic_write(Action action) {
  return is_atomic(action) && action_writes(action);
}

static bool is_no_update(Action action) {
  return !action_reads(action) || !action_writes(action);
}

static void add_forms_of_order(Claims *claims, bool excuses_fenced) {
  for (View view = 0; view < VIEW_COUNT; view++)
    add_form(claims, (Form){.kind = FORM_SEEN,
                            .view = view,
                            .excuses_fenced = excuses_fenced,
                            .excuses_location = view == VIEW_CARRIED});
  add_form(
      claims,
      (Form){.kind = FORM_EXCUSED, .excuses_fenced = excuses_fenced, .excuses_location = true});
}

static void add_forms_of_locks(Claims *claims, bool is_of_writes) {
  const Automaton *automaton = claims->axioms->automaton;
  for (View view = 0; view < VIEW_CARRIED; view++)
    add_form(claims, (Form){.kind = FORM_ORDERED, .view = view, .is_of_writes = is_of_writes});
  add_form(claims, (Form){.kind = FORM_ORDERED,
                          .view = VIEW_RELEASED,
                          .is_of_writes = is_of_writes,
                          .is_of_own_accesses = true});
  LIST_EACH (class, automaton->classes) {
    if (class_index != FENCES && class.cell && class_has(automaton, class_index, is_atomic_write))
      add_form(claims, (Form){.kind = FORM_HANDED_ON,
                              .channel = class_index,
                              .is_of_writes = is_of_writes,
                              .is_of_own_accesses = true});
  }
}

static bool is_origin(const Automaton *automaton, uint32_t location_class) {
  LIST_EACH (publication, automaton->publications) {
    if (publication.origin == location_class)
      return true;
  }
  return false;
}

/* Between calls a client may synchronize two threads. Only the current view survives that, so no
 * claim there rests on another. */
static bool is_candidate(const Automaton *automaton, Form form, uint32_t location_class,
                         Action action) {
  bool can_hold = form.view == VIEW_CARRIED
                      ? action_writes(action)
                      : form.view == VIEW_CURRENT || action.kind != ACTION_NONE;
  switch (form.kind) {
  case FORM_SEEN:
  case FORM_EXCUSED:
    return can_hold && class_has(automaton, location_class, is_atomic) &&
           class_has(automaton, location_class, is_no_update);
  case FORM_ORDERED:
    return can_hold && location_class != FENCES && action.sections != 0;
  case FORM_HANDED_ON:
    return location_class != FENCES;
  case FORM_UNBROKEN:
    return location_class == FENCES && action_writes(action) &&
           action.location_class == form.channel;
  }
  g_assert_not_reached();
}

Claims claims_open(const Axioms *axioms) {
  const Automaton *automaton = axioms->automaton;
  Claims claims = {.axioms = axioms};
  add_forms_of_order(&claims, false);
  if (class_has(automaton, FENCES, is_atomic))
    add_forms_of_order(&claims, true);
  if (automaton->exclusions.count > 0) {
    add_forms_of_locks(&claims, false);
    add_forms_of_locks(&claims, true);
  }
  LIST_EACH (class, automaton->classes) {
    if (class_index != FENCES && class.cell && is_origin(automaton, class_index))
      add_form(&claims, (Form){.kind = FORM_UNBROKEN, .channel = class_index});
  }
  uint32_t count = claims.forms.count * automaton->classes.count * automaton->actions.count;
  claims.standing = ARENA_ARRAY(term_table_arena(axioms->table), bool, count);
  LIST_EACH (form, claims.forms) {
    for (uint32_t number = 0; number < automaton->classes.count; number++) {
      LIST_EACH (action, automaton->actions)
        *claims_entry(&claims, form_index, number, action_index) =
            is_candidate(automaton, form, number, action);
    }
  }
  return claims;
}

bool *claims_entry(const Claims *claims, uint32_t form, uint32_t location_class, uint32_t action) {
  const Automaton *automaton = claims->axioms->automaton;
  uint32_t row = form * automaton->classes.count + location_class;
  return &claims->standing[row * automaton->actions.count + action];
}

bool claims_any_stands(const Claims *claims, uint32_t form, uint32_t location_class) {
  for (uint32_t action = 0; action < claims->axioms->actions.count; action++) {
    if (*claims_entry(claims, form, location_class, action))
      return true;
  }
  return false;
}

/* What they say */

static const Term *meaning_of_order(const Axioms *axioms, Form form, Moment moment, const Term *y) {
  const Term *x = axioms->tracked;
  TermTable *table = axioms->table;
  return IMPLIES(
      ALL(event_is_latest(axioms, moment, x), event_exists(axioms, moment, y),
          event_follows_tracked(axioms, y)),
      ANY(ALL(term_boolean(table, form.kind == FORM_SEEN),
              event_in_view(axioms, AS_SEEN, form.view, x, y)),
          ALL(term_boolean(table, form.excuses_fenced),
              event_is_offered(axioms, moment, AS_SEEN, FENCES, x)),
          ALL(term_boolean(table, form.excuses_location), events_share_location(axioms, x, y))));
}

static const Term *meaning_of_lock(const Axioms *axioms, Form form, Moment moment, const Term *x,
                                   const Term *y) {
  const Term *premise = ALL(event_exists(axioms, moment, x), event_is_last(axioms, moment, y));
  if (form.is_of_writes)
    premise = ALL(premise, event_is(axioms, x, action_writes));
  if (form.is_of_own_accesses)
    premise = ALL(premise, events_share_thread(axioms, x, y));
  return IMPLIES(premise, form.kind == FORM_ORDERED
                              ? event_in_view(axioms, AS_EVENT, form.view, x, y)
                              : event_is_offered(axioms, moment, AS_EVENT, form.channel, x));
}

static const Term *meaning(const Axioms *axioms, Form form, Moment moment, const Term *x,
                           const Term *y) {
  switch (form.kind) {
  case FORM_SEEN:
  case FORM_EXCUSED:
    return x == axioms->tracked ? meaning_of_order(axioms, form, moment, y)
                                : term_boolean(axioms->table, true);
  case FORM_ORDERED:
  case FORM_HANDED_ON:
    return meaning_of_lock(axioms, form, moment, x, y);
  case FORM_UNBROKEN:
    return IMPLIES(
        ALL(event_exists(axioms, moment, y), event_in_view(axioms, AS_EVENT, VIEW_CARRIED, x, y)),
        event_is_offered(axioms, moment, AS_EVENT, form.channel, x));
  }
  g_assert_not_reached();
}

const Term *claims_subject(const Claims *claims, uint32_t form, uint32_t location_class,
                           const Term *x) {
  return claims->forms.items[form].kind == FORM_UNBROKEN
             ? term_boolean(claims->axioms->table, location_class == FENCES)
             : event_in_class(claims->axioms, x, location_class);
}

const Term *claims_hold(const Claims *claims, uint32_t form, Moment moment, const Term *x,
                        const Term *y) {
  const Axioms *axioms = claims->axioms;
  Arena *arena = term_table_arena(axioms->table);
  TermList cases = {0};
  for (uint32_t number = 0; number < axioms->automaton->classes.count; number++) {
    TermList actions = {0};
    for (uint32_t action = 0; action < axioms->actions.count; action++) {
      if (*claims_entry(claims, form, number, action))
        LIST_PUSH(arena, &actions, event_does(axioms, y, action));
    }
    LIST_PUSH(arena, &cases,
              ALL(claims_subject(claims, form, number, x), term_any(axioms->table, actions)));
  }
  return IMPLIES(term_any(axioms->table, cases),
                 meaning(axioms, claims->forms.items[form], moment, x, y));
}

void claims_assume(const Claims *claims, Query *query) {
  const Axioms *axioms = claims->axioms;
  for (uint32_t form = 0; form < claims->forms.count; form++) {
    LIST_EACH (y, axioms->events) {
      if (y != axioms->next)
        query_assert(query, claims_hold(claims, form, BEFORE, axioms->tracked, y));
    }
    const Term *others[] = {axioms->source, axioms->reader, axioms->observer};
    for (size_t index = 0; index < G_N_ELEMENTS(others); index++)
      query_assert(query, claims_hold(claims, form, BEFORE, others[index], axioms->previous));
  }
}
