/* Rules within a match.
 *
 *   premise |- conclusion      left |- premise * goal
 *  --------------------------------------------------- RULE
 *               left |- conclusion * goal
 *
 * What an informative conclusion tells must not help to show its own premise. So the
 * rest of the match is suspended until the premise, with all its facts, is shown. */
#include "prover/heap/formula/separation.h"
#include "prover/heap/lemma/quotient.h"
#include "prover/heap/match/matcher.h"

/* One use of a rule: which want each chunk of its conclusion serves. */
typedef struct Application {
  const Rule *rule;
  Want want;        /* the one that is being shown */
  uint32_t serving; /* the chunk of the conclusion that serves it */
  int position;     /* of the anchor among what is owned, or NO_ANCHOR to try all */
} Application;

static bool mentions_any(HeapProver *prover, const Term *term, TermList variables) {
  LIST_EACH (variable, variables) {
    if (term_mentions(prover->terms, term, variable))
      return true;
  }
  return false;
}

static Cause caused_by_rule(Chunk wanted) {
  return (Cause){{wanted, .folds = 1, .is_indirect = true}, NO_POSITION};
}

/* Unifies the conclusion with the wants that it serves, as far as its existentials allow. */
static bool unify_conclusion(Matcher *matcher, Match *match, SymbolicHeap conclusion,
                             Substitution substitution, ChunkList served) {
  HeapProver *prover = matcher->prover;
  LIST_EACH (chunk, conclusion.chunks) {
    Chunk wanted = served.items[chunk_index];
    LIST_EACH (argument, chunk.arguments) {
      const Term *partner = wanted.arguments.items[argument_index];
      if (mentions_any(prover, argument, conclusion.existentials)) {
        bool is_hopeless = argument->sort == SORT_REFERENCE && conclusion.pure.count == 0 &&
                           context_is_ground(prover, partner);
        if (is_hopeless)
          return false;
      } else if (!match_unify(matcher, match, rewrite_term(prover, argument, substitution), partner,
                              caused_by_rule(wanted))) {
        return false;
      }
    }
  }
  return true;
}

static void suspend(Matcher *matcher, Match *match, const Rule *rule, TermList arguments,
                    ChunkList served) {
  Suspension suspension = {match->suspended, ++matcher->suspensions, rule, arguments, served,
                           match->wants,     match->obligations};
  match->suspended = arena_copy(matcher->arena, &suspension, sizeof suspension);
  match->wants = (WantList){0};
  match->obligations = (ObligationList){0};
}

/* This is the soundness condition of induction: the hypothesis takes only a chunk that
 * is smaller, so no cycle in a proof can be followed for ever. */
static bool may_anchor(const Match *match, Application application, uint32_t position) {
  const Rule *rule = application.rule;
  Owned owned = match->sequent->owned.items[position];
  return !match->is_taken[position] &&
         chunk_is_like(owned.chunk, rule->premise.chunks.items[rule->anchor]) &&
         (owned.is_smaller || !rule->is_hypothesis) &&
         (application.position == NO_ANCHOR || application.position == (int)position);
}

static bool show_premise(Matcher *matcher, Match match, Application application,
                         Substitution substitution) {
  HeapProver *prover = matcher->prover;
  const Rule *rule = application.rule;
  SymbolicHeap premise =
      rewrite_heap(prover, matcher->arena, rule->premise, substitution, (TermList){0});
  Want part = {application.want.chunk, match.taken, application.want.folds + 1,
               .is_from_lemma = true, .is_indirect = true};
  match_require(matcher, &match, premise, part, rule->anchor);
  if (rule->anchor == NO_ANCHOR)
    return match_step(matcher, match);
  Want anchor = part;
  anchor.chunk = premise.chunks.items[rule->anchor];
  for (uint32_t position = 0; position < match.sequent->owned.count; position++) {
    Match anchored = match;
    if (!may_anchor(&match, application, position) ||
        !match_take(matcher, &anchored, anchor, position))
      continue;
    anchored.provisos = LIST_COPY(matcher->arena, anchored.provisos);
    LIST_EACH (exclusion, rule->outside) {
      exclusion.address = rewrite_term(prover, exclusion.address, substitution);
      LIST_PUSH(matcher->arena, &anchored.provisos, (Proviso){position, exclusion});
    }
    if (match_step(matcher, anchored))
      return true;
  }
  return false;
}

static bool apply(Matcher *matcher, Match match, Application application, ChunkList served) {
  const Rule *rule = application.rule;
  context_spend(matcher->prover, 1);
  Substitution substitution = {rule->parameters,
                               context_open_copies(matcher->prover, rule->parameters)};
  if (rule_is_informative(rule))
    suspend(matcher, &match, rule, substitution.to, served);
  return unify_conclusion(matcher, &match, rule->conclusion.items[0], substitution, served) &&
         show_premise(matcher, match, application, substitution);
}

/* Could `wanted` be `chunk` of the conclusion, given the wants for the chunks before it?
 * A variable that the conclusion repeats must meet the same reference each time. */
static bool is_compatible(Matcher *matcher, const Match *match, SymbolicHeap conclusion,
                          ChunkList served, Chunk wanted) {
  Chunk chunk = conclusion.chunks.items[served.count];
  if (!chunk_is_like(chunk, wanted))
    return false;
  LIST_EACH (earlier, served) {
    LIST_EACH (argument, chunk.arguments) {
      int at = terms_find(conclusion.chunks.items[earlier_index].arguments, argument);
      if (at < 0 || argument->sort != SORT_REFERENCE)
        continue;
      const Term *before = earlier.arguments.items[at];
      const Term *now = wanted.arguments.items[argument_index];
      bool is_parameter = terms_find(conclusion.existentials, argument) < 0;
      bool is_open =
          !context_is_ground(matcher->prover, before) || !context_is_ground(matcher->prover, now);
      if (!(is_parameter && is_open) &&
          !sequent_equates(matcher->prover, match->sequent, before, now))
        return false;
    }
  }
  return true;
}

/* Finds wants for the chunks of the conclusion that `served` does not cover yet. */
static bool assign(Matcher *matcher, Match match, Application application, ChunkList served) {
  SymbolicHeap conclusion = application.rule->conclusion.items[0];
  if (served.count == conclusion.chunks.count)
    return apply(matcher, match, application, served);
  bool is_serving = served.count == application.serving;
  WantList candidates = is_serving ? (WantList){&application.want, 1} : match.wants;
  LIST_EACH (candidate, candidates) {
    if (!is_compatible(matcher, &match, conclusion, served, candidate.chunk))
      continue;
    ChunkList more = LIST_COPY(matcher->arena, served);
    LIST_PUSH(matcher->arena, &more, candidate.chunk);
    Match rest = is_serving ? match : match_without_want(matcher, match, candidate_index);
    if (assign(matcher, rest, application, more))
      return true;
  }
  return false;
}

static bool has_anchor_for(const Match *match, Application application) {
  for (uint32_t position = 0; position < match->sequent->owned.count; position++) {
    if (may_anchor(match, application, position))
      return true;
  }
  return false;
}

/* A rule with no anchor uses nothing up, so it does not apply to what another has left. */
static bool try_rule(Matcher *matcher, Match match, Application application) {
  const Rule *rule = application.rule;
  if (rule->conclusion.count != 1 || rule->conclusion.items[0].chunks.count > match.wants.count + 1)
    return false;
  if (rule->anchor == NO_ANCHOR ? application.want.is_from_lemma
                                : !has_anchor_for(&match, application))
    return false;
  LIST_EACH (chunk, rule->conclusion.items[0].chunks) {
    application.serving = chunk_index;
    if (chunk_is_like(chunk, application.want.chunk) &&
        assign(matcher, match, application, (ChunkList){0}))
      return true;
  }
  return false;
}

bool match_by_rule(Matcher *matcher, Match match, Want want, const Rule *rule) {
  return try_rule(matcher, match, (Application){rule, want, .position = NO_ANCHOR});
}

static uint32_t count_references(Matcher *matcher, Chunk wanted, bool is_ground) {
  uint32_t count = 0;
  LIST_EACH (argument, wanted.arguments)
    count += term_is_address(argument) && context_is_ground(matcher->prover, argument) == is_ground;
  return count;
}

/* Does a reference that is already chosen tie the anchor of `rule` to `wanted`? */
static bool is_tied(Matcher *matcher, const Match *match, const Rule *rule, Chunk wanted,
                    Chunk owned) {
  Chunk concluded = rule->conclusion.items[0].chunks.items[0];
  bool is_tied = false;
  LIST_EACH (argument, rule->premise.chunks.items[rule->anchor].arguments) {
    int at = argument->sort == SORT_REFERENCE ? terms_find(concluded.arguments, argument) : -1;
    if (at < 0 || !context_is_ground(matcher->prover, wanted.arguments.items[at]))
      continue;
    if (!sequent_equates(matcher->prover, match->sequent, wanted.arguments.items[at],
                         owned.arguments.items[argument_index]))
      return false;
    is_tied = true;
  }
  return is_tied || count_references(matcher, wanted, false) > 0;
}

/* A cell is joined to the far end of an instance only on the way to a hypothesis that
 * leaves that end open; anywhere else, folding from the near end does as well. */
static RuleList quotients_for(Matcher *matcher, Want want, Chunk owned) {
  Chunk wanted = want.chunk;
  const Rule *hypothesis = matcher->request.hypothesis;
  if (owned.definition &&
      !quotient_is_explored(matcher->prover, owned.definition, wanted.definition)) {
    /* What a lemma asks for with nothing taken is too far-fetched to explore. */
    if (!matcher->unexplored_part && !want.is_from_lemma) {
      matcher->unexplored_part = owned.definition;
      matcher->unexplored_whole = wanted.definition;
    }
    return (RuleList){0};
  }
  if (owned.definition)
    return quotient_rules(matcher->prover, owned.definition, wanted.definition);
  if (hypothesis && rule_is_informative(hypothesis) && count_references(matcher, wanted, false) > 0)
    return quotient_cell_rules(matcher->prover, wanted.definition);
  return (RuleList){0};
}

bool match_by_quotients(Matcher *matcher, Match match, Want want) {
  if (!matcher->request.uses_quotients)
    return false;
  bool is_linked = count_references(matcher, want.chunk, true) > 0;
  LIST_EACH (owned, match.sequent->owned) {
    if (match.is_taken[owned_index] ||
        (is_linked && !advice_touches(&match, want.chunk, owned.chunk)))
      continue;
    RuleList rules = quotients_for(matcher, want, owned.chunk);
    LIST_EACH (rule, rules) {
      if (chunk_is_like(rule->premise.chunks.items[rule->anchor], owned.chunk) &&
          is_tied(matcher, &match, rule, want.chunk, owned.chunk) &&
          try_rule(matcher, match, (Application){rule, want, .position = (int)owned_index}))
        return true;
    }
  }
  return false;
}

/* The arguments of a rule are about to be chosen. What the waiting obligations ask of
 * the same variables has to be met now. Returns the other obligations. */
static ObligationList adopt_obligations(Matcher *matcher, Match *match) {
  HeapProver *prover = matcher->prover;
  TermList open = {0};
  LIST_EACH (argument, match->suspended->arguments)
    context_collect_open(prover, matcher->arena, match_resolve(matcher, match, argument), &open);
  ObligationList waiting = match->suspended->obligations;
  for (uint32_t known = 0; known < open.count;) {
    known = open.count;
    ObligationList others = {0};
    LIST_EACH (obligation, waiting) {
      obligation.fact = match_resolve(matcher, match, obligation.fact);
      if (!mentions_any(prover, obligation.fact, open)) {
        LIST_PUSH(matcher->arena, &others, obligation);
        continue;
      }
      context_collect_open(prover, matcher->arena, obligation.fact, &open);
      match_oblige(matcher, match, obligation);
    }
    waiting = others;
  }
  return waiting;
}

bool match_resume(Matcher *matcher, Match match) {
  HeapProver *prover = matcher->prover;
  const Suspension *suspension = match.suspended;
  ObligationList waiting = adopt_obligations(matcher, &match);
  if (!match_discharge(matcher, &match, suspension->arguments))
    return false;
  Chunk arguments =
      match_resolve_chunk(matcher, &match, (Chunk){.arguments = suspension->arguments});
  SymbolicHeap conclusion =
      rewrite_apart(prover, matcher->arena, suspension->rule->conclusion.items[0],
                    (Substitution){suspension->rule->parameters, arguments.arguments});
  Sequent informed =
      sequent_add(prover, *match.sequent, (SymbolicHeap){.pure = conclusion.pure}, (Owned){0});
  LIST_EACH (chunk, conclusion.chunks) {
    if (informed.fragment != FRAGMENT_ALIASES)
      informed.path = path_assume(prover->terms, informed.path, separation_summary(prover, chunk));
  }
  match.sequent = arena_copy(matcher->arena, &informed, sizeof informed);
  match.witnesses = terms_join(matcher->arena, match.witnesses, conclusion.existentials);
  match.wants = suspension->wants;
  match.obligations = waiting;
  match.suspended = suspension->outer;
  LIST_EACH (chunk, conclusion.chunks) {
    Chunk wanted = suspension->served.items[chunk_index];
    LIST_EACH (argument, chunk.arguments) {
      if (!match_unify(matcher, &match, wanted.arguments.items[argument_index], argument,
                       caused_by_rule(wanted)))
        return false;
    }
  }
  return match_step(matcher, match);
}
