/* class_path.h: finds compiled classes in folders, jars and jmods, and in the installed JDK.
 *
 * The modules of the JDK are opened on first need. A damaged archive or class file is named
 * in one error, and then counts as absent. */
#pragma once

#include "core/base/diagnostic.h"
#include "front/java/symbols/class_file.h"

typedef struct ClassPath ClassPath;

/* The home of the JDK that JAVA_HOME names, or else of the `javac` on the PATH; NULL if neither has
 * jmods. The caller frees it with `g_free`. */
char *class_path_find_jdk(void);

/* Searches `entries` (up to a NULL; or NULL), then the JDK at `jdk_home` (or NULL). An entry is a
 * folder, a jar, a jmod, or a folder followed by a `*` for all its jars; one that does not exist is
 * an error. Class files live in `arena`. */
ClassPath *class_path_new(Arena *arena, Diagnostics *diagnostics, const char *const *entries,
                          const char *jdk_home);
void class_path_free(ClassPath *path);

ClassFileFinder class_path_finder(ClassPath *path);
