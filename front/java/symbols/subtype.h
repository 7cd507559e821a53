/* subtype.h: how generic types relate: sameness, subtyping, capture, and least upper bounds.
 *
 * JAVA_ERROR is related to every type. Where a test meets an inference variable
 * it reduces to a bound (JLS 18.2), and hands that to the variable's `add_bound`. */
#pragma once

#include "front/java/symbols/type.h"

bool java_type_same(ClassTable *table, JavaType *left, JavaType *right);
bool java_types_same(ClassTable *table, JavaTypeList left, JavaTypeList right);

/* JLS 4.10, primitive types included. A raw type is no subtype of a parameterised one. */
bool java_is_subtype(ClassTable *table, JavaType *sub, JavaType *super);

/* Likewise, or by unchecked conversion (JLS 5.1.9), which sets `*is_unchecked`. */
bool java_is_subtype_unchecked(ClassTable *table, JavaType *sub, JavaType *super,
                               bool *is_unchecked);

/* Does the type argument `outer` contain `inner` (JLS 4.5.1)? */
bool java_argument_contains(ClassTable *table, JavaType *outer, JavaType *inner);

/* Is `type` a generic class with no arguments? */
bool java_is_raw(ClassTable *table, JavaType *type);

/* `type` itself, unless it is a variable or wildcard: then the first upper bound that is neither. */
JavaType *java_upper_bound(ClassTable *table, JavaType *type);

/* The supertype of the reference type `type` whose class is `ancestor`, or NULL. It is raw if a
 * type on the way is. Wildcards in `type` are substituted as they are, so capture it first. */
JavaType *java_as_super(ClassTable *table, JavaType *type, ClassSymbol *ancestor);

/* The type of an instance member that `owner` declares with type `declared`, as a member of `site`
 * (JLS 4.5.2). It is erased if `site` inherits from the raw `owner`. */
JavaType *java_member_type(ClassTable *table, JavaType *site, ClassSymbol *owner,
                           JavaType *declared);

/* Capture conversion (JLS 5.1.10). A type with no wildcard arguments is returned as it is. */
JavaType *java_capture(ClassTable *table, JavaType *type);

/* A supertype of `type` with no captured variables in it, as `var` needs (JLS 4.10.5). */
JavaType *java_upward_projection(ClassTable *table, JavaType *type);

/* The least upper bound of one or more reference types (JLS 4.10.4). */
JavaType *java_least_upper_bound(ClassTable *table, JavaTypeList types);

/* The intersection of one or more reference types, less the redundant ones (JLS 5.1.10). */
JavaType *java_greatest_lower_bound(ClassTable *table, JavaTypeList types);
