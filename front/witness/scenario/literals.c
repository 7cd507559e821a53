/* The numbers and strings that are worth a try. */
#include "core/calculus/expr.h"
#include "front/witness/scenario/catalogue.h"

#include <inttypes.h>

enum {
  MOST_INTEGERS = 24,
  MOST_STRINGS = 8,
  SMALL_COUNT = 3, /* the first integers are tried more often */
  SMALL_WEIGHT = 6,
  /* So many bytes fit the heap of a replay, and so many longs do not. */
  HUGE_LENGTH = 1 << 24,
};

static void add_integer(Catalogue *catalogue, int64_t added) {
  LIST_EACH (integer, catalogue->integers) {
    if (integer == added)
      return;
  }
  if (catalogue->integers.count < MOST_INTEGERS)
    LIST_PUSH(catalogue->arena, &catalogue->integers, added);
}

/* A bound is tried from both sides. */
static void add_operand(Catalogue *catalogue, Operand operand) {
  Constant constant = operand.constant;
  if (operand.variable)
    return;
  if (type_kind_is_integer(constant.kind)) {
    add_integer(catalogue, constant.integer);
    add_integer(catalogue, constant.integer + (constant.integer < INT64_MAX));
    add_integer(catalogue, constant.integer - (constant.integer > INT64_MIN));
  }
}

/* Only a plain word is taken, so that a witness names no file of the user's by chance. */
static void add_string(Catalogue *catalogue, Operand operand) {
  if (operand.variable || operand.constant.kind != TYPE_REFERENCE || !operand.constant.string)
    return;
  const char *literal = constant_to_source(catalogue->arena, operand.constant);
  if (catalogue->strings.count < MOST_STRINGS &&
      g_regex_match_simple("^\"[A-Za-z0-9]+\"$", literal, 0, 0))
    LIST_PUSH(catalogue->arena, &catalogue->strings, literal);
}

static void add_constants(const Expr *expr, void *catalogue) {
  if (expr->kind == EXPR_OPERATION && operator_is_comparison(expr->operation.op)) {
    add_operand(catalogue, expr->operation.left);
    add_operand(catalogue, expr->operation.right);
  } else if (expr->kind == EXPR_CALL && g_str_has_prefix(expr->call.method->name, "equals")) {
    LIST_EACH (argument, expr->call.arguments)
      add_string(catalogue, argument);
  }
}

void catalogue_add_literals(Catalogue *catalogue, const Method *method, const Finding *finding) {
  static const int64_t INTEGERS[] = {1, 0, 2, -1, 5, 100, INT32_MAX};
  static const char *const STRINGS[] = {"\"a\"", "\"b\"", "\"1\"", "\"\""};
  for (size_t index = 0; index < G_N_ELEMENTS(INTEGERS); index++)
    add_integer(catalogue, INTEGERS[index]);
  for (size_t index = 0; index < G_N_ELEMENTS(STRINGS); index++)
    LIST_PUSH(catalogue->arena, &catalogue->strings, STRINGS[index]);
  if (catalogue->bench->finder->options.may_run_out_of_memory)
    add_integer(catalogue, HUGE_LENGTH);
  LIST_EACH (named, finding->values) {
    gint64 integer = 0;
    if (g_ascii_string_to_signed(named.value, 10, INT64_MIN, INT64_MAX, &integer, NULL))
      add_integer(catalogue, integer);
  }
  expr_walk(method->body, add_constants, catalogue);
  catalogue->names_files = finding->kind == FINDING_LEAK;
}

void catalogue_add_primitives(Catalogue *catalogue, Need *need, JavaTypeKind kind) {
  static const struct {
    TypeKind range;
    const char *prefix;
    const char *suffix;
  } FORMS[] = {
      [JAVA_BYTE] = {TYPE_BYTE, "(byte) ", ""}, [JAVA_SHORT] = {TYPE_SHORT, "(short) ", ""},
      [JAVA_CHAR] = {TYPE_CHAR, "(char) ", ""}, [JAVA_INT] = {TYPE_INT, "", ""},
      [JAVA_LONG] = {TYPE_LONG, "", "L"},       [JAVA_FLOAT] = {TYPE_INT, "", ".0f"},
      [JAVA_DOUBLE] = {TYPE_INT, "", ".0"},
  };
  if (kind == JAVA_BOOLEAN) {
    need_add_way(catalogue, need, "false", 1);
    need_add_way(catalogue, need, "true", 1);
    return;
  }
  TypeKind range = FORMS[kind].range;
  LIST_EACH (integer, catalogue->integers) {
    if (type_kind_minimum(range) <= integer && integer <= type_kind_maximum(range))
      need_add_way(catalogue, need,
                   arena_format(catalogue->arena, "%s%" PRId64 "%s", FORMS[kind].prefix, integer,
                                FORMS[kind].suffix),
                   integer_index < SMALL_COUNT ? SMALL_WEIGHT : 2);
  }
  if (kind == JAVA_FLOAT || kind == JAVA_DOUBLE)
    need_add_way(catalogue, need, kind == JAVA_FLOAT ? "Float.NaN" : "Double.NaN", 1);
}
