/* body.h: the state of the translation of one body: its variables, blocks and jump targets.
 *
 * Code is emitted step by step into the innermost open block. After a failure
 * the translation goes on with stand-in values, and its result is dropped. */
#pragma once

#include "front/lower/lowering.h"

/* A block under construction. It lives on the C stack between `block_open` and `block_close`. */
typedef struct Block {
  struct Block *outer;
  VariableList locals;
  ExprList steps;
  uint32_t fact_count; /* the length of `Body.non_null` when it was opened */
} Block;

/* A statement or switch expression that jumps can leave. It lives on the C stack too. */
typedef struct JumpTarget {
  struct JumpTarget *outer;
  const void *node; /* the AstStmt, or the AstSwitch of an expression */
  uint32_t number;
  Name label;
  const AstStmt *labelled; /* the label right before a loop, which shares its target; or NULL */
  JavaType *result;        /* of a switch expression */
  const Variable *index;   /* of a for-each over an array */
  bool is_left;            /* by a `break` or `yield` */
  bool is_continued;       /* by a `continue` */
} JumpTarget;

typedef struct SlotFacts {
  bool may_change; /* after it first has a value */
  bool is_non_null;
} SlotFacts;

typedef struct Body {
  Lowering *lowering;
  Arena *arena;
  ClassSymbol *owner; /* the class whose text holds the code */
  Method *method;     /* NULL for the clauses of a class */

  /* What `this` means, and its class; NULL in static code. In a lambda it is a local, not the
   * method's first parameter. */
  const Variable *self;
  ClassSymbol *self_class;
  const Variable *outer; /* in a constructor, the parameter for the enclosing instance; or NULL */
  bool is_in_prologue;   /* of a constructor, where a lambda cannot hold `self` */
  JavaType *result;      /* what `return` converts to */

  GHashTable *variables; /* from VariableSymbol to Variable */
  LIST(SlotFacts) slots;
  LIST(uint32_t) non_null; /* the slots that are known not to hold null here */
  Block *block;
  Block *outermost;
  JumpTarget *targets;
  uint32_t target_count;
  const Unsupported *unsupported; /* the first failure */
} Body;

void body_open(Body *body, Lowering *lowering, ClassSymbol *owner, Method *method);
void body_close(Body *body);

/* Marks the body as having no translation. The first reason stays. */
__attribute__((format(printf, 3, 4))) void body_fail(Body *body, Span span, const char *format,
                                                     ...);

/* Makes `symbol` stand for `variable` from here on. */
void body_bind(Body *body, const VariableSymbol *symbol, const Variable *variable);

/* The parameter, local or bound variable that `symbol` stands for. NULL if it is declared outside
 * this body and held by a field: see `lower_capture_field`. A lambda has its captures as locals. */
const Variable *body_find(const Body *body, const VariableSymbol *symbol);

/* A variable with a slot of its own, which the caller declares. `name` is NULL for a temporary. */
Variable *body_variable(Body *body, Name name, Type type);

/* A variable for `symbol`, bound to it, which the caller declares. */
const Variable *body_local(Body *body, const VariableSymbol *symbol);

/* These declare their variable in the innermost block. */
const Variable *body_declare(Body *body, const VariableSymbol *symbol);
const Variable *body_temporary(Body *body, Type type);

/* Records that the variable, which is not reassigned, never holds null. */
void body_note_never_null(Body *body, const Variable *variable);

/* Records, until the innermost block closes, that `operand` is not null. */
void body_note_non_null(Body *body, Operand operand);
bool body_knows_non_null(const Body *body, Operand operand);

/* Appends a step to the innermost block. */
void body_emit(Body *body, const Expr *step);

void block_open(Body *body, Block *block);

/* The block's steps as one expression, which has the value of the last. */
Expr *block_close(Body *body, Block *block, Span span);

/* Likewise for a block that the code after it can be reached only through, so that what is known
 * at its end stays known. */
Expr *block_close_straight(Body *body, Block *block, Span span);

/* Makes `node` a jump target until the matching `target_close`. */
void target_open(Body *body, JumpTarget *target, const void *node, Name label);
void target_close(Body *body, JumpTarget *target);

/* The flow of a jump to `node`, which stands around this point: an `AstStmt.jump.target`, or for
 * FLOW_YIELD an `AstStmt.jump.choice`. */
Flow body_jump_flow(Body *body, FlowKind kind, const void *node);
