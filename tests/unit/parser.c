/* The lexer and the parser: literals, the shape of trees, errors and limits. */
#include "front/java/syntax/parser.h"

#include <float.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

typedef struct Fixture {
  Arena *arena;
  NameTable *names;
  Diagnostics diagnostics;
} Fixture;

static int set_up(void **state) {
  Fixture *fixture = g_new0(Fixture, 1);
  fixture->arena = arena_new();
  fixture->names = name_table_new();
  *state = fixture;
  return 0;
}

static int tear_down(void **state) {
  Fixture *fixture = *state;
  name_table_free(fixture->names);
  arena_free(fixture->arena);
  g_free(fixture);
  return 0;
}

static AstUnit *parse_file(Fixture *fixture, const char *path, const char *text) {
  fixture->diagnostics = (Diagnostics){fixture->arena};
  Source *source = source_from_text(fixture->arena, path, text, strlen(text));
  /* In these tests each U+FFFD stands for a byte that is not UTF-8. */
  for (const char *bad = text; (bad = strstr(bad, "\uFFFD")); bad++)
    LIST_PUSH(fixture->arena, &source->bad_bytes, (uint32_t)(bad - text));
  return parse_unit(fixture->arena, fixture->names, source, &fixture->diagnostics);
}

/* All diagnostics, each as a line `line:column message`. */
static const char *errors_of_file(Fixture *fixture, const char *text) {
  parse_file(fixture, "T.java", text);
  const char *all = "";
  LIST_EACH (error, fixture->diagnostics.all) {
    Position at = source_position(error->span.source, error->span.start);
    all = arena_format(fixture->arena, "%s%u:%u %s\n", all, at.line, at.column, error->message);
  }
  return all;
}

/* The members start on line 2. */
static const char *in_class(Fixture *fixture, const char *members) {
  return arena_format(fixture->arena, "class T {\n%s\n}", members);
}

static const char *in_method(Fixture *fixture, const char *body) {
  return arena_format(fixture->arena, "class T { void m() {\n%s\n} }", body);
}

static AstClass *valid_class(Fixture *fixture, const char *path, const char *text) {
  AstUnit *unit = parse_file(fixture, path, text);
  LIST_EACH (error, fixture->diagnostics.all)
    fail_msg("%s in %s", error->message, text);
  return unit->classes.items[0];
}

static AstMethod *valid_method(Fixture *fixture, const char *members) {
  return valid_class(fixture, "T.java", in_class(fixture, members))->methods.items[0];
}

static AstStmtList valid_body(Fixture *fixture, const char *body) {
  return valid_class(fixture, "T.java", in_method(fixture, body))
      ->methods.items[0]
      ->body->statements;
}

static AstExpr *valid_expression(Fixture *fixture, const char *text) {
  const char *body = arena_format(fixture->arena, "return %s;", text);
  return valid_body(fixture, body).items[0]->jump.value;
}

static AstClauseList first_case(Fixture *fixture, const char *contract) {
  const char *members = arena_format(fixture->arena, "%s\nvoid m() {}", contract);
  return valid_method(fixture, members)->contract->cases.items[0].clauses;
}

/* The text of `expr` with brackets around each operand that has operands of its own. */
static const char *grouping(Arena *arena, const AstExpr *expr) {
  const AstExpr *left = NULL;
  const AstExpr *right = NULL;
  if (expr->kind == AST_EXPR_BINARY || expr->kind == AST_EXPR_ASSIGN) {
    left = expr->binary.left;
    right = expr->binary.right;
  } else if (expr->kind == AST_EXPR_CONTRACT && expr->form->operands.count == 2) {
    left = expr->form->operands.items[0];
    right = expr->form->operands.items[1];
  } else {
    return span_text(arena, expr->span);
  }
  return arena_format(arena, "[%s, %s]", grouping(arena, left), grouping(arena, right));
}

static const char *contract_grouping(Fixture *fixture, const char *assertion) {
  const char *contract = arena_format(fixture->arena, "//@ requires %s;", assertion);
  return grouping(fixture->arena, first_case(fixture, contract).items[0]->expression);
}

static void assert_text(Fixture *fixture, const char *literal, const char *expected) {
  AstString string = valid_expression(fixture, literal)->string;
  g_autofree char *text = g_utf16_to_utf8(string.units, string.length, NULL, NULL, NULL);
  assert_string_equal(text, expected);
}

static void assert_mentions(const char *text, const char *part) {
  if (!strstr(text, part))
    fail_msg("no \"%s\" in \"%s\"", part, text);
}

static const char *repeated(Fixture *fixture, const char *text, int count) {
  g_autoptr(GString) all = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append(all, text);
  return arena_text(fixture->arena, all->str, all->len);
}

/* Literals */

static void integers_wrap_only_when_not_decimal(void **state) {
  assert_int_equal(valid_expression(*state, "0xFFFF_FFFF")->integer, -1);
  assert_int_equal(valid_expression(*state, "0_17")->integer, 15);
  assert_int_equal(valid_expression(*state, "0b101L")->kind, AST_EXPR_LONG);
  assert_int_equal(valid_expression(*state, "-2147483648")->integer, INT32_MIN);
  assert_int_equal(valid_expression(*state, "-0x80000000")->integer, INT32_MIN);
  assert_int_equal(valid_expression(*state, "-9223372036854775808L")->integer, INT64_MIN);
  assert_string_equal(
      errors_of_file(*state, in_class(*state, "int a = 2147483648, b = 09, c = 1_;")),
      "2:9 this number is too large for an int\n"
      "2:25 malformed number\n2:33 malformed number\n");
}

static void reals_are_rounded_once(void **state) {
  /* Just above the midpoint of two floats; through a double it would round down. */
  assert_true(valid_expression(*state, "1.00000005960464477539062500001f")->real ==
              1 + FLT_EPSILON);
  assert_true(valid_expression(*state, "2.4703282292062328e-324")->real == DBL_TRUE_MIN);
  assert_true(valid_expression(*state, "0x1.8p1")->real == 3);
  assert_true(valid_expression(*state, "1_0.e-1d")->real == 1);
  assert_true(valid_expression(*state, "09f")->real == 9);
  assert_mentions(errors_of_file(*state, in_class(*state, "float f = 1e39f;")), "too large");
  assert_mentions(errors_of_file(*state, in_class(*state, "double d = 2.4703282292062327e-324;")),
                  "too small");
}

static void strings_are_utf16(void **state) {
  assert_text(*state, "\"a\\tb\\101\\s\\477\"", "a\tbA '7");
  assert_text(*state, "\"\\uD83D\\uDE00 \\\\u0041\"", "\U0001F600 \\u0041");
  assert_int_equal(valid_expression(*state, "\"\U0001F600\"")->string.length, 2);
  assert_int_equal(valid_expression(*state, "'\\uD800'")->integer, 0xD800);
  assert_int_equal(valid_expression(*state, "'\\u0000'")->integer, 0);
  assert_int_equal(valid_expression(*state, "'\\uFFFD'")->integer, 0xFFFD);
}

static void text_blocks_lose_their_indent(void **state) {
  assert_text(*state, "\"\"\"\r\n    a  \r\n\r\n      b\\\r\n    c\\s\r\n  \"\"\"",
              "  a\n\n    b  c \n");
  assert_text(*state, "\"\"\"\n  \"x\\\"\"\"\"", "\"x\"");
}

static void escapes_keep_source_positions(void **state) {
  AstExpr *sum = valid_expression(*state, "\\u0061 \\u002b b");
  assert_string_equal(sum->binary.left->name, "a");
  assert_string_equal(grouping(((Fixture *)*state)->arena, sum), "[\\u0061, b]");
}

static void undecodable_bytes_matter_only_in_code(void **state) {
  Fixture *fixture = *state;
  assert_string_equal(errors_of_file(fixture, "/* \uFFFD */ class T {} // \uFFFD"), "");
  assert_mentions(errors_of_file(fixture, "class T { String s = \"\uFFFD\"; }"), "1:22 bytes");
  assert_mentions(fixture->diagnostics.all.items[0]->hint, "--encoding");
  errors_of_file(fixture, "class T { int gr\uFFFD\uFFFDe = 1; }");
  assert_int_equal(fixture->diagnostics.error_count, 1);
}

/* Java */

static void operators_bind_as_in_java(void **state) {
  Arena *arena = ((Fixture *)*state)->arena;
  assert_string_equal(grouping(arena, valid_expression(*state, "a - b - c * d >>> e >= f")),
                      "[[[[a, b], [c, d]], e], f]");
  assert_string_equal(grouping(arena, valid_expression(*state, "a = b >>= c | d & e")),
                      "[a, [b, [c, [d, e]]]]");
}

static void lookalikes_are_told_apart(void **state) {
  assert_int_equal(valid_expression(*state, "(a) - b")->kind, AST_EXPR_BINARY);
  assert_int_equal(valid_expression(*state, "(int) - b")->kind, AST_EXPR_CAST);
  assert_int_equal(valid_expression(*state, "(A<B<C>> & D) () -> 1")->kind, AST_EXPR_CAST);
  assert_int_equal(valid_expression(*state, "f(a < b, c > d)")->call->arguments.count, 2);
  assert_int_equal(valid_expression(*state, "A<B>[]::new")->kind, AST_EXPR_METHOD_REFERENCE);
  assert_int_equal(valid_body(*state, "A<B<C>> x;").items[0]->kind, AST_STMT_VARIABLES);
  assert_int_equal(valid_body(*state, "yield = record;").items[0]->kind, AST_STMT_EXPRESSION);
  assert_int_equal(valid_body(*state, "yield x;").items[0]->kind, AST_STMT_YIELD);
  assert_int_equal(valid_body(*state, "record R(int a) {}").items[0]->kind, AST_STMT_CLASS);
}

static void a_guard_ends_at_the_arrow_of_its_case(void **state) {
  const char *text = "switch (o) { case P(var x, _) when any(y -> y) == (z) -> {} "
                     "case null, default -> {} }";
  const AstSwitch *choice = valid_body(*state, text).items[0]->choice;
  assert_true(choice->is_enhanced);
  assert_int_equal(choice->cases.items[0].patterns.items[0]->components.count, 2);
  assert_int_equal(choice->cases.items[0].guard->op, AST_OP_EQUAL);
  assert_true(choice->cases.items[1].takes_null && choice->cases.items[1].is_default);
}

static void dialects_follow_the_extension(void **state) {
  const char *multi = "class T { (int, T) m() { call m() { case 1 (int n) -> { return#1 n; } } } }";
  AstMethod *method = valid_class(*state, "T.sj", multi)->methods.items[0];
  assert_int_equal(method->result->parts.count, 2);
  assert_int_equal(method->body->statements.items[0]->multi_call.cases.items[0].point, 1);
  assert_string_not_equal(errors_of_file(*state, multi), "");
  const char *skeleton = "class T { T(); int m(); }";
  assert_null(valid_class(*state, "T.spec", skeleton)->methods.items[1]->body);
  assert_mentions(errors_of_file(*state, skeleton), "'m' needs a body");
}

/* Contracts */

static void only_marked_comments_are_contracts(void **state) {
  assert_null(
      valid_method(*state,
                   "//@Override\n//@formatter:off\n//@@@ check it\n// @ ensures x;\nvoid m() {}")
          ->contract);
  assert_int_equal(first_case(*state, "//@requires a\n//@&& b\n// why\n//@ && c; post d;").count,
                   2);
  assert_int_equal(first_case(*state, "/*@ pre a; // ensures b;\n @@ post c; @*/").count, 2);
}

static void assertions_bind_as_documented(void **state) {
  assert_string_equal(contract_grouping(*state, "a.f |-> x + 1 ** p && q || r"),
                      "[[[[a.f, [x, 1]], p], q], r]");
  assert_string_equal(contract_grouping(*state, "a ==> b ==> c <==> d <== e"),
                      "[[a, [b, c]], [e, d]]");
  assert_string_equal(contract_grouping(*state, "0 <= i < n <= m"), "[[0, i], [[i, n], [n, m]]]");
  assert_string_equal(contract_grouping(*state, "\\forall int i; a; b && c"), "[a, [b, c]]");
}

static void nested_cases_are_flattened(void **state) {
  AstContract *contract =
      valid_method(*state,
                   "/*@ public normal_behaviour requires a; {| requires b; also requires c; "
                   "ensures d; |} also signals (E) e; @*/ void m() {}")
          ->contract;
  assert_int_equal(contract->cases.count, 3);
  assert_int_equal(contract->cases.items[1].behaviour, AST_BEHAVIOUR_NORMAL);
  assert_int_equal(contract->cases.items[1].clauses.count, 3);
  assert_int_equal(contract->cases.items[2].behaviour, AST_BEHAVIOUR_ANY);
}

static void foreign_jml_is_kept_by_name(void **state) {
  AstClauseList clauses =
      first_case(*state, "//@ determines a \\by b; ensures (\\choose int i; a; b); pre \\dl_f(x);");
  assert_string_equal(clauses.items[0]->feature, "JML 'determines'");
  assert_string_equal(clauses.items[1]->expression->feature, "JML '\\choose'");
  assert_string_equal(clauses.items[2]->expression->feature, "JML '\\dl_f'");
  assert_mentions(errors_of_file(*state, in_class(*state, "//@ ensures \\reslt;\nvoid m() {}")),
                  "2:13 unknown JML word");
}

static void a_contract_leaves_the_code_as_java_sees_it(void **state) {
  AstStmtList body = valid_body(*state, "if (c) //@ assert a;\n f(); g();");
  assert_int_equal(body.count, 2);
  assert_int_equal(body.items[0]->branch.then->statements.count, 2);
  AstStmt *labelled =
      valid_body(*state, "//@ maintaining a;\nl: //@ decreases n;\nfor (;;) {}").items[0];
  assert_int_equal(labelled->labelled.body->contract->cases.items[0].clauses.count, 2);
}

static void a_misplaced_contract_is_an_error(void **state) {
  const char *const BODIES[] = {
      "f(/*@ assert a; @*/ 1);",
      "/*@ ensures a; @*/ f();",
      "/*@ loop_invariant a; @*/ {}",
      "/*@ requires a; @*/ while (c) {}",
      "/*@ ensures a; @*/ int x;",
      "f(); //@ ensures a;",
      "/*@ invariant a; @*/ f();",
      "if (c) f(); /*@ assert a; @*/ else g();",
      "/*@ pure @*/ f();",
      "f(); //@ nullable",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(BODIES); i++)
    assert_true(g_str_has_prefix(errors_of_file(*state, in_method(*state, BODIES[i])), "2:"));
  const char *const MEMBERS[] = {
      "/*@ requires a; @*/ int f;",     "//@ ensures a;",
      "/*@ assert a; @*/ void m() {}",  "/*@ breaks a; @*/ void m() {}",
      "/*@ requires a; @*/ class U {}", "/*@ ghost @*/ int f;",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(MEMBERS); i++)
    assert_true(g_str_has_prefix(errors_of_file(*state, in_class(*state, MEMBERS[i])), "2:"));
}

/* Errors and limits */

static void each_error_is_reported_once(void **state) {
  assert_string_equal(errors_of_file(*state, "class T {\n"
                                             "  int a = ;\n"
                                             "  //@ requires > 0; ensures (a;\n"
                                             "  void m() {\n"
                                             "    int b = 1\n"
                                             "    if (b +) { f(); } else { g(); }\n"
                                             "    f(\"open);\n"
                                             "  }\n"
                                             "  void n() { if (a) { f();\n"
                                             "  }\n"
                                             "  public int c;\n"
                                             "}\n"),
                      "7:7 a string that is not closed\n"
                      "2:11 expected an expression, found ';'\n"
                      "3:16 expected an expression, found '>'\n"
                      "3:31 expected ')', found ';'\n"
                      "5:14 expected ';', found 'if'\n"
                      "6:12 expected an expression, found ')'\n"
                      "10:4 expected '}', found 'public'\n");
}

static void deep_nesting_is_refused(void **state) {
  enum { MANY = 100000 };
  const char *const PARTS[] = {"(", "!", "(int) ", "x -> ", "new A() { A a = ", "a + "};
  Fixture *fixture = *state;
  for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
    const char *body = arena_format(fixture->arena, "x = %s", repeated(fixture, PARTS[i], MANY));
    assert_mentions(errors_of_file(fixture, in_method(fixture, body)), "the limit is");
    assert_int_equal(fixture->diagnostics.error_count, 1);
  }
}

static void long_chains_are_accepted(void **state) {
  enum { LINKS = 3000 };
  Fixture *fixture = *state;
  const char *sum = arena_format(fixture->arena, "%s a", repeated(fixture, "a + ", LINKS));
  assert_int_equal(valid_expression(fixture, sum)->op, AST_OP_ADD);
  const char *ladder =
      arena_format(fixture->arena, "%s;", repeated(fixture, "if (a) f(); else ", LINKS));
  assert_int_equal(valid_body(fixture, ladder).count, 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(integers_wrap_only_when_not_decimal),
      cmocka_unit_test(reals_are_rounded_once),
      cmocka_unit_test(strings_are_utf16),
      cmocka_unit_test(text_blocks_lose_their_indent),
      cmocka_unit_test(escapes_keep_source_positions),
      cmocka_unit_test(undecodable_bytes_matter_only_in_code),
      cmocka_unit_test(operators_bind_as_in_java),
      cmocka_unit_test(lookalikes_are_told_apart),
      cmocka_unit_test(a_guard_ends_at_the_arrow_of_its_case),
      cmocka_unit_test(dialects_follow_the_extension),
      cmocka_unit_test(only_marked_comments_are_contracts),
      cmocka_unit_test(assertions_bind_as_documented),
      cmocka_unit_test(nested_cases_are_flattened),
      cmocka_unit_test(foreign_jml_is_kept_by_name),
      cmocka_unit_test(a_contract_leaves_the_code_as_java_sees_it),
      cmocka_unit_test(a_misplaced_contract_is_an_error),
      cmocka_unit_test(each_error_is_reported_once),
      cmocka_unit_test(deep_nesting_is_refused),
      cmocka_unit_test(long_chains_are_accepted),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
