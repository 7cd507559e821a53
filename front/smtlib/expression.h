/* expression.h: the S-expressions of an SMT-LIB file. */
#pragma once

#include "core/base/diagnostic.h"

enum { SMT_DEEPEST_NESTING = 1000 };

typedef enum {
  SMT_LIST,
  SMT_SYMBOL, /* its text lacks the bars of a quoted symbol */
  SMT_KEYWORD,
  SMT_NUMERAL,
  SMT_LITERAL, /* any other: a string, a decimal or a bit vector */
} SmtKind;

typedef struct SmtExpression SmtExpression;
typedef LIST(const SmtExpression *) SmtList;

struct SmtExpression {
  SmtKind kind;
  Span span;
  const char *text; /* empty for a list */
  SmtList items;
};

/* Reads all of `source` into `*commands`. On a fault, reports it and returns false. */
bool smt_parse(Arena *arena, const Source *source, Diagnostics *diagnostics, SmtList *commands);

bool smt_is_symbol(const SmtExpression *expression, const char *text);

/* Is `expression` a list that starts with the symbol `head`? */
bool smt_has_head(const SmtExpression *expression, const char *head);

/* The items of a list after the first. */
SmtList smt_operands(const SmtExpression *expression);
