/* explanation.h: a method's source, with the prover's state between the statements.
 *
 *      7 |     int t = a.val;
 *        |     // { a.val |-> x ** b.val |-> y && t == x }
 */
#pragma once

#include "front/report/page.h"
#include "front/report/subject.h"

/* Shows the method from its contract to its closing brace. Statements that share a line are
 * put on lines of their own. */
void explanation_add(Page *page, const Method *method, const Result *result);
