/* parts.h: what abstract objects hold.
 *
 * A field of a class with a source has one set for all objects. An array has a set of elements. An
 * object of the library has a set for each type parameter, and one for all else that it holds. */
#pragma once

#include "prover/analysis/flow/graph.h"

/* A place that objects go into and come out of. The two are one set, unless code lies between. */
typedef struct Port {
  Node *in;
  Node *out;
} Port;

typedef enum { PART_ARGUMENT, PART_HELD, PART_VIEWED, PART_CAPTURED } PartKind;

struct Part {
  PartKind kind;
  uint32_t key; /* of a type parameter, or the number of a captured field */
  Port port;
};

/* Comes before the rest. It works out which type parameters stand for the same objects. */
void parts_prepare(TypeFlow *flow);

/* A new object of the library or array, or the one instance of an exception or of a class with a
 * source. */
Object *parts_new_object(TypeFlow *flow, ObjectKind kind, Type type);

/* Do we follow its methods, where the library calls them? */
bool parts_has_code(const Object *object);

/* The nearest superclass that has no source, or Object. */
const Class *parts_library_base(const Class *class);

/* What outside gives, and takes to keep. */
Port parts_of_outside(TypeFlow *flow);

/* The values of type parameter number `index` of `class`, which `object` is an instance of. */
Port parts_argument(TypeFlow *flow, Object *object, const Class *class, uint32_t index);

/* Is `part` the one that holds those values? */
bool parts_is_argument(TypeFlow *flow, const Part *part, const Class *class, uint32_t index);

/* The elements of an array. For any other object, what it holds besides its type arguments. */
Port parts_held(TypeFlow *flow, Object *object);

/* The library's objects that `object` reads and cannot add to. */
Node *parts_viewed(TypeFlow *flow, Object *object);

/* The set of a field of a class with a source. */
Node *parts_field(TypeFlow *flow, const Field *field);

/* `target = objects.field` and `objects.field = value`. `objects` is NULL for a static field. */
void parts_read(TypeFlow *flow, Node *objects, const Field *field, Node *target);
void parts_write(TypeFlow *flow, Node *objects, const Field *field, Node *value);

/* `target = arrays[i]` and `arrays[i] = value`. */
void parts_load(TypeFlow *flow, Node *arrays, Node *target);
void parts_store(TypeFlow *flow, Node *arrays, Node *value);

/* Some override of `object` has no body in the program, so its ports lead to unknown code. */
void parts_obscure(TypeFlow *flow, Object *object);

/* Lets outside read and write the parts, as far as `object` is exposed, escaped or called back. */
void parts_share(TypeFlow *flow, Object *object);
