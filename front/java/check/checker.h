/* checker.h: the state of the attribution of one body, and the steps that its parts share.
 *
 * To open and close a block, save and restore `scope`. A function that checks
 * an expression fills its slots and returns its type, never NULL. An expression
 * that already has a type is left alone, so checking one twice is harmless. */
#pragma once

#include "front/java/check/check.h"
#include "front/java/symbols/scope.h"

/* A place where code may throw a checked exception that no handler has caught so far. */
typedef struct Thrown {
  JavaType *type;
  Span span;
  VariableSymbol *rethrown; /* the variable of `throw e`, else NULL */
} Thrown;

typedef LIST(Thrown) ThrownList;

typedef struct Checker {
  ClassTable *table;
  Arena *arena;
  NameTable *names;
  const Scope *scope;
  Attribution *attribution;
  /* Non-NULL inside a contract. Then private members and ghost and model declarations are
   * visible, and \bigint converts to and from the integer types. */
  struct ContractContext *contract;
  struct Outermost *outermost; /* shared with the bodies of the local classes in this one */
  ThrownList thrown;           /* by the innermost body, lambda or block of a `try` */
  uint32_t cut_type_count;     /* the table's, when the body was begun */
} Checker;

/* Reports an error, and marks the body as unsupported. Returns the type JAVA_ERROR. In code that is
 * already unsupported it reports nothing, since what we could not see there may be the cause. */
__attribute__((format(printf, 3, 4))) JavaType *checker_error(Checker *checker, Span span,
                                                              const char *format, ...);

/* Marks the body as unsupported, for a reason like "needs the missing type X". Likewise. */
__attribute__((format(printf, 3, 4))) JavaType *checker_unsupported(Checker *checker, Span span,
                                                                    const char *format, ...);

/* Has a type in this body outgrown JAVA_MAX_TYPE_SIZE? Then the body is marked as unsupported. */
bool checker_met_huge_type(Checker *checker, Span span);

/* Returns `type`, unless it is a missing class, an array of one, or in error: then the body cannot
 * be used, and the result is JAVA_ERROR. */
JavaType *checker_need_type(Checker *checker, Span span, JavaType *type);

/* Is a failure that involves `type` perhaps no fault of the code? It may be if the type has a
 * missing supertype or was left to inference. Then the body is marked as unsupported. */
bool checker_doubts_type(Checker *checker, Span span, JavaType *type);

/* Likewise for a member of `type` that is not found: the class may be known only in part. */
bool checker_doubts_members(Checker *checker, Span span, JavaType *type, const char *member);

/* Likewise if Lombok adds members of these kinds to `symbol` itself, and we cannot see them. */
bool checker_doubts_generated(Checker *checker, Span span, ClassSymbol *symbol, const char *member,
                              LombokFeatures kinds);

/* Do we see only what a skeleton, or a file with syntax errors, says of the loaded class? */
bool class_is_partial(const ClassSymbol *symbol);

/* Is `method` faulty? Checks its declaration, if that is still to do. */
bool check_is_faulty(ClassTable *table, MethodSymbol *method);

JavaType *checker_basic_type(const Checker *checker, JavaTypeKind kind);

/* Gives `expr` an otherwise empty resolution. */
Resolution *checker_resolve_as(Checker *checker, AstExpr *expr, ResolutionKind kind);

/* The place of an expression's operator or member name `name`. */
Span checker_focus(const AstExpr *expr, const char *name);

/* Gives `variable` a symbol, and adds it to the scope. One that is declared inside a contract is
 * ghost, and may hide another. */
VariableSymbol *checker_declare(Checker *checker, AstVariable *variable, VariableKind kind,
                                JavaType *type);

/* Adds an existing symbol to the scope. */
void checker_bring_into_scope(Checker *checker, VariableSymbol *variable);

/* The local, parameter or field that a simple name stands for, or NULL. Reports nothing. */
VariableSymbol *checker_find_variable(Checker *checker, Name name);

/* The statement that `break label` or `continue label` would leave here; `label` may be NULL.
 * Reports an error and returns NULL if there is none. */
AstStmt *checker_jump_target(Checker *checker, Span span, Name label, bool is_continue);

JavaType *check_type(Checker *checker, AstType *written);

/* An expression with no target type. A call may be void. */
JavaType *check_expr(Checker *checker, AstExpr *expr);

/* Likewise, but void is an error. */
JavaType *check_value(Checker *checker, AstExpr *expr);

/* An expression or array initialiser in an assignment context. */
JavaType *check_assignable(Checker *checker, AstExpr *expr, JavaType *target);

JavaType *check_condition(Checker *checker, AstExpr *expr);

/* An expression before a dot, where a name may be a class (RESOLVED_TYPE) as well as a value. */
JavaType *check_qualifier(Checker *checker, AstExpr *expr);

/* If `expr` is a possibly qualified name of a class, and of no variable, resolves it as that and
 * returns the class. Otherwise returns NULL, reports nothing and leaves `expr` unchanged. */
ClassSymbol *check_as_class(Checker *checker, AstExpr *expr);

void check_statement(Checker *checker, AstStmt *statement);
