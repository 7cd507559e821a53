/* own_effects.h: what one node of the call graph does, before its callees' effects are added. */
#pragma once

#include "prover/analysis/effects.h"

/* The old objects that a reference may denote: none, that of the parameter with this number, or
 * any. */
typedef int Alias;
enum { ALIAS_NONE = -2, ALIAS_ANY = -1 };

typedef struct NodeEffects {
  Effects all;
  Alias result;
  bool is_settled;
} NodeEffects;

/* All that does not depend on the callees. */
NodeEffects *own_effects_new(Analysis *analysis, const CallNode *node);

/* Adds the node's writes, and those that its callees make to their arguments as far as that is
 * known. Returns whether its result or its writes to parameters have grown. */
bool own_effects_widen(Analysis *analysis, CallNode *node);

/* For the two files that implement these. */
void own_effects_note_write(Analysis *analysis, Effects *effects, const Field *field, Alias object);
void own_effects_of_contract(Analysis *analysis, const Method *method, NodeEffects *own);
void own_effects_note_unknown(Effects *effects);
