/* role.h: what a method whose code is not followed does with resources, as far as that is sure. */
#pragma once

#include "prover/fault/path_state.h"

typedef enum {
  ROLE_NONE,
  ROLE_OPENS,       /* its result, or the object that it constructs, is the caller's to release */
  ROLE_OPENS_CHILD, /* likewise, unless its receiver is closed */
  ROLE_MAY_LEND,    /* its result is a resource, which may stay its own */
  ROLE_BOXES,       /* its result holds its argument, and does nothing to it */
  ROLE_RELEASES,    /* its receiver, or if it is static its arguments */
  ROLE_TAKES_HOLD,  /* on its receiver, unless it returns false or 0 */
  ROLE_GIVES_HOLD,
  ROLE_MOVES_HOLD,   /* in a way that is not followed */
  ROLE_BORROWS,      /* it neither keeps nor closes its arguments */
  ROLE_KEEPS,        /* it hands its receiver on */
  ROLE_HALTS,        /* the process ends, and with it all that it holds */
  ROLE_RENAMES,      /* its result stands for its receiver */
  ROLE_TELLS_OPEN,   /* it is true while its receiver is open or held */
  ROLE_TELLS_CLOSED, /* it is false then */
  ROLE_INCREMENTS,   /* these five use the one cell of an atomic or a `ThreadLocal` */
  ROLE_DECREMENTS,
  ROLE_GETS,
  ROLE_SETS,
  ROLE_CLEARS,
} RoleKind;

typedef struct Role {
  RoleKind kind;
  ResourceKind resource;
} Role;

Role role_of(Analysis *analysis, const Method *method);

/* Does this call on a `Semaphore` take or give exactly one permit? */
bool role_counts_one(const Expr *call);

/* Is it an AutoCloseable, whether or not it needs closing? */
bool role_is_closeable(const Analysis *analysis, Type type);

/* Does it take a closeable argument, apart from its receiver? */
bool role_takes_closeable(const Analysis *analysis, const Method *method);

/* Is it the JDK's, and not given? */
bool role_is_platform(const Method *method);

/* Is it a method of a database or an archive, which stays open when a part of it is closed? */
bool role_gives_parts(const Method *method);

/* Is it abstract, and there for its callers' clients to implement? */
bool role_is_callback(const Method *method);

/* Is it named as a getter? */
bool role_is_accessor(const Method *method);

/* Is a checked exception of this class declared where it mostly cannot happen? */
bool role_is_formality(const Class *exception);

/* What the JDK's `method` throws, undeclared, for a text that is no number; NULL if it parses none.
 */
const Class *role_parsing_failure(const Program *program, const Method *method);
