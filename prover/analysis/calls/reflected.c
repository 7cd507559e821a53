#include "prover/analysis/calls/reflected.h"

#include "prover/analysis/calls/targets.h"
#include "prover/analysis/origin.h"
#include "prover/analysis/serial_form.h"

/* The members that one look-up may find. */
typedef struct Lookup {
  MethodKind kind;
  const Class *class; /* NULL for any */
  const char *name;   /* NULL for any */
} Lookup;

typedef struct Tracer {
  Analysis *analysis;
  Arena *arena;
  LIST(Lookup) lookups;
  bool may_open;
  uint32_t casts; /* the calls of `asSubclass` being traced, which may form a circle */
} Tracer;

enum { MOST_CASTS = 3 };

/* A method of the JDK that finds a member, and which of its arguments say whose and which. */
typedef struct Finder {
  const char *name;
  MethodKind kind;
  uint32_t class_argument;
  uint32_t name_argument; /* 0 if it has none */
} Finder;

static const Finder FINDERS[] = {
    {.name = "getConstructor", .kind = METHOD_CONSTRUCTOR},
    {.name = "getDeclaredConstructor", .kind = METHOD_CONSTRUCTOR},
    {.name = "findConstructor", .kind = METHOD_CONSTRUCTOR, .class_argument = 1},
    {.name = "getMethod", .name_argument = 1},
    {.name = "getDeclaredMethod", .name_argument = 1},
    {.name = "findVirtual", .class_argument = 1, .name_argument = 2},
    {.name = "findStatic", .class_argument = 1, .name_argument = 2},
};

static bool is_method(const Method *method, const char *class, const char *name) {
  return g_str_equal(method->name, name) && g_str_equal(method->owner->name, class);
}

static bool is_call_of_class(const Expr *expr, const char *name) {
  return expr->kind == EXPR_CALL && is_method(expr->call.method, "java.lang.Class", name);
}

static Origins origins_of_argument(const Tracer *tracer, Producer call, uint32_t index) {
  return origins_of(tracer->analysis, tracer->arena, call.method, call.expr,
                    call.expr->call.arguments.items[index]);
}

/* Of a member, a class or a class's name. One that is not traced to the end may be any at all. */
static Origins trace_argument(Tracer *tracer, Producer call, uint32_t index) {
  Origins origins = origins_of_argument(tracer, call, index);
  tracer->may_open |= origins.is_cut;
  return origins.is_cut ? (Origins){.is_open = true} : origins;
}

static bool is_of_opening_class(const char *name) {
  static const char *const PREFIXES[] = {
      "java.io.",       "java.nio.file.", "java.nio.channels.", "java.net.", "java.sql.",
      "java.util.zip.", "java.util.jar.", "java.util.Scanner",  NULL};
  for (const char *const *prefix = PREFIXES; *prefix; prefix++) {
    if (g_str_has_prefix(name, *prefix))
      return true;
  }
  return false;
}

static void note_class_named(Tracer *tracer, Lookup lookup, const char *name) {
  tracer->may_open |= lookup.kind != METHOD_CLASS_INITIALIZER && is_of_opening_class(name);
}

/* Tracing. Each function adds `lookup`, as far narrowed as an argument of `call` allows. */

static void add_by_class_name(Tracer *tracer, Lookup lookup, Producer call) {
  Origins names = trace_argument(tracer, call, 0);
  if (names.is_open || names.producers.count > 0)
    LIST_PUSH(tracer->arena, &tracer->lookups, lookup);
  LIST_EACH (text, names.strings) {
    const char *name = text_to_utf8(tracer->arena, *text);
    note_class_named(tracer, lookup, name);
    LIST_EACH (class, tracer->analysis->program->classes) {
      lookup.class = class;
      if (g_strcmp0(class->binary_name, name) == 0)
        LIST_PUSH(tracer->arena, &tracer->lookups, lookup);
    }
  }
}

static void add_by_class(Tracer *tracer, Lookup lookup, Producer call, uint32_t index) {
  Origins classes = trace_argument(tracer, call, index);
  if (classes.is_open)
    LIST_PUSH(tracer->arena, &tracer->lookups, lookup);
  LIST_EACH (producer, classes.producers) {
    const Expr *expr = producer.expr;
    lookup.class = expr->kind == EXPR_CLASS_LITERAL ? expr->test.type.class : NULL;
    if (lookup.class)
      note_class_named(tracer, lookup, lookup.class->name);
    if (is_call_of_class(expr, "forName")) {
      add_by_class_name(tracer, lookup, producer);
    } else if (is_call_of_class(expr, "asSubclass") && tracer->casts < MOST_CASTS) {
      tracer->casts++;
      add_by_class(tracer, lookup, producer, 0);
      tracer->casts--;
    } else {
      LIST_PUSH(tracer->arena, &tracer->lookups, lookup);
    }
  }
}

static void add_found(Tracer *tracer, const Finder *finder, Producer call) {
  Lookup lookup = {.kind = finder->kind};
  Origins names = finder->name_argument > 0
                      ? origins_of_argument(tracer, call, finder->name_argument)
                      : (Origins){.is_open = true};
  if (names.is_open || names.producers.count > 0)
    add_by_class(tracer, lookup, call, finder->class_argument);
  LIST_EACH (text, names.strings) {
    lookup.name = text_to_utf8(tracer->arena, *text);
    add_by_class(tracer, lookup, call, finder->class_argument);
  }
}

static const Finder *finder_of(const Expr *expr) {
  if (expr->kind != EXPR_CALL || !g_str_has_prefix(expr->call.method->owner->name, "java.lang."))
    return NULL;
  for (const Finder *finder = FINDERS; finder < FINDERS + G_N_ELEMENTS(FINDERS); finder++) {
    if (g_str_equal(finder->name, expr->call.method->name))
      return finder;
  }
  return NULL;
}

/* Returns whether the member that `call` is made on may also be one that was not traced. */
static bool add_by_member(Tracer *tracer, Producer call) {
  Origins members = trace_argument(tracer, call, 0);
  bool is_open = members.is_open;
  LIST_EACH (producer, members.producers) {
    const Finder *finder = finder_of(producer.expr);
    if (finder)
      add_found(tracer, finder, producer);
    is_open |= !finder;
  }
  return is_open;
}

static void trace(Tracer *tracer, Producer call) {
  const Method *callee = call.expr->call.method;
  Lookup any_constructor = {.kind = METHOD_CONSTRUCTOR};
  if (serial_form_is_transfer(callee))
    return;
  if (is_method(callee, "java.lang.Class", "forName")) {
    add_by_class_name(tracer, (Lookup){.kind = METHOD_CLASS_INITIALIZER}, call);
  } else if (is_method(callee, "java.lang.Class", "newInstance")) {
    add_by_class(tracer, any_constructor, call, 0);
  } else if (add_by_member(tracer, call)) {
    if (!g_str_equal(callee->owner->simple_name, "Method"))
      LIST_PUSH(tracer->arena, &tracer->lookups, any_constructor);
    if (!g_str_equal(callee->owner->simple_name, "Constructor"))
      LIST_PUSH(tracer->arena, &tracer->lookups, (Lookup){.kind = METHOD_ORDINARY});
  }
}

/* The members */

static bool finds(Lookup lookup, const Method *method) {
  const Class *owner = method->owner;
  if (method->kind == METHOD_CLASS_INITIALIZER)
    return lookup.class ? class_initialises(lookup.class, owner) : lookup.kind != METHOD_ORDINARY;
  if (method->kind != lookup.kind || (lookup.name && !g_str_equal(lookup.name, method->name)))
    return false;
  if (method->kind == METHOD_CONSTRUCTOR)
    return !owner->is_abstract && !owner->is_enum && (!lookup.class || lookup.class == owner);
  return !lookup.class || class_is_subtype(lookup.class, owner) ||
         (!method->is_static && class_is_subtype(owner, lookup.class));
}

/* What `Method.invoke` is given to call the method on. */
typedef struct Receivers {
  bool is_known;
  ClassList classes;
  bool may_be_null;
} Receivers;

static Receivers receivers_of(const Tracer *tracer, Producer call) {
  if (!is_method(call.expr->call.method, "java.lang.reflect.Method", "invoke"))
    return (Receivers){0};
  Origins origins = origins_of_argument(tracer, call, 1);
  /* A proxy's handler is given the methods of interfaces only. */
  bool is_forwarded = false;
  LIST_EACH (overridden, call.method->overridden)
    is_forwarded |= g_str_equal(overridden->owner->name, "java.lang.reflect.InvocationHandler");
  Receivers receivers = {.is_known = true,
                         .may_be_null = !is_forwarded && (origins.has_null || origins.is_open)};
  const Variable *variable = call.expr->call.arguments.items[1].variable;
  if (variable)
    receivers.classes =
        targets_classes_in(tracer->analysis, type_flow_of(tracer->analysis, call.method, variable));
  return receivers;
}

static bool fits(Receivers receivers, Lookup lookup, const Method *method) {
  bool does = !receivers.is_known || method->kind != METHOD_ORDINARY ||
              (method->is_static && (receivers.may_be_null || lookup.name));
  LIST_EACH (class, receivers.classes)
    does = does || class_is_subtype(class, method->owner);
  return does;
}

static MethodList members_run(const Tracer *tracer, Producer call) {
  const Method *callee = call.expr->call.method;
  bool is_transfer = serial_form_is_transfer(callee);
  Receivers receivers = receivers_of(tracer, call);
  MethodList members = {0};
  LIST_EACH (class, tracer->analysis->program->classes) {
    if (!origin_is_source(class->origin) || class_is_platform(class))
      continue;
    LIST_EACH (method, class->methods) {
      bool is_run = is_transfer && serial_form_runs(callee, method);
      LIST_EACH (lookup, tracer->lookups)
        is_run = is_run || (finds(lookup, method) && fits(receivers, lookup, method));
      if (is_run && (method->body || method->unsupported))
        LIST_PUSH(tracer->analysis->arena, &members, method);
    }
  }
  return members;
}

static bool runs_member(const Method *callee) {
  if (callee->intrinsic != INTRINSIC_REFLECTION)
    return serial_form_is_transfer(callee) || is_method(callee, "java.lang.Class", "newInstance") ||
           is_method(callee, "java.lang.Class", "forName");
  return is_method(callee, "java.lang.reflect.Constructor", "newInstance") ||
         is_method(callee, "java.lang.reflect.Method", "invoke") ||
         (g_str_equal(callee->owner->name, "java.lang.invoke.MethodHandle") &&
          g_str_has_prefix(callee->name, "invoke"));
}

const Reflected *reflected_by(Analysis *analysis, const Method *caller, const Expr *call) {
  if (call->call.method->body || !runs_member(call->call.method) ||
      !origin_is_source(caller->origin) || class_is_platform(caller->owner))
    return NULL;
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_REFLECTED, {call}});
  if (!*known) {
    Tracer tracer = {.analysis = analysis, .arena = arena_new()};
    Producer site = {.method = caller, .expr = call};
    trace(&tracer, site);
    Reflected reflected = {.members = members_run(&tracer, site), .may_open = tracer.may_open};
    arena_free(tracer.arena);
    *known = arena_copy(analysis->arena, &reflected, sizeof reflected);
  }
  return *known;
}
