/* Where `strong` is required, any change that an exception leaves behind is a fault. */
#include "prover/fault/cell.h"
#include "prover/fault/evidence.h"

/* Was it there on entry, as far as the path tells? */
static bool is_old(const Search *search, const Object *object) {
  while (!object->is_entry && (object->is_element || object->field) && object->source)
    object = object->source;
  return object->is_entry || object == search->statics;
}

/* Code that is passed over may have put it back. */
static bool is_last_word(PathState exit, const Event *change) {
  for (const Event *event = exit.log; event != change; event = event->earlier) {
    if (event->kind == EVENT_HAVOC ||
        (event->kind == EVENT_WRITE && event->object == change->object &&
         event->key == change->key))
      return false;
  }
  return true;
}

static void check_change(Evidence *evidence, PathState exit, const Event *change) {
  Search *search = evidence->search;
  const Field *field = change->key;
  const Field *named = cell_is_stand_in(field) ? change->object->field : field;
  if (!named || !is_old(search, change->object) || !is_last_word(exit, change))
    return;
  const Term *before = path_state_read(search, (PathState){0}, change->object, field);
  if (!path_state_admits(search, exit, term_distinct(search->terms, before, change->value)))
    return;
  Finding finding = {
      .kind = FINDING_STRONG,
      .span = change->site,
      .message = arena_format(evidence->arena, "an exception may leave `%s` changed", named->name),
      .label = "changed here",
      .hint = "change it after the last step that can throw, or put it back in a handler"};
  evidence_add(evidence, finding, exit, change->step);
}

static bool has_write_in_callee(PathState exit, const Event *change) {
  for (const Event *event = exit.log; event; event = event->earlier) {
    if (event->kind == EVENT_WRITE && event->is_in_callee && event->object == change->object &&
        event->key == change->key)
      return true;
  }
  return false;
}

/* With no failure of the prover's to confirm, only the plainest paths count: the method alone
 * makes the change, and the exception is declared or is thrown by code that we see. */
void evidence_of_torn_state(Evidence *evidence, bool has_failed) {
  LIST_EACH (exit, evidence->exits) {
    if (!exit_is_thrown(exit) || (exit.thrown.is_by_callback && !has_failed))
      continue;
    for (const Event *event = exit.log; event; event = event->earlier) {
      if (event->kind == EVENT_WRITE && event->is_cell &&
          (has_failed || !has_write_in_callee(exit, event)))
        check_change(evidence, exit, event);
    }
  }
}
