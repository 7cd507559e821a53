/* machine.h: the step machine.
 *
 * It keeps each thread's calls in progress on a stack of its own, and never recurses. So a
 * stack overflow is an ordinary exception, and a run can pause after any step.
 * Whatever needs Java code, such as building an exception or initialising a
 * class, is a call to the support class. */
#pragma once

#include "core/machine/interpreter.h"
#include "core/machine/memory/world.h"
#include "core/machine/threads/atomic.h"
#include "core/machine/unsafe/blocks.h"
#include "core/machine/unsafe/operation.h"

/* A native method. It neither throws nor calls: its caller in the library makes the checks. */
typedef Value Native(Machine *machine, const Value *arguments);

/* How a method is run. It is found at the first call, and has a routine or a native. */
typedef struct Callee {
  Routine *routine;
  Native *native;
  const Method *substitute; /* runs in its place, or is NULL */
  AtomicMethod atomic;      /* these two are for `atomic_run` */
  const Field *own_field;
  UnsafeOperation unsafe; /* for `unsafe_run` */
} Callee;

/* Of the running thread. */
typedef enum {
  MACHINE_RUNNING,
  MACHINE_IDLE,
  MACHINE_HALTED,
  MACHINE_PAUSED,  /* its next step is put off */
  MACHINE_BLOCKED, /* its next step must wait for another thread */
} MachineState;

struct Machine {
  Arena *arena;
  World *world;
  const RunRequest *request;
  MachineState state;
  RunResult result; /* once it has halted */
  Object *uncaught; /* what ended the outermost call, or NULL */
  Value returned;   /* by that call, if it ended normally */

  Thread *thread;         /* the one that is running */
  LIST(Thread *) threads; /* those past `thread_count` are spare */
  uint32_t thread_count;
  SharedAccess awaited; /* the step at which the thread is blocked */
  int64_t elapsed;      /* the scheduler's clock, in microseconds */

  /* For exploring. With an observer, the world must have a journal. */
  AccessObserver *observer;
  AccessResolver *resolver; /* or NULL */
  void *observer_context;
  uint32_t choice;       /* which way a step goes that has several */
  uint32_t choice_count; /* set by such a step */
  /* Pauses for good where a class must be initialised, and names it in `deferred`. */
  bool defers_initialization;
  const Class *deferred;
  int64_t entropy;            /* varies the clock, identity hashes and random numbers */
  const char *entropy_source; /* in words, the latest of those that was used */

  UnsafeLayout layout;
  Blocks blocks;

  Callee *callees;         /* by method number */
  const Method *in_native; /* the native method that is running */
  const Method *successor; /* a native may name a method to run in its place, on its arguments */
  uint32_t hashes_given;
  int64_t clock_readings;
  Arena *scratch;

  /* Runs in the place of an abstract method, or is NULL. */
  Native *stand_in;

  /* From the support class. All are NULL in a bare machine. */
  const Class *support;
  const Class *substitutes; /* also NULL in a program with no threads */
  const Method *initialize;
  const Method *raisers[FAULT_COUNT];
};

/* The machine has no world yet. With no streams in `request` it is silent, and never sleeps. */
void machine_open(Machine *machine, const Program *program, const RunRequest *request);

/* A silent machine for a program that lacks the support class and the library's initialisers. A
 * fault halts it, and a class is initialised only once one of its static fields is used. */
void machine_open_bare(Machine *machine, const Program *program);

void machine_close(Machine *machine);

const Method *machine_support_method(const Machine *machine, const char *name);

/* The first method that `class` declares under `name`. There must be one. */
const Method *class_method_named(const Class *class, const char *name);

/* Adds a thread with no call in progress: the one that `machine_next_thread` gives. */
Thread *machine_add_thread(Machine *machine);
Thread *machine_next_thread(Machine *machine);

/* Makes `thread` the running one. */
void machine_switch(Machine *machine, Thread *thread);

/* Drops the calls in progress, and starts one of a static method with at most one parameter. */
void machine_start(Machine *machine, const Method *method, Object *argument);

/* Drops the calls in progress, and starts one of a method that has a body. */
void machine_start_with(Machine *machine, const Method *method, const Value *arguments);

/* The next `count` slots of the stack, where the arguments of a call go. Older pointers into
 * the stack become invalid. */
Value *machine_arguments(Machine *machine, uint32_t count);

/* Memory for the step in progress. It lasts only until this is next called. */
Arena *machine_scratch(Machine *machine);

/* Calls `method` with the arguments that were just written. A result completes the
 * instruction in progress. */
void machine_call(Machine *machine, const Method *method);

/* Is `class` initialised? If not, starts that, and the instruction in progress runs again. */
bool machine_prepare(Machine *machine, const Class *class);

/* Each ends the instruction in progress. A NULL flow is the exception in `value`. */
void machine_complete(Machine *machine, Value value);
void machine_raise(Machine *machine, const Flow *flow, Value value);

/* Throws a new exception. `details` are the arguments of its raiser. */
void machine_fault(Machine *machine, Fault fault, const Value *details);

void machine_halt(Machine *machine, int exit_status);

/* Cuts the run short, and blames the innermost call that is not the library's. */
__attribute__((format(printf, 2, 3))) void machine_stop(Machine *machine, const char *format, ...);

/* Runs the next instruction. The machine must be running. */
void machine_step(Machine *machine);
