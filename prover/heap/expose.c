/* Finding the cell that a read or a write needs. */
#include "prover/heap/formula/segment.h"
#include "prover/heap/lemma/quotient.h"
#include "prover/heap/search.h"

enum { DEEPEST_EXPOSURE = 4, STEPS_FOR_DISCOVERY = 30000 };

int heap_find(HeapProver *prover, HeapCase state, const Layout *layout, const Term *address) {
  Sequent sequent = sequent_of_state(prover, state);
  return sequent_find_cell(prover, &sequent, layout, address);
}

/* Cases that cover a sequent, and how many of them lack the cell. */
typedef struct Exposure {
  SequentList cases;
  uint32_t lacking;
} Exposure;

static Exposure expose(HeapProver *prover, Sequent sequent, Location place, uint32_t depth);

/* Keeps the exposure of `cases` in `*best` if it is better. Returns whether that is perfect. */
static bool consider(HeapProver *prover, SequentList cases, Location place, uint32_t depth,
                     Exposure *best) {
  Exposure all = {0};
  LIST_EACH (sequent, cases) {
    Exposure part = expose(prover, sequent, place, depth + 1);
    LIST_APPEND(prover->scratch, &all.cases, part.cases);
    all.lacking += part.lacking;
  }
  bool is_first_find = best->lacking == best->cases.count && all.lacking < all.cases.count;
  if (all.lacking == 0 || is_first_find)
    *best = all;
  return all.lacking == 0;
}

static bool concludes_cell(const Rule *rule, const Layout *layout) {
  LIST_EACH (conclusion, rule->conclusion) {
    LIST_EACH (chunk, conclusion.chunks) {
      if (chunk.layout == layout)
        return true;
    }
  }
  return false;
}

static bool by_lemmas(HeapProver *prover, const Sequent *sequent, Location place, Exposure *best) {
  LIST_EACH (rule, prover->lemmas) {
    LIST_EACH (owned, sequent->owned) {
      SequentList cases;
      if (owned.chunk.definition && concludes_cell(rule, place.layout) &&
          search_rewrite(prover, sequent, rule, owned_index, &cases) &&
          consider(prover, cases, place, DEEPEST_EXPOSURE - 1, best))
        return true;
    }
  }
  return false;
}

/* The cell may be the last of a segment that unfolds from its first. */
static bool from_far_end(HeapProver *prover, const Sequent *sequent, Location place,
                         Exposure *best) {
  LIST_EACH (owned, sequent->owned) {
    if (!sequent_may_expose(prover, sequent, owned.chunk, place.layout, place.address))
      continue;
    uint64_t outer_limit = context_limit(prover, STEPS_FOR_DISCOVERY);
    RuleList rules = quotient_far_unfoldings(prover, owned.chunk.definition);
    prover->step_limit = outer_limit;
    LIST_EACH (rule, rules) {
      SequentList cases;
      if (search_rewrite(prover, sequent, rule, owned_index, &cases) &&
          consider(prover, cases, place, DEEPEST_EXPOSURE - 2, best))
        return true;
    }
  }
  return false;
}

/* The cell may be in the middle of a segment that lists its members. */
static bool from_middle(HeapProver *prover, const Sequent *sequent, Location place,
                        Exposure *best) {
  for (uint32_t position = 0; position < sequent->owned.count; position++) {
    Sequent cut;
    if (segment_cut_at(prover, sequent, position, place.address, &cut) &&
        consider(prover, (SequentList){.items = &cut, .count = 1}, place, 0, best))
      return true;
  }
  return false;
}

/* An address that depends on a condition may lie in one instance or in another. */
static void by_condition(HeapProver *prover, Sequent sequent, Location place, uint32_t depth,
                         Exposure *best) {
  const Term *condition = place.address->operands.items[0];
  Exposure all = {0};
  for (uint32_t branch = 1; branch <= 2; branch++) {
    Location chosen = {place.layout, place.address->operands.items[branch]};
    Sequent side = sequent_assume(prover, sequent,
                                  branch == 1 ? condition : term_not(prover->terms, condition));
    if (sequent_is_false(prover, &side))
      continue;
    Exposure part = expose(prover, side, chosen, depth);
    LIST_APPEND(prover->scratch, &all.cases, part.cases);
    all.lacking += part.lacking;
  }
  if (all.lacking < all.cases.count)
    *best = all;
}

static Exposure expose(HeapProver *prover, Sequent sequent, Location place, uint32_t depth) {
  Exposure best = {.lacking = sequent_find_cell(prover, &sequent, place.layout, place.address) < 0};
  LIST_PUSH(prover->scratch, &best.cases, sequent);
  if (best.lacking == 0 || depth >= DEEPEST_EXPOSURE)
    return best;
  LIST_EACH (owned, sequent.owned) {
    if (sequent_may_expose(prover, &sequent, owned.chunk, place.layout, place.address) &&
        consider(prover, sequent_unfold(prover, sequent, owned_index), place, depth, &best))
      return best;
  }
  if (depth == 0 &&
      (by_lemmas(prover, &sequent, place, &best) || from_far_end(prover, &sequent, place, &best) ||
       from_middle(prover, &sequent, place, &best)))
    return best;
  if (place.address->kind == TERM_IF && best.lacking == best.cases.count)
    by_condition(prover, sequent, place, depth, &best);
  return best;
}

HeapCaseList heap_expose(HeapProver *prover, HeapCase state, const Layout *layout,
                         const Term *address) {
  Exposure exposure =
      expose(prover, sequent_of_state(prover, state), (Location){layout, address}, 0);
  HeapCaseList cases = {0};
  LIST_EACH (sequent, exposure.cases)
    LIST_PUSH(prover->arena, &cases,
              (HeapCase){sequent.path, sequent_chunks(prover->arena, &sequent)});
  return cases;
}
