/* retention.h: what the contract of a method says of the objects that pass through it. Each answer
 * holds of every case of the contract. */
#pragma once

#include "prover/analysis/analysis.h"

/* Has it a generic signature and a contract that we can read? The rest is for such methods. */
bool retention_is_known(Analysis *analysis, const Method *method);

/* Is it the JDK's own code for a class of the built-in library, with or without a contract? Other
 * code may make values of a type variable itself, by reflection or by an unchecked cast. */
bool retention_is_parametric(const Method *method);

/* `\fresh(\result)` */
bool retention_returns_fresh(Analysis *analysis, const Method *method);

/* `\result == this` */
bool retention_returns_receiver(Analysis *analysis, const Method *method);

/* May it write the elements of an array? */
bool retention_writes_elements(Analysis *analysis, const Method *method);

/* Does a collection take the elements of another at `index`, as in `addAll`? It may then keep what
 * that holds, and not the argument itself. */
bool retention_copies(const Method *method, uint32_t index);

/* Where the argument at `index` may be once the call is over. */
typedef struct Retention {
  bool by_result;
  bool by_receiver;
  bool by_anyone; /* in a static field */
} Retention;

Retention retention_of(Analysis *analysis, const Method *method, uint32_t index);
