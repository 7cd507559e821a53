/* Output, halting, the clock, identity and stack traces. */
#include "core/machine/native/native.h"

#include <string.h>

enum { DEEPEST_TRACE = 1024, THOUSAND = 1000 };

/* Flushing first keeps the order of the two streams when they go to one place. */
static Value emit(Machine *machine, const Value *arguments) {
  const RunRequest *request = machine->request;
  const Object *octets = arguments[1].object;
  if (!request->output)
    return (Value){0};
  if (arguments[0].integer)
    (void)fflush(request->output);
  (void)fwrite(octets->fields, 1, octets->length,
               arguments[0].integer ? request->errors : request->output);
  return (Value){0};
}

static Value exit_run(Machine *machine, const Value *arguments) {
  machine_halt(machine, (int)arguments[0].integer);
  return (Value){0};
}

static Value stop(Machine *machine, const Value *arguments) {
  Text feature = world_text(machine->world, arguments[0].object);
  machine_stop(machine, "%s is not supported", text_to_utf8(machine->world->arena, feature));
  return (Value){0};
}

/* Hashes are scattered, and the same on every run. A lasting object does not change to get one. */
static Value identity_hash_code(Machine *machine, const Value *arguments) {
  static const uint32_t GOLDEN_RATIO = 0x9E3779B9;
  Object *object = arguments[0].object;
  if (!object)
    return native_integer(0);
  machine->entropy_source = "an identity hash code";
  if (object->hash == 0 && !object->is_lasting) {
    JOURNAL_SAVE(machine->world->journal, &object->hash);
    object->hash = ++machine->hashes_given * GOLDEN_RATIO & INT32_MAX;
  }
  uint32_t hash = object->hash ? object->hash : ~object->number * GOLDEN_RATIO;
  return native_integer((hash + machine->entropy) & INT32_MAX);
}

static Value is_entered(Machine *machine, const Value *arguments) {
  return native_integer(thread_holds(machine->thread, arguments[0].object));
}

/* A silent run must repeat, so its clock moves by a millisecond at each reading. */
static int64_t microseconds(Machine *machine, gint64 (*clock)(void)) {
  static const int64_t START = INT64_C(1600000000000000);
  if (machine->request->output)
    return clock();
  machine->entropy_source = "the clock";
  if (!machine_admits(machine, &(SharedAccess){.kind = STEP_CLOCK}))
    return 0;
  return START + (++machine->clock_readings + machine->entropy) * THOUSAND;
}

static Value current_time(Machine *machine, [[maybe_unused]] const Value *arguments) {
  return native_integer(microseconds(machine, g_get_real_time) / THOUSAND);
}

static Value nano_time(Machine *machine, [[maybe_unused]] const Value *arguments) {
  return native_integer(
      (int64_t)((uint64_t)microseconds(machine, g_get_monotonic_time) * THOUSAND));
}

static Value pause_run(Machine *machine, const Value *arguments) {
  if (!machine->request->output)
    return (Value){0};
  (void)fflush(machine->request->output);
  g_usleep((gulong)MIN(arguments[0].integer, INT64_MAX / THOUSAND) * THOUSAND);
  return (Value){0};
}

/* Is it a constructor of `thrown`, or a call that records its trace? */
static bool is_building(const Machine *machine, const Frame *frame, const Object *thrown) {
  const Method *method = frame->routine->method;
  if (method->is_static || machine->thread->stack[frame->base].object != thrown)
    return false;
  return method->kind == METHOD_CONSTRUCTOR || strcmp(method->name, "fillInStackTrace") == 0;
}

static Value capture_frames(Machine *machine, const Value *arguments) {
  int32_t numbers[2 * DEEPEST_TRACE];
  uint32_t count = 0;
  for (uint32_t depth = machine->thread->frames.count;
       depth-- > 0 && count < G_N_ELEMENTS(numbers);) {
    const Frame *frame = &machine->thread->frames.items[depth];
    if (frame->routine->method->owner == machine->support ||
        frame->routine->method->owner == machine->substitutes ||
        (count == 0 && is_building(machine, frame, arguments[0].object)))
      continue;
    numbers[count++] = (int32_t)frame->routine->method->number;
    numbers[count++] = (int32_t)frame->at;
  }
  Object *frames = world_new_array(machine->world, type_plain(TYPE_INT), count);
  memcpy(frames->fields, numbers, count * sizeof *numbers);
  return native_object(frames);
}

static Value describe_frame(Machine *machine, const Value *arguments) {
  World *world = machine->world;
  const Routine *routine = machine->callees[arguments[0].integer].routine;
  const Method *method = routine->method;
  Span span = routine->code.items[arguments[1].integer].expr->span;
  g_autofree char *file = span.source ? g_path_get_basename(span.source->path) : NULL;
  g_autofree char *line =
      g_strdup_printf("%d", span.source ? (int)source_position(span.source, span.start).line : -1);
  const char *parts[] = {method->owner->binary_name, method_jvm_name(method), file, line};
  Object *array =
      world_new_array(world, type_of_class(world->program->string), G_N_ELEMENTS(parts));
  for (size_t index = 0; index < G_N_ELEMENTS(parts); index++)
    array->fields[index].object = parts[index] ? world_string(world, parts[index]) : NULL;
  return native_object(array);
}

const NativeEntry NATIVES_OF_SYSTEM[] = {
    {"System.currentTimeMillis", current_time},
    {"System.emit", emit},
    {"System.exit", exit_run},
    {"System.identityHashCode", identity_hash_code},
    {"System.nanoTime", nano_time},
    {"Thread.isEntered", is_entered},
    {"Thread.pause", pause_run},
    {"VirtualMachine.captureFrames", capture_frames},
    {"VirtualMachine.describeFrame", describe_frame},
    {"VirtualMachine.stop", stop},
    {"surety.Threads.stop", stop},
    {0},
};
