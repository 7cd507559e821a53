/* referents.h: what each holder may refer to in the walk of one initialiser, and which bodies have
 * to be visited again because that has grown.
 *
 * A holder is a Variable, a Field, the result of a Method, or any address that stands for the
 * result of a call. Referents are sets of bits. */
#pragma once

#include "core/calculus/program.h"

typedef struct ReferentTable ReferentTable;

ReferentTable *referents_new(void);
void referents_free(ReferentTable *table);

/* 0 for NULL. */
unsigned referents_get(const ReferentTable *table, const void *holder);

/* Likewise, and `reader` turns stale whenever they grow. */
unsigned referents_read(ReferentTable *table, const void *holder, const Method *reader);

/* Returns whether they have grown. */
bool referents_add(ReferentTable *table, const void *holder, unsigned referents);

/* From now on `to` refers to all that `from` does. */
void referents_link(ReferentTable *table, const void *from, const void *to);

void referents_make_stale(ReferentTable *table, const Method *method);

/* Was `method` stale? It is no longer. */
bool referents_take_stale(ReferentTable *table, const Method *method);
