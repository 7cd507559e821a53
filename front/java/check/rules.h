/* rules.h: the typing rules that call each other across files, listed by the file they are in.
 *
 * One that returns a JavaType leaves it to its caller to store that in the expression. */
#pragma once

#include "front/java/check/poly.h"

/* name.c */

/* A name or selection that must be a value. */
JavaType *check_name(Checker *checker, AstExpr *expr);

/* `this` or `super`, with or without a class before it. */
JavaType *check_instance(Checker *checker, AstExpr *expr);

/* Did this typed expression turn out to be a class? */
bool names_type(const AstExpr *expr);

/* expression.c */

/* The answer of the contracts' own rules, which it stores; NULL if they have none. */
JavaType *check_by_contract_rules(Checker *checker, AstExpr *expr);

/* An array index or dimension. */
void check_index(Checker *checker, AstExpr *expr);

/* Brings into scope the pattern variables that are set when `condition` has the value `outcome`. */
void bring_bindings_into_scope(Checker *checker, const AstExpr *condition, bool outcome);

void check_castable(Checker *checker, Span span, JavaType *from, JavaType *to);

/* pattern.c */

/* Types `pattern` for values of type `subject`, and adds its variables to the scope. */
void check_matching(Checker *checker, AstPattern *pattern, JavaType *subject);
void bring_pattern_into_scope(Checker *checker, const AstPattern *pattern);

/* Does it have a guard that may be false? */
bool case_is_guarded(const AstCase *group);

/* Does some case surely take each object of `type`? This says less than Java's exhaustiveness,
 * which leaves out null components and polluted heaps. */
bool switch_covers(Checker *checker, const AstSwitch *choice, JavaType *type);

/* operation.c */

JavaType *check_unary(Checker *checker, AstExpr *expr);
JavaType *check_binary(Checker *checker, AstExpr *expr);
JavaType *check_assignment(Checker *checker, AstExpr *expr);

/* call.c */

JavaTypeList check_type_arguments(Checker *checker, AstTypeList written);
Poly *poly_of_call(Checker *checker, AstExpr *expr);

/* Makes `expr` that call. It is completed at once unless its target can change its type. */
Poly *poly_of_invocation(Checker *checker, AstExpr *expr, Invocation *invocation);

/* A call with no arguments that a statement makes by itself. NULL after a failure. */
Resolution *check_hidden_call(Checker *checker, Span span, JavaType *receiver, const char *name);

/* creation.c */

Poly *poly_of_creation(Checker *checker, AstExpr *expr);

/* `this(...)` or `super(...)`. */
Poly *poly_of_constructor_call(Checker *checker, AstExpr *expr);

/* The class `symbol` as a diamond takes it: see `overload_add_constructors`. */
JavaType *diamond_type(Checker *checker, ClassSymbol *symbol);

/* Reports a class that `new` cannot create as it is. */
bool check_instantiable(Checker *checker, Span span, JavaType *type);

/* Declares and attributes the class of a creation that has been resolved against its base. */
JavaType *check_anonymous_class(Checker *checker, AstExpr *expr);

/* statement.c */

/* Makes `statement` a target of jumps, and checks its contract. */
void enter_jump_target(Checker *checker, AstStmt *statement);

/* Declares a local that is given a value of type `source`. */
VariableSymbol *check_receiving_variable(Checker *checker, AstVariable *variable, JavaType *source);

void check_local_variable(Checker *checker, AstVariable *variable);

/* jump.c */

void check_yield(Checker *checker, AstStmt *statement);
void check_return(Checker *checker, AstStmt *statement);

/* switch.c */

void check_switch_statement(Checker *checker, AstStmt *statement);
Poly *poly_of_switch(Checker *checker, AstExpr *expr);
void check_multi_call(Checker *checker, AstStmt *statement);

/* exception.c */

/* Notes that the code at `span` may throw these types. */
void note_thrown(Checker *checker, Span span, JavaTypeList types);

/* Reports each of `thrown` that is not among `declared`, which may hold inference variables. */
void check_declared(Checker *checker, ThrownList thrown, JavaTypeList declared);

/* Is `type` unchecked, or a subtype of one of `declared`? */
bool exception_is_allowed(Checker *checker, JavaType *type, JavaTypeList declared);

void check_throw(Checker *checker, AstStmt *statement);
void check_try(Checker *checker, AstTry *attempt);

/* check.c */

/* Attributes a class inside the body of `checker`, with all its members. */
void check_local_class(Checker *checker, ClassSymbol *symbol);

/* declaration.c */

/* Reports, and marks as faulty, a method that does not fit one that it overrides. */
void check_overrides(Checker *checker, MethodSymbol *method);

/* definite.c */

/* Report what is read before it is definitely assigned (JLS 16), in a body without errors. */
void check_assignments_in_method(Checker *checker, MethodSymbol *method);
void check_assignments_in_initialiser(Checker *checker, const AstInitialiser *initialiser);
