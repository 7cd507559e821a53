/* reader.h: from Ivy's syntax to a protocol. Only the files of this folder use it.
 *
 * Modules are expanded, and definitions and calls are written out. An action is run symbolically,
 * which leaves each function's value as a term over the state before it. */
#pragma once

#include "front/ivy/syntax.h"
#include "prover/protocol/protocol.h"

/* The file, an object, or an instance of a module. */
typedef struct IvyScope IvyScope;

struct IvyScope {
  const IvyScope *outer;
  const char *prefix;    /* of the names declared in it: empty, or ending in a dot */
  IvyBinders parameters; /* of the module */
  IvyBinders arguments;  /* names in the outer scope */
};

/* A declaration in its scope. */
typedef struct IvyEntity IvyEntity;

struct IvyEntity {
  const IvyDeclaration *syntax;
  const IvyScope *scope;
  const char *name; /* in full */
  Sort sort;        /* of a type, or of a function's values */
  LIST(Sort) domain;
  Function *function;          /* unless it is defined */
  const IvyEntity *definition; /* if it is */
  bool is_constant;            /* a value of an enumerated type */
  bool is_exported;
  bool is_called; /* on the way from `after init` or an exported action */
};

/* A sort that may not be known yet. Cells that must agree are linked. */
typedef struct SortCell SortCell;

struct SortCell {
  SortCell *link;
  bool is_known;
  Sort sort;
};

/* A logical variable, a parameter or a local variable. */
typedef struct IvyVariable IvyVariable;

struct IvyVariable {
  IvyVariable *outer; /* the one declared before it */
  IvyName name;
  SortCell *cell;
  const Term *value;
};

/* Where an expression stands. */
typedef struct IvyPlace {
  const IvyScope *scope;
  IvyVariable *variables;
} IvyPlace;

typedef struct IvyReader {
  IvyErrors errors;
  Arena *arena;
  Protocol *protocol;
  GHashTable *by_name;
  LIST(IvyEntity *) entities;
  GHashTable *in_axioms; /* the functions that an axiom mentions */
  uint32_t depth;        /* of modules, definitions and calls being written out */
  uint32_t size;         /* of all that has been */

  /* Of the action that is being run: */
  Action *action;
  bool is_only_checked; /* it is not exported */
  GHashTable *values;   /* a function that was assigned, to its value */
  const Term *path;     /* the condition for reaching this statement */
  const Term *failed;   /* an assertion before it has failed */
} IvyReader;

/* names.c */

/* Expands modules and objects into `entities`, and gives the protocol its sorts and functions. */
void ivy_declare(IvyReader *reader, IvyDeclarations declarations);

/* NULL if there is none. */
IvyEntity *ivy_find(IvyReader *reader, const IvyScope *scope, const char *name);

/* Fails unless there is one of that kind. `what` is its name for people. */
IvyEntity *ivy_need(IvyReader *reader, const IvyScope *scope, IvyName name, IvyDeclarationKind kind,
                    const char *what);

Sort ivy_sort(IvyReader *reader, const IvyScope *scope, IvyName name);

/* Fails if the binder names none. */
Sort ivy_binder_sort(IvyReader *reader, const IvyScope *scope, IvyBinder binder);

/* Fails if two of the binders have one name. */
void ivy_check_distinct(IvyReader *reader, IvyBinders binders);

/* Each fails past a limit. `ivy_enter` is undone by decreasing `depth`. */
void ivy_enter(IvyReader *reader, Span span);
void ivy_count(IvyReader *reader, Span span);
const Term *ivy_limit_size(IvyReader *reader, const Term *term, Span span);

/* expressions.c */

void ivy_bind(IvyReader *reader, IvyPlace *place, IvyName name, const Term *value);
IvyVariable *ivy_find_variable(IvyVariable *variables, const char *name);

/* Is it a name with a capital letter that nothing declares? */
bool ivy_is_placeholder(IvyReader *reader, IvyPlace place, const IvyExpr *expr);

/* The value of an expression with no free variables. `sort` is what it must have, or NULL. */
const Term *ivy_value(IvyReader *reader, IvyPlace place, const IvyExpr *expr, const Sort *sort);

/* A formula, for all values of its free variables. */
const Term *ivy_closed_formula(IvyReader *reader, IvyPlace place, const IvyExpr *expr);

/* The function's value by now, over its parameters. */
const Term *ivy_current(IvyReader *reader, const Function *function);

void ivy_check_arity(IvyReader *reader, const IvyExpr *application, uint32_t arity);

/* actions.c */

/* Adds the action to the protocol, or if `is_exported` is false only checks it. */
void ivy_read_action(IvyReader *reader, const IvyEntity *entity);

/* Reads all `after init` blocks. It comes after the actions. */
void ivy_read_start(IvyReader *reader);
