#include "front/witness/ownership.h"

#include "core/calculus/contract.h"
#include "core/calculus/formula.h"

/* Each replay reads the library anew, so sources are compared by their paths. */
static bool is_same_site(Span one, Span other) {
  if (!one.source || !other.source)
    return one.source == other.source;
  return one.start == other.start && one.end == other.end &&
         g_str_equal(one.source->path, other.source->path);
}

static bool is_same_route(CallSites one, CallSites other) {
  if (one.count != other.count)
    return false;
  LIST_EACH (site, one) {
    if (!is_same_site(site, other.items[site_index]))
      return false;
  }
  return true;
}

/* Code that closes a resource when a callback refuses it may still mean to hand it over. */
static bool is_closed_elsewhere(const Ownership *ownership, History history) {
  LIST_EACH (known, ownership->closed) {
    if (is_same_route(known.route, history.route) && (known.is_passed_on || !history.is_passed_on))
      return true;
  }
  return false;
}

static void note_fresh_result(const Formula *formula, void *is_fresh) {
  if (formula->kind == FORMULA_FRESH && formula->operands.items[0]->kind == FORMULA_RESULT)
    *(bool *)is_fresh = true;
}

static void scan_for_fresh_result(const Formula *formula, void *is_fresh) {
  formula_walk(formula, note_fresh_result, is_fresh);
}

/* `giver` belongs to a replay, whose library has no contracts. */
static bool promises_fresh_result(const Program *program, const Method *giver) {
  const Class *owner = program_find_class(program, giver->owner->name);
  bool is_fresh = false;
  LIST_EACH (method, owner ? owner->methods : (MethodList){0}) {
    if (method->contract && g_str_equal(method->selector, giver->selector))
      contract_each_formula(method->contract, scan_for_fresh_result, &is_fresh);
  }
  return is_fresh;
}

static bool is_named_as_factory(const Method *giver) {
  return g_regex_match_simple("^(open|create|new|connect)([A-Z]|$)", giver->name, 0, 0);
}

static bool is_owned(const Ownership *ownership, History history) {
  if (is_closed_elsewhere(ownership, history))
    return true;
  if (history.is_passed_on)
    return false;
  return !history.giver || is_named_as_factory(history.giver) ||
         promises_fresh_result(ownership->program, history.giver);
}

void ownership_sift(Ownership *ownership, ReplayOutcome *outcome) {
  LIST_EACH (history, outcome->closed) {
    if (!is_closed_elsewhere(ownership, history))
      LIST_PUSH(ownership->arena, &ownership->closed, history);
  }
  LossList owned = {0};
  LIST_EACH (loss, outcome->losses) {
    if (is_owned(ownership, loss.history))
      LIST_PUSH(ownership->arena, &owned, loss);
  }
  outcome->losses = owned;
}
