/* Formulas in the syntax of contracts, with only the parentheses that they need. */
#include "core/calculus/print/print.h"

/* From loosest to tightest. */
typedef enum {
  LEVEL_CONDITIONAL,
  LEVEL_IMPLICATION,
  LEVEL_DISJUNCTION,
  LEVEL_CONJUNCTION,
  LEVEL_BIT_OR,
  LEVEL_BIT_XOR,
  LEVEL_BIT_AND,
  LEVEL_EQUALITY,
  LEVEL_RELATION,
  LEVEL_SHIFT,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_PREFIX,
  LEVEL_PRIMARY,
} Level;

static const Level OPERATOR_LEVELS[] = {
    [OP_ADD] = LEVEL_SUM,
    [OP_SUBTRACT] = LEVEL_SUM,
    [OP_MULTIPLY] = LEVEL_PRODUCT,
    [OP_DIVIDE] = LEVEL_PRODUCT,
    [OP_REMAINDER] = LEVEL_PRODUCT,
    [OP_SHIFT_LEFT] = LEVEL_SHIFT,
    [OP_SHIFT_RIGHT] = LEVEL_SHIFT,
    [OP_SHIFT_RIGHT_UNSIGNED] = LEVEL_SHIFT,
    [OP_AND] = LEVEL_BIT_AND,
    [OP_OR] = LEVEL_BIT_OR,
    [OP_XOR] = LEVEL_BIT_XOR,
    [OP_EQUAL] = LEVEL_EQUALITY,
    [OP_NOT_EQUAL] = LEVEL_EQUALITY,
    [OP_LESS] = LEVEL_RELATION,
    [OP_LESS_EQUAL] = LEVEL_RELATION,
    [OP_GREATER] = LEVEL_RELATION,
    [OP_GREATER_EQUAL] = LEVEL_RELATION,
    [OP_NEGATE] = LEVEL_PREFIX,
    [OP_COMPLEMENT] = LEVEL_PREFIX,
    [OP_NOT] = LEVEL_PREFIX,
    [OP_CONVERT] = LEVEL_PREFIX,
};

/* A formula's text, and the level of its outermost operator. */
typedef struct Phrase {
  Level level;
  const char *text;
} Phrase;

static Phrase phrase_of(Arena *arena, const Formula *formula);

static Phrase primary(const char *text) {
  return (Phrase){LEVEL_PRIMARY, text};
}

/* Operand number `index`, for a place that takes `level` or tighter. */
static const char *operand(Arena *arena, const Formula *formula, uint32_t index, Level level) {
  Phrase phrase = phrase_of(arena, formula->operands.items[index]);
  return phrase.level < level ? arena_format(arena, "(%s)", phrase.text) : phrase.text;
}

/* `name(…)` with the operands from `first` on. */
static Phrase application(Arena *arena, const char *name, const Formula *formula, uint32_t first) {
  const char *arguments = "";
  for (uint32_t index = first; index < formula->operands.count; index++)
    arguments = arena_format(arena, "%s%s%s", arguments, index > first ? ", " : "",
                             operand(arena, formula, index, LEVEL_CONDITIONAL));
  return primary(arena_format(arena, "%s(%s)", name, arguments));
}

/* Operators group to the left, but `==>` to the right, and comparisons not at all. */
static Phrase infix(Arena *arena, const Formula *formula, const char *spelling, Level level) {
  bool is_right = level == LEVEL_IMPLICATION;
  bool is_left = !is_right && level != LEVEL_EQUALITY && level != LEVEL_RELATION;
  const char *left = operand(arena, formula, 0, is_left ? level : level + 1);
  const char *right = operand(arena, formula, 1, is_right ? level : level + 1);
  return (Phrase){level, arena_format(arena, "%s %s %s", left, spelling, right)};
}

static Phrase cast(Arena *arena, Type type, const char *value) {
  return (Phrase){LEVEL_PREFIX, arena_format(arena, "(%s) %s", type_name(arena, type), value)};
}

static Phrase operation(Arena *arena, const Formula *formula) {
  const char *spelling = operator_spelling(formula->op);
  if (!operator_is_unary(formula->op))
    return infix(arena, formula, spelling, OPERATOR_LEVELS[formula->op]);
  if (formula->op == OP_CONVERT)
    return cast(arena, formula->type, operand(arena, formula, 0, LEVEL_PREFIX));
  const char *value = operand(arena, formula, 0, LEVEL_PRIMARY);
  return (Phrase){LEVEL_PREFIX, arena_format(arena, "%s%s", spelling, value)};
}

static Phrase constant(Arena *arena, Constant value) {
  const char *text = constant_to_source(arena, value);
  return (Phrase){text[0] == '-' ? LEVEL_PREFIX : LEVEL_PRIMARY, text};
}

/* `object.name`, where the object is operand number `index`; without one, `Owner.name`. */
static const char *member(Arena *arena, const Formula *formula, uint32_t index, const Class *owner,
                          Name name) {
  const char *qualifier = index < formula->operands.count
                              ? operand(arena, formula, index, LEVEL_PRIMARY)
                              : type_name(arena, type_of_class(owner));
  return arena_format(arena, "%s.%s", qualifier, name);
}

static Phrase call(Arena *arena, const Formula *formula) {
  const Method *method = formula->method;
  uint32_t receiver = method->is_static ? formula->operands.count : 0;
  const char *name = member(arena, formula, receiver, method->owner, method->name);
  return application(arena, name, formula, method->is_static ? 0 : 1);
}

static const char *indexed(Arena *arena, const Formula *formula) {
  return arena_format(arena, "%s[%s]", operand(arena, formula, 0, LEVEL_PRIMARY),
                      operand(arena, formula, 1, LEVEL_CONDITIONAL));
}

static Phrase conditional(Arena *arena, const Formula *formula) {
  return (Phrase){LEVEL_CONDITIONAL,
                  arena_format(arena, "%s ? %s : %s", operand(arena, formula, 0, LEVEL_IMPLICATION),
                               operand(arena, formula, 1, LEVEL_CONDITIONAL),
                               operand(arena, formula, 2, LEVEL_CONDITIONAL))};
}

static Phrase quantified(Arena *arena, const char *keyword, const Formula *formula) {
  const char *bound = type_name(arena, formula->bound.items[0]->type);
  LIST_EACH (variable, formula->bound)
    bound = arena_format(arena, "%s%s %s", bound, variable_index > 0 ? "," : "",
                         print_variable(arena, variable));
  return primary(arena_format(arena, "(%s %s; %s; %s)", keyword, bound,
                              operand(arena, formula, 0, LEVEL_CONDITIONAL),
                              operand(arena, formula, 1, LEVEL_CONDITIONAL)));
}

static Phrase sequence_of(Arena *arena, const Formula *formula) {
  const Variable *index = formula->bound.items[0];
  return primary(arena_format(arena, "(\\seq_def %s %s; %s; %s; %s)", type_name(arena, index->type),
                              print_variable(arena, index),
                              operand(arena, formula, 0, LEVEL_CONDITIONAL),
                              operand(arena, formula, 1, LEVEL_CONDITIONAL),
                              operand(arena, formula, 2, LEVEL_CONDITIONAL)));
}

static Phrase element_range(Arena *arena, const Formula *formula) {
  return primary(arena_format(arena, "%s[%s..%s]", operand(arena, formula, 0, LEVEL_PRIMARY),
                              operand(arena, formula, 1, LEVEL_CONDITIONAL),
                              operand(arena, formula, 2, LEVEL_CONDITIONAL)));
}

/* A contract has no union of flows, so several become a disjunction. */
static Phrase flow_test(Arena *arena, const Formula *formula) {
  const char *subject = operand(arena, formula, 0, LEVEL_SHIFT);
  FlowPattern part = formula->pattern;
  Phrase test = primary(part.is_any ? "true" : "false");
  LIST_EACH (flow, formula->pattern.included) {
    part.included = (FlowList){&flow, 1, 1};
    bool is_subtree = flow.kind == FLOW_EXCEPTION && !part.is_exact;
    const char *text = arena_format(arena, "%s %s %s", subject,
                                    is_subtree ? "<:" : "==", flow_pattern_name(arena, &part));
    test = flow_index == 0
               ? (Phrase){LEVEL_EQUALITY, text}
               : (Phrase){LEVEL_DISJUNCTION, arena_format(arena, "%s || %s", test.text, text)};
  }
  return test;
}

static Phrase instance_test(Arena *arena, const Formula *formula) {
  return (Phrase){LEVEL_RELATION,
                  arena_format(arena, "%s instanceof %s", operand(arena, formula, 0, LEVEL_SHIFT),
                               type_name(arena, formula->tested))};
}

static Phrase points_to(Arena *arena, const Formula *formula) {
  const char *place = member(arena, formula, 1, formula->field->owner, formula->field->name);
  const char *pattern = operand(arena, formula, 0, LEVEL_RELATION);
  return (Phrase){LEVEL_EQUALITY, arena_format(arena, "%s |-> %s", place, pattern)};
}

static Phrase phrase_of(Arena *arena, const Formula *formula) {
  switch (formula->kind) {
  case FORMULA_CONSTANT:
    return constant(arena, formula->constant);
  case FORMULA_VARIABLE:
    return primary(print_variable(arena, formula->variable));
  case FORMULA_THIS:
    return primary("this");
  case FORMULA_RESULT:
    return primary("\\result");
  case FORMULA_EXCEPTION:
    return primary("\\exception");
  case FORMULA_FIELD:
    return primary(member(arena, formula, 0, formula->field->owner, formula->field->name));
  case FORMULA_ELEMENT:
    return primary(indexed(arena, formula));
  case FORMULA_LENGTH:
    return primary(member(arena, formula, 0, NULL, "length"));
  case FORMULA_OPERATION:
    return operation(arena, formula);
  case FORMULA_AND:
    return infix(arena, formula, "&&", LEVEL_CONJUNCTION);
  case FORMULA_OR:
    return infix(arena, formula, "||", LEVEL_DISJUNCTION);
  case FORMULA_IMPLIES:
    return infix(arena, formula, "==>", LEVEL_IMPLICATION);
  case FORMULA_CONDITIONAL:
    return conditional(arena, formula);
  case FORMULA_FORALL:
    return quantified(arena, formula->is_spatial ? "\\forall*" : "\\forall", formula);
  case FORMULA_EXISTS:
    return quantified(arena, "\\exists", formula);
  case FORMULA_SUM:
    return quantified(arena, "\\sum", formula);
  case FORMULA_PRODUCT:
    return quantified(arena, "\\product", formula);
  case FORMULA_MINIMUM:
    return quantified(arena, "\\min", formula);
  case FORMULA_MAXIMUM:
    return quantified(arena, "\\max", formula);
  case FORMULA_OLD:
    return application(arena, "\\old", formula, 0);
  case FORMULA_FRESH:
    return application(arena, "\\fresh", formula, 0);
  case FORMULA_INSTANCE_OF:
    return instance_test(arena, formula);
  case FORMULA_TYPE_OF:
    return application(arena, "\\typeof", formula, 0);
  case FORMULA_TYPE:
    return primary(arena_format(arena, "\\type(%s)", type_name(arena, formula->tested)));
  case FORMULA_SUBTYPE:
    return infix(arena, formula, "<:", LEVEL_RELATION);
  case FORMULA_INVARIANT_FOR:
    return application(arena, "\\invariant_for", formula, 0);
  case FORMULA_MEMORY:
    return application(arena, memory_test_name(formula->memory.test), formula, 0);
  case FORMULA_NON_NULL_ELEMENTS:
    return application(arena, "\\nonnullelements", formula, 0);
  case FORMULA_CALL:
    return call(arena, formula);
  case FORMULA_FLOW:
    return primary("\\flow");
  case FORMULA_FLOW_IN:
    return flow_test(arena, formula);
  case FORMULA_MATCH:
    return infix(arena, formula, "==", LEVEL_EQUALITY);
  case FORMULA_SEQUENCE_EMPTY:
    return primary("\\seq_empty");
  case FORMULA_SEQUENCE_SINGLETON:
    return application(arena, "\\seq_singleton", formula, 0);
  case FORMULA_SEQUENCE_CONCAT:
    return application(arena, "\\seq_concat", formula, 0);
  case FORMULA_SEQUENCE_ITEM:
    return cast(arena, formula->type, indexed(arena, formula));
  case FORMULA_SEQUENCE_PART:
    return application(arena, "\\seq_sub", formula, 0);
  case FORMULA_SEQUENCE_REVERSE:
    return application(arena, "\\seq_reverse", formula, 0);
  case FORMULA_SEQUENCE_OF:
    return sequence_of(arena, formula);
  case FORMULA_SET_OF_FIELD:
    return primary(
        arena_format(arena, "\\singleton(%s)",
                     member(arena, formula, 0, formula->field->owner, formula->field->name)));
  case FORMULA_SET_OF_OBJECT:
    return application(arena, "\\all_fields", formula, 0);
  case FORMULA_SET_OF_ELEMENTS:
    return element_range(arena, formula);
  case FORMULA_SET_UNION:
    return formula->operands.count == 0 ? primary("\\empty")
                                        : application(arena, "\\set_union", formula, 0);
  case FORMULA_SET_UNION_OVER:
    return quantified(arena, "\\infinite_union", formula);
  case FORMULA_SET_INTERSECTION:
    return application(arena, "\\intersect", formula, 0);
  case FORMULA_SET_DIFFERENCE:
    return application(arena, "\\set_minus", formula, 0);
  case FORMULA_SUBSET:
    return application(arena, "\\subset", formula, 0);
  case FORMULA_WILDCARD:
    return primary("_");
  case FORMULA_BINDER:
    return primary(arena_format(arena, "?%s", print_variable(arena, formula->variable)));
  case FORMULA_EMPTY_HEAP:
    return primary("emp");
  case FORMULA_POINTS_TO:
    return points_to(arena, formula);
  case FORMULA_OWNS_ARRAY:
    return (Phrase){LEVEL_EQUALITY,
                    arena_format(arena, "%s[*] |-> _", operand(arena, formula, 0, LEVEL_PRIMARY))};
  case FORMULA_PREDICATE:
    return application(arena, formula->predicate->name, formula, 0);
  case FORMULA_SEPARATE:
    return infix(arena, formula, "**", LEVEL_CONJUNCTION);
  case FORMULA_UNSUPPORTED:
    return primary(arena_format(arena, "(* %s *)", formula->unsupported->reason));
  }
  g_assert_not_reached();
}

const char *print_formula(Arena *arena, const Formula *formula) {
  return phrase_of(arena, formula).text;
}

const char *print_variable(Arena *arena, const Variable *variable) {
  return variable->name ? variable->name : arena_format(arena, "%%%u", variable->slot);
}
