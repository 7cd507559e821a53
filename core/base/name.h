/* name.h: interned strings.
 *
 * A Name is an ordinary C string that a NameTable owns. Two names from one
 * table are equal exactly when they are the same pointer. */
#pragma once

#include "core/base/list.h"

typedef const char *Name;
typedef LIST(Name) NameList;
typedef struct NameTable NameTable;

NameTable *name_table_new(void);
void name_table_free(NameTable *table);

Name name_intern(NameTable *table, const char *text);

/* Interns the first `length` bytes of `text`, which need not be terminated. */
Name name_intern_range(NameTable *table, const char *text, size_t length);

__attribute__((format(printf, 2, 3))) Name name_format(NameTable *table, const char *format, ...);
