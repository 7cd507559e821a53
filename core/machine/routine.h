/* routine.h: a method's body laid out as a row of instructions.
 *
 * Blocks, branches and loops become jumps, so that the place of a call in
 * progress is one number. Every other expression stays as it is, with the slot
 * that takes its value and the `try`s around it. Annotations are left out. */
#pragma once

#include "core/calculus/expr.h"

/* A `try` whose body holds an instruction; or, with no handlers, a `finally` block that does. */
typedef struct Guard {
  HandlerList handlers;
  uint32_t *starts; /* the first instruction of each handler */
  const struct Guard *outer;
  const Handler *running; /* that `finally` */
} Guard;

typedef enum {
  INSTRUCTION_EVALUATE,    /* `expr`, which has no parts */
  INSTRUCTION_JUMP,        /* to `target` */
  INSTRUCTION_JUMP_UNLESS, /* to `target`, unless the condition of the `if` in `expr` holds */
  INSTRUCTION_NOTE_NORMAL, /* puts `norm` in the flow variable at `result` */
  INSTRUCTION_RETURN,      /* the body has ended normally */
} InstructionKind;

typedef struct Instruction {
  InstructionKind kind;
  uint32_t result; /* a slot */
  uint32_t target;
  const Expr *expr;
  const Guard *guard;

  /* A virtual call remembers its latest choice. */
  const Class *receiver;
  const Method *selected;
} Instruction;

typedef struct Liveness Liveness;

typedef struct Routine {
  const Method *method;
  uint32_t slot_count; /* the method's, and one for values that are dropped */
  LIST(Instruction) code;
  const Liveness *liveness; /* see liveness.h */
} Routine;

/* The method must have a body. */
Routine *routine_new(Arena *arena, const Method *method);
