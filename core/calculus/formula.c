#include "core/calculus/formula.h"

Formula *formula_new(Arena *arena, FormulaKind kind, Type type, Span span, FormulaList operands) {
  Formula *formula = ARENA_NEW(arena, Formula);
  formula->kind = kind;
  formula->type = type;
  formula->span = span;
  formula->operands = LIST_COPY(arena, operands);
  formula->is_spatial = kind == FORMULA_EMPTY_HEAP || kind == FORMULA_POINTS_TO ||
                        kind == FORMULA_OWNS_ARRAY || kind == FORMULA_PREDICATE;
  LIST_EACH (operand, operands)
    formula->is_spatial = formula->is_spatial || operand->is_spatial;
  return formula;
}

void formula_walk(const Formula *formula, void (*visit)(const Formula *formula, void *context),
                  void *context) {
  visit(formula, context);
  LIST_EACH (operand, formula->operands)
    formula_walk(operand, visit, context);
}

const char *memory_test_name(MemoryTest test) {
  static const char *const NAMES[] = {
      [MEMORY_VALID] = "\\valid",     [MEMORY_INITIALISED] = "\\initialised",
      [MEMORY_ALIGNED] = "\\aligned", [MEMORY_ALLOCATED] = "\\allocated",
      [MEMORY_TYPED] = "\\typed",
  };
  return NAMES[test];
}
