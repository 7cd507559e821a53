/* What lowering leaves out, what it takes in, and where it points. The meaning of the code that it
 * makes is tested by the programs in tests/cases/semantics. */
#include "core/calculus/expr.h"
#include "tests/unit/support/java_program.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static const char *write_text(JavaClasses *java, const char *name, const char *text) {
  return java_classes_write(java, name, text, strlen(text));
}

static bool has_name(const char *qualified_name, void *wanted) {
  return strcmp(qualified_name, wanted) == 0;
}

/* Lowers `path`. `only` is the one name to select, or NULL. */
static Translation lower_path(JavaClasses *java, const char *path, const char *only) {
  return lower_program(&(LowerRequest){
      .arena = java->arena,
      .names = java->names,
      .diagnostics = &java->diagnostics,
      .paths = (const char *[]){path, NULL},
      .selects = only ? has_name : NULL,
      .context = (void *)only,
      .wants_counts = true,
  });
}

static Translation lower_text(JavaClasses *java, const char *text, const char *only) {
  Translation translation = lower_path(java, write_text(java, "A.java", text), only);
  assert_non_null(translation.program);
  return translation;
}

static const Method *find_method(const Translation *translation, const char *class,
                                 const char *selector) {
  const Class *owner = program_find_class(translation->program, class);
  assert_non_null(owner);
  LIST_EACH (method, owner->methods) {
    if (strcmp(method->selector, selector) == 0)
      return method;
  }
  return NULL;
}

typedef struct FaultListing {
  Arena *arena;
  const char *text;
} FaultListing;

static void list_fault(const Expr *expr, void *context) {
  FaultListing *listing = context;
  if (expr->kind != EXPR_FAULT)
    return;
  const char *class = strrchr(fault_class_name(expr->fault.kind), '.') + 1;
  listing->text = arena_format(listing->arena, "%s%s%s at `%s`; ", listing->text,
                               expr->fault.is_erasure_cast ? "hidden " : "", class,
                               span_text(listing->arena, expr->span));
}

/* The checks in `code`, which is the body of a method with the parameters below. */
static const char *checks_in(JavaClasses *java, const char *code) {
  const char *text = arena_format(java->arena,
                                  "class A<T> { int f; T item; void m(A<String> a, int[] ints, "
                                  "Object[] objects, String[] strings, int n) { %s } }",
                                  code);
  Translation translation = lower_text(java, text, "A.m");
  FaultListing listing = {java->arena, ""};
  expr_walk(translation.methods.items[0]->body, list_fault, &listing);
  return listing.text;
}

static void each_check_points_at_its_source(void **state) {
  assert_string_equal(checks_in(*state, "n = 1 + a.f % n;"),
                      "NullPointerException at `a.f`; ArithmeticException at `a.f % n`; ");
  assert_string_equal(checks_in(*state, "objects[n] = new int[n];"),
                      "NegativeArraySizeException at `new int[n]`; "
                      "NullPointerException at `objects[n]`; "
                      "ArrayIndexOutOfBoundsException at `objects[n]`; "
                      "ArrayStoreException at `objects[n] = new int[n]`; ");
  assert_string_equal(checks_in(*state, "String s = a.item; s = (String) item;"),
                      "NullPointerException at `a.item`; hidden ClassCastException at `a.item`; "
                      "ClassCastException at `(String) item`; ");
}

static void needless_checks_are_left_out(void **state) {
  assert_string_equal(checks_in(*state, "this.f = new A<T>().f / 2 + \"x\".length();"), "");
  assert_string_equal(checks_in(*state, "Object[] all = {a, new int[3]}; n = all.length;"), "");
  assert_string_equal(checks_in(*state, "for (int i : ints) n += ints.length;"),
                      "NullPointerException at `ints`; ");
  assert_string_equal(checks_in(*state, "strings[0] = \"\";"),
                      "NullPointerException at `strings[0]`; "
                      "ArrayIndexOutOfBoundsException at `strings[0]`; ");
}

static void a_null_check_is_repeated_where_it_could_fail(void **state) {
  const char *twice = "NullPointerException at `a.f`; NullPointerException at `a.f`; ";
  assert_string_equal(checks_in(*state, "a.f++; a.f++;"), "NullPointerException at `a.f`; ");
  assert_string_equal(checks_in(*state, "if (n > 0) a.f++; a.f++;"), twice);
  assert_string_equal(checks_in(*state, "a.f++; a = null; a.f++;"), twice);
}

/* The file of a selected method is lowered whole, since its private fields need all their users. */
static void only_what_the_selection_reaches_is_lowered(void **state) {
  write_text(*state, "B.java",
             "interface Sink<T> { void take(T t); }"
             "class B implements Sink<String> { public void take(String s) {} void unused() {} }"
             "class C { Sink<A> other() { return a -> {}; } }");
  g_autofree char *folder = g_path_get_dirname(
      write_text(*state, "A.java",
                 "class A { void m(Sink<String> sink) { sink.take(null); } void beside() {} }"));
  Translation translation = lower_path(*state, folder, "A.m");
  assert_non_null(translation.program);
  assert_non_null(find_method(&translation, "A", "beside()")->body);
  assert_int_equal(translation.methods.count, 1);
  assert_non_null(find_method(&translation, "B", "take(java.lang.String)")->body);
  assert_true(find_method(&translation, "B", "take(java.lang.Object)")->is_bridge);
  assert_non_null(find_method(&translation, "C.lambda$1", "take(java.lang.Object)")->body);
  assert_null(find_method(&translation, "B", "unused()"));
  assert_null(find_method(&translation, "C", "other()"));
}

static void an_inherited_method_answers_for_an_interface(void **state) {
  Translation translation =
      lower_text(*state,
                 "interface Sized { /*@ ensures \\result >= 0; @*/ int size(); }"
                 "class Base { public int size() { return -1; } }"
                 "class A extends Base implements Sized {}",
                 NULL);
  MethodList overridden = find_method(&translation, "Base", "size()")->overridden;
  assert_int_equal(overridden.count, 1);
  assert_ptr_equal(overridden.items[0], find_method(&translation, "Sized", "size()"));
}

static void a_body_without_a_translation_stops_nothing(void **state) {
  Translation translation =
      lower_text(*state,
                 "abstract class A { abstract void none();"
                 "  void missing() { Nowhere.call(); }"
                 "  void newer(Object o) { if (o instanceof int x) {} }"
                 "  Object fine() { return new Object() { void inner() {} }; } }",
                 NULL);
  assert_int_equal(translation.counts.bodies, 4);
  assert_int_equal(translation.counts.lowered, 2);
  const Method *missing = find_method(&translation, "A", "missing()");
  assert_null(missing->body);
  assert_non_null(strstr(missing->unsupported->reason, "Nowhere"));
  const Method *newer = find_method(&translation, "A", "newer(java.lang.Object)");
  assert_non_null(strstr(newer->unsupported->reason, "preview feature"));
}

static void a_lambda_in_an_unsupported_body_is_still_an_override(void **state) {
  Translation translation = lower_text(*state,
                                       "interface Job { void run(); }"
                                       "class A { void m(Job job) { job.run(); }"
                                       "  Job make() { Nowhere.call(); return () -> {}; } }",
                                       "A.m");
  assert_non_null(find_method(&translation, "A.lambda$1", "run()")->unsupported);
}

static void annotations_mark_the_method_that_runs_them(void **state) {
  Translation translation = lower_text(*state,
                                       "class A { { /*@ assert false; @*/ }"
                                       "  Runnable plain = () -> {};"
                                       "  Runnable marked = () -> { /*@ assert false; @*/ }; }",
                                       NULL);
  assert_true(find_method(&translation, "A", "<init>()")->has_annotations);
  assert_false(find_method(&translation, "A.lambda$1", "run()")->has_annotations);
  assert_true(find_method(&translation, "A.lambda$2", "run()")->has_annotations);
}

static void a_path_without_java_is_an_error(void **state) {
  JavaClasses *java = *state;
  const char *notes = write_text(java, "notes.txt", "class A {}");
  assert_null(lower_path(java, notes, NULL).program);
  assert_null(lower_path(java, java->folder, NULL).program);
  assert_null(
      lower_path(java, arena_format(java->arena, "%s/No.java", java->folder), NULL).program);
  assert_int_equal(java->diagnostics.error_count, 3);
}

static void the_errors_of_all_files_are_reported(void **state) {
  JavaClasses *java = *state;
  write_text(java, "A.java", "class A { int f = ; }");
  write_text(java, "B.java", "class B { /*@ invariant absent; @*/ }");
  assert_null(lower_path(java, java->folder, NULL).program);
  assert_int_equal(java->diagnostics.error_count, 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      JAVA_TEST(each_check_points_at_its_source),
      JAVA_TEST(needless_checks_are_left_out),
      JAVA_TEST(a_null_check_is_repeated_where_it_could_fail),
      JAVA_TEST(only_what_the_selection_reaches_is_lowered),
      JAVA_TEST(an_inherited_method_answers_for_an_interface),
      JAVA_TEST(a_body_without_a_translation_stops_nothing),
      JAVA_TEST(a_lambda_in_an_unsupported_body_is_still_an_override),
      JAVA_TEST(annotations_mark_the_method_that_runs_them),
      JAVA_TEST(a_path_without_java_is_an_error),
      JAVA_TEST(the_errors_of_all_files_are_reported),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
