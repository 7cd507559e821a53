/* compiled_member.h: the symbol for one member of a class file, which need not be visible to
 * source.
 *
 * Each makes a new symbol and enters it nowhere. It is NULL if the descriptor is malformed. */
#pragma once

#include "front/java/symbols/class_table.h"

VariableSymbol *compiled_field(ClassTable *table, ClassSymbol *owner,
                               const ClassFileMember *member);
MethodSymbol *compiled_method(ClassTable *table, ClassSymbol *owner, const ClassFileMember *member);
