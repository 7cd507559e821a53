/* formula.h: from the attributed expressions of contracts to formulas. */
#pragma once

#include "front/lower/contract/contract.h"

/* Where an expression stands. */
typedef struct FormulaSite {
  Body *body;
  bool is_in_statement;            /* in a statement's contract `return` is not a normal end */
  const VariableSymbol *exception; /* the variable that `signals` names, or NULL */
  bool is_in_method_contract;
} FormulaSite;

/* formula.c */

/* A formula with these operands, which end with a NULL. */
__attribute__((sentinel)) Formula *formula_of(const FormulaSite *site, FormulaKind kind, Type type,
                                              Span span, ...);
const Formula *formula_constant(const FormulaSite *site, Constant constant, Span span);
const Formula *formula_truth(const FormulaSite *site, bool value, Span span);
const Formula *formula_unsupported(const FormulaSite *site, const Unsupported *unsupported,
                                   Type type);

/* A formula for a construct, `what`, that has none. */
const Formula *formula_missing(const FormulaSite *site, Type type, Span span, const char *what);

/* Why a part of a contract has no translation, or NULL if it has one. */
const Unsupported *part_unsupported(Body *body, const Attribution *attribution, Span span);

const Formula *lower_formula(const FormulaSite *site, AstExpr *expr);

/* The `this` of `class`, which is the current class or one around it. */
const Formula *lower_formula_instance(const FormulaSite *site, ClassSymbol *class, Span span);

/* The object whose field `expr` names; NULL if the field is static. */
const Formula *lower_field_holder(const FormulaSite *site, AstExpr *expr);

/* The variable for one that a contract declares. An integer type becomes unbounded if asked. */
const Variable *lower_logical_variable(Body *body, const VariableSymbol *symbol, bool is_unbounded);

/* formula_operator.c */

/* The value of `expr`, boxed, unboxed or made a float as `type` needs. An integer stays exact. */
const Formula *lower_formula_as(const FormulaSite *site, AstExpr *expr, JavaType *type);
const Formula *lower_formula_condition(const FormulaSite *site, AstExpr *expr);
const Formula *lower_formula_integer(const FormulaSite *site, AstExpr *expr);

/* Likewise, but an integer wraps into the range of `type`. */
const Formula *lower_formula_within(const FormulaSite *site, AstExpr *expr, JavaType *type);

/* `right` is NULL for a unary operator. */
const Formula *formula_operation(const FormulaSite *site, Operator op, TypeKind kind, Span span,
                                 const Formula *left, const Formula *right);

const Formula *lower_formula_unary(const FormulaSite *site, AstExpr *expr);
const Formula *lower_formula_binary(const FormulaSite *site, AstExpr *expr);
const Formula *lower_formula_conditional(const FormulaSite *site, AstExpr *expr);

/* `Math.min`, `max` or `abs` on integers, whose arguments stay exact. NULL for any other call. */
const Formula *lower_formula_extremum(const FormulaSite *site, AstExpr *call);

/* formula_form.c */

/* An AST_EXPR_CONTRACT. */
const Formula *lower_form(const FormulaSite *site, AstExpr *expr);

/* Every way to `return` from the current method. */
FlowPattern return_flows(const FormulaSite *site);

/* The subtree of the exception class that erases `type`. */
FlowPattern exception_flows(const FormulaSite *site, JavaType *type);

/* The variables that the form `expr` binds. */
VariableList lower_bound_variables(const FormulaSite *site, const AstExpr *expr);

/* formula_sequence.c */

/* A form that builds or searches a sequence. */
const Formula *lower_sequence_form(const FormulaSite *site, const AstExpr *expr);

/* formula_set.c */

/* A form that builds or compares sets of locations. */
const Formula *lower_set_form(const FormulaSite *site, const AstExpr *expr);
/* The value of a set, or the set of the one location that `expr` names. */
const Formula *lower_formula_set(const FormulaSite *site, AstExpr *expr);
const Formula *lower_formula_union(const FormulaSite *site, AstExprList sets, Span span);

/* contract.c */

/* The assertion or value of `clause`, supported or not. */
const Formula *lower_clause_formula(const FormulaSite *site, const AstClause *clause);

/* Reads a `guarantees` clause, and adds its fields to `exempt`. */
Guarantee lower_guarantee(Body *body, const AstClause *clause, FieldList *exempt);

/* contract_class.c */

/* The predicate, which is filled in with the other contracts of its class. */
Predicate *lower_predicate(Lowering *lowering, const AstPredicate *written);
