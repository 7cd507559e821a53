#include "prover/fault/kinship.h"

#include "prover/fault/role.h"

/* What derives from one field, or leads to it, with no regard to order. */
typedef struct Kin {
  Analysis *analysis;
  Arena *arena;
  FieldList fields;
  bool *variables; /* by slot */
  bool has_grown;
} Kin;

static bool is_stream(const Kin *kin, const Variable *variable) {
  return variable && role_is_closeable(kin->analysis, variable->type) &&
         !(variable->role == VARIABLE_PARAMETER && g_str_equal(variable->name, "this"));
}

static void mark(Kin *kin, const Variable *variable) {
  if (is_stream(kin, variable) && !kin->variables[variable->slot]) {
    kin->variables[variable->slot] = true;
    kin->has_grown = true;
  }
}

static bool is_marked(const Kin *kin, const Variable *variable) {
  return is_stream(kin, variable) && kin->variables[variable->slot];
}

static void join_field(Kin *kin, const Field *field, const Variable *variable) {
  if (field_list_has(kin->fields, field)) {
    mark(kin, variable);
  } else if (is_marked(kin, variable)) {
    LIST_PUSH(kin->arena, &kin->fields, field);
    kin->has_grown = true;
  }
}

static void join_operands(Kin *kin, const Variable *target, const Operand *operands,
                          uint32_t count) {
  bool is_any = is_marked(kin, target);
  for (uint32_t index = 0; index < count; index++)
    is_any |= is_marked(kin, operands[index].variable);
  for (uint32_t index = 0; is_any && index < count; index++)
    mark(kin, operands[index].variable);
  if (is_any)
    mark(kin, target);
}

static void spread(const Expr *expr, void *context) {
  Kin *kin = context;
  const Variable *target = expr->kind == EXPR_ASSIGN ? expr->assign.target : NULL;
  if (target)
    expr = expr->assign.value;
  if (expr->kind == EXPR_WRITE)
    join_field(kin, expr->field.field, expr->field.value.variable);
  else if (expr->kind == EXPR_READ)
    join_field(kin, expr->field.field, target);
  else if (expr->kind == EXPR_FLOW)
    join_operands(kin, target, &expr->flow.value, 1);
  else if (expr->kind == EXPR_CALL &&
           (is_stream(kin, target) || expr->call.method->kind == METHOD_CONSTRUCTOR))
    join_operands(kin, target, expr->call.arguments.items, expr->call.arguments.count);
}

static void spread_through(Kin *kin, const Method *method) {
  ledger_note(kin->analysis->ledger, DEPENDS_ON_BODY, method);
  if (!method->body)
    return;
  kin->variables = ARENA_ARRAY(kin->arena, bool, method->slot_count + 1);
  do {
    kin->has_grown = false;
    expr_walk(method->body, spread, kin);
  } while (kin->has_grown);
}

bool kinship_relates(Analysis *analysis, Arena *arena, const Class *class, const Field *one,
                     const Field *other) {
  Kin kin = {.analysis = analysis, .arena = arena};
  LIST_PUSH(arena, &kin.fields, one);
  for (uint32_t known = 0; known < kin.fields.count;) {
    known = kin.fields.count;
    for (const Class *owner = class; owner && origin_is_source(owner->origin);
         owner = owner->superclass) {
      ledger_note(analysis->ledger, DEPENDS_ON_METHODS, owner);
      LIST_EACH (method, owner->methods)
        spread_through(&kin, method);
    }
  }
  return field_list_has(kin.fields, other);
}

typedef struct View {
  const Field *field;
  bool *is_made_from_this; /* by slot */
  bool is_found;
} View;

static void note_view(const Expr *expr, void *context) {
  View *view = context;
  if (expr->kind == EXPR_WRITE && expr->field.field == view->field && expr->field.value.variable)
    view->is_found |= view->is_made_from_this[expr->field.value.variable->slot];
  if (expr->kind != EXPR_CALL || expr->call.kind != CALL_CONSTRUCT)
    return;
  const Variable *made = expr->call.arguments.items[0].variable;
  LIST_EACH (argument, expr->call.arguments)
    view->is_made_from_this[made->slot] |= argument.variable && argument.variable->slot == 0;
}

bool kinship_is_view_of_owner(Analysis *analysis, Arena *arena, const Field *field) {
  View view = {.field = field};
  ledger_note(analysis->ledger, DEPENDS_ON_METHODS, field->owner);
  LIST_EACH (method, field->owner->methods) {
    ledger_note(analysis->ledger, DEPENDS_ON_BODY, method);
    if (!method->body || method->is_static)
      continue;
    view.is_made_from_this = ARENA_ARRAY(arena, bool, method->slot_count + 1);
    expr_walk(method->body, note_view, &view);
  }
  return view.is_found;
}
