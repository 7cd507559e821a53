/* Subtyping, inheritance and dispatch between the classes of a program. */
#include "core/calculus/program.h"

#include <string.h>

bool class_is_subtype(const Class *sub, const Class *super) {
  for (const Class *class = sub; class; class = class->superclass) {
    if (class == super)
      return true;
    if (!super->is_interface)
      continue;
    LIST_EACH (interface, class->interfaces) {
      if (class_is_subtype(interface, super))
        return true;
    }
  }
  return false;
}

static bool has_default_method(const Class *interface) {
  LIST_EACH (method, interface->methods) {
    if (!method->is_static && !method->is_abstract)
      return true;
  }
  return false;
}

static void add_interfaces(Arena *arena, const Class *class, ClassList *found) {
  LIST_EACH (interface, class->interfaces) {
    add_interfaces(arena, interface, found);
    if (interface->initializer && has_default_method(interface))
      LIST_PUSH(arena, found, interface);
  }
}

ClassList class_prerequisites(Arena *arena, const Class *class) {
  ClassList found = {0};
  if (class->superclass && !class->is_interface) {
    LIST_PUSH(arena, &found, class->superclass);
    add_interfaces(arena, class, &found);
  }
  return found;
}

bool class_initialises(const Class *class, const Class *other) {
  return class == other || (!class->is_interface && class_is_subtype(class, other) &&
                            (!other->is_interface || has_default_method(other)));
}

const Field *class_find_field(const Class *class, const char *name) {
  for (; class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (strcmp(field->name, name) == 0)
        return field;
    }
  }
  return NULL;
}

static const Method *declared_like(const Class *class, const Method *method) {
  LIST_EACH (candidate, class->methods) {
    if (candidate->selector == method->selector && !candidate->is_static &&
        candidate->access != ACCESS_PRIVATE)
      return candidate;
  }
  return NULL;
}

/* The lowest method in the chain of superclasses that overrides `method`. One with
 * package access is overridden only from its package, or through another override. */
static const Method *select_in_classes(const Class *class, const Method *method) {
  if (!class)
    return NULL;
  if (class == method->owner && !class->is_interface)
    return method;
  const Method *inherited = select_in_classes(class->superclass, method);
  const Method *own = class->is_interface ? NULL : declared_like(class, method);
  if (!own)
    return inherited;
  bool is_hidden = inherited && inherited->access == ACCESS_PACKAGE &&
                   method->access == ACCESS_PACKAGE && inherited->owner->package != class->package;
  return is_hidden ? inherited : own;
}

/* The more specific of `best` and what the interfaces of `class` declare. Of two that
 * are unrelated, a default method wins. */
static const Method *select_in_interfaces(const Class *class, const Method *method,
                                          const Method *best) {
  const Method *own = class->is_interface ? declared_like(class, method) : NULL;
  if (own && (!best || class_is_subtype(class, best->owner)))
    return own;
  if (own)
    return best->is_abstract && !class_is_subtype(best->owner, class) ? own : best;
  LIST_EACH (interface, class->interfaces)
    best = select_in_interfaces(interface, method, best);
  return class->superclass ? select_in_interfaces(class->superclass, method, best) : best;
}

const Method *class_dispatch(const Class *class, const Method *method) {
  if (method->access == ACCESS_PRIVATE || method->is_static)
    return method;
  const Method *selected = select_in_classes(class, method);
  /* Object's protected `clone` and `finalize` implement no interface method. */
  if (!selected || (method->owner->is_interface && selected->access != ACCESS_PUBLIC))
    selected = select_in_interfaces(class, method, NULL);
  return selected ? selected : method;
}

bool method_only_adopts(const Method *method, const Method *overridden) {
  return overridden->origin != ORIGIN_LIBRARY && overridden->origin != ORIGIN_CLASS_FILE &&
         (method->owner == overridden->owner ||
          !class_is_subtype(method->owner, overridden->owner));
}
