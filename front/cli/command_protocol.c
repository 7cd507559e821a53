/* `surety protocol`: proves each Ivy file in a worker. */
#include "core/base/interrupts.h"
#include "front/cli/reporter.h"
#include "front/ivy/ivy.h"
#include "front/report/progress.h"
#include "front/report/protocol.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <time.h>

typedef struct ProtocolRun {
  Invocation *invocation;
  Reporter *reporter;
  LIST(const Protocol *) protocols;
  GString *original; /* of the one protocol, if `--write` is given */
  Progress progress; /* each worker draws its own copy */
  uint32_t job;      /* in a worker: the one that it performs */
} ProtocolRun;

/* In a worker */

static void show_activity(void *context, const char *activity) {
  ProtocolRun *run = context;
  g_autofree char *line =
      g_strdup_printf("%s: %s", run->protocols.items[run->job]->span.source->path, activity);
  progress_update(&run->progress, run->job, run->protocols.count, line);
}

static json_t *certificate_of(Arena *arena, const Protocol *protocol, const Inferred *inferred) {
  g_autoptr(GString) text = g_string_new("; Each query is unsatisfiable. The invariant is:\n");
  LIST_EACH (conjunct, inferred->invariant)
    g_string_append_printf(text, ";   %u. %s\n", conjunct_index + 1,
                           ivy_print(arena, protocol, conjunct));
  LIST_EACH (query, inferred->queries)
    g_string_append_printf(text, "%s\n%s", query_index ? "(reset)\n" : "", query);
  return entry_string(text->str);
}

static int perform(void *context, uint32_t job, GString *text) {
  ProtocolRun *run = context;
  const Options *options = &run->invocation->options;
  const Protocol *protocol = run->protocols.items[job];
  run->job = job;
  clock_t start = clock();
  double factor = options->verify.work_factor;
  ProtocolResult result =
      protocol_prove(protocol, (ProtocolOptions){.adds_lemmas = !options->is_given[OPTION_NO_INFER],
                                                 .work_factor = factor > 0 ? factor : 1,
                                                 .seconds = options->limits.seconds,
                                                 .listener = show_activity,
                                                 .listener_context = run});
  progress_clear(&run->progress);
  json_t *entry = protocol_entry(protocol, &result);
  if (options->wants_stats)
    json_object_set_new(entry, "cost",
                        json_pack("{sfsI}", "seconds", (double)(clock() - start) / CLOCKS_PER_SEC,
                                  "work", (json_int_t)result.work));
  if (options->certificate && entry_verdict(entry) == VERDICT_PROVED)
    json_object_set_new(entry, "certificate",
                        certificate_of(run->invocation->arena, protocol, &result.inferred));
  char *encoded = json_dumps(entry, JSON_COMPACT);
  g_string_append(text, encoded);
  free(encoded);
  json_decref(entry);
  return 0;
}

/* In the parent */

static void save(Invocation *invocation, const char *path, const char *text, size_t length) {
  g_autoptr(GError) error = NULL;
  sigset_t before = interrupts_hold();
  if (!g_file_set_contents(path, text, (gssize)length, &error))
    diagnostic_error(&invocation->diagnostics, (Span){0}, "cannot write %s: %s", path,
                     error->message);
  interrupts_release(before);
}

/* The file's own bytes, since a source has no byte order mark and only UTF-8. */
static GString *text_as_saved(const Source *source) {
  g_autofree char *bytes = NULL;
  gsize size = 0;
  if (g_file_test(source->path, G_FILE_TEST_IS_REGULAR) &&
      g_file_get_contents(source->path, &bytes, &size, NULL))
    return g_string_new_len(bytes, (gssize)size);
  return g_string_new(source->text);
}

static void save_with_lemmas(Invocation *invocation, GString *text, const json_t *entry) {
  const char *line_end = strstr(text->str, "\r\n") ? "\r\n" : "\n";
  JSON_EACH (lemma, entry_list(entry, "inferred")) {
    if (lemma_index == 0 && !g_str_has_suffix(text->str, "\n"))
      g_string_append(text, line_end);
    g_string_append_printf(text, "invariant %s%s", json_string_value(lemma), line_end);
  }
  save(invocation, invocation->options.spec_folder, text->str, text->len);
}

static json_t *entry_of(const Protocol *protocol, const JobReply *reply) {
  switch (reply->outcome) {
  case JOB_DONE:
    return json_loads(reply->text->str, JSON_ALLOW_NUL, NULL);
  case JOB_OUT_OF_TIME:
    return protocol_entry_stopped(protocol, "the time ran out", "allow more with `--timeout`");
  case JOB_OUT_OF_MEMORY:
    return protocol_entry_stopped(protocol, "the memory ran out", "allow more with `--memory`");
  case JOB_REFUSED_MEMORY:
    return protocol_entry_stopped(protocol, "the system has no more memory", NULL);
  case JOB_CRASHED:
    return protocol_entry_stopped(protocol, "the prover crashed", "please report this");
  }
  g_assert_not_reached();
}

static void deliver(void *context, uint32_t job, const JobReply *reply) {
  ProtocolRun *run = context;
  const Options *options = &run->invocation->options;
  const Protocol *protocol = run->protocols.items[job];
  json_t *entry = entry_of(protocol, reply);
  /* A worker may have left its line. */
  run->progress.is_visible = run->progress.is_enabled;
  progress_clear(&run->progress);
  if (entry_verdict(entry) == VERDICT_PROVED && options->spec_folder)
    save_with_lemmas(run->invocation, run->original, entry);
  const char *certificate = entry_text(entry, "certificate");
  if (certificate)
    save(run->invocation, options->certificate, certificate, strlen(certificate));
  json_object_del(entry, "certificate");
  reporter_add(run->reporter, entry);
}

/* A worker draws only when its activity changes, which may not happen for a long time. */
static void tick(void *context, uint32_t finished_count, uint32_t awaited) {
  ProtocolRun *run = context;
  if (!run->progress.is_visible)
    progress_update(&run->progress, finished_count, run->protocols.count,
                    run->protocols.items[awaited]->span.source->path);
}

static void read_protocol(ProtocolRun *run, const char *path) {
  Invocation *invocation = run->invocation;
  g_autoptr(GError) error = NULL;
  const Source *source = source_read(invocation->arena, path, NULL, &error);
  if (!source) {
    diagnostic_error(&invocation->diagnostics, (Span){0}, "%s", error->message);
    return;
  }
  TermTable *terms = term_table_new(invocation->arena);
  const Protocol *protocol = ivy_read(terms, source, &invocation->diagnostics);
  if (!protocol) {
    term_table_free(terms);
    return;
  }
  LIST_PUSH(invocation->arena, &run->protocols, protocol);
  if (invocation->options.spec_folder && !run->original)
    run->original = text_as_saved(source);
  if (protocol->properties.count == 0)
    diagnostic_error(&invocation->diagnostics, (Span){0}, "%s has nothing to prove", path)->hint =
        "state what must always hold, as an `invariant`";
}

static void prove_all(ProtocolRun *run) {
  Invocation *invocation = run->invocation;
  Jobs jobs = {.count = run->protocols.count,
               .context = run,
               .perform = perform,
               .deliver = deliver,
               .tick = tick};
  if (!workers_run(&jobs, invocation->options.limits))
    diagnostic_error(&invocation->diagnostics, (Span){0}, "cannot start a process: %s",
                     g_strerror(errno));
  SourceList sources = {0};
  LIST_EACH (protocol, run->protocols)
    LIST_PUSH(invocation->arena, &sources, protocol->span.source);
  if (invocation->diagnostics.error_count == 0)
    reporter_complete(run->reporter, sources, NULL);
}

/* Either may be NULL, or not exist yet. */
static bool is_same_file(const char *first, const char *second) {
  if (!first || !second)
    return false;
  GStatBuf one;
  GStatBuf other;
  if (g_stat(first, &one) == 0 && g_stat(second, &other) == 0)
    return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
  g_autofree char *first_in_full = g_canonicalize_filename(first, NULL);
  g_autofree char *second_in_full = g_canonicalize_filename(second, NULL);
  return g_str_equal(first_in_full, second_in_full);
}

static void check_outputs(Invocation *invocation) {
  const Options *options = &invocation->options;
  if (options->paths.count > 1 && (options->spec_folder || options->certificate))
    diagnostic_error(&invocation->diagnostics, (Span){0},
                     "`--write` and `--certificate` are for one protocol at a time");
  bool replaces_protocol = is_same_file(options->certificate, options->spec_folder);
  LIST_EACH (path, options->paths)
    replaces_protocol |= is_same_file(options->certificate, path);
  if (replaces_protocol)
    diagnostic_error(&invocation->diagnostics, (Span){0},
                     "the certificate would replace the protocol in %s", options->certificate);
}

int command_protocol(Invocation *invocation) {
  const Options *options = &invocation->options;
  Reporter reporter = reporter_start(invocation, COMMAND_PROTOCOL);
  ProtocolRun run = {.invocation = invocation, .reporter = &reporter, .progress = progress_start()};
  check_outputs(invocation);
  LIST_EACH (path, options->paths)
    read_protocol(&run, path);
  if (invocation->diagnostics.error_count == 0)
    prove_all(&run);
  if (run.original)
    g_string_free(run.original, TRUE);
  LIST_EACH (protocol, run.protocols)
    term_table_free(protocol->terms);
  return reporter_finish(&reporter);
}
