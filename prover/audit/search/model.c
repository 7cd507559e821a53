#include "prover/audit/search/model.h"

#include "core/machine/unsafe/blocks.h"
#include "prover/audit/rule/layout.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/obligation.h"

/* Choosing a model */

static bool is_refuted(Run *run, State state, const Term *goal) {
  Answer answer = solver_prove(run->proof->solver, state.path, goal, EFFORT_QUICK);
  return answer == ANSWER_REFUTED || answer == ANSWER_UNPROVED;
}

/* Adds `wish` to `state` if a model is left. */
static bool prefer(Run *run, State *state, const Term *goal, const Term *wish) {
  State wished = state_assume(run->proof, *state, wish);
  bool is_granted = term_is_true(wish) || is_refuted(run, wished, goal);
  if (is_granted)
    *state = wished;
  return is_granted;
}

const Term *model_has_usual_layout(Run *run) {
  const Term *fact = term_boolean(run->terms, true);
  for (TypeKind kind = TYPE_BOOLEAN; kind <= TYPE_REFERENCE; kind++) {
    const Term *base = layout_used_base(run, kind);
    if (base)
      fact = term_and(run->terms, fact,
                      term_equal(run->terms, base, run_integer(run, UNSAFE_USUAL_BASE)));
  }
  return fact;
}

static const Term *has_small_sizes(SymbolicClient *client, Integer bound) {
  Run *run = client->run;
  TermList facts = {0};
  LIST_EACH (array, client->arrays)
    LIST_PUSH(
        run->arena, &facts,
        term_less_equal(run->terms, object_length(run->proof, array), run_integer(run, bound)));
  LIST_EACH (event, client->events) {
    if (event.kind == EVENT_ALLOCATION && event.values.items[0]->kind != TERM_CONSTANT)
      LIST_PUSH(run->arena, &facts,
                term_less_equal(run->terms, event.values.items[0], run_integer(run, 1 << 16)));
  }
  return term_all(run->terms, facts);
}

static const Term *has_small_numbers(SymbolicClient *client, Integer least, Integer bound) {
  Run *run = client->run;
  TermTable *terms = run->terms;
  TermList facts = {0};
  LIST_EACH (number, client->numbers)
    LIST_PUSH(run->arena, &facts,
              term_and(terms, term_less_equal(terms, run_integer(run, least), number),
                       term_less_equal(terms, number, run_integer(run, bound))));
  return term_all(terms, facts);
}

static const Range BOUNDS[] = {{0, 1}, {0, 16}, {-16, 64}, {-65536, 65536}};

static const Term *is_within(SymbolicClient *client, Range bound) {
  return term_and(client->run->terms, has_small_sizes(client, bound.high),
                  has_small_numbers(client, bound.low, bound.high));
}

static bool prefer_small(SymbolicClient *client, State *state, const Term *goal) {
  Run *run = client->run;
  for (size_t index = 0; index < G_N_ELEMENTS(BOUNDS); index++) {
    if (prefer(run, state, goal, is_within(client, BOUNDS[index])))
      return true;
  }
  for (size_t index = 1; index < G_N_ELEMENTS(BOUNDS); index++) {
    if (prefer(run, state, goal, has_small_sizes(client, BOUNDS[index].high)))
      break;
  }
  return false;
}

/* Reading it */

typedef struct Named {
  Integer value;
  bool is_reference;
  Thing *thing;
} Named;

typedef struct Reader {
  SymbolicClient *client;
  Run *run;
  Arena *arena;
  AuditScenario *scenario;
  LIST(Named) named;
  LIST(Move *) open_moves;
  LIST(Reply *) open_replies;
  uint32_t allocations; /* in the outermost open move */
} Reader;

static const Term *value_of(const Reader *reader, const Term *term) {
  return obligation_model_value(reader->run->proof, term);
}

static Integer integer_of(const Reader *reader, const Term *term) {
  const Term *value = value_of(reader, term);
  return value ? value->integer : 0;
}

static Constant constant_of(const Reader *reader, const Term *term, TypeKind kind) {
  const Term *value = value_of(reader, term);
  if (type_kind_is_float(kind))
    return (Constant){.kind = kind, .real = value ? value->real : 0};
  return (Constant){.kind = kind, .integer = value ? (int64_t)value->integer : 0};
}

static Thing *add_thing(Reader *reader, const Term *term, ThingKind kind, Type type) {
  Thing *thing = ARENA_NEW(reader->arena, Thing);
  *thing = (Thing){.kind = kind, .number = reader->scenario->things.count, .type = type};
  LIST_PUSH(reader->arena, &reader->scenario->things, thing);
  Integer value = integer_of(reader, term);
  LIST_PUSH(reader->run->arena, &reader->named,
            (Named){.value = value, .is_reference = term->sort == SORT_REFERENCE, .thing = thing});
  thing->is_subclassed =
      term->sort == SORT_REFERENCE &&
      term_list_has(reader->client->subclassed, term_reference(reader->run->terms, value));
  return thing;
}

static const Thing *find_thing(const Reader *reader, const Term *term) {
  Integer value = integer_of(reader, term);
  LIST_EACH (named, reader->named) {
    if (named.value == value && named.is_reference == (term->sort == SORT_REFERENCE))
      return named.thing;
  }
  return NULL;
}

/* The elements that the run has read, as they were at first. */
static void read_items(Reader *reader, Thing *array, Integer address) {
  Proof *proof = reader->run->proof;
  Type element = type_element(array->type);
  LIST_EACH (place, reader->run->loaded) {
    if (place.field->type.kind != element.kind || integer_of(reader, place.object) != address)
      continue;
    Integer index = integer_of(reader, place.index);
    bool is_new = index >= 0 && index < array->length;
    LIST_EACH (item, array->items)
      is_new &= item.index != index;
    if (!is_new)
      continue;
    Constant value =
        constant_of(reader, memory_read(proof, proof->symbols->entry_memory, place), element.kind);
    if (value.integer != 0 && element.kind == TYPE_REFERENCE)
      reader->scenario->is_exact = false;
    else if (value.integer != 0)
      LIST_PUSH(reader->arena, &array->items, (Item){.index = (int64_t)index, .value = value});
  }
}

static const Thing *read_own_object(Reader *reader, const Term *term) {
  Proof *proof = reader->run->proof;
  Integer address = integer_of(reader, term);
  const Allocation *made = object_allocation(proof, term_reference(proof->terms, address));
  if (made)
    return add_thing(reader, term, THING_STAND_IN, made->type);
  Type type = classes_type_numbered(proof, integer_of(reader, object_class(proof, term)));
  Thing *thing = add_thing(reader, term, type.dimensions > 0 ? THING_ARRAY : THING_PLAIN, type);
  if (type.dimensions == 0)
    return thing;
  thing->length = (int64_t)integer_of(reader, object_length(proof, term));
  reader->scenario->is_large |= thing->length > SCENARIO_MOST_BYTES / (int64_t)sizeof(int64_t);
  read_items(reader, thing, address);
  return thing;
}

static Datum datum_of(Reader *reader, const Term *term, Type type) {
  Proof *proof = reader->run->proof;
  bool may_be_named = type.kind == TYPE_REFERENCE || type.kind == TYPE_LONG;
  const Thing *thing = may_be_named ? find_thing(reader, term) : NULL;
  if (thing)
    return (Datum){.thing = thing};
  if (type.kind != TYPE_REFERENCE)
    return (Datum){.constant = constant_of(reader, term, type.kind)};
  if (integer_of(reader, term) == 0)
    return (Datum){.constant.kind = TYPE_REFERENCE};
  if (type.class != proof->program->string || type.dimensions > 0)
    return (Datum){.thing = read_own_object(reader, term)};
  Text text = text_from_utf8(reader->arena, "a");
  return (Datum){.constant = {.kind = TYPE_REFERENCE,
                              .string = arena_copy(reader->arena, &text, sizeof text)}};
}

static Type operand_type(const Reader *reader, const Event *event, const Move *move,
                         uint32_t index) {
  switch (event->move) {
  case MOVE_CALL:
    return event->method->parameters.items[index]->type;
  case MOVE_ASSIGN:
    return index + 1 == event->values.count ? event->field->type
                                            : type_of_class(event->field->owner);
  case MOVE_STORE:
    return index == 0   ? type_of_class(reader->run->proof->program->object)
           : index == 1 ? type_plain(TYPE_INT)
                        : type_element(move->operands.items[0].thing->type);
  }
  g_assert_not_reached();
}

static Reply *add_reply(Reader *reader, const Thing *receiver, const Method *method) {
  Reply *reply = ARENA_NEW(reader->arena, Reply);
  *reply = (Reply){.receiver = receiver, .method = method};
  LIST_PUSH(reader->arena, &reader->scenario->replies, reply);
  return reply;
}

static void begin_move(Reader *reader, const Event *event) {
  Move *move = ARENA_NEW(reader->arena, Move);
  *move = (Move){.kind = event->move, .method = event->method, .field = event->field};
  bool constructs = event->move == MOVE_CALL && event->method->kind == METHOD_CONSTRUCTOR;
  if (constructs)
    move->result = add_thing(reader, event->values.items[0], THING_RESULT,
                             type_of_class(event->method->owner));
  LIST_EACH (value, event->values)
    LIST_PUSH(reader->arena, &move->operands,
              datum_of(reader, value, operand_type(reader, event, move, value_index)));
  bool is_nested = reader->open_replies.count > 0;
  LIST_PUSH(reader->arena,
            is_nested ? &LIST_LAST(reader->open_replies)->moves : &reader->scenario->moves, move);
  if (event->move != MOVE_CALL)
    return;
  if (!is_nested)
    reader->allocations = 0;
  LIST_PUSH(reader->run->arena, &reader->open_moves, move);
  /* The client's own call of a method that it overrides goes on to the library's. */
  bool has_receiver = !constructs && !event->method->is_static && move->operands.count > 0;
  const Thing *receiver = has_receiver ? move->operands.items[0].thing : NULL;
  if (receiver && receiver->is_subclassed)
    add_reply(reader, receiver, event->method);
}

static void end_move(Reader *reader, const Event *event) {
  Move *move = reader->open_moves.items[--reader->open_moves.count];
  move->throws = event->fails;
  const Term *result = event->values.count > 0 ? event->values.items[0] : NULL;
  Type type = move->method->result;
  if (!result || move->result || (type.kind != TYPE_REFERENCE && type.kind != TYPE_LONG))
    return;
  Integer value = integer_of(reader, result);
  if ((type.kind == TYPE_LONG ? value >= BLOCK_SPACING : value != 0) && !find_thing(reader, result))
    move->result = add_thing(reader, result, THING_RESULT, type);
}

static void read_event(Reader *reader, const Event *event) {
  switch (event->kind) {
  case EVENT_MOVE:
    begin_move(reader, event);
    break;
  case EVENT_END:
    end_move(reader, event);
    break;
  case EVENT_CALLBACK:
    LIST_PUSH(reader->run->arena, &reader->open_replies,
              add_reply(reader, find_thing(reader, event->values.items[0]), event->method));
    break;
  case EVENT_REPLY: {
    Reply *reply = reader->open_replies.items[--reader->open_replies.count];
    reply->kind = event->reply;
    if (event->values.count > 0)
      reply->value = datum_of(reader, event->values.items[0], reply->method->result);
    break;
  }
  case EVENT_ALLOCATION:
    if (event->fails && reader->allocations < 64)
      reader->open_moves.items[0]->failing |= UINT64_C(1) << reader->allocations;
    reader->scenario->is_large |=
        !event->fails && integer_of(reader, event->values.items[0]) > SCENARIO_MOST_BYTES;
    reader->allocations++;
    break;
  }
}

static AuditScenario *read_scenario(SymbolicClient *client, Arena *arena, State state) {
  Run *run = client->run;
  Reader reader = {
      .client = client, .run = run, .arena = arena, .scenario = ARENA_NEW(arena, AuditScenario)};
  AuditScenario *scenario = reader.scenario;
  scenario->is_exact = !state.is_rough || !integer_of(&reader, state.is_rough);
  scenario->layout.reference_width = (uint8_t)run->plan.reference_width;
  for (TypeKind kind = TYPE_BOOLEAN; kind <= TYPE_REFERENCE; kind++) {
    if (layout_used_base(run, kind))
      scenario->layout.array_bases[kind] =
          (uint8_t)integer_of(&reader, layout_used_base(run, kind));
  }
  LIST(const Event *) chain = {0};
  for (Integer number = integer_of(&reader, client_newest_event(client, state)); number != 0;) {
    /* A rough step may have hidden the chain. */
    if (number < 0 || number > client->events.count ||
        (chain.count > 0 && &client->events.items[number - 1] >= LIST_LAST(chain)))
      return NULL;
    LIST_PUSH(run->arena, &chain, &client->events.items[number - 1]);
    number = integer_of(&reader, LIST_LAST(chain)->previous);
  }
  for (uint32_t index = chain.count; index-- > 0;)
    read_event(&reader, chain.items[index]);
  /* The replies that are under way get no further than the violation. */
  LIST_EACH (reply, reader.open_replies)
    reply->kind = REPLY_THROW;
  LIST_EACH (allocation, run->proof->symbols->allocations) {
    if (allocation->length && allocation->length->kind != TERM_CONSTANT)
      scenario->is_large |=
          integer_of(&reader, allocation->length) > SCENARIO_MOST_BYTES / (int64_t)sizeof(int64_t);
  }
  return scenario->moves.count > 0 ? scenario : NULL;
}

AuditScenario *model_find_scenario(SymbolicClient *client, Arena *arena, State state,
                                   const Term *goal, bool must_be_small) {
  Run *run = client->run;
  if (must_be_small)
    state = state_assume(run->proof, state, is_within(client, BOUNDS[G_N_ELEMENTS(BOUNDS) - 1]));
  if (!is_refuted(run, state, goal))
    return NULL;
  if (state.is_rough)
    prefer(run, &state, goal, term_not(run->terms, state.is_rough));
  prefer(run, &state, goal, model_has_usual_layout(run));
  bool is_small = prefer_small(client, &state, goal);
  /* Only this answer comes with a model that meets all the facts for sure. */
  Answer answer = solver_prove(run->proof->solver, state.path, goal, EFFORT_FULL);
  if (answer != ANSWER_REFUTED && answer != ANSWER_UNPROVED)
    return NULL;
  AuditScenario *scenario = read_scenario(client, arena, state);
  if (!scenario)
    return NULL;
  scenario->is_exact &= answer == ANSWER_REFUTED;
  scenario->is_small = is_small;
  return scenario;
}
