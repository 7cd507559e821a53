#include "front/lower/bytecode/traits.h"

#include "core/machine/unsafe/operation_name.h"
#include "front/java/symbols/signature.h"
#include "front/lower/intrinsic.h"

#include <string.h>

ClassSymbol *traits_owner_of(Lowering *lowering, MemberReference member) {
  ClassTable *table = lowering->table;
  return member.owner[0] == '[' ? known_class(table, KNOWN_OBJECT)
                                : class_load(table, signature_class(table, member.owner));
}

/* Calls of the library */

static bool is_resource(Lowering *lowering, ClassSymbol *class) {
  ClassTable *table = lowering->table;
  return class_is_subclass(table, class, known_class(table, KNOWN_AUTO_CLOSEABLE)) &&
         !(class->modifiers & AST_NEEDS_NO_CLOSING);
}

static ClassSymbol *resource_of(Lowering *lowering, const JavaType *type) {
  ClassSymbol *class = type->kind == JAVA_CLASS ? class_load(lowering->table, type->symbol) : NULL;
  return class && is_resource(lowering, class) ? class : NULL;
}

/* What is made of another resource wraps that, and a result of the receiver's class is itself. */
static bool opens_resource(Lowering *lowering, ClassSymbol *owner, MemberReference call) {
  SignatureReader reader = {.table = lowering->table, .at = call.descriptor, .owner = owner};
  bool wraps = false;
  reader.has_failed = !signature_accept(&reader, '(');
  while (!reader.has_failed && !signature_accept(&reader, ')')) {
    const JavaType *parameter = signature_read_type(&reader);
    wraps |= !reader.has_failed && resource_of(lowering, parameter);
  }
  const JavaType *result = signature_read_type(&reader);
  if (reader.has_failed || wraps)
    return false;
  if (g_str_equal(call.name, "<init>"))
    return is_resource(lowering, owner) && !(owner->modifiers & AST_ABSTRACT);
  ClassSymbol *given = resource_of(lowering, result);
  return given && (call.use == USE_STATIC || !class_is_subclass(lowering->table, owner, given));
}

static bool takes_lock(const ClassSymbol *owner, const char *name) {
  return g_str_equal(owner->package, "java.util.concurrent.locks") &&
         (g_str_has_prefix(name, "lock") || g_str_equal(name, "tryLock"));
}

/* `prefixes` ends with NULL. */
static bool starts_with_any(const char *name, const char *const *prefixes) {
  while (*prefixes && !g_str_has_prefix(name, *prefixes))
    prefixes++;
  return *prefixes;
}

static unsigned traits_of_reflection(const ClassSymbol *owner, const char *name) {
  static const char *const UPDATES[] = {"addAnd",         "compareAnd", "decrementAnd", "getAnd",
                                        "incrementAnd",   "lazySet",    "put",          "set",
                                        "weakCompareAnd", NULL};
  if (g_str_equal(name, "newProxyInstance") || g_str_equal(name, "getProxyClass") ||
      g_str_equal(name, "asInterfaceInstance"))
    return TRAIT_MAKES_PROXY;
  if (g_str_equal(owner->name, "Method") && g_str_equal(name, "invoke"))
    return TRAIT_REFLECTS;
  if (g_str_equal(name, "setAccessible") || !starts_with_any(name, UPDATES))
    return 0;
  return g_str_equal(owner->name, "Field") ? TRAIT_SETS_ANY_FIELD : TRAIT_REFLECTS;
}

/* A collection, a map, an atomic or a string builder. */
static bool changes_container(const ClassSymbol *owner, const char *name) {
  static const char *const UPDATES[] = {
      "add",       "append",  "clear",  "compareAnd", "compute", "decrement", "delete", "getAnd",
      "increment", "insert",  "merge",  "offer",      "poll",    "pop",       "push",   "put",
      "remove",    "replace", "retain", "set",        "sort",    "updateAnd", NULL};
  return (g_str_has_prefix(owner->package, "java.util") ||
          g_str_has_prefix(owner->qualified_name, "java.lang.StringBu")) &&
         starts_with_any(name, UPDATES);
}

static unsigned traits_for_audit(const ClassSymbol *owner, const char *name) {
  if (g_str_equal(owner->name, "Unsafe"))
    return unsafe_may_name_operation(name) ? TRAIT_USES_UNSAFE : 0;
  return g_str_has_prefix(name, "invoke") ? TRAIT_INVOKES : 0;
}

unsigned traits_of_library_call(Lowering *lowering, MemberReference call) {
  ClassSymbol *owner = traits_owner_of(lowering, call);
  if (owner->origin == FROM_MISSING)
    return 0;
  if (intrinsic_is_reflective(owner->package, owner->qualified_name))
    return traits_of_reflection(owner, call.name) | traits_for_audit(owner, call.name);
  if (takes_lock(owner, call.name) || opens_resource(lowering, owner, call))
    return TRAIT_ACQUIRES;
  return changes_container(owner, call.name) ? TRAIT_CHANGES_STATE : 0;
}

/* A method's own code */

static bool has_opcode(const JvmCode *code, JvmOpcode opcode) {
  LIST_EACH (next, code->instructions) {
    if (next.opcode == opcode)
      return true;
  }
  return false;
}

/* Does it read a field whose descriptor starts with `prefix`? */
static bool reads_field(const JvmCode *code, const char *prefix) {
  LIST_EACH (next, code->instructions) {
    if (next.opcode == JVM_GET_FIELD && g_str_has_prefix(next.member.descriptor, prefix))
      return true;
  }
  return false;
}

/* The stores of a method that makes an array are taken to fill that, as for a variadic call. */
static bool stores_into_field(const JvmCode *code) {
  return has_opcode(code, JVM_ARRAY_STORE) && !has_opcode(code, JVM_NEW_ARRAY) &&
         reads_field(code, "[");
}

/* `catch (Throwable t) { throw t; }`, which is what Lombok leaves of `@SneakyThrows`. */
static bool rethrows_anything(const JvmCode *code, JvmHandler handler) {
  const JvmInstruction *first = &code->instructions.items[handler.target];
  return g_strcmp0(handler.class, "java/lang/Throwable") == 0 &&
         handler.target + 2 < code->instructions.count && first[0].opcode == JVM_STORE &&
         first[1].opcode == JVM_LOAD && first[2].opcode == JVM_THROW;
}

/* `<T extends Throwable> void sneak(Throwable t) throws T { throw (T) t; }` */
static bool throws_by_unchecked_cast(const ClassFileMember *method, const JvmCode *code) {
  return method->signature && strstr(method->signature, "^T") && has_opcode(code, JVM_THROW) &&
         !has_opcode(code, JVM_INVOKE);
}

static bool names_unsafe(const JvmCode *code) {
  Arena *scratch = arena_new();
  bool names = false;
  LIST_EACH (next, code->instructions) {
    if (next.opcode == JVM_PUSH_CLASS)
      names |= g_str_has_suffix(next.class, "misc/Unsafe");
    else if (next.opcode == JVM_PUSH && next.constant.kind == TYPE_REFERENCE &&
             next.constant.string)
      names |= g_str_has_suffix(text_to_utf8(scratch, *next.constant.string), "misc.Unsafe");
  }
  arena_free(scratch);
  return names;
}

unsigned traits_of_code(const ClassFileMember *method, const JvmCode *code) {
  bool is_sneaky = throws_by_unchecked_cast(method, code);
  LIST_EACH (handler, code->handlers)
    is_sneaky = is_sneaky || rethrows_anything(code, handler);
  return (is_sneaky ? TRAIT_THROWS_SNEAKILY : 0) | (names_unsafe(code) ? TRAIT_NAMES_UNSAFE : 0) |
         (stores_into_field(code) ? TRAIT_CHANGES_STATE : 0);
}

/* Undeclared exceptions */

static ClassSymbol *class_named(ClassTable *table, const char *name) {
  return class_load(table, signature_class(table, name));
}

/* A class that is missing may be above any other. */
static bool may_extend(ClassTable *table, ClassSymbol *class, const char *name) {
  ClassSymbol *above = class_named(table, name);
  return above->origin == FROM_MISSING || class_is_subclass(table, class, above);
}

/* Is the exception `name` checked, and neither declared nor caught if instruction `at` throws it?
 */
static bool gets_out(ClassTable *table, const ClassFileMember *method, const JvmCode *code,
                     uint32_t at, const char *name) {
  ClassSymbol *thrown = class_named(table, name);
  bool is_allowed = !class_is_subclass(table, thrown, known_class(table, KNOWN_THROWABLE)) ||
                    class_is_subclass(table, thrown, known_class(table, KNOWN_RUNTIME_EXCEPTION)) ||
                    class_is_subclass(table, thrown, known_class(table, KNOWN_ERROR));
  LIST_EACH (declared, method->exceptions)
    is_allowed = is_allowed || may_extend(table, thrown, declared);
  LIST_EACH (handler, code->handlers)
    is_allowed = is_allowed || (handler.first <= at && at < handler.end &&
                                may_extend(table, thrown, handler.class));
  return !is_allowed;
}

/* Only what the named class itself declares, since an inherited method may have several clauses to
 * meet. A `throws` clause with a type variable depends on the call. */
static ClassFileNames declared_by_callee(Lowering *lowering, MemberReference call) {
  const ClassFile *file = call.owner[0] == '[' ? NULL : traits_owner_of(lowering, call)->class_file;
  for (uint32_t at = 0; file && at < file->methods.count; at++) {
    const ClassFileMember *callee = &file->methods.items[at];
    if (g_str_equal(callee->name, call.name) && g_str_equal(callee->descriptor, call.descriptor) &&
        !(callee->signature && strstr(callee->signature, "^T")))
      return callee->exceptions;
  }
  return (ClassFileNames){0};
}

bool traits_throws_undeclared(Lowering *lowering, const ClassFileMember *method,
                              const JvmCode *code, uint32_t at) {
  MemberReference call = code->instructions.items[at].member;
  ClassFileNames declared = declared_by_callee(lowering, call);
  LIST_EACH (name, declared) {
    if (gets_out(lowering->table, method, code, at, name))
      return true;
  }
  uint32_t next = at + 1;
  return g_str_equal(call.name, "<init>") && next < code->instructions.count &&
         code->instructions.items[next].opcode == JVM_THROW &&
         gets_out(lowering->table, method, code, next, call.owner);
}

/* State */

/* javac names a method by the declared type of its receiver. */
bool traits_may_call_on_state(Lowering *lowering, ClassSymbol *caller, const JvmCode *code,
                              MemberReference call) {
  if (g_str_equal(call.name, "<init>"))
    return false;
  g_autofree char *descriptor = g_strdup_printf("L%s;", call.owner);
  return class_is_subclass(lowering->table, caller, traits_owner_of(lowering, call)) ||
         (call.use != USE_STATIC && reads_field(code, descriptor));
}
