/* ground_state.h: what the parts of the ground solver share.
 *
 * The search is conflict-driven clause learning over *propositions*, with two additions.
 *
 * Relevance. An assumed fact is relevant. A relevant literal has *consequences*, clauses that
 * spell out its operator, and each of those needs one true literal, which becomes relevant in turn.
 * A term is translated only once it is relevant, and arithmetic sees only relevant atoms.
 *
 * Values. Each integer *leaf* has a value at all times, and keeps it when the search backtracks.
 * The values meet all bounds but those of the `pending` quantities. */
#pragma once

#include "prover/solver/ground/ground.h"

#include <glib.h>

/* Twice the number of a proposition, plus one for its negation. */
typedef uint32_t Literal;
typedef LIST(Literal) LiteralList;

enum { LITERAL_TRUE = 0, LITERAL_FALSE = 1 };

/* With these limits, a sum of MAX_COLUMNS products fits into an Integer. */
#define LARGEST_COEFFICIENT ((int64_t)1 << 36)
#define LARGEST_VALUE ((Integer)1 << 80)
enum { MAX_ADDENDS = 32, MAX_ROWS = 128, MAX_COLUMNS = 256 };

/* Which literal to try, if a clause leaves a choice. */
typedef enum {
  CHOOSE_EASIEST, /* one that the present values make true */
  CHOOSE_CASE,    /* the first, or its negation: it is the condition of a conditional */
  CHOOSE_FIRST,
} Choice;

/* Each clause follows from the axioms and from what the operators mean. */
typedef struct Disjuncts {
  uint32_t count;
  Choice choice;
  Literal items[];
} Disjuncts;

typedef LIST(Disjuncts *) DisjunctsList;

typedef struct Quantity Quantity;
typedef LIST(Quantity *) QuantityList;

typedef struct Addend {
  Quantity *leaf;
  int64_t coefficient;
} Addend;

typedef struct Bound {
  Integer value;
  Literal reason; /* LITERAL_TRUE if the term's own range gives it */
} Bound;

/* What an atom compares with a constant: a leaf, which stands for a term, or a sum of leaves. */
struct Quantity {
  Integer value; /* of a sum, only while it is a column of the tableau */
  Bound lower;
  Bound upper;
  LIST(Addend) addends; /* none for a leaf; by number, with no common factor, the first positive */
  LiteralList atoms;    /* by constant, an equation after the other */
  uint32_t exclusions;  /* how many of its equations arithmetic has taken as false */
  uint32_t number;
  int16_t row;    /* in the tableau, or -1 */
  int16_t column; /* likewise */
  bool is_relevant;
  bool is_pending;
  bool is_queued;

  /* Of a leaf. */
  bool is_defined;         /* its consequences and arguments have been worked out */
  uint32_t relevant_since; /* a level */
  const Term *term;
  Integer home; /* the value that it prefers; references differ in it */
  DisjunctsList consequences;
  TermList axioms;        /* that are about it, and not yet among the consequences */
  QuantityList uses;      /* the relevant sums that have it */
  uint64_t function;      /* 0 unless it is an application */
  QuantityList arguments; /* of an application */
};

typedef enum { TRUTH_FALSE = -1, TRUTH_OPEN = 0, TRUTH_TRUE = 1 } Truth;

/* An atom `quantity <= constant` or `quantity == constant`; a connective; or else opaque. */
typedef struct Proposition {
  int8_t truth;
  int8_t last_truth;
  bool is_relevant;
  bool is_seen; /* by the analysis of a conflict */
  bool is_equation;
  uint32_t exclusions; /* how often arithmetic has taken the equation as false */
  uint32_t level;
  const Disjuncts *reason; /* NULL for a decision or an assumption */
  Quantity *quantity;
  const Term *connective;
  Integer constant;
  /* These two are indexed by the sign bit of a literal. */
  DisjunctsList consequences[2];
  DisjunctsList watchers[2]; /* the learned clauses that have the literal first or second */
} Proposition;

typedef enum {
  UNDO_PROPOSITION, /* these three take back relevance */
  UNDO_LEAF,
  UNDO_SUM,
  UNDO_LOWER,
  UNDO_UPPER,
  UNDO_EXCLUSION,
} UndoKind;

typedef struct Undo {
  Bound bound;
  UndoKind kind;
  union {
    Proposition *proposition;
    Quantity *quantity;
  };
} Undo;

/* A stack of the clauses that still need a choice. A cell never changes, so that a level can
 * remember the stack by its top. */
typedef struct OpenCell {
  const Disjuncts *clause;
  uint32_t below; /* a position plus one, or 0 */
} OpenCell;

/* The sizes of the stacks when a level began. */
typedef struct GroundLevel {
  uint32_t trail;
  uint32_t undos;
  uint32_t applications;
  uint32_t open_cells;
  uint32_t open_top;
} GroundLevel;

typedef struct Move {
  Integer before;
  Quantity *leaf;
} Move;

typedef struct Tableau Tableau;

struct Ground {
  TermTable *table;
  Arena *arena;
  uint64_t work;
  bool has_skipped;
  bool is_contradictory; /* the axioms alone are */

  /* Translation. */
  LIST(Proposition *) propositions;
  uint32_t quantity_count;
  GArray *literals;  /* by term id: a literal plus one, or 0 */
  GPtrArray *leaves; /* by term id */
  GHashTable *sums;  /* a set of quantities, by their addends */

  /* Search. The first levels each assume one fact of the question. */
  LIST(const Path *) assumed; /* by level, less one; NULL for the question's own fact */
  LIST(GroundLevel) levels;
  LiteralList trail;
  uint32_t propagated; /* a position on the trail */
  LIST(Undo) undos;
  LIST(const Disjuncts *) agenda; /* clauses that have just become relevant */
  uint32_t examined;              /* a position on the agenda */
  LIST(OpenCell) open_cells;
  uint32_t open_top;
  LiteralList conflict; /* false literals of which one must be true */
  LiteralList learned;

  /* Arithmetic. */
  QuantityList pending;
  bool has_news;      /* a bound has changed since the values were last mended */
  QuantityList queue; /* sums whose value may be out of bounds, while they are mended */
  LIST(Move) moves;   /* made since that began */
  Tableau *tableau;
  QuantityList applications; /* the relevant ones */
};

typedef enum { STEP_DONE, STEP_CONFLICT, STEP_GIVEN_UP } Step;

static inline Literal literal_not(Literal literal) {
  return literal ^ 1;
}

static inline Proposition *proposition_of(const Ground *ground, Literal literal) {
  return ground->propositions.items[literal >> 1];
}

static inline Truth truth_of(const Ground *ground, Literal literal) {
  int truth = (int)proposition_of(ground, literal)->truth;
  return (Truth)(literal & 1 ? -truth : truth);
}

static inline bool quantity_is_leaf(const Quantity *quantity) {
  return quantity->addends.count == 0;
}

static inline Integer quantity_value(const Quantity *quantity) {
  if (quantity_is_leaf(quantity))
    return quantity->value;
  Integer value = 0;
  LIST_EACH (addend, quantity->addends)
    value += addend.coefficient * addend.leaf->value;
  return value;
}

static inline bool quantity_admits(const Quantity *quantity, Integer value) {
  return quantity->lower.value <= value && value <= quantity->upper.value;
}

/* The greatest common divisor, which is not negative. */
static inline int64_t coefficients_common_factor(int64_t left, int64_t right) {
  while (right != 0 && left != 1) {
    int64_t remainder = left % right;
    left = right;
    right = remainder;
  }
  return ABS(left);
}

/* A clause of the literals that follow `choice`. */
#define DISJUNCTS(ground, choice, ...)                                                             \
  disjuncts_new(ground, choice,                                                                    \
                (LiteralList){(Literal[]){__VA_ARGS__},                                            \
                              sizeof((Literal[]){__VA_ARGS__}) / sizeof(Literal), 0})

/* atom.c: propositions, quantities and clauses, each made once. */

/* A linear expression that is being built. */
typedef struct Sum {
  Integer constant;
  uint32_t count;
  bool is_too_large;
  Addend items[MAX_ADDENDS];
} Sum;

Literal literal_new(Ground *ground);
Disjuncts *disjuncts_new(Ground *ground, Choice choice, LiteralList literals);
GHashTable *sums_new(void);
Quantity *leaf_of(Ground *ground, const Term *term);
void sum_clear(Sum *sum);
void sum_add_leaf(Sum *sum, Integer factor, Quantity *leaf);
void sum_add_term(Ground *ground, Sum *sum, Integer factor, const Term *term);
Literal atom_of_sum(Ground *ground, const Sum *sum, bool is_equation, Integer constant);
Literal atom_of(Ground *ground, Quantity *quantity, bool is_equation, Integer constant);

/* The atom `quantity == constant` if arithmetic has taken it as false, or else LITERAL_TRUE. */
Literal atom_excluding(Ground *ground, const Quantity *quantity, Integer constant);

/* meaning.c: what each operator means, as clauses. */
Literal literal_for(Ground *ground, const Term *term);
DisjunctsList consequences_of_literal(Ground *ground, Literal literal);
DisjunctsList consequences_of_leaf(Ground *ground, Quantity *leaf);
uint64_t function_of(const Term *term);

/* trail.c: assignments, backtracking and learning. False means a conflict. */
void trail_assign(Ground *ground, Literal literal, const Disjuncts *reason);
void trail_open_level(Ground *ground);
void trail_backtrack(Ground *ground, uint32_t level);
bool trail_propagate(Ground *ground);
bool trail_fail(Ground *ground, const Disjuncts *clause);

/* Learns from the conflict, and goes back to where that helps, but not below `floor` unless the
 * conflict lies there. Returns the level of the conflict. */
uint32_t trail_learn(Ground *ground, uint32_t floor);

/* relevance.c: finding a true literal for each relevant clause. False means a conflict. */
bool relevance_mark(Ground *ground, Literal literal);
bool relevance_work_off_agenda(Ground *ground);
void relevance_open(Ground *ground, const Disjuncts *clause);

/* Deals with the newest open clause, by a decision if it needs one. */
bool relevance_choose(Ground *ground);

/* values.c: bounds, and values that meet them. */
bool values_assume(Ground *ground, Literal atom);

/* Moves the values into their bounds. Where that takes a case split, opens a clause for it. */
Step values_mend(Ground *ground);
void values_move(Ground *ground, Quantity *leaf, Integer value);

/* Gives `leaf` this value, if that breaks nothing. */
bool values_try(Ground *ground, Quantity *leaf, Integer value);

/* simplex.c: mends the sums that cannot be mended one at a time. */
/* False if there is no room for it. */
bool simplex_add(Ground *ground, Quantity *sum);
Step simplex_solve(Ground *ground, bool *is_integral);
void simplex_clear(Ground *ground);

/* congruence.c: do equal arguments give equal results? If not, adds clauses that say so. */
bool congruence_holds(Ground *ground);
