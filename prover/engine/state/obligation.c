#include "prover/engine/state/obligation.h"

#include "prover/engine/explain/advice.h"
#include "prover/engine/explain/counterexample.h"

bool obligations_are_checked(const Proof *proof) {
  return proof->policy.purpose == PURPOSE_OBLIGATIONS && !proof_is_trial(proof);
}

static bool owns_instance(State state) {
  LIST_EACH (chunk, state.chunks) {
    if (chunk.definition)
      return true;
  }
  return false;
}

/* The path has only a summary of each predicate; unfolding may show more. */
static bool follows_by_unfolding(Proof *proof, State state, const Term *goal) {
  Conjunct conjunct = {.fact = goal};
  SymbolicHeap wanted = {.pure = {&conjunct, 1, 0}};
  HeapCase owned = {state.path, state.chunks};
  return heap_entail(proof->heap, owned, (Disjunction){&wanted, 1, 0}).answer == ANSWER_PROVED;
}

/* A frugal proof stops trying hard once it has used the work that it has for calls. */
static Effort effort_of(const Proof *proof) {
  Budget budget = proof->policy.budget;
  bool is_spent = budget.is_quick || (budget.is_frugal && proof_work_is_spent(proof));
  return is_spent ? EFFORT_QUICK : EFFORT_FULL;
}

Answer obligation_decide(Proof *proof, State state, const Term *goal) {
  if (term_is_true(goal) || path_is_false(state.path))
    return ANSWER_PROVED;
  Answer answer = solver_prove(proof->solver, state.path, goal, effort_of(proof));
  if (answer == ANSWER_PROVED || !owns_instance(state))
    return answer;
  if (follows_by_unfolding(proof, state, goal))
    return ANSWER_PROVED;
  return solver_prove(proof->solver, state.path, goal, effort_of(proof));
}

const Term *obligation_model_value(Proof *proof, const Term *term) {
  return term->kind == TERM_CONSTANT ? term : solver_model_value(proof->solver, term);
}

/* Where the state's flow began, in the current model if there is one. */
static const Site *site_of(Proof *proof, State state, bool has_model) {
  const Term *index = state.site;
  if (!index)
    return NULL;
  const Term *chosen = has_model ? obligation_model_value(proof, index) : NULL;
  Integer number = chosen ? chosen->integer : index->range.low;
  return number >= 0 && number < proof->symbols->sites.count ? proof->symbols->sites.items[number]
                                                             : NULL;
}

const Site *obligation_site(Proof *proof, State state) {
  return site_of(proof, state, true);
}

void obligation_note_callee(Proof *proof, Finding *finding, const Site *site) {
  if (site && site->callee && site->inner.source && origin_is_source(site->callee->origin))
    proof_note(proof, finding, site->inner, "here, in `%s`",
               method_title(proof->arena, site->callee));
  else if (site && site->callee && site->callee->kind == METHOD_CLASS_INITIALIZER)
    proof_note(proof, finding, site->span,
               "the compiled initialiser of `%s` is not shown to finish",
               site->callee->owner->simple_name);
}

static void report_limit(Proof *proof, const Site *site, Complaint complaint, const char *why) {
  Span span = site ? site->span : proof->subject;
  proof_report(proof, FINDING_LIMIT, span, "%s; %s", complaint.message, why);
}

Finding *obligation_fail(Proof *proof, State state, const Term *goal, Answer answer,
                         Complaint complaint) {
  TermTable *terms = proof->terms;
  const Term *refuted = goal ? goal : term_boolean(terms, false);
  bool is_rough = false;
  if (answer != ANSWER_UNKNOWN && (state.is_rough || !goal)) {
    /* Look for a model of the failure in which no rough summary plays a part. */
    const Term *excuse = state.is_rough ? term_or(terms, refuted, state.is_rough) : refuted;
    Answer again = solver_prove(proof->solver, state.path, excuse, effort_of(proof));
    is_rough = state.is_rough && again == ANSWER_PROVED;
    answer = again == ANSWER_PROVED ? ANSWER_UNKNOWN : again;
  }
  bool has_model = answer != ANSWER_UNKNOWN;
  const Site *site = complaint.site ? complaint.site : site_of(proof, state, has_model);
  if (!has_model) {
    report_limit(proof, site, complaint,
                 is_rough ? "that depends on a call that is too large to follow, or is recursive "
                            "and has no contract"
                          : "the search reached its limit");
    return NULL;
  }
  Finding *finding = proof_report(proof, complaint.kind, site ? site->span : proof->subject, "%s",
                                  complaint.message);
  if (!finding)
    return NULL;
  if (complaint.label)
    finding->label = arena_format(proof->sink->arena, "%s", complaint.label);
  obligation_note_callee(proof, finding, site);
  finding->values = counterexample_inputs(proof, state.path, refuted);
  advice_add(proof, finding, state, refuted);
  return finding;
}

Finding *obligation_check(Proof *proof, State *state, const Term *goal, Complaint complaint) {
  Answer answer =
      obligations_are_checked(proof) ? obligation_decide(proof, *state, goal) : ANSWER_PROVED;
  Finding *finding =
      answer == ANSWER_PROVED ? NULL : obligation_fail(proof, *state, goal, answer, complaint);
  *state = state_assume(proof, *state, goal);
  return finding;
}

void obligation_unsupported(Proof *proof, State state, const Site *site, const char *reason) {
  if (proof_is_trial(proof) || proof->policy.purpose == PURPOSE_VALUE ||
      !state_is_feasible(proof, state))
    return;
  Finding *finding = proof_report(proof, FINDING_UNSUPPORTED, site->span, "%s", reason);
  obligation_note_callee(proof, finding, site);
}
