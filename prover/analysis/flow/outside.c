#include "prover/analysis/flow/outside.h"

#include "prover/analysis/flow/call_site.h"
#include "prover/analysis/flow/formulas.h"
#include "prover/analysis/flow/lending.h"
#include "prover/analysis/flow/parts.h"
#include "prover/analysis/flow/proxies.h"

static bool is_anonymous(const Class *class) {
  return class->is_lambda || !class->simple_name[0];
}

/* Members */

/* Outside calls `method` on `receiver`, or on any object if that is NULL. */
static void enter(TypeFlow *flow, const Method *method, Object *receiver, Node *results) {
  if (!activation_is_followed(flow, method))
    return;
  Activation *activation = receiver
                               ? activation_for(flow, method, receiver->number, receiver->depth)
                               : activation_shared(flow, method);
  LIST_EACH (parameter, method->parameters) {
    Node *node = activation_variable(flow, activation, parameter);
    if (parameter_index == 0 && receiver)
      graph_add(flow, node, receiver);
    else
      graph_add_outside(flow, node, parameter->type);
  }
  lending_enter(flow, activation);
  graph_connect(flow, activation->result, results);
}

static void share_field(TypeFlow *flow, const Field *field, bool is_writable) {
  Node *node = parts_field(flow, field);
  graph_connect(flow, node, flow->exposed);
  if (is_writable)
    graph_add_outside(flow, node, field->type);
}

/* Outside can name the class, or one that inherits from it. */
static void publish(TypeFlow *flow, const Class *class) {
  ClassFacts *facts = &flow->classes[class->number];
  if (facts->is_published || !origin_is_source(class->origin))
    return;
  facts->is_published = true;
  graph_add(flow, flow->exposed, graph_instance(flow, class));
  LIST_EACH (method, class->methods) {
    if (method->access != ACCESS_PRIVATE)
      enter(flow, method, NULL, flow->exposed);
  }
  LIST_EACH (field, class->fields) {
    if (field->access != ACCESS_PRIVATE)
      share_field(flow, field, !field->is_final);
  }
  if (class->superclass)
    publish(flow, class->superclass);
  LIST_EACH (interface, class->interfaces)
    publish(flow, interface);
}

/* Code that we do not see can use even its private members. */
static void open_class(TypeFlow *flow, const Class *class) {
  ClassFacts *facts = &flow->classes[class->number];
  if (facts->is_opened || !origin_is_source(class->origin))
    return;
  facts->is_opened = true;
  publish(flow, class);
  LIST_EACH (method, class->methods)
    enter(flow, method, NULL, flow->exposed);
  LIST_EACH (field, class->fields)
    share_field(flow, field, true);
}

/* Objects */

/* Outside holds an object with code. It can call its methods, and what it gets goes to `results`.
 */
static void use_object(TypeFlow *flow, Object *object, Node *results) {
  ClassList ancestors = graph_ancestors(flow->arena, object->type.class);
  LIST_EACH (ancestor, ancestors) {
    if (!origin_is_source(ancestor->origin) && !is_anonymous(ancestor))
      continue;
    bool is_published = flow->classes[ancestor->number].is_published;
    LIST_EACH (method, ancestor->methods) {
      if (method->access != ACCESS_PRIVATE && !method->is_static && method->kind == METHOD_ORDINARY)
        enter(flow, method, is_published ? NULL : object, results);
    }
    LIST_EACH (field, ancestor->fields) {
      if (is_published && field->access != ACCESS_PRIVATE && !field->is_static)
        graph_connect(flow, parts_field(flow, field), results);
    }
  }
}

/* Does an object from outside that unknown code holds stand for `object`? */
static bool has_escaped_as_outsider(const TypeFlow *flow, const Object *object, bool is_spilled) {
  LIST_EACH (outsider, flow->escaped_outsiders) {
    const Class *class = outsider->type.class;
    bool is_users = class && class->superclass && origin_is_source(class->origin);
    if ((is_spilled || is_users) && type_is_subtype(object->type, outsider->type))
      return true;
  }
  return false;
}

static void expose(TypeFlow *flow, [[maybe_unused]] void *context, Object *object) {
  if (object->kind == OBJECT_OUTSIDE)
    return;
  object->is_exposed = true;
  parts_share(flow, object);
  if (!parts_has_code(object))
    return;
  const Class *class = object->type.class;
  flow->classes[class->number].is_exposed = true;
  call_site_add_exposed(flow, object);
  if (!flow->classes[class->number].is_published)
    use_object(flow, object, flow->exposed);
  bool is_callback = is_anonymous(class) && !class->superclass->is_enum;
  if (is_callback || has_escaped_as_outsider(flow, object, false))
    graph_add(flow, flow->escaped, object);
}

static void escape_outsider(TypeFlow *flow, Object *outsider) {
  if (graph_is_plain(flow, outsider->type))
    return;
  LIST_PUSH(flow->arena, &flow->escaped_outsiders, outsider);
  LIST_EACH (spilled, flow->spilled->members) {
    if (!spilled->is_escaped && type_is_subtype(spilled->type, outsider->type))
      graph_add(flow, flow->escaped, spilled);
  }
  const Class *class = outsider->type.class;
  if (!class->superclass || !origin_is_source(class->origin))
    return;
  LIST_EACH (object, flow->classes[class->number].exposed)
    graph_add(flow, flow->escaped, object);
}

static void escape(TypeFlow *flow, [[maybe_unused]] void *context, Object *object) {
  object->is_escaped = true;
  if (object->kind == OBJECT_OUTSIDE) {
    if (object->type.class)
      escape_outsider(flow, object);
    return;
  }
  graph_add(flow, flow->exposed, object);
  parts_share(flow, object);
  if (parts_has_code(object)) {
    flow->classes[object->type.class->number].is_escaped = true;
    use_object(flow, object, flow->escaped);
  }
}

static void call_back(TypeFlow *flow, [[maybe_unused]] void *context, Object *object) {
  if (object->kind == OBJECT_OUTSIDE) {
    graph_add(flow, flow->escaped, object);
    return;
  }
  if (parts_has_code(object))
    flow->classes[object->type.class->number].is_escaped = true;
  object->is_called_back = true;
  parts_share(flow, object);
}

static void spill(TypeFlow *flow, [[maybe_unused]] void *context, Object *object) {
  graph_add(flow, flow->exposed, object);
  if (!object->is_escaped && has_escaped_as_outsider(flow, object, true))
    graph_add(flow, flow->escaped, object);
}

static void open_below(TypeFlow *flow, const Class *class) {
  open_class(flow, class);
  LIST_EACH (sub, class->subtypes)
    open_below(flow, sub);
}

static void reflect_on(TypeFlow *flow, [[maybe_unused]] void *context, Object *object) {
  const Class *class = object->type.class;
  if (object->type.dimensions > 0) {
    graph_connect(flow, parts_held(flow, object).out, flow->reflected);
    return;
  }
  if (object->kind == OBJECT_OUTSIDE && class->superclass && class->origin == ORIGIN_GIVEN)
    open_below(flow, class);
  for (; class; class = class->superclass)
    open_class(flow, class);
}

/* Files */

typedef struct Survey {
  TypeFlow *flow;
  const Method *method;
  GHashTable *open_files;   /* where code that we do not see can name what is private */
  GHashTable *broken_files; /* where some body has no translation */
  ClassList literals;
  bool has_reflection; /* in the given code */
  Proxies proxies;
} Survey;

static void survey_expr(const Expr *expr, void *context) {
  Survey *survey = context;
  const Method *method = survey->method;
  if (expr->kind == EXPR_CLASS_LITERAL && expr->test.type.class)
    LIST_PUSH(survey->flow->arena, &survey->literals, expr->test.type.class);
  if (expr->kind != EXPR_CALL || expr->call.method->intrinsic != INTRINSIC_REFLECTION)
    return;
  g_hash_table_add(survey->open_files, (void *)method->owner->name_span.source);
  survey->has_reflection |= method->origin == ORIGIN_GIVEN;
  if (!class_is_platform(method->owner))
    proxies_add(survey->flow->arena, &survey->proxies, method, expr);
}

static void survey_class(Survey *survey, const Class *class) {
  void *file = (void *)class->name_span.source;
  if (!class->has_whole_file && !is_anonymous(class))
    g_hash_table_add(survey->open_files, file);
  LIST_EACH (method, class->methods) {
    survey->method = method;
    if (method->is_native && !method->is_static)
      g_hash_table_add(survey->open_files, file);
    if (method->unsupported && !method->body)
      g_hash_table_add(survey->broken_files, file);
    if (method->body)
      expr_walk(method->body, survey_expr, survey);
  }
}

/* A body with no translation may hand anything of its file to unknown code. */
static void break_open(TypeFlow *flow, const Class *class) {
  if (class->is_lambda && class->methods.count > 0 && class->methods.items[0]->body)
    return;
  open_class(flow, class);
  graph_add(flow, flow->escaped, graph_instance(flow, class));
  LIST_EACH (field, class->fields)
    graph_connect(flow, parts_field(flow, field), flow->escaped);
}

static void enter_class(TypeFlow *flow, const Survey *survey, const Class *class) {
  const Source *file = class->name_span.source;
  flow->classes[class->number].is_proxied =
      class->has_untyped_lambda || proxies_may_implement(&survey->proxies, class);
  if (g_hash_table_contains(survey->broken_files, file))
    break_open(flow, class);
  else if (g_hash_table_contains(survey->open_files, file) && !is_anonymous(class))
    open_class(flow, class);
  else if (!class->is_hidden)
    publish(flow, class);
  /* The library finds the constants of an enum by its class. */
  if (class->is_enum || (class->superclass && class->superclass->is_enum))
    graph_add(flow, flow->exposed, graph_instance(flow, class));
  if (class->initializer && class->initializer->body)
    activation_shared(flow, class->initializer);
  formulas_of_class(flow, class);
}

void outside_enter_program(TypeFlow *flow) {
  graph_watch(flow, flow->exposed, expose, NULL);
  graph_watch(flow, flow->escaped, escape, NULL);
  graph_watch(flow, flow->called_back, call_back, NULL);
  graph_watch(flow, flow->spilled, spill, NULL);
  graph_watch(flow, flow->reflected, reflect_on, NULL);
  g_autoptr(GHashTable) open_files = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) broken_files = g_hash_table_new(NULL, NULL);
  Survey survey = {.flow = flow, .open_files = open_files, .broken_files = broken_files};
  LIST_EACH (class, flow->program->classes) {
    if (origin_is_source(class->origin))
      survey_class(&survey, class);
  }
  proxies_add_literals(flow->arena, &survey.proxies, survey.literals);
  LIST_EACH (class, flow->program->classes) {
    if (origin_is_source(class->origin))
      enter_class(flow, &survey, class);
    else if (class->origin == ORIGIN_CLASS_FILE && class->initializer && class->initializer->body)
      activation_shared(flow, class->initializer);
  }
  LIST_EACH (class, survey.literals) {
    if (survey.has_reflection)
      open_class(flow, class);
  }
}

/* The rest */

static void add_hidden_below(TypeFlow *flow, Node *node, const Class *class) {
  if (class->is_hidden && !class->is_abstract && origin_is_source(class->origin))
    graph_add(flow, node, graph_instance(flow, class));
  LIST_EACH (sub, class->subtypes)
    add_hidden_below(flow, node, sub);
}

void outside_add_arbitrary(TypeFlow *flow, Node *node) {
  graph_add_outside(flow, node, node->type);
  if (node->type.dimensions == 0)
    add_hidden_below(flow, node, node->type.class);
}

/* No run has such objects, so it is enough that the set is not empty. */
static void fill_if_empty(TypeFlow *flow, Node *node) {
  if (!node || node->members.count > 0)
    return;
  const Class *class = node->type.dimensions == 0 ? node->type.class : NULL;
  if (class && class->superclass && class->origin == ORIGIN_GIVEN)
    add_hidden_below(flow, node, class);
  if (node->members.count == 0 || !class->is_hidden)
    graph_add_outside(flow, node, node->type);
}

static void enter_if_unreached(TypeFlow *flow, const Method *method) {
  if (!method->body)
    return;
  Activation *activation = flow->activations[method->number].count > 0
                               ? flow->activations[method->number].items[0]
                               : activation_shared(flow, method);
  LIST_EACH (parameter, method->parameters)
    fill_if_empty(flow, activation_variable(flow, activation, parameter));
  activation_solve(flow);
}

/* A lambda may get its arguments from a method that has yet to be entered, so lambdas come last. */
static void enter_unreached(TypeFlow *flow, bool are_lambdas) {
  LIST_EACH (class, flow->program->classes) {
    if (!origin_is_source(class->origin) || class->is_lambda != are_lambdas)
      continue;
    LIST_EACH (method, class->methods)
      enter_if_unreached(flow, method);
  }
}

void outside_enter_the_rest(TypeFlow *flow) {
  enter_unreached(flow, false);
  /* A field that no code assigns may be set by a framework, through reflection. */
  LIST_EACH (class, flow->program->classes) {
    LIST_EACH (field, class->fields) {
      if (origin_is_source(class->origin) && !field->is_synthetic)
        fill_if_empty(flow, parts_field(flow, field));
    }
  }
  activation_solve(flow);
  enter_unreached(flow, true);
}
