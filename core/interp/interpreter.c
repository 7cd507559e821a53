#include "core/interp/interpreter.h"

#include "core/interp/machine.h"

#include <string.h>

static const char *const RAISER_NAMES[FAULT_COUNT] = {
    [FAULT_NULL_POINTER] = "raiseNullPointer",        [FAULT_ARRAY_INDEX] = "raiseArrayIndex",
    [FAULT_NEGATIVE_SIZE] = "raiseNegativeSize",      [FAULT_ARRAY_STORE] = "raiseArrayStore",
    [FAULT_DIVISION_BY_ZERO] = "raiseDivisionByZero", [FAULT_CLASS_CAST] = "raiseClassCast",
    [FAULT_OUT_OF_MEMORY] = "raiseOutOfMemory",       [FAULT_STACK_OVERFLOW] = "raiseStackOverflow",
};

static const Method *support_method(const Machine *machine, const char *name) {
  LIST_EACH (method, machine->support->methods) {
    if (strcmp(method->name, name) == 0)
      return method;
  }
  g_error("the program lacks %s.%s", INTERPRETER_SUPPORT_CLASS, name);
}

/* Runs `method` on an empty stack until it ends. Returns whether it ended normally. */
static bool run_call(Machine *machine, const Method *method, Object *argument) {
  machine_arguments(machine, 1)->object = argument;
  machine_call(machine, method);
  while (machine->state == MACHINE_RUNNING)
    machine_step(machine);
  return machine->state == MACHINE_IDLE && !machine->uncaught;
}

static bool run_initializer(Machine *machine, const Class *class) {
  World *world = machine->world;
  return run_call(machine, machine->initialize, world_mirror(world, world_class(world, class)));
}

static Object *argument_array(World *world, NameList arguments) {
  Object *array = world_new_array(world, type_of_class(world->program->string), arguments.count);
  LIST_EACH (argument, arguments)
    array->fields[argument_index].object = world_string(world, argument);
  return array;
}

static void launch(Machine *machine) {
  const RunRequest *request = machine->request;
  const Class *launched = request->launched ? request->launched : request->main->owner;
  if (run_initializer(machine, launched) &&
      run_call(machine, request->main, argument_array(machine->world, request->arguments)))
    return;
  if (machine->state == MACHINE_HALTED)
    return;
  machine->result.exit_status = 1;
  run_call(machine, support_method(machine, "reportUncaught"), machine->uncaught);
}

RunResult interpreter_run(const Program *program, const RunRequest *request) {
  static const Unsupported DISPLACED = {
      .reason = "String and Class must be those of the built-in library"};
  size_t usual_limit = (size_t)INTERPRETER_HEAP_MEBIBYTES * MEBIBYTE;
  World *world = world_new(program, request->heap_limit ? request->heap_limit : usual_limit);
  if (!world)
    return (RunResult){.stopped = &DISPLACED};
  Machine machine = {
      .world = world,
      .request = request,
      .state = MACHINE_IDLE,
      .callees = ARENA_ARRAY(world->arena, Callee, program->method_count),
      .scratch = arena_new(),
      .support = program_find_class(program, INTERPRETER_SUPPORT_CLASS),
  };
  machine.initialize = support_method(&machine, "initialize");
  for (int fault = 0; fault < FAULT_COUNT; fault++)
    machine.raisers[fault] = support_method(&machine, RAISER_NAMES[fault]);
  launch(&machine);
  (void)fflush(request->output);
  g_free(machine.stack);
  arena_free(machine.scratch);
  world_free(world);
  return machine.result;
}
