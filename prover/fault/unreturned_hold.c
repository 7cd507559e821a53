#include "prover/fault/unreturned_hold.h"

#include "prover/analysis/dispatch.h"
#include "prover/fault/role.h"

/* Code that is further from the field than this may do anything. */
enum { DEEPEST_CALL = 3 };

/* A search for any way in which the hold may be given back. */
typedef struct Uses {
  Search *search;
  Acquisition hold;
  const Field *field;
  bool *holds_it; /* by slot: the variable may hold the field's value */
  bool has_grown;
  int untracked;  /* values of the field that go elsewhere than into a variable */
  bool writes_it; /* these two are of the method that is being read */
  bool makes_one;
  uint32_t depth;
  bool may_return;
} Uses;

/* The code that a call on the field's value runs */

static void read_call(Uses *uses, const Expr *call);

/* An inner object or a lambda may run later, and give the hold back then. */
static void read_callee_step(const Expr *expr, void *context) {
  Uses *uses = context;
  if (expr->kind == EXPR_NEW)
    uses->may_return |= expr->type.class->host || expr->type.class->is_lambda;
  else if (expr->kind == EXPR_CALL && !uses->may_return)
    read_call(uses, expr);
}

static void read_callee(Uses *uses, const Method *callee) {
  if (!origin_is_source(callee->origin))
    return;
  ledger_note(uses->search->analysis->ledger, DEPENDS_ON_BODY, callee);
  if (!callee->body || uses->depth == DEEPEST_CALL) {
    uses->may_return = true;
    return;
  }
  uses->depth++;
  expr_walk(callee->body, read_callee_step, uses);
  uses->depth--;
}

/* Giving back a fixed number of permits answers another call than one that takes a single one. */
static void read_call(Uses *uses, const Expr *call) {
  Analysis *analysis = uses->search->analysis;
  const Method *callee = call->call.method;
  Role role = role_of(analysis, callee);
  if (role.kind == ROLE_GIVES_HOLD || role.kind == ROLE_MOVES_HOLD) {
    bool is_for_others = role.resource == RESOURCE_PERMIT && !uses->hold.is_several &&
                         !role_counts_one(call) && !call->call.arguments.items[1].variable;
    uses->may_return |= !is_for_others;
    return;
  }
  read_callee(uses, callee);
  if (call->call.kind != CALL_VIRTUAL || !origin_is_source(callee->origin))
    return;
  TargetList overrides = dispatch_overrides(analysis, callee, dispatch_receiver(call));
  LIST_EACH (target, overrides)
    read_callee(uses, target.method);
}

/* The uses of the field */

static bool is_it(const Uses *uses, Operand operand) {
  return operand.variable && uses->holds_it[operand.variable->slot];
}

static bool yields_it(const Uses *uses, const Expr *expr) {
  return (expr->kind == EXPR_READ && expr->field.field == uses->field) ||
         (expr->kind == EXPR_FLOW && is_it(uses, expr->flow.value));
}

static void mark_variables(const Expr *expr, void *context) {
  Uses *uses = context;
  const Variable *variable = NULL;
  if (expr->kind == EXPR_ASSIGN && yields_it(uses, expr->assign.value))
    variable = expr->assign.target;
  else if (expr->kind == EXPR_WRITE && expr->field.field == uses->field)
    variable = expr->field.value.variable;
  if (variable && !uses->holds_it[variable->slot]) {
    uses->holds_it[variable->slot] = true;
    uses->has_grown = true;
  }
}

/* A call that gives an object may give away the lock or the semaphore. */
static void read_use_in_call(Uses *uses, const Expr *call) {
  const Method *callee = call->call.method;
  LIST_EACH (argument, call->call.arguments) {
    if (!is_it(uses, argument))
      continue;
    if (argument_index > 0 || callee->is_static || callee->result.kind == TYPE_REFERENCE)
      uses->may_return = true;
    else
      read_call(uses, call);
  }
}

static void read_use(const Expr *expr, void *context) {
  Uses *uses = context;
  uses->untracked += yields_it(uses, expr);
  if (expr->kind == EXPR_ASSIGN) {
    const Expr *value = expr->assign.value;
    bool is_jump = value->kind == EXPR_FLOW && value->flow.flow.kind != FLOW_NORMAL;
    uses->untracked -= yields_it(uses, value) && !is_jump;
  } else if (expr->kind == EXPR_CALL) {
    read_use_in_call(uses, expr);
  } else if (expr->kind == EXPR_NEW) {
    uses->makes_one |= type_is_subtype(expr->type, uses->field->type);
  } else if (expr->kind == EXPR_STORE) {
    uses->may_return |= is_it(uses, expr->element.value);
  } else if (expr->kind == EXPR_WRITE && expr->field.field == uses->field) {
    uses->writes_it = true;
  } else if (expr->kind == EXPR_WRITE) {
    uses->may_return |= is_it(uses, expr->field.value);
  } else if (expr->kind == EXPR_READ) {
    uses->may_return |= is_it(uses, expr->field.object);
  }
}

static bool may_be_given_one(const Method *method, Type type) {
  LIST_EACH (parameter, method->parameters) {
    if (type_is_subtype(parameter->type, type))
      return true;
  }
  return false;
}

/* Code with no translation reaches a private field only by naming it. A constructor and an
 * initialiser also run text that stands elsewhere. */
static bool may_name(Arena *arena, const Method *method, const Field *field) {
  if (method->kind != METHOD_ORDINARY || !method->span.source)
    return true;
  const char *text = span_text(arena, method->span);
  return strstr(text, field->name) || strstr(text, "\\u");
}

static void read_method(Uses *uses, const Method *method) {
  ledger_note(uses->search->analysis->ledger, DEPENDS_ON_BODY, method);
  uses->may_return |= method->unsupported && may_name(uses->search->arena, method, uses->field);
  if (!method->body || uses->may_return)
    return;
  uses->holds_it = ARENA_ARRAY(uses->search->arena, bool, method->slot_count + 1);
  do {
    uses->has_grown = false;
    expr_walk(method->body, mark_variables, uses);
  } while (uses->has_grown);
  uses->writes_it = false;
  uses->makes_one = false;
  expr_walk(method->body, read_use, uses);
  bool is_shared = !uses->makes_one || may_be_given_one(method, uses->field->type);
  uses->may_return |= uses->untracked > 0 || (uses->writes_it && is_shared);
}

/* The field of `this`, or the static one, through which the method has reached `object`. */
static const Field *root_field(const Search *search, const Object *object) {
  while (object->field && object->source != search->self && object->source != search->statics)
    object = object->source;
  return object->field;
}

static const Source *file_of(const Class *class) {
  while (!class->name_span.source && class->host)
    class = class->host;
  return class->name_span.source;
}

bool hold_is_never_returned(Search *search, Acquisition hold) {
  const Field *field = root_field(search, hold.object);
  if (!field || field->access != ACCESS_PRIVATE || !field->owner->has_whole_file)
    return false;
  Uses uses = {.search = search, .hold = hold, .field = field};
  LIST_EACH (class, search->program->classes) {
    if (file_of(class) != file_of(field->owner))
      continue;
    ledger_note(search->analysis->ledger, DEPENDS_ON_METHODS, class);
    LIST_EACH (method, class->methods)
      read_method(&uses, method);
    if (class->initializer)
      read_method(&uses, class->initializer);
  }
  return !uses.may_return;
}
