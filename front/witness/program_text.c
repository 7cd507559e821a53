#include "front/witness/program_text.h"

#include "front/java/builtin_specs.h"

#include <string.h>

typedef struct Sheet {
  Arena *arena;
  const Catalogue *catalogue;
  const Oracle *oracle;
  GString *text;
} Sheet;

/* Adds whole lines, each indented by `depth` levels. */
__attribute__((format(printf, 3, 4))) static void add(const Sheet *sheet, int depth,
                                                      const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *lines = arena_format_list(sheet->arena, format, arguments);
  va_end(arguments);
  while (*lines) {
    int length = (int)strcspn(lines, "\n");
    g_string_append_printf(sheet->text, "%*s%.*s\n", length > 0 ? 4 * depth : 0, "", length, lines);
    lines += length + (lines[length] != '\0');
  }
}

static void add_opening(const Sheet *sheet, const char *comment, const char *class_name) {
  if (sheet->catalogue->package[0])
    add(sheet, 0, "package %s;\n\n", sheet->catalogue->package);
  add(sheet, 0, "%s@SuppressWarnings({\"rawtypes\", \"unchecked\"})\npublic class %s {", comment,
      class_name);
}

/* Nests a class if the text so far names it, and has not yet done so. */
static bool add_if_named(const Sheet *sheet, const char *name, const char *declaration) {
  const char *mention = arena_format(sheet->arena, "\\b%s[.(]", name);
  if (strstr(sheet->text->str, arena_format(sheet->arena, "final class %s ", name)) ||
      !g_regex_match_simple(mention, sheet->text->str, G_REGEX_RAW, 0))
    return false;
  g_autoptr(GString) nested = g_string_new(declaration);
  g_string_replace(nested, "final class ", "static final class ", 1);
  add(sheet, 1, "\n%s", nested->str);
  return true;
}

static void add_closing(const Sheet *sheet) {
  if (sheet->oracle->members)
    add(sheet, 1, "\n%s", sheet->oracle->members);
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    LIST_EACH (stand_in, sheet->catalogue->stand_ins)
      has_grown |= add_if_named(sheet, stand_in->name, stand_in->text);
  }
  for (size_t index = 0; index < WITNESS_HELPER_COUNT; index++) {
    BuiltinSpec helper = WITNESS_HELPERS[index];
    add_if_named(sheet, arena_text(sheet->arena, helper.path, strcspn(helper.path, ".")),
                 helper.text);
  }
  add(sheet, 0, "}");
}

/* Arguments are named, so that the oracle can look at them. */
static void add_roots(const Sheet *sheet, const Way *call, TextList arguments, TextList *names) {
  const Catalogue *catalogue = sheet->catalogue;
  const char *host = catalogue_spelling(catalogue, catalogue->host->erasure);
  const char *roots =
      arena_format(sheet->arena, "%s%s.class", catalogue->receiver ? "target, " : "", host);
  const char *labels = arena_format(sheet->arena, "%s%s", catalogue->receiver ? "\"target\", " : "",
                                    java_string_literal(sheet->arena, host));
  LIST_EACH (hole, call->holes) {
    const char *name = arena_format(sheet->arena, "argument%u", hole_index + 1);
    add(sheet, 2, "%s %s = %s;", hole->type, name, arguments.items[hole_index]);
    roots = arena_format(sheet->arena, "%s, %s", roots, name);
    labels = arena_format(sheet->arena, "%s, \"%s\"", labels, name);
    LIST_PUSH(sheet->arena, names, name);
  }
  add(sheet, 2, "Object[] roots = {%s};\nString[] names = {%s};", roots, labels);
}

/* The last call between the two halves of the oracle. The JVM may run out of stack or memory
 * elsewhere than the interpreter, so that proves nothing unless it was asked for. */
static void add_judged_call(const Sheet *sheet, const Way *call, TextList arguments) {
  bool counts_memory = sheet->catalogue->bench->finder->options.may_run_out_of_memory;
  TextList names = {0};
  add_roots(sheet, call, arguments, &names);
  add(sheet, 2, "%s", sheet->oracle->before);
  add(sheet, 2,
      "Object result = null;\nThrowable thrown = null;\nWitnessStage.arm(%s);\n"
      "try {\n    %s%s;\n} catch (Throwable escaped) {\n    thrown = escaped;\n}\n"
      "if (thrown instanceof %s) return null;\n"
      "WitnessStage.disarm(new Object[] {roots, result}, thrown);\n%sreturn null;",
      sheet->catalogue->receiver ? "target" : "null", call->has_result ? "result = " : "",
      way_text(sheet->arena, call, names),
      counts_memory ? "StackOverflowError" : "VirtualMachineError", sheet->oracle->after);
}

static const char *rehearsal(const Sheet *sheet, const char *between) {
  return sheet->oracle->needs_rehearsal
             ? arena_format(sheet->arena, "    WitnessStage.rehearse();\n    attempt();\n%s",
                            between)
             : "";
}

static void add_any_file(const Sheet *sheet) {
  if (sheet->catalogue->holds_any_file)
    add(sheet, 2, "surety.Disk.holdAnyFile(WitnessStage.willFail());");
}

/* The harness */

static TextList makers_of(const Sheet *sheet, const Way *way) {
  TextList makers = {0};
  LIST_EACH (hole, way->holes)
    LIST_PUSH(sheet->arena, &makers, arena_format(sheet->arena, "make%u()", hole->number));
  return makers;
}

/* Each way has a method of its own, so that one which does not compile spoils no other. */
static void add_need(const Sheet *sheet, const Need *need) {
  const Catalogue *catalogue = sheet->catalogue;
  bool takes_target = !need->type && catalogue->receiver;
  const char *parameter =
      takes_target ? arena_format(sheet->arena, "%s target", catalogue->receiver->type) : "";
  const char *result = need->type ? need->type : "String";
  add(sheet, 1, "static %s make%u(%s) throws Throwable {\n    int way = choose();", result,
      need->number, parameter);
  for (uint32_t index = 0; index < need->ways.count; index++)
    add(sheet, 2, "if (way == %u) return way%u_%u(%s);", index, need->number, index,
        takes_target ? "target" : "");
  add(sheet, 1, "    throw new Error();\n}");
  LIST_EACH (way, need->ways) {
    TextList makers = makers_of(sheet, &way);
    add(sheet, 1, "static %s way%u_%u(%s) throws Throwable {", result, need->number, way_index,
        parameter);
    if (need == catalogue->call)
      add_judged_call(sheet, &way, makers);
    else
      add(sheet, 2, need->type ? "return %s;" : "%s;\nreturn null;",
          way_text(sheet->arena, &way, makers));
    add(sheet, 1, "}");
  }
}

const char *harness_text(Arena *arena, const Catalogue *catalogue, const Oracle *oracle) {
  g_autoptr(GString) text = g_string_new(NULL);
  Sheet sheet = {arena, catalogue, oracle, text};
  const char *target = catalogue->receiver ? "target" : "";
  add_opening(&sheet, "", "WitnessHarness");
  add(&sheet, 1,
      "static int[] choices;\nstatic int next;\nstatic int choose() { return choices[next++]; }\n"
      "static String trial(int[] given) throws Throwable {\n    choices = given;\n%s    return "
      "attempt();\n}\n"
      "static String attempt() throws Throwable {\n"
      "    WitnessStage.script(choose(), choose() != 0, choose() != 0, choose() != 0);",
      rehearsal(&sheet, "    next = 0;\n"));
  add_any_file(&sheet);
  if (catalogue->receiver)
    add(&sheet, 2, "%s target = make%u();", catalogue->receiver->type, catalogue->receiver->number);
  add(&sheet, 1,
      "    for (int left = choose(); left > 0; left--) make%u(%s);\n    return make%u(%s);\n}",
      catalogue->preparation->number, target, catalogue->call->number, target);
  LIST_EACH (need, catalogue->needs)
    add_need(&sheet, need);
  add_closing(&sheet);
  return arena_text(arena, text->str, text->len);
}

/* A witness */

/* The statements before the last call. A run of equal calls becomes a loop. */
static TextList first_steps(Arena *arena, const Scenario *scenario) {
  TextList steps = {0};
  if (scenario->receiver.need)
    LIST_PUSH(arena, &steps,
              arena_format(arena, "%s target = %s;", scenario->receiver.need->type,
                           choice_text(arena, &scenario->receiver)));
  const Choice *end = scenario->preparations.items + scenario->preparations.count;
  for (const Choice *next = scenario->preparations.items; next < end;) {
    const char *call = choice_text(arena, next);
    uint32_t count = 0;
    for (; next < end && strcmp(choice_text(arena, next), call) == 0; next++)
      count++;
    const char *loop =
        count > 1 ? arena_format(arena, "for (int round = 0; round < %u; round++) ", count) : "";
    LIST_PUSH(arena, &steps, arena_format(arena, "%s%s;", loop, call));
  }
  return steps;
}

static const char *script_text(Arena *arena, const int32_t *script) {
  if (script[SCRIPT_FAILING_CALL] == 0)
    return NULL;
  return arena_format(arena, "call %d to a stand-in throws%s%s", script[SCRIPT_FAILING_CALL],
                      script[SCRIPT_UNCHECKED] ? " an unchecked exception" : "",
                      script[SCRIPT_KEEPS_FAILING] ? ", and so does each later one" : "");
}

static const char *truth(int32_t value) {
  return value ? "true" : "false";
}

static void add_main(const Sheet *sheet, const char *headline) {
  add(sheet, 1,
      "public static void main(String[] args) throws Throwable {\n"
      "    String fault;\n"
      "    try {\n        fault = fault();\n    } catch (Exception refused) {\n"
      "        System.out.println(\"the steps are no longer possible: \" + refused);\n"
      "        return;\n    }\n"
      "    if (fault != null) throw new AssertionError(%s + fault);\n}\n\n"
      "static String fault() throws Throwable {\n%s    return attempt();\n}\n\n"
      "static String attempt() throws Throwable {",
      java_string_literal(sheet->arena, arena_format(sheet->arena, "%s: ", headline)),
      rehearsal(sheet, ""));
}

void witness_write(Arena *arena, Witness *witness, const Catalogue *catalogue, const Oracle *oracle,
                   const Scenario *scenario, const char *headline) {
  g_autoptr(GString) text = g_string_new(NULL);
  Sheet sheet = {arena, catalogue, oracle, text};
  const int32_t *script = scenario->script;
  bool counts_memory = catalogue->bench->finder->options.may_run_out_of_memory;
  add_opening(&sheet,
              arena_format(arena, "/** Throws AssertionError while the fault is there.%s */\n",
                           counts_memory ? " To run out of memory, it needs -Xmx64m." : ""),
              witness->class_name);
  add_main(&sheet, headline);
  add(&sheet, 2, "WitnessStage.script(%d, %s, %s, %s);", script[SCRIPT_FAILING_CALL],
      truth(script[SCRIPT_KEEPS_FAILING]), truth(script[SCRIPT_UNCHECKED]),
      truth(script[SCRIPT_HAS_DATA]));
  add_any_file(&sheet);
  witness->steps = first_steps(arena, scenario);
  LIST_EACH (step, witness->steps)
    add(&sheet, 2, "%s", step);

  const Way *call = choice_way(&scenario->call);
  TextList arguments = {0};
  for (uint32_t index = 0; index < call->holes.count; index++)
    LIST_PUSH(arena, &arguments, choice_text(arena, &scenario->call.parts[index]));
  add_judged_call(&sheet, call, arguments);
  add(&sheet, 1, "}");
  add_closing(&sheet);
  LIST_PUSH(arena, &witness->steps, arena_format(arena, "%s;", way_text(arena, call, arguments)));
  witness->script = script_text(arena, script);
  if (catalogue->holds_any_file && witness->script)
    witness->script = arena_format(
        arena, "each file that the code names opens but then fails, and %s", witness->script);
  witness->source = arena_text(arena, text->str, text->len);
}
