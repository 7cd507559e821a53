#include "front/audit/replay.h"

#include "core/machine/machine.h"
#include "front/audit/steps.h"
#include "front/client/library.h"
#include "front/java/builtin_specs.h"
#include "front/java/syntax/parser.h"
#include "front/lower/entry.h"
#include "front/witness/witness.h"

#include <string.h>

enum { MAX_STEPS = 20000000, HEAP_LIMIT = 4 * SCENARIO_MOST_BYTES };

static const char INTERPRETERS_UNSAFE[] =
    "static final class WitnessUnsafe {\n"
    "  static void failAllocations(long bits) { surety.Handles.failAllocations(bits); }\n"
    "  static void initialise(Class<?> type) { surety.Handles.initialize(type); }\n"
    "}\n";

/* The witness */

/* `Buffer_get_in_bounds12Witness`, for the method on line 12. */
static const char *class_name_of(Arena *arena, const Method *method, FindingKind kind,
                                 const AuditScenario *scenario) {
  const Class *named = method->owner;
  while (named->host && (named->is_lambda || !*named->simple_name))
    named = named->host;
  uint32_t line = source_position(method->name_span.source, method->name_span.start).line;
  char *name = arena_format(arena, "%s_%s_%s%u%sWitness", named->simple_name,
                            method->kind == METHOD_ORDINARY ? method->name : "new",
                            finding_kind_name(kind), line, scenario->is_small ? "" : "Extreme");
  return g_strdelimit(name, "-", '_');
}

static const char *opening_of(Arena *arena, const Witness *witness, const char *comment) {
  const char *package =
      *witness->package ? arena_format(arena, "package %s;\n\n", witness->package) : "";
  return arena_format(arena, "%s%spublic final class %s {\n", package, comment,
                      witness->class_name);
}

static void add_helper(GString *text, const char *path) {
  for (size_t index = 0; index < WITNESS_HELPER_COUNT; index++) {
    if (!g_str_equal(WITNESS_HELPERS[index].path, path))
      continue;
    g_auto(GStrv) lines = g_strsplit(WITNESS_HELPERS[index].text, "\n", -1);
    for (char **line = lines; *line; line++)
      g_string_append_printf(text, "\n%s%s%s", **line ? "    " : "",
                             g_str_has_prefix(*line, "final class") ? "public static " : "", *line);
  }
}

/* A JVM has the usual bases, and its checking class stands only for `sun.misc.Unsafe`. */
static bool shows_on_jvm(const Program *program, const AuditScenario *scenario) {
  for (TypeKind kind = TYPE_BOOLEAN; kind <= TYPE_REFERENCE; kind++) {
    if (unsafe_array_base(&scenario->layout, kind) != UNSAFE_USUAL_BASE)
      return false;
  }
  LIST_EACH (class, program->classes) {
    LIST_EACH (field, class->fields) {
      if (origin_is_source(class->origin) && field->type.class &&
          g_str_equal(field->type.class->name, "jdk.internal.misc.Unsafe"))
        return false;
    }
  }
  return true;
}

static const char *source_of(Arena *arena, const Witness *witness, Steps steps,
                             const AuditScenario *scenario) {
  bool is_wide = scenario->layout.reference_width != UNSAFE_USUAL_REFERENCE;
  const char *comment = arena_format(arena,
                                     "/** Throws AssertionError in the place of the bad access, "
                                     "and exits with 0 once there is none.%s */\n"
                                     "@SuppressWarnings({\"rawtypes\", \"unchecked\"})\n",
                                     is_wide ? " Run it with -XX:-UseCompressedOops." : "");
  g_autoptr(GString) text = g_string_new(opening_of(arena, witness, comment));
  g_string_append_printf(text,
                         "%s\n    public static void main(String[] arguments) throws Exception {\n"
                         "        WitnessLoader.run(%s.class);\n    }\n",
                         steps.members, witness->class_name);
  add_helper(text, "WitnessLoader.java");
  add_helper(text, "WitnessUnsafe.java");
  return arena_format(arena, "%s}\n", text->str);
}

/* The run */

/* NULL if the text has an error, as when it names a class that its package cannot. */
static const Method *translate(ClientLibrary *library, ClassTable *table, const Source *text,
                               const Program **program) {
  const LowerRequest *request = library->request;
  AstUnit *unit = parse_unit(request->arena, request->names, text, &library->diagnostics);
  if (unit->has_errors)
    return NULL;
  class_table_add_unit(table, unit);
  check_unit(table, unit);
  LIST_EACH (diagnostic, library->diagnostics.all) {
    if (diagnostic->severity == SEVERITY_ERROR && diagnostic->span.source == text)
      return NULL;
  }
  Lowering lowering;
  lowering_open(&lowering, table, true);
  lowering.drops_asserts = true;
  lower_whole_class(&lowering, class_table_reference(table, INTERPRETER_SUPPORT_CLASS));
  lower_whole_class(&lowering, class_table_reference(table, INTERPRETER_SUBSTITUTES_CLASS));
  const Method *steps = lower_method(
      &lowering, class_find_nullary_method(table, unit->classes.items[0]->symbol, "steps"));
  lowering_close(&lowering);
  *program = lowering.program;
  return steps;
}

/* Is `method` the one that the client has called last, of the calls in progress? */
static bool is_executing(const Machine *machine, const Source *client, const Method *method) {
  bool is_it = false;
  bool is_called = false;
  LIST_EACH (frame, machine->thread->frames) {
    const Method *running = frame.routine->method;
    if (running->is_bridge || running->origin == ORIGIN_LIBRARY)
      continue;
    if (is_called)
      is_it = running->name_span.source == method->name_span.source &&
              running->name_span.start == method->name_span.start;
    is_called = running->owner->name_span.source == client;
  }
  return is_it;
}

static void play(const Program *program, const Method *steps, const Method *method,
                 const AuditScenario *scenario, Arena *arena, Replayed *replayed) {
  static const RunRequest SILENT = {0};
  World *world = world_new(program, HEAP_LIMIT);
  if (!world)
    return;
  Machine machine;
  machine_open(&machine, program, &SILENT);
  machine.world = world;
  machine.layout = scenario->layout;
  machine_start(&machine, steps, NULL);
  for (uint32_t count = 0; machine.state == MACHINE_RUNNING && count < MAX_STEPS; count++)
    machine_step(&machine);
  RunResult result = machine.result;
  const Class *failure = machine.uncaught ? machine.uncaught->type->type.class : NULL;
  bool has_failed_to_link = failure && class_is_subtype(failure, program->error);
  replayed->has_ended = result.violation || (machine.state == MACHINE_IDLE && !has_failed_to_link);
  if (result.violation && is_executing(&machine, steps->name_span.source, method)) {
    replayed->violation = result.violation;
    replayed->message = arena_format(arena, "%s", result.stopped->reason);
    replayed->span = result.stopped->span;
  }
  machine_close(&machine);
  world_free(world);
}

/* A span may be in a source that was read for this replay alone. */
static Span lasting(const Program *program, Span span) {
  LIST_EACH (class, program->classes) {
    const Source *source = class->name_span.source;
    if (source && span.source && g_str_equal(source->path, span.source->path))
      return (Span){.source = source, .start = span.start, .end = span.end};
  }
  return (Span){0};
}

static Replayed replay(void *context, Arena *arena, const Method *method,
                       const AuditScenario *scenario, FindingKind kind) {
  const AuditReplays *replays = context;
  LowerRequest request = replays->paths;
  request.arena = arena_new();
  request.names = name_table_new();
  ClientLibrary library;
  client_library_open(&library, &request, replays->program);
  ClassTable *table = client_library_table(&library);

  Witness *witness = ARENA_NEW(arena, Witness);
  Steps steps = steps_write(arena, table, method->owner->package, scenario);
  *witness = (Witness){.package = method->owner->package,
                       .class_name = class_name_of(arena, method, kind, scenario),
                       .steps = steps.statements,
                       .script = steps.script};
  Replayed replayed = {.witness = witness, .steps = steps.statements};
  const char *text = arena_format(request.arena, "%s%s%s}\n", opening_of(arena, witness, ""),
                                  steps.members, INTERPRETERS_UNSAFE);
  const Source *source = source_from_text(request.arena, "Witness.java", text, strlen(text));
  const Program *program = NULL;
  const Method *entry = scenario->is_large ? NULL : translate(&library, table, source, &program);
  if (entry)
    play(program, entry, method, scenario, arena, &replayed);
  replayed.span = lasting(replays->program, replayed.span);
  witness->observed = replayed.message;
  if (replayed.violation && kind != FINDING_PRECONDITION)
    witness->class_name =
        class_name_of(arena, method, finding_kind_of_violation(replayed.violation), scenario);
  if (replayed.violation && shows_on_jvm(replays->program, scenario))
    witness->source = source_of(arena, witness, steps, scenario);

  class_table_free(table);
  client_library_close(&library);
  name_table_free(request.names);
  arena_free(request.arena);
  return replayed;
}

Replayer audit_replayer(AuditReplays *replays) {
  return (Replayer){.replay = replay, .context = replays};
}
