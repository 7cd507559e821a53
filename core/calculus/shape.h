/* shape.h: the generic type of a declaration that has no source, which erasure would lose.
 *
 * A signature says where a method can move the objects of each type variable, so type flow reads
 * it in the place of the code. */
#pragma once

#include "core/base/list.h"
#include "core/calculus/type.h"

typedef struct Shape Shape;
typedef LIST(const Shape *) ShapeList;

typedef enum {
  SHAPE_PRIMITIVE,       /* void too */
  SHAPE_CLASS,           /* `parts` are its type arguments: none if it is raw or not generic */
  SHAPE_ARRAY,           /* the one part is its element */
  SHAPE_CLASS_VARIABLE,  /* type parameter number `index` of the declaring class */
  SHAPE_METHOD_VARIABLE, /* type parameter number `index` of the method */
  SHAPE_UNKNOWN,         /* `?` */
} ShapeKind;

/* Of a type argument: `T`, `? extends T`, `? super T`. */
typedef enum { VARIANCE_INVARIANT, VARIANCE_COVARIANT, VARIANCE_CONTRAVARIANT } Variance;

struct Shape {
  ShapeKind kind;
  Variance variance;
  uint32_t index;
  Type erasure; /* of a class or an array */
  ShapeList parts;
};

typedef struct GenericSignature {
  ShapeList bounds;     /* one for each of the method's type parameters */
  ShapeList parameters; /* one for each of `Method.parameters`; NULL for a hidden one, as `this` */
  const Shape *result;
} GenericSignature;

bool shape_is_variable(const Shape *shape);
bool shape_mentions_variable(const Shape *shape);

/* Is it a generic class whose every argument is `? extends` something? */
bool shape_is_covariant(const Shape *shape);
