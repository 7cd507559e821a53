/* writers.h: the methods that answer for the fields of a class. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct Writers {
  /* Each assigns one of the fields, itself or through helpers. Constructors come first. */
  MethodList entries;
  /* These do too, but are private, or belong to a package whose code calls them. */
  MethodList helpers;
  FieldList assigned;  /* other than by a constructor in its own object */
  FieldList reflected; /* by the reflection of another file */
  bool is_complete;  /* no code of its own file, or with no translation, could assign them unseen */
  bool is_finalised; /* a given `finalize()` may run, even on an object whose constructor threw */
} Writers;

Writers writers_of(Analysis *analysis, const Class *class);

/* The fields of `class` that `method` assigns, itself or through the helpers among `writers`. */
FieldList writers_fields(Analysis *analysis, Arena *arena, const Class *class,
                         const Writers *writers, const Method *method);

/* Is it a private field that no code reads, or assigns after construction? It notes no dependency.
 */
bool writers_is_idle(Analysis *analysis, const Field *field);

/* Those of `class`. */
FieldList writers_idle_fields(Analysis *analysis, Arena *arena, const Class *class);
