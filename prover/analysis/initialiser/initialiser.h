/* initialiser.h: what a class's static initialiser means to the code that uses the class.
 *
 * Any use of a class may be the first, and so run its initialiser. That is mostly invisible: it
 * sets the class's own fields, which nobody has seen before. A use counts only an initialiser that
 * may fail, that may leak, or that writes what the static fields of another class lead to. Unknown
 * code that an initialiser calls is taken to return, and to change only what it is handed. The
 * JDK's own initialisers are taken to be harmless. */
#pragma once

#include "prover/analysis/initialiser/dry_run.h"

/* Is its initialiser read: does it have source, or come from the class path? */
bool initialiser_is_read(const Class *class);

/* The class of those that `expr` initialises before anything else, or NULL (JLS 12.4.1). */
const Class *initialiser_class_used(const Expr *expr);

/* Likewise for a step of `method`, but a library call that asks a Class object for the constants
 * of an enum gives `java.lang.Class`. Below, that stands for every enum with source. */
const Class *initialiser_class_started(const Method *method, const Expr *expr);

/* Must the initialisation of `class` have begun for the code of `method` to run? */
bool initialiser_has_begun(const Class *class, const Method *method);

/* What the first use of `class` does, by its initialiser and by all those that this sets off. The
 * caller notes DEPENDS_ON_INITIALISER. The unnamed field among the writes is for unknown code. */
bool initialiser_fails(Analysis *analysis, const Class *class);
FieldList initialiser_writes(Analysis *analysis, const Class *class);
MethodList initialiser_acquirers(Analysis *analysis, const Class *class); /* of resources */

/* Unless it fails: the classes whose initialisers it may set off, and which have a statement that
 * their dry run has not settled, or have no translation. */
ClassList initialiser_unsettled(Analysis *analysis, const Class *class);

/* Those of the initialiser of `class` itself. */
InitialiserStatementList initialiser_statements(Analysis *analysis, const Class *class);

/* May `method` run while the initialiser of `class` does? */
bool initialiser_may_run(Analysis *analysis, const Class *class, const Method *method);

/* What is known of the value of a `static final` field. A zeroed one says nothing. */
typedef struct InitialValue {
  bool is_non_null;
  const Constant *constant;
  const Type *type;       /* its exact class, unless it is null */
  const Constant *length; /* of an array, unless it is null */
  MethodList contracts;   /* the methods whose contracts say so */
} InitialValue;

/* As `reader` finds it. Nothing is known to code that may run before the field is set. `reader` is
 * NULL for a lemma. The caller notes DEPENDS_ON_INITIAL_VALUE. */
InitialValue initialiser_value(Analysis *analysis, const Field *field, const Method *reader);
