/* ledger.h: what a result depended on, so that a cache can tell when it still stands.
 *
 * Declarations need no note: a cache covers each class, field, heading and contract that a noted
 * body or its contract can name, overrides included. A field that nothing there names must make no
 * difference. Whoever looks beyond those keeps to three rules:
 *
 *   - Before reading a body that is not already noted, note DEPENDS_ON_BODY.
 *   - An analysis of the whole program notes the question that it was asked, and not the bodies
 *     that it read. The cache asks again, and compares the answers.
 *   - A computation that is remembered beyond one proof stands between `ledger_open` and
 *     `ledger_close`, and each use of it, the first too, is noted under the same name. */
#pragma once

#include "core/base/list.h"

typedef enum {
  DEPENDS_ON_BODY,     /* of a Method */
  DEPENDS_ON_METHODS,  /* of a Class: which ones it has */
  DEPENDS_ON_FIELDS,   /* likewise, with those that it inherits */
  DEPENDS_ON_HEADING,  /* of a Method, with its contract */
  DEPENDS_ON_CLASS,    /* the declaration of a Class */
  DEPENDS_ON_FIELD,    /* the declaration of a Field */
  DEPENDS_ON_SUBTYPES, /* of a Class, however far below */

  /* Which groups of fields (field_set.h) have these. It needs no note for a field that is named. */
  DEPENDS_ON_OWN_FIELDS,  /* those that a Class declares or inherits */
  DEPENDS_ON_EVERY_FIELD, /* with no subject */

  /* The answers of analyses. */
  DEPENDS_ON_EFFECTS,       /* `effects_of` a Method */
  DEPENDS_ON_BODY_EFFECTS,  /* `effects_of_body` of a Method */
  DEPENDS_ON_CALLS,         /* of a Method: its calls' targets, callbacks, effects and type flow */
  DEPENDS_ON_OVERRIDES,     /* `overrides_of` a Class */
  DEPENDS_ON_DISPATCH,      /* `dispatch_overrides`, of a Class and a Method */
  DEPENDS_ON_ANSWERS_FOR,   /* whether `call_graph_answering_for` a Method has another */
  DEPENDS_ON_CALLERS,       /* `call_graph_callers` of a Method */
  DEPENDS_ON_ANSWERING,     /* `call_graph_answering_for` a Method */
  DEPENDS_ON_RECURSION,     /* `call_graph_leads_back`, of two Methods */
  DEPENDS_ON_ORDER,         /* `call_graph_order`, of two Methods */
  DEPENDS_ON_RELIANCE,      /* `reliance_exists`, of two Methods */
  DEPENDS_ON_CONFINEMENT,   /* `escape_is_confined` of a Field */
  DEPENDS_ON_WRITERS,       /* `writers_of` a Class */
  DEPENDS_ON_INITIALISER,   /* what initialiser.h says of the first use of a Class */
  DEPENDS_ON_IDLE_FIELDS,   /* `writers_idle_fields` of a Class */
  DEPENDS_ON_EARLY_CALL,    /* `initialiser_may_run`, of a Class and a Method */
  DEPENDS_ON_INITIAL_VALUE, /* `initialiser_value`, of a Field and a Method or NULL */

  /* The values of inference. Each has a record, but only its value counts. */
  DEPENDS_ON_SUMMARY,             /* of a Method */
  DEPENDS_ON_INVARIANTS,          /* of a Class */
  DEPENDS_ON_CONTAINMENT,         /* of a Method that acquires resources */
  DEPENDS_ON_INITIALISER_VERDICT, /* on `noleak`, of a Method */

  /* All that is in the record of this name. The subject is any address that lasts as long as the
   * ledger and names no other such record. */
  DEPENDS_ON_RECORD,
} DependencyKind;

typedef struct Dependency {
  DependencyKind kind;
  const void *subject;
  const void *other; /* NULL unless the kind has two subjects */
} Dependency;

typedef LIST(Dependency) DependencyList;
typedef struct Ledger Ledger;

Ledger *ledger_new(void);
void ledger_free(Ledger *ledger);

/* Adds to the innermost open record, if there is one. */
void ledger_note(Ledger *ledger, DependencyKind kind, const void *subject);
void ledger_note_pair(Ledger *ledger, DependencyKind kind, const void *subject, const void *other);

/* A record is named as its uses are noted. Records nest, and an inner one adds nothing to the outer
 * until it is noted. */
void ledger_open(Ledger *ledger, DependencyKind kind, const void *subject);
void ledger_close(Ledger *ledger);

bool ledger_has_closed(const Ledger *ledger, Dependency name);

/* What the closed record of this name holds, with the same of each DEPENDS_ON_RECORD in the place
 * of that note. Each dependency comes once. */
DependencyList ledger_contents(const Ledger *ledger, Arena *arena, Dependency name);
