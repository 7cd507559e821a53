/* reader.h: the state of reading a script, shared by the files that implement script.h.
 *
 * A function that finds an error reports it and returns false, as do its callers. One
 * that meets valid SMT-LIB outside the supported fragment calls `reader_unsupported`,
 * and goes on with a stand-in of the right sort. */
#pragma once

#include "front/smtlib/expression.h"
#include "front/smtlib/script.h"

enum { SMT_MOST_CLAUSES = 4096 };

/* A value of a record sort is the values of its fields in a row, so each sort is a row. */
typedef struct SmtSort {
  const char *name;
  LIST(Sort) row;
  bool is_location;
  bool is_foreign;              /* outside the fragment: anything may be done with it */
  const struct SmtSort *target; /* of a location sort: what `declare-heap` stores there */
  const Layout *layout;         /* likewise */
} SmtSort;

typedef LIST(const SmtSort *) SmtSortList;

typedef struct SmtValue {
  const SmtSort *sort;
  TermList terms;
} SmtValue;

/* A constant, variable, constructor, selector or defined function: `value` in terms of
 * `parameters`. For a predicate, there is a definition instead. */
typedef struct SmtFunction {
  SmtSortList domain;
  TermList parameters;
  SmtValue value;
  Definition *definition;
  bool is_being_defined;
} SmtFunction;

/* A name in scope, and what it meant before. */
typedef struct SmtDeclaration {
  GHashTable *table;
  const char *name;
  void *hidden;
} SmtDeclaration;

/* What `push` saves and `pop` restores. */
typedef struct SmtLevel {
  SmtQuery query;
  uint32_t declarations;
} SmtLevel;

typedef struct SmtReader {
  Arena *arena;
  TermTable *terms;
  Diagnostics *diagnostics;
  SmtScript *script;
  GHashTable *sorts;
  GHashTable *functions;
  LIST(SmtDeclaration) declarations;
  LIST(SmtLevel) levels;
  SmtQuery query;
  SmtSort *boolean;
  SmtSort *integer;
  SmtSort *foreign;
  uint32_t serial; /* numbers layouts and definitions */
} SmtReader;

/* ---- reader.c ---- */

__attribute__((format(printf, 3, 4))) bool reader_fail(SmtReader *reader, const SmtExpression *at,
                                                       const char *format, ...);

/* From here on the answer is `unknown`, because of `what`. Returns true. */
bool reader_unsupported(SmtReader *reader, const SmtExpression *at, const char *what);

/* Checks that `expression` is a list of `count` items. `form` shows what it should look like. */
bool reader_expect(SmtReader *reader, const SmtExpression *expression, uint32_t count,
                   const char *form);

/* Checks that the application `expression` has from `least` to `most` operands. */
bool reader_expect_operands(SmtReader *reader, const SmtExpression *expression, uint32_t least,
                            uint32_t most);

/* Declares `name`, which must be new in `table` unless `may_hide`. */
bool reader_declare(SmtReader *reader, GHashTable *table, const SmtExpression *name, void *meaning,
                    bool may_hide);

/* Takes back all but the first `count` declarations. */
void reader_forget(SmtReader *reader, uint32_t count);

bool reader_sort(SmtReader *reader, const SmtExpression *expression, SmtSort **sort);

/* New variables for a value of `sort`. */
SmtValue reader_variables(SmtReader *reader, const char *name, const SmtSort *sort);

/* Declares the variables of `((name sort) ...)` and adds them to `function`'s parameters. */
bool reader_bind(SmtReader *reader, const SmtExpression *binders, SmtFunction *function);

/* ---- read_term.c ---- */

/* Reads a term that does not speak of the heap. */
bool reader_term(SmtReader *reader, const SmtExpression *expression, SmtValue *value);

/* Reads such a term of `sort`, and adds its row to `*row`. */
bool reader_row(SmtReader *reader, const SmtExpression *expression, const SmtSort *sort,
                TermList *row);

/* Reads the operands of `expression` as the arguments of `function`. */
bool reader_arguments(SmtReader *reader, const SmtExpression *expression,
                      const SmtFunction *function, TermList *row);

/* Declares the names of `(let (bindings) body)`. */
bool reader_let(SmtReader *reader, const SmtExpression *expression);

/* ---- read_formula.c ---- */

/* Is `expression` an `emp`, `pto`, `sep` or `wand`? */
bool reader_is_heap_word(const SmtExpression *expression);

/* Does `expression` speak of the heap, or have an `exists`? */
bool reader_is_spatial(const SmtReader *reader, const SmtExpression *expression);

bool reader_formula(SmtReader *reader, const SmtExpression *expression, SmtFormula *formula);

/* Adds `expression` to the current query. */
bool reader_assert(SmtReader *reader, const SmtExpression *expression);
