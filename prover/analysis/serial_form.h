/* serial_form.h: how deserialisation sets the fields that a class declares.
 *
 * It runs no constructor of the class. The fields start as zero, and `defaultReadObject` gives
 * those that are not transient the values that they had in the object that was written. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct SerialForm {
  /* False if the class is not serialisable, or if a constructor runs after all: for an enum, a
   * record or an `Externalizable`. Then all else is zero too. */
  bool bypasses_constructors;
  bool names_its_fields; /* by `serialPersistentFields`, so `transient` does not tell */
  const Method *read_object;
  const Method *read_resolve; /* only if it applies to every object of the class */
  MethodList earlier;         /* the superclasses' code, which runs while the fields are zero */
} SerialForm;

SerialForm serial_form_of(Analysis *analysis, const Class *class);

/* Does serialisation call `method`, even if it is private? */
bool serial_form_is_hook(const Method *method);

/* May the JDK's `callee` run the given `method` on some object that it reads or writes? */
bool serial_form_runs(const Method *callee, const Method *method);

/* Does `callee` read or write objects? */
bool serial_form_is_transfer(const Method *callee);

/* Is `method` the JDK's `defaultReadObject()`? */
bool serial_form_reads_fields(const Method *method);

/* Is it the JDK's `writeObject(Object)`, or its like? */
bool serial_form_writes_object(const Method *method);
