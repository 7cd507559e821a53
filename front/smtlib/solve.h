/* solve.h: answering an SL-COMP file. */
#pragma once

#include "core/base/diagnostic.h"

typedef enum { SMT_SAT, SMT_UNSAT, SMT_UNKNOWN } SmtAnswer;

typedef LIST(SmtAnswer) SmtAnswerList;

/* One answer for each `check-sat` of `source`, in `arena`. Bad input gets an error and no answers.
 */
SmtAnswerList smt_solve(Arena *arena, const Source *source, Diagnostics *diagnostics);

const char *smt_answer_text(SmtAnswer answer);
