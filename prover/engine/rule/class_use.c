/* The rule for a use of a class, which may be the first. */
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/engine/call/reach.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/rule/finishing.h"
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

/* Where a use of `class` at `span` may fail; NULL if it cannot. The proof that an initialiser
 * finishes leaves the other initialisers to their own. */
static const Site *failure_site(Proof *proof, const Frame *frame, const Class *class, Span span) {
  if (initialiser_fails(proof->analysis, class))
    return frame_site(proof, frame, span);
  if (proof->policy.unseen_results)
    return NULL;
  Doubt doubt = finishing_doubt(proof->verifier, class);
  if (!doubt.initializer)
    return NULL;
  Site site = {.span = frame_site(proof, frame, span)->span,
               .inner = doubt.statement,
               .callee = doubt.initializer};
  return arena_copy(proof->arena, &site, sizeof site);
}

static State forget(Proof *proof, State state, Footprint footprint, const Site *site) {
  state.memory = memory_havoc(proof, state.memory, footprint, proof_reserve_addresses(proof),
                              SOURCE_CALLEE, site);
  return state;
}

static State forget_writes(Proof *proof, const Frame *frame, State state, FieldList writes,
                           const Site *site) {
  FieldList named = {0};
  bool runs_unknown = false;
  LIST_EACH (field, writes) {
    /* Where resources are followed, the initialiser is shown apart to leave each lock as it was. */
    bool is_balanced = field->is_counted && proof->policy.purpose == PURPOSE_RESOURCES;
    if (field == &proof->analysis->unnamed)
      runs_unknown = true;
    else if (!is_balanced)
      LIST_PUSH(proof->arena, &named, field);
  }
  if (runs_unknown) {
    Call call = {.frame = frame, .method = frame->method, .site = site};
    RegionList spared = frame->checked ? reach_private_state(proof, &call, state) : (RegionList){0};
    state = forget(proof, state, footprint_sparing(proof, (Footprint){0}, spared), site);
  }
  return forget(proof, state, footprint_of_regions(proof, location_of_fields(proof, named)), site);
}

/* Runs an initialiser that is known to leak, to show how. */
static void show_leak(Proof *proof, const Frame *frame, State state, const Method *initializer,
                      const Site *site) {
  Proof alone = *proof;
  alone.policy.omits_initialisers = true;
  Baseline baseline = {.memory = state.memory, .clock = proof->symbols->clock};
  Call call = {.frame = frame, .method = initializer, .site = site};
  StateList exits = {0};
  call_inline(&alone, &call, state, &exits);
  LIST_EACH (exit, exits)
    resources_check_initialiser(&alone, exit, state.resources.count, baseline);
}

/* Each initialiser that may acquire a resource is judged once, by itself. Those that it sets off
 * are in the same list. */
static void check_leaks(Proof *proof, const Frame *frame, State state, const Class *class,
                        Span span) {
  MethodList acquirers = initialiser_acquirers(proof->analysis, class);
  LIST_EACH (initializer, acquirers) {
    if (has_begun(frame, initializer->owner))
      continue;
    Verdict verdict = proof->verifier->inferrer->initialiser_verdict(proof->verifier, initializer);
    if (verdict == VERDICT_PROVED)
      continue;
    const Site *site = frame_site(proof, frame, span);
    uint32_t known = proof->sink->findings->count;
    if (verdict == VERDICT_FAILED)
      show_leak(proof, frame, state, initializer, site);
    if (proof->sink->findings->count == known && !proof->policy.seeks_faults &&
        state_is_feasible(proof, state))
      proof_report(proof, FINDING_LIMIT, site->span,
                   "the initialiser of `%s`, which this may set off, is not shown to leak nothing",
                   initializer->owner->simple_name);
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
  if (proof->policy.purpose == PURPOSE_RESOURCES && !proof->policy.omits_initialisers)
    check_leaks(proof, frame, state, class, expr->span);
  FieldList writes = initialiser_writes(proof->analysis, class);
  const Site *failure = failure_site(proof, frame, class, expr->span);
  if (writes.count == 0 && !failure)
    return state;
  const Site *site = frame_site(proof, frame, expr->span);
  if (writes.count > 0 && proof->policy.is_closed)
    obligation_unsupported(proof, state, site,
                           "an initialiser that writes another class's state is not supported "
                           "under a spatial precondition");
  else if (writes.count > 0)
    state = forget_writes(proof, frame, state, writes, site);
  if (failure)
    states_add(proof, out, throw_error(proof, state, failure));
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
  const Site *failure = failure_site(proof, frame, method->owner, method->name_span);
  if (failure)
    states_add(proof, out, throw_error(proof, state, failure));
}
