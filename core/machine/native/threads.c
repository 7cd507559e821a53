/* The natives of surety.Threads: monitors, wait sets, permits, and the life of a thread.
 *
 * One that cannot go on yet blocks, and is called again when its thread next runs. */
#include "core/machine/native/native.h"

enum { THOUSAND = 1000, MILLION = 1000000 };

/* Code that means to wait for ever may ask for years. */
#define LONGEST_WAIT_NANOSECONDS INT64_C(100000000000000000)

static Thread *thread_of(const Machine *machine, const Object *object) {
  for (uint32_t number = 0; number < machine->thread_count; number++) {
    if (machine->threads.items[number]->status.object == object)
      return machine->threads.items[number];
  }
  return NULL;
}

static ThreadStatus *changing(const Machine *machine, Thread *thread) {
  JOURNAL_SAVE(machine->world->journal, &thread->status);
  return &thread->status;
}

/* Waiting */

static bool is_interrupted(const Machine *machine) {
  Object *object = machine->thread->status.object;
  if (!object)
    return false;
  const Class *class = object->type->type.class;
  while (class->superclass->superclass)
    class = class->superclass;
  Address flag = {.object = object, .field = class_find_field(class, "interrupted")};
  return machine_peek(machine, flag).integer;
}

/* Under an observer, a timed wait may end at any moment. Negative `nanoseconds` are for ever. */
static bool is_overdue(Machine *machine, int64_t nanoseconds) {
  Thread *thread = machine->thread;
  if (nanoseconds > LONGEST_WAIT_NANOSECONDS)
    return false;
  if (nanoseconds <= 0 || machine->observer)
    return nanoseconds >= 0;
  if (thread->deadline == 0) {
    thread->deadline = machine->elapsed + nanoseconds / THOUSAND + 1;
    thread->real_deadline = g_get_monotonic_time() + nanoseconds / THOUSAND + 1;
  }
  return machine->elapsed >= thread->deadline;
}

/* Under an observer the clock starts at its first reading, so a loop that only naps is seen to
 * spin. */
static void pass_time(Machine *machine, int64_t nanoseconds) {
  int64_t left = machine->thread->real_deadline - g_get_monotonic_time();
  if (machine->observer) {
    if (machine->clock_readings > 0)
      machine->clock_readings += nanoseconds / MILLION + (nanoseconds > 0);
  } else if (left > 0) {
    (void)fflush(machine->request->output);
    g_usleep((gulong)left);
  }
}

static void stop_timer(Thread *thread) {
  thread->deadline = 0;
  thread->real_deadline = 0;
}

/* Makes `access` once the wait is over: `is_ready` holds, or the time is up, or there is an
 * interrupt. `limits` are the nanoseconds, and whether interrupts count. */
static bool ends_wait(Machine *machine, SharedAccess access, bool is_ready, const Value *limits) {
  bool is_woken = is_ready || (limits[1].integer && is_interrupted(machine));
  if (!is_woken && !is_overdue(machine, limits[0].integer)) {
    machine_block(machine, &access);
    return false;
  }
  if (!machine_admits(machine, &access))
    return false;
  if (!is_woken)
    pass_time(machine, limits[0].integer);
  stop_timer(machine->thread);
  return true;
}

static Value sleep_for(Machine *machine, const Value *arguments) {
  return native_integer(ends_wait(machine, (SharedAccess){.kind = STEP_WAKE}, false, arguments));
}

static Value park(Machine *machine, const Value *arguments) {
  ThreadStatus *status = &machine->thread->status;
  if (ends_wait(machine, (SharedAccess){.kind = STEP_WAKE}, status->has_permit, arguments))
    status->has_permit = false;
  return (Value){0};
}

static Value unpark(Machine *machine, const Value *arguments) {
  Thread *other = thread_of(machine, arguments[0].object);
  if (machine_admits(machine, &(SharedAccess){.kind = STEP_UNPARK, .other = other}) && other)
    changing(machine, other)->has_permit = true;
  return (Value){0};
}

/* Monitors */

static Value enter(Machine *machine, const Value *arguments) {
  Object *monitor = arguments[0].object;
  bool is_timed = arguments[1].integer >= 0;
  if (machine_is_held_elsewhere(machine, monitor)) {
    ends_wait(machine, (SharedAccess){.kind = STEP_PROBE, .location.object = monitor}, false,
              arguments + 1);
    return native_integer(false);
  }
  stop_timer(machine->thread);
  return native_integer(machine_lock(machine, monitor, is_timed));
}

static Value leave(Machine *machine, const Value *arguments) {
  return native_integer(machine_unlock(machine, arguments[0].object));
}

static Value entries(Machine *machine, const Value *arguments) {
  return native_integer(thread_entries(machine->thread, arguments[0].object));
}

static Value is_held(Machine *machine, const Value *arguments) {
  Object *monitor = arguments[0].object;
  return native_integer(
      thread_holds(machine->thread, monitor) ||
      (machine_admits(machine, &(SharedAccess){.kind = STEP_PROBE, .location.object = monitor}) &&
       machine_is_held_elsewhere(machine, monitor)));
}

/* Wait sets */

static uint32_t waiter_count(const Machine *machine, const Object *wait_set) {
  uint32_t count = 0;
  for (uint32_t number = 0; number < machine->thread_count; number++)
    count += machine->threads.items[number]->status.wait_set == wait_set;
  return count;
}

/* Takes the thread of this rank out of the wait set, and moves up those behind it. */
static void dismiss(const Machine *machine, const Object *wait_set, uint32_t rank) {
  for (uint32_t number = 0; number < machine->thread_count; number++) {
    Thread *thread = machine->threads.items[number];
    if (thread->status.wait_set != wait_set || thread->status.wait_rank < rank)
      continue;
    ThreadStatus *status = changing(machine, thread);
    if (status->wait_rank == rank)
      status->wait_set = NULL;
    status->wait_rank = status->wait_set ? status->wait_rank - 1 : 0;
  }
}

static Value release(Machine *machine, const Value *arguments) {
  Thread *thread = machine->thread;
  Object *monitor = arguments[0].object;
  if (!machine_admits(machine, &(SharedAccess){.kind = STEP_WAIT, .location.object = monitor}))
    return (Value){0};
  while (thread_holds(thread, monitor))
    thread_leave(thread, monitor);
  thread->status.wait_rank = waiter_count(machine, arguments[1].object);
  thread->status.wait_set = arguments[1].object;
  return (Value){0};
}

static Value await_notice(Machine *machine, const Value *arguments) {
  const ThreadStatus *status = &machine->thread->status;
  Object *wait_set = status->wait_set;
  if (ends_wait(machine, (SharedAccess){.kind = STEP_WAKE}, !wait_set, arguments) && wait_set)
    dismiss(machine, wait_set, status->wait_rank);
  return native_integer(!wait_set);
}

/* How many wait on the set that is the first argument; 0 if the step is put off. */
static uint32_t start_notice(Machine *machine, const Value *arguments) {
  SharedAccess access = {.kind = STEP_NOTIFY, .location.object = arguments[0].object};
  return machine_admits(machine, &access) ? waiter_count(machine, arguments[0].object) : 0;
}

static Value wake_any(Machine *machine, const Value *arguments) {
  uint32_t count = start_notice(machine, arguments);
  if (count > 0) {
    machine->choice_count = count;
    dismiss(machine, arguments[0].object, machine->choice);
  }
  return (Value){0};
}

static Value wake_first(Machine *machine, const Value *arguments) {
  if (start_notice(machine, arguments) > 0)
    dismiss(machine, arguments[0].object, 0);
  return (Value){0};
}

static Value wake_all(Machine *machine, const Value *arguments) {
  for (uint32_t count = start_notice(machine, arguments); count > 0; count--)
    dismiss(machine, arguments[0].object, 0);
  return (Value){0};
}

/* The life of a thread */

static Value current(Machine *machine, [[maybe_unused]] const Value *arguments) {
  return native_object(machine->thread->status.object);
}

static Value adopt(Machine *machine, const Value *arguments) {
  machine->thread->status.object = arguments[0].object;
  return (Value){0};
}

static Value start(Machine *machine, const Value *arguments) {
  Thread *parent = machine->thread;
  Thread *child = machine_next_thread(machine);
  if (!machine_admits(machine, &(SharedAccess){.kind = STEP_START, .other = child}))
    return (Value){0};
  Value object = arguments[0];
  machine_add_thread(machine);
  child->status = (ThreadStatus){.object = object.object, .is_daemon = arguments[1].integer};
  if (machine->world->journal)
    heap_share(object.object, machine->world->journal);
  machine->thread = child;
  machine_start_with(machine, class_method_named(machine->substitutes, "runThread"), &object);
  machine->thread = parent;
  return (Value){0};
}

static Value end(Machine *machine, [[maybe_unused]] const Value *arguments) {
  if (machine_admits(machine, &(SharedAccess){.kind = STEP_END}))
    machine->thread->status.has_ended = true;
  return (Value){0};
}

static Value join(Machine *machine, const Value *arguments) {
  const Thread *other = thread_of(machine, arguments[0].object);
  bool is_over = !other || other->status.has_ended;
  SharedAccess access = {.kind = other && is_over ? STEP_JOIN : STEP_POLL, .other = other};
  ends_wait(machine, access, is_over, arguments + 1);
  return native_integer(is_over);
}

static Value is_observed(Machine *machine, [[maybe_unused]] const Value *arguments) {
  return native_integer(machine->observer != NULL);
}

static Value seed(Machine *machine, [[maybe_unused]] const Value *arguments) {
  machine->entropy_source = "a random number";
  return native_integer(machine->entropy);
}

/* The JDK's own classes only tune themselves by what they read. */
static Value note_setting(Machine *machine, [[maybe_unused]] const Value *arguments) {
  const Class *reader = NULL;
  LIST_EACH (frame, machine->thread->frames) {
    if (frame.routine->method->origin != ORIGIN_LIBRARY)
      reader = frame.routine->method->owner;
  }
  if (reader && !g_str_has_prefix(reader->name, "java."))
    machine->entropy_source = "a system property or the number of processors";
  return (Value){0};
}

const NativeEntry NATIVES_OF_THREADS[] = {
    {"surety.Threads.adopt", adopt},
    {"surety.Threads.awaitNotice", await_notice},
    {"surety.Threads.current", current},
    {"surety.Threads.end", end},
    {"surety.Threads.enter", enter},
    {"surety.Threads.entries", entries},
    {"surety.Threads.isHeld", is_held},
    {"surety.Threads.isObserved", is_observed},
    {"surety.Threads.join", join},
    {"surety.Threads.leave", leave},
    {"surety.Threads.noteSetting", note_setting},
    {"surety.Threads.park", park},
    {"surety.Threads.release", release},
    {"surety.Threads.seed", seed},
    {"surety.Threads.sleep", sleep_for},
    {"surety.Threads.start", start},
    {"surety.Threads.unpark", unpark},
    {"surety.Threads.wakeAll", wake_all},
    {"surety.Threads.wakeAny", wake_any},
    {"surety.Threads.wakeFirst", wake_first},
    {0},
};
