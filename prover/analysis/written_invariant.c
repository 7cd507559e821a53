#include "prover/analysis/written_invariant.h"

#include "prover/analysis/dispatch.h"
#include "prover/analysis/null_stream.h"

const Formula *formula_non_null(Arena *arena, const Formula *operand) {
  Formula *null =
      formula_new(arena, FORMULA_CONSTANT, operand->type, operand->span, (FormulaList){0});
  null->constant = (Constant){.kind = TYPE_REFERENCE};
  const Formula *operands[] = {operand, null};
  Formula *test = formula_new(arena, FORMULA_OPERATION, type_plain(TYPE_BOOLEAN), operand->span,
                              (FormulaList){operands, 2, 0});
  test->op = OP_NOT_EQUAL;
  return test;
}

const Formula *formula_declared_non_null(const Analysis *analysis, const Formula *operand) {
  Type type = operand->type;
  if (!analysis->options.is_non_null_default || type.dimensions == 0 ||
      type_element(type).kind != TYPE_REFERENCE)
    return formula_non_null(analysis->arena, operand);
  return formula_new(analysis->arena, FORMULA_NON_NULL_ELEMENTS, type_plain(TYPE_BOOLEAN),
                     operand->span, (FormulaList){.items = &operand, .count = 1});
}

static const Formula *field_is_non_null(const Analysis *analysis, const Field *field) {
  Arena *arena = analysis->arena;
  const Formula *self =
      formula_new(arena, FORMULA_THIS, type_of_class(field->owner), field->span, (FormulaList){0});
  FormulaList operands = {&self, field->is_static ? 0 : 1, 0};
  Formula *read = formula_new(arena, FORMULA_FIELD, field->type, field->span, operands);
  read->field = field;
  return formula_declared_non_null(analysis, read);
}

static bool must_not_be_null(const Analysis *analysis, const Field *field) {
  return !field->is_synthetic && !field->constant && !field->is_model &&
         !null_stream_is_standard(field) &&
         analysis_is_non_null(analysis, field->type, field->nullness, field->owner->origin);
}

static void add_parts(Analysis *analysis, Invariants *invariants, const Class *class,
                      bool is_inherited) {
  Arena *arena = analysis->arena;
  LIST_EACH (field, class->fields) {
    if (field->is_static || !must_not_be_null(analysis, field))
      continue;
    LIST_PUSH(arena, &invariants->parts,
              (InvariantPart){field_is_non_null(analysis, field), class, is_inherited});
    invariants->is_written |= field->nullness == NULLNESS_NON_NULL;
  }
  LIST_EACH (formula, class->invariants) {
    LIST_PUSH(arena, &invariants->parts, (InvariantPart){formula, class, is_inherited});
    invariants->is_written |= class->origin != ORIGIN_LIBRARY;
    invariants->is_spatial |= is_inherited && formula_owns_heap(analysis, formula);
  }
}

/* Each formula is made once, so that it can be known by its address. */
FormulaList static_invariants_of(Analysis *analysis, const Class *class) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_STATIC_INVARIANTS, {class}});
  if (*known)
    return *(const FormulaList *)*known;
  FormulaList *statics = ARENA_NEW(analysis->arena, FormulaList);
  *known = statics;
  LIST_EACH (field, class->fields) {
    if (field->is_static && must_not_be_null(analysis, field))
      LIST_PUSH(analysis->arena, statics, field_is_non_null(analysis, field));
  }
  LIST_APPEND(analysis->arena, statics, class->static_invariants);
  return *statics;
}

static const Unsupported *first_unsupported(const Class *class) {
  const Unsupported *found = class->unsupported;
  if (!found && class->superclass)
    found = first_unsupported(class->superclass);
  LIST_EACH (interface, class->interfaces)
    found = found ? found : first_unsupported(interface);
  return found;
}

const Invariants *invariants_of(Analysis *analysis, const Class *class) {
  Invariants *invariants = g_hash_table_lookup(analysis->invariants, class);
  if (invariants)
    return invariants;
  invariants = ARENA_NEW(analysis->arena, Invariants);
  g_hash_table_insert(analysis->invariants, (void *)class, invariants);
  LIST_EACH (other, analysis->constrained) {
    if (class_is_subtype(class, other))
      add_parts(analysis, invariants, other, true);
  }
  /* The library was not written with its users' subclasses in mind. */
  LIST_EACH (other, analysis->constrained) {
    bool is_below = !class_is_subtype(class, other) && class->origin != ORIGIN_LIBRARY &&
                    (class_is_subtype(other, class) ||
                     flow_set_common(analysis->arena, class, other).count > 0);
    if (is_below)
      add_parts(analysis, invariants, other, false);
  }
  for (const Class *above = class; above && (above == class || above->origin != ORIGIN_LIBRARY);
       above = above->superclass)
    LIST_APPEND(analysis->arena, &invariants->statics, static_invariants_of(analysis, above));
  invariants->unsupported = first_unsupported(class);
  return invariants;
}

bool formula_owns_heap(Analysis *analysis, const Formula *formula) {
  if (formula->is_spatial)
    return true;
  if (formula->kind == FORMULA_INVARIANT_FOR) {
    Type type = formula->operands.items[0]->type;
    return type.dimensions == 0 && invariants_of(analysis, type.class)->is_spatial;
  }
  bool is_connective = formula->kind == FORMULA_AND || formula->kind == FORMULA_OR ||
                       formula->kind == FORMULA_SEPARATE || formula->kind == FORMULA_IMPLIES ||
                       formula->kind == FORMULA_CONDITIONAL;
  if (!is_connective)
    return false;
  LIST_EACH (operand, formula->operands) {
    if (formula_owns_heap(analysis, operand))
      return true;
  }
  return false;
}
