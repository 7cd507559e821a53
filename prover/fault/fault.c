#include "prover/fault/fault.h"

#include "prover/analysis/resources.h"
#include "prover/fault/evidence.h"
#include "prover/fault/role.h"
#include "prover/fault/run.h"

enum { SURVEYED_DEPTH = 2 };

/* Looks for any sign that a search is worth making. */
typedef struct Survey {
  Analysis *analysis;
  Arena *arena;
  FieldList written;
  uint32_t depth;
  bool is_promising;
} Survey;

static void survey_step(const Expr *expr, void *context);

static void survey_call(Survey *survey, const Method *callee) {
  RoleKind role = role_of(survey->analysis, callee).kind;
  survey->is_promising |= (role != ROLE_NONE && role != ROLE_GETS) ||
                          resources_is_type(survey->analysis, callee->result) ||
                          callee->owner->must_call.count > 0;
  if (!origin_is_source(callee->origin) || class_is_platform(callee->owner) ||
      survey->depth == SURVEYED_DEPTH)
    return;
  ledger_note(survey->analysis->ledger, DEPENDS_ON_BODY, callee);
  survey->depth++;
  if (callee->body)
    expr_walk(callee->body, survey_step, survey);
  survey->depth--;
}

static void survey_step(const Expr *expr, void *context) {
  Survey *survey = context;
  if (survey->is_promising)
    return;
  if (expr->kind == EXPR_CALL) {
    survey_call(survey, expr->call.method);
  } else if (expr->kind == EXPR_WRITE) {
    const Field *field = expr->field.field;
    survey->is_promising =
        field_list_has(survey->written, field) || resources_is_type(survey->analysis, field->type);
    field_list_add(survey->arena, &survey->written, field);
  } else if (expr->kind == EXPR_TRY && survey->depth == 0) {
    LIST_EACH (handler, expr->attempt.handlers)
      survey->is_promising |= handler.value && handler.value->name;
  }
}

static bool is_worth_searching(Analysis *analysis, Arena *arena, const Method *method) {
  Survey survey = {
      .analysis = analysis, .arena = arena, .is_promising = resources_has_owning_parameter(method)};
  expr_walk(method->body, survey_step, &survey);
  return survey.is_promising;
}

static void add_masked_exceptions(Evidence *evidence) {
  Search *search = evidence->search;
  LIST_EACH (end, search->masked) {
    Finding finding = {
        .kind = FINDING_LOST_EXCEPTION,
        .span = end.thrown.site,
        .message = "if this clean-up throws, it replaces the exception that the handler rethrows",
        .label = "thrown here",
        .hint = "catch what it throws, and pass that to `addSuppressed`",
        .doubt = "either exception may be the one that matters"};
    if (path_state_admits(search, end, term_boolean(search->terms, true)))
      evidence_add(evidence, finding, end, NULL);
  }
}

static bool overlap(Span one, Span other) {
  return one.source == other.source && one.start < other.end && other.start < one.end;
}

static bool is_same_fault(const Finding *suspect, const Finding *found) {
  if (suspect->kind != found->kind || suspect->path.count > 0)
    return false;
  if (found->clue.formula)
    return suspect->clue.formula == found->clue.formula;
  if (found->clue.field)
    return suspect->clue.field == found->clue.field;
  return overlap(suspect->span, found->span);
}

static bool has_kind(FindingList findings, FindingKind kind) {
  LIST_EACH (finding, findings) {
    if (finding.kind == kind)
      return true;
  }
  return false;
}

/* The prover's own example may take another way than the path, so only its clue is kept. */
static void merge(Arena *arena, Result *result, Finding found) {
  LIST_EACH (failure, result->findings) {
    bool is_listed = failure.kind == found.kind && overlap(failure.span, found.span);
    if (found.path.count > 0 && is_listed) {
      result->findings.items[failure_index].path = found.path;
      result->findings.items[failure_index].clue.thrown = found.clue.thrown;
      result->findings.items[failure_index].notes = (NoteList){0};
      result->findings.items[failure_index].values = (NamedValueList){0};
      return;
    }
  }
  if (found.kind == FINDING_STRONG && has_kind(result->findings, FINDING_STRONG))
    return;
  LIST_EACH (suspect, result->suspects) {
    if (!is_same_fault(&suspect, &found))
      continue;
    Finding *known = &result->suspects.items[suspect_index];
    if (found.path.count > 0) {
      known->path = found.path;
      known->span = found.span;
      known->clue.thrown = found.clue.thrown;
      known->message = found.message;
      known->hint = found.hint;
    } else {
      known->doubt = found.doubt;
      known->is_beyond_witnesses |= found.is_beyond_witnesses;
    }
    return;
  }
  found.is_beyond_witnesses = true;
  LIST_PUSH(arena, &result->suspects, found);
}

void fault_find_paths(Verifier *verifier, Arena *arena, const Method *method,
                      bool is_leak_ruled_out, Result *result) {
  bool has_failed = has_kind(result->findings, FINDING_STRONG);
  bool may_be_torn = verifier->analysis->options.required == GUARANTEE_STRONG &&
                     (has_failed || has_kind(result->findings, FINDING_LIMIT));
  bool is_doubted = may_be_torn || result->suspects.count > 0;
  if (!method->body || (!is_doubted && !is_worth_searching(verifier->analysis, arena, method)))
    return;
  Search *search = search_new(verifier, method);
  Evidence evidence = {.verifier = verifier,
                       .search = search,
                       .exits = run_method(search),
                       .is_leak_ruled_out = is_leak_ruled_out,
                       .suspects = result->suspects,
                       .arena = arena};
  evidence_of_lost_resources(&evidence);
  evidence_of_skipped_releases(&evidence);
  evidence_of_skipped_undos(&evidence);
  if (may_be_torn)
    evidence_of_torn_state(&evidence, has_failed);
  add_masked_exceptions(&evidence);
  LIST_EACH (found, evidence.shown)
    merge(arena, result, found);
  LIST_EACH (found, evidence.suspected)
    merge(arena, result, found);
  search_free(search);
}
