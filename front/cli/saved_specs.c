#include "front/cli/saved_specs.h"

#include "core/base/interrupts.h"
#include "front/driver/batch.h"
#include "front/java/syntax/parser.h"
#include "front/report/skeleton.h"

#include <errno.h>

typedef struct Saver {
  Invocation *invocation;
  Claims *claims;
  LIST(const AstUnit *) units;
  bool has_withdrawn;
} Saver;

/* The translation keeps no syntax trees, so each file of the report is parsed again. */
static void parse_files(Saver *saver, const json_t *report) {
  Invocation *invocation = saver->invocation;
  Diagnostics repeated = {invocation->arena};
  const char *previous = NULL;
  JSON_EACH (entry, entry_list(report, "methods")) {
    const char *path = entry_text(entry, "file");
    if (g_strcmp0(path, previous) == 0)
      continue;
    previous = path;
    const Source *source = source_read(invocation->arena, path, invocation->options.encoding, NULL);
    if (source)
      LIST_PUSH(invocation->arena, &saver->units,
                parse_unit(invocation->arena, invocation->names, source, &repeated));
    else
      diagnostic_error(&invocation->diagnostics, (Span){0}, "cannot read %s again", path);
  }
}

/* `FOLDER/pkg/File.spec` */
static const char *path_of(const Saver *saver, const AstUnit *unit) {
  g_autofree char *package = g_strdelimit(g_strdup(unit->package), ".", G_DIR_SEPARATOR);
  g_autofree char *name = g_path_get_basename(unit->source->path);
  *strrchr(name, '.') = '\0';
  g_autofree char *stem =
      g_build_filename(saver->invocation->options.spec_folder, package, name, NULL);
  return arena_format(saver->invocation->arena, "%s.spec", stem);
}

static void write_file(Diagnostics *diagnostics, const char *path, const char *text) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GError) error = NULL;
  g_autofree char *old = NULL;
  if (g_file_get_contents(path, &old, NULL, NULL) && !g_str_has_prefix(old, SKELETON_HEADING))
    diagnostic_error(diagnostics, (Span){0}, "%s was not written by `infer`, so it is kept", path);
  else if (g_mkdir_with_parents(folder, 0777) != 0)
    diagnostic_error(diagnostics, (Span){0}, "cannot create %s: %s", folder, g_strerror(errno));
  else if (!g_file_set_contents(path, text, -1, &error))
    diagnostic_error(diagnostics, (Span){0}, "cannot write %s: %s", path, error->message);
}

/* Returns the specs of the options, and those that it wrote. */
static NameList write_files(const Saver *saver) {
  Invocation *invocation = saver->invocation;
  NameList specs = {0};
  LIST_EACH (path, invocation->options.specs)
    options_append(invocation->arena, &specs, path);
  LIST_EACH (unit, saver->units) {
    g_autofree char *text = skeleton_text(unit, saver->claims);
    if (!text || invocation->diagnostics.error_count > 0)
      continue;
    options_append(invocation->arena, &specs, path_of(saver, unit));
    sigset_t before = interrupts_hold();
    write_file(&invocation->diagnostics, LIST_LAST(specs), text);
    interrupts_release(before);
  }
  return specs;
}

static void receive(void *context, json_t *entry) {
  Saver *saver = context;
  if (entry_verdict(entry) != VERDICT_PROVED)
    saver->has_withdrawn |= claims_doubt(saver->claims, entry);
  json_decref(entry);
}

/* Verifies as a user would. The diagnostics are printed only if there is an error. */
static bool verify_with(Saver *saver, NameList specs) {
  Arena *arena = arena_new();
  Invocation trial = {arena, saver->invocation->names, {arena}, saver->invocation->options};
  trial.options.command = COMMAND_VERIFY;
  trial.options.command_name = COMMAND_SYNTAX[COMMAND_VERIFY].name;
  trial.options.specs = specs;
  trial.options.html_folder = trial.options.witness_folder = NULL;
  trial.options.verify.required = GUARANTEE_NONE;
  trial.options.verify.infers_invariants = false;
  trial.options.requirements.count = 0;
  Translation translation = invocation_lower(&trial);
  if (translation.program)
    batch_run(&trial, &translation, receive, saver);
  bool is_valid = trial.diagnostics.error_count == 0 || invocation_flush(&trial);
  arena_free(arena);
  return is_valid;
}

void saved_specs_write(Invocation *invocation, const json_t *report) {
  Diagnostics *diagnostics = &invocation->diagnostics;
  Saver saver = {invocation, claims_new(report), .has_withdrawn = true};
  parse_files(&saver, report);
  while (saver.has_withdrawn && diagnostics->error_count == 0) {
    saver.has_withdrawn = false;
    NameList specs = write_files(&saver);
    if (diagnostics->error_count == 0 && !verify_with(&saver, specs))
      diagnostic_error(diagnostics, (Span){0}, "the files in %s cannot be used as they are",
                       invocation->options.spec_folder);
  }
  unsigned withdrawn = claims_withdrawn_count(saver.claims);
  if (withdrawn > 0)
    diagnostic_warning(
        diagnostics, (Span){0},
        "`verify` does not prove what was inferred of %u %s, which is saved as comments", withdrawn,
        withdrawn == 1 ? "method" : "methods");
  claims_free(saver.claims);
}
