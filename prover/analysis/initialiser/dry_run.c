#include "prover/analysis/initialiser/dry_run.h"

#include "core/machine/machine.h"
#include "prover/analysis/endings.h"
#include "prover/analysis/initialiser/initialiser.h"

enum { MOST_STEPS = 1000 * 1000, HEAP_BYTES = 16 * MEBIBYTE };

typedef struct Runner {
  Analysis *analysis;
  Machine machine;
  const Method *initializer;
  uint32_t steps;
  bool has_skipped;
  FieldList trusted; /* once it has: the static fields that are still as on a JVM */
  DryRun outcome;
} Runner;

typedef enum { PROGRESS_GOES_ON, PROGRESS_STUCK, PROGRESS_FAILS } Progress;

static const Instruction *instruction_of(const Frame *frame) {
  return &frame->routine->code.items[frame->at];
}

/* Would a handler of a call in progress take an exception of `class`? A `finally` passes it on. */
static bool is_caught(const Machine *machine, const Class *class) {
  Flow flow = {.kind = FLOW_EXCEPTION, .class = class};
  LIST_EACH (frame, machine->thread->frames) {
    for (const Guard *guard = instruction_of(&frame)->guard; guard; guard = guard->outer) {
      LIST_EACH (handler, guard->handlers) {
        if (!handler.is_finally && flow_pattern_matches(&handler.pattern, flow))
          return true;
      }
    }
  }
  return false;
}

/* The interpreter has its own properties, clock and files, which say nothing of a JVM's. */
static bool asks_surroundings(const Method *method) {
  static const char *const SELF_CONTAINED[] = {"java.lang", "java.math", "java.util",
                                               "java.util.regex", NULL};
  if (origin_is_source(method->origin) || (method->body && initialiser_is_read(method->owner)) ||
      method->result.kind == TYPE_VOID ||
      g_str_equal(method->owner->name, "java.lang.reflect.Array"))
    return false;
  return !g_strv_contains(SELF_CONTAINED, method->owner->package) ||
         g_str_equal(method->owner->name, "java.lang.System");
}

static void note_needed(Runner *runner, const Class *class) {
  LIST_EACH (known, runner->outcome.needed) {
    if (known == class)
      return;
  }
  if (!is_caught(&runner->machine, runner->analysis->program->error))
    LIST_PUSH(runner->analysis->arena, &runner->outcome.needed, class);
}

/* The machine takes an unset final field for one whose initialiser it lacks. Here it is null. */
static Progress read_static(Runner *runner, const Field *field) {
  if (runner->has_skipped && initialiser_is_read(field->owner) &&
      !field_list_has(runner->trusted, field))
    return PROGRESS_STUCK;
  machine_complete(&runner->machine, *world_static(runner->machine.world, field));
  return PROGRESS_GOES_ON;
}

static bool is_librarys_table(const Field *field) {
  return field->is_static && !field->constant && field->owner->initializer;
}

static Progress step(Runner *runner) {
  Machine *machine = &runner->machine;
  const Instruction *instruction = instruction_of(&LIST_LAST(machine->thread->frames));
  const Expr *expr = instruction->kind == INSTRUCTION_EVALUATE ? instruction->expr : NULL;
  const Class *used = expr ? initialiser_class_used(expr) : NULL;
  if (used)
    note_needed(runner, used);
  else if (expr && expr->kind == EXPR_READ && is_librarys_table(expr->field.field))
    used = expr->field.field->owner;
  if (used) {
    if (!machine_prepare(machine, used))
      return PROGRESS_GOES_ON;
    if (expr->kind == EXPR_READ)
      return read_static(runner, expr->field.field);
    if (expr->kind == EXPR_WRITE)
      field_list_add(machine->arena, &runner->trusted, expr->field.field);
  }
  if (expr && expr->kind == EXPR_FAULT)
    return is_caught(machine, runner->analysis->program->faults[expr->fault.kind]) ? PROGRESS_STUCK
                                                                                   : PROGRESS_FAILS;
  if (expr && expr->kind == EXPR_CALL && asks_surroundings(expr->call.method))
    return PROGRESS_STUCK;
  machine_step(machine);
  return PROGRESS_GOES_ON;
}

static bool has_budget(const Runner *runner) {
  return runner->steps < MOST_STEPS && runner->machine.world->heap.size < HEAP_BYTES;
}

static Progress run_statement(Runner *runner, const Expr *statement) {
  Machine *machine = &runner->machine;
  Method *part = arena_copy(machine->arena, runner->initializer, sizeof *part);
  part->body = statement;
  machine->callees[part->number] = (Callee){0};
  machine_start(machine, part, NULL);
  Progress progress = PROGRESS_GOES_ON;
  for (; progress == PROGRESS_GOES_ON && machine->state == MACHINE_RUNNING; runner->steps++)
    progress = has_budget(runner) ? step(runner) : PROGRESS_STUCK;
  if (progress != PROGRESS_GOES_ON)
    return progress;
  if (machine->state != MACHINE_IDLE)
    return PROGRESS_STUCK;
  return machine->uncaught ? PROGRESS_FAILS : PROGRESS_GOES_ON;
}

/* What was passed over may have changed anything but final numbers and strings. */
static void skip(Runner *runner) {
  uint32_t kept = 0;
  LIST_EACH (field, runner->trusted) {
    bool is_value = field->type.kind != TYPE_REFERENCE ||
                    type_equal(field->type, type_of_class(runner->analysis->program->string));
    if (field->is_final && is_value)
      runner->trusted.items[kept++] = field;
  }
  runner->trusted.count = kept;
  runner->has_skipped = true;
}

/* The statements of a block that has no variables can be run one by one. */
static void run_code(Runner *runner, const Expr *code) {
  if (code->kind == EXPR_BLOCK && !code->is_statement && code->block.locals.count == 0) {
    LIST_EACH (statement, code->block.steps) {
      if (!runner->outcome.fails)
        run_code(runner, statement);
    }
    return;
  }
  Progress progress = run_statement(runner, code);
  runner->outcome.fails = progress == PROGRESS_FAILS;
  if (progress == PROGRESS_STUCK)
    skip(runner);
}

static void run_initialiser(Runner *runner, const Class *class) {
  world_class(runner->machine.world, class)->is_ready = true;
  runner->initializer = class->initializer;
  if (!runner->outcome.fails)
    run_code(runner, class->initializer->body);
}

DryRun dry_run(Analysis *analysis, const Class *class, ClassList earlier) {
  const Method *initializer = class->initializer;
  World *world = initializer && initializer->body && !initializer->is_implicit
                     ? world_new(analysis->program, HEAP_BYTES)
                     : NULL;
  if (!world)
    return (DryRun){0};
  world->heap.next_collection = SIZE_MAX;
  world_class(world, class)->is_ready = true;
  Runner runner = {.analysis = analysis};
  machine_open_bare(&runner.machine, analysis->program);
  runner.machine.world = world;
  LIST_EACH (supertype, earlier)
    run_initialiser(&runner, supertype);
  run_initialiser(&runner, class);
  machine_close(&runner.machine);
  world_free(world);
  runner.outcome.fails |= runner.has_skipped && endings_never_returns(analysis, initializer);
  return runner.outcome;
}
