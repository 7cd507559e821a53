/* pattern.h: pattern matching (JLS 14.30.2).
 *
 * A pattern is flattened to a row of steps, each of which fetches one value and tests it. Which
 * accessors run, and how often, shows if they have effects. There we follow javac 25:
 *   - all components of a record are fetched and tested before those of any record within it;
 *   - a case that begins like the one before it takes over the values that the other fetched. */
#pragma once

#include "front/lower/code/emit.h"

typedef struct MatchStep {
  const AstPattern *pattern;
  uint32_t record;        /* the earlier step whose value this one is a component of */
  const Variable *kept;   /* holds the value for later cases; NULL if there are none */
  bool is_fetched;        /* an earlier case has put the value into `kept` */
  bool is_sure;           /* it is known to pass */
  const Variable *object; /* of a record pattern: its value, once that has passed */
} MatchStep;

/* The first step is the whole pattern. */
typedef LIST(MatchStep) Match;

Match match_of(Body *body, const AstPattern *pattern);

/* Lets `match` take over what it can from `before`, which is that of the case before it. Declares
 * variables, so the innermost block must hold both cases, and neither is lowered yet. */
void match_share(Body *body, Match before, Match match);

/* Whether `value` matches, which null does not. If so, the pattern's variables are set. */
Operand lower_match(Body *body, Match match, Operand value);

/* `throw new MatchException(null, null)` */
void lower_match_failure(Body *body, Span span);
