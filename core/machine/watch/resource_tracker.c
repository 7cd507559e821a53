#include "core/machine/watch/resource_tracker.h"

enum { DEEPEST_WRAPPING = 6 };

typedef struct Holding {
  Object *object;
  CallSites calls; /* the instruction in progress in each frame when it was made, outermost first */
  uint32_t subject_depth; /* of the subject's outermost frame then, from 1; or 0 */
  uint32_t at;            /* the instruction that constructs it */
  bool is_watched;
  bool is_closed;
  History history;
  uint32_t keeper_depth; /* of the frame that answers for it, or that let go of it */
  const Method *culprit; /* that frame's, once it has let go */
} Holding;

/* A call of `close` that an exception has left. */
typedef struct FailedClose {
  const Method *method;
  const Object *receiver;
} FailedClose;

/* A field of the receiver that led to an open resource when the watch started. */
typedef struct Lead {
  const Field *field;
  uint32_t holding; /* its place in `ResourceTracker.held` */
} Lead;

struct ResourceTracker {
  Arena *arena;
  const Machine *machine;
  Span subject;
  bool is_watching;
  LIST(Holding) constructing;
  LIST(Holding) held;
  const Object *receiver;
  LIST(Lead) leads; /* those through the fewest wrappers first */

  /* Laid out as the machine's stack: what the parameters held on entry. */
  LIST(Value) arguments;

  /* Of the step before. */
  uint32_t depth;
  bool was_jump; /* and so no exception */

  LIST(FailedClose) failed_closes; /* innermost first */
};

ResourceTracker *tracker_new(Arena *arena, const Machine *machine, Span subject) {
  ResourceTracker *tracker = ARENA_NEW(arena, ResourceTracker);
  *tracker = (ResourceTracker){arena, machine, subject};
  return tracker;
}

static bool is_closeable(const ResourceTracker *tracker, const Object *object) {
  const Class *auto_closeable = tracker->machine->world->program->auto_closeable;
  return object && type_is_subtype(object->type->type, type_of_class(auto_closeable));
}

static bool is_exempt(const Class *class) {
  LIST_EACH (interface, class->interfaces) {
    if (is_exempt(interface))
      return true;
  }
  return class->needs_no_closing || (class->superclass && is_exempt(class->superclass));
}

static bool needs_closing(const ResourceTracker *tracker, const Object *object) {
  return is_closeable(tracker, object) && !is_exempt(object->type->type.class);
}

/* Is it a method of an object that the test gives to the code? */
static bool is_callback(const Method *method) {
  return method->origin == ORIGIN_GIVEN && method->kind == METHOD_ORDINARY && !method->is_static;
}

/* The classes of the test itself are the only given ones in a replay. They wrap nothing. */
static bool is_made_to_wrap(const ResourceTracker *tracker, const Class *class) {
  Type closeable = type_of_class(tracker->machine->world->program->auto_closeable);
  if (class->origin == ORIGIN_GIVEN)
    return false;
  for (; class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (!field->is_static && !field->is_ghost && !field->is_synthetic &&
          field->type.kind == TYPE_REFERENCE && type_is_subtype(field->type, closeable))
        return true;
    }
  }
  return false;
}

/* A wrapper of null holds nothing that could be lost. */
static bool is_wrapper(const ResourceTracker *tracker, const Object *object) {
  if (is_made_to_wrap(tracker, object->type->type.class))
    return true;
  LIST_EACH (place, object->type->reference_places) {
    const Object *inner = object->fields[place].object;
    if (inner != object && is_closeable(tracker, inner))
      return true;
  }
  return false;
}

/* Is `inner` at most `steps` wrappers within `outer`? */
static bool wraps(const ResourceTracker *tracker, const Object *outer, const Object *inner,
                  uint32_t steps) {
  if (outer == inner)
    return true;
  if (steps == 0 || !is_closeable(tracker, outer))
    return false;
  LIST_EACH (place, outer->type->reference_places) {
    if (wraps(tracker, outer->fields[place].object, inner, steps - 1))
      return true;
  }
  return false;
}

static bool is_close(const Method *method) {
  return !method->is_static && method->parameters.count == 1 && g_str_equal(method->name, "close");
}

static const Instruction *instruction_of(const Frame *frame) {
  return &frame->routine->code.items[frame->at];
}

/* Following a run */

/* For a resource that is being made. The route ends where the test's own code begins. */
static History history_so_far(const ResourceTracker *tracker, uint32_t subject_depth) {
  const Machine *machine = tracker->machine;
  History history = {0};
  for (uint32_t depth = subject_depth; depth <= machine->thread->frames.count && !history.giver;
       depth++) {
    const Expr *expr = instruction_of(&machine->thread->frames.items[depth - 1])->expr;
    LIST_PUSH(tracker->arena, &history.route, expr->span);
    if (expr->kind == EXPR_CALL && depth < machine->thread->frames.count &&
        is_callback(machine->thread->frames.items[depth].routine->method))
      history.giver = expr->call.method;
  }
  return history;
}

static void begin_construction(ResourceTracker *tracker, Object *object) {
  const Machine *machine = tracker->machine;
  Holding holding = {object, .at = LIST_LAST(machine->thread->frames).at,
                     .is_watched = tracker->is_watching,
                     .keeper_depth = machine->thread->frames.count};
  LIST_EACH (frame, machine->thread->frames) {
    LIST_PUSH(tracker->arena, &holding.calls, instruction_of(&frame)->expr->span);
    Span name = frame.routine->method->name_span;
    if (!holding.subject_depth && name.source == tracker->subject.source &&
        name.start == tracker->subject.start)
      holding.subject_depth = frame_index + 1;
  }
  if (holding.subject_depth > 0)
    holding.history = history_so_far(tracker, holding.subject_depth);
  LIST_PUSH(tracker->arena, &tracker->constructing, holding);
}

/* A constructor has returned if its caller goes on with the very next instruction. */
static void end_constructions(ResourceTracker *tracker) {
  const Machine *machine = tracker->machine;
  while (tracker->constructing.count > 0) {
    Holding last = LIST_LAST(tracker->constructing);
    if (machine->thread->frames.count > last.keeper_depth)
      return;
    if (machine->thread->frames.count == last.keeper_depth &&
        LIST_LAST(machine->thread->frames).at == last.at + 1)
      LIST_PUSH(tracker->arena, &tracker->held, last);
    tracker->constructing.count--;
  }
}

/* What the caller of a frame that has just ended can reach through that call. An object
 * whose constructor throws is out of reach. */
static GPtrArray *handed_back(const ResourceTracker *tracker, const Frame *frame) {
  const Machine *machine = tracker->machine;
  const Method *method = frame->routine->method;
  GPtrArray *roots = g_ptr_array_new();
  LIST_EACH (parameter, method->parameters) {
    bool is_stillborn =
        parameter_index == 0 && method->kind == METHOD_CONSTRUCTOR && !tracker->was_jump;
    if (parameter->type.kind == TYPE_REFERENCE && !is_stillborn)
      g_ptr_array_add(roots, tracker->arguments.items[frame->base + parameter->slot].object);
  }
  if (tracker->was_jump && method->result.kind == TYPE_REFERENCE) {
    const Frame *caller = &LIST_LAST(machine->thread->frames);
    uint32_t result = caller->routine->code.items[caller->at - 1].result;
    g_ptr_array_add(roots, machine->thread->stack[caller->base + result].object);
  }
  return roots;
}

/* Marks what the arguments of a callback that has returned lead to, apart from its receiver. */
static void pass_on(ResourceTracker *tracker, const Frame *frame) {
  g_autoptr(GPtrArray) roots = g_ptr_array_new();
  LIST_EACH (parameter, frame->routine->method->parameters) {
    if (parameter_index > 0 && parameter->type.kind == TYPE_REFERENCE)
      g_ptr_array_add(roots, tracker->arguments.items[frame->base + parameter->slot].object);
  }
  for (uint32_t index = 0; roots->len > 0 && index < tracker->held.count; index++) {
    Holding *holding = &tracker->held.items[index];
    if (holding->is_watched && !holding->is_closed && !holding->history.is_passed_on)
      holding->history.is_passed_on =
          heap_reaches(&tracker->machine->world->heap, roots, holding->object);
  }
}

/* The library hands on all that it acquires, if only in ways that cannot be seen here. */
static void leave_frame(ResourceTracker *tracker, uint32_t depth) {
  const Machine *machine = tracker->machine;
  const Frame *frame = &machine->thread->frames.items[depth - 1];
  const Method *method = frame->routine->method;
  if (!tracker->was_jump && is_close(method))
    LIST_PUSH(tracker->arena, &tracker->failed_closes,
              (FailedClose){method, tracker->arguments.items[frame->base].object});
  if (tracker->was_jump && is_callback(method))
    pass_on(tracker, frame);
  for (uint32_t index = 0; index < tracker->held.count; index++) {
    Holding *holding = &tracker->held.items[index];
    if (!holding->is_watched || holding->is_closed || holding->culprit ||
        holding->keeper_depth != depth)
      continue;
    g_autoptr(GPtrArray) roots = handed_back(tracker, frame);
    if (method->origin == ORIGIN_LIBRARY ||
        heap_reaches(&machine->world->heap, roots, holding->object))
      holding->keeper_depth--;
    else
      holding->culprit = method;
  }
}

static void enter_frame(ResourceTracker *tracker) {
  const Machine *machine = tracker->machine;
  const Frame *frame = &LIST_LAST(machine->thread->frames);
  size_t end = frame->base + frame->routine->method->parameters.count;
  while (tracker->arguments.count < end)
    LIST_PUSH(tracker->arena, &tracker->arguments, (Value){0});
  for (size_t slot = frame->base; slot < end; slot++)
    tracker->arguments.items[slot] = machine->thread->stack[slot];
}

static void note_call(ResourceTracker *tracker, const Expr *call) {
  const Machine *machine = tracker->machine;
  const Method *method = call->call.method;
  if (method->is_static || !call->call.arguments.items[0].variable)
    return;
  uint32_t slot = call->call.arguments.items[0].variable->slot;
  Object *receiver = machine->thread->stack[LIST_LAST(machine->thread->frames).base + slot].object;
  if (call->call.kind == CALL_CONSTRUCT && needs_closing(tracker, receiver))
    begin_construction(tracker, receiver);
  if (!is_close(method))
    return;
  for (uint32_t index = 0; index < tracker->held.count; index++)
    tracker->held.items[index].is_closed |= tracker->held.items[index].object == receiver;
}

static bool is_jump(const Machine *machine, const Instruction *instruction) {
  if (instruction->kind != INSTRUCTION_EVALUATE)
    return true;
  const Expr *expr = instruction->expr;
  if (expr->kind == EXPR_RESUME)
    return machine->thread->stack[LIST_LAST(machine->thread->frames).base + expr->resume.flow->slot]
               .flow != NULL;
  return expr->kind == EXPR_FLOW;
}

void tracker_step(ResourceTracker *tracker) {
  const Machine *machine = tracker->machine;
  for (uint32_t depth = tracker->depth; depth > machine->thread->frames.count; depth--)
    leave_frame(tracker, depth);
  if (machine->thread->frames.count > tracker->depth)
    enter_frame(tracker);
  end_constructions(tracker);
  const Instruction *instruction = instruction_of(&LIST_LAST(machine->thread->frames));
  tracker->depth = machine->thread->frames.count;
  tracker->was_jump = is_jump(machine, instruction);
  if (instruction->kind == INSTRUCTION_EVALUATE && instruction->expr->kind == EXPR_CALL)
    note_call(tracker, instruction->expr);
}

/* What it comes to */

static bool is_open_core(const ResourceTracker *tracker, const Holding *holding) {
  return !holding->is_closed && !is_wrapper(tracker, holding->object);
}

static Loss loss_of(const ResourceTracker *tracker, const Holding *lost) {
  Loss loss = {lost->object->type->type.class, lost->culprit,
               lost->calls.items[lost->keeper_depth - 1], .history = lost->history};
  LIST_EACH (holding, tracker->held) {
    if (holding.is_watched && wraps(tracker, holding.object, lost->object, DEEPEST_WRAPPING))
      LIST_PUSH(tracker->arena, &loss.acquisitions, holding.calls);
  }
  return loss;
}

LossList tracker_losses(const ResourceTracker *tracker, GPtrArray *roots) {
  LossList losses = {0};
  LIST_EACH (holding, tracker->held) {
    bool is_dropped = holding.is_watched && holding.culprit && holding.subject_depth > 0 &&
                      holding.keeper_depth >= holding.subject_depth;
    if (is_dropped && is_open_core(tracker, &holding) &&
        !heap_reaches(&tracker->machine->world->heap, roots, holding.object))
      LIST_PUSH(tracker->arena, &losses, loss_of(tracker, &holding));
  }
  return losses;
}

HistoryList tracker_closed(const ResourceTracker *tracker) {
  HistoryList histories = {0};
  LIST_EACH (holding, tracker->held) {
    if (holding.is_watched && holding.is_closed && holding.subject_depth > 0)
      LIST_PUSH(tracker->arena, &histories, holding.history);
  }
  return histories;
}

static bool has_lead(const ResourceTracker *tracker, const Field *field) {
  LIST_EACH (lead, tracker->leads) {
    if (lead.field == field)
      return true;
  }
  return false;
}

/* Each field leads to the resources that it wraps most closely. */
static void add_leads(ResourceTracker *tracker, const Field *field, uint32_t steps) {
  if (field->is_static || field->type.kind != TYPE_REFERENCE || has_lead(tracker, field))
    return;
  const Object *outer =
      tracker->receiver->fields[tracker->machine->world->places[field->number]].object;
  LIST_EACH (holding, tracker->held) {
    if (wraps(tracker, outer, holding.object, steps) && is_open_core(tracker, &holding))
      LIST_PUSH(tracker->arena, &tracker->leads, (Lead){field, holding_index});
  }
}

/* The leads are taken now, since a `close` that fails may still clear its fields. */
void tracker_start(ResourceTracker *tracker, const Object *receiver) {
  tracker->is_watching = true;
  tracker->receiver = receiver;
  tracker->failed_closes.count = 0;
  tracker->leads.count = 0;
  for (uint32_t index = 0; index < tracker->held.count; index++)
    tracker->held.items[index].is_watched = false;
  for (uint32_t steps = 0; is_closeable(tracker, receiver) && steps <= DEEPEST_WRAPPING; steps++) {
    for (const Class *class = receiver->type->type.class; class; class = class->superclass) {
      LIST_EACH (field, class->fields)
        add_leads(tracker, field, steps);
    }
  }
}

typedef struct ReadSearch {
  const Field *field;
  bool is_found;
} ReadSearch;

static void note_read(const Expr *expr, void *context) {
  ReadSearch *search = context;
  search->is_found |= expr->kind == EXPR_READ && expr->field.field == search->field;
}

/* A `close` that calls its superclass's is not to blame for a field that the latter deals with. */
static const Method *failed_close(const ResourceTracker *tracker, const Field *field) {
  LIST_EACH (failed, tracker->failed_closes) {
    ReadSearch search = {field};
    if (failed.receiver == tracker->receiver)
      expr_walk(failed.method->body, note_read, &search);
    if (search.is_found)
      return failed.method;
  }
  return NULL;
}

OpenFieldList tracker_open_fields(const ResourceTracker *tracker) {
  OpenFieldList found = {0};
  LIST_EACH (lead, tracker->leads) {
    if (tracker->held.items[lead.holding].is_closed)
      continue;
    const Lead *nearest = tracker->leads.items;
    while (nearest->holding != lead.holding)
      nearest++;
    LIST_PUSH(tracker->arena, &found,
              (OpenField){lead.field, nearest->field, failed_close(tracker, nearest->field)});
  }
  return found;
}
