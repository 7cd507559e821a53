/* lattice.h: the closest types above and below given ones. None mentions an inference variable. */
#pragma once

#include "front/java/check/checker.h"

/* Of one or more reference types (JLS 4.10.4). An infinite type is cut off with `?`. */
JavaType *type_least_upper_bound(Checker *checker, JavaTypeList types);

/* Object if there are no types. */
JavaType *type_greatest_lower_bound(Checker *checker, JavaTypeList types);

/* A supertype that mentions no captured wildcard: the type of a `var` (JLS 4.10.5). */
JavaType *type_upward_projection(Checker *checker, JavaType *type);
