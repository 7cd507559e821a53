#include "prover/engine/call/library.h"

#include "prover/analysis/dispatch.h"
#include "prover/analysis/effects.h"
#include "prover/engine/call/callback.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/classes.h"

#include <string.h>

static bool says_more(const Method *override, const Method *method) {
  return override->origin == ORIGIN_LIBRARY && (override->contract || !method->contract);
}

static bool is_known_among(Proof *proof, State state, FlowSet classes, const Term *object) {
  const Term *is_among = classes_contain(proof, classes, object_class(proof, object));
  return solver_knows(proof->solver, state.path, is_among);
}

const Method *library_known_override(Proof *proof, const Call *call, const Class *receiver,
                                     State state) {
  const Term *object = call->arguments.items[0];
  TargetList targets = dispatch_overrides(proof->analysis, call->method, receiver);
  FlowSet described = {0};
  LIST_EACH (target, targets) {
    if (says_more(target.method, call->method))
      described = flow_set_union(proof->arena, described, target.classes);
  }
  if (described.count == 0 || !is_known_among(proof, state, described, object))
    return NULL;
  LIST_EACH (target, targets) {
    if (says_more(target.method, call->method) &&
        is_known_among(proof, state, target.classes, object))
      return target.method;
  }
  return NULL;
}

static FlowSet users_classes(Proof *proof, const Class *library_class) {
  const void **known = proof_memo(proof, (MemoKey){MEMO_USERS_CLASSES, {library_class}});
  if (!*known) {
    FlowSet classes = {0};
    LIST_EACH (class, proof->program->classes) {
      if (origin_is_source(class->origin) && !class->is_interface &&
          class_is_subtype(class, library_class))
        classes = flow_set_union(proof->arena, classes, flow_set_subtree(proof->arena, class));
    }
    *known = arena_copy(proof->arena, &classes, sizeof classes);
  }
  return *(const FlowSet *)*known;
}

static const Term *is_object_among(Proof *proof, const Term *object, FlowSet classes) {
  if (classes.count == 0)
    return term_boolean(proof->terms, false);
  return term_and(proof->terms, value_is_non_null(proof, object),
                  classes_contain(proof, classes, object_class(proof, object)));
}

/* Is `object` of a class of the user's that extends or implements `library_class`? */
static const Term *is_users(Proof *proof, const Term *object, const Class *library_class) {
  return is_object_among(proof, object, users_classes(proof, library_class));
}

/* Those of `Object` do not count, since the library's contracts allow for them. */
static bool overrides_library(Proof *proof, const Class *class, const Class *view) {
  MethodList methods = callback_methods(proof, class, view);
  LIST_EACH (method, methods) {
    bool is_objects = false;
    LIST_EACH (overridden, method->overridden)
      is_objects |= overridden->owner == proof->program->object;
    if (!is_objects)
      return true;
  }
  return false;
}

/* May the library's code call other methods of the receiver? Of the constructors, those do that
 * fill it from another of its kind. The contract of an open callback is meant for the user's code.
 */
static bool may_call_receiver(const Program *program, const Call *call) {
  const Method *method = call->method;
  if (method->is_callback && method->is_abstract && call->binding == BINDING_VIRTUAL)
    return false;
  if (method->kind == METHOD_ORDINARY)
    return !method->is_static && !method->is_final && method->owner != program->object &&
           strcmp(method->name, "fillInStackTrace") != 0;
  LIST_EACH (parameter, method->parameters) {
    const Class *class = parameter->type.class;
    if (class && class->is_interface && class_is_subtype(method->owner, class))
      return true;
  }
  return false;
}

/* Is `object` of a user's class that inherits the library's code for a `view`, and overrides
 * something which that code may call? With `counts_defaults`, an interface's code counts. */
static const Term *is_hooked(Proof *proof, const Term *object, const Class *view,
                             bool counts_defaults) {
  const void **known =
      proof_memo(proof, (MemoKey){MEMO_HOOKED_CLASSES, {view, GINT_TO_POINTER(counts_defaults)}});
  if (!*known) {
    FlowSet classes = {0};
    LIST_EACH (class, proof->program->classes) {
      if (!origin_is_source(class->origin) || class->is_interface || !class_is_subtype(class, view))
        continue;
      const Class *base = callback_library_base(class);
      bool inherits = counts_defaults || (base && class_is_subtype(base, view));
      if (inherits && overrides_library(proof, class, view))
        classes = flow_set_union(proof->arena, classes, flow_set_subtree(proof->arena, class));
    }
    *known = arena_copy(proof->arena, &classes, sizeof classes);
  }
  return is_object_among(proof, object, *(const FlowSet *)*known);
}

/* The contracts describe the library's own classes. A subclass may behave otherwise as the
 * receiver, or as an argument that is known by an interface. */
static const Term *may_run_override(Proof *proof, const Call *call) {
  const Method *method = call->method;
  const Term *may = term_boolean(proof->terms, false);
  if (may_call_receiver(proof->program, call))
    may = is_hooked(proof, call->arguments.items[0], method->owner, !method->is_callback);
  LIST_EACH (argument, call->arguments) {
    const Class *view = dispatch_view(method, argument_index);
    if (view && view->is_interface)
      may = term_or(proof->terms, may, is_hooked(proof, argument, view, false));
  }
  return may;
}

static bool is_library_state(const Field *field) {
  return field && field->is_ghost && !field->is_static && !field->is_counted &&
         field->owner->origin == ORIGIN_LIBRARY;
}

const Term *library_may_call_back(Proof *proof, const Call *call, State *state) {
  const Method *method = call->method;
  const Term *may = term_boolean(proof->terms, false);
  if (method->origin != ORIGIN_LIBRARY && method->origin != ORIGIN_CLASS_FILE)
    return may;
  may = may_run_override(proof, call);
  Scope scope = scope_of_call(proof, method, call->arguments, state->memory);
  bool has_receiver = !method->is_static && method->kind == METHOD_ORDINARY;
  LIST_EACH (promise, specification_of(proof->analysis, method)->promises) {
    RegionList regions = location_regions(proof, state, scope, &promise->written->assignable);
    LIST_EACH (region, regions) {
      if (!is_library_state(region.field))
        continue;
      may = term_or(proof->terms, may, is_users(proof, region.object, region.field->owner));
      if (has_receiver && class_is_subtype(method->owner, region.field->owner))
        may = term_or(proof->terms, may, is_users(proof, scope.self, method->owner));
    }
  }
  return may;
}

bool library_is_version(const Field *field) {
  return is_library_state(field) && strcmp(field->name, "theVersion") == 0;
}
