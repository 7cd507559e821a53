#include "prover/analysis/effects.h"

#include "core/calculus/expr.h"
#include "prover/analysis/dispatch.h"
#include "prover/analysis/resources.h"
#include "prover/analysis/specification.h"

#include <string.h>

/* Beyond this many fields, a list of them tells little. */
enum { MAX_FIELDS = 64 };

/* A strongly connected component of the call graph. */
typedef struct Component {
  Effects effects;
  uint32_t height; /* more than that of any other component that it calls, unless it has no body */
  uint32_t bodies;
} Component;

/* A node of the call graph: a body, or with a `receiver` the choice among overrides. */
typedef struct Node {
  const Method *method;
  const Class *receiver;
  LIST(struct Node *) callees;
  Effects own;
  const Component *component; /* once that is complete */
  uint32_t order;             /* for Tarjan's algorithm; 0 until it is visited */
  uint32_t lowest;
} Node;

typedef struct Survey {
  Analysis *analysis;
  Node *node;
  Effects *effects;
  LIST(const Class *) at_hand; /* the source classes of what the body makes or passes */
  LIST(const Class *) views;   /* the library's interfaces by which it passes something */
} Survey;

static Node *node_of(Analysis *analysis, const Method *method, const Class *receiver) {
  if (receiver && dispatch_targets(analysis, method, receiver).count == 0)
    receiver = NULL;
  void *key =
      GSIZE_TO_POINTER((size_t)method->number << 32 | (receiver ? receiver->number + 1 : 0));
  Node *node = g_hash_table_lookup(analysis->effects, key);
  if (!node) {
    node = ARENA_NEW(analysis->arena, Node);
    *node = (Node){method, receiver};
    g_hash_table_insert(analysis->effects, key, node);
  }
  return node;
}

static void note_callee(Survey *survey, const Method *method, const Class *receiver) {
  LIST_PUSH(survey->analysis->arena, &survey->node->callees,
            node_of(survey->analysis, method, receiver));
}

static void note_write(Survey *survey, const Field *field) {
  field_list_add(survey->analysis->arena, &survey->effects->writes, field);
  survey->effects->touches_resources |= field->is_counted;
}

static void note_read(Survey *survey, const Field *field) {
  field_list_add(survey->analysis->arena, &survey->effects->reads, field);
}

static void note_at_hand(Survey *survey, Type type) {
  if (type.dimensions == 0 && type.class && origin_is_source(type.class->origin))
    LIST_PUSH(survey->analysis->arena, &survey->at_hand, type.class);
}

static void note_arguments(Survey *survey, const Expr *call) {
  LIST_EACH (argument, call->call.arguments) {
    const Class *view = dispatch_view(call->call.method, argument_index);
    if (!view || !view->is_interface || origin_is_source(view->origin) || !argument.variable)
      continue;
    LIST_PUSH(survey->analysis->arena, &survey->views, view);
    note_at_hand(survey, argument.variable->type);
  }
}

/* Code that we cannot see may call the methods of `view`, on an object of `class`. */
static void note_callbacks(Survey *survey, const Class *class, const Class *view) {
  for (; class && origin_is_source(class->origin); class = class->superclass) {
    LIST_EACH (method, class->methods) {
      LIST_EACH (overridden, method->overridden) {
        if (method->body && overridden->owner->is_interface &&
            class_is_subtype(view, overridden->owner))
          note_callee(survey, method, NULL);
      }
    }
  }
}

static void note_call(Survey *survey, const Expr *expr) {
  note_arguments(survey, expr);
  const Method *callee = specification_restated(survey->analysis, expr->call.method);
  note_callee(survey, callee, expr->call.kind == CALL_VIRTUAL ? dispatch_receiver(expr) : NULL);
}

static void note_new(Survey *survey, Type type) {
  note_at_hand(survey, type);
  if (type_is_subtype(type, type_of_class(survey->analysis->program->throwable)))
    survey->effects->makes_exceptions = true;
  else
    survey->effects->allocates = true;
}

static void note_expr(const Expr *expr, void *context) {
  Survey *survey = context;
  Effects *effects = survey->effects;
  effects->touches_resources |=
      resources_use_of(survey->analysis, survey->node->method, expr) != RESOURCE_USE_NONE;
  switch (expr->kind) {
  case EXPR_READ:
    note_read(survey, expr->field.field);
    break;
  case EXPR_WRITE:
    note_write(survey, expr->field.field);
    break;
  case EXPR_LOAD:
    note_read(survey, analysis_elements(survey->analysis, expr->element.array_type));
    break;
  case EXPR_STORE:
    note_write(survey, analysis_elements(survey->analysis, expr->element.array_type));
    break;
  case EXPR_NEW:
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE:
    note_new(survey, expr->type);
    break;
  case EXPR_CALL:
    note_call(survey, expr);
    break;
  case EXPR_LOOP:
    effects->may_diverge |= !expr->loop.contract || expr->loop.contract->decreases.count == 0;
    break;
  case EXPR_FORMULA:
    effects->reads_anything = true;
    break;
  case EXPR_TRY:
    /* A handler gets hold of the exceptions that the JVM makes. */
    LIST_EACH (handler, expr->attempt.handlers)
      effects->makes_exceptions |=
          handler.value && handler.value->type.class &&
          class_is_subtype(handler.value->type.class, survey->analysis->program->throwable);
    break;
  default: /* the other kinds have no effect of their own */
    break;
  }
}

static void note_body(Survey *survey, const Expr *body) {
  expr_walk(body, note_expr, survey);
  LIST_EACH (view, survey->views) {
    LIST_EACH (class, survey->at_hand) {
      if (class_is_subtype(class, view))
        note_callbacks(survey, class, view);
    }
  }
}

static void note_assignable(Survey *survey, const LocationSet *assignable) {
  survey->effects->writes_anything |= !assignable->is_given;
  LIST_EACH (location, assignable->locations) {
    if (location.kind == LOCATION_FIELD)
      note_write(survey, location.field);
    else if (location.kind == LOCATION_ELEMENTS)
      note_write(survey, analysis_elements(survey->analysis, location.object->type));
    else
      survey->effects->writes_anything = true;
  }
}

/* Are all values of `type` fixed once they are made? */
static bool is_immutable(Type type) {
  static const char *const NAMES[] = {
      "java.lang.Boolean",
      "java.lang.Byte",
      "java.lang.Character",
      "java.lang.Class",
      "java.lang.Double",
      "java.lang.Float",
      "java.lang.Integer",
      "java.lang.Long",
      "java.lang.Short",
      "java.lang.String",
      NULL,
  };
  return type.kind != TYPE_REFERENCE ||
         (type.dimensions == 0 && g_strv_contains(NAMES, type.class->name));
}

/* A pure method of the library looks only at what its arguments lead to. */
static bool reads_nothing(const Method *method) {
  if (method->origin != ORIGIN_LIBRARY || !method->is_pure)
    return false;
  LIST_EACH (parameter, method->parameters) {
    if (!is_immutable(parameter->type))
      return false;
  }
  return true;
}

static void note_anything(Effects *effects) {
  effects->reads_anything = true;
  effects->writes_anything = true;
  effects->allocates = true;
  effects->may_diverge = true;
}

static void note_unseen_body(Survey *survey, const Method *method) {
  Effects *effects = survey->effects;
  const Specification *specification = specification_of(survey->analysis, method);
  bool makes_exception = method->kind == METHOD_CONSTRUCTOR &&
                         class_is_subtype(method->owner, survey->analysis->program->throwable);
  effects->reads_anything |= !reads_nothing(method) && !makes_exception;
  effects->allocates |= !method->is_strictly_pure && !makes_exception;
  if (!specification->has_contract || specification->unsupported) {
    note_anything(effects);
    effects->touches_resources |= method->unsupported != NULL;
    return;
  }
  LIST_EACH (promise, specification->promises) {
    effects->may_diverge |= promise_may_diverge(promise);
    if (!specification->is_pure)
      note_assignable(survey, &promise->written->assignable);
  }
}

static void note_choice(Survey *survey) {
  const Method *method = survey->node->method;
  TargetList targets = dispatch_targets(survey->analysis, method, survey->node->receiver);
  bool is_wide = targets.count > DISPATCH_MAX_TARGETS;
  bool is_described = specification_of(survey->analysis, method)->has_contract;
  if (is_wide && !method->is_callback)
    note_anything(survey->effects);
  if (is_described || !method->is_abstract || !origin_is_source(method->origin))
    note_callee(survey, method, NULL);
  for (uint32_t index = 0; !is_wide && index < targets.count; index++)
    note_callee(survey, targets.items[index].method, NULL);
}

static void survey_node(Analysis *analysis, Node *node) {
  Survey survey = {analysis, node, &node->own};
  const Method *method = node->method;
  bool is_described =
      method->origin == ORIGIN_LIBRARY && specification_of(analysis, method)->has_contract;
  const Specification *specification = specification_of(analysis, method);
  node->own.has_obligations =
      method->unsupported ||
      (method->origin != ORIGIN_LIBRARY && method->origin != ORIGIN_CLASS_FILE &&
       specification->has_obligations && !specification->is_record);
  if (node->receiver)
    note_choice(&survey);
  else if (method->body && !is_described)
    note_body(&survey, method->body);
  else
    note_unseen_body(&survey, method);
}

static void merge_fields(Arena *arena, FieldList *fields, bool *is_anything, FieldList more) {
  LIST_EACH (field, more) {
    *is_anything |= fields->count > MAX_FIELDS;
    if (*is_anything)
      return;
    field_list_add(arena, fields, field);
  }
}

static void merge_effects(Arena *arena, Effects *total, const Effects *part) {
  total->reads_anything |= part->reads_anything;
  total->writes_anything |= part->writes_anything;
  total->allocates |= part->allocates;
  total->has_obligations |= part->has_obligations;
  total->makes_exceptions |= part->makes_exceptions;
  total->touches_resources |= part->touches_resources;
  total->may_diverge |= part->may_diverge;
  merge_fields(arena, &total->reads, &total->reads_anything, part->reads);
  merge_fields(arena, &total->writes, &total->writes_anything, part->writes);
}

static bool has_measure(Analysis *analysis, const Node *node) {
  LIST_EACH (promise, specification_of(analysis, node->method)->promises) {
    if (!node->receiver && promise->written->decreases.count == 0)
      return false;
  }
  return true;
}

static gint compare_fields(gconstpointer left, gconstpointer right,
                           G_GNUC_UNUSED gpointer context) {
  const Field *first = *(const Field *const *)left;
  const Field *second = *(const Field *const *)right;
  if (!first->owner || !second->owner)
    return first->owner ? 1 : second->owner ? -1 : (int)first->type.kind - (int)second->type.kind;
  return (first->number > second->number) - (first->number < second->number);
}

/* The nodes on the stack from `first` on may all call each other. The order of the fields must
 * not depend on which of them was asked about first. */
static void close_component(Analysis *analysis, GPtrArray *stack, guint first) {
  Component *component = ARENA_NEW(analysis->arena, Component);
  Effects *total = &component->effects;
  for (guint index = first; index < stack->len; index++) {
    const Node *node = stack->pdata[index];
    merge_effects(analysis->arena, total, &node->own);
    component->bodies += node->receiver == NULL;
    LIST_EACH (callee, node->callees) {
      if (callee->component) {
        merge_effects(analysis->arena, total, &callee->component->effects);
        component->height = MAX(component->height, callee->component->height);
      } else {
        total->may_diverge |= !has_measure(analysis, node);
      }
    }
  }
  component->height += component->bodies > 0;
  total->reads_anything |= total->reads.count > MAX_FIELDS;
  total->writes_anything |= total->writes.count > MAX_FIELDS;
  if (total->reads_anything)
    total->reads.count = 0;
  if (total->writes_anything)
    total->writes.count = 0;
  g_qsort_with_data(total->reads.items, (gint)total->reads.count, sizeof(Field *), compare_fields,
                    NULL);
  g_qsort_with_data(total->writes.items, (gint)total->writes.count, sizeof(Field *), compare_fields,
                    NULL);
  for (guint index = first; index < stack->len; index++)
    ((Node *)stack->pdata[index])->component = component;
  g_ptr_array_set_size(stack, (gint)first);
}

static void visit(Analysis *analysis, Node *node, GPtrArray *stack) {
  g_ptr_array_add(stack, node);
  node->order = stack->len;
  node->lowest = node->order;
  survey_node(analysis, node);
  LIST_EACH (callee, node->callees) {
    if (callee->order == 0)
      visit(analysis, callee, stack);
    if (!callee->component)
      node->lowest = MIN(node->lowest, callee->lowest);
  }
  if (node->lowest == node->order)
    close_component(analysis, stack, node->order - 1);
}

static const Component *component_around(Analysis *analysis, Node *node) {
  if (!node->component) {
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    visit(analysis, node, stack);
  }
  return node->component;
}

const Effects *effects_of(Analysis *analysis, const Method *method) {
  ledger_note(analysis->ledger, DEPENDS_ON_EFFECTS, method);
  return &component_around(analysis, node_of(analysis, method, method->owner))->effects;
}

static const Component *component_of(Analysis *analysis, const Method *method) {
  return component_around(analysis, node_of(analysis, method, NULL));
}

const Effects *effects_of_body(Analysis *analysis, const Method *method) {
  ledger_note(analysis->ledger, DEPENDS_ON_BODY_EFFECTS, method);
  return &component_of(analysis, method)->effects;
}

bool effects_lead_back(Analysis *analysis, const Method *caller, const Method *callee) {
  ledger_note_pair(analysis->ledger, DEPENDS_ON_RECURSION, caller, callee);
  const Component *component = component_of(analysis, caller);
  TargetList overrides = dispatch_overrides(analysis, callee, callee->owner);
  LIST_EACH (target, overrides) {
    if (component_of(analysis, target.method) == component)
      return true;
  }
  return component_of(analysis, callee) == component;
}

CallOrder effects_order(Analysis *analysis, const Method *caller, const Method *callee) {
  ledger_note_pair(analysis->ledger, DEPENDS_ON_ORDER, caller, callee);
  const Component *above = component_of(analysis, caller);
  const Component *below = component_of(analysis, callee);
  if (above == below)
    return above->bodies <= ORDER_MAX_PEERS ? ORDER_PEER : ORDER_NONE;
  return below->height < MIN(above->height, ORDER_MAX_HEIGHT) ? ORDER_BELOW : ORDER_NONE;
}

bool effects_may_return_fresh(Analysis *analysis, const Method *method) {
  if (method->result.kind != TYPE_REFERENCE || method->is_strictly_pure)
    return false;
  const Effects *effects = effects_of(analysis, method);
  Type throwable = type_of_class(analysis->program->throwable);
  bool may_be_exception =
      method->result.dimensions == 0 &&
      (method->result.class->is_interface || type_is_subtype(throwable, method->result) ||
       type_is_subtype(method->result, throwable));
  return effects->allocates || (effects->makes_exceptions && may_be_exception);
}

bool effects_may_read(const Effects *effects, const Field *field) {
  return effects->reads_anything || field_list_has(effects->reads, field);
}

bool effects_may_write(const Effects *effects, const Field *field) {
  return effects->writes_anything || field_list_has(effects->writes, field);
}
