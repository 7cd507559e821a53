/* signature.h: reads the JVM's descriptors and generic signatures (JVMS 4.3, 4.7.9.1).
 *
 * A reader never runs past the end of its text. Once it meets something malformed
 * it sets `has_failed`, and what it returns from then on is to be thrown away. */
#pragma once

#include "front/java/symbols/class_table.h"

typedef struct SignatureReader {
  ClassTable *table;
  const char *at;
  ClassSymbol *owner;            /* its type parameters are in scope, and those around it */
  JavaTypeList method_variables; /* and these */
  uint32_t depth;
  bool has_failed;
} SignatureReader;

/* The symbol for a name in internal form. */
ClassSymbol *signature_class(ClassTable *table, const char *internal_name);

/* Skips `expected` if it comes next. */
bool signature_accept(SignatureReader *reader, char expected);

/* One type, or `V`. */
JavaType *signature_read_type(SignatureReader *reader);

/* The names of the type parameters that `signature`, which may be NULL, starts with. */
NameList signature_parameter_names(ClassTable *table, const char *signature);

/* Reads those type parameters. Each of `variables` that has no bounds yet gets them. */
void signature_read_bounds(SignatureReader *reader, JavaTypeList variables);
