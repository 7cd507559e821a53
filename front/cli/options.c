#include "front/cli/options.h"

#include <getopt.h>

#define DEFAULT_SECONDS 60
#define DEFAULT_MEBIBYTES 4096

enum { MOST_JOBS = 256, MOST_SECONDS = 1000000, MOST_MEBIBYTES = 1 << 24 };

enum {
  FOR_PROVER = 1 << COMMAND_VERIFY | 1 << COMMAND_EXPLAIN,
  FOR_CORE = 1 << COMMAND_CORE,
  FOR_RUN = 1 << COMMAND_RUN,
  FOR_ENTAIL = 1 << COMMAND_ENTAIL,
  FOR_JAVA = FOR_PROVER | FOR_CORE | FOR_RUN,
  FOR_ALL = FOR_JAVA | FOR_ENTAIL | 1 << COMMAND_NONE,
};

const OptionSyntax OPTION_SYNTAX[OPTION_COUNT] = {
    [OPTION_ONLY] = {"only", "RE", FOR_PROVER | FOR_CORE,
                     "select the methods whose `pkg.Class.method` matches (PCRE2)"},
    [OPTION_EXCLUDE] = {"exclude", "RE", FOR_PROVER | FOR_CORE, "leave out those that match"},
    [OPTION_REQUIRE] = {"require", "LEVEL", FOR_PROVER,
                        "demand noleak, basic, relaxed, strong or nothrow of each"},
    [OPTION_INTS] = {"ints", "java|math", FOR_PROVER,
                     "`math` assumes that integer code never overflows"},
    [OPTION_NON_NULL] = {"non-null", NULL, FOR_PROVER,
                         "references are non-null unless declared `nullable`"},
    [OPTION_OOM] = {"oom", NULL, FOR_PROVER, "every allocation may throw OutOfMemoryError"},
    [OPTION_CLASSPATH] = {"classpath", "PATH", FOR_JAVA,
                          "folders, jars and jmods of compiled classes, joined by `:`"},
    [OPTION_SOURCEPATH] = {"sourcepath", "PATH", FOR_JAVA,
                           "folders of sources to read on demand, joined by `:`"},
    [OPTION_SPECS] = {"specs", "DIR", FOR_JAVA, "a folder of `.spec` files"},
    [OPTION_ENCODING] = {"encoding", "NAME", FOR_JAVA, "of the source files (default: UTF-8)"},
    [OPTION_FORMAT] = {"format", "text|json", FOR_PROVER | FOR_CORE,
                       "of the report (default: text)"},
    [OPTION_STATS] = {"stats", NULL, FOR_PROVER | FOR_CORE,
                      "give each proof's cost; with `core`, only count bodies"},
    [OPTION_NO_OPTIMIZE] = {"no-optimize", NULL, FOR_CORE | FOR_RUN,
                            "use the plain core, as the prover does"},
    [OPTION_JOBS] = {"jobs", "N", FOR_PROVER, "methods at a time (default: one for each processor)",
                     'j'},
    [OPTION_TIMEOUT] = {"timeout", "SECONDS", FOR_PROVER,
                        "processor time for each method (default: " G_STRINGIFY(
                            DEFAULT_SECONDS) ")"},
    [OPTION_MEMORY] = {"memory", "MIB", FOR_PROVER,
                       "memory for each job (default: " G_STRINGIFY(DEFAULT_MEBIBYTES) ")"},
    [OPTION_HELP] = {"help", NULL, FOR_ALL, "show this text", 'h'},
    [OPTION_VERSION] = {"version", NULL, FOR_ALL, "show the version"},
};

const CommandSyntax COMMAND_SYNTAX[COMMAND_NONE] = {
    [COMMAND_VERIFY] = {"verify", "PATH...", "prove contracts and exception-safety guarantees",
                        "  surety verify src\n"
                        "  surety verify --require strong --only 'Stack\\.(push|pop)$' src\n"
                        "  surety verify --format json --classpath lib/guava.jar src\n"},
    [COMMAND_EXPLAIN] = {"explain", "PATH...", "show methods with the state between statements",
                         "  surety explain Account.java --only transfer\n"},
    [COMMAND_CORE] = {"core", "PATH...", "print the translation to the core calculus",
                      "  surety core Account.java --only transfer\n"
                      "  surety core --stats src\n"},
    [COMMAND_RUN] = {"run", "FILE [-- ARG...]", "run `main` on the interpreter, like `java -ea`",
                     "  surety run Main.java -- first second\n"},
    [COMMAND_ENTAIL] = {"entail", "FILE.smt2", "answer a separation logic problem from SL-COMP",
                        "  surety entail problem.smt2\n"},
};

/* For a long option, `getopt_long` returns this plus its OptionKind. */
enum { LONG_OPTION_BASE = 256, OPERAND = 1 };

typedef struct Reader {
  Diagnostics *diagnostics;
  Options options;
  NameList operands;
  bool is_given[OPTION_COUNT];
} Reader;

static void push_terminated(Arena *arena, NameList *list, const char *text) {
  LIST_PUSH(arena, list, text);
  LIST_PUSH(arena, list, NULL);
  list->count--;
}

static void add_search_path(Arena *arena, NameList *list, const char *joined) {
  g_auto(GStrv) entries = g_strsplit(joined, G_SEARCHPATH_SEPARATOR_S, -1);
  for (char **entry = entries; *entry; entry++)
    if (**entry)
      push_terminated(arena, list, arena_text(arena, *entry, strlen(*entry)));
}

static void refuse_value(Reader *reader, OptionKind kind, const char *value, const char *wanted) {
  diagnostic_error(reader->diagnostics, (Span){0}, "`--%s` takes %s, not `%s`",
                   OPTION_SYNTAX[kind].name, wanted, value);
}

/* Is `value` the second of the option's two choices? */
static bool read_choice(Reader *reader, OptionKind kind, const char *value) {
  g_auto(GStrv) choices = g_strsplit(OPTION_SYNTAX[kind].value, "|", 2);
  if (!g_strv_contains((const char *const *)choices, value))
    refuse_value(reader, kind, value,
                 arena_format(reader->diagnostics->arena, "%s or %s", choices[0], choices[1]));
  return g_str_equal(value, choices[1]);
}

static Guarantee read_level(Reader *reader, const char *value) {
  for (Guarantee level = GUARANTEE_NOLEAK; level <= GUARANTEE_NOTHROW; level++)
    if (g_str_equal(value, guarantee_name(level)))
      return level;
  refuse_value(reader, OPTION_REQUIRE, value, "noleak, basic, relaxed, strong or nothrow");
  return GUARANTEE_NONE;
}

static uint32_t read_count(Reader *reader, OptionKind kind, const char *value, uint32_t most) {
  guint64 count = 1;
  if (!g_ascii_string_to_unsigned(value, 10, 1, most, &count, NULL))
    refuse_value(reader, kind, value,
                 arena_format(reader->diagnostics->arena, "a whole number from 1 to %u", most));
  return (uint32_t)count;
}

static double read_seconds(Reader *reader, const char *value) {
  char *end = NULL;
  double seconds = g_ascii_strtod(value, &end);
  if (*end || !(seconds > 0 && seconds <= MOST_SECONDS))
    refuse_value(
        reader, OPTION_TIMEOUT, value,
        arena_format(reader->diagnostics->arena, "a number above 0 and up to %d", MOST_SECONDS));
  return seconds;
}

static const char *read_encoding(Reader *reader, const char *value) {
  g_autofree char *converted = g_convert("", 0, "UTF-8", value, NULL, NULL, NULL);
  if (!converted)
    refuse_value(reader, OPTION_ENCODING, value, "a name from `iconv --list`");
  return value;
}

static void add_pattern(Reader *reader, PatternRole role, const char *value) {
  if (!reader->options.selection)
    reader->options.selection = selection_new();
  selection_add(reader->options.selection, reader->diagnostics, role, value);
}

static void read_option(Reader *reader, OptionKind kind, const char *value) {
  Arena *arena = reader->diagnostics->arena;
  Options *options = &reader->options;
  reader->is_given[kind] = true;
  switch (kind) {
  case OPTION_ONLY:
    add_pattern(reader, PATTERN_ONLY, value);
    break;
  case OPTION_EXCLUDE:
    add_pattern(reader, PATTERN_EXCLUDE, value);
    break;
  case OPTION_REQUIRE:
    options->verify.required = read_level(reader, value);
    break;
  case OPTION_INTS:
    options->verify.has_exact_integers = read_choice(reader, kind, value);
    break;
  case OPTION_NON_NULL:
    options->verify.is_non_null_default = true;
    break;
  case OPTION_OOM:
    options->verify.may_run_out_of_memory = true;
    break;
  case OPTION_CLASSPATH:
    add_search_path(arena, &options->classpath, value);
    break;
  case OPTION_SOURCEPATH:
    add_search_path(arena, &options->sourcepath, value);
    break;
  case OPTION_SPECS:
    push_terminated(arena, &options->specs, value);
    break;
  case OPTION_ENCODING:
    options->encoding = read_encoding(reader, value);
    break;
  case OPTION_FORMAT:
    options->format = read_choice(reader, kind, value) ? FORMAT_JSON : FORMAT_TEXT;
    break;
  case OPTION_STATS:
    options->wants_stats = true;
    break;
  case OPTION_NO_OPTIMIZE:
    options->skips_optimizer = true;
    break;
  case OPTION_JOBS:
    options->limits.processes = read_count(reader, kind, value, MOST_JOBS);
    break;
  case OPTION_TIMEOUT:
    options->limits.seconds = read_seconds(reader, value);
    break;
  case OPTION_MEMORY:
    options->limits.mebibytes = read_count(reader, kind, value, MOST_MEBIBYTES);
    break;
  case OPTION_HELP:
    options->wants_help = true;
    break;
  case OPTION_VERSION:
    options->wants_version = true;
    break;
  }
}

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
      read_option(reader, kind, optarg);
    } else {
      refuse_option(reader, words[optind - 1]);
      return;
    }
  }
  for (int at = optind; at < count; at++)
    LIST_PUSH(arena, &reader->operands, words[at]);
}

static Command read_command(Reader *reader, const char *word) {
  for (Command command = 0; command < COMMAND_NONE; command++)
    if (g_str_equal(word, COMMAND_SYNTAX[command].name))
      return command;
  diagnostic_error(reader->diagnostics, (Span){0}, "unknown command `%s`", word);
  return COMMAND_NONE;
}

static void read_operands(Reader *reader) {
  Options *options = &reader->options;
  LIST_EACH (operand, reader->operands) {
    if (options->command != COMMAND_NONE) {
      bool is_argument = options->command == COMMAND_RUN && options->paths.count == 1;
      push_terminated(reader->diagnostics->arena,
                      is_argument ? &options->arguments : &options->paths, operand);
    } else if (g_str_equal(operand, "help")) {
      options->wants_help = true;
    } else if ((options->command = read_command(reader, operand)) == COMMAND_NONE) {
      return;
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
    if (reader->is_given[at] && !(OPTION_SYNTAX[at].commands & 1U << options->command))
      diagnostic_error(reader->diagnostics, (Span){0}, "`%s` does not take `--%s`", command.name,
                       OPTION_SYNTAX[at].name);
  if (options->paths.count == 0 || (options->command == COMMAND_ENTAIL && options->paths.count > 1))
    diagnostic_error(reader->diagnostics, (Span){0}, "expected `surety %s %s`", command.name,
                     command.operands);
  if (options->command == COMMAND_CORE && options->format == FORMAT_JSON && !options->wants_stats)
    diagnostic_error(reader->diagnostics, (Span){0}, "`core --format json` needs `--stats`");
}

Options options_parse(Diagnostics *diagnostics, int count, char **words) {
  WorkerLimits limits = {MIN(g_get_num_processors(), MOST_JOBS), DEFAULT_SECONDS,
                         DEFAULT_MEBIBYTES};
  Reader reader = {diagnostics, {.command = COMMAND_NONE, .limits = limits}};
  read_words(&reader, count, words);
  read_operands(&reader);

  Options *options = &reader.options;
  if (diagnostics->error_count == 0 && !options->wants_help && !options->wants_version)
    check_combination(&reader);
  if (diagnostics->error_count > 0)
    LIST_LAST(diagnostics->all)->hint = "`surety --help` lists the commands and options";
  options->verify.wants_annotations = options->command == COMMAND_EXPLAIN;
  return *options;
}
