/* project.h: the options that a project gives by its file `surety.conf`, or by its layout.
 *
 * docs/projects.md describes the file. An option on the command line replaces a setting that has
 * one value, and adds to one that has several. */
#pragma once

#include "front/cli/arguments.h"

/* Completes `options` from the nearest project file in or above `folder`. If they still have no
 * paths, those become the source roots of the Maven or Gradle project there, if any. */
void project_apply(Options *options, Diagnostics *diagnostics, const char *folder);

/* Do the paths of `options` take in every source file of the working directory's project? One that
 * has no paths or source roots is taken to be all that lies in its folder. */
bool project_has_all_sources(Arena *arena, const Options *options);

/* Does the file at `path` lie above the working directory's project, and above other sources too,
 * as the baseline of all modules does for one of them? */
bool project_shares_file(Arena *arena, const char *path);
