#include "front/lsp/job.h"

#include "front/java/syntax/parser.h"
#include "front/report/entry.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>

struct ProofJob {
  char *path;   /* of the file that the process reads */
  char *folder; /* that holds it, if it is a copy; else NULL */
  char *root;   /* its working directory, or NULL for ours */
  FILE *output;
  FILE *errors;
  GPid process;    /* 0 once it has ended */
  guint watch;     /* the source that will call `done`, or 0 */
  GError *failure; /* why it could not start */
  AnalysisDone *done;
  void *context;
};

/* The command */

static bool is_on_disk(const Source *source) {
  g_autofree char *bytes = NULL;
  gsize size = 0;
  return g_file_test(source->path, G_FILE_TEST_IS_REGULAR) &&
         g_file_get_contents(source->path, &bytes, &size, NULL) && size == source->length &&
         memcmp(bytes, source->text, size) == 0;
}

static bool provide_text(ProofJob *analysis, const Source *source) {
  if (is_on_disk(source)) {
    analysis->path = g_strdup(source->path);
    return true;
  }
  analysis->folder = g_dir_make_tmp("surety-XXXXXX", &analysis->failure);
  if (!analysis->folder)
    return false;
  g_autofree char *name = g_path_get_basename(source->path);
  analysis->path = g_build_filename(analysis->folder, name, NULL);
  return g_file_set_contents(analysis->path, source->text, source->length, &analysis->failure);
}

/* The folder that the file's package starts in; its own folder if it lies elsewhere. */
static char *source_root(const Source *source) {
  Arena *arena = arena_new();
  NameTable *names = name_table_new();
  Diagnostics ignored = {arena};
  char *package = arena_format(arena, "/%s", parse_unit(arena, names, source, &ignored)->package);
  char *root = g_path_get_dirname(source->path);
  if (g_str_has_suffix(root, g_strdelimit(package, ".", '/')) && strlen(root) > strlen(package))
    root[strlen(root) - strlen(package)] = '\0';
  name_table_free(names);
  arena_free(arena);
  return root;
}

static GStrv command_for(const ProofJob *analysis, const Source *source, NameList options) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add_many(words, "/proc/self/exe", "surety", "check", "--format=json", NULL);
  LIST_EACH (option, options)
    g_strv_builder_add(words, option);
  g_autofree char *root = source_root(source);
  if (g_file_test(root, G_FILE_TEST_IS_DIR) && !strchr(root, G_SEARCHPATH_SEPARATOR))
    g_strv_builder_add_many(words, "--sourcepath", root, NULL);
  if (analysis->folder)
    g_strv_builder_add(words, "--encoding=UTF-8");
  g_strv_builder_add(words, analysis->path);
  return g_strv_builder_end(words);
}

/* The report */

static void add_message(json_t *messages, json_t *place, const char *severity, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  json_object_set_new(place, "severity", json_string(severity));
  json_object_set_new(place, "message", json_string(valid));
  json_array_append_new(messages, place);
}

/* Does `rest` start with `: severity: `, or else hold it `anywhere`? */
static bool has_heading(const char *rest, const char *severity, bool anywhere) {
  g_autofree char *heading = g_strdup_printf(": %s: ", severity);
  return anywhere ? strstr(rest, heading) != NULL : g_str_has_prefix(rest, heading);
}

/* Reads `:line:column`, and returns what follows; NULL if `text` does not start so. */
static const char *read_place(const char *text, json_t *place) {
  static const char *const keys[] = {"line", "column"};
  for (size_t at = 0; at < G_N_ELEMENTS(keys); at++) {
    if (text[0] != ':' || !g_ascii_isdigit(text[1]))
      return NULL;
    char *end = NULL;
    json_object_set_new(place, keys[at], json_integer(g_ascii_strtoll(text + 1, &end, 10)));
    text = end;
  }
  return text;
}

/* Keeps the headings: all errors, and the warnings about the document. The rest is indented. */
static void read_message(const ProofJob *analysis, json_t *messages, const char *line) {
  static const char *const severities[] = {"error", "warning"};
  json_t *place = json_object();
  const char *rest = g_str_has_prefix(line, analysis->path)
                         ? read_place(line + strlen(analysis->path), place)
                         : NULL;
  for (size_t at = 0; rest && at < G_N_ELEMENTS(severities); at++)
    if (has_heading(rest, severities[at], false))
      add_message(messages, json_incref(place), severities[at],
                  rest + strlen(severities[at]) + strlen(": : "));
  if (!rest && line[0] != ' ' && has_heading(line, "error", true))
    add_message(messages, json_object(), "error", line);
  json_decref(place);
}

static json_t *read_messages(const ProofJob *analysis) {
  json_t *messages = json_array();
  char *line = NULL;
  size_t capacity = 0;
  if (fseek(analysis->errors, 0, SEEK_SET) == 0)
    while (getline(&line, &capacity, analysis->errors) > 0)
      read_message(analysis, messages, g_strchomp(line));
  free(line);
  return messages;
}

static void resolve_paths(const ProofJob *analysis, json_t *methods) {
  g_autoptr(GPtrArray) places = entry_places(methods);
  for (guint at = 0; at < places->len; at++) {
    json_t *place = places->pdata[at];
    g_autofree char *path = g_canonicalize_filename(entry_text(place, "file"), analysis->root);
    if (g_str_equal(entry_text(place, "file"), analysis->path))
      json_object_del(place, "file");
    else
      entry_set_text(place, "file", path);
  }
}

/* `done` may free the analysis. */
static void deliver(ProofJob *analysis, json_t *methods, json_t *messages) {
  analysis->watch = 0;
  analysis->done(analysis->context, (AnalysisReport){methods, messages});
  json_decref(methods);
  json_decref(messages);
}

static void on_end(G_GNUC_UNUSED GPid process, int status, void *context) {
  ProofJob *analysis = context;
  analysis->process = 0;
  json_t *messages = read_messages(analysis);
  json_t *report =
      fseek(analysis->output, 0, SEEK_SET) == 0 ? json_loadf(analysis->output, 0, NULL) : NULL;
  json_t *methods = json_incref(json_object_get(report, "methods"));
  json_decref(report);
  if (!methods && (WIFSIGNALED(status) || json_array_size(messages) == 0))
    add_message(messages, json_object(), "error", "`surety check` ended without a report");
  resolve_paths(analysis, methods);
  deliver(analysis, methods ? methods : json_array(), messages);
}

static gboolean on_failure(void *context) {
  ProofJob *analysis = context;
  json_t *messages = json_array();
  g_autofree char *text =
      g_strconcat("cannot run `surety check`: ", analysis->failure->message, NULL);
  add_message(messages, json_object(), "error", text);
  deliver(analysis, json_array(), messages);
  return G_SOURCE_REMOVE;
}

/* The process */

static void die_with_server(G_GNUC_UNUSED void *context) {
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static bool spawn(ProofJob *analysis, const Source *source, NameList options) {
  analysis->output = tmpfile();
  analysis->errors = tmpfile();
  if (!analysis->output || !analysis->errors) {
    analysis->failure = g_error_new_literal(G_FILE_ERROR, G_FILE_ERROR_FAILED, g_strerror(errno));
    return false;
  }
  g_auto(GStrv) command = command_for(analysis, source, options);
  return g_spawn_async_with_fds(
      analysis->root, command, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_FILE_AND_ARGV_ZERO,
      die_with_server, NULL, &analysis->process, -1, fileno(analysis->output),
      fileno(analysis->errors), &analysis->failure);
}

ProofJob *job_start(const Document *document, const char *root, NameList options,
                    AnalysisDone *done, void *context) {
  ProofJob *analysis = g_new0(ProofJob, 1);
  analysis->root = g_strdup(root);
  analysis->done = done;
  analysis->context = context;
  const Source *source = document->saved.source;
  analysis->watch = provide_text(analysis, source) && spawn(analysis, source, options)
                        ? g_child_watch_add(analysis->process, on_end, analysis)
                        : g_idle_add(on_failure, analysis);
  return analysis;
}

void job_free(ProofJob *analysis) {
  if (!analysis)
    return;
  if (analysis->watch)
    g_source_remove(analysis->watch);
  /* GLib may have reaped it already, and then the number is no longer ours to signal. */
  if (analysis->process && waitpid(analysis->process, NULL, WNOHANG) == 0) {
    kill(analysis->process, SIGTERM);
    waitpid(analysis->process, NULL, 0);
  }
  if (analysis->folder) {
    g_remove(analysis->path);
    g_rmdir(analysis->folder);
  }
  g_clear_pointer(&analysis->output, fclose);
  g_clear_pointer(&analysis->errors, fclose);
  g_clear_error(&analysis->failure);
  g_free(analysis->root);
  g_free(analysis->folder);
  g_free(analysis->path);
  g_free(analysis);
}
