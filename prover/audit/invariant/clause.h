/* clause.h: the clauses of an invariant: what holds of each object of a class, or of its static
 * fields, whenever a client has control. */
#pragma once

#include "prover/audit/run.h"

/* A field of the object, or of the one that its final field `via` holds. */
typedef struct Member {
  const Field *via;
  const Field *field; /* NULL for no member */
} Member;

/* `scale * first * factor + second_scale * second + constant`, less what is absent. A member that
 * is an array stands for its length. */
typedef struct Amount {
  Member first;
  Member factor;
  Member second;
  int64_t scale;
  int64_t second_scale;
  int64_t constant;
  TypeKind array_base; /* the base offset of such arrays is added; TYPE_VOID for none */
} Amount;

typedef enum {
  CLAUSE_NEVER,       /* no such object is ever let out */
  CLAUSE_WRITTEN,     /* `formula` */
  CLAUSE_SET,         /* `subject` is not null, 0 or false */
  CLAUSE_EXACT,       /* `subject` is null or of exactly its declared type */
  CLAUSE_AT_MOST,     /* `left <= right`, unless an array in them is null */
  CLAUSE_MULTIPLE,    /* `left` is a multiple of `right` */
  CLAUSE_CLAIMS,      /* no other field has had the address in `subject` since */
  CLAUSE_STAYS,       /* only that field has, but of any object */
  CLAUSE_LIVE,        /* a live block starts at `subject` */
  CLAUSE_HOLDS,       /* that block has at least `left` bytes */
  CLAUSE_FILLED,      /* its first `left` bytes are written */
  CLAUSE_FULL,        /* all its bytes are */
  CLAUSE_VALID,       /* `\valid(subject, right, left)`, with null for no subject */
  CLAUSE_INITIALISED, /* `\initialised(right, left)`, if the subject is null or absent */
} ClauseKind;

/* The condition that a field is set, or that it is not: see CLAUSE_SET. */
typedef struct Guard {
  const Field *field; /* NULL for `true` */
  bool is_negated;
} Guard;

typedef struct InvariantClause {
  ClauseKind kind;
  uint32_t number; /* among the candidates */
  const Class *class;
  bool is_static;
  Guard guard;
  Member subject;
  Amount left;
  Amount right;
  const Formula *formula;
} InvariantClause;

typedef LIST(InvariantClause) InvariantClauseList;

struct Invariant {
  InvariantClauseList clauses; /* those of one class are neighbours */
  ClassList classes;           /* whose objects are tracked, with or without a clause */
  bool keeps_unclaimed;        /* no call frees a block that belongs to a call further out */
  bool reads_width;            /* it may hold for one width of references only */
};

/* The clause for `object`, as a goal or as a fact. */
const Term *clause_term(Run *run, const Memory *memory, const InvariantClause *clause,
                        const Term *object, bool is_fact);

/* May the clause depend on `field`? */
bool clause_depends_on(const InvariantClause *clause, const Field *field);

/* Does `weaker` add next to nothing for as long as `stronger` holds? A wrong answer costs only
 * precision. No two clauses subsume each other. */
bool clause_subsumes(const InvariantClause *stronger, const InvariantClause *weaker);
