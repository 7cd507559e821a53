/* library_names.h: what a message calls the parts of the library's models.
 *
 * A model has classes and fields that the JDK lacks, or keeps to itself. They mean nothing to the
 * author of the code, so a message speaks of the public type or the whole object instead. */
#pragma once

#include "core/calculus/program.h"

/* `class`, or the nearest public supertype if it is anonymous or private to a model. */
const Class *library_public_class(const Class *class);

/* Is it a helper of a model, which no program can call? */
bool library_hides_method(const Method *method);

/* Is it a ghost field of a model, or one that no program can read? */
bool library_hides_field(const Field *field);

/* How a contract asks for the value of such a field: `size()`, `isFixed`. NULL if the value would
 * tell a reader nothing. */
const char *library_query_for(const Field *field);

/* What a static ghost field stands for, such as "the file system"; or NULL. */
const char *library_phrase_for(const Field *field);
