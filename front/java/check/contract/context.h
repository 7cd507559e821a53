/* context.h: the state of the typing of one contract, and the steps that its parts share.
 *
 * An *assertion* is an expression in a place where it may own heap and bind `?x`: a whole clause,
 * or a positive part of an assertion. Every other expression is a *value*. */
#pragma once

#include "front/java/check/contract/contract.h"
#include "front/java/syntax/contract_ast.h"

/* The `?x` of the clauses of one kind. */
typedef struct Binders {
  VariableSymbolList declared; /* in any alternative; another alternative may use one again */
  VariableSymbolList visible;  /* in scope here, in order */
  VariableSymbolList certain;  /* bound whichever alternative holds */
} Binders;

typedef struct ContractContext {
  struct ContractContext *outer;
  MethodSymbol *method; /* whose code the contract speaks of; NULL in a class or a lambda */
  bool is_skeletons;    /* the contract is that of `method->specification` */
  bool is_read_frame;   /* the clause is the `accessible` of a class */
  AstStmt *statement;   /* under contract, or NULL */
  AstClauseKind clause; /* being checked; AST_CLAUSE_INVARIANT in predicates and lemmas too */
  const AstPredicate *predicate; /* being defined, or NULL */
  JavaType *signalled;           /* the class in `signals` */
  const AstExpr *known_flow;     /* a test of the flow that is conjoined with this point, or NULL */
  const AstExpr *left_to_java;   /* `check_contract_expr` passes this one on */
  Binders binders;
} ContractContext;

/* contract_context.c */

/* Makes `context` the current one, until `contract_leave`. */
void contract_enter(Checker *checker, ContractContext *context, AstClauseKind clause);
void contract_leave(Checker *checker);

/* Gives what is checked up to `contract_end_part` an attribution of its own, in `slot`. Returns
 * the one that it replaces. */
Attribution *contract_begin_part(Checker *checker, Attribution **slot);
void contract_end_part(Checker *checker, Attribution *outer);

/* Turns `expr` into a form with these operands, which end with a NULL. */
__attribute__((sentinel)) AstForm *contract_rewrite(Checker *checker, AstExpr *expr,
                                                    AstFormKind kind, ...);

/* Reports that `expr`, of type `found`, is not what is `wanted`, unless it is in error already. */
JavaType *contract_mismatch(Checker *checker, const AstExpr *expr, JavaType *found,
                            const char *wanted);

/* Declares `variable` with its written type. */
void contract_declare(Checker *checker, AstVariable *variable);

/* Declares the `?x` of `binder`, whose place has `type`. */
void contract_bind(Checker *checker, AstExpr *binder, JavaType *type);

/* Brings variables that were bound earlier into scope. */
void contract_show_binders(Checker *checker, VariableSymbolSlots binders);

/* The visible binders after the first `count`. */
VariableSymbolSlots contract_binders_after(Checker *checker, uint32_t count);

/* contract.c */

/* Checks a clause of any kind, and leaves in scope what it binds. */
void check_clause(Checker *checker, AstClause *clause);

/* contract_class.c */

void check_represents(Checker *checker, AstClause *clause);
/* The part of a class's `accessible` that says what it is about. */
void check_read_frame(Checker *checker, AstClause *clause);

/* contract_expr.c */

/* A value that must be an integer, of any width. */
JavaType *check_integer(Checker *checker, AstExpr *expr);

/* A value that must be a reference; an array, if `is_array`. */
JavaType *check_reference(Checker *checker, AstExpr *expr, bool is_array);

/* A value for a variable of `type`. Any integer fits any integer type. */
void check_value_for(Checker *checker, AstExpr *expr, JavaType *type);

/* contract_operator.c: each returns NULL where Java's rule applies. */

JavaType *check_contract_unary(Checker *checker, AstExpr *expr);
JavaType *check_contract_binary(Checker *checker, AstExpr *expr);
JavaType *check_contract_conditional(Checker *checker, AstExpr *expr);
JavaType *check_contract_cast(Checker *checker, AstExpr *expr);

/* If `expr` is `s[i]` for a sequence `s`, makes it an item of `type`. */
bool check_as_sequence_item(Checker *checker, AstExpr *expr, JavaType *type);

/* contract_assertion.c */

/* Checks a whole assertion. */
void check_assertion(Checker *checker, AstExpr *expr);

/* Checks `&&`, `||`, `**` or `==>`, whose operands are assertions if it is one itself. */
JavaType *check_connective(Checker *checker, AstExpr *expr, bool is_assertion);

/* Checks an expression, `_` or `?x` that is matched with a value of `type`. */
void check_pattern(Checker *checker, AstExpr *pattern, JavaType *type);

/* Is `expr` the word `emp`, and not a variable? */
bool contract_is_empty_heap(Checker *checker, const AstExpr *expr);

/* contract_flow.c */

/* `==` or `!=`, whose left side has the type of flows. */
JavaType *check_flow_equality(Checker *checker, AstExpr *expr);
JavaType *check_subtype_test(Checker *checker, AstExpr *expr);
JavaType *check_result(Checker *checker, const AstExpr *expr);
JavaType *check_exception(Checker *checker, const AstExpr *expr);

/* The erasure of `type` if that is an exception class; else JAVA_ERROR. */
JavaType *contract_need_exception(Checker *checker, Span span, JavaType *type);

/* Finds the target of `breaks` or `continues`. A clause for a jump that cannot be written here
 * has none, and holds trivially. */
void check_jump_clause(Checker *checker, AstClause *clause);

/* memory.c */

/* Admits the tests of memory that `assertion` only asserts: those that nothing negates. */
void admit_memory_tests(AstExpr *assertion);

/* Admits those in the `requires` of a method that is marked `unsafe`. */
void check_unsafe_mark(Checker *checker, const AstContract *contract);

JavaType *check_memory_test(Checker *checker, AstExpr *expr);

/* contract_location.c */

/* An item of `assignable` or `accessible`. */
void check_location(Checker *checker, AstExpr *location);

/* A set of locations, or one location, which stands for the set of it. */
JavaType *check_location_set(Checker *checker, AstExpr *expr);
/* `x.*`, `a[*]` or `a[i..j]` as a value. A range of a sequence is a sequence. */
JavaType *check_location_group(Checker *checker, AstExpr *group);
/* Finds the fields after `except`. */
void check_exempt_fields(Checker *checker, AstClause *guarantee);

/* contract_predicate.c */

/* The predicate that `call` names, or NULL if it is a call of a method. */
AstPredicate *contract_find_predicate(Checker *checker, AstExpr *call);

/* Turns `call` into an instance of `predicate`. */
void check_predicate_instance(Checker *checker, AstExpr *call, AstPredicate *predicate);

/* contract_ownership.c: these take assertions that have been checked. */

/* Refuses each `&&` whose sides both own something. */
void check_conjunctions(Checker *checker, const AstExpr *assertion);

/* Refuses a predicate that never stops unfolding. */
void check_well_founded(Checker *checker, AstPredicate *predicate);
