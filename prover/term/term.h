/* term.h: first-order terms.
 *
 * Terms are immutable and hash-consed in a TermTable, so equal terms are the same
 * pointer. Only the constructors here build them: they check sorts and simplify.
 * Operands of commutative operators are ordered by `id`, never by address.
 *
 * Every term carries a Range that holds in all models. It comes from the ranges of
 * its symbols, and settles many comparisons at once. A boolean counts as 0 or 1,
 * and a float as its rank (float_range.h). */
#pragma once

#include "core/base/list.h"
#include "prover/term/range.h"

typedef struct TermTable TermTable;
typedef struct Term Term;
typedef struct Summand Summand;
typedef LIST(const Term *) TermList;

typedef enum {
  SORT_BOOLEAN,
  SORT_INTEGER,
  /* An address. Addresses are numbered, null being 0, so they have ranges and
   * can be ordered, but they take no part in arithmetic. */
  SORT_REFERENCE,
  SORT_FLOAT,
  SORT_DOUBLE,
  SORT_SEQUENCE, /* of integers, references or booleans */
} Sort;

/* An uninterpreted function; with no arguments, a variable. Every application of
 * it lies in `range`, which the solver knows without being told. */
typedef struct Symbol {
  const char *name; /* for people; need not be unique */
  uint32_t id;
  Sort sort;
  Range range;
  const void *meaning;    /* for whoever made the symbol */
  const Summand *summand; /* set if the symbol stands for a sum (term_sum.h) */
  bool is_last_trigger;   /* it applies to most terms, so it triggers only what nothing else can */
} Symbol;

typedef enum {
  TERM_CONSTANT,
  TERM_APPLY, /* `symbol` on `operands` */
  TERM_NOT,
  TERM_AND, /* two or more operands */
  TERM_OR,
  TERM_IF,
  TERM_EQUAL,      /* identity: on floats NaN is itself, and 0.0 is not -0.0 */
  TERM_FORALL,     /* the bound variables, then the body */
  TERM_LESS_EQUAL, /* on floats, the total order of `Double.compare` */
  TERM_ADD,        /* two or more operands; a constant comes last */
  TERM_MULTIPLY,   /* two operands; a constant comes first */
  TERM_DIVIDE,     /* truncates; `x / 0` is 0 */
  TERM_REMAINDER,  /* `x % 0` is x */
  TERM_WRAP,       /* `operation` is the width, negated if the result is signed */
  TERM_BITS,       /* `operation` is a BitOperation (term_bits.h) */
  TERM_FLOAT,      /* `operation` is a FloatOperation (term_float.h) */
  TERM_SEQUENCE,   /* `operation` is a SequenceOperation (term_sequence.h) */
} TermKind;

/* What a term uses beyond linear arithmetic and uninterpreted functions. */
typedef enum {
  THEORY_QUANTIFIERS = 1 << 0,
  THEORY_NONLINEAR = 1 << 1,
  THEORY_BITS = 1 << 2,
  THEORY_FLOATS = 1 << 3, /* operations that round; comparisons need no theory */
  THEORY_SEQUENCES = 1 << 4,
  THEORY_SUMS = 1 << 5,
} Theory;

typedef unsigned TheorySet;

/* Terms share their parts, so only a walk that notes where it has been is safe at this size. */
enum { TERM_HUGE = 100000 };

struct Term {
  TermKind kind;
  Sort sort;
  uint32_t id; /* dense, in creation order */
  TheorySet theories : 8;
  unsigned size : 24; /* its parts when written out in full, up to TERM_HUGE */
  Range range;
  TermList operands;
  union {
    Integer integer; /* a constant: boolean (0 or 1), integer or reference */
    double real;     /* a constant: float or double */
    const Symbol *symbol;
    int operation;
  };
};

/* The table and its terms live in `arena`; `term_table_free` releases what does not. */
TermTable *term_table_new(Arena *arena);
void term_table_free(TermTable *table);
Arena *term_table_arena(const TermTable *table);
uint32_t term_table_count(const TermTable *table);

/* `range` matters only to integers and references. */
Symbol *term_symbol(TermTable *table, const char *name, Sort sort, Range range);
const Term *term_apply(TermTable *table, const Symbol *symbol, TermList arguments);

/* A variable that differs from all others. */
const Term *term_variable(TermTable *table, const char *name, Sort sort, Range range);

const Term *term_boolean(TermTable *table, bool value);
const Term *term_integer(TermTable *table, Integer value);
const Term *term_reference(TermTable *table, Integer number);
const Term *term_null(TermTable *table);

static inline bool term_is_true(const Term *term) {
  return term->kind == TERM_CONSTANT && term->sort == SORT_BOOLEAN && term->integer;
}

static inline bool term_is_false(const Term *term) {
  return term->kind == TERM_CONSTANT && term->sort == SORT_BOOLEAN && !term->integer;
}

bool term_is_variable(const Term *term);
bool term_list_has(TermList terms, const Term *term);

const Term *term_not(TermTable *table, const Term *operand);
const Term *term_and(TermTable *table, const Term *left, const Term *right);
const Term *term_or(TermTable *table, const Term *left, const Term *right);
const Term *term_all(TermTable *table, TermList operands);
const Term *term_any(TermTable *table, TermList operands);
const Term *term_implies(TermTable *table, const Term *premise, const Term *conclusion);
const Term *term_if(TermTable *table, const Term *condition, const Term *then,
                    const Term *otherwise);
const Term *term_equal(TermTable *table, const Term *left, const Term *right);
const Term *term_distinct(TermTable *table, const Term *left, const Term *right);

/* The variables range over their symbols' ranges. Bind only variables that occur
 * nowhere outside `body`. */
const Term *term_forall(TermTable *table, TermList variables, const Term *body);
const Term *term_exists(TermTable *table, TermList variables, const Term *body);

/* On two integers or two references. */
const Term *term_less(TermTable *table, const Term *left, const Term *right);
const Term *term_less_equal(TermTable *table, const Term *left, const Term *right);

const Term *term_add(TermTable *table, const Term *left, const Term *right);
const Term *term_subtract(TermTable *table, const Term *left, const Term *right);
const Term *term_negate(TermTable *table, const Term *operand);
const Term *term_multiply(TermTable *table, const Term *left, const Term *right);

/* Java's exact `/` and `%`, which truncate. With a zero divisor the result is arbitrary. */
const Term *term_divide(TermTable *table, const Term *left, const Term *right);
const Term *term_remainder(TermTable *table, const Term *left, const Term *right);

/* The value of `width` bits that `operand` wraps to. */
const Term *term_wrap(TermTable *table, const Term *operand, unsigned width, bool is_signed);

/* The operator of `term` on other operands of the same sorts, simplified. */
const Term *term_rebuild(TermTable *table, const Term *term, TermList operands);

/* The `t`, free of `variable`, for which `equation` says `variable == t`; or NULL. */
const Term *term_solve(TermTable *table, const Term *equation, const Term *variable);

/* Replaces each of `from` (any terms) by its partner in `to`, all at once, and simplifies.
 * A replacement must lie within the range of what it replaces. */
const Term *term_substitute(TermTable *table, const Term *term, TermList from, TermList to);

/* Is `part` a subterm of `term`? */
bool term_mentions(TermTable *table, const Term *term, const Term *part);
bool term_mentions_sort(TermTable *table, const Term *term, Sort sort);

/* The subterms of `terms` that lie under no quantifier, each once and after its operands. */
TermList term_ground_parts(TermTable *table, TermList terms);

/* A temporary list, valid to the end of the enclosing block: `TERMS(a, b)`. */
#define TERMS(...)                                                                                 \
  ((TermList){(const Term *[]){__VA_ARGS__},                                                       \
              sizeof((const Term *[]){__VA_ARGS__}) / sizeof(const Term *), 0})
