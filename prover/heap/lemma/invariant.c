/* Invariants are proved by induction on derivations: each case must imply the claim,
 * given the claims for the instances in it. Those that we find ourselves are what is
 * left of a set of guesses when all that fail this test have been dropped. */
#include "prover/heap/lemma/invariant.h"

#include "prover/heap/formula/separation.h"

static const Path *assume_body(HeapProver *prover, SymbolicHeap body) {
  HeapCase state = {0};
  LIST_EACH (conjunct, body.pure)
    state.path = path_assume(prover->terms, state.path, conjunct.fact);
  LIST_EACH (chunk, body.chunks)
    state = heap_add(prover, state, chunk);
  return state.path;
}

static const Path *assume_claims(HeapProver *prover, const Path *path, ChunkList chunks,
                                 DefinitionList group, TermList claims) {
  LIST_EACH (chunk, chunks) {
    LIST_EACH (definition, group) {
      if (chunk.definition != definition)
        continue;
      const Term *claim = claims.items[definition_index];
      path =
          path_assume(prover->terms, path, rewrite_term(prover, claim, instance_arguments(chunk)));
    }
  }
  return path;
}

static Entailment check_claims(HeapProver *prover, DefinitionList group, TermList claims) {
  LIST_EACH (definition, group) {
    LIST_EACH (body, definition->cases) {
      const Term *claim = claims.items[definition_index];
      const Path *path =
          assume_claims(prover, assume_body(prover, body), body.chunks, group, claims);
      Answer answer = context_insist(prover, path, claim);
      if (answer == ANSWER_PROVED)
        continue;
      Conjunct *refused = ARENA_NEW(prover->arena, Conjunct);
      refused->fact = claim;
      return (Entailment){answer == ANSWER_UNKNOWN ? answer : ANSWER_UNPROVED,
                          .failure = {path, body.chunks, .refused = refused}};
    }
  }
  return (Entailment){ANSWER_PROVED};
}

Entailment heap_prove_invariants(HeapProver *prover, DefinitionList group, TermList claims) {
  Entailment result = check_claims(prover, group, claims);
  if (result.answer == ANSWER_PROVED)
    return result;
  LIST_EACH (definition, group)
    invariant_numbers(prover, definition);
  return check_claims(prover, group, claims);
}

typedef struct Guess {
  const Term *fact;
  uint64_t measuring; /* the parameters by which it fixes the size, if it does */
} Guess;

typedef LIST(Guess) GuessList;

typedef struct Candidate {
  Profile *profile;
  GuessList guesses;
} Candidate;

typedef LIST(Candidate) CandidateList;

/* The size of one derivation, and values that the parameters can have in it. */
typedef struct Observation {
  Integer size;
  Integer values[SHAPE_POSITIONS];
} Observation;

static bool observe(HeapProver *prover, const Definition *definition, uint32_t depth,
                    IndexList integers, Observation *observation) {
  SymbolicHeap sample = profile_sample(prover, instance_generic(definition), depth, true);
  const Path *path = NULL;
  LIST_EACH (conjunct, sample.pure)
    path = path_assume(prover->terms, path, conjunct.fact);
  if (!context_find_model(prover, path))
    return false;
  observation->size = sample.chunks.count;
  LIST_EACH (at, integers) {
    const Term *value = solver_model_value(prover->solver, definition->parameters.items[at]);
    if (!value || ABS(value->integer) > INT64_MAX)
      return false;
    observation->values[at] = value->integer;
  }
  return true;
}

/* Guesses that `measure` is linear in the size, from its values in two derivations. */
static void guess_line(HeapProver *prover, Candidate *candidate, Guess measure, Integer small_value,
                       Integer large_value, const Observation seen[2]) {
  TermTable *terms = prover->terms;
  Integer run = seen[1].size - seen[0].size;
  Integer rise = large_value - small_value;
  if (run == 0 || rise == 0)
    return;
  const Term *values = term_subtract(terms, measure.fact, term_integer(terms, small_value));
  const Term *sizes =
      term_subtract(terms, candidate->profile->numbers.size, term_integer(terms, seen[0].size));
  measure.fact = term_equal(terms, term_multiply(terms, term_integer(terms, run), values),
                            term_multiply(terms, term_integer(terms, rise), sizes));
  LIST_PUSH(prover->arena, &candidate->guesses, measure);
  if (run > 1 && rise % run == 0) { /* the line alone does not show that cells come in runs */
    const Term *excess = term_remainder(terms, sizes, term_integer(terms, run));
    LIST_PUSH(prover->arena, &candidate->guesses,
              (Guess){term_equal(terms, excess, term_integer(terms, 0))});
  }
}

/* The size may follow from one parameter, or from the difference of two. */
static void guess_measures(HeapProver *prover, Candidate *candidate, IndexList integers) {
  const Definition *definition = candidate->profile->definition;
  Observation seen[2];
  if (integers.count == 0 || !observe(prover, definition, 0, integers, &seen[0]) ||
      !observe(prover, definition, 1, integers, &seen[1]))
    return;
  LIST_EACH (at, integers) {
    Guess alone = {definition->parameters.items[at], (uint64_t)1 << at};
    guess_line(prover, candidate, alone, seen[0].values[at], seen[1].values[at], seen);
    LIST_EACH (other, integers) {
      if (other >= at)
        break;
      Guess difference = {
          term_subtract(prover->terms, alone.fact, definition->parameters.items[other]),
          alone.measuring | (uint64_t)1 << other};
      guess_line(prover, candidate, difference, seen[0].values[at] - seen[0].values[other],
                 seen[1].values[at] - seen[1].values[other], seen);
    }
  }
}

static void guess_order(HeapProver *prover, Candidate *candidate, const Term *low,
                        const Term *high) {
  LIST_PUSH(prover->arena, &candidate->guesses, (Guess){term_less_equal(prover->terms, low, high)});
  LIST_PUSH(prover->arena, &candidate->guesses, (Guess){term_less(prover->terms, low, high)});
}

static Candidate guess(HeapProver *prover, Profile *profile) {
  TermList parameters = profile->definition->parameters;
  const Term *zero = term_integer(prover->terms, 0);
  profile->numbers.size = term_variable(prover->terms, "size", SORT_INTEGER, RANGE_ALL);
  Candidate candidate = {profile};
  IndexList integers = {0};
  LIST_EACH (parameter, parameters) {
    if (parameter->sort == SORT_INTEGER && parameter_index < SHAPE_POSITIONS)
      LIST_PUSH(prover->arena, &integers, parameter_index);
  }
  guess_order(prover, &candidate, zero, profile->numbers.size);
  LIST_EACH (at, integers) {
    guess_order(prover, &candidate, zero, parameters.items[at]);
    LIST_EACH (other, integers) {
      if (other != at)
        guess_order(prover, &candidate, parameters.items[at], parameters.items[other]);
    }
  }
  guess_measures(prover, &candidate, integers);
  return candidate;
}

/* What is proved or still guessed of `instance`, if it has `size` cells. */
static const Term *assumed(HeapProver *prover, CandidateList candidates, Chunk instance,
                           const Term *size) {
  TermTable *terms = prover->terms;
  const Profile *profile = profile_of(prover, instance.definition);
  Numbers numbers = profile->numbers;
  const Term *fact = numbers.is_known ? term_and(terms, numbers.bounds, numbers.sizing)
                                      : term_boolean(terms, true);
  LIST_EACH (candidate, candidates) {
    if (candidate.profile != profile)
      continue;
    LIST_EACH (guessed, candidate.guesses)
      fact = term_and(terms, fact, guessed.fact);
  }
  return rewrite_term(prover, fact,
                      substitution_extend(prover->scratch, instance_arguments(instance),
                                          TERMS(numbers.size), TERMS(size)));
}

/* Drops the guesses of `candidate` that `body` does not imply. Returns whether any went. */
static bool weed(HeapProver *prover, CandidateList candidates, Candidate *candidate,
                 SymbolicHeap body) {
  TermTable *terms = prover->terms;
  const Path *path = NULL;
  const Term *total = term_integer(terms, 0);
  LIST_EACH (conjunct, body.pure)
    path = path_assume(terms, path, conjunct.fact);
  LIST_EACH (chunk, body.chunks) {
    const Term *size = chunk.layout ? term_integer(terms, 1)
                                    : term_variable(terms, "size", SORT_INTEGER, RANGE_ALL);
    total = term_add(terms, total, size);
    if (chunk.definition)
      path = path_assume(terms, path, assumed(prover, candidates, chunk, size));
  }
  Substitution sized = {TERMS(candidate->profile->numbers.size), TERMS(total)};
  GuessList kept = {0};
  LIST_EACH (guessed, candidate->guesses) {
    if (context_knows(prover, path, rewrite_term(prover, guessed.fact, sized)))
      LIST_PUSH(prover->arena, &kept, guessed);
  }
  bool has_shrunk = kept.count < candidate->guesses.count;
  candidate->guesses = kept;
  return has_shrunk;
}

static void adopt(HeapProver *prover, Candidate candidate) {
  TermTable *terms = prover->terms;
  Numbers *numbers = &candidate.profile->numbers;
  numbers->is_known = true;
  numbers->bounds = numbers->sizing = term_boolean(terms, true);
  LIST_EACH (guessed, candidate.guesses) {
    if (term_mentions(terms, guessed.fact, numbers->size))
      numbers->sizing = term_and(terms, numbers->sizing, guessed.fact);
    else
      numbers->bounds = term_and(terms, numbers->bounds, guessed.fact);
    numbers->measuring |= guessed.measuring;
  }
}

const Numbers *invariant_numbers(HeapProver *prover, const Definition *definition) {
  Profile *profile = profile_of(prover, definition);
  if (profile->numbers.is_known)
    return &profile->numbers;
  CandidateList candidates = {0};
  LIST_PUSH(prover->arena, &candidates, guess(prover, profile));
  LIST_EACH (reached, profile->reach) {
    if (reached != profile && !reached->numbers.is_known)
      LIST_PUSH(prover->arena, &candidates, guess(prover, reached));
  }
  for (bool has_shrunk = true; has_shrunk;) {
    has_shrunk = false;
    LIST_EACH (candidate, candidates) {
      LIST_EACH (body, candidate.profile->cases)
        has_shrunk |= weed(prover, candidates, &candidates.items[candidate_index], body);
    }
  }
  LIST_EACH (candidate, candidates)
    adopt(prover, candidate);
  return &profile->numbers;
}

uint64_t invariant_measuring(HeapProver *prover, const Definition *definition) {
  return profile_of(prover, definition)->is_plain
             ? 0
             : invariant_numbers(prover, definition)->measuring;
}

static uint32_t count_measured(HeapProver *prover, ChunkList chunks, bool is_measured) {
  uint32_t count = 0;
  LIST_EACH (chunk, chunks) {
    if (chunk.definition)
      count += (invariant_measuring(prover, chunk.definition) != 0) == is_measured;
  }
  return count;
}

/* The number of cells in `chunks`. Adds what defines it to `*facts`. */
static const Term *total_size(HeapProver *prover, ChunkList chunks, TermList *variables,
                              const Term **facts) {
  TermTable *terms = prover->terms;
  const Term *total = term_integer(terms, 0);
  LIST_EACH (chunk, chunks) {
    const Term *size = term_integer(terms, 1);
    if (chunk.definition) {
      size = context_numbered(prover, SORT_INTEGER, variables->count);
      LIST_PUSH(prover->arena, variables, size);
      const Numbers *numbers = invariant_numbers(prover, chunk.definition);
      Substitution sized = substitution_extend(prover->arena, instance_arguments(chunk),
                                               TERMS(numbers->size), TERMS(size));
      *facts = term_and(terms, *facts, rewrite_term(prover, numbers->sizing, sized));
    }
    total = term_add(terms, total, size);
  }
  return total;
}

const Term *invariant_balance(HeapProver *prover, ChunkList left, ChunkList right,
                              TermList *variables) {
  if (count_measured(prover, left, false) > 0 ||
      count_measured(prover, left, true) + count_measured(prover, right, true) == 0)
    return term_boolean(prover->terms, true);
  const Term *facts = term_boolean(prover->terms, true);
  const Term *left_size = total_size(prover, left, variables, &facts);
  const Term *right_size = total_size(prover, right, variables, &facts);
  return term_and(prover->terms, facts, term_equal(prover->terms, left_size, right_size));
}
