#include "prover/analysis/calls/call_graph.h"
#include "prover/analysis/resources.h"
#include "prover/fault/evidence.h"
#include "prover/fault/kinship.h"
#include "prover/fault/run.h"

static const char FINALLY_HINT[] = "close it in a `finally` block, or with try-with-resources";

static bool is_left_open(Search *search, PathState exit, const Object *object) {
  if (exit.is_blind || path_state_find(exit, EVENT_RELEASE, object) ||
      path_state_find(exit, EVENT_GIVE, object))
    return false;
  return path_state_admits(search, exit,
                           term_distinct(search->terms, object->term, term_null(search->terms)));
}

static bool needs_closing(Search *search, const Object *object) {
  return object->class && !object->is_in_memory &&
         (resources_is_type(search->analysis, type_of_class(object->class)) ||
          g_str_has_prefix(object->class->name, "java.util.concurrent.") ||
          g_str_has_suffix(object->class->name, "flater"));
}

/* Fields */

/* Closing one field may have closed the other, if one was made from the other. */
static bool may_be_closed_through_kin(Search *search, PathState exit, const Field *field) {
  for (const Event *event = exit.log; event; event = event->earlier) {
    if (event->kind == EVENT_RELEASE && event->object->field &&
        event->object->source == search->self &&
        kinship_relates(search->analysis, search->arena, search->method->owner,
                        event->object->field, field))
      return true;
  }
  return false;
}

/* `close()` must release its fields whatever throws. Another method has that duty only among its
 * own releases. A callee that holds both the throw and the release answers for them itself. */
static void check_field(Evidence *evidence, PathState normal, const Event *release) {
  Search *search = evidence->search;
  const Field *field = release->object->field;
  bool is_close = search->method->intrinsic == INTRINSIC_CLOSE;
  LIST_EACH (exit, evidence->exits) {
    Throw thrown = exit.thrown;
    bool is_among_releases = thrown.released && thrown.released->source == search->self;
    if (!thrown.site.source || thrown.is_by_callback || !(is_close || is_among_releases) ||
        thrown.site.start == release->site.start || !is_left_open(search, exit, release->object) ||
        !evidence_are_alternatives(evidence, exit, normal))
      continue;
    Finding finding = {.kind = FINDING_LEAK,
                       .span = thrown.site,
                       .message = arena_format(evidence->arena,
                                               "an exception may leave `%s()` with `%s` still open",
                                               search->method->name, field->name),
                       .label = "thrown here",
                       .hint = FINALLY_HINT,
                       .clue = {.field = field, .resource = field->type.class}};
    if (may_be_closed_through_kin(search, exit, field))
      finding.doubt = "another field that was closed may wrap it";
    else if (kinship_is_view_of_owner(search->analysis, search->arena, field))
      finding.doubt = "it is made from `this`, and may hold nothing of its own";
    evidence_add(evidence, finding, exit, NULL);
    return;
  }
}

static void check_fields(Evidence *evidence) {
  Search *search = evidence->search;
  FieldList checked = {0};
  LIST_EACH (normal, evidence->exits) {
    for (const Event *event = normal.log; event && !normal.thrown.site.source;
         event = event->earlier) {
      const Object *object = event->object;
      if (event->kind != EVENT_RELEASE || !event->is_sure || !object->is_entry || !object->field ||
          object->source != search->self || !needs_closing(search, object) ||
          field_list_has(checked, object->field))
        continue;
      uint32_t known = evidence->shown.count;
      check_field(evidence, normal, event);
      if (evidence->shown.count > known)
        LIST_PUSH(search->arena, &checked, object->field);
    }
  }
}

/* Loops */

static void check_loops(Evidence *evidence) {
  LIST_EACH (exit, evidence->exits) {
    Throw thrown = exit.broken_loop;
    if (!thrown.released || thrown.is_by_callback || exit.is_blind)
      continue;
    Finding finding = {.kind = FINDING_LEAK,
                       .span = thrown.site,
                       .message = "if this throws, the loop leaves the rest open",
                       .label = "thrown here",
                       .hint =
                           "catch each exception within the loop, and throw the first after it"};
    if (object_comes_from_parameter(thrown.released))
      finding.doubt = "the caller may close the rest";
    evidence_add(evidence, finding, exit, NULL);
  }
}

/* Parameters */

static bool is_closed_instead(Evidence *evidence, PathState open, const Object *parameter) {
  LIST_EACH (exit, evidence->exits) {
    const Event *release = path_state_find(exit, EVENT_RELEASE, parameter);
    if (release && release->is_sure && release->site.start != open.thrown.site.start &&
        evidence_are_alternatives(evidence, open, exit))
      return true;
  }
  return false;
}

static void check_parameter(Evidence *evidence, const Object *parameter) {
  Search *search = evidence->search;
  if (!needs_closing(search, parameter) || parameter->parameter->ownership != OWNERSHIP_UNSTATED)
    return;
  LIST_EACH (exit, evidence->exits) {
    if (!exit_is_thrown(exit) || exit.thrown.is_by_callback ||
        !is_left_open(search, exit, parameter) || !is_closed_instead(evidence, exit, parameter))
      continue;
    Finding finding = {.kind = FINDING_LEAK,
                       .span = exit.thrown.site,
                       .message = arena_format(evidence->arena,
                                               "`%s` is closed on some exits, and not after this",
                                               parameter->parameter->name),
                       .label = "thrown here",
                       .hint = FINALLY_HINT,
                       .doubt = "the caller may close it; `@Owning` or `@NotOwning` would say"};
    evidence_add(evidence, finding, exit, NULL);
    return;
  }
}

/* Fields that are overwritten */

static bool always_opens(Verifier *verifier, const Method *constructor, const Field *field) {
  Search *search = search_new(verifier, constructor);
  PathStateList exits = run_method(search);
  uint32_t opening = 0;
  uint32_t returning = 0;
  LIST_EACH (exit, exits) {
    if (exit_is_thrown(exit))
      continue;
    returning++;
    opening += custody_leads_to_open(search, exit,
                                     TERMS(path_state_read(search, exit, search->self, field)));
  }
  search_free(search);
  return returning > 0 && opening == returning;
}

static bool is_opened_by_constructor(Evidence *evidence, const Field *field) {
  ledger_note(evidence->search->analysis->ledger, DEPENDS_ON_METHODS, field->owner);
  LIST_EACH (method, field->owner->methods) {
    if (method->kind == METHOD_CONSTRUCTOR && method->body &&
        always_opens(evidence->verifier, method, field))
      return true;
  }
  return false;
}

static bool has_passed_over_code(PathState exit) {
  return path_state_find(exit, EVENT_HAVOC, NULL) != NULL;
}

/* A private method may be called only once the field is closed, so its callers answer for it. */
static void check_overwrites(Evidence *evidence, PathState exit) {
  Search *search = evidence->search;
  if (exit.thrown.site.source || search->method->access == ACCESS_PRIVATE ||
      has_passed_over_code(exit) || path_state_find(exit, EVENT_RELEASE, search->self))
    return;
  for (const Event *write = exit.log; write; write = write->earlier) {
    const Field *field = write->key;
    if (write->kind != EVENT_WRITE || write->object != search->self ||
        !resources_is_type(search->analysis, field->type))
      continue;
    const Term *old = path_state_read(search, (PathState){0}, search->self, field);
    ObjectList kept = custody_reach(search, exit, TERMS(search->self->term, exit.value));
    if (objects_have(kept, search_object(search, old)) ||
        !is_left_open(search, exit, search_object(search, old)) ||
        may_be_closed_through_kin(search, exit, field) ||
        (field->ownership != OWNERSHIP_OWNING && !is_opened_by_constructor(evidence, field)))
      continue;
    Finding finding = {
        .kind = FINDING_LEAK,
        .span = write->site,
        .message =
            arena_format(evidence->arena, "`%s` is overwritten while it may be open", field->name),
        .label = "overwritten here",
        .hint = "close it first"};
    if (exit.has_branched)
      finding.doubt = "the conditions on the way may hold only once it is closed";
    else if (search->method->access != ACCESS_PUBLIC &&
             call_graph_callers(search->analysis, search->method, false).count > 0)
      finding.doubt = "its callers may close it first";
    evidence_add(evidence, finding, exit, write->step);
  }
}

void evidence_of_skipped_releases(Evidence *evidence) {
  Search *search = evidence->search;
  check_loops(evidence);
  LIST_EACH (parameter, search->parameters)
    check_parameter(evidence, parameter);
  if (!search->self || search->self->is_new)
    return;
  check_fields(evidence);
  LIST_EACH (exit, evidence->exits)
    check_overwrites(evidence, exit);
}
