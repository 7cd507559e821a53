/* What each instruction does to a path. It mirrors core/machine/step.c. */
#include "prover/robust/unbounded/walk.h"

#include "prover/robust/rounds.h"
#include "prover/robust/unbounded/locks.h"

enum { MOST_FRAMES = 32, MOST_SYMBOLS = 64, MOST_ELEMENTS = 64, MOST_PATHS = 100 * 1000 };

static const Flow NORMAL = {FLOW_NORMAL};
static const Flow RETURN = {FLOW_RETURN};

static const Instruction *instruction_of(const Activation *frame) {
  return &frame->routine->code.items[frame->at];
}

Span walk_span(const Path *path) {
  Span span = {0};
  LIST_EACH (frame, path->frames) {
    if (frame.routine->method->origin != ORIGIN_LIBRARY)
      span = instruction_of(&frame)->expr->span;
  }
  return span;
}

Place walk_place(const Walk *walk, const Path *path) {
  Place place = {.span = walk_span(path)};
  LIST_EACH (frame, path->frames)
    place.sections |= facts_sections_at(walk->facts, instruction_of(&frame)->expr->span);
  return place;
}

static void give_up(Walk *walk, const Path *path, const char *reason) {
  sharing_doubt(&walk->sharing, walk_span(path), reason);
}

void walk_schedule(Walk *walk, const Path *path) {
  StateKey key;
  Path *normal = path->frames.count > 0 ? path_normalise(walk->arena, path, &key) : NULL;
  if (!normal || !state_set_add(&walk->visited, key))
    return;
  if (normal->symbols.count > MOST_SYMBOLS || walk->visited.count > MOST_PATHS)
    give_up(walk, path, "there are too many paths, or too many private objects on one");
  LIST_PUSH(walk->arena, &walk->pending, normal);
}

/* Values */

static Abstract value_of(const Walk *walk, const Path *path, const Operand *operand) {
  return operand->variable ? LIST_LAST(path->frames).slots[operand->variable->slot]
                           : abstract_known(world_constant(walk->world, operand->constant));
}

/* A box, a string or an exception, of which nothing changes. */
static Abstract constant_object(Walk *walk, Path *path, const Class *class) {
  Symbol symbol = {.standing = STANDING_ACQUIRED, .type = world_class(walk->world, class)};
  return path_add_symbol(walk->arena, path, symbol);
}

Abstract walk_box(Walk *walk, Path *path, TypeKind kind, Abstract content) {
  Symbol box = {.standing = STANDING_ACQUIRED, .type = walk->world->box_types[kind]};
  if (abstract_is_tracked(kind) && content.kind != ABSTRACT_ANY_NUMBER) {
    box.has_content = true;
    box.content = content;
  }
  return path_add_symbol(walk->arena, path, box);
}

static Abstract private_object(Walk *walk, Path *path, const RuntimeType *type, uint32_t size) {
  AbstractList fields = {.items = ARENA_ARRAY(walk->arena, Abstract, size), .count = size};
  return path_add_symbol(
      walk->arena, path,
      (Symbol){.standing = STANDING_PRIVATE, .type = type, .fields = fields, .is_of_round = true});
}

/* Only booleans are computed, so that a loop has few states. */
static Abstract operate(const Walk *walk, const Path *path, const Expr *expr) {
  Operator op = expr->operation.op;
  Abstract left = value_of(walk, path, &expr->operation.left);
  Abstract right = value_of(walk, path, &expr->operation.right);
  TypeKind kind = operand_kind(expr->operation.left);
  bool is_floating = kind == TYPE_FLOAT || kind == TYPE_DOUBLE;
  if ((op == OP_EQUAL || op == OP_NOT_EQUAL) && !is_floating) {
    Abstract are_equal = path_compare(path, left, right);
    are_equal.known.integer ^= are_equal.kind == ABSTRACT_KNOWN && op == OP_NOT_EQUAL;
    return are_equal;
  }
  if (expr->type.kind != TYPE_BOOLEAN || left.kind != ABSTRACT_KNOWN ||
      right.kind != ABSTRACT_KNOWN)
    return abstract_any_number();
  Constant first = {.kind = type_kind_promoted(kind), .integer = left.known.integer};
  Constant second = {.kind = first.kind, .integer = right.known.integer};
  return abstract_known(
      (Value){.integer = operator_evaluate(op, TYPE_BOOLEAN, first, second).integer});
}

/* No test surely fails: a JVM widens the result of a handle where the cast seems wrong. */
static Abstract test_instance(const Walk *walk, const Path *path, const Expr *expr) {
  const RuntimeType *type = path_type_of(path, value_of(walk, path, &expr->test.value));
  return type && type_is_subtype(type->type, expr->test.type)
             ? abstract_known((Value){.integer = true})
             : abstract_any_number();
}

/* Control */

void walk_complete(Path *path, Abstract value) {
  Activation *frame = &LIST_LAST(path->frames);
  path_assign(path, instruction_of(frame)->result, value);
  frame->at++;
}

static bool catch_in(Path *path, const Flow *flow, Flow exact, Abstract value) {
  Activation *frame = &LIST_LAST(path->frames);
  for (const Guard *guard = instruction_of(frame)->guard; guard; guard = guard->outer) {
    LIST_EACH (handler, guard->handlers) {
      if (!flow_pattern_matches(&handler.pattern, exact))
        continue;
      if (handler.flow)
        path_assign(path, handler.flow->slot, abstract_known((Value){.flow = flow}));
      if (handler.value)
        path_assign(path, handler.value->slot, value);
      frame->at = guard->starts[handler_index];
      return true;
    }
  }
  return false;
}

/* A static method that takes no object, and gives a new one of the subject's class, starts a second
 * library. */
static bool is_factory(const Walk *walk, const Method *method, const Symbol *result) {
  LIST_EACH (parameter, method->parameters) {
    if (parameter->type.kind == TYPE_REFERENCE)
      return false;
  }
  return result && result->standing == STANDING_PRIVATE && result->type == walk->subject->type;
}

/* The client gets what the call returns, throws or has made. */
static void end_call(Walk *walk, Path *path, const Method *method, const Flow *flow,
                     Abstract value) {
  Sharing *sharing = &walk->sharing;
  Span span = method->name_span;
  trail_end_call(&path->trail, &sharing->automaton, span);
  if (!flow)
    sharing_hand_out(sharing, path, value, type_of_class(walk->world->program->throwable), span);
  else if (method->kind == METHOD_CONSTRUCTOR)
    sharing_hand_out(sharing, path, path->made, type_of_class(method->owner), span);
  else if (method->result.kind == TYPE_REFERENCE &&
           !is_factory(walk, method, path_symbol(path, value)))
    sharing_hand_out(sharing, path, value, method->result, span);
}

/* A NULL flow is the exception in `value`. */
static void end_in(Walk *walk, Path *path, const Flow *flow, Abstract value) {
  if (flow && flow->kind == FLOW_NORMAL) {
    walk_complete(path, value);
    return;
  }
  const RuntimeType *thrown = flow ? NULL : path_type_of(path, value);
  if (!flow && !thrown) {
    give_up(walk, path, "the class of this exception is not known");
    return;
  }
  Flow exact = flow ? *flow : (Flow){.kind = FLOW_EXCEPTION, .class = thrown->type.class};
  while (!catch_in(path, flow, exact, value)) {
    const Method *left = path->frames.items[--path->frames.count].routine->method;
    trail_note_return(&path->trail, path->frames.count);
    if (path->frames.count == 0) {
      end_call(walk, path, left, flow, value);
      return;
    }
    if (flow && flow->target == 0) {
      walk_complete(path, value);
      return;
    }
  }
}

void walk_may_throw(Walk *walk, const Path *path, const Class *class) {
  Path *other = path_copy(walk->arena, path);
  end_in(walk, other, NULL, constant_object(walk, other, class));
  walk_schedule(walk, other);
}

static void require_class(Walk *walk, const Class *class) {
  if (!world_class(walk->world, class)->is_ready)
    walk->uninitialised = class;
}

/* Calls */

static void enter(Walk *walk, Path *path, const Method *method, AbstractList arguments) {
  Routine **routine = &walk->routines[method->number];
  if (!*routine) {
    *routine = routine_new(walk->arena, method);
    walk->loop_ends[method->number] = routine_loop_ends(walk->arena, *routine);
  }
  Abstract *slots = ARENA_ARRAY(walk->arena, Abstract, (*routine)->slot_count);
  LIST_EACH (argument, arguments)
    slots[argument_index] = argument;
  LIST_PUSH(walk->arena, &path->frames, (Activation){.routine = *routine, .slots = slots});
}

/* The method of the built-in library that other code has called, on the way to `method`. */
static const Method *outermost_of_library(const Path *path, const Method *method) {
  for (uint32_t depth = path->frames.count; depth-- > 0;) {
    const Method *caller = path->frames.items[depth].routine->method;
    if (caller->origin != ORIGIN_LIBRARY)
      break;
    method = caller;
  }
  return method;
}

static void call(Walk *walk, Path *path, const Method *method, AbstractList arguments) {
  AtomicMethod atomic;
  if (walk_library(walk, path, method, arguments))
    return;
  if (atomic_describe(method, &atomic)) {
    walk_atomic(walk, path, method, &atomic, arguments);
  } else if (path->frames.count == MOST_FRAMES) {
    give_up(walk, path, "the proof does not follow recursion");
  } else if (method->body) {
    enter(walk, path, method, arguments);
  } else {
    const Method *called = outermost_of_library(path, method);
    give_up(walk, path,
            arena_format(walk->arena, "the proof cannot follow `%s.%s`", called->owner->name,
                         called->signature));
  }
}

/* The program holds every class whose objects can be made. An array has the methods of Object. */
static void call_each_override(Walk *walk, Path *path, const Method *method,
                               AbstractList arguments) {
  g_autoptr(GHashTable) targets = g_hash_table_new(NULL, NULL);
  LIST_EACH (class, walk->world->program->classes) {
    if (class->is_abstract || class->is_interface || !class_is_subtype(class, method->owner))
      continue;
    const Method *target = class_dispatch(class, method);
    if (!g_hash_table_add(targets, (gpointer)target))
      continue;
    Path *other = path_copy(walk->arena, path);
    call(walk, other, target, arguments);
    walk_schedule(walk, other);
  }
  if (g_hash_table_size(targets) == 0)
    give_up(walk, path, "the receiver of this call is not known");
  path->frames.count = 0;
}

static void step_call(Walk *walk, Path *path, const Expr *expr) {
  const Method *method = expr->call.method;
  if (method->is_static && method->origin != ORIGIN_LIBRARY)
    require_class(walk, method->owner);
  AbstractList arguments = {0};
  LIST_EACH (argument, expr->call.arguments)
    LIST_PUSH(walk->arena, &arguments, value_of(walk, path, &argument));
  if (expr->call.kind != CALL_VIRTUAL || method->is_final || method->owner->is_final) {
    call(walk, path, method, arguments);
    return;
  }
  const RuntimeType *type = path_type_of(path, value_of(walk, path, expr->call.arguments.items));
  if (type && !type->element && class_is_subtype(type->type.class, method->owner))
    call(walk, path, class_dispatch(type->type.class, method), arguments);
  else
    call_each_override(walk, path, method, arguments);
}

/* Instructions */

static void step_field(Walk *walk, Path *path, const Expr *expr) {
  const Field *field = expr->field.field;
  if (field->is_static && !field->constant)
    require_class(walk, field->owner);
  if (field->is_static && !field->constant && !origin_is_source(field->owner->origin))
    give_up(walk, path, "this uses a static field of a class that has no source");
  AbstractAccess access = {.kind = expr->kind == EXPR_READ ? STEP_READ : STEP_WRITE,
                           .mode = field->is_volatile ? MODE_VOLATILE : MODE_PLAIN,
                           .holder = value_of(walk, path, &expr->field.object),
                           .field = field,
                           .type = field->type,
                           .stored = value_of(walk, path, &expr->field.value),
                           .place = walk_place(walk, path)};
  Abstract found = sharing_access(&walk->sharing, path, &access);
  walk_complete(path, access.kind == STEP_READ ? found : access.stored);
}

static void step_element(Walk *walk, Path *path, const Expr *expr) {
  AbstractAccess access = {.kind = expr->kind == EXPR_LOAD ? STEP_READ : STEP_WRITE,
                           .mode = MODE_PLAIN,
                           .holder = value_of(walk, path, &expr->element.array),
                           .index = value_of(walk, path, &expr->element.index),
                           .type = expr->type,
                           .stored = value_of(walk, path, &expr->element.value),
                           .place = walk_place(walk, path)};
  Abstract found = sharing_access(&walk->sharing, path, &access);
  walk_complete(path, access.kind == STEP_READ ? found : access.stored);
}

/* The elements of a private array are kept only if they are references. If there may be many of
 * those, the array counts as shared from the start, and each write to it is an event. */
Abstract walk_new_array(Walk *walk, Path *path, const RuntimeType *type, Abstract length) {
  if (type->element->type.kind != TYPE_REFERENCE)
    return private_object(walk, path, type, 0);
  if (length.kind == ABSTRACT_KNOWN && (uint64_t)length.known.integer <= MOST_ELEMENTS)
    return private_object(walk, path, type, (uint32_t)length.known.integer);
  Symbol array = {.standing = STANDING_ACQUIRED, .is_unreleased = true, .type = type};
  return path_add_symbol(walk->arena, path, array);
}

static void step_new(Walk *walk, Path *path, const Expr *expr) {
  const RuntimeType *type = world_type(walk->world, expr->type);
  if (expr->kind == EXPR_NEW) {
    require_class(walk, expr->type.class);
    walk_complete(path, private_object(walk, path, type, type->field_count));
    return;
  }
  if (expr->operands.count > 1)
    give_up(walk, path, "the proof does not follow the making of an array of arrays");
  else
    walk_complete(path,
                  walk_new_array(walk, path, type, value_of(walk, path, expr->operands.items)));
}

static void step_resume(Walk *walk, Path *path, const Expr *expr) {
  const Abstract *slots = LIST_LAST(path->frames).slots;
  end_in(walk, path, slots[expr->resume.flow->slot].known.flow,
         expr->resume.value ? slots[expr->resume.value->slot] : (Abstract){0});
}

static void evaluate(Walk *walk, Path *path, const Expr *expr) {
  const Program *program = walk->world->program;
  switch (expr->kind) {
  case EXPR_FLOW:
    end_in(walk, path, &expr->flow.flow, value_of(walk, path, &expr->flow.value));
    break;
  case EXPR_THROW:
    end_in(walk, path, NULL, value_of(walk, path, &expr->value));
    break;
  case EXPR_RESUME:
    step_resume(walk, path, expr);
    break;
  case EXPR_FAULT:
    end_in(walk, path, NULL, constant_object(walk, path, program->faults[expr->fault.kind]));
    break;
  case EXPR_READ:
  case EXPR_WRITE:
    step_field(walk, path, expr);
    break;
  case EXPR_LOAD:
  case EXPR_STORE:
    step_element(walk, path, expr);
    break;
  case EXPR_LENGTH:
  case EXPR_CAN_STORE:
    walk_complete(path, abstract_any_number());
    break;
  case EXPR_INSTANCE_OF:
    walk_complete(path, test_instance(walk, path, expr));
    break;
  case EXPR_NEW:
  case EXPR_NEW_ARRAY:
    step_new(walk, path, expr);
    break;
  case EXPR_CLASS_LITERAL: {
    Object *mirror = world_mirror(walk->world, world_type(walk->world, expr->test.type));
    walk_complete(path, abstract_known((Value){.object = mirror}));
    break;
  }
  case EXPR_CONCATENATE:
    walk_complete(path, constant_object(walk, path, program->string));
    break;
  case EXPR_OPERATION:
    walk_complete(path, operate(walk, path, expr));
    break;
  case EXPR_CALL:
    step_call(walk, path, expr);
    break;
  case EXPR_MONITOR_ENTER:
    locks_enter(&walk->sharing, path, value_of(walk, path, &expr->value), walk_span(path));
    walk_complete(path, (Abstract){0});
    break;
  case EXPR_MONITOR_EXIT:
    locks_exit(&walk->sharing, path, value_of(walk, path, &expr->value), walk_span(path));
    walk_complete(path, (Abstract){0});
    break;
  case EXPR_ASSIGN:
  case EXPR_BLOCK:
  case EXPR_IF:
  case EXPR_LOOP:
  case EXPR_TRY:
  case EXPR_ASSERT:
  case EXPR_ASSUME:
  case EXPR_CONTRACT:
  case EXPR_GHOST:
  case EXPR_FORMULA:
    g_assert_not_reached();
  }
}

/* Each side knows the value of the condition. */
static void branch(Walk *walk, Path *path, const Instruction *instruction) {
  Activation *frame = &LIST_LAST(path->frames);
  const Operand *operand = &instruction->expr->branch.condition;
  Abstract condition = value_of(walk, path, operand);
  uint32_t targets[] = {[false] = instruction->target, [true] = frame->at + 1};
  for (int outcome = true; outcome >= false; outcome--) {
    if (condition.kind == ABSTRACT_KNOWN && (condition.known.integer != 0) != outcome)
      continue;
    if (operand->variable)
      frame->slots[operand->variable->slot] = abstract_known((Value){.integer = outcome});
    frame->at = targets[outcome];
    walk_schedule(walk, path);
  }
}

/* At the start of a loop. Returns false if the round that has just ended is idle. */
static bool start_round(Walk *walk, Path *path) {
  Activation *frame = &LIST_LAST(path->frames);
  for (uint32_t number = 0; number < path->symbols.count; number++)
    path->symbols.items[number].is_of_round = false;
  return trail_start_round(&path->trail, &walk->sharing.automaton, path->frames.count, frame->at,
                           &liveness_at(walk->arena, frame->routine, frame->at)->before);
}

/* Returns whether the path goes straight on. If not, what follows it has been scheduled. */
static bool step(Walk *walk, Path *path) {
  Activation *frame = &LIST_LAST(path->frames);
  const Instruction *instruction = instruction_of(frame);
  if (walk->loop_ends[frame->routine->method->number][frame->at] && !start_round(walk, path))
    return false;
  switch (instruction->kind) {
  case INSTRUCTION_EVALUATE:
    evaluate(walk, path, instruction->expr);
    break;
  case INSTRUCTION_JUMP:
    if (instruction_ends_round(instruction))
      trail_note_act(&path->trail, &walk->sharing.automaton, walk_place(walk, path).sections);
    frame->at = instruction->target;
    walk_schedule(walk, path);
    return false;
  case INSTRUCTION_JUMP_UNLESS:
    branch(walk, path, instruction);
    return false;
  case INSTRUCTION_NOTE_NORMAL:
    walk_complete(path, abstract_known((Value){.flow = &NORMAL}));
    break;
  case INSTRUCTION_RETURN:
    end_in(walk, path, &RETURN, (Abstract){0});
    break;
  }
  return path->frames.count > 0;
}

bool walk_is_void(const Walk *walk) {
  return walk->sharing.doubt.reason || walk->sharing.has_grown || walk->uninitialised;
}

/* An argument of an enum may be any of its constants, which a call can also reach by name. */
static void expose_constants(Walk *walk, Type type) {
  if (type.kind != TYPE_REFERENCE || type.dimensions > 0 || !type.class->is_enum)
    return;
  require_class(walk, type.class);
  LIST_EACH (field, type.class->fields) {
    if (field->is_static && field->type.kind == TYPE_REFERENCE &&
        type_is_subtype(field->type, type))
      sharing_expose(&walk->sharing, abstract_known(*world_static(walk->world, field)));
  }
}

/* What a client holds has been acquired. */
static Abstract held_object(Walk *walk, Path *path, const RuntimeType *type) {
  Symbol symbol = {.standing = STANDING_ACQUIRED,
                   .is_unreleased = walk->sharing.footprint->hands_out_fields,
                   .type = type};
  return path_add_symbol(walk->arena, path, symbol);
}

static Abstract receiver_of(Walk *walk, Path *path, EntryPoint entry) {
  if (entry.method->kind == METHOD_CONSTRUCTOR) {
    const RuntimeType *type = world_class(walk->world, entry.method->owner);
    path->made = private_object(walk, path, type, type->field_count);
    return path->made;
  }
  return entry.object ? abstract_known((Value){.object = entry.object})
                      : held_object(walk, path, entry.type);
}

static void start_call(Walk *walk, EntryPoint entry, uint32_t pause) {
  const Method *method = entry.method;
  Path start = {.trail = trail_start(&walk->sharing.automaton, pause, method->name_span)};
  AbstractList arguments = {0};
  LIST_EACH (parameter, method->parameters) {
    Abstract argument = abstract_any_number();
    if (parameter_index == 0 && !method->is_static) {
      argument = receiver_of(walk, &start, entry);
    } else if (parameter->type.kind == TYPE_REFERENCE) {
      expose_constants(walk, parameter->type);
      argument = held_object(walk, &start, NULL);
    }
    LIST_PUSH(walk->arena, &arguments, argument);
  }
  enter(walk, &start, method, arguments);
  walk_schedule(walk, &start);
}

void walk_calls(Walk *walk, EntryPoint entry) {
  const Method *method = entry.method;
  if (!method->body) {
    sharing_doubt(&walk->sharing, method->name_span, "this method has no body");
    return;
  }
  if (method->is_static || method->kind == METHOD_CONSTRUCTOR)
    require_class(walk, method->owner);
  walk->sharing.is_beyond_bounds = !entry.is_operation;
  LIST_EACH (pause, walk->sharing.automaton.pauses)
    start_call(walk, entry, pause);
  while (walk->pending.count > 0 && !walk_is_void(walk)) {
    Path *path = walk->pending.items[--walk->pending.count];
    while (step(walk, path) && !walk_is_void(walk)) {
    }
  }
}
