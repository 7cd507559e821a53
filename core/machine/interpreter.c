#include "core/machine/interpreter.h"

#include "core/machine/threads/scheduler.h"

/* Runs `method` on an empty stack until it ends. Returns whether it ended normally. */
static bool run_call(Machine *machine, const Method *method, Object *argument) {
  machine_start(machine, method, argument);
  scheduler_finish_call(machine);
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
  run_call(machine, machine_support_method(machine, "reportUncaught"), machine->uncaught);
}

RunResult interpreter_run(const Program *program, const RunRequest *request) {
  static const Unsupported DISPLACED = {
      .reason = "String and Class must be those of the built-in library"};
  size_t usual_limit = (size_t)INTERPRETER_HEAP_MEBIBYTES * MEBIBYTE;
  World *world = world_new(program, request->heap_limit ? request->heap_limit : usual_limit);
  if (!world)
    return (RunResult){.stopped = &DISPLACED};
  Machine machine;
  machine_open(&machine, program, request);
  machine.world = world;
  launch(&machine);
  scheduler_finish_threads(&machine);
  (void)fflush(request->output);
  machine_close(&machine);
  world_free(world);
  return machine.result;
}
