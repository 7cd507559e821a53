/* template.h: contracts that are written once for many methods of class files.
 *
 * A template is a private method of a spec whose contract has a `covers` clause. A visible method
 * that only a class file declares takes the contract of the first template that covers it: in the
 * spec of its own class or of a supertype in the same package, or else in the class
 * `PackageDefaults` of its package or in a superclass of that. It then counts as declared by that
 * spec. */
#pragma once

#include "front/lower/lowering.h"

/* The template that covers `symbol`, or NULL. */
MethodSymbol *template_for(Lowering *lowering, const MethodSymbol *symbol);

/* Is `symbol` a concrete class, and no exception, of a package that is marked `immutable`? */
bool template_makes_immutable(Lowering *lowering, ClassSymbol *symbol);

/* Gives each covered method its contract. It is called once all methods are translated. */
void template_apply_all(Lowering *lowering);
