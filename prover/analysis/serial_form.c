#include "prover/analysis/serial_form.h"

static bool is_a(const Class *class, const char *name) {
  if (!class)
    return false;
  LIST_EACH (interface, class->interfaces) {
    if (is_a(interface, name))
      return true;
  }
  return g_str_equal(class->name, name) || is_a(class->superclass, name);
}

/* `parameter` names the class of its one parameter, or is NULL if it has none. */
static bool has_heading(const Method *method, const char *name, const char *parameter) {
  if (method->is_static || !g_str_equal(method->name, name) ||
      method->parameters.count != (parameter ? 2 : 1))
    return false;
  return !parameter || is_a(method->parameters.items[1]->type.class, parameter);
}

static const Method *find(const Class *class, const char *name, const char *parameter) {
  LIST_EACH (method, class->methods) {
    if (!method->is_bridge && has_heading(method, name, parameter))
      return method;
  }
  return NULL;
}

static const Method *read_object_of(const Class *class) {
  const Method *method = find(class, "readObject", "java.io.ObjectInputStream");
  return method && method->access == ACCESS_PRIVATE ? method : NULL;
}

/* The `readObject` of each serialisable superclass, and the plain constructor of the first other.
 */
static MethodList earlier_code(Analysis *analysis, const Class *class) {
  MethodList methods = {0};
  bool is_serialisable = true;
  for (class = class->superclass; is_serialisable && origin_is_source(class->origin);
       class = class->superclass) {
    ledger_note(analysis->ledger, DEPENDS_ON_METHODS, class);
    is_serialisable = is_a(class, "java.io.Serializable");
    const Method *method =
        is_serialisable ? read_object_of(class) : find(class, class->simple_name, NULL);
    if (method)
      LIST_PUSH(analysis->arena, &methods, method);
    if (!class->superclass)
      break;
  }
  return methods;
}

SerialForm serial_form_of(Analysis *analysis, const Class *class) {
  if (!is_a(class, "java.io.Serializable") || is_a(class, "java.io.Externalizable") ||
      is_a(class, "java.lang.Enum") || class->is_record)
    return (SerialForm){0};
  ledger_note(analysis->ledger, DEPENDS_ON_METHODS, class);
  const Field *listing = class_find_field(class, "serialPersistentFields");
  return (SerialForm){
      .bypasses_constructors = true,
      .names_its_fields = listing && listing->owner == class,
      .read_object = read_object_of(class),
      .read_resolve = class->subtypes.count == 0 ? find(class, "readResolve", NULL) : NULL,
      .earlier = earlier_code(analysis, class),
  };
}

bool serial_form_is_hook(const Method *method) {
  return has_heading(method, "readResolve", NULL) || has_heading(method, "writeReplace", NULL) ||
         has_heading(method, "writeObject", "java.io.ObjectOutputStream");
}

bool serial_form_reads_fields(const Method *method) {
  return has_heading(method, "defaultReadObject", NULL) &&
         is_a(method->owner, "java.io.ObjectInputStream");
}

bool serial_form_writes_object(const Method *method) {
  bool is_writer = g_str_equal(method->name, "writeObject") ||
                   g_str_equal(method->name, "writeUnshared") ||
                   g_str_equal(method->name, "defaultWriteObject");
  return is_writer && !method->is_static &&
         (is_a(method->owner, "java.io.ObjectOutputStream") ||
          is_a(method->owner, "java.io.ObjectOutput"));
}

static bool reads_objects(const Method *callee) {
  static const char *const NAMES[] = {"readObject", "readUnshared", "defaultReadObject",
                                      "readFields", NULL};
  return g_strv_contains(NAMES, callee->name) && is_a(callee->owner, "java.io.ObjectInput");
}

bool serial_form_is_transfer(const Method *callee) {
  static const char *const WRITERS[] = {"writeObject", "writeUnshared", "defaultWriteObject", NULL};
  return !origin_is_source(callee->origin) && g_str_equal(callee->owner->package, "java.io") &&
         (reads_objects(callee) || g_strv_contains(WRITERS, callee->name));
}

static bool has_serialisable_below(const Class *class) {
  bool has = is_a(class, "java.io.Serializable");
  LIST_EACH (sub, class->subtypes)
    has = has || has_serialisable_below(sub);
  return has;
}

/* A record is made by its constructor, and any other object by the plain constructor of the first
 * class that does not read its own fields. */
static bool is_run_to_make(const Method *constructor) {
  const Class *class = constructor->owner;
  bool is_bypassed = is_a(class, "java.io.Serializable") && !is_a(class, "java.io.Externalizable");
  return class->is_record || (constructor->parameters.count == 1 && !is_bypassed);
}

bool serial_form_runs(const Method *callee, const Method *method) {
  static const char *const ON_READING[] = {"readObject", "readObjectNoData", "readResolve",
                                           "readExternal", NULL};
  static const char *const ON_WRITING[] = {"writeObject", "writeReplace", "writeExternal", NULL};
  bool is_reading = reads_objects(callee);
  bool is_run = method->kind == METHOD_CONSTRUCTOR
                    ? is_reading && is_run_to_make(method)
                    : !method->is_static &&
                          g_strv_contains(is_reading ? ON_READING : ON_WRITING, method->name);
  return is_run && has_serialisable_below(method->owner);
}
