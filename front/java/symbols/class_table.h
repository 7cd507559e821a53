/* class_table.h: every class of a program, found and completed on demand.
 *
 * A class comes from the first of: the given sources, the built-in specs, the
 * source path, the user's skeletons, class files. A skeleton for a class that
 * is declared elsewhere adds its contracts to that class. Specs are partial, so
 * a class file supplies the members and supertypes that they lack. Each file is
 * read at most once. Problems go to the table's diagnostics. */
#pragma once

#include "core/base/diagnostic.h"
#include "front/java/symbols/class_file.h"
#include "front/java/symbols/symbol.h"

typedef struct ClassTableOptions {
  Arena *arena; /* holds all symbols and types, and the trees of files found on demand */
  NameTable *names;
  Diagnostics *diagnostics;
  const char *const *sourcepath; /* folders, up to a NULL; or NULL */
  const char *encoding;          /* of the files there, as for `source_read` */
  /* The text of the built-in spec with a path like `java/lang/String.spec`, or NULL. */
  const char *(*find_builtin_spec)(const char *path);
  ClassFileFinder class_files;
  /* If set, it is asked before all other places for the file of a top-level class, or NULL. */
  const Source *(*find_source)(void *context, Name binary_name);
  void *source_context;
  bool ignores_contracts;    /* in the files that it finds */
  bool warns_of_type_errors; /* in Java code; those in contracts are errors in any case */
} ClassTableOptions;

ClassTable *class_table_new(const ClassTableOptions *options);

/* Releases what the table holds outside its arena. Symbols and types may still be read. */
void class_table_free(ClassTable *table);

const ClassTableOptions *class_table_options(const ClassTable *table);

/* Declares the classes of a parsed file: a given source or, if its dialect is AST_DIALECT_SPEC, a
 * skeleton of the user's. All files must be added before any other use of the table. */
void class_table_add_unit(ClassTable *table, AstUnit *unit);

/* The loaded class with a binary name like `java.util.Map$Entry`, or NULL if there is none. */
ClassSymbol *class_table_find(ClassTable *table, const char *binary_name);

/* The symbol for a binary name, without looking for the class; it may turn out to be missing. */
ClassSymbol *class_table_reference(ClassTable *table, const char *binary_name);

/* All symbols so far, by `number`. The list grows as classes are named. */
const ClassSymbolList *class_table_classes(const ClassTable *table);

/* Each brings `symbol` at least to the state that it names, and returns it. */
ClassSymbol *class_load(ClassTable *table, ClassSymbol *symbol);
ClassSymbol *class_resolve_header(ClassTable *table, ClassSymbol *symbol);
ClassSymbol *class_complete(ClassTable *table, ClassSymbol *symbol);

/* The classes that the language itself speaks of. */
#define KNOWN_CLASSES(X)                                                                           \
  X(OBJECT, "java.lang.Object")                                                                    \
  X(STRING, "java.lang.String")                                                                    \
  X(CLASS, "java.lang.Class")                                                                      \
  X(ENUM, "java.lang.Enum")                                                                        \
  X(RECORD, "java.lang.Record")                                                                    \
  X(ANNOTATION, "java.lang.annotation.Annotation")                                                 \
  X(THROWABLE, "java.lang.Throwable")                                                              \
  X(EXCEPTION, "java.lang.Exception")                                                              \
  X(RUNTIME_EXCEPTION, "java.lang.RuntimeException")                                               \
  X(ERROR, "java.lang.Error")                                                                      \
  X(CLONEABLE, "java.lang.Cloneable")                                                              \
  X(SERIALIZABLE, "java.io.Serializable")                                                          \
  X(ITERABLE, "java.lang.Iterable")                                                                \
  X(ITERATOR, "java.util.Iterator")                                                                \
  X(AUTO_CLOSEABLE, "java.lang.AutoCloseable")                                                     \
  X(VOID, "java.lang.Void") /* the boxes are in the order of JavaTypeKind */                       \
  X(BOOLEAN, "java.lang.Boolean")                                                                  \
  X(BYTE, "java.lang.Byte")                                                                        \
  X(SHORT, "java.lang.Short")                                                                      \
  X(CHARACTER, "java.lang.Character")                                                              \
  X(INTEGER, "java.lang.Integer")                                                                  \
  X(LONG, "java.lang.Long")                                                                        \
  X(FLOAT, "java.lang.Float")                                                                      \
  X(DOUBLE, "java.lang.Double")

typedef enum {
#define KNOWN_CLASS_ENUMERATOR(id, binary_name) KNOWN_##id,
  KNOWN_CLASSES(KNOWN_CLASS_ENUMERATOR)
#undef KNOWN_CLASS_ENUMERATOR
      KNOWN_CLASS_COUNT
} KnownClass;

/* The symbol, which may not be loaded yet. */
ClassSymbol *known_class(const ClassTable *table, KnownClass which);

/* Its erased type. */
JavaType *known_type(const ClassTable *table, KnownClass which);
