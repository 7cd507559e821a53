/* jdk.h: finds the installed JDK, and where it keeps its classes. */
#pragma once

#include "core/base/diagnostic.h"

typedef struct Jdk {
  const char *home;
  const char *version; /* as its `release` file says, like `17.0.15`; or `unknown` */
  uint32_t release;    /* the first number of that, or 0 */
  bool has_image;      /* `classes` is the file `lib/modules`, and not the folder `jmods` */
  const char *classes;
} Jdk;

/* The JDK that JAVA_HOME names, or else that of the `javac` on the PATH; NULL if there is none.
 * A JAVA_HOME that cannot be used is an error, and such a `javac` draws a warning. The result lives
 * in the arena of `diagnostics`. */
const Jdk *jdk_find(Diagnostics *diagnostics);
