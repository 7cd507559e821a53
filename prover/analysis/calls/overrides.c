#include "prover/analysis/calls/overrides.h"

bool class_has_code(const Class *class) {
  return class && (origin_is_source(class->origin) || class->is_lambda);
}

bool overrides_is_query_name(const char *name) {
  static const char *const NAMES[] = {"equals", "hashCode", "toString", "compareTo", NULL};
  return g_strv_contains(NAMES, name);
}

/* A collection's own abstract methods are marked too, where they query its elements. */
bool overrides_is_function(const Method *method) {
  if (!method->is_callback || !method->is_abstract)
    return false;
  LIST_EACH (field, method->owner->fields) {
    if (field->is_ghost)
      return false;
  }
  return method->owner->interfaces.count == 0;
}

static bool implements_function(const Method *method) {
  LIST_EACH (overridden, method->overridden) {
    if (overrides_is_function(overridden))
      return true;
  }
  return method->owner->is_lambda;
}

bool overrides_is_hook(const Method *method) {
  return !method->is_hidden_step && !overrides_is_query_name(method->name) &&
         !implements_function(method);
}

static void add_declared(Analysis *analysis, const Class *class, const Class *ancestor,
                         MethodList *methods) {
  if (!class_has_code(ancestor))
    return;
  LIST_EACH (method, ancestor->methods) {
    if (method->overridden.count > 0 && (method->body || method->unsupported) &&
        class_dispatch(class, method) == method && !method_list_has(*methods, method))
      LIST_PUSH(analysis->arena, methods, method);
  }
  add_declared(analysis, class, ancestor->superclass, methods);
  LIST_EACH (interface, ancestor->interfaces)
    add_declared(analysis, class, interface, methods);
}

MethodList overrides_of(Analysis *analysis, const Class *class) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_OVERRIDES, {class}});
  if (!*known) {
    MethodList methods = {0};
    add_declared(analysis, class, class, &methods);
    *known = arena_copy(analysis->arena, &methods, sizeof methods);
  }
  return *(const MethodList *)*known;
}

/* The nearest superclass that has no source. NULL if there is none, or its code calls nothing. */
static const Class *library_base(const Program *program, const Class *class) {
  if (class->is_enum || class->is_record)
    return NULL;
  while (class_has_code(class))
    class = class->superclass;
  return class == program->object ? NULL : class;
}

/* Does `method` override one that `type` has? */
static bool overrides_within(const Method *method, const Class *type) {
  LIST_EACH (overridden, method->overridden) {
    if (class_is_subtype(type, overridden->owner))
      return true;
  }
  return false;
}

static bool is_known_outside(const Method *method, bool counts_exported) {
  LIST_EACH (overridden, method->overridden) {
    if (!origin_is_source(overridden->origin) ||
        (counts_exported && overridden->owner->is_interface && overridden->owner->is_exported))
      return true;
  }
  return false;
}

/* May the query `name` that `class` inherits from the library call its overrides? That of a stream
 * does not, and of an exception's only `toString` does. */
static bool inherits_query(Analysis *analysis, const Class *class, const char *name) {
  const Program *program = analysis->program;
  const Class *base = library_base(program, class);
  if (!base || class_is_subtype(base, program->auto_closeable) ||
      (class_is_subtype(base, program->throwable) && !g_str_equal(name, "toString")))
    return false;
  MethodList methods = overrides_of(analysis, class);
  LIST_EACH (method, methods) {
    if (g_str_equal(method->name, name))
      return false;
  }
  return true;
}

static bool is_collection_or_map(const Class *class) {
  bool is = class->superclass && is_collection_or_map(class->superclass);
  LIST_EACH (field, class->fields)
    is |= field->is_version;
  LIST_EACH (interface, class->interfaces)
    is = is || is_collection_or_map(interface);
  return is;
}

static bool is_entry(const Class *class) {
  bool is =
      g_str_has_prefix(class->name, "java.util.Map") && g_str_has_suffix(class->name, "Entry");
  LIST_EACH (interface, class->interfaces)
    is = is || is_entry(interface);
  return is || (class->superclass && is_entry(class->superclass));
}

bool overrides_is_container(const Class *class) {
  return is_collection_or_map(class) || is_entry(class);
}

static bool is_below_any(const Class *class, const char *const *names) {
  bool is = g_strv_contains(names, class->name);
  LIST_EACH (interface, class->interfaces)
    is = is || is_below_any(interface, names);
  return is || (class->superclass && is_below_any(class->superclass, names));
}

bool overrides_is_compared_by_contents(const Class *class) {
  static const char *const VALUES[] = {"java.util.Date", "java.io.File", NULL};
  return overrides_is_container(class) || is_below_any(class, VALUES);
}

bool overrides_may_be_delegate(const Program *program, const Class *class) {
  static const char *const CURSORS[] = {"java.util.Iterator", "java.util.Enumeration", NULL};
  return class_is_subtype(class, program->auto_closeable) || overrides_is_container(class) ||
         is_below_any(class, CURSORS);
}

/* A formatter that would call `formatTo` reads an argument of these types by its accessors. */
static bool is_read_by_formatter(const Method *method) {
  static const char *const TYPES[] = {"java.time.temporal.TemporalAccessor",
                                      "java.util.Date",
                                      "java.util.Calendar",
                                      "java.math.BigDecimal",
                                      "java.math.BigInteger",
                                      NULL};
  LIST_EACH (overridden, method->overridden) {
    if (!origin_is_source(overridden->origin) && is_below_any(overridden->owner, TYPES))
      return true;
  }
  return false;
}

static bool reads_contents(const Method *method) {
  static const char *const NAMES[] = {"size",     "get",          "containsKey", "entrySet",
                                      "iterator", "listIterator", "hasNext",     "next",
                                      "getKey",   "getValue",     "contains",    "containsAll",
                                      "getTime",  "getPath",      NULL};
  if (!g_strv_contains(NAMES, method->name))
    return false;
  LIST_EACH (overridden, method->overridden) {
    if (!origin_is_source(overridden->origin) &&
        (overrides_is_compared_by_contents(overridden->owner) ||
         g_str_equal(overridden->owner->name, "java.util.Iterator")))
      return true;
  }
  return false;
}

/* The skeletal collections build each operation from the others, as `AbstractMap.size` is built
 * from `entrySet`. */
static bool inherits_operation(Analysis *analysis, const Class *class, const char *name) {
  const Class *base = library_base(analysis->program, class);
  if (!base || !base->is_abstract || !is_collection_or_map(base) || g_str_equal(name, "compare"))
    return false;
  MethodList methods = overrides_of(analysis, class);
  LIST_EACH (method, methods) {
    /* One with parameters may have an overload that is inherited. */
    if (g_str_equal(method->name, name) && method->parameters.count == 1)
      return false;
  }
  return true;
}

/* Does `use` run the library's code that `class` inherits? */
static bool runs_inherited(Analysis *analysis, const Class *class, OverrideUse use) {
  if (use.kind == USE_QUERIES)
    return inherits_query(analysis, class, "toString") ||
           inherits_query(analysis, class, "hashCode");
  if (use.kind == USE_NAME)
    return overrides_is_query_name(use.name) ? inherits_query(analysis, class, use.name)
                                             : inherits_operation(analysis, class, use.name);
  const Class *base = library_base(analysis->program, class);
  return use.kind == USE_VIEW && base && (!use.view || class_is_subtype(base, use.view));
}

static bool is_run_by(const Method *method, OverrideUse use) {
  bool is_query = overrides_is_query_name(method->name);
  switch (use.kind) {
  case USE_NAME:
    return g_str_equal(method->name, use.name) ||
           (g_str_equal(use.name, "formatTo") && is_read_by_formatter(method));
  case USE_QUERIES:
    return is_query || g_str_equal(method->name, "compare");
  case USE_ORDER:
    return g_str_equal(method->name, "compareTo") || g_str_equal(method->name, "compare");
  case USE_CONTENTS:
    return reads_contents(method);
  case USE_FUNCTIONS:
    return !is_query && implements_function(method);
  case USE_VIEW:
    if (!use.view)
      return !is_query && is_known_outside(method, false);
    return overrides_within(method, use.view) && (!is_query || implements_function(method));
  case USE_ANY:
    return is_known_outside(method, true);
  }
  g_assert_not_reached();
}

/* The step of a coder, such as an `Inflater`, stands for a stream's use of it. So the calls of its
 * own methods do not run it. */
static bool is_step_of_coder(const Method *step) {
  return step->origin == ORIGIN_LIBRARY && g_str_equal(step->name, "serveStream");
}

static void add_hidden_steps(Arena *arena, const Class *class, OverrideUse use, MethodList *run) {
  LIST_EACH (method, class->methods) {
    if (!method->is_hidden_step || (use.view && is_step_of_coder(method)))
      continue;
    bool is_run = use.kind == USE_VIEW ||
                  ((use.kind == USE_NAME || use.kind == USE_QUERIES) && is_run_by(method, use));
    if (is_run && !method_list_has(*run, method))
      LIST_PUSH(arena, run, method);
  }
  if (class->superclass)
    add_hidden_steps(arena, class->superclass, use, run);
  LIST_EACH (interface, class->interfaces)
    add_hidden_steps(arena, interface, use, run);
}

/* `Object.toString` prints the hash code. */
static bool prints_hash(Analysis *analysis, const Class *class, OverrideUse use) {
  if (use.kind != USE_NAME || !g_str_equal(use.name, "toString"))
    return false;
  LIST_EACH (method, analysis->program->object->methods) {
    if (g_str_equal(method->name, "toString"))
      return class_dispatch(class, method) == method;
  }
  return false;
}

MethodList overrides_run_by(Analysis *analysis, const Class *class, OverrideUse use) {
  MethodList run = {0};
  if (use.view && !class_is_subtype(class, use.view))
    return run;
  OverrideUse by_base = {.kind = USE_VIEW, .view = library_base(analysis->program, class)};
  bool is_base_run = runs_inherited(analysis, class, use);
  bool is_hashed = prints_hash(analysis, class, use);
  MethodList methods = overrides_of(analysis, class);
  LIST_EACH (method, methods) {
    if (is_run_by(method, use) || (is_hashed && g_str_equal(method->name, "hashCode")) ||
        (is_base_run && is_run_by(method, by_base)))
      LIST_PUSH(analysis->arena, &run, method);
  }
  add_hidden_steps(analysis->arena, class, use, &run);
  return run;
}
