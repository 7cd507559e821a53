/* survey.h: what the class files show of a method on the class path, without translating it.
 *
 * A survey follows each call to the method that it names, however deep, and ignores paths. It
 * enters neither the JDK nor a class that contracts speak for. So it finds, within no budget, the
 * things that unknown code and inherited contracts are assumed not to do. */
#pragma once

#include "front/lower/bytecode/traits.h"

/* Is the class on the class path, with no `.spec` file or template? */
bool survey_enters(Lowering *lowering, ClassSymbol *class);

/* A set of traits. It is empty unless the survey enters the method's class. */
unsigned survey_traits(Lowering *lowering, const MethodSymbol *method);

/* May `method` lead to a memory operation of `Unsafe`, directly or by reflection? This also counts
 * the initialisers of the classes that it passes, and the methods of the objects that it makes. */
bool survey_may_use_unsafe(Lowering *lowering, const MethodSymbol *method);

/* The static fields of other classes that `method` may assign. */
FieldList survey_foreign_statics(Lowering *lowering, const MethodSymbol *method);

/* May a compiled constructor assign `field` before its `this(…)` or `super(…)`? */
bool survey_is_set_early(const VariableSymbol *field);
