#include "prover/analysis/publication.h"

#include "prover/analysis/calls/callbacks.h"

typedef struct Walk {
  Analysis *analysis;
  Arena *arena;
  const Field *field;
  GHashTable *holders; /* Variables, and the Fields and the results of Methods that one reaches */
  MethodList entered;  /* the constructor, and then the bodies that are given a holder */
  const Method *method;
  bool is_past_field;
  bool is_published;
} Walk;

static bool holds(const Walk *walk, const void *subject) {
  return subject && g_hash_table_contains(walk->holders, subject);
}

static void add_holder(Walk *walk, const void *subject) {
  if (subject)
    g_hash_table_add(walk->holders, (void *)subject);
}

static void enter(Walk *walk, const Method *method) {
  if (method_list_has(walk->entered, method))
    return;
  ledger_note(walk->analysis->ledger, DEPENDS_ON_BODY, method);
  ledger_note(walk->analysis->ledger, DEPENDS_ON_CALLS, method);
  LIST_PUSH(walk->arena, &walk->entered, method);
  walk->is_published |= !method->body;
}

/* Calls */

static bool is_given_holder(const Walk *walk, const Expr *call, uint32_t first) {
  LIST_EACH (argument, call->call.arguments) {
    if (argument_index >= first && holds(walk, argument.variable))
      return true;
  }
  return false;
}

/* Returns whether the result may be a holder. The library keeps an argument in the receiver or the
 * result, and a receiver to itself. */
static bool visit_target(Walk *walk, const Expr *call, const Method *target) {
  OperandList arguments = call->call.arguments;
  if (!method_is_opaque(walk->analysis, target)) {
    enter(walk, target);
    LIST_EACH (argument, arguments) {
      if (holds(walk, argument.variable))
        add_holder(walk, target->parameters.items[argument_index]);
    }
    return holds(walk, target);
  }
  bool is_unknown = method_is_unknown(walk->analysis, target) || origin_is_source(target->origin);
  bool is_kept_elsewhere =
      is_unknown || (!target->is_static && !holds(walk, arguments.items[0].variable));
  walk->is_published |= is_kept_elsewhere && is_given_holder(walk, call, target->is_static ? 0 : 1);
  return true;
}

static bool may_be_holder(const Walk *walk, const Class *class) {
  LIST_EACH (field, class->fields) {
    if (holds(walk, field))
      return true;
  }
  return class_is_subtype(class, walk->field->owner) || class_is_subtype(walk->field->owner, class);
}

static void visit_callbacks(Walk *walk, const Expr *call) {
  CallbackUseList uses = callbacks_of_all(walk->analysis, walk->arena, walk->method, call);
  LIST_EACH (use, uses) {
    bool is_held = use.parameter < 0;
    if (!is_held && !holds(walk, call->call.arguments.items[use.parameter].variable))
      continue;
    LIST_EACH (method, use.set->methods) {
      if (method_is_opaque(walk->analysis, method) ||
          (is_held && !may_be_holder(walk, method->owner)))
        continue;
      enter(walk, method);
      add_holder(walk, method->parameters.items[0]);
    }
  }
}

/* Returns whether the result may be a holder. */
static bool visit_call(Walk *walk, const Expr *call) {
  if (!is_given_holder(walk, call, 0))
    return false;
  if (call->call.kind == CALL_CONSTRUCT)
    add_holder(walk, call->call.arguments.items[0].variable);
  const Targets *targets = targets_of(walk->analysis, walk->method, call);
  walk->is_published |= targets->runs_unseen;
  bool gives_holder = targets->runs_called && visit_target(walk, call, targets->called);
  LIST_EACH (target, targets->overrides)
    gives_holder |= visit_target(walk, call, target.method);
  visit_callbacks(walk, call);
  return gives_holder;
}

/* Expressions */

static bool gives_holder(Walk *walk, const Expr *value) {
  switch (value->kind) {
  case EXPR_FLOW:
    return holds(walk, value->flow.value.variable);
  case EXPR_READ:
    return holds(walk, value->field.field);
  case EXPR_CALL:
    return visit_call(walk, value);
  case EXPR_BLOCK:
    return value->block.steps.count > 0 && gives_holder(walk, LIST_LAST(value->block.steps));
  case EXPR_TRY:
    return gives_holder(walk, value->attempt.body);
  case EXPR_IF:
    return gives_holder(walk, value->branch.then) ||
           (value->branch.otherwise && gives_holder(walk, value->branch.otherwise));
  default: /* the other kinds give a new object or none, or read what has been published */
    return false;
  }
}

/* A lambda is made by `new` and then given what it captures. */
static void visit_write(Walk *walk, const Expr *write) {
  const Field *field = write->field.field;
  walk->is_past_field |= field == walk->field && walk->method == walk->entered.items[0];
  if (!holds(walk, write->field.value.variable))
    return;
  add_holder(walk, field);
  if (field->is_synthetic)
    add_holder(walk, write->field.object.variable);
  walk->is_published |= !walk->is_past_field && !holds(walk, write->field.object.variable);
}

static void visit(const Expr *expr, void *context) {
  Walk *walk = context;
  if (walk->is_past_field)
    return;
  if (expr->kind == EXPR_ASSIGN && expr->assign.target->type.kind == TYPE_REFERENCE &&
      gives_holder(walk, expr->assign.value))
    add_holder(walk, expr->assign.target);
  else if (expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_RETURN &&
           gives_holder(walk, expr))
    add_holder(walk, walk->method);
  else if (expr->kind == EXPR_FLOW && expr->flow.flow.kind != FLOW_NORMAL)
    walk->is_published |= gives_holder(walk, expr); /* a `yield`, which is not followed */
  else if (expr->kind == EXPR_WRITE)
    visit_write(walk, expr);
  else if (expr->kind == EXPR_STORE)
    walk->is_published |= holds(walk, expr->element.value.variable);
  else if (expr->kind == EXPR_THROW)
    walk->is_published |= holds(walk, expr->value.variable);
  else if (expr->kind == EXPR_CALL)
    visit_call(walk, expr);
}

bool publication_precedes(Analysis *analysis, const Method *constructor, const Field *field) {
  g_autoptr(GHashTable) holders = g_hash_table_new(NULL, NULL);
  Walk walk = {.analysis = analysis, .arena = arena_new(), .field = field, .holders = holders};
  enter(&walk, constructor);
  add_holder(&walk, constructor->parameters.items[0]);
  for (uint32_t known = 0; known < g_hash_table_size(holders) && !walk.is_published;) {
    known = g_hash_table_size(holders);
    LIST_EACH (method, walk.entered) {
      walk.method = method;
      walk.is_past_field = false;
      expr_walk(method->body, visit, &walk);
    }
  }
  arena_free(walk.arena);
  return walk.is_published;
}
