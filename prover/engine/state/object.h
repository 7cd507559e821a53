/* object.h: the class and length of objects, and which new ones have escaped.
 *
 * An object that the code under proof allocates has a constant address. It is
 * *hidden* until code that we do not execute could reach it. Escape is recorded for
 * the whole proof, not for each path, which can only lose precision. */
#pragma once

#include "prover/engine/state/proof.h"

struct Allocation {
  const Term *address;
  Type type;
  const Term *class;  /* NULL if it may be of a subclass */
  const Term *length; /* of an array */
  Name spelling;      /* of a literal */
  bool is_receiver;   /* of the constructor under proof */
  bool has_escaped;
  TermList contents; /* the references stored in it while it was hidden */
};

/* Records a new object of exactly `type`; `length` is NULL unless it is an array. */
Allocation *object_allocate(Proof *proof, Type type, const Term *length);

/* What a path must know of that object. */
const Term *object_facts(Proof *proof, const Allocation *allocation);

/* Records the old object at `address` that a literal denotes. */
const Term *object_literal(Proof *proof, Integer address, const Class *class, Name spelling);

/* NULL unless `object` is a constant that one of the above made. */
const Allocation *object_allocation(Proof *proof, const Term *object);

const Term *object_class(Proof *proof, const Term *object);
/* `class`, or the one below it that `object` was declared with. */
const Class *object_narrowed(Proof *proof, const Term *object, const Class *class);
const Term *object_length(Proof *proof, const Term *array);

/* The class that `\typeof` gives. The prover's own mark on a map that is kept by access is none. */
const Term *object_visible_class(Proof *proof, const Term *object);

/* When is `object` a lambda of this run's making that captures nothing? */
const Term *object_is_reused(Proof *proof, const Term *object);

/* When is `object` such a lambda, or an iterator that is shared? The library's contracts call each
 * iterator new, for it has no state in common with another. But all empty collections of a kind may
 * give out one. */
const Term *object_is_shared(Proof *proof, const Term *object);

/* `left == right`, of two references, as Java decides it. */
const Term *object_is_same(Proof *proof, const Term *left, const Term *right);

/* `object instanceof type` */
const Term *object_is_instance(Proof *proof, const Term *object, Type type);

/* What holds of any value of the static type `type`. */
const Term *object_has_type(Proof *proof, const Term *value, Type type);

/* The same, in a cheaper form that may only be assumed. */
const Term *object_fact_of_type(Proof *proof, const Term *value, Type type);

/* May `array`, of static type `type`, hold `value`? */
const Term *object_can_store(Proof *proof, const Term *array, Type type, const Term *value);

/* Notes that unseen code gets `value`, which may be of any sort. */
void object_escape(Proof *proof, const Term *value);

/* Notes that `value` is stored in `holder`. */
void object_store_in(Proof *proof, const Term *holder, const Term *value);

/* The objects that are hidden now. */
TermList object_hidden(Proof *proof);
