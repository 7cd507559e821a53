/* class_path.h: finds compiled classes in folders, jars and jmods, and in the installed JDK.
 *
 * The jmods of a JDK are opened on first need. A damaged archive or class file is named
 * in one error, and then counts as absent. */
#pragma once

#include "core/base/diagnostic.h"
#include "front/java/classfile/jdk.h"
#include "front/java/symbols/class_file.h"

typedef struct ClassPath ClassPath;

/* Searches `entries` (up to a NULL; or NULL), then `jdk` (or NULL). An entry is a folder, a jar, a
 * jmod, or a folder followed by a `*` for all its jars. A jar is followed by the `Class-Path` of
 * its manifest. An entry that is missing or is no archive draws a warning. Class files live in
 * `arena`. */
ClassPath *class_path_new(Arena *arena, Diagnostics *diagnostics, const char *const *entries,
                          const Jdk *jdk);
void class_path_free(ClassPath *path);

/* The folders and archives that are searched before the JDK, in order. */
ClassFileNames class_path_locations(const ClassPath *path);

ClassFileFinder class_path_finder(ClassPath *path);
