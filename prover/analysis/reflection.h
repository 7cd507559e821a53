/* reflection.h: the private fields that given code may assign by reflection.
 *
 * To get at a private member, code must look it up. A look-up says which members it can find only
 * if its class is a literal, or its name a constant. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct MemberLookup {
  const Class *class; /* NULL for any */
  const char *name;   /* NULL for any */
  bool finds_methods;
} MemberLookup;

typedef struct Reflection {
  LIST(MemberLookup) lookups;
  bool has_update; /* some code assigns or invokes by reflection, and does not only read */
} Reflection;

/* Adds what the body of `method` does. */
void reflection_add(Arena *arena, Reflection *reflection, const Method *method);

/* A private method that is invoked by reflection may assign any field of its class. */
bool reflection_may_assign(const Reflection *reflection, const Field *field);
