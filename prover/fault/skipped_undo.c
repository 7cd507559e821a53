#include "prover/analysis/name_pattern.h"
#include "prover/fault/cell.h"
#include "prover/fault/evidence.h"

typedef struct Cell {
  const Object *holder;
  const Field *field;
} Cell;

static bool is_write_of(const Event *event, Cell cell) {
  return event->kind == EVENT_WRITE && event->object == cell.holder && event->key == cell.field;
}

static const Event *write_before(const Event *event, Cell cell) {
  while (event && !is_write_of(event, cell))
    event = event->earlier;
  return event;
}

typedef struct Mention {
  const Field *field;
  bool is_found;
} Mention;

static void note_mention(const Formula *formula, void *context) {
  Mention *mention = context;
  mention->is_found |= formula->kind == FORMULA_FIELD && formula->field == mention->field;
}

/* The prover's suspect about an inferred invariant over the field, or NULL. */
static const Finding *suspect_about(const Evidence *evidence, const Field *field) {
  LIST_EACH (suspect, evidence->suspects) {
    Mention mention = {.field = field};
    if (suspect.clue.formula)
      formula_walk(suspect.clue.formula, note_mention, &mention);
    if (mention.is_found)
      return &evidence->suspects.items[suspect_index];
  }
  return NULL;
}

/* When does the cell hold its value at rest? That is the one on entry. For a flag that the prover
 * knows to rest, an atomic flag and a `ThreadLocal`, it is also false or null. */
static const Term *is_at_rest(Evidence *evidence, PathState exit, Cell cell) {
  Search *search = evidence->search;
  const Term *now = path_state_read(search, exit, cell.holder, cell.field);
  const Term *before = path_state_read(search, (PathState){0}, cell.holder, cell.field);
  bool may_be_cleared = cell_is_stand_in(cell.field)
                            ? now->sort != SORT_INTEGER
                            : now->sort == SORT_BOOLEAN && suspect_about(evidence, cell.field);
  if (may_be_cleared && now->kind == TERM_CONSTANT && now->integer == 0)
    return term_boolean(search->terms, true);
  return term_equal(search->terms, now, before);
}

/* Does each normal exit leave the cell at rest, and some only by undoing `change`? */
static bool is_normally_undone(Evidence *evidence, Cell cell, const Event *change) {
  Search *search = evidence->search;
  bool is_undone = false;
  LIST_EACH (exit, evidence->exits) {
    if (exit.thrown.site.source || exit_is_thrown(exit))
      continue;
    if (!solver_knows(search->solver, exit.facts, is_at_rest(evidence, exit, cell)))
      return false;
    const Event *last = write_before(exit.log, cell);
    for (const Event *earlier = last ? write_before(last->earlier, cell) : NULL; earlier;
         earlier = write_before(earlier->earlier, cell))
      is_undone |=
          earlier->site.start == change->site.start && last->site.start != change->site.start;
  }
  return is_undone;
}

/* `failed = true; work(); failed = false;` differs from a skipped undo only in its name. */
static bool marks_failure(const Field *field, const Term *value) {
  g_autofree char *name = g_ascii_strdown(field->name, -1);
  return value->sort == SORT_BOOLEAN && term_is_true(value) &&
         pattern_matches("*fail*|*error*|*broken*|*corrupt*|*invalid*|*dirty*|*poison*|*abort*|"
                         "*unresolved*|*incomplete*|*inconsistent*",
                         name);
}

static void check_change(Evidence *evidence, PathState exit, const Event *change) {
  Search *search = evidence->search;
  Cell cell = {.holder = change->object, .field = change->key};
  bool is_old = cell.holder->is_entry || cell.holder == search->statics;
  if (!is_old || change->is_in_handler || write_before(exit.log, cell) != change ||
      change->site.start == exit.thrown.site.start ||
      path_state_read(search, exit, cell.holder, cell.field) != change->value ||
      !is_normally_undone(evidence, cell, change) ||
      !path_state_admits(search, exit, term_not(search->terms, is_at_rest(evidence, exit, cell))))
    return;
  const Field *named = cell_is_stand_in(cell.field) ? cell.holder->field : cell.field;
  Finding finding = {.kind = FINDING_INVARIANT,
                     .message = arena_format(
                         evidence->arena,
                         "an exception may leave `%s` changed, though each return puts it back",
                         named ? named->name : cell.holder->parameter->name),
                     .span = change->site,
                     .label = "changed here",
                     .hint = "put it back in a `finally` block"};
  const Finding *suspect = suspect_about(evidence, cell.field);
  if (suspect) {
    finding.message = suspect->message;
    finding.clue = suspect->clue;
  }
  if (search->method->access == ACCESS_PRIVATE && object_comes_from_parameter(cell.holder))
    finding.doubt = "the callers may discard that object after an exception";
  if (named && marks_failure(named, change->value)) {
    finding.doubt = "its name says that it marks a failure";
    finding.is_beyond_witnesses = true;
  }
  evidence_add(evidence, finding, exit, change->step);
}

void evidence_of_skipped_undos(Evidence *evidence) {
  LIST_EACH (exit, evidence->exits) {
    if (!exit_is_thrown(exit))
      continue;
    for (const Event *event = exit.log; event; event = event->earlier) {
      if (event->kind == EVENT_WRITE && event->is_cell)
        check_change(evidence, exit, event);
    }
  }
}
