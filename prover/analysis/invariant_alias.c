#include "prover/analysis/invariant_alias.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/origin.h"
#include "prover/analysis/outside_write.h"
#include "prover/analysis/specification.h"

/* How a reference may be a part, as a set. An *own* part is one that the holder's own methods have
 * got from `this`. They answer for that invariant anyway, so only other code must mind it. */
typedef enum {
  OWN_TRACED = 1,
  OTHER_TRACED = 2,
  OWN_ALIAS = 4,
  OTHER_ALIAS = 8,
} PartKinds;

enum { TRACED = OWN_TRACED | OTHER_TRACED, ALIAS = OWN_ALIAS | OTHER_ALIAS };
enum { OWN = OWN_TRACED | OWN_ALIAS, OTHER = OTHER_TRACED | OTHER_ALIAS };

static unsigned as_alias(unsigned kinds) {
  return (kinds & OWN ? OWN_ALIAS : 0) | (kinds & OTHER ? OTHER_ALIAS : 0);
}

static unsigned as_traced(unsigned kinds) {
  return (kinds & OWN ? OWN_TRACED : 0) | (kinds & OTHER ? OTHER_TRACED : 0);
}

static unsigned as_other(unsigned kinds) {
  return (kinds & TRACED ? OTHER_TRACED : 0) | (kinds & ALIAS ? OTHER_ALIAS : 0);
}

/* The search for the parts of one invariant. A *place* is a Variable, a Field, or the result of a
 * Method. */
typedef struct Search {
  Analysis *analysis;
  Arena *arena;
  InvariantOf invariant;
  FieldList reads;        /* within the parts */
  FieldList static_roots; /* that hold a part of every object's invariant */
  bool reads_anything;    /* by a method whose reads are not known */
  bool reads_deep;        /* it looks into the objects that a part holds */
  bool reads_inherited;   /* state that the class has from the library */
  ClassList part_classes; /* those with source that a part may have */
  GHashTable *kinds;      /* by place */
  GHashTable *given;      /* by place: the step that makes its object a part later on */
  GHashTable *changes;    /* by exempt Method: the kinds of alias through which it may write */
  bool is_shared;         /* two holders may have one part */
  const Expr *loop;       /* the latest that the walk has entered */
  bool has_grown;
} Search;

/* What the invariant reads */

static bool is_of_holder(const Formula *formula) {
  return formula->operands.count == 0 || formula->operands.items[0]->kind == FORMULA_THIS;
}

static void note_ghosts(Search *search, const Class *class) {
  LIST_EACH (field, class->fields) {
    if (field->is_ghost && !field->is_static)
      field_list_add(search->arena, &search->reads, field);
  }
  if (class->superclass)
    note_ghosts(search, class->superclass);
  LIST_EACH (interface, class->interfaces)
    note_ghosts(search, interface);
}

static void note_called(Search *search, const Formula *call) {
  const Method *method = call->method;
  if (!origin_is_source(method->origin)) {
    note_ghosts(search, method->owner);
    search->reads_inherited |= !method->is_static && is_of_holder(call);
    return;
  }
  const Effects *effects =
      effects_of_targets(search->analysis, targets_of_any(search->analysis, method));
  search->reads_deep = true;
  search->reads_anything |= effects->reads_anything;
  LIST_EACH (field, effects->listed_reads)
    field_list_add(search->arena, &search->reads, field);
}

static void note_read(const Formula *formula, void *context) {
  Search *search = context;
  const Formula *object = formula->operands.count > 0 ? formula->operands.items[0] : NULL;
  bool is_opaque = formula->kind == FORMULA_INVARIANT_FOR ||
                   (formula->kind == FORMULA_FIELD && !field_is_stored(formula->field));
  bool looks_inside = formula->kind == FORMULA_FIELD || formula->kind == FORMULA_CALL ||
                      formula->kind == FORMULA_ELEMENT ||
                      formula->kind == FORMULA_NON_NULL_ELEMENTS;
  if (looks_inside && !search->invariant.is_static && object && object->kind == FORMULA_FIELD &&
      object->field->is_static)
    field_list_add(search->arena, &search->static_roots, object->field);
  if (is_opaque) {
    search->reads_anything = true;
    search->reads_deep = true;
  } else if (formula->kind == FORMULA_CALL) {
    note_called(search, formula);
  } else if (formula->kind == FORMULA_FIELD) {
    bool is_inherited =
        object && is_of_holder(formula) && !origin_is_source(formula->field->owner->origin);
    search->reads_inherited |= is_inherited;
    if (!object || is_inherited || !is_of_holder(formula))
      field_list_add(search->arena, &search->reads, formula->field);
  } else if (object &&
             (formula->kind == FORMULA_ELEMENT || formula->kind == FORMULA_NON_NULL_ELEMENTS)) {
    field_list_add(search->arena, &search->reads,
                   analysis_elements(search->analysis, object->type));
  } else {
    return;
  }
  search->reads_deep |=
      object && !is_of_holder(formula) && !(object->kind == FORMULA_FIELD && is_of_holder(object));
}

/* Does the invariant look into the object that `field` holds? */
static bool is_root(const Search *search, const Field *field) {
  if (field->is_static != search->invariant.is_static)
    return field_list_has(search->static_roots, field);
  LIST_EACH (class, outside_write_dependents(search->analysis, field)->on_contents) {
    if (class == search->invariant.class)
      return true;
  }
  return false;
}

static bool is_part_class(const Search *search, const Class *class) {
  LIST_EACH (known, search->part_classes) {
    if (class_is_subtype(class, known))
      return true;
  }
  return false;
}

static void note_part_class(Search *search, const Class *class) {
  if (!class || !origin_is_source(class->origin) || is_part_class(search, class))
    return;
  LIST_PUSH(search->arena, &search->part_classes, class);
  LIST_EACH (field, class->fields) {
    if (search->reads_deep && !field->is_static && !field->is_synthetic)
      note_part_class(search, field->type.class);
  }
}

/* Every object's invariant reads such a field, so a write to it is like one through an alias. */
static bool is_shared_variable(const Search *search, const Field *field) {
  return !search->invariant.is_static && field->is_static && !field->is_final &&
         field_list_has(search->reads, field);
}

/* Returns whether it has any parts, or reads a shared variable. */
static bool study_invariant(Search *search) {
  Analysis *analysis = search->analysis;
  InvariantOf invariant = search->invariant;
  FormulaList clauses =
      outside_write_clauses(analysis, search->arena, invariant.class, invariant.is_static);
  LIST_EACH (clause, clauses)
    formula_walk(clause, note_read, search);
  bool has_root = false;
  for (uint32_t number = 0; clauses.count > 0 && number < analysis->program->field_count;
       number++) {
    const Field *field = analysis->fields[number];
    bool is_near = field && (field->is_static ? field_list_has(search->reads, field) ||
                                                    field->owner == invariant.class
                                              : class_is_subtype(invariant.class, field->owner));
    if (is_near && is_root(search, field)) {
      has_root = true;
      note_part_class(search, field->type.class);
    }
  }
  bool reads_shared = false;
  LIST_EACH (field, search->reads)
    reads_shared |= is_shared_variable(search, field);
  return has_root || reads_shared || search->reads_inherited;
}

/* Places */

static unsigned kinds_of(const Search *search, const void *place) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(search->kinds, place));
}

static bool has_state(Type type) {
  return type.kind == TYPE_REFERENCE && (type.dimensions > 0 || !type.class->is_immutable);
}

static void add_to(Search *search, GHashTable *table, const void *key, unsigned kinds) {
  unsigned known = GPOINTER_TO_UINT(g_hash_table_lookup(table, key));
  if ((known | kinds) == known)
    return;
  g_hash_table_insert(table, (void *)key, GUINT_TO_POINTER(known | kinds));
  search->has_grown = true;
}

static void add_kinds(Search *search, const void *place, Type type, unsigned kinds) {
  if (has_state(type))
    add_to(search, search->kinds, place, kinds);
}

static void mark_shared(Search *search) {
  search->has_grown |= !search->is_shared;
  search->is_shared = true;
}

/* Does `method` run on a holder, or for a static invariant, in its class? */
static bool is_holders(const Search *search, const Method *method) {
  const Class *class = search->invariant.class;
  return class_is_subtype(method->owner, class) &&
         (search->invariant.is_static ? !class->is_interface : !method->is_static);
}

static bool is_self(const Search *search, const Method *method, Operand object) {
  return is_holders(search, method) &&
         (search->invariant.is_static || object.variable == method->parameters.items[0]);
}

/* Is it a member of which each holder has its own? */
static bool is_per_holder(const Search *search, const Class *owner, bool is_static) {
  const Class *class = search->invariant.class;
  return !search->invariant.is_static && !is_static &&
         (class_is_subtype(class, owner) || class_is_subtype(owner, class));
}

/* Forwards, from the holder's fields */

static unsigned kinds_of_read(const Search *search, Producer read) {
  const Field *field = read.expr->field.field;
  Operand object = read.expr->field.object;
  unsigned kinds = kinds_of(search, field);
  bool is_shared = search->is_shared || field_list_has(search->static_roots, field);
  if (is_root(search, field))
    kinds |= is_shared ? OTHER_ALIAS : OWN_TRACED;
  bool is_others = field->is_static ? is_root(search, field) && !is_holders(search, read.method)
                                    : is_per_holder(search, field->owner, false) &&
                                          !is_self(search, read.method, object);
  return (is_others ? as_other(kinds) : kinds) |
         (search->reads_deep ? kinds_of(search, object.variable) : 0);
}

/* The library keeps an argument in its receiver, and gives out a view or an element. */
static unsigned call_library(Search *search, Producer call) {
  const Method *callee = call.expr->call.method;
  OperandList arguments = call.expr->call.arguments;
  const Class *result = callee->result.class;
  unsigned kinds = 0;
  LIST_EACH (argument, arguments) {
    unsigned own = kinds_of(search, argument.variable);
    const Variable *receiver = arguments.items[0].variable;
    bool is_element =
        !callee->is_static && argument_index > 0 &&
        callee->parameters.items[argument_index]->type.class == search->analysis->program->object;
    if (is_element && own && receiver && !callee->is_pure && !kinds_of(search, receiver)) {
      search->reads_deep = true;
      add_kinds(search, receiver, receiver->type, as_alias(own));
    }
    kinds |= own;
    if (!search->reads_inherited || !outside_write_may_give_view(callee))
      continue;
    ClassList heirs =
        outside_write_by_library(search->analysis, search->arena, call.expr, argument_index);
    LIST_EACH (heir, heirs) {
      if (heir == search->invariant.class)
        kinds |= is_self(search, call.method, argument) ? OWN_ALIAS : OTHER_ALIAS;
    }
  }
  bool is_copy = callee->result.dimensions > 0 || callee->intrinsic == INTRINSIC_CLONE ||
                 callee->intrinsic == INTRINSIC_ARRAY_CLONE;
  bool is_element = result && !result->superclass && !result->is_interface && !callee->is_static;
  return is_copy || (is_element && !search->reads_deep) ? 0 : as_alias(kinds);
}

static void give_to(Search *search, Producer step, Operand operand, const Expr *capture);

static unsigned call_body(Search *search, Producer call, const Method *target) {
  OperandList arguments = call.expr->call.arguments;
  bool is_on_other = is_per_holder(search, target->owner, target->is_static) &&
                     !is_self(search, call.method, arguments.items[0]);
  LIST_EACH (parameter, target->parameters) {
    Operand argument = arguments.items[parameter_index];
    unsigned kinds = kinds_of(search, argument.variable);
    /* What is only on its way to this holder is no other's part. */
    if (g_hash_table_contains(search->given, parameter)) {
      give_to(search, call, argument, call.expr);
      kinds &= ~(unsigned)OWN_ALIAS;
    }
    add_kinds(search, parameter, parameter->type, as_traced(is_on_other ? as_other(kinds) : kinds));
  }
  unsigned result = as_alias(kinds_of(search, target));
  return is_on_other ? as_other(result) : result;
}

static MethodList bodies_run_by(const Search *search, Producer call) {
  const Targets *targets = targets_of(search->analysis, call.method, call.expr);
  MethodList bodies = {0};
  if (targets->runs_called && origin_is_source(targets->called->origin))
    LIST_PUSH(search->arena, &bodies, targets->called);
  LIST_EACH (target, targets->overrides) {
    if (origin_is_source(target.method->origin))
      LIST_PUSH(search->arena, &bodies, target.method);
  }
  return bodies;
}

static unsigned kinds_of_call(Search *search, Producer call) {
  unsigned kinds =
      origin_is_source(call.expr->call.method->origin) ? 0 : call_library(search, call);
  MethodList bodies = bodies_run_by(search, call);
  LIST_EACH (body, bodies)
    kinds |= call_body(search, call, body);
  return kinds;
}

static unsigned kinds_of_value(Search *search, const Method *method, const Expr *value) {
  Producer step = {.method = method, .expr = value};
  switch (value->kind) {
  case EXPR_FLOW:
    return kinds_of(search, value->flow.value.variable);
  case EXPR_READ:
    return kinds_of_read(search, step);
  case EXPR_LOAD:
    return search->reads_deep ? kinds_of(search, value->element.array.variable) : 0;
  case EXPR_CALL:
    return kinds_of_call(search, step);
  case EXPR_BLOCK:
    return value->block.steps.count > 0
               ? kinds_of_value(search, method, LIST_LAST(value->block.steps))
               : 0;
  case EXPR_IF:
    return kinds_of_value(search, method, value->branch.then) |
           (value->branch.otherwise ? kinds_of_value(search, method, value->branch.otherwise) : 0);
  default: /* the other kinds give no reference, or a new one */
    return 0;
  }
}

/* Backwards, from the step that gives an object to a holder */

typedef struct AssignmentSearch {
  const Variable *variable;
  bool is_found;
} AssignmentSearch;

static void find_assignment(const Expr *expr, void *context) {
  AssignmentSearch *search = context;
  search->is_found |= expr->kind == EXPR_ASSIGN && expr->assign.target == search->variable;
}

/* May `step` run again while `variable` keeps its value? */
static bool is_repeated(const Search *search, const Expr *step, const Variable *variable) {
  const Expr *loop = search->loop;
  if (!loop || loop->span.source != step->span.source || step->span.start < loop->span.start ||
      step->span.end > loop->span.end)
    return false;
  AssignmentSearch assignment = {.variable = variable};
  expr_walk(loop, find_assignment, &assignment);
  return !assignment.is_found;
}

static void mark_given(Search *search, const void *place, const Expr *capture) {
  if (g_hash_table_contains(search->given, place))
    return;
  g_hash_table_insert(search->given, (void *)place, (void *)capture);
  search->has_grown = true;
}

/* `capture` makes the object of `operand` a part. If two calls do, two holders may share it. */
static void give_to(Search *search, Producer step, Operand operand, const Expr *capture) {
  const Variable *variable = operand.variable;
  if (!variable || !has_state(variable->type))
    return;
  const Expr *earlier = g_hash_table_lookup(search->given, variable);
  bool makes_holder = capture->kind == EXPR_CALL && capture->call.kind == CALL_CONSTRUCT &&
                      is_holders(search, capture->call.method);
  bool is_again = earlier && earlier != capture && earlier->kind == EXPR_CALL;
  if (makes_holder && (is_again || is_repeated(search, step.expr, variable)))
    mark_shared(search);
  mark_given(search, variable, capture);
  add_kinds(search, variable, variable->type, OWN_ALIAS);
}

static void give_value(Search *search, Producer step, const Expr *value, const Expr *capture) {
  if (value->kind == EXPR_FLOW) {
    give_to(search, step, value->flow.value, capture);
  } else if (value->kind == EXPR_CALL && origin_is_source(value->call.method->origin)) {
    MethodList bodies = bodies_run_by(search, (Producer){.method = step.method, .expr = value});
    LIST_EACH (body, bodies)
      mark_given(search, body, capture);
  } else if (value->kind == EXPR_CALL) {
    LIST_EACH (argument, value->call.arguments) {
      if (outside_write_may_give_view(value->call.method) &&
          !g_str_equal(value->call.method->name, "copyOf"))
        give_to(search, step, argument, value);
    }
    if (g_str_equal(value->call.method->name, "requireNonNull"))
      give_to(search, step, value->call.arguments.items[0], capture);
  } else if (value->kind == EXPR_READ && !is_root(search, value->field.field) &&
             !is_part_class(search, value->field.field->owner)) {
    /* A field outlasts the call, which can be made again for another holder. */
    if (!is_holders(search, step.method) || value->field.field->is_static)
      mark_shared(search);
    mark_given(search, value->field.field, capture);
    add_kinds(search, value->field.field, value->field.field->type, OWN_ALIAS);
  }
}

/* Steps */

static void visit_write(Search *search, Producer write) {
  const Field *field = write.expr->field.field;
  Operand object = write.expr->field.object;
  Operand value = write.expr->field.value;
  unsigned kinds = kinds_of(search, value.variable);
  if (is_root(search, field)) {
    bool is_own = is_self(search, write.method, object);
    if (!field->is_static && is_holders(search, write.method) &&
        kinds & (is_own ? OTHER : OWN_TRACED))
      mark_shared(search);
    give_to(search, write, value, write.expr);
  } else if (!field->is_static && is_part_class(search, field->owner)) {
    if (search->reads_deep && kinds_of(search, object.variable))
      give_to(search, write, value, write.expr);
  } else {
    bool is_others = is_per_holder(search, field->owner, field->is_static) &&
                     !is_self(search, write.method, object);
    add_kinds(search, field, field->type, as_alias(is_others ? as_other(kinds) : kinds));
    if (g_hash_table_contains(search->given, field))
      give_to(search, write, value, write.expr);
  }
}

static void visit_store(Search *search, Producer store) {
  const Variable *array = store.expr->element.array.variable;
  unsigned kinds = kinds_of(search, store.expr->element.value.variable);
  if (kinds_of(search, array)) {
    if (search->reads_deep)
      give_to(search, store, store.expr->element.value, store.expr);
  } else if (array && kinds) {
    search->reads_deep = true;
    add_kinds(search, array, array->type, as_alias(kinds));
  }
}

static void visit_assignment(Search *search, Producer step) {
  const Variable *target = step.expr->assign.target;
  const Expr *value = step.expr->assign.value;
  add_kinds(search, target, target->type, kinds_of_value(search, step.method, value));
  const Expr *capture = g_hash_table_lookup(search->given, target);
  if (capture)
    give_value(search, step, value, capture);
  /* A container that is kept in a field, and has been given a part. */
  if (value->kind == EXPR_READ && !kinds_of_value(search, step.method, value) && !capture)
    add_kinds(search, value->field.field, target->type, kinds_of(search, target) & ALIAS);
}

static void visit_call(Search *search, Producer call) {
  kinds_of_call(search, call);
  OperandList arguments = call.expr->call.arguments;
  if (search->reads_deep && call.expr->call.method->insertion != INSERTION_NONE &&
      kinds_of(search, arguments.items[0].variable) & TRACED)
    give_to(search, call, LIST_LAST(arguments), call.expr);
}

static void spread(Producer step, void *context) {
  Search *search = context;
  const Expr *expr = step.expr;
  if (expr->kind == EXPR_LOOP) {
    search->loop = expr;
  } else if (expr->kind == EXPR_ASSIGN) {
    visit_assignment(search, step);
  } else if (expr->kind == EXPR_WRITE) {
    visit_write(search, step);
  } else if (expr->kind == EXPR_STORE) {
    visit_store(search, step);
  } else if (expr->kind == EXPR_CALL) {
    visit_call(search, step);
  } else if (expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_RETURN) {
    add_kinds(search, step.method, step.method->result,
              kinds_of(search, expr->flow.value.variable));
    const Expr *capture = g_hash_table_lookup(search->given, step.method);
    if (capture)
      give_to(search, step, expr->flow.value, capture);
  }
}

/* The steps that write through an alias */

static bool is_read(const Search *search, const Field *field) {
  return search->reads_anything || field_list_has(search->reads, field);
}

/* A step of an iterator moves only the iterator. */
static bool may_change_part(const Search *search, Producer call) {
  Analysis *analysis = search->analysis;
  const Method *callee = call.expr->call.method;
  const Effects *effects =
      effects_of_targets(analysis, targets_of(analysis, call.method, call.expr));
  bool is_librarys = !origin_is_source(callee->origin);
  if (is_librarys && (g_str_equal(callee->name, "next") || g_str_equal(callee->name, "previous")))
    return false;
  bool may = effects->writes_anything || (is_librarys && effects->runs_unknown) ||
             (search->reads_anything && effects_may_change(effects));
  LIST_EACH (field, search->reads)
    may = may || effects_may_write(effects, field);
  return may;
}

static unsigned aliases_changed_by(const Search *search, Producer step) {
  const Expr *expr = step.expr;
  if (expr->kind == EXPR_WRITE && is_shared_variable(search, expr->field.field))
    return step.method == expr->field.field->owner->initializer ? 0 : OTHER_ALIAS;
  if (expr->kind == EXPR_WRITE && is_read(search, expr->field.field))
    return kinds_of(search, expr->field.object.variable) & ALIAS;
  if (expr->kind == EXPR_STORE &&
      is_read(search, analysis_elements(search->analysis, expr->element.array_type)))
    return kinds_of(search, expr->element.array.variable) & ALIAS;
  if (expr->kind != EXPR_CALL)
    return 0;
  unsigned kinds = 0;
  LIST_EACH (argument, expr->call.arguments) {
    bool is_made = argument_index == 0 && expr->call.method->kind == METHOD_CONSTRUCTOR;
    kinds |= is_made ? 0 : kinds_of(search, argument.variable) & ALIAS;
  }
  if (kinds && !may_change_part(search, step))
    kinds = 0;
  return kinds | GPOINTER_TO_UINT(g_hash_table_lookup(search->changes, expr->call.method));
}

static void note_exempt_change(Producer step, void *context) {
  Search *search = context;
  if (outside_write_is_exempt(search->analysis, step.method))
    add_to(search, search->changes, step.method, aliases_changed_by(search, step));
}

static InvariantOfList *list_of(Analysis *analysis, const Expr *step) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_ALIASED_STEPS, {step}});
  if (!*known)
    *known = ARENA_NEW(analysis->arena, InvariantOfList);
  return (InvariantOfList *)*known;
}

static void note_at_stake(Producer step, void *context) {
  const Search *search = context;
  unsigned kinds = aliases_changed_by(search, step);
  if (is_holders(search, step.method))
    kinds &= search->invariant.is_static ? 0 : OTHER_ALIAS;
  if (kinds)
    LIST_PUSH(search->analysis->arena, list_of(search->analysis, step.expr), search->invariant);
}

static void settle(Search *search, void (*visit)(Producer step, void *context)) {
  do {
    search->has_grown = false;
    origins_walk_program(search->analysis, visit, search);
  } while (search->has_grown);
}

static void search_invariant(Analysis *analysis, InvariantOf invariant) {
  g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) given = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) changes = g_hash_table_new(NULL, NULL);
  Search search = {.analysis = analysis,
                   .arena = arena_new(),
                   .invariant = invariant,
                   .kinds = kinds,
                   .given = given,
                   .changes = changes};
  if (study_invariant(&search)) {
    settle(&search, spread);
    settle(&search, note_exempt_change);
    origins_walk_program(analysis, note_at_stake, &search);
  }
  arena_free(search.arena);
}

InvariantOfList invariant_alias_at_stake(Analysis *analysis, const Expr *step) {
  bool may_write = step->kind == EXPR_WRITE || step->kind == EXPR_STORE || step->kind == EXPR_CALL;
  if (!may_write || !analysis->has_written_invariants)
    return (InvariantOfList){0};
  const void **known = analysis_memo(analysis, (MemoKey){.kind = ANALYSIS_ALIASED_STEPS});
  if (!*known) {
    *known = analysis;
    LIST_EACH (class, analysis->constrained)
      search_invariant(analysis, (InvariantOf){.class = class});
    LIST_EACH (class, analysis->program->classes) {
      if (class->static_invariants.count > 0)
        search_invariant(analysis, (InvariantOf){.class = class, .is_static = true});
    }
  }
  return *list_of(analysis, step);
}
