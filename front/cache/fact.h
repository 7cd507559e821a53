/* fact.h: something about a program that a result rests on, under a name that outlasts the run.
 *
 * A name holds among programs whose declarations have the same fingerprint. */
#pragma once

#include "core/base/list.h"

typedef enum {
  FACT_DECLARATIONS,
  FACT_HEADING, /* of a method, and of all that its contract may lead to */
  FACT_BODY,    /* of a method, with its heading and those of all that it may call */
  FACT_METHODS, /* the headings in a class */
  FACT_EFFECTS, /* from here on, all but the last are the answers of analyses, as in ledger.h */
  FACT_BODY_EFFECTS,
  FACT_CALLS,
  FACT_OVERRIDES,
  FACT_CALLERS,
  FACT_ANSWERING,
  FACT_RECURSION,
  FACT_ORDER,
  FACT_RELIANCE,
  FACT_HOLDING,
  FACT_WRITERS,
  FACT_INITIALISER,
  FACT_EARLY_CALL,
  FACT_INITIAL_VALUE,
  FACT_INPUTS, /* every file that the search for a witness may read */
} FactKind;

/* Stored as it is. A subject is the number of a class or a field, or a hash that names a method. */
typedef struct Fact {
  uint64_t kind : 8;
  uint64_t subject : 56;
  uint64_t other;
} Fact;

typedef LIST(Fact) FactList;
