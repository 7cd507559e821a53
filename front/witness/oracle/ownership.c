#include "front/witness/oracle/ownership.h"

#include "core/calculus/contract.h"
#include "core/calculus/expr.h"
#include "core/calculus/formula.h"
#include "prover/analysis/analysis.h"

/* Each replay reads the library anew, so sources are compared by their paths. */
static bool is_same_site(Span one, Span other) {
  if (!one.source || !other.source)
    return one.source == other.source;
  return one.start == other.start && one.end == other.end &&
         g_str_equal(one.source->path, other.source->path);
}

static bool is_same_route(CallSites one, CallSites other) {
  if (one.count != other.count)
    return false;
  LIST_EACH (site, one) {
    if (!is_same_site(site, other.items[site_index]))
      return false;
  }
  return true;
}

/* Code that closes a resource when a callback refuses it may still mean to hand it over. */
static bool is_closed_elsewhere(const OwnershipEvidence *ownership, History history) {
  LIST_EACH (known, ownership->closed) {
    if (is_same_route(known.route, history.route) && (known.is_passed_on || !history.is_passed_on))
      return true;
  }
  return false;
}

static void note_fresh_result(const Formula *formula, void *is_fresh) {
  if (formula->kind == FORMULA_FRESH && formula->operands.items[0]->kind == FORMULA_RESULT)
    *(bool *)is_fresh = true;
}

static void scan_for_fresh_result(const Formula *formula, void *is_fresh) {
  formula_walk(formula, note_fresh_result, is_fresh);
}

static bool promises_fresh_result(const Method *method) {
  bool is_fresh = false;
  if (method->contract)
    contract_each_formula(method->contract, scan_for_fresh_result, &is_fresh);
  return is_fresh;
}

/* What the text of one method does with resources. */
typedef struct Survey {
  Type closeable;
  bool opens;    /* it constructs one that needs closing, and that wraps no other */
  bool may_keep; /* it writes a field, or closes something */
} Survey;

static bool opens_resource(const Method *constructor, Type closeable) {
  LIST_EACH (parameter, constructor->parameters) {
    bool is_closeable =
        parameter->type.kind == TYPE_REFERENCE && type_is_subtype(parameter->type, closeable);
    if (is_closeable != (parameter_index == 0))
      return false;
  }
  return constructor->owner->origin == ORIGIN_LIBRARY && !constructor->owner->needs_no_closing;
}

static void survey_step(const Expr *expr, void *context) {
  Survey *survey = context;
  survey->may_keep |= expr->kind == EXPR_WRITE;
  if (expr->kind != EXPR_CALL)
    return;
  survey->may_keep |= g_str_has_prefix(expr->call.method->name, "close");
  survey->opens |=
      expr->call.kind == CALL_CONSTRUCT && opens_resource(expr->call.method, survey->closeable);
}

/* If one class opens a file for each call, then all callers must close what they get. That says
 * nothing of a method like `Supplier.get`, which serves for any type. */
static bool is_opened_below(const Class *class, const Method *giver, Type closeable) {
  LIST_EACH (method, class->methods) {
    Survey survey = {closeable};
    if (method->body && method->origin == ORIGIN_GIVEN &&
        method_list_has(method->overridden, giver))
      expr_walk(method->body, survey_step, &survey);
    if (survey.opens && !survey.may_keep)
      return type_is_subtype(giver->result, closeable);
  }
  LIST_EACH (subtype, class->subtypes) {
    if (is_opened_below(subtype, giver, closeable))
      return true;
  }
  return false;
}

/* `replayed` belongs to a replay, whose library has no contracts. */
static bool gives_new_resource(const Program *program, const Method *replayed) {
  const Class *owner = program_find_class(program, replayed->owner->name);
  LIST_EACH (giver, owner ? owner->methods : (MethodList){0}) {
    if (g_str_equal(giver->selector, replayed->selector))
      return promises_fresh_result(giver) ||
             is_opened_below(owner, giver, type_of_class(program->auto_closeable));
  }
  return false;
}

static bool is_named_as_factory(const Method *giver) {
  return g_regex_match_simple("^(open|create|new|connect)([A-Z]|$)", giver->name, 0, 0);
}

static bool is_owned(const OwnershipEvidence *ownership, History history) {
  if (is_closed_elsewhere(ownership, history))
    return true;
  if (history.is_passed_on)
    return false;
  return !history.giver || is_named_as_factory(history.giver) ||
         gives_new_resource(ownership->program, history.giver);
}

void ownership_sift(OwnershipEvidence *ownership, ReplayOutcome *outcome) {
  LIST_EACH (history, outcome->closed) {
    if (!is_closed_elsewhere(ownership, history))
      LIST_PUSH(ownership->arena, &ownership->closed, history);
  }
  LossList owned = {0};
  LIST_EACH (loss, outcome->losses) {
    if (is_owned(ownership, loss.history))
      LIST_PUSH(ownership->arena, &owned, loss);
  }
  outcome->losses = owned;
}

static void note_action(const Expr *expr, void *has_action) {
  *(bool *)has_action |=
      expr->kind == EXPR_CALL || expr->kind == EXPR_WRITE || expr->kind == EXPR_STORE;
}

static bool does_nothing(const Method *method) {
  bool has_action = !method->body;
  if (method->body)
    expr_walk(method->body, note_action, &has_action);
  return !has_action;
}

bool ownership_has_idle_close(const Class *class) {
  if (!class || class->is_abstract)
    return false;
  for (; class->origin == ORIGIN_GIVEN && class->has_whole_file; class = class->superclass) {
    LIST_EACH (method, class->methods) {
      if (method->intrinsic == INTRINSIC_CLOSE && !does_nothing(method))
        return false;
    }
    if (!class->superclass)
      return false;
  }
  return g_str_equal(class->name, "java.io.InputStream") ||
         g_str_equal(class->name, "java.io.OutputStream");
}
