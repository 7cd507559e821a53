/* witness.h: small programs that show a finding to be real.
 *
 * The search builds inputs from constructors and calls that the method's package
 * can reach, with stand-ins for callbacks and streams, and tries them on the
 * interpreter. What it finds is written out as Java, and that text is run once
 * more. The search is bounded, and the same for the same program and finding. */
#pragma once

#include "prover/engine/result.h"

struct Witness {
  Name package; /* that of the code under test; "" for the unnamed one */
  const char *class_name;
  TextList steps;       /* Java statements; the last is the call that shows the fault */
  const char *script;   /* what the stand-ins do during that call, or NULL if none fails */
  const char *observed; /* what is wrong after it */
  const char *cause;    /* of a suspect: the same for all that one edit would mend. Else NULL */
  /* A class whose `main` throws AssertionError while the fault is there. NULL if only the
   * interpreter can see the fault. */
  const char *source;
};

typedef struct WitnessOptions {
  const char *const *sourcepath; /* each of these three as in a LowerRequest */
  const char *const *classpath;
  const char *encoding;
  bool may_run_out_of_memory;
} WitnessOptions;

typedef struct WitnessFinder WitnessFinder;

/* It does no work until the first search. The program and the options' lists must outlive it. */
WitnessFinder *witness_finder_new(const Program *program, WitnessOptions options);
void witness_finder_free(WitnessFinder *finder);

/* For `check`. If the prover has given up on a method that handles resources, adds a suspected
 * leak: a search can show one all the same. */
void witness_suspect_leak(const WitnessFinder *finder, Arena *arena, const Method *method,
                          Result *result);

/* What gets a search. Each includes those before it. */
typedef enum { WITNESS_SUSPECTS, WITNESS_FINDINGS, WITNESS_OBSTACLES } WitnessScope;

/* With WITNESS_SUSPECTS, may the next function look at code that the proof has not read? */
bool witness_looks_further(const Result *result);

/* Makes each suspect that has a path or a witness a finding, and the verdict `failed`. The other
 * suspects stay. */
void witness_confirm(WitnessFinder *finder, Arena *arena, const Method *method, Result *result,
                     WitnessScope scope);

/* Writes the source below `folder`, in the folders of its package. Returns the path, or NULL and
 * sets `error`. The witness must have a source. */
const char *witness_save(Arena *arena, const Witness *witness, const char *folder, GError **error);
