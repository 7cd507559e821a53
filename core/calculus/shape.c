#include "core/calculus/shape.h"

bool shape_is_variable(const Shape *shape) {
  return shape->kind == SHAPE_CLASS_VARIABLE || shape->kind == SHAPE_METHOD_VARIABLE;
}

bool shape_mentions_variable(const Shape *shape) {
  bool mentions = shape_is_variable(shape);
  LIST_EACH (part, shape->parts)
    mentions = mentions || shape_mentions_variable(part);
  return mentions;
}

bool shape_is_covariant(const Shape *shape) {
  bool is_covariant = shape->kind == SHAPE_CLASS && shape->parts.count > 0;
  LIST_EACH (argument, shape->parts)
    is_covariant = is_covariant && argument->variance == VARIANCE_COVARIANT;
  return is_covariant;
}
