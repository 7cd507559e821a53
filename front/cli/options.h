/* options.h: the command line, parsed. */
#pragma once

#include "front/cli/selection.h"
#include "front/cli/workers.h"
#include "prover/engine/verify.h"

typedef enum {
  COMMAND_VERIFY,
  COMMAND_EXPLAIN,
  COMMAND_CORE,
  COMMAND_RUN,
  COMMAND_ENTAIL,
  COMMAND_NONE, /* only with `--help` or `--version` */
} Command;

typedef enum { FORMAT_TEXT, FORMAT_JSON } Format;

typedef struct Options {
  Command command;
  bool wants_help;
  bool wants_version;

  /* Each list is followed by a NULL that it does not count. An empty one has no items at all. */
  NameList paths;
  NameList arguments; /* for the `main` that `run` calls */
  NameList classpath;
  NameList sourcepath;
  NameList specs;

  const char *encoding; /* or NULL */
  Selection *selection; /* NULL selects everything */
  Format format;
  VerifyOptions verify;
  WorkerLimits limits;
  bool wants_stats;
  bool skips_optimizer;
} Options;

typedef enum {
  OPTION_ONLY,
  OPTION_EXCLUDE,
  OPTION_REQUIRE,
  OPTION_INTS,
  OPTION_NON_NULL,
  OPTION_OOM,
  OPTION_CLASSPATH,
  OPTION_SOURCEPATH,
  OPTION_SPECS,
  OPTION_ENCODING,
  OPTION_FORMAT,
  OPTION_STATS,
  OPTION_NO_OPTIMIZE,
  OPTION_JOBS,
  OPTION_TIMEOUT,
  OPTION_MEMORY,
  OPTION_HELP,
  OPTION_VERSION,
} OptionKind;

enum { OPTION_COUNT = OPTION_VERSION + 1 };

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

/* Adds an error for each misuse. The options live in the diagnostics' arena, except for the
 * selection, which the caller frees. */
Options options_parse(Diagnostics *diagnostics, int count, char **words);
