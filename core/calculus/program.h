/* program.h: classes, fields and methods after erasure.
 *
 * The front end builds a Program that is closed: it holds the chosen methods,
 * every method that they or their contracts can call, every override of those
 * in a class of the program, and the classes that all these mention. Each class
 * of the given sources is in it, lambdas too. `program_seal` then numbers the
 * classes, and nothing changes afterwards.
 *
 * Classes are flat, as on the JVM. An enclosing instance or a captured local is
 * a synthetic final field; a lambda or method reference is a synthetic final
 * class; an override with another erasure is reached through a bridge. */
#pragma once

#include "core/base/name.h"
#include "core/base/source.h"
#include "core/calculus/constant.h"
#include "core/calculus/shape.h"

typedef struct Field Field;
typedef struct Method Method;
typedef struct Expr Expr;
typedef struct Formula Formula;
typedef struct Contract Contract;
typedef struct Predicate Predicate;
typedef struct Lemma Lemma;
typedef struct ReadFrame ReadFrame;

typedef LIST(const Class *) ClassList;
typedef LIST(const Field *) FieldList;
typedef LIST(const Method *) MethodList;
typedef LIST(const Formula *) FormulaList;
typedef LIST(Type) TypeList;

/* Where a declaration comes from. */
typedef enum {
  ORIGIN_GIVEN,      /* a source file under a PATH of the command */
  ORIGIN_SOURCEPATH, /* another source file */
  ORIGIN_SPEC,       /* a user's `.spec` file */
  ORIGIN_LIBRARY,    /* the built-in `.spec` files */
  ORIGIN_CLASS_FILE,
} Origin;

/* Can we read the user's own code for it? */
bool origin_is_source(Origin origin);

typedef enum { ACCESS_PRIVATE, ACCESS_PACKAGE, ACCESS_PROTECTED, ACCESS_PUBLIC } Access;

/* What a declaration says of null. `--non-null` decides NULLNESS_UNSTATED. */
typedef enum { NULLNESS_UNSTATED, NULLNESS_NON_NULL, NULLNESS_NULLABLE } Nullness;

/* Who must close a resource, by an annotation such as `@Owning` or `@WillNotClose`. */
typedef enum { OWNERSHIP_UNSTATED, OWNERSHIP_OWNING, OWNERSHIP_NOT_OWNING } Ownership;

/* Each level includes those before it. */
typedef enum {
  GUARANTEE_NONE,
  GUARANTEE_NOLEAK,
  GUARANTEE_BASIC,
  GUARANTEE_RELAXED,
  GUARANTEE_STRONG,
  GUARANTEE_NOTHROW,
} Guarantee;

/* Why something has no translation. Whatever depends on it is `unknown`. */
typedef struct Unsupported {
  Span span;
  const char *reason; /* a whole message: "`\locset` is not supported" */
} Unsupported;

typedef enum {
  VARIABLE_PARAMETER, /* `this` too */
  VARIABLE_LOCAL,     /* declared in the source, ghost or not */
  VARIABLE_TEMPORARY,
  VARIABLE_LOGICAL, /* bound within a contract; has no slot */
} VariableRole;

typedef struct Variable {
  Name name; /* NULL for a temporary */
  Type type;
  VariableRole role;
  Nullness nullness;
  uint32_t slot;       /* its place in the method's frame, shared with no other variable */
  Ownership ownership; /* of a parameter */
} Variable;

typedef LIST(const Variable *) VariableList;

struct Field {
  Name name;
  const Class *owner;
  Type type;
  Span span;
  uint32_t number; /* unique in the program, in creation order */
  Access access;
  Nullness nullness;
  Ownership ownership;
  bool is_static;
  bool is_final;
  bool is_volatile;
  bool is_transient;
  bool is_synthetic;
  bool is_ghost;
  bool is_model;
  bool is_wrapped;           /* `wrapped`: closing the object closes what this field holds */
  bool is_wrapped_on_return; /* `wrapped_on_return`: wrapped, but a close() that throws may not */
  bool is_closer;            /* `closer`: closing what this field holds closes the object */
  bool is_counted;           /* `counted`: a hold count, which `noleak` wants back as it was */
  bool is_version;           /* `version`: it changes whenever its collection may lose an element */
  bool is_keyed;             /* `keyed`: it has a value for each key, and is part of the version */
  bool is_set_early;        /* a constructor may assign it before its `this(…)` or `super(…)` */
  const Constant *constant; /* the value of a constant variable, or NULL */
  const Type *initial_type; /* a final field whose initialiser is `new T…`: that T, or NULL */
  const Shape *variable;    /* with no source: the type variable that is its type, or NULL */
};

typedef enum { METHOD_ORDINARY, METHOD_CONSTRUCTOR, METHOD_CLASS_INITIALIZER } MethodKind;

/* What the prover must know of a method and no contract can say. */
typedef enum {
  INTRINSIC_NONE,
  INTRINSIC_CLOSE,         /* the `close()` of an AutoCloseable, or one that may stand for it */
  INTRINSIC_LOCK,          /* a method of `Lock` that takes it, unless it returns false */
  INTRINSIC_UNLOCK,        /* `Lock.unlock()` */
  INTRINSIC_CLONE,         /* a `clone()` with no source, which ends in `Object`'s */
  INTRINSIC_STACK_TRACE,   /* `Throwable.fillInStackTrace()`, which every new exception calls */
  INTRINSIC_IDENTITY_HASH, /* its result may differ between objects that are made alike */
  INTRINSIC_REFLECTION,    /* it may assign any field, private or not, as `Unsafe` does */
  INTRINSIC_NATIVE_MEMORY, /* a method of `Unsafe` that touches native memory and nothing else */
  INTRINSIC_ARRAY_COPY,    /* `System.arraycopy` */
  INTRINSIC_ARRAY_CLONE,   /* the static method that stands for the `clone()` of an array */
  INTRINSIC_KEY,           /* the model method that numbers plain keys, equal ones alike */
  INTRINSIC_PLAIN_KEY,     /* `Collection.isPlain` */
} Intrinsic;

/* What a method of the library's collections does with its last argument. */
typedef enum {
  INSERTION_NONE,
  INSERTION_ADDS,     /* `adds`: puts it in, unless it returns false, and takes nothing out */
  INSERTION_REPLACES, /* `replaces`: puts it in, and may take another out */
} Insertion;

/* One item of a `calls` clause: `key.hashCode`, `file.*`, `\held(this).compare`. */
typedef struct Callback {
  uint32_t parameter; /* its place among the method's parameters, `this` included */
  bool is_held;       /* the call is on what that object holds, however deep, and not on itself */
  Name method;        /* NULL for `*`: any that the library declares */
} Callback;

/* What the code behind a contract does with the objects that it is given. */
typedef struct CallbackContract {
  bool states_calls; /* else the default holds: see prover/analysis/callbacks.h */
  LIST(Callback) calls;
  bool calls_escaped;      /* `\escaped`: it runs, and adds to, the callbacks of unknown code */
  bool states_retained;    /* else it may keep any argument */
  LIST(uint32_t) retained; /* the parameters that the receiver or the result may hold afterwards */
} CallbackContract;

struct Method {
  Name name;      /* a constructor has its class's simple name */
  Name signature; /* for people: `push(int)` */
  Name selector;  /* name and erased parameter types, qualified; an override has the same */
  const Class *owner;
  MethodKind kind;
  Origin origin;
  Span name_span;
  Span span;       /* the whole declaration, without its contract */
  uint32_t number; /* unique in the program, in creation order */
  Access access;
  bool is_static;
  bool is_final;
  bool is_abstract;
  bool is_native;
  bool is_synchronized;
  bool is_implicit;   /* the language declares it: a default constructor, `values()`, an accessor */
  bool is_generated;  /* implicit too: Lombok adds it, or it stands for those that we cannot see */
  bool is_bridge;     /* only casts its arguments and calls on */
  bool is_pure;       /* its own modifier, its class's, or that of a method that it overrides */
  bool declares_pure; /* the first two of those */
  bool is_strictly_pure;
  bool is_model;     /* only contracts call it, and its body defines it for them */
  bool is_two_state; /* a model method in which `\old` is that of the contract that calls it */
  bool is_helper;
  bool is_unsafe;   /* `unsafe`: its callers answer for its `constraints` */
  bool is_callback; /* `callback`: its contract is an assumption about users' code */
  /* `hidden_step`: what its class does beyond the contracts of its supertypes, which run it as they
   * would a given override. */
  bool is_hidden_step;
  bool is_keyed; /* `keyed`: see prover/engine/contract/keyed.h */
  Intrinsic intrinsic;
  Insertion insertion;
  CallbackContract callbacks; /* its own, or that of the library method whose contract it takes */
  bool has_annotations; /* its body holds a contract, `assert`, `assume` or `set` annotation */

  VariableList parameters; /* `this` comes first unless it is static; slots count from 0 */
  Type result;
  Nullness result_nullness;
  Ownership result_ownership; /* that of the caller */
  TypeList return_points;     /* of a multi-return method, whose `result` is void */
  ClassList throws;
  const GenericSignature *generic; /* NULL if its class has a source, or if it is synthetic */

  /* Every method that it overrides or implements, however far up and whatever the
   * erasure, also on behalf of a subclass that inherits it. Empty for a bridge. */
  MethodList overridden;
  const Contract *contract; /* its own, or NULL */
  FormulaList constraints;  /* if it `is_unsafe`, its `requires` clauses, for prover/audit */

  /* The body leaves by `ret#v` or by an exception; without a result, also by `norm`.
   * A constructor's body calls `super(…)` or `this(…)` and runs the initialisers.
   * NULL if the source has none, or if `unsupported` says why it has no translation. */
  const Expr *body;
  uint32_t slot_count;
  const Unsupported *unsupported;
};

/* `represents field = value`, with FORMULA_THIS for the object. */
typedef struct Representation {
  const Field *field;
  const Formula *value;
} Representation;

/* `//@ linearizable new Q(1), new Q(2);` */
typedef struct ConcurrencyMark {
  bool is_written;
  SpanList makers; /* the expressions that make its objects */
} ConcurrencyMark;

struct Class {
  Name name;        /* qualified by package and outer classes: `java.util.Map.Entry` */
  Name simple_name; /* empty if it is anonymous */
  Name binary_name; /* `java.util.Map$Entry` */
  Name package;
  Origin origin;
  Span name_span;
  uint32_t number; /* its place in `Program.classes` */
  bool is_interface;
  bool is_abstract;
  bool is_final;
  bool is_sealed; /* all its direct subclasses are in the program; true of enums too */
  bool is_enum;
  bool is_record;
  bool is_lambda;
  bool is_hidden;          /* private, local or anonymous: no other file can name it */
  bool is_exported;        /* public or protected, as are the classes around it */
  bool is_immutable;       /* `immutable`: nothing that can be seen of its objects ever changes */
  bool has_whole_file;     /* every method in its source file is in the program */
  bool has_untyped_lambda; /* one whose type is unknown, for an error around it, may implement it */
  bool is_inferred;        /* `inferred`: callers see the bodies, and its invariants are inferred */
  bool needs_no_closing;   /* `needs_no_closing`: AutoCloseable, but not a resource */
  NameList must_call;      /* by `@MustCall`, here or above: the methods that end its objects */

  const Class *superclass; /* NULL for Object alone; Object for an interface */
  ClassList interfaces;
  uint32_t type_parameter_count; /* these three are set only if it has no source */
  bool is_one_way; /* a stream or an Optional: nothing passes through it back to its source */
  ShapeList generic_supertypes; /* the direct ones that have type arguments */
  FieldList fields;             /* all that it declares, in order */
  MethodList methods;           /* those of its own that the program needs */
  /* Its static initialisers, if it is runnable, `has_whole_file`, or is used and not the JDK's. It
   * `is_implicit` if it has no code, and stands only for the default values of the fields. */
  const Method *initializer;
  /* The static fields of other classes that its compiled initialiser may assign, even in code that
   * has no body in the program. */
  FieldList foreign_statics;
  const Class *host; /* of an inner or local class or a lambda: the class whose code holds it */

  FormulaList invariants; /* its own, with FORMULA_THIS for the object */
  FormulaList static_invariants;
  FormulaList free_invariants;    /* `invariant_free`: assumed with them, and never proved */
  FormulaList initial_conditions; /* `initially`: postconditions of its constructors */
  FormulaList constraints;        /* `constraint`: what holds however an instance method ends */
  FormulaList static_constraints; /* likewise, of any method or constructor */
  LIST(Representation) representations;
  LIST(const ReadFrame *) read_frames;
  LIST(const Predicate *) predicates;
  LIST(const Lemma *) lemmas;
  Guarantee guarantee; /* the default for its own non-private methods and constructors */
  FieldList guarantee_exempt;
  ConcurrencyMark linearizable;
  ConcurrencyMark robust;
  const Unsupported *unsupported; /* a class-level contract, or a missing supertype */
  bool lacks_supertype;           /* only that, which is nothing to its static methods */

  /* Set by `program_seal`. The class itself is `first`; the interval up to `last`
   * holds its subclasses, then numbers for those that we have not seen. */
  int64_t first;
  int64_t last;
  ClassList subtypes; /* the classes and interfaces that name it as a direct supertype */
};

/* The exceptions that the JVM raises by itself. */
typedef enum {
  FAULT_NULL_POINTER,
  FAULT_ARRAY_INDEX,
  FAULT_NEGATIVE_SIZE,
  FAULT_ARRAY_STORE,
  FAULT_DIVISION_BY_ZERO,
  FAULT_CLASS_CAST,
  FAULT_OUT_OF_MEMORY,
  FAULT_STACK_OVERFLOW,
} Fault;

enum { FAULT_COUNT = FAULT_STACK_OVERFLOW + 1 };

typedef struct Program {
  Arena *arena;
  NameTable *names;
  LIST(Class *) classes;
  uint32_t field_count;
  uint32_t method_count;

  /* Classes that every program has. */
  const Class *object;
  const Class *string;
  const Class *class_class;
  const Class *throwable;
  const Class *runtime_exception;
  const Class *error;
  const Class *auto_closeable;
  const Class *faults[FAULT_COUNT];

  /* Set by `program_seal`: the numbers of array classes, within Object's interval. */
  int64_t first_array;
  int64_t last_array;
} Program;

Program *program_new(Arena *arena, NameTable *names);

/* Each makes a numbered, otherwise zeroed member of its first argument's list. */
Class *program_add_class(Program *program);
Field *program_add_field(Program *program, Class *owner);
Method *program_add_method(Program *program, Class *owner);

void program_seal(Program *program);

/* The class with this qualified name, or NULL. */
const Class *program_find_class(const Program *program, const char *name);

/* The innermost class whose interval holds `number`. */
const Class *program_class_numbered(const Program *program, int64_t number);

/* The qualified name of the class that `fault` raises. */
const char *fault_class_name(Fault fault);

/* Reflexive, and through interfaces too. */
bool class_is_subtype(const Class *sub, const Class *super);

/* The classes that are initialised before `class`, in order (JVMS 5.5). */
ClassList class_prerequisites(Arena *arena, const Class *class);

/* Is `other` the class itself, or one that is initialised before it? */
bool class_initialises(const Class *class, const Class *other);

/* The field that `class` declares or inherits under `name`, or NULL. */
const Field *class_find_field(const Class *class, const char *name);

/* What a virtual call of `method` runs on an object of exactly `class`, chosen as
 * the JVM does. It is abstract only if `class` has no implementation. */
const Method *class_dispatch(const Class *class, const Method *method);

/* Does `method` implement a user's `overridden` only on behalf of a subclass that inherits it? Then
 * the contract of `overridden` binds that subclass, and not `method`. */
bool method_only_adopts(const Method *method, const Method *overridden);

/* Its name, or `<init>` or `<clinit>`. */
const char *method_jvm_name(const Method *method);

/* `noleak`, `basic`, …, as a contract spells it; `none` for GUARANTEE_NONE. */
const char *guarantee_name(Guarantee guarantee);
