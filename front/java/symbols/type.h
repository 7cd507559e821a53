/* type.h: the types of Java, with generics.
 *
 * Types are immutable and live in the class table's arena. Erased types are
 * unique, so they may be compared by address; others need `java_type_same`. */
#pragma once

#include "core/base/name.h"

typedef struct ClassTable ClassTable;
typedef struct ClassSymbol ClassSymbol;
typedef struct JavaType JavaType;
typedef LIST(JavaType *) JavaTypeList;

/* The numeric kinds from JAVA_BYTE to JAVA_DOUBLE are in order of width. */
typedef enum {
  JAVA_VOID,
  JAVA_BOOLEAN,
  JAVA_BYTE,
  JAVA_SHORT,
  JAVA_CHAR,
  JAVA_INT,
  JAVA_LONG,
  JAVA_FLOAT,
  JAVA_DOUBLE,
  JAVA_BIGINT,    /* \bigint */
  JAVA_SEQ,       /* \seq */
  JAVA_LOCSET,    /* \locset */
  JAVA_TYPE_TYPE, /* \TYPE */
  JAVA_NULL,
  JAVA_ERROR,    /* of whatever could not be typed; it fits everywhere, so errors do not cascade */
  JAVA_CLASS,    /* symbol, arguments */
  JAVA_ARRAY,    /* element */
  JAVA_VARIABLE, /* variable: a type parameter or a captured wildcard */
  JAVA_WILDCARD, /* wildcard; only ever a type argument */
  JAVA_INTERSECTION, /* parts; a class comes first */
  JAVA_RETURNS,      /* parts: the result of a multi-return method */
  JAVA_INFERRED,     /* unknown: an inference variable; none is left in an attributed tree */
} JavaTypeKind;

/* The kinds before JAVA_CLASS have one type each. */
enum { JAVA_BASIC_KIND_COUNT = JAVA_CLASS };

/* Types share their parts, so each line of a program can double the size of one. */
enum { JAVA_MAX_TYPE_SIZE = 2000 };

struct JavaType {
  JavaTypeKind kind;
  bool has_unknowns; /* whether it mentions an inference variable */
  uint16_t size;     /* how many types are written inside it, up to UINT16_MAX */
  JavaType *array;   /* the array of this type, once it has been made */
  union {
    struct {
      ClassSymbol *symbol;
      /* One for each of the symbol's `type_parameters`, or none in a raw type. */
      JavaTypeList arguments;
    };
    JavaType *element;
    const char *feature; /* of a JAVA_ERROR that stands for a type of JML's that we lack, or NULL */
    struct {
      Name name;
      JavaType *upper;    /* NULL until the declaration's bounds are resolved */
      JavaType *lower;    /* of a captured `? super T`, else NULL */
      JavaType *captured; /* the wildcard, or NULL for a type parameter */
    } variable;
    struct {
      JavaType *bound; /* NULL for a bare `?` */
      bool is_super;
    } wildcard;
    JavaTypeList parts;
    struct Unknown *unknown;
  };
};

/* Replaces each of `variables` by the item of `values` at the same position. */
typedef struct TypeSubstitution {
  JavaTypeList variables;
  JavaTypeList values;
} TypeSubstitution;

JavaType *java_basic_type(ClassTable *table, JavaTypeKind kind);
JavaType *java_class_type(ClassTable *table, ClassSymbol *symbol, JavaTypeList arguments);
JavaType *java_array_type(ClassTable *table, JavaType *element);
JavaType *java_type_variable(ClassTable *table, Name name);
JavaType *java_captured_variable(ClassTable *table, JavaType *wildcard);
JavaType *java_wildcard_type(ClassTable *table, JavaType *bound, bool is_super);

/* A JAVA_INTERSECTION or JAVA_RETURNS. An intersection of one type is that type. */
JavaType *java_compound_type(ClassTable *table, JavaTypeKind kind, JavaTypeList parts);

/* From `boolean` to `double`. */
static inline bool java_is_primitive(const JavaType *type) {
  return type->kind >= JAVA_BOOLEAN && type->kind <= JAVA_DOUBLE;
}

/* These two include \bigint. */
static inline bool java_is_numeric(const JavaType *type) {
  return type->kind >= JAVA_BYTE && type->kind <= JAVA_BIGINT;
}

static inline bool java_is_integral(const JavaType *type) {
  return (type->kind >= JAVA_BYTE && type->kind <= JAVA_LONG) || type->kind == JAVA_BIGINT;
}

/* Includes the type of `null`. */
static inline bool java_is_reference(const JavaType *type) {
  return type->kind == JAVA_NULL || (type->kind >= JAVA_CLASS && type->kind != JAVA_RETURNS);
}

/* Are the two written alike? Type variables and inference variables compare by address. */
bool java_type_same(ClassTable *table, JavaType *left, JavaType *right);
bool java_types_same(ClassTable *table, JavaTypeList left, JavaTypeList right);

/* A basic type, a class with no arguments, or an array of an erased type. Each part of a
 * JAVA_RETURNS is erased. */
JavaType *java_erasure(ClassTable *table, JavaType *type);

JavaType *java_substitute(ClassTable *table, JavaType *type, const TypeSubstitution *substitution);
JavaTypeList java_substitute_all(ClassTable *table, JavaTypeList types,
                                 const TypeSubstitution *substitution);

/* A copy of `type` with `replace` applied to each type variable and inference variable in it.
 * Parts that do not change are shared. A class type that would outgrow JAVA_MAX_TYPE_SIZE is cut
 * down to its raw form. */
typedef JavaType *TypeReplacer(ClassTable *table, JavaType *variable, const void *context);
JavaType *java_replace_variables(ClassTable *table, JavaType *type, TypeReplacer *replace,
                                 const void *context);

/* How often a type has been cut down so far. Typing during which this grows cannot be trusted. */
uint32_t java_cut_type_count(const ClassTable *table);

/* Does `test` hold of `type` or of a type written inside it? Bounds of variables do not count. */
typedef bool TypeTest(JavaType *type, void *context);
bool java_type_mentions(JavaType *type, TypeTest *test, void *context);

/* The class type that boxes a primitive type. Any other type is returned as it is. */
JavaType *java_boxed(ClassTable *table, JavaType *type);

/* The primitive type that `type` unboxes to. Any other type is returned as it is. */
JavaType *java_unboxed(ClassTable *table, JavaType *type);

/* The type as a user would write it, with simple class names: `Map.Entry<K, int[]>`. */
const char *java_type_text(ClassTable *table, const JavaType *type);

/* The types with ", " between them. */
const char *java_types_text(ClassTable *table, JavaTypeList types);
