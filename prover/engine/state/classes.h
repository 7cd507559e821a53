/* classes.h: run-time classes as integer terms.
 *
 * A class is its number in the sealed program, so a subclass test is an interval
 * test. Array classes are numbered as a proof meets them. Whether an unseen class
 * implements an interface is left uninterpreted. */
#pragma once

#include "core/calculus/flow.h"
#include "prover/engine/state/proof.h"

/* The number of exactly `type`. */
const Term *classes_number(Proof *proof, Type type);

/* The class with `number`, or the nearest one above it that the program has. */
Type classes_type_numbered(Proof *proof, Integer number);

const Term *classes_contain(Proof *proof, FlowSet set, const Term *class);

/* `class <: type` */
const Term *classes_is_subtype(Proof *proof, const Term *class, Type type);

/* To be assumed, never proved, of a class that is known to be a subtype of `type`. */
const Term *classes_fact_of_type(Proof *proof, const Term *class, Type type);

/* `sub <: super`, where `super` is likely to be `guess`. */
const Term *classes_are_related(Proof *proof, const Term *sub, const Term *super, Type guess);

/* The interface of which `symbol` says that a class implements it, or NULL. */
const Class *classes_interface_tested_by(Proof *proof, const Symbol *symbol);

/* The element class of a class of reference arrays. */
const Term *classes_element(Proof *proof, const Term *array_class);
