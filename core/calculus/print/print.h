/* print.h: the core calculus as text, in the notation of expr.h.
 *
 * The text is for people, and nothing reads it back. A temporary is `%slot`.
 * Every result lives in the arena. */
#pragma once

#include "core/calculus/contract.h"
#include "core/calculus/expr.h"

/* The method's contract, heading and body, ending in a newline. */
const char *print_method(Arena *arena, const Method *method);

/* The class's invariants, representations, predicates and lemmas, a line each. */
const char *print_class_contracts(Arena *arena, const Class *class);

/* With no newline at the end. */
const char *print_expr(Arena *arena, const Expr *expr);

/* On one line, in the syntax of contracts. */
const char *print_formula(Arena *arena, const Formula *formula);

const char *print_variable(Arena *arena, const Variable *variable);
