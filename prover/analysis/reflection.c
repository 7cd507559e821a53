#include "prover/analysis/reflection.h"

/* A method of the JDK that opens a class's private members, and which of its arguments say whose
 * and which. */
typedef struct Opener {
  const char *name;
  uint32_t argument_count;
  uint32_t class_argument;
  uint32_t name_argument; /* 0 if it has none */
  bool finds_methods;
} Opener;

static const Opener OPENERS[] = {
    {.name = "getDeclaredField", .argument_count = 2, .name_argument = 1},
    {.name = "getDeclaredFields", .argument_count = 1},
    {.name = "getDeclaredMethod", .argument_count = 3, .name_argument = 1, .finds_methods = true},
    {.name = "getDeclaredMethods", .argument_count = 1, .finds_methods = true},
    {.name = "objectFieldOffset", .argument_count = 3, .class_argument = 1, .name_argument = 2},
    {.name = "allocateInstance", .argument_count = 2, .class_argument = 1},
    {.name = "privateLookupIn", .argument_count = 2},
};

typedef struct Survey {
  Arena *arena;
  Reflection *reflection;
  const Method *method;
} Survey;

typedef struct LiteralSearch {
  const Variable *variable;
  uint32_t assignments;
  const Class *class;
} LiteralSearch;

static void note_assignment(const Expr *expr, void *context) {
  LiteralSearch *search = context;
  if (expr->kind != EXPR_ASSIGN || expr->assign.target != search->variable)
    return;
  search->assignments++;
  if (expr->assign.value->kind == EXPR_CLASS_LITERAL)
    search->class = expr->assign.value->test.type.class;
}

/* NULL unless `operand` can only be one class literal. */
static const Class *class_named_by(const Method *method, Operand operand) {
  if (!operand.variable || operand.variable->role == VARIABLE_PARAMETER)
    return NULL;
  LiteralSearch search = {.variable = operand.variable};
  expr_walk(method->body, note_assignment, &search);
  return search.assignments == 1 ? search.class : NULL;
}

static void add_lookup(const Survey *survey, const Opener *opener, OperandList arguments) {
  MemberLookup lookup = {
      .class = class_named_by(survey->method, arguments.items[opener->class_argument]),
      .finds_methods = opener->finds_methods,
  };
  Operand name = arguments.items[opener->name_argument];
  if (opener->name_argument > 0 && !name.variable && name.constant.string)
    lookup.name = text_to_utf8(survey->arena, *name.constant.string);
  LIST_PUSH(survey->arena, &survey->reflection->lookups, lookup);
}

static bool is_update(const Method *method) {
  static const char *const PREFIXES[] = {
      "allocateInstance", "compareAnd", "getAnd", "invoke", "put", "set", "weakCompareAnd",
  };
  for (size_t index = 0; index < G_N_ELEMENTS(PREFIXES); index++) {
    if (g_str_has_prefix(method->name, PREFIXES[index]))
      return !g_str_equal(method->name, "setAccessible");
  }
  return false;
}

static void note_call(const Expr *expr, void *context) {
  const Survey *survey = context;
  if (expr->kind != EXPR_CALL)
    return;
  const Method *callee = expr->call.method;
  bool is_reflective = callee->intrinsic == INTRINSIC_REFLECTION;
  if (!is_reflective && !g_str_equal(callee->owner->name, "java.lang.Class"))
    return;
  survey->reflection->has_update |= is_reflective && is_update(callee);
  for (const Opener *opener = OPENERS; opener < OPENERS + G_N_ELEMENTS(OPENERS); opener++) {
    if (g_str_equal(callee->name, opener->name) &&
        expr->call.arguments.count == opener->argument_count)
      add_lookup(survey, opener, expr->call.arguments);
  }
}

void reflection_add(Arena *arena, Reflection *reflection, const Method *method) {
  Survey survey = {.arena = arena, .reflection = reflection, .method = method};
  expr_walk(method->body, note_call, &survey);
}

static bool finds(MemberLookup lookup, const char *name) {
  return !lookup.name || g_str_equal(lookup.name, name);
}

static bool reaches(MemberLookup lookup, const Field *field) {
  if (lookup.class && lookup.class != field->owner)
    return false;
  if (!lookup.finds_methods)
    return finds(lookup, field->name);
  LIST_EACH (method, field->owner->methods) {
    if (method->kind == METHOD_ORDINARY && method->access <= ACCESS_PACKAGE &&
        finds(lookup, method->name))
      return !field->is_final;
  }
  return false;
}

bool reflection_may_assign(const Reflection *reflection, const Field *field) {
  LIST_EACH (lookup, reflection->lookups) {
    if (reflection->has_update && reaches(lookup, field))
      return true;
  }
  return false;
}
