#include "prover/robust/unbounded/induction.h"

#include "prover/robust/unbounded/claims.h"

/* In the solver's units. */
enum { WORK_PER_QUERY = 20 * 1000 * 1000, WORK_IN_ALL = 400 * 1000 * 1000 };

typedef struct Induction {
  const Automaton *automaton;
  const Axioms *axioms;
  Claims claims;
  FirstOrder *logic;
  Query *query; /* the axioms, and the claims that stood when it was made */
  Unsupported doubt;
} Induction;

/* Queries */

static void renew_query(Induction *induction) {
  g_clear_pointer(&induction->query, query_free);
  induction->query = query_new_propositional(induction->logic);
  LIST_EACH (formula, induction->axioms->formulas)
    query_assert(induction->query, formula);
  claims_assume(&induction->claims, induction->query);
}

/* A variable that stands for `formula` among the assumptions of a check. */
static const Term *switch_for(const Induction *induction, const Term *formula) {
  const Axioms *axioms = induction->axioms;
  const Term *variable = term_variable(axioms->table, "case", SORT_BOOLEAN, RANGE_ALL);
  query_assert(induction->query, IMPLIES(variable, formula));
  return variable;
}

/* It is false once there is a doubt, and an undecided query is one. */
static bool has_model(Induction *induction, const Term *assumption) {
  if (induction->doubt.reason)
    return false;
  QueryAnswer answer = first_order_work(induction->logic) < WORK_IN_ALL
                           ? query_check(induction->query, TERMS(assumption), WORK_PER_QUERY)
                           : QUERY_UNDECIDED;
  if (answer == QUERY_UNDECIDED)
    induction->doubt.reason = "the induction takes more work than the solver may do";
  return answer == QUERY_SATISFIABLE;
}

static uint32_t action_in_model(const Induction *induction, const Term *event) {
  uint32_t action = 0;
  while (action + 1 < induction->automaton->actions.count &&
         !query_holds(induction->query, event_does(induction->axioms, event, action)))
    action++;
  return action;
}

/* Finding the invariant */

/* One search for the steps that break claims. */
typedef struct Sweep {
  TermList picks;    /* by form: a switch that says a standing claim of it is broken */
  TermList breaches; /* by form: the claims that stood at the start fail after the step */
  bool has_refuted;
} Sweep;

/* Gives up each claim that the model breaks. */
static void refute(Induction *induction, Sweep *sweep, uint32_t location_class) {
  const Axioms *axioms = induction->axioms;
  const Claims *claims = &induction->claims;
  uint32_t action = action_in_model(induction, axioms->observer);
  TermList exemptions = {0};
  LIST_EACH (breach, sweep->breaches) {
    bool *stands = claims_entry(claims, breach_index, location_class, action);
    const Term *is_subject = claims_subject(claims, breach_index, location_class, axioms->tracked);
    if (!*stands || !query_holds(induction->query, ALL(is_subject, breach)))
      continue;
    *stands = false;
    LIST_PUSH(term_table_arena(axioms->table), &exemptions,
              NOT(ALL(sweep->picks.items[breach_index], is_subject,
                      event_does(axioms, axioms->observer, action))));
  }
  if (exemptions.count == 0)
    induction->doubt.reason = "the solver gave a model that breaks no claim";
  query_assert(induction->query, term_all(axioms->table, exemptions));
  sweep->has_refuted = true;
}

/* The new event has the class `second`. Those that access nothing go with the fences. */
static void try_pair(Induction *induction, Sweep *sweep, uint32_t first, uint32_t second) {
  const Axioms *axioms = induction->axioms;
  TermList cases = {0};
  LIST_EACH (pick, sweep->picks) {
    if (claims_any_stands(&induction->claims, pick_index, first))
      LIST_PUSH(term_table_arena(axioms->table), &cases,
                ALL(pick, claims_subject(&induction->claims, pick_index, first, axioms->tracked)));
  }
  if (cases.count == 0)
    return;
  const Term *is_second = event_in_class(axioms, axioms->next, second);
  if (second == FENCES)
    is_second = ANY(is_second, NOT(event_is(axioms, axioms->next, action_accesses)));
  const Term *breaks_claim =
      switch_for(induction, ALL(axioms->extends_run, is_second, term_any(axioms->table, cases)));
  while (has_model(induction, breaks_claim))
    refute(induction, sweep, first);
}

/* Returns whether the claims that stand are not inductive. Some have then been given up. */
static bool weaken(Induction *induction) {
  const Axioms *axioms = induction->axioms;
  Arena *arena = term_table_arena(axioms->table);
  renew_query(induction);
  Sweep sweep = {0};
  for (uint32_t form = 0; form < induction->claims.forms.count; form++) {
    const Term *breach =
        NOT(claims_hold(&induction->claims, form, AFTER, axioms->tracked, axioms->observer));
    LIST_PUSH(arena, &sweep.breaches, breach);
    LIST_PUSH(arena, &sweep.picks, switch_for(induction, breach));
  }
  uint32_t count = induction->automaton->classes.count;
  for (uint32_t first = 0; first < count; first++) {
    for (uint32_t second = 0; second < count; second++)
      try_pair(induction, &sweep, first, second);
  }
  return sweep.has_refuted && !induction->doubt.reason;
}

/* What it must show */

static Span span_of(const Automaton *automaton, uint32_t from, uint32_t to) {
  LIST_EACH (transition, automaton->transitions) {
    if (transition.from == from && transition.to == to)
      return transition.span;
  }
  return (Span){0};
}

/* The new event may be stale, so nothing is known of the run after it. */
static void exclude(Induction *induction, const Term *fault, const char *reason) {
  const Axioms *axioms = induction->axioms;
  if (!has_model(induction, switch_for(induction, fault)))
    return;
  Span span = span_of(induction->automaton, action_in_model(induction, axioms->previous),
                      action_in_model(induction, axioms->next));
  induction->doubt = (Unsupported){.span = span, .reason = reason};
}

static const Term *is_known_to_thread(const Axioms *axioms, Membership how, const Term *x) {
  return event_in_view(axioms, how, VIEW_CURRENT, x, axioms->previous);
}

/* An earlier access conflicts with the new one, and does not happen before its thread. */
static const Term *race(const Axioms *axioms) {
  const Term *earlier = axioms->tracked;
  const Term *next = axioms->next;
  return ALL(
      event_exists(axioms, BEFORE, earlier), events_share_location(axioms, earlier, next),
      ANY(event_is(axioms, earlier, action_writes), event_is(axioms, next, action_writes)),
      ANY(event_is(axioms, earlier, action_is_plain), event_is(axioms, next, action_is_plain)),
      NOT(is_known_to_thread(axioms, AS_EVENT, earlier)));
}

static bool is_store(Action action) {
  return action.kind == ACTION_STORE;
}

static const Term *takes_lock(const Axioms *axioms, const Term *x) {
  const Term *any = term_boolean(axioms->table, false);
  LIST_EACH (action, axioms->automaton->actions) {
    if (action.takes_lock && axioms->automaton->classes.items[action.location_class].is_lock)
      any = ANY(any, event_does(axioms, x, action_index));
  }
  return any;
}

/* The latest write is before the thread in the sequential order, which has not seen it. Nothing can
 * come between an update and its source, so a write is stale only right before a store. By locks.h,
 * taking a lock is never stale. */
static const Term *stale_access(const Axioms *axioms) {
  const Term *latest = axioms->tracked;
  const Term *store = axioms->observer;
  const Term *next = axioms->next;
  const Term *has_gap =
      ALL(event_exists(axioms, BEFORE, store), event_is(axioms, store, is_store),
          events_share_location(axioms, store, next),
          NOT(is_known_to_thread(axioms, AS_EVENT, store)), NOT(takes_lock(axioms, next)));
  return ALL(event_is_latest(axioms, BEFORE, latest), events_share_location(axioms, latest, next),
             event_follows_tracked(axioms, axioms->previous),
             NOT(is_known_to_thread(axioms, AS_SEEN, latest)),
             IMPLIES(event_is(axioms, next, action_writes), has_gap));
}

/* `tracked` is a private access to an object that the new write makes reachable. The write must
 * carry it, unless it is plain. If it or a read of its class is plain, the access must happen
 * before it. An earlier write of the reference has met the same obligation. */
static const Term *lost_access(const Axioms *axioms, Publication publication) {
  const Automaton *automaton = axioms->automaton;
  const Term *access = axioms->tracked;
  const Term *earlier = axioms->observer;
  Action write = publication.write;
  bool needs_order = action_is_plain(write);
  const Term *is_write = term_boolean(axioms->table, false);
  LIST_EACH (action, automaton->actions) {
    if (action.location_class != write.location_class)
      continue;
    needs_order |= action_reads(action) && action_is_plain(action);
    if (action.kind == write.kind && action.mode == write.mode)
      is_write = ANY(is_write, event_does(axioms, axioms->next, action_index));
  }
  const Term *is_ordered = is_known_to_thread(axioms, AS_EVENT, access);
  const Term *known = is_write;
  if (publication.knowledge == KNOWLEDGE_ACQUIRED)
    known = ALL(known, is_ordered);
  const Term *was_carried =
      ALL(event_exists(axioms, BEFORE, earlier), event_is(axioms, earlier, action_writes),
          event_in_class(axioms, earlier, publication.origin),
          ANY(event_is(axioms, earlier, action_is_plain),
              event_in_view(axioms, AS_EVENT, VIEW_CARRIED, access, earlier)));
  if (publication.origin != FENCES && automaton->classes.items[publication.origin].cell)
    known = ALL(known, was_carried);
  const Term *is_carried = event_in_view(axioms, AS_EVENT, VIEW_CARRIED, access, axioms->next);
  return ALL(known, ANY(ALL(term_boolean(axioms->table, !action_is_plain(write)), NOT(is_carried)),
                        ALL(term_boolean(axioms->table, needs_order), NOT(is_ordered))));
}

static void check_publications(Induction *induction) {
  LIST_EACH (publication, induction->automaton->publications) {
    if (has_model(induction, switch_for(induction, lost_access(induction->axioms, publication))))
      induction->doubt = (Unsupported){
          .span = publication.span,
          .reason = publication.knowledge == KNOWLEDGE_ACQUIRED
                        ? "this publishes an object, and may not release it"
                        : "this passes on a reference that may not have been acquired"};
  }
}

/* Contradictory axioms would prove anything. So each action must have a model in which it happens,
 * beside an event of another thread. */
static void check_vacuity(Induction *induction) {
  const Axioms *axioms = induction->axioms;
  const Term *has_company = ALL(axioms->extends_run, event_exists(axioms, BEFORE, axioms->tracked),
                                NOT(events_share_thread(axioms, axioms->tracked, axioms->next)));
  bool is_met[MOST_ACTIONS] = {false};
  LIST_EACH (transition, induction->automaton->transitions) {
    if (is_met[transition.to])
      continue;
    is_met[transition.to] = true;
    const Term *happens = ALL(has_company, event_does(axioms, axioms->next, transition.to));
    if (!has_model(induction, switch_for(induction, happens)) && !induction->doubt.reason)
      induction->doubt =
          (Unsupported){.span = transition.span,
                        .reason = "the axioms and facts have no model in which this happens, so a "
                                  "proof from them would be vacuous"};
  }
}

Unsupported induction_over_events(const Automaton *automaton) {
  if (automaton->actions.count > MOST_ACTIONS)
    return (Unsupported){.reason = "the class has too many kinds of shared access"};
  Arena *arena = arena_new();
  TermTable *table = term_table_new(arena);
  const Axioms *axioms = axioms_new(table, automaton);
  Induction induction = {.automaton = automaton,
                         .axioms = axioms,
                         .claims = claims_open(axioms),
                         .logic = first_order_new(table, AXIOM_SORT_NAMES)};
  while (weaken(&induction)) {
  }
  exclude(&induction, race(axioms),
          "this access and another conflict, one is plain, and no lock is known to order them");
  check_publications(&induction);
  exclude(&induction, stale_access(axioms),
          "this access may miss a write that comes before it in the sequential order");
  check_vacuity(&induction);
  query_free(induction.query);
  first_order_free(induction.logic);
  term_table_free(table);
  arena_free(arena);
  return induction.doubt;
}
