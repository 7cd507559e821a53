/* The contracts of methods, statements and loops. */
#include "front/lower/contract/formula.h"

static const Unsupported *clause_unsupported(const FormulaSite *site, const AstClause *clause) {
  return part_unsupported(site->body, clause->attribution, clause->span);
}

const Formula *lower_clause_formula(const FormulaSite *site, const AstClause *clause) {
  const Unsupported *unsupported = clause_unsupported(site, clause);
  return unsupported ? formula_unsupported(site, unsupported, type_plain(TYPE_BOOLEAN))
                     : lower_formula_condition(site, clause->expression);
}

/* Locations */

static void add_location(const FormulaSite *site, LocationSet *set, Location location) {
  LIST_PUSH(site->body->arena, &set->locations, location);
}

static void add_static_fields(const FormulaSite *site, LocationSet *set, const AstExpr *class,
                              Span span) {
  Lowering *lowering = site->body->lowering;
  LIST_EACH (field, class_complete(lowering->table, class->type->symbol)->fields)
    if (field->modifiers & AST_STATIC)
      add_location(site, set,
                   (Location){LOCATION_FIELD, span, .field = lower_field(lowering, field)});
}

/* x.*, C.*, a[*], a[i..j] */
static bool is_group(const AstExpr *expr) {
  return ast_is_form(expr, AST_FORM_ALL_FIELDS) || ast_is_form(expr, AST_FORM_ALL_ELEMENTS) ||
         ast_is_form(expr, AST_FORM_ELEMENT_RANGE);
}

static void add_group(const FormulaSite *site, LocationSet *set, const AstExpr *group) {
  AstExpr *holder = ast_form_operand(group, 0);
  if (holder->resolution && holder->resolution->kind == RESOLVED_TYPE) {
    add_static_fields(site, set, holder, group->span);
    return;
  }
  Location location = {holder->type->kind == JAVA_ARRAY ? LOCATION_ELEMENTS : LOCATION_ALL_FIELDS,
                       group->span, lower_formula(site, holder)};
  if (group->form->kind == AST_FORM_ELEMENT_RANGE) {
    location.first = lower_formula_integer(site, ast_form_operand(group, 1));
    location.last = lower_formula_integer(site, ast_form_operand(group, 2));
  }
  add_location(site, set, location);
}

/* A local variable and an array's length name no location. */
static void add_written_location(const FormulaSite *site, LocationSet *set, AstExpr *written) {
  if (ast_is_form(written, AST_FORM_EVERYTHING)) {
    add_location(site, set, (Location){LOCATION_EVERYTHING, written->span});
  } else if (ast_is_form(written, AST_FORM_NOTHING) ||
             ast_is_form(written, AST_FORM_STRICTLY_NOTHING)) {
    return;
  } else if (is_group(written)) {
    add_group(site, set, written);
  } else if (written->type->kind == JAVA_LOCSET) {
    add_location(site, set,
                 (Location){.kind = LOCATION_SET,
                            .span = written->span,
                            .object = lower_formula(site, written)});
  } else if (written->kind == AST_EXPR_INDEX) {
    const Formula *index = lower_formula_integer(site, written->index.index);
    add_location(site, set,
                 (Location){LOCATION_ELEMENTS, written->span,
                            lower_formula(site, written->index.array), NULL, index, index});
  } else if (written->resolution->kind == RESOLVED_FIELD) {
    add_location(site, set,
                 (Location){LOCATION_FIELD, written->span, lower_field_holder(site, written),
                            lower_field(site->body->lowering, written->resolution->variable)});
  }
}

/* Several clauses add up. */
static void add_locations(const FormulaSite *site, LocationSet *set, const AstClause *clause) {
  if (!set->is_given)
    *set = (LocationSet){.is_given = true, .is_strict = true, .span = clause->span};
  const Unsupported *unsupported = clause_unsupported(site, clause);
  if (unsupported) {
    set->is_strict = false;
    add_location(
        site, set,
        (Location){LOCATION_UNSUPPORTED, unsupported->span,
                   formula_unsupported(site, unsupported,
                                       type_of_class(site->body->lowering->program->object))});
    return;
  }
  LIST_EACH (written, clause->items) {
    set->is_strict = set->is_strict && ast_is_form(written, AST_FORM_STRICTLY_NOTHING);
    add_written_location(site, set, written);
  }
}

/* Clauses */

static void add_measures(const FormulaSite *site, FormulaList *measures, const AstClause *clause) {
  const Unsupported *unsupported = clause_unsupported(site, clause);
  if (unsupported)
    LIST_PUSH(site->body->arena, measures,
              formula_unsupported(site, unsupported, type_plain(TYPE_INTEGER)));
  else
    LIST_EACH (measure, clause->items)
      LIST_PUSH(site->body->arena, measures, lower_formula_integer(site, measure));
}

static void add_signals(FormulaSite site, ContractCase *lowered, const AstClause *clause) {
  site.exception = clause->variable->symbol;
  FlowClause signals = {clause->span, exception_flows(&site, clause->variable->type->type),
                        lower_clause_formula(&site, clause)};
  LIST_PUSH(site.body->arena, &lowered->signals, signals);
}

/* Narrows `signals_only` to what `written` allows too. */
static void allow_only(const FormulaSite *site, ContractCase *lowered, AstTypeList written,
                       Span span) {
  ClassList allowed = {0};
  LIST_EACH (type, written) {
    const Class *class = lower_type(site->body->lowering, type->type).class;
    if (!lowered->has_signals_only)
      LIST_PUSH(site->body->arena, &allowed, class);
    LIST_EACH (earlier, lowered->signals_only) {
      if (class_is_subtype(class, earlier))
        LIST_PUSH(site->body->arena, &allowed, class);
      else if (class_is_subtype(earlier, class))
        LIST_PUSH(site->body->arena, &allowed, earlier);
    }
  }
  lowered->has_signals_only = true;
  lowered->signals_only_span = span;
  lowered->signals_only = allowed;
}

static void add_jump(const FormulaSite *site, ContractCase *lowered, const AstClause *clause) {
  FlowClause jump = {clause->span, .assertion = lower_clause_formula(site, clause)};
  FlowKind kind = clause->kind == AST_CLAUSE_BREAKS ? FLOW_BREAK : FLOW_CONTINUE;
  if (clause->kind == AST_CLAUSE_RETURNS)
    jump.pattern = return_flows(site);
  else if (clause->target)
    LIST_PUSH(site->body->arena, &jump.pattern.included,
              body_jump_flow(site->body, kind, clause->target));
  LIST_PUSH(site->body->arena, &lowered->jumps, jump);
}

static void add_divergence(const FormulaSite *site, ContractCase *lowered,
                           const AstClause *clause) {
  const Formula *condition = lower_clause_formula(site, clause);
  lowered->diverges = lowered->diverges
                          ? formula_of(site, FORMULA_AND, condition->type, clause->span,
                                       lowered->diverges, condition, NULL)
                          : condition;
}

Guarantee lower_guarantee(Body *body, const AstClause *clause, FieldList *exempt) {
  static const Guarantee LEVELS[] = {
      [AST_LEVEL_NOLEAK] = GUARANTEE_NOLEAK,   [AST_LEVEL_BASIC] = GUARANTEE_BASIC,
      [AST_LEVEL_RELAXED] = GUARANTEE_RELAXED, [AST_LEVEL_STRONG] = GUARANTEE_STRONG,
      [AST_LEVEL_NOTHROW] = GUARANTEE_NOTHROW,
  };
  LIST_EACH (field, clause->exempt_fields)
    LIST_PUSH(body->arena, exempt, lower_field(body->lowering, field));
  return LEVELS[clause->level];
}

static void add_guarantee(const FormulaSite *site, ContractCase *lowered, const AstClause *clause) {
  Guarantee level = lower_guarantee(site->body, clause, &lowered->exempt);
  if (level > lowered->guarantee) {
    lowered->guarantee = level;
    lowered->guarantee_span = clause->span;
  }
}

/* Can an unsupported clause of this kind be kept, with a stand-in for its content? */
static bool has_stand_in(AstClauseKind kind) {
  return kind == AST_CLAUSE_REQUIRES || kind == AST_CLAUSE_ENSURES || kind == AST_CLAUSE_EXITS ||
         kind == AST_CLAUSE_ASSIGNABLE || kind == AST_CLAUSE_ACCESSIBLE ||
         kind == AST_CLAUSE_DECREASES || kind == AST_CLAUSE_DIVERGES;
}

static void add_free_clause(const FormulaSite *site, FreeClauses *lowered,
                            const AstClause *clause) {
  if (clause->kind == AST_CLAUSE_ASSIGNABLE)
    add_locations(site, &lowered->assignable, clause);
  else if (clause->kind == AST_CLAUSE_ENSURES)
    LIST_PUSH(site->body->arena, &lowered->postconditions, lower_clause_formula(site, clause));
  else
    LIST_PUSH(site->body->arena, &lowered->preconditions, lower_clause_formula(site, clause));
}

static void add_clause(const FormulaSite *site, ContractCase *lowered, const AstClause *clause) {
  Arena *arena = site->body->arena;
  if (clause->is_free && clause->kind != AST_CLAUSE_UNSUPPORTED) {
    add_free_clause(site, &lowered->free, clause);
    return;
  }
  switch (clause->kind) {
  case AST_CLAUSE_REQUIRES:
    LIST_PUSH(arena, &lowered->preconditions, lower_clause_formula(site, clause));
    return;
  case AST_CLAUSE_ENSURES:
    LIST_PUSH(arena, &lowered->postconditions, lower_clause_formula(site, clause));
    return;
  case AST_CLAUSE_EXITS:
    LIST_PUSH(arena, &lowered->exits, lower_clause_formula(site, clause));
    return;
  case AST_CLAUSE_SIGNALS:
    add_signals(*site, lowered, clause);
    return;
  case AST_CLAUSE_SIGNALS_ONLY:
    allow_only(site, lowered, clause->types, clause->span);
    return;
  case AST_CLAUSE_ASSIGNABLE:
    add_locations(site, &lowered->assignable, clause);
    return;
  case AST_CLAUSE_ACCESSIBLE:
    add_locations(site, &lowered->accessible, clause);
    return;
  case AST_CLAUSE_DECREASES:
    add_measures(site, &lowered->decreases, clause);
    return;
  case AST_CLAUSE_DIVERGES:
    add_divergence(site, lowered, clause);
    return;
  case AST_CLAUSE_GUARANTEES:
    add_guarantee(site, lowered, clause);
    return;
  case AST_CLAUSE_BREAKS:
  case AST_CLAUSE_CONTINUES:
  case AST_CLAUSE_RETURNS:
    add_jump(site, lowered, clause);
    return;
  case AST_CLAUSE_CALLS:
  case AST_CLAUSE_RETAINS:
    return; /* see callbacks.h */
  case AST_CLAUSE_UNSAFE:
    site->body->method->is_unsafe |= site->is_in_method_contract;
    return;
  case AST_CLAUSE_COVERS:
    return; /* see template.h */
  case AST_CLAUSE_LOOP_INVARIANT:
  case AST_CLAUSE_INVARIANT:
  case AST_CLAUSE_INITIALLY:
  case AST_CLAUSE_CONSTRAINT:
  case AST_CLAUSE_REPRESENTS:
  case AST_CLAUSE_ASSERT:
  case AST_CLAUSE_ASSUME:
  case AST_CLAUSE_SET:
  case AST_CLAUSE_UNSUPPORTED:
    return; /* out of place, which the parser allows only in a case that is unsupported */
  }
}

/* Cases */

/* A behaviour other than plain `behavior` allows one kind of jump at most. */
static bool admits_clause(AstBehaviour behaviour, AstClauseKind kind) {
  AstBehaviour own = kind == AST_CLAUSE_BREAKS      ? AST_BEHAVIOUR_BREAK
                     : kind == AST_CLAUSE_CONTINUES ? AST_BEHAVIOUR_CONTINUE
                     : kind == AST_CLAUSE_RETURNS   ? AST_BEHAVIOUR_RETURN
                                                    : behaviour;
  return behaviour == AST_BEHAVIOUR_ANY || behaviour == own;
}

static void apply_behaviour(const FormulaSite *site, ContractCase *lowered,
                            AstBehaviour behaviour) {
  switch (behaviour) {
  case AST_BEHAVIOUR_ANY:
    return;
  case AST_BEHAVIOUR_NORMAL:
    lowered->behavior = BEHAVIOR_NORMAL;
    return;
  case AST_BEHAVIOUR_EXCEPTIONAL:
    lowered->behavior = BEHAVIOR_EXCEPTIONAL;
    return;
  case AST_BEHAVIOUR_BREAK:
  case AST_BEHAVIOUR_CONTINUE:
  case AST_BEHAVIOUR_RETURN:
    LIST_PUSH(site->body->arena, &lowered->postconditions,
              formula_truth(site, false, lowered->span));
    allow_only(site, lowered, (AstTypeList){0}, lowered->span);
    return;
  }
}

/* The constraints of `Unsafe` itself speak only of raw memory, so other proofs go without them. */
static void take_constraints(Body *body, ContractCase *lowered) {
  LIST_APPEND(body->arena, &body->method->constraints, lowered->preconditions);
  if (body->method->origin == ORIGIN_LIBRARY)
    lowered->preconditions = (FormulaList){0};
}

static const ContractCase *lower_case(const FormulaSite *site, const AstSpecCase *written) {
  ContractCase *lowered = ARENA_NEW(site->body->arena, ContractCase);
  lowered->span = written->span;
  LIST_EACH (clause, written->clauses) {
    const Unsupported *unsupported =
        has_stand_in(clause->kind) ? NULL : clause_unsupported(site, clause);
    if (!unsupported && admits_clause(written->behaviour, clause->kind))
      add_clause(site, lowered, clause);
    if (!lowered->unsupported)
      lowered->unsupported = unsupported;
  }
  apply_behaviour(site, lowered, written->behaviour);
  if (site->is_in_method_contract && site->body->method->is_unsafe)
    take_constraints(site->body, lowered);
  return lowered;
}

/* `calls` and `retains` alone make no case, so the method still takes the cases of another. */
static bool only_lists_uses(const AstSpecCase *written) {
  LIST_EACH (clause, written->clauses) {
    if (clause->kind != AST_CLAUSE_CALLS && clause->kind != AST_CLAUSE_RETAINS)
      return false;
  }
  return written->clauses.count > 0 && written->behaviour == AST_BEHAVIOUR_ANY;
}

/* Adds the cases of `written`, if any, to `contract`, which is made if it is NULL. */
static Contract *add_cases(const FormulaSite *site, Contract *contract,
                           const AstContract *written) {
  if (!written)
    return contract;
  LIST_EACH (spec_case, written->cases) {
    if (only_lists_uses(&spec_case))
      continue;
    if (!contract) {
      contract = ARENA_NEW(site->body->arena, Contract);
      contract->span = written->span;
    }
    LIST_PUSH(site->body->arena, &contract->cases, lower_case(site, &spec_case));
  }
  return contract;
}

const Contract *lower_method_contract(Body *body, MethodSymbol *method) {
  FormulaSite site = {body, .is_in_method_contract = true};
  Contract *contract =
      add_cases(&site, NULL, method->declaration ? method->declaration->contract : NULL);
  return add_cases(&site, contract, method->specification ? method->specification->contract : NULL);
}

const Contract *lower_statement_contract(Body *body, AstStmt *statement) {
  return add_cases(&(FormulaSite){body, .is_in_statement = true}, NULL, statement->contract);
}

const LoopContract *lower_loop_contract(Body *body, AstStmt *statement) {
  FormulaSite site = {body, .is_in_statement = true};
  LoopContract *contract = ARENA_NEW(body->arena, LoopContract);
  LIST_EACH (clause, statement->contract->cases.items[0].clauses) {
    if (clause->is_free && clause->kind != AST_CLAUSE_UNSUPPORTED)
      add_free_clause(&site, &contract->free, clause);
    else if (clause->kind == AST_CLAUSE_LOOP_INVARIANT)
      LIST_PUSH(body->arena, &contract->invariants, lower_clause_formula(&site, clause));
    else if (clause->kind == AST_CLAUSE_DECREASES)
      add_measures(&site, &contract->decreases, clause);
    else if (clause->kind == AST_CLAUSE_ASSIGNABLE)
      add_locations(&site, &contract->assignable, clause);
    else if (clause->kind == AST_CLAUSE_UNSUPPORTED && !contract->unsupported)
      contract->unsupported = clause_unsupported(&site, clause);
  }
  return contract;
}
