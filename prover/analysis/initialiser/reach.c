/* A walk over the call graph that follows where references come from, with no regard to paths or
 * callers. Of the overrides and callbacks that a call may run anywhere, it counts those of the
 * classes that have been instantiated on the way, unless the object may come from another class. */
#include "prover/analysis/initialiser/reach.h"

#include "prover/analysis/calls/targets.h"
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/analysis/initialiser/reach_walk.h"
#include "prover/analysis/null_stream.h"
#include "prover/analysis/resources.h"

enum {
  MOST_METHODS_BY_STEP = 128,
  MOST_METHODS_ALONE = 1000,
  REFERENT_BITS = 4,
  MOST_PACKED_ARGUMENTS = 8
};

/* Calls */

static void call_body(Walk *walk, const Method *method, OperandList arguments, const void *result) {
  walk_reach(walk, method);
  LIST_EACH (parameter, method->parameters)
    walk_add_to_variable(walk, method, parameter,
                         walk_referents(walk, arguments.items[parameter_index].variable));
  if (walk_has_state(walk, method->result))
    referents_link(walk->referents, method, result);
}

typedef enum { PART_WALKED, PART_OPAQUE } CallPart;

static void call_target(Walk *walk, const Expr *call, const Method *target, CallPart part,
                        const void *result) {
  if (walk_enters(walk, target) != (part == PART_WALKED))
    return;
  if (part == PART_WALKED)
    call_body(walk, target, call->call.arguments, result);
  else
    referents_add(walk->referents, result, walk_call_opaque(walk, call, target));
}

static void call_targets(Walk *walk, const Expr *call, const Targets *targets, CallPart part,
                         const void *result) {
  if (targets->runs_called)
    call_target(walk, call, targets->called, part, result);
  bool is_on_foreign =
      targets->overrides.count > 0 && walk_is_foreign(walk, call->call.arguments.items[0]);
  LIST_EACH (target, targets->overrides) {
    if (is_on_foreign || walk_is_at_hand(walk, target.method))
      call_target(walk, call, target.method, part, result);
  }
}

/* With the same referents and the same classes at hand, the bodies of a set of targets are entered
 * once, and so are the other targets of one call. */
static unsigned call_once(Walk *walk, const Expr *call, const Targets *targets, CallPart part) {
  size_t packed = 0;
  LIST_EACH (argument, call->call.arguments)
    packed = packed << REFERENT_BITS | walk_referents(walk, argument.variable);
  MemoKey key = {part,
                 {part == PART_WALKED ? (const void *)targets : call, GSIZE_TO_POINTER(packed),
                  GUINT_TO_POINTER(walk->made_known)}};
  const void **result = memo_slot(walk->calls, walk->scratch, key);
  if (!*result || call->call.arguments.count > MOST_PACKED_ARGUMENTS)
    call_targets(walk, call, targets, part, result);
  *result = call;
  if (part == PART_OPAQUE || !walk_has_state(walk, call->call.method->result))
    return walk_referents(walk, result);
  return referents_read(walk->referents, result, walk->method);
}

static unsigned visit_call(Walk *walk, const Expr *call) {
  const Targets *targets = targets_of(walk->analysis, walk->method, call);
  if (targets->runs_called && targets->overrides.count == 0 && !walk_enters(walk, targets->called))
    return call_once(walk, call, targets, PART_OPAQUE);
  unsigned referents = call_once(walk, call, targets, PART_WALKED);
  if (targets->overrides.count > 0)
    referents |= call_once(walk, call, targets, PART_OPAQUE);
  return referents;
}

/* Expressions */

static bool is_of_another_class(const Walk *walk, const Field *field) {
  return field->is_static && field->owner != walk->class &&
         field->owner->initializer != walk->method && initialiser_is_read(field->owner);
}

typedef struct FixedSearch {
  const Field *field;
  const Variable *latest; /* that was given a collection which nothing can change */
  bool is_fixed;
} FixedSearch;

static bool makes_fixed_collection(const Expr *expr) {
  static const char *const MAKERS[] = {"java.util.List", "java.util.Set", "java.util.Map", NULL};
  return expr->kind == EXPR_CALL && expr->call.method->is_static &&
         g_strv_contains(MAKERS, expr->call.method->owner->name);
}

static void find_fixed(const Expr *expr, void *context) {
  FixedSearch *search = context;
  if (expr->kind == EXPR_ASSIGN)
    search->latest = makes_fixed_collection(expr->assign.value) ? expr->assign.target : NULL;
  else if (expr->kind == EXPR_WRITE && expr->field.field == search->field)
    search->is_fixed &= search->latest && expr->field.value.variable == search->latest &&
                        search->latest->role == VARIABLE_TEMPORARY;
}

/* Is the static `field` final, and set by `List.of` or the like? */
static bool holds_fixed_collection(const Field *field) {
  const Method *initializer = field->owner->initializer;
  if (!field->is_final || field->type.kind != TYPE_REFERENCE || field->initial_type ||
      !initializer || !initializer->body)
    return false;
  FixedSearch search = {.field = field, .is_fixed = true};
  expr_walk(initializer->body, find_fixed, &search);
  return search.is_fixed;
}

/* What the value of `expr` may refer to. */
static unsigned value_of(Walk *walk, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_FLOW:
    return walk_referents(walk, expr->flow.value.variable);
  case EXPR_READ:
    if (null_stream_is_standard(expr->field.field))
      return REFERS_TO_STANDARD;
    if (is_of_another_class(walk, expr->field.field))
      return holds_fixed_collection(expr->field.field) ? REFERS_TO_HOLDER : REFERS_TO_FOREIGN;
    if (walk_is_foreign(walk, expr->field.object))
      return REFERS_TO_FOREIGN;
    return referents_read(walk->referents, expr->field.field, walk->method);
  case EXPR_LOAD:
    return walk_referents(walk, expr->element.array.variable) ? REFERS_TO_FOREIGN : 0;
  case EXPR_CALL:
    return visit_call(walk, expr);
  case EXPR_BLOCK:
    return expr->block.steps.count > 0 ? value_of(walk, LIST_LAST(expr->block.steps)) : 0;
  case EXPR_IF:
    return value_of(walk, expr->branch.then) |
           (expr->branch.otherwise ? value_of(walk, expr->branch.otherwise) : 0);
  default: /* the other kinds give no reference, or a new one */
    return 0;
  }
}

static void visit_write(Walk *walk, const Expr *write) {
  const Field *field = write->field.field;
  if (is_of_another_class(walk, field) || walk_is_foreign(walk, write->field.object))
    walk_note_write(walk, field);
  walk_add_referents(walk, field, field->type, walk_referents(walk, write->field.value.variable));
}

static void visit_store(Walk *walk, const Expr *store) {
  const Variable *array = store->element.array.variable;
  if (walk_is_foreign(walk, store->element.array))
    walk_note_write(walk, analysis_elements(walk->analysis, store->element.array_type));
  if (array && walk_referents(walk, store->element.value.variable))
    walk_add_to_variable(walk, walk->method, array, REFERS_TO_HOLDER);
}

static void note_made(Walk *walk, const Class *class) {
  if (!class || !g_hash_table_add(walk->made, (void *)class))
    return;
  walk->has_learned = true;
  note_made(walk, class->superclass);
  LIST_EACH (interface, class->interfaces)
    note_made(walk, interface);
}

static void note_use(Walk *walk, const Class *class) {
  if (!class || class == walk->class)
    return;
  LIST_EACH (use, walk->reach.uses) {
    if (use.class == class)
      return;
  }
  LIST_PUSH(walk->analysis->arena, &walk->reach.uses, (ClassUse){class, walk->step});
}

static void visit_again(const Expr *expr, void *context) {
  Walk *walk = context;
  if (expr->kind == EXPR_ASSIGN && walk_has_state(walk, expr->assign.target->type))
    walk_add_to_variable(walk, walk->method, expr->assign.target,
                         value_of(walk, expr->assign.value));
  else if (expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_RETURN)
    walk_add_referents(walk, walk->method, walk->method->result, value_of(walk, expr));
  else if (expr->kind == EXPR_WRITE)
    visit_write(walk, expr);
  else if (expr->kind == EXPR_STORE)
    visit_store(walk, expr);
  else if (expr->kind == EXPR_CALL)
    visit_call(walk, expr);
  else if (expr->kind == EXPR_NEW && initialiser_is_read(expr->type.class))
    note_made(walk, expr->type.class);
}

/* The first visit also notes what does not depend on referents. */
static void visit(const Expr *expr, void *context) {
  Walk *walk = context;
  note_use(walk, initialiser_class_started(walk->method, expr));
  walk->reach.may_fail |= walk_needs_constants_early(walk, expr);
  walk->reach.acquires = walk->reach.acquires || resources_use_of(walk->analysis, walk->method,
                                                                  expr) == RESOURCE_USE_ACQUIRES;
  visit_again(expr, walk);
}

/* The initialiser */

typedef struct Numbering {
  Arena *arena;
  ExprList exprs;
} Numbering;

static void number_expr(const Expr *expr, void *context) {
  Numbering *numbering = context;
  LIST_PUSH(numbering->arena, &numbering->exprs, expr);
}

static void visit_stale_bodies(Walk *walk) {
  bool has_more_classes = walk->made_known < g_hash_table_size(walk->made);
  walk->made_known = g_hash_table_size(walk->made);
  LIST_EACH (method, walk->reached) {
    if (walk->class && walk->reached.count > MOST_METHODS_ALONE) {
      walk->reach.joint_step = MAX(walk->step, 1);
      return;
    }
    walk->method = method;
    if (referents_take_stale(walk->referents, method) || has_more_classes)
      expr_walk(method->body, method_index < walk->visited ? visit_again : visit, walk);
  }
  walk->visited = walk->reached.count;
}

/* Visits the first `count` expressions and all that they reach, until nothing more is learned. */
static void settle(Walk *walk, ExprList exprs, uint32_t count) {
  while (walk->has_learned && walk->reach.joint_step == 0) {
    walk->has_learned = false;
    visit_stale_bodies(walk);
    walk->method = walk->class->initializer;
    for (uint32_t index = 0; index < count; index++)
      visit(exprs.items[index], walk);
  }
}

static void walk_initialiser(Walk *walk, const Method *initializer) {
  Numbering numbering = {.arena = walk->scratch};
  expr_walk(initializer->body, number_expr, &numbering);
  walk->method = initializer;
  LIST_EACH (expr, numbering.exprs) {
    if (expr->kind == EXPR_WRITE && walk_is_own_constant(walk, expr->field.field))
      walk->reach.last_constant = expr_index + 1;
  }
  LIST_EACH (expr, numbering.exprs) {
    bool sets_own = expr->kind == EXPR_WRITE && expr->field.field->is_static &&
                    expr->field.field->owner == walk->class;
    /* Past this size, whatever the rest of the initialiser reaches counts as reached by now. The
     * constants of an enum are a part by themselves. */
    uint32_t last_constant = walk->reach.last_constant;
    uint32_t end = expr_index < last_constant ? last_constant : numbering.exprs.count;
    bool is_large = walk->reached.count > MOST_METHODS_BY_STEP;
    if (sets_own)
      settle(walk, numbering.exprs, is_large ? end : expr_index);
    walk->step = expr_index + 1;
    walk_set_step(walk, expr);
    visit(expr, walk);
    if (sets_own)
      walk_set_step(walk, expr->field.field);
  }
  settle(walk, numbering.exprs, numbering.exprs.count);
}

static Walk walk_new(Analysis *analysis, const Class *class) {
  return (Walk){.analysis = analysis,
                .scratch = arena_new(),
                .class = class,
                .reach = {.analysis = analysis, .class = class},
                .referents = referents_new(),
                .noted_callbacks = {g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)},
                .made = g_hash_table_new(NULL, NULL),
                .calls = memo_new()};
}

static const Reach *walk_finish(Walk *walk) {
  g_hash_table_destroy(walk->calls);
  g_hash_table_destroy(walk->made);
  g_hash_table_destroy(walk->noted_callbacks[true]);
  g_hash_table_destroy(walk->noted_callbacks[false]);
  referents_free(walk->referents);
  arena_free(walk->scratch);
  return arena_copy(walk->analysis->arena, &walk->reach, sizeof walk->reach);
}

/* Of `class`, or the joint one for NULL. */
static const void **reach_slot(Analysis *analysis, const Class *class) {
  return analysis_memo(analysis, (MemoKey){ANALYSIS_INITIALISER_STEP, {class}});
}

static const Reach *reach_alone(Analysis *analysis, const Class *class) {
  const void **known = reach_slot(analysis, class);
  if (*known)
    return *known;
  Walk walk = walk_new(analysis, class);
  if (class->initializer && walk_enters(&walk, class->initializer))
    walk_initialiser(&walk, class->initializer);
  LIST_EACH (field, class->foreign_statics)
    walk_note_write(&walk, field);
  *known = walk_finish(&walk);
  return *known;
}

static const Reach *joint_reach(Analysis *analysis) {
  const void **known = reach_slot(analysis, NULL);
  if (*known)
    return *known;
  Walk walk = walk_new(analysis, NULL);
  walk.step = 1;
  LIST_EACH (class, analysis->program->classes) {
    if (initialiser_is_read(class) && reach_alone(analysis, class)->joint_step > 0)
      walk_reach(&walk, class->initializer);
  }
  while (walk.has_learned) {
    walk.has_learned = false;
    visit_stale_bodies(&walk);
  }
  *known = walk_finish(&walk);
  return *known;
}

Reach reach_of(Analysis *analysis, const Class *class) {
  Reach reach = *reach_alone(analysis, class);
  if (reach.joint_step == 0)
    return reach;
  reach.joint = joint_reach(analysis);
  reach.acquires |= reach.joint->acquires;
  reach.may_fail |= reach.joint_step < reach.last_constant;
  return reach;
}
