/* Compiled classes: from the JDK, from folders and jars, and damaged ones. */
#include "core/calculus/constant.h"
#include "front/java/classfile/image.h"
#include "tests/unit/support/java_classes.h"

#include <setjmp.h>
#include <string.h>
#include <zip.h>

#include <cmocka.h>

static const char SAMPLE_CLASS[] = "java.util.TreeMap$EntrySet";
static const char SAMPLE_ENTRY[] = "java/util/TreeMap$EntrySet.class";

typedef struct Sample {
  uint8_t *bytes;
  size_t size;
} Sample;

static Sample read_sample(JavaClasses *java) {
  g_autoptr(Image) image = image_open(jdk_find(&java->diagnostics)->classes, NULL);
  g_autoptr(GBytes) contents = image_read(image, SAMPLE_ENTRY, NULL);
  size_t size = g_bytes_get_size(contents);
  return (Sample){arena_copy(java->arena, g_bytes_get_data(contents, NULL), size), size};
}

/* The entry is stored as it is. */
static const char *write_jar(JavaClasses *java, Sample sample) {
  const char *path = arena_format(java->arena, "%s/sample.jar", java->folder);
  zip_t *jar = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
  zip_file_add(jar, SAMPLE_ENTRY, zip_source_buffer(jar, sample.bytes, sample.size, 0), 0);
  zip_set_file_compression(jar, 0, ZIP_CM_STORE, 0);
  assert_int_equal(zip_close(jar), 0);
  return path;
}

/* Completes the sample class from `entry` alone; NULL if it is not to be had. */
static ClassSymbol *load_sample(JavaClasses *java, const char *entry) {
  java_classes_reset(
      java, (JavaSettings){.classpath = (const char *[]){entry, NULL}, .has_no_jdk = true});
  ClassSymbol *symbol = class_table_find(java->table, SAMPLE_CLASS);
  return symbol ? class_complete(java->table, symbol) : NULL;
}

static void assert_error_names(JavaClasses *java, const char *file) {
  assert_int_equal(java->diagnostics.error_count, 1);
  assert_non_null(strstr(java->diagnostics.all.items[0]->message, file));
}

static const char *constant_of(JavaClasses *java, const char *class, const char *field) {
  return constant_to_source(java->arena, *java_field(java, class, field)->constant);
}

static void signatures_are_generic(void **state) {
  JavaClasses *java = *state;
  const MethodSymbol *sort = java_method(java, "java.util.Collections", "sort(List<T>)");
  assert_string_equal(java_type_text(java->table, sort->type_parameters.items[0]->variable.upper),
                      "Comparable<? super T>");
  const MethodSymbol *or_throw =
      java_method(java, "java.util.Optional", "orElseThrow(Supplier<? extends X>)");
  assert_string_equal(java_types_text(java->table, or_throw->throws), "X");
  assert_true(java_method(java, "java.util.Arrays", "asList(T...)")->is_variadic);
  assert_string_equal(java_field_type_text(java, "java.lang.Integer", "TYPE"), "Class<Integer>");
  assert_true(java_method(java, "java.util.Iterator", "remove()")->modifiers & AST_DEFAULT);
}

static void constants_keep_their_types(void **state) {
  JavaClasses *java = *state;
  assert_string_equal(constant_of(java, "java.lang.Long", "MIN_VALUE"), "-9223372036854775808L");
  assert_string_equal(constant_of(java, "java.lang.Math", "PI"), "3.141592653589793");
  assert_string_equal(constant_of(java, "java.util.jar.JarFile", "MANIFEST_NAME"),
                      "\"META-INF/MANIFEST.MF\"");
  assert_int_equal(java_field(java, "java.lang.Byte", "MIN_VALUE")->constant->integer, -128);
  assert_int_equal(java_field(java, "java.lang.Character", "MAX_VALUE")->constant->integer, 65535);
  assert_true(java_field(java, "java.lang.Float", "MIN_NORMAL")->constant->real == 0x1p-126);
  assert_int_equal(java_field(java, "java.lang.Thread$State", "BLOCKED")->ordinal, 2);
}

static void inner_classes_hide_their_outer_parameter(void **state) {
  JavaClasses *java = *state;
  const ClassSymbol *inner = java_method(java, SAMPLE_CLASS, "EntrySet()")->owner;
  assert_ptr_equal(inner->outer_instance, java_class(java, "java.util.TreeMap"));
  assert_string_equal(java_type_text(java->table, inner->superclass),
                      "AbstractSet<Map.Entry<K, V>>");
}

static void every_module_is_searched(void **state) {
  JavaClasses *java = *state;
  assert_true(class_is_interface(java_class(java, "org.w3c.dom.Node")));
  assert_null(class_table_find(java->table, "java.util.Nothing"));
  assert_null(class_table_find(java->table, "javax.nothing.Here"));
}

static void folders_and_jars_are_read(void **state) {
  JavaClasses *java = *state;
  Sample sample = read_sample(java);
  assert_null(load_sample(java, java->folder));
  assert_non_null(load_sample(java, write_jar(java, sample)));
  assert_non_null(load_sample(java, arena_format(java->arena, "%s/*", java->folder)));
  java_classes_write(java, SAMPLE_ENTRY, sample.bytes, sample.size);
  assert_non_null(load_sample(java, java->folder));
  assert_int_equal(java->diagnostics.all.count, 0);
  assert_null(load_sample(java, "no-such.jar"));
  assert_int_equal(java->diagnostics.error_count, 0);
  assert_non_null(strstr(java->diagnostics.all.items[0]->message, "no-such.jar"));
}

static void a_damaged_jar_is_named(void **state) {
  JavaClasses *java = *state;
  g_autofree char *jar = NULL;
  size_t size = 0;
  assert_true(g_file_get_contents(write_jar(java, read_sample(java)), &jar, &size, NULL));
  assert_null(load_sample(java, java_classes_write(java, "empty.jar", "", 0)));
  assert_error_names(java, "empty.jar");
  assert_null(load_sample(java, java_classes_write(java, "short.jar", jar, size / 2)));
  assert_error_names(java, "short.jar");
  jar[size / 2] ^= 1;
  assert_null(load_sample(java, java_classes_write(java, "changed.jar", jar, size)));
  assert_error_names(java, "changed.jar");
}

static void a_class_file_that_is_cut_short_is_named(void **state) {
  JavaClasses *java = *state;
  Sample sample = read_sample(java);
  for (size_t size = 0; size < sample.size; size += 7) {
    java_classes_write(java, SAMPLE_ENTRY, sample.bytes, size);
    assert_null(load_sample(java, java->folder));
    assert_error_names(java, SAMPLE_ENTRY);
  }
}

static void a_changed_byte_gives_a_class_or_an_error(void **state) {
  JavaClasses *java = *state;
  Sample sample = read_sample(java);
  for (size_t at = 0; at < sample.size; at++) {
    uint8_t change = (uint8_t)(1U << (at % 8));
    sample.bytes[at] ^= change;
    java_classes_write(java, SAMPLE_ENTRY, sample.bytes, sample.size);
    sample.bytes[at] ^= change;
    if (!load_sample(java, java->folder))
      assert_error_names(java, SAMPLE_ENTRY);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup_teardown(signatures_are_generic, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(constants_keep_their_types, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(inner_classes_hide_their_outer_parameter, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(every_module_is_searched, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(folders_and_jars_are_read, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(a_damaged_jar_is_named, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(a_class_file_that_is_cut_short_is_named, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(a_changed_byte_gives_a_class_or_an_error, java_classes_set_up,
                                      java_classes_tear_down),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
