/* initialisers.h: checks that it does not matter when a class is initialised.
 *
 * A simulation initialises classes before the object is made, and Java does so at their first use.
 * The two agree if an initialiser reaches no memory that other code can have changed by then. Its
 * only way to such memory is a static field of another class.
 *
 * It also notes whether making a second object would race with the first one's calls. */
#pragma once

#include "prover/explore/simulation.h"

typedef struct InitialiserWatch {
  const Simulation *simulation;
  AccessObserver *observer; /* the simulation's own */
  void *observer_context;
  const Field *foreign; /* the first such static field that is used, or NULL */
  Span span;            /* of that use */
  Span static_write;    /* a plain one, by the maker to what an initialiser has made; or nowhere */
} InitialiserWatch;

/* Call it before the simulation starts. `watch` must last for as long as that runs. */
void initialisers_watch(InitialiserWatch *watch, Simulation *simulation);
