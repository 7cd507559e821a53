#include "prover/engine/call/callback.h"

#include "prover/analysis/dispatch.h"
#include "prover/analysis/effects.h"
#include "prover/engine/call/behaviour.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/obligation.h"

/* The user's class that `object` was made or declared with, or NULL. */
static const Class *known_class(Proof *proof, const Term *object) {
  const Allocation *allocation = object_allocation(proof, object);
  const Provenance *provenance =
      object->kind == TERM_APPLY ? value_provenance(proof, object->symbol) : NULL;
  Type type = allocation ? allocation->type : provenance ? provenance->type : (Type){0};
  return type.dimensions == 0 && type.class && origin_is_source(type.class->origin) ? type.class
                                                                                    : NULL;
}

static bool add_relative(Proof *proof, ClassList *relatives, const Class *class) {
  LIST_EACH (known, *relatives) {
    if (known == class)
      return false;
  }
  LIST_PUSH(proof->arena, relatives, class);
  return true;
}

static void add_ancestors(Proof *proof, ClassList *relatives, const Class *class) {
  if (!class || !origin_is_source(class->origin) || !add_relative(proof, relatives, class))
    return;
  add_ancestors(proof, relatives, class->superclass);
  LIST_EACH (interface, class->interfaces)
    add_ancestors(proof, relatives, interface);
}

/* Stops once there are more than a call would follow. */
static void add_descendants(Proof *proof, ClassList *relatives, const Class *class) {
  LIST_EACH (sub, class->subtypes) {
    if (relatives->count <= DISPATCH_MAX_TARGETS && add_relative(proof, relatives, sub))
      add_descendants(proof, relatives, sub);
  }
}

const Class *callback_library_base(const Class *class) {
  while (class && origin_is_source(class->origin))
    class = class->superclass;
  return class;
}

/* The code that a class inherits from the library can call more than its `view` shows. */
static void add_exposed(Proof *proof, MethodList *methods, const Class *class, const Class *view) {
  const Class *base = callback_library_base(class);
  ClassList ancestors = {0};
  add_ancestors(proof, &ancestors, class);
  LIST_EACH (ancestor, ancestors) {
    ledger_note(proof->analysis->ledger, DEPENDS_ON_METHODS, ancestor);
    LIST_EACH (method, ancestor->methods) {
      bool is_exposed = false;
      LIST_EACH (overridden, method->overridden)
        is_exposed |= class_is_subtype(view, overridden->owner) ||
                      (base && class_is_subtype(base, overridden->owner));
      if (is_exposed && method->body && origin_is_source(method->origin) &&
          !method_list_has(*methods, method))
        LIST_PUSH(proof->arena, methods, method);
    }
  }
}

MethodList callback_methods(Proof *proof, const Class *class, const Class *view) {
  MethodList methods = {0};
  add_exposed(proof, &methods, class, view);
  return methods;
}

static void add_touches(Proof *proof, TouchList touches, RegionList *regions) {
  LIST_EACH (touch, touches) {
    if (!regions_have(*regions, (Region){touch.field}))
      LIST_PUSH(proof->arena, regions, (Region){touch.field});
  }
}

static void add_writes(Proof *proof, const Method *method, RegionList *regions) {
  const Effects *effects = effects_of_body(proof->analysis, method);
  if (!effects->writes_anything && effects->writes.count == 0)
    return;
  const Summary *summary = proof->verifier->inferrer->summary_for(proof, method);
  if (summary) {
    add_touches(proof, summary->on_return, regions);
    add_touches(proof, summary->on_throw, regions);
  } else if (effects->writes_anything) {
    LIST_PUSH(proof->arena, regions, (Region){0});
  } else {
    LIST_APPEND(proof->arena, regions, location_of_fields(proof, effects->writes));
  }
}

/* Code that we cannot see may call `method` any number of times, and drop what it hands on. */
static bool may_lose_resource(Proof *proof, const Method *method) {
  if (proof->policy.purpose != PURPOSE_RESOURCES ||
      !effects_of_body(proof->analysis, method)->touches_resources)
    return false;
  const Summary *summary = proof->verifier->inferrer->summary_for(proof, method);
  return !summary || !summary->keeps_resources_plain || summary->stores.count > 0;
}

static void add_callbacks(Proof *proof, const Term *object, const Class *view,
                          MethodList *methods) {
  if (object->kind == TERM_IF) {
    const Term **parts = object->operands.items;
    /* Only a choice with a new object in it, so that a long chain of merges is not unfolded. */
    for (unsigned side = 1; side <= 2; side++) {
      if (parts[1]->kind == TERM_CONSTANT || parts[2]->kind == TERM_CONSTANT)
        add_callbacks(proof, parts[side], view, methods);
    }
    return;
  }
  const Class *class = known_class(proof, object);
  if (!class)
    return;
  add_exposed(proof, methods, class, view);
  ClassList descendants = {0};
  if (!object_allocation(proof, object))
    add_descendants(proof, &descendants, class);
  if (descendants.count <= DISPATCH_MAX_TARGETS) {
    LIST_EACH (descendant, descendants)
      add_exposed(proof, methods, descendant, view);
  }
}

static void report_loss(Proof *proof, const Call *call, const Method *method, const StateList *out,
                        uint32_t first) {
  const char *reason =
      arena_format(proof->arena, "the resources of the callback `%s` cannot be followed",
                   method_title(proof->arena, method));
  for (uint32_t index = first; index < out->count; index++)
    obligation_unsupported(proof, out->items[index], call->site, reason);
}

void callback_forget_writes(Proof *proof, const Call *call, CalledBack which, StateList *out,
                            uint32_t first) {
  MethodList methods = {0};
  LIST_EACH (argument, call->arguments) {
    const Class *view = dispatch_view(call->method, argument_index);
    if (view && (which == CALLED_BACK_ALL || view->is_interface))
      add_callbacks(proof, argument, view, &methods);
  }
  RegionList regions = {0};
  LIST_EACH (method, methods) {
    add_writes(proof, method, &regions);
    if (may_lose_resource(proof, method))
      report_loss(proof, call, method, out, first);
  }
  for (uint32_t index = first; regions.count > 0 && index < out->count; index++) {
    State *after = &out->items[index];
    if (proof->policy.is_closed)
      obligation_unsupported(
          proof, *after, call->site,
          "a callback that writes is not supported under a spatial precondition");
    after->memory = memory_havoc(proof, after->memory, footprint_of_regions(proof, regions),
                                 proof_reserve_addresses(proof), SOURCE_CALLEE, call->site);
  }
}
