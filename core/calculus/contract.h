/* contract.h: what methods, statements and loops promise; predicates and lemmas.
 *
 * A contract keeps what the user wrote. Defaults, inheritance, class invariants
 * and the rules for which exceptions may escape are the prover's business. A
 * method's contract names that method's own parameters. */
#pragma once

#include "core/calculus/formula.h"

typedef enum {
  LOCATION_EVERYTHING,
  LOCATION_FIELD,       /* `object.field`; no object if it is static. It may be a model field */
  LOCATION_ALL_FIELDS,  /* `object.*` */
  LOCATION_ELEMENTS,    /* `object[first..last]`; both NULL for `[*]`, both the same for `[i]` */
  LOCATION_SET,         /* `object` is a set of locations */
  LOCATION_UNSUPPORTED, /* `object` is a FORMULA_UNSUPPORTED */
} LocationKind;

typedef struct Location {
  LocationKind kind;
  Span span;
  const Formula *object;
  const Field *field;
  const Formula *first;
  const Formula *last;
} Location;

/* All `assignable` (or `accessible`) clauses of a case. Locals are left out, so
 * `\nothing` is a set that is given and has no location. */
typedef struct LocationSet {
  bool is_given;
  bool is_strict; /* `\strictly_nothing`: nothing is allocated either */
  Span span;
  LIST(Location) locations;
} LocationSet;

/* `signals (E) A`, with the subtree of E; `breaks (L) A`, `continues (L) A`, `returns A`. */
typedef struct FlowClause {
  Span span;
  FlowPattern pattern;
  const Formula *assertion;
} FlowClause;

typedef LIST(FlowClause) FlowClauseList;

typedef enum {
  BEHAVIOR_ANY, /* `behavior`, or no keyword */
  BEHAVIOR_NORMAL,
  BEHAVIOR_EXCEPTIONAL,
} Behavior;

/* The `_free` clauses of a case or a loop, which are assumed where the others are, and are never
 * proved. */
typedef struct FreeClauses {
  FormulaList preconditions; /* of a loop: its invariants */
  FormulaList postconditions;
  LocationSet assignable;
} FreeClauses;

/* One case. Each list has a formula for each clause, in order; they are joined by `**`. */
typedef struct ContractCase {
  Span span;
  Behavior behavior;
  FormulaList preconditions;
  FormulaList postconditions; /* `ensures` */
  FlowClauseList signals;
  FlowClauseList jumps; /* of a block contract */
  FormulaList exits;
  bool has_signals_only;
  Span signals_only_span;
  ClassList signals_only; /* with several clauses: the classes that all of them allow */
  LocationSet assignable;
  LocationSet accessible;
  FormulaList decreases;   /* integers, compared lexicographically */
  const Formula *diverges; /* or NULL */
  Guarantee guarantee;
  Span guarantee_span;
  FieldList exempt; /* `except f, g` */
  FreeClauses free;
  const Unsupported *unsupported; /* a clause that we recognise and cannot check */
} ContractCase;

struct Contract {
  Span span;
  LIST(const ContractCase *) cases; /* at least one */
};

typedef struct LoopContract {
  FormulaList invariants;
  FormulaList decreases;
  LocationSet assignable;
  FreeClauses free;
  const Unsupported *unsupported;
} LoopContract;

/* `accessible field: locations \measured_by measure`: while the invariant of an object holds, its
 * model field depends on nothing else. With no field, it is the invariant that does not. */
struct ReadFrame {
  const Class *owner;
  const Field *field;
  Name name; /* of the field, or `\inv` */
  Name signature;
  Span name_span;
  const Formula *locations; /* a set, with FORMULA_THIS for the object */
  FormulaList measure;      /* falls from an object to those whose frame its own rests on */
};

/* Parameters of predicates and lemmas are logical variables, with TYPE_INTEGER
 * for any integer kind. Neither may mention `this`. */
struct Predicate {
  Name name;
  Name signature;
  const Class *owner;
  Span name_span;
  VariableList parameters;
  const Formula *body;
  const Formula *invariant; /* `inv`, or NULL */
};

struct Lemma {
  Name name;
  Name signature;
  const Class *owner;
  Span name_span;
  VariableList parameters;
  const Formula *premise;
  const Formula *conclusion;
};

/* Calls `visit` on each outermost formula of the contract, those in locations too. */
void contract_each_formula(const Contract *contract,
                           void (*visit)(const Formula *formula, void *context), void *context);
void loop_contract_each_formula(const LoopContract *contract,
                                void (*visit)(const Formula *formula, void *context),
                                void *context);
/* Likewise for the clauses of a class, but not for its predicates and lemmas. */
void class_each_formula(const Class *class, void (*visit)(const Formula *formula, void *context),
                        void *context);
