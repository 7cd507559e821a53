/* walk.h: visits the code in a syntax tree, in source order.
 *
 * A walk enters lambdas. It does not enter contracts, or the bodies of classes. */
#pragma once

#include "front/java/syntax/ast.h"

typedef struct Walker {
  /* Returns whether to go on into the parts of `expr`. */
  bool (*visit_expr)(AstExpr *expr, void *context);
  /* For each local and anonymous class; may be NULL. */
  void (*visit_class)(AstClass *declaration, void *context);
  void *context;
} Walker;

/* Each accepts NULL. */
void walk_expr(const Walker *walker, AstExpr *expr);
void walk_statement(const Walker *walker, AstStmt *statement);

/* Walks the parts of `expr`, without visiting `expr` itself. */
void walk_parts(const Walker *walker, AstExpr *expr);
