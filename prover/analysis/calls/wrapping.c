#include "prover/analysis/calls/wrapping.h"

#include "core/base/memo.h"
#include "prover/analysis/calls/overrides.h"
#include "prover/analysis/calls/targets.h"

/* The objects that may be inside one that is known as a `wrapper`. A wrapped class that has no code
 * stands for the wrappers of that type. */
typedef struct Wrapping {
  const Class *wrapper;
  WrappedAs role;
  bool is_constructed; /* the wrapper is made by `new`, so type flow knows its class */
  bool is_skip_list;   /* it may be a view of one, whose iterators compare at each step */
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
                 {like.wrapper, GINT_TO_POINTER(like.role), GINT_TO_POINTER(like.is_constructed),
                  GINT_TO_POINTER(like.is_skip_list)}};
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
    if (made.class && class_has_code(made.class)) {
      add(search, &wrapping->wrapped, made.class);
      add(search, &wrapping->passed, made.class);
    }
  }
  if (type.dimensions > 0 || !type.class || type.class == program->object ||
      type.class->is_immutable || class_has_code(type.class))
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

static bool makes_descending_view(const Method *method) {
  return !method->is_static && g_str_has_prefix(method->name, "descending") &&
         (is_below(method->owner, "java.util.SortedSet") ||
          is_below(method->owner, "java.util.SortedMap"));
}

static bool may_be_skip_list(const Method *called, const TypeSet *receivers) {
  LIST_EACH (type, receivers->exact) {
    if (type.class && (is_below(type.class, "java.util.concurrent.ConcurrentSkipListSet") ||
                       is_below(type.class, "java.util.concurrent.ConcurrentSkipListMap")))
      return true;
  }
  return receivers->outside.count > 0 && !is_below(called->owner, "java.util.TreeSet") &&
         !is_below(called->owner, "java.util.TreeMap");
}

static void note_sorted_view(Search *search, const Expr *call) {
  Analysis *analysis = search->analysis;
  const Method *called = call->call.method;
  bool is_range = called->result.class && makes_range(called, called->result.class);
  if (!called->result.class || (!is_range && !makes_descending_view(called)))
    return;
  const Variable *receiver = call->call.arguments.items[0].variable;
  if (!receiver)
    return;
  Wrapping view = {.wrapper = called->result.class,
                   .role = WRAPPED_AS_ORDER,
                   .is_skip_list =
                       may_be_skip_list(called, type_flow_of(analysis, search->method, receiver))};
  if (is_range || view.is_skip_list)
    add_all(search, wrapping_like(search, view), type_flow_held(analysis, search->method, receiver),
            analysis->program->object);
}

/* Does a stream pass its data through an object of this type? */
static bool is_coder(Type type) {
  static const char *const NAMES[] = {"java.util.zip.Deflater",
                                      "java.util.zip.Inflater",
                                      "java.util.zip.Checksum",
                                      "java.nio.charset.CharsetDecoder",
                                      "java.nio.charset.CharsetEncoder",
                                      "java.security.MessageDigest",
                                      "javax.crypto.Cipher",
                                      NULL};
  return type.dimensions == 0 && type.class && g_strv_contains(NAMES, type.class->name);
}

static bool extends_coder(const Class *class) {
  bool does = is_coder(type_of_class(class));
  LIST_EACH (interface, class->interfaces)
    does = does || extends_coder(interface);
  return does || (class->superclass && extends_coder(class->superclass));
}

bool wrapping_may_have_coder(const TypeSet *objects) {
  LIST_EACH (type, objects->exact) {
    if (type.dimensions == 0 && type.class && extends_coder(type.class))
      return true;
  }
  LIST_EACH (type, objects->outside) {
    if (type.dimensions == 0 && type.class && !type.class->is_immutable)
      return true;
  }
  return false;
}

/* `owner` keeps `value`, which it knows as a `type`. */
static void note_coder(Search *search, const Class *owner, Operand value, Type type) {
  if (!value.variable || !is_coder(type) || class_has_code(owner) ||
      !class_is_subtype(owner, search->analysis->program->auto_closeable))
    return;
  Wrapping stream = {.wrapper = owner, .is_constructed = true};
  note_argument(search, wrapping_like(search, stream), value.variable, type);
}

/* What the library keeps and runs later, though the contracts of the later calls do not say so. */
static void note_kept(Search *search, const Expr *call) {
  const Method *called = call->call.method;
  bool sets_properties = g_str_equal(called->name, "setProperties") &&
                         g_str_equal(called->owner->name, "java.lang.System");
  LIST_EACH (argument, call->call.arguments) {
    if (called->kind == METHOD_CONSTRUCTOR) {
      note_coder(search, called->owner, argument, called->parameters.items[argument_index]->type);
    } else if (sets_properties && argument.variable) {
      Wrapping system = {.wrapper = called->owner, .role = WRAPPED_AS_PROPERTIES};
      note_argument(search, wrapping_like(search, system), argument.variable,
                    called->parameters.items[argument_index]->type);
    }
  }
}

/* A factory or a constructor that has only its package's contract is not described any better. */
static bool may_make_wrapper(Analysis *analysis, const Method *method) {
  bool is_from_class_file = !method->body && !method->name_span.source;
  return method_is_unknown(analysis, method) ||
         (is_from_class_file && (method->is_static || method->kind == METHOD_CONSTRUCTOR));
}

static void note_call(Search *search, const Expr *expr) {
  Analysis *analysis = search->analysis;
  if (!may_make_wrapper(analysis, expr->call.method))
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
  note_sorted_view(search, expr);
}

static void note_step(const Expr *expr, void *search) {
  if (expr->kind == EXPR_CALL) {
    note_call(search, expr);
    note_kept(search, expr);
  } else if (expr->kind == EXPR_WRITE && expr->field.field->owner) {
    note_coder(search, expr->field.field->owner, expr->field.value, expr->field.field->type);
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
        expr_walk(method->body, note_step, &search);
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

ClassList wrapping_system_properties(Analysis *analysis) {
  WrappingList wrappings = all_wrappings(analysis);
  LIST_EACH (wrapping, wrappings) {
    if (wrapping->role == WRAPPED_AS_PROPERTIES)
      return wrapping->wrapped;
  }
  return (ClassList){0};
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
  bool is_served = serves(wrapping.wrapper, view) ||
                   (wrapping.is_skip_list && is_below(view, "java.util.Iterator"));
  return (is_served && may_be_among(wrapping, objects)) || may_be_view_of(wrapping, objects, view);
}

/* Every wrapper would pass for an `Object`, and the given code makes its own classes. A thread's
 * task has escaped, and runs only where escaped callbacks do. */
static bool is_telling(Wrapping wrapping) {
  const Class *wrapper = wrapping.wrapper;
  return (wrapper->superclass || wrapper->is_interface) && !wrapper->is_immutable &&
         !class_has_code(wrapper) && !g_str_equal(wrapper->name, "java.lang.Thread");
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
        bool is_wanted = wrapping->role == role || !class_has_code(class);
        if (!is_wanted || !g_hash_table_add(seen, (void *)class))
          continue;
        if (role == WRAPPED_AS_CODER ? is_coder(type_of_class(class)) : class_has_code(class))
          LIST_PUSH(analysis->arena, &classes, class);
        else
          g_ptr_array_add(inner_types, (void *)class);
      }
    }
  }
  return classes;
}
