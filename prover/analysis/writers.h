/* writers.h: the methods that answer for the fields of a class. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct Writers {
  /* Each assigns one of the fields, itself or through helpers. Constructors come first. */
  MethodList entries;
  /* These do too, but are private, or belong to a package whose code calls them. */
  MethodList helpers;
  FieldList assigned; /* other than by a constructor in its own object */
  bool is_complete;   /* no code that we cannot follow could assign them */
} Writers;

Writers writers_of(Analysis *analysis, const Class *class);
