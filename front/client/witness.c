#include "front/client/witness.h"

#include "front/client/results.h"
#include "front/java/builtin_specs.h"
#include "front/java/syntax/parser.h"

#include <string.h>

static const char *const HELPERS[] = {"WitnessHistory.java", "WitnessDebugger.java",
                                      "WitnessSite.java", NULL};

static const char *quoted(Arena *arena, const char *text) {
  g_autoptr(GString) escaped = g_string_new(text);
  g_string_replace(escaped, "\\", "\\\\", 0);
  g_string_replace(escaped, "\"", "\\\"", 0);
  return arena_format(arena, "\"%s\"", escaped->str);
}

/* The makers' expressions are written in the class's file, and need its imports. */
static void add_header(GString *text, Arena *arena, const Client *client, Name package) {
  const Class *class = client->class;
  if (*package)
    g_string_append_printf(text, "package %s;\n\n", package);
  else if (*class->package)
    g_string_append_printf(text, "import %s.*;\n", class->package);
  Diagnostics unseen = {.arena = arena};
  const AstUnit *unit =
      parse_unit_without_contracts(arena, client->program->names, class->name_span.source, &unseen);
  LIST_EACH (import, unit->imports) {
    g_autoptr(GString) path = g_string_new(NULL);
    LIST_EACH (part, import.path)
      g_string_append_printf(path, "%s%s", part_index > 0 ? "." : "", part.text);
    if (!g_str_has_prefix(path->str, "jdk.internal.") && !g_str_has_prefix(path->str, "sun."))
      g_string_append_printf(text, "import %s%s%s;\n", import.is_static ? "static " : "", path->str,
                             import.is_on_demand ? ".*" : "");
  }
}

/* Outside the class, its simple name may mean nothing. */
static char *maker_code(const Trace *trace) {
  const Class *class = trace->client->class;
  g_autofree char *name = g_regex_escape_string(class->simple_name, -1);
  g_autofree char *pattern = g_strdup_printf("(?<![\\w.$\"])%s\\b", name);
  g_autoptr(GRegex) simple = g_regex_new(pattern, 0, 0, NULL);
  return g_regex_replace_literal(simple, trace->maker->text, -1, 0, class->name, 0, NULL);
}

static void add_calls(GString *text, Arena *arena, const Trace *trace) {
  LIST_EACH (event, trace->events) {
    if (event.kind != EVENT_CALL)
      continue;
    const Operation *operation = &trace->client->operations.items[event.operation];
    g_string_append_printf(text, "        history.call(%u, %s, subject -> ", event.thread,
                           quoted(arena, operation->text));
    if (operation->target->result.kind == TYPE_VOID)
      g_string_append_printf(text, "{ %s; return Void.class; });\n", operation->code);
    else
      g_string_append_printf(text, "Results.%s(%s));\n", result_reader(operation), operation->code);
  }
}

/* On the JVM, a lambda's code is a method of the class around it. */
static const char *site_code(Arena *arena, Site site) {
  const Class *owner = site.method->owner;
  const char *end = owner->is_lambda ? g_strrstr(owner->binary_name, "$$Lambda") : NULL;
  int length = (int)(end ? (size_t)(end - owner->binary_name) : strlen(owner->binary_name));
  return arena_format(arena, "new WitnessSite(\"%.*s\", \"%s\", \"%s\", \"%s\")", length,
                      owner->binary_name, end ? "lambda$" : method_jvm_name(site.method),
                      site.action, site.member);
}

static void add_turns(GString *text, Arena *arena, const Trace *trace) {
  LIST_EACH (turn, trace->turns) {
    switch (turn.halt) {
    case HALT_BETWEEN_CALLS:
      g_string_append_printf(text, "        debugger.runCalls(%u, %u);\n", turn.thread, turn.visit);
      break;
    case HALT_BEFORE_SITE:
      g_string_append_printf(text, "        debugger.runUntil(%u, %s, %u);\n", turn.thread,
                             site_code(arena, turn.site), turn.visit);
      break;
    case HALT_WHEN_BLOCKED:
      g_string_append_printf(text, "        debugger.runUntilBlocked(%u);\n", turn.thread);
      break;
    case HALT_AT_ONCE:
      break;
    }
  }
}

/* `helper` is a top-level class, with a comment before it. */
static void add_member(GString *text, const char *helper) {
  g_auto(GStrv) lines = g_strsplit(strstr(helper, "/**"), "\n", -1);
  g_string_append_c(text, '\n');
  for (char **line = lines; line[0] && line[1]; line++) {
    const char *indent = **line ? "    " : "";
    g_string_append_printf(text, "%s%s%s\n", indent, g_ascii_isalpha(**line) ? "static " : "",
                           *line);
  }
}

const Witness *client_witness(Arena *arena, const Trace *trace, FindingKind kind) {
  const Class *class = trace->client->class;
  if (class->is_hidden)
    return NULL;
  Witness *witness = ARENA_NEW(arena, Witness);
  witness->package = g_str_has_prefix(class->package, "java.") ? "" : class->package;
  const char *name = class->binary_name + strlen(class->package) + (*class->package != '\0');
  witness->class_name = arena_format(arena, "%s%sWitness", name,
                                     kind == FINDING_DEADLOCK ? "Deadlock" : "Linearizability");
  g_autofree char *maker = maker_code(trace);
  g_autoptr(GString) text = g_string_new(NULL);
  add_header(text, arena, trace->client, witness->package);
  g_string_append_printf(text,
                         "\n/** Written by Surety. It throws AssertionError while the fault is "
                         "there. */\n"
                         "@SuppressWarnings({\"rawtypes\", \"unchecked\", \"cast\"})\n"
                         "public class %s {\n"
                         "    public static void main(String[] arguments) throws Throwable {\n"
                         "        WitnessHistory history = new WitnessHistory(() -> %s);\n",
                         witness->class_name, maker);
  add_calls(text, arena, trace);
  g_string_append(text, "\n        WitnessDebugger debugger = new WitnessDebugger();\n");
  add_turns(text, arena, trace);
  g_string_append_printf(text, "        debugger.check(%s.class, history, arguments);\n    }\n",
                         witness->class_name);
  for (size_t index = 0; index < WITNESS_HELPER_COUNT; index++) {
    if (g_strv_contains(HELPERS, WITNESS_HELPERS[index].path))
      add_member(text, WITNESS_HELPERS[index].text);
  }
  add_member(text, runtime_spec_find("surety/Results.spec"));
  witness->source = arena_format(arena, "%s}\n", text->str);
  return witness;
}
