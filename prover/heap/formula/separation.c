#include "prover/heap/formula/separation.h"

#include "prover/heap/formula/segment.h"

const Term *separation_invariant(HeapProver *prover, Chunk instance) {
  TermTable *terms = prover->terms;
  const Term *stated = instance.definition->invariant;
  const Term *known = stated ? stated : term_boolean(terms, true);
  Substitution substitution = instance_arguments(instance);
  Numbers numbers = profile_of(prover, instance.definition)->numbers;
  if (numbers.is_known)
    known = term_and(terms, known, numbers.bounds);
  if (numbers.measuring) {
    TermList size = TERMS(numbers.size);
    substitution = substitution_extend(prover->scratch, substitution, size,
                                       context_rigid_copies(prover, size));
    known = term_and(terms, known, numbers.sizing);
  }
  return rewrite_term(prover, known, substitution);
}

static const Term *is_not_null(HeapProver *prover, const Term *address) {
  return term_distinct(prover->terms, address, term_null(prover->terms));
}

static const Term *case_summary(HeapProver *prover, SymbolicHeap body) {
  TermList facts = {0};
  LIST_EACH (conjunct, body.pure)
    LIST_PUSH(prover->scratch, &facts, conjunct.fact);
  LIST_EACH (chunk, body.chunks) {
    LIST_PUSH(prover->scratch, &facts,
              chunk.layout ? is_not_null(prover, chunk.arguments.items[0])
                           : separation_invariant(prover, chunk));
  }
  return term_all(prover->terms, facts);
}

const Term *separation_summary(HeapProver *prover, Chunk chunk) {
  TermTable *terms = prover->terms;
  if (chunk.layout)
    return is_not_null(prover, chunk.arguments.items[0]);
  const Profile *profile = profile_of(prover, chunk.definition);
  Substitution arguments = instance_arguments(chunk);
  TermList cases = {0};
  LIST_EACH (body, profile->cases) {
    SymbolicHeap unfolded = rewrite_apart(prover, prover->scratch, body, arguments);
    LIST_PUSH(prover->scratch, &cases, case_summary(prover, unfolded));
  }
  const Term *summary =
      term_and(terms, separation_invariant(prover, chunk), term_any(terms, cases));
  LIST_EACH (claim, profile->claims) {
    const Term *condition = rewrite_term(prover, claim.condition, arguments);
    const Term *address = chunk.arguments.items[claim.parameter];
    summary =
        term_and(terms, summary, term_implies(terms, condition, is_not_null(prover, address)));
  }
  return summary;
}

const Term *separation_holds(HeapProver *prover, Chunk chunk, const Layout *layout,
                             const Term *address) {
  TermTable *terms = prover->terms;
  const Term *holds = term_boolean(terms, false);
  if (chunk.layout)
    return chunk.layout == layout ? term_equal(terms, chunk.arguments.items[0], address) : holds;
  LIST_EACH (claim, profile_of(prover, chunk.definition)->claims) {
    if (claim.layout != layout)
      continue;
    const Term *is_there = term_equal(terms, chunk.arguments.items[claim.parameter], address);
    const Term *condition = rewrite_term(prover, claim.condition, instance_arguments(chunk));
    holds = term_or(terms, holds, term_and(terms, condition, is_there));
  }
  return holds;
}

const Path *separation_assume_apart(HeapProver *prover, const Path *path, Chunk left, Chunk right) {
  TermTable *terms = prover->terms;
  if (left.layout) {
    const Term *clash = separation_holds(prover, right, left.layout, left.arguments.items[0]);
    return path_assume(terms, path, term_not(terms, clash));
  }
  LIST_EACH (claim, profile_of(prover, left.definition)->claims) {
    const Term *address = left.arguments.items[claim.parameter];
    const Term *clash = separation_holds(prover, right, claim.layout, address);
    if (term_is_false(clash))
      continue;
    const Term *condition = rewrite_term(prover, claim.condition, instance_arguments(left));
    path = path_assume(terms, path, term_not(terms, term_and(terms, condition, clash)));
  }
  return path;
}

HeapCase heap_add(HeapProver *prover, HeapCase state, Chunk chunk) {
  state.path = path_assume(prover->terms, state.path, separation_summary(prover, chunk));
  state.path = path_assume(prover->terms, state.path, segment_members_exist(prover, chunk));
  LIST_EACH (other, state.chunks)
    state.path = separation_assume_apart(prover, state.path, chunk, other);
  state.chunks = LIST_COPY(prover->arena, state.chunks);
  LIST_PUSH(prover->arena, &state.chunks, chunk);
  return state;
}
