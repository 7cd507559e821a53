/* callback.h: what the user's own objects do when code that we cannot see calls them back. A
 * contract takes callbacks to change nothing, but a known body counts for what it is. */
#pragma once

#include "prover/engine/call/call.h"

/* The nearest superclass that has no source, or NULL. */
const Class *callback_library_base(const Class *class);

/* The user's methods that unseen code may run on an object of `class` that it holds as a `view`. */
MethodList callback_methods(Proof *proof, const Class *class, const Class *view);

typedef enum { CALLED_BACK_INTERFACES, CALLED_BACK_ALL } CalledBack;

/* Forgets, in the states of `out` from `first` on, what the arguments' own methods may write.
 * One of those that may lose a resource makes `noleak` unknown. */
void callback_forget_writes(Proof *proof, const Call *call, CalledBack which, StateList *out,
                            uint32_t first);
