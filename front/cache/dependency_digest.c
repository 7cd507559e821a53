#include "front/cache/dependency_digest.h"

#include "front/cache/call_digests.h"
#include "prover/analysis/dispatch.h"
#include "prover/analysis/effects.h"
#include "prover/analysis/flow/escape.h"
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/analysis/reliance.h"
#include "prover/analysis/writers.h"

/* What a call may see without running a body: the callee's heading, and if the callee can be
 * overridden, that of every method with its selector. */
typedef struct Family {
  MethodList members;
  bool is_ready;
  Digest digest;
  MethodList named; /* by any member */
  uint32_t visit;   /* the latest search that has reached it */
} Family;

typedef struct MethodFacts {
  const Method *method;
  gint64 name;
  const Fingerprint *heading; /* each NULL until it is needed */
  const Fingerprint *body;
  Family *family;
} MethodFacts;

typedef struct KnownFact {
  Fact fact;
  const Verifier *verifier;
  Digest digest;
} KnownFact;

struct DependencyDigests {
  Arena *arena;
  const Program *program;
  VerifyOptions options;
  AnchorTable *anchor_table;
  Fingerprint declarations;
  MethodFacts *methods; /* by number */
  GHashTable *by_name;  /* the same */
  const Field **fields; /* by number */
  GHashTable *known;    /* a set of KnownFact */
  CallDigests *calls;
  uint32_t visit;
  bool has_inputs;
  Digest inputs;
};

static guint hash_known(const void *key) {
  const KnownFact *known = key;
  return (guint)((known->fact.subject * 31 + known->fact.other) * 31 + known->fact.kind);
}

static gboolean is_same_known(const void *left_key, const void *right_key) {
  const KnownFact *left = left_key;
  const KnownFact *right = right_key;
  return left->fact.kind == right->fact.kind && left->fact.subject == right->fact.subject &&
         left->fact.other == right->fact.other && left->verifier == right->verifier;
}

/* Names */

static void name_method(DependencyDigests *digests, const Method *method) {
  Hasher hasher;
  hasher_start(&hasher);
  fingerprint_add_identity(&hasher, method);
  Fact named = {.subject = hasher_finish(&hasher).words[0]};
  MethodFacts *own = &digests->methods[method->number];
  *own = (MethodFacts){method, (gint64)named.subject};
  while (g_hash_table_contains(digests->by_name, &own->name))
    own->name++;
  g_hash_table_insert(digests->by_name, &own->name, own);
}

static Family *new_family(DependencyDigests *digests, const Method *first) {
  Family *family = ARENA_NEW(digests->arena, Family);
  LIST_PUSH(digests->arena, &family->members, first);
  return family;
}

static void join_family(DependencyDigests *digests, GHashTable *by_selector, const Method *method) {
  Family *namesakes = g_hash_table_lookup(by_selector, method->selector);
  if (namesakes) {
    LIST_PUSH(digests->arena, &namesakes->members, method);
  } else if (method->kind == METHOD_ORDINARY) {
    namesakes = new_family(digests, method);
    g_hash_table_insert(by_selector, (void *)method->selector, namesakes);
  }
  digests->methods[method->number].family =
      dispatch_is_open(method) ? namesakes : new_family(digests, method);
}

DependencyDigests *digests_new(const Program *program, VerifyOptions options,
                               AnchorTable *anchor_table) {
  Arena *arena = arena_new();
  DependencyDigests *digests = ARENA_NEW(arena, DependencyDigests);
  *digests = (DependencyDigests){
      .arena = arena,
      .program = program,
      .options = options,
      .calls = call_digests_new(),
      .anchor_table = anchor_table,
      .declarations = fingerprint_of_declarations(arena, program),
      .methods = ARENA_ARRAY(arena, MethodFacts, program->method_count),
      .by_name = g_hash_table_new(g_int64_hash, g_int64_equal),
      .fields = ARENA_ARRAY(arena, const Field *, program->field_count),
      .known = g_hash_table_new(hash_known, is_same_known),
  };
  anchor_table_add(anchor_table, (Fact){FACT_DECLARATIONS}, &digests->declarations);
  g_autoptr(GHashTable) by_selector = g_hash_table_new(NULL, NULL);
  LIST_EACH (class, program->classes) {
    LIST_EACH (field, class->fields)
      digests->fields[field->number] = field;
    LIST_EACH (method, class->methods) {
      name_method(digests, method);
      if (method->is_static || method->access == ACCESS_PRIVATE)
        digests->methods[method->number].family = new_family(digests, method);
      else
        join_family(digests, by_selector, method);
    }
  }
  return digests;
}

void digests_free(DependencyDigests *digests) {
  g_hash_table_destroy(digests->by_name);
  g_hash_table_destroy(digests->known);
  call_digests_free(digests->calls);
  arena_free(digests->arena);
}

void digests_set_inputs(DependencyDigests *digests, Digest inputs) {
  digests->has_inputs = true;
  digests->inputs = inputs;
}

static uint64_t name_of(const DependencyDigests *digests, const Method *method) {
  return (uint64_t)digests->methods[method->number].name;
}

static const Method *method_named(const DependencyDigests *digests, uint64_t name) {
  const MethodFacts *found = g_hash_table_lookup(digests->by_name, &(gint64){(gint64)name});
  return found ? found->method : NULL;
}

Fact digests_method_fact(const DependencyDigests *digests, FactKind kind, const Method *method) {
  return (Fact){kind, name_of(digests, method)};
}

/* From the ledger */

static Fact fact_of(const DependencyDigests *digests, Dependency dependency) {
  const void *subject = dependency.subject;
  switch (dependency.kind) {
  case DEPENDS_ON_BODY:
    return digests_method_fact(digests, FACT_BODY, subject);
  case DEPENDS_ON_METHODS:
    return (Fact){FACT_METHODS, ((const Class *)subject)->number};
  case DEPENDS_ON_EFFECTS:
    return digests_method_fact(digests, FACT_EFFECTS, subject);
  case DEPENDS_ON_BODY_EFFECTS:
    return digests_method_fact(digests, FACT_BODY_EFFECTS, subject);
  case DEPENDS_ON_CALLS:
    return digests_method_fact(digests, FACT_CALLS, subject);
  case DEPENDS_ON_OVERRIDES:
    return (Fact){FACT_OVERRIDES, ((const Class *)subject)->number};
  case DEPENDS_ON_CALLERS:
    return digests_method_fact(digests, FACT_CALLERS, subject);
  case DEPENDS_ON_ANSWERING:
    return digests_method_fact(digests, FACT_ANSWERING, subject);
  case DEPENDS_ON_RECURSION:
    return (Fact){FACT_RECURSION, name_of(digests, subject), name_of(digests, dependency.other)};
  case DEPENDS_ON_ORDER:
    return (Fact){FACT_ORDER, name_of(digests, subject), name_of(digests, dependency.other)};
  case DEPENDS_ON_RELIANCE:
    return (Fact){FACT_RELIANCE, name_of(digests, subject), name_of(digests, dependency.other)};
  case DEPENDS_ON_CONFINEMENT:
    return (Fact){FACT_HOLDING, ((const Field *)subject)->number};
  case DEPENDS_ON_WRITERS:
    return (Fact){FACT_WRITERS, ((const Class *)subject)->number};
  case DEPENDS_ON_INITIALISER:
    return (Fact){FACT_INITIALISER, ((const Class *)subject)->number};
  case DEPENDS_ON_EARLY_CALL:
    return (Fact){FACT_EARLY_CALL, ((const Class *)subject)->number,
                  name_of(digests, dependency.other)};
  case DEPENDS_ON_INITIAL_VALUE:
    return (Fact){FACT_INITIAL_VALUE, ((const Field *)subject)->number,
                  dependency.other ? name_of(digests, dependency.other) : 0};
  case DEPENDS_ON_RECORD:
    break;
  }
  g_assert_not_reached();
}

FactList digests_record_facts(const DependencyDigests *digests, Arena *arena, const Ledger *ledger,
                              const void *name) {
  FactList found = {0};
  DependencyList dependencies = ledger_closure(ledger, arena, name);
  LIST_EACH (dependency, dependencies)
    LIST_PUSH(arena, &found, fact_of(digests, dependency));
  return found;
}

/* Headings and bodies */

static const Fingerprint *fingerprint_of(DependencyDigests *digests, FactKind kind,
                                         const Method *method) {
  MethodFacts *own = &digests->methods[method->number];
  const Fingerprint **kept = kind == FACT_BODY ? &own->body : &own->heading;
  if (!*kept) {
    Fingerprint made = kind == FACT_BODY ? fingerprint_of_body(digests->arena, method)
                                         : fingerprint_of_heading(digests->arena, method);
    *kept = arena_copy(digests->arena, &made, sizeof made);
    anchor_table_add(digests->anchor_table, digests_method_fact(digests, kind, method), *kept);
  }
  return *kept;
}

const Fingerprint *digests_fingerprint(DependencyDigests *digests, Fact fact) {
  if (fact.kind == FACT_DECLARATIONS)
    return &digests->declarations;
  const Method *method = method_named(digests, fact.subject);
  bool has_one = method && (fact.kind == FACT_BODY || fact.kind == FACT_HEADING);
  return has_one ? fingerprint_of(digests, fact.kind, method) : NULL;
}

/* The project's settings say as much of a method as its modifiers do. */
static Digest own_heading(DependencyDigests *digests, const Method *method) {
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_digest(&hasher, fingerprint_of(digests, FACT_HEADING, method)->digest);
  HASHER_ADD(&hasher, method_list_has(digests->options.distrusted, method),
             method_list_has(digests->options.acquirers, method),
             method_list_has(digests->options.releasers, method));
  return hasher_finish(&hasher);
}

static void prepare_family(DependencyDigests *digests, Family *family) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  LIST_EACH (member, family->members) {
    family->digest = digest_sum(family->digest, own_heading(digests, member));
    LIST_EACH (named, digests->methods[member->number].heading->named) {
      if (g_hash_table_add(seen, digests->methods[named->number].family))
        LIST_PUSH(digests->arena, &family->named, named);
    }
  }
  family->is_ready = true;
}

static void visit_families(DependencyDigests *digests, MethodList methods, Digest *sum) {
  LIST_EACH (method, methods) {
    Family *family = digests->methods[method->number].family;
    if (family->visit == digests->visit)
      continue;
    family->visit = digests->visit;
    if (!family->is_ready)
      prepare_family(digests, family);
    *sum = digest_sum(*sum, family->digest);
    visit_families(digests, family->named, sum);
  }
}

/* Adds the families of the methods that it names, those that their contracts name, and so on. */
static void add_named(DependencyDigests *digests, Hasher *hasher, const Fingerprint *fingerprint) {
  Digest sum = {0};
  digests->visit++;
  visit_families(digests, fingerprint->named, &sum);
  hasher_add_digest(hasher, sum);
}

static void add_heading(DependencyDigests *digests, Hasher *hasher, const Method *method) {
  hasher_add_digest(hasher, own_heading(digests, method));
  add_named(digests, hasher, fingerprint_of(digests, FACT_HEADING, method));
}

static void add_body(DependencyDigests *digests, Hasher *hasher, const Method *method) {
  const Fingerprint *body = fingerprint_of(digests, FACT_BODY, method);
  add_heading(digests, hasher, method);
  hasher_add_digest(hasher, body->digest);
  add_named(digests, hasher, body);
}

Digest digests_digest_declarations(DependencyDigests *digests) {
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_digest(&hasher, digests->declarations.digest);
  add_named(digests, &hasher, &digests->declarations);
  return hasher_finish(&hasher);
}

/* The answers of analyses */

/* A stand-in for the elements of arrays has no owner and no number. */
static void add_fields(Hasher *hasher, FieldList fields) {
  hasher_add_number(hasher, fields.count);
  LIST_EACH (field, fields)
    HASHER_ADD(hasher, field->owner != NULL, field->number, field->type.kind);
}

static void add_methods(const DependencyDigests *digests, Hasher *hasher, MethodList methods) {
  hasher_add_number(hasher, methods.count);
  LIST_EACH (method, methods)
    hasher_add_number(hasher, name_of(digests, method));
}

static void add_writers(const DependencyDigests *digests, Hasher *hasher, Writers writers) {
  add_methods(digests, hasher, writers.entries);
  add_methods(digests, hasher, writers.helpers);
  add_fields(hasher, writers.assigned);
  add_fields(hasher, writers.reflected);
  HASHER_ADD(hasher, writers.is_complete, writers.is_finalised);
}

static void add_initial_value(const DependencyDigests *digests, Hasher *hasher,
                              InitialValue value) {
  const Type *type = value.type;
  HASHER_ADD(hasher, value.is_non_null, value.constant != NULL, type != NULL, value.length != NULL);
  if (value.constant)
    hasher_add_text(hasher, constant_to_source(digests->arena, *value.constant));
  if (type)
    HASHER_ADD(hasher, type->leaf, type->dimensions, type->class ? type->class->number : 0);
  if (value.length)
    hasher_add_number(hasher, (uint64_t)value.length->integer);
  add_methods(digests, hasher, value.contracts);
}

static void add_unsettled(Analysis *analysis, Hasher *hasher, const Class *class) {
  ClassList unsettled = initialiser_unsettled(analysis, class);
  InitialiserStatementList statements = initialiser_statements(analysis, class);
  hasher_add_number(hasher, unsettled.count);
  LIST_EACH (each, unsettled)
    hasher_add_number(hasher, each->number);
  LIST_EACH (statement, statements) {
    if (!statement.is_settled)
      hasher_add_number(hasher, statement_index);
  }
}

static bool has_subjects(const DependencyDigests *digests, Fact fact) {
  switch ((FactKind)fact.kind) {
  case FACT_DECLARATIONS:
    return true;
  case FACT_HEADING:
  case FACT_BODY:
  case FACT_EFFECTS:
  case FACT_BODY_EFFECTS:
  case FACT_CALLS:
  case FACT_CALLERS:
  case FACT_ANSWERING:
    return method_named(digests, fact.subject);
  case FACT_RECURSION:
  case FACT_ORDER:
  case FACT_RELIANCE:
    return method_named(digests, fact.subject) && method_named(digests, fact.other);
  case FACT_METHODS:
  case FACT_OVERRIDES:
  case FACT_WRITERS:
    return fact.subject < digests->program->classes.count;
  case FACT_HOLDING:
    return fact.subject < digests->program->field_count;
  case FACT_INITIALISER:
    return fact.subject < digests->program->classes.count;
  case FACT_EARLY_CALL:
    return fact.subject < digests->program->classes.count && method_named(digests, fact.other);
  case FACT_INITIAL_VALUE:
    return fact.subject < digests->program->field_count &&
           (fact.other == 0 || method_named(digests, fact.other));
  case FACT_INPUTS:
    return digests->has_inputs;
  }
  return false;
}

static void add_value(DependencyDigests *digests, Verifier *verifier, Hasher *hasher, Fact fact) {
  const Method *method = method_named(digests, fact.subject);
  const Method *other = method_named(digests, fact.other);
  Class **classes = digests->program->classes.items;
  switch ((FactKind)fact.kind) {
  case FACT_DECLARATIONS: /* they are in the name of every file of the cache */
    break;
  case FACT_HEADING:
    add_heading(digests, hasher, method);
    break;
  case FACT_BODY:
    add_body(digests, hasher, method);
    break;
  case FACT_METHODS:
    LIST_EACH (member, classes[fact.subject]->methods)
      add_heading(digests, hasher, member);
    break;
  case FACT_EFFECTS:
    call_digests_add_targets(digests->calls, verifier->analysis, hasher,
                             targets_of_any(verifier->analysis, method));
    break;
  case FACT_BODY_EFFECTS:
    call_digests_add_effects(digests->calls, verifier->analysis, hasher,
                             effects_of_body(verifier->analysis, method));
    break;
  case FACT_CALLS:
    call_digests_add_calls(digests->calls, verifier->analysis, hasher, method);
    break;
  case FACT_OVERRIDES:
    call_digests_add_overrides(digests->calls, verifier->analysis, hasher, classes[fact.subject]);
    break;
  case FACT_CALLERS:
    add_methods(digests, hasher, call_graph_callers(verifier->analysis, method, false));
    add_methods(digests, hasher, call_graph_callers(verifier->analysis, method, true));
    break;
  case FACT_ANSWERING:
    call_digests_add_methods(digests->calls, verifier->analysis, hasher,
                             call_graph_answering_for(verifier->analysis, method));
    break;
  case FACT_RECURSION:
    hasher_add_number(hasher, call_graph_leads_back(verifier->analysis, method, other));
    break;
  case FACT_ORDER:
    hasher_add_number(hasher, call_graph_order(verifier->analysis, method, other));
    break;
  case FACT_RELIANCE:
    hasher_add_number(hasher, reliance_exists(verifier->analysis, method, other));
    break;
  case FACT_HOLDING:
    hasher_add_number(hasher,
                      escape_is_confined(verifier->analysis, digests->fields[fact.subject]));
    break;
  case FACT_WRITERS:
    add_writers(digests, hasher, writers_of(verifier->analysis, classes[fact.subject]));
    break;
  case FACT_INITIALISER:
    hasher_add_number(hasher, initialiser_fails(verifier->analysis, classes[fact.subject]));
    add_unsettled(verifier->analysis, hasher, classes[fact.subject]);
    add_fields(hasher, initialiser_writes(verifier->analysis, classes[fact.subject]));
    add_methods(digests, hasher, initialiser_acquirers(verifier->analysis, classes[fact.subject]));
    break;
  case FACT_EARLY_CALL:
    hasher_add_number(hasher,
                      initialiser_may_run(verifier->analysis, classes[fact.subject], other));
    break;
  case FACT_INITIAL_VALUE:
    add_initial_value(digests, hasher,
                      initialiser_value(verifier->analysis, digests->fields[fact.subject], other));
    break;
  case FACT_INPUTS:
    hasher_add_digest(hasher, digests->inputs);
    break;
  }
}

bool digests_add_digest(DependencyDigests *digests, Verifier *verifier, Fact fact, Digest *sum) {
  KnownFact wanted = {fact, verifier};
  KnownFact *known = g_hash_table_lookup(digests->known, &wanted);
  if (!known) {
    if (!has_subjects(digests, fact))
      return false;
    Hasher hasher;
    hasher_start(&hasher);
    HASHER_ADD(&hasher, fact.kind, fact.subject, fact.other);
    add_value(digests, verifier, &hasher, fact);
    wanted.digest = hasher_finish(&hasher);
    known = arena_copy(digests->arena, &wanted, sizeof wanted);
    g_hash_table_add(digests->known, known);
  }
  *sum = digest_sum(*sum, known->digest);
  return true;
}
