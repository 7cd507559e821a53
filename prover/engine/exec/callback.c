/* What the user's own objects do when code that we cannot see calls them back. A contract takes
 * callbacks to change nothing, but a known body counts for what it is. */
#include "prover/engine/analysis/dispatch.h"
#include "prover/engine/analysis/effects.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/exec/call.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/obligation.h"
#include "prover/infer/summary.h"

/* The user's class that `object` was made or declared with, or NULL. */
static const Class *known_class(Proof *proof, const Term *object) {
  const Allocation *allocation = object_allocation(proof, object);
  const Provenance *provenance =
      object->kind == TERM_APPLY ? value_provenance(proof, object->symbol) : NULL;
  Type type = allocation ? allocation->type : provenance ? provenance->type : (Type){0};
  return type.dimensions == 0 && type.class && origin_is_source(type.class->origin) ? type.class
                                                                                    : NULL;
}

/* Can code that holds the receiver as a `view` call `method`? */
static bool is_exposed(const Method *method, const Class *view) {
  LIST_EACH (overridden, method->overridden) {
    if (class_is_subtype(view, overridden->owner))
      return true;
  }
  return false;
}

static void add_touches(Proof *proof, TouchList touches, RegionList *regions) {
  LIST_EACH (touch, touches) {
    if (!regions_have(*regions, (Region){touch.field}))
      LIST_PUSH(proof->arena, regions, (Region){touch.field});
  }
}

static void add_writes(Proof *proof, const Method *method, RegionList *regions) {
  const Effects *effects = effects_of_body(proof->verifier, method);
  if (!effects->writes_anything && effects->writes.count == 0)
    return;
  const Summary *summary = summary_for(proof, method);
  if (summary) {
    add_touches(proof, summary->on_return, regions);
    add_touches(proof, summary->on_throw, regions);
  } else if (effects->writes_anything) {
    LIST_PUSH(proof->arena, regions, (Region){0});
  } else {
    LIST_APPEND(proof->arena, regions, location_of_fields(proof, effects->writes));
  }
}

static void add_callbacks(Proof *proof, const Term *object, const Class *view,
                          RegionList *regions) {
  if (object->kind == TERM_IF) {
    const Term **parts = object->operands.items;
    /* Only a choice with a new object in it, so that a long chain of merges is not unfolded. */
    for (unsigned side = 1; side <= 2; side++) {
      if (parts[1]->kind == TERM_CONSTANT || parts[2]->kind == TERM_CONSTANT)
        add_callbacks(proof, parts[side], view, regions);
    }
    return;
  }
  for (const Class *class = known_class(proof, object); class; class = class->superclass) {
    ledger_note(proof->verifier->ledger, DEPENDS_ON_METHODS, class);
    LIST_EACH (method, class->methods) {
      if (method->body && origin_is_source(method->origin) && is_exposed(method, view))
        add_writes(proof, method, regions);
    }
  }
}

void call_back_arguments(Proof *proof, const Call *call, StateList *out, uint32_t first) {
  RegionList regions = {0};
  LIST_EACH (parameter, call->method->parameters) {
    bool is_receiver = parameter_index == 0 && !call->method->is_static;
    if (!is_receiver && parameter->type.dimensions == 0 && parameter->type.class)
      add_callbacks(proof, call->arguments.items[parameter_index], parameter->type.class, &regions);
  }
  for (uint32_t index = first; regions.count > 0 && index < out->count; index++) {
    State *after = &out->items[index];
    if (proof->is_closed)
      obligation_unsupported(
          proof, *after, call->site,
          "a callback that writes is not supported under a spatial precondition");
    after->memory = memory_havoc(proof, after->memory, footprint_of_regions(proof, regions),
                                 proof_reserve_addresses(proof), SOURCE_CALLEE, call->site);
  }
}
