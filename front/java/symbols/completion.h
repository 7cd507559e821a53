/* completion.h: the inside of the class table, and the steps by which it completes a class.
 *
 * Only the files of this folder include it. Loading a class reads no other class
 * but the ones around it. Naming its direct supertypes needs only that step of
 * other classes, so headers may mention each other's members freely. */
#pragma once

#include "front/java/symbols/members.h"
#include "front/java/symbols/scope.h"

struct ClassTable {
  ClassTableOptions options;
  Arena *arena;
  NameTable *names;
  Name constructor_name;
  JavaType basic_types[JAVA_BASIC_KIND_COUNT];
  JavaTypeList erased_returns; /* each erased JAVA_RETURNS, once */
  ClassSymbol *known[KNOWN_CLASS_COUNT];
  ClassSymbolList classes;
  GHashTable *by_name;             /* binary name to ClassSymbol */
  GHashTable *searched;            /* the binary names that have been looked for */
  GHashTable *skeletons;           /* binary name to the Skeleton of a top-level class */
  LIST(const AstModule *) modules; /* the given ones */
  GHashTable *namesakes;           /* binary name to the classes that share it */
  GHashTable *memos;               /* a set of Memo */
  /* The number of classes whose supertypes are being named. Until it is zero again, inheritance is
   * known only in part, and nothing that follows from it may be remembered. */
  uint32_t open_hierarchies;
  uint32_t last_visit;
  uint32_t cut_type_count;
  /* A given source has taken the place of a built-in spec, on which other specs may rely. */
  bool has_displaced_spec;
};

typedef enum { SUPERTYPES_UNNAMED, SUPERTYPES_BEING_NAMED, SUPERTYPES_NAMED } SupertypesState;

/* What the table keeps about a class besides its symbol. */
typedef struct ClassEntry {
  ClassSymbol symbol;
  JavaType *base; /* of an anonymous class */
  SupertypesState supertypes_state;
  ClassSymbolList supertypes; /* the direct ones, superclass first; they never form a cycle */
  ClassSymbolList ancestors;  /* empty until known */
  /* The own type parameters as `class_file` names them. */
  NameList compiled_parameter_names;
  MethodSymbolList functional_methods;
  bool has_functional_methods;
  bool is_reported_missing; /* itself, or what Lombok adds to it */
  uint32_t visit;           /* marks it during a search of the hierarchy */
} ClassEntry;

static inline ClassEntry *class_entry(ClassSymbol *symbol) {
  return (ClassEntry *)symbol;
}

/* The remembered answers for `name` within a class, a package, a unit or an import. */
typedef struct Memo {
  const void *place;
  Name name;
  bool has_class;
  bool has_field;
  bool has_methods;
  ClassSymbol *class;
  Name package; /* of an import, whose `class` is the one before its last name */
  VariableSymbol *field;
  MethodSymbolList methods;
  NameList packages; /* of a module */
} Memo;

/* class_table.c */

Memo *table_memo(ClassTable *table, const void *place, Name name);

/* A symbol that cannot be found by its name. */
ClassSymbol *table_new_class(ClassTable *table, Name binary_name);

/* A missing class that stands in for one of that name which cannot be used. */
ClassSymbol *table_unusable_class(ClassTable *table, Name binary_name);

const ClassFile *table_find_class_file(ClassTable *table, Name binary_name);

/* `name` in `package`, which may be the unnamed one. */
Name table_qualify(ClassTable *table, Name package, Name name);

/* The symbol for the member class `name` of `outer`, which may not exist. */
ClassSymbol *table_member_reference(ClassTable *table, const ClassSymbol *outer, Name name);

/* Is it a spec, which may leave out members and supertypes? */
static inline bool class_is_partial(const ClassSymbol *symbol) {
  return symbol->origin == FROM_BUILTIN || symbol->origin == FROM_SPECS;
}

/* type.c */

/* The bound above a type variable or wildcard; Object if it has none. */
JavaType *java_upper_bound_of(ClassTable *table, const JavaType *type);

/* source_class.c */

Scope *scope_of_unit(ClassTable *table, AstUnit *unit, Provenance origin);

/* The scope of the body of `symbol`, whose text lies in `outer`. Its `outer` is the header's. */
const Scope *scope_of_class(ClassTable *table, const Scope *outer, ClassSymbol *symbol);

/* Loads `symbol` and its member classes from a declaration that stands directly in `outer`. */
void class_declare(ClassTable *table, ClassSymbol *symbol, AstClass *declaration,
                   const Scope *outer);

/* Ends the loading of a class whose own type parameters have these names. */
void class_finish_loading(ClassTable *table, ClassSymbol *symbol, NameList parameter_names);

/* class_header.c */

/* The direct supertypes; none while they are being named. */
ClassSymbolList class_supertypes(ClassTable *table, ClassSymbol *symbol);

JavaTypeList class_own_type_parameters(const ClassSymbol *symbol);

/* Puts `type` in the place of its erasure among the direct supertypes, if that is one. */
void class_refine_supertype(ClassSymbol *symbol, JavaType *type);

void resolve_bounds(ClassTable *table, const Scope *scope, AstTypeParameterList written,
                    JavaTypeList variables);

/* Gives `variable` its bounds. Returns false, and leaves Object, if they lead back to it. */
bool set_bounds(ClassTable *table, JavaType *variable, JavaTypeList bounds);

/* source_members.c */

/* The symbol for a field or method that is written in `body`; it is not yet a member. */
VariableSymbol *field_from_source(ClassTable *table, const Scope *body, AstVariable *declaration);
MethodSymbol *method_from_source(ClassTable *table, const Scope *body, AstMethod *declaration);

/* Gives the fields of `declaration`, which have their symbols, their initialisers. */
void link_initialisers(const AstClass *declaration);

/* Gives the canonical constructor of a record its parameters. */
void method_add_component_parameters(ClassTable *table, MethodSymbol *method);

/* Adds a parameter that has no declaration. */
VariableSymbol *method_add_parameter(ClassTable *table, MethodSymbol *method, Name name,
                                     JavaType *type);

/* Members that `symbol` itself has so far, or NULL. Parameters compare by erasure. */
VariableSymbol *class_own_field(const ClassSymbol *symbol, Name name);
MethodSymbol *class_own_method(ClassTable *table, const ClassSymbol *symbol, Name name,
                               JavaTypeList parameter_types);

bool erasures_equal(ClassTable *table, JavaTypeList left, JavaTypeList right);

/* members.c */

/* As `class_find_member_class`, for a name that is written in `scope`. */
ClassSymbol *scope_member_class(ClassTable *table, const Scope *scope, ClassSymbol *symbol,
                                Name name);

/* implicit_members.c */

void class_add_implicit_members(ClassTable *table, ClassSymbol *symbol);

/* A method with no parameters yet, which is not yet a member. */
MethodSymbol *implicit_method_new(ClassTable *table, ClassSymbol *owner, ImplicitKind implicit,
                                  const char *name, AstModifiers modifiers, JavaType *result);

/* unseen_members.c */

/* Adds an IMPLICIT_UNSEEN method for each that a source's class has, or may have, but lacks here.
 */
void class_add_unseen_members(ClassTable *table, ClassSymbol *symbol);

/* namesakes.c */

/* Records that the top-level class `second` has the name of `first`. */
void namesakes_add(ClassTable *table, ClassSymbol *first, ClassSymbol *second);

/* Do the two stand under the same folder of sources? */
bool units_share_root(const AstUnit *one, const AstUnit *other);

/* Of the classes with the name of `symbol`, the one that `scope` means. */
ClassSymbol *namesakes_choose(ClassTable *table, const Scope *scope, ClassSymbol *symbol);

/* skeleton.c */

typedef struct Skeleton {
  AstClass *declaration;
  const Scope *unit_scope;
} Skeleton;

/* Makes `skeleton`, which stands directly in `outer`, the specification of a declared class. */
void class_attach_skeleton(ClassTable *table, ClassSymbol *symbol, AstClass *skeleton,
                           const Scope *outer);

void class_add_skeleton_members(ClassTable *table, ClassSymbol *symbol);

/* compiled_class.c */

/* Loads `symbol` from `file` alone. */
void class_load_compiled(ClassTable *table, ClassSymbol *symbol, const ClassFile *file);

/* Each adds from `symbol->class_file` what a spec has not given. */
void class_merge_compiled_outline(ClassTable *table, ClassSymbol *symbol);
void class_merge_compiled_header(ClassTable *table, ClassSymbol *symbol);
void class_merge_compiled_members(ClassTable *table, ClassSymbol *symbol);

/* Each adds from `symbol->generated` what the source lacks. */
void class_merge_generated_classes(ClassTable *table, ClassSymbol *symbol);
void class_merge_generated_members(ClassTable *table, ClassSymbol *symbol);

/* resolve_type.c */

/* The class that a written type names, whatever its arguments; NULL if it is no class. */
ClassSymbol *scope_resolve_class(ClassTable *table, const Scope *scope, AstType *written);

/* imports.c */

/* The class that the package or imports of the unit give a simple name, or NULL. */
ClassSymbol *unit_find_class(ClassTable *table, const Scope *unit_scope, Name name);

/* modules.c */

/* The packages that `import module` brings in from `module`; none if it is not known. */
NameList module_imported_packages(ClassTable *table, Name module);

/* scope.c */

/* Loads `symbol`. If it is missing, warns of it once, as `name`. */
ClassSymbol *scope_need_class(ClassTable *table, const Scope *scope, Span span, ClassSymbol *symbol,
                              Name name);
