#include "front/lower/access_order.h"

#include "front/lower/entry.h"

/* `LinkedHashMap(int, float, boolean)`, unless the JDK's own source is given. */
static bool may_order_by_access(const MethodSymbol *constructor) {
  return constructor->owner->origin == FROM_BUILTIN && constructor->parameters.count == 3 &&
         g_str_equal(constructor->owner->qualified_name, "java.util.LinkedHashMap");
}

static const Class *library_class(Lowering *lowering, const char *name) {
  return lower_class(lowering, class_table_reference(lowering->table, name));
}

const Class *access_order_class_made_by(Lowering *lowering, MethodSymbol *constructor) {
  return may_order_by_access(constructor) ? library_class(lowering, "java.util.AccessOrderedMap")
                                          : lower_class(lowering, constructor->owner);
}

void access_order_note_super_call(Lowering *lowering, const Class *class,
                                  const MethodSymbol *constructor) {
  if (!may_order_by_access(constructor))
    return;
  const Class *marker = library_class(lowering, "java.util.AccessOrder");
  if (!class_is_subtype(class, marker))
    LIST_PUSH(lowering->arena, &lowering->classes.items[class->number]->class->interfaces, marker);
}
