/* overrides.h: the methods of one class that code which does not know the class can run. */
#pragma once

#include "prover/analysis/analysis.h"

/* Is `class` read from source, or a lambda's? False for NULL. */
bool class_has_code(const Class *class);

/* What that code does with an object. */
typedef struct OverrideUse {
  enum {
    USE_NAME,      /* calls the methods of this `name` */
    USE_QUERIES,   /* calls `equals`, `hashCode`, `toString`, `compareTo` or `compare` */
    USE_ORDER,     /* calls `compareTo` or `compare` */
    USE_CONTENTS,  /* reads a container, a date or a file, as the `equals` of another does */
    USE_FUNCTIONS, /* calls it as a function */
    USE_VIEW,      /* calls the other methods of `view`, or with none those of any library type */
    USE_ANY,
  } kind;
  const Class *view;
  Name name;
} OverrideUse;

/* The methods with code that an object of exactly `class` has for another type's. */
MethodList overrides_of(Analysis *analysis, const Class *class);

/* Those of them that `use` may run, itself or through the library's code that `class` inherits,
 * and the hidden steps of that code. */
MethodList overrides_run_by(Analysis *analysis, const Class *class, OverrideUse use);

/* Is `class` a collection, a map or an entry? */
bool overrides_is_container(const Class *class);

/* Does the library's `equals` for `class` read its argument through methods that can be overridden?
 * That of a collection, a map, an entry, a date or a file does. */
bool overrides_is_compared_by_contents(const Class *class);

/* May a wrapper or a view pass a call on to an object of `class`? Otherwise the library only holds
 * it as a value. */
bool overrides_may_be_delegate(const Program *program, const Class *class);

bool overrides_is_query_name(const char *name);

/* Is `method` the abstract method of a function or a comparison, as the library declares it? */
bool overrides_is_function(const Method *method);

/* Is `method` more than a query or a function? */
bool overrides_is_hook(const Method *method);
