/* help.h: the text of `--help`. */
#pragma once

#include "front/cli/arguments.h"

/* Prints the help for `command` to standard output; for COMMAND_NONE, that for all of them. */
void help_print(Command command);
