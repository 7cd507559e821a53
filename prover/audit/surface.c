#include "prover/audit/surface.h"

#include "core/calculus/contract.h"
#include "core/machine/unsafe/operation.h"
#include "prover/analysis/reflection.h"
#include "prover/analysis/serial_form.h"
#include "prover/audit/block_fields.h"
#include "prover/audit/hidden_use.h"

#include <string.h>

typedef struct MethodFacts {
  ExprList code;
  MethodList callees;
  MethodList callers;
  bool reaches_unsafe;
} MethodFacts;

struct Surface {
  Arena *arena;
  const Program *program;
  MethodList methods;   /* those that have a source */
  MethodFacts *facts;   /* by method number */
  unsigned *traits;     /* by field number */
  bool *is_used_abroad; /* by the number of a top-level class: another one calls into it */
  HiddenUseList hidden_uses;
  bool needs_alignment;
  bool compares_addresses;
};

/* Classes */

static void add_subtypes(Arena *arena, const Class *class, GHashTable *seen, ClassList *classes) {
  if (!g_hash_table_add(seen, (void *)class))
    return;
  LIST_PUSH(arena, classes, class);
  LIST_EACH (sub, class->subtypes)
    add_subtypes(arena, sub, seen, classes);
}

ClassList class_and_subtypes(Arena *arena, const Class *class) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  ClassList classes = {0};
  add_subtypes(arena, class, seen, &classes);
  return classes;
}

static bool share_top_level(const Class *left, const Class *right) {
  size_t length = strcspn(left->binary_name, "$");
  return length == strcspn(right->binary_name, "$") &&
         strncmp(left->binary_name, right->binary_name, length) == 0;
}

/* A class of the package that the given code never calls is there for some client. */
bool surface_is_visible(const Surface *surface, const Class *class) {
  if (class->is_exported || !origin_is_source(class->origin))
    return true;
  if (class->is_hidden || class->is_lambda || class->origin != ORIGIN_GIVEN)
    return false;
  return !surface->is_used_abroad[class->number];
}

static bool is_inherited_visibly(const Surface *surface, const Class *class) {
  LIST_EACH (sub, class->subtypes) {
    if (is_inherited_visibly(surface, sub))
      return true;
  }
  return surface_is_visible(surface, class);
}

bool surface_is_extensible(const Surface *surface, const Class *class) {
  if (class->is_final || class->is_sealed || !surface_is_visible(surface, class))
    return false;
  if (class->is_interface || class->origin != ORIGIN_GIVEN)
    return true;
  LIST_EACH (method, class->methods) {
    if (method->kind == METHOD_CONSTRUCTOR && method->access >= ACCESS_PROTECTED)
      return true;
  }
  return false;
}

bool surface_is_overridable(const Surface *surface, const Class *class, const Method *method) {
  return !method->is_final && !method->is_static && method->access >= ACCESS_PROTECTED &&
         surface_is_extensible(surface, class);
}

/* Methods */

bool surface_is_api(const Surface *surface, const Method *method) {
  if (method->access < ACCESS_PROTECTED || method->is_bridge || method->is_model ||
      method->kind == METHOD_CLASS_INITIALIZER)
    return false;
  return method->kind == METHOD_CONSTRUCTOR ? surface_is_visible(surface, method->owner)
                                            : is_inherited_visibly(surface, method->owner);
}

static bool is_a(const Surface *surface, const Class *class, const char *name) {
  const Class *named = program_find_class(surface->program, name);
  return named && class_is_subtype(class, named);
}

static bool is_serial_hook(const Surface *surface, const Method *method) {
  bool is_reader =
      g_str_equal(method->name, "readObject") || g_str_equal(method->name, "readObjectNoData");
  return ((is_reader && !method->is_static) || serial_form_is_hook(method)) &&
         is_a(surface, method->owner, "java.io.Serializable");
}

bool surface_is_entry(const Surface *surface, const Method *method) {
  if (!method->body && !method->unsupported)
    return false;
  if (method->kind == METHOD_CLASS_INITIALIZER || surface_is_api(surface, method) ||
      is_serial_hook(surface, method))
    return true;
  LIST_EACH (overridden, method->overridden) {
    if (surface_is_api(surface, overridden))
      return true;
  }
  return false;
}

bool method_is_unsafe_operation(const Method *method) {
  static const char *const HARMLESS[] = {"addressSize",
                                         "arrayBaseOffset",
                                         "arrayIndexScale",
                                         "ensureClassInitialized",
                                         "getLoadAverage",
                                         "getUnsafe",
                                         "isBigEndian",
                                         "objectFieldOffset",
                                         "pageSize",
                                         "park",
                                         "shouldBeInitialized",
                                         "staticFieldBase",
                                         "staticFieldOffset",
                                         "throwException",
                                         "unalignedAccess",
                                         "unpark",
                                         NULL};
  return class_is_unsafe(method->owner) && method->kind == METHOD_ORDINARY &&
         !g_strv_contains(HARMLESS, method->name) && !g_str_has_suffix(method->name, "Fence");
}

const Method *method_constrained_by(const Method *method) {
  if (method->is_unsafe)
    return method;
  LIST_EACH (overridden, method->overridden) {
    if (overridden->is_unsafe)
      return overridden;
  }
  return NULL;
}

const char *surface_hidden_use(const Surface *surface, const Expr *call) {
  LIST_EACH (use, surface->hidden_uses) {
    if (use.call == call)
      return use.reason;
  }
  return NULL;
}

bool surface_is_unsafe_call(const Surface *surface, const Expr *expr) {
  return expr->kind == EXPR_CALL &&
         (method_is_unsafe_operation(expr->call.method) ||
          method_constrained_by(expr->call.method) || surface_hidden_use(surface, expr));
}

bool surface_reaches_unsafe(const Surface *surface, const Method *method) {
  return surface->facts[method->number].reaches_unsafe;
}

ExprList surface_code(const Surface *surface, const Method *method) {
  return surface->facts[method->number].code;
}

/* Adds to `methods` all that their edges lead to. */
static void close_over(const Surface *surface, Arena *arena, MethodList *methods, bool is_upward) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  LIST_EACH (method, *methods)
    g_hash_table_add(seen, (void *)method);
  LIST_EACH (method, *methods) {
    const MethodFacts *facts = &surface->facts[method->number];
    MethodList neighbours = is_upward ? facts->callers : facts->callees;
    LIST_EACH (next, neighbours) {
      if (g_hash_table_add(seen, (void *)next))
        LIST_PUSH(arena, methods, next);
    }
  }
}

MethodList surface_callees(const Surface *surface, Arena *arena, const Method *method) {
  MethodList methods = {0};
  LIST_PUSH(arena, &methods, method);
  close_over(surface, arena, &methods, false);
  return methods;
}

MethodList surface_callers(const Surface *surface, Arena *arena, const Method *method) {
  MethodList methods = {0};
  LIST_PUSH(arena, &methods, method);
  close_over(surface, arena, &methods, true);
  return methods;
}

static int compare_numbers(const void *left, const void *right) {
  return (int)(*(const Method *const *)left)->number - (int)(*(const Method *const *)right)->number;
}

MethodList surface_reaching(const Surface *surface, Arena *arena, ExprTest *test,
                            const void *context) {
  MethodList methods = {0};
  LIST_EACH (method, surface->methods) {
    bool passes = false;
    LIST_EACH (expr, surface->facts[method->number].code)
      passes = passes || test(expr, context);
    if (passes)
      LIST_PUSH(arena, &methods, method);
  }
  close_over(surface, arena, &methods, true);
  if (methods.count > 1)
    qsort(methods.items, methods.count, sizeof(const Method *), compare_numbers);
  return methods;
}

/* Class initialisers */

const Method *expr_initialiser(const Expr *expr) {
  const Class *used = NULL;
  if ((expr->kind == EXPR_READ || expr->kind == EXPR_WRITE) && expr->field.field->is_static)
    used = expr->field.field->owner;
  else if (expr->kind == EXPR_CALL && expr->call.method->is_static)
    used = expr->call.method->owner;
  else if (expr->kind == EXPR_NEW)
    used = expr->type.class;
  return used && origin_is_source(used->origin) ? used->initializer : NULL;
}

bool surface_has_initialiser_cycle(const Surface *surface, const Class *class) {
  Arena *arena = arena_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  MethodList initialisers = {0};
  LIST_PUSH(arena, &initialisers, class->initializer);
  g_hash_table_add(seen, (void *)class->initializer);
  bool has_cycle = false;
  LIST_EACH (initialiser, initialisers) {
    MethodList callees = surface_callees(surface, arena, initialiser);
    LIST_EACH (callee, callees) {
      LIST_EACH (expr, surface->facts[callee->number].code) {
        const Method *next = expr_initialiser(expr);
        has_cycle |= initialiser_index > 0 && next == class->initializer && expr->kind == EXPR_READ;
        if (next && g_hash_table_add(seen, (void *)next))
          LIST_PUSH(arena, &initialisers, next);
      }
    }
  }
  arena_free(arena);
  return has_cycle;
}

/* Fields */

bool surface_field_is(const Surface *surface, const Field *field, FieldTrait trait) {
  return field->owner && surface->traits[field->number] & trait;
}

bool surface_needs_alignment(const Surface *surface) {
  return surface->needs_alignment;
}

bool surface_compares_addresses(const Surface *surface) {
  return surface->compares_addresses;
}

/* Building */

typedef struct Survey {
  Surface *surface;
  const Method *method;
  GHashTable *strings; /* that are passed or assigned as constants */
  Analysis *analysis;
  Reflection reflection;
  bool writes_reflectively;
} Survey;

static void add_edge(const Survey *survey, const Method *callee) {
  Surface *surface = survey->surface;
  if (!origin_is_source(callee->origin))
    return;
  LIST_PUSH(surface->arena, &surface->facts[survey->method->number].callees, callee);
  LIST_PUSH(surface->arena, &surface->facts[callee->number].callers, survey->method);
}

static void note_string(Survey *survey, Operand operand) {
  if (!operand.variable && operand.constant.kind == TYPE_REFERENCE && operand.constant.string)
    g_hash_table_add(survey->strings,
                     text_to_utf8(survey->surface->arena, *operand.constant.string));
}

static bool is_reflective_write(const Method *method) {
  static const char *const VERBS[] = {"set",    "lazySet",   "compareAnd", "weakCompareAnd",
                                      "getAnd", "increment", "decrement",  "addAnd",
                                      "update", "accumulate"};
  if (method->intrinsic != INTRINSIC_REFLECTION || class_is_unsafe(method->owner) ||
      g_str_equal(method->name, "setAccessible"))
    return false;
  if (method->origin == ORIGIN_CLASS_FILE && !class_is_platform(method->owner))
    return true;
  for (size_t index = 0; index < G_N_ELEMENTS(VERBS); index++) {
    if (g_str_has_prefix(method->name, VERBS[index]))
      return true;
  }
  return false;
}

static void note_call(Survey *survey, const Expr *expr) {
  Surface *surface = survey->surface;
  const Method *callee = expr->call.method;
  add_edge(survey, callee);
  LIST_EACH (argument, expr->call.arguments)
    note_string(survey, argument);
  survey->writes_reflectively |= is_reflective_write(callee);
  UnsafeOperation operation;
  if (unsafe_describe(callee, &operation) && operation.action == UNSAFE_ACCESS)
    surface->needs_alignment |= operation.atomic.mode != MODE_PLAIN;
  if (expr->call.kind != CALL_VIRTUAL)
    return;
  const Variable *receiver = expr->call.arguments.items[0].variable;
  const Class *declared = receiver && receiver->type.class && receiver->type.dimensions == 0 &&
                                  class_is_subtype(receiver->type.class, callee->owner)
                              ? receiver->type.class
                              : callee->owner;
  Arena *scratch = arena_new();
  ClassList classes = class_and_subtypes(scratch, declared);
  LIST_EACH (class, classes) {
    const Method *target = origin_is_source(class->origin) ? class_dispatch(class, callee) : NULL;
    if (target && target != callee)
      add_edge(survey, target);
  }
  arena_free(scratch);
}

/* Is `write` a constructor's, to its own object, or an initialiser's, to its own class? */
static bool is_initial(const Method *method, const Expr *write) {
  const Field *field = write->field.field;
  if (field->is_static)
    return method == field->owner->initializer;
  return method->kind == METHOD_CONSTRUCTOR &&
         write->field.object.variable == method->parameters.items[0];
}

static void note_expr(const Expr *expr, void *context) {
  Survey *survey = context;
  Surface *surface = survey->surface;
  LIST_PUSH(surface->arena, &surface->facts[survey->method->number].code, expr);
  if (expr->kind == EXPR_CALL) {
    note_call(survey, expr);
  } else if (expr->kind == EXPR_FLOW) {
    note_string(survey, expr->flow.value);
  } else if (expr->kind == EXPR_STORE) {
    note_string(survey, expr->element.value);
  } else if (expr->kind == EXPR_WRITE) {
    note_string(survey, expr->field.value);
    if (!is_initial(survey->method, expr))
      surface->traits[expr->field.field->number] |= FIELD_MUTABLE;
  } else if (expr->kind == EXPR_NEW &&
             (expr->type.class->is_lambda || !*expr->type.class->simple_name)) {
    LIST_EACH (method, expr->type.class->methods)
      add_edge(survey, method);
  }
}

static void note_alignment(const Formula *formula, void *context) {
  Surface *surface = context;
  surface->needs_alignment |=
      formula->kind == FORMULA_MEMORY && formula->memory.test == MEMORY_ALIGNED;
}

static void find_uses_abroad(Surface *surface) {
  LIST_EACH (method, surface->methods) {
    const Class *owner = method->owner;
    bool is_used = false;
    LIST_EACH (caller, surface->facts[method->number].callers)
      is_used |= !share_top_level(caller->owner, owner);
    if (!is_used || owner->is_exported || surface->is_used_abroad[owner->number])
      continue;
    LIST_EACH (class, surface->program->classes)
      surface->is_used_abroad[class->number] |= share_top_level(class, owner);
  }
}

/* The `clone()` of a class such as `ArrayList` is public, and copies the fields of subclasses. */
static bool inherits_clone(const Surface *surface, const Class *class) {
  while (class->superclass && origin_is_source(class->origin))
    class = class->superclass;
  return is_a(surface, class, "java.lang.Cloneable");
}

/* Can a client get an object whose `field` no constructor has set, and that may break an invariant?
 * Deserialisation leaves some fields zero. It copies the others, as `clone()` does, which harms
 * only the owner of a block. */
static bool escapes_construction(const Survey *survey, const Field *field) {
  if (field->is_static || field->owner->origin != ORIGIN_GIVEN)
    return false;
  SerialForm form = serial_form_of(survey->analysis, field->owner);
  if (form.bypasses_constructors &&
      (field->is_transient || form.read_object || form.names_its_fields))
    return true;
  return surface_field_is(survey->surface, field, FIELD_BLOCK) &&
         (form.bypasses_constructors || inherits_clone(survey->surface, field->owner));
}

static unsigned traits_of(const Survey *survey, const Field *field) {
  bool is_named = g_hash_table_contains(survey->strings, field->name);
  bool is_reachable =
      field->owner->origin != ORIGIN_GIVEN ||
      (field->access >= ACCESS_PROTECTED && is_inherited_visibly(survey->surface, field->owner));
  bool is_open = (!field->is_final && is_reachable) || (is_named && survey->writes_reflectively) ||
                 (origin_is_source(field->owner->origin) &&
                  reflection_may_assign(&survey->reflection, field)) ||
                 escapes_construction(survey, field);
  return (is_open ? FIELD_OPEN | FIELD_MUTABLE : 0) | (is_named ? FIELD_NAMED | FIELD_MUTABLE : 0);
}

static bool calls_unsafe(const Expr *expr, const void *surface) {
  return surface_is_unsafe_call(surface, expr);
}

static bool names_unsafe(const Survey *survey) {
  LIST_EACH (class, survey->surface->program->classes) {
    if (class_is_unsafe(class))
      return true;
  }
  return g_hash_table_contains(survey->strings, "sun.misc.Unsafe") ||
         g_hash_table_contains(survey->strings, "jdk.internal.misc.Unsafe");
}

static void find_hidden_uses(Survey *survey, MethodList compiled_users, ExprList given_addresses) {
  Surface *surface = survey->surface;
  HiddenUseSearch search = {.analysis = survey->analysis,
                            .surface = surface,
                            .methods = surface->methods,
                            .compiled_users = compiled_users,
                            .given_addresses = given_addresses,
                            .names_unsafe = names_unsafe(survey)};
  surface->hidden_uses = hidden_uses_find(surface->arena, &search);
  LIST_EACH (use, surface->hidden_uses) {
    survey->method = use.caller;
    LIST_EACH (member, use.members)
      add_edge(survey, member);
  }
}

/* The words by which a source file can get at `Unsafe`, or at a helper among `reaching`. */
static NameList telltale_words(const Surface *surface, MethodList reaching) {
  NameList words = {0};
  LIST_PUSH(surface->arena, &words, "Unsafe");
  LIST_PUSH(surface->arena, &words, "UNSAFE");
  LIST_PUSH(surface->arena, &words, "unsafe");
  LIST_EACH (method, reaching) {
    if (method->access != ACCESS_PRIVATE &&
        (!surface_is_entry(surface, method) || method->is_unsafe))
      LIST_PUSH(surface->arena, &words, method->name);
  }
  LIST_EACH (class, surface->program->classes) {
    LIST_EACH (field, class->fields) {
      if (origin_is_source(class->origin) && field->access != ACCESS_PRIVATE && field->type.class &&
          class_is_unsafe(field->type.class))
        LIST_PUSH(surface->arena, &words, field->name);
    }
  }
  return words;
}

/* A body with no translation counts if its file so much as has one of the words. */
static bool may_hide_unsafe(const Method *method, NameList words) {
  const Source *source = method->owner->name_span.source;
  if (!method->unsupported || !source)
    return false;
  LIST_EACH (word, words) {
    if (strstr(source->text, word))
      return true;
  }
  return false;
}

Surface *surface_new(Arena *arena, Analysis *analysis, MethodList compiled_users) {
  const Program *program = analysis->program;
  Surface *surface = ARENA_NEW(arena, Surface);
  *surface = (Surface){.arena = arena,
                       .program = program,
                       .facts = ARENA_ARRAY(arena, MethodFacts, program->method_count),
                       .traits = ARENA_ARRAY(arena, unsigned, program->field_count),
                       .is_used_abroad = ARENA_ARRAY(arena, bool, program->classes.count)};
  g_autoptr(GHashTable) strings = g_hash_table_new(g_str_hash, g_str_equal);
  Survey survey = {.surface = surface, .strings = strings, .analysis = analysis};
  LIST_EACH (class, program->classes) {
    if (origin_is_source(class->origin))
      LIST_APPEND(arena, &surface->methods, class->methods);
  }
  LIST_EACH (method, surface->methods) {
    survey.method = method;
    if (method->body) {
      expr_walk(method->body, note_expr, &survey);
      reflection_add(arena, &survey.reflection, method);
    }
    LIST_EACH (constraint, method->constraints)
      formula_walk(constraint, note_alignment, surface);
  }
  /* What `Unsafe` assigns is followed by the runs. */
  survey.reflection.has_update = survey.writes_reflectively;
  find_uses_abroad(surface);
  BlockFields blocks = block_fields_find(arena, surface, surface->methods);
  surface->compares_addresses = blocks.are_compared;
  LIST_EACH (field, blocks.fields)
    surface->traits[field->number] |= FIELD_BLOCK;
  find_hidden_uses(&survey, compiled_users, blocks.passings);
  LIST_EACH (class, program->classes) {
    LIST_EACH (field, class->fields)
      surface->traits[field->number] |= traits_of(&survey, field);
  }
  MethodList reaching = surface_reaching(surface, arena, calls_unsafe, surface);
  NameList words = telltale_words(surface, reaching);
  LIST_EACH (method, surface->methods) {
    if (may_hide_unsafe(method, words))
      LIST_APPEND(arena, &reaching, surface_callers(surface, arena, method));
  }
  LIST_EACH (method, reaching)
    surface->facts[method->number].reaches_unsafe = true;
  return surface;
}
