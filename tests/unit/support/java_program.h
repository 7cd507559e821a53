/* java_program.h: from Java text to a core program, for the tests of what consumes one. */
#pragma once

#include "front/lower/lower.h"
#include "tests/unit/support/java_classes.h"

/* For cmocka: a test whose state is a JavaClasses. */
#define JAVA_TEST(test)                                                                            \
  cmocka_unit_test_setup_teardown(test, java_classes_set_up, java_classes_tear_down)

/* Translates `text` as the file A.java. An input error fails the test. */
Translation java_translate(JavaClasses *java, const char *text, bool is_runnable);

/* The method `m` among `members`, which are the inside of a class A. */
Method *java_method_m(JavaClasses *java, const char *members);
