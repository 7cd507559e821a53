/* aliases.h: what is plainly known of references, with no solver.
 *
 * References fall into classes of equal ones. A class records the classes that it
 * differs from, and the layouts in which a cell is *held* at it. Two classes held in
 * one layout differ, and a held class is not null. Facts that do not fit are
 * dropped, which is sound but no longer complete. */
#pragma once

#include "prover/heap/formula/rewrite.h"

enum { ALIASES_CAPACITY = 256, ALIAS_NULL = 0, ALIAS_NONE = -1 };

typedef struct Alias {
  const Term *term;
  int leader;                            /* the entry that speaks for the class */
  LayoutSet held;                        /* of a leader */
  uint64_t apart[ALIASES_CAPACITY / 64]; /* of a leader: a bit for each other leader */
} Alias;

typedef struct Aliases {
  int count;
  bool is_false;
  bool is_lossy;
  Alias items[ALIASES_CAPACITY]; /* only the first `count` exist in a kept copy */
} Aliases;

void aliases_start(Aliases *aliases, TermTable *terms);
void aliases_load(Aliases *aliases, const Aliases *from);
const Aliases *aliases_keep(Arena *arena, const Aliases *aliases);

/* The leader of the class of `term`, or ALIAS_NONE. */
int aliases_find(const Aliases *aliases, const Term *term);

/* As `aliases_find`, but starts a class if need be and there is room. */
int aliases_enter(Aliases *aliases, const Term *term);

/* These take any entry of a class, and do nothing with ALIAS_NONE. */
void aliases_merge(Aliases *aliases, int left, int right);
void aliases_separate(Aliases *aliases, int left, int right);
void aliases_hold(Aliases *aliases, int entry, LayoutSet layouts);
bool aliases_are_merged(const Aliases *aliases, int left, int right);
bool aliases_are_apart(const Aliases *aliases, int left, int right);

/* Records as plain differences all that follows from the holds of `entry`. */
void aliases_spell_out(Aliases *aliases, int entry);

void aliases_assume(Aliases *aliases, Literal literal);
bool aliases_are_equal(const Aliases *aliases, const Term *left, const Term *right);
bool aliases_are_distinct(const Aliases *aliases, const Term *left, const Term *right);

/* The term that stands for all that are equal to `term`; null, if that is one. */
const Term *aliases_canonical(const Aliases *aliases, const Term *term);
