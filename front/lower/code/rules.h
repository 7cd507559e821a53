/* rules.h: the rules that translate Java's expressions and statements, as they call one another.
 *
 * A rule for an expression emits the code that evaluates it, in the JLS's order,
 * and gives the operand that holds its value. That operand's type is what the
 * JVM knows of the value, which for a generic member is less than the
 * expression's type says; `lower_conversion` adds the cast where javac does. */
#pragma once

#include "front/lower/code/emit.h"

/* conversion.c */

/* Converts `value`, whose Java type is `from`, as an assignment or a call would. */
Operand lower_conversion(Body *body, Operand value, JavaType *from, JavaType *to, Span span);

/* The value of `expr`, or of an array initialiser, converted to `type`. */
Operand lower_as(Body *body, AstExpr *expr, JavaType *type);
Operand lower_condition(Body *body, AstExpr *expr);
Operand lower_cast(Body *body, AstExpr *expr);

/* String conversion, as far as EXPR_CONCATENATE needs it. */
Operand lower_string_part(Body *body, Operand value, JavaType *type, Span span);

JavaType *basic_type(const Body *body, JavaTypeKind kind);

/* The primitive type that `type` is or unboxes to; else `type`. */
JavaType *unboxed_type(const Body *body, JavaType *type);

/* library.c */

/* Calls the method or constructor of `owner` that takes `arguments`, receiver included, and whose
 * first parameter, if it has any, has the erased type `first`. The receiver is not checked. */
Operand lower_library_call(Body *body, ClassSymbol *owner, const char *name, JavaType *first,
                           OperandList arguments, Span span);
Operand lower_known_call(Body *body, KnownClass owner, const char *name, JavaType *first,
                         OperandList arguments, Span span);

/* `throw new name(arguments)`. `first` is as above. */
void lower_library_throw(Body *body, const char *name, JavaType *first, OperandList arguments,
                         Span span);

/* Throws for each parameter that is null and has Lombok's `@NonNull`. */
void lower_lombok_null_checks(Body *body, const MethodSymbol *method);

Operand lower_array_clone(Body *body, Operand array, Span span);

/* expression.c */

Operand lower_expr(Body *body, AstExpr *expr);

/* Evaluates `expr` and drops its value. */
void lower_effect(Body *body, AstExpr *expr);

/* `value`, or a copy if it is a variable that one of the `later` expressions may assign. */
Operand keep_across(Body *body, Operand value, AstExpr *const *later, uint32_t count, Span span);

/* operation.c */

Operand lower_unary(Body *body, AstExpr *expr);
Operand lower_binary(Body *body, AstExpr *expr);

/* `left op expr->binary.right`, for a binary or compound assignment `expr` other than `&&` and
 * `||`. `left` is the value of the left operand. */
Operand lower_operation(Body *body, AstExpr *expr, Operand left);

/* place.c */

/* The value of a local, which may be captured. */
Operand lower_local(Body *body, const VariableSymbol *symbol, Span span);

/* `this` of the class `wanted`, which is the current class or one around it. */
Operand lower_instance(Body *body, const ClassSymbol *wanted, Span span);

/* Reads a name, a field or an array element. */
Operand lower_access_of(Body *body, AstExpr *expr);

/* An assignment, increment or decrement. Without `is_used` the result means nothing. */
Operand lower_assignment(Body *body, AstExpr *expr, bool is_used);

/* call.c */

/* Evaluates what stands before a static member, unless that is nothing or a class. */
void lower_static_qualifier(Body *body, AstExpr *target);

/* The value of `target`, as an object that has the members of `owner`. */
Operand lower_receiver(Body *body, AstExpr *target, ClassSymbol *owner);

/* The type to which argument number `index` of a call is converted. */
JavaType *argument_type(const Resolution *resolution, uint32_t index);

/* One operand for each declared parameter: the variable arguments, if any, go into an array. */
OperandList pack_arguments(Body *body, const Resolution *resolution, OperandList arguments,
                           Span span);
OperandList lower_arguments(Body *body, const Resolution *resolution, AstExprList arguments,
                            Span span);

/* The `key_class` of a call of `method`, whose parameters have these types there. */
const Class *lower_key_class(Body *body, const MethodSymbol *method, JavaTypeList parameter_types);

/* Checks the receiver, which a static method ignores, and gives the call for the caller to emit. */
Expr *lower_invocation(Body *body, MethodSymbol *method, bool is_super_call, Operand receiver,
                       OperandList arguments, Span span);

/* Gives up the contracts of `LinkedList` if this call may make a reversed view of one. */
void lower_note_reversed_view(Body *body, const MethodSymbol *method, Operand receiver, Span span);

/* Likewise from the syntax, after evaluating the receiver and the arguments. */
Expr *lower_call_operands(Body *body, AstExpr *expr);
Operand lower_call(Body *body, AstExpr *expr);

/* creation.c */

/* The hidden arguments of a constructor, as far as it has the parameters. */
typedef struct HiddenArguments {
  Operand object;
  Operand enum_name;
  Operand enum_ordinal;
  Operand outer;
  Operand super_outer;
} HiddenArguments;

void lower_constructor_call(Body *body, CallKind kind, MethodSymbol *constructor,
                            const HiddenArguments *hidden, OperandList arguments, Span span);

/* The enclosing instance for a new object of `class`: the written `outer`, which may be NULL, or
 * else the one that `resolution` names. It is the unit value if the class needs none. */
Operand lower_outer_argument(Body *body, const ClassSymbol *class, AstExpr *outer,
                             const Resolution *resolution, Span span);

/* `new`. `constant` is the enum constant that it creates, or NULL. */
Operand lower_creation(Body *body, AstExpr *expr, const VariableSymbol *constant);
Operand lower_array_creation(Body *body, AstExpr *expr);
Operand lower_array_initialiser(Body *body, AstExpr *expr, JavaType *type);

/* A new array that holds `elements`, which all fit it. */
Operand lower_array_of(Body *body, Type type, OperandList elements, Span span);

/* lambda.c */

Operand lower_lambda(Body *body, AstExpr *expr);

/* Emits the code of `body->method`, which belongs to the lambda class `entry`. */
void lower_lambda_code(Body *body, const ClassEntry *entry);

/* statement.c */

void lower_statement(Body *body, AstStmt *statement);

/* Closes `block`, which holds the code of one statement, and emits it marked as that. */
void statement_close(Body *body, Block *block, Span span);

/* A statement as an expression of its own, which the code after it need not have run. */
Expr *lower_branch(Body *body, AstStmt *statement);

/* Declares the variables of `statement` in the innermost block, if it has undeclared ones. */
void declare_variables(Body *body, const AstStmt *statement);

/* loop.c, switch.c and try.c */

/* `labelled` is the label right before the loop, or NULL. */
void lower_loop(Body *body, AstStmt *statement, const AstStmt *labelled);
void lower_switch_statement(Body *body, AstStmt *statement);
Operand lower_switch_expression(Body *body, AstExpr *expr);
void lower_try(Body *body, AstStmt *statement);
void lower_synchronized(Body *body, AstStmt *statement);
void lower_holding_monitor(Body *body, Operand monitor, AstStmt *code, Span span);
void lower_within_monitor(Body *body, Operand monitor, const Expr *guarded, Span span);
void lower_multi_call(Body *body, AstStmt *statement);

/* constructor.c, implicit.c and launch.c: each emits the code of `body->method`. */

void lower_constructor(Body *body, MethodSymbol *constructor);
void lower_static_initialisers(Body *body);
void lower_implicit_method(Body *body, MethodSymbol *method);
void lower_launch(Body *body, MethodSymbol *main);

/* code.c */

/* What a synchronized method locks. */
Operand lower_own_monitor(Body *body);

/* Fails the body if `attribution` met an obstacle. Returns whether it did not. */
bool body_accepts(Body *body, const Attribution *attribution);

/* updater.c */

/* If `call` is that of a field updater whose field is known, emits it and returns true. */
bool lower_updater_call(Body *body, AstExpr *call, Operand *result);
