/* layout.h: finds a project, and its sources, by the conventions of Maven and Gradle.
 *
 * Paths stay relative if they are given so, since reports show them. */
#pragma once

#include "core/base/name.h"

/* `path` as seen from outside `folder`. */
const char *layout_join(Arena *arena, const char *folder, const char *path);

/* The nearest of `folder` and those above it that holds a file with one of `names`, which end
 * with a NULL; or NULL. */
const char *layout_find_above(Arena *arena, const char *folder, const char *const *names);

/* Likewise, for the build files of Maven and Gradle. */
const char *layout_find_build(Arena *arena, const char *folder);

/* Each `src/main/java` of the nearest project at or above `folder`, its modules included, sorted.
 */
NameList layout_source_roots(Arena *arena, const char *folder);

/* The folders where the builds have put the compiled classes of the modules that `paths` lie in or
 * hold, as far as they exist. */
NameList layout_compiled_classes(Arena *arena, NameList paths);

/* Likewise the files to which the recipes of docs/ci.md have the build write its class path. */
NameList layout_class_path_files(Arena *arena, NameList paths);

/* Is `path` one of `places`, or below one? Symbolic links are followed. */
bool layout_is_within(const char *path, NameList places);

/* Is a source file at or below `path` not within `places`? Hidden files do not count. */
bool layout_has_sources_outside(const char *path, NameList places);
