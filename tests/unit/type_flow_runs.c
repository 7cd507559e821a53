/* Type flow against the interpreter: each object that a run of given code passes or tests is in the
 * set of its variable. The interpreter runs the bodies behind the library's contracts, which type
 * flow does not read. */
#include "core/machine/machine.h"
#include "prover/analysis/flow/type_flow.h"
#include "tests/unit/support/java_program.h"

#include <glob.h>
#include <setjmp.h>

#include <cmocka.h>

enum { MAX_STEPS = 2000000 };

typedef struct Audit {
  Analysis *analysis;
  Machine machine;
  unsigned checked;
  unsigned missed;
} Audit;

static bool set_has(Analysis *analysis, const TypeSet *set, Type type) {
  LIST_EACH (exact, set->exact) {
    if (type_equal(type, exact))
      return true;
  }
  bool is_given = type.dimensions == 0 && type.class->origin == ORIGIN_GIVEN;
  if (is_given && !type_flow_is_exposed(analysis, type.class))
    return false;
  LIST_EACH (outside, set->outside) {
    if (type_is_subtype(type, outside))
      return true;
  }
  return false;
}

static void check_operand(Audit *audit, const Frame *frame, Operand operand) {
  const Variable *variable = operand.variable;
  if (!variable || variable->type.kind != TYPE_REFERENCE)
    return;
  const Object *object = audit->machine.thread->stack[frame->base + variable->slot].object;
  if (!object)
    return;
  const Method *method = frame->routine->method;
  Type type = object->type->type;
  audit->checked++;
  if (!set_has(audit->analysis, type_flow_of(audit->analysis, method, variable), type)) {
    audit->missed++;
    Span span = frame->routine->code.items[frame->at].expr->span;
    print_error("ERROR: %s: a %s is missed at `%.*s`\n",
                method_title(audit->analysis->arena, method),
                type_name(audit->analysis->arena, type), (int)(span.end - span.start),
                span.source->text + span.start);
  }
}

static void check_next_step(Audit *audit) {
  const Frame *frame = &LIST_LAST(audit->machine.thread->frames);
  const Instruction *instruction = &frame->routine->code.items[frame->at];
  if (frame->routine->method->origin != ORIGIN_GIVEN || instruction->kind != INSTRUCTION_EVALUATE)
    return;
  const Expr *expr = instruction->expr;
  if (expr->kind == EXPR_INSTANCE_OF)
    check_operand(audit, frame, expr->test.value);
  if (expr->kind == EXPR_CALL) {
    LIST_EACH (argument, expr->call.arguments)
      check_operand(audit, frame, argument);
  }
}

static void run_call(Audit *audit, const Method *method, Object *argument) {
  machine_start(&audit->machine, method, argument);
  for (unsigned step = 0; step < MAX_STEPS && audit->machine.state == MACHINE_RUNNING; step++) {
    check_next_step(audit);
    machine_step(&audit->machine);
  }
}

typedef struct Outcome {
  unsigned checked;
  bool has_returned;
  bool has_exposed_marks;
} Outcome;

static Outcome audit_program(JavaClasses *java, const char *path) {
  java_classes_reset(java, (JavaSettings){0});
  Translation translation = lower_program(&(LowerRequest){
      .arena = java->arena,
      .names = java->names,
      .diagnostics = &java->diagnostics,
      .paths = (const char *[]){path, NULL},
      .is_runnable = true,
  });
  if (!translation.main)
    return (Outcome){0};
  const Program *program = translation.program;
  Audit audit = {.analysis = analysis_new(program, (VerifyOptions){0})};
  Machine *machine = &audit.machine;
  RunRequest request = {.main = translation.main};
  machine_open(machine, program, &request);
  World *world = world_new(program, (size_t)INTERPRETER_HEAP_MEBIBYTES * MEBIBYTE);
  machine->world = world;
  run_call(&audit, machine->initialize,
           world_mirror(world, world_class(world, translation.launched)));
  if (machine->state == MACHINE_IDLE)
    run_call(&audit, translation.main, world_new_array(world, type_of_class(program->string), 0));
  Outcome outcome = {.checked = audit.checked,
                     .has_returned = machine->state == MACHINE_IDLE && !machine->uncaught};
  for (const char *letter = "ABC"; *letter; letter++) {
    const Class *mark =
        program_find_class(program, arena_format(java->arena, "Detours.%c", *letter));
    outcome.has_exposed_marks |= mark && type_flow_is_exposed(audit.analysis, mark);
  }
  machine_close(machine);
  world_free(world);
  analysis_free(audit.analysis);
  assert_int_equal(audit.missed, 0);
  return outcome;
}

static void every_detour_is_seen(void **state) {
  Outcome outcome = audit_program(*state, "tests/unit/programs/Detours.java");
  assert_true(outcome.has_returned);
  assert_false(outcome.has_exposed_marks);
  assert_true(outcome.checked > 200);
}

static void the_programs_among_the_cases_stay_within_their_sets(void **state) {
  glob_t found;
  assert_int_equal(glob("tests/cases/semantics/*.java", 0, NULL, &found), 0);
  assert_int_equal(glob("tests/cases/library/*.java", GLOB_APPEND, NULL, &found), 0);
  unsigned checked = 0;
  for (size_t index = 0; index < found.gl_pathc; index++)
    checked += audit_program(*state, found.gl_pathv[index]).checked;
  globfree(&found);
  assert_true(checked > 10000);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      JAVA_TEST(every_detour_is_seen),
      JAVA_TEST(the_programs_among_the_cases_stay_within_their_sets),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
