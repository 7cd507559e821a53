/* audit.h: proves that no client can make a method break the constraints of an unsafe operation.
 *
 * A proof runs the method from any state that meets the inferred invariant. If an obligation is
 * left over, a search looks for calls that break it. A method fails only on what that finds. */
#pragma once

#include "prover/audit/replayer.h"
#include "prover/audit/surface.h"

typedef struct Auditor Auditor;
typedef struct Verifier Verifier;

/* An unsafe operation that a method can reach, and how it fares when that method is called. */
typedef struct AuditedOperation {
  const Expr *call;
  Verdict verdict;
} AuditedOperation;

typedef struct Audit {
  Result result;
  LIST(AuditedOperation) operations;
  TextList constraints; /* the `requires` that would make it sound, where some are found */
} Audit;

/* `compiled_users` are the methods of the class path that may use `Unsafe`. */
Auditor *auditor_new(Verifier *verifier, MethodList compiled_users, Replayer replayer);
void auditor_free(Auditor *auditor);

const Surface *auditor_surface(const Auditor *auditor);

/* Has it a verdict of its own? Otherwise it is a helper, which is judged in its callers. */
bool audit_judges(const Surface *surface, const Method *method);

/* `unknown`, for the method and for each operation that it can reach. */
Audit audit_unjudged(const Surface *surface, Arena *arena, const Method *method);

/* For a helper, only the operations and the constraints are worked out. */
Audit audit_method(Auditor *auditor, Arena *arena, const Method *method);
