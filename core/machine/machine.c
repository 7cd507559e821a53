/* Calls, returns and the search for a handler. */
#include "core/machine/machine.h"

#include "core/machine/native/native.h"
#include "core/machine/unsafe/checked.h"

#include <string.h>

/* The library may go this much deeper than other code, so that a handler near the limit can
 * still print, and so that the library's own classes never fail to initialise. */
enum { LIBRARY_RESERVE = 200 };

static const char *const RAISER_NAMES[FAULT_COUNT] = {
    [FAULT_NULL_POINTER] = "raiseNullPointer",        [FAULT_ARRAY_INDEX] = "raiseArrayIndex",
    [FAULT_NEGATIVE_SIZE] = "raiseNegativeSize",      [FAULT_ARRAY_STORE] = "raiseArrayStore",
    [FAULT_DIVISION_BY_ZERO] = "raiseDivisionByZero", [FAULT_CLASS_CAST] = "raiseClassCast",
    [FAULT_OUT_OF_MEMORY] = "raiseOutOfMemory",       [FAULT_STACK_OVERFLOW] = "raiseStackOverflow",
};

const Method *class_method_named(const Class *class, const char *name) {
  LIST_EACH (method, class->methods) {
    if (strcmp(method->name, name) == 0)
      return method;
  }
  g_error("the program lacks %s.%s", class->name, name);
}

const Method *machine_support_method(const Machine *machine, const char *name) {
  return class_method_named(machine->support, name);
}

Thread *machine_next_thread(Machine *machine) {
  if (machine->thread_count == machine->threads.count) {
    Thread *spare = ARENA_NEW(machine->arena, Thread);
    spare->number = machine->thread_count;
    LIST_PUSH(machine->arena, &machine->threads, spare);
  }
  return machine->threads.items[machine->thread_count];
}

Thread *machine_add_thread(Machine *machine) {
  Thread *thread = machine_next_thread(machine);
  thread->frames.count = 0;
  thread->stack_size = 0;
  thread->monitors.count = 0;
  thread->status = (ThreadStatus){0};
  machine->thread_count++;
  return thread;
}

void machine_switch(Machine *machine, Thread *thread) {
  machine->thread = thread;
  machine->state = thread->frames.count > 0 ? MACHINE_RUNNING : MACHINE_IDLE;
}

void machine_open_bare(Machine *machine, const Program *program) {
  static const RunRequest SILENT = {0};
  Arena *arena = arena_new();
  *machine = (Machine){
      .arena = arena,
      .request = &SILENT,
      .state = MACHINE_IDLE,
      .callees = ARENA_ARRAY(arena, Callee, program->method_count),
      .scratch = arena_new(),
  };
  machine->thread = machine_add_thread(machine);
}

void machine_open(Machine *machine, const Program *program, const RunRequest *request) {
  machine_open_bare(machine, program);
  machine->request = request;
  machine->support = program_find_class(program, INTERPRETER_SUPPORT_CLASS);
  machine->substitutes = program_find_class(program, INTERPRETER_SUBSTITUTES_CLASS);
  machine->initialize = machine_support_method(machine, "initialize");
  for (int fault = 0; fault < FAULT_COUNT; fault++)
    machine->raisers[fault] = machine_support_method(machine, RAISER_NAMES[fault]);
}

void machine_close(Machine *machine) {
  LIST_EACH (thread, machine->threads)
    g_free(thread->stack);
  blocks_free_all(&machine->blocks);
  arena_free(machine->scratch);
  arena_free(machine->arena);
}

void machine_start(Machine *machine, const Method *method, Object *argument) {
  machine->thread->monitors.count = 0;
  machine->hashes_given = 0;
  machine->clock_readings = 0;
  machine_start_with(machine, method, &(Value){.object = argument});
}

void machine_start_with(Machine *machine, const Method *method, const Value *arguments) {
  machine->thread->frames.count = 0;
  machine->thread->stack_size = 0;
  uint32_t count = method->parameters.count;
  memcpy(machine_arguments(machine, count), arguments, count * sizeof *arguments);
  machine_call(machine, method);
}

static void reserve(Machine *machine, uint32_t count) {
  if (machine->thread->stack_size + count <= machine->thread->stack_capacity)
    return;
  machine->thread->stack_capacity = 2 * (machine->thread->stack_size + count);
  machine->thread->stack = g_renew(Value, machine->thread->stack, machine->thread->stack_capacity);
}

Value *machine_arguments(Machine *machine, uint32_t count) {
  reserve(machine, count + 1);
  return machine->thread->stack + machine->thread->stack_size;
}

Arena *machine_scratch(Machine *machine) {
  if (arena_size(machine->scratch) > MEBIBYTE) {
    arena_free(machine->scratch);
    machine->scratch = arena_new();
  }
  return machine->scratch;
}

void machine_halt(Machine *machine, int exit_status) {
  machine->state = MACHINE_HALTED;
  machine->result.exit_status = exit_status;
}

void machine_stop(Machine *machine, const char *format, ...) {
  machine->state = MACHINE_HALTED;
  if (!machine->support)
    return;
  Arena *arena = machine->world->program->arena;
  Unsupported *stopped = ARENA_NEW(arena, Unsupported);
  va_list arguments;
  va_start(arguments, format);
  stopped->reason = arena_format_list(arena, format, arguments);
  va_end(arguments);
  LIST_EACH (frame, machine->thread->frames) {
    if (origin_is_source(frame.routine->method->origin))
      stopped->span = frame.routine->code.items[frame.at].expr->span;
  }
  machine->result.stopped = stopped;
}

static bool is_substitute_for(const Method *substitute, const Method *method) {
  size_t length = strlen(method->owner->simple_name);
  if (strncmp(substitute->name, method->owner->simple_name, length) != 0 ||
      substitute->name[length] != '_' || strcmp(substitute->name + length + 1, method->name) != 0 ||
      substitute->parameters.count != method->parameters.count)
    return false;
  LIST_EACH (parameter, method->parameters) {
    if (!type_equal(parameter->type, substitute->parameters.items[parameter_index]->type))
      return false;
  }
  return true;
}

/* Links a method that a program with threads runs in another way than by its body. */
static bool link_for_threads(const Machine *machine, const Method *method, Callee *callee) {
  if (unsafe_describe(method, &callee->unsafe)) {
    callee->atomic = callee->unsafe.atomic;
    callee->native = unsafe_run;
    return true;
  }
  if (atomic_describe(method, &callee->atomic)) {
    callee->native = atomic_run;
    return true;
  }
  if (!g_str_has_prefix(method->owner->name, "java."))
    return false;
  LIST_EACH (substitute, machine->substitutes->methods) {
    if (is_substitute_for(substitute, method))
      callee->substitute = substitute;
  }
  return callee->substitute != NULL;
}

/* NULL, with the run stopped, if the method cannot be run. */
static const Callee *link_method(Machine *machine, const Method *method) {
  Callee *callee = &machine->callees[method->number];
  if (callee->routine || callee->native || callee->substitute ||
      (machine->substitutes && link_for_threads(machine, method, callee)))
    return callee;
  if (method->body)
    callee->routine = routine_new(machine->arena, method);
  else
    callee->native = method->is_abstract ? machine->stand_in : native_find(method);
  if (callee->routine || callee->native)
    return callee;
  const char *reason = method->unsupported ? method->unsupported->reason
                       : method->is_native ? "it is native"
                       : method->origin == ORIGIN_LIBRARY
                           ? "the built-in library has no body for it"
                           : "its source is not given";
  machine_stop(machine, "`%s.%s` is called, but %s", method->owner->name, method->signature,
               reason);
  return NULL;
}

static void push_frame(Machine *machine, Routine *routine) {
  reserve(machine, routine->slot_count);
  uint32_t given = routine->method->parameters.count;
  memset(machine->thread->stack + machine->thread->stack_size + given, 0,
         (routine->slot_count - given) * sizeof(Value));
  LIST_PUSH(machine->arena, &machine->thread->frames,
            (Frame){.routine = routine, .base = machine->thread->stack_size});
  machine->thread->stack_size += routine->slot_count;
  machine->state = MACHINE_RUNNING;
}

static void call_native(Machine *machine, const Method *method, Native *native) {
  machine->in_native = method;
  Value result = native(machine, machine->thread->stack + machine->thread->stack_size);
  const Method *successor = g_steal_pointer(&machine->successor);
  if (successor)
    machine_call(machine, successor);
  else if (machine->state == MACHINE_RUNNING)
    machine_complete(machine, result);
}

/* Building the StackOverflowError itself goes past the library's limit, and is not stopped. */
static bool overflows(const Machine *machine, const Method *method) {
  if (method->origin != ORIGIN_LIBRARY)
    return machine->thread->frames.count >= INTERPRETER_CALL_DEPTH;
  return machine->thread->frames.count == INTERPRETER_CALL_DEPTH + LIBRARY_RESERVE;
}

/* Returns whether it has pushed a frame for `method` itself. */
static bool start_call(Machine *machine, const Method *method) {
  bool is_overflow = overflows(machine, method);
  if (is_overflow && !machine->support) {
    machine_halt(machine, 1);
    return false;
  }
  if (is_overflow)
    method = machine->raisers[FAULT_STACK_OVERFLOW];
  const Callee *callee = link_method(machine, method);
  if (callee && callee->substitute)
    return start_call(machine, callee->substitute);
  if (callee && callee->native)
    call_native(machine, method, callee->native);
  else if (callee)
    push_frame(machine, callee->routine);
  return callee && callee->routine && !is_overflow;
}

void machine_call(Machine *machine, const Method *method) {
  start_call(machine, method);
}

bool machine_prepare(Machine *machine, const Class *class) {
  RuntimeType *type = world_class(machine->world, class);
  if (type->is_ready)
    return true;
  const Method *preparer = machine->support ? machine->initialize : class->initializer;
  type->is_ready = !machine->support;
  if (!preparer)
    return true;
  machine_arguments(machine, 1)->object = world_mirror(machine->world, type);
  if (start_call(machine, preparer))
    LIST_LAST(machine->thread->frames).is_preparation = true;
  return false;
}

void machine_fault(Machine *machine, Fault fault, const Value *details) {
  const Method *raiser = machine->raisers[fault];
  if (!raiser) {
    machine_halt(machine, 1);
    return;
  }
  Value *arguments = machine_arguments(machine, raiser->parameters.count);
  for (uint32_t index = 0; index < raiser->parameters.count; index++)
    arguments[index] = details[index];
  machine_call(machine, raiser);
}

void machine_complete(Machine *machine, Value value) {
  Frame *frame = &LIST_LAST(machine->thread->frames);
  machine->thread->stack[frame->base + frame->routine->code.items[frame->at++].result] = value;
}

/* Passes the outcome to the first handler of the innermost `try` that has one for it. */
static bool catch_in_frame(Machine *machine, const Flow *flow, Value value) {
  Frame *frame = &LIST_LAST(machine->thread->frames);
  const Guard *guard = frame->routine->code.items[frame->at].guard;
  Flow exact = flow ? *flow : (Flow){FLOW_EXCEPTION, .class = value.object->type->type.class};
  for (; guard; guard = guard->outer) {
    for (uint32_t index = 0; index < guard->handlers.count; index++) {
      const Handler *handler = &guard->handlers.items[index];
      if (!flow_pattern_matches(&handler->pattern, exact))
        continue;
      if (handler->flow)
        machine->thread->stack[frame->base + handler->flow->slot].flow = flow;
      if (handler->value)
        machine->thread->stack[frame->base + handler->value->slot] = value;
      frame->at = guard->starts[index];
      return true;
    }
  }
  return false;
}

/* An exception, and the `ret_k` of a multi-return method, go on in the caller. */
void machine_raise(Machine *machine, const Flow *flow, Value value) {
  while (!catch_in_frame(machine, flow, value)) {
    Frame left = machine->thread->frames.items[--machine->thread->frames.count];
    machine->thread->stack_size = left.base;
    if (machine->thread->frames.count == 0) {
      machine->state = MACHINE_IDLE;
      machine->uncaught = flow ? NULL : value.object;
      machine->returned = flow ? value : (Value){0};
      return;
    }
    if (flow && flow->target == 0) {
      if (!left.is_preparation)
        machine_complete(machine, value);
      return;
    }
  }
}
