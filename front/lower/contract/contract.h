/* contract.h: the translation of contracts and ghost code, as that of Java calls for it.
 *
 * What has no translation becomes an Unsupported inside the result, so none of
 * these fails the body. */
#pragma once

#include "front/java/syntax/contract_ast.h"
#include "front/lower/code/body.h"

/* The cases of `method->declaration` and of `method->specification`, or NULL if there are none.
 * It is called before the code is translated, with the parameters bound, and also if
 * `method->attribution` is unsupported. Variables that it binds are visible to the body. */
const Contract *lower_method_contract(Body *body, MethodSymbol *method);

/* `statement->contract`, which is not NULL. Each is called before the statement is translated. A
 * loop's own variables are declared by then, and the loop is a jump target. */
const Contract *lower_statement_contract(Body *body, AstStmt *statement);
const LoopContract *lower_loop_contract(Body *body, AstStmt *statement);

/* Emits an AST_STMT_ANNOTATION. */
void lower_annotation(Body *body, AstStmt *statement);

/* Emits the ghost code that gives a ghost local, which is declared, or a ghost field (of
 * `body->self`, unless it is static) the value of its initialiser. */
void lower_ghost_initialiser(Body *body, VariableSymbol *variable, AstExpr *initialiser);

/* Emits the body of a model method. */
void lower_model_body(Body *body, AstStmt *block);

/* Attributes and fills in the invariants, representations, predicates, lemmas and default guarantee
 * of `class`. It is called once for each class of the program that has a declaration or a
 * specification, with a body that has no method and no block. */
void lower_class_contracts(Body *body, ClassSymbol *symbol, Class *class);
