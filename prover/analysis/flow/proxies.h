/* proxies.h: the interfaces that given code may implement with `java.lang.reflect.Proxy`.
 *
 * A call of `Proxy` says which only if it is passed a new array of class literals. A library that
 * uses reflection learns of an interface from a class literal, or from an object that it is passed.
 */
#pragma once

#include "core/calculus/expr.h"

typedef struct Proxies {
  bool may_be_any;
  bool may_take_literals;
  ClassList named; /* a proxy may have these types, and so their supertypes */
} Proxies;

/* Adds what the reflective `call`, in the body of `method`, may make. */
void proxies_add(Arena *arena, Proxies *proxies, const Method *method, const Expr *call);

/* After the calls: adds what may be made of the class literals of the program. */
void proxies_add_literals(Arena *arena, Proxies *proxies, ClassList literals);

bool proxies_may_implement(const Proxies *proxies, const Class *class);
