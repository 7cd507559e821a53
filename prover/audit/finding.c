#include "prover/audit/finding.h"

#include "core/machine/unsafe/operation.h"

FindingKind finding_kind_of_obligation(const Obligation *obligation) {
  static const FindingKind KINDS[] = {
      [MEMORY_VALID] = FINDING_IN_BOUNDS, [MEMORY_INITIALISED] = FINDING_INITIALISED,
      [MEMORY_ALIGNED] = FINDING_ALIGNED, [MEMORY_ALLOCATED] = FINDING_ALLOCATED,
      [MEMORY_TYPED] = FINDING_TYPED,
  };
  if (!class_is_unsafe(obligation->call->call.method->owner) || obligation->tests.count == 0)
    return FINDING_PRECONDITION;
  return KINDS[obligation->tests.items[0].test];
}

static const char *fault_of(FindingKind kind) {
  switch (kind) {
  case FINDING_IN_BOUNDS:
    return "leaves its array or its block";
  case FINDING_ALLOCATED:
    return "is given an address that is not of a live block";
  case FINDING_INITIALISED:
    return "reads native memory that was never written";
  case FINDING_ALIGNED:
    return "is not aligned";
  case FINDING_NON_NULL:
    return "has a null base";
  case FINDING_TYPED:
    return "does not match the type of its field or elements";
  default:
    return "does not meet a safety constraint";
  }
}

Finding finding_of_obligation(Arena *arena, const Obligation *obligation, FindingKind kind) {
  const Method *callee = obligation->call->call.method;
  Finding finding = {.kind = kind,
                     .span = obligation->call->span,
                     .message =
                         arena_format(arena, "this call of `%s` %s", callee->name, fault_of(kind))};
  if (kind == FINDING_PRECONDITION)
    LIST_PUSH(arena, &finding.notes,
              (Note){.span = obligation->constraint->span, .message = "this is the constraint"});
  for (const Frame *frame = obligation->frame; frame->caller; frame = frame->caller) {
    if (origin_is_source(frame->caller->method->origin))
      LIST_PUSH(arena, &finding.notes,
                (Note){.span = frame->call,
                       .message = arena_format(arena, "reached through this call, in `%s`",
                                               method_title(arena, frame->caller->method))});
  }
  return finding;
}

Finding finding_of_doubt(Arena *arena, const Obligation *obligation) {
  FindingKind kind = finding_kind_of_obligation(obligation);
  Finding finding = finding_of_obligation(arena, obligation, kind);
  finding.kind = FINDING_LIMIT;
  finding.message = arena_format(arena, "neither ruled out nor shown: %s", finding.message);
  return finding;
}
