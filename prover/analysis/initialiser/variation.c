#include "prover/analysis/initialiser/variation.h"

#include "prover/analysis/calls/targets.h"
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/analysis/specification.h"

/* What a value may depend on, as a set. */
typedef enum {
  VARIES_WITH_STATE = 1,        /* what other code may have changed before the first use */
  VARIES_WITH_SURROUNDINGS = 2, /* an answer of unknown code, or of `System` */
} Variation;

typedef struct Tracer {
  Analysis *analysis;
  InitialiserCode code;
  Arena *scratch;
  GHashTable *variations; /* of a Variable, a Field, or the result of a Method */
  const Method *method;   /* whose body is being visited */
  bool has_learned;
  bool may_fail;
} Tracer;

/* For a walk over a part of a body. */
typedef struct Part {
  Tracer *tracer;
  unsigned variation;
} Part;

static unsigned variation_of(const Tracer *tracer, const void *holder) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(tracer->variations, holder));
}

static unsigned variation_of_all(const Tracer *tracer, OperandList operands) {
  unsigned variation = 0;
  LIST_EACH (operand, operands)
    variation |= variation_of(tracer, operand.variable);
  return variation;
}

static void add_variation(Tracer *tracer, const void *holder, unsigned variation) {
  unsigned known = variation_of(tracer, holder);
  if (!holder || (known | variation) == known)
    return;
  g_hash_table_insert(tracer->variations, (void *)holder, GUINT_TO_POINTER(known | variation));
  tracer->has_learned = true;
}

static bool is_foreign(const Tracer *tracer, Operand operand) {
  return g_hash_table_contains(tracer->code.foreign, operand.variable);
}

/* Calls */

static bool has_changeable_model(const Class *class) {
  bool has = class->superclass && has_changeable_model(class->superclass);
  LIST_EACH (field, class->fields)
    has |= field->is_ghost && !field->is_static && !field->is_final;
  LIST_EACH (interface, class->interfaces)
    has |= has_changeable_model(interface);
  return has;
}

static bool is_followed(const Tracer *tracer, const Method *method) {
  return !method_is_opaque(tracer->analysis, method) && !class_is_platform(method->owner);
}

/* Unknown code is taken to return, and so is an insertion into a collection. */
static bool contract_may_throw(const Tracer *tracer, const Method *method) {
  const Specification *specification = specification_of(tracer->analysis, method);
  return specification->has_contract && method->insertion == INSERTION_NONE &&
         specification_may_throw(tracer->scratch, specification).count > 0;
}

static unsigned call_target(Tracer *tracer, const Method *target, OperandList arguments) {
  if (is_followed(tracer, target)) {
    LIST_EACH (parameter, target->parameters)
      add_variation(tracer, parameter,
                    variation_of(tracer, arguments.items[parameter_index].variable));
    return variation_of(tracer, target);
  }
  unsigned variation = variation_of_all(tracer, arguments);
  bool is_query = !target->is_static && !target->owner->is_immutable;
  if (is_query && is_foreign(tracer, arguments.items[0]) && has_changeable_model(target->owner))
    variation |= VARIES_WITH_STATE;
  tracer->may_fail |= variation & VARIES_WITH_STATE && contract_may_throw(tracer, target);
  if (method_is_unknown(tracer->analysis, target) ||
      g_str_equal(target->owner->name, "java.lang.System"))
    variation |= VARIES_WITH_SURROUNDINGS;
  return variation;
}

static unsigned visit_call(Tracer *tracer, const Expr *call) {
  const Targets *targets = targets_of(tracer->analysis, tracer->method, call);
  OperandList arguments = call->call.arguments;
  unsigned variation = targets->runs_called ? call_target(tracer, targets->called, arguments) : 0;
  LIST_EACH (target, targets->overrides)
    variation |= call_target(tracer, target.method, arguments);
  return variation;
}

/* Values */

static unsigned variation_of_read(const Tracer *tracer, const Expr *read) {
  const Field *field = read->field.field;
  bool is_others = field->is_static
                       ? field->owner != tracer->code.class && initialiser_is_read(field->owner)
                       : is_foreign(tracer, read->field.object);
  return variation_of(tracer, field) | variation_of(tracer, read->field.object.variable) |
         (is_others && !field->is_final ? VARIES_WITH_STATE : 0);
}

static unsigned variation_of_step(Tracer *tracer, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_FLOW:
    return variation_of(tracer, expr->flow.value.variable);
  case EXPR_READ:
    return variation_of_read(tracer, expr);
  case EXPR_LOAD:
    return variation_of(tracer, expr->element.array.variable) |
           variation_of(tracer, expr->element.index.variable) |
           (is_foreign(tracer, expr->element.array) ? VARIES_WITH_STATE : 0);
  case EXPR_LENGTH:
    return variation_of(tracer, expr->value.variable);
  case EXPR_INSTANCE_OF:
    return variation_of(tracer, expr->test.value.variable);
  case EXPR_CONCATENATE:
    return variation_of_all(tracer, expr->operands);
  case EXPR_OPERATION:
    return variation_of(tracer, expr->operation.left.variable) |
           variation_of(tracer, expr->operation.right.variable);
  case EXPR_CALL:
    return visit_call(tracer, expr);
  case EXPR_IF:
    return variation_of(tracer, expr->branch.condition.variable);
  default: /* the other kinds give no value, a new object, or the value of a part */
    return 0;
  }
}

static void gather(const Expr *expr, void *context) {
  Part *part = context;
  part->variation |= variation_of_step(part->tracer, expr);
}

static unsigned variation_of_value(Tracer *tracer, const Expr *expr) {
  Part part = {.tracer = tracer};
  expr_walk(expr, gather, &part);
  return part.variation;
}

/* Statements */

/* What `expr` assigns, or NULL. */
static const void *holder_of(const Tracer *tracer, const Expr *expr) {
  if (expr->kind == EXPR_ASSIGN)
    return expr->assign.target;
  if (expr->kind == EXPR_WRITE)
    return expr->field.field;
  if (expr->kind == EXPR_STORE)
    return expr->element.array.variable;
  return expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_RETURN ? tracer->method : NULL;
}

/* A jump counts, since it decides whether the code after it runs. */
static bool may_lead_to_failure(const Tracer *tracer, const Expr *expr) {
  if (expr->kind == EXPR_CALL)
    return is_followed(tracer, expr->call.method) || contract_may_throw(tracer, expr->call.method);
  return expr->kind == EXPR_FAULT ||
         (expr->kind == EXPR_FLOW && expr->flow.flow.kind != FLOW_NORMAL);
}

/* `expr` is in a branch whose condition varies. The surroundings are taken to be as the code
 * expects, unless it checks them and throws. */
static void visit_decided(const Expr *expr, void *context) {
  const Part *part = context;
  Tracer *tracer = part->tracer;
  tracer->may_fail |= expr->kind == EXPR_THROW ||
                      (part->variation & VARIES_WITH_STATE && may_lead_to_failure(tracer, expr));
  add_variation(tracer, holder_of(tracer, expr), part->variation);
}

static void visit(const Expr *expr, void *context) {
  Tracer *tracer = context;
  unsigned variation = variation_of_step(tracer, expr);
  if (expr->kind == EXPR_IF && variation)
    expr_walk(expr, visit_decided, &(Part){.tracer = tracer, .variation = variation});
  else if (expr->kind == EXPR_ASSIGN)
    variation = variation_of_value(tracer, expr->assign.value);
  else if (expr->kind == EXPR_WRITE)
    variation = variation_of(tracer, expr->field.value.variable);
  else if (expr->kind == EXPR_STORE)
    variation = variation_of(tracer, expr->element.value.variable);
  add_variation(tracer, holder_of(tracer, expr), variation);
}

bool variation_may_fail(Analysis *analysis, InitialiserCode code) {
  g_autoptr(GHashTable) variations = g_hash_table_new(NULL, NULL);
  Tracer tracer = {.analysis = analysis,
                   .code = code,
                   .scratch = arena_new(),
                   .variations = variations,
                   .has_learned = true};
  while (tracer.has_learned && !tracer.may_fail) {
    tracer.has_learned = false;
    LIST_EACH (method, code.bodies) {
      tracer.method = method;
      expr_walk(method->body, visit, &tracer);
    }
  }
  arena_free(tracer.scratch);
  return tracer.may_fail;
}
