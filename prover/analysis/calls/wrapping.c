#include "prover/analysis/calls/wrapping.h"

#include "core/base/memo.h"
#include "prover/analysis/calls/targets.h"

/* The objects that may be inside one that is known as a `wrapper`. A wrapped class that has no code
 * stands for the wrappers of that type. */
typedef struct Wrapping {
  const Class *wrapper;
  WrappedAs role;
  bool is_constructed; /* the wrapper is made by `new`, so type flow knows its class */
  ClassList wrapped;
  ClassList passed; /* those that are themselves arguments, and that seen code has made */
} Wrapping;

typedef LIST(Wrapping *) WrappingList;

typedef struct Search {
  Analysis *analysis;
  const Method *method;
  WrappingList found;
  Arena *scratch;
  GHashTable *seen; /* a memo of the wrappings, and of the members of their lists */
} Search;

enum { SEEN_WRAPPING, SEEN_MEMBER };

static bool has_code(const Class *class) {
  return origin_is_source(class->origin) || class->is_lambda;
}

static bool are_related(const Class *left, const Class *right) {
  return class_is_subtype(left, right) || class_is_subtype(right, left);
}

static bool is_below(const Class *class, const char *name) {
  bool is = g_str_equal(class->name, name);
  LIST_EACH (interface, class->interfaces)
    is = is || is_below(interface, name);
  return is || (class->superclass && is_below(class->superclass, name));
}

static bool is_pipeline(const Class *class) {
  return is_below(class, "java.util.stream.BaseStream");
}

/* The wrappings of the program */

static Wrapping *wrapping_like(Search *search, Wrapping like) {
  MemoKey key = {SEEN_WRAPPING,
                 {like.wrapper, GINT_TO_POINTER(like.role), GINT_TO_POINTER(like.is_constructed)}};
  const void **known = memo_slot(search->seen, search->scratch, key);
  if (!*known) {
    Wrapping *made = arena_copy(search->analysis->arena, &like, sizeof like);
    LIST_PUSH(search->analysis->arena, &search->found, made);
    *known = made;
  }
  return (Wrapping *)*known;
}

static void add(Search *search, ClassList *classes, const Class *class) {
  const void **known =
      memo_slot(search->seen, search->scratch, (MemoKey){SEEN_MEMBER, {classes, class}});
  if (!*known)
    LIST_PUSH(search->analysis->arena, classes, class);
  *known = class;
}

static void add_all(Search *search, Wrapping *wrapping, const TypeSet *objects,
                    const Class *bound) {
  ClassList classes = targets_classes_in(search->analysis, objects);
  LIST_EACH (class, classes) {
    if (class_is_subtype(class, bound))
      add(search, &wrapping->wrapped, class);
  }
}

/* The library calls more than queries only on what it takes by a class or an interface. Such an
 * argument may be a wrapper already. */
static void note_argument(Search *search, Wrapping *wrapping, const Variable *argument, Type type) {
  Analysis *analysis = search->analysis;
  const Program *program = analysis->program;
  const TypeSet *objects = type_flow_of(analysis, search->method, argument);
  LIST_EACH (made, objects->exact) {
    if (made.class && has_code(made.class)) {
      add(search, &wrapping->wrapped, made.class);
      add(search, &wrapping->passed, made.class);
    }
  }
  if (type.dimensions > 0 || !type.class || type.class == program->object ||
      type.class->is_immutable || has_code(type.class))
    return;
  add(search, &wrapping->wrapped, type.class);
  if (objects->outside.count > 0)
    add_all(search, wrapping, objects, type.class);
  bool is_stream =
      class_is_subtype(type.class, program->auto_closeable) && !is_pipeline(type.class);
  add_all(search, wrapping, type_flow_held(analysis, search->method, argument),
          is_stream ? program->auto_closeable : type.class);
}

static bool makes_range(const Method *method, const Class *result) {
  return !method->is_static && method->kind == METHOD_ORDINARY && method->parameters.count > 1 &&
         (is_below(result, "java.util.SortedSet") || is_below(result, "java.util.SortedMap"));
}

/* A factory or a constructor that has only its package's contract is not described any better. */
static bool may_make_wrapper(Analysis *analysis, const Method *method) {
  bool is_from_class_file = !method->body && !method->name_span.source;
  return method_is_unknown(analysis, method) ||
         (is_from_class_file && (method->is_static || method->kind == METHOD_CONSTRUCTOR));
}

static void note_call(const Expr *expr, void *context) {
  Search *search = context;
  Analysis *analysis = search->analysis;
  if (expr->kind != EXPR_CALL || !may_make_wrapper(analysis, expr->call.method))
    return;
  const Method *called = expr->call.method;
  Wrapping wrapping = {.is_constructed = called->kind == METHOD_CONSTRUCTOR};
  wrapping.wrapper = wrapping.is_constructed ? called->owner : called->result.class;
  if (!wrapping.wrapper || (origin_is_source(called->origin) &&
                            !targets_of(analysis, search->method, expr)->runs_unseen))
    return;
  LIST_EACH (argument, expr->call.arguments) {
    if (argument.variable && argument.variable->type.kind == TYPE_REFERENCE &&
        !(wrapping.is_constructed && argument_index == 0))
      note_argument(search, wrapping_like(search, wrapping), argument.variable,
                    called->parameters.items[argument_index]->type);
  }
  if (makes_range(called, wrapping.wrapper) && expr->call.arguments.items[0].variable) {
    wrapping.role = WRAPPED_AS_ORDER;
    add_all(search, wrapping_like(search, wrapping),
            type_flow_held(analysis, search->method, expr->call.arguments.items[0].variable),
            analysis->program->object);
  }
}

static WrappingList all_wrappings(Analysis *analysis) {
  const void **known = analysis_memo(analysis, (MemoKey){.kind = ANALYSIS_WRAPPINGS});
  if (*known)
    return *(const WrappingList *)*known;
  g_autoptr(GHashTable) seen = memo_new();
  Search search = {.analysis = analysis, .scratch = arena_new(), .seen = seen};
  LIST_EACH (class, analysis->program->classes) {
    LIST_EACH (method, class->methods) {
      search.method = method;
      if (!method_is_opaque(analysis, method))
        expr_walk(method->body, note_call, &search);
    }
  }
  arena_free(search.scratch);
  *known = arena_copy(analysis->arena, &search.found, sizeof search.found);
  return search.found;
}

/* Questions */

ClassList wrapping_classes_behind(Analysis *analysis, const Class *interface) {
  ClassList classes = {0};
  WrappingList wrappings = all_wrappings(analysis);
  LIST_EACH (wrapping, wrappings) {
    if (!class_is_subtype(wrapping->wrapper, interface))
      continue;
    LIST_EACH (class, wrapping->passed)
      LIST_PUSH(analysis->arena, &classes, class);
  }
  return classes;
}

bool wrapping_passes_inwards(const Analysis *analysis, const Class *view) {
  return class_is_subtype(view, analysis->program->auto_closeable) ||
         is_below(view, "java.util.Iterator");
}

static bool may_be_among(Wrapping wrapping, const TypeSet *objects) {
  LIST_EACH (type, objects->exact) {
    if (type.class == wrapping.wrapper ||
        (wrapping.is_constructed && type.class && class_is_subtype(type.class, wrapping.wrapper)))
      return true;
  }
  LIST_EACH (type, objects->outside) {
    if (type.class && (class_is_subtype(wrapping.wrapper, type.class) ||
                       (type.class->is_abstract && class_is_subtype(type.class, wrapping.wrapper))))
      return true;
  }
  return false;
}

/* A pipeline's steps are run by its iterator, and by the pipelines that are derived from it. */
static bool serves(const Class *wrapper, const Class *view) {
  return are_related(wrapper, view) ||
         (is_pipeline(wrapper) && (is_pipeline(view) || is_below(view, "java.util.Iterator")));
}

/* The keys, values and entries of a map's range are ranges too. */
static bool may_be_view_of(Wrapping wrapping, const TypeSet *objects, const Class *view) {
  if (wrapping.role != WRAPPED_AS_ORDER || !is_below(wrapping.wrapper, "java.util.Map"))
    return false;
  LIST_EACH (type, objects->outside) {
    if (type.class && (g_str_equal(type.class->name, "java.util.Set") ||
                       g_str_equal(type.class->name, "java.util.Collection")))
      return is_below(view, "java.lang.Iterable");
  }
  return false;
}

static bool is_run_by_call(Wrapping wrapping, const TypeSet *objects, const Class *view) {
  return (may_be_among(wrapping, objects) && serves(wrapping.wrapper, view)) ||
         may_be_view_of(wrapping, objects, view);
}

/* Every wrapper would pass for an `Object`, and the given code makes its own classes. */
static bool is_telling(Wrapping wrapping) {
  const Class *wrapper = wrapping.wrapper;
  return (wrapper->superclass || wrapper->is_interface) && !wrapper->is_immutable &&
         !has_code(wrapper);
}

ClassList wrapping_classes_within(Analysis *analysis, const TypeSet *objects, const Class *view,
                                  WrappedAs role) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) inner_types = g_ptr_array_new();
  ClassList classes = {0};
  WrappingList wrappings = all_wrappings(analysis);
  for (uint32_t round = 0; round <= inner_types->len; round++) {
    const Class *inner = round > 0 ? inner_types->pdata[round - 1] : NULL;
    LIST_EACH (wrapping, wrappings) {
      bool is_reached = inner ? class_is_subtype(wrapping->wrapper, inner)
                              : is_run_by_call(*wrapping, objects, view);
      if (!is_reached || !is_telling(*wrapping))
        continue;
      LIST_EACH (class, wrapping->wrapped) {
        bool is_wanted = wrapping->role == role || !has_code(class);
        if (!is_wanted || !g_hash_table_add(seen, (void *)class))
          continue;
        if (has_code(class))
          LIST_PUSH(analysis->arena, &classes, class);
        else
          g_ptr_array_add(inner_types, (void *)class);
      }
    }
  }
  return classes;
}
