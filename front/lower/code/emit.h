/* emit.h: builders for the steps of the core calculus, and for the JVM's checks.
 *
 * Each `emit_` function appends to the innermost block. One that has a result
 * leaves it in a new temporary. No access is checked unless its comment says so. */
#pragma once

#include "front/lower/code/body.h"

/* An OperandList in the body's arena. */
#define OPERANDS(body, ...)                                                                        \
  operand_list((body), (Operand[]){__VA_ARGS__}, sizeof((Operand[]){__VA_ARGS__}) / sizeof(Operand))

OperandList operand_list(Body *body, const Operand *operands, uint32_t count);

Operand operand_unit(void);
Operand operand_null(void);
Operand operand_integer(TypeKind kind, int64_t value);
Operand operand_string(Body *body, const char *utf8);
bool operand_is_null(Operand operand);
Type operand_type(const Body *body, Operand operand);

/* A node that gives no value. */
Expr *void_expr(Body *body, ExprKind kind, Span span);
Expr *flow_expr(Body *body, Flow flow, Operand value, Span span);
Expr *call_expr(Body *body, CallKind kind, const Method *method, OperandList arguments, Span span);

/* Emits `expr`. Gives the unit value if that has no other. */
Operand emit_value(Body *body, const Expr *expr);

/* `target := value`. If `value` is a temporary, nothing may use it afterwards. */
void emit_move(Body *body, const Variable *target, Operand value, Span span);

/* The value in a new temporary of `type`. */
Operand emit_copy(Body *body, Operand value, Type type, Span span);

/* `value`, or a copy of it if it is a variable that may change. */
Operand emit_snapshot(Body *body, Operand value, Span span);

/* `right` is the unit value for a unary operator. */
Operand emit_operation(Body *body, Operator op, Operand left, Operand right, Span span);

/* Java's cast between primitive types. */
Operand emit_conversion(Body *body, Operand value, TypeKind kind, Span span);

Operand emit_read(Body *body, const Field *field, Operand object, Span span);
void emit_write(Body *body, const Field *field, Operand object, Operand value, Span span);
Operand emit_length(Body *body, Operand array, Span span);
Operand emit_load(Body *body, Operand array, Operand index, Span span);
void emit_store(Body *body, Operand array, Operand index, Operand value, Span span);
Operand emit_new(Body *body, const Class *class, Span span);
Operand emit_new_array(Body *body, Type type, OperandList lengths, Span span);
Operand emit_instance_of(Body *body, Operand value, Type type, Span span);
Operand emit_class_literal(Body *body, Type type, Span span);
Operand emit_concatenation(Body *body, OperandList parts, Span span);
void emit_return(Body *body, Operand value, Span span);
void emit_throw(Body *body, Operand exception, Span span);

/* `otherwise` may be NULL. */
void emit_if(Body *body, Operand condition, const Expr *then, const Expr *otherwise, Span span);
void emit_unless(Body *body, Operand condition, const Expr *otherwise, Span span);

/* Emits `attempted` as it is if there is no handler. */
void emit_try(Body *body, const Expr *attempted, HandlerList handlers, Span span);

/* A handler for the one flow. */
Handler flow_handler(Body *body, Flow flow, const Variable *value, const Expr *code);

/* Emits `code`, and goes on normally after a jump of this kind to `target`. */
void emit_catching_jump(Body *body, const Expr *code, const JumpTarget *target, FlowKind kind,
                        Span span);

/* The checks. Each raises the JVM's exception, and is left out where it plainly cannot fail. */

void emit_null_check(Body *body, Operand reference, Span span);
void emit_bounds_check(Body *body, Operand array, Operand index, Span span);
void emit_store_check(Body *body, Operand array, Operand value, Span span);
void emit_size_check(Body *body, Operand length, Span span);
void emit_divisor_check(Body *body, Operand divisor, Span span);

typedef enum { CAST_WRITTEN, CAST_ERASURE } CastKind;

/* Checks a reference, and gives it as an operand whose type is `type` or below. Any other value
 * is given as it is. */
Operand emit_cast(Body *body, Operand value, Type type, CastKind kind, Span span);

/* A cast that null fails too. */
Operand emit_instance_cast(Body *body, Operand value, Type type, Span span);
