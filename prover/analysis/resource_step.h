/* resource_step.h: the kinds of resource, and the calls that acquire and release those which are
 * neither closed nor a `Lock`. The prover and the search for paths read the same table. */
#pragma once

#include "prover/analysis/analysis.h"

typedef enum {
  RESOURCE_CLOSEABLE,
  RESOURCE_LOCK,
  RESOURCE_PERMIT,
  RESOURCE_STAMP,
  RESOURCE_SERVICE, /* ended by a call other than `close()`: an executor, a `Deflater` */
  RESOURCE_TEMPORARY_FILE,
} ResourceKind;

typedef enum {
  STEP_NONE,
  STEP_ACQUIRES, /* a hold on its receiver; or else its result, or the object that it constructs */
  STEP_RELEASES, /* its first argument or a hold on that, even if it throws */
  STEP_CONVERTS, /* unless it returns 0, its result is a stamp in place of its argument */
  STEP_OPENS_PART, /* its result is a closeable, which ending its receiver releases too */
  STEP_MOVES,      /* if it succeeds, the file that is its first argument has gone */
  STEP_RENAMES,    /* its result names the same file as its receiver */
} StepAction;

typedef struct ResourceStep {
  StepAction action;
  ResourceKind kind;
  /* The method that ends the service or gives back the stamp. A release with none serves any. */
  const char *ending;
} ResourceStep;

/* What the JDK's own `method` does. */
ResourceStep resource_step_of(const Method *method);

/* Must an object of this type be ended by another call than that of `AutoCloseable`? */
bool resource_is_service(Type type);

/* The methods that must be called on an object of this type, apart from the `close()` of a
 * resource. */
NameList resource_endings_of(const Analysis *analysis, Arena *arena, Type type);

/* Is `method` one that `@MustCall` names for `class`? */
bool resource_is_declared_ending(const Class *class, const Method *method);

/* Is it a count on a shared object, rather than an object to be ended? */
bool resource_kind_is_hold(ResourceKind kind);

/* The headline of a finding that such a resource, of the class `name`, is lost. */
const char *resource_loss_message(Arena *arena, ResourceKind kind, const char *name);
