#include "prover/analysis/initialiser/dry_run.h"

#include "core/machine/machine.h"
#include "prover/analysis/initialiser/accepted_call.h"
#include "prover/analysis/initialiser/compiled_statements.h"
#include "prover/analysis/initialiser/initialiser.h"

enum { MOST_STEPS = 1000 * 1000, HEAP_BYTES = 16 * MEBIBYTE, DEEPEST_NESTING = 16 };

/* What the initialisers of one run share. Nothing is collected, so an object keeps its address. */
typedef struct Run {
  Analysis *analysis;
  World *world;
  uint32_t steps;
  GHashTable *doubted;  /* the static fields that may hold something else on a JVM */
  GHashTable *unstable; /* the objects whose changeable state may be different there */
  GHashTable *opaque;   /* the objects that only stand for what the library would have made */
  DryRun outcome;
} Run;

/* One initialiser in progress. */
typedef struct Runner {
  Run *run;
  const Class *class;
  Machine machine;
  const struct Runner *outer; /* whose use of the class has started it */
  uint32_t depth;
} Runner;

typedef enum { PROGRESS_GOES_ON, PROGRESS_STUCK, PROGRESS_FAILS } Progress;

static bool run_initialiser(Run *run, const Class *class, const Runner *outer,
                            InitialiserStatementList *statements);

static const Instruction *instruction_of(const Frame *frame) {
  return &frame->routine->code.items[frame->at];
}

static Value value_of(const Runner *runner, Operand operand) {
  const Thread *thread = runner->machine.thread;
  if (operand.variable)
    return thread->stack[LIST_LAST(thread->frames).base + operand.variable->slot];
  return world_constant(runner->run->world, operand.constant);
}

static Object *object_of(const Runner *runner, Operand operand) {
  return operand_kind(operand) == TYPE_REFERENCE ? value_of(runner, operand).object : NULL;
}

static Progress complete(Runner *runner, Value value) {
  machine_complete(&runner->machine, value);
  return PROGRESS_GOES_ON;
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

static Progress throw_if_uncaught(const Runner *runner, const Class *class) {
  return is_caught(&runner->machine, class) ? PROGRESS_STUCK : PROGRESS_FAILS;
}

/* Objects that the run does not know all of */

static Object *new_opaque(Run *run, const Class *class) {
  Object *object = heap_new_object(&run->world->heap, world_class(run->world, class));
  g_hash_table_add(run->opaque, object);
  return object;
}

/* The interpreter itself looks into strings, boxes, arrays and Class objects. */
static bool can_be_opaque(Type type) {
  return type.kind == TYPE_REFERENCE && type.dimensions == 0 && type.class->superclass &&
         !(type.class->is_immutable && g_str_equal(type.class->package, "java.lang"));
}

static bool is_opaque(const Runner *runner, Operand operand) {
  return g_hash_table_contains(runner->run->opaque, object_of(runner, operand));
}

static bool is_unstable(const Runner *runner, Operand operand) {
  return g_hash_table_contains(runner->run->unstable, object_of(runner, operand));
}

static Value field_of(const Run *run, const Object *object, const char *name) {
  return object
      ->fields[run->world->places[class_find_field(object->type->type.class, name)->number]];
}

/* A value cannot change, and a list from `List.of` only in what its elements hold. */
static void mark_unstable(Run *run, Object *object) {
  const Class *class = object && !object->type->element ? object->type->type.class : NULL;
  if (!object || (class && class->is_immutable && !origin_is_source(class->origin)))
    return;
  if (!class || !g_str_equal(class->name, "java.util.FixedList") ||
      field_of(run, object, "maySet").integer) {
    g_hash_table_add(run->unstable, object);
    return;
  }
  const Object *slots = field_of(run, object, "slots").object;
  for (uint32_t index = 0; index < slots->length; index++)
    mark_unstable(run, array_load(slots, index).object);
}

/* Uses of classes */

static void note_needed(Run *run, const Class *class) {
  LIST_EACH (known, run->outcome.needed) {
    if (known == class)
      return;
  }
  LIST_PUSH(run->analysis->arena, &run->outcome.needed, class);
}

/* Whether the class fails is not settled here, so neither is the way into a handler of that. */
static Progress use_class(const Runner *runner, const Class *class) {
  if (!initialiser_has_begun(class, runner->class->initializer) &&
      is_caught(&runner->machine, runner->run->analysis->program->error))
    return PROGRESS_STUCK;
  note_needed(runner->run, class);
  if (world_class(runner->run->world, class)->is_ready ||
      run_initialiser(runner->run, class, runner, NULL))
    return PROGRESS_GOES_ON;
  return PROGRESS_FAILS;
}

/* Fields */

static Progress read_given_static(Runner *runner, const Field *field) {
  Run *run = runner->run;
  bool is_foreign = field->owner != runner->class;
  if (g_hash_table_contains(run->doubted, field) || (is_foreign && !field->is_final))
    return PROGRESS_STUCK;
  Value value = *world_static(run->world, field);
  if (is_foreign && field->type.kind == TYPE_REFERENCE)
    mark_unstable(run, value.object);
  return complete(runner, value);
}

/* The library's tables are made by its own initialisers. Its other constants are objects. */
static Progress read_librarys_static(Runner *runner, const Field *field) {
  Run *run = runner->run;
  const Class *owner = field->owner;
  if (!field->is_final || origin_is_source(owner->origin))
    return PROGRESS_STUCK;
  if (owner->initializer && !machine_prepare(&runner->machine, owner))
    return PROGRESS_GOES_ON;
  Value *place = world_static(run->world, field);
  if (field->type.kind != TYPE_REFERENCE)
    return owner->initializer ? complete(runner, *place) : PROGRESS_STUCK;
  bool is_jdks = owner->origin == ORIGIN_LIBRARY || class_is_platform(owner);
  if (!place->object && is_jdks && can_be_opaque(field->type))
    place->object = new_opaque(run, field->type.class);
  return place->object ? complete(runner, *place) : PROGRESS_STUCK;
}

static Progress run_on_machine(Runner *runner) {
  machine_step(&runner->machine);
  return PROGRESS_GOES_ON;
}

static Progress read_field(Runner *runner, const Expr *read) {
  const Field *field = read->field.field;
  if (field->is_static && field->constant)
    return run_on_machine(runner);
  if (field->is_static)
    return (initialiser_class_used(read) ? read_given_static : read_librarys_static)(runner, field);
  if (is_opaque(runner, read->field.object))
    return PROGRESS_STUCK;
  if (!is_unstable(runner, read->field.object))
    return run_on_machine(runner);
  if (!field->is_final)
    return PROGRESS_STUCK;
  Run *run = runner->run;
  Value value = object_of(runner, read->field.object)->fields[run->world->places[field->number]];
  if (field->type.kind == TYPE_REFERENCE)
    mark_unstable(run, value.object);
  return complete(runner, value);
}

/* Calls */

/* The interpreter has its own properties, clock, seeds and files, which say nothing of a JVM's. */
static bool asks_surroundings(const Runner *runner, const Method *method) {
  static const char *const PACKAGES[] = {"java.io", "java.nio", "java.net", "java.sql", NULL};
  static const char *const CLASSES[] = {"java.lang.System", "java.lang.Runtime", "java.lang.Thread",
                                        "java.util.Random", "java.util.Date",    NULL};
  const Class *owner = method->owner;
  if (method->intrinsic == INTRINSIC_IDENTITY_HASH)
    return g_str_equal(owner->name, "java.lang.System") &&
           LIST_LAST(runner->machine.thread->frames).routine->method->origin != ORIGIN_LIBRARY;
  if (method->intrinsic == INTRINSIC_ARRAY_COPY ||
      class_is_subtype(owner, runner->run->analysis->program->throwable))
    return false;
  for (const char *const *package = PACKAGES; *package; package++) {
    if (g_str_has_prefix(owner->package, *package))
      return true;
  }
  return g_strv_contains(CLASSES, owner->name) ||
         (g_str_equal(owner->name, "java.lang.Math") && g_str_equal(method->name, "random"));
}

static bool is_accepted(Runner *runner, const Expr *call) {
  Value *arguments =
      ARENA_ARRAY(machine_scratch(&runner->machine), Value, call->call.arguments.count + 1);
  LIST_EACH (argument, call->call.arguments)
    arguments[argument_index] = value_of(runner, argument);
  const Class *caller = LIST_LAST(runner->machine.thread->frames).routine->method->owner;
  return accepted_call_returns(runner->run->analysis, runner->run->world, caller, call->call.method,
                               arguments);
}

static Progress call_method(Runner *runner, const Expr *call) {
  const Method *method = call->call.method;
  OperandList arguments = call->call.arguments;
  if (method->body && initialiser_is_read(method->owner) && !class_is_platform(method->owner))
    return !method->is_static && is_opaque(runner, arguments.items[0]) ? PROGRESS_STUCK
                                                                       : run_on_machine(runner);
  if (call->call.kind == CALL_CONSTRUCT && is_accepted(runner, call)) {
    g_hash_table_add(runner->run->opaque, object_of(runner, arguments.items[0]));
    return complete(runner, (Value){0});
  }
  if (can_be_opaque(method->result) && is_accepted(runner, call))
    return complete(runner, (Value){.object = new_opaque(runner->run, method->result.class)});
  LIST_EACH (argument, arguments) {
    bool is_receiver = argument_index == 0 && !method->is_static;
    const Object *object = object_of(runner, argument);
    bool is_array = object && object->type->element;
    if (is_receiver && is_opaque(runner, argument))
      return PROGRESS_STUCK;
    if (!method->body && is_unstable(runner, argument) &&
        (is_array || method->intrinsic == INTRINSIC_CLONE || method->is_static) &&
        method->intrinsic != INTRINSIC_IDENTITY_HASH)
      return PROGRESS_STUCK;
  }
  return asks_surroundings(runner, method) ? PROGRESS_STUCK : run_on_machine(runner);
}

/* Steps */

static Progress evaluate(Runner *runner, const Expr *expr) {
  bool is_blind = false;
  switch (expr->kind) {
  case EXPR_READ:
    return read_field(runner, expr);
  case EXPR_CALL:
    return call_method(runner, expr);
  case EXPR_FAULT:
    if (expr->fault.kind == FAULT_ARRAY_STORE && g_hash_table_size(runner->run->opaque) > 0)
      return PROGRESS_STUCK;
    return throw_if_uncaught(runner, runner->run->analysis->program->faults[expr->fault.kind]);
  case EXPR_WRITE:
    g_hash_table_remove(runner->run->doubted, expr->field.field);
    break;
  case EXPR_LOAD:
    is_blind = is_unstable(runner, expr->element.array);
    break;
  case EXPR_INSTANCE_OF:
    is_blind = is_opaque(runner, expr->test.value) &&
               !type_is_subtype(object_of(runner, expr->test.value)->type->type, expr->test.type);
    break;
  case EXPR_OPERATION:
    is_blind = is_opaque(runner, expr->operation.left) && is_opaque(runner, expr->operation.right);
    break;
  default: /* the other kinds look into no object, or only at its length */
    break;
  }
  return is_blind ? PROGRESS_STUCK : run_on_machine(runner);
}

static Progress step(Runner *runner) {
  const Instruction *instruction = instruction_of(&LIST_LAST(runner->machine.thread->frames));
  if (instruction->kind != INSTRUCTION_EVALUATE)
    return run_on_machine(runner);
  const Class *used = initialiser_class_used(instruction->expr);
  Progress progress = used ? use_class(runner, used) : PROGRESS_GOES_ON;
  return progress == PROGRESS_GOES_ON ? evaluate(runner, instruction->expr) : progress;
}

static bool has_budget(const Run *run) {
  return run->steps < MOST_STEPS && run->world->heap.size < HEAP_BYTES;
}

static Progress run_statement(Runner *runner, const Expr *statement) {
  Machine *machine = &runner->machine;
  Method *part = arena_copy(machine->arena, runner->class->initializer, sizeof *part);
  part->body = statement;
  machine->callees[part->number] = (Callee){0};
  machine_start(machine, part, NULL);
  Progress progress = PROGRESS_GOES_ON;
  for (; progress == PROGRESS_GOES_ON && machine->state == MACHINE_RUNNING; runner->run->steps++)
    progress = has_budget(runner->run) ? step(runner) : PROGRESS_STUCK;
  if (progress != PROGRESS_GOES_ON)
    return progress;
  if (machine->state != MACHINE_IDLE)
    return PROGRESS_STUCK;
  return machine->uncaught ? PROGRESS_FAILS : PROGRESS_GOES_ON;
}

/* Statements */

static void note_contact(const Expr *expr, void *is_apart) {
  bool writes_own = expr->kind == EXPR_WRITE && expr->field.field->is_static;
  bool calls_given = expr->kind == EXPR_CALL && initialiser_is_read(expr->call.method->owner);
  bool makes_given = expr->kind == EXPR_NEW && initialiser_is_read(expr->type.class);
  bool uses_class = expr->kind != EXPR_CLASS_LITERAL && initialiser_class_used(expr);
  if (!writes_own && (calls_given || makes_given || uses_class))
    *(bool *)is_apart = false;
}

static void doubt_written(const Expr *expr, void *context) {
  const Run *run = context;
  if (expr->kind == EXPR_WRITE && expr->field.field->is_static)
    g_hash_table_add(run->doubted, (void *)expr->field.field);
}

/* Given code may have changed all that the classes in progress hold, but for their final fields. */
static void pass_over(const Runner *runner, InitialiserStatement statement) {
  Run *run = runner->run;
  expr_walk(statement.code, doubt_written, run);
  for (; runner && !statement.is_apart; runner = runner->outer) {
    LIST_EACH (field, runner->class->fields) {
      if (field->is_static && !field->is_final)
        g_hash_table_add(run->doubted, (void *)field);
      else if (field->is_static && field->type.kind == TYPE_REFERENCE)
        mark_unstable(run, world_static(run->world, field)->object);
    }
  }
}

static void add_statement(Arena *arena, InitialiserStatementList *statements, const Expr *code) {
  InitialiserStatement statement = {.code = code, .is_apart = true};
  expr_walk(code, note_contact, &statement.is_apart);
  LIST_PUSH(arena, statements, statement);
}

/* The statements of a block that has no variables can be run one by one. */
static void add_statements(Arena *arena, InitialiserStatementList *statements, const Expr *code) {
  if (code->kind == EXPR_BLOCK && !code->is_statement && code->block.locals.count == 0) {
    LIST_EACH (statement, code->block.steps)
      add_statements(arena, statements, statement);
  } else {
    add_statement(arena, statements, code);
  }
}

static InitialiserStatementList statements_of(Arena *arena, const Method *initializer) {
  InitialiserStatementList statements = {0};
  if (initializer->owner->origin != ORIGIN_CLASS_FILE) {
    add_statements(arena, &statements, initializer->body);
    return statements;
  }
  ExprList compiled = compiled_statements_of(arena, initializer->body);
  LIST_EACH (code, compiled)
    add_statement(arena, &statements, code);
  return statements;
}

/* Returns false if it fails. `statements` is NULL, or has those of the initialiser already. */
static bool run_initialiser(Run *run, const Class *class, const Runner *outer,
                            InitialiserStatementList *statements) {
  world_class(run->world, class)->is_ready = true;
  const Method *initializer = class->initializer;
  Runner runner = {
      .run = run, .class = class, .outer = outer, .depth = outer ? outer->depth + 1 : 0};
  if (!initializer || !initializer->body || runner.depth > DEEPEST_NESTING) {
    LIST_EACH (field, class->fields)
      g_hash_table_add(run->doubted, (void *)field);
    return true;
  }
  if (initializer->is_implicit)
    return true;
  machine_open_bare(&runner.machine, run->analysis->program);
  runner.machine.world = run->world;
  InitialiserStatementList own = {0};
  if (!statements) {
    own = statements_of(runner.machine.arena, initializer);
    statements = &own;
  }
  Progress progress = PROGRESS_GOES_ON;
  for (uint32_t index = 0; index < statements->count && progress != PROGRESS_FAILS; index++) {
    InitialiserStatement *statement = &statements->items[index];
    progress = run_statement(&runner, statement->code);
    statement->is_settled = progress == PROGRESS_GOES_ON;
    if (progress == PROGRESS_STUCK)
      pass_over(&runner, *statement);
  }
  machine_close(&runner.machine);
  return progress != PROGRESS_FAILS;
}

DryRun dry_run(Analysis *analysis, const Class *class, ClassList earlier) {
  const Method *initializer = class->initializer;
  if (!initializer || !initializer->body || initializer->is_implicit || class_is_platform(class))
    return (DryRun){0};
  g_autoptr(GHashTable) doubted = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) unstable = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) opaque = g_hash_table_new(NULL, NULL);
  Run run = {.analysis = analysis,
             .world = world_new(analysis->program, HEAP_BYTES),
             .doubted = doubted,
             .unstable = unstable,
             .opaque = opaque};
  run.outcome.statements = statements_of(analysis->arena, initializer);
  if (!run.world)
    return run.outcome;
  run.world->heap.next_collection = SIZE_MAX;
  world_class(run.world, class)->is_ready = true;
  bool finishes = true;
  LIST_EACH (supertype, earlier)
    finishes = finishes && run_initialiser(&run, supertype, NULL, NULL);
  run.outcome.fails = !finishes || !run_initialiser(&run, class, NULL, &run.outcome.statements);
  world_free(run.world);
  return run.outcome;
}
