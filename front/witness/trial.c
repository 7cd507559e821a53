#include "front/witness/trial.h"

#include "core/calculus/expr.h"
#include "prover/analysis/analysis.h"

enum {
  MOST_REMOVALS = 32, /* each costs a new start */
  MOST_CALLEES = 64,  /* that are read for what a statement may change */
};

struct Trial {
  const Program *program;
  ReplayPlan plan;
  Replay *replay;
  uint32_t removals;
};

Trial *trial_new(const Program *program, ReplayPlan plan) {
  Trial *trial = g_new(Trial, 1);
  *trial = (Trial){.program = program, .plan = plan, .replay = replay_new(program, plan)};
  return trial;
}

void trial_free(Trial *trial) {
  replay_free(trial->replay);
  g_free(trial);
}

/* What a statement may change */

typedef struct Reach {
  Arena *arena;
  FieldList statics;
  MethodList callees;
} Reach;

static bool is_unchanging(Type type) {
  const Class *class = type.dimensions == 0 ? type.class : NULL;
  return type.kind != TYPE_REFERENCE ||
         (class && (class->is_enum || g_str_equal(class->name, "java.lang.String")));
}

static void add_callee(Reach *reach, const Method *callee) {
  if (callee && callee->body && origin_is_source(callee->origin) &&
      !method_list_has(reach->callees, callee))
    LIST_PUSH(reach->arena, &reach->callees, callee);
}

/* An object that it reads from a static field, it may change. Any method of an object that it makes
 * may run. */
static void note_step(const Expr *expr, void *context) {
  Reach *reach = context;
  if (expr->kind == EXPR_CALL) {
    add_callee(reach, expr->call.method);
  } else if (expr->kind == EXPR_NEW) {
    LIST_EACH (method, expr->type.class->methods)
      add_callee(reach, method->overridden.count > 0 ? method : NULL);
  } else if (expr->kind == EXPR_WRITE || expr->kind == EXPR_READ) {
    const Field *field = expr->field.field;
    bool may_change = expr->kind == EXPR_WRITE || !is_unchanging(field->type);
    if (field->is_static && origin_is_source(field->owner->origin) && may_change)
      field_list_add(reach->arena, &reach->statics, field);
  }
}

/* Adds to `statics`. False if the statement leads to too much code to tell. */
static bool add_changed_statics(Arena *arena, const Expr *statement, FieldList *statics) {
  Reach reach = {.arena = arena, .statics = LIST_COPY(arena, *statics)};
  expr_walk(statement, note_step, &reach);
  LIST_EACH (callee, reach.callees) {
    if (reach.callees.count > MOST_CALLEES)
      return false;
    expr_walk(callee->body, note_step, &reach);
  }
  *statics = reach.statics;
  return true;
}

/* Taking a statement out */

typedef struct Sighting {
  const Expr *wanted;
  bool is_seen;
} Sighting;

static void note_wanted(const Expr *expr, void *context) {
  Sighting *sighting = context;
  sighting->is_seen |= expr == sighting->wanted;
}

static bool holds(const Expr *outer, const Expr *inner) {
  Sighting sighting = {.wanted = inner};
  expr_walk(outer, note_wanted, &sighting);
  return sighting.is_seen;
}

/* The field's initialiser or the `static` block around `step`; or all, if they share variables. */
static const Expr *statement_around(const Expr *body, const Expr *step) {
  if (body->kind != EXPR_BLOCK || body->block.locals.count > 0)
    return body;
  LIST_EACH (statement, body->block.steps) {
    if (holds(statement, step))
      return statement;
  }
  return NULL;
}

static bool remove_stopping_statement(Trial *trial, const ReplayOutcome *outcome) {
  if (!outcome->initializer || trial->removals == MOST_REMOVALS)
    return false;
  const Expr *statement = statement_around(outcome->initializer->body, outcome->initializing);
  Arena *arena = trial->program->arena;
  if (!statement || !add_changed_statics(arena, statement, &trial->plan.unknown_statics))
    return false;
  replay_free(trial->replay);
  *(Expr *)statement = *expr_new(arena, EXPR_BLOCK, type_plain(TYPE_VOID), statement->span);
  trial->replay = replay_new(trial->program, trial->plan);
  trial->removals++;
  return true;
}

ReplayOutcome trial_run(Trial *trial, Arena *arena, const int32_t *numbers, uint32_t count) {
  uint64_t wasted = 0;
  ReplayOutcome outcome = replay_run(trial->replay, arena, numbers, count);
  while (remove_stopping_statement(trial, &outcome)) {
    wasted += outcome.steps;
    outcome = replay_run(trial->replay, arena, numbers, count);
  }
  outcome.steps += wasted;
  return outcome;
}
