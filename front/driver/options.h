/* options.h: what a run is asked to do, by the command line and the project file. */
#pragma once

#include "core/base/limits.h"
#include "front/cache/digest.h"
#include "front/driver/workers.h"
#include "front/project/suppression.h"
#include "front/report/report.h"
#include "prover/engine/verify.h"

typedef enum {
  COMMAND_VERIFY,
  COMMAND_INFER,
  COMMAND_CHECK,
  COMMAND_EXPLAIN,
  COMMAND_LINEARIZE,
  COMMAND_ROBUST,
  COMMAND_AUDIT,
  COMMAND_PROTOCOL,
  COMMAND_MERGE,
  COMMAND_COMPARE,
  COMMAND_CORE,
  COMMAND_RUN,
  COMMAND_ENTAIL,
  COMMAND_LSP,
  COMMAND_NONE, /* only with `--help` or `--version` */
} Command;

typedef enum {
  OPTION_ONLY,
  OPTION_EXCLUDE,
  OPTION_EXCLUDE_FILES,
  OPTION_REQUIRE,
  OPTION_INTS,
  OPTION_NON_NULL,
  OPTION_OOM,
  OPTION_WORLD,
  OPTION_THREADS,
  OPTION_CALLS,
  OPTION_NEW,
  OPTION_EFFECTS,
  OPTION_UNBOUNDED,
  OPTION_CLASSPATH,
  OPTION_SOURCEPATH,
  OPTION_SPECS,
  OPTION_ENCODING,
  OPTION_FORMAT,
  OPTION_ASSUMPTIONS,
  OPTION_HTML,
  OPTION_BASELINE,
  OPTION_WRITE_BASELINE,
  OPTION_FAIL_ON,
  OPTION_WRITE,
  OPTION_CERTIFICATE,
  OPTION_NO_INFER,
  OPTION_WITNESSES,
  OPTION_STATS,
  OPTION_NO_OPTIMIZE,
  OPTION_JOBS,
  OPTION_SHARD,
  OPTION_CACHE,
  OPTION_NO_CACHE,
  OPTION_WORK,
  OPTION_TIMEOUT,
  OPTION_MEMORY,
  OPTION_MAX_FILE_SIZE,
  OPTION_MAX_NESTING,
  OPTION_STDIO,
  OPTION_HELP,
  OPTION_VERSION,
} OptionKind;

enum { OPTION_COUNT = OPTION_VERSION + 1 };

/* A level that the project file demands of some methods. */
typedef struct Requirement {
  Guarantee level;
  Selection *methods;
} Requirement;

enum { SHARDS_MOST = 1000 };

/* `--shard 2/3`. Zeroed for a run that does all the work. */
typedef struct Shard {
  uint32_t number; /* from 1 */
  uint32_t count;
} Shard;

typedef struct Options {
  Command command;
  const char *command_name;
  bool wants_help;
  bool wants_version;

  /* Each list is followed by a NULL that it does not count. An empty one has no items at all. */
  NameList paths;
  NameList arguments; /* for the `main` that `run` calls */
  NameList classpath;
  NameList sourcepath;
  NameList specs;
  NameList only; /* the patterns of `selection` */
  NameList exclude;
  NameList makers; /* the expressions of `--new` */
  NameList excluded_files;
  NameList project_paths; /* `paths` of the project file */
  NameList spelled; /* the options of the command line, as `--name=value`, for `lsp` to pass on */

  const char *encoding; /* or NULL */
  Selection *selection; /* NULL selects everything */
  Format format;
  VerifyOptions verify;
  WorkerLimits limits;
  InputLimits input_limits;
  Shard shard;
  uint32_t threads; /* these two bound an exploration */
  uint32_t calls;
  LIST(Requirement) requirements;
  SuppressionList suppressions;
  Selection *acquirers; /* of the project's own resources; both are NULL if it has none */
  Selection *releasers;
  const char *baseline; /* each of these is a path, or NULL */
  const char *new_baseline;
  const char *spec_folder; /* of `--write`; for `protocol` it is a file */
  const char *certificate;
  const char *html_folder;
  const char *witness_folder;
  const char *cache_folder;
  bool is_given[OPTION_COUNT]; /* on the command line */
  bool is_whole_project;       /* the command line names no path and no pattern */
  bool fails_on_suspects;
  bool wants_stats;
  bool skips_optimizer;
} Options;

void options_free(Options *options);

/* Of the command, and of the options that change what a proof does or what its entry holds. Those
 * that only shape the program, or the list of its subjects, are not in it. */
Digest options_digest(const Options *options);
