/* arguments.h: reading the command line. */
#pragma once

#include "front/driver/options.h"

typedef struct OptionSyntax {
  const char *name;  /* without the dashes */
  const char *value; /* what the help calls its value; NULL if it takes none */
  unsigned commands; /* bit `1 << command` is set for each command that takes it */
  const char *summary;
  char letter; /* its short form, or 0 */
} OptionSyntax;

typedef struct CommandSyntax {
  const char *name;
  const char *operands;
  const char *summary;
  const char *examples; /* whole lines */
} CommandSyntax;

extern const OptionSyntax OPTION_SYNTAX[OPTION_COUNT];
extern const CommandSyntax COMMAND_SYNTAX[COMMAND_NONE];

/* Reads the command line, and then the project's file and layout. Adds an error for each misuse.
 * The options live in the diagnostics' arena, until `options_free`. */
Options options_parse(Diagnostics *diagnostics, int count, char **words);

/* COMMAND_NONE if there is none of that name. */
Command options_find_command(const char *name);

bool option_applies(OptionKind kind, Command command);

/* Gives an option its value, which is NULL if it takes none, or reports what is wrong with that.
 * `place` is where a file gives it, and zeroed for the command line. */
void options_set(Options *options, Diagnostics *diagnostics, OptionKind kind, const char *value,
                 Span place);

/* Appends to one of the lists of `Options`. */
void options_append(Arena *arena, NameList *list, const char *text);
