/* narration.h: words for the accesses of one run. Objects are named as they turn up: `Node#2`. */
#pragma once

#include "prover/explore/simulation.h"

typedef struct Narration {
  Arena *arena;
  const Simulation *simulation;
  GHashTable *names;   /* an object to its name */
  GHashTable *holders; /* an object to the Address of a final field that holds it */
  GHashTable *counts;  /* a type to how many of its objects have names */
} Narration;

Narration narration_open(Arena *arena, const Simulation *simulation);
void narration_close(Narration *narration);

/* Must be told of every access. An atomic, an array or a lock goes by the field that holds it. */
void narration_note(Narration *narration, const SharedAccess *access);

const char *narration_location(Narration *narration, Address address);
const char *narration_value(Narration *narration, Address address, Value value);

/* `head: Node#1 -> Node#2`, and `waits to lock left`. */
const char *narration_step(Narration *narration, const SharedAccess *access);
const char *narration_wait(Narration *narration, const SharedAccess *access);
