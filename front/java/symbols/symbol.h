/* symbol.h: classes, methods and variables, wherever they were declared.
 *
 * Each has exactly one symbol, which lives as long as the class table. Its
 * modifiers include the implied ones: an interface's field is public, static
 * and final, and so on. Hidden parameters (enclosing instance, captured
 * variables, an enum constant's name and ordinal) are never listed. */
#pragma once

#include "front/java/symbols/type.h"
#include "front/java/syntax/ast.h"

typedef struct MethodSymbol MethodSymbol;
typedef struct VariableSymbol VariableSymbol;
typedef struct Scope Scope;
typedef LIST(ClassSymbol *) ClassSymbolList;
typedef LIST(MethodSymbol *) MethodSymbolList;
typedef LIST(VariableSymbol *) VariableSymbolList;

/* Where a declaration was read, in order of precedence. */
typedef enum {
  FROM_GIVEN,      /* a source that the user named */
  FROM_SOURCEPATH, /* a source found on demand */
  FROM_BUILTIN,    /* the built-in library */
  FROM_SPECS,      /* a skeleton of the user's */
  FROM_CLASS_FILE,
  FROM_MISSING, /* nowhere: the class then extends Object and has no members */
} Provenance;

typedef enum {
  SYMBOL_FIELD,
  SYMBOL_PARAMETER, /* of a method or lambda */
  SYMBOL_LOCAL,     /* also a resource, a caught exception, or a variable of a contract */
  SYMBOL_BINDING,   /* of a pattern: its scope may reach beyond its statement */
} VariableKind;

struct VariableSymbol {
  VariableKind kind;
  AstModifiers modifiers;
  Name name;
  Span span; /* of the name; zeroed if it comes from a class file */
  JavaType *type;
  ClassSymbol *owner;       /* the class that declares it, or whose code does */
  AstVariable *declaration; /* or NULL */
  bool is_enum_constant;
  bool is_reassigned;          /* a local that is assigned anywhere but in its declaration */
  uint32_t ordinal;            /* of an enum constant */
  AstInitialiser *initialiser; /* of a field that has one */
  /* The value of a constant variable. For a field, ask `check_field_constant`. */
  const struct Constant *constant;
};

/* What a member that no one wrote does. */
typedef enum {
  IMPLICIT_NONE,
  IMPLICIT_DEFAULT_CONSTRUCTOR,   /* runs `super_call` */
  IMPLICIT_ANONYMOUS_CONSTRUCTOR, /* hands its parameters to `super_constructor` */
  IMPLICIT_CANONICAL_CONSTRUCTOR, /* runs `super_call`, and stores its parameters in `components` */
  IMPLICIT_ACCESSOR,              /* returns `accessed` */
  IMPLICIT_RECORD_EQUALS,
  IMPLICIT_RECORD_HASH_CODE,
  IMPLICIT_RECORD_TO_STRING,
  IMPLICIT_ENUM_VALUES,
  IMPLICIT_ENUM_VALUE_OF,
  IMPLICIT_UNSEEN, /* stands for code that the class must have, or may have, and does not show */
} ImplicitKind;

typedef enum { ATTRIBUTION_NOT_STARTED, ATTRIBUTION_RUNNING, ATTRIBUTION_DONE } AttributionState;

/* How the attribution of one body went. Its slots may be read only if `unsupported` is NULL. */
typedef struct Attribution {
  AttributionState state;
  bool has_errors;         /* input errors were reported; `unsupported` is set too */
  const char *unsupported; /* the first obstacle, as in "needs the missing type Logger" */
  Span span;               /* of that obstacle */
} Attribution;

struct MethodSymbol {
  Name name; /* "<init>" for a constructor */
  Span span; /* of the name; that of the class's name if implicit; zeroed from a class file */
  AstModifiers modifiers; /* with those that a skeleton adds, such as AST_PURE */
  Provenance origin;
  ImplicitKind implicit;
  bool is_constructor;
  bool is_variadic;
  ClassSymbol *owner;
  JavaTypeList type_parameters;
  JavaTypeList parameter_types;
  JavaType *result; /* void for a constructor */
  JavaTypeList throws;
  AstMethod *declaration; /* NULL if implicit or from a class file */
  const struct ClassFileMember
      *compiled; /* the same in a class file, unless it has a body; or NULL */
  /* The same method in a skeleton of the user's, or NULL. Its contract counts as well; the
   * `symbol` of each of its parameters is the item of `parameters` at that position. */
  AstMethod *specification;
  VariableSymbolList
      parameters; /* one for each parameter type; a compact constructor has them too */
  /* Set by `check_method`: the `super()` that a constructor leaves unwritten. NULL if it starts
   * with `this(...)` or `super(...)`, in Object, in an enum, and in an anonymous class. */
  AstExpr *super_call;
  MethodSymbol *super_constructor; /* IMPLICIT_ANONYMOUS_CONSTRUCTOR */
  VariableSymbol *accessed;        /* IMPLICIT_ACCESSOR */
  Attribution attribution;
  bool is_faulty; /* its declaration has an error, or it is IMPLICIT_UNSEEN: `attribution` says
                     which */
  bool has_checked_declaration;
  const Scope *scope;               /* of its signature in `declaration` */
  const Scope *specification_scope; /* likewise in `specification` */
};

typedef enum { NESTING_TOP_LEVEL, NESTING_MEMBER, NESTING_LOCAL, NESTING_ANONYMOUS } Nesting;

/* A class is completed in steps, on demand. */
typedef enum {
  CLASS_NAMED,  /* `binary_name`, `erasure` and `number` are set */
  CLASS_LOADED, /* and the fields down to `member_classes` */
  CLASS_RESOLVING_HEADER,
  CLASS_HAS_HEADER, /* and those down to `interfaces` */
  CLASS_RESOLVING_MEMBERS,
  CLASS_COMPLETE, /* and all the rest */
} ClassState;

/* Call `class_complete` before reading anything but the first four fields. */
struct ClassSymbol {
  ClassState state;
  uint32_t number;   /* in order of creation, from 0 */
  Name binary_name;  /* java.util.Map$Entry, p.Outer$1, p.Outer$1Local */
  JavaType *erasure; /* the class type with no arguments */

  Name name;           /* Entry; "" if anonymous */
  Name qualified_name; /* java.util.Map.Entry, p.Outer.1, p.Outer.Local */
  Name package;        /* dotted; "" for the unnamed package */
  Provenance origin;
  AstClassKind kind;
  AstModifiers modifiers; /* an enum is final unless a constant has a body; then it is sealed */
  Nesting nesting;
  ClassSymbol *enclosing; /* the class around it in the text, or NULL */
  /* The class of the enclosing instance that its objects hold, or NULL. It is `enclosing`, but for
   * a class within the arguments of `this(...)` or `super(...)`, where it is the next one out. */
  ClassSymbol *outer_instance;
  AstClass *declaration;   /* NULL if it comes from a class file or is missing */
  AstClass *specification; /* a skeleton of the user's that adds to `declaration`, or NULL */
  const struct ClassFile *class_file; /* what declares it or fills the gaps of a spec; or NULL */
  const struct ClassFile *generated;  /* has the members that Lombok adds to a source; or NULL */
  const Scope *scope;                 /* of the body of `declaration` */
  const Scope *specification_scope;   /* likewise of `specification` */
  ClassSymbolList member_classes;

  /* Those of `outer_instance` come first, then the last `own_type_parameter_count`. */
  JavaTypeList type_parameters;
  uint32_t own_type_parameter_count;
  JavaType *type;       /* of `this` */
  JavaType *superclass; /* Object for an interface; NULL only for Object */
  JavaTypeList interfaces;

  VariableSymbolList fields; /* in order; a record's components first; ghost and model ones too */
  VariableSymbolList components; /* the fields of a record */
  MethodSymbolList methods;      /* constructors and implicit members too */
  /* For a local or anonymous class: the locals from outside it that its code needs, be it only to
   * create or extend another local class. A member class of a local class has its own list. Final
   * once the outermost body around it is attributed. Constant variables are never captured. */
  VariableSymbolList captures;
  ClassSymbolList
      local_classes; /* the local and anonymous classes of the bodies attributed so far */
  Attribution contract_attribution; /* of its invariants, predicates and lemmas */
};

/* The kinds of members that Lombok adds to a loaded class, if its compiled form is not at hand. */
static inline LombokFeatures class_unseen_members(const ClassSymbol *symbol) {
  return symbol->declaration && !symbol->generated ? symbol->declaration->lombok & LOMBOK_GENERATED
                                                   : 0;
}

/* Is it one of the members that Lombok has added to a source? */
static inline bool method_is_generated(const MethodSymbol *method) {
  return method->origin == FROM_CLASS_FILE && method->owner->generated;
}

/* The file that holds the bytecode of the class's methods, or NULL. */
static inline const struct ClassFile *class_code_file(const ClassSymbol *symbol) {
  return symbol->generated ? symbol->generated : symbol->class_file;
}

static inline bool class_is_interface(const ClassSymbol *symbol) {
  return symbol->kind == AST_CLASS_INTERFACE || symbol->kind == AST_CLASS_ANNOTATION;
}
