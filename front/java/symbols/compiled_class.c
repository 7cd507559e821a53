/* Symbols from a class file, for a class that has no source or only a partial spec.
 *
 * Private and synthetic members are left out, since no source can name them. A
 * generic signature that cannot be used gives way to the erased descriptor. */
#include "front/java/symbols/compiled_member.h"
#include "front/java/symbols/completion.h"
#include "front/java/symbols/signature.h"

#include <string.h>

static AstModifiers modifier_if(uint16_t flags, uint16_t flag, AstModifier modifier) {
  return flags & flag ? modifier : 0;
}

/* Those that classes, fields and methods write alike. */
static AstModifiers common_modifiers(uint16_t flags) {
  return modifier_if(flags, ACC_PUBLIC, AST_PUBLIC) | modifier_if(flags, ACC_PRIVATE, AST_PRIVATE) |
         modifier_if(flags, ACC_PROTECTED, AST_PROTECTED) |
         modifier_if(flags, ACC_STATIC, AST_STATIC) | modifier_if(flags, ACC_FINAL, AST_FINAL) |
         modifier_if(flags, ACC_ABSTRACT, AST_ABSTRACT);
}

/* Classes */

/* Does the row describe the member class `Outer$Simple`? */
static bool is_member_row(const ClassFileInner *row) {
  if (!row->outer_name || !row->simple_name || !g_str_has_prefix(row->name, row->outer_name))
    return false;
  const char *rest = row->name + strlen(row->outer_name);
  return rest[0] == '$' && strcmp(rest + 1, row->simple_name) == 0;
}

static const ClassFileInner *own_member_row(const ClassFile *file) {
  for (uint32_t at = 0; at < file->inner_classes.count; at++) {
    const ClassFileInner *row = &file->inner_classes.items[at];
    if (strcmp(row->name, file->name) == 0 && is_member_row(row))
      return row;
  }
  return NULL;
}

static AstClassKind class_kind(const ClassFile *file) {
  if (file->access_flags & ACC_INTERFACE)
    return file->access_flags & ACC_ANNOTATION ? AST_CLASS_ANNOTATION : AST_CLASS_INTERFACE;
  if (g_strcmp0(file->superclass, "java/lang/Enum") == 0)
    return AST_CLASS_ENUM;
  return g_strcmp0(file->superclass, "java/lang/Record") == 0 ? AST_CLASS_RECORD : AST_CLASS_PLAIN;
}

static void merge_member_classes(ClassTable *table, ClassSymbol *symbol, const ClassFile *file) {
  LIST_EACH (row, file->inner_classes) {
    if (!is_member_row(&row) || strcmp(row.outer_name, file->name) != 0 ||
        (row.access_flags & ACC_SYNTHETIC))
      continue;
    ClassSymbol *member = signature_class(table, row.name);
    if (member->declaration)
      continue;
    member->name = name_intern(table->names, row.simple_name);
    LIST_PUSH(table->arena, &symbol->member_classes, member);
  }
}

void class_merge_compiled_outline(ClassTable *table, ClassSymbol *symbol) {
  const ClassFile *file = symbol->class_file;
  const ClassFileInner *own_row = own_member_row(file);
  symbol->modifiers |= common_modifiers(own_row ? own_row->access_flags : file->access_flags);
  symbol->modifiers |= file->permitted.count > 0 ? AST_SEALED : 0;
  class_entry(symbol)->compiled_parameter_names = signature_parameter_names(table, file->signature);
  merge_member_classes(table, symbol, file);
}

void class_merge_generated_classes(ClassTable *table, ClassSymbol *symbol) {
  merge_member_classes(table, symbol, symbol->generated);
}

static void place_compiled_class(ClassTable *table, ClassSymbol *symbol) {
  const char *dot = strrchr(symbol->binary_name, '.');
  size_t package_length = dot ? (size_t)(dot - symbol->binary_name) : 0;
  symbol->package = name_intern_range(table->names, symbol->binary_name, package_length);
  const ClassFileInner *row = own_member_row(symbol->class_file);
  if (!row) {
    symbol->name = name_intern(table->names, dot ? dot + 1 : symbol->binary_name);
    symbol->qualified_name = symbol->binary_name;
    return;
  }
  symbol->nesting = NESTING_MEMBER;
  symbol->enclosing = class_load(table, signature_class(table, row->outer_name));
  symbol->outer_instance = row->access_flags & ACC_STATIC ? NULL : symbol->enclosing;
  symbol->name = name_intern(table->names, row->simple_name);
  symbol->qualified_name = table_qualify(table, symbol->enclosing->qualified_name, symbol->name);
}

void class_load_compiled(ClassTable *table, ClassSymbol *symbol, const ClassFile *file) {
  symbol->origin = FROM_CLASS_FILE;
  symbol->class_file = file;
  symbol->kind = class_kind(file);
  place_compiled_class(table, symbol);
  class_merge_compiled_outline(table, symbol);
  class_finish_loading(table, symbol, class_entry(symbol)->compiled_parameter_names);
}

void class_merge_compiled_header(ClassTable *table, ClassSymbol *symbol) {
  if (!symbol->class_file->signature)
    return;
  SignatureReader reader = {table, symbol->class_file->signature, symbol};
  signature_read_bounds(&reader, class_own_type_parameters(symbol));
  while (!reader.has_failed && *reader.at) {
    JavaType *supertype = signature_read_type(&reader);
    if (!reader.has_failed)
      class_refine_supertype(symbol, supertype);
  }
}

/* Fields */

/* NULL if `text` is absent or cannot be used. */
static JavaType *read_field_type(ClassTable *table, ClassSymbol *owner, const char *text) {
  if (!text)
    return NULL;
  SignatureReader reader = {table, text, owner};
  JavaType *type = signature_read_type(&reader);
  return reader.has_failed || *reader.at || type->kind == JAVA_VOID ? NULL : type;
}

VariableSymbol *compiled_field(ClassTable *table, ClassSymbol *owner,
                               const ClassFileMember *member) {
  JavaType *type = read_field_type(table, owner, member->signature);
  if (!type)
    type = read_field_type(table, owner, member->descriptor);
  if (!type)
    return NULL;
  VariableSymbol *field = ARENA_NEW(table->arena, VariableSymbol);
  *field = (VariableSymbol){SYMBOL_FIELD, .type = type, .owner = owner};
  field->name = name_intern(table->names, member->name);
  field->modifiers = common_modifiers(member->access_flags) |
                     modifier_if(member->access_flags, ACC_VOLATILE, AST_VOLATILE) |
                     modifier_if(member->access_flags, ACC_TRANSIENT, AST_TRANSIENT);
  field->is_enum_constant = member->access_flags & ACC_ENUM;
  field->constant = field->modifiers & AST_FINAL ? member->constant : NULL;
  return field;
}

static void report_descriptor(ClassTable *table, const ClassSymbol *symbol,
                              const ClassFileMember *member) {
  diagnostic_error(table->options.diagnostics, (Span){0},
                   "the class file '%s' is damaged: '%s' has a malformed descriptor",
                   symbol->class_file->path, member->name);
}

static void merge_fields(ClassTable *table, ClassSymbol *symbol) {
  uint32_t constant_count = 0;
  LIST_EACH (member, symbol->class_file->fields) {
    if (member.access_flags & (ACC_PRIVATE | ACC_SYNTHETIC))
      continue;
    VariableSymbol *field = compiled_field(table, symbol, &member);
    if (!field) {
      report_descriptor(table, symbol, &member);
      continue;
    }
    VariableSymbol *shown = symbol->declaration ? class_own_field(symbol, field->name) : NULL;
    if (field->is_enum_constant)
      (shown ? shown : field)->ordinal = constant_count++;
    if (!shown)
      LIST_PUSH(table->arena, &symbol->fields, field);
    else if (!shown->initialiser && shown->type == field->type)
      shown->constant = field->constant;
  }
}

/* Methods */

/* method = parameters "(" type* ")" type ("^" type)*
 * The first `hidden_count` parameters are dropped. */
static bool read_method_type(ClassTable *table, MethodSymbol *method, const char *text,
                             uint32_t hidden_count) {
  NameList names = signature_parameter_names(table, text);
  LIST_EACH (name, names)
    LIST_PUSH(table->arena, &method->type_parameters, java_type_variable(table, name));
  SignatureReader reader = {table, text, method->owner, method->type_parameters};
  signature_read_bounds(&reader, method->type_parameters);
  reader.has_failed |= !signature_accept(&reader, '(');
  for (uint32_t at = 0; !reader.has_failed && !signature_accept(&reader, ')'); at++) {
    JavaType *type = signature_read_type(&reader);
    reader.has_failed |= type->kind == JAVA_VOID;
    if (at >= hidden_count)
      method_add_parameter(table, method, name_format(table->names, "arg%u", at - hidden_count),
                           type);
  }
  method->result = signature_read_type(&reader);
  while (signature_accept(&reader, '^'))
    LIST_PUSH(table->arena, &method->throws, signature_read_type(&reader));
  return !reader.has_failed && !*reader.at;
}

static AstModifiers method_modifiers(const ClassSymbol *owner, uint16_t flags) {
  bool is_default = class_is_interface(owner) && !(flags & (ACC_ABSTRACT | ACC_STATIC));
  return common_modifiers(flags) | modifier_if(flags, ACC_NATIVE, AST_NATIVE) |
         modifier_if(flags, ACC_SYNCHRONIZED, AST_SYNCHRONIZED) | (is_default ? AST_DEFAULT : 0);
}

/* The descriptor of a constructor starts with the name and ordinal of an enum constant, or with the
 * enclosing instance. */
static uint32_t hidden_parameter_count(const MethodSymbol *method) {
  const ClassSymbol *owner = method->owner;
  bool is_enum = owner->class_file ? owner->class_file->access_flags & ACC_ENUM
                                   : owner->kind == AST_CLASS_ENUM;
  return !method->is_constructor ? 0 : is_enum ? 2 : owner->outer_instance != NULL;
}

/* The signature of a local class's constructor leaves out what it captures, and gives way too. */
MethodSymbol *compiled_method(ClassTable *table, ClassSymbol *owner,
                              const ClassFileMember *member) {
  MethodSymbol outline = {.name = name_intern(table->names, member->name),
                          .modifiers = method_modifiers(owner, member->access_flags),
                          .origin = FROM_CLASS_FILE,
                          .owner = owner,
                          .compiled = member};
  outline.is_constructor = outline.name == table->constructor_name;
  MethodSymbol *method = arena_copy(table->arena, &outline, sizeof outline);
  bool is_generic = member->signature && read_method_type(table, method, member->signature, 0);
  if (!is_generic || method->is_constructor) {
    MethodSymbol *erased = arena_copy(table->arena, &outline, sizeof outline);
    if (!read_method_type(table, erased, member->descriptor, hidden_parameter_count(erased)))
      return NULL;
    if (!is_generic || erased->parameter_types.count != method->parameter_types.count)
      method = erased;
  }
  if (method->throws.count == 0)
    LIST_EACH (name, member->exceptions)
      LIST_PUSH(table->arena, &method->throws, signature_class(table, name)->erasure);
  method->is_variadic = (member->access_flags & ACC_VARARGS) && method->parameter_types.count > 0 &&
                        LIST_LAST(method->parameter_types)->kind == JAVA_ARRAY;
  return method;
}

/* What a spec leaves unsaid of a method: whether it is abstract or final, and what it throws. */
static void amend_method(ClassTable *table, MethodSymbol *shown, const MethodSymbol *compiled) {
  AstModifiers decided = AST_ABSTRACT | AST_DEFAULT | AST_FINAL;
  if (shown->declaration && shown->declaration->body)
    return;
  shown->compiled = compiled->compiled;
  shown->modifiers = (shown->modifiers & ~decided) | (compiled->modifiers & decided);
  if (shown->throws.count == 0)
    LIST_EACH (thrown, compiled->throws)
      LIST_PUSH(table->arena, &shown->throws, java_erasure(table, thrown));
}

static void merge_method(ClassTable *table, ClassSymbol *symbol, const ClassFileMember *member) {
  MethodSymbol *method = compiled_method(table, symbol, member);
  if (!method) {
    report_descriptor(table, symbol, member);
    return;
  }
  MethodSymbol *shown = symbol->declaration
                            ? class_own_method(table, symbol, method->name, method->parameter_types)
                            : NULL;
  if (!shown)
    LIST_PUSH(table->arena, &symbol->methods, method);
  else if (!(member->access_flags & ACC_BRIDGE))
    amend_method(table, shown, method);
}

static bool has_real_method(const ClassFile *file, const char *name) {
  LIST_EACH (member, file->methods)
    if (!(member.access_flags & ACC_BRIDGE) && strcmp(member.name, name) == 0)
      return true;
  return false;
}

/* Where a spec has skipped a superclass that is not public, the public methods of that class are
 * seen only as bridges, with no real method of their name. */
static bool stands_for_skipped_method(ClassTable *table, const ClassSymbol *symbol,
                                      const ClassFileMember *member) {
  const ClassFile *file = symbol->class_file;
  return (member->access_flags & ACC_BRIDGE) && symbol->superclass && file->superclass &&
         signature_class(table, file->superclass) != symbol->superclass->symbol &&
         !has_real_method(file, member->name);
}

void class_merge_compiled_members(ClassTable *table, ClassSymbol *symbol) {
  merge_fields(table, symbol);
  LIST_EACH (member, symbol->class_file->methods) {
    bool is_visible = !(member.access_flags & (ACC_PRIVATE | ACC_SYNTHETIC)) &&
                      strcmp(member.name, "<clinit>") != 0;
    if (is_visible || stands_for_skipped_method(table, symbol, &member))
      merge_method(table, symbol, &symbol->class_file->methods.items[member_index]);
  }
}

/* What Lombok has generated. The source may name its private members too. */

static void merge_generated_field(ClassTable *table, ClassSymbol *symbol,
                                  const ClassFileMember *member) {
  VariableSymbol *field = compiled_field(table, symbol, member);
  if (field && !field->is_enum_constant && !class_own_field(symbol, field->name))
    LIST_PUSH(table->arena, &symbol->fields, field);
}

void class_merge_generated_members(ClassTable *table, ClassSymbol *symbol) {
  class_entry(symbol)->compiled_parameter_names =
      signature_parameter_names(table, symbol->generated->signature);
  LIST_EACH (member, symbol->generated->fields)
    if (!(member.access_flags & ACC_SYNTHETIC))
      merge_generated_field(table, symbol, &member);
  LIST_EACH (member, symbol->generated->methods) {
    if ((member.access_flags & ACC_SYNTHETIC) || g_str_equal(member.name, "<clinit>"))
      continue;
    MethodSymbol *method =
        compiled_method(table, symbol, &symbol->generated->methods.items[member_index]);
    if (method && !class_own_method(table, symbol, method->name, method->parameter_types))
      LIST_PUSH(table->arena, &symbol->methods, method);
  }
}
