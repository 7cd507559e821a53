#include "prover/analysis/calls/callbacks.h"

#include "prover/analysis/calls/overrides.h"
#include "prover/analysis/calls/reflected.h"
#include "prover/analysis/calls/wrapping.h"
#include "prover/analysis/specification.h"

/* The objects that a use is about. With no member set, they are those that have escaped. */
typedef struct Objects {
  const TypeSet *set;
  const Class *exact;
  const Class *behind;   /* those that unknown code has wrapped in an object of this interface */
  const Method *running; /* if set, only those of `set` for which a virtual call selects this */
} Objects;

typedef struct Gathering {
  Analysis *analysis;
  Arena *arena;
  OpaqueCall call;
  CallbackUseList uses;
} Gathering;

/* The hooks that a query runs are those of the object asked, and not of the one that asks. */
static bool has_hook(MethodList methods, OverrideUse use) {
  bool is_own_work =
      use.kind == USE_VIEW || (use.kind == USE_NAME && !overrides_is_query_name(use.name));
  LIST_EACH (method, methods) {
    if (is_own_work && overrides_is_hook(method))
      return true;
  }
  return false;
}

static CallbackSet *set_of_classes(Analysis *analysis, ClassList classes, OverrideUse use) {
  CallbackSet *set = ARENA_NEW(analysis->arena, CallbackSet);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  ClassList unhooked = {0};
  ClassList undelegated = {0};
  bool has_hooked_delegate = false;
  LIST_EACH (class, classes) {
    MethodList methods = overrides_run_by(analysis, class, use);
    LIST_EACH (method, methods) {
      if (g_hash_table_add(seen, (void *)method))
        LIST_PUSH(analysis->arena, &set->methods, method);
    }
    bool is_hooked = has_hook(methods, use);
    if (is_hooked && overrides_may_be_delegate(analysis->program, class))
      has_hooked_delegate = true;
    else if (methods.count > 0)
      LIST_PUSH(analysis->arena, &undelegated, class);
    if (is_hooked)
      set->hooked = flow_set_union(analysis->arena, set->hooked,
                                   dispatch_own_numbers(analysis->arena, class));
    else if (methods.count > 0)
      LIST_PUSH(analysis->arena, &unhooked, class);
  }
  set->have_escaped = use.kind == USE_ANY;
  set->unhooked = set->hooked.count > 0 ? set_of_classes(analysis, unhooked, use) : set;
  if (undelegated.count == unhooked.count)
    set->undelegated = set->unhooked;
  else
    set->undelegated = has_hooked_delegate ? set_of_classes(analysis, undelegated, use) : set;
  return set;
}

static void add_compiled_below(Arena *arena, const Class *class, ClassList *classes) {
  if (class->origin != ORIGIN_CLASS_FILE || class_is_platform(class))
    return;
  LIST_PUSH(arena, classes, class);
  LIST_EACH (sub, class->subtypes)
    add_compiled_below(arena, sub, classes);
}

/* The library's own classes are among them for the sake of their hidden steps. */
static ClassList classes_called_in(Analysis *analysis, const TypeSet *set) {
  ClassList classes = targets_classes_in(analysis, set);
  classes = LIST_COPY(analysis->arena, classes);
  LIST_EACH (type, set->exact) {
    if (type.dimensions == 0 && !class_has_code(type.class))
      LIST_PUSH(analysis->arena, &classes, type.class);
  }
  LIST_EACH (type, set->outside) {
    if (type.dimensions == 0)
      add_compiled_below(analysis->arena, type.class, &classes);
  }
  return classes;
}

static ClassList classes_running(Analysis *analysis, ClassList classes, const Method *method) {
  ClassList running = {0};
  LIST_EACH (class, classes) {
    if (class_is_subtype(class, method->owner) && class_dispatch(class, method) == method)
      LIST_PUSH(analysis->arena, &running, class);
  }
  return running;
}

static const CallbackSet *set_of(Analysis *analysis, Objects objects, OverrideUse use) {
  const void *subject = objects.set;
  if (!subject)
    subject = objects.exact ? objects.exact : objects.behind;
  const void *manner = use.name ? (const void *)use.name : use.view;
  const void **known = analysis_memo(
      analysis,
      (MemoKey){ANALYSIS_CALLBACKS, {subject, objects.running, manner, GINT_TO_POINTER(use.kind)}});
  if (*known)
    return *known;
  ClassList classes = {.items = &objects.exact, .count = 1};
  if (objects.set)
    classes = classes_called_in(analysis, objects.set);
  else if (objects.behind)
    classes = wrapping_classes_behind(analysis, objects.behind);
  else if (!objects.exact)
    classes = type_flow_escaped(analysis);
  if (objects.running)
    classes = classes_running(analysis, classes, objects.running);
  *known = set_of_classes(analysis, classes, use);
  return *known;
}

static void add_use(Gathering *gathering, CallbackUse use) {
  LIST_EACH (known, gathering->uses) {
    if (known.set == use.set && known.parameter == use.parameter)
      return;
  }
  if (use.set->methods.count > 0)
    LIST_PUSH(gathering->arena, &gathering->uses, use);
}

/* NULL if the argument is a constant, a primitive, or of an immutable class that is final. */
static const Variable *argument_at(const Gathering *gathering, uint32_t parameter) {
  OperandList arguments = gathering->call.call->call.arguments;
  const Variable *variable =
      parameter < arguments.count ? arguments.items[parameter].variable : NULL;
  if (!variable || variable->type.kind != TYPE_REFERENCE || !variable->type.class)
    return NULL;
  return variable->type.class->is_immutable && variable->type.class->is_final ? NULL : variable;
}

static void use_argument(Gathering *gathering, uint32_t parameter, OverrideUse use) {
  const Variable *variable = argument_at(gathering, parameter);
  if (!variable)
    return;
  Analysis *analysis = gathering->analysis;
  Objects objects = {.exact = gathering->call.exact ? gathering->call.exact[parameter] : NULL};
  if (objects.exact)
    ledger_note(analysis->ledger, DEPENDS_ON_OVERRIDES, objects.exact);
  else
    objects.set = type_flow_of(analysis, gathering->call.caller, variable);
  if (objects.set && parameter == 0 && gathering->call.call->call.kind == CALL_VIRTUAL)
    objects.running = gathering->call.target;
  add_use(gathering,
          (CallbackUse){.set = set_of(analysis, objects, use), .parameter = (int)parameter});
}

/* The two halves of a set are used apart, since a proof can often rule out those from outside. */
static const TypeSet *half_of(Analysis *analysis, const TypeSet *set, bool is_outside) {
  const void **known =
      analysis_memo(analysis, (MemoKey){ANALYSIS_HALF_SET, {set, GINT_TO_POINTER(is_outside)}});
  if (*known)
    return *known;
  TypeSet half = is_outside ? (TypeSet){.outside = set->outside} : (TypeSet){.exact = set->exact};
  if (half.outside.count == 1)
    *known = type_flow_outside(analysis, half.outside.items[0]);
  else
    *known = arena_copy(analysis->arena, &half, sizeof half);
  return *known;
}

static void use_held(Gathering *gathering, uint32_t parameter, OverrideUse use) {
  const Variable *variable = argument_at(gathering, parameter);
  if (!variable)
    return;
  Analysis *analysis = gathering->analysis;
  const TypeSet *held = type_flow_held(analysis, gathering->call.caller, variable);
  for (int is_outside = 0; is_outside <= 1; is_outside++) {
    Objects objects = {.set = half_of(analysis, held, is_outside)};
    add_use(gathering, (CallbackUse){.set = set_of(analysis, objects, use),
                                     .parameter = -1,
                                     .is_from_outside = is_outside});
  }
}

static const CallbackSet *set_behind(Analysis *analysis, const TypeSet *objects, const Class *view,
                                     WrappedAs role) {
  const void **known =
      analysis_memo(analysis, (MemoKey){ANALYSIS_WRAPPED, {objects, view, GINT_TO_POINTER(role)}});
  if (!*known) {
    OverrideUse use = {.kind = role == WRAPPED_AS_ORDER ? USE_ORDER : USE_VIEW};
    CallbackSet *set =
        set_of_classes(analysis, wrapping_classes_within(analysis, objects, view, role), use);
    set->are_wrapped = true;
    *known = set;
  }
  return *known;
}

/* It counts the roles up to `last`. */
static void use_within(Gathering *gathering, const TypeSet *wrappers, const Class *view,
                       WrappedAs last) {
  for (WrappedAs role = WRAPPED_AS_DELEGATE; role <= last; role++)
    add_use(gathering, (CallbackUse){.set = set_behind(gathering->analysis, wrappers, view, role),
                                     .parameter = -1});
}

/* The argument may be a wrapper that unknown code has made. A stream or an iterator also passes
 * the call on to those that it holds. */
static void use_behind(Gathering *gathering, uint32_t parameter, const Class *view) {
  const Variable *variable = view ? argument_at(gathering, parameter) : NULL;
  if (!variable)
    return;
  Analysis *analysis = gathering->analysis;
  const Method *caller = gathering->call.caller;
  const TypeSet *objects = type_flow_of(analysis, caller, variable);
  if (!wrapping_passes_inwards(analysis, view)) {
    use_within(gathering, objects, view, WRAPPED_AS_ORDER);
    return;
  }
  const TypeSet *held = type_flow_held(analysis, caller, variable);
  bool has_coder = wrapping_may_have_coder(objects) || wrapping_may_have_coder(held);
  WrappedAs last = has_coder ? WRAPPED_AS_CODER : WRAPPED_AS_ORDER;
  use_within(gathering, objects, view, last);
  use_within(gathering, held, view, last);
  /* A stream knows what it wraps by a more general class, and a reader may wrap a stream. */
  const Class *closeable = analysis->program->auto_closeable;
  if (view->is_interface || !class_is_subtype(view, closeable))
    return;
  while (view->superclass && class_is_subtype(view->superclass, closeable))
    view = view->superclass;
  use_within(gathering, held, view, last);
  use_within(gathering, half_of(analysis, held, false), closeable, last);
}

static bool has_receiver(const Method *method) {
  return !method->is_static && method->kind == METHOD_ORDINARY;
}

/* The class by which the target knows an argument; NULL if that tells nothing. */
static const Class *view_of(const Gathering *gathering, uint32_t parameter) {
  Type type = gathering->call.target->parameters.items[parameter]->type;
  return type.dimensions > 0 || type.class == gathering->analysis->program->object ? NULL
                                                                                   : type.class;
}

static void use_by_view(Gathering *gathering, uint32_t parameter) {
  const Class *view = view_of(gathering, parameter);
  if (view)
    use_argument(gathering, parameter, (OverrideUse){.kind = USE_VIEW, .view = view});
}

/* A wrapper or a view passes the call on. Its contract shows that by assigning the state of another
 * object, whose class is then one that the call may be passed to. */
static void use_wrapped(Gathering *gathering) {
  const Specification *specification =
      specification_of(gathering->analysis, gathering->call.target);
  LIST_EACH (promise, specification->promises) {
    LIST_EACH (location, promise->written->assignable.locations) {
      if (location.kind == LOCATION_FIELD && location.field->is_ghost && location.object &&
          location.object->kind == FORMULA_FIELD) {
        use_held(gathering, 0, (OverrideUse){.kind = USE_VIEW, .view = location.field->owner});
        use_behind(gathering, 0, location.field->owner);
      }
    }
  }
}

static void use_queries(Gathering *gathering, uint32_t parameter) {
  bool is_receiver = parameter == 0 && !gathering->call.target->is_static;
  if (!is_receiver)
    use_argument(gathering, parameter, (OverrideUse){.kind = USE_QUERIES});
  use_held(gathering, parameter, (OverrideUse){.kind = USE_QUERIES});
}

static void use_by_default(Gathering *gathering) {
  const Method *target = gathering->call.target;
  bool may_query = target->is_callback || target->origin == ORIGIN_SPEC;
  if (has_receiver(target) && !target->is_final)
    use_by_view(gathering, 0);
  if (has_receiver(target))
    use_wrapped(gathering);
  for (uint32_t parameter = 0; parameter < target->parameters.count; parameter++) {
    if (parameter > 0 || target->is_static)
      use_by_view(gathering, parameter);
    if (may_query && (parameter > 0 || target->kind != METHOD_CONSTRUCTOR))
      use_queries(gathering, parameter);
  }
}

static void use_escaped(Gathering *gathering) {
  const CallbackSet *escaped =
      set_of(gathering->analysis, (Objects){0}, (OverrideUse){.kind = USE_ANY});
  add_use(gathering, (CallbackUse){.set = escaped, .parameter = -1});
}

static bool may_have_contents(const TypeSet *objects) {
  LIST_EACH (type, objects->exact) {
    if (type.class && overrides_is_compared_by_contents(type.class))
      return true;
  }
  LIST_EACH (type, objects->outside) {
    if (type.class && (!type.class->superclass || type.class->is_interface ||
                       overrides_is_compared_by_contents(type.class)))
      return true;
  }
  return false;
}

static bool may_be_container(const Gathering *gathering, uint32_t parameter) {
  const Variable *variable = argument_at(gathering, parameter);
  return variable &&
         may_have_contents(type_flow_of(gathering->analysis, gathering->call.caller, variable));
}

static bool may_hold_container(const Gathering *gathering, uint32_t parameter) {
  const Variable *variable = argument_at(gathering, parameter);
  return variable &&
         may_have_contents(type_flow_held(gathering->analysis, gathering->call.caller, variable));
}

static void use_as_stated(Gathering *gathering) {
  const Method *target = gathering->call.target;
  if (target->callbacks.calls_escaped)
    use_escaped(gathering);
  LIST_EACH (callback, target->callbacks.calls) {
    OverrideUse use = {.kind = USE_NAME, .name = callback.method};
    if (!callback.method)
      use = (OverrideUse){.kind = USE_VIEW,
                          .view = callback.is_held ? NULL : view_of(gathering, callback.parameter)};
    (callback.is_held ? use_held : use_argument)(gathering, callback.parameter, use);
    /* The query of a collection is passed on to its elements. */
    if (!callback.is_held && callback.method && overrides_is_query_name(callback.method))
      use_held(gathering, callback.parameter, use);
    /* A sorted one looks up the other's elements to tell whether it is equal. */
    if (g_strcmp0(callback.method, "equals") == 0 &&
        (callback.is_held ? may_hold_container : may_be_container)(gathering, callback.parameter))
      use_held(gathering, callback.parameter, (OverrideUse){.kind = USE_NAME, .name = "compare"});
  }
  /* A clause does not speak for the skeleton code that a given class inherits. */
  if (has_receiver(target) && !target->is_final &&
      (target->owner->is_abstract || target->origin == ORIGIN_CLASS_FILE))
    use_by_view(gathering, 0);
}

/* The unseen implementation of a query or a function changes nothing itself. But it may be a
 * collection's, or that of a wrapper which unknown code has put around a given function. */
static void use_within_callback(Gathering *gathering) {
  const Method *target = gathering->call.target;
  if (target->owner == gathering->analysis->program->object) {
    use_held(gathering, 0, (OverrideUse){.kind = USE_NAME, .name = target->name});
    return;
  }
  /* The library's comparators follow the natural order of their arguments, or of their parts. */
  OverrideUse natural = {.kind = USE_NAME, .name = "compareTo"};
  for (uint32_t parameter = 1; parameter <= 2 && g_str_equal(target->name, "compare");
       parameter++) {
    use_argument(gathering, parameter, natural);
    use_held(gathering, parameter, natural);
  }
  const CallbackSet *wrapped = set_of(gathering->analysis, (Objects){.behind = target->owner},
                                      (OverrideUse){.kind = USE_FUNCTIONS});
  add_use(gathering, (CallbackUse){.set = wrapped, .parameter = -1});
}

/* Such a method runs no code of the object that it reads or assigns, nor of any other. */
static bool only_accesses_memory(const Method *method) {
  static const char *const CLASSES[] = {"VarHandle",
                                        "Field",
                                        "Unsafe",
                                        "AtomicIntegerFieldUpdater",
                                        "AtomicLongFieldUpdater",
                                        "AtomicReferenceFieldUpdater",
                                        NULL};
  bool takes_function = false;
  LIST_EACH (parameter, method->parameters)
    takes_function |= parameter->type.class && parameter->type.class->is_interface;
  return method->intrinsic == INTRINSIC_REFLECTION && !origin_is_source(method->origin) &&
         !takes_function && g_strv_contains(CLASSES, method->owner->simple_name);
}

static void use_reflected(Gathering *gathering) {
  Analysis *analysis = gathering->analysis;
  const Reflected *reflected = reflected_by(analysis, gathering->call.caller, gathering->call.call);
  if (!reflected)
    return;
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_REFLECTED, {reflected}});
  if (!*known) {
    CallbackSet *set = ARENA_NEW(analysis->arena, CallbackSet);
    *set = (CallbackSet){
        .methods = reflected->members, .are_reflected = true, .unhooked = set, .undelegated = set};
    *known = set;
  }
  add_use(gathering, (CallbackUse){.set = *known, .parameter = -1});
}

static void use_as_unknown(Gathering *gathering) {
  const Method *target = gathering->call.target;
  if (only_accesses_memory(target))
    return;
  for (uint32_t parameter = 0; parameter < target->parameters.count; parameter++) {
    /* An unseen implementation's receiver is of an unseen class. */
    if (parameter > 0 || target->is_static || !origin_is_source(target->origin))
      use_by_view(gathering, parameter);
    if (parameter > 0 || target->is_static)
      use_queries(gathering, parameter);
  }
  use_escaped(gathering);
  use_reflected(gathering);
}

/* Much of the JDK reads a property on its first use, as for the locale or the time zone. Its
 * collections and exceptions do not, nor does a method that allocates nothing. */
static bool may_read_system_properties(const Program *program, const Method *method) {
  const Class *owner = method->owner;
  bool is_plain = owner == program->object || owner->type_parameter_count > 0 ||
                  class_is_subtype(owner, program->throwable);
  return !method->is_strictly_pure && !is_plain;
}

static void use_system_properties(Gathering *gathering) {
  Analysis *analysis = gathering->analysis;
  const void **known = analysis_memo(analysis, (MemoKey){.kind = ANALYSIS_WRAPPED});
  if (!*known) {
    CallbackSet *set = set_of_classes(analysis, wrapping_system_properties(analysis),
                                      (OverrideUse){.kind = USE_VIEW});
    set->are_wrapped = true;
    *known = set;
  }
  add_use(gathering, (CallbackUse){.set = *known, .parameter = -1});
}

static void use_contents(Gathering *gathering, uint32_t parameter) {
  use_argument(gathering, parameter, (OverrideUse){.kind = USE_CONTENTS});
  use_held(gathering, parameter, (OverrideUse){.kind = USE_CONTENTS});
}

/* Is there a class with code whose contents the library may read? Most programs have none. */
static bool has_given_contents(Analysis *analysis) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_CALLBACKS, {analysis->program}});
  if (!*known) {
    ClassList classes = {0};
    LIST_EACH (class, analysis->program->classes) {
      if (class_has_code(class) && overrides_is_compared_by_contents(class))
        LIST_PUSH(analysis->arena, &classes, class);
    }
    *known = set_of_classes(analysis, classes, (OverrideUse){.kind = USE_CONTENTS});
  }
  return ((const CallbackSet *)*known)->methods.count > 0;
}

/* A search compares its key with the elements, and either of the two may read the other. */
static void use_searched(Gathering *gathering, Callback equals) {
  bool is_held_container = may_hold_container(gathering, equals.parameter);
  if (equals.is_held ? !is_held_container : !may_be_container(gathering, equals.parameter))
    return;
  const Method *target = gathering->call.target;
  uint32_t first = has_receiver(target) ? 1 : 0;
  if (first == 1 && equals.parameter != 0 && !may_hold_container(gathering, 0))
    return;
  if (first == 1)
    use_held(gathering, 0, (OverrideUse){.kind = USE_CONTENTS});
  for (uint32_t parameter = first; parameter < target->parameters.count; parameter++)
    use_contents(gathering, parameter);
}

/* The `equals` of a container reads the one that it is given. */
static void use_compared(Gathering *gathering) {
  const Method *target = gathering->call.target;
  if (!has_given_contents(gathering->analysis))
    return;
  bool compares = g_str_equal(target->name, "equals") || g_str_equal(target->name, "deepEquals");
  if (compares && target->parameters.count == 2) {
    if ((may_be_container(gathering, 0) && may_be_container(gathering, 1)) ||
        (may_hold_container(gathering, 0) && may_hold_container(gathering, 1)))
      use_contents(gathering, 1);
    return;
  }
  LIST_EACH (callback, target->callbacks.calls) {
    if (g_strcmp0(callback.method, "equals") == 0)
      use_searched(gathering, callback);
  }
}

/* What no contract can state: the work of wrappers that have none, and the look-ups of a table
 * that is cloned, or that a hook tells to evict a key. */
static void use_unstated(Gathering *gathering) {
  const Method *target = gathering->call.target;
  for (uint32_t parameter = 0; parameter < target->parameters.count; parameter++) {
    if (parameter > 0 || target->kind != METHOD_CONSTRUCTOR)
      use_behind(gathering, parameter, view_of(gathering, parameter));
  }
  if (may_read_system_properties(gathering->analysis->program, target))
    use_system_properties(gathering);
  use_compared(gathering);
  bool may_query =
      target->intrinsic == INTRINSIC_CLONE && target->owner != gathering->analysis->program->object;
  LIST_EACH (use, gathering->uses)
    may_query |=
        use.parameter == 0 && use.set->hooked.count > 0 && target->insertion != INSERTION_NONE;
  if (may_query)
    use_held(gathering, 0, (OverrideUse){.kind = USE_QUERIES});
  /* A container that only inherits the contract of a query passes it on to its parts. */
  if (target->origin == ORIGIN_CLASS_FILE && target->owner->type_parameter_count > 0 &&
      has_receiver(target) && overrides_is_query_name(target->name))
    use_held(gathering, 0, (OverrideUse){.kind = USE_NAME, .name = target->name});
}

static void gather(Gathering *gathering) {
  const Method *target = gathering->call.target;
  bool is_objects = target->owner == gathering->analysis->program->object;
  if (gathering->call.is_unknown)
    use_as_unknown(gathering);
  else if (origin_is_source(target->origin))
    return; /* its contract binds the code, whatever that calls */
  else if (target->callbacks.states_calls)
    use_as_stated(gathering);
  else if (target->is_callback && (is_objects || overrides_is_function(target)))
    use_within_callback(gathering);
  else
    use_by_default(gathering);
  if (!origin_is_source(target->origin))
    use_unstated(gathering);
}

CallbackUseList callbacks_of(Analysis *analysis, Arena *arena, OpaqueCall call) {
  Gathering gathering = {.analysis = analysis, .arena = arena, .call = call};
  gather(&gathering);
  return gathering.uses;
}

static const CallbackSet *set_of_keys(Analysis *analysis, const TypeSet *held, const Class *bound) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_SORTED_KEYS, {held, bound}});
  if (*known)
    return *known;
  ClassList classes = targets_classes_in(analysis, held);
  ClassList keys = {0};
  LIST_EACH (class, classes) {
    if (class_is_subtype(class, bound))
      LIST_PUSH(analysis->arena, &keys, class);
  }
  *known = set_of_classes(analysis, keys, (OverrideUse){.kind = USE_NAME, .name = "compareTo"});
  return *known;
}

/* With keys of one final class, the contract counts the comparisons as those of the new key. */
static void use_sorted_keys(Gathering *gathering) {
  const Class *bound = gathering->call.call->call.key_class;
  const Variable *table = bound && !bound->is_final ? argument_at(gathering, 0) : NULL;
  if (!table)
    return;
  Analysis *analysis = gathering->analysis;
  const TypeSet *held = type_flow_keys(analysis, gathering->call.caller, table);
  add_use(gathering, (CallbackUse){.set = set_of_keys(analysis, held, bound), .parameter = -1});
}

CallbackUseList callbacks_of_sorting(Analysis *analysis, Arena *arena, const Method *caller,
                                     const Expr *call) {
  Gathering gathering = {
      .analysis = analysis, .arena = arena, .call = {.caller = caller, .call = call}};
  use_sorted_keys(&gathering);
  return gathering.uses;
}

CallbackUseList callbacks_of_all(Analysis *analysis, Arena *arena, const Method *caller,
                                 const Expr *call) {
  const Targets *targets = targets_of(analysis, caller, call);
  Gathering gathering = {
      .analysis = analysis, .arena = arena, .call = {.caller = caller, .call = call}};
  LIST_EACH (target, targets->opaque) {
    gathering.call.target = target;
    gathering.call.is_unknown = method_is_unknown(analysis, target);
    gather(&gathering);
  }
  if (targets->runs_unseen) {
    gathering.call.target = targets->called;
    gathering.call.is_unknown = true;
    gather(&gathering);
  }
  use_sorted_keys(&gathering);
  return gathering.uses;
}
