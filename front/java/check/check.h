/* check.h: attribution. Gives each name in a body its symbol and each expression its type.
 *
 * Bodies are attributed one at a time, on demand, and once. The lambdas and the
 * local and anonymous classes in a body are attributed with it; each method of
 * such a class has an Attribution of its own. Afterwards, unless the body is
 * unsupported, these slots of the syntax tree are filled:
 *
 *   AstType.type         on every written type. A handler's `A | B` has the least upper bound,
 *                        and each of its parts has its own type.
 *   AstVariable.symbol   on every declaration; its type is there even for `var`.
 *   AstExpr.type         the expression's own type, generics included, before the conversion that
 *                        its context applies. NULL on a package name only. A conditional or switch
 *                        has the type that each of its results is converted to.
 *   AstExpr.constant     the value of a constant expression (JLS 15.29), in its type; else NULL.
 *   AstExpr.resolution   see Resolution.
 *   AstLambda.symbol, AstStmt.jump, AstLoop, AstResource, AstPattern, AstSwitch, AstClass.symbol,
 *   AstMethod.symbol
 *
 * A member's value has at run time only the erasure of its declared type
 * (`variable->type`, `method->result`). Where the context needs more than that,
 * lowering must insert a cast. The same holds for a type that is a type variable
 * or an intersection, since its erasure keeps only the first bound.
 *
 * A signature-polymorphic method (of MethodHandle or VarHandle) is taken as it
 * is declared: variadic, with Object for its arguments. */
#pragma once

#include "core/calculus/operator.h"
#include "front/java/symbols/members.h"

typedef enum {
  RESOLVED_PACKAGE,  /* a name or selection: package */
  RESOLVED_TYPE,     /* a name or selection, or AST_EXPR_TYPE: the expression's type is the class */
  RESOLVED_LOCAL,    /* a name: variable */
  RESOLVED_FIELD,    /* a name or selection, or an enum's case label: variable, instance */
  RESOLVED_LENGTH,   /* `a.length`, of an array or \seq */
  RESOLVED_INSTANCE, /* `this`, `super`, `C.this`, `C.super`: instance */
  RESOLVED_OPERATOR, /* unary, binary or compound assignment: operand_type */
  /* From here on: method, parameter_types, result, is_variadic_call. */
  RESOLVED_METHOD,      /* a call: instance, is_super_call */
  RESOLVED_ARRAY_CLONE, /* `a.clone()`; `method` is Object's */
  RESOLVED_CONSTRUCTOR, /* `new`, `this(...)`, `super(...)`: instance */
  /* Method references. All have `function` too. */
  RESOLVED_STATIC_REFERENCE,      /* `C::m`: all parameters are arguments */
  RESOLVED_BOUND_REFERENCE,       /* `e::m`, `super::m`: likewise; is_super_call */
  RESOLVED_UNBOUND_REFERENCE,     /* `C::m`: the first parameter is the receiver */
  RESOLVED_CONSTRUCTOR_REFERENCE, /* `C::new`: instance */
  RESOLVED_ARRAY_REFERENCE,       /* `T[]::new`: there is no `method`, and `result` is the array */
  RESOLVED_ARRAY_CLONE_REFERENCE, /* `T[]::clone`, or `a::clone` if the target is no type */
} ResolutionKind;

/* A lambda or method reference, as an implementation of the expression's type. That type is a
 * functional interface, or after a cast an intersection of one with marker interfaces. */
typedef struct LambdaSymbol {
  ClassSymbol *interface;
  MethodSymbol *method;         /* the first of its `class_functional_methods` */
  JavaTypeList parameter_types; /* instantiated: arguments must be cast to their erasures */
  JavaType *result;             /* instantiated; if it is void, the body's value is dropped */
  VariableSymbolList captures;  /* as for a local class; a bound receiver is not among them */
  bool uses_this;               /* or an enclosing instance */
} LambdaSymbol;

/* What an expression refers to. The comments on the kinds say which nodes have one. */
typedef struct Resolution {
  ResolutionKind kind;
  bool is_super_call;    /* `super.m()`, `I.super.m()`: `method` runs, with no dispatch */
  bool is_variadic_call; /* the arguments from the last parameter on go into a new array */
  /* The lexically enclosing class whose `this` is meant: follow `outer_instance` from the current
   * class until it is reached. It is
   *   - the receiver of an instance member that is named without a target;
   *   - the value of `this` or `super` (the current class for `I.super`);
   *   - for a constructor, the enclosing instance of the created class (of the superclass, for
   *     `super(...)`), if it needs one and no `outer.` is written. `this(...)` passes on its own.
   * Otherwise it is NULL. */
  ClassSymbol *instance;
  union {
    Name package;
    VariableSymbol *variable;
    /* The promoted type in which the operator computes: that of the left operand for a shift,
     * String for a concatenation, Object for a comparison of references. */
    JavaType *operand_type;
    struct {
      /* For an anonymous class, its IMPLICIT_ANONYMOUS_CONSTRUCTOR. Then `instance` (or the written
       * `outer.`) is for the superclass; the class itself holds the `this` of its `outer_instance`.
       */
      MethodSymbol *method;
      JavaTypeList parameter_types; /* instantiated; the last is the array in a variadic method */
      JavaType *result;             /* instantiated; the class, for a constructor */
      JavaTypeList throws;          /* instantiated */
      LambdaSymbol *function;
    };
  };
} Resolution;

/* Attributes the contract and the body of `method`, whichever it has. */
const Attribution *check_method(ClassTable *table, MethodSymbol *method);

/* Attributes an item of `owner->declaration->initialisers`. */
const Attribution *check_initialiser(ClassTable *table, ClassSymbol *owner,
                                     AstInitialiser *initialiser);

/* Attributes the invariants, `represents` clauses, predicates and lemmas of `symbol`. */
const Attribution *check_class_clauses(ClassTable *table, ClassSymbol *symbol);

/* The value of `field` if it is a constant variable (JLS 4.12.4), else NULL. */
const struct Constant *check_field_constant(ClassTable *table, VariableSymbol *field);

/* The `this(...)` or `super(...)` that is written in `constructor`, or NULL. */
AstExpr *constructor_call_of(const MethodSymbol *constructor);

/* Does the typed pattern match each value of its subject's type, null included? */
bool pattern_is_unconditional(ClassTable *table, const AstPattern *pattern);

/* The core's operator for one of Java's other than an increment or the unary `+`. */
Operator core_operator(AstOperator op);

/* Reports all errors of a unit that was added to the table: checks its imports and declarations,
 * and attributes every body in it. */
void check_unit(ClassTable *table, AstUnit *unit);
