/* The front end's passes, in order. */
#include "front/lower/lower.h"

#include "core/machine/interpreter.h"
#include "front/java/builtin_specs.h"
#include "front/java/classfile/class_path.h"
#include "front/lower/bytecode/survey.h"
#include "front/lower/contract/callbacks.h"
#include "front/lower/contract/exposed_state.h"
#include "front/lower/contract/template.h"
#include "front/lower/entry.h"
#include "front/lower/inputs.h"
#include "front/lower/selection.h"

#include <string.h>

static bool is_named_like_file(const ClassSymbol *symbol, const AstUnit *unit) {
  g_autofree char *file = g_path_get_basename(unit->source->path);
  return g_str_has_prefix(file, symbol->name) && file[strlen(symbol->name)] == '.';
}

static void add_main(Lowering *lowering, const AstUnit *unit, Translation *translation) {
  LIST_EACH (declaration, unit->classes) {
    ClassSymbol *symbol = declaration->symbol;
    const Method *main = symbol ? lower_launcher(lowering, symbol) : NULL;
    if (main && (!translation->main || is_named_like_file(symbol, unit))) {
      translation->launched = lower_class(lowering, symbol);
      translation->main = main;
    }
  }
}

static void add_interpreter_roots(Lowering *lowering, AstUnitList units, Translation *translation) {
  lower_whole_class(lowering, class_table_reference(lowering->table, INTERPRETER_SUPPORT_CLASS));
  lower_whole_class(lowering,
                    class_table_reference(lowering->table, INTERPRETER_SUBSTITUTES_CLASS));
  LIST_EACH (unit, units) {
    if (!translation->main)
      add_main(lowering, unit, translation);
  }
}

static MethodList find_unsafe_users(const LowerRequest *request, Lowering *lowering) {
  bool is_wanted = request->wants_unsafe_users;
  LIST_EACH (entry, lowering->methods)
    is_wanted |= entry->method->is_unsafe && entry->method->origin != ORIGIN_LIBRARY;
  MethodList users = {0};
  LIST_EACH (entry, lowering->methods) {
    if (is_wanted && entry->kind == CODE_DECLARED && survey_may_use_unsafe(lowering, entry->symbol))
      LIST_PUSH(request->arena, &users, entry->method);
  }
  return users;
}

static Translation translate(const LowerRequest *request, ClassTable *table, AstUnitList units) {
  Translation translation = {.counts.files = units.count};
  Lowering lowering;
  lowering_open(&lowering, table, request->is_runnable);
  Selection selection = {.request = request, .lowering = &lowering};
  LIST_EACH (unit, units)
    selection_add_unit(&selection, unit);
  if (request->is_runnable)
    add_interpreter_roots(&lowering, units, &translation);
  lowering_finish(&lowering);
  translation.unsafe_users = find_unsafe_users(request, &lowering);
  lowering_release(&lowering);
  template_apply_all(&lowering);
  inherit_callbacks(&lowering);
  expose_library_state(&lowering);
  selection_finish(&selection, &translation);
  translation.program = lowering.program;
  return translation;
}

/* After an error anywhere, every file that parses is checked, so that one run reports all errors.
 */
static void check_sources(const LowerRequest *request, ClassTable *table, AstUnitList units) {
  if (request->selects && request->diagnostics->error_count == 0)
    return;
  LIST_EACH (unit, units) {
    if (!unit->has_errors)
      check_unit(table, unit);
  }
}

Translation lower_program(const LowerRequest *request) {
  AstUnitList sources = inputs_read_sources(request);
  AstUnitList specs = inputs_read_specs(request);
  inputs_check_sourcepath(request);
  const Jdk *jdk = jdk_find(request->diagnostics);
  ClassPath *class_path =
      class_path_new(request->arena, request->diagnostics, request->classpath, jdk);
  ClassTable *table = class_table_new(&(ClassTableOptions){
      .arena = request->arena,
      .names = request->names,
      .diagnostics = request->diagnostics,
      .sourcepath = request->sourcepath,
      .encoding = request->encoding,
      .find_builtin_spec = request->is_runnable ? runnable_spec_find : builtin_spec_find,
      .class_files = class_path_finder(class_path),
      .warns_of_type_errors = true,
  });
  LIST_EACH (unit, sources)
    class_table_add_unit(table, unit);
  LIST_EACH (unit, specs)
    class_table_add_unit(table, unit);
  check_sources(request, table, sources);

  Translation translation = {0};
  if (request->diagnostics->error_count == 0)
    translation = translate(request, table, sources);
  translation.jdk = jdk;
  class_table_free(table);
  class_path_free(class_path);
  return request->diagnostics->error_count == 0 ? translation : (Translation){0};
}

SourceList lower_given_sources(Arena *arena, const Program *program) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  SourceList sources = {0};
  LIST_EACH (class, program->classes) {
    const Source *source = class->name_span.source;
    if (class->origin == ORIGIN_GIVEN && source && g_hash_table_add(seen, (void *)source))
      LIST_PUSH(arena, &sources, source);
  }
  return sources;
}
