/* What each option's value means, on the command line and in the project file. */
#include "front/cli/arguments.h"

#include "prover/explore/client.h"

enum { MOST_SECONDS = 1000000, MOST_WORK_FACTOR = 1000, MOST_MEBIBYTES = 1 << 24 };

typedef struct Setting {
  Diagnostics *diagnostics;
  OptionKind kind;
  const char *value;
  Span place;
} Setting;

void options_append(Arena *arena, NameList *list, const char *text) {
  LIST_PUSH(arena, list, text);
  LIST_PUSH(arena, list, NULL);
  list->count--;
}

/* The paths that it is matched against end in no slash. */
static void add_file_pattern(Arena *arena, NameList *patterns, const char *pattern) {
  if (g_str_has_prefix(pattern, "./"))
    pattern += strlen("./");
  options_append(arena, patterns,
                 arena_text(arena, pattern, strlen(pattern) - g_str_has_suffix(pattern, "/")));
}

static void add_search_path(Arena *arena, NameList *list, const char *joined) {
  g_auto(GStrv) entries = g_strsplit(joined, G_SEARCHPATH_SEPARATOR_S, -1);
  for (char **entry = entries; *entry; entry++)
    if (**entry)
      options_append(arena, list, arena_text(arena, *entry, strlen(*entry)));
}

static void refuse(Setting setting, const char *wanted) {
  diagnostic_error(setting.diagnostics, setting.place, "`%s%s` takes %s, not `%s`",
                   setting.place.source ? "" : "--", OPTION_SYNTAX[setting.kind].name, wanted,
                   setting.value);
}

/* The position of the value among `choices`, which are joined by `|`. */
static int read_choice(Setting setting, const char *choices) {
  g_auto(GStrv) each = g_strsplit(choices, "|", -1);
  g_autoptr(GString) wanted = g_string_new(NULL);
  for (int at = 0; each[at]; at++) {
    if (g_str_equal(each[at], setting.value))
      return at;
    g_string_append_printf(wanted, "%s%s", at == 0 ? "" : each[at + 1] ? ", " : " or ", each[at]);
  }
  refuse(setting, wanted->str);
  return 0;
}

static uint32_t read_count(Setting setting, uint32_t most) {
  guint64 count = 1;
  if (!g_ascii_string_to_unsigned(setting.value, 10, 1, most, &count, NULL))
    refuse(setting, arena_format(setting.diagnostics->arena, "a whole number from 1 to %u", most));
  return (uint32_t)count;
}

static double read_amount(Setting setting, int most) {
  char *end = NULL;
  double amount = g_ascii_strtod(setting.value, &end);
  if (*end || !(amount > 0 && amount <= most))
    refuse(setting,
           arena_format(setting.diagnostics->arena, "a number above 0 and up to %d", most));
  return amount;
}

static Shard read_shard(Setting setting) {
  g_auto(GStrv) parts = g_strsplit(setting.value, "/", 2);
  guint64 number = 1;
  guint64 count = 1;
  if (g_strv_length(parts) != 2 ||
      !g_ascii_string_to_unsigned(parts[1], 10, 1, SHARDS_MOST, &count, NULL) ||
      !g_ascii_string_to_unsigned(parts[0], 10, 1, count, &number, NULL))
    refuse(setting, arena_format(setting.diagnostics->arena,
                                 "I/N, with I from 1 to N and N up to %d", SHARDS_MOST));
  return (Shard){(uint32_t)number, (uint32_t)count};
}

static const char *read_folder(Setting setting) {
  if (!*setting.value)
    refuse(setting, "a folder");
  return setting.value;
}

static const char *read_encoding(Setting setting) {
  g_autofree char *converted = g_convert("", 0, "UTF-8", setting.value, NULL, NULL, NULL);
  if (!converted)
    refuse(setting, "a name from `iconv --list`");
  return setting.value;
}

static void add_pattern(Options *options, Setting setting, PatternRole role) {
  if (!options->selection)
    options->selection = selection_new();
  options_append(setting.diagnostics->arena,
                 role == PATTERN_ONLY ? &options->only : &options->exclude, setting.value);
  selection_add(options->selection, setting.diagnostics, role, setting.value, setting.place);
}

void options_set(Options *options, Diagnostics *diagnostics, OptionKind kind, const char *value,
                 Span place) {
  Arena *arena = diagnostics->arena;
  Setting setting = {diagnostics, kind, value, place};
  switch (kind) {
  case OPTION_ONLY:
    add_pattern(options, setting, PATTERN_ONLY);
    break;
  case OPTION_EXCLUDE:
    add_pattern(options, setting, PATTERN_EXCLUDE);
    break;
  case OPTION_EXCLUDE_FILES:
    add_file_pattern(arena, &options->excluded_files, value);
    break;
  case OPTION_REQUIRE:
    options->verify.required =
        GUARANTEE_NOLEAK + read_choice(setting, "noleak|basic|relaxed|strong|nothrow");
    break;
  case OPTION_INTS:
    options->verify.has_exact_integers = read_choice(setting, "java|math") == 1;
    break;
  case OPTION_NON_NULL:
    options->verify.is_non_null_default = true;
    break;
  case OPTION_WORLD:
    options->verify.is_world_closed = read_choice(setting, "open|closed") == 1;
    break;
  case OPTION_OOM:
    options->verify.may_run_out_of_memory = true;
    break;
  case OPTION_THREADS:
    options->threads = read_count(setting, CLIENT_MOST_THREADS);
    break;
  case OPTION_CALLS:
    options->calls = read_count(setting, CLIENT_MOST_CALLS);
    break;
  case OPTION_NEW:
    options_append(arena, &options->makers, value);
    break;
  case OPTION_CLASSPATH:
    add_search_path(arena, &options->classpath, value);
    break;
  case OPTION_SOURCEPATH:
    add_search_path(arena, &options->sourcepath, value);
    break;
  case OPTION_SPECS:
    options_append(arena, &options->specs, value);
    break;
  case OPTION_ENCODING:
    options->encoding = read_encoding(setting);
    break;
  case OPTION_FORMAT:
    options->format = read_choice(setting, "text|json|sarif|junit");
    break;
  case OPTION_HTML:
    options->html_folder = value;
    break;
  case OPTION_BASELINE:
    options->baseline = value;
    break;
  case OPTION_WRITE_BASELINE:
    options->new_baseline = value;
    break;
  case OPTION_FAIL_ON:
    options->fails_on_suspects = read_choice(setting, "fault|suspect") == 1;
    break;
  case OPTION_CERTIFICATE:
    options->certificate = value;
    break;
  case OPTION_NO_INFER:
    break;
  case OPTION_WRITE:
    options->spec_folder = value;
    break;
  case OPTION_WITNESSES:
    options->witness_folder = value;
    break;
  case OPTION_STATS:
    options->wants_stats = true;
    break;
  case OPTION_NO_OPTIMIZE:
    options->skips_optimizer = true;
    break;
  case OPTION_JOBS:
    options->limits.processes = read_count(setting, WORKERS_MOST);
    break;
  case OPTION_SHARD:
    options->shard = read_shard(setting);
    break;
  case OPTION_CACHE:
    options->cache_folder = read_folder(setting);
    break;
  case OPTION_ASSUMPTIONS:
  case OPTION_STDIO:
  case OPTION_EFFECTS:
  case OPTION_UNBOUNDED:
  case OPTION_NO_CACHE: /* it is enough that one of these is given */
    break;
  case OPTION_WORK:
    options->verify.work_factor = read_amount(setting, MOST_WORK_FACTOR);
    break;
  case OPTION_TIMEOUT:
    options->limits.seconds = read_amount(setting, MOST_SECONDS);
    break;
  case OPTION_MEMORY:
    options->limits.mebibytes = read_count(setting, MOST_MEBIBYTES);
    break;
  case OPTION_MAX_FILE_SIZE:
    options->input_limits.mebibytes = read_count(setting, LIMITS_MOST_MEBIBYTES);
    break;
  case OPTION_MAX_NESTING:
    options->input_limits.nesting = read_count(setting, LIMITS_MOST_NESTING);
    break;
  case OPTION_HELP:
    options->wants_help = true;
    break;
  case OPTION_VERSION:
    options->wants_version = true;
    break;
  }
}
