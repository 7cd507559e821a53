/* notation.h: terms, locations and states in the contract language's own syntax.
 *
 * A value from the entry has its plain name for as long as it still stands there, and is
 * within `\old` afterwards. docs/reports.md has a key to the other names. All results live in the
 * proof's arena. */
#pragma once

#include "prover/engine/state/state.h"

const char *notation_term(Proof *proof, State state, const Term *term);

/* The name for an unknown value that `method` returns: `size()`, `get(…)`. */
const char *notation_result_of(Proof *proof, const Method *method);

/* How the entry would name `term`. */
const char *notation_on_entry(Proof *proof, const Term *term);

/* Is `term` made only of values on entry that the code can name? */
bool notation_is_input(Proof *proof, const Term *term);

/* Does it speak of a private part of the library's models, or of a value that has no name? */
bool notation_is_internal(Proof *proof, const Term *term);

/* A phrase for a message: "`a.balance`", "the field `next` of some object", "the state of `list`".
 */
const char *notation_place(Proof *proof, Place place);

/* Does it lie within an object of the library, where the code cannot see it? */
bool notation_is_hidden(Proof *proof, Place place);

/* How a contract asks for the value at such a place, as in `list.size()`; or NULL. */
const char *notation_query(Proof *proof, Place place);

/* An expression: `a.balance`. */
const char *notation_location(Proof *proof, State state, Place place);

const char *notation_chunk(Proof *proof, State state, Chunk chunk);

/* All the chunks of `state`, or `emp`. */
const char *notation_owned(Proof *proof, State state);

/* As `\flow` is compared: `\flow == norm`, `\flow <: NumExc - OverExc`. */
const char *notation_flow(Proof *proof, State state);
