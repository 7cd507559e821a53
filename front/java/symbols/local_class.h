/* local_class.h: symbols for the classes that are declared inside bodies.
 *
 * Each gets its binary name, its `outer_instance` as far as `scope` tells, and
 * a place in the `local_classes` of the class around it. It completes on demand
 * like any other class. */
#pragma once

#include "front/java/symbols/scope.h"

/* Declares a named local class, and adds it to `*scope`, in which its own body lies too. */
ClassSymbol *class_declare_local(ClassTable *table, const Scope **scope, AstClass *declaration);

/* Declares an anonymous class that extends or implements `supertype`. It has no constructor yet. */
ClassSymbol *class_declare_anonymous(ClassTable *table, const Scope *scope, AstClass *declaration,
                                     JavaType *supertype);

/* Gives an anonymous class the constructor that hands its parameters to `super_constructor`. The
 * two lists are that constructor's, as instantiated. */
MethodSymbol *class_add_anonymous_constructor(ClassTable *table, ClassSymbol *symbol,
                                              MethodSymbol *super_constructor,
                                              JavaTypeList parameter_types, JavaTypeList throws);
