#include "prover/analysis/origin.h"

#include "prover/analysis/calls/targets.h"

/* One way in which a variable, a field or the result of a method gets a value. */
typedef struct Definition {
  const Method *method;
  const Expr *at;
  Operand operand; /* unless `at` is an assignment */
} Definition;

typedef LIST(Definition) DefinitionList;

static bool is_seen(const Method *method) {
  return method->body && origin_is_source(method->origin) && !class_is_platform(method->owner);
}

typedef struct ProgramWalk {
  const Method *method;
  void (*visit)(Producer step, void *context);
  void *context;
} ProgramWalk;

static void visit_step(const Expr *expr, void *context) {
  const ProgramWalk *walk = context;
  walk->visit((Producer){.method = walk->method, .expr = expr}, walk->context);
}

void origins_walk_program(const Analysis *analysis, void (*visit)(Producer step, void *context),
                          void *context) {
  LIST_EACH (class, analysis->program->classes) {
    LIST_EACH (method, class->methods) {
      if (is_seen(method))
        expr_walk(method->body, visit_step,
                  &(ProgramWalk){.method = method, .visit = visit, .context = context});
    }
  }
}

/* The definitions of the program */

static DefinitionList *definitions_of(Analysis *analysis, const void *holder) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_ORIGINS, {holder}});
  if (!*known)
    *known = ARENA_NEW(analysis->arena, DefinitionList);
  return (DefinitionList *)*known;
}

static void define(Analysis *analysis, const void *holder, Type type, Producer step,
                   Operand operand) {
  if (type.kind == TYPE_REFERENCE)
    LIST_PUSH(analysis->arena, definitions_of(analysis, holder),
              (Definition){.method = step.method, .at = step.expr, .operand = operand});
}

static void define_parameters(Analysis *analysis, const Method *target, Producer call) {
  if (!is_seen(target))
    return;
  LIST_EACH (parameter, target->parameters)
    define(analysis, parameter, parameter->type, call,
           call.expr->call.arguments.items[parameter_index]);
}

static void note_definitions(Producer step, void *analysis) {
  const Expr *expr = step.expr;
  if (expr->kind == EXPR_ASSIGN) {
    define(analysis, expr->assign.target, expr->assign.target->type, step, (Operand){0});
  } else if (expr->kind == EXPR_WRITE) {
    define(analysis, expr->field.field, expr->field.field->type, step, expr->field.value);
  } else if (expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_RETURN) {
    define(analysis, step.method, step.method->result, step, expr->flow.value);
  } else if (expr->kind == EXPR_CALL) {
    const Targets *targets = targets_of(analysis, step.method, expr);
    if (targets->runs_called)
      define_parameters(analysis, targets->called, step);
    LIST_EACH (target, targets->overrides)
      define_parameters(analysis, target.method, step);
  }
}

static void index_once(Analysis *analysis) {
  const void **known = analysis_memo(analysis, (MemoKey){.kind = ANALYSIS_ORIGINS});
  if (*known)
    return;
  *known = analysis;
  origins_walk_program(analysis, note_definitions, analysis);
}

/* The assignment that a use is sure to find */

typedef struct Approach {
  const Variable *variable;
  const Expr *use;
  const Expr *latest; /* NULL if it may be any */
  bool has_use;
  bool has_assignment;
} Approach;

static void note_mention(const Expr *expr, void *context) {
  Approach *approach = context;
  approach->has_use |= expr == approach->use;
  approach->has_assignment |=
      expr->kind == EXPR_ASSIGN && expr->assign.target == approach->variable;
}

/* Goes through `expr`, up to the use. Only blocks and the body of a `try` run in order. */
static void approach_use(Approach *approach, const Expr *expr) {
  if (expr->kind == EXPR_BLOCK) {
    LIST_EACH (step, expr->block.steps) {
      if (!approach->has_use)
        approach_use(approach, step);
    }
    return;
  }
  Approach within = {.variable = approach->variable, .use = approach->use};
  if (expr->kind == EXPR_TRY)
    expr_walk(expr->attempt.body, note_mention, &within);
  if (within.has_use) {
    approach_use(approach, expr->attempt.body);
    return;
  }
  expr_walk(expr, note_mention, &within);
  approach->has_use = within.has_use;
  if (expr->kind == EXPR_ASSIGN && expr->assign.target == approach->variable && !within.has_use)
    approach->latest = expr;
  else if (within.has_assignment)
    approach->latest = NULL;
}

/* The search */

enum { MOST_STEPS = 2000 };

typedef struct Search {
  Analysis *analysis;
  Arena *arena;
  GHashTable *seen;
  uint32_t steps;
  Origins found;
} Search;

static void follow_operand(Search *search, const Method *method, const Expr *use, Operand operand);
static void follow_value(Search *search, const Method *method, const Expr *value);

static void follow_definition(Search *search, Definition definition) {
  if (++search->steps > MOST_STEPS)
    search->found.is_cut = search->found.is_open = search->found.has_null = true;
  else if (definition.at->kind == EXPR_ASSIGN)
    follow_value(search, definition.method, definition.at->assign.value);
  else
    follow_operand(search, definition.method, definition.at, definition.operand);
}

static void follow_holder(Search *search, const void *holder) {
  if (!g_hash_table_add(search->seen, (void *)holder))
    return;
  DefinitionList definitions = *definitions_of(search->analysis, holder);
  search->found.is_open |= definitions.count == 0;
  for (uint32_t at = 0; at < definitions.count && !search->found.is_cut; at++)
    follow_definition(search, definitions.items[at]);
}

static void follow_field(Search *search, const Field *field) {
  bool is_set = false;
  LIST_EACH (definition, *definitions_of(search->analysis, field))
    is_set |= definition.method->kind != METHOD_ORDINARY;
  search->found.has_null |= !is_set;
  search->found.is_open |= !field->is_final && field->access != ACCESS_PRIVATE;
  follow_holder(search, field);
}

static void follow_call(Search *search, Producer call) {
  const Targets *targets = targets_of(search->analysis, call.method, call.expr);
  MethodList methods = {0};
  if (targets->runs_called)
    LIST_PUSH(search->arena, &methods, targets->called);
  LIST_EACH (target, targets->overrides)
    LIST_PUSH(search->arena, &methods, target.method);
  bool is_produced = targets->runs_unseen;
  LIST_EACH (method, methods) {
    if (is_seen(method))
      follow_holder(search, method);
    else
      is_produced = true;
  }
  if (is_produced)
    LIST_PUSH(search->arena, &search->found.producers, call);
}

static void follow_value(Search *search, const Method *method, const Expr *value) {
  if (!value || !g_hash_table_add(search->seen, (void *)value))
    return;
  Producer producer = {.method = method, .expr = value};
  if (value->kind == EXPR_FLOW && value->flow.flow.kind == FLOW_NORMAL) {
    follow_operand(search, method, value, value->flow.value);
  } else if (value->kind == EXPR_BLOCK && value->block.steps.count > 0) {
    follow_value(search, method, LIST_LAST(value->block.steps));
  } else if (value->kind == EXPR_IF) {
    follow_value(search, method, value->branch.then);
    follow_value(search, method, value->branch.otherwise);
  } else if (value->kind == EXPR_READ && origin_is_source(value->field.field->owner->origin)) {
    follow_field(search, value->field.field);
  } else if (value->kind == EXPR_CALL) {
    follow_call(search, producer);
  } else {
    LIST_PUSH(search->arena, &search->found.producers, producer);
  }
}

static void follow_operand(Search *search, const Method *method, const Expr *use, Operand operand) {
  const Variable *variable = operand.variable;
  if (!variable) {
    search->found.has_null |= !operand.constant.string;
    if (operand.constant.string)
      LIST_PUSH(search->arena, &search->found.strings, operand.constant.string);
    return;
  }
  Approach approach = {.variable = variable, .use = use};
  if (variable->role == VARIABLE_LOCAL && definitions_of(search->analysis, variable)->count > 1)
    approach_use(&approach, method->body);
  if (approach.latest) {
    follow_value(search, method, approach.latest->assign.value);
    return;
  }
  search->found.is_open |= variable->role == VARIABLE_PARAMETER && method->access != ACCESS_PRIVATE;
  follow_holder(search, variable);
}

Origins origins_of(Analysis *analysis, Arena *arena, const Method *method, const Expr *use,
                   Operand operand) {
  index_once(analysis);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Search search = {.analysis = analysis, .arena = arena, .seen = seen};
  follow_operand(&search, method, use, operand);
  return search.found;
}
