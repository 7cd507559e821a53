/* reachability.h: how a statement can end (JLS 14.22).
 *
 * These go by syntax, and by the constants that are known so far, so they serve
 * before attribution too. Every statement is taken to be reachable. */
#pragma once

#include "front/java/syntax/ast.h"

bool statement_can_complete(const AstStmt *statement);
bool statements_can_complete(AstStmtList statements);

/* Does a `break` without a label leave this loop or switch? */
bool statement_has_break(const AstStmt *statement);

/* Does it hold a `return` with a value, or one without? Lambdas and classes do not count. */
bool statement_has_return(const AstStmt *statement, bool with_value);
