/* analysis.h: what is read off a whole program with no solver, and shared by all its proofs. */
#pragma once

#include "core/base/memo.h"
#include "core/calculus/contract.h"
#include "core/calculus/expr.h"
#include "prover/analysis/ledger.h"
#include "prover/analysis/number_set.h"
#include "prover/analysis/options.h"

typedef struct CrossReference CrossReference;

typedef struct Analysis {
  const Program *program;
  VerifyOptions options;
  Arena *arena;
  Ledger *ledger;

  /* Stand-in fields: the elements of arrays, by their kind, and any one field that a
   * proof never names. */
  Field elements[TYPE_REFERENCE + 1];
  Field unnamed;
  const Field **fields; /* by number */
  const Method **methods;
  NumberTable *field_sets;
  NumberTable *method_sets;

  ClassList constrained;       /* the classes that have an invariant */
  bool has_written_invariants; /* some class of the user's has, static or not */
  bool has_history_clauses;    /* some class has `initially`, `constraint` or `invariant_free` */
  LIST(const ReadFrame *) read_frames;
  FieldList wrapped;              /* see `Field.is_wrapped` */
  FieldList in_predicates;        /* the final fields that some predicate reads */
  FieldList taken_as_set;         /* the final instance fields whose value proofs take as set */
  FieldList ghosts_in_predicates; /* the library's fields that some predicate owns */

  /* Worked out on first need, by the modules that they are named after. */
  GHashTable *specifications;
  GHashTable *invariants;
  GHashTable *dispatch;
  GHashTable *memo;
  struct CallGraph *call_graph;
  uint32_t settled_components; /* of the call graph: those that have their effects */
  GHashTable *confinement;
  GHashTable *fates; /* of parameters, for confinement */
  struct TypeFlow *type_flow;
  CrossReference *cross_reference;
} Analysis;

Analysis *analysis_new(const Program *program, VerifyOptions options);
void analysis_free(Analysis *analysis);

typedef enum {
  ANALYSIS_ALIASED_STEPS,
  ANALYSIS_ANSWERING,
  ANALYSIS_ANY_TARGETS,
  ANALYSIS_CALL_NODE,
  ANALYSIS_CALLBACKS,
  ANALYSIS_CLASSES_IN,
  ANALYSIS_EARLY_READ,
  ANALYSIS_FIELD_GROUP,
  ANALYSIS_NAMED_CLASS,
  ANALYSIS_HALF_SET,
  ANALYSIS_INITIAL_VALUE,
  ANALYSIS_INITIALISER,
  ANALYSIS_INITIALISER_STEP,
  ANALYSIS_INVARIANT_DEPENDENTS,
  ANALYSIS_NULL_STREAMS,
  ANALYSIS_ORIGINS,
  ANALYSIS_OVERRIDES,
  ANALYSIS_REFLECTED,
  ANALYSIS_SORTED_KEYS,
  ANALYSIS_STATIC_INVARIANTS,
  ANALYSIS_TARGETS,
  ANALYSIS_WRAPPED,
  ANALYSIS_WRAPPINGS,
} AnalysisKind;

/* What the analysis remembers under `key`, at first NULL. The slot never moves. */
const void **analysis_memo(Analysis *analysis, MemoKey key);

/* Is it the JDK's own, and not among the given sources? Such code may be read from the source path
 * or from bytecode, but like the library's contracts it is trusted to leak nothing. */
bool class_is_platform(const Class *class);

bool method_list_has(MethodList methods, const Method *method);
bool field_list_has(FieldList fields, const Field *field);

/* Adds `field` unless it is there. */
void field_list_add(Arena *arena, FieldList *fields, const Field *field);

/* The stand-in field for the elements of arrays of type `array`. */
const Field *analysis_elements(const Analysis *analysis, Type array);
bool analysis_is_elements(const Analysis *analysis, const Field *field);

/* Is a declaration of this nullness, in code of this origin, promised to be non-null? */
bool analysis_is_non_null(const Analysis *analysis, Type type, Nullness nullness, Origin origin);

/* Does memory hold the field's value? A user's model field is worked out from others. */
bool field_is_stored(const Field *field);

/* `Stack.push(int)`, or `Stack(int)` for a constructor. */
const char *method_title(Arena *arena, const Method *method);
