/* suppression.h: findings that a user has set aside, by method and kind, with a reason.
 *
 * The project file names methods by pattern. A comment stands before its method or in it:
 *
 *   // surety-suppress leak, invariant: the pool closes it
 */
#pragma once

#include "front/project/selection.h"
#include "front/report/entry.h"

typedef struct Suppression {
  Span place;
  Selection *methods; /* NULL for a comment */
  uint32_t kinds;     /* bit `1 << kind` for each FindingKind */
  const char *reason;
  bool is_reached; /* one of its methods has been examined */
  bool is_used;
} Suppression;

typedef LIST(Suppression *) SuppressionList;

/* Adds the kinds in a list like `leak, invariant`, and reports each word that is none. */
void suppression_add_kinds(Suppression *suppression, Diagnostics *diagnostics, const char *list,
                           Span place);

/* The suppressions of a program. It lives in the diagnostics' arena, until `suppressor_free`. */
typedef struct Suppressor {
  SuppressionList all;
  GHashTable *by_method;
  /* Each method with a suppression, and those whose contracts it inherits. No caller may rely on
   * their contracts. */
  MethodList distrusted;
} Suppressor;

/* Joins the comments in the given sources to `configured`, and reports the malformed ones. If the
 * program `has_all_methods`, a comment that belongs to none is an error too. */
Suppressor suppressor_new(Diagnostics *diagnostics, const Program *program,
                          SuppressionList configured, bool has_all_methods);
void suppressor_free(Suppressor *suppressor);

void suppressor_apply(const Suppressor *suppressor, const Method *method, json_t *entry);

/* Warns of each suppression whose methods were examined, and had nothing for it. */
void suppressor_report_idle(const Suppressor *suppressor, Diagnostics *diagnostics);
