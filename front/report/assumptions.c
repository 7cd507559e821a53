#include "front/report/assumptions.h"

#include "prover/analysis/analysis.h"
#include "prover/engine/explain/library_names.h"

#include <string.h>

static const char *contract_in_words(Arena *arena, const Method *method, const char *title) {
  if (library_hides_method(method))
    return arena_format(arena, "the library's model of `%s`", title);
  if (method->origin == ORIGIN_LIBRARY)
    return arena_format(arena, "the library's contract for `%s`", title);
  if (!method->body && !method->unsupported)
    return arena_format(arena, "the contract of `%s`, which has no body", title);
  return arena_format(arena, "the contract of `%s`, whose source is not among the given paths",
                      title);
}

/* A model's helper goes by its package, and a lambda's method with the class that holds it. */
static const char *title_of(Arena *arena, const Method *method) {
  if (library_hides_method(method))
    return method->owner->package;
  if (method->owner->is_lambda)
    return arena_format(arena, "%s.%s", method->owner->name, method->signature);
  return method_title(arena, method);
}

static const char *in_words(Arena *arena, Assumption assumption) {
  const char *title = assumption.method ? title_of(arena, assumption.method) : NULL;
  const char *class = assumption.class ? assumption.class->name : NULL;
  switch (assumption.kind) {
  case ASSUMES_CONTRACT:
    g_assert(assumption.method);
    return contract_in_words(arena, assumption.method, title);
  case ASSUMES_QUERY:
    return arena_format(arena, "unseen code that `%s` runs changes nothing and leaks nothing",
                        title);
  case ASSUMES_UNKNOWN_CODE:
    return arena_format(arena, "the unknown code `%s` does not re-enter `this` and leaks nothing",
                        title);
  case ASSUMES_NO_LEAK:
    return arena_format(arena, "`%s` leaks nothing", title);
  case ASSUMES_NO_OVERRIDE:
    return arena_format(arena, "`%s` has no other override", title);
  case ASSUMES_UNSEEN_WITHIN:
    return arena_format(arena,
                        "unseen code that `%s` reaches meets its contracts, adds no override, does "
                        "not re-enter `this` and leaks nothing",
                        title);
  case ASSUMES_NEW_EXCEPTION:
    return "an exception that unseen code throws is a new object";
  case ASSUMES_STATIC_INVARIANT:
    return arena_format(arena, "the unseen code of `%s` establishes its static invariant", class);
  case ASSUMES_INFERRED_INVARIANT:
    return arena_format(
        arena,
        "unseen code does not break the inferred invariant of `%s`, or re-enter while it is broken",
        class);
  case ASSUMES_STATED:
    return arena_format(arena, "`assume %s`", span_text(arena, assumption.place));
  case ASSUMES_FREE_CLAUSE:
    return arena_format(arena, "the `_free` clause `%s`", span_text(arena, assumption.place));
  case ASSUMES_READ_FRAME:
    return arena_format(arena, "unseen subtypes of `%s` meet its `accessible` clauses", class);
  case ASSUMES_NO_OVERFLOW:
    return "integers never overflow (`--ints=math`)";
  }
  g_assert_not_reached();
}

static int compare_texts(const void *left, const void *right, G_GNUC_UNUSED void *context) {
  return strcmp(*(const char *const *)left, *(const char *const *)right);
}

TextList assumptions_in_words(Arena *arena, AssumptionList assumptions) {
  TextList all = {0};
  LIST_EACH (assumption, assumptions)
    LIST_PUSH(arena, &all, in_words(arena, assumption));
  g_qsort_with_data(all.items, (int)all.count, sizeof *all.items, compare_texts, NULL);
  TextList distinct = {0};
  LIST_EACH (text, all) {
    if (distinct.count == 0 || !g_str_equal(LIST_LAST(distinct), text))
      LIST_PUSH(arena, &distinct, text);
  }
  return distinct;
}
