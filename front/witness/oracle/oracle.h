/* oracle.h: the Java that tells whether a call has shown the fault.
 *
 * It stands around the last call, in a method that returns what is wrong, or null.
 * It may use `target`, `roots` with their `names`, and after the call `thrown`. An
 * oracle must find nothing once the fault is mended, however that is done. */
#pragma once

#include "front/witness/scenario/catalogue.h"

typedef struct Oracle {
  const char *before; /* statements, a line each */
  const char *after;
  const char *members; /* declarations that those need */
  bool needs_rehearsal;
} Oracle;

typedef enum {
  LEAK_OF_ACQUIRED, /* the resource that is acquired at the finding's place, or any if it has none
                     */
  LEAK_OF_FIELD,    /* that a `close()` leaves open */
  LEAK_OF_LOCK,
  LEAK_OF_ANYTHING, /* a guess: any resource that the method itself loses, or a lock */
} LeakSort;

LeakSort leak_sort(const Finding *leak);

/* Is the finding of a kind that can have a witness, given the method's contracts? */
bool oracle_exists(const Method *method, const Finding *finding);

/* The oracle to search with. Returns false if the calls of the catalogue cannot show the fault. */
bool oracle_for(const Catalogue *catalogue, const Method *method, const Finding *finding,
                Oracle *oracle);

/* The oracle for a resource of the class `lost`, which the interpreter saw go out of reach.
 * Returns false if Java cannot observe that. */
bool oracle_for_loss(const Class *lost, Oracle *oracle);

/* `formula` as a Java expression about `target`, or NULL if it cannot be written as one. */
const char *oracle_expression(Arena *arena, const Formula *formula);

/* A Java string literal, in ASCII. */
const char *java_string_literal(Arena *arena, const char *utf8);
