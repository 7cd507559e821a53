/* name_pattern.h: the patterns by which tables name the JDK's classes and methods.
 *
 * A pattern is a list of globs, joined by `|`. In a glob, `*` stands for any run of characters. */
#pragma once

#include "core/calculus/program.h"

bool pattern_matches(const char *pattern, const char *text);

/* Does it match the qualified name of `class`, or of one of its supertypes? */
bool pattern_matches_class(const char *pattern, const Class *class);
