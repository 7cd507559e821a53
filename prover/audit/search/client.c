#include "prover/audit/search/client.h"

#include "prover/audit/rule/call.h"
#include "prover/audit/rule/library.h"
#include "prover/engine/state/classes.h"

enum {
  POOL_SIZE = 1 << 16,
  MAX_PRODUCERS = 3,
  MAX_ACTIONS = 14,
  MAX_NESTING = 3,
  FIRST_OWN_ADDRESS = -(1 << 20), /* below the literals */
};

static SymbolicClient *client_of(const Run *run) {
  return (SymbolicClient *)run->plan.opponent;
}

/* Alternatives */

static bool join_into(Run *run, StateList states, State *joined) {
  LIST_EACH (state, states)
    states.items[state_index] = state_normal(state, NULL);
  states = states_join(run->proof, states);
  if (states.count > 0)
    *joined = states.items[0];
  return states.count > 0;
}

/* Splits off one alternative, and leaves the others in `rest`. */
static State branch_off(Run *run, State *rest, bool is_last) {
  if (is_last)
    return *rest;
  const Term *choice = run_choice(run);
  State chosen = state_assume(run->proof, *rest, choice);
  *rest = state_assume(run->proof, *rest, term_not(run->terms, choice));
  return chosen;
}

/* Events */

static Place cell_of(SymbolicClient *client, TypeKind kind, uint32_t index) {
  return (Place){.field = &client->run->proof->analysis->elements[kind],
                 .object = kind == TYPE_INT ? client->diary : client->pool,
                 .index = run_integer(client->run, index)};
}

const Term *client_newest_event(SymbolicClient *client, State state) {
  return memory_read(client->run->proof, state.memory, cell_of(client, TYPE_INT, 0));
}

static State record(SymbolicClient *client, State state, Event event) {
  Run *run = client->run;
  event.previous = client_newest_event(client, state);
  event.values = LIST_COPY(run->arena, event.values);
  LIST_PUSH(run->arena, &client->events, event);
  return run_write(run, state, cell_of(client, TYPE_INT, 0),
                   run_integer(run, client->events.count));
}

static TermList values_of(Run *run, const Term *value) {
  TermList values = {0};
  if (value)
    LIST_PUSH(run->arena, &values, value);
  return values;
}

/* Values */

static State hold(SymbolicClient *client, State state, const Term *object, Type type) {
  Holding holding = {.type = type, .slot = client->holdings.count};
  LIST_PUSH(client->run->arena, &client->holdings, holding);
  return run_write(client->run, state, cell_of(client, TYPE_REFERENCE, holding.slot), object);
}

/* `otherwise`, or something that the client holds and that may be of `type`. */
static const Term *held_or(SymbolicClient *client, State state, Type type, const Term *otherwise) {
  Run *run = client->run;
  LIST_EACH (holding, client->holdings) {
    const Term *held =
        type_is_subtype(holding.type, type)
            ? memory_read(run->proof, state.memory, cell_of(client, TYPE_REFERENCE, holding.slot))
            : term_null(run->terms);
    if (held != term_null(run->terms))
      otherwise = otherwise ? term_if(run->terms, run_choice(run), held, otherwise) : held;
  }
  return otherwise;
}

static const Term *allocate(SymbolicClient *client, State *state, Type type, const Term *length,
                            bool is_subclass) {
  Run *run = client->run;
  Allocation *allocation = object_allocate(run->proof, type, length);
  if (is_subclass) {
    allocation->class = run_integer(run, type.class->last);
    LIST_PUSH(run->arena, &client->subclassed, allocation->address);
  }
  *state = state_assume(run->proof, *state, object_facts(run->proof, allocation));
  state->memory = memory_allocate(run->proof, state->memory, allocation);
  return allocation->address;
}

static void note_array_type(SymbolicClient *client, Type type) {
  LIST_EACH (known, client->array_types) {
    if (type_equal(known, type))
      return;
  }
  if (type.dimensions == 1 && !type.class)
    LIST_PUSH(client->run->arena, &client->array_types, type);
}

/* Null, or an array or a plain object of the client's own, which may be one that it passed before.
 */
static const Term *bring(SymbolicClient *client, State *state, Type type) {
  Run *run = client->run;
  Proof *proof = run->proof;
  TermTable *terms = run->terms;
  Type object = type_of_class(proof->program->object);
  Type classes[] = {type,
                    type_array_of(type_plain(TYPE_BYTE)),
                    type_array_of(type_plain(TYPE_INT)),
                    type_array_of(type_plain(TYPE_LONG)),
                    type_array_of(object),
                    type_array_of(type_of_class(proof->program->string))};
  const Term *value = value_fresh(proof, "argument", type, SOURCE_ENTRY);
  const Term *fits = term_boolean(terms, false);
  for (size_t index = 0; index < G_N_ELEMENTS(classes); index++) {
    if (type_is_subtype(classes[index], type))
      fits = term_or(
          terms, fits,
          term_equal(terms, object_class(proof, value), classes_number(proof, classes[index])));
  }
  fits = term_and(terms, fits, term_less(terms, value, term_reference(terms, FIRST_OWN_ADDRESS)));
  *state = state_assume(proof, *state, term_or(terms, value_is_null(proof, value), fits));
  LIST_PUSH(run->arena, &client->arrays, value);
  note_array_type(client, type);
  return value;
}

static const Term *choose_number(SymbolicClient *client, Type type) {
  const Term *value = value_fresh(client->run->proof, "argument", type, SOURCE_ENTRY);
  if (value->sort == SORT_INTEGER)
    LIST_PUSH(client->run->arena, &client->numbers, value);
  return value;
}

static const Term *choose(SymbolicClient *client, State *state, Type type) {
  static const uint16_t LETTERS[] = {'a'};
  static const Text TEXT = {.units = LETTERS, .length = 1};
  Run *run = client->run;
  const Program *program = run->proof->program;
  if (type.kind != TYPE_REFERENCE)
    return choose_number(client, type);
  if (type.dimensions > 0 || type.class == program->object)
    return held_or(client, *state, type, bring(client, state, type));
  const Class *class = type.class;
  const Term *own = NULL;
  if (class == program->string)
    own = value_of_constant(run->proof, (Constant){.kind = TYPE_REFERENCE, .string = &TEXT});
  else if (surface_is_extensible(run->plan.surface, class) &&
           (class->is_interface || (class->is_abstract && g_str_equal(class->package, "java.io"))))
    own = allocate(client, state, type, NULL, true);
  const Term *null = term_null(run->terms);
  return held_or(client, *state, type,
                 own ? term_if(run->terms, run_choice(run), own, null) : null);
}

/* NULL if the client holds nothing on which `method` would run. */
static const Term *choose_receiver(SymbolicClient *client, State *state, const Method *method,
                                   const Class *class) {
  Run *run = client->run;
  const Term *receiver = NULL;
  LIST_EACH (holding, client->holdings) {
    const Class *held = holding.type.dimensions == 0 ? holding.type.class : NULL;
    if (!held || !class_is_subtype(held, class) ||
        (method && method->access != ACCESS_PRIVATE && class_dispatch(held, method) != method))
      continue;
    const Term *value =
        memory_read(run->proof, state->memory, cell_of(client, TYPE_REFERENCE, holding.slot));
    if (value != term_null(run->terms))
      receiver = receiver ? term_if(run->terms, run_choice(run), value, receiver) : value;
  }
  if (receiver)
    *state = state_assume(run->proof, *state, value_is_non_null(run->proof, receiver));
  return receiver;
}

/* Calls */

static bool is_worth_holding(Type type) {
  return type.dimensions > 0 || (type.class && type.class->origin == ORIGIN_GIVEN);
}

static const Term *make_receiver(SymbolicClient *client, State *state, const Method *constructor) {
  const Class *class = constructor->owner;
  bool is_extensible = surface_is_extensible(client->run->plan.surface, class);
  client->can_subclass |= is_extensible;
  if (class->is_abstract && !is_extensible)
    return NULL;
  return allocate(client, state, type_of_class(class), NULL,
                  is_extensible && (client->liberties.subclasses || class->is_abstract));
}

/* The client holds what the call gives as a `wanted`, if that is not NULL. */
static void call(SymbolicClient *client, State state, const Method *method, const Class *wanted,
                 bool goes_on, StateList *out) {
  Run *run = client->run;
  Proof *proof = run->proof;
  bool is_constructor = method->kind == METHOD_CONSTRUCTOR;
  TermList arguments = {0};
  LIST_EACH (parameter, method->parameters) {
    const Term *value = parameter_index > 0 || method->is_static
                            ? choose(client, &state, parameter->type)
                        : is_constructor ? make_receiver(client, &state, method)
                                         : choose_receiver(client, &state, method, method->owner);
    if (!value)
      return;
    LIST_PUSH(run->arena, &arguments, value);
  }
  const Term *made = is_constructor && arguments.count > 0 ? arguments.items[0] : NULL;
  state = run_assume_constraints(run, state, method, arguments);
  state =
      record(client, state,
             (Event){.kind = EVENT_MOVE, .move = MOVE_CALL, .method = method, .values = arguments});
  uint32_t first = run->obligations.count;
  StateList exits = {0};
  audit_follow(run, NULL, (Span){0}, method, arguments, state, &exits);
  for (uint32_t index = first; method == run->plan.method && index < run->obligations.count;
       index++)
    LIST_PUSH(run->arena, &client->targets, run->obligations.items[index]);
  run->obligations.count = first;
  exits = states_join(proof, exits);
  LIST_EACH (exit, exits) {
    bool fails = state_is_thrown(exit);
    const Term *result = fails ? NULL : is_constructor ? made : exit.value;
    if (fails && (!goes_on || !state_is_feasible(proof, exit)))
      continue;
    exit = record(client, exit,
                  (Event){.kind = EVENT_END, .values = values_of(run, result), .fails = fails});
    Type type = is_constructor ? type_of_class(method->owner)
                : wanted       ? type_of_class(wanted)
                               : method->result;
    if (result && wanted)
      exit = state_assume(proof, exit, object_is_instance(proof, result, type));
    if (result && is_worth_holding(type)) {
      note_array_type(client, type);
      exit = hold(client, exit, result, type);
    }
    states_add(proof, out, exit);
  }
}

void client_call_target(SymbolicClient *client, State state) {
  StateList unused = {0};
  call(client, state, client->run->plan.method, NULL, false, &unused);
}

/* Actions */

static bool changes_state(const Expr *expr, const void *context) {
  const Program *program = context;
  UnsafeOperation operation;
  if (expr->kind == EXPR_WRITE)
    return !class_is_subtype(expr->field.field->owner, program->throwable);
  if (expr->kind == EXPR_CALL && unsafe_describe(expr->call.method, &operation))
    return operation.action != UNSAFE_ACCESS || operation.atomic.operation != ATOMIC_GET;
  return expr->kind == EXPR_STORE;
}

static bool can_call(const Surface *surface, const Method *method) {
  return method->body && method->kind != METHOD_CLASS_INITIALIZER && !method->is_bridge &&
         method->access != ACCESS_PRIVATE && surface_is_entry(surface, method) &&
         !method_constrained_by(method);
}

static bool holds_a(const SymbolicClient *client, const Class *class) {
  LIST_EACH (holding, client->holdings) {
    if (holding.type.dimensions == 0 && class_is_subtype(holding.type.class, class))
      return true;
  }
  return false;
}

/* Can a call on one of its objects leave anything for a later call to find? */
static bool has_instance_fields(Arena *arena, const Class *class) {
  ClassList classes = class_and_subtypes(arena, class);
  for (const Class *above = class->superclass; above; above = above->superclass)
    LIST_PUSH(arena, &classes, above);
  LIST_EACH (each, classes) {
    LIST_EACH (field, each->fields) {
      if (!field->is_static && !field->is_ghost)
        return true;
    }
  }
  return false;
}

static bool uses_statics_of(const Surface *surface, MethodList methods, const Class *class) {
  LIST_EACH (method, methods) {
    ExprList code = surface_code(surface, method);
    LIST_EACH (expr, code) {
      const Field *field = expr->kind == EXPR_READ ? expr->field.field : NULL;
      if (field && field->is_static && field->owner == class &&
          (!field->is_final || field->type.dimensions > 0 ||
           surface_field_is(surface, field, FIELD_BLOCK)))
        return true;
    }
  }
  return false;
}

static bool loads_elements(const Surface *surface, MethodList methods, Type array) {
  LIST_EACH (method, methods) {
    ExprList code = surface_code(surface, method);
    LIST_EACH (expr, code) {
      if (expr->kind == EXPR_LOAD && type_equal(expr->element.array_type, array))
        return true;
    }
  }
  return false;
}

ActionList client_actions(SymbolicClient *client) {
  Run *run = client->run;
  const Surface *surface = run->plan.surface;
  const Program *program = run->proof->program;
  MethodList reached = surface_callees(surface, run->arena, run->plan.method);
  MethodList changing = surface_reaching(surface, run->arena, changes_state, program);
  ActionList actions = {0};
  LIST_EACH (class, program->classes) {
    if (class->origin != ORIGIN_GIVEN)
      continue;
    bool has_statics = uses_statics_of(surface, reached, class);
    bool is_held =
        holds_a(client, class) && (has_statics || has_instance_fields(run->arena, class));
    LIST_EACH (field, class->fields) {
      if ((field->is_static ? has_statics : is_held) && !field->is_final && !field->is_ghost &&
          field->access >= ACCESS_PROTECTED)
        LIST_PUSH(run->arena, &actions, (Action){.kind = MOVE_ASSIGN, .field = field});
    }
    LIST_EACH (method, class->methods) {
      bool is_plain = !method->is_static && method->kind == METHOD_ORDINARY;
      if ((is_plain ? is_held : has_statics) && can_call(surface, method) &&
          (method_list_has(changing, method) || is_worth_holding(method->result)))
        LIST_PUSH(run->arena, &actions, (Action){.kind = MOVE_CALL, .method = method});
    }
  }
  actions.count = MIN(actions.count, MAX_ACTIONS);
  LIST_EACH (array, client->array_types) {
    if (loads_elements(surface, reached, array))
      LIST_PUSH(run->arena, &actions, (Action){.kind = MOVE_STORE, .array = array});
  }
  return actions;
}

static void assign(SymbolicClient *client, State state, const Field *field, StateList *out) {
  Run *run = client->run;
  const Term *object = field->is_static ? value_statics(run->proof)
                                        : choose_receiver(client, &state, NULL, field->owner);
  if (!object)
    return;
  const Term *value = choose(client, &state, field->type);
  state = record(client, state,
                 (Event){.kind = EVENT_MOVE,
                         .move = MOVE_ASSIGN,
                         .field = field,
                         .values = field->is_static ? TERMS(value) : TERMS(object, value)});
  states_add(run->proof, out,
             run_write(run, state, (Place){.field = field, .object = object}, value));
}

static void store(SymbolicClient *client, State state, Type type, StateList *out) {
  Run *run = client->run;
  Proof *proof = run->proof;
  TermTable *terms = run->terms;
  const Term *array = choose(client, &state, type);
  const Term *index = choose_number(client, type_plain(TYPE_INT));
  const Term *value = choose_number(client, type_element(type));
  state =
      state_assume(proof, state,
                   term_all(terms, TERMS(value_is_non_null(proof, array),
                                         term_less_equal(terms, run_integer(run, 0), index),
                                         term_less(terms, index, object_length(proof, array)))));
  state =
      record(client, state,
             (Event){.kind = EVENT_MOVE, .move = MOVE_STORE, .values = TERMS(array, index, value)});
  Place place = {
      .field = analysis_elements(proof->analysis, type), .object = array, .index = index};
  states_add(proof, out, run_write(run, state, place, value));
}

bool client_act(SymbolicClient *client, State *state, ActionList actions, bool goes_on) {
  StateList outcomes = {0};
  State rest = *state;
  LIST_EACH (action, actions) {
    State chosen = branch_off(client->run, &rest, action_index + 1 == actions.count);
    if (action.kind == MOVE_CALL)
      call(client, chosen, action.method, NULL, goes_on, &outcomes);
    else if (action.kind == MOVE_ASSIGN)
      assign(client, chosen, action.field, &outcomes);
    else
      store(client, chosen, action.array, &outcomes);
  }
  return join_into(client->run, outcomes, state);
}

/* Callbacks */

static State reenter(SymbolicClient *client, State state) {
  Run *run = client->run;
  client->depth++;
  State rest = state;
  if (run->plan.method->kind == METHOD_ORDINARY)
    client_call_target(client, state);
  State busy = branch_off(run, &rest, false);
  StateList outcomes = {0};
  if (client_act(client, &busy, client_actions(client), true))
    LIST_PUSH(run->arena, &outcomes, busy);
  LIST_PUSH(run->arena, &outcomes, rest);
  client->depth--;
  join_into(run, outcomes, &state);
  return state;
}

static void reply(SymbolicClient *client, const ClientCall *callback, State state, StateList *out) {
  Run *run = client->run;
  Proof *proof = run->proof;
  const Method *method = callback->method;
  client->is_called_back = true;
  state = record(client, state,
                 (Event){.kind = EVENT_CALLBACK, .method = method, .values = callback->arguments});
  const Store *variables = state.store;
  LIST_EACH (argument, callback->arguments) {
    Type type = method->parameters.items[argument_index]->type;
    const Allocation *made = object_allocation(proof, argument);
    /* Within a constructor, this is how a client first gets at the object. */
    if (argument_index == 0 && made && is_worth_holding(made->type) &&
        !made->type.class->is_interface && !holds_a(client, made->type.class))
      state = hold(client, state, argument, made->type);
    note_array_type(client, type);
  }
  if (client->liberties.reenters && client->depth == 0)
    state = reenter(client, state);
  state.store = variables;

  const Allocation *receiver = object_allocation(proof, callback->arguments.items[0]);
  const Method *inherited = receiver ? class_dispatch(receiver->type.class, method) : method;
  if (inherited->body && origin_is_source(inherited->origin) &&
      callback->frame->depth < MAX_NESTING * 2)
    audit_follow(run, callback->frame, callback->span, inherited, callback->arguments,
                 record(client, branch_off(run, &state, false),
                        (Event){.kind = EVENT_REPLY, .reply = REPLY_INHERITED}),
                 out);

  State failing = record(client, branch_off(run, &state, false),
                         (Event){.kind = EVENT_REPLY, .reply = REPLY_THROW});
  const Class *failure = proof->program->runtime_exception;
  const Term *exception = allocate(client, &failing, type_of_class(failure), NULL, false);
  states_add(proof, out,
             state_throw(proof, failing, exception, flow_set_subtree(run->arena, failure), NULL));

  const Term *value =
      method->result.kind == TYPE_VOID ? NULL : choose(client, &state, method->result);
  state =
      record(client, state,
             (Event){.kind = EVENT_REPLY, .reply = REPLY_RETURN, .values = values_of(run, value)});
  states_add(proof, out, state_normal(state, value));
}

/* An object that is not the client's own is one of the library's. */
static void answer(Run *run, const ClientCall *callback, State state, StateList *out) {
  SymbolicClient *client = client_of(run);
  LIST_EACH (own, client->subclassed) {
    const Term *is_it = term_equal(run->terms, callback->arguments.items[0], own);
    State chosen = state_assume(run->proof, state, is_it);
    state = state_assume(run->proof, state, term_not(run->terms, is_it));
    if (term_is_false(is_it) || (!term_is_true(is_it) && !state_is_feasible(run->proof, chosen)))
      continue;
    ClientCall known = *callback;
    known.arguments = LIST_COPY(run->arena, known.arguments);
    known.arguments.items[0] = own;
    reply(client, &known, chosen, out);
  }
  if (state_is_feasible(run->proof, state))
    library_give_anything(run, callback, run_roughen(run, state), out);
}

static State note_allocation(Run *run, State state, const Term *size, bool fails) {
  return record(client_of(run), state,
                (Event){.kind = EVENT_ALLOCATION, .values = TERMS(size), .fails = fails});
}

/* Preparing */

static bool makes(const Expr *expr, const void *class) {
  return expr->kind == EXPR_NEW && class_is_subtype(expr->type.class, class);
}

static uint32_t cost_of(const Method *producer) {
  enum { OBJECT_COST = 4 };
  uint32_t cost = producer->kind == METHOD_CONSTRUCTOR ? 0 : 1;
  LIST_EACH (parameter, producer->parameters) {
    bool is_made = parameter_index == 0 && producer->kind == METHOD_CONSTRUCTOR;
    if (!is_made && parameter->type.class && parameter->type.dimensions == 0)
      cost += OBJECT_COST;
  }
  return cost;
}

static int compare_costs(const void *left, const void *right, G_GNUC_UNUSED void *context) {
  return (int)cost_of(*(const Method *const *)left) - (int)cost_of(*(const Method *const *)right);
}

/* The constructors and methods by which a client can get a `class`, the simplest first. */
static MethodList producers_of(Run *run, const Class *class) {
  const Surface *surface = run->plan.surface;
  MethodList producers = {0};
  ClassList classes = class_and_subtypes(run->arena, class);
  LIST_EACH (sub, classes) {
    LIST_EACH (method, sub->methods) {
      if (method->kind == METHOD_CONSTRUCTOR && sub->origin == ORIGIN_GIVEN &&
          can_call(surface, method))
        LIST_PUSH(run->arena, &producers, method);
    }
  }
  MethodList making = surface_reaching(surface, run->arena, makes, class);
  LIST_EACH (method, making) {
    const Class *result = method->result.dimensions == 0 ? method->result.class : NULL;
    if (result && class_is_subtype(class, result) && can_call(surface, method) &&
        (method->is_static || !class_is_subtype(method->owner, class)))
      LIST_PUSH(run->arena, &producers, method);
  }
  if (producers.count > 1)
    g_qsort_with_data(producers.items, (int)producers.count, sizeof(const Method *), compare_costs,
                      NULL);
  producers.count = MIN(producers.count, MAX_PRODUCERS);
  return producers;
}

static void obtain_for(SymbolicClient *client, State *state, const Method *method,
                       uint32_t nesting);

static void obtain(SymbolicClient *client, State *state, const Class *class, uint32_t nesting) {
  MethodList producers = producers_of(client->run, class);
  StateList outcomes = {0};
  State rest = *state;
  LIST_EACH (producer, producers) {
    State chosen = branch_off(client->run, &rest, producer_index + 1 == producers.count);
    obtain_for(client, &chosen, producer, nesting + 1);
    call(client, chosen, producer, class, false, &outcomes);
  }
  join_into(client->run, outcomes, state);
}

static void obtain_for(SymbolicClient *client, State *state, const Method *method,
                       uint32_t nesting) {
  LIST_EACH (parameter, method->parameters) {
    const Class *class = parameter->type.dimensions == 0 ? parameter->type.class : NULL;
    bool is_this = parameter_index == 0 && !method->is_static;
    if (is_this)
      class = method->kind == METHOD_CONSTRUCTOR ? NULL : method->owner;
    if (class && class->origin == ORIGIN_GIVEN && (is_this || !class->is_interface) &&
        nesting < MAX_NESTING)
      obtain(client, state, class, nesting);
  }
}

/* Runs the initialisers that `method` may set off, each after those that it sets off itself. What
 * they give is taken as exact, since a replay runs them anyway. */
static void initialise_for(SymbolicClient *client, State *state, const Method *method,
                           MethodList *done) {
  Run *run = client->run;
  MethodList callees = surface_callees(run->plan.surface, run->arena, method);
  LIST_EACH (callee, callees) {
    ExprList code = surface_code(run->plan.surface, callee);
    LIST_EACH (expr, code) {
      const Method *initialiser = expr->kind == EXPR_READ ? expr_initialiser(expr) : NULL;
      if (!initialiser || method_list_has(*done, initialiser))
        continue;
      LIST_PUSH(run->arena, done, initialiser);
      initialise_for(client, state, initialiser, done);
      StateList exits = {0};
      audit_follow(run, NULL, (Span){0}, initialiser, (TermList){0},
                   run_zero_statics(run, *state, initialiser->owner), &exits);
      const Term *is_rough = term_boolean(run->terms, true);
      LIST_EACH (exit, exits) {
        if (state_is_normal(exit)) {
          is_rough = state->is_rough;
          *state = exit;
        }
      }
      state->is_rough = is_rough;
    }
  }
}

bool client_prepare(SymbolicClient *client, State *state) {
  Run *run = client->run;
  const Method *target = run->plan.method;
  *state = run_start(run);
  client->pool = allocate(client, state, type_array_of(type_of_class(run->proof->program->object)),
                          run_integer(run, POOL_SIZE), false);
  client->diary =
      allocate(client, state, type_array_of(type_plain(TYPE_INT)), run_integer(run, 1), false);
  MethodList done = {0};
  if (target->kind == METHOD_CLASS_INITIALIZER) {
    LIST_PUSH(run->arena, &done, target);
    *state = run_zero_statics(run, *state, target->owner);
  }
  initialise_for(client, state, target, &done);
  LIST_EACH (method, target->owner->methods) {
    if (!target->is_static && can_call(run->plan.surface, method))
      initialise_for(client, state, method, &done);
  }
  run->obligations.count = 0;
  *state = run_write(run, *state, cell_of(client, TYPE_INT, 0), run_integer(run, 0));
  obtain_for(client, state, target, 0);
  return !run_is_abandoned(run);
}

SymbolicClient *client_open(RunPlan plan, Liberties liberties) {
  SymbolicClient *client = g_new(SymbolicClient, 1);
  plan.opponent = &client->opponent;
  *client = (SymbolicClient){.opponent = {.answer = answer, .note_allocation = note_allocation},
                             .liberties = liberties};
  client->run = run_new(plan);
  return client;
}

void client_close(SymbolicClient *client) {
  run_free(client->run);
  g_free(client);
}
