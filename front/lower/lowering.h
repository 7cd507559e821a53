/* lowering.h: the program under construction, and the translation of declarations.
 *
 * Asking for a class, field or method makes it part of the program. What comes
 * back has its names, types and modifiers at once. Bodies and contracts are
 * translated later, from a work list, so any of these may be called anywhere. */
#pragma once

#include "core/calculus/contract.h"
#include "core/calculus/expr.h"
#include "front/java/check/check.h"

typedef struct ClassEntry ClassEntry;
typedef struct MethodEntry MethodEntry;

/* A lambda or method reference in a body with an error, which hides what it implements. */
typedef struct UntypedLambda {
  const AstExpr *expr;
  const ClassSymbol *owner;
} UntypedLambda;

typedef struct Lowering {
  Arena *arena;
  NameTable *names;
  ClassTable *table;
  Program *program;
  bool is_runnable;
  bool drops_asserts; /* Java's own, as a JVM does without `-ea` */
  /* May be NULL. The classes that bring in their public members and their member classes. */
  bool (*takes_public_members)(const Class *class);
  /* From a symbol or a node of the syntax tree to what stands for it in the program. */
  GHashTable *translations;
  LIST(ClassEntry *) classes;  /* by the number of their Class */
  LIST(MethodEntry *) methods; /* by the number of their Method */
  LIST(UntypedLambda) untyped_lambdas;
} Lowering;

/* The erasure of `type`. The type of null is Object, and JAVA_RETURNS is void. */
Type lower_type(Lowering *lowering, JavaType *type);

Class *lower_class(Lowering *lowering, ClassSymbol *symbol);
const Field *lower_field(Lowering *lowering, VariableSymbol *symbol);
const Method *lower_method(Lowering *lowering, MethodSymbol *symbol);

/* Takes in the class with all its methods. */
Class *lower_whole_class(Lowering *lowering, ClassSymbol *symbol);

/* As `lower_method`, for a method that is called with dispatch: takes in its overrides too. */
const Method *lower_virtual_method(Lowering *lowering, MethodSymbol *symbol);

/* The field of an inner class that holds its `outer_instance`, or NULL if it has none. */
const Field *lower_outer_field(Lowering *lowering, ClassSymbol *symbol);

/* The field of a local class that holds `captured`, or NULL if it does not capture that. */
const Field *lower_capture_field(Lowering *lowering, ClassSymbol *symbol,
                                 const VariableSymbol *captured);

__attribute__((format(printf, 3, 4))) const Unsupported *
lower_unsupported(Lowering *lowering, Span span, const char *format, ...);
