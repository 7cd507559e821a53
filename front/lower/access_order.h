/* access_order.h: the LinkedHashMaps in which a look-up moves the entry.
 *
 * One constructor makes them. So that type flow can tell them from the ordinary ones, their classes
 * implement the library's `AccessOrder`, which is not in the JDK and holds that step. */
#pragma once

#include "front/lower/lowering.h"

/* The class of the object that `new` allocates for `constructor`. */
const Class *access_order_class_made_by(Lowering *lowering, MethodSymbol *constructor);

/* A constructor of `class` begins by calling `constructor`. */
void access_order_note_super_call(Lowering *lowering, const Class *class,
                                  const MethodSymbol *constructor);
