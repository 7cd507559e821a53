/* contents.h: what the library's maps and sets hold, key by key.
 *
 * A `keyed` ghost field has a location for each plain key of its object, as an array has one for
 * each index. The index is the key's number, which equal keys share. The integer field says whether
 * the key is there, and a map's other field gives its value.
 *
 * These locations are part of the object's `version` field: whatever may write that may write them,
 * so no frame names them, and an object whose version has stayed has its contents too. A region of
 * a version field may have indices. It then has the field itself, and only those keys. */
#pragma once

#include "prover/engine/state/memory.h"

/* The number of the plain key `object`. Facts about it are added to `facts`; those on a box hold
 * if it is in `memory`, at `clock`. */
const Term *contents_key(Proof *proof, const Term *object, const Memory *memory, Integer clock,
                         TermList *facts);

/* That number, with nothing said of it. */
const Term *contents_bare_key(Proof *proof, const Term *object);

/* A stand-in for the boxes of `value`, which serves only as a key; NULL if `box` is not a class of
 * plain keys. */
const Term *contents_box(Proof *proof, const Class *box, const Term *value);

/* The object whose number `term` is, or NULL if it is no such number. */
const Term *contents_key_object(Proof *proof, const Term *term);

/* Is `object` null, a string, an `Integer`, a `Long`, a `Character` or an enum constant? */
const Term *contents_is_plain(Proof *proof, const Term *object);

/* Is it plain, and is `container`, whose method of `class` runs, of no subclass from a jar? That
 * takes the library's contracts, though it may evict keys or fold their case. */
const Term *contents_is_tracked(Proof *proof, const Class *class, const Term *container,
                                const Term *object);

/* Are the objects of `type` values, of which equal ones are one key? */
bool contents_is_value_type(Type type);

/* `unknown`, as the value at the keyed `place` of `memory`: an empty container has no key, and a
 * key that is absent has no value. */
const Term *contents_normalised(Proof *proof, const Memory *memory, Place place,
                                const Term *unknown);

/* The keyed fields that are part of `version`. */
FieldList contents_fields(Proof *proof, const Field *version);

/* Does the object at the keyed `place` keep its contents in that field? */
const Term *contents_apply_to(Proof *proof, Place place);

/* What `strong except fields` exempts. A version comes without the contents. */
RegionList contents_exempt(Proof *proof, FieldList fields);
