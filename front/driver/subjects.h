/* subjects.h: what a command has to examine, and in which order. */
#pragma once

#include "front/driver/invocation.h"

/* By file, class and position; with `infer`, each class comes before its methods. `verifier`
 * requires no level, and says which methods have obligations of their own. */
SubjectList subjects_of(Invocation *invocation, const Translation *translation,
                        const Verifier *verifier);
