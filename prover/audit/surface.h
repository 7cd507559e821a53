/* surface.h: what a library offers to its clients, as read off the program with no solver: where
 * they can enter it, what they can override or assign, and which code leads to `Unsafe`.
 *
 * A client is outside the library's packages. */
#pragma once

#include "core/calculus/expr.h"

typedef struct Analysis Analysis;
typedef struct Surface Surface;

/* It lives in `arena`. `compiled_users` are the methods of the class path that may use `Unsafe`. */
Surface *surface_new(Arena *arena, Analysis *analysis, MethodList compiled_users);

/* Methods */

/* Can a client name it in a call? */
bool surface_is_api(const Surface *surface, const Method *method);

/* Can it start while a client has control? An API can, as can a class initialiser, a hook of
 * serialisation, and an override of a method that clients or the JDK call. */
bool surface_is_entry(const Surface *surface, const Method *method);

/* Is it a method of `Unsafe` that can break memory safety, modelled or not? */
bool method_is_unsafe_operation(const Method *method);

/* If `call` may use `Unsafe` where no run can follow, a message that says so; otherwise NULL. */
const char *surface_hidden_use(const Surface *surface, const Expr *call);

/* Is it a call of an operation, of an `unsafe` method, or a hidden use? */
bool surface_is_unsafe_call(const Surface *surface, const Expr *expr);

bool surface_reaches_unsafe(const Surface *surface, const Method *method);

/* `method`, if it is marked `unsafe`; else such a method that it overrides; else NULL. */
const Method *method_constrained_by(const Method *method);

/* `method` and all with a source that it can call, each once. A lambda or an anonymous class counts
 * as called where it is made. */
MethodList surface_callees(const Surface *surface, Arena *arena, const Method *method);

/* `method` and all that can call it. */
MethodList surface_callers(const Surface *surface, Arena *arena, const Method *method);

/* The methods with a source whose own body has an expression that passes `test`, and those that can
 * call them. They are in the order of their numbers. */
typedef bool ExprTest(const Expr *expr, const void *context);
MethodList surface_reaching(const Surface *surface, Arena *arena, ExprTest *test,
                            const void *context);

/* The expressions of its body, outermost first. */
ExprList surface_code(const Surface *surface, const Method *method);

/* The initialiser of the class that `expr` uses, if that has a source; or NULL. */
const Method *expr_initialiser(const Expr *expr);

/* Classes */

bool surface_is_visible(const Surface *surface, const Class *class);
bool surface_is_extensible(const Surface *surface, const Class *class);

/* May a client's subclass of `class` put its own code in the place of `method`? */
bool surface_is_overridable(const Surface *surface, const Class *class, const Method *method);

/* `class` and all that extend or implement it, each once. */
ClassList class_and_subtypes(Arena *arena, const Class *class);

/* May code that its initialiser sets off see its static fields unassigned? */
bool surface_has_initialiser_cycle(const Surface *surface, const Class *class);

/* Fields */

typedef enum {
  FIELD_OPEN = 1 << 0,    /* code that is not followed may assign or copy it */
  FIELD_MUTABLE = 1 << 1, /* assigned after construction, or open */
  FIELD_NAMED = 1 << 2,   /* a string has its name, so `Unsafe` may be given its offset */
  FIELD_BLOCK = 1 << 3,   /* it takes the address of a block just as that was allocated */
} FieldTrait;

bool surface_field_is(const Surface *surface, const Field *field, FieldTrait trait);

/* Does the given code make an atomic or volatile access, or speak of alignment? */
bool surface_needs_alignment(const Surface *surface);

/* May it compare the addresses of two blocks? */
bool surface_compares_addresses(const Surface *surface);
