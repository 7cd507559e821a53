/* thread.h: what one thread has to itself: its calls in progress, and the monitors that it holds.
 *
 * An object does not record who holds its monitor. So a state names no thread by number, and two
 * threads can trade places. */
#pragma once

#include "core/machine/memory/heap.h"
#include "core/machine/memory/journal.h"
#include "core/machine/routine.h"

typedef struct Frame {
  Routine *routine;
  uint32_t at; /* the instruction in progress */
  size_t base; /* of its slots in `Thread.stack` */
  /* It prepares for its caller's instruction, which starts again when it returns. */
  bool is_preparation;
} Frame;

/* The part of a thread that other threads read or change. */
typedef struct ThreadStatus {
  Object *object;     /* its java.lang.Thread; NULL until something asks for it */
  Object *wait_set;   /* the monitor or condition on which it awaits a notification, or NULL */
  uint32_t wait_rank; /* how many have waited there for longer */
  bool has_permit;    /* of LockSupport */
  bool has_ended;
  bool is_daemon;
} ThreadStatus;

typedef struct Thread {
  uint32_t number; /* its place in `Machine.threads` */
  LIST(Frame) frames;
  Value *stack;
  size_t stack_size;
  size_t stack_capacity;
  LIST(Object *) monitors; /* one item for each entry */
  ThreadStatus status;

  /* When its timed wait ends, by the scheduler's clock and by the real one. Else both are 0. */
  int64_t deadline;
  int64_t real_deadline;
} Thread;

/* How often the thread has entered `monitor`. */
uint32_t thread_entries(const Thread *thread, const Object *monitor);
bool thread_holds(const Thread *thread, const Object *monitor);

/* Gives up the latest entry of `monitor`, if there is one. */
void thread_leave(Thread *thread, const Object *monitor);

/* Records all of the thread in `journal`. Do so before it runs. */
void thread_save(Thread *thread, Journal *journal);
