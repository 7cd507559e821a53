/* scope.h: what is visible at a point of a source file.
 *
 * A scope is a chain of immutable links, innermost first, and each link adds one
 * thing. To leave a block is to go back to an earlier link, and a saved scope
 * stays valid, so code can be attributed later than it is met. */
#pragma once

#include "front/java/symbols/class_table.h"

typedef enum {
  SCOPE_UNIT,              /* the imports and package of `unit` */
  SCOPE_CLASS_HEADER,      /* the type parameters of `owner` */
  SCOPE_CLASS,             /* the members of `owner` */
  SCOPE_MEMBER,            /* method, with its type parameters; NULL in an initialiser or clause */
  SCOPE_PROLOGUE,          /* a constructor up to the end of its `this(...)` or `super(...)` */
  SCOPE_EPILOGUE,          /* the rest of it, where the object is in reach again */
  SCOPE_VARIABLE,          /* variable */
  SCOPE_LOCAL_CLASS,       /* local_class */
  SCOPE_STATEMENT,         /* statement: a loop, switch or labelled statement around this point */
  SCOPE_SWITCH_EXPRESSION, /* poly */
  SCOPE_LAMBDA,            /* poly */
} ScopeKind;

struct Scope {
  ScopeKind kind;
  bool is_static; /* on SCOPE_MEMBER */
  const Scope *outer;
  AstUnit *unit;
  Provenance origin;  /* of `unit` */
  ClassSymbol *owner; /* the current class; NULL outside any */
  union {
    MethodSymbol *method;
    VariableSymbol *variable;
    ClassSymbol *local_class;
    AstStmt *statement;
    struct Poly *poly;
  };
};

/* A link inside `outer`, for the caller to fill in. */
Scope *scope_push(ClassTable *table, const Scope *outer, ScopeKind kind);

/* The scope of a member of the class whose body has the scope `body`. `method` may be NULL. */
const Scope *scope_of_member(ClassTable *table, const Scope *body, MethodSymbol *method,
                             bool is_static);

/* Declares a class inside a body: a local one if `base` is NULL, else an anonymous one that extends
 * or implements `base`, and has no constructor yet. It is not added to `scope`. */
ClassSymbol *scope_declare_local_class(ClassTable *table, const Scope *scope, AstClass *declaration,
                                       JavaType *base);

/* Reports an error, which in Java code may be just a warning: the caller must leave unusable what
 * it is about. Reports nothing, and returns NULL, if the file is only on the source path, or is a
 * built-in spec that may rely on another which a given source has displaced. */
__attribute__((format(printf, 4, 5))) Diagnostic *scope_error(ClassTable *table, const Scope *scope,
                                                              Span span, const char *format, ...);

/* Likewise for a fault in a contract, which is never just a warning. */
void scope_contract_error(ClassTable *table, const Scope *scope, Span span, const char *message);

/* Warns, once for each class, that the members which Lombok adds to `symbol` cannot be seen. */
void scope_need_generated(ClassTable *table, const Scope *scope, Span span, ClassSymbol *symbol);

/* The type variable or (erased) class that a simple name stands for, or NULL. */
JavaType *scope_find_type(ClassTable *table, const Scope *scope, Name name);

/* The top-level class `name` of `package` as `scope` sees it, or NULL. */
ClassSymbol *package_find_class(ClassTable *table, const Scope *scope, Name package, Name name);

/* The class that stands for a type that is nowhere to be found. Warns on its first use. */
ClassSymbol *scope_missing_class(ClassTable *table, const Scope *scope, Span span, Name name);

/* Resolves a written type, and fills its slots. Gives JAVA_ERROR after an error. */
JavaType *scope_resolve_type(ClassTable *table, const Scope *scope, AstType *written);
JavaTypeList scope_resolve_types(ClassTable *table, const Scope *scope, AstTypeList written);

/* The type arguments that an inner class named without a qualifier takes from the classes around
 * `scope`. Returns false if they are raw. */
bool scope_outer_arguments(ClassTable *table, const Scope *scope, ClassSymbol *inner,
                           JavaTypeList *arguments);

/* The class before the `*` or the last name of an import; NULL if that is no class. */
ClassSymbol *import_qualifier(ClassTable *table, const Scope *scope, const AstImport *import);

/* Warns of each class that the unit imports by name and that cannot be found, but for Lombok's. */
void scope_check_imports(ClassTable *table, const Scope *unit_scope);
