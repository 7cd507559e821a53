/* candidates.h: the clauses that are tried for a class: those that are written, and templates over
 * the fields that no client can assign. */
#pragma once

#include "prover/audit/invariant/clause.h"

void candidates_add(Arena *arena, const Surface *surface, const Program *program,
                    const Class *class, InvariantClauseList *clauses);
