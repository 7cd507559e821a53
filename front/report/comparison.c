#include "front/report/comparison.h"

enum {
  FORMAT_VERSION = 1,
  /* About a fifth of a second. A smaller change in work is not worth a line, whatever its ratio. */
  NEGLIGIBLE_WORK = 500000,
};

/* In the order in which they are listed. */
typedef enum { CHANGE_REGRESSED, CHANGE_IMPROVED, CHANGE_NEW, CHANGE_NONE } Change;

static const char *const CHANGE_NAMES[] = {
    [CHANGE_REGRESSED] = "regressed",
    [CHANGE_IMPROVED] = "improved",
    [CHANGE_NEW] = "new",
    [CHANGE_NONE] = "unchanged",
};

/* Reading */

/* From 0 for `unknown` up to `nothrow`; -1 if `name` is no level. */
static int rank_of_level(const char *name) {
  Guarantee level = GUARANTEE_NONE;
  if (entry_parse_level(name, &level))
    return 1 + (int)level;
  return g_strcmp0(name, "unknown") == 0 ? 0 : -1;
}

/* `cost` is the object that may hold its `work`. NULL if a member makes no sense. */
static json_t *outcome_of(const json_t *entry, const json_t *cost) {
  json_t *verdict = json_object_get(entry, "verdict");
  json_t *level = json_object_get(entry, "guarantee");
  json_t *work = json_object_get(cost, "work");
  if (g_strcmp0(json_string_value(verdict), verdict_name(entry_verdict(entry))) != 0 ||
      (level && rank_of_level(json_string_value(level)) < 0) ||
      (work && (!json_is_integer(work) || json_integer_value(work) < 0)))
    return NULL;
  return json_pack("{sO sO* sO*}", "verdict", verdict, "guarantee", level, "work", work);
}

static bool add_record(json_t *outcomes, json_t *methods) {
  const char *title = NULL;
  json_t *entry = NULL;
  json_object_foreach(methods, title, entry) {
    if (json_object_set_new(outcomes, title, outcome_of(entry, entry)) != 0)
      return false;
  }
  return true;
}

/* Two methods have one title if two modules, or two methods, each have a class of one name. */
static bool add_entries(json_t *outcomes, const json_t *entries) {
  JSON_EACH (entry, entries) {
    if (!entry_text(entry, "class") || !entry_text(entry, "signature") ||
        !entry_text(entry, "name"))
      return false;
    g_autofree char *title = entry_title(entry);
    g_autofree char *key = g_strdup(title);
    for (unsigned number = 2; json_object_get(outcomes, key); number++) {
      g_free(key);
      key = g_strdup_printf("%s #%u", title, number);
    }
    if (json_object_set_new(outcomes, key, outcome_of(entry, json_object_get(entry, "cost"))) != 0)
      return false;
  }
  return true;
}

const char *comparison_command(const json_t *document) {
  return json_is_object(entry_list(document, "methods")) ? "verify"
                                                         : entry_text(document, "command");
}

json_t *comparison_outcomes(json_t *document) {
  json_t *methods = entry_list(document, "methods");
  if (json_integer_value(json_object_get(document, "version")) != FORMAT_VERSION ||
      !comparison_command(document))
    return NULL;
  json_t *outcomes = json_object();
  if (json_is_array(methods) ? add_entries(outcomes, methods)
                             : json_is_object(methods) && add_record(outcomes, methods))
    return outcomes;
  json_decref(outcomes);
  return NULL;
}

/* Comparing. Each trend is negative if `later` is worse, positive if it is better, and else 0. */

static int trend_of_verdict(const json_t *earlier, const json_t *later) {
  return (int)entry_verdict(earlier) - (int)entry_verdict(later);
}

static int trend_of_level(const json_t *earlier, const json_t *later) {
  const char *before = entry_text(earlier, "guarantee");
  const char *now = entry_text(later, "guarantee");
  return before && now ? rank_of_level(now) - rank_of_level(before) : 0;
}

static bool have_work(const json_t *earlier, const json_t *later) {
  return json_object_get(earlier, "work") && json_object_get(later, "work");
}

static json_int_t work_of(const json_t *outcome) {
  return json_integer_value(json_object_get(outcome, "work"));
}

static bool is_much_more(json_int_t work, json_int_t other) {
  return work - other > MAX(other, NEGLIGIBLE_WORK);
}

static int trend_of_work(const json_t *earlier, const json_t *later) {
  if (!have_work(earlier, later))
    return 0;
  return is_much_more(work_of(earlier), work_of(later)) -
         is_much_more(work_of(later), work_of(earlier));
}

/* A better result may well take more work, so work counts only where the result is the same. */
static Change change_between(const json_t *earlier, const json_t *later) {
  if (!earlier || !later)
    return later ? CHANGE_NEW : CHANGE_REGRESSED;
  int verdict = trend_of_verdict(earlier, later);
  int level = trend_of_level(earlier, later);
  if (verdict != 0 || level != 0)
    return verdict < 0 || level < 0 ? CHANGE_REGRESSED : CHANGE_IMPROVED;
  int work = trend_of_work(earlier, later);
  return work < 0 ? CHANGE_REGRESSED : work > 0 ? CHANGE_IMPROVED : CHANGE_NONE;
}

static int compare_titles(const void *left, const void *right) {
  return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* Those of both, sorted and each once. */
static GPtrArray *titles_of(json_t *earlier, json_t *later) {
  GPtrArray *titles = g_ptr_array_new();
  const char *title = NULL;
  json_t *outcome = NULL;
  json_object_foreach(earlier, title, outcome) {
    g_ptr_array_add(titles, (char *)title);
  }
  json_object_foreach(later, title, outcome) {
    if (!json_object_get(earlier, title))
      g_ptr_array_add(titles, (char *)title);
  }
  g_ptr_array_sort(titles, compare_titles);
  return titles;
}

/* Over the methods for which both runs give it; NULL if there is none. */
static json_t *total_work(json_t *earlier, json_t *later) {
  json_int_t before = 0;
  json_int_t now = 0;
  bool is_known = false;
  const char *title = NULL;
  json_t *outcome = NULL;
  json_object_foreach(earlier, title, outcome) {
    const json_t *other = json_object_get(later, title);
    if (!have_work(outcome, other))
      continue;
    is_known = true;
    before += MIN(work_of(outcome), INT64_MAX - before);
    now += MIN(work_of(other), INT64_MAX - now);
  }
  return is_known ? json_pack("{sIsI}", "old", before, "new", now) : NULL;
}

json_t *comparison_new(json_t *earlier, json_t *later) {
  g_autoptr(GPtrArray) titles = titles_of(earlier, later);
  json_t *changes = json_array();
  json_t *counts = json_object();
  for (Change change = CHANGE_REGRESSED; change <= CHANGE_NONE; change++) {
    json_int_t count = 0;
    for (guint at = 0; at < titles->len; at++) {
      const char *title = titles->pdata[at];
      json_t *before = json_object_get(earlier, title);
      json_t *now = json_object_get(later, title);
      if (change_between(before, now) != change)
        continue;
      count++;
      if (change != CHANGE_NONE)
        json_array_append_new(changes, json_pack("{ss ss sO* sO*}", "method", title, "change",
                                                 CHANGE_NAMES[change], "old", before, "new", now));
    }
    json_object_set_new(counts, CHANGE_NAMES[change], json_integer(count));
  }
  return json_pack("{si ss so so so*}", "version", FORMAT_VERSION, "command", "compare", "changes",
                   changes, "counts", counts, "work", total_work(earlier, later));
}

bool comparison_has_regression(const json_t *comparison) {
  return entry_number(json_object_get(comparison, "counts"), CHANGE_NAMES[CHANGE_REGRESSED]) > 0;
}

/* Text */

static void add_outcome(Page *page, const json_t *outcome) {
  const char *level = entry_text(outcome, "guarantee");
  page_add(page, STYLE_PLAIN, "%s", entry_text(outcome, "verdict"));
  if (level)
    page_add(page, STYLE_PLAIN, " with the level %s", level);
}

static void add_difference(Page *page, const json_t *earlier, const json_t *later) {
  bool has_other_verdict = trend_of_verdict(earlier, later) != 0;
  if (has_other_verdict)
    page_add(page, STYLE_PLAIN, "was %s, now %s", entry_text(earlier, "verdict"),
             entry_text(later, "verdict"));
  if (trend_of_level(earlier, later) != 0)
    page_add(page, STYLE_PLAIN, "%slevel was %s, now %s", has_other_verdict ? "; " : "",
             entry_text(earlier, "guarantee"), entry_text(later, "guarantee"));
  else if (!has_other_verdict)
    page_add(page, STYLE_PLAIN, "work was %" JSON_INTEGER_FORMAT ", now %" JSON_INTEGER_FORMAT,
             work_of(earlier), work_of(later));
}

static void add_change(Page *page, const json_t *change) {
  const char *name = entry_text(change, "change");
  const json_t *earlier = json_object_get(change, "old");
  const json_t *later = json_object_get(change, "new");
  page_add(page, g_str_equal(name, CHANGE_NAMES[CHANGE_REGRESSED]) ? STYLE_BAD : STYLE_GOOD, "%s",
           name);
  page_add(page, STYLE_PLAIN, ": %s: ", entry_text(change, "method"));
  if (earlier && later) {
    add_difference(page, earlier, later);
  } else if (later) {
    add_outcome(page, later);
  } else {
    page_add(page, STYLE_PLAIN, "was ");
    add_outcome(page, earlier);
    page_add(page, STYLE_PLAIN, ", now gone");
  }
  page_add(page, STYLE_PLAIN, "\n");
}

void comparison_add(Page *page, const json_t *comparison) {
  JSON_EACH (change, entry_list(comparison, "changes"))
    add_change(page, change);
  const json_t *work = json_object_get(comparison, "work");
  if (work)
    page_add(page, STYLE_PLAIN,
             "The solver's work was %" JSON_INTEGER_FORMAT
             " units, and is now %" JSON_INTEGER_FORMAT ".\n",
             json_integer_value(json_object_get(work, "old")),
             json_integer_value(json_object_get(work, "new")));
  else
    page_add(page, STYLE_PLAIN, "Work is not compared: that needs `--stats` in both runs.\n");
  for (Change change = CHANGE_REGRESSED; change <= CHANGE_NONE; change++)
    page_add(page, STYLE_STRONG, "%s%u %s", change == CHANGE_REGRESSED ? "" : ", ",
             entry_number(json_object_get(comparison, "counts"), CHANGE_NAMES[change]),
             CHANGE_NAMES[change]);
  page_add(page, STYLE_PLAIN, "\n");
}
