/* protocol.h: a transition system in many-sorted first-order logic.
 *
 * A state interprets the state functions, and satisfies the axioms. An action is a guard and new
 * values for some functions, both in terms of the state before it and of the action's choices. The
 * first states are those that `start` leads to from any state. No quantifier lies within another
 * that binds the same variable. */
#pragma once

#include "core/base/name.h"
#include "core/base/source.h"
#include "prover/term/term_sorts.h"

enum { PROTOCOL_MOST_SORTS = 32, PROTOCOL_MOST_ELEMENTS = 16 };

typedef enum {
  FUNCTION_STATE,
  FUNCTION_FAILURE, /* a flag in the state, which a failed assertion sets */
  FUNCTION_CHOICE,  /* an argument of an action, or an arbitrary value within it */
} FunctionKind;

/* A relation, function or individual. It is the `meaning` of its symbol. */
typedef struct Function {
  FunctionKind kind;
  const Symbol *symbol;
  TermList parameters; /* variables that no quantifier binds */
  uint32_t index;      /* in the protocol's list */
  bool is_mutable;     /* by `start` or an action */
} Function;

typedef LIST(Function *) FunctionList;

typedef struct Update {
  const Function *function;
  const Term *value; /* over the function's parameters */
} Update;

typedef struct Action {
  const char *name;
  Span span;
  FunctionList arguments;
  TermList guard; /* conjuncts, in the order written; they include that the axioms still hold */
  LIST(Update) updates;
} Action;

typedef struct Property {
  const char *label; /* or NULL */
  Span span;
  const Term *formula;
} Property;

typedef struct Protocol {
  TermTable *terms;
  Span span; /* where reports place the protocol as a whole */
  NameList sorts;
  uint8_t fixed_sizes[PROTOCOL_MOST_SORTS]; /* of enumerated sorts; 0 for the others */
  FunctionList functions;
  TermList axioms;
  SpanList axiom_spans;
  Action start;
  LIST(Action) actions;
  LIST(Action) unused_actions; /* neither exported nor called; they have only a name and a span */
  LIST(Property) properties;
} Protocol;

/* The function that `term` applies; NULL for a variable or an operator. */
static inline const Function *function_of(const Term *term) {
  return term->kind == TERM_APPLY ? term->symbol->meaning : NULL;
}

/* For sets of sorts, which never hold the booleans. */
static inline uint32_t sort_bit(Sort sort) {
  return sort_is_uninterpreted(sort) ? 1U << sort_number(sort) : 0;
}

Function *protocol_add_function(Protocol *protocol, FunctionKind kind, const char *name,
                                const Sort *domain, uint32_t arity, Sort range);

/* A variable that differs from all others. */
const Term *protocol_variable(const Protocol *protocol, Sort sort);

/* The function on its own parameters. */
const Term *protocol_application(const Protocol *protocol, const Function *function);

/* What must hold before `action` for `formula` to hold after it. The formula may not bind a
 * variable that the action's updates bind. */
const Term *protocol_after(const Protocol *protocol, const Action *action, const Term *formula);

/* The same term, with new variables for each of its quantifiers. */
const Term *protocol_rename_bound(const Protocol *protocol, const Term *term);

/* Appends the conjuncts of `formula`, with universal quantifiers moved onto each. */
void protocol_split(const Protocol *protocol, const Term *formula, TermList *conjuncts);
