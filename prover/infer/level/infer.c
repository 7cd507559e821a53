/* The strongest guarantee of a method: one run of its body, then each level in turn. */
#include "prover/infer/level/infer.h"

#include "core/calculus/print/print.h"
#include "prover/analysis/effects.h"
#include "prover/analysis/endings.h"
#include "prover/analysis/field_set.h"
#include "prover/analysis/writers.h"
#include "prover/engine/explain/library_names.h"
#include "prover/engine/guarantee/unchanged.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/verify.h"
#include "prover/fault/fault.h"
#include "prover/infer/exploration.h"
#include "prover/infer/invariant/class_invariant.h"
#include "prover/infer/level/intent.h"
#include "prover/infer/level/thrown.h"
#include "prover/infer/summary/containment.h"
#include "prover/infer/summary/summary.h"

/* What the runs of one method have found. Each list keeps a level from being proved. */
typedef struct Study {
  Verifier *verifier;
  Arena *arena;
  const Method *method;
  bool seeks_faults;
  Result run; /* the obligations on the way, lost exceptions, and all assumptions */
  Inference *inference;
  bool may_return;
  bool is_leak_ruled_out;
  bool is_level_lost; /* resources cannot be followed, so only faults are still of interest */

  FindingList against[GUARANTEE_NOTHROW + 1];
  FindingList broken_elsewhere; /* invariants of objects other than `this`; they block no level */
} Study;

static bool has_change(const Study *study, const char *name) {
  LIST_EACH (known, study->inference->changes) {
    if (g_str_equal(known, name))
      return true;
  }
  return false;
}

/* The library's hidden fields mean nothing to users, so the object stands for them. */
static const char *name_of_change(Proof *proof, Place place) {
  const Field *field = place.field;
  if (field_is_unnamed(field))
    return "\\everything";
  if (!library_hides_field(field))
    return field->name;
  const Term *object = place.object;
  const Provenance *origin = NULL;
  while (object->kind == TERM_APPLY) {
    origin = value_provenance(proof, object->symbol);
    if (!origin || !origin->field || !library_hides_field(origin->field))
      break;
    object = object->operands.items[0];
  }
  bool is_named =
      object->kind == TERM_APPLY && origin && (origin->field || origin->source == SOURCE_ENTRY);
  return arena_format(proof->sink->arena, "%s.*",
                      is_named ? object->symbol->name
                               : library_public_class(field->owner)->simple_name);
}

static void add_change(Study *study, const char *name) {
  if (!has_change(study, name))
    LIST_PUSH(study->arena, &study->inference->changes, name);
}

static const char *name_of_field(const Study *study, const Field *field) {
  if (!library_hides_field(field))
    return field->name;
  return arena_format(study->arena, "%s.*", library_public_class(field->owner)->simple_name);
}

/* Beside `\everything`, the many fields of a group would only be noise. */
static void add_group_changes(Study *study, const Field *group) {
  if (has_change(study, "\\everything"))
    return;
  FieldList fields = field_group_members(study->verifier->analysis, study->arena, group);
  LIST_EACH (field, fields)
    add_change(study, name_of_field(study, field));
}

static bool note_changes(Study *study, Proof *proof, const CheckedCase *checked, State exit) {
  /* Further names would add nothing. */
  if (has_change(study, "\\everything") && study->against[GUARANTEE_STRONG].count > 0)
    return true;
  bool has_changed = false;
  DifferenceList outlines = differences_outlined(proof, exit.memory, checked->baseline);
  LIST_EACH (outline, outlines) {
    if (has_changed && has_change(study, "\\everything"))
      break;
    Difference difference =
        difference_within(proof, exit.memory, checked->baseline, outline.region);
    if (term_is_false(difference.condition))
      continue;
    const char *name = name_of_change(proof, difference.place);
    bool is_listed = has_change(study, name);
    if (is_listed && study->against[GUARANTEE_STRONG].count > 0) {
      has_changed = true;
    } else if (exploration_is_possible(proof, exit, unchanged_breach(proof, exit, difference))) {
      has_changed = true;
      if (field_group_of(difference.place.field))
        add_group_changes(study, difference.place.field);
      else
        add_change(study, name);
    }
  }
  return has_changed;
}

static void check_invariants(Study *study, Proof *proof, const CheckedCase *checked, State exit) {
  Proof against = proof_reporting_to(proof, &study->against[GUARANTEE_BASIC]);
  proof = &against;
  bool has_own = !state_is_thrown(exit) || study->method->kind == METHOD_ORDINARY;
  Assertion assertion = {.scope = scope_at_exit(proof, checked->scope, exit, true)};
  if (has_own)
    assertion.clauses = clauses_of_invariants(proof, checked->specification, checked->scope.self,
                                              BINDING_DIRECT, false);
  LIST_APPEND(proof->arena, &assertion.clauses,
              clauses_of_parameters(proof, checked->promise, &exit, checked->scope));
  if (assertion.clauses.count > 0)
    consume(proof, exit, assertion,
            (Demand){exit.site ? NULL : checked->end, NULL, "on leaving here"});
  exec_check_pending_invariants(proof, exit);
  if (state_is_thrown(exit))
    assumed_invariant_check(proof, checked, exit);
}

static void check_other_objects(Study *study, Proof *proof, const CheckedCase *checked,
                                State exit) {
  if (study->against[GUARANTEE_BASIC].count > 0 || study->broken_elsewhere.count > 0)
    return;
  Proof elsewhere = proof_reporting_to(proof, &study->broken_elsewhere);
  assumed_invariant_check_written(&elsewhere, checked, exit);
}

/* With no clause about exceptions, nothing fixes a change, so `relaxed` is `strong`. */
static void check_unchanged(Study *study, Proof *proof, const CheckedCase *checked, State exit) {
  bool has_clauses = clauses_of_exit(proof, checked->promise, exit).count > 0;
  for (Guarantee level = GUARANTEE_RELAXED; level <= GUARANTEE_STRONG; level++) {
    if (study->against[level].count > 0)
      continue;
    Proof against = proof_reporting_to(proof, &study->against[level]);
    unchanged_check_level(&against, checked, (Level){has_clauses ? level : GUARANTEE_STRONG}, exit);

    if (!has_clauses)
      study->against[GUARANTEE_STRONG] = study->against[level];
  }
}

/* Returns whether the exit may be taken. */
static bool study_throw(Study *study, Proof *proof, const CheckedCase *checked, Epoch entry,
                        State exit) {
  if (!escapes_cover(proof, study->inference, exit)) {
    if (!exploration_is_possible(proof, exit, term_boolean(proof->terms, true)))
      return false;
    escapes_add(proof, study->inference, checked, entry, exit);
  }
  if (note_changes(study, proof, checked, exit)) {
    check_unchanged(study, proof, checked, exit);
    if (study->seeks_faults || study->against[GUARANTEE_BASIC].count == 0)
      check_invariants(study, proof, checked, exit);
    if (study->seeks_faults)
      check_other_objects(study, proof, checked, exit);
  }
  return true;
}

static bool is_blocked_below(const Study *study, Guarantee limit) {
  for (Guarantee level = GUARANTEE_NOLEAK; level < limit; level++) {
    if (study->against[level].count > 0)
      return true;
  }
  return false;
}

/* An example of an exception costs a model, and is shown only if no lower level is blocked. */
static void show_exception(Study *study, Proof *proof, StateList throws) {
  Proof against = proof_reporting_to(proof, &study->against[GUARANTEE_NOTHROW]);
  LIST_EACH (exit, throws) {
    if (!is_blocked_below(study, GUARANTEE_NOTHROW + 1))
      checked_case_report_exception(&against, exit, (FlowSet){0});
  }
}

static void study_return(Study *study, Proof *proof, const CheckedCase *checked, State exit) {
  study->may_return = study->may_return ||
                      !effects_of_body(proof->analysis, study->method)->may_diverge ||
                      state_is_feasible(proof, exit);
  check_invariants(study, proof, checked, exit);
}

/* Every level would hold of a method that never ends, and none would tell the truth. */
static void check_has_exit(Study *study) {
  if (study->inference->throws.count > 0 || study->run.findings.count > 0 ||
      study->against[GUARANTEE_NOLEAK].count > 0)
    return;
  const Expr *recursion = endings_endless_recursion(study->verifier->analysis, study->method);
  if (study->may_return && !recursion)
    return;
  Finding finding = {
      .kind = FINDING_UNSUPPORTED,
      .span = recursion ? recursion->span : study->method->name_span,
      .message = recursion ? "the method calls itself without end, and so has no level"
                           : "the method can neither return nor throw, and so has no level"};
  LIST_PUSH(study->arena, &study->run.findings, finding);
}

static bool may_be_broken(const ClassInvariants *invariants) {
  return invariants->breakable.count > 0 || invariants->undecided.count > 0;
}

static bool may_break_invariants(const Study *study, const Effects *effects) {
  const Method *method = study->method;
  if (method->is_static || method->kind == METHOD_CONSTRUCTOR || method->access == ACCESS_PRIVATE)
    return false;
  for (const Class *class = method->owner; class && class->origin == ORIGIN_GIVEN;
       class = class->superclass) {
    bool may_write = effects->writes_anything || effects->runs_unknown;
    LIST_EACH (field, class->fields)
      may_write |= effects_may_write(effects, field);
    if (may_write && may_be_broken(class_invariants_of(study->verifier, class)))
      return true;
  }
  return false;
}

static void note_finally(const Expr *expr, void *is_found) {
  if (expr->kind != EXPR_TRY)
    return;
  LIST_EACH (handler, expr->attempt.handlers)
    *(bool *)is_found |= handler.is_finally;
}

static bool has_finally(const Method *method) {
  bool is_found = false;
  expr_walk(method->body, note_finally, &is_found);
  return is_found;
}

/* Is nothing but `strong` at stake, so that the run may turn coarse once that is lost? */
static bool is_only_strong_at_stake(const Study *study) {
  Analysis *analysis = study->verifier->analysis;
  const Effects *effects = effects_of_body(analysis, study->method);
  return effects->runs_unknown && !effects->has_obligations && !effects->has_unchecked_calls &&
         !(study->seeks_faults && has_finally(study->method)) &&
         !may_break_invariants(study, effects);
}

static void study_case(Study *study, const Promise *promise) {
  Policy policy = {.purpose = PURPOSE_OBLIGATIONS,
                   .budget = EXPLORATION_BUDGET,
                   .checks_outside_writes = true,
                   .drops_rough = study->is_level_lost,
                   .may_turn_coarse = is_only_strong_at_stake(study),
                   .seeks_faults = study->seeks_faults};
  Proof *proof = method_proof(study->verifier, study->arena, &study->run, study->method, policy);
  assumed_invariant_use_inferred(proof);
  CheckedCaseList cases = method_enter(proof, promise);
  Epoch entry = epoch_now(proof);
  LIST_EACH (checked, cases) {
    StateList exits = method_execute(proof, checked);
    StateList throws = {0};
    LIST_EACH (exit, exits) {
      if (!proof_may_step(proof))
        break;
      if (study->is_level_lost)
        check_invariants(study, proof, checked, exit);
      else if (!state_is_thrown(exit))
        study_return(study, proof, checked, exit);
      else if (study_throw(study, proof, checked, entry, exit))
        LIST_PUSH(proof->arena, &throws, exit);
    }
    show_exception(study, proof, throws);
  }
  /* Either may have been reported against one level only. */
  if (proof->meter->is_abandoned && study->run.findings.count == 0)
    proof_report(proof, FINDING_LIMIT, proof->subject, "the proof reached its limit");
  if (proof->meter->is_imprecise && study->run.findings.count == 0)
    proof_report(proof, FINDING_UNSUPPORTED, proof->subject,
                 "a contract that it depends on is not supported");
  proof_free(proof);
}

static FindingList find_leaks(Study *study, bool seeks_faults) {
  Result result = {.assumes = study->run.assumes};
  exploration_find_leaks(study->verifier, study->arena, &result, study->method, seeks_faults);
  study->run.assumes = result.assumes;
  study->run.work += result.work;
  return result.findings;
}

static bool has_failure(FindingList findings) {
  return findings_verdict(findings) == VERDICT_FAILED;
}

static const Finding *worst_of(FindingList findings) {
  LIST_EACH (finding, findings) {
    if (finding_kind_verdict(finding.kind) == VERDICT_FAILED)
      return &findings.items[finding_index];
  }
  return &findings.items[0];
}

/* A finding of `kind` with the place and reason of one that does not count as a failure here. */
static Finding softened(Arena *arena, Finding finding, const char *lead) {
  if (finding_kind_verdict(finding.kind) == VERDICT_FAILED) {
    finding.kind = FINDING_LIMIT;
    finding.message = arena_format(arena, "%s%s", lead, finding.message);
  }
  return finding;
}

static void settle_level(Study *study) {
  Inference *inference = study->inference;
  inference->is_known = true;
  for (Guarantee level = GUARANTEE_NOLEAK; level <= GUARANTEE_NOTHROW && !inference->obstacle;
       level++) {
    bool is_blocked = study->against[level].count > 0;
    /* Whatever became of the findings, these two rest on what was counted. */
    is_blocked |= level == GUARANTEE_NOTHROW && inference->throws.count > 0;
    if (!is_blocked)
      inference->guarantee = level;
    else if (study->against[level].count > 0)
      inference->obstacle = worst_of(study->against[level]);
    else
      break;
  }
  if (inference->guarantee >= GUARANTEE_STRONG)
    inference->changes.count = 0;
}

/* Where the run gave up, what the code may write still settles a level. False if it does not. */
static bool settle_by_effects(Study *study) {
  const Effects *effects = effects_of_body(study->verifier->analysis, study->method);
  if (effects->has_obligations || study->against[GUARANTEE_NOLEAK].count > 0 ||
      study->run.findings.items[0].kind != FINDING_LIMIT || has_failure(study->run.findings))
    return false;
  Inference *inference = study->inference;
  *inference = (Inference){
      .is_known = true, .guarantee = GUARANTEE_STRONG, .obstacle = &study->run.findings.items[0]};
  LIST_PUSH(study->arena, &inference->throws, (Escape){study->verifier->program->throwable});
  TouchList touches = touches_of_effects(study->verifier->analysis, study->arena, effects);
  LIST_EACH (touch, touches) {
    if (touch.field && field_group_of(touch.field))
      add_group_changes(study, touch.field);
    else if (!touch.field || field_is_unnamed(touch.field))
      add_change(study, "\\everything");
    else if (touch.parameter != 0 || study->method->kind != METHOD_CONSTRUCTOR)
      add_change(study, name_of_field(study, touch.field));
  }
  if (inference->changes.count > 0)
    inference->guarantee =
        may_break_invariants(study, effects) ? GUARANTEE_NOLEAK : GUARANTEE_BASIC;
  assumptions_add(study->arena, &study->run.assumes,
                  (Assumption){.kind = ASSUMES_UNSEEN_WITHIN, .method = study->method});
  return true;
}

/* Takes the lost exceptions out of the findings of the run. */
static FindingList take_losses(Study *study) {
  FindingList losses = {0};
  FindingList others = {0};
  LIST_EACH (finding, study->run.findings)
    LIST_PUSH(study->arena, finding.kind == FINDING_LOST_EXCEPTION ? &losses : &others, finding);
  study->run.findings = others;
  return losses;
}

/* A fault that begins here is a suspect. Any other leaves the method not shown to be free. */
static void add_faults(Study *study, Result *result, FindingList losses) {
  FindingList leaks = study->against[GUARANTEE_NOLEAK];
  FindingList own = losses;
  if (has_failure(leaks) || study->method->intrinsic == INTRINSIC_CLOSE)
    LIST_APPEND(study->arena, &own, find_leaks(study, true));
  FindingList broken = {0};
  LIST_EACH (finding, study->against[GUARANTEE_BASIC]) {
    if (finding.clue.formula && intent_excuses(study->method, &finding))
      continue;
    LIST_PUSH(study->arena, &broken, finding);
    if (finding.clue.formula)
      LIST_PUSH(study->arena, &own, finding);
  }
  LIST_EACH (finding, own) {
    if (finding_kind_verdict(finding.kind) == VERDICT_FAILED)
      LIST_PUSH(study->arena, &result->suspects, finding);
  }
  FindingList doubts = own.count > 0 ? own : leaks.count > 0 ? leaks : broken;
  if (doubts.count == 0)
    doubts = study->broken_elsewhere;
  bool is_explained = !study->inference->is_known && result->findings.count > 0;
  if (doubts.count > 0 && result->suspects.count == 0 && !is_explained)
    LIST_PUSH(study->arena, &result->findings,
              softened(study->arena, *worst_of(doubts), "not ruled out: "));
}

/* Does it assign the fields of its object, itself or through helpers? */
static bool is_writer(const Study *study) {
  for (const Class *class = study->method->owner; class && class->origin == ORIGIN_GIVEN;
       class = class->superclass) {
    if (method_list_has(writers_of(study->verifier->analysis, class).entries, study->method))
      return true;
  }
  return false;
}

/* May the method lose an exception, or itself leave an invariant of its object broken? */
static bool may_have_other_faults(const Study *study) {
  return has_finally(study->method) ||
         (is_writer(study) &&
          may_break_invariants(study, effects_of_body(study->verifier->analysis, study->method)));
}

/* Resources come first: if they cannot be followed there is no level, whatever else holds. */
static void study_body(Study *study) {
  FindingList leaks = find_leaks(study, false);
  study->is_leak_ruled_out = leaks.count == 0;
  study->against[GUARANTEE_NOLEAK] = leaks;
  study->is_level_lost = leaks.count > 0 && !has_failure(leaks);
  if (study->is_level_lost && !(study->seeks_faults && may_have_other_faults(study)))
    return;
  LIST_EACH (promise, specification_of(study->verifier->analysis, study->method)->promises)
    study_case(study, promise);
  check_has_exit(study);
}

static Result study_method(Verifier *verifier, Arena *arena, const Method *method,
                           bool seeks_faults) {
  bool has_obligations = verify_has_obligations(verifier, method);
  Result result = has_obligations ? verify_method(verifier, arena, method) : (Result){0};
  Study study = {verifier, arena, method, seeks_faults, .inference = ARENA_NEW(arena, Inference)};
  result.inference = study.inference;
  if (method_is_modelled(verifier, arena, &study.run, method))
    study_body(&study);
  FindingList losses = take_losses(&study);
  FindingList leaks = study.against[GUARANTEE_NOLEAK];
  FindingList reasons =
      study.run.findings.count > 0 || has_failure(leaks) ? study.run.findings : leaks;
  if (reasons.count == 0 && method->body)
    settle_level(&study);
  bool is_settled = study.inference->is_known ||
                    (study.run.findings.count > 0 && method->body && settle_by_effects(&study));
  if (reasons.count > 0 && result.findings.count == 0 && !has_obligations &&
      (!is_settled || seeks_faults))
    LIST_PUSH(arena, &result.findings,
              softened(arena, reasons.items[0], "no level is proved, since "));
  if (seeks_faults && !specification_of(verifier->analysis, method)->has_obligations &&
      study.run.findings.count == 0 && method->body)
    add_faults(&study, &result, losses);
  if (seeks_faults && !specification_of(verifier->analysis, method)->has_obligations)
    fault_find_paths(verifier, arena, method, study.is_leak_ruled_out, &result);
  if (!study.inference->is_known)
    *study.inference = (Inference){0};
  assumptions_add_all(arena, &result.assumes, study.run.assumes);
  result.work += study.run.work;
  result.verdict = findings_verdict(result.findings);
  if (result.suspects.count > 0 || (!has_obligations && !study.inference->is_known))
    result.verdict = MAX(result.verdict, VERDICT_UNKNOWN);
  return result;
}

Result infer_method(Verifier *verifier, Arena *arena, const Method *method) {
  return study_method(verifier, arena, method, false);
}

typedef struct Lambdas {
  Arena *arena;
  MethodList bodies;
} Lambdas;

static void note_lambda(const Expr *expr, void *context) {
  Lambdas *lambdas = context;
  if (expr->kind != EXPR_NEW || !expr->type.class->is_lambda)
    return;
  LIST_EACH (method, expr->type.class->methods) {
    if (method->kind == METHOD_ORDINARY && !method->is_bridge &&
        !method_list_has(lambdas->bodies, method))
      LIST_PUSH(lambdas->arena, &lambdas->bodies, method);
  }
}

/* A lambda has no verdict of its own, so the method that holds it answers for its faults. */
Result infer_faults(Verifier *verifier, Arena *arena, const Method *method) {
  Result result = study_method(verifier, arena, method, true);
  if (specification_of(verifier->analysis, method)->has_obligations)
    return result;
  Lambdas lambdas = {arena};
  expr_walk(method->body, note_lambda, &lambdas);
  LIST_EACH (body, lambdas.bodies) {
    if (verify_has_obligations(verifier, body))
      continue;
    Result inner = infer_faults(verifier, arena, body);
    LIST_APPEND(arena, &result.suspects, inner.suspects);
    assumptions_add_all(arena, &result.assumes, inner.assumes);
    result.work += inner.work;
    if (inner.verdict == VERDICT_PROVED)
      continue;
    if (result.findings.count == 0 && inner.findings.count > 0)
      LIST_PUSH(arena, &result.findings,
                softened(arena, inner.findings.items[0], "not ruled out: "));
    result.verdict = MAX(result.verdict, VERDICT_UNKNOWN);
  }
  return result;
}

void infer_paths(Verifier *verifier, Arena *arena, const Method *method, Result *result) {
  if (!method->body || specification_of(verifier->analysis, method)->has_obligations)
    return;
  fault_find_paths(verifier, arena, method, false, result);
  Lambdas lambdas = {arena};
  expr_walk(method->body, note_lambda, &lambdas);
  LIST_EACH (body, lambdas.bodies) {
    if (!verify_has_obligations(verifier, body))
      infer_paths(verifier, arena, body, result);
  }
}

TextList infer_invariants(Verifier *verifier, Arena *arena, const Class *class) {
  TextList texts = {0};
  LIST_EACH (formula, class_invariants_of(verifier, class)->resting)
    LIST_PUSH(arena, &texts, print_formula(arena, formula));
  return texts;
}

const Inferrer INFERRER = {.summary_for = summary_for,
                           .handover_of = containment_handover,
                           .initialiser_verdict = containment_of_initialiser,
                           .invariants_of = class_invariants_of};
