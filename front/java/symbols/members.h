/* members.h: inheritance. Which members a class has, and which methods override which. */
#pragma once

#include "front/java/symbols/class_table.h"

/* `symbol` and all its supertypes, each once: the classes from the bottom up, then interfaces, each
 * before those that it extends. For an interface, Object comes last. All are loaded. */
ClassSymbolList class_ancestors(ClassTable *table, ClassSymbol *symbol);

/* Is `symbol` the class `ancestor`, or does it extend or implement it? */
bool class_is_subclass(ClassTable *table, ClassSymbol *symbol, ClassSymbol *ancestor);

/* The supertype of `type` whose class is `ancestor`, or NULL. It is raw if a type on the way is.
 * Arguments are substituted as they are, wildcards too. */
JavaType *java_as_super(ClassTable *table, JavaType *type, ClassSymbol *ancestor);

/* The first of the ancestors that is missing, or NULL. */
ClassSymbol *class_missing_ancestor(ClassTable *table, ClassSymbol *symbol);

/* The direct subclasses of a sealed class. Empty if it is not sealed, or they are not known. */
ClassSymbolList class_permitted_subclasses(ClassTable *table, ClassSymbol *symbol);

/* Those of a record's components, in order. An item is NULL if a class file lacks it. */
MethodSymbolList class_accessors(ClassTable *table, ClassSymbol *record);

/* Is a member that its ancestor `owner` declares with `modifiers` also one of `symbol`? It is not
 * if it is private, or confined to another package. */
bool class_inherits(const ClassSymbol *symbol, const ClassSymbol *owner, AstModifiers modifiers);

/* The field or member class called `name` that `symbol` declares or inherits, or NULL. One of an
 * ancestor that is not inherited is found only if there is no other. */
VariableSymbol *class_lookup_field(ClassTable *table, ClassSymbol *symbol, Name name);
ClassSymbol *class_find_member_class(ClassTable *table, ClassSymbol *symbol, Name name);

/* The methods called `name` that `symbol` declares or inherits, less the overridden and hidden
 * ones, in the order of `class_ancestors`. For "<init>", its own constructors. */
MethodSymbolList class_find_methods(ClassTable *table, ClassSymbol *symbol, Name name);

/* The first of those that takes no arguments, or NULL. */
MethodSymbol *class_find_nullary_method(ClassTable *table, ClassSymbol *symbol, const char *name);

/* As members of `site`, do the two have the same parameters, or `method` the erasure of those of
 * `other` (JLS 8.4.2)? Names are not compared. */
bool method_is_subsignature(ClassTable *table, MethodSymbol *method, MethodSymbol *other,
                            ClassSymbol *site);

/* Does `method` override or implement `other` in the class `site`, which has both among its
 * ancestors' methods (JLS 8.4.8.1)? Their erased parameters may differ: javac would add a bridge.
 */
bool method_overrides(ClassTable *table, MethodSymbol *method, MethodSymbol *other,
                      ClassSymbol *site);

/* All methods of its class's proper ancestors that `method` overrides, nearest first. */
MethodSymbolList method_overridden(ClassTable *table, MethodSymbol *method);

/* What a virtual call of `method` runs on an object of exactly the class `site`. It may be
 * inherited, a default method, abstract, or `method` itself. */
MethodSymbol *method_implementation(ClassTable *table, MethodSymbol *method, ClassSymbol *site);

/* The abstract methods that a lambda of the interface `symbol` implements. There are several only
 * if they override one another or have one signature; the most specific comes first. Empty unless
 * the interface is functional. */
MethodSymbolList class_functional_methods(ClassTable *table, ClassSymbol *symbol);

/* The method as a message names it: `push(int)`, `Stack(int, String...)`. */
const char *method_text(ClassTable *table, const MethodSymbol *method);
