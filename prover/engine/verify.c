/* The proof of one method: for each case, from its precondition through the body to every
 * way out. */
#include "prover/engine/verify.h"

#include "core/calculus/expr.h"
#include "prover/analysis/effects.h"
#include "prover/analysis/endings.h"
#include "prover/analysis/outside_write.h"
#include "prover/analysis/reliance.h"
#include "prover/analysis/resources.h"
#include "prover/engine/contract/abstraction.h"
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/contract/pure_call.h"
#include "prover/engine/contract/read_frame.h"
#include "prover/engine/contract/theorem.h"
#include "prover/engine/deserialised.h"
#include "prover/engine/explain/annotation.h"
#include "prover/engine/method.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/state/obligation.h"

bool verify_has_obligations(const Verifier *verifier, const Method *method) {
  if ((!method->body && !method->unsupported) || method->is_bridge)
    return false;
  return verifier->analysis->options.required != GUARANTEE_NONE ||
         specification_of(verifier->analysis, method)->has_obligations ||
         outside_write_exists(verifier->analysis, method);
}

/* `diverges P` allows a call not to end only where P holds. */
static void check_divergence(Proof *proof, const CheckedCase *checked) {
  const Formula *diverges = checked->promise->written->diverges;
  if (!diverges || !effects_of(proof->analysis, proof->method)->may_diverge)
    return;
  State state = checked->entry;
  const Term *is_allowed = evaluate_in(proof, &state, checked->scope, diverges);
  Complaint complaint = {FINDING_TERMINATION, &(Site){diverges->span}, "the method may not end",
                         "a loop or a recursion has no `decreases`"};
  obligation_check(proof, &state, is_allowed, complaint);
}

/* A loop that never ends throws nothing, but a recursion does. */
static void check_recursion_ends(Proof *proof, const CheckedCase *checked) {
  const Promise *promise = checked->promise;
  bool must_not_throw =
      checked->strongest == GUARANTEE_NOTHROW || promise->written->behavior == BEHAVIOR_NORMAL;
  const Expr *call = must_not_throw && obligations_are_checked(proof)
                         ? endings_endless_recursion(proof->analysis, proof->method)
                         : NULL;
  Finding *finding =
      call ? proof_report(proof, FINDING_EXCEPTION, call->span, "`StackOverflowError` may escape")
           : NULL;
  if (finding)
    finding->label = "no path returns without this recursive call";
}

typedef struct Recursion {
  Proof *proof;
  bool is_found;
} Recursion;

static void note_recursive_call(const Formula *formula, void *context) {
  Recursion *recursion = context;
  Proof *proof = recursion->proof;
  recursion->is_found |= formula->kind == FORMULA_CALL && formula->method->is_model &&
                         reliance_exists(proof->analysis, formula->method, proof->method);
}

static void find_recursion(const Expr *expr, void *recursion) {
  if (expr->kind == EXPR_FORMULA)
    formula_walk(expr->formula, note_recursive_call, recursion);
}

/* The body of a model method makes no step that reads, so its `accessible` is checked as that of a
 * model field is: the value is the same once anything else has changed. */
static void check_model_reads(Proof *proof, const CheckedCase *checked) {
  const Method *method = proof->method;
  const LocationSet *accessible = &checked->promise->written->accessible;
  if (!method->is_model || !accessible->is_given || method->result.kind == TYPE_VOID ||
      !obligations_are_checked(proof))
    return;
  TermList arguments = {0};
  LIST_EACH (parameter, method->parameters)
    LIST_PUSH(proof->arena, &arguments, store_get(checked->entry.store, parameter->slot));
  State state = checked->entry;
  Byproducts byproducts = {0};
  const Term *values[2];
  for (int is_later = 0; is_later < 2; is_later++) {
    if (is_later)
      state.memory = memory_havoc(proof, state.memory,
                                  footprint_sparing(proof, (Footprint){0}, checked->accessible),
                                  proof_reserve_addresses(proof), SOURCE_LOCAL, NULL);
    Evaluator evaluator =
        evaluator_new(proof, scope_moved(proof, checked->scope, state), &byproducts);
    values[is_later] = pure_call_evaluate(&evaluator, method, arguments);
  }
  state = state_assume(proof, state, term_all(proof->terms, byproducts.facts));
  Complaint complaint = {.kind = FINDING_FRAME,
                         .site = &(Site){.span = accessible->span},
                         .message = "the value may depend on a location that is not accessible",
                         .label = "only this may be read"};
  const Term *is_kept = abstraction_equal(proof, method->result, values[0], values[1]);
  Recursion recursion = {.proof = proof};
  expr_walk(method->body, find_recursion, &recursion);
  if (!recursion.is_found)
    obligation_check(proof, &state, is_kept, complaint);
  else if (!solver_knows(proof->solver, state.path, is_kept))
    proof_lacks(proof, accessible->span,
                "`accessible` of a recursive model method is not supported");
}

static void note_guarantee(const Expr *expr, void *context) {
  bool *has_guarantee = context;
  for (uint32_t index = 0;
       expr->kind == EXPR_CONTRACT && index < expr->contracted.contract->cases.count; index++)
    *has_guarantee |= expr->contracted.contract->cases.items[index]->guarantee != GUARANTEE_NONE;
}

static bool must_follow_resources(Verifier *verifier, const Method *method,
                                  const Promise *promise) {
  bool has_guarantee = promise->level.guarantee != GUARANTEE_NONE ||
                       verifier->analysis->options.required != GUARANTEE_NONE;
  expr_walk(method->body, note_guarantee, &has_guarantee);
  return has_guarantee && (effects_of_body(verifier->analysis, method)->touches_resources ||
                           resources_has_owning_parameter(method));
}

static void run(Verifier *verifier, Arena *arena, Result *result, const Method *method,
                const Promise *promise, Purpose purpose) {
  Policy policy = {.purpose = purpose, .proves_required = true, .checks_outside_writes = true};
  if (specification_of(verifier->analysis, method)->is_record)
    policy.budget = EXPLORATION_BUDGET;
  Proof *proof = method_proof(verifier, arena, result, method, policy);
  assumed_invariant_use_inferred(proof);
  CheckedCaseList cases = method_enter(proof, promise);
  LIST_EACH (checked, cases) {
    check_divergence(proof, checked);
    check_recursion_ends(proof, checked);
    check_model_reads(proof, checked);
    StateList exits = method_execute(proof, checked);
    LIST_EACH (exit, exits) {
      checked_case_check_exit(proof, checked, exit);
      if (!state_is_thrown(exit) || checked->strongest != GUARANTEE_NOLEAK)
        exec_check_pending_invariants(proof, exit);
      if (state_is_thrown(exit) && checked->strongest >= GUARANTEE_BASIC &&
          checked->strongest < GUARANTEE_STRONG)
        assumed_invariant_check(proof, checked, exit);
    }
  }
  annotation_finish(proof);
  proof_free(proof);
}

Result verify_method(Verifier *verifier, Arena *arena, const Method *method) {
  Result result = {0};
  if (method_is_modelled(verifier, arena, &result, method)) {
    LIST_EACH (promise, specification_of(verifier->analysis, method)->promises) {
      run(verifier, arena, &result, method, promise, PURPOSE_OBLIGATIONS);
      if (must_follow_resources(verifier, method, promise))
        run(verifier, arena, &result, method, promise, PURPOSE_RESOURCES);
    }
    deserialised_check(verifier, arena, &result, method);
  }
  result.verdict = findings_verdict(result.findings);
  return result;
}

Result verify_read_frame(Verifier *verifier, Arena *arena, const ReadFrame *frame) {
  return read_frame_prove(verifier, arena, frame);
}

Result verify_lemma(Verifier *verifier, Arena *arena, const Lemma *lemma) {
  Result result = {0};
  Proof *proof = proof_new(verifier, lemma->name_span, (Policy){.lemma = lemma}, &result, arena);
  theorem_prove_lemma(proof, lemma);
  proof_free(proof);
  result.verdict = findings_verdict(result.findings);
  return result;
}

Result verify_predicate(Verifier *verifier, Arena *arena, const Predicate *predicate) {
  Result result = {0};
  Proof *proof =
      proof_new(verifier, predicate->name_span, (Policy){.predicate = predicate}, &result, arena);
  theorem_prove_invariant(proof, predicate);
  proof_free(proof);
  result.verdict = findings_verdict(result.findings);
  return result;
}
