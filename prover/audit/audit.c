#include "prover/audit/audit.h"

#include "core/machine/unsafe/operation.h"
#include "prover/audit/finding.h"
#include "prover/audit/invariant/sifting.h"
#include "prover/audit/residual.h"
#include "prover/audit/search/search.h"

enum { PROOF_WORK = 8000000, MAX_DOUBTS = 3, MAX_RESIDUAL_OPERATIONS = 16, WIDE_REFERENCE = 8 };

struct Auditor {
  Arena *arena;
  Verifier *verifier;
  const Surface *surface;
  Sifter *sifter;
  Replayer replayer;
};

/* What one attempt at a proof leaves open. */
typedef struct Attempt {
  ExprList doubted; /* the calls with an obligation that is not proved */
  FindingList reasons;
  bool is_cut_short; /* so nothing is known of the other calls either */
  bool is_abandoned; /* it was a limit that cut it short */
  bool reads_width;
  bool calls_client;
} Attempt;

Auditor *auditor_new(Verifier *verifier, MethodList compiled_users, Replayer replayer) {
  Arena *arena = arena_new();
  Auditor *auditor = ARENA_NEW(arena, Auditor);
  *auditor = (Auditor){.arena = arena,
                       .verifier = verifier,
                       .surface = surface_new(arena, verifier->analysis, compiled_users),
                       .sifter = sifter_new(arena),
                       .replayer = replayer};
  return auditor;
}

void auditor_free(Auditor *auditor) {
  arena_free(auditor->arena);
}

const Surface *auditor_surface(const Auditor *auditor) {
  return auditor->surface;
}

bool audit_judges(const Surface *surface, const Method *method) {
  return surface_is_entry(surface, method) || method_constrained_by(method);
}

/* Proofs */

static bool has_call(ExprList calls, const Expr *wanted) {
  LIST_EACH (call, calls) {
    if (call == wanted)
      return true;
  }
  return false;
}

static void note_gaps(Run *run, Arena *arena, Attempt *attempt) {
  LIST_EACH (gap, run->gaps) {
    if (!state_is_feasible(run->proof, gap.state))
      continue;
    bool is_new = true;
    LIST_EACH (reason, attempt->reasons)
      is_new &= !g_str_equal(reason.message, gap.reason);
    attempt->is_cut_short = true;
    if (is_new)
      LIST_PUSH(arena, &attempt->reasons,
                (Finding){.kind = FINDING_UNSUPPORTED,
                          .span = gap.span,
                          .message = arena_format(arena, "%s", gap.reason)});
  }
  LIST_EACH (stop, run->engine_result.findings) {
    attempt->is_cut_short = true;
    LIST_PUSH(arena, &attempt->reasons,
              (Finding){.kind = stop.kind,
                        .span = stop.span,
                        .message = arena_format(arena, "%s", stop.message)});
  }
}

/* With `is_last`, a second attempt will not follow, so each obligation gets a full try. */
static void attempt_proof(RunPlan plan, Arena *arena, bool is_last, Attempt *attempt,
                          uint64_t *work) {
  g_autoptr(Run) run = run_new(plan);
  Solver *solver = run->proof->solver;
  TermList arguments = {0};
  State entry = run_enter(run, &arguments);
  run_to_end(run, entry, arguments);
  attempt->is_abandoned = run_is_abandoned(run);
  LIST_EACH (obligation, run->obligations) {
    if (attempt->is_abandoned || (!is_last && attempt->doubted.count > 0))
      break;
    if (has_call(attempt->doubted, obligation.call))
      continue;
    Effort effort = is_last && attempt->doubted.count == 0 ? EFFORT_FULL : EFFORT_QUICK;
    if (solver_prove(solver, obligation.state.path, obligation.goal, effort) == ANSWER_PROVED)
      continue;
    LIST_PUSH(arena, &attempt->doubted, obligation.call);
    if (attempt->doubted.count <= MAX_DOUBTS)
      LIST_PUSH(arena, &attempt->reasons, finding_of_doubt(arena, &obligation));
  }
  note_gaps(run, arena, attempt);
  attempt->reads_width |= run->reads_width || (plan.invariant && plan.invariant->reads_width);
  attempt->calls_client |= run->client_calls > 0;
  *work += solver_work(solver);
}

/* Most methods need no invariant, and finding one is the greater part of the work. One that is too
 * large to be run without an invariant is too large with one. */
static void prove(Auditor *auditor, RunPlan *plan, Arena *arena, Attempt *attempt, uint64_t *work) {
  Attempt plain = {0};
  plan->invariant = NULL;
  attempt_proof(*plan, arena, false, &plain, work);
  if (plain.is_abandoned && attempt->reasons.count == 0) {
    *attempt = plain;
    return;
  }
  if (plain.reasons.count == 0) {
    attempt->reads_width |= plain.reads_width;
    attempt->calls_client |= plain.calls_client;
    return;
  }
  plan->invariant = sifter_invariant(auditor->sifter, *plan, work);
  attempt_proof(*plan, arena, true, attempt, work);
}

/* A lambda or an anonymous class that the method hands out may be run before it ends. */
static void prove_callbacks(Auditor *auditor, RunPlan plan, Arena *arena, Attempt *attempt,
                            uint64_t *work) {
  MethodList callees = surface_callees(auditor->surface, arena, plan.method);
  LIST_EACH (callee, callees) {
    const Class *owner = callee->owner;
    plan.method = callee;
    if (callee_index > 0 && (owner->is_lambda || !*owner->simple_name) &&
        surface_is_entry(auditor->surface, callee) &&
        surface_reaches_unsafe(auditor->surface, callee))
      prove(auditor, &plan, arena, attempt, work);
  }
}

/* The audit */

static void list_operations(const Surface *surface, Arena *arena, const Method *method,
                            Audit *audit) {
  MethodList callees = surface_callees(surface, arena, method);
  LIST_EACH (callee, callees) {
    ExprList code = surface_code(surface, callee);
    LIST_EACH (expr, code) {
      if (surface_is_unsafe_call(surface, expr))
        LIST_PUSH(arena, &audit->operations, (AuditedOperation){.call = expr});
    }
  }
}

Audit audit_unjudged(const Surface *surface, Arena *arena, const Method *method) {
  Audit audit = {.result.verdict = VERDICT_UNKNOWN};
  list_operations(surface, arena, method, &audit);
  for (uint32_t index = 0; index < audit.operations.count; index++)
    audit.operations.items[index].verdict = VERDICT_UNKNOWN;
  return audit;
}

static void judge(Audit *audit, Arena *arena, const Attempt *attempt, ShownList shown) {
  for (uint32_t index = 0; index < audit->operations.count; index++) {
    AuditedOperation *operation = &audit->operations.items[index];
    if (attempt->is_cut_short || has_call(attempt->doubted, operation->call))
      operation->verdict = VERDICT_UNKNOWN;
    LIST_EACH (each, shown) {
      Span span = operation->call->span;
      if (each.finding.span.start == span.start && each.finding.span.end == span.end &&
          g_str_equal(each.finding.span.source->path, span.source->path))
        operation->verdict = VERDICT_FAILED;
    }
  }
  for (int is_small = 1; is_small >= 0; is_small--) {
    LIST_EACH (each, shown) {
      if (each.is_small == is_small)
        LIST_PUSH(arena, &audit->result.findings, each.finding);
    }
  }
  if (shown.count == 0)
    audit->result.findings = attempt->reasons;
  audit->result.verdict = findings_verdict(audit->result.findings);
}

static ExprList calls_to_search(const Audit *audit, Arena *arena, const Attempt *attempt) {
  if (!attempt->is_cut_short)
    return attempt->doubted;
  ExprList calls = {0};
  LIST_EACH (operation, audit->operations)
    LIST_PUSH(arena, &calls, operation.call);
  return calls;
}

/* Where the width of references matters, they must do for both. */
static TextList constraints_of(Auditor *auditor, RunPlan plan, Arena *arena, Audit *audit) {
  TextList all = {0};
  uint64_t *work = &audit->result.work;
  if (audit->operations.count > verifier_scaled(plan.verifier, MAX_RESIDUAL_OPERATIONS))
    return all;
  for (plan.reference_width = UNSAFE_USUAL_REFERENCE; plan.reference_width <= WIDE_REFERENCE;
       plan.reference_width *= 2) {
    plan.invariant = sifter_invariant(auditor->sifter, plan, work);
    ResidualConstraints found = residual_constraints(plan, arena, work);
    if (!found.suffice)
      return (TextList){0};
    LIST_EACH (clause, found.clauses) {
      bool is_new = true;
      LIST_EACH (known, all)
        is_new &= !g_str_equal(known, clause);
      if (is_new)
        LIST_PUSH(arena, &all, clause);
    }
    if (!found.reads_width && !plan.invariant->reads_width)
      break;
  }
  return all;
}

Audit audit_method(Auditor *auditor, Arena *arena, const Method *method) {
  Audit audit = {0};
  uint64_t *work = &audit.result.work;
  list_operations(auditor->surface, arena, method, &audit);
  RunPlan plan = {.verifier = auditor->verifier,
                  .surface = auditor->surface,
                  .method = method,
                  .reference_width = UNSAFE_USUAL_REFERENCE,
                  .work = verifier_scaled(auditor->verifier, PROOF_WORK)};
  if (!audit_judges(auditor->surface, method)) {
    audit.constraints = constraints_of(auditor, plan, arena, &audit);
    return audit;
  }
  Attempt attempt = {0};
  prove(auditor, &plan, arena, &attempt, work);
  if (attempt.reasons.count == 0 && attempt.reads_width) {
    plan.reference_width = WIDE_REFERENCE;
    prove(auditor, &plan, arena, &attempt, work);
  }
  if (attempt.reasons.count == 0 && attempt.calls_client)
    prove_callbacks(auditor, plan, arena, &attempt, work);
  if (attempt.reasons.count == 0)
    return audit;
  ExprList calls = calls_to_search(&audit, arena, &attempt);
  ShownList shown = search_violations(plan, arena, calls, auditor->replayer, work);
  if (!attempt.is_cut_short)
    audit.constraints = constraints_of(auditor, plan, arena, &audit);
  if (shown.count == 0 && attempt.reads_width && plan.reference_width != WIDE_REFERENCE) {
    plan.reference_width = WIDE_REFERENCE;
    shown = search_violations(plan, arena, calls, auditor->replayer, work);
  }
  judge(&audit, arena, &attempt, shown);
  return audit;
}
