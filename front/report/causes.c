#include "front/report/causes.h"

#include "prover/engine/explain/library_names.h"

static bool is_same_place(Span one, Span other) {
  return one.source == other.source && one.start == other.start && one.end == other.end;
}

/* The clause that does not follow is the last place that the notes name. */
static Span clause_of(const Finding *finding) {
  Span clause = {0};
  LIST_EACH (note, finding->notes) {
    if (note.span.source)
      clause = note.span;
  }
  return clause;
}

/* A search for evidence may have told two faults apart that the proof saw at one place. */
static bool has_own_evidence(const Finding *finding) {
  return finding->witness || finding->path.count > 0 || finding->trace;
}

static bool have_same_cause(const Finding *one, const Finding *other) {
  if (one->kind != other->kind || (has_own_evidence(one) && has_own_evidence(other)))
    return false;
  if (finding_kind_verdict(one->kind) == VERDICT_UNKNOWN)
    return g_str_equal(one->message, other->message);
  if (one->kind == FINDING_STRONG || one->kind == FINDING_RELAXED || one->kind == FINDING_FRAME)
    return is_same_place(one->span, other->span);
  if (one->kind != FINDING_INVARIANT)
    return false;
  if (one->clue.formula || other->clue.formula)
    return one->clue.formula == other->clue.formula && is_same_place(one->span, other->span);
  return clause_of(one).source && is_same_place(clause_of(one), clause_of(other));
}

/* Says where else, or with which other exceptions, the cause of `kept` shows. */
static void note_others(Arena *arena, Finding *kept, FindingList group) {
  g_autoptr(GPtrArray) classes = g_ptr_array_new();
  g_autoptr(GString) names = g_string_new(NULL);
  kept->notes = LIST_COPY(arena, kept->notes);
  LIST_EACH (other, group) {
    const Class *exception = other.clue.exception;
    if (!is_same_place(other.span, kept->span)) {
      LIST_PUSH(arena, &kept->notes, (Note){.span = other.span, .message = "likewise here"});
    } else if (exception && exception != kept->clue.exception &&
               !g_ptr_array_find(classes, exception, NULL)) {
      g_ptr_array_add(classes, (void *)exception);
      g_string_append_printf(names, "%s`%s`", names->len > 0 ? ", " : "",
                             type_name(arena, type_of_class(library_public_class(exception))));
    }
  }
  if (names->len > 0)
    LIST_PUSH(arena, &kept->notes,
              (Note){.message = arena_format(arena, "likewise after %s", names->str)});
}

static Finding merge_group(Arena *arena, FindingList group) {
  Finding kept = group.items[0];
  LIST_EACH (finding, group) {
    if (has_own_evidence(&finding))
      kept = finding;
  }
  note_others(arena, &kept, group);
  return kept;
}

static bool fits_group(const Finding *finding, FindingList group) {
  LIST_EACH (member, group) {
    if (!have_same_cause(&member, finding))
      return false;
  }
  return true;
}

FindingList causes_merge(Arena *arena, FindingList findings) {
  LIST(FindingList) groups = {0};
  LIST_EACH (finding, findings) {
    uint32_t at = 0;
    while (at < groups.count && !fits_group(&finding, groups.items[at]))
      at++;
    if (at == groups.count)
      LIST_PUSH(arena, &groups, (FindingList){0});
    LIST_PUSH(arena, &groups.items[at], finding);
  }
  FindingList merged = {0};
  FindingList warnings = {0};
  LIST_EACH (group, groups) {
    Finding finding = merge_group(arena, group);
    bool is_error = finding_kind_verdict(finding.kind) == VERDICT_FAILED;
    LIST_PUSH(arena, is_error ? &merged : &warnings, finding);
  }
  LIST_APPEND(arena, &merged, warnings);
  return merged;
}
