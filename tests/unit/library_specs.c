/* The built-in specs: each is well typed, with a JDK and without, and declares what the JDK does.
 */
#include "core/calculus/constant.h"
#include "front/java/builtin_specs.h"
#include "front/java/check/check.h"
#include "front/java/syntax/contract_ast.h"
#include "tests/unit/support/java_classes.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

enum { VISIBLE = AST_PUBLIC | AST_PROTECTED, FOR_CONTRACTS = AST_GHOST | AST_MODEL };

/* Two tables, and all that is wrong so far. */
typedef struct Comparison {
  JavaClasses *specs;
  JavaClasses *jdk;
  GString *faults;
} Comparison;

static void check_all(JavaClasses *specs, const BuiltinSpec *files, size_t count) {
  for (size_t at = 0; at < count; at++) {
    const char *path = files[at].path;
    g_autofree char *name = g_strndup(path, strlen(path) - strlen(".spec"));
    const ClassSymbol *symbol = java_class(specs, g_strdelimit(name, "/", '.'));
    check_unit(specs->table, symbol->scope->unit);
  }
}

static void load_all_specs(JavaClasses *specs, bool has_no_jdk) {
  java_classes_reset(
      specs, (JavaSettings){.find_builtin_spec = builtin_spec_find, .has_no_jdk = has_no_jdk});
  check_all(specs, BUILTIN_SPECS, BUILTIN_SPEC_COUNT);
}

static void assert_no_faults(GString *faults) {
  bool is_clean = faults->len == 0;
  g_printerr("%s", faults->str);
  g_string_free(faults, TRUE);
  assert_true(is_clean);
}

static void note_obstacle(GString *faults, const MethodSymbol *method,
                          const Attribution *attribution) {
  if (attribution && attribution->unsupported)
    g_string_append_printf(faults, "%s.%s %s\n", method->owner->binary_name, method->name,
                           attribution->unsupported);
}

static void note_obstacles(GString *faults, const MethodSymbol *method) {
  note_obstacle(faults, method, &method->attribution);
  if (!method->declaration || !method->declaration->contract)
    return;
  LIST_EACH (spec_case, method->declaration->contract->cases)
    LIST_EACH (clause, spec_case.clauses)
      note_obstacle(faults, method, clause->attribution);
}

static void assert_well_typed(JavaClasses *specs) {
  GString *faults = g_string_new(NULL);
  LIST_EACH (diagnostic, specs->diagnostics.all) {
    Position at = source_position(diagnostic->span.source, diagnostic->span.start);
    g_string_append_printf(faults, "%s:%u: %s\n", diagnostic->span.source->path, at.line,
                           diagnostic->message);
  }
  LIST_EACH (symbol, *class_table_classes(specs->table)) {
    if (symbol->state != CLASS_NAMED && symbol->origin == FROM_MISSING)
      g_string_append_printf(faults, "%s is missing\n", symbol->binary_name);
    LIST_EACH (method, symbol->methods)
      note_obstacles(faults, method);
  }
  assert_no_faults(faults);
}

static void specs_are_well_typed_alone(void **state) {
  load_all_specs(*state, true);
  assert_well_typed(*state);
}

static void specs_are_well_typed_over_the_jdk(void **state) {
  load_all_specs(*state, false);
  assert_well_typed(*state);
}

static void runtime_is_well_typed(void **state) {
  JavaClasses *specs = *state;
  for (int has_no_jdk = 0; has_no_jdk <= 1; has_no_jdk++) {
    java_classes_reset(
        specs, (JavaSettings){.find_builtin_spec = runnable_spec_find, .has_no_jdk = has_no_jdk});
    check_all(specs, RUNTIME_SPECS, RUNTIME_SPEC_COUNT);
    assert_well_typed(specs);
  }
}

/* Against the JDK */

static void differs(Comparison *both, const ClassSymbol *symbol, const char *member,
                    const char *how) {
  g_string_append_printf(both->faults, "%s %s: %s\n", symbol->binary_name, member, how);
}

/* The erasures, as text that means the same in both tables. */
static const char *erased_text(JavaClasses *java, JavaTypeList types) {
  const char *text = "";
  LIST_EACH (type, types)
    text = arena_format(java->arena, "%s%s;", text,
                        java_type_text(java->table, java_erasure(java->table, type)));
  return text;
}

static bool same_erasures(Comparison *both, JavaTypeList in_spec, JavaTypeList in_jdk) {
  return strcmp(erased_text(both->specs, in_spec), erased_text(both->jdk, in_jdk)) == 0;
}

static bool same_erasure(Comparison *both, JavaType *in_spec, JavaType *in_jdk) {
  return same_erasures(both, (JavaTypeList){&in_spec, 1}, (JavaTypeList){&in_jdk, 1});
}

static MethodSymbol *real_method(Comparison *both, ClassSymbol *real, const MethodSymbol *method) {
  MethodSymbolList candidates =
      class_find_methods(both->jdk->table, real, name_intern(both->jdk->names, method->name));
  LIST_EACH (candidate, candidates)
    if (same_erasures(both, method->parameter_types, candidate->parameter_types))
      return candidate;
  return NULL;
}

static const char *checked_exceptions(JavaClasses *java, const MethodSymbol *method) {
  JavaTypeList checked = {0};
  LIST_EACH (thrown, method->throws)
    if (!java_as_super(java->table, thrown, known_class(java->table, KNOWN_RUNTIME_EXCEPTION)))
      LIST_PUSH(java->arena, &checked, thrown);
  return erased_text(java, checked);
}

static void compare_method(Comparison *both, ClassSymbol *real, const MethodSymbol *method) {
  const char *text = method_text(both->specs->table, method);
  const MethodSymbol *found = real_method(both, real, method);
  if (!found) {
    differs(both, real, text, "the JDK has no such method");
    return;
  }
  if ((method->modifiers ^ found->modifiers) & (VISIBLE | AST_STATIC))
    differs(both, real, text, "its access differs, or whether it is static");
  if (method->modifiers & ~found->modifiers & AST_FINAL)
    differs(both, real, text, "it is not final in the JDK");
  if (!same_erasure(both, method->result, found->result) ||
      method->is_variadic != found->is_variadic ||
      method->type_parameters.count != found->type_parameters.count)
    differs(both, real, text, "its type differs");
  if (strcmp(checked_exceptions(both->specs, method), checked_exceptions(both->jdk, found)) != 0)
    differs(both, real, text, "it throws other checked exceptions");
}

static const char *constant_text(JavaClasses *java, VariableSymbol *field) {
  const Constant *constant = check_field_constant(java->table, field);
  return constant ? constant_to_source(java->arena, *constant) : "";
}

static void compare_field(Comparison *both, ClassSymbol *real, VariableSymbol *field) {
  VariableSymbol *found =
      class_lookup_field(both->jdk->table, real, name_intern(both->jdk->names, field->name));
  if (!found)
    differs(both, real, field->name, "the JDK has no such field");
  else if (!same_erasure(both, field->type, found->type) ||
           ((field->modifiers ^ found->modifiers) & (VISIBLE | AST_STATIC | AST_FINAL)))
    differs(both, real, field->name, "its type or modifiers differ");
  else if (field->ordinal != found->ordinal ||
           strcmp(constant_text(both->specs, field), constant_text(both->jdk, found)) != 0)
    differs(both, real, field->name, "its value differs");
}

static void compare_header(Comparison *both, ClassSymbol *symbol, ClassSymbol *real) {
  AstModifiers compared = AST_PUBLIC | AST_STATIC | AST_FINAL | AST_ABSTRACT;
  if (symbol->kind != real->kind || symbol->type_parameters.count != real->type_parameters.count ||
      ((symbol->modifiers ^ real->modifiers) & compared))
    differs(both, real, "", "its kind, modifiers or type parameters differ");
  ClassSymbolList ancestors = class_ancestors(both->specs->table, symbol);
  LIST_EACH (ancestor, ancestors) {
    ClassSymbol *same = class_table_reference(both->jdk->table, ancestor->binary_name);
    if (!class_is_subclass(both->jdk->table, real, same))
      differs(both, real, ancestor->binary_name, "it is no supertype in the JDK");
  }
}

static void compare_class(Comparison *both, ClassSymbol *symbol) {
  ClassSymbol *real = java_class(both->jdk, symbol->binary_name);
  compare_header(both, symbol, real);
  LIST_EACH (field, symbol->fields)
    if ((field->modifiers & VISIBLE) && !(field->modifiers & FOR_CONTRACTS))
      compare_field(both, real, field);
  LIST_EACH (method, symbol->methods)
    if ((method->modifiers & VISIBLE) && !(method->modifiers & FOR_CONTRACTS))
      compare_method(both, real, method);
}

/* The JDK of the tests may be older than these. */
static bool is_newer_than_jdk(Comparison *both, const ClassSymbol *symbol) {
  static const char *const NEWER[] = {"java.lang.IO", "java.lang.MatchException", NULL};
  return g_strv_contains(NEWER, symbol->binary_name) &&
         !class_table_find(both->jdk->table, symbol->binary_name);
}

static void public_declarations_are_the_jdks(void **state) {
  void *jdk = NULL;
  assert_int_equal(java_classes_set_up(&jdk), 0);
  Comparison both = {*state, jdk, g_string_new(NULL)};
  load_all_specs(both.specs, true);
  LIST_EACH (symbol, *class_table_classes(both.specs->table))
    if (symbol->declaration && (symbol->modifiers & AST_PUBLIC) &&
        !is_newer_than_jdk(&both, symbol) && strcmp(symbol->package, "surety") != 0 &&
        strcmp(symbol->package, "org.slf4j") != 0)
      compare_class(&both, symbol);
  java_classes_tear_down(&jdk);
  assert_no_faults(both.faults);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup_teardown(specs_are_well_typed_alone, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(specs_are_well_typed_over_the_jdk, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(runtime_is_well_typed, java_classes_set_up,
                                      java_classes_tear_down),
      cmocka_unit_test_setup_teardown(public_declarations_are_the_jdks, java_classes_set_up,
                                      java_classes_tear_down),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
