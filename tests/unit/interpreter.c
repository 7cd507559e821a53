/* How a run ends, and what it writes to standard error. What programs print is compared with the
 * JVM by tests/cases. */
#include "core/machine/native/native.h"
#include "front/java/builtin_specs.h"
#include "tests/unit/support/java_program.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* Runs `code` as `main`, in a small heap. The transcript has both streams, and then the exit status
 * or why the run stopped. */
static const char *transcript(JavaClasses *java, const char *members, const char *code) {
  const char *text = arena_format(
      java->arena, "class A { %s\npublic static void main(String[] args) { %s } }", members, code);
  Translation translation = java_translate(java, text, true);
  char *written = NULL;
  size_t size = 0;
  FILE *stream = open_memstream(&written, &size);
  NameList arguments = {(Name[]){"one", "zw\u00f6"}, 2, 2};
  RunRequest request = {translation.main, NULL, arguments, stream, stream, MEBIBYTE};
  RunResult result = interpreter_run(translation.program, &request);
  if (result.stopped)
    (void)fprintf(stream, "%s at `%s`", result.stopped->reason,
                  span_text(java->arena, result.stopped->span));
  else
    (void)fprintf(stream, "exit %d", result.exit_status);
  (void)fclose(stream);
  const char *all = arena_text(java->arena, written, size);
  free(written);
  return all;
}

static void arguments_and_output_are_utf8(void **state) {
  assert_string_equal(transcript(*state, "", "System.out.println(args[1] + args[1].length());"),
                      "zw\u00f63\nexit 0");
}

static void an_uncaught_exception_is_reported_with_its_trace(void **state) {
  assert_string_equal(transcript(*state, "A(A other) { other.hashCode(); }", "new A(null);"),
                      "Exception in thread \"main\" java.lang.NullPointerException: Cannot invoke "
                      "\"Object.hashCode()\" because \"other\" is null\n"
                      "\tat A.<init>(A.java:1)\n\tat A.main(A.java:2)\nexit 1");
}

static void main_does_not_run_if_its_class_fails_to_initialise(void **state) {
  assert_string_equal(
      transcript(*state, "static int[] none = new int[-1];", "System.out.println();"),
      "Exception in thread \"main\" java.lang.ExceptionInInitializerError\n"
      "Caused by: java.lang.NegativeArraySizeException: -1\n\tat A.<clinit>(A.java:1)\nexit 1");
}

static void annotations_are_passed_over(void **state) {
  assert_string_equal(transcript(*state, "", "/*@ assert false; ghost int g = 1 / 0; @*/"),
                      "exit 0");
}

static void what_cannot_be_run_is_named(void **state) {
  assert_string_equal(
      transcript(*state, "static native void f();", "try { f(); } finally { f(); }"),
      "`A.f()` is called, but it is native at `f();`");
  assert_string_equal(transcript(*state, "", "new java.util.zip.CRC32C();"),
                      "`java.util.zip.CRC32C.<clinit>()` is called, but its source is not given at "
                      "`new java.util.zip.CRC32C()`");
  assert_string_equal(transcript(*state, "", "Object in = System.in;"),
                      "`java.lang.System.in` is read, but its initialiser is not given at "
                      "`System.in`");
  assert_string_equal(transcript(*state, "", "\"%tY\".formatted(1);"),
                      "the format `%t` with these arguments is not supported at "
                      "`\"%tY\".formatted(1)`");
  assert_string_equal(transcript(*state, "", "\"\".split(\"[a[b]]\");"),
                      "the regular expression `[a[b]]` is malformed or not supported at "
                      "`\"\".split(\"[a[b]]\")`");
}

static void only_live_objects_count_against_the_heap(void **state) {
  assert_string_equal(
      transcript(*state, "", "for (int i = 0; i < 99; i++) args = new String[9999];"), "exit 0");
  const char *hoarded = transcript(*state, "Object held; A(Object held) { this.held = held; }",
                                   "for (A a = null; ; ) a = new A(a);");
  assert_true(g_str_has_prefix(hoarded, "the program's objects take more than 1 MiB"));
}

/* Much of java.lang is reached by no other test, so all of it is translated here, as source. */
static Translation translate_java_lang(JavaClasses *java) {
  g_autoptr(GRegex) bodiless = g_regex_new(
      "^( +(?:public|private) (?!.*(?:native|abstract|=)).*\\));$", G_REGEX_MULTILINE, 0, NULL);
  for (size_t index = 0; index < BUILTIN_SPEC_COUNT; index++) {
    BuiltinSpec spec = BUILTIN_SPECS[index];
    if (!g_str_has_prefix(spec.path, "java/lang/") && !strstr(spec.path, "/function/"))
      continue;
    if (g_str_has_suffix(spec.path, "/PackageDefaults.spec"))
      continue;
    /* Some of the contracts may stand only in a `.spec` file, as may a method with no body. */
    g_autoptr(GString) code = g_string_new(spec.text);
    g_string_replace(code, "//@", "// ", 0);
    g_string_replace(code, "/*@", "/* ", 0);
    g_autofree char *text =
        g_regex_replace(bodiless, code->str, -1, 0, "\\1 { throw null; }", 0, NULL);
    java_classes_write(java, arena_format(java->arena, "%zu.java", index), text, strlen(text));
  }
  const char *paths[] = {java->folder, NULL};
  return lower_program(
      &(LowerRequest){java->arena, java->names, &java->diagnostics, paths, .wants_counts = true});
}

static void java_lang_translates_and_its_own_natives_exist(void **state) {
  Translation translation = translate_java_lang(*state);
  assert_non_null(translation.program);
  assert_true(translation.counts.bodies > 0);
  assert_int_equal(translation.counts.lowered, translation.counts.bodies);
  LIST_EACH (method, translation.methods) {
    Method built_in = *method;
    built_in.origin = ORIGIN_LIBRARY;
    bool is_needed =
        method->access != ACCESS_PUBLIC || strcmp(method->owner->simple_name, "Math") == 0;
    if (method->is_native && is_needed && !native_find(&built_in))
      fail_msg("%s.%s has no model", method->owner->name, method->name);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      JAVA_TEST(arguments_and_output_are_utf8),
      JAVA_TEST(an_uncaught_exception_is_reported_with_its_trace),
      JAVA_TEST(main_does_not_run_if_its_class_fails_to_initialise),
      JAVA_TEST(annotations_are_passed_over),
      JAVA_TEST(what_cannot_be_run_is_named),
      JAVA_TEST(only_live_objects_count_against_the_heap),
      JAVA_TEST(java_lang_translates_and_its_own_natives_exist),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
