#include "front/project/coverage.h"

#include <glib.h>

#define HAS_ALL_SOURCES "has_all_sources"
/* For each top-level class that was given: was all of it selected? */
#define CLASSES "classes"

/* The given top-level class that `name` lies in, or NULL. The caller frees it. */
static char *top_level_class(const json_t *classes, const char *name) {
  for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
    g_autofree char *prefix = g_strndup(name, dot - name);
    if (json_object_get(classes, prefix))
      return g_steal_pointer(&prefix);
  }
  return NULL;
}

json_t *coverage_new(const Program *program, NameList passed_over, bool has_all_sources) {
  json_t *classes = json_object();
  LIST_EACH (class, program->classes) {
    bool is_top_level = !class->is_lambda && g_strcmp0(class->name, class->binary_name) == 0;
    if (class->origin == ORIGIN_GIVEN && is_top_level)
      json_object_set_new(classes, class->name, json_true());
  }
  LIST_EACH (name, passed_over) {
    g_autofree char *class = top_level_class(classes, name);
    if (class)
      json_object_set_new(classes, class, json_false());
  }
  return json_pack("{sbso}", HAS_ALL_SOURCES, has_all_sources, CLASSES, classes);
}

void coverage_admit_other_sources(json_t *coverage) {
  json_object_set_new(coverage, HAS_ALL_SOURCES, json_false());
}

static bool has_all_sources(const json_t *coverage) {
  return json_is_true(json_object_get(coverage, HAS_ALL_SOURCES));
}

bool coverage_includes(const json_t *coverage, Selection *selection, const char *key) {
  const json_t *classes = json_object_get(coverage, CLASSES);
  g_autofree char *name = g_strndup(key, strcspn(key, "("));
  g_autofree char *class = top_level_class(classes, name);
  bool is_selected = !selection || selection_accepts(selection, name);
  if (!class)
    return is_selected && has_all_sources(coverage);
  /* The patterns see other names for the anonymous classes and lambdas that share a key. */
  bool is_shared = strchr(name, '*');
  return is_shared ? json_is_true(json_object_get(classes, class)) : is_selected;
}

bool coverage_includes_all(const json_t *coverage, const Selection *selection) {
  return !selection && has_all_sources(coverage);
}
