/* contract_words.h: the vocabulary of contracts: ours, and the rest of JML's and KeY's.
 *
 * No word is reserved: it has its meaning only where a clause or a modifier may start. */
#pragma once

#include "front/java/syntax/contract_ast.h"

/* Where a clause may stand. */
typedef enum {
  PLACE_METHOD = 1 << 0,
  PLACE_STATEMENT = 1 << 1, /* in the contract of a block, `try`, `if` or `switch` */
  PLACE_LOOP = 1 << 2,
  PLACE_CLASS = 1 << 3,
  PLACE_BODY = 1 << 4, /* as a statement of its own */
  PLACE_CODE = PLACE_METHOD | PLACE_STATEMENT,
  PLACE_CASE = PLACE_CODE | PLACE_LOOP,
} ClausePlace;

typedef struct ClauseWord {
  const char *words; /* synonyms, separated by blanks */
  AstClauseKind kind;
  ClausePlace places;
} ClauseWord;

/* The clause that `word` starts, or NULL. */
const ClauseWord *clause_word(const char *word);

/* Where clauses of a supported kind may stand. */
ClausePlace clause_places(AstClauseKind kind);

/* The usual keyword of a supported kind. */
const char *clause_keyword(Arena *arena, AstClauseKind kind);

/* Whether `word` is `behavior` or one of its kin. */
bool behaviour_word(const char *word, AstBehaviour *behaviour);

typedef struct ModifierWord {
  const char *words;
  AstModifiers modifiers;
  bool is_unsupported;
} ModifierWord;

/* The JML modifier `word`, or NULL. */
const ModifierWord *modifier_word(const char *word);

typedef enum {
  SHAPE_ATOM,       /* \result */
  SHAPE_FUNCTION,   /* \old(e) */
  SHAPE_QUANTIFIER, /* (\forall T x; R; P) */
  SHAPE_TYPE,       /* \bigint */
  SHAPE_INFIX,      /* \such_that: part of a clause, not of an expression */
} WordShape;

enum { ARITY_ANY = -1 };

typedef struct BackslashWord {
  const char *words;
  WordShape shape;
  bool is_supported;
  AstFormKind form; /* of a type: what it builds from arguments, if anything */
  int arity;        /* of a function */
  AstTypeKind type; /* of a type */
} BackslashWord;

/* The meaning of `word`, which starts with a backslash; or NULL. */
const BackslashWord *backslash_word(const char *word);

/* Whether `word` starts a clause or is a modifier only where nothing else could stand. */
bool is_everyday_word(const char *word);

/* Whether a comment that has `word` right after its `@` is a contract. */
bool is_contract_keyword(const char *word);

/* Whether `word` is one of the blank-separated `words`. */
bool word_among(const char *word, const char *words);
