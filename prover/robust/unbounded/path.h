/* path.h: one call of a library, at one point, whatever the other threads do.
 *
 * A reference that is read from changing memory is a fresh symbol, and a number is any number. So
 * the paths of a call cover all its runs, under any memory model and beside any client. */
#pragma once

#include "core/machine/machine.h"
#include "prover/robust/unbounded/trail.h"

typedef enum {
  ABSTRACT_KNOWN,
  ABSTRACT_ANY_NUMBER,
  ABSTRACT_OTHER_NUMBER, /* any but `known` */
  ABSTRACT_SYMBOL,
} AbstractKind;

/* Zeroed, it is the default value of every type. A known object was there before any call. */
typedef struct Abstract {
  AbstractKind kind;
  uint32_t symbol; /* its place in `Path.symbols` */
  Value known;
} Abstract;

typedef LIST(Abstract) AbstractList;

typedef enum {
  STANDING_PRIVATE,    /* this call has made the object, and has not published it */
  STANDING_ACQUIRED,   /* all that was done to it while private happens before this point */
  STANDING_UNACQUIRED, /* it would, after an acquire fence */
} Standing;

/* A reference. It may be null, and may equal any other, unless it is private. */
typedef struct Symbol {
  Standing standing;
  bool is_unreleased;      /* since the latest release fence, it was acquired or privately used */
  const RuntimeType *type; /* if known; it is then not null */
  AbstractList fields;     /* of a private object, by place or index; none of numeric elements */
  bool is_of_round;        /* private, and made since the latest start of a round */
  uint32_t origin;         /* the class of locations that it was read from or published in, or 0 */
  uint32_t container;      /* see escape.h; 0 if it has a type, or is the client's */
  bool has_content;
  Abstract content; /* of a box */
  bool has_unequal;
  Abstract unequal; /* what the compare-and-set that read it had expected */
} Symbol;

typedef struct Activation {
  Routine *routine;
  uint32_t at;
  Abstract *slots;
} Activation;

typedef struct Path {
  LIST(Activation) frames;
  LIST(Symbol) symbols;
  Abstract made; /* the new object, if the call is of a constructor */
  Trail trail;
} Path;

static inline Abstract abstract_known(Value value) {
  return (Abstract){.kind = ABSTRACT_KNOWN, .known = value};
}

static inline Abstract abstract_any_number(void) {
  return (Abstract){.kind = ABSTRACT_ANY_NUMBER};
}

/* Is it a kind of number whose constants are passed through boxes and updates? */
static inline bool abstract_is_tracked(TypeKind kind) {
  return kind != TYPE_REFERENCE && kind != TYPE_FLOAT && kind != TYPE_DOUBLE;
}

Abstract path_add_symbol(Arena *arena, Path *path, Symbol symbol);

/* NULL unless `value` is a symbol. It moves when another is added. */
Symbol *path_symbol(const Path *path, Abstract value);

/* NULL if it is not known. */
const RuntimeType *path_type_of(const Path *path, Abstract value);

/* `left == right`, bit for bit: a known boolean, or any. */
Abstract path_compare(const Path *path, Abstract left, Abstract right);

/* Is it sure? */
bool abstract_are_equal(Abstract left, Abstract right);
bool path_are_apart(const Path *path, Abstract left, Abstract right);

/* Sets a slot of the innermost frame. */
void path_assign(Path *path, uint32_t slot, Abstract value);

/* With the same numbers for its symbols. */
Path *path_copy(Arena *arena, const Path *path);

/* A copy with only the live slots, and the symbols that they lead to in the order of reaching
 * them. Two paths with the same `key` have the same futures. */
Path *path_normalise(Arena *arena, const Path *path, StateKey *key);
