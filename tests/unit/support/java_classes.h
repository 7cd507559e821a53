/* java_classes.h: a class table over Java text, for the tests of symbols and class files. */
#pragma once

#include "front/java/classfile/class_path.h"
#include "front/java/symbols/members.h"
#include "front/java/symbols/scope.h"

typedef struct JavaClasses {
  Arena *arena;
  NameTable *names;
  Diagnostics diagnostics;
  char *folder; /* an empty one, which goes when the test ends */
  ClassPath *class_path;
  ClassTable *table;
} JavaClasses;

typedef struct JavaSettings {
  const char *const *classpath;
  const char *const *sourcepath;
  const char *(*find_builtin_spec)(const char *path);
  bool has_no_jdk;
} JavaSettings;

/* For cmocka. The table starts with the JDK's class files and nothing else. */
int java_classes_set_up(void **state);
int java_classes_tear_down(void **state);

/* Starts again with an empty table and no diagnostics. */
void java_classes_reset(JavaClasses *classes, JavaSettings settings);

/* Parses `text` as the file `path`, and adds it to the table. */
AstUnit *java_classes_add(JavaClasses *classes, const char *path, const char *text);

/* Writes a file under `folder`, and returns its path. */
const char *java_classes_write(JavaClasses *classes, const char *name, const void *bytes,
                               size_t size);

/* These fail the test if there is no such thing. The class is complete. */
ClassSymbol *java_class(JavaClasses *classes, const char *binary_name);
VariableSymbol *java_field(JavaClasses *classes, const char *class, const char *name);
/* The class's own method that `method_text` writes as `signature`. */
MethodSymbol *java_method(JavaClasses *classes, const char *class, const char *signature);

const char *java_field_type_text(JavaClasses *classes, const char *class, const char *name);

/* Like `A.f(int) B.f(T)`. */
const char *java_methods_text(JavaClasses *classes, MethodSymbolList methods);

/* Completes every class that has a declaration, and gives all messages, one to a line. */
const char *java_classes_messages(JavaClasses *classes);
