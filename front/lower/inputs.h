/* inputs.h: finds and parses the files that a command names. */
#pragma once

#include "front/java/syntax/ast.h"
#include "front/lower/lower.h"

typedef LIST(AstUnit *) AstUnitList;

/* The Java files under `request->paths`: each once, a folder's in order of their names. A path
 * that is missing or unreadable, or that holds none, is an error. */
AstUnitList inputs_read_sources(const LowerRequest *request);

/* Likewise the `.spec` files under `request->specs`, where a folder may hold none. */
AstUnitList inputs_read_specs(const LowerRequest *request);

/* Reports each entry of the source path that is not a folder. */
void inputs_check_sourcepath(const LowerRequest *request);
