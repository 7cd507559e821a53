/* From the names and descriptors in bytecode to symbols (JVMS 5.4.3). */
#include "front/java/symbols/compiled_member.h"
#include "front/java/symbols/signature.h"
#include "front/lower/bytecode/translator.h"

#include <string.h>

/* Types */

static SignatureReader reader_of(Translator *translator, const char *descriptor) {
  Body *body = translator->body;
  return (SignatureReader){.table = body->lowering->table, .at = descriptor, .owner = body->owner};
}

/* Object stands in for a malformed one. */
static JavaType *take_type(Translator *translator, SignatureReader *reader, bool may_be_void) {
  JavaType *type = signature_read_type(reader);
  reader->has_failed |= type->kind == JAVA_VOID && !may_be_void;
  if (!reader->has_failed)
    return java_erasure(reader->table, type);
  translator_report_damage(translator, "it has a malformed descriptor");
  return known_type(reader->table, KNOWN_OBJECT);
}

JavaType *link_field_type(Translator *translator, const char *descriptor) {
  SignatureReader reader = reader_of(translator, descriptor);
  return take_type(translator, &reader, false);
}

JavaType *link_class(Translator *translator, const char *name) {
  return name[0] == '[' ? link_field_type(translator, name)
                        : signature_class(translator->body->lowering->table, name)->erasure;
}

MethodType link_method_type(Translator *translator, const char *descriptor) {
  SignatureReader reader = reader_of(translator, descriptor);
  MethodType type = {0};
  reader.has_failed |= !signature_accept(&reader, '(');
  while (!reader.has_failed && !signature_accept(&reader, ')'))
    LIST_PUSH(translator->scratch, &type.parameters, take_type(translator, &reader, false));
  type.result = take_type(translator, &reader, true);
  return type;
}

static bool is_present(Translator *translator, ClassSymbol *class) {
  ClassTable *table = translator->body->lowering->table;
  const ClassSymbol *missing = class_missing_ancestor(table, class_load(table, class));
  if (missing)
    body_fail(translator->body, translator->span, "it needs the missing type %s",
              missing->qualified_name);
  return !missing;
}

Type link_erasure(Translator *translator, JavaType *type) {
  Lowering *lowering = translator->body->lowering;
  const JavaType *leaf = type;
  while (leaf->kind == JAVA_ARRAY)
    leaf = leaf->element;
  bool is_usable = leaf->kind != JAVA_CLASS || is_present(translator, leaf->symbol);
  return is_usable ? lower_type(lowering, type) : type_of_class(lowering->program->object);
}

/* Where the member is looked for, in order. An array has the members of Object. */
static ClassSymbolList ancestors_of(Translator *translator, MemberReference reference) {
  ClassTable *table = translator->body->lowering->table;
  ClassSymbol *owner = reference.owner[0] == '[' ? known_class(table, KNOWN_OBJECT)
                                                 : signature_class(table, reference.owner);
  return is_present(translator, owner) ? class_ancestors(table, owner) : (ClassSymbolList){0};
}

/* Members */

static bool is_member(const ClassFileMember *member, MemberReference reference) {
  return g_str_equal(member->name, reference.name) &&
         g_str_equal(member->descriptor, reference.descriptor);
}

/* The class file that says what `class` has, or NULL if it has none or is read from source. */
static const ClassFile *file_of(const ClassSymbol *class) {
  return class->origin > FROM_SOURCEPATH ? class->class_file : NULL;
}

/* What Lombok adds to a source counts as source, and so may use the members of `owner` if that is.
 * A builder is such an addition too. */
static bool is_part_of_source(const Translator *translator, const ClassSymbol *owner) {
  const ClassSymbol *user = translator->body->owner;
  bool is_added = user->generated || (user->enclosing && user->enclosing->generated);
  return is_added && owner->origin <= FROM_SOURCEPATH;
}

/* An initialiser is read only for what it does to other classes. So it may set up its own, even by
 * reflection. */
static bool is_initialiser(const Translator *translator) {
  return translator->body->method->kind == METHOD_CLASS_INITIALIZER;
}

static void *refuse(Translator *translator, MemberReference reference, const char *why) {
  g_autofree char *owner = g_strdelimit(g_strdup(reference.owner), "/", '.');
  body_fail(translator->body, translator->span, "it uses `%s.%s`, %s", owner, reference.name, why);
  return NULL;
}

static bool is_field(ClassTable *table, const VariableSymbol *field, const char *name,
                     const JavaType *erasure) {
  return g_str_equal(field->name, name) && !(field->modifiers & (AST_GHOST | AST_MODEL)) &&
         java_erasure(table, field->type) == erasure;
}

VariableSymbol *bytecode_field_symbol(Lowering *lowering, ClassSymbol *owner,
                                      const ClassFileMember *member) {
  SignatureReader reader = {.table = lowering->table, .at = member->descriptor, .owner = owner};
  JavaType *type = signature_read_type(&reader);
  LIST_EACH (field, class_complete(lowering->table, owner)->fields) {
    if (!reader.has_failed &&
        is_field(lowering->table, field, member->name, java_erasure(lowering->table, type)))
      return field;
  }
  if (!g_hash_table_contains(lowering->translations, member))
    g_hash_table_insert(lowering->translations, (void *)member,
                        compiled_field(lowering->table, owner, member));
  return g_hash_table_lookup(lowering->translations, member);
}

static VariableSymbol *own_field(Translator *translator, ClassSymbol *class,
                                 MemberReference reference) {
  Lowering *lowering = translator->body->lowering;
  JavaType *type = link_field_type(translator, reference.descriptor);
  LIST_EACH (field, class_complete(lowering->table, class)->fields) {
    if (is_field(lowering->table, field, reference.name, type))
      return field;
  }
  const ClassFile *file = file_of(class);
  for (uint32_t at = 0; file && at < file->fields.count; at++) {
    ClassFileMember *member = &file->fields.items[at];
    if (is_member(member, reference))
      return bytecode_field_symbol(lowering, class, member);
  }
  return NULL;
}

VariableSymbol *link_field(Translator *translator, MemberReference reference) {
  ClassSymbolList ancestors = ancestors_of(translator, reference);
  LIST_EACH (ancestor, ancestors) {
    VariableSymbol *field = own_field(translator, ancestor, reference);
    if (!field || !(field->modifiers & AST_STATIC) != (reference.use != USE_STATIC))
      continue;
    bool is_own = is_initialiser(translator) && field->owner == translator->body->owner;
    if (!is_own && !is_part_of_source(translator, field->owner) &&
        !demand_admits_field(translator->body->lowering, field))
      return refuse(translator, reference, "which contracts stand in for");
    return field;
  }
  return refuse(translator, reference, "which is missing");
}

MethodSymbol *bytecode_method_symbol(Lowering *lowering, ClassSymbol *owner,
                                     const ClassFileMember *member) {
  LIST_EACH (method, class_complete(lowering->table, owner)->methods) {
    if (method->compiled == member)
      return method;
  }
  if (!g_hash_table_contains(lowering->translations, member))
    g_hash_table_insert(lowering->translations, (void *)member,
                        compiled_method(lowering->table, owner, member));
  return g_hash_table_lookup(lowering->translations, member);
}

bool link_is_polymorphic(const MethodSymbol *method) {
  return method->modifiers & AST_NATIVE && method->is_variadic &&
         method->parameter_types.count == 1 &&
         g_str_equal(method->owner->package, "java.lang.invoke");
}

/* Are the parameters of `method` the `given` ones, after the first `hidden`? */
static bool takes(ClassTable *table, const MethodSymbol *method, JavaTypeList given,
                  uint32_t hidden) {
  if (method->parameter_types.count + hidden != given.count)
    return false;
  LIST_EACH (type, method->parameter_types) {
    if (java_erasure(table, type) != given.items[hidden + type_index])
      return false;
  }
  return true;
}

/* A bridge is passed over, as the program makes its own: the call goes to the method that has the
 * same parameters, here or above. */
static MethodSymbol *own_method(Translator *translator, ClassSymbol *class,
                                MemberReference reference, MethodType type) {
  Lowering *lowering = translator->body->lowering;
  MethodSymbol *alike = NULL;
  LIST_EACH (method, class_complete(lowering->table, class)->methods) {
    if (!g_str_equal(method->name, reference.name) || method->modifiers & AST_MODEL)
      continue;
    if (link_is_polymorphic(method) || (method->compiled && is_member(method->compiled, reference)))
      return method;
    uint32_t hidden = method->is_constructor && class->outer_instance;
    if (takes(lowering->table, method, type.parameters, hidden))
      alike = method;
  }
  const ClassFile *file = file_of(class);
  for (uint32_t at = 0; file && !(alike && alike->declaration) && at < file->methods.count; at++) {
    const ClassFileMember *member = &file->methods.items[at];
    bool is_bridge = (member->access_flags & (ACC_BRIDGE | ACC_STATIC)) == ACC_BRIDGE;
    if (is_member(member, reference) && !is_bridge)
      return bytecode_method_symbol(lowering, class, member);
  }
  return alike;
}

/* Dispatch knows only the methods that source can name. */
static bool has_unseen_overrides(const MethodSymbol *method, MemberUse use) {
  return use == USE_VIRTUAL && method->compiled &&
         (method->compiled->access_flags &
          (ACC_SYNTHETIC | ACC_BRIDGE | ACC_PRIVATE | ACC_FINAL)) == ACC_SYNTHETIC;
}

MethodSymbol *link_method(Translator *translator, MemberReference reference) {
  MethodType type = link_method_type(translator, reference.descriptor);
  ClassSymbolList ancestors = ancestors_of(translator, reference);
  if (reference.name[0] == '<')
    ancestors.count = MIN(ancestors.count, g_str_equal(reference.name, "<init>") ? 1 : 0);
  LIST_EACH (ancestor, ancestors) {
    MethodSymbol *method = own_method(translator, ancestor, reference, type);
    if (!method || !(method->modifiers & AST_STATIC) != (reference.use != USE_STATIC))
      continue;
    bool sets_up = is_initialiser(translator) && method->owner->origin > FROM_SOURCEPATH;
    if (has_unseen_overrides(method, reference.use) ||
        (!sets_up && !is_part_of_source(translator, method->owner) &&
         !demand_admits_call(translator->body->lowering, method)))
      return refuse(translator, reference, "which is not followed from bytecode");
    return translator->body->unsupported ? NULL : method;
  }
  return refuse(translator, reference, "which is missing");
}

const ClassFileMember *bytecode_find_initializer(const ClassFile *file) {
  for (uint32_t at = 0; at < file->methods.count; at++) {
    const ClassFileMember *member = &file->methods.items[at];
    if (g_str_equal(member->name, "<clinit>") && g_str_equal(member->descriptor, "()V") &&
        member->access_flags & ACC_STATIC)
      return member;
  }
  return NULL;
}

MethodSymbol *bytecode_find_bridge(Lowering *lowering, ClassSymbol *site,
                                   const MethodSymbol *called) {
  if (site->origin != FROM_CLASS_FILE)
    return NULL;
  const ClassFile *file = site->class_file;
  bool has_namesake = false;
  LIST_EACH (method, site->methods)
    has_namesake |= method->name == called->name && method->compiled &&
                    !(method->compiled->access_flags & ACC_BRIDGE);
  for (uint32_t at = 0; has_namesake && at < file->methods.count; at++) {
    const ClassFileMember *member = &file->methods.items[at];
    if ((member->access_flags & (ACC_BRIDGE | ACC_STATIC)) != ACC_BRIDGE ||
        !g_str_equal(member->name, called->name))
      continue;
    MethodSymbol *bridge = bytecode_method_symbol(lowering, site, member);
    if (bridge && takes(lowering->table, called, bridge->parameter_types, 0))
      return bridge;
  }
  return NULL;
}
