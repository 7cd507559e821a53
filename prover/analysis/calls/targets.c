#include "prover/analysis/calls/targets.h"

#include "prover/analysis/calls/overrides.h"
#include "prover/analysis/specification.h"

/* With more of the library's own overrides than this, the called method's contract serves all. */
enum { MOST_LIBRARY_OVERRIDES = 2 };

bool method_is_opaque(Analysis *analysis, const Method *method) {
  if (method->origin == ORIGIN_LIBRARY && specification_of(analysis, method)->has_contract)
    return true;
  return !method->body && !method->unsupported;
}

/* A built-in contract means nothing once given source has displaced a class that it speaks of. */
bool method_is_unknown(Analysis *analysis, const Method *method) {
  const Specification *specification = specification_of(analysis, method);
  if (method->origin == ORIGIN_LIBRARY && specification->unsupported)
    return true;
  return !method->body && !method->unsupported && !specification->has_contract;
}

static bool is_mutable_given(Type type) {
  const Class *class = type.class;
  return class && class->origin == ORIGIN_GIVEN && !class->is_interface && !class->is_enum;
}

bool unknown_code_reaches_all(const Method *caller, const Method *method) {
  if (method->intrinsic == INTRINSIC_REFLECTION)
    return !caller || (caller->origin != ORIGIN_LIBRARY && !class_is_platform(caller->owner));

  LIST_EACH (parameter, method->parameters) {
    bool is_receiver = parameter_index == 0 && !method->is_static;
    if ((!is_receiver || method->is_native) && is_mutable_given(parameter->type))
      return true;
  }
  return false;
}

/* The classes of a set */

static int compare_classes(const void *left, const void *right, G_GNUC_UNUSED void *context) {
  return (int)(*(const Class *const *)left)->number - (int)(*(const Class *const *)right)->number;
}

static void add_exposed_below(Analysis *analysis, const Class *class, GHashTable *seen,
                              ClassList *classes) {
  if (!g_hash_table_add(seen, (void *)class))
    return;
  /* An abstract class stands for its unseen subclasses. If it has no other, it must have those. */
  bool is_extended = class->is_abstract && (class->is_exported || class->subtypes.count == 0);
  if (class_has_code(class) && !class->is_interface &&
      (is_extended || type_flow_is_exposed(analysis, class)))
    LIST_PUSH(analysis->arena, classes, class);
  LIST_EACH (sub, class->subtypes)
    add_exposed_below(analysis, sub, seen, classes);
}

static bool class_list_has(ClassList classes, const Class *wanted) {
  LIST_EACH (class, classes) {
    if (class == wanted)
      return true;
  }
  return false;
}

ClassList targets_classes_in(Analysis *analysis, const TypeSet *set) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_CLASSES_IN, {set}});
  if (*known)
    return *(const ClassList *)*known;
  ClassList classes = {0};
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  LIST_EACH (type, set->outside) {
    if (type.dimensions == 0)
      add_exposed_below(analysis, type.class, seen, &classes);
  }
  LIST_EACH (type, set->exact) {
    if (type.dimensions == 0 && class_has_code(type.class) && !class_list_has(classes, type.class))
      LIST_PUSH(analysis->arena, &classes, type.class);
  }
  g_qsort_with_data(classes.items, (int)classes.count, sizeof(Class *), compare_classes, NULL);
  *known = arena_copy(analysis->arena, &classes, sizeof classes);
  return classes;
}

/* The open world */

/* Can outside code declare a class below `class` that has to implement `method`, or may do so as
 * an interface's? */
static bool is_implementable(Analysis *analysis, const Class *class, const Method *method) {
  if (class->is_interface && type_flow_is_proxied(analysis, class))
    return true;
  bool is_open = !analysis->options.is_world_closed && class->is_exported && class->is_abstract &&
                 !class->is_sealed && !class->is_enum;
  if (is_open && (class->is_interface || class_dispatch(class, method)->is_abstract))
    return true;
  LIST_EACH (sub, class->subtypes) {
    if (sub->is_abstract && is_implementable(analysis, sub, method))
      return true;
  }
  return false;
}

/* The narrowest class that an object from outside is known to have, as a receiver of `method`.
 * NULL if it cannot be one. */
static const Class *receiver_class(Type outside, const Method *method) {
  const Class *owner = method->owner;
  if (outside.dimensions > 0)
    return type_is_subtype(outside, type_of_class(owner)) ? owner : NULL;
  if (class_is_subtype(outside.class, owner))
    return outside.class;
  bool may_overlap =
      class_is_subtype(owner, outside.class) ||
      (!outside.class->is_final && (owner->is_interface || outside.class->is_interface));
  return may_overlap ? owner : NULL;
}

static void add_outside(Analysis *analysis, Targets *targets, const Class *class) {
  const Method *called = targets->called;
  bool is_given = origin_is_source(called->origin);
  bool has_contract = specification_of(analysis, called)->has_contract;
  bool is_left_open = called->is_abstract || called->owner->is_interface;
  if (!is_given || (called->is_abstract && has_contract))
    targets->runs_called = true;
  else if (is_left_open && is_implementable(analysis, class, called))
    *(has_contract ? &targets->runs_called : &targets->runs_unseen) = true;
  targets->runs_unseen |= dispatch_may_miss_overrides(called, class);
  bool is_bytecode = called->origin == ORIGIN_CLASS_FILE && called->body;
  /* The library's classes that extend given ones, or that no contract of `called` covers. */
  TargetList overrides = dispatch_targets(analysis, called, class);
  LIST_EACH (target, overrides) {
    if (!class_has_code(target.method->owner) && (is_given || is_bytecode || target.method->body))
      dispatch_add_target(analysis->arena, &targets->overrides, target);
  }
  targets->may_be_overridden |= !analysis->options.is_world_closed && !has_contract &&
                                !targets->runs_unseen && !class->is_final && !class->is_sealed &&
                                (is_given || called->body);
}

/* The targets of a set of receivers */

static void add_class(Analysis *analysis, Targets *targets, const Class *class) {
  const Method *called = targets->called;
  if (!class_is_subtype(class, called->owner))
    return;
  const Method *selected = class_dispatch(class, called);
  if (selected == called)
    targets->runs_called |= !called->is_abstract || !class_has_code(class);
  else if (!selected->is_abstract)
    dispatch_add_target(analysis->arena, &targets->overrides,
                        (Target){selected, dispatch_own_numbers(analysis->arena, class)});
  else
    targets->runs_called |= !class_has_code(class);
}

static void add_library_objects(Analysis *analysis, Targets *targets, const TypeSet *receivers) {
  const Method *called = targets->called;
  Targets own = {.called = called};
  LIST_EACH (type, receivers->exact) {
    if (type.dimensions > 0)
      own.runs_called |= type_is_subtype(type, type_of_class(called->owner));
    else if (!class_has_code(type.class))
      add_class(analysis, &own, type.class);
  }
  bool is_covered =
      !origin_is_source(called->origin) && specification_of(analysis, called)->has_contract;
  if (is_covered && own.overrides.count > 0 &&
      (own.overrides.count > MOST_LIBRARY_OVERRIDES || targets->runs_called))
    own = (Targets){.runs_called = true};
  targets->runs_called |= own.runs_called;
  LIST_EACH (target, own.overrides)
    dispatch_add_target(analysis->arena, &targets->overrides, target);
}

static const Targets *finished(Analysis *analysis, Targets targets) {
  const Method *called = targets.called;
  /* With no implementation in sight, the real ones are elsewhere. */
  if (targets.overrides.count == 0 && !targets.runs_called && !targets.runs_unseen)
    targets.runs_called = true;
  if (targets.runs_called && called->is_abstract && origin_is_source(called->origin) &&
      method_is_unknown(analysis, called)) {
    targets.runs_called = false;
    targets.runs_unseen = true;
  }
  targets.may_be_overridden &= !targets.runs_unseen;
  LIST_EACH (target, targets.overrides) {
    if (method_is_opaque(analysis, target.method))
      LIST_PUSH(analysis->arena, &targets.opaque, target.method);
  }
  if (targets.runs_called && method_is_opaque(analysis, called))
    LIST_PUSH(analysis->arena, &targets.opaque, called);
  return arena_copy(analysis->arena, &targets, sizeof targets);
}

/* With no `receivers` the call is direct. */
static const Targets *targets_among(Analysis *analysis, const Method *called,
                                    const TypeSet *receivers) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_TARGETS, {called, receivers}});
  if (*known)
    return *known;
  Targets targets = {.called = called};
  if (receivers) {
    ClassList classes = targets_classes_in(analysis, receivers);
    LIST_EACH (class, classes)
      add_class(analysis, &targets, class);
    LIST_EACH (type, receivers->outside) {
      const Class *class = receiver_class(type, called);
      if (class)
        add_outside(analysis, &targets, class);
    }
    add_library_objects(analysis, &targets, receivers);
  }
  *known = finished(analysis, targets);
  return *known;
}

const Targets *targets_of(Analysis *analysis, const Method *caller, const Expr *call) {
  const Method *called = specification_restated(analysis, call->call.method);
  if (call->call.kind != CALL_VIRTUAL || !dispatch_is_open(called))
    return targets_among(analysis, called, NULL);
  const Variable *receiver = call->call.arguments.items[0].variable;
  return targets_among(analysis, called,
                       receiver
                           ? type_flow_of(analysis, caller, receiver)
                           : type_flow_outside(analysis, type_of_class(analysis->program->string)));
}

const Targets *targets_of_any(Analysis *analysis, const Method *method) {
  if (!dispatch_is_open(method))
    return targets_among(analysis, method, NULL);
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_ANY_TARGETS, {method}});
  if (!*known) {
    Targets targets = {
        .called = method,
        .overrides = LIST_COPY(analysis->arena, dispatch_targets(analysis, method, method->owner)),
        .runs_called = !method->is_abstract,
    };
    add_outside(analysis, &targets, method->owner);
    *known = finished(analysis, targets);
  }
  return *known;
}
