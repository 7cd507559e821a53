/* shape.h: the generic types of the declarations that have no source. Each function leaves a
 * declaration of the given sources or the source path as it is. */
#pragma once

#include "front/lower/lowering.h"

void shape_add_to_class(Lowering *lowering, Class *class, const ClassSymbol *symbol);
void shape_add_to_field(Lowering *lowering, Field *field, const VariableSymbol *symbol);

/* `first_declared` is the place among `method->parameters` of the first that is not hidden. */
void shape_add_to_method(Lowering *lowering, Method *method, const MethodSymbol *symbol,
                         uint32_t first_declared);
