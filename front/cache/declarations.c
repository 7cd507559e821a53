#include "front/cache/declarations.h"

#include "prover/analysis/dispatch.h"

/* A declaration, or a *family*: the methods of one selector, as a virtual call sees them. */
typedef struct Node {
  Fingerprint fingerprint; /* with only its digest and extents */
  LIST(struct Node *) next;
  const Field *field; /* if it is one */
  uint32_t visit;     /* the latest search that has reached it */
  const Support *support;
} Node;

struct Declarations {
  Arena *arena;
  const Program *program;
  VerifyOptions options;
  StableNames *names;
  AnchorTable *anchors;
  Digest digest;
  Node *classes; /* each of these by number */
  Node *fields;
  Node *headings;
  Node *bodies;
  Node **callees; /* what a call of the method may see */
  uint32_t visit;
};

/* Nodes */

static void link_to(Declarations *declarations, Node *from, Node *to) {
  if (to->visit != declarations->visit)
    LIST_PUSH(declarations->arena, &from->next, to);
  to->visit = declarations->visit;
}

static Node *node_of(const Declarations *declarations, Dependency dependency) {
  switch (dependency.kind) {
  case DEPENDS_ON_BODY:
    return &declarations->bodies[((const Method *)dependency.subject)->number];
  case DEPENDS_ON_HEADING:
    return &declarations->headings[((const Method *)dependency.subject)->number];
  case DEPENDS_ON_CLASS:
    return &declarations->classes[((const Class *)dependency.subject)->number];
  case DEPENDS_ON_FIELD:
    return &declarations->fields[((const Field *)dependency.subject)->number];
  default: /* the other kinds are no single declaration */
    return NULL;
  }
}

static Node *declare(Declarations *declarations, DependencyKind kind, const void *subject,
                     Fingerprint fingerprint) {
  Dependency dependency = {.kind = kind, .subject = subject};
  Fact fact = fact_of(declarations->names, dependency);
  Node *node = node_of(declarations, dependency);
  Hasher hasher;
  hasher_start(&hasher);
  HASHER_ADD(&hasher, fact.kind, fact.subject);
  hasher_add_digest(&hasher, fingerprint.digest);
  /* The project's settings say as much of a method as its modifiers do. */
  if (kind == DEPENDS_ON_HEADING)
    HASHER_ADD(&hasher, method_list_has(declarations->options.distrusted, subject),
               method_list_has(declarations->options.acquirers, subject),
               method_list_has(declarations->options.releasers, subject));
  node->fingerprint = (Fingerprint){.digest = hasher_finish(&hasher),
                                    .extents = LIST_COPY(declarations->arena, fingerprint.extents)};
  declarations->digest = digest_sum(declarations->digest, node->fingerprint.digest);
  anchor_table_add(declarations->anchors, fact, &node->fingerprint);

  declarations->visit++;
  LIST_EACH (class, fingerprint.classes)
    link_to(declarations, node, &declarations->classes[class->number]);
  LIST_EACH (field, fingerprint.fields)
    link_to(declarations, node, &declarations->fields[field->number]);
  LIST_EACH (method, fingerprint.methods)
    link_to(declarations, node, declarations->callees[method->number]);
  return node;
}

static void join_family(Declarations *declarations, GHashTable *families, const Method *method) {
  Node *heading = &declarations->headings[method->number];
  declarations->callees[method->number] = heading;
  if (method->is_static || method->access == ACCESS_PRIVATE || method->kind != METHOD_ORDINARY)
    return;
  Node *family = g_hash_table_lookup(families, method->selector);
  if (!family) {
    family = ARENA_NEW(declarations->arena, Node);
    g_hash_table_insert(families, (void *)method->selector, family);
  }
  LIST_PUSH(declarations->arena, &family->next, heading);
  if (dispatch_is_open(method))
    declarations->callees[method->number] = family;
}

/* Does the field make a difference to code that does not name it? */
static bool is_part_of_class(const Declarations *declarations, const Field *field) {
  const Class *type = field->type.class;
  bool is_constrained =
      field->nullness == NULLNESS_NON_NULL ||
      (declarations->options.is_non_null_default && field->type.kind == TYPE_REFERENCE);
  bool is_resource = field->ownership != OWNERSHIP_UNSTATED ||
                     (type && class_is_subtype(type, declarations->program->auto_closeable));
  return is_constrained || is_resource || field->is_ghost || field->is_model ||
         field->owner->is_record || (field->owner->is_enum && type == field->owner);
}

static void declare_class(Declarations *declarations, const Class *class) {
  const StableNames *names = declarations->names;
  Arena *scratch = arena_new();
  FieldList parts = {0};
  LIST_EACH (field, class->fields) {
    declare(declarations, DEPENDS_ON_FIELD, field, fingerprint_of_field(scratch, names, field))
        ->field = field;
    if (is_part_of_class(declarations, field))
      LIST_PUSH(scratch, &parts, field);
  }
  declare(declarations, DEPENDS_ON_CLASS, class,
          fingerprint_of_class(scratch, names, class, parts));
  LIST_EACH (method, class->methods) {
    Node *heading = declare(declarations, DEPENDS_ON_HEADING, method,
                            fingerprint_of_heading(scratch, names, method));
    Node *body =
        declare(declarations, DEPENDS_ON_BODY, method, fingerprint_of_body(scratch, names, method));
    link_to(declarations, body, heading);
  }
  arena_free(scratch);
}

Declarations *declarations_new(const Program *program, VerifyOptions options) {
  Arena *arena = arena_new();
  Declarations *declarations = ARENA_NEW(arena, Declarations);
  *declarations = (Declarations){
      .arena = arena,
      .program = program,
      .options = options,
      .names = stable_names_new(arena, program),
      .anchors = anchor_table_new(),
      .classes = ARENA_ARRAY(arena, Node, program->classes.count),
      .fields = ARENA_ARRAY(arena, Node, program->field_count),
      .headings = ARENA_ARRAY(arena, Node, program->method_count),
      .bodies = ARENA_ARRAY(arena, Node, program->method_count),
      .callees = ARENA_ARRAY(arena, Node *, program->method_count),
  };
  g_autoptr(GHashTable) families = g_hash_table_new(NULL, NULL);
  LIST_EACH (class, program->classes) {
    LIST_EACH (method, class->methods)
      join_family(declarations, families, method);
  }
  LIST_EACH (class, program->classes)
    declare_class(declarations, class);
  return declarations;
}

void declarations_free(Declarations *declarations) {
  stable_names_free(declarations->names);
  anchor_table_free(declarations->anchors);
  arena_free(declarations->arena);
}

const StableNames *declarations_names(const Declarations *declarations) {
  return declarations->names;
}

const AnchorTable *declarations_anchors(const Declarations *declarations) {
  return declarations->anchors;
}

Digest declarations_digest(const Declarations *declarations) {
  return declarations->digest;
}

const Fingerprint *declarations_fingerprint(const Declarations *declarations,
                                            Dependency dependency) {
  const Node *node = node_of(declarations, dependency);
  return node ? &node->fingerprint : NULL;
}

/* What nodes lead to */

typedef struct Search {
  Declarations *declarations;
  GPtrArray *reached;
} Search;

static Search search_start(Declarations *declarations) {
  declarations->visit++;
  return (Search){.declarations = declarations, .reached = g_ptr_array_new()};
}

static void search_add(Search search, Node *node) {
  if (node->visit != search.declarations->visit)
    g_ptr_array_add(search.reached, node);
  node->visit = search.declarations->visit;
}

static Support search_finish(Search search) {
  Support support = {0};
  for (guint at = 0; at < search.reached->len; at++) {
    const Node *node = search.reached->pdata[at];
    support.digest = digest_sum(support.digest, node->fingerprint.digest);
    if (node->field)
      LIST_PUSH(search.declarations->arena, &support.fields, node->field);
    LIST_EACH (next, node->next)
      search_add(search, next);
  }
  g_ptr_array_unref(search.reached);
  return support;
}

static Support support_of_methods(Declarations *declarations, const Class *class) {
  Search search = search_start(declarations);
  LIST_EACH (method, class->methods)
    search_add(search, &declarations->headings[method->number]);
  return search_finish(search);
}

static Support support_of_fields(Declarations *declarations, const Class *class) {
  Search search = search_start(declarations);
  for (; class; class = class->superclass) {
    LIST_EACH (field, class->fields)
      search_add(search, &declarations->fields[field->number]);
  }

  return search_finish(search);
}

Support declarations_support(Declarations *declarations, Dependency dependency) {
  if (dependency.kind == DEPENDS_ON_METHODS)
    return support_of_methods(declarations, dependency.subject);
  if (dependency.kind == DEPENDS_ON_FIELDS)
    return support_of_fields(declarations, dependency.subject);
  Node *node = node_of(declarations, dependency);
  if (!node->support) {
    Search search = search_start(declarations);
    search_add(search, node);
    Support support = search_finish(search);
    node->support = arena_copy(declarations->arena, &support, sizeof support);
  }
  return *node->support;
}

static bool has_class_contract(const Class *class) {
  return class->invariants.count > 0 || class->static_invariants.count > 0 ||
         class->representations.count > 0 || class->predicates.count > 0 || class->lemmas.count > 0;
}

Support declarations_shared(Declarations *declarations) {
  const Program *program = declarations->program;
  Search search = search_start(declarations);
  bool has_non_null_field = false;
  LIST_EACH (class, program->classes) {
    if (class->origin == ORIGIN_LIBRARY || class_is_platform(class))
      continue;
    bool is_exception = class_is_subtype(class, program->throwable);
    if (has_class_contract(class) ||
        (is_exception && class_is_subtype(class, program->auto_closeable)))
      search_add(search, &declarations->classes[class->number]);
    LIST_EACH (field, class->fields) {
      has_non_null_field |= !field->is_synthetic && field->nullness == NULLNESS_NON_NULL;
      if (is_exception && !field->is_static)
        search_add(search, &declarations->fields[field->number]);
    }
  }
  Support support = search_finish(search);
  support.digest.words[0] += has_non_null_field;
  return support;
}
