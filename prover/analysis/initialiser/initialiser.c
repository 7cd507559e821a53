#include "prover/analysis/initialiser/initialiser.h"

#include "prover/analysis/initialiser/assigned_value.h"
#include "prover/analysis/null_stream.h"

/* What is known of one class. Each part but the first is worked out on first need. */
typedef struct Study {
  Reach reach;
  const DryRun *run;
  const bool *fails;
  const ClassList *unsettled;
  const FieldList *writes;
  const MethodList *acquirers;
} Study;

static Study *study_of(Analysis *analysis, const Class *class) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_INITIALISER, {class}});
  if (!*known) {
    Study study = {.reach = reach_of(analysis, class)};
    *known = arena_copy(analysis->arena, &study, sizeof study);
  }
  return (Study *)*known;
}

/* When a class is initialised */

static const Class *class_named(const Expr *expr) {
  if (expr->kind == EXPR_READ || expr->kind == EXPR_WRITE) {
    const Field *field = expr->field.field;
    return field->is_static && !field->constant && !field->is_ghost ? field->owner : NULL;
  }
  if (expr->kind == EXPR_CALL)
    return expr->call.method->is_static ? expr->call.method->owner : NULL;
  /* The library asks an enum's Class object for its constants, as `EnumSet.noneOf` does. */
  if (expr->kind == EXPR_CLASS_LITERAL) {
    Type type = expr->test.type;
    return type.dimensions == 0 && type.class && type.class->is_enum ? type.class : NULL;
  }
  return expr->kind == EXPR_NEW ? expr->type.class : NULL;
}

bool initialiser_is_read(const Class *class) {
  return origin_is_source(class->origin) ||
         (class->origin == ORIGIN_CLASS_FILE && !class_is_platform(class));
}

/* A lambda has no initialiser, but its class is initialised after its interfaces. */
static bool may_start_code(const Class *class) {
  bool may = !class->is_lambda;
  LIST_EACH (interface, class->interfaces)
    may |= initialiser_is_read(interface);
  return may;
}

const Class *initialiser_class_used(const Expr *expr) {
  const Class *class = class_named(expr);
  bool is_examined = class && initialiser_is_read(class) && !class_is_platform(class);
  return is_examined && may_start_code(class) ? class : NULL;
}

static bool is_class_class(const Class *class) {
  return class && g_str_equal(class->name, "java.lang.Class");
}

typedef struct LiteralSearch {
  const Variable *variable;
  bool is_literal;
} LiteralSearch;

static void find_literal(const Expr *expr, void *context) {
  LiteralSearch *search = context;
  if (expr->kind == EXPR_ASSIGN && expr->assign.target == search->variable)
    search->is_literal &= expr->assign.value->kind == EXPR_CLASS_LITERAL;
}

/* A class literal is a use by itself. */
static bool holds_literal(const Method *method, const Variable *variable) {
  LiteralSearch search = {.variable = variable, .is_literal = variable->role != VARIABLE_PARAMETER};
  expr_walk(method->body, find_literal, &search);
  return search.is_literal;
}

const Class *initialiser_class_started(const Method *method, const Expr *expr) {
  const Class *used = initialiser_class_used(expr);
  if (used || expr->kind != EXPR_CALL || !method || !method->body ||
      class_is_platform(method->owner) || method->origin == ORIGIN_LIBRARY ||
      !reach_asks_for_constants(expr->call.method))
    return used;
  LIST_EACH (argument, expr->call.arguments) {
    const Variable *variable = argument.variable;
    if (variable && is_class_class(variable->type.class) && !holds_literal(method, variable))
      return variable->type.class;
  }
  return NULL;
}

bool initialiser_has_begun(const Class *class, const Method *method) {
  for (const Class *running = method->owner; running; running = running->host) {
    if (class_initialises(running, class))
      return true;
  }
  return false;
}

/* What a use does */

/* A set of classes that have source, in the order in which they were found. */
typedef struct Closure {
  const Program *program;
  Arena *arena;
  GHashTable *seen;
  ClassList classes;
  const Reach *joint; /* once its uses are in */
} Closure;

static Closure closure_new(const Analysis *analysis) {
  return (Closure){
      .program = analysis->program, .arena = arena_new(), .seen = g_hash_table_new(NULL, NULL)};
}

static void closure_free(Closure *closure) {
  g_hash_table_destroy(closure->seen);
  arena_free(closure->arena);
}

static void closure_add(Closure *closure, const Class *class) {
  if (is_class_class(class)) {
    LIST_EACH (each, closure->program->classes) {
      if (each->is_enum && !class_is_platform(each))
        closure_add(closure, each);
    }
  }
  if (!initialiser_is_read(class) || !g_hash_table_add(closure->seen, (void *)class))
    return;
  LIST_PUSH(closure->arena, &closure->classes, class);
  ClassList prerequisites = class_prerequisites(closure->arena, class);
  LIST_EACH (earlier, prerequisites)
    closure_add(closure, earlier);
}

/* Adds the classes that one initialiser may use by `last_step`. */
static void closure_add_uses(Closure *closure, const Reach *reach, uint32_t last_step) {
  LIST_EACH (use, reach->uses) {
    if (use.step <= last_step)
      closure_add(closure, use.class);
  }
  if (reach->joint && reach->joint_step <= last_step && !closure->joint) {
    closure->joint = reach->joint;
    closure_add_uses(closure, reach->joint, UINT32_MAX);
  }
}

/* Adds the classes that the initialisers of those in `closure` may use. */
static void closure_add_used(Analysis *analysis, Closure *closure) {
  LIST_EACH (class, closure->classes)
    closure_add_uses(closure, &study_of(analysis, class)->reach, UINT32_MAX);
}

/* The supertypes whose initialisers use `class`, and so find it in progress if it was used first.
 */
static ClassList early_users(Analysis *analysis, const Class *class) {
  Closure above = closure_new(analysis);
  closure_add(&above, class);
  ClassList users = {0};
  LIST_EACH (earlier, above.classes) {
    Closure used = closure_new(analysis);
    closure_add_uses(&used, &study_of(analysis, earlier)->reach, UINT32_MAX);
    closure_add_used(analysis, &used);
    if (earlier != class && g_hash_table_contains(used.seen, class))
      LIST_PUSH(analysis->arena, &users, earlier);
    closure_free(&used);
  }
  closure_free(&above);
  return users;
}

static const DryRun *run_of(Analysis *analysis, const Class *class) {
  Study *study = study_of(analysis, class);
  if (!study->run) {
    DryRun run = dry_run(analysis, class, early_users(analysis, class));
    study->run = arena_copy(analysis->arena, &run, sizeof run);
  }
  return study->run;
}

static bool cannot_finish(Analysis *analysis, const Class *class) {
  Closure needed = closure_new(analysis);
  closure_add(&needed, class);
  bool fails = false;
  LIST_EACH (each, needed.classes) {
    const DryRun *run = run_of(analysis, each);
    fails |= run->fails;
    LIST_EACH (other, run->needed)
      closure_add(&needed, other);
  }
  closure_free(&needed);
  return fails;
}

static bool may_run_by(Analysis *analysis, const Class *class, uint32_t last_step,
                       const Method *method);

/* May `values()` or `valueOf` of an enum run before its constants are made? */
static bool lists_constants_early(Analysis *analysis, const Reach *reach) {
  LIST_EACH (method, reach->class->methods) {
    if (reach->last_constant > 0 && method->is_implicit && method->is_static &&
        method->kind == METHOD_ORDINARY &&
        may_run_by(analysis, reach->class, reach->last_constant - 1, method))
      return true;
  }
  return false;
}

static bool may_fail(Analysis *analysis, const Class *class) {
  Closure used = closure_new(analysis);
  closure_add(&used, class);
  closure_add_used(analysis, &used);
  bool may = false;
  LIST_EACH (each, used.classes) {
    const Reach *reach = &study_of(analysis, each)->reach;
    may = may || reach->may_fail || lists_constants_early(analysis, reach);
  }
  closure_free(&used);
  return may || cannot_finish(analysis, class);
}

static void add_writes(Analysis *analysis, const Class *class, const Reach *reach, GHashTable *seen,
                       FieldList *writes) {
  LIST_EACH (field, reach->writes) {
    if ((!field->is_static || field->owner != class) && g_hash_table_add(seen, (void *)field))
      LIST_PUSH(analysis->arena, writes, field);
  }
}

static FieldList foreign_writes(Analysis *analysis, const Class *class) {
  Closure used = closure_new(analysis);
  closure_add(&used, class);
  closure_add_used(analysis, &used);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  FieldList writes = {0};
  LIST_EACH (each, used.classes)
    add_writes(analysis, class, &study_of(analysis, each)->reach, seen, &writes);
  if (used.joint)
    add_writes(analysis, class, used.joint, seen, &writes);
  closure_free(&used);
  return writes;
}

bool initialiser_fails(Analysis *analysis, const Class *class) {
  Study *study = study_of(analysis, class);
  if (!study->fails)
    study->fails = arena_copy(analysis->arena, &(bool){may_fail(analysis, class)}, sizeof(bool));
  return *study->fails;
}

InitialiserStatementList initialiser_statements(Analysis *analysis, const Class *class) {
  return run_of(analysis, class)->statements;
}

static bool is_settled(Analysis *analysis, const Class *class) {
  bool is = !class->initializer || !class->initializer->unsupported || class_is_platform(class);
  InitialiserStatementList statements = initialiser_statements(analysis, class);
  LIST_EACH (statement, statements)
    is &= statement.is_settled;
  return is;
}

/* Where all that the runs have used is settled, nothing else is used on a JVM. */
static ClassList find_unsettled(Analysis *analysis, const Class *class) {
  Closure used = closure_new(analysis);
  closure_add(&used, class);
  ClassList unsettled = {0};
  LIST_EACH (each, used.classes) {
    LIST_EACH (other, run_of(analysis, each)->needed)
      closure_add(&used, other);
    if (is_settled(analysis, each))
      continue;
    LIST_PUSH(analysis->arena, &unsettled, each);
    closure_add_uses(&used, &study_of(analysis, each)->reach, UINT32_MAX);
  }
  closure_free(&used);
  return unsettled;
}

ClassList initialiser_unsettled(Analysis *analysis, const Class *class) {
  Study *study = study_of(analysis, class);
  if (!study->unsettled) {
    ClassList unsettled = find_unsettled(analysis, class);
    study->unsettled = arena_copy(analysis->arena, &unsettled, sizeof unsettled);
  }
  return *study->unsettled;
}

FieldList initialiser_writes(Analysis *analysis, const Class *class) {
  Study *study = study_of(analysis, class);
  if (!study->writes) {
    FieldList writes = foreign_writes(analysis, class);
    study->writes = arena_copy(analysis->arena, &writes, sizeof writes);
  }
  return *study->writes;
}

MethodList initialiser_acquirers(Analysis *analysis, const Class *class) {
  Study *study = study_of(analysis, class);
  if (study->acquirers)
    return *study->acquirers;
  Closure used = closure_new(analysis);
  closure_add(&used, class);
  closure_add_used(analysis, &used);
  MethodList acquirers = {0};
  LIST_EACH (each, used.classes) {
    if (study_of(analysis, each)->reach.acquires)
      LIST_PUSH(analysis->arena, &acquirers, each->initializer);
  }
  closure_free(&used);
  study->acquirers = arena_copy(analysis->arena, &acquirers, sizeof acquirers);
  return acquirers;
}

/* What runs too early */

static bool reaches(const Reach *reach, const Method *method, uint32_t last_step) {
  uint32_t step = reach_step(reach, method);
  return step > 0 && step <= last_step;
}

/* May `method` start after the initialisation of `class` has, and by `last_step` of its code? */
static bool may_run_by(Analysis *analysis, const Class *class, uint32_t last_step,
                       const Method *method) {
  const Reach *own = &study_of(analysis, class)->reach;
  if (method == class->initializer || reaches(own, method, last_step))
    return true;
  /* The class is in progress, so a use of it starts nothing. */
  Closure used = closure_new(analysis);
  g_hash_table_add(used.seen, (void *)class);
  ClassList prerequisites = class_prerequisites(used.arena, class);
  LIST_EACH (earlier, prerequisites)
    closure_add(&used, earlier);
  closure_add_uses(&used, own, last_step);
  closure_add_used(analysis, &used);
  bool may = false;
  LIST_EACH (other, used.classes)
    may |= method == other->initializer ||
           reaches(&study_of(analysis, other)->reach, method, UINT32_MAX);
  closure_free(&used);
  return may;
}

bool initialiser_may_run(Analysis *analysis, const Class *class, const Method *method) {
  ledger_note_pair(analysis->ledger, DEPENDS_ON_EARLY_CALL, class, method);
  return may_run_by(analysis, class, UINT32_MAX, method);
}

InitialValue initialiser_value(Analysis *analysis, const Field *field, const Method *reader) {
  const Class *class = field->owner;
  if (null_stream_is_standard(field))
    return (InitialValue){.is_non_null = !null_stream_may_be_standard(analysis, field)};
  if (!field->is_static || !field->is_final || field->is_ghost || field->is_model)
    return (InitialValue){0};
  if (class->origin == ORIGIN_LIBRARY && field->nullness == NULLNESS_NON_NULL)
    return (InitialValue){.is_non_null = true, .type = field->initial_type};
  if (!initialiser_is_read(class) || !class->initializer || !class->initializer->body)
    return (InitialValue){.is_non_null = field->initial_type, .type = field->initial_type};
  const Reach *reach = &study_of(analysis, class)->reach;
  if (reader && may_run_by(analysis, class, reach_step(reach, field), reader))
    return (InitialValue){.type = field->initial_type};
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_INITIAL_VALUE, {field}});
  if (!*known) {
    InitialValue *value = ARENA_NEW(analysis->arena, InitialValue);
    *known = value;
    *value = assigned_value_of(analysis, reach, field);
  }
  return *(const InitialValue *)*known;
}
