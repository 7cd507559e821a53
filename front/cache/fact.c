#include "front/cache/fact.h"

typedef enum { SORT_OF_NONE, SORT_OF_CLASS, SORT_OF_FIELD, SORT_OF_METHOD } SubjectSort;

/* A second subject is always a Method. */
static SubjectSort sort_of_subject(DependencyKind kind) {
  switch (kind) {
  case DEPENDS_ON_METHODS:
  case DEPENDS_ON_FIELDS:
  case DEPENDS_ON_CLASS:
  case DEPENDS_ON_SUBTYPES:
  case DEPENDS_ON_OWN_FIELDS:
  case DEPENDS_ON_OVERRIDES:
  case DEPENDS_ON_DISPATCH:
  case DEPENDS_ON_WRITERS:
  case DEPENDS_ON_IDLE_FIELDS:
  case DEPENDS_ON_INITIALISER:
  case DEPENDS_ON_EARLY_CALL:
  case DEPENDS_ON_INVARIANTS:
    return SORT_OF_CLASS;
  case DEPENDS_ON_FIELD:
  case DEPENDS_ON_CONFINEMENT:
  case DEPENDS_ON_INITIAL_VALUE:
    return SORT_OF_FIELD;
  case DEPENDS_ON_BODY:
  case DEPENDS_ON_HEADING:
  case DEPENDS_ON_EFFECTS:
  case DEPENDS_ON_BODY_EFFECTS:
  case DEPENDS_ON_CALLS:
  case DEPENDS_ON_ANSWERS_FOR:
  case DEPENDS_ON_CALLERS:
  case DEPENDS_ON_ANSWERING:
  case DEPENDS_ON_RECURSION:
  case DEPENDS_ON_ORDER:
  case DEPENDS_ON_RELIANCE:
  case DEPENDS_ON_SUMMARY:
  case DEPENDS_ON_CONTAINMENT:
  case DEPENDS_ON_INITIALISER_VERDICT:
    return SORT_OF_METHOD;
  case DEPENDS_ON_EVERY_FIELD:
    return SORT_OF_NONE;
  case DEPENDS_ON_RECORD:
    break;
  }
  g_assert_not_reached();
}

static uint64_t name_of(const StableNames *names, SubjectSort sort, const void *subject) {
  switch (sort) {
  case SORT_OF_CLASS:
    return stable_name_of_class(names, subject);
  case SORT_OF_FIELD:
    return stable_name_of_field(names, subject);
  case SORT_OF_METHOD:
    return stable_name_of_method(names, subject);
  case SORT_OF_NONE:
    break;
  }
  return 0;
}

static const void *named(const StableNames *names, SubjectSort sort, uint64_t name) {
  switch (sort) {
  case SORT_OF_CLASS:
    return stable_names_class(names, name);
  case SORT_OF_FIELD:
    return stable_names_field(names, name);
  case SORT_OF_METHOD:
    return stable_names_method(names, name);
  case SORT_OF_NONE:
    break;
  }
  return NULL;
}

Fact fact_of(const StableNames *names, Dependency dependency) {
  return (Fact){.kind = dependency.kind,
                .subject = name_of(names, sort_of_subject(dependency.kind), dependency.subject),
                .other = stable_name_of_method(names, dependency.other)};
}

bool fact_resolve(const StableNames *names, Fact fact, Dependency *dependency) {
  *dependency = (Dependency){.kind = fact.kind,
                             .subject = named(names, sort_of_subject(fact.kind), fact.subject),
                             .other = stable_names_method(names, fact.other)};
  return (dependency->subject || fact.subject == 0) && (dependency->other || fact.other == 0);
}
