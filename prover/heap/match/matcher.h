/* matcher.h: the state of a match, shared by the files that implement match.h.
 *
 * A Match is an immutable value in the matcher's arena, so backtracking is returning.
 * Each rule calls `match_step` on what it leaves, and is true if that succeeds. */
#pragma once

#include "prover/heap/match/match.h"

/* A chunk of the goal that is still to be found. */
typedef struct Want {
  Chunk chunk;
  uint32_t born;      /* how many chunks had been taken when it came up */
  uint32_t folds;     /* how many folds in a row led to it since then */
  bool is_inner;      /* one of those was of a recursive predicate */
  bool is_from_lemma; /* a rule asked for it since then */
  bool is_indirect;   /* a rule asked for it at any time, so a user would not recognise it */
} Want;

typedef LIST(Want) WantList;

/* Why a fact is needed, to explain a failure. */
typedef struct Cause {
  Want want;    /* with no chunk but for its origin, if the goal states the fact */
  int position; /* of the owned chunk that the want must equal, or NO_POSITION */
} Cause;

enum { NO_POSITION = -1 };

/* A fact that the goal needs. */
typedef struct Obligation {
  const Term *fact;
  const Cause *cause;
  const Term *written; /* the fact before any open variable was chosen */
  bool is_binding;     /* never to be assumed: it identifies one chunk with another */
} Obligation;

typedef LIST(Obligation) ObligationList;

/* An exclusion that a rule needs of the chunk at `position`. */
typedef struct Proviso {
  uint32_t position;
  Location exclusion;
} Proviso;

typedef LIST(Proviso) ProvisoList;

typedef struct Binding {
  const struct Binding *older;
  const Term *variable;
  const Term *value;
} Binding;

/* The part of a match that waits while the premise of an informative rule is shown. */
typedef struct Suspension {
  const struct Suspension *outer;
  uint32_t serial;
  const Rule *rule;
  TermList arguments; /* open variables for its parameters */
  ChunkList served;   /* the wants that the chunks of its conclusion stand for */
  WantList wants;
  ObligationList obligations;
} Suspension;

typedef struct Match {
  const Sequent *sequent; /* knows more as rules are applied, and always owns the same */
  const bool *is_taken;   /* by position */
  uint32_t taken;
  WantList wants;
  ObligationList obligations;
  ProvisoList provisos;
  const Binding *bindings;
  const Suspension *suspended;
  const Term *condition;
  TermList witnesses;  /* rigid variables that this match brought in */
  ChunkList remainder; /* when exploring */
} Match;

typedef struct Matcher {
  HeapProver *prover;
  Arena *arena;
  MatchRequest request;
  uint32_t disjunct;
  TermList existentials; /* the open copies of the disjunct's */
  GHashTable *visited;
  uint32_t *merit; /* by position: how promising it is to unfold that instance */
  uint32_t depth;
  uint32_t suspensions;
  /* The first pair of definitions whose quotients were of interest and not yet known. */
  const Definition *unexplored_part;
  const Definition *unexplored_whole;
  uint32_t focus_progress;
  bool has_failure;
  MatchResult result;
} Matcher;

/* ---- match.c ---- */

bool match_step(Matcher *matcher, Match match);

Match match_without_want(Matcher *matcher, Match match, uint32_t index);

/* Takes the chunk at `position` for `want`. False if their arguments cannot agree. */
bool match_take(Matcher *matcher, Match *match, Want want, uint32_t position);

/* Adds the chunks of `heap`, but for number `skipped`, as wants like `model`; and its facts. */
void match_require(Matcher *matcher, Match *match, SymbolicHeap heap, Want model, int skipped);

/* ---- match_rule.c ---- */

/* Tries to show `want`, and perhaps others of `match`, by `rule`. */
bool match_by_rule(Matcher *matcher, Match match, Want want, const Rule *rule);

/* Tries the lemmas that join an owned instance to the rest of `want`. */
bool match_by_quotients(Matcher *matcher, Match match, Want want);

/* Goes on with the suspended part, now that the premise of its rule has no wants left. */
bool match_resume(Matcher *matcher, Match match);

/* ---- match_fact.c ---- */

/* `term` with the values of its open variables put in, as far as they are chosen. */
const Term *match_resolve(Matcher *matcher, const Match *match, const Term *term);
Chunk match_resolve_chunk(Matcher *matcher, const Match *match, Chunk chunk);

void match_oblige(Matcher *matcher, Match *match, Obligation obligation);

/* Binds an open variable or adds an obligation. False if the two plainly differ. */
bool match_unify(Matcher *matcher, Match *match, const Term *left, const Term *right, Cause cause);

/* Solves equations, and checks what needs no solver. */
bool match_propagate(Matcher *matcher, Match *match);

/* Checks the obligations and provisos that mention no open variable. */
bool match_check(Matcher *matcher, Match *match);

/* Chooses values for the open variables in all obligations and in `terms`, so that
 * all obligations and provisos hold. */
bool match_discharge(Matcher *matcher, Match *match, TermList terms);

/* ---- match_advice.c ---- */

void advice_refused(Matcher *matcher, const Match *match, ObligationList obligations);
void advice_proviso(Matcher *matcher, const Match *match, Proviso proviso);
void advice_missing(Matcher *matcher, const Match *match, Want want);
void advice_left_over(Matcher *matcher, const Match *match);
void advice_unfold_for(Matcher *matcher, const Match *match, Chunk wanted);
void advice_dead_end(Matcher *matcher, const Match *match);
void advice_coverage(Matcher *matcher, const Match *match);

/* Fills in `to_unfold`. */
void advice_conclude(Matcher *matcher);

/* Is some reference of `wanted`, other than null, known to be an argument of `owned`? */
bool advice_touches(const Match *match, Chunk wanted, Chunk owned);
