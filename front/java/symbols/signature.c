#include "front/java/symbols/signature.h"

#include "front/java/symbols/completion.h"

#include <string.h>

enum { MAX_DEPTH = 255 };

ClassSymbol *signature_class(ClassTable *table, const char *internal_name) {
  g_autofree char *binary_name = g_strdelimit(g_strdup(internal_name), "/", '.');
  return class_table_reference(table, binary_name);
}

bool signature_accept(SignatureReader *reader, char expected) {
  if (reader->has_failed || *reader->at != expected)
    return false;
  reader->at++;
  return true;
}

static JavaType *fail(SignatureReader *reader) {
  reader->has_failed = true;
  return java_basic_type(reader->table, JAVA_ERROR);
}

static Name read_name(SignatureReader *reader) {
  size_t length = strcspn(reader->at, ".;<>:");
  Name name = name_intern_range(reader->table->names, reader->at, length);
  reader->at += length;
  reader->has_failed |= length == 0;
  return name;
}

static JavaType *find_class_variable(ClassSymbol *owner, Name name) {
  for (; owner; owner = owner->enclosing) {
    JavaTypeList variables = class_own_type_parameters(owner);
    NameList compiled_names = class_entry(owner)->compiled_parameter_names;
    bool is_renamed = compiled_names.count == variables.count;
    LIST_EACH (variable, variables)
      if (name == (is_renamed ? compiled_names.items[variable_index] : variable->variable.name))
        return variable;
  }
  return NULL;
}

/* variable = "T" name ";" */
static JavaType *read_variable(SignatureReader *reader) {
  Name name = read_name(reader);
  if (!signature_accept(reader, ';'))
    return fail(reader);
  LIST_EACH (variable, reader->method_variables)
    if (variable->variable.name == name)
      return variable;
  JavaType *variable = find_class_variable(reader->owner, name);
  return variable ? variable : fail(reader);
}

static JavaType *read_reference(SignatureReader *reader) {
  JavaType *type = signature_read_type(reader);
  return java_is_reference(type) ? type : fail(reader);
}

/* argument = "*" | ("+" | "-")? type */
static JavaType *read_argument(SignatureReader *reader) {
  if (signature_accept(reader, '*'))
    return java_wildcard_type(reader->table, NULL, false);
  bool is_super = signature_accept(reader, '-');
  if (is_super || signature_accept(reader, '+'))
    return java_wildcard_type(reader->table, read_reference(reader), is_super);
  return read_reference(reader);
}

/* arguments = ("<" argument* ">")? */
static void read_arguments(SignatureReader *reader, JavaTypeList *arguments) {
  if (!signature_accept(reader, '<'))
    return;
  while (!reader->has_failed && !signature_accept(reader, '>'))
    LIST_PUSH(reader->table->arena, arguments, read_argument(reader));
}

/* class = "L" name arguments ("." name arguments)* ";"
 * It is raw if the class that we have takes other arguments. */
static JavaType *read_class(SignatureReader *reader) {
  ClassTable *table = reader->table;
  JavaTypeList arguments = {0};
  ClassSymbol *symbol = signature_class(table, read_name(reader));
  read_arguments(reader, &arguments);
  while (signature_accept(reader, '.')) {
    symbol = table_member_reference(table, symbol, read_name(reader));
    read_arguments(reader, &arguments);
  }
  if (!signature_accept(reader, ';'))
    return fail(reader);
  if (arguments.count > 0 && class_load(table, symbol)->type_parameters.count == arguments.count)
    return java_class_type(table, symbol, arguments);
  return symbol->erasure;
}

static JavaType *read_unbounded_type(SignatureReader *reader) {
  static const char BASIC_LETTERS[] = "VZBSCIJFD"; /* in the order of JavaTypeKind */
  for (int kind = JAVA_VOID; kind <= JAVA_DOUBLE; kind++)
    if (signature_accept(reader, BASIC_LETTERS[kind]))
      return java_basic_type(reader->table, (JavaTypeKind)kind);
  if (signature_accept(reader, 'L'))
    return read_class(reader);
  if (signature_accept(reader, 'T'))
    return read_variable(reader);
  if (!signature_accept(reader, '['))
    return fail(reader);
  JavaType *element = signature_read_type(reader);
  return element->kind == JAVA_VOID ? fail(reader) : java_array_type(reader->table, element);
}

JavaType *signature_read_type(SignatureReader *reader) {
  if (reader->depth > MAX_DEPTH)
    return fail(reader);
  reader->depth++;
  JavaType *type = read_unbounded_type(reader);
  reader->depth--;
  return type;
}

/* Passes over a class type or variable without looking any name up. */
static void skip_bound(SignatureReader *reader) {
  for (int depth = 0; *reader->at;) {
    char next = *reader->at++;
    depth += (next == '<') - (next == '>');
    if (next == ';' && depth == 0)
      return;
  }
  reader->has_failed = true;
}

/* The class bound is left out before an interface. */
static bool at_bound(SignatureReader *reader) {
  if (!signature_accept(reader, ':'))
    return false;
  signature_accept(reader, ':');
  return true;
}

/* parameters = ("<" (name ":" type? (":" type)*)* ">")? */
NameList signature_parameter_names(ClassTable *table, const char *signature) {
  SignatureReader reader = {table, signature ? signature : ""};
  NameList names = {0};
  if (!signature_accept(&reader, '<'))
    return names;
  while (!reader.has_failed && !signature_accept(&reader, '>')) {
    LIST_PUSH(table->arena, &names, read_name(&reader));
    while (at_bound(&reader))
      skip_bound(&reader);
  }
  return reader.has_failed ? (NameList){0} : names;
}

void signature_read_bounds(SignatureReader *reader, JavaTypeList variables) {
  bool has_parameters = signature_accept(reader, '<');
  LIST_EACH (variable, variables) {
    JavaTypeList bounds = {0};
    read_name(reader);
    while (at_bound(reader))
      LIST_PUSH(reader->table->arena, &bounds, read_reference(reader));
    if (!variable->variable.upper)
      set_bounds(reader->table, variable, reader->has_failed ? (JavaTypeList){0} : bounds);
  }
  if (has_parameters && !signature_accept(reader, '>'))
    reader->has_failed = true;
}
