/* alternative.h: an assertion in disjunctive normal form.
 *
 * Only the parts that own heap are split into cases. Any other formula is one term. */
#pragma once

#include "prover/engine/contract/clauses.h"
#include "prover/engine/contract/evaluate.h"
#include "prover/engine/state/family.h"

/* Where a conjunct or a chunk comes from. */
typedef struct Part {
  Clause clause;
  const Formula *formula;
} Part;

typedef struct Alternative {
  SymbolicHeap heap; /* each `origin` is a Part */
  const Binding *bindings;
  ReadList reads;
  FamilyList families; /* what it owns by `\forall*`, beside `heap` */
} Alternative;

typedef LIST(Alternative) AlternativeList;

/* What a `?x` or `_` becomes. */
typedef enum {
  BINDERS_VALUES,      /* what memory holds there; in a predicate's arguments, a new value */
  BINDERS_EXISTENTIAL, /* an existential variable */
} Binders;

typedef struct Translation {
  AlternativeList alternatives;
  TermList facts; /* see `Byproducts` */
  bool reads_more;
} Translation;

/* `source` is that of new values. SOURCE_BOUND is for a definition, where a `?x` that
 * `scope` already binds keeps its value. */
Translation alternatives_of(Proof *proof, const Path *known, ClauseList clauses, Scope scope,
                            Binders binders, ValueSource source);

/* What the alternative says of memory alone: its conjuncts, and that its cells exist and
 * differ. Instances of predicates are left out. */
ConjunctList alternative_pure_part(Proof *proof, const Alternative *alternative);

/* The first instance of a predicate in it, or NULL. */
const Chunk *alternative_instance(const Alternative *alternative);

const Term *conjuncts_all(Proof *proof, ConjunctList conjuncts);
