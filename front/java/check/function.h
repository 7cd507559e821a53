/* function.h: lambdas and method references, and the functional interfaces that they implement. */
#pragma once

#include "front/java/check/poly.h"
#include "front/java/check/types/inference.h"

/* function.c: what the two have in common */

Poly *function_new(Checker *checker, PolyKind kind, AstExpr *expr);

/* As `poly_fits`. */
bool function_fits(Checker *checker, Poly *poly, JavaType *target);

/* For `argument`, which may be NULL, is a parameter of type `one` as specific as `other`? */
bool function_prefers(Checker *checker, Poly *argument, JavaType *one, JavaType *other);

/* For a function with a settled target: the unknowns that must be resolved before it can be
 * attributed, and those that it may then tell something about. */
UnknownList function_inputs(Checker *checker, Poly *poly);
UnknownList function_outputs(Checker *checker, Poly *poly);

/* Attributes what waited for the target. */
void function_complete(Checker *checker, Completion *completion, Poly *poly);

/* Fills the slots, once inference is over, and returns the type. */
JavaType *function_finish(Checker *checker, Poly *poly);

/* lambda.c */

Poly *poly_of_lambda(Checker *checker, AstExpr *expr);
bool lambda_fits(Checker *checker, Poly *poly, const FunctionType *type);

/* `type` is NULL if the target is in error. Returns false after a failure. */
bool lambda_complete(Checker *checker, Completion *completion, Poly *poly,
                     const FunctionType *type);

/* reference.c */

Poly *poly_of_reference(Checker *checker, AstExpr *expr);
bool reference_fits(Checker *checker, Poly *poly, const FunctionType *type);
bool reference_complete(Checker *checker, Poly *poly, const FunctionType *type);
