#include "core/machine/threads/scheduler.h"

/* A turn lasts this many steps, and counts as this many microseconds. */
enum { TURN_STEPS = 10000, TURN_MICROSECONDS = 100 };

static bool is_initializing(const Thread *thread) {
  LIST_EACH (frame, thread->frames) {
    if (frame.is_preparation)
      return true;
  }
  return false;
}

static bool is_in_library(const Thread *thread) {
  return LIST_LAST(thread->frames).routine->method->origin == ORIGIN_LIBRARY;
}

/* The built-in library takes no locks, and nor does a class's initialisation, so a turn does not
 * end within either. Returns whether the thread got anywhere. */
static bool run_turn(Machine *machine, Thread *thread) {
  machine_switch(machine, thread);
  uint64_t steps = 0;
  do {
    for (int step = 0; step < TURN_STEPS && machine->state == MACHINE_RUNNING; step++, steps++)
      machine_step(machine);
    for (; machine->state == MACHINE_RUNNING && is_in_library(thread); steps++)
      machine_step(machine);
  } while (machine->state == MACHINE_RUNNING &&
           (machine->thread_count == 1 || is_initializing(thread)));
  machine->elapsed += machine->state == MACHINE_RUNNING ? TURN_MICROSECONDS : 1;
  return steps > 1 || machine->state != MACHINE_BLOCKED;
}

/* No thread can move, so time passes until the first timed wait ends. */
static void idle(Machine *machine) {
  int64_t first = INT64_MAX;
  LIST_EACH (thread, machine->threads) {
    if (thread->deadline > 0)
      first = MIN(first, thread->deadline);
  }
  if (first < INT64_MAX)
    machine->elapsed = MAX(machine->elapsed, first);
  else
    machine_stop(machine, "every thread waits for another");
}

static bool keeps_running(const Machine *machine, bool awaits_all) {
  if (machine->state == MACHINE_HALTED)
    return false;
  LIST_EACH (thread, machine->threads) {
    bool is_awaited = awaits_all ? !thread->status.is_daemon : thread->number == 0;
    if (is_awaited && thread->frames.count > 0)
      return true;
  }
  return false;
}

static void run_threads(Machine *machine, bool awaits_all) {
  bool has_moved = true;
  for (uint32_t next = 0; keeps_running(machine, awaits_all);
       next = (next + 1) % machine->thread_count) {
    if (next == 0 && !has_moved)
      idle(machine);
    has_moved &= next > 0;
    Thread *thread = machine->threads.items[next];
    if (thread->frames.count > 0 && machine->state != MACHINE_HALTED)
      has_moved |= run_turn(machine, thread);
  }
}

void scheduler_finish_call(Machine *machine) {
  run_threads(machine, false);
}

void scheduler_finish_threads(Machine *machine) {
  run_threads(machine, true);
}
