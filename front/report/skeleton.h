/* skeleton.h: the text of a `.spec` file that states what `infer` found in a source file.
 *
 * Each class is marked `inferred`, so that callers go on seeing the bodies, and has its invariants
 * as comments. A method claims its level and its exceptions, unless it is private or has a promise
 * of its own. */
#pragma once

#include "front/java/syntax/ast.h"
#include "front/report/entry.h"

#define SKELETON_HEADING "// Written by `surety infer --write`."

typedef struct Claims Claims;

/* Borrows the report. */
Claims *claims_new(const json_t *report);
void claims_free(Claims *claims);

/* The method of `entry` was not proved. Withdraws its claim, and returns false if it had none. */
bool claims_doubt(Claims *claims, const json_t *entry);

unsigned claims_withdrawn_count(const Claims *claims);

/* NULL if nothing in the unit has a claim. The caller frees it. */
char *skeleton_text(const AstUnit *unit, Claims *claims);
