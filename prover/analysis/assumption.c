#include "prover/analysis/assumption.h"

static bool say_the_same(Assumption left, Assumption right) {
  if (left.kind != right.kind || left.method != right.method || left.class != right.class)
    return false;
  return (left.kind != ASSUMES_STATED && left.kind != ASSUMES_FREE_CLAUSE) ||
         (left.place.source == right.place.source && left.place.start == right.place.start);
}

void assumptions_add(Arena *arena, AssumptionList *assumptions, Assumption assumption) {
  LIST_EACH (known, *assumptions) {
    if (say_the_same(known, assumption))
      return;
  }
  LIST_PUSH(arena, assumptions, assumption);
}

void assumptions_add_all(Arena *arena, AssumptionList *assumptions, AssumptionList more) {
  LIST_EACH (assumption, more)
    assumptions_add(arena, assumptions, assumption);
}
