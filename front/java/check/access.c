#include "front/java/check/access.h"

#include "front/java/check/outermost.h"
#include "front/java/check/poly.h"

bool access_is_in_skeleton(const Checker *checker) {
  return checker->scope->unit->dialect == AST_DIALECT_SPEC;
}

bool access_can_see(const Checker *checker, AstModifiers modifiers) {
  return checker->contract || !(modifiers & (AST_GHOST | AST_MODEL));
}

bool access_is_inherited(Checker *checker, ClassSymbol *heir, ClassSymbol *owner,
                         AstModifiers modifiers) {
  return class_inherits(heir, owner, modifiers) ||
         (checker->contract && (modifiers & (AST_SPEC_PUBLIC | AST_SPEC_PROTECTED)));
}

static ClassSymbol *top_level_class(Checker *checker, ClassSymbol *symbol) {
  while (class_load(checker->table, symbol)->enclosing)
    symbol = symbol->enclosing;
  return symbol;
}

static bool may_use_protected(Checker *checker, ClassSymbol *owner, JavaType *receiver) {
  for (ClassSymbol *around = checker->scope->owner; around; around = around->enclosing)
    if (!class_is_interface(around) && class_is_subclass(checker->table, around, owner) &&
        (!receiver || type_is_subtype_of(checker, receiver, around->erasure)))
      return true;
  return false;
}

bool access_is_allowed(Checker *checker, ClassSymbol *owner, AstModifiers modifiers,
                       JavaType *receiver) {
  if (modifiers & AST_PUBLIC)
    return true;
  if (modifiers & AST_PRIVATE)
    return top_level_class(checker, owner) == top_level_class(checker, checker->scope->owner);
  if (owner->package == checker->scope->unit->package)
    return true;
  return (modifiers & AST_PROTECTED) &&
         may_use_protected(checker, owner, modifiers & AST_STATIC ? NULL : receiver);
}

static bool may_import(const AstImport *import, Name name) {
  return import->is_static && (import->is_on_demand || LIST_LAST(import->path).text == name);
}

ClassSymbol *access_imported_from(Checker *checker, const AstImport *import, Name name,
                                  bool on_demand) {
  bool counts = import->is_on_demand == on_demand && may_import(import, name);
  return counts ? import_qualifier(checker->table, checker->scope, import) : NULL;
}

bool access_doubts_name(Checker *checker, Span span, Name name) {
  for (ClassSymbol *around = checker->scope->owner; around; around = around->enclosing)
    if (checker_doubts_members(checker, span, around->erasure, name))
      return true;
  LIST_EACH (import, checker->scope->unit->imports) {
    if (!may_import(&import, name))
      continue;
    ClassSymbol *symbol = import_qualifier(checker->table, checker->scope, &import);
    if (!symbol)
      checker_unsupported(checker, span, "needs %s, which may come from a missing type: %s", name,
                          span_text(checker->arena, import.span));
    if (!symbol || checker_doubts_members(checker, span, symbol->erasure, name))
      return true;
  }
  return false;
}

const Scope *access_current_body(const Checker *checker) {
  const Scope *link = checker->scope;
  while (link->outer && link->kind != SCOPE_LAMBDA && link->kind != SCOPE_MEMBER)
    link = link->outer;
  return link;
}

/* Enclosing instances */

/* The link that decides which objects are at hand. A contract may speak of an unfinished one. */
static const Scope *instance_link(const Checker *checker) {
  const Scope *link = checker->scope;
  while (link->kind != SCOPE_MEMBER && link->kind != SCOPE_CLASS && link->kind != SCOPE_EPILOGUE &&
         (link->kind != SCOPE_PROLOGUE || checker->contract))
    link = link->outer;
  return link;
}

bool access_is_in_prologue(const Checker *checker) {
  return instance_link(checker)->kind == SCOPE_PROLOGUE;
}

/* The class of the innermost object that the code has at hand, or NULL. */
static ClassSymbol *nearest_instance(const Checker *checker) {
  const Scope *link = instance_link(checker);
  if (link->kind == SCOPE_PROLOGUE)
    return link->owner->outer_instance;
  return link->is_static ? NULL : link->owner;
}

bool access_instance(Checker *checker, ClassSymbol *symbol) {
  ClassSymbol *instance = nearest_instance(checker);
  while (instance && instance != symbol)
    instance = instance->outer_instance;
  if (!instance)
    return false;
  for (const Scope *link = checker->scope; link->kind != SCOPE_CLASS; link = link->outer)
    if (link->kind == SCOPE_LAMBDA)
      link->poly->function->symbol->uses_this = true;
  return true;
}

ClassSymbol *access_enclosing_instance(Checker *checker, Span span, ClassSymbol *inner) {
  ClassSymbol *needed = inner->outer_instance;
  for (ClassSymbol *instance = nearest_instance(checker); instance;
       instance = instance->outer_instance) {
    bool serves = inner->nesting == NESTING_MEMBER
                      ? class_is_subclass(checker->table, instance, needed)
                      : instance == needed;
    if (serves && access_instance(checker, instance))
      return instance;
  }
  if (!checker_doubts_type(checker, span, checker->scope->owner->erasure))
    checker_error(checker, span, "%s needs an enclosing instance of %s, and there is none here",
                  inner->name, needed->name);
  return NULL;
}

/* Captures */

static bool add_capture(Checker *checker, VariableSymbolList *captures, VariableSymbol *variable) {
  LIST_EACH (captured, *captures)
    if (captured == variable)
      return false;
  LIST_PUSH(checker->arena, captures, variable);
  return true;
}

/* What lies between some code and the declaration of a local. */
typedef struct Distance {
  const Scope *declaration; /* NULL if it is not in scope */
  bool leaves_body;
  bool leaves_static_code;
} Distance;

static Distance distance_to(const Scope *scope, const VariableSymbol *variable) {
  Distance distance = {0};
  for (; scope && (scope->kind != SCOPE_VARIABLE || scope->variable != variable);
       scope = scope->outer) {
    distance.leaves_body |= scope->kind == SCOPE_LAMBDA || scope->kind == SCOPE_CLASS;
    distance.leaves_static_code |= scope->kind == SCOPE_MEMBER && scope->is_static;
    distance.leaves_static_code |=
        scope->kind == SCOPE_CLASS && !scope->owner->outer_instance &&
        scope->owner->nesting != NESTING_ANONYMOUS &&
        (scope->owner->kind != AST_CLASS_PLAIN || scope->owner->nesting == NESTING_MEMBER);
  }
  distance.declaration = scope;
  return distance;
}

/* Makes each lambda and class from `scope` out to `end` capture `variable`. Is that news? */
static bool capture_between(Checker *checker, const Scope *scope, const Scope *end,
                            VariableSymbol *variable) {
  bool is_news = false;
  for (; end && scope != end; scope = scope->outer)
    if (scope->kind == SCOPE_LAMBDA)
      is_news |= add_capture(checker, &scope->poly->function->symbol->captures, variable);
    else if (scope->kind == SCOPE_CLASS)
      is_news |= add_capture(checker, &scope->owner->captures, variable);
  return is_news;
}

void access_local(Checker *checker, Span span, VariableSymbol *variable) {
  if (variable->constant || checker->contract)
    return;
  Distance distance = distance_to(checker->scope, variable);
  if (!distance.leaves_body)
    return;
  if (distance.leaves_static_code)
    checker_error(checker, span, "static code cannot use the local '%s' from around its class",
                  variable->name);
  capture_between(checker, checker->scope, distance.declaration, variable);
  LIST_PUSH(checker->arena, &checker->outermost->captured_uses, (CapturedUse){variable, span});
}

void access_class(Checker *checker, const Scope *scope, ClassSymbol *symbol) {
  const ClassSymbol *around = symbol;
  while (around && around->nesting == NESTING_MEMBER)
    around = around->enclosing;
  if (around && around->nesting != NESTING_TOP_LEVEL)
    LIST_PUSH(checker->arena, &checker->outermost->local_class_uses,
              (LocalClassUse){symbol, scope});
}

static bool pass_on_captures(Checker *checker) {
  bool is_news = false;
  LIST_EACH (use, checker->outermost->local_class_uses)
    LIST_EACH (variable, use.symbol->captures)
      is_news |= capture_between(checker, use.scope, distance_to(use.scope, variable).declaration,
                                 variable);
  return is_news;
}

/* A local that is declared without a value may be assigned once and still be effectively final. */
static bool surely_changes(const VariableSymbol *variable) {
  return variable->is_reassigned &&
         (variable->kind != SYMBOL_LOCAL || variable->declaration->initialiser);
}

void access_finish(Checker *checker) {
  for (bool is_news = true; is_news;)
    is_news = pass_on_captures(checker);
  LIST_EACH (use, checker->outermost->captured_uses)
    if (surely_changes(use.variable))
      checker_error(checker, use.span,
                    "a lambda or local class uses '%s', which is not effectively final",
                    use.variable->name);
}
