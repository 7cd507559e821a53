/* type_flow.h: the classes of the objects that can reach each variable.
 *
 * The analysis covers the whole program, with no regard to paths or callers. *Outside* is all code
 * that is not seen: the clients of the given code, and unknown code. It can call what is not
 * private, with any object that it can make or has been given. */
#pragma once

#include "prover/analysis/analysis.h"

/* The objects that a reference may denote, null aside. Equal sets are the same pointer, and their
 * lists are in an order that depends on the program alone. */
typedef struct TypeSet {
  TypeList exact;   /* objects that seen code has made, of exactly these types */
  TypeList outside; /* objects from outside, of any subtype of one of these: unseen classes, the
                       library's, and those of the program that are exposed */
} TypeSet;

/* `variable` is a reference of `method`. */
const TypeSet *type_flow_of(Analysis *analysis, const Method *method, const Variable *variable);

/* What the arrays and the library's objects among those may hold, however deep: elements, keys,
 * comparators, wrapped streams, the collections behind views. */
const TypeSet *type_flow_held(Analysis *analysis, const Method *method, const Variable *variable);

/* The same without the values of maps. */
const TypeSet *type_flow_keys(Analysis *analysis, const Method *method, const Variable *variable);

/* Any object from outside that is a `type`. */
const TypeSet *type_flow_outside(Analysis *analysis, Type type);

/* May an object of exactly `class`, which has code, come from outside? It may if outside can make
 * one, or can get at one that seen code has made. */
bool type_flow_is_exposed(Analysis *analysis, const Class *class);

/* The classes with code whose objects unknown code may hold, and so call back at any time: those
 * that seen code hands to it or puts into a library object from outside, and the exposed lambdas
 * and anonymous classes. In the order of their numbers. */
ClassList type_flow_escaped(Analysis *analysis);

/* May code that we do not see use the private members of `class`? Reflection may, and so may a
 * native method or a body with no translation in its file. */
bool type_flow_is_opened(Analysis *analysis, const Class *class);

/* May seen code make a `java.lang.reflect.Proxy` that implements `interface`? */
bool type_flow_is_proxied(Analysis *analysis, const Class *interface);

/* For `analysis_free`. `flow` may be NULL. */
void type_flow_free(struct TypeFlow *flow);
