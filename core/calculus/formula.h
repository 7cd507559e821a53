/* formula.h: contract expressions and assertions.
 *
 * A formula has no side effects and cannot throw: an undefined expression has
 * an arbitrary value. It is *spatial* if it has a part that owns heap (or `emp`).
 * Spatial parts stand only under `**`, `||`, one side of `&&`, the right of
 * `==>`, the branches of `? :`, and as the body of FORMULA_FORALL, which is then
 * `\forall*`. */
#pragma once

#include "core/calculus/flow.h"
#include "core/calculus/operator.h"
#include "core/calculus/program.h"

/* The tests of raw memory, in which safety constraints are written. A null base makes the offset
 * a native address. */
typedef enum {
  MEMORY_VALID,       /* base, offset, length: the bytes lie in a primitive array or a live block */
  MEMORY_INITIALISED, /* address, length: each of the bytes has been written */
  MEMORY_ALIGNED,     /* base, offset, n: the address is a multiple of n */
  MEMORY_ALLOCATED,   /* address: a live block starts there */
  MEMORY_TYPED,       /* base, offset, value: a field or an element that admits it starts there */
} MemoryTest;

/* Each comment lists the `operands`, then any other member that is set. */
typedef enum {
  FORMULA_CONSTANT,  /* `constant` */
  FORMULA_VARIABLE,  /* `variable`: a parameter, a local or a logical variable */
  FORMULA_THIS,      /* wherever `this` is meant, in method contracts and bodies too */
  FORMULA_RESULT,    /* with the type of the return point that it is used under */
  FORMULA_EXCEPTION, /* `\exception`, and the variable that `signals` names */
  FORMULA_FIELD,     /* object, or none if it is static; `field`, which may be a model field */
  FORMULA_ELEMENT,   /* array, index */
  FORMULA_LENGTH,    /* array or sequence */
  /* One or two operands; `op`. Integer `+ - * / %` and negation are exact: their
   * operands are of any integer kinds, with no conversion, and their type is
   * TYPE_INTEGER. Comparisons take any integer kinds too. Bit operators and shifts
   * are Java's, at the type (int or long) that Java would give them, and wrap their
   * operands to it. Float operands have been converted to one kind. OP_CONVERT is a
   * cast, and wraps. Equality also compares booleans, sequences, sets and flows. */
  FORMULA_OPERATION,
  FORMULA_AND,               /* two */
  FORMULA_OR,                /* two */
  FORMULA_IMPLIES,           /* two */
  FORMULA_CONDITIONAL,       /* condition, then, otherwise */
  FORMULA_FORALL,            /* range, body; `bound`, which keep their declared types */
  FORMULA_EXISTS,            /* range, body; `bound` */
  FORMULA_SUM,               /* range, body; `bound` */
  FORMULA_PRODUCT,           /* range, body; `bound` */
  FORMULA_MINIMUM,           /* range, body; `bound`. Undefined if the range is empty */
  FORMULA_MAXIMUM,           /* likewise */
  FORMULA_OLD,               /* one */
  FORMULA_FRESH,             /* object, or set of locations */
  FORMULA_INSTANCE_OF,       /* object; `tested` */
  FORMULA_TYPE_OF,           /* object */
  FORMULA_TYPE,              /* `tested`, as in `\type(T)` */
  FORMULA_SUBTYPE,           /* two of TYPE_FLOW */
  FORMULA_INVARIANT_FOR,     /* object, whose type is its static class */
  FORMULA_NON_NULL_ELEMENTS, /* array */
  FORMULA_MEMORY,            /* as `memory.test` says; `memory` */
  FORMULA_CALL,              /* the arguments, receiver first; `method`, which is pure */
  FORMULA_FLOW,              /* `\flow` */
  /* One of TYPE_FLOW; `pattern`. In a method's contract `norm` and plain `return` are
   * both written FLOW_NORMAL. */
  FORMULA_FLOW_IN,
  FORMULA_MATCH, /* expression, binder: `\flow == ?f` */
  FORMULA_SEQUENCE_EMPTY,
  FORMULA_SEQUENCE_SINGLETON, /* item */
  FORMULA_SEQUENCE_CONCAT,    /* two */
  FORMULA_SEQUENCE_ITEM,      /* sequence, index; its type is that of the cast around it */
  FORMULA_SEQUENCE_PART,      /* sequence, first index, index after the last */
  FORMULA_SEQUENCE_REVERSE,   /* sequence */
  FORMULA_SEQUENCE_OF,        /* first index, index after the last, item; `bound`, the index */

  /* Sets of locations. No location of null is in any. */
  FORMULA_SET_OF_FIELD,     /* object, or none if it is static; `field` */
  FORMULA_SET_OF_OBJECT,    /* object or array: all its locations, whatever its class */
  FORMULA_SET_OF_ELEMENTS,  /* array, first index, last index */
  FORMULA_SET_UNION,        /* any number of sets */
  FORMULA_SET_UNION_OVER,   /* range, set; `bound` */
  FORMULA_SET_INTERSECTION, /* two */
  FORMULA_SET_DIFFERENCE,   /* two */
  FORMULA_SUBSET,           /* two */

  /* Patterns. Each stands only as a whole argument of a spatial formula or of
   * FORMULA_MATCH, and has the type of that place. */
  FORMULA_WILDCARD, /* `_` */
  FORMULA_BINDER,   /* `?x`; `variable`, which has TYPE_INTEGER for any integer kind */

  /* `e::C(p, …)` is written out as `e instanceof C && e.f |-> p ** …`, each part with
   * the span of the whole. */
  FORMULA_EMPTY_HEAP,
  FORMULA_POINTS_TO,   /* pattern, then the object unless it is static; `field` */
  FORMULA_OWNS_ARRAY,  /* array */
  FORMULA_PREDICATE,   /* the patterns, each converted to its parameter's kind; `predicate` */
  FORMULA_SEPARATE,    /* two */
  FORMULA_UNSUPPORTED, /* `unsupported`; of any type */
} FormulaKind;

struct Formula {
  FormulaKind kind;
  bool is_spatial;
  Type type;
  Span span;
  FormulaList operands;
  union {
    Constant constant;
    const Variable *variable;
    const Field *field;
    Operator op;
    VariableList bound;
    Type tested;
    const Method *method;
    FlowPattern pattern;
    const Predicate *predicate;
    const Unsupported *unsupported;
    struct {
      MemoryTest test;
      bool is_constraint; /* it stands in a `requires`, and not in an invariant */
    } memory;
  };
};

/* A node with its union zeroed, and `is_spatial` worked out from its kind and operands. */
Formula *formula_new(Arena *arena, FormulaKind kind, Type type, Span span, FormulaList operands);

/* As a contract spells it: `\valid`. */
const char *memory_test_name(MemoryTest test);

/* Calls `visit` on `formula` and on every formula within it, outermost first. */
void formula_walk(const Formula *formula, void (*visit)(const Formula *formula, void *context),
                  void *context);
