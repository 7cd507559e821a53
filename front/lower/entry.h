/* entry.h: what lowering keeps for each class and method of the program.
 *
 * An entry is made with its class or method, and finished when the work list
 * reaches it. Finishing one may add others; the program is closed once none is left. */
#pragma once

#include "front/lower/lowering.h"

/* Where a lambda or method reference stands. */
typedef struct LambdaSite {
  ClassSymbol *owner;          /* the class whose text holds it */
  ClassSymbol *instance;       /* the class of the innermost object in reach; NULL in static code */
  const Attribution *obstacle; /* that of the body around it, if that is unsupported; else NULL */
} LambdaSite;

typedef struct CompiledLambda CompiledLambda;

typedef struct Lambda {
  AstExpr *expr; /* exactly one of these two is set */
  const CompiledLambda *compiled;
  const LambdaSymbol *function;
  LambdaSite site;
  const Field *receiver; /* of a bound method reference, or NULL */
  const Method *method;  /* NULL until it is needed */
} Lambda;

struct ClassEntry {
  Class *class;
  ClassSymbol *symbol; /* exactly one of these two is set */
  Lambda *lambda;
  bool has_fields;
  bool is_used;       /* see `lower_class_use` */
  const Field *outer; /* or NULL */
  FieldList captures; /* one for each captured variable, in order */
  uint32_t lambda_count;
  MethodSymbolList dispatched;    /* its own methods that some code calls with dispatch */
  LIST(ClassEntry *) descendants; /* the finished entries of its subtypes, and its own */
  MethodList bridges;
  MethodList forwarders; /* see dispatch.c */
};

typedef enum {
  CODE_DECLARED,
  CODE_BRIDGE,
  CODE_LAMBDA,
  CODE_CLASS_INITIALIZER,
  CODE_LAUNCHER
} CodeKind;

struct MethodEntry {
  Method *method;
  CodeKind kind;
  MethodSymbol *symbol;   /* CODE_DECLARED; for CODE_LAUNCHER, the `main` that it calls */
  const Method *target;   /* CODE_BRIDGE, which a forwarder has too */
  const Method *template; /* whose contract it takes, or NULL; see contract/template.h */
  bool is_dispatched;
  bool was_tried; /* its bytecode has been lowered, or refused */
  uint32_t
      needed_depth; /* if it is needed, 1 more than the depth of its needed calls; see demand.c */
};

/* The parameters of a constructor after `this` are, in order: an enum constant's name and ordinal,
 * the enclosing instance, that of an anonymous class's superclass, the declared parameters, and
 * the captured variables. Each member is the place of one of these, or 0 if it is absent. */
typedef struct ConstructorLayout {
  uint32_t enum_name;
  uint32_t outer;
  uint32_t super_outer;
  uint32_t first_declared;
} ConstructorLayout;

/* lowering.c */

void lowering_open(Lowering *lowering, ClassTable *table, bool is_runnable);

/* Finishes every entry, and seals the program. */
void lowering_finish(Lowering *lowering);

/* Releases what lies outside the arena. */
void lowering_release(Lowering *lowering);

/* Does both. */
void lowering_close(Lowering *lowering);

ClassEntry *class_entry_new(Lowering *lowering);
MethodEntry *method_entry_new(Lowering *lowering, const Class *owner, CodeKind kind);
ClassEntry *class_entry(Lowering *lowering, ClassSymbol *symbol);

/* class.c */

/* Adds the fields that the class's source declares, and the synthetic ones. */
void class_entry_add_fields(Lowering *lowering, ClassEntry *entry);
void class_entry_add_captures(Lowering *lowering, ClassEntry *entry, VariableSymbolList captures);
const Field *lower_synthetic_field(Lowering *lowering, Class *owner, Name name, Type type,
                                   Nullness nullness);
void class_entry_finish(Lowering *lowering, ClassEntry *entry);

/* Takes in the initialisers that a use of the class may run, if they have source. Those of the
 * library's private classes count too: they hold tables, such as the shared boxes. */
void lower_class_use(Lowering *lowering, ClassSymbol *symbol);

/* Ghost and model integers are unbounded. */
Type lower_variable_type(Lowering *lowering, const VariableSymbol *symbol);

Origin lower_origin(Provenance provenance);
Access lower_access(AstModifiers modifiers);

/* What `modifiers` say of null, or else the default of `owner` or a class around it, if any. */
Nullness lower_nullness(AstModifiers modifiers, const ClassSymbol *owner, Type type);

Ownership lower_ownership(AstModifiers modifiers);

/* method.c */

ConstructorLayout constructor_layout(Lowering *lowering, const MethodSymbol *constructor);

/* Appends a parameter. */
void method_add_variable(Lowering *lowering, Method *method, Name name, Type type,
                         Nullness nullness);

/* A public instance method of `owner` with the name, parameter types and result of `model`. */
MethodEntry *method_entry_like(Lowering *lowering, const Class *owner, CodeKind kind,
                               const Method *model);

/* Records that `method` overrides `overridden`, and inherits its purity if that binds it. */
void method_add_overridden(Lowering *lowering, const Method *method, MethodSymbol *overridden);

/* dispatch.c */

/* Gives the class an implementation of each method that is, or will be, called with dispatch. */
void dispatch_add_class(Lowering *lowering, ClassEntry *entry);

/* lambda.c */

/* What `expr` implements. In an unsupported body that may not be known, and is then NULL. */
const LambdaSymbol *lambda_function(const AstExpr *expr);

/* May one of the untyped lambdas implement `symbol`? */
bool lambda_may_hide_in(Lowering *lowering, ClassSymbol *symbol);

/* A class for `lambda`, so far with no interface and no field. `number` tells it from the others of
 * its host. */
ClassEntry *lambda_class_new(Lowering *lowering, Lambda *lambda, Name number);

/* The class of a lambda or method reference whose function is known. */
ClassEntry *lower_lambda_class(Lowering *lowering, AstExpr *expr, LambdaSite site);
const Method *lower_lambda_method(Lowering *lowering, ClassEntry *entry);

/* launch.c */

/* A static method that takes the arguments of a program and starts `symbol` with them, as the
 * `java` command would. NULL if the class has no `main`. */
const Method *lower_launcher(Lowering *lowering, ClassSymbol *symbol);

/* code.c */

/* Translates the method's contract and body. */
void method_entry_finish(Lowering *lowering, MethodEntry *entry);

/* constructor.c */

/* May a constructor assign `field` before its `this(...)` or `super(...)`? This goes by name. */
bool constructor_may_set_early(const VariableSymbol *field);

/* Does the initialiser belong to the class, and not to its objects? */
bool initialiser_is_static(const AstInitialiser *initialiser);
