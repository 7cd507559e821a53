#include "front/witness/oracle/cause.h"

#include "front/witness/oracle/oracle.h"

static bool is_same_place(Span one, Span other) {
  return one.source == other.source && one.start == other.start && one.end == other.end;
}

static bool lies_within(Span inner, Span outer) {
  return inner.source == outer.source && outer.start <= inner.start && inner.end <= outer.end;
}

/* Where the finding's place is a call, its first note may lead into the callee. */
static Span innermost_place(const Finding *finding) {
  bool leads_in =
      finding->notes.count > 0 && g_str_has_prefix(finding->notes.items[0].message, "here, in ");
  return leads_in ? finding->notes.items[0].span : finding->span;
}

static bool has_site(CallSites calls, Span wanted) {
  LIST_EACH (call, calls) {
    if (is_same_place(call, wanted))
      return true;
  }
  return false;
}

/* Without the library's marks, the JDK's own source does not tell which classes need closing. */
static bool counts_as_loss(const Class *lost) {
  return lost->origin != ORIGIN_SOURCEPATH || !g_str_has_prefix(lost->name, "java.");
}

/* A finding that names no resource stands for any that the method itself lets go of. What a callee
 * loses is that callee's fault. */
static bool speaks_of(const Method *method, const Finding *leak, const Loss *loss) {
  if (!leak->span.source || leak_sort(leak) == LEAK_OF_ANYTHING)
    return lies_within(loss->site, method->span);
  /* A stand-in may have answered the call, in place of the callee that the finding leads into. */
  if (loss->history.giver && is_same_place(LIST_LAST(loss->history.route), leak->span))
    return true;
  LIST_EACH (calls, loss->acquisitions) {
    if (has_site(calls, leak->span) && has_site(calls, innermost_place(leak)))
      return true;
  }
  return false;
}

const Loss *cause_find_loss(const Method *method, const Finding *leak, LossList losses) {
  if (leak->kind != FINDING_LEAK || leak->clue.field)
    return NULL;
  LIST_EACH (loss, losses) {
    if (counts_as_loss(loss.class) && speaks_of(method, leak, &loss))
      return &losses.items[loss_index];
  }
  return NULL;
}

/* A replay has a program of its own, so fields are compared by name. */
const OpenField *cause_find_field(const Finding *leak, OpenFieldList fields) {
  const Field *wanted = leak->clue.field;
  if (leak->kind != FINDING_LEAK || leak_sort(leak) != LEAK_OF_FIELD)
    return NULL;
  LIST_EACH (open, fields) {
    if (g_str_equal(open.field->name, wanted->name) &&
        g_str_equal(open.field->owner->binary_name, wanted->owner->binary_name))
      return &fields.items[open_index];
  }
  return NULL;
}

static const char *place_name(Arena *arena, const Program *program, const Method *fallback,
                              Span place) {
  const Method *around = NULL;
  LIST_EACH (class, program->classes) {
    LIST_EACH (method, class->methods) {
      if (place.source && lies_within(place, method->span) &&
          (!around || lies_within(method->span, around->span)))
        around = method;
    }
  }
  const Method *named = around ? around : fallback;
  return arena_format(arena, "%s.%s+%u", named->owner->binary_name, named->signature,
                      place.start - (around ? around->span.start : 0));
}

/* A write or a `lock()` in a callee is that callee's fault only if the throw is in it too. */
static Span place_to_mend(const Finding *finding) {
  return is_same_place(finding->span, finding->clue.thrown) ? innermost_place(finding)
                                                            : finding->span;
}

const char *cause_name(Arena *arena, const Program *program, const Method *method,
                       const Finding *finding, const ReplayOutcome *outcome) {
  const char *kind = finding_kind_name(finding->kind);
  const OpenField *open = cause_find_field(finding, outcome->open_fields);
  if (open) {
    const Method *culprit = open->culprit ? open->culprit : method;
    return arena_format(arena, "%s of %s in %s.%s", kind, open->nearest->name,
                        culprit->owner->binary_name, culprit->signature);
  }
  const Loss *loss = cause_find_loss(method, finding, outcome->losses);
  return arena_format(arena, "%s at %s", kind,
                      place_name(arena, program, loss ? loss->culprit : method,
                                 loss ? loss->site : place_to_mend(finding)));
}

const char *cause_of_path(Arena *arena, const Program *program, const Method *method,
                          const Finding *finding) {
  const char *kind = finding_kind_name(finding->kind);
  const Field *field = finding->clue.field;
  if (finding->kind == FINDING_LEAK && field && !field->is_counted)
    return arena_format(arena, "%s of %s in %s.%s", kind, field->name, method->owner->binary_name,
                        method->signature);
  return arena_format(arena, "%s at %s", kind, place_name(arena, program, method, finding->span));
}
