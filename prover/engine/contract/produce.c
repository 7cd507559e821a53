#include "prover/engine/contract/produce.h"

#include "prover/engine/state/ownership.h"

bool assertion_owns_heap(Proof *proof, ClauseList clauses) {
  LIST_EACH (clause, clauses) {
    if (formula_owns_heap(proof->analysis, clause.formula))
      return true;
  }
  return false;
}

void assertion_refuse_instance(Proof *proof, State state, const Chunk *instance) {
  if (!instance || proof->policy.purpose != PURPOSE_OBLIGATIONS)
    return;
  const Part *part = instance->origin;
  const char *reason = arena_format(
      proof->arena,
      "the predicate `%s` is supported only in a method with a spatial precondition, such as "
      "`requires emp`",
      instance->definition->name);
  obligation_unsupported(proof, state, &(Site){part->formula->span}, reason);
}

static State add_chunks(Proof *proof, State state, ChunkList chunks, bool is_new) {
  LIST_EACH (chunk, chunks) {
    chunk.is_new |= is_new;
    if (chunk.layout) {
      const Term *address = chunk.arguments.items[0];
      if (is_new)
        state = state_assume(proof, state, value_is_newer(proof, address, 0));
      if (chunk.arguments.count > 1)
        state = state_assume(
            proof, state,
            evaluate_final_link(proof, ownership_place(chunk), chunk.arguments.items[1]));
    }
    state = ownership_add(proof, state, chunk);
  }
  return state;
}

static State add_families(Proof *proof, State state, FamilyList families) {
  LIST_EACH (family, families) {
    Family owned = family_owned(proof, &state, family);
    state = ownership_add(proof, state, family_chunk(proof, owned));
  }
  return state;
}

/*   ------------------------------------------------ PRODUCE
 *    H && P   becomes   H * chunks(A) && P && pure(A)      for each alternative A
 */
MatchList produce(Proof *proof, State state, Assertion assertion, ValueSource source, bool is_new) {
  Translation translation = alternatives_of(proof, state.path, assertion.clauses, assertion.scope,
                                            BINDERS_VALUES, source);
  state = state_assume(proof, state, term_all(proof->terms, translation.facts));
  MatchList matches = {0};
  LIST_EACH (alternative, translation.alternatives) {
    State larger = state;
    ConjunctList conjuncts = proof->policy.is_closed ? alternative.heap.pure
                                                     : alternative_pure_part(proof, &alternative);
    LIST_EACH (conjunct, conjuncts)
      larger = state_assume(proof, larger, conjunct.fact);
    if (proof->policy.is_closed)
      larger = add_families(proof, add_chunks(proof, larger, alternative.heap.chunks, is_new),
                            alternative.families);
    else
      assertion_refuse_instance(proof, larger, alternative_instance(&alternative));
    bool is_possible = translation.alternatives.count > 1 ? state_is_feasible(proof, larger)
                                                          : !path_is_false(larger.path);
    if (is_possible)
      LIST_PUSH(proof->arena, &matches, (Match){larger, alternative.bindings, alternative.reads});
  }
  return matches;
}

const Term *produce_as_fact(Proof *proof, State *state, Assertion assertion,
                            const Binding **bindings) {
  Translation translation = alternatives_of(proof, state->path, assertion.clauses, assertion.scope,
                                            BINDERS_VALUES, SOURCE_LOCAL);
  *state = state_assume(proof, *state, term_all(proof->terms, translation.facts));
  TermList cases = {0};
  LIST_EACH (alternative, translation.alternatives)
    LIST_PUSH(proof->arena, &cases,
              conjuncts_all(proof, alternative_pure_part(proof, &alternative)));
  if (bindings)
    *bindings =
        cases.count == 1 ? translation.alternatives.items[0].bindings : assertion.scope.bindings;
  return term_any(proof->terms, cases);
}

void assertion_check_reads(Proof *proof, State state, const State *entry, ReadList reads) {
  if (!proof->policy.is_closed || !obligations_are_checked(proof))
    return;
  LIST_EACH (read, reads) {
    State then = state;
    if (read.is_old) {
      then.chunks = entry->chunks;
      then.memory = entry->memory;
    }
    if (ownership_is_free(read.place.field, USE_READ) ||
        ownership_find(then.chunks, read.place) >= 0)
      continue;
    then = state_assume(proof, then, read.guard);
    Site site = {read.formula->span};
    const char *what = arena_format(proof->arena, "`%s`", span_text(proof->arena, site.span));
    ownership_demand(proof, then, read.place, USE_READ, &site, what);
  }
}
