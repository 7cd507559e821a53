#include "prover/analysis/holding.h"

#include "core/calculus/expr.h"
#include "prover/analysis/dispatch.h"
#include "prover/analysis/specification.h"

/* An object that is passed on more often than this counts as let out. */
enum { MAX_CALL_DEPTH = 4 };

/* Follows the held objects through one body. */
typedef struct Trail {
  Analysis *analysis;
  const Field *field;
  const Method *method;
  unsigned depth;
  bool *may_hold; /* by slot: a held object, or a view of one */
  bool has_grown;
  bool is_let_out;
} Trail;

static bool holds(const Trail *trail, Operand operand) {
  return operand.variable && trail->may_hold[operand.variable->slot];
}

static void mark(Trail *trail, const Variable *variable) {
  if (variable && variable->type.kind == TYPE_REFERENCE && !trail->may_hold[variable->slot]) {
    trail->may_hold[variable->slot] = true;
    trail->has_grown = true;
  }
}

static bool is_this(const Trail *trail, Operand operand) {
  return !trail->method->is_static && operand.variable && operand.variable->slot == 0;
}

static bool makes_copy(const Method *method) {
  static const char *const NAMES[] = {"clone", "copyOf", "copyOfRange", NULL};
  return !origin_is_source(method->origin) && g_strv_contains(NAMES, method->name);
}

/* May the library's result be a view of what it was given, such as an iterator? */
static bool may_give_view(const Trail *trail, const Expr *call) {
  const Method *callee = call->call.method;
  const Program *program = trail->analysis->program;
  Type result = callee->result;
  bool is_element_or_text = result.dimensions == 0 &&
                            (result.class == program->object || result.class == program->string);
  if (origin_is_source(callee->origin) || makes_copy(callee))
    return false;
  LIST_EACH (argument, call->call.arguments) {
    bool is_receiver = argument_index == 0 && !callee->is_static;
    if (holds(trail, argument) && !(is_receiver && is_element_or_text))
      return true;
  }
  return false;
}

static bool gives_held(const Trail *trail, const Expr *value) {
  if (value->kind == EXPR_FLOW)
    return holds(trail, value->flow.value);
  if (value->kind == EXPR_READ)
    return value->field.field == trail->field;
  return value->kind == EXPR_CALL && may_give_view(trail, value);
}

/* A copy holds what its original does, and the other way round. */
static void spread(const Expr *expr, void *context) {
  Trail *trail = context;
  if (expr->kind == EXPR_WRITE && expr->field.field == trail->field)
    mark(trail, expr->field.value.variable);
  if (expr->kind != EXPR_ASSIGN)
    return;
  const Expr *value = expr->assign.value;
  if (gives_held(trail, value))
    mark(trail, expr->assign.target);
  if (value->kind == EXPR_FLOW && trail->may_hold[expr->assign.target->slot])
    mark(trail, value->flow.value.variable);
}

static bool is_new_or_held(const Trail *trail, const Expr *value) {
  if (value->kind == EXPR_FLOW)
    return value->flow.value.variable || !value->flow.value.constant.string;
  if (value->kind == EXPR_READ)
    return value->field.field == trail->field && is_this(trail, value->field.object);
  return value->kind == EXPR_NEW || value->kind == EXPR_NEW_ARRAY ||
         (value->kind == EXPR_CALL &&
          (makes_copy(value->call.method) || may_give_view(trail, value)));
}

static bool lets_out(Trail trail, const Variable *parameter);

static bool callee_lets_out(const Trail *trail, const Method *callee, uint32_t position) {
  if (!callee->body || trail->depth == MAX_CALL_DEPTH)
    return true;
  return lets_out((Trail){trail->analysis, trail->field, callee, trail->depth + 1},
                  callee->parameters.items[position]);
}

/* The library keeps neither a receiver nor an array, though it may return a view of one. */
static bool library_lets_out(const Trail *trail, const Method *callee, uint32_t position) {
  const Specification *specification = specification_of(trail->analysis, callee);
  if (callee->origin != ORIGIN_LIBRARY || !(specification->has_contract || callee->body))
    return true;
  if (callee->kind == METHOD_CONSTRUCTOR)
    return position > 0;
  bool is_array = callee->parameters.items[position]->type.dimensions > 0;
  return !(position == 0 && !callee->is_static) && !is_array && !specification->is_pure &&
         !g_str_equal(callee->name, "arraycopy");
}

static bool call_lets_out(const Trail *trail, const Expr *call, uint32_t position) {
  const Method *callee = call->call.method;
  TargetList targets = call->call.kind == CALL_VIRTUAL
                           ? dispatch_targets(trail->analysis, callee, dispatch_receiver(call))
                           : (TargetList){0};
  if (targets.count > DISPATCH_MAX_TARGETS)
    return true;
  LIST_EACH (target, targets) {
    if (callee_lets_out(trail, target.method, position))
      return true;
  }
  return origin_is_source(callee->origin) ? callee_lets_out(trail, callee, position)
                                          : library_lets_out(trail, callee, position);
}

static bool is_bad_use(const Trail *trail, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_ASSIGN:
    return trail->may_hold[expr->assign.target->slot] && !is_new_or_held(trail, expr->assign.value);
  case EXPR_WRITE:
    return expr->field.field == trail->field
               ? trail->depth > 0 || !is_this(trail, expr->field.object) ||
                     (!expr->field.value.variable && expr->field.value.constant.string)
               : holds(trail, expr->field.value);
  case EXPR_STORE:
    return holds(trail, expr->element.value);
  case EXPR_THROW:
    return holds(trail, expr->value);
  case EXPR_FLOW:
    return expr->flow.flow.kind != FLOW_NORMAL && holds(trail, expr->flow.value);
  case EXPR_CALL:
    LIST_EACH (argument, expr->call.arguments) {
      if (holds(trail, argument) && call_lets_out(trail, expr, argument_index))
        return true;
    }
    return false;
  default: /* the other kinds pass no reference on */
    return false;
  }
}

static void judge(const Expr *expr, void *context) {
  Trail *trail = context;
  trail->is_let_out = trail->is_let_out || is_bad_use(trail, expr);
}

/* `parameter`, if given, is a held object on entry. Any other may be shared. */
static bool lets_out(Trail trail, const Variable *parameter) {
  g_autofree bool *may_hold = g_new0(bool, trail.method->slot_count + 1);
  trail.may_hold = may_hold;
  mark(&trail, parameter);
  do {
    trail.has_grown = false;
    expr_walk(trail.method->body, spread, &trail);
  } while (trail.has_grown);
  LIST_EACH (other, trail.method->parameters)
    trail.is_let_out |= other != parameter && may_hold[other->slot];
  expr_walk(trail.method->body, judge, &trail);
  return trail.is_let_out;
}

/* A copy of the holder would share the object. */
static bool may_be_cloned(const Program *program, const Class *class) {
  const Class *cloneable = program_find_class(program, "java.lang.Cloneable");
  return cloneable && class_is_subtype(class, cloneable);
}

static bool is_sole(Analysis *analysis, const Field *field) {
  if (may_be_cloned(analysis->program, field->owner))
    return false;
  LIST_EACH (class, analysis->program->classes) {
    if (class->name_span.source != field->owner->name_span.source)
      continue;
    LIST_EACH (method, class->methods) {
      if (method->unsupported || (method->body && lets_out((Trail){analysis, field, method}, NULL)))
        return false;
    }
  }
  return true;
}

bool holding_is_sole(Analysis *analysis, const Field *field) {
  if (field->access != ACCESS_PRIVATE || field->is_static || field->is_synthetic ||
      field->type.kind != TYPE_REFERENCE || !field->owner->has_whole_file)
    return false;
  ledger_note(analysis->ledger, DEPENDS_ON_HOLDING, field);
  void *answer = NULL;
  if (!g_hash_table_lookup_extended(analysis->holding, field, NULL, &answer)) {
    answer = is_sole(analysis, field) ? (void *)field : NULL;
    g_hash_table_insert(analysis->holding, (void *)field, answer);
  }
  return answer != NULL;
}
