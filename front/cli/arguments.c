#include "front/cli/arguments.h"

#include "front/cli/project.h"

#include <getopt.h>

#define DEFAULT_SECONDS 60
#define DEFAULT_PROTOCOL_SECONDS 600 /* so that the limit on work comes first */
#define DEFAULT_THREADS 2
#define DEFAULT_CALLS 2
#define DEFAULT_MEBIBYTES 4096

enum {
  FOR_INFER = 1 << COMMAND_INFER,
  FOR_CHECK = 1 << COMMAND_CHECK,
  FOR_PROVER = 1 << COMMAND_VERIFY | FOR_INFER | FOR_CHECK | 1 << COMMAND_EXPLAIN,
  FOR_ROBUST = 1 << COMMAND_ROBUST,
  FOR_EXPLORER = 1 << COMMAND_LINEARIZE | FOR_ROBUST,
  FOR_AUDIT = 1 << COMMAND_AUDIT,
  FOR_PROTOCOL = 1 << COMMAND_PROTOCOL,
  FOR_MERGE = 1 << COMMAND_MERGE,
  FOR_COMPARE = 1 << COMMAND_COMPARE,
  FOR_CORE = 1 << COMMAND_CORE,
  FOR_RUN = 1 << COMMAND_RUN,
  FOR_ENTAIL = 1 << COMMAND_ENTAIL,
  FOR_PROOFS = FOR_PROVER | 1 << COMMAND_LSP,
  FOR_JAVA = FOR_PROOFS | FOR_AUDIT | FOR_EXPLORER | FOR_CORE | FOR_RUN,
  FOR_ALL = FOR_JAVA | FOR_PROTOCOL | FOR_MERGE | FOR_COMPARE | FOR_ENTAIL | 1 << COMMAND_NONE,
};

const OptionSyntax OPTION_SYNTAX[OPTION_COUNT] = {
    [OPTION_ONLY] = {"only", "RE", FOR_PROVER | FOR_EXPLORER | FOR_AUDIT | FOR_CORE,
                     "select the methods whose `pkg.Class.method` matches (PCRE2)"},
    [OPTION_EXCLUDE] = {"exclude", "RE", FOR_PROVER | FOR_EXPLORER | FOR_AUDIT | FOR_CORE,
                        "leave out those that match"},
    [OPTION_EXCLUDE_FILES] = {"exclude-files", "GLOB", FOR_JAVA,
                              "do not read the sources and folders that match"},
    [OPTION_REQUIRE] = {"require", "LEVEL", FOR_PROOFS,
                        "demand noleak, basic, relaxed, strong or nothrow of each"},
    [OPTION_INTS] = {"ints", "java|math", FOR_PROOFS,
                     "`math` assumes that integer code never overflows"},
    [OPTION_NON_NULL] = {"non-null", NULL, FOR_PROOFS,
                         "references are non-null unless declared `nullable`"},
    [OPTION_OOM] = {"oom", NULL, FOR_PROOFS, "every allocation may throw OutOfMemoryError"},
    [OPTION_WORLD] = {"world", "open|closed", FOR_PROOFS,
                      "`closed` says that no other code implements the given interfaces"},
    [OPTION_THREADS] = {"threads", "N", FOR_EXPLORER | FOR_CHECK,
                        "threads that call a concurrent class (default: " G_STRINGIFY(
                            DEFAULT_THREADS) ")"},
    [OPTION_CALLS] = {"calls", "K", FOR_EXPLORER | FOR_CHECK,
                      "calls that each thread may make (default: " G_STRINGIFY(DEFAULT_CALLS) ")"},
    [OPTION_NEW] = {"new", "EXPR", FOR_EXPLORER, "a Java expression that makes the object to call"},
    [OPTION_EFFECTS] = {"effects", NULL, FOR_ROBUST, "allow stale reads that change no result"},
    [OPTION_UNBOUNDED] = {"unbounded", NULL, FOR_ROBUST,
                          "prove it for any number of threads and calls"},
    [OPTION_CLASSPATH] = {"classpath", "PATH", FOR_JAVA,
                          "folders, jars and jmods of compiled classes, joined by `:`"},
    [OPTION_SOURCEPATH] = {"sourcepath", "PATH", FOR_JAVA,
                           "folders of sources to read on demand, joined by `:`"},
    [OPTION_SPECS] = {"specs", "DIR", FOR_JAVA, "a folder of `.spec` files"},
    [OPTION_ENCODING] = {"encoding", "NAME", FOR_JAVA, "of the source files (default: UTF-8)"},
    [OPTION_FORMAT] = {"format", "FORMAT",
                       FOR_PROVER | FOR_EXPLORER | FOR_AUDIT | FOR_MERGE | FOR_COMPARE | FOR_CORE |
                           FOR_PROTOCOL,
                       "text (the default), json, sarif or junit"},
    [OPTION_ASSUMPTIONS] = {"assumptions", NULL, FOR_PROVER | FOR_EXPLORER | FOR_AUDIT | FOR_MERGE,
                            "list what the verdicts assume, instead of counting it"},
    [OPTION_HTML] = {"html", "DIR",
                     FOR_PROVER | FOR_EXPLORER | FOR_AUDIT | FOR_MERGE | FOR_PROTOCOL,
                     "also write a report for a browser, DIR/index.html"},
    [OPTION_BASELINE] = {"baseline", "FILE", FOR_CHECK | FOR_MERGE,
                         "fail only on what is worse than FILE records"},
    [OPTION_WRITE_BASELINE] = {"write-baseline", "FILE", FOR_CHECK | FOR_MERGE,
                               "record each method's level and faults"},
    [OPTION_FAIL_ON] = {"fail-on", "WHAT", FOR_CHECK | FOR_MERGE,
                        "`fault` (the default), or `suspect` to fail on those too"},
    [OPTION_WRITE] = {"write", "PATH", FOR_INFER | FOR_PROTOCOL,
                      "save what is inferred: a folder of `.spec` files, or an Ivy file"},
    [OPTION_CERTIFICATE] = {"certificate", "FILE", FOR_PROTOCOL,
                            "save a protocol's proof as SMT-LIB queries"},
    [OPTION_NO_INFER] = {"no-infer", NULL, FOR_PROTOCOL,
                         "check a protocol's invariants as they are written"},
    [OPTION_WITNESSES] = {"witnesses", "DIR", FOR_PROVER | FOR_EXPLORER | FOR_AUDIT,
                          "save a Java program that shows each failure"},
    [OPTION_STATS] = {"stats", NULL,
                      FOR_PROVER | FOR_EXPLORER | FOR_AUDIT | FOR_CORE | FOR_PROTOCOL,
                      "give each proof's cost; with `core`, only count bodies"},
    [OPTION_NO_OPTIMIZE] = {"no-optimize", NULL, FOR_CORE | FOR_RUN,
                            "use the plain core, as the prover does"},
    [OPTION_JOBS] = {"jobs", "N", FOR_PROOFS | FOR_EXPLORER | FOR_AUDIT | FOR_PROTOCOL,
                     "methods at a time (default: one for each processor)", 'j'},
    [OPTION_SHARD] = {"shard", "I/N", FOR_PROVER | FOR_EXPLORER,
                      "do only part I of N, for `merge` to join"},
    [OPTION_CACHE] = {"cache", "DIR", FOR_PROOFS | FOR_EXPLORER | FOR_AUDIT,
                      "keep results in DIR (default: ~/.cache/surety)"},
    [OPTION_NO_CACHE] = {"no-cache", NULL, FOR_PROOFS | FOR_EXPLORER | FOR_AUDIT,
                         "neither read nor write the cache"},
    [OPTION_WORK] = {"work", "FACTOR", FOR_PROOFS | FOR_EXPLORER | FOR_AUDIT | FOR_PROTOCOL,
                     "scale the limits on each method's work (default: 1)"},
    [OPTION_TIMEOUT] =
        {"timeout", "SECONDS", FOR_PROOFS | FOR_EXPLORER | FOR_AUDIT | FOR_PROTOCOL,
         "processor time for each method (default: " G_STRINGIFY(
             DEFAULT_SECONDS) "; a protocol, " G_STRINGIFY(DEFAULT_PROTOCOL_SECONDS) ")"},
    [OPTION_MEMORY] = {"memory", "MIB", FOR_PROOFS | FOR_EXPLORER | FOR_AUDIT | FOR_PROTOCOL,
                       "memory for each job (default: " G_STRINGIFY(DEFAULT_MEBIBYTES) ")"},
    [OPTION_MAX_FILE_SIZE] = {"max-file-size", "MIB",
                              FOR_JAVA | FOR_MERGE | FOR_ENTAIL | FOR_PROTOCOL,
                              "refuse a larger source file (default: " G_STRINGIFY(
                                  LIMITS_DEFAULT_MEBIBYTES) ")"},
    [OPTION_MAX_NESTING] = {"max-nesting", "N", FOR_JAVA | FOR_PROTOCOL,
                            "refuse code that nests deeper (default: " G_STRINGIFY(
                                LIMITS_DEFAULT_NESTING) ")"},
    [OPTION_STDIO] = {"stdio", NULL, 1 << COMMAND_LSP,
                      "talk on standard input and output, as is done anyway"},
    [OPTION_HELP] = {"help", NULL, FOR_ALL, "show this text", 'h'},
    [OPTION_VERSION] = {"version", NULL, FOR_ALL, "show the version"},
};

const CommandSyntax COMMAND_SYNTAX[COMMAND_NONE] = {
    [COMMAND_VERIFY] = {"verify", "PATH...", "prove contracts and exception-safety guarantees",
                        "  surety verify src\n"
                        "  surety verify --require strong --only 'Stack\\.(push|pop)$' src\n"
                        "  surety verify --format json --classpath lib/guava.jar src\n"},
    [COMMAND_INFER] = {"infer", "PATH...", "give each method's exceptions and strongest guarantee",
                       "  surety infer src\n"
                       "  surety infer --write contracts src\n"},
    [COMMAND_CHECK] = {"check", "PATH...", "verify, and find faults in code without contracts",
                       "  surety check\n"
                       "  surety check --write-baseline surety.baseline\n"
                       "  surety check --baseline surety.baseline --format sarif\n"},
    [COMMAND_EXPLAIN] = {"explain", "PATH...", "show methods with the state between statements",
                         "  surety explain Account.java --only transfer\n"},
    [COMMAND_LINEARIZE] =
        {"linearize", "PATH...", "check concurrent classes on every schedule",
         "  surety linearize src\n"
         "  surety linearize Queue.java --threads 4 --calls 1\n"
         "  surety linearize src --only 'Ring\\.(put|take)$' --new 'new Ring(2)'\n"},
    [COMMAND_ROBUST] = {"robust", "PATH...", "check that weak memory adds no behaviour",
                        "  surety robust src --threads 3 --calls 1\n"
                        "  surety robust Stack.java --unbounded\n"},
    [COMMAND_AUDIT] = {"audit", "PATH...", "prove that safe APIs over Unsafe are safe",
                       "  surety audit src\n"
                       "  surety audit src --only 'Buffer\\.' --witnesses out\n"},
    [COMMAND_PROTOCOL] =
        {"protocol", "FILE.ivy...", "prove a distributed protocol for all sizes",
         "  surety protocol lock.ivy\n"
         "  surety protocol lock.ivy --write proved.ivy --certificate proof.smt2\n"},
    [COMMAND_MERGE] = {"merge", "REPORT...", "join the JSON reports of a run's shards",
                       "  surety check --shard 1/2 --format json > 1.json\n"
                       "  surety merge --format sarif 1.json 2.json\n"},
    [COMMAND_COMPARE] = {"compare", "OLD NEW", "list what got worse between two JSON reports",
                         "  surety infer --stats --format json src > new.json\n"
                         "  surety compare old.json new.json\n"},
    [COMMAND_CORE] = {"core", "PATH...", "print the translation to the core calculus",
                      "  surety core Account.java --only transfer\n"
                      "  surety core --stats src\n"},
    [COMMAND_RUN] = {"run", "FILE [-- ARG...]", "run `main` on the interpreter, like `java -ea`",
                     "  surety run Main.java -- first second\n"},
    [COMMAND_ENTAIL] = {"entail", "FILE.smt2", "answer a separation logic problem from SL-COMP",
                        "  surety entail problem.smt2\n"},
    [COMMAND_LSP] = {"lsp", "", "serve an editor by the Language Server Protocol",
                     "  surety lsp --classpath lib/guava.jar\n"},
};

bool option_applies(OptionKind kind, Command command) {
  return OPTION_SYNTAX[kind].commands & 1U << command;
}

/* For a long option, `getopt_long` returns this plus its OptionKind. */
enum { LONG_OPTION_BASE = 256, OPERAND = 1 };

typedef struct Reader {
  Diagnostics *diagnostics;
  Options options;
  NameList operands;
} Reader;

/* Sets `kind` to the option that `getopt_long` calls `code`, if there is one. */
static bool find_option(int code, OptionKind *kind) {
  for (int at = 0; at < OPTION_COUNT; at++) {
    *kind = at;
    if (code == LONG_OPTION_BASE + at || (code != 0 && code == OPTION_SYNTAX[at].letter))
      return true;
  }
  return false;
}

/* `getopt_long` has rejected an option, in or after the word `word`. */
static void refuse_option(Reader *reader, const char *word) {
  OptionKind kind;
  if (find_option(optopt, &kind))
    diagnostic_error(reader->diagnostics, (Span){0}, "`--%s` %s", OPTION_SYNTAX[kind].name,
                     OPTION_SYNTAX[kind].value ? "needs a value" : "takes no value");
  else if (optopt)
    diagnostic_error(reader->diagnostics, (Span){0}, "unknown option `-%c`", optopt);
  else
    diagnostic_error(reader->diagnostics, (Span){0}, "unknown option `%s`", word);
}

/* Reads options and operands, in any order, up to the first word that makes no sense. */
static void read_words(Reader *reader, int count, char **words) {
  Arena *arena = reader->diagnostics->arena;
  struct option table[OPTION_COUNT + 1] = {0};
  g_autoptr(GString) letters = g_string_new("-:"); /* operands in order; no messages */
  for (int at = 0; at < OPTION_COUNT; at++) {
    OptionSyntax syntax = OPTION_SYNTAX[at];
    table[at] = (struct option){syntax.name, syntax.value != NULL, NULL, LONG_OPTION_BASE + at};
    if (syntax.letter)
      g_string_append_printf(letters, "%c%s", syntax.letter, syntax.value ? ":" : "");
  }

  for (int code; (code = getopt_long(count, words, letters->str, table, NULL)) != -1;) {
    OptionKind kind;
    if (code == OPERAND) {
      LIST_PUSH(arena, &reader->operands, optarg);
    } else if (find_option(code, &kind)) {
      reader->options.is_given[kind] = true;
      if (kind != OPTION_STDIO)
        options_append(arena, &reader->options.spelled,
                       arena_format(arena, "--%s%s%s", OPTION_SYNTAX[kind].name, optarg ? "=" : "",
                                    optarg ? optarg : ""));
      options_set(&reader->options, reader->diagnostics, kind, optarg, (Span){0});
    } else {
      refuse_option(reader, words[optind - 1]);
      return;
    }
  }
  for (int at = optind; at < count; at++)
    LIST_PUSH(arena, &reader->operands, words[at]);
}

Command options_find_command(const char *name) {
  Command command = 0;
  while (command < COMMAND_NONE && g_strcmp0(name, COMMAND_SYNTAX[command].name) != 0)
    command++;
  return command;
}

static void read_operands(Reader *reader) {
  Options *options = &reader->options;
  LIST_EACH (operand, reader->operands) {
    if (options->command != COMMAND_NONE) {
      bool is_argument = options->command == COMMAND_RUN && options->paths.count == 1;
      options_append(reader->diagnostics->arena,
                     is_argument ? &options->arguments : &options->paths, operand);
    } else if (g_str_equal(operand, "help")) {
      options->wants_help = true;
    } else if ((options->command = options_find_command(operand)) == COMMAND_NONE) {
      diagnostic_error(reader->diagnostics, (Span){0}, "unknown command `%s`", operand);
      return;
    } else {
      options->command_name = COMMAND_SYNTAX[options->command].name;
    }
  }
}

static void check_combination(Reader *reader) {
  const Options *options = &reader->options;
  if (options->command == COMMAND_NONE) {
    diagnostic_error(reader->diagnostics, (Span){0}, "no command is given");
    return;
  }
  CommandSyntax command = COMMAND_SYNTAX[options->command];
  for (int at = 0; at < OPTION_COUNT; at++)
    if (options->is_given[at] && !option_applies(at, options->command))
      diagnostic_error(reader->diagnostics, (Span){0}, "`%s` does not take `--%s`", command.name,
                       OPTION_SYNTAX[at].name);
  if (options->shard.count > 0 && options->new_baseline)
    diagnostic_error(reader->diagnostics, (Span){0}, "a shard cannot write the whole baseline")
        ->hint = "give `--write-baseline` to `surety merge`";
  if (options->shard.count > 0 && options->spec_folder)
    diagnostic_error(reader->diagnostics, (Span){0}, "`--write` needs the whole run, not a shard");
  bool has_json = options->format == FORMAT_JSON && options->wants_stats;
  if (options->command == COMMAND_CORE && options->format != FORMAT_TEXT && !has_json)
    diagnostic_error(reader->diagnostics, (Span){0}, "`core` prints text, or with `--stats` JSON");
  if (options->command == COMMAND_COMPARE && options->format != FORMAT_TEXT &&
      options->format != FORMAT_JSON)
    diagnostic_error(reader->diagnostics, (Span){0}, "`compare` prints text or JSON");
}

static void check_paths(Reader *reader) {
  const Options *options = &reader->options;
  CommandSyntax command = COMMAND_SYNTAX[options->command];
  bool takes_paths = options->command != COMMAND_LSP;
  if ((options->paths.count > 0) != takes_paths ||
      (options->command == COMMAND_ENTAIL && options->paths.count > 1) ||
      (options->command == COMMAND_COMPARE && options->paths.count != 2))
    diagnostic_error(reader->diagnostics, (Span){0}, "expected `surety %s%s%s`", command.name,
                     takes_paths ? " " : "", command.operands);
}

static bool is_set(const char *variable) {
  const char *value = g_getenv(variable);
  return value && *value;
}

/* The command line counts for more than the environment, and in each a refusal counts for most. */
static const char *choose_cache_folder(Arena *arena, const Options *options) {
  if (options->is_given[OPTION_NO_CACHE])
    return NULL;
  if (options->is_given[OPTION_CACHE])
    return options->cache_folder;
  if (is_set("SURETY_NO_CACHE"))
    return NULL;
  return is_set("SURETY_CACHE") ? arena_format(arena, "%s", g_getenv("SURETY_CACHE"))
                                : arena_format(arena, "%s/surety", g_get_user_cache_dir());
}

Options options_parse(Diagnostics *diagnostics, int count, char **words) {
  WorkerLimits limits = {MIN(g_get_num_processors(), WORKERS_MOST), DEFAULT_SECONDS,
                         DEFAULT_MEBIBYTES};
  Reader reader = {diagnostics,
                   {.command = COMMAND_NONE,
                    .limits = limits,
                    .input_limits = LIMITS_DEFAULT,
                    .threads = DEFAULT_THREADS,
                    .calls = DEFAULT_CALLS}};
  read_words(&reader, count, words);
  read_operands(&reader);

  Options *options = &reader.options;
  bool has_work = !options->wants_help && !options->wants_version;
  if (has_work && diagnostics->error_count == 0)
    check_combination(&reader);
  if (has_work && diagnostics->error_count == 0 && option_applies(OPTION_ONLY, options->command))
    project_apply(options, diagnostics, ".");
  if (has_work && diagnostics->error_count == 0)
    check_paths(&reader);
  if (options->command == COMMAND_PROTOCOL && !options->is_given[OPTION_TIMEOUT])
    options->limits.seconds = DEFAULT_PROTOCOL_SECONDS;
  options->cache_folder = choose_cache_folder(diagnostics->arena, options);
  options->verify.wants_annotations = options->command == COMMAND_EXPLAIN;
  options->verify.infers_invariants =
      options->command == COMMAND_INFER || options->command == COMMAND_CHECK ||
      options->verify.required != GUARANTEE_NONE || options->requirements.count > 0;
  Diagnostic *last = diagnostics->error_count > 0 ? LIST_LAST(diagnostics->all) : NULL;
  if (last && !last->span.source && !last->hint)
    last->hint = "`surety --help` lists the commands and options";
  return *options;
}
