#include "tests/unit/support/java_program.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

Translation java_translate(JavaClasses *java, const char *text, bool is_runnable) {
  const char *paths[] = {java_classes_write(java, "A.java", text, strlen(text)), NULL};
  LowerRequest request = {java->arena, java->names, &java->diagnostics, paths,
                          .is_runnable = is_runnable};
  Translation translation = lower_program(&request);
  if (!translation.program)
    fail_msg("%s", java->diagnostics.all.items[0]->message);
  return translation;
}

Method *java_method_m(JavaClasses *java, const char *members) {
  const char *text = arena_format(java->arena, "class A { %s }", members);
  MethodList methods = java_translate(java, text, false).methods;
  LIST_EACH (method, methods) {
    if (strcmp(method->name, "m") == 0)
      return (Method *)method;
  }
  g_assert_not_reached();
}
