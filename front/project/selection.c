#include "front/project/selection.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

typedef struct Pattern {
  PatternRole role;
  const char *text;
  Span place;
  pcre2_code *code;
  bool has_matched;
  int failure; /* PCRE2's code for a match that it could not finish, or 0 */
} Pattern;

struct Selection {
  GArray *patterns;
  pcre2_match_data *match;
  bool has_only;
};

static Diagnostic *report(Diagnostics *diagnostics, const Pattern *pattern, const char *fault) {
  const char *option = pattern->role == PATTERN_ONLY ? "--only " : "--exclude ";
  return diagnostic_error(diagnostics, pattern->place, "`%s%s` %s",
                          pattern->place.source ? "" : option, pattern->text, fault);
}

static const char *failure_text(Arena *arena, int failure) {
  PCRE2_UCHAR text[256];
  pcre2_get_error_message(failure, text, sizeof text);
  return arena_format(arena, "%s", text);
}

Selection *selection_new(void) {
  Selection *selection = g_new0(Selection, 1);
  selection->patterns = g_array_new(FALSE, FALSE, sizeof(Pattern));
  selection->match = pcre2_match_data_create(1, NULL);
  return selection;
}

void selection_free(Selection *selection) {
  if (!selection)
    return;
  for (guint at = 0; at < selection->patterns->len; at++)
    pcre2_code_free(g_array_index(selection->patterns, Pattern, at).code);
  g_array_unref(selection->patterns);
  pcre2_match_data_free(selection->match);
  g_free(selection);
}

void selection_add(Selection *selection, Diagnostics *diagnostics, PatternRole role,
                   const char *pattern, Span place) {
  int failure = 0;
  PCRE2_SIZE offset = 0;
  Pattern compiled = {role, pattern, place};
  compiled.code =
      pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED,
                    PCRE2_UTF | PCRE2_UCP | PCRE2_MATCH_INVALID_UTF, &failure, &offset, NULL);
  if (!compiled.code) {
    report(diagnostics, &compiled,
           arena_format(diagnostics->arena, "is not a valid pattern: %s at offset %zu",
                        failure_text(diagnostics->arena, failure), offset));
    return;
  }
  g_array_append_val(selection->patterns, compiled);
  selection->has_only = selection->has_only || role == PATTERN_ONLY;
}

static bool matches(Selection *selection, Pattern *pattern, const char *name) {
  if (pattern->failure)
    return false;
  int status = pcre2_match(pattern->code, (PCRE2_SPTR)name, PCRE2_ZERO_TERMINATED, 0, 0,
                           selection->match, NULL);
  if (status >= 0)
    pattern->has_matched = true;
  else if (status != PCRE2_ERROR_NOMATCH)
    pattern->failure = status;
  return status >= 0;
}

bool selection_accepts(Selection *selection, const char *qualified_name) {
  bool is_matched[] = {[PATTERN_ONLY] = !selection->has_only, [PATTERN_EXCLUDE] = false};
  for (guint at = 0; at < selection->patterns->len; at++) {
    Pattern *pattern = &g_array_index(selection->patterns, Pattern, at);
    if (matches(selection, pattern, qualified_name))
      is_matched[pattern->role] = true;
  }
  return is_matched[PATTERN_ONLY] && !is_matched[PATTERN_EXCLUDE];
}

bool selection_accepts_method(Selection *selection, const Method *method) {
  g_autofree char *name = g_strjoin(".", method->owner->name, method->name, NULL);
  return selection_accepts(selection, name);
}

void selection_report(const Selection *selection, Diagnostics *diagnostics) {
  for (guint at = 0; at < selection->patterns->len; at++) {
    Pattern pattern = g_array_index(selection->patterns, Pattern, at);
    if (pattern.failure)
      report(diagnostics, &pattern,
             arena_format(diagnostics->arena, "cannot be matched: %s",
                          failure_text(diagnostics->arena, pattern.failure)));
    else if (pattern.role == PATTERN_ONLY && !pattern.has_matched)
      report(diagnostics, &pattern, "matches no method")->hint =
          "the pattern is searched for in `pkg.Class.method`, which has no parameters";
  }
}
