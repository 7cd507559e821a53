#include "prover/heap/lemma/quotient.h"
#include "prover/heap/match/matcher.h"

enum {
  MOST_FOLDS_IN_A_ROW = 8, /* with nothing taken between them */
  MOST_DEPTH = 4000,
  CHUNKS_FOR_A_STEP = 48, /* a step looks at all of them, so large heaps cost more */
};

/* The order in which wants are taken up: those with the least choice first. */
typedef enum {
  RANK_HOPELESS_CELL, /* a fold needs it, and it is not there */
  RANK_PRESENT_CELL,
  RANK_FOLDED_CELL, /* a fold needs it, at an address that is still open */
  RANK_INSTANCE_AT_CELL,
  RANK_INSTANCE_NEAR_CELL,
  RANK_ROOTED_INSTANCE,
  RANK_ABSENT_CELL, /* only a rule can give it */
  RANK_LINKED_CELL,
  RANK_LINKED_INSTANCE,
  RANK_LOOSE_CELL,
  RANK_LOOSE_INSTANCE,
  RANK_NONE,
} Rank;

typedef struct Pick {
  Rank rank;
  uint32_t index;
  int position; /* of a present cell */
} Pick;

static bool is_linked(Matcher *matcher, Chunk chunk) {
  LIST_EACH (argument, chunk.arguments) {
    if (term_is_address(argument) && context_is_ground(matcher->prover, argument))
      return true;
  }
  return false;
}

static Pick rank_cell(Matcher *matcher, const Match *match, Want want) {
  const Term *address = want.chunk.arguments.items[0];
  if (!context_is_ground(matcher->prover, address))
    return (Pick){want.is_inner                    ? RANK_FOLDED_CELL
                  : is_linked(matcher, want.chunk) ? RANK_LINKED_CELL
                                                   : RANK_LOOSE_CELL};
  int position = sequent_find_cell(matcher->prover, match->sequent, want.chunk.layout, address);
  if (position >= 0 && !match->is_taken[position])
    return (Pick){RANK_PRESENT_CELL, .position = position};
  advice_unfold_for(matcher, match, want.chunk);
  return (Pick){want.is_inner || position >= 0 ? RANK_HOPELESS_CELL : RANK_ABSENT_CELL};
}

static Rank rank_instance(Matcher *matcher, const Match *match, Chunk wanted) {
  const Profile *profile = profile_of(matcher->prover, wanted.definition);
  Rank rank = is_linked(matcher, wanted) ? RANK_LINKED_INSTANCE : RANK_LOOSE_INSTANCE;
  LIST_EACH (argument, wanted.arguments) {
    if (!profile->may_hold[argument_index] || !context_is_ground(matcher->prover, argument))
      continue;
    rank = RANK_ROOTED_INSTANCE;
    const Aliases *aliases = match->sequent->aliases;
    int entry = aliases_find(aliases, argument);
    if (entry != ALIAS_NONE && aliases->items[entry].held)
      return RANK_INSTANCE_AT_CELL;
  }
  for (uint32_t at = 0; matcher->request.hypothesis && at < match->sequent->owned.count; at++) {
    Chunk owned = match->sequent->owned.items[at].chunk;
    if (owned.layout && !match->is_taken[at] && advice_touches(match, wanted, owned))
      return RANK_INSTANCE_NEAR_CELL;
  }
  return rank;
}

/* Among equals, the want that came up last; they are kept in that order. */
static Pick pick_want(Matcher *matcher, const Match *match) {
  Pick best = {RANK_NONE};
  LIST_EACH (want, match->wants) {
    Pick pick = want.chunk.layout ? rank_cell(matcher, match, want)
                                  : (Pick){rank_instance(matcher, match, want.chunk)};
    pick.index = want_index;
    if (pick.rank < best.rank)
      best = pick;
    if (best.rank <= RANK_PRESENT_CELL)
      break;
  }
  return best;
}

/* Brings the wants up to date with the bindings and with what has been taken. */
static void refresh_wants(Matcher *matcher, Match *match) {
  match->wants = LIST_COPY(matcher->arena, match->wants);
  LIST_EACH (want, match->wants) {
    bool is_ground = true;
    LIST_EACH (argument, want.chunk.arguments)
      is_ground = is_ground && context_is_ground(matcher->prover, argument);
    if (!is_ground)
      want.chunk = match_resolve_chunk(matcher, match, want.chunk);
    if (want.born < match->taken && want.chunk.definition)
      want = (Want){want.chunk, match->taken, .is_indirect = want.is_indirect};
    match->wants.items[want_index] = want;
  }
}

static uint64_t mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15;
  return hash ^ hash >> 29;
}

/* Open variables count by their first occurrence, so that their names do not matter. */
static uint64_t mix_term(Matcher *matcher, uint64_t hash, const Term *term, TermList *open) {
  if (context_is_ground(matcher->prover, term))
    return mix(hash, term->id);
  context_collect_open(matcher->prover, matcher->arena, term, open);
  hash = mix(mix(hash, ~(uint64_t)term->kind), (uint64_t)terms_find(*open, term));
  LIST_EACH (operand, term->operands)
    hash = mix_term(matcher, hash, operand, open);
  return hash;
}

/* Different folds often lead to one state. A collision could only lose a proof. */
static bool is_first_visit(Matcher *matcher, const Match *match) {
  TermList open = {0};
  uint64_t hash = mix(mix(matcher->disjunct, match->condition->id), match->witnesses.count);
  hash = mix(mix(hash, match->suspended ? match->suspended->serial : 0), match->provisos.count);
  for (uint32_t at = 0; at < match->sequent->owned.count; at++)
    hash = mix(hash, match->is_taken[at]);
  LIST_EACH (want, match->wants) {
    Chunk chunk = want.chunk;
    hash = mix(hash, chunk.layout ? 2 * chunk.layout->number : 2 * chunk.definition->number + 1);
    hash = mix(hash, want.is_from_lemma);
    LIST_EACH (argument, chunk.arguments)
      hash = mix_term(matcher, hash, argument, &open);
  }
  LIST_EACH (obligation, match->obligations)
    hash = mix_term(matcher, hash, obligation.fact, &open);
  return matcher->request.mode == MATCH_EXPLORING ||
         g_hash_table_add(matcher->visited, GSIZE_TO_POINTER(hash));
}

/*        facts |- a = b      rest |- goal
 *  ------------------------------------------- TAKE
 *   facts, chunk(a) * rest |- chunk(b) * goal
 */
bool match_take(Matcher *matcher, Match *match, Want want, uint32_t position) {
  Chunk wanted = want.chunk;
  Chunk owned = match->sequent->owned.items[position].chunk;
  if (match->is_taken[position] || !chunk_is_like(owned, wanted))
    return false;
  LIST_EACH (argument, wanted.arguments) {
    if (!match_unify(matcher, match, argument, owned.arguments.items[argument_index],
                     (Cause){want, (int)position}))
      return false;
  }
  bool *is_taken = arena_copy(matcher->arena, match->is_taken, match->sequent->owned.count);
  is_taken[position] = true;
  match->is_taken = is_taken;
  match->taken++;
  return true;
}

static bool take_and_go_on(Matcher *matcher, Match match, Want want, uint32_t position) {
  return match_take(matcher, &match, want, position) && match_step(matcher, match);
}

/* Do the aliases alone show that the two agree on the first reference that is chosen? */
static bool plainly_agrees(Matcher *matcher, const Match *match, Chunk wanted, Chunk owned) {
  LIST_EACH (argument, wanted.arguments) {
    if (argument->sort == SORT_REFERENCE && context_is_ground(matcher->prover, argument))
      return aliases_are_equal(match->sequent->aliases, argument,
                               owned.arguments.items[argument_index]);
  }
  return true;
}

static bool take_any(Matcher *matcher, Match match, Want want, bool is_plain) {
  Chunk wanted = want.chunk;
  LIST_EACH (owned, match.sequent->owned) {
    if (chunk_is_like(owned.chunk, wanted) && !match.is_taken[owned_index] &&
        plainly_agrees(matcher, &match, wanted, owned.chunk) == is_plain &&
        take_and_go_on(matcher, match, want, owned_index))
      return true;
  }
  return false;
}

void match_require(Matcher *matcher, Match *match, SymbolicHeap heap, Want model, int skipped) {
  const void *inherited = model.chunk.origin;
  match->obligations = LIST_COPY(matcher->arena, match->obligations);
  LIST_EACH (conjunct, heap.pure) {
    Cause cause = {model, NO_POSITION};
    cause.want.chunk.origin = inherited ? inherited : conjunct.origin;
    LIST_PUSH(matcher->arena, &match->obligations,
              (Obligation){conjunct.fact, arena_copy(matcher->arena, &cause, sizeof cause),
                           conjunct.fact});
  }
  WantList wants = {0};
  LIST_EACH (chunk, heap.chunks) {
    model.chunk = chunk;
    model.chunk.origin = inherited ? inherited : chunk.origin;
    if ((int)chunk_index != skipped)
      LIST_PUSH(matcher->arena, &wants, model);
  }
  LIST_APPEND(matcher->arena, &wants, match->wants);
  match->wants = wants;
}

/*   left |- case * goal   for some case of P
 *  ------------------------------------------ FOLD
 *          left |- P(args) * goal
 */
static bool fold(Matcher *matcher, Match match, Want want, bool is_empty) {
  HeapProver *prover = matcher->prover;
  const Profile *profile = profile_of(prover, want.chunk.definition);
  Want part = {want.chunk,         match.taken,
               want.folds + 1,     want.is_inner || profile->is_recursive,
               want.is_from_lemma, want.is_indirect};
  if (part.folds > MOST_FOLDS_IN_A_ROW)
    return false;
  LIST_EACH (body, profile->cases) {
    if ((body.chunks.count == 0) != is_empty)
      continue;
    Match folded = match;
    SymbolicHeap unfolded =
        rewrite_heap(prover, matcher->arena, body, instance_arguments(want.chunk),
                     context_open_copies(prover, body.existentials));
    match_require(matcher, &folded, unfolded, part, NO_ANCHOR);
    if (match_step(matcher, folded))
      return true;
  }
  return false;
}

static bool by_lemmas(Matcher *matcher, Match match, Want want) {
  RuleList lemmas = matcher->prover->lemmas;
  for (uint32_t at = 0; matcher->request.mode != MATCH_EXPLORING && at < lemmas.count; at++) {
    if (match_by_rule(matcher, match, want, lemmas.items[at]))
      return true;
  }
  return false;
}

static bool by_assumed_rules(Matcher *matcher, Match match, Want want) {
  MatchRequest request = matcher->request;
  return (request.hypothesis && match_by_rule(matcher, match, want, request.hypothesis)) ||
         (request.trial && match_by_rule(matcher, match, want, request.trial));
}

static bool set_aside(Matcher *matcher, Match match, Want want) {
  if (matcher->request.mode != MATCH_EXPLORING || match.remainder.count > 0 || match.taken == 0)
    return false;
  LIST_PUSH(matcher->arena, &match.remainder, want.chunk);
  return match_step(matcher, match);
}

/* Empty cases come last, so that a predicate takes as much as it can. */
static bool show_instance(Matcher *matcher, Match match, Want want) {
  return take_any(matcher, match, want, true) || by_assumed_rules(matcher, match, want) ||
         fold(matcher, match, want, false) ||
         (match.sequent->fragment == FRAGMENT_ANY && take_any(matcher, match, want, false)) ||
         by_lemmas(matcher, match, want) || match_by_quotients(matcher, match, want) ||
         fold(matcher, match, want, true) || set_aside(matcher, match, want);
}

/* The address of an absent cell may still be one of several, depending on a condition. */
static bool show_cell(Matcher *matcher, Match match, Want want) {
  const Term *address = want.chunk.arguments.items[0];
  bool may_be_there =
      !context_is_ground(matcher->prover, address) || matcher->request.mode == MATCH_CONDITIONAL;
  return (may_be_there &&
          (take_any(matcher, match, want, true) ||
           (match.sequent->fragment == FRAGMENT_ANY && take_any(matcher, match, want, false)))) ||
         (!want.is_inner &&
          (by_assumed_rules(matcher, match, want) || by_lemmas(matcher, match, want)));
}

static void record_success(Matcher *matcher, const Match *match) {
  Arena *arena = matcher->prover->scratch;
  Residue residue = {match->sequent->path, .disjunct = matcher->disjunct};
  LIST_EACH (owned, match->sequent->owned) {
    bool is_taken = match->is_taken[owned_index];
    LIST_PUSH(arena, is_taken ? &residue.consumed : &residue.frame, owned.chunk);
    if (!is_taken)
      LIST_PUSH(arena, &matcher->result.left_over, owned);
  }
  LIST_EACH (existential, matcher->existentials)
    LIST_PUSH(arena, &residue.witnesses, match_resolve(matcher, match, existential));
  matcher->result.is_found = true;
  matcher->result.residue = residue;
  matcher->result.condition = match->condition;
}

static bool finish(Matcher *matcher, Match match) {
  if (matcher->request.is_exact && match.taken < match.sequent->owned.count) {
    advice_left_over(matcher, &match);
    return false;
  }
  if (matcher->request.mode == MATCH_EXPLORING) {
    advice_coverage(matcher, &match);
    return false;
  }
  if (!match_discharge(matcher, &match, matcher->existentials))
    return false;
  record_success(matcher, &match);
  return true;
}

Match match_without_want(Matcher *matcher, Match match, uint32_t index) {
  WantList others = {0};
  LIST_EACH (want, match.wants) {
    if (want_index != index)
      LIST_PUSH(matcher->arena, &others, want);
  }
  match.wants = others;
  return match;
}

/* The solver is asked only before a choice, so that it sees many facts at once. */
static bool advance(Matcher *matcher, Match match) {
  if (!match_propagate(matcher, &match))
    return false;
  refresh_wants(matcher, &match);
  Pick pick = pick_want(matcher, &match);
  if (pick.rank == RANK_NONE)
    return match_check(matcher, &match) &&
           (match.suspended ? match_resume(matcher, match) : finish(matcher, match));
  Want want = match.wants.items[pick.index];
  Match rest = match_without_want(matcher, match, pick.index);
  if (pick.rank == RANK_PRESENT_CELL) {
    want.chunk.arguments = LIST_COPY(matcher->arena, want.chunk.arguments);
    want.chunk.arguments.items[0] =
        match.sequent->owned.items[pick.position].chunk.arguments.items[0];
    return take_and_go_on(matcher, rest, want, (uint32_t)pick.position);
  }
  if (pick.rank != RANK_HOPELESS_CELL || matcher->request.mode == MATCH_CONDITIONAL) {
    if (!is_first_visit(matcher, &match) || !match_check(matcher, &match))
      return false;
    rest = match_without_want(matcher, match, pick.index);
    if (want.chunk.layout ? show_cell(matcher, rest, want) : show_instance(matcher, rest, want))
      return true;
    advice_dead_end(matcher, &match);
  }
  advice_missing(matcher, &match, want);
  return false;
}

bool match_step(Matcher *matcher, Match match) {
  if (matcher->depth == MOST_DEPTH ||
      !context_spend(matcher->prover,
                     1 + (match.sequent->owned.count + match.wants.count) / CHUNKS_FOR_A_STEP))
    return false;
  matcher->depth++;
  bool is_found = advance(matcher, match);
  matcher->depth--;
  return is_found;
}

static bool match_disjunct(Matcher *matcher, uint32_t number) {
  HeapProver *prover = matcher->prover;
  MatchRequest request = matcher->request;
  SymbolicHeap goal = request.goal.items[number];
  matcher->disjunct = number;
  matcher->existentials = context_open_copies(prover, goal.existentials);
  goal = rewrite_heap(prover, matcher->arena, goal, (Substitution){0}, matcher->existentials);
  Match match = {request.sequent, ARENA_ARRAY(matcher->arena, bool, request.sequent->owned.count),
                 .condition = term_boolean(prover->terms, true)};
  if (request.is_anchored &&
      !match_take(matcher, &match, (Want){goal.chunks.items[request.anchor]}, request.position))
    return false;
  match_require(matcher, &match, goal, (Want){0},
                request.is_anchored ? (int)request.anchor : NO_ANCHOR);
  if (match_step(matcher, match))
    return true;
  refresh_wants(matcher, &match);
  advice_dead_end(matcher, &match);
  return false;
}

/* Looking for lemmas is dear, so it is done for one pair at a time, after all else has failed. */
MatchResult match_run(HeapProver *prover, MatchRequest request) {
  Matcher matcher = {prover, arena_new(), request, .visited = g_hash_table_new(NULL, NULL)};
  matcher.merit = ARENA_ARRAY(matcher.arena, uint32_t, request.sequent->owned.count);
  for (uint32_t number = 0; number < request.goal.count; number++) {
    if (match_disjunct(&matcher, number))
      break;
  }
  advice_conclude(&matcher);
  g_hash_table_unref(matcher.visited);
  arena_free(matcher.arena);
  if (matcher.result.is_found || !matcher.unexplored_part || context_is_spent(prover))
    return matcher.result;
  quotient_rules(prover, matcher.unexplored_part, matcher.unexplored_whole);
  return match_run(prover, request);
}
