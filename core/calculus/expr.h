/* expr.h: the core calculus, which is all that the prover and the interpreter see.
 *
 * Every expression ends in a pair `flow#value`, and only `try` passes control:
 *
 *   e ::= ft#v | x := e | v.f | v.f := v | v[v] | v[v] := v | new | op(v…) | m(v…)
 *       | { T x; e; … } | if v then e else e | loop e | try e catch (c@fv)#v e
 *       | assert, assume, contract
 *
 * Operands are variables or constants. Only EXPR_FLOW, EXPR_FAULT and EXPR_CALL
 * start an abrupt flow: null, bounds, cast, store and zero checks stand before
 * the access as explicit `if`s. A static access, a static call and `new`
 * initialise their class first.
 *
 * Expressions form a tree and are immutable once their method is built. */
#pragma once

#include "core/calculus/flow.h"
#include "core/calculus/operator.h"
#include "core/calculus/program.h"

typedef struct LoopContract LoopContract;

/* A zeroed operand is the unit value `()`. */
typedef struct Operand {
  const Variable *variable; /* NULL for a constant */
  Constant constant;
} Operand;

typedef LIST(Operand) OperandList;
typedef LIST(const Expr *) ExprList;

typedef enum {
  EXPR_FLOW,          /* `ft#v` for a static flow; `norm#v` is just the value `v` */
  EXPR_THROW,         /* `ty(v)#v`, where `v` is not null */
  EXPR_RESUME,        /* `fv#v` for a flow variable and the value caught with it */
  EXPR_FAULT,         /* `ty(x)#x` for a new exception of the JVM's own */
  EXPR_ASSIGN,        /* `x := e`; an abrupt `e` leaves `x` alone */
  EXPR_READ,          /* `v.f` */
  EXPR_WRITE,         /* `v.f := v` */
  EXPR_LOAD,          /* `v[v]` */
  EXPR_STORE,         /* `v[v] := v` */
  EXPR_LENGTH,        /* of the array `value` */
  EXPR_CAN_STORE,     /* does the array `element.array` admit `element.value`? It admits null */
  EXPR_NEW,           /* an object of class `type` with zeroed fields; no constructor runs */
  EXPR_NEW_ARRAY,     /* an array of `type`; `operands` are one or more lengths, none negative */
  EXPR_INSTANCE_OF,   /* false for null */
  EXPR_CLASS_LITERAL, /* the Class object of `test.type` */
  EXPR_CONCATENATE,   /* a new string; `operands` are primitives, strings or null */
  EXPR_OPERATION,
  EXPR_CALL,
  EXPR_BLOCK,
  EXPR_IF,
  EXPR_LOOP, /* repeats its body for as long as that ends in `norm` */
  EXPR_TRY,
  EXPR_MONITOR_ENTER, /* marks for `synchronized`, on the non-null `value` */
  EXPR_MONITOR_EXIT,
  EXPR_ASSERT, /* an annotation; Java's own `assert` is an `if` that throws */
  EXPR_ASSUME,
  EXPR_CONTRACT, /* a statement with a block contract */
  EXPR_GHOST,    /* ghost code, which only the prover runs */
  EXPR_FORMULA,  /* within ghost code: the value of a contract expression */
} ExprKind;

typedef enum {
  CALL_DIRECT,    /* static, private, `super.m(…)`, `super(…)` and `this(…)` */
  CALL_VIRTUAL,   /* on the class of the first argument, which is not null */
  CALL_CONSTRUCT, /* the constructor that completes a `new` */
} CallKind;

/* `catch (c@fv)#v body`. Either variable may be NULL, and the handler declares both. */
typedef struct Handler {
  FlowPattern pattern;
  const Variable *flow;
  const Variable *value;
  const Expr *body;
  bool is_finally; /* it comes from a `finally` block */
} Handler;

typedef LIST(Handler) HandlerList;

struct Expr {
  ExprKind kind;
  /* This is the whole of one source statement other than a block, and `span` covers it. */
  bool is_statement;
  bool is_java_assert; /* the whole of an `assert` statement, which a JVM may pass over */
  Type type;           /* of its value when it ends in `norm` */
  Span span;           /* the source construct; never zeroed in code that has a source */
  union {
    Operand value;          /* EXPR_THROW, EXPR_LENGTH, EXPR_MONITOR_… */
    OperandList operands;   /* EXPR_NEW_ARRAY, EXPR_CONCATENATE */
    const Formula *formula; /* EXPR_ASSERT, EXPR_ASSUME, EXPR_FORMULA */
    const Expr *ghost;
    struct {
      Flow flow;
      Operand value;
    } flow;
    struct {
      const Variable *flow;
      const Variable *value;
    } resume;
    /* For the message: the index and length, the size, or the object cast or stored. */
    struct {
      Fault kind;
      OperandList details;
      Type target;          /* of a failed cast */
      bool is_erasure_cast; /* not in the source: it fails only if the heap is polluted */
    } fault;
    struct {
      const Variable *target;
      const Expr *value;
    } assign;
    struct {
      const Field *field;
      Operand object; /* unit for a static field */
      Operand value;
    } field;
    struct {
      Operand array;
      Operand index;
      Operand value;
      Type array_type; /* the static type of `array` in the source */
    } element;
    struct {
      Operand value;
      Type type;
    } test;
    struct {
      Operator op;
      Operand left;
      Operand right;
    } operation;
    /* The callee's `ret#v` comes back as `norm#v`. A multi-return callee's `ret_k#v`
     * comes back as it is, and the `try` right around the call catches every one. */
    struct {
      CallKind kind;
      const Method *method;
      OperandList arguments;  /* one for each of the method's parameters */
      Type source_type;       /* of its result before erasure; zeroed if the source has no call */
      const Class *key_class; /* if it may add to a set or a map, that of the keys in the source */
    } call;
    /* `a; b` is `try a catch norm#_ b`, kept flat. The outcome is the last step's, or
     * `norm#()` with none. The locals start with no value and end with the block. */
    struct {
      VariableList locals;
      ExprList steps;
    } block;
    struct {
      Operand condition;
      const Expr *then;
      const Expr *otherwise; /* NULL for `norm#()` */
    } branch;
    /* The invariant holds at the start of `body`, which begins with the source's
     * condition unless it is a `do` loop. A loop is left by a jump or an exception. */
    struct {
      const Expr *body;
      const LoopContract *contract; /* or NULL */
    } loop;
    /* The first handler whose pattern has the body's flow takes the outcome. No
     * handler sees what another one throws. */
    struct {
      const Expr *body;
      HandlerList handlers;
    } attempt;
    struct {
      const Contract *contract;
      const Expr *body;
    } contracted;
  };
};

/* A node with its union zeroed. */
Expr *expr_new(Arena *arena, ExprKind kind, Type type, Span span);

Operand operand_of_variable(const Variable *variable);
Operand operand_of_constant(Constant constant);
TypeKind operand_kind(Operand operand);

/* Calls `visit` on `expr` and on every expression within it, outermost first. */
void expr_walk(const Expr *expr, void (*visit)(const Expr *expr, void *context), void *context);
