/* project.h: the options that a project gives by its file `surety.conf`, or by its layout.
 *
 * docs/projects.md describes the file. An option on the command line replaces a setting that has
 * one value, and adds to one that has several. */
#pragma once

#include "front/cli/arguments.h"

/* Completes `options` from the nearest project file in or above `folder`. If they still have no
 * paths, those become the source roots of the Maven or Gradle project there, if any. */
void project_apply(Options *options, Diagnostics *diagnostics, const char *folder);
