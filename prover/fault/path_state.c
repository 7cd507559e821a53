#include "prover/fault/path_state.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/resources.h"
#include "prover/fault/custody.h"
#include "prover/term/term_operator.h"

enum {
  MOST_STEPS = 60000,
  MOST_OF_A_SORT = 4,
  MOST_STATES = 48,
  COUNTED_CHANGES = 6, /* states that differ only past this many changes are of one sort */
};

bool object_comes_from_parameter(const Object *object) {
  while (object->source)
    object = object->source;
  return object->parameter != NULL;
}

Search *search_new(Verifier *verifier, const Method *method) {
  Arena *arena = arena_new();
  Search *search = ARENA_NEW(arena, Search);
  *search = (Search){.analysis = verifier->analysis,
                     .program = verifier->program,
                     .method = method,
                     .arena = arena,
                     .terms = term_table_new(arena),
                     .objects = g_hash_table_new(NULL, NULL),
                     .memo = memo_new(),
                     .step_limit = verifier_scaled(verifier, MOST_STEPS)};
  search->solver = solver_new(verifier->solver_context, search->terms);
  solver_set_frugal(search->solver, true);
  search->statics = search_add_object(search, type_of_class(search->program->object), true);
  return search;
}

void search_free(Search *search) {
  solver_free(search->solver);
  term_table_free(search->terms);
  g_hash_table_unref(search->objects);
  g_hash_table_unref(search->memo);
  arena_free(search->arena);
}

Object *search_add_object(Search *search, Type type, bool is_definite) {
  Object *object = ARENA_NEW(search->arena, Object);
  object->number = ++search->object_count;
  object->class = type.dimensions == 0 ? type.class : NULL;
  object->is_exact = object->class && object->class->is_final;
  object->term = is_definite ? term_reference(search->terms, object->number)
                             : term_variable(search->terms, "object", SORT_REFERENCE,
                                             (Range){.low = 0, .high = INT32_MAX});
  g_hash_table_insert(search->objects, (void *)object->term, object);
  return object;
}

/* Blocks lie far apart, and far from the numbers that programs use. */
#define BLOCK_DISTANCE ((Integer)1 << 40)
#define FIRST_BLOCK (0x5a5a5 * BLOCK_DISTANCE)

Object *search_add_block(Search *search) {
  Object *block = ARENA_NEW(search->arena, Object);
  block->number = ++search->object_count;
  block->term = term_integer(search->terms, FIRST_BLOCK + block->number * BLOCK_DISTANCE);
  g_hash_table_insert(search->objects, (void *)block->term, block);
  return block;
}

const Object *search_object(const Search *search, const Term *value) {
  if (value && value->sort == SORT_INTEGER && value->range.low > FIRST_BLOCK &&
      value->range.high <= INT64_MAX)
    value = term_integer(search->terms,
                         (value->range.low + BLOCK_DISTANCE / 2) / BLOCK_DISTANCE * BLOCK_DISTANCE);
  return value ? g_hash_table_lookup(search->objects, value) : NULL;
}

const Term *search_unknown(Search *search, Type type, const Object *source) {
  if (type.kind == TYPE_VOID)
    return NULL;
  if (type.kind != TYPE_REFERENCE)
    return term_variable(search->terms, "value", term_sort_of(type.kind), term_range_of(type.kind));
  Object *object = search_add_object(search, type, false);
  object->source = source;
  return object->term;
}

const Term **search_memo(Search *search, MemoKey key) {
  return (const Term **)memo_slot(search->memo, search->arena, key);
}

/* Facts */

static bool is_about_numbers(const Term *fact) {
  if (fact->kind == TERM_NOT)
    return is_about_numbers(fact->operands.items[0]);
  bool is_null_test = fact->kind == TERM_EQUAL && fact->operands.items[0]->sort == SORT_REFERENCE;
  return !is_null_test && fact->kind != TERM_APPLY;
}

bool path_state_assume(Search *search, PathState *state, const Term *fact) {
  if (fact->kind == TERM_CONSTANT)
    return term_is_true(fact);
  const Term *opposite = term_not(search->terms, fact);
  for (const Path *known = state->facts; known; known = known->parent) {
    if (known->fact == fact || known->fact == opposite)
      return known->fact == fact;
  }
  if (is_about_numbers(fact) && solver_knows(search->solver, state->facts, opposite))
    return false;
  state->facts = path_assume(search->terms, state->facts, fact);
  return !path_is_false(state->facts);
}

bool path_state_admits(Search *search, PathState state, const Term *fact) {
  const Term *goal = term_not(search->terms, fact);
  return solver_prove(search->solver, state.facts, goal, EFFORT_QUICK) == ANSWER_REFUTED;
}

Step *path_state_note(Search *search, PathState *state, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  Step step = {
      .span = span, .text = arena_format(search->arena, "%s", text), .earlier = state->trail};
  Step *added = arena_copy(search->arena, &step, sizeof step);
  state->trail = added;
  return added;
}

/* The heap */

void path_state_log(Search *search, PathState *state, Event event) {
  event.earlier = state->log;
  state->log = arena_copy(search->arena, &event, sizeof event);
}

const Event *path_state_find(PathState state, EventKind kind, const Object *object) {
  const Event *event = state.log;
  while (event && (event->kind != kind || event->object != object))
    event = event->earlier;
  return event;
}

static const Term *zero_of(Search *search, Type type) {
  return term_of_constant(search->terms, (Constant){.kind = type.kind});
}

/* What `holder.field` has held since `event`, or since the entry if that is NULL. */
static const Term *unknown_since(Search *search, const Event *event, const Object *holder,
                                 const Field *field) {
  const Term **known =
      search_memo(search, (MemoKey){.kind = KNOWN_FIELD_VALUE, .parts = {event, holder, field}});
  if (*known)
    return *known;
  if (field->type.kind != TYPE_REFERENCE)
    return *known = search_unknown(search, field->type, holder);
  bool is_constant = field->is_static && field->is_final;
  Type type = field->initial_type ? *field->initial_type : field->type;
  Object *object = search_add_object(search, type, field->initial_type || is_constant);
  object->is_exact |= field->initial_type != NULL;
  object->is_entry = !event && (holder->is_entry || holder == search->statics);
  object->is_in_memory = object->class && object->class->needs_no_closing;
  object->source = holder;
  object->field = field;
  return *known = object->term;
}

/* The library's constructors are not run, so their fields hold what the object wraps, or anything.
 */
static const Term *initial_value(Search *search, PathState state, const Object *holder,
                                 const Field *field) {
  if (holder->is_new && origin_is_source(field->owner->origin))
    return zero_of(search, field->type);
  const Event *wrap = path_state_find(state, EVENT_WRAP, holder);
  if (wrap && resources_is_type(search->analysis, field->type))
    return wrap->value;
  return unknown_since(search, NULL, holder, field);
}

const Term *path_state_read(Search *search, PathState state, const Object *holder,
                            const Field *field) {
  bool is_exposed =
      !field->is_final && (!holder->is_new || path_state_find(state, EVENT_GIVE, holder));
  for (const Event *event = state.log; event; event = event->earlier) {
    if (event->kind == EVENT_WRITE && event->object == holder && event->key == field)
      return event->value;
    bool is_forgotten = event->kind == EVENT_HAVOC
                            ? is_exposed && field->owner && effects_may_write(event->key, field)
                            : event->kind == EVENT_OPAQUE && event->object == holder;
    if (is_forgotten)
      return unknown_since(search, event, holder, field);
  }
  return field->owner ? initial_value(search, state, holder, field)
                      : unknown_since(search, NULL, holder, field);
}

const Term *path_state_load(Search *search, PathState state, const Object *array, const Term *index,
                            Type type) {
  for (const Event *event = state.log; event; event = event->earlier) {
    if (event->kind == EVENT_WRITE && event->object == array && event->key == index)
      return event->value;
  }
  if (array->is_new && !path_state_find(state, EVENT_GIVE, array))
    return zero_of(search, type);
  const Term **known =
      search_memo(search, (MemoKey){.kind = KNOWN_ELEMENT_VALUE, .parts = {array, index}});
  if (!*known && type.kind == TYPE_REFERENCE) {
    Object *element = search_add_object(search, type, false);
    element->is_element = true;
    element->source = array;
    *known = element->term;
  } else if (!*known) {
    *known = search_unknown(search, type, array);
  }
  return *known;
}

void path_state_write(Search *search, PathState *state, Event write) {
  const Object *holder = write.object;
  if (!holder->is_new && write.is_cell) {
    state->change_count++;
    write.step = state->trail;
  }
  path_state_log(search, state, write);
  const Object *stored = search_object(search, write.value);
  bool is_shared = !holder->is_new || path_state_find(*state, EVENT_GIVE, holder);
  /* An index that is not a constant may be any other, so the element may be found again. */
  bool is_untracked = !write.is_cell && ((const Term *)write.key)->kind != TERM_CONSTANT;
  if (stored && (is_shared || is_untracked) && !(stored->is_entry && stored->field))
    custody_give(search, state, stored);
}

/* Pruning */

static uint64_t mix(uint64_t hash, uint64_t part) {
  enum { MULTIPLIER = 1000003 };
  return hash * MULTIPLIER + part + 1;
}

/* States of one sort are likely to show the same faults. */
static uint64_t sort_of(PathState state) {
  uint64_t hash = mix(mix(0, state.flow.kind), state.flow.target);
  hash = mix(hash, state.flow.class ? state.flow.class->number : 0);
  hash = mix(hash, state.thrown.released != NULL);
  hash = mix(mix(hash, state.thrown.site.source != NULL), state.thrown.is_by_callback);
  hash = mix(hash, MIN(state.change_count, COUNTED_CHANGES));
  hash = mix(hash, MIN(state.release_count, COUNTED_CHANGES));
  if (state.value && state.value->kind == TERM_CONSTANT && state.value->sort != SORT_FLOAT &&
      state.value->sort != SORT_DOUBLE)
    hash = mix(hash, state.value->integer != 0);
  LIST_EACH (each, state.acquired) {
    if (each.status != STATUS_GIVEN_AWAY)
      hash = mix(mix(hash, each.site.start), each.status);
  }
  return hash;
}

static uint32_t length_of(PathState state) {
  return state.facts ? state.facts->length : 0;
}

/* The shortest path of a sort is the likeliest to be feasible, and has rank 0. The earliest and the
 * latest differ most in their branches, and come next. */
static uint32_t rank_of(PathStateList states, const uint64_t *sorts, uint32_t index) {
  uint32_t before = 0;
  uint32_t after = 0;
  bool is_shortest = true;
  for (uint32_t other = 0; other < states.count; other++) {
    if (other == index || sorts[other] != sorts[index])
      continue;
    before += other < index;
    after += other > index;
    is_shortest &=
        length_of(states.items[index]) + (other < index) <= length_of(states.items[other]);
  }
  return is_shortest ? 0 : 1 + MIN(before, after);
}

/* Normal ends go first among those of a rank: they show what the method is meant to do. */
void path_states_prune(Search *search, PathStateList *states, uint32_t first) {
  PathStateList all = {.items = states->items + first, .count = states->count - first};
  if (all.count <= MOST_OF_A_SORT)
    return;
  uint64_t *sorts = ARENA_ARRAY(search->arena, uint64_t, all.count);
  uint32_t *ranks = ARENA_ARRAY(search->arena, uint32_t, all.count);
  bool *is_kept = ARENA_ARRAY(search->arena, bool, all.count);
  LIST_EACH (state, all)
    sorts[state_index] = sort_of(state);
  LIST_EACH (state, all)
    ranks[state_index] = 2 * rank_of(all, sorts, state_index) + (state.flow.kind == FLOW_EXCEPTION);
  uint32_t chosen = 0;
  for (uint32_t rank = 0; rank < 2 * (1 + MOST_OF_A_SORT / 2); rank++) {
    uint32_t room = rank < 2 ? 2 * MOST_STATES : MOST_STATES;
    for (uint32_t index = 0; index < all.count && chosen < room; index++) {
      is_kept[index] |= ranks[index] == rank;
      chosen += ranks[index] == rank;
    }
  }
  states->count = first;
  LIST_EACH (state, all) {
    if (is_kept[state_index])
      states->items[states->count++] = state;
  }
}
