#include "prover/analysis/calls/own_effects.h"

#include "prover/analysis/calls/old_exception.h"
#include "prover/analysis/field_set.h"
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/analysis/resources.h"
#include "prover/analysis/serial_form.h"
#include "prover/analysis/specification.h"
#include "prover/analysis/writers.h"
#include "prover/analysis/written_invariant.h"

/* Further ones count as writes to any object. */
enum { MOST_PARAMETER_WRITES = 24 };

typedef struct Survey {
  Analysis *analysis;
  const Method *method;
  NodeEffects *own;
  ExprList attempts; /* the `try`s so far */
  Alias *aliases;    /* by slot */
  bool has_grown;
} Survey;

void own_effects_note_write(Analysis *analysis, Effects *effects, const Field *field,
                            Alias object) {
  if (object == ALIAS_NONE)
    return;
  LIST_EACH (touch, effects->parameter_writes) {
    if (touch.field == field && touch.parameter == object)
      return;
  }
  if (object == ALIAS_ANY || effects->parameter_writes.count == MOST_PARAMETER_WRITES)
    effects->writes = field_set_with(analysis, effects->writes, field);
  else
    LIST_PUSH(analysis->arena, &effects->parameter_writes, (Touch){field, object});
}

void own_effects_note_unknown(Effects *effects) {
  effects->reads_anything = true;
  effects->runs_unknown = true;
  effects->allocates = true;
  effects->may_diverge = true;
  effects->is_nondeterministic = true;
}

/* What does not depend on the callees */

static bool has_precondition(Analysis *analysis, const Targets *targets) {
  LIST_EACH (target, targets->overrides) {
    if (specification_has_precondition(analysis, target.method))
      return true;
  }
  return specification_has_precondition(analysis, targets->called);
}

static bool is_declared(const Survey *survey, const Class *thrown) {
  const Program *program = survey->analysis->program;
  LIST_EACH (declared, survey->method->throws) {
    if (class_is_subtype(thrown, declared))
      return true;
  }
  return class_is_subtype(thrown, program->runtime_exception) ||
         class_is_subtype(thrown, program->error);
}

static bool is_caught(const Survey *survey, const Expr *call, const Class *thrown) {
  LIST_EACH (attempt, survey->attempts) {
    Span guarded = attempt->attempt.body->span;
    LIST_EACH (handler, attempt->attempt.handlers) {
      if (!handler.is_finally && !handler.pattern.is_any && guarded.start <= call->span.start &&
          call->span.end <= guarded.end &&
          flow_pattern_matches(&handler.pattern, (Flow){.kind = FLOW_EXCEPTION, .class = thrown}))
        return true;
    }
  }
  return false;
}

static void note_call(Survey *survey, const Expr *call) {
  Analysis *analysis = survey->analysis;
  Effects *effects = &survey->own->all;
  const Targets *targets = targets_of(analysis, survey->method, call);
  bool is_proved = survey->method->origin == ORIGIN_GIVEN &&
                   specification_of(analysis, survey->method)->has_obligations;
  effects->has_unchecked_calls |= !is_proved && !class_is_platform(survey->method->owner) &&
                                  has_precondition(analysis, targets);
  LIST_EACH (thrown, call->call.method->throws)
    effects->throws_undeclared |= !is_declared(survey, thrown) && !is_caught(survey, call, thrown);
  bool may_be_unknown = targets->runs_unseen || targets->called->intrinsic == INTRINSIC_REFLECTION;
  effects->writes_anything |=
      may_be_unknown && unknown_code_reaches_all(survey->method, targets->called);
  LIST_EACH (target, targets->opaque)
    effects->writes_anything |=
        method_is_unknown(analysis, target) && unknown_code_reaches_all(survey->method, target);
}

static void note_resources(Survey *survey, ResourceUse use) {
  Effects *effects = &survey->own->all;
  effects->touches_resources |= use != RESOURCE_USE_NONE;
  if (use == RESOURCE_USE_ACQUIRES)
    effects->acquirers =
        number_set_with(survey->analysis->method_sets, effects->acquirers, survey->method->number);
}

/* The copy of an idle field tells no code anything. Only a written invariant may speak of it. */
static void note_fields_read(Survey *survey, const Class *class) {
  Analysis *analysis = survey->analysis;
  Effects *effects = &survey->own->all;
  bool has_invariant = invariants_of(analysis, class)->is_written;
  LIST_EACH (field, class->fields) {
    if (!field->is_static && (has_invariant || !writers_is_idle(analysis, field)))
      effects->reads = field_set_with(survey->analysis, effects->reads, field);
  }
}

static void note_fields_read_below(Survey *survey, const Class *class) {
  LIST_EACH (sub, class->subtypes) {
    note_fields_read(survey, sub);
    note_fields_read_below(survey, sub);
  }
}

/* To clone an object, or to write it to a stream, is to read each of its fields. */
static void note_copy(Survey *survey, const Expr *call) {
  const Method *callee = call->call.method;
  if (callee->intrinsic != INTRINSIC_CLONE && !serial_form_writes_object(callee))
    return;
  const Variable *original = LIST_LAST(call->call.arguments).variable;
  if (!original || original->type.dimensions > 0 || !origin_is_source(original->type.class->origin))
    return;
  note_fields_read_below(survey, original->type.class);
  for (const Class *class = original->type.class; class && origin_is_source(class->origin);
       class = class->superclass)
    note_fields_read(survey, class);
}

static void note_class_use(Survey *survey, const Class *class) {
  if (!class || initialiser_has_begun(class, survey->method))
    return;
  FieldList writes = initialiser_writes(survey->analysis, class);
  LIST_EACH (field, writes) {
    if (field == &survey->analysis->unnamed)
      own_effects_note_unknown(&survey->own->all);
    else
      own_effects_note_write(survey->analysis, &survey->own->all, field, ALIAS_ANY);
  }
  Effects *effects = &survey->own->all;
  MethodList acquirers = initialiser_acquirers(survey->analysis, class);
  LIST_EACH (initializer, acquirers) {
    if (initialiser_has_begun(initializer->owner, survey->method))
      continue;
    effects->touches_resources = true;
    effects->initialisers =
        number_set_with(survey->analysis->method_sets, effects->initialisers, initializer->number);
  }
}

/* An array of references is mostly that of a call with a variable number of arguments. */
static bool makes_identity(const Survey *survey, const Expr *expr) {
  const Program *program = survey->analysis->program;
  if (expr->kind == EXPR_NEW_ARRAY)
    return expr->type.leaf != TYPE_REFERENCE;
  if (expr->kind != EXPR_NEW || class_is_subtype(expr->type.class, program->throwable))
    return false;
  return origin_is_source(survey->method->origin);
}

static void note_step(const Expr *expr, void *context) {
  Survey *survey = context;
  Analysis *analysis = survey->analysis;
  Effects *effects = &survey->own->all;
  Type throwable = type_of_class(analysis->program->throwable);
  note_resources(survey, resources_use_of(analysis, survey->method, expr));
  effects->uses_old_exceptions |= old_exception_is_used(analysis, survey->method, expr);
  effects->makes_identities |= makes_identity(survey, expr);
  note_class_use(survey, initialiser_class_started(survey->method, expr));
  switch (expr->kind) {
  case EXPR_READ:
    effects->reads = field_set_with(analysis, effects->reads, expr->field.field);
    break;
  case EXPR_LOAD:
    effects->reads = field_set_with(analysis, effects->reads,
                                    analysis_elements(analysis, expr->element.array_type));
    break;
  case EXPR_NEW:
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE:
    if (type_is_subtype(expr->type, throwable))
      effects->makes_exceptions = true;
    else
      effects->allocates = true;
    break;
  case EXPR_CALL:
    note_call(survey, expr);
    note_copy(survey, expr);
    break;
  case EXPR_THROW: /* no compiler need have checked that bytecode declares it */
    effects->throws_undeclared |= survey->method->origin == ORIGIN_CLASS_FILE &&
                                  expr->value.variable &&
                                  !is_declared(survey, expr->value.variable->type.class);
    break;
  case EXPR_LOOP:
    effects->may_diverge |= !expr->loop.contract || expr->loop.contract->decreases.count == 0;
    break;
  case EXPR_FORMULA:
    effects->reads_anything = true;
    break;
  case EXPR_TRY:
    LIST_PUSH(analysis->arena, &survey->attempts, expr);
    /* A handler gets hold of the exceptions that the JVM makes. */
    LIST_EACH (handler, expr->attempt.handlers)
      effects->makes_exceptions |= handler.value && handler.value->type.class &&
                                   type_is_subtype(handler.value->type, throwable);
    break;
  default: /* the other kinds have no effect of their own, or are writes */
    break;
  }
}

static void note_method(Survey *survey) {
  Analysis *analysis = survey->analysis;
  const Method *method = survey->method;
  Effects *effects = &survey->own->all;
  const Specification *specification = specification_of(analysis, method);
  effects->has_obligations = !class_is_platform(method->owner) &&
                             method->origin != ORIGIN_LIBRARY &&
                             method->origin != ORIGIN_CLASS_FILE &&
                             specification->has_obligations && !specification->is_record;
  effects->relies_on_invariants = effects->has_obligations && specification->keeps_invariants &&
                                  (method->owner->static_invariants.count > 0 ||
                                   (method->kind == METHOD_ORDINARY && !method->is_static &&
                                    invariants_of(analysis, method->owner)->is_written));
  if (method_is_opaque(analysis, method)) {
    own_effects_of_contract(analysis, method, survey->own);
  } else if (method->body) {
    expr_walk(method->body, note_step, survey);
  } else {
    own_effects_note_unknown(effects);
    if (!class_is_platform(method->owner))
      note_resources(survey, RESOURCE_USE_ACQUIRES);
    effects->writes_anything = true;
    effects->has_obligations = true;
    effects->has_untranslated = true;
    effects->throws_undeclared = true;
    survey->own->result = ALIAS_ANY;
  }
}

NodeEffects *own_effects_new(Analysis *analysis, const CallNode *node) {
  NodeEffects *own = ARENA_NEW(analysis->arena, NodeEffects);
  own->all.has_precondition = node->method
                                  ? specification_has_precondition(analysis, node->method)
                                  : node->targets && has_precondition(analysis, node->targets);
  own->result = ALIAS_NONE;
  if (node->method) {
    note_method(&(Survey){.analysis = analysis, .method = node->method, .own = own});
  } else if (node->callbacks) {
    LIST_EACH (method, node->callbacks->methods)
      own->all.has_unchecked_calls |= specification_has_precondition(analysis, method);
  } else if (node->targets && node->targets->runs_unseen) {
    own_effects_note_unknown(&own->all);
    own->result = ALIAS_ANY;
  }
  return own;
}

/* Writes, by the object that they go to */

static Alias alias_join(Alias left, Alias right) {
  if (left == ALIAS_NONE || left == right)
    return right;
  return right == ALIAS_NONE ? left : ALIAS_ANY;
}

static Alias alias_of(const Survey *survey, Operand operand) {
  if (operand.variable)
    return survey->aliases[operand.variable->slot];
  return operand.constant.kind == TYPE_REFERENCE && operand.constant.string ? ALIAS_ANY
                                                                            : ALIAS_NONE;
}

/* What an alias of the callee's is to the caller. */
static Alias alias_at_call(const Survey *survey, const Expr *call, Alias alias) {
  return alias < 0 ? alias : alias_of(survey, call->call.arguments.items[alias]);
}

static const NodeEffects *callee_of(const Survey *survey, const Expr *call) {
  const Targets *targets = targets_of(survey->analysis, survey->method, call);
  return call_graph_targets(survey->analysis, targets)->effects;
}

static Alias alias_of_value(const Survey *survey, const Expr *value) {
  if (value->kind == EXPR_FLOW)
    return alias_of(survey, value->flow.value);
  if (value->kind == EXPR_CALL)
    return alias_at_call(survey, value, callee_of(survey, value)->result);
  bool is_new =
      value->kind == EXPR_NEW || value->kind == EXPR_NEW_ARRAY || value->kind == EXPR_CONCATENATE;
  return is_new ? ALIAS_NONE : ALIAS_ANY;
}

static void widen_alias(Survey *survey, const Variable *variable, Alias more) {
  Alias *alias = &survey->aliases[variable->slot];
  Alias joined = alias_join(*alias, more);
  survey->has_grown |= joined != *alias;
  *alias = joined;
}

static void spread_aliases(const Expr *expr, void *context) {
  Survey *survey = context;
  if (expr->kind == EXPR_ASSIGN && expr->assign.target->type.kind == TYPE_REFERENCE)
    widen_alias(survey, expr->assign.target, alias_of_value(survey, expr->assign.value));
  if (expr->kind != EXPR_TRY)
    return;
  LIST_EACH (handler, expr->attempt.handlers) {
    if (handler.value)
      widen_alias(survey, handler.value, ALIAS_ANY);
  }
}

static void note_writes(const Expr *expr, void *context) {
  Survey *survey = context;
  Analysis *analysis = survey->analysis;
  NodeEffects *own = survey->own;
  if (expr->kind == EXPR_WRITE) {
    const Field *field = expr->field.field;
    own_effects_note_write(analysis, &own->all, field,
                           field->is_static ? ALIAS_ANY : alias_of(survey, expr->field.object));
  } else if (expr->kind == EXPR_STORE) {
    own_effects_note_write(analysis, &own->all,
                           analysis_elements(analysis, expr->element.array_type),
                           alias_of(survey, expr->element.array));
  } else if (expr->kind == EXPR_CALL) {
    const Effects *callee = &callee_of(survey, expr)->all;
    LIST_EACH (touch, callee->parameter_writes)
      own_effects_note_write(analysis, &own->all, touch.field,
                             alias_at_call(survey, expr, touch.parameter));
  } else if (expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_RETURN &&
             survey->method->result.kind == TYPE_REFERENCE) {
    own->result = alias_join(own->result, alias_of(survey, expr->flow.value));
  }
}

static void widen_body(Analysis *analysis, const Method *method, NodeEffects *own) {
  g_autofree Alias *aliases = g_new(Alias, method->slot_count + 1);
  for (uint32_t slot = 0; slot < method->slot_count; slot++)
    aliases[slot] = slot < method->parameters.count ? (Alias)slot : ALIAS_NONE;
  Survey survey = {.analysis = analysis, .method = method, .own = own, .aliases = aliases};
  do {
    survey.has_grown = false;
    expr_walk(method->body, spread_aliases, &survey);
  } while (survey.has_grown);
  expr_walk(method->body, note_writes, &survey);
}

static void widen_choice(Analysis *analysis, const CallNode *node) {
  NodeEffects *own = node->effects;
  LIST_EACH (callee, node->callees) {
    own->result = alias_join(own->result, callee->effects->result);
    LIST_EACH (touch, callee->effects->all.parameter_writes)
      own_effects_note_write(analysis, &own->all, touch.field,
                             node->targets ? touch.parameter : ALIAS_ANY);
  }
}

bool own_effects_widen(Analysis *analysis, CallNode *node) {
  NodeEffects *own = node->effects;
  Alias result = own->result;
  uint32_t count = own->all.parameter_writes.count;
  if (!node->method)
    widen_choice(analysis, node);
  else if (node->method->body && !method_is_opaque(analysis, node->method))
    widen_body(analysis, node->method, own);
  return own->result != result || own->all.parameter_writes.count > count;
}
