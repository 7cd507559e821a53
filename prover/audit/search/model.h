/* model.h: from the solver's model of a path to a scenario. */
#pragma once

#include "prover/audit/search/client.h"

/* The scenario of an execution that reaches `state` and breaks `goal`, with the usual layout and
 * small numbers if there is such a one. NULL if the solver finds none, and with `must_be_small` if
 * it finds no small one. */
AuditScenario *model_find_scenario(SymbolicClient *client, Arena *arena, State state,
                                   const Term *goal, bool must_be_small);

/* Do the arrays that the run has used start where they do on most JVMs? */
const Term *model_has_usual_layout(Run *run);
