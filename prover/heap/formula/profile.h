/* profile.h: what the prover works out about a definition, once. */
#pragma once

#include "prover/heap/formula/shape.h"

/* If `condition` holds of the parameters, an instance has a cell at one of them. */
typedef struct Claim {
  uint32_t parameter;
  const Layout *layout;
  const Term *condition;
} Claim;

/* Proved facts about integer parameters, found only when a search needs them. */
typedef struct Numbers {
  bool is_known;
  const Term *bounds; /* on the parameters */
  const Term *size;   /* a variable for the number of cells */
  const Term *sizing; /* the least size, and how the parameters fix the size if they do */
  uint64_t measuring; /* a bit for each parameter that takes part in that */
} Numbers;

struct Profile {
  const Definition *definition;
  Disjunction cases; /* those of the definition, with conjunctions taken apart */
  ProfileList reach; /* the definitions that unfolding can bring up */
  bool is_recursive; /* it reaches itself */
  bool is_plain;     /* all its facts, at any depth, are literals on reference variables */
  int lightest;      /* the case that starts a lowest derivation, or -1 if there is none */
  bool is_complete;  /* the rest has been worked out, or is being */
  ShapeList shapes;
  bool has_exact_shapes;
  LayoutSet **may_lack; /* by case and parameter: where some derivation has no cell */
  LayoutSet *may_hold;  /* by parameter: where some derivation has a cell */
  LIST(Claim) claims;
  Numbers numbers;
};

Profile *profile_of(HeapProver *prover, const Definition *definition);

/* The same, but it may still lack the members from `shapes` on, which can be costly. */
const Profile *profile_outline(HeapProver *prover, const Definition *definition);
bool profile_reaches(const Profile *from, const Profile *to);

/* Are all facts of `heap` literals, and all its references variables or null? */
bool heap_is_plain(SymbolicHeap heap);

/* A derivation of `instance` that takes `depth` recursive steps and then ends soonest.
 * Instances of other recursive predicates stay folded unless `is_complete`. */
SymbolicHeap profile_sample(HeapProver *prover, Chunk instance, uint32_t depth, bool is_complete);
