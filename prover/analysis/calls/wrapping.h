/* wrapping.h: the given objects that unknown code may have put a wrapper of its own around.
 *
 * `Collections.newSetFromMap(map)` and `Stream.generate(supplier)` have no contracts, but the
 * methods of their results do. Those contracts cannot name what such an object calls. Nor do
 * those of a stream name its coder, such as a `Deflater`. */
#pragma once

#include "prover/analysis/flow/type_flow.h"

/* What a wrapper does with the object behind it. */
typedef enum {
  WRAPPED_AS_DELEGATE,   /* it passes its work on, under any names */
  WRAPPED_AS_ORDER,      /* it is a range of a sorted collection, and compares to find its ends */
  WRAPPED_AS_CODER,      /* it is a stream, and works on the state of one of the library's coders */
  WRAPPED_AS_PROPERTIES, /* it is `System`, and keeps its properties there */
} WrappedAs;

/* The classes of the objects that seen code gives to unknown code which makes or returns something
 * that may be an `interface`. */
ClassList wrapping_classes_behind(Analysis *analysis, const Class *interface);

/* The classes of the objects that seen code makes the system's properties. */
ClassList wrapping_system_properties(Analysis *analysis);

/* May one of `objects` be a coder, or come from outside with one in it? */
bool wrapping_may_have_coder(const TypeSet *objects);

/* Is `view` a stream or an iterator, whose methods do their work on another that it holds? */
bool wrapping_passes_inwards(const Analysis *analysis, const Class *view);

/* The classes behind the wrappers among `objects` to which a call of a method of `view` may be
 * passed. */
ClassList wrapping_classes_within(Analysis *analysis, const TypeSet *objects, const Class *view,
                                  WrappedAs role);
