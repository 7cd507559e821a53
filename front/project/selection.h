/* selection.h: methods chosen by patterns, as `--only` and `--exclude` choose them.
 *
 * A name is selected if some `--only` pattern is found in it, or there is none, and no
 * `--exclude` pattern is. */
#pragma once

#include "core/base/diagnostic.h"
#include "core/calculus/program.h"

typedef struct Selection Selection;
typedef enum { PATTERN_ONLY, PATTERN_EXCLUDE } PatternRole;

Selection *selection_new(void);
void selection_free(Selection *selection); /* takes NULL too */

/* Adds a PCRE2 pattern, which must outlive the selection, or reports why it is none. `place`
 * is where a file gives it, and zeroed for the command line. */
void selection_add(Selection *selection, Diagnostics *diagnostics, PatternRole role,
                   const char *pattern, Span place);

bool selection_accepts(Selection *selection, const char *qualified_name);
bool selection_accepts_method(Selection *selection, const Method *method);

/* Reports each `--only` pattern that no name has matched so far, lest a typing error pass for a
 * clean run, and each pattern that PCRE2 gave up on. */
void selection_report(const Selection *selection, Diagnostics *diagnostics);
