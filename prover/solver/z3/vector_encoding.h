/* vector_encoding.h: terms as Z3 terms over bit-vectors and IEEE floats.
 *
 * Each integer gets as many bits as its range needs, so nothing overflows unless the term
 * says so. What has no such encoding is *opaque*: it becomes a new constant within its
 * range. That covers applications, quantifiers, sequences, `Math.sin` and its kin, and all
 * that is computed from an unbounded integer. Integers and floats never meet reals, where
 * Z3 is unsound. */
#pragma once

#include "prover/solver/z3/session.h"

#include <glib.h>

typedef struct VectorEncoding {
  Session *session;
  GHashTable *widths;  /* term to its width */
  GHashTable *encoded; /* term id and width, to Z3_ast */
  TermList opaque;     /* each after its subterms; their ranges are still to be stated */
} VectorEncoding;

VectorEncoding vector_encoding_new(Session *session);
void vector_encoding_free(VectorEncoding *encoding);

/* Has `term` an encoding? Every boolean has. */
bool vector_is_encodable(VectorEncoding *encoding, const Term *term);

/* An integer or reference is a signed vector of its own width. */
Z3_ast vector_encode(VectorEncoding *encoding, const Term *term);

/* `left` and `right` are encodable and of one sort; `kind` is TERM_EQUAL or TERM_LESS_EQUAL. */
Z3_ast vector_compare(VectorEncoding *encoding, TermKind kind, const Term *left, const Term *right);
