/* syntax.h: an Ivy file as written, and its parser. */
#pragma once

#include "core/base/diagnostic.h"

#include <setjmp.h>

/* Reading stops at the first error, by a jump. All that it has allocated is in the arena. */
typedef struct IvyErrors {
  Diagnostics *diagnostics;
  jmp_buf exit;
} IvyErrors;

__attribute__((noreturn, format(printf, 3, 4))) void ivy_fail(IvyErrors *errors, Span span,
                                                              const char *format, ...);

/* It may have dots. `text` is NULL where an optional name is absent. */
typedef struct IvyName {
  const char *text;
  Span span;
} IvyName;

/* `name: sort` */
typedef struct IvyBinder {
  IvyName name;
  IvyName sort;
} IvyBinder;

typedef LIST(IvyBinder) IvyBinders;

typedef enum {
  IVY_TRUE,
  IVY_FALSE,
  IVY_APPLY, /* a name, with or without arguments */
  IVY_NOT,
  IVY_AND,
  IVY_OR,
  IVY_IMPLIES,
  IVY_IFF,
  IVY_EQUAL,
  IVY_DISTINCT,
  IVY_CONDITIONAL, /* the condition, then the two values */
  IVY_FORALL,
  IVY_EXISTS,
} IvyOperator;

typedef struct IvyExpr IvyExpr;

struct IvyExpr {
  IvyOperator kind;
  Span span;
  IvyName name;
  IvyName sort; /* of `expression: sort` */
  IvyBinders binders;
  LIST(IvyExpr *) operands;
};

typedef enum {
  IVY_BLOCK,
  IVY_LOCAL, /* `binders` last to the end of the block, and `value` may be that of the only one */
  IVY_ASSIGN,
  IVY_CALL,
  IVY_IF,
  IVY_ASSUME,
  IVY_REQUIRE,
  IVY_ASSERT,
} IvyStatementKind;

typedef struct IvyStatement IvyStatement;

struct IvyStatement {
  IvyStatementKind kind;
  Span span;
  IvyExpr *target;
  IvyExpr *value; /* or a condition; NULL for `*` */
  IvyBinders binders;
  LIST(IvyStatement *) parts; /* of a block, or the one or two branches */
};

typedef enum {
  IVY_TYPE,     /* `parameters` are its values, if it is enumerated */
  IVY_FUNCTION, /* also a relation or an individual; `formula` may define it */
  IVY_DEFINITION,
  IVY_AXIOM,
  IVY_INVARIANT,
  IVY_INIT,
  IVY_ACTION,
  IVY_EXPORT,
  IVY_MODULE,
  IVY_INSTANCE, /* of the module `other`, with `parameters` as its arguments */
  IVY_OBJECT,   /* also an isolate */
} IvyDeclarationKind;

typedef struct IvyDeclaration IvyDeclaration;
typedef LIST(IvyDeclaration *) IvyDeclarations;

struct IvyDeclaration {
  IvyDeclarationKind kind;
  Span span;
  IvyName name;  /* or a label */
  IvyName other; /* the sort of a function's values, which is `bool` if absent */
  IvyBinders parameters;
  IvyBinders results;
  IvyExpr *formula;
  IvyStatement *body;
  IvyDeclarations members;
};

IvyDeclarations ivy_parse(IvyErrors *errors, const Source *source);
