#include "prover/analysis/outside_write.h"

#include "prover/analysis/invariant_alias.h"
#include "prover/analysis/specification.h"
#include "prover/analysis/written_invariant.h"

/* Which invariants read a field */

FormulaList outside_write_clauses(Analysis *analysis, Arena *arena, const Class *class,
                                  bool is_static) {
  FormulaList clauses = {0};
  if (class->origin == ORIGIN_LIBRARY)
    return clauses;
  const Invariants *invariants = invariants_of(analysis, class);
  if (is_static) {
    FormulaList statics =
        class->static_invariants.count > 0 || !analysis->options.is_non_null_default
            ? static_invariants_of(analysis, class)
            : (FormulaList){0};
    LIST_EACH (formula, statics) {
      if (!formula_owns_heap(analysis, formula))
        LIST_PUSH(arena, &clauses, formula);
    }
    return clauses;
  }
  LIST_EACH (part, invariants->parts) {
    if (part.class == class && invariants->is_written && !invariants->is_spatial)
      LIST_PUSH(arena, &clauses, part.formula);
  }
  return clauses;
}

typedef struct Mention {
  const Field *field;
  bool reads_value;
  bool reads_contents;
} Mention;

static bool names_field(const Formula *formula, const Field *field) {
  return formula->kind == FORMULA_FIELD && formula->field == field &&
         (field->is_static || formula->operands.items[0]->kind == FORMULA_THIS);
}

/* A pure method or a model field of the object itself may read any of its fields. */
static bool may_hide_field(const Formula *formula, const Field *field) {
  bool is_abstract = formula->kind == FORMULA_CALL ||
                     (formula->kind == FORMULA_FIELD && !field_is_stored(formula->field));
  if (!is_abstract)
    return false;
  if (field->is_static)
    return (formula->kind == FORMULA_CALL ? formula->method->owner : formula->field->owner) ==
           field->owner;
  return formula->operands.count > 0 && formula->operands.items[0]->kind == FORMULA_THIS;
}

static void note_mention(const Formula *formula, void *context) {
  Mention *mention = context;
  bool is_hidden = may_hide_field(formula, mention->field);
  mention->reads_value |= is_hidden || names_field(formula, mention->field);
  mention->reads_contents |= is_hidden;
  bool looks_inside = formula->kind == FORMULA_FIELD || formula->kind == FORMULA_ELEMENT ||
                      formula->kind == FORMULA_CALL || formula->kind == FORMULA_INVARIANT_FOR ||
                      formula->kind == FORMULA_NON_NULL_ELEMENTS;
  LIST_EACH (operand, formula->operands)
    mention->reads_contents |= looks_inside && names_field(operand, mention->field);
}

static void add_dependent(Analysis *analysis, Dependents *dependents, const Class *class,
                          const Field *field) {
  Mention mention = {.field = field};
  FormulaList clauses = outside_write_clauses(analysis, analysis->arena, class, field->is_static);
  LIST_EACH (clause, clauses)
    formula_walk(clause, note_mention, &mention);
  if (mention.reads_value)
    LIST_PUSH(analysis->arena, &dependents->on_value, class);
  if (mention.reads_contents && field->type.kind == TYPE_REFERENCE)
    LIST_PUSH(analysis->arena, &dependents->on_contents, class);
}

const Dependents *outside_write_dependents(Analysis *analysis, const Field *field) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_INVARIANT_DEPENDENTS, {field}});
  if (*known)
    return *known;
  Dependents *dependents = ARENA_NEW(analysis->arena, Dependents);
  *known = dependents;
  if (!field->owner)
    return dependents;
  if (field->is_static) {
    LIST_EACH (class, analysis->program->classes) {
      if (class == field->owner || class->static_invariants.count > 0)
        add_dependent(analysis, dependents, class, field);
    }
    return dependents;
  }
  LIST_EACH (class, analysis->constrained) {
    if (class_is_subtype(class, field->owner))
      add_dependent(analysis, dependents, class, field);
  }
  return dependents;
}

static void note_library_state(const Formula *formula, void *reads) {
  if (formula->operands.count == 0 || formula->operands.items[0]->kind != FORMULA_THIS)
    return;
  if (formula->kind == FORMULA_CALL)
    *(bool *)reads |= !origin_is_source(formula->method->origin);
  else if (formula->kind == FORMULA_FIELD)
    *(bool *)reads |= !origin_is_source(formula->field->owner->origin);
}

static bool reads_library_state(Analysis *analysis, Arena *arena, const Class *class) {
  bool reads = false;
  FormulaList clauses = outside_write_clauses(analysis, arena, class, false);
  LIST_EACH (clause, clauses)
    formula_walk(clause, note_library_state, &reads);
  return reads;
}

bool outside_write_may_give_view(const Method *callee) {
  const Class *result = callee->result.class;
  return !origin_is_source(callee->origin) && result && result->is_interface;
}

ClassList outside_write_by_library(Analysis *analysis, Arena *arena, const Expr *call,
                                   uint32_t index) {
  const Method *callee = call->call.method;
  const Variable *argument = call->call.arguments.items[index].variable;
  Type declared = callee->parameters.items[index]->type;
  ClassList classes = {0};
  bool is_harmless = callee->is_pure && !outside_write_may_give_view(callee);
  if (origin_is_source(callee->origin) || is_harmless || !argument ||
      declared.kind != TYPE_REFERENCE || declared.class == analysis->program->object ||
      (callee->kind == METHOD_CONSTRUCTOR && index == 0))
    return classes;
  LIST_EACH (class, analysis->constrained) {
    Type type = type_of_class(class);
    bool may_be = type_is_subtype(argument->type, type) || type_is_subtype(type, argument->type);
    if (may_be && reads_library_state(analysis, arena, class))
      LIST_PUSH(arena, &classes, class);
  }
  return classes;
}

/* Which methods write them */

bool outside_write_is_exempt(Analysis *analysis, const Method *method) {
  return origin_is_source(method->origin) && !specification_of(analysis, method)->keeps_invariants;
}

typedef struct Search {
  Analysis *analysis;
  Arena *arena;
  const Method *subject;
  MethodList visited[2]; /* by whether they run on the subject's `this` */
  bool is_found;
} Search;

typedef struct Visit {
  Search *search;
  const Variable *self; /* that holds the subject's `this`, or NULL */
  VariableList parts;   /* that may hold an object into which another's invariant looks */
  bool is_subject;
} Visit;

static bool is_part(const Visit *visit, Operand operand) {
  LIST_EACH (part, visit->parts) {
    if (part == operand.variable)
      return true;
  }
  return false;
}

/* Is one of `classes` an invariant that the subject does not answer for anyway? */
static bool concerns_other(const Visit *visit, const Expr *access, ClassList classes) {
  if (!access->field.field->is_static)
    return classes.count > 0 && (!visit->self || access->field.object.variable != visit->self);
  LIST_EACH (class, classes) {
    if (class->is_interface || !class_is_subtype(visit->search->subject->owner, class))
      return true;
  }
  return false;
}

static bool gives_part(const Visit *visit, const Expr *value) {
  if (value->kind == EXPR_FLOW)
    return is_part(visit, value->flow.value);
  if (value->kind == EXPR_LOAD)
    return is_part(visit, value->element.array);
  if (value->kind != EXPR_READ)
    return false;
  const Dependents *dependents =
      outside_write_dependents(visit->search->analysis, value->field.field);
  return is_part(visit, value->field.object) ||
         concerns_other(visit, value, dependents->on_contents);
}

static void search_method(Search *search, const Method *method, bool is_on_self);

static void visit_call(const Visit *visit, const Expr *call) {
  Search *search = visit->search;
  const Method *callee = call->call.method;
  LIST_EACH (argument, call->call.arguments)
    search->is_found |= is_part(visit, argument) && !callee->is_pure &&
                        argument.variable->type.kind == TYPE_REFERENCE;
  LIST_EACH (argument, call->call.arguments)
    search->is_found |=
        argument.variable != visit->self &&
        outside_write_by_library(search->analysis, search->arena, call, argument_index).count > 0;
  if (!outside_write_is_exempt(search->analysis, callee))
    return;
  search->is_found |= call->call.kind == CALL_CONSTRUCT &&
                      invariants_of(search->analysis, callee->owner)->is_written;
  search_method(search, callee,
                visit->self && !callee->is_static &&
                    call->call.arguments.items[0].variable == visit->self);
}

static void visit_expr(const Expr *expr, void *context) {
  Visit *visit = context;
  Search *search = visit->search;
  search->is_found |=
      visit->is_subject && invariant_alias_at_stake(search->analysis, expr).count > 0;
  if (expr->kind == EXPR_ASSIGN && gives_part(visit, expr->assign.value))
    LIST_PUSH(search->arena, &visit->parts, expr->assign.target);
  else if (expr->kind == EXPR_STORE)
    search->is_found |= is_part(visit, expr->element.array);
  else if (expr->kind == EXPR_WRITE)
    search->is_found |=
        is_part(visit, expr->field.object) ||
        concerns_other(visit, expr,
                       outside_write_dependents(search->analysis, expr->field.field)->on_value);
  else if (expr->kind == EXPR_CALL)
    visit_call(visit, expr);
}

static void search_method(Search *search, const Method *method, bool is_on_self) {
  if (search->is_found || !method->body || method_list_has(search->visited[is_on_self], method))
    return;
  LIST_PUSH(search->arena, &search->visited[is_on_self], method);
  ledger_note(search->analysis->ledger, DEPENDS_ON_BODY, method);
  Visit visit = {.search = search,
                 .self = is_on_self ? method->parameters.items[0] : NULL,
                 .is_subject = method == search->subject};
  expr_walk(method->body, visit_expr, &visit);
}

bool outside_write_exists(Analysis *analysis, const Method *method) {
  if (!analysis->has_written_invariants || outside_write_is_exempt(analysis, method))
    return false;
  Search search = {.analysis = analysis, .arena = arena_new(), .subject = method};
  search_method(&search, method, !method->is_static);
  arena_free(search.arena);
  return search.is_found;
}
