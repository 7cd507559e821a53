#include "prover/fault/evidence.h"

bool exit_is_thrown(PathState exit) {
  return exit.flow.kind == FLOW_EXCEPTION;
}

bool evidence_are_alternatives(Evidence *evidence, PathState one, PathState other) {
  TermTable *terms = evidence->search->terms;
  TermList facts = path_facts_since(terms, other.facts, path_common(one.facts, other.facts));
  return path_state_admits(evidence->search, one, term_all(terms, facts));
}

static bool has_like(FindingList findings, const Finding *finding) {
  LIST_EACH (known, findings) {
    if (known.kind == finding->kind && known.span.start == finding->span.start &&
        known.span.source == finding->span.source)
      return true;
  }
  return false;
}

static void add_steps(Arena *arena, NoteList *path, const Step *step, const Step *start) {
  if (step == start)
    return;
  add_steps(arena, path, step->earlier, start);
  bool is_about_another = step->is_acquisition && step->earlier != start;
  if (step->span.source && !is_about_another)
    LIST_PUSH(arena, path,
              (Note){.span = step->span, .message = arena_format(arena, "%s", step->text)});
}

static Note last_step(const Evidence *evidence, PathState exit) {
  Span body = evidence->search->method->span;
  Span end = {.source = body.source, .start = body.end - 1, .end = body.end};
  if (exit_is_thrown(exit))
    return (Note){.span = end, .message = "the exception leaves the method"};
  bool has_site = exit.flow.kind == FLOW_RETURN && exit.flow_site.source;
  return (Note){.span = has_site ? exit.flow_site : end, .message = "the method returns"};
}

void evidence_add(Evidence *evidence, Finding finding, PathState exit, const Step *start) {
  FindingList *list = finding.doubt ? &evidence->suspected : &evidence->shown;
  if (has_like(evidence->shown, &finding) || has_like(*list, &finding))
    return;
  bool is_at_throw = finding.span.start == exit.thrown.site.start;
  finding.clue.thrown = exit.thrown.site;
  NoteList steps = {0};
  if (finding.label && !is_at_throw)
    LIST_PUSH(evidence->arena, &steps, (Note){.span = finding.span, .message = finding.label});
  add_steps(evidence->arena, &steps, exit.trail, start);
  Note last = last_step(evidence, exit);
  if (last.span.source)
    LIST_PUSH(evidence->arena, &steps, last);
  if (finding.doubt)
    finding.notes = steps;
  else
    finding.path = steps;
  LIST_PUSH(evidence->arena, list, finding);
}
