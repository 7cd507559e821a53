/* access.h: what code can reach from where it stands: members (JLS 6.6), enclosing instances, and
 * the locals that lambdas and local classes must capture for it. */
#pragma once

#include "front/java/check/checker.h"

/* Is the code in a `.spec` file? No compiler holds those to the rules of Java. */
bool access_is_in_skeleton(const Checker *checker);

/* Does a declaration with these modifiers exist here? Ghosts and models do only in contracts. */
bool access_can_see(const Checker *checker, AstModifiers modifiers);

/* Does `heir` declare or inherit a member of `owner` that has these modifiers? */
bool access_is_inherited(Checker *checker, ClassSymbol *heir, ClassSymbol *owner,
                         AstModifiers modifiers);

/* May the code use a member of `owner` on an object of the type `receiver`? That is NULL for
 * `super` and where there is no target. */
bool access_is_allowed(Checker *checker, ClassSymbol *owner, AstModifiers modifiers,
                       JavaType *receiver);

/* The class from which `import` brings in static members called `name`, or NULL. Only imports on
 * demand count if `on_demand` is set, and only the others if not. */
ClassSymbol *access_imported_from(Checker *checker, const AstImport *import, Name name,
                                  bool on_demand);

/* Could `name`, which is not found, be a member of a class around the code or of a static import
 * that we cannot see in full? Then the body is marked as unsupported. */
bool access_doubts_name(Checker *checker, Span span, Name name);

/* The innermost link that is a SCOPE_LAMBDA or a SCOPE_MEMBER. */
const Scope *access_current_body(const Checker *checker);

/* Does the code run before the `this(...)` or `super(...)` of its constructor has returned? */
bool access_is_in_prologue(const Checker *checker);

/* Is the `this` of the enclosing class `symbol` at hand? If so, notes that the code uses it. */
bool access_instance(Checker *checker, ClassSymbol *symbol);

/* The innermost class whose `this` can enclose an object of `inner`, or NULL after an error. */
ClassSymbol *access_enclosing_instance(Checker *checker, Span span, ClassSymbol *inner);

/* Notes that the code reads the local `variable`. */
void access_local(Checker *checker, Span span, VariableSymbol *variable);

/* Notes that code in `scope` creates or extends `symbol`, which may be a local class. */
void access_class(Checker *checker, const Scope *scope, ClassSymbol *symbol);

/* Completes all lists of captures, at the end of an outermost body. */
void access_finish(Checker *checker);
