/* resources.h: the types and the steps of code that have to do with resources. */
#pragma once

#include "prover/analysis/dispatch.h"

/* Must an object of this type be closed? */
bool resources_is_type(const Analysis *analysis, Type type);

/* Must it be closed, or be ended in another way? */
bool resources_is_followed_type(const Analysis *analysis, Type type);

/* May the call hand on a resource that erasure hides, as a `Supplier<Reader>` does? The library's
 * containers only give back what they were given. */
bool resources_is_hidden_by(const Analysis *analysis, const Expr *call);

/* The classes of the resources that given code may make or return when `call` runs it by
 * reflection. */
FlowSet resources_made_by_reflection(Analysis *analysis, Arena *arena, const Method *caller,
                                     const Expr *call);

/* A *handle* is what a class with no source opens for itself, as a `FileInputStream` does and a
 * wrapper does not. Only that class's own `close()` releases it.
 *
 * Does the object hold one as soon as `constructor` has returned? */
bool resources_opens_handle(Analysis *analysis, const Method *constructor);

/* Is `method` a `close()` whose source is given? */
bool resources_is_given_close(const Method *method);

/* Is it one that overrides the `close()` of a handle? Then calling it releases nothing by itself.
 */
bool resources_hides_handle(Analysis *analysis, const Method *method);

/* The given `close()` methods that an object declared as `class` may run. */
TargetList resources_given_closes(Analysis *analysis, const Class *class);

/* What a method of `Lock` does to the hold count. */
typedef struct LockStep {
  const Field *count; /* NULL if it does nothing to it */
  int change;
} LockStep;

/* That of `method`, or of the method of `Lock` that it implements. */
LockStep resources_lock_step(const Method *method);

/* Is `method` such a step of a lock that is written from scratch? No code of the library keeps the
 * count of that. */
bool resources_is_own_lock_step(const Method *method);

typedef enum {
  RESOURCE_USE_NONE,
  RESOURCE_USE_RELEASES, /* at most; so it cannot begin a leak */
  RESOURCE_USE_ACQUIRES, /* or changes a count */
} ResourceUse;

/* What this one step of `method` does by itself, whatever the code that it calls may do. */
ResourceUse resources_use_of(Analysis *analysis, const Method *method, const Expr *expr);

/* Does an annotation make one of its parameters the method's to release? */
bool resources_has_owning_parameter(const Method *method);

/* Does the library's `constructor` wrap a resource that it is given? A wrapper holds no more than
 * what it wraps, so it is no resource of its own. */
bool resources_makes_wrapper(Analysis *analysis, const Method *constructor);

/* Is its result a resource, and by its contract not just an argument given back? */
bool resources_may_return_new(Analysis *analysis, const Method *method);
