#include "prover/analysis/specification.h"

#include "prover/analysis/written_invariant.h"

static const ContractCase EMPTY_CASE = {0};

static FlowSet all_flows(Arena *arena) {
  return flow_set_of_pattern(arena, &(FlowPattern){.is_any = true});
}

static bool tests_flow(const Formula *formula) {
  if (formula->kind != FORMULA_FLOW_IN)
    return false;
  FormulaKind tested = formula->operands.items[0]->kind;
  return tested == FORMULA_FLOW || tested == FORMULA_VARIABLE;
}

/* The flows for which an `exits` clause can hold, or more. */
static FlowSet flows_allowed(Arena *arena, const Formula *formula) {
  const Formula **operands = formula->operands.items;
  if (tests_flow(formula))
    return flow_set_of_pattern(arena, &formula->pattern);
  if (formula->kind == FORMULA_AND || formula->kind == FORMULA_SEPARATE)
    return flow_set_intersection(arena, flows_allowed(arena, operands[0]),
                                 flows_allowed(arena, operands[1]));
  if (formula->kind == FORMULA_OR)
    return flow_set_union(arena, flows_allowed(arena, operands[0]),
                          flows_allowed(arena, operands[1]));
  if (formula->kind == FORMULA_CONDITIONAL)
    return flow_set_union(arena, flows_allowed(arena, operands[1]),
                          flows_allowed(arena, operands[2]));
  return all_flows(arena);
}

static FlowSet flows_of_exits(Arena *arena, const ContractCase *written) {
  FlowSet flows = all_flows(arena);
  LIST_EACH (formula, written->exits)
    flows = flow_set_intersection(arena, flows, flows_allowed(arena, formula));
  return flows;
}

static FlowSet subtrees(Arena *arena, ClassList classes) {
  FlowSet flows = {0};
  LIST_EACH (class, classes)
    flows = flow_set_union(arena, flows, flow_set_subtree(arena, class));
  return flows;
}

/* Which exceptions may escape: the first of five rules that applies. */
static FlowSet escaping(Analysis *analysis, const Promise *promise) {
  Arena *arena = analysis->arena;
  const ContractCase *written = promise->written;
  FlowSet any = flow_set_subtree(arena, analysis->program->throwable);
  if (promise->level.guarantee == GUARANTEE_NOTHROW || written->behavior == BEHAVIOR_NORMAL)
    return (FlowSet){0};
  if (written->has_signals_only)
    return subtrees(arena, written->signals_only);
  if (written->exits.count > 0)
    return flow_set_intersection(arena, any, flows_of_exits(arena, written));
  FlowSet named = promise->declarer ? subtrees(arena, promise->declarer->throws) : (FlowSet){0};
  if (written->postconditions.count > 0 || written->signals.count > 0) {
    LIST_EACH (clause, written->signals)
      named = flow_set_union(arena, named, flow_set_of_pattern(arena, &clause.pattern));
    return named;
  }
  Guarantee required = analysis->options.required;
  bool is_required = promise->declarer && promise->declarer->origin == ORIGIN_GIVEN &&
                     required != GUARANTEE_NONE && required != GUARANTEE_NOTHROW;
  bool has_guarantee = promise->level.guarantee != GUARANTEE_NONE || is_required;
  bool is_only_safety = promise->declarer && promise->declarer->is_unsafe;
  return has_guarantee || is_only_safety || written == &EMPTY_CASE ? any : named;
}

static void add_non_null(Analysis *analysis, Promise *promise, const Method *method) {
  Arena *arena = analysis->arena;
  Origin origin = method->origin;
  if (method->is_implicit || method->is_bridge || method->owner->is_lambda)
    return;
  LIST_EACH (parameter, method->parameters) {
    bool is_this = parameter_index == 0 && !method->is_static;
    if (is_this || !analysis_is_non_null(analysis, parameter->type, parameter->nullness, origin))
      continue;
    Formula *variable =
        formula_new(arena, FORMULA_VARIABLE, parameter->type, method->name_span, (FormulaList){0});
    variable->variable = parameter;
    LIST_PUSH(arena, &promise->non_null_parameters, formula_declared_non_null(analysis, variable));
  }
  if (analysis_is_non_null(analysis, method->result, method->result_nullness, origin))
    promise->non_null_result =
        formula_declared_non_null(analysis, formula_new(arena, FORMULA_RESULT, method->result,
                                                        method->name_span, (FormulaList){0}));
}

static bool takes_class_default(const Method *method) {
  return method->owner->guarantee != GUARANTEE_NONE && method->access != ACCESS_PRIVATE &&
         method->kind != METHOD_CLASS_INITIALIZER && !method->is_bridge;
}

static void add_promise(Analysis *analysis, Specification *specification,
                        const ContractCase *written, const Method *declarer) {
  Promise *promise = ARENA_NEW(analysis->arena, Promise);
  promise->written = written;
  promise->declarer = declarer;
  promise->level = (Level){written->guarantee, written->exempt, written->guarantee_span};
  if (declarer && written->guarantee == GUARANTEE_NONE && takes_class_default(declarer))
    promise->level = (Level){declarer->owner->guarantee, declarer->owner->guarantee_exempt};
  promise->may_throw = escaping(analysis, promise);
  if (declarer)
    add_non_null(analysis, promise, declarer);
  LIST_EACH (formula, written->preconditions)
    specification->is_closed |= formula_owns_heap(analysis, formula);
  if (!specification->unsupported)
    specification->unsupported = written->unsupported;
  LIST_PUSH(analysis->arena, &specification->promises, promise);
}

static bool has_code(const Method *method) {
  return method->body || method->unsupported;
}

static void note_unsupported(const Formula *formula, void *context) {
  Specification *specification = context;
  if (formula->kind == FORMULA_UNSUPPORTED && !specification->unsupported)
    specification->unsupported = formula->unsupported;
}

static void find_unsupported(const Formula *formula, void *specification) {
  formula_walk(formula, note_unsupported, specification);
}

static bool is_bound_to_be_pure(Arena *arena, const Method *method);

/* Adds the cases that `declarer` gives itself. With no code to look at, a modifier or a
 * class's default is all that callers have, so it counts as a contract. */
static void add_contract(Analysis *analysis, Specification *specification, const Method *declarer) {
  if (declarer->contract && declarer->origin == ORIGIN_LIBRARY)
    contract_each_formula(declarer->contract, find_unsupported, specification);
  if (declarer->contract) {
    LIST_EACH (written, declarer->contract->cases)
      add_promise(analysis, specification, written, declarer);
  } else if (!has_code(declarer) &&
             (is_bound_to_be_pure(analysis->arena, declarer) || takes_class_default(declarer))) {
    add_promise(analysis, specification, &EMPTY_CASE, declarer);
  }
}

/* Such a class of the library is described by its ghost fields. Its bodies work on other fields,
 * which are only for the interpreter. */
static bool has_ghost_state(const Class *class) {
  bool has = class->superclass && has_ghost_state(class->superclass);
  LIST_EACH (field, class->fields)
    has |= field->is_ghost && !field->is_static;
  LIST_EACH (interface, class->interfaces)
    has = has || has_ghost_state(interface);
  return has;
}

/* In an `inferred` class, a contract that only records a guarantee is a claim about the body. It
 * does not hide that from callers, nor bind an override. */
static bool is_only_a_record(const Method *method) {
  if (!method->owner->is_inferred || !method->contract || !has_code(method))
    return false;
  LIST_EACH (written, method->contract->cases) {
    if (written->preconditions.count > 0 || written->postconditions.count > 0 ||
        written->signals.count > 0 || written->exits.count > 0 || written->assignable.is_given)
      return false;
  }
  return true;
}

/* Whatever holds of such a method, it has inherited. */
static bool is_bare_class_file(const Method *method) {
  return method->origin == ORIGIN_CLASS_FILE && !method->body && !method->contract &&
         !method->declares_pure && !takes_class_default(method);
}

bool specification_is_librarys(const Method *method) {
  if (!is_bare_class_file(method))
    return method->origin == ORIGIN_LIBRARY;
  LIST_EACH (overridden, method->overridden) {
    if (overridden->origin == ORIGIN_LIBRARY && (overridden->contract || overridden->is_pure))
      return true;
  }
  return false;
}

/* The library's contracts describe code that we cannot see, and bind no user's override, not even
 * by way of a class file. */
static bool binds(const Method *overridden, const Method *method) {
  if (method_only_adopts(method, overridden) ||
      (is_bare_class_file(overridden) && origin_is_source(method->origin)))
    return false;
  if (overridden->origin != ORIGIN_LIBRARY)
    return !is_only_a_record(overridden);
  return !method->contract &&
         (method->origin == ORIGIN_LIBRARY || method->origin == ORIGIN_CLASS_FILE) &&
         (!has_code(method) || has_ghost_state(method->owner));
}

/* Nor does the library's `pure`, however many declarations it is inherited through. These may form
 * a ring, as `Object.equals` implements an interface's `equals`, which overrides it. */
static bool is_bound_to_be_pure(Arena *arena, const Method *method) {
  MethodList binding = {0};
  if (method->is_pure)
    LIST_PUSH(arena, &binding, method);
  LIST_EACH (bound, binding) {
    if (bound->declares_pure || bound->origin == ORIGIN_LIBRARY)
      return true;
    LIST_EACH (overridden, bound->overridden) {
      if (overridden->is_pure && binds(overridden, bound) && !method_list_has(binding, overridden))
        LIST_PUSH(arena, &binding, overridden);
    }
  }
  return false;
}

static bool states_non_null(const Method *method) {
  LIST_EACH (parameter, method->parameters) {
    /* The language, not the user, says so of `this` and of the hidden parameters. */
    bool is_instance = parameter->name &&
                       (g_str_equal(parameter->name, "this") || g_strrstr(parameter->name, "$"));
    if (parameter->nullness == NULLNESS_NON_NULL && !is_instance)
      return true;
  }
  return method->result_nullness == NULLNESS_NON_NULL;
}

static bool has_non_null_static(const Class *class) {
  LIST_EACH (field, class->fields) {
    if (field->is_static && !field->constant && field->nullness == NULLNESS_NON_NULL)
      return true;
  }
  return false;
}

static bool has_written_invariants(const Invariants *invariants, const Method *method) {
  if (method->kind == METHOD_CLASS_INITIALIZER && has_non_null_static(method->owner))
    return true;
  return method->owner->static_invariants.count > 0 ||
         (!method->is_static && invariants->is_written);
}

/* Callers of a method that it overrides count on the invariant, whatever the override says. */
static bool is_helper(const Specification *specification) {
  LIST_EACH (promise, specification->promises) {
    if (!promise->declarer->is_helper)
      return false;
  }
  return specification->method->is_helper;
}

static void add_supertypes(Arena *arena, const Class *class, ClassList *classes) {
  LIST_EACH (known, *classes) {
    if (known == class)
      return;
  }
  LIST_PUSH(arena, classes, class);
  if (class->superclass)
    add_supertypes(arena, class->superclass, classes);
  LIST_EACH (interface, class->interfaces)
    add_supertypes(arena, interface, classes);
}

/* `initially`, `constraint` and `invariant_free`, which subtypes inherit. */
static void add_history(Analysis *analysis, Specification *specification) {
  Arena *arena = analysis->arena;
  const Method *method = specification->method;
  if (!analysis->has_history_clauses || method->kind == METHOD_CLASS_INITIALIZER)
    return;
  ClassList classes = {0};
  add_supertypes(arena, method->owner, &classes);
  FormulaList initial_conditions = {0};
  FormulaList constraints = {0};
  LIST_EACH (class, classes) {
    LIST_APPEND(arena, &constraints, class->static_constraints);
    if (method->is_static)
      continue;
    LIST_APPEND(arena, &specification->free_invariants, class->free_invariants);
    if (method->kind == METHOD_CONSTRUCTOR)
      LIST_APPEND(arena, &initial_conditions, class->initial_conditions);
    else
      LIST_APPEND(arena, &constraints, class->constraints);
  }
  LIST_EACH (promise, specification->promises) {
    Promise extended = *promise;
    extended.initial_conditions = initial_conditions;
    extended.constraints = constraints;
    specification->promises.items[promise_index] = arena_copy(arena, &extended, sizeof extended);
  }
  specification->has_obligations |= initial_conditions.count + constraints.count > 0;
}

static bool assigns_nothing(const Specification *specification) {
  LIST_EACH (promise, specification->promises) {
    const LocationSet *assignable = &promise->written->assignable;
    if (!assignable->is_given || assignable->locations.count > 0)
      return false;
  }
  return true;
}

/* A forwarder stands for an inherited method, which the constraints of its class bind. */
static bool is_constrained_forwarder(Analysis *analysis, const Method *method) {
  if (!analysis->has_history_clauses || !method->is_implicit || method->overridden.count == 0)
    return false;
  ClassList classes = {0};
  add_supertypes(analysis->arena, method->owner, &classes);
  LIST_EACH (class, classes) {
    if (class->constraints.count + class->static_constraints.count > 0)
      return true;
  }
  return false;
}

static void add_class_conditions(Analysis *analysis, Specification *specification) {
  const Method *method = specification->method;
  specification->keeps_invariants =
      !is_helper(specification) && !method->is_bridge &&
      (method->access != ACCESS_PRIVATE || specification->has_contract ||
       method->kind == METHOD_CLASS_INITIALIZER || is_constrained_forwarder(analysis, method));
  if (!specification->keeps_invariants)
    return;
  add_history(analysis, specification);
  const Invariants *invariants = invariants_of(analysis, method->owner);
  specification->is_closed |= invariants->is_spatial && !method->is_static;
  LIST_EACH (formula, invariants->statics)
    specification->is_closed |= formula_owns_heap(analysis, formula);
  const Class *owner = method->owner;
  const Unsupported *own = owner->lacks_supertype ? NULL : owner->unsupported;
  if (!specification->unsupported)
    specification->unsupported = method->is_static ? own : invariants->unsupported;
  specification->has_obligations |= has_written_invariants(invariants, method) ||
                                    (specification->unsupported && !owner->lacks_supertype);
}

const Specification *specification_of(Analysis *analysis, const Method *method) {
  Specification *specification = g_hash_table_lookup(analysis->specifications, method);
  if (specification)
    return specification;
  specification = ARENA_NEW(analysis->arena, Specification);
  specification->method = method;
  add_contract(analysis, specification, method);
  uint32_t own_count = specification->promises.count;
  LIST_EACH (overridden, method->overridden) {
    if (binds(overridden, method))
      add_contract(analysis, specification, overridden);
  }
  specification->is_record = is_only_a_record(method) && specification->promises.count == own_count;
  specification->has_contract = specification->promises.count > 0 && !specification->is_record;
  if (specification->promises.count == 0 || (own_count == 0 && takes_class_default(method)))
    add_promise(analysis, specification, &EMPTY_CASE, method);
  if (method->is_two_state && has_code(method) && specification->has_contract &&
      !specification->unsupported) {
    Unsupported unsupported = {
        .span = method->name_span,
        .reason = "the contract of a `two_state` method with a body is not supported"};
    specification->unsupported = arena_copy(analysis->arena, &unsupported, sizeof unsupported);
  }
  specification->is_distrusted = method_list_has(analysis->options.distrusted, method);
  specification->is_pure = is_bound_to_be_pure(analysis->arena, method);
  specification->is_query =
      specification->is_pure || (method->origin == ORIGIN_GIVEN &&
                                 method->kind == METHOD_ORDINARY && assigns_nothing(specification));
  specification->has_obligations = specification->has_contract || specification->is_record ||
                                   specification->is_pure || method->has_annotations ||
                                   takes_class_default(method) || states_non_null(method);
  add_class_conditions(analysis, specification);
  g_hash_table_insert(analysis->specifications, (void *)method, specification);
  return specification;
}

static const Method *library_query_among(MethodList candidates, const Method *method) {
  LIST_EACH (candidate, candidates) {
    if (candidate->origin == ORIGIN_LIBRARY && candidate->is_pure &&
        candidate->selector == method->selector)
      return candidate;
  }
  return NULL;
}

const Method *specification_restated(Analysis *analysis, const Method *method) {
  if (!method->is_abstract || !method->is_pure || !origin_is_source(method->origin) ||
      specification_of(analysis, method)->has_contract)
    return method;
  const Method *restated = library_query_among(method->overridden, method);
  if (!restated)
    restated = library_query_among(analysis->program->object->methods, method);
  return restated ? restated : method;
}

const Specification *specification_of_statement(Analysis *analysis, const Contract *contract) {
  Specification *specification = g_hash_table_lookup(analysis->specifications, contract);
  if (specification)
    return specification;
  specification = ARENA_NEW(analysis->arena, Specification);
  specification->has_contract = true;
  LIST_EACH (written, contract->cases)
    add_promise(analysis, specification, written, NULL);
  g_hash_table_insert(analysis->specifications, (void *)contract, specification);
  return specification;
}

FlowSet specification_may_throw(Arena *arena, const Specification *specification) {
  FlowSet flows = {0};
  LIST_EACH (promise, specification->promises)
    flows = flow_set_union(arena, flows, promise->may_throw);
  return flows;
}

bool promise_names_jump(Analysis *analysis, const Promise *promise, Flow jump) {
  const ContractCase *written = promise->written;
  LIST_EACH (clause, written->jumps) {
    if (flow_pattern_matches(&clause.pattern, jump))
      return true;
  }
  return written->exits.count > 0 &&
         flow_set_contains(flows_of_exits(analysis->arena, written), flow_number(jump));
}

typedef struct SelfMention {
  const Method *method;
  bool is_found;
} SelfMention;

static void note_self_mention(const Formula *formula, void *context) {
  SelfMention *mention = context;
  mention->is_found |=
      formula->kind == FORMULA_CALL && formula->method->selector == mention->method->selector;
}

bool specification_names_itself(const Specification *specification) {
  SelfMention mention = {.method = specification->method};
  LIST_EACH (promise, specification->promises) {
    LIST_EACH (formula, promise->written->postconditions)
      formula_walk(formula, note_self_mention, &mention);
  }
  return mention.is_found;
}

bool promise_may_diverge(const Promise *promise) {
  const Formula *diverges = promise->written->diverges;
  return diverges && (diverges->kind != FORMULA_CONSTANT || diverges->constant.integer);
}

bool specification_has_precondition(Analysis *analysis, const Method *method) {
  const Specification *specification = specification_of(analysis, method);
  if (!specification->has_obligations || specification_is_librarys(method))
    return false;
  LIST_EACH (promise, specification->promises) {
    if (promise->written->preconditions.count > 0 || promise->non_null_parameters.count > 0)
      return true;
  }
  return false;
}

static bool is_null(const Formula *formula) {
  return formula->kind == FORMULA_CONSTANT && formula->constant.kind == TYPE_REFERENCE &&
         !formula->constant.string;
}

static bool excludes_null_result(const Formula *formula) {
  const Formula **operands = formula->operands.items;
  if (formula->kind == FORMULA_AND || formula->kind == FORMULA_SEPARATE)
    return excludes_null_result(operands[0]) || excludes_null_result(operands[1]);
  bool needs_object =
      formula->kind == FORMULA_FRESH || formula->kind == FORMULA_INSTANCE_OF ||
      (formula->kind == FORMULA_OPERATION && formula->op == OP_NOT_EQUAL && is_null(operands[1]));
  return needs_object && operands[0]->kind == FORMULA_RESULT;
}

static bool promises_object(const Promise *promise) {
  bool does = promise->non_null_result || promise->written->behavior == BEHAVIOR_EXCEPTIONAL;
  LIST_EACH (postcondition, promise->written->postconditions)
    does |= excludes_null_result(postcondition);
  return does;
}

bool specification_promises_object(const Specification *specification) {
  bool do_all = true;
  bool does_always = false;
  LIST_EACH (promise, specification->promises) {
    do_all &= promises_object(promise);
    does_always |= promises_object(promise) && promise->written->preconditions.count == 0;
  }
  return (do_all || does_always) && !specification->is_distrusted && !specification->unsupported;
}
