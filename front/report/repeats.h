/* repeats.h: reports each root cause once, however many methods lead to it. */
#pragma once

#include <jansson.h>

typedef struct Repeats Repeats;

Repeats *repeats_new(void);
void repeats_free(Repeats *repeats);

/* Takes the entries of a run in order. A finding whose witness has the `cause` of an earlier one
 * becomes a reason for `unknown`, which names the method that it was reported for. It keeps its
 * witness. */
void repeats_apply(Repeats *repeats, json_t *entry);
