/* component.h: the parts of an entailment that have no variable in common.
 *
 * If each part holds, so does the whole, by the frame rule. Cases in different parts
 * then add up where they would have multiplied. */
#pragma once

#include "prover/heap/formula/rewrite.h"

typedef struct Component {
  SymbolicHeap premise;
  SymbolicHeap goal;
} Component;

typedef LIST(Component) ComponentList;

/* `premise` has no existentials. The result is empty if the parts cannot be told. */
ComponentList components_of(Arena *arena, SymbolicHeap premise, SymbolicHeap goal);
