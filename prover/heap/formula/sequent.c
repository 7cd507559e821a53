#include "prover/heap/formula/sequent.h"

#include "prover/heap/formula/separation.h"
#include "prover/heap/formula/settle.h"
#include "prover/heap/lemma/invariant.h"

/* The least fragment in which the aliases need not be doubted after assuming `fact`. */
static Fragment fragment_of(HeapProver *prover, const Term *fact) {
  return term_mentions_sort(prover->terms, fact, SORT_REFERENCE) ? FRAGMENT_ANY
                                                                 : FRAGMENT_ARITHMETIC;
}

static void note_literals(Aliases *aliases, const Term *fact) {
  Literal literal;
  if (literal_of(fact, &literal))
    aliases_assume(aliases, literal);
  for (uint32_t at = 0; fact->kind == TERM_AND && at < fact->operands.count; at++)
    note_literals(aliases, fact->operands.items[at]);
}

static void assume(HeapProver *prover, Sequent *sequent, Aliases *aliases, const Term *fact) {
  if (fact->kind == TERM_AND) {
    LIST_EACH (operand, fact->operands)
      assume(prover, sequent, aliases, operand);
    return;
  }
  sequent->path = path_assume(prover->terms, sequent->path, fact);
  aliases->is_false |= path_is_false(sequent->path);
  Literal literal;
  if (literal_of(fact, &literal))
    aliases_assume(aliases, literal);
  else if (fact->kind != TERM_CONSTANT && sequent->fragment != FRAGMENT_ANY)
    sequent->fragment = fragment_of(prover, fact);
}

static void note_cell(HeapProver *prover, Aliases *aliases, Chunk chunk) {
  if (chunk.layout)
    aliases_hold(aliases, aliases_enter(aliases, chunk.arguments.items[0]),
                 context_layout_bit(prover, chunk.layout));
}

Sequent sequent_of_state(HeapProver *prover, HeapCase state) {
  Sequent sequent = {.path = state.path, .fragment = FRAGMENT_ANY};
  Aliases aliases;
  aliases_start(&aliases, prover->terms);
  aliases.is_false = path_is_false(state.path);
  LIST_EACH (chunk, state.chunks) {
    LIST_PUSH(prover->scratch, &sequent.owned, (Owned){chunk});
    note_cell(prover, &aliases, chunk);
  }
  for (const Path *path = state.path; path; path = path->parent)
    note_literals(&aliases, path->fact);
  sequent.aliases = aliases_keep(prover->scratch, &aliases);
  return sequent;
}

Sequent sequent_of_heap(HeapProver *prover, SymbolicHeap heap) {
  Aliases aliases;
  aliases_start(&aliases, prover->terms);
  Sequent sequent = {.aliases = &aliases, .fragment = FRAGMENT_ALIASES};
  return sequent_add(prover, sequent, heap, (Owned){0});
}

ChunkList sequent_chunks(Arena *arena, const Sequent *sequent) {
  ChunkList chunks = {0};
  LIST_EACH (owned, sequent->owned)
    LIST_PUSH(arena, &chunks, owned.chunk);
  return chunks;
}

Sequent sequent_assume(HeapProver *prover, Sequent sequent, const Term *fact) {
  Aliases aliases;
  aliases_load(&aliases, sequent.aliases);
  assume(prover, &sequent, &aliases, fact);
  sequent.aliases = aliases_keep(prover->scratch, &aliases);
  return sequent;
}

static void add_chunk(HeapProver *prover, Sequent *sequent, Aliases *aliases, Owned added) {
  Chunk chunk = added.chunk;
  if (sequent->fragment != FRAGMENT_ALIASES) {
    sequent->path = path_assume(prover->terms, sequent->path, separation_summary(prover, chunk));
    LIST_EACH (other, sequent->owned)
      sequent->path = separation_assume_apart(prover, sequent->path, chunk, other.chunk);
  }
  note_cell(prover, aliases, chunk);
  LIST_EACH (exclusion, sequent->outside) {
    if (added.is_smaller && chunk.layout == exclusion.layout)
      assume(prover, sequent, aliases,
             term_distinct(prover->terms, chunk.arguments.items[0], exclusion.address));
  }
  LIST_PUSH(prover->scratch, &sequent->owned, added);
}

Sequent sequent_add(HeapProver *prover, Sequent sequent, SymbolicHeap heap, Owned parent) {
  Aliases aliases;
  aliases_load(&aliases, sequent.aliases);
  LIST_EACH (conjunct, heap.pure)
    assume(prover, &sequent, &aliases, conjunct.fact);
  LIST_EACH (chunk, heap.chunks) {
    if (chunk.definition && !profile_of(prover, chunk.definition)->is_plain)
      sequent.fragment = MAX(sequent.fragment, FRAGMENT_ARITHMETIC);
  }
  sequent.owned = LIST_COPY(prover->scratch, sequent.owned);
  LIST_EACH (chunk, heap.chunks) {
    chunk.is_new = parent.chunk.is_new;
    chunk.origin = parent.chunk.origin;
    add_chunk(prover, &sequent, &aliases, (Owned){chunk, parent.is_smaller, parent.depth});
  }
  sequent.aliases = aliases_keep(prover->scratch, &aliases);
  return sequent;
}

Sequent sequent_keep_only(HeapProver *prover, Sequent sequent, OwnedList kept) {
  Aliases aliases;
  aliases_load(&aliases, sequent.aliases);
  for (int entry = 0; entry < aliases.count; entry++)
    aliases_spell_out(&aliases, entry);
  for (int entry = 0; entry < aliases.count; entry++)
    aliases.items[entry].held = 0;
  LIST_EACH (owned, kept)
    note_cell(prover, &aliases, owned.chunk);
  sequent.owned = kept;
  sequent.aliases = aliases_keep(prover->scratch, &aliases);
  return sequent;
}

Sequent sequent_add_numbers(HeapProver *prover, Sequent sequent) {
  LIST_EACH (owned, sequent.owned) {
    const Definition *definition = owned.chunk.definition;
    if (!definition || profile_of(prover, definition)->is_plain)
      continue;
    invariant_numbers(prover, definition);
    sequent.path =
        path_assume(prover->terms, sequent.path, separation_summary(prover, owned.chunk));
  }
  return sequent;
}

/*   facts, case * rest |- goal   for each case of P
 *  ------------------------------------------------- UNFOLD
 *              facts, P(args) * rest |- goal
 */
Sequent sequent_unfold_case(HeapProver *prover, Sequent sequent, uint32_t position,
                            uint32_t number) {
  Owned parent = sequent.owned.items[position];
  parent.depth++;
  OwnedList others = {0};
  LIST_EACH (owned, sequent.owned) {
    if (owned_index != position)
      LIST_PUSH(prover->scratch, &others, owned);
  }
  sequent.owned = others;
  SymbolicHeap body = profile_of(prover, parent.chunk.definition)->cases.items[number];
  body = rewrite_apart(prover, prover->scratch, body, instance_arguments(parent.chunk));
  return sequent_add(prover, sequent, body, parent);
}

SequentList sequent_unfold(HeapProver *prover, Sequent sequent, uint32_t position) {
  SequentList cases = {0};
  uint32_t count = sequent.owned.items[position].chunk.definition->cases.count;
  for (uint32_t number = 0; number < count; number++) {
    Sequent unfolded = settle(prover, sequent_unfold_case(prover, sequent, position, number));
    if (!sequent_is_false(prover, &unfolded))
      LIST_PUSH(prover->scratch, &cases, unfolded);
  }
  return cases;
}

bool sequent_is_false(HeapProver *prover, const Sequent *sequent) {
  ChunkList chunks = sequent_chunks(prover->scratch, sequent);
  return shapes_agreement(prover, sequent->aliases, chunks) == AGREEMENT_NONE ||
         sequent_knows(prover, sequent, term_boolean(prover->terms, false));
}

Truth sequent_glance(const Sequent *sequent, const Term *fact) {
  if (fact->kind == TERM_CONSTANT)
    return term_is_true(fact) ? TRUTH_TRUE : TRUTH_FALSE;
  Literal literal;
  if (!literal_of(fact, &literal))
    return TRUTH_OPEN;
  if (aliases_are_equal(sequent->aliases, literal.left, literal.right))
    return literal.is_equal ? TRUTH_TRUE : TRUTH_FALSE;
  if (aliases_are_distinct(sequent->aliases, literal.left, literal.right))
    return literal.is_equal ? TRUTH_FALSE : TRUTH_TRUE;
  return TRUTH_OPEN;
}

bool sequent_knows(HeapProver *prover, const Sequent *sequent, const Term *fact) {
  Truth truth = sequent_glance(sequent, fact);
  if (truth == TRUTH_TRUE || sequent->aliases->is_false)
    return true;
  Literal literal;
  bool is_for_aliases = term_is_false(fact) || literal_of(fact, &literal);
  if (is_for_aliases && sequent->fragment == FRAGMENT_ALIASES)
    return false;
  if (truth == TRUTH_FALSE && !term_is_false(fact))
    return false;
  return context_knows(prover, sequent->path, fact);
}

bool sequent_equates(HeapProver *prover, const Sequent *sequent, const Term *left,
                     const Term *right) {
  if (aliases_are_equal(sequent->aliases, left, right))
    return true;
  if (sequent->fragment != FRAGMENT_ANY)
    return false;
  const Term *equal = term_equal(prover->terms, left, right);
  return !term_is_false(equal) && sequent_knows(prover, sequent, equal);
}

int sequent_find_cell(HeapProver *prover, const Sequent *sequent, const Layout *layout,
                      const Term *address) {
  LIST_EACH (owned, sequent->owned) {
    if (owned.chunk.layout == layout &&
        aliases_are_equal(sequent->aliases, owned.chunk.arguments.items[0], address))
      return (int)owned_index;
  }
  for (uint32_t at = 0; sequent->fragment == FRAGMENT_ANY && at < sequent->owned.count; at++) {
    Chunk chunk = sequent->owned.items[at].chunk;
    if (chunk.layout == layout &&
        sequent_equates(prover, sequent, chunk.arguments.items[0], address))
      return (int)at;
  }
  return -1;
}

/* Has a case a cell at an address that is no variable of its own, such as a static field? */
static bool has_computed_cell(const Profile *profile, const Layout *layout) {
  LIST_EACH (body, profile->cases) {
    LIST_EACH (chunk, body.chunks) {
      if (chunk.layout == layout &&
          terms_find(profile->definition->parameters, chunk.arguments.items[0]) < 0 &&
          terms_find(body.existentials, chunk.arguments.items[0]) < 0)
        return true;
    }
  }
  return false;
}

bool sequent_may_expose(HeapProver *prover, const Sequent *sequent, Chunk chunk,
                        const Layout *layout, const Term *address) {
  if (!chunk.definition)
    return false;
  const Profile *profile = profile_of(prover, chunk.definition);
  LayoutSet wanted = context_layout_bit(prover, layout);
  LIST_EACH (argument, chunk.arguments) {
    bool may_hold =
        wanted ? profile->may_hold[argument_index] & wanted : argument->sort == SORT_REFERENCE;
    if (may_hold && sequent_equates(prover, sequent, argument, address))
      return true;
  }
  LIST_EACH (inner, profile->reach) {
    if (has_computed_cell(inner, layout))
      return true;
  }
  return has_computed_cell(profile, layout);
}

static bool plainly_holds(HeapProver *prover, const Sequent *sequent, Owned owned, Location place) {
  Chunk chunk = owned.chunk;
  if (chunk.layout)
    return chunk.layout == place.layout &&
           aliases_are_equal(sequent->aliases, chunk.arguments.items[0], place.address);
  for (uint32_t at = 0; owned.holds && at < chunk.arguments.count; at++) {
    if ((owned.holds[at] & context_layout_bit(prover, place.layout)) &&
        aliases_are_equal(sequent->aliases, chunk.arguments.items[at], place.address))
      return true;
  }
  return false;
}

/* An address lies outside a chunk if it is null or another chunk holds it. */
bool sequent_excludes(HeapProver *prover, const Sequent *sequent, uint32_t position,
                      Location exclusion) {
  TermTable *terms = prover->terms;
  LIST_EACH (known, sequent->outside) {
    if (sequent->owned.items[position].is_smaller && known.layout == exclusion.layout &&
        aliases_are_equal(sequent->aliases, known.address, exclusion.address))
      return true;
  }
  const Term *elsewhere = term_equal(terms, exclusion.address, term_null(terms));
  LIST_EACH (owned, sequent->owned) {
    if (owned_index == position)
      continue;
    if (plainly_holds(prover, sequent, owned, exclusion))
      return true;
    if (sequent->fragment != FRAGMENT_ALIASES)
      elsewhere =
          term_or(terms, elsewhere,
                  separation_holds(prover, owned.chunk, exclusion.layout, exclusion.address));
  }
  return sequent_knows(prover, sequent, elsewhere);
}
