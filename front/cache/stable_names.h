/* stable_names.h: a name for each class, field and method that outlasts the run.
 *
 * A number changes whenever something is added before it. A name is a hash of the qualified name,
 * and is never 0. */
#pragma once

#include "core/calculus/program.h"
#include "front/cache/digest.h"

enum { STABLE_NAME_BITS = 56 };

typedef struct StableNames StableNames;

StableNames *stable_names_new(Arena *arena, const Program *program);
void stable_names_free(StableNames *names);

/* Each gives 0 for NULL. The field must be the program's own, and no stand-in. */
uint64_t stable_name_of_class(const StableNames *names, const Class *class);
uint64_t stable_name_of_field(const StableNames *names, const Field *field);
uint64_t stable_name_of_method(const StableNames *names, const Method *method);

/* Each gives NULL if the program has none of that name. */
const Class *stable_names_class(const StableNames *names, uint64_t name);
const Field *stable_names_field(const StableNames *names, uint64_t name);
const Method *stable_names_method(const StableNames *names, uint64_t name);
