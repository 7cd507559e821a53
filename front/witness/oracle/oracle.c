#include "front/witness/oracle/oracle.h"

#include "core/calculus/print/print.h"

#include <string.h>

const char *java_string_literal(Arena *arena, const char *utf8) {
  g_autoptr(GString) literal = g_string_new(NULL);
  Text text = text_from_utf8(arena, utf8);
  for (const uint16_t *unit = text.units; unit < text.units + text.length; unit++) {
    if (*unit > '~')
      g_string_append_printf(literal, "\\u%04x", *unit);
    else if (*unit < ' ')
      g_string_append_printf(literal, "\\%03o", *unit);
    else
      g_string_append_printf(literal, "%s%c", *unit == '"' || *unit == '\\' ? "\\" : "", *unit);
  }
  return arena_format(arena, "\"%s\"", literal->str);
}

/* Contracts. The interpreter passes over them, so it cannot respect a precondition, nor tell
 * which exceptions and changes a contract allows. */

static bool case_allows_witness(const ContractCase *written, FindingKind kind) {
  bool is_nothrow = written->guarantee == GUARANTEE_NOTHROW || written->behavior == BEHAVIOR_NORMAL;
  return written->preconditions.count == 0 && written->exempt.count == 0 &&
         kind != FINDING_RELAXED && (kind != FINDING_EXCEPTION || is_nothrow);
}

static bool contract_allows_witness(const Method *method, FindingKind kind) {
  if (!method->contract || method->origin == ORIGIN_LIBRARY)
    return true;
  return method->contract->cases.count == 1 &&
         case_allows_witness(method->contract->cases.items[0], kind);
}

bool oracle_exists(const Method *method, const Finding *finding) {
  FindingKind kind = finding->kind;
  if (kind != FINDING_STRONG && kind != FINDING_RELAXED && kind != FINDING_EXCEPTION &&
      kind != FINDING_LOST_EXCEPTION && kind != FINDING_INVARIANT && kind != FINDING_LEAK)
    return false;
  LIST_EACH (overridden, method->overridden) {
    if (!contract_allows_witness(overridden, kind))
      return false;
  }
  return contract_allows_witness(method, kind) && method->owner->guarantee_exempt.count == 0;
}

/* The oracles */

static const char *take_snapshot(const Catalogue *catalogue) {
  const ClassSymbol *outermost = catalogue->host;
  while (outermost->enclosing)
    outermost = outermost->enclosing;
  return arena_format(catalogue->arena,
                      "WitnessSnapshot before = new WitnessSnapshot(%s, names, roots);\n",
                      java_string_literal(catalogue->arena, outermost->binary_name));
}

static Oracle of_change(const Catalogue *catalogue) {
  return (Oracle){take_snapshot(catalogue),
                  "String change = thrown == null ? null : before.change();\n"
                  "if (change != null) return \"it throws \" + thrown.getClass().getName()\n"
                  "    + \" and leaves \" + change + \" changed\";\n"};
}

static Oracle of_exception(void) {
  return (Oracle){"", "if (thrown != null) return \"it throws \" + thrown.getClass().getName();\n"};
}

/* That the exception is lost in a `finally`, and not handled, only the interpreter can tell. */
static Oracle of_lost_exception(void) {
  return (Oracle){
      "", "if (thrown == null) return \"it returns normally, and the exception is lost\";\n"};
}

static bool of_invariant(const Catalogue *catalogue, const Formula *invariant, Oracle *oracle) {
  Arena *arena = catalogue->arena;
  const char *test = invariant && catalogue->receiver ? oracle_expression(arena, invariant) : NULL;
  if (!test)
    return false;
  const char *broken =
      arena_format(arena, " and leaves `%s` false", print_formula(arena, invariant));
  oracle->before = "if (!holds(target)) return null;\n";
  oracle->after = arena_format(arena,
                               "if (thrown != null && !holds(target)) {\n"
                               "    return \"it throws \" + thrown.getClass().getName() + %s;\n}\n",
                               java_string_literal(arena, broken));
  oracle->members = arena_format(
      arena, "static boolean holds(Object target) throws Exception {\n    return %s;\n}\n", test);
  return true;
}

/* A `close()` that throws is at fault too if it leaves open the field that the finding names,
 * if the prover has seen that it normally closes it. */
static const char *open_field_test(const Catalogue *catalogue, const Method *method,
                                   const Finding *finding) {
  Arena *arena = catalogue->arena;
  const Field *field = finding->clue.field;
  if (!finding->clue.resource || field->is_static || !catalogue->is_direct ||
      strcmp(method->name, "close") != 0 || !class_is_subtype(method->owner, field->owner))
    return "";
  const char *name = java_string_literal(arena, field->name);
  return arena_format(
      arena,
      "if (thrown != null && WitnessStage.isOpen(WitnessFields.read(target, %s, %s))) {\n"
      "    return \"it leaves \" + %s + \" open\";\n}\n",
      java_string_literal(arena, field->owner->binary_name), name, name);
}

LeakSort leak_sort(const Finding *leak) {
  if (leak->clue.field)
    return leak->clue.field->is_counted ? LEAK_OF_LOCK : LEAK_OF_FIELD;
  return leak->clue.exception && !leak->clue.resource ? LEAK_OF_ANYTHING : LEAK_OF_ACQUIRED;
}

/* A lock that is held after a normal return counts only if the finding is about one. */
static Oracle of_lock(const Catalogue *catalogue, const Finding *finding) {
  Arena *arena = catalogue->arena;
  return (Oracle){arena_format(arena, "%sint holds = before.holds();\n", take_snapshot(catalogue)),
                  arena_format(arena,
                               "if (%sbefore.holds() > holds) return \"it leaves a lock held\";\n",
                               finding->clue.exception ? "thrown != null && " : "")};
}

static Oracle of_close(const Catalogue *catalogue, const Method *method, const Finding *finding) {
  return (Oracle){
      "",
      arena_format(
          catalogue->arena,
          "%sif (thrown != null && WitnessStage.hasFailed() && WitnessStage.hasSkippedClose()) {\n"
          "    return \"it leaves a resource open that it closes when nothing fails\";\n}\n",
          open_field_test(catalogue, method, finding)),
      .needs_rehearsal = true};
}

/* The interpreter's watch sees an acquired resource go, and needs no oracle. */
static Oracle of_leak(const Catalogue *catalogue, const Method *method, const Finding *finding) {
  switch (leak_sort(finding)) {
  case LEAK_OF_ACQUIRED:
    return (Oracle){"", ""};
  case LEAK_OF_FIELD:
    return of_close(catalogue, method, finding);
  case LEAK_OF_LOCK:
  case LEAK_OF_ANYTHING:
    return of_lock(catalogue, finding);
  }
  g_assert_not_reached();
}

/* A claim about the method's own exit needs a call of the method itself. */
bool oracle_for(const Catalogue *catalogue, const Method *method, const Finding *finding,
                Oracle *oracle) {
  switch (finding->kind) {
  case FINDING_STRONG:
  case FINDING_RELAXED:
    *oracle = of_change(catalogue);
    return catalogue->is_direct;
  case FINDING_EXCEPTION:
    *oracle = of_exception();
    return catalogue->is_direct;
  case FINDING_LOST_EXCEPTION:
    *oracle = of_lost_exception();
    return true;
  case FINDING_INVARIANT:
    return of_invariant(catalogue, finding->clue.formula, oracle);
  case FINDING_LEAK:
    *oracle = of_leak(catalogue, method, finding);
    return true;
  default: /* the other kinds are about contracts */
    return false;
  }
}

/* A replay reads the code under test on demand, so only a stand-in counts as given. */
bool oracle_for_loss(const Class *lost, Oracle *oracle) {
  *oracle = (Oracle){"", ""};
  if (lost->origin == ORIGIN_GIVEN) {
    oracle->after =
        "if (WitnessStage.hasAcquiredOpen()) return \"it loses a resource that it acquired\";\n";
  } else if (lost->origin == ORIGIN_LIBRARY) {
    oracle->before = "int open = WitnessFiles.openCount();\n";
    oracle->after = "if (WitnessFiles.openCount() > open) return \"it leaves a file open\";\n";
  }
  return oracle->after[0] != '\0';
}
