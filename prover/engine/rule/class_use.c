/* The rule for a use of a class, which may be the first. */
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/engine/call/reach.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/state/obligation.h"

static bool has_begun(const Frame *frame, const Class *class) {
  for (; frame && frame->method; frame = frame->caller) {
    if (initialiser_has_begun(class, frame->method))
      return true;
  }
  return false;
}

/* The first use throws what the initialiser does, or wraps that in an error. Later ones throw an
 * error of their own. */
static State throw_error(Proof *proof, State state, const Site *site) {
  Range born = proof_reserve_addresses(proof);
  state.memory = memory_havoc(proof, state.memory, footprint_of_regions(proof, (RegionList){0}),
                              born, SOURCE_CALLEE, site);
  state = exec_throw_unknown(proof, state, flow_set_subtree(proof->arena, proof->program->error),
                             SOURCE_CALLEE, site);
  return state_assume(proof, state, value_is_newer(proof, state.value, born.low - 1));
}

static State forget(Proof *proof, State state, Footprint footprint, const Site *site) {
  state.memory = memory_havoc(proof, state.memory, footprint, proof_reserve_addresses(proof),
                              SOURCE_CALLEE, site);
  return state;
}

static State forget_writes(Proof *proof, const Frame *frame, State state, FieldList writes,
                           const Site *site) {
  FieldList named = {0};
  LIST_EACH (field, writes) {
    if (field != &proof->analysis->unnamed)
      LIST_PUSH(proof->arena, &named, field);
  }
  if (named.count < writes.count) {
    Call call = {.frame = frame, .method = frame->method, .site = site};
    RegionList spared = frame->checked ? reach_private_state(proof, &call, state) : (RegionList){0};
    state = forget(proof, state, footprint_sparing(proof, (Footprint){0}, spared), site);
  }
  return forget(proof, state, footprint_of_regions(proof, location_of_fields(proof, named)), site);
}

/* Runs the initialisers that may acquire a resource, only to see what they lose. Those that they
 * set off are in the same list. */
static void check_leaks(Proof *proof, const Frame *frame, State state, const Class *class,
                        Span span) {
  for (const Frame *inner = frame; inner->caller; inner = inner->caller) {
    if (inner->method && inner->method->kind == METHOD_CLASS_INITIALIZER)
      return;
  }
  MethodList acquirers = initialiser_acquirers(proof->analysis, class);
  LIST_EACH (initializer, acquirers) {
    if (has_begun(frame, initializer->owner))
      continue;
    Baseline baseline = {.memory = state.memory, .clock = proof->symbols->clock};
    Call call = {.frame = frame, .method = initializer, .site = frame_site(proof, frame, span)};
    StateList exits = {0};
    call_inline(proof, &call, state, &exits);
    LIST_EACH (exit, exits)
      resources_check_initialiser(proof, exit, state.resources.count, baseline);
  }
}

/*    the initialiser of C may write W, outside C
 *   ----------------------------------------------------------- USE
 *    { P }  use C  { P with W forgotten && (norm || Error) }        Error only if it may fail
 *
 * A use goes on even then, since it may come from the initialiser itself. */
State exec_class_use(Proof *proof, const Frame *frame, State state, const Expr *expr,
                     StateList *out) {
  const Class *class = initialiser_class_started(frame->method, expr);
  if (!class || proof->policy.purpose == PURPOSE_VALUE || has_begun(frame, class))
    return state;
  ledger_note(proof->analysis->ledger, DEPENDS_ON_INITIALISER, class);
  if (proof->policy.purpose == PURPOSE_RESOURCES)
    check_leaks(proof, frame, state, class, expr->span);
  FieldList writes = initialiser_writes(proof->analysis, class);
  bool fails = initialiser_fails(proof->analysis, class);
  if (writes.count == 0 && !fails)
    return state;
  const Site *site = frame_site(proof, frame, expr->span);
  if (writes.count > 0 && proof->policy.is_closed)
    obligation_unsupported(proof, state, site,
                           "an initialiser that writes another class's state is not supported "
                           "under a spatial precondition");
  else if (writes.count > 0)
    state = forget_writes(proof, frame, state, writes, site);
  if (fails)
    states_add(proof, out, throw_error(proof, state, site));
  return state;
}

/* Every call of a static method or a constructor is a use, so it fails if its class does. */
void exec_class_entry(Proof *proof, const Frame *frame, State state, StateList *out) {
  const Method *method = frame->method;
  bool is_use = method->kind == METHOD_CONSTRUCTOR ||
                (method->is_static && method->kind != METHOD_CLASS_INITIALIZER);
  if (!is_use)
    return;
  ledger_note(proof->analysis->ledger, DEPENDS_ON_INITIALISER, method->owner);
  if (initialiser_fails(proof->analysis, method->owner))
    states_add(proof, out, throw_error(proof, state, frame_site(proof, frame, method->name_span)));
}
