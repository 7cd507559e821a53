#include "prover/engine/call/resource_flow.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/resources.h"
#include "prover/engine/call/library.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/object.h"

#include <assert.h>
#include <string.h>

static void acquire_results(Proof *proof, const Call *call, Type type, Moment start, StateList *out,
                            uint32_t first) {
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    /* A body that was followed has acquired what it made. */
    if (!state_is_normal(*after) || after->value->kind != TERM_APPLY)
      continue;
    *after = state_assume(proof, *after, object_has_type(proof, after->value, type));
    *after = resource_acquire_result(proof, *after, type, start.clock, call->site);
  }
}

/* The field that changes whenever the receiver may lose an element; NULL unless the method is one
 * of those that put their last argument into a collection or map. */
static const Field *version_if_adding(Verifier *verifier, const Method *method) {
  static const char *const ADDERS[] = {"add",        "addElement", "addFirst", "addLast", "offer",
                                       "offerFirst", "offerLast",  "push",     "put",     NULL};
  if (origin_is_source(method->origin) || method->is_static || method->parameters.count < 2 ||
      !g_strv_contains(ADDERS, method->name))
    return NULL;
  LIST_EACH (field, effects_of(verifier->analysis, method)->writes) {
    if (library_is_version(field) && class_is_subtype(method->owner, field->owner))
      return field;
  }
  return NULL;
}

static State note_kept(Proof *proof, const Call *call, const Memory *before, State after) {
  const Method *method = call->method;
  const Field *version =
      after.resources.count > 0 ? version_if_adding(proof->verifier, method) : NULL;
  if (!version)
    return after;
  Place keeper = {version, call->arguments.items[0]};
  /* A map may have let go of the value that it had for the key. */
  if (strcmp(method->name, "put") != 0)
    after = resource_still_kept(proof, after, keeper, before);
  bool may_refuse = method->result.kind == TYPE_BOOLEAN;
  return resource_keep(proof, after, LIST_LAST(call->arguments), keeper,
                       may_refuse ? after.value : term_boolean(proof->terms, true));
}

State resource_flow_enter_call(Proof *proof, const Call *call, State state) {
  if (call->method->intrinsic != INTRINSIC_CLOSE)
    return state;
  assert(call->arguments.items);
  return resource_release(proof, state, call->arguments.items[0], call->method->owner);
}

void resource_flow_leave_call(Proof *proof, const Call *call, Moment start, StateList *out,
                              uint32_t first) {
  if (proof->policy.purpose != PURPOSE_RESOURCES)
    return;
  if (resources_is_hidden_by(proof->analysis, call->expr))
    acquire_results(proof, call, call->expr->call.source_type, start, out, first);
  Type type = type_of_class(call->method->owner);
  if (call->expr->call.kind != CALL_CONSTRUCT || !resources_is_type(proof->analysis, type))
    return;
  Resource made = {call->arguments.items[0], term_boolean(proof->terms, true), type, call->site};
  for (uint32_t index = first; index < out->count; index++) {
    if (state_is_normal(out->items[index]))
      out->items[index] = resource_acquire(proof, out->items[index], made);
  }
}

State resource_flow_enter_target([[maybe_unused]] Proof *proof, [[maybe_unused]] const Call *call,
                                 State state) {
  return state;
}

void resource_flow_leave_target(Proof *proof, const Call *call, Moment start, StateList *out,
                                uint32_t first) {
  for (uint32_t index = first; index < out->count; index++) {
    if (state_is_normal(out->items[index]))
      out->items[index] = note_kept(proof, call, start.memory, out->items[index]);
  }
}

bool resource_flow_must_follow([[maybe_unused]] Proof *proof,
                               [[maybe_unused]] const Method *method) {
  return false;
}
