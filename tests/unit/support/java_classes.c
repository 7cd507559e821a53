#include "tests/unit/support/java_classes.h"

#include "front/java/syntax/parser.h"

#include <glib/gstdio.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static void close_table(JavaClasses *classes) {
  if (!classes->table)
    return;
  class_table_free(classes->table);
  class_path_free(classes->class_path);
}

void java_classes_reset(JavaClasses *classes, JavaSettings settings) {
  close_table(classes);
  classes->diagnostics = (Diagnostics){classes->arena};
  const Jdk *jdk = settings.has_no_jdk ? NULL : jdk_find(&classes->diagnostics);
  classes->class_path =
      class_path_new(classes->arena, &classes->diagnostics, settings.classpath, jdk);
  classes->table = class_table_new(
      &(ClassTableOptions){classes->arena, classes->names, &classes->diagnostics,
                           settings.sourcepath, .find_builtin_spec = settings.find_builtin_spec,
                           .class_files = class_path_finder(classes->class_path)});
}

int java_classes_set_up(void **state) {
  JavaClasses *classes = g_new0(JavaClasses, 1);
  classes->arena = arena_new();
  classes->names = name_table_new();
  classes->folder = g_dir_make_tmp("surety-XXXXXX", NULL);
  java_classes_reset(classes, (JavaSettings){0});
  *state = classes;
  return classes->folder ? 0 : -1;
}

static void remove_tree(const char *path) {
  g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *inner = g_build_filename(path, name, NULL);
    remove_tree(inner);
  }
  assert_int_equal(g_remove(path), 0);
}

int java_classes_tear_down(void **state) {
  JavaClasses *classes = *state;
  close_table(classes);
  remove_tree(classes->folder);
  g_free(classes->folder);
  name_table_free(classes->names);
  arena_free(classes->arena);
  g_free(classes);
  return 0;
}

AstUnit *java_classes_add(JavaClasses *classes, const char *path, const char *text) {
  const Source *source = source_from_text(classes->arena, path, text, strlen(text));
  AstUnit *unit = parse_unit(classes->arena, classes->names, source, &classes->diagnostics);
  assert_false(unit->has_errors);
  class_table_add_unit(classes->table, unit);
  return unit;
}

const char *java_classes_write(JavaClasses *classes, const char *name, const void *bytes,
                               size_t size) {
  const char *path = arena_format(classes->arena, "%s/%s", classes->folder, name);
  g_autofree char *folder = g_path_get_dirname(path);
  assert_int_equal(g_mkdir_with_parents(folder, S_IRWXU), 0);
  assert_true(g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                       S_IRUSR | S_IWUSR, NULL));
  return path;
}

ClassSymbol *java_class(JavaClasses *classes, const char *binary_name) {
  ClassSymbol *symbol = class_table_find(classes->table, binary_name);
  if (!symbol)
    fail_msg("there is no class %s", binary_name);
  return class_complete(classes->table, symbol);
}

VariableSymbol *java_field(JavaClasses *classes, const char *class, const char *name) {
  VariableSymbol *field = class_lookup_field(classes->table, java_class(classes, class),
                                             name_intern(classes->names, name));
  if (!field)
    fail_msg("%s has no field %s", class, name);
  return field;
}

MethodSymbol *java_method(JavaClasses *classes, const char *class, const char *signature) {
  const ClassSymbol *symbol = java_class(classes, class);
  LIST_EACH (method, symbol->methods)
    if (strcmp(method_text(classes->table, method), signature) == 0)
      return method;
  fail_msg("%s has no method %s", class, signature);
  return NULL;
}

const char *java_field_type_text(JavaClasses *classes, const char *class, const char *name) {
  return java_type_text(classes->table, java_field(classes, class, name)->type);
}

const char *java_methods_text(JavaClasses *classes, MethodSymbolList methods) {
  const char *text = "";
  LIST_EACH (method, methods)
    text = arena_format(classes->arena, "%s%s%s.%s", text, text[0] ? " " : "", method->owner->name,
                        method_text(classes->table, method));
  return text;
}

const char *java_classes_messages(JavaClasses *classes) {
  LIST_EACH (symbol, *class_table_classes(classes->table))
    if (class_load(classes->table, symbol)->declaration)
      class_complete(classes->table, symbol);
  const char *text = "";
  LIST_EACH (diagnostic, classes->diagnostics.all)
    text = arena_format(classes->arena, "%s%s%s\n", text,
                        diagnostic->severity == SEVERITY_WARNING ? "warning: " : "",
                        diagnostic->message);
  return text;
}
