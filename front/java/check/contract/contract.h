/* contract.h: the typing of contracts, as the attribution of code calls for it.
 *
 * Each function is entered with the scope of the code around the contract, and
 * sets and restores `checker->contract` itself. */
#pragma once

#include "front/java/check/checker.h"

/* Sees each untyped expression while `checker->contract` is set. Returns its type, or NULL to
 * leave it to the rules of Java. */
JavaType *check_contract_expr(Checker *checker, AstExpr *expr);

/* Is it marked `pure`, by itself, by its class or by a method that it overrides? */
bool method_is_pure(ClassTable *table, MethodSymbol *method);

/* Is it a model method that is marked `two_state`, or that overrides one? */
bool method_is_two_state(ClassTable *table, MethodSymbol *method);

/* Checks `contract`, which is that of the method's declaration or of its specification, with the
 * parameters in scope. Variables that it leaves in scope are visible to the annotations in the
 * body. */
void check_method_contract(Checker *checker, MethodSymbol *method, AstContract *contract);

/* Checks `statement->contract`. A loop's own variables are in scope, and so is the statement
 * itself if it is a jump target. Variables that it leaves in scope last for the statement. */
void check_statement_contract(Checker *checker, AstStmt *statement);

/* Checks an AST_STMT_ANNOTATION. */
void check_annotation(Checker *checker, AstStmt *statement);

/* Checks the initialiser of a ghost local or of a ghost or model field. */
void check_ghost_initialiser(Checker *checker, AstExpr *initialiser, JavaType *type);

/* Checks the body of a model method. */
void check_model_body(Checker *checker, MethodSymbol *method, AstStmt *body);

/* Checks `contract`, which is that of the class's declaration or of its specification. The scope
 * is that of the class's body: see `scope_of_member`. */
void check_class_contract(Checker *checker, ClassSymbol *symbol, AstClassContract *contract);
