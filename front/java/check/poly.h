/* poly.h: expressions whose type depends on where they stand (JLS 15.2).
 *
 * Nothing is attributed twice. `poly_of` attributes all of an expression that
 * does not depend on its target, and keeps the rest as a Poly. That can be tried
 * against many targets with `poly_fits`, as overload resolution needs. Once the
 * target is settled, `poly_complete` attributes the lambdas that waited for their
 * parameter types, solves the inference variables and fills the slots. */
#pragma once

#include "front/java/check/types/conversion.h"

typedef struct Poly Poly;
typedef LIST(Poly *) PolyList;

/* The signature that a functional interface type gives to its method (JLS 9.9). */
typedef struct FunctionType {
  JavaType *interface; /* with no wildcards among its arguments */
  MethodSymbol *method;
  JavaTypeList parameters;
  JavaType *result;
  JavaTypeList throws;
} FunctionType;

/* A lambda or method reference. */
typedef struct Function {
  LambdaSymbol *symbol;
  /* An explicitly typed lambda, or a reference that can mean only one method. */
  bool is_explicit;
  bool may_be_void;
  bool may_have_value;
  JavaTypeList declared; /* the parameter types of an explicitly typed lambda */
  MethodSymbol *exact;   /* the method of an explicit reference, if there is one */
  FunctionType type;     /* set by completion, unless that fails */
  ThrownList thrown;
} Function;

/* A call of a chosen method. Its types may mention inference variables. */
typedef struct Invocation {
  Resolution *resolution;
  Span span;
  PolyList arguments;
  JavaTypeList unknowns; /* the type arguments */
  bool is_unchecked;     /* an argument is raw, so the result and the exceptions are erased */
  JavaType *captured;    /* the result after capture conversion */
  bool may_throw_less; /* the method may have an override that the receiver's skeleton leaves out */
} Invocation;

typedef enum {
  POLY_STANDALONE, /* type; the expression is fully attributed */
  POLY_INVOCATION, /* invocation */
  POLY_CHOICE,     /* results: a conditional or a switch */
  POLY_LAMBDA,     /* function, results */
  POLY_REFERENCE,  /* function; after completion, invocation */
} PolyKind;

struct Poly {
  PolyKind kind;
  AstExpr *expr; /* NULL for a parameter that a method reference passes on */
  const Scope *scope;
  JavaType *type; /* of a standalone one, captured; of the others the target, once it is settled */
  PolyList results;
  Invocation *invocation;
  Function *function;
};

Poly *poly_of(Checker *checker, AstExpr *expr);
PolyList poly_of_each(Checker *checker, AstExprList expressions);

Poly *poly_new(Checker *checker, PolyKind kind, AstExpr *expr);

/* Gives `expr`, unless that is NULL, the type `type`. */
Poly *poly_standalone(Checker *checker, AstExpr *expr, JavaType *type);

bool poly_is_error(const Poly *poly);

/* Gives up on `expr`, but still looks for errors inside its arguments. */
Poly *poly_abandon(Checker *checker, AstExpr *expr, PolyList arguments);

/* Is it a lambda or method reference that only its target can give parameter types, or does it
 * have one as a result? Then only its shape counts for overload resolution (JLS 15.12.2.2). */
bool poly_needs_target(const Poly *poly);

/* Is `poly` compatible with `target`, as far as can be told without attributing more? */
Subtyping poly_fits(Checker *checker, Poly *poly, JavaType *target, ConversionContext context);

/* Finishes `poly` in an assignment context, or on its own if `target` is NULL. */
JavaType *poly_complete(Checker *checker, Poly *poly, JavaType *target);

/* A `poly_complete` under way. */
typedef struct Completion Completion;

/* Adds to it a result of a lambda. `target` may mention inference variables. */
void poly_complete_within(Checker *checker, Completion *completion, Poly *poly, JavaType *target);

/* Adds to it the arguments of a call whose result is known to fit. */
void poly_complete_arguments(Checker *checker, Completion *completion, Invocation *invocation);

/* What the argument at `index` is converted to. */
JavaType *invocation_parameter(const Resolution *resolution, uint32_t index);

Subtyping invocation_fits(Checker *checker, Invocation *invocation, JavaType *target,
                          ConversionContext context);
