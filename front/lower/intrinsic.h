/* intrinsic.h: the one place that knows members of the JDK by name, for the prover's sake. */
#pragma once

#include "core/calculus/program.h"

/* `method` has its owner, origin and parameters. */
Intrinsic intrinsic_of(const Method *method);

/* Is it `System.in`, `out` or `err`, which change although they are final (JLS 17.5.4)? `field` has
 * its owner and name. */
bool intrinsic_is_write_protected(const Field *field);

/* Does the method give out an object that its receiver goes on changing? If so, the name of the
 * receiver's ghost field that holds it; else NULL. */
const char *intrinsic_shared_part(const Method *method);

/* May the methods of the class with this qualified name assign any field? */
bool intrinsic_is_reflective(Name package, Name class);
