/* unseen_members.h: the methods that Lombok may add to a class that is not compiled yet. */
#pragma once

#include "front/java/symbols/class_table.h"

/* The class, `symbol` or one above it, to which Lombok may add an overload of `method`. Or NULL. */
ClassSymbol *class_with_unseen_overload(ClassTable *table, ClassSymbol *symbol,
                                        const MethodSymbol *method);
