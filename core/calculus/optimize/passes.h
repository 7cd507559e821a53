/* passes.h: the optimiser's passes, and the rewriting that they share.
 *
 * A pass maps a body to one with the same outcomes and effects. It changes no
 * node: it copies those above a change, and shares the rest. */
#pragma once

#include "core/calculus/expr.h"

typedef struct Pass {
  Arena *arena;   /* for new nodes */
  Arena *scratch; /* released after the method */
  const Method *method;
} Pass;

const Expr *pass_fold_constants(const Pass *pass, const Expr *body);
const Expr *pass_drop_unreachable(const Pass *pass, const Expr *body);
const Expr *pass_resolve_raises(const Pass *pass, const Expr *body);
const Expr *pass_fuse_handlers(const Pass *pass, const Expr *body);

/* Returns its argument if it has nothing to change. */
typedef const Expr *Rule(const Pass *pass, const Expr *expr, void *context);

/* Applies `rule` to each expression after its parts, and to the parts in the order of the text.
 * Ghost code is left as it is. */
const Expr *rewrite(const Pass *pass, const Expr *expr, Rule *rule, void *context);

/* A shallow copy, which the caller may change. */
Expr *rewrite_copy(const Pass *pass, const Expr *expr);

/* `flow#value`, with the span and the statement mark of `replaced`. */
const Expr *rewrite_as_flow(const Pass *pass, const Expr *replaced, Flow flow, Operand value);

/* `part` in the place of `whole`. If that is a statement, a block keeps its mark and span. */
const Expr *rewrite_as_part(const Pass *pass, const Expr *whole, const Expr *part);

/* `expr` without the blocks around it that hold nothing else. */
const Expr *rewrite_unwrapped(const Expr *expr);

/* Is it `norm#()`, or an empty block? */
bool rewrite_is_skip(const Expr *expr);
