/* Types and methods as messages name them. */
#include "front/java/symbols/completion.h"

static void append_type(ClassTable *table, GString *text, const JavaType *type);

static void append_types(ClassTable *table, GString *text, JavaTypeList types,
                         const char *separator) {
  LIST_EACH (type, types) {
    g_string_append(text, type_index > 0 ? separator : "");
    append_type(table, text, type);
  }
}

static void append_class_name(ClassTable *table, GString *text, ClassSymbol *symbol) {
  class_load(table, symbol);
  if (symbol->nesting == NESTING_MEMBER) {
    append_class_name(table, text, symbol->enclosing);
    g_string_append_c(text, '.');
  }
  if (symbol->nesting == NESTING_ANONYMOUS) {
    g_string_append(text, "anonymous ");
    append_type(table, text, class_entry(symbol)->base);
  }
  g_string_append(text, symbol->name);
}

/* The arguments of the classes around it are left out. */
static void append_class(ClassTable *table, GString *text, const JavaType *type) {
  append_class_name(table, text, type->symbol);
  uint32_t count = MIN(type->symbol->own_type_parameter_count, type->arguments.count);
  if (count == 0)
    return;
  JavaTypeList own = {type->arguments.items + (type->arguments.count - count), count, count};
  g_string_append_c(text, '<');
  append_types(table, text, own, ", ");
  g_string_append_c(text, '>');
}

static void append_wildcard(ClassTable *table, GString *text, const JavaType *type) {
  g_string_append_c(text, '?');
  if (!type->wildcard.bound)
    return;
  g_string_append(text, type->wildcard.is_super ? " super " : " extends ");
  append_type(table, text, type->wildcard.bound);
}

static void append_type(ClassTable *table, GString *text, const JavaType *type) {
  static const char *const BASIC_NAMES[JAVA_BASIC_KIND_COUNT] = {
      "void",   "boolean",  "byte",  "short",    "char",   "int",  "long", "float",
      "double", "\\bigint", "\\seq", "\\locset", "\\TYPE", "null", "?"};
  if (type->kind < JAVA_CLASS) {
    g_string_append(text, BASIC_NAMES[type->kind]);
  } else if (type->kind == JAVA_CLASS) {
    append_class(table, text, type);
  } else if (type->kind == JAVA_ARRAY) {
    append_type(table, text, type->element);
    g_string_append(text, "[]");
  } else if (type->kind == JAVA_VARIABLE && type->variable.captured) {
    g_string_append(text, "capture of ");
    append_type(table, text, type->variable.captured);
  } else if (type->kind == JAVA_VARIABLE) {
    g_string_append(text, type->variable.name);
  } else if (type->kind == JAVA_WILDCARD) {
    append_wildcard(table, text, type);
  } else if (type->kind == JAVA_INTERSECTION) {
    append_types(table, text, type->parts, " & ");
  } else if (type->kind == JAVA_RETURNS) {
    g_string_append_printf(text, "(%s)", java_types_text(table, type->parts));
  } else {
    g_string_append_c(text, '?');
  }
}

const char *java_type_text(ClassTable *table, const JavaType *type) {
  g_autoptr(GString) text = g_string_new(NULL);
  append_type(table, text, type);
  return arena_text(table->arena, text->str, text->len);
}

const char *java_types_text(ClassTable *table, JavaTypeList types) {
  g_autoptr(GString) text = g_string_new(NULL);
  append_types(table, text, types, ", ");
  return arena_text(table->arena, text->str, text->len);
}

const char *method_text(ClassTable *table, const MethodSymbol *method) {
  g_autoptr(GString) text = g_string_new(NULL);
  append_types(table, text, method->parameter_types, ", ");
  if (method->is_variadic && g_str_has_suffix(text->str, "[]"))
    g_string_append(g_string_truncate(text, text->len - 2), "...");
  return arena_format(table->arena, "%s(%s)",
                      method->is_constructor ? method->owner->name : method->name, text->str);
}
