/* The methods that a call may mean (JLS 15.12.2.1). */
#include "front/java/check/access.h"
#include "front/java/check/overload/overload.h"

static void add_candidate(Checker *checker, Overloads *overloads, Candidate candidate,
                          bool is_allowed) {
  if (!access_can_see(checker, candidate.method->modifiers))
    return;
  LIST_EACH (other, overloads->candidates)
    if (other.method == candidate.method)
      return;
  if (is_allowed)
    LIST_PUSH(checker->arena, &overloads->candidates, candidate);
  else
    LIST_PUSH(checker->arena, &overloads->inaccessible, candidate);
}

/* `method` as a member of the class type `site`. */
static Candidate member_of(Checker *checker, JavaType *site, MethodSymbol *method) {
  Candidate candidate = {.method = method, .variables = method->type_parameters};
  ClassSymbol *owner = method->owner;
  if ((method->modifiers & AST_STATIC) || owner->type_parameters.count == 0)
    return candidate;
  JavaType *supertype = java_as_super(checker->table, site, owner);
  if (!supertype || supertype->arguments.count == 0)
    return (Candidate){.method = method, .is_raw = true};
  candidate.site = (TypeSubstitution){owner->type_parameters, supertype->arguments};
  return candidate;
}

/* Two methods of Object have a result that depends on the receiver (JLS 4.3.2, 10.7). */
static JavaType *special_result(Checker *checker, JavaType *site, const MethodSymbol *method) {
  ClassTable *table = checker->table;
  if (!type_is_object(checker, method->owner->erasure))
    return NULL;
  JavaType *bound = type_upper_bound(checker, site);
  if (bound->kind == JAVA_ARRAY && strcmp(method->name, "clone") == 0)
    return bound;
  if (strcmp(method->name, "getClass") != 0 || method->result->kind != JAVA_CLASS ||
      method->result->arguments.count != 1 || site->has_unknowns)
    return NULL;
  JavaTypeList arguments = {0};
  LIST_PUSH(checker->arena, &arguments,
            java_wildcard_type(table, java_erasure(table, site), false));
  return java_class_type(table, method->result->symbol, arguments);
}

/* In a raw type, a method no longer overrides one whose parameters erase to other types. */
static void add_uncovered(Checker *checker, Overloads *overloads, JavaType *raw,
                          MethodSymbol *method) {
  MethodSymbolList overridden = method_overridden(checker->table, method);
  LIST_EACH (other, overridden) {
    bool differs = false;
    LIST_EACH (parameter, other->parameter_types)
      differs |= java_erasure(checker->table, parameter) !=
                 java_erasure(checker->table, method->parameter_types.items[parameter_index]);
    if (differs && (other->modifiers & AST_PUBLIC))
      add_candidate(checker, overloads, member_of(checker, raw, other), true);
  }
}

/* Adds the methods that `overloads->site` has from `part`, which is itself or a bound of it. */
static void add_methods_of_part(Checker *checker, Overloads *overloads, JavaType *part, Name name,
                                JavaType *receiver) {
  part = type_capture(checker, type_upper_bound(checker, part));
  if (part->kind == JAVA_INTERSECTION)
    LIST_EACH (smaller, part->parts)
      add_methods_of_part(checker, overloads, smaller, name, receiver);
  if (part->kind == JAVA_ARRAY)
    part = known_type(checker->table, KNOWN_OBJECT);
  if (part->kind != JAVA_CLASS)
    return;
  MethodSymbolList methods = class_find_methods(checker->table, part->symbol, name);
  LIST_EACH (method, methods) {
    ClassSymbol *owner = method->owner;
    if (!access_is_inherited(checker, part->symbol, owner, method->modifiers))
      continue;
    Candidate candidate = member_of(checker, part, method);
    candidate.result = special_result(checker, overloads->site, method);
    add_candidate(checker, overloads, candidate,
                  candidate.result ||
                      access_is_allowed(checker, owner, method->modifiers, receiver));
    if (candidate.is_raw)
      add_uncovered(checker, overloads, part, method);
  }
}

void overload_add_methods(Checker *checker, Overloads *overloads, JavaType *site, Name name,
                          JavaType *receiver) {
  overloads->site = site;
  add_methods_of_part(checker, overloads, site, name, receiver);
}

void overload_add_imported(Checker *checker, Overloads *overloads, Name name, bool on_demand) {
  const AstUnit *unit = checker->scope->unit;
  for (uint32_t i = 0; i < unit->imports.count; i++) {
    ClassSymbol *symbol = access_imported_from(checker, &unit->imports.items[i], name, on_demand);
    if (!symbol)
      continue;
    MethodSymbolList methods = class_find_methods(checker->table, symbol, name);
    LIST_EACH (method, methods)
      if (method->modifiers & AST_STATIC)
        add_candidate(checker, overloads, member_of(checker, symbol->erasure, method),
                      access_is_allowed(checker, method->owner, method->modifiers, NULL));
  }
}

/* Leaves the class's own type parameters to be inferred with those of the constructor. */
static void make_diamond(Checker *checker, Candidate *candidate, JavaType *created) {
  ClassSymbol *symbol = created->symbol;
  uint32_t outer_count = symbol->type_parameters.count - symbol->own_type_parameter_count;
  JavaTypeList variables = {0};
  for (uint32_t i = outer_count; i < symbol->type_parameters.count; i++)
    LIST_PUSH(checker->arena, &variables, symbol->type_parameters.items[i]);
  LIST_APPEND(checker->arena, &variables, candidate->method->type_parameters);
  candidate->variables = variables;
  candidate->site = (TypeSubstitution){symbol->type_parameters, created->arguments};
  candidate->site.variables.count = candidate->site.values.count = outer_count;
  candidate->result = symbol->type;
}

void overload_add_constructors(Checker *checker, Overloads *overloads, JavaType *created,
                               bool is_diamond, bool is_for_subclass) {
  ClassTable *table = checker->table;
  ClassSymbol *symbol = class_complete(table, created->symbol);
  overloads->site = created;
  overloads->name = symbol->name;
  ClassSymbol *owner = class_is_interface(symbol) ? known_class(table, KNOWN_OBJECT) : symbol;
  MethodSymbolList constructors =
      class_find_methods(table, owner, name_intern(checker->names, "<init>"));
  LIST_EACH (constructor, constructors) {
    Candidate candidate = member_of(checker, created, constructor);
    if (is_diamond)
      make_diamond(checker, &candidate, created);
    else
      candidate.result = created;
    AstModifiers modifiers = constructor->modifiers & ~(AstModifiers)AST_PROTECTED;
    add_candidate(checker, overloads, candidate,
                  (is_for_subclass && modifiers != constructor->modifiers) ||
                      access_is_allowed(checker, owner, modifiers, NULL));
  }
}
