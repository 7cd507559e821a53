#include "prover/engine/guarantee/unchanged.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/field_set.h"
#include "prover/engine/contract/abstraction.h"
#include "prover/engine/explain/counterexample.h"
#include "prover/engine/explain/library_names.h"
#include "prover/engine/explain/notation.h"
#include "prover/engine/state/contents.h"
#include "prover/engine/state/obligation.h"

typedef struct Check {
  FindingKind kind;
  Baseline baseline;
  RegionList allowed;
  const Memory *other; /* for `relaxed`: any other memory that meets the contract */
  Span clause;
  const char *rule; /* what the clause says */
  FieldList exempt;
} Check;

/* `try (…)` adds to the suppressed exceptions of whatever a callee throws. That is no old
 * location unless the callee keeps an exception in stock, which unseen code is taken not to. */
static const Term *is_in_thrown_exception(Proof *proof, State state, Place place) {
  TermTable *terms = proof->terms;
  const Term *is_thrown = term_boolean(terms, false);
  if (place.field->owner != proof->program->throwable ||
      effects_of_body(proof->analysis, proof->method)->uses_old_exceptions)
    return is_thrown;
  LIST_EACH (exception, proof->symbols->thrown) {
    if (!term_mentions(terms, place.object, exception) ||
        solver_knows(proof->solver, state.path,
                     term_not(terms, value_is_newer(proof, exception, 0))))
      continue;
    is_thrown = term_or(terms, is_thrown, term_equal(terms, place.object, exception));
    proof_assumes(proof, (Assumption){.kind = ASSUMES_NEW_EXCEPTION});
  }
  return is_thrown;
}

static const Term *breach(Proof *proof, State state, const Check *check, Difference difference) {
  TermTable *terms = proof->terms;
  /* A model field that nothing represents stands for state that we cannot see. */
  const Field *field = difference.place.field;
  if (!field_is_stored(field) && abstraction_is_represented(proof->program, field))
    return term_boolean(terms, false);
  /* A class whose initialiser has thrown is never used again. */
  if (field->is_static && proof->method && proof->method == field->owner->initializer)
    return term_boolean(terms, false);
  const Term *is_excused = term_or(terms, regions_contain(proof, check->allowed, difference.place),
                                   is_in_thrown_exception(proof, state, difference.place));
  if (check->other) {
    const Term *other = memory_read(proof, check->other, difference.place);
    is_excused = term_or(terms, is_excused, term_equal(terms, other, difference.after));
  }
  return term_and(terms, difference.condition, term_not(terms, is_excused));
}

const Term *unchanged_breach(Proof *proof, State state, Difference difference) {
  return breach(proof, state, &(Check){0}, difference);
}

static const char *headline(Proof *proof, State state, const Check *check, const char *location,
                            Answer answer) {
  if (check->kind == FINDING_FRAME)
    return arena_format(proof->arena, "%s may change, but is not assignable", location);
  const char *exception =
      counterexample_exception(proof, object_class(proof, state.value), state.thrown, answer);
  return arena_format(proof->arena, "%s may have changed when %s escapes%s", location, exception,
                      check->other ? ", and the contract does not fix its value" : "");
}

/* `shown` is the place of the difference, as the message names it. */
static void note_values(Proof *proof, Finding *finding, const Check *check, Difference difference,
                        Place shown) {
  bool is_hidden = notation_is_hidden(proof, shown);
  const char *query = notation_query(proof, shown);
  if (is_hidden && shown.field->is_ghost && check->kind != FINDING_STRONG)
    proof_note(proof, finding, (Span){0}, "a contract calls this part of it `%s`",
               shown.field->name);
  bool is_opaque = is_hidden ? !query : shown.field->is_ghost && library_hides_field(shown.field);
  if (field_is_unnamed(shown.field) || is_opaque)
    return;
  const char *location =
      is_hidden ? arena_format(proof->arena, "`%s`", query) : notation_place(proof, shown);
  const char *before = counterexample_value(proof, difference.before, difference.place.field->type);
  const char *after = counterexample_value(proof, difference.after, difference.place.field->type);
  /* The model may be a later one, in which another location changes. */
  if (!before || !after || g_str_equal(before, after))
    return;
  proof_note(proof, finding, (Span){0}, "%s is %s before and %s after", location, before, after);
  if (!check->other)
    return;
  const Term *other = memory_read(proof, check->other, difference.place);
  const char *allowed = counterexample_value(proof, other, difference.place.field->type);
  if (allowed)
    proof_note(proof, finding, (Span){0}, "the contract also allows %s", allowed);
}

static void report(Proof *proof, State state, const Check *check, Difference difference,
                   const Term *goal, Answer answer) {
  const Change *change =
      answer == ANSWER_UNKNOWN
          ? NULL
          : memory_last_change(proof, state.memory, check->baseline.memory, difference.place);
  Place shown =
      answer == ANSWER_UNKNOWN ? difference.place : counterexample_place(proof, difference.place);
  Complaint complaint = {check->kind, change ? change->site : NULL,
                         headline(proof, state, check, notation_place(proof, shown), answer)};
  if (change)
    complaint.label = change->footprint ? "may be written here" : "written here";
  Finding *finding = obligation_fail(proof, state, goal, answer, complaint);
  if (!finding)
    return;
  finding->clue.field = difference.place.field->owner ? difference.place.field : NULL;
  if (check->kind != FINDING_FRAME)
    counterexample_note_throw(proof, finding, state, "then ");
  note_values(proof, finding, check, difference, shown);
  proof_note(proof, finding, check->clause, "%s", check->rule);
}

/* A version that is exempt no longer vouches for the contents, so they are compared themselves. */
static void add_contents(Proof *proof, State state, const Check *check,
                         DifferenceList *differences) {
  DifferenceList versions = *differences;
  LIST_EACH (version, versions) {
    if (!field_list_has(check->exempt, version.place.field))
      continue;
    FieldList fields = contents_fields(proof, version.place.field);
    LIST_EACH (field, fields) {
      Region region = version.region;
      region.field = field;
      Difference difference = difference_within(proof, state.memory, check->baseline, region);
      difference.condition =
          term_and(proof->terms, difference.condition, contents_apply_to(proof, difference.place));
      if (!term_is_false(difference.condition))
        LIST_PUSH(proof->arena, differences, difference);
    }
  }
}

static void run_check(Proof *proof, State state, const Check *check) {
  DifferenceList differences = differences_from(proof, state.memory, check->baseline);
  add_contents(proof, state, check, &differences);
  TermList breaches = {0};
  LIST_EACH (difference, differences)
    LIST_PUSH(proof->arena, &breaches, breach(proof, state, check, difference));
  const Term *goal = term_not(proof->terms, term_any(proof->terms, breaches));
  Answer answer = obligation_decide(proof, state, goal);
  if (answer == ANSWER_PROVED)
    return;
  uint32_t culprit = 0;
  for (uint32_t index = breaches.count; index-- > 0;) {
    const Term *value =
        answer == ANSWER_UNKNOWN ? NULL : obligation_model_value(proof, breaches.items[index]);
    if (value ? term_is_true(value) : !term_is_false(breaches.items[index]))
      culprit = index;
  }
  report(proof, state, check, differences.items[culprit], goal, answer);
}

/*    for each old location l outside A:   P |- M[l] = M0[l]
 *   --------------------------------------------------------- FRAME
 *    assignable A
 */
void unchanged_check_outside(Proof *proof, State state, Baseline baseline, RegionList allowed,
                             Span span) {
  const char *rule = span.source ? "only this may change" : "a `pure` method may change nothing";
  run_check(proof, state, &(Check){FINDING_FRAME, baseline, allowed, NULL, span, rule});
}

void unchanged_check_frame(Proof *proof, const CheckedCase *checked, State exit) {
  Span span =
      checked->specification->is_pure ? (Span){0} : checked->promise->written->assignable.span;
  if (checked->is_bounded)
    unchanged_check_outside(proof, exit, checked->baseline, checked->assignable, span);
}

/* Adds to `exit` that a second memory meets the contract for the same entry and flow. */
static const Memory *other_outcome(Proof *proof, const CheckedCase *checked, State *exit) {
  TermTable *terms = proof->terms;
  Footprint footprint =
      checked->is_bounded ? footprint_of_regions(proof, checked->assignable) : (Footprint){0};
  /* A constructor may always write its own object. */
  footprint.constructed = checked->scope.constructed;
  footprint.constructor = proof->method->owner;
  State other = *exit;
  other.memory = memory_havoc(proof, checked->baseline.memory, footprint,
                              proof_reserve_addresses(proof), SOURCE_LOCAL, NULL);
  other.value =
      value_fresh(proof, "\\exception", type_of_class(proof->program->throwable), SOURCE_LOCAL);
  const Term *is_alike =
      term_equal(terms, object_class(proof, other.value), object_class(proof, exit->value));
  other =
      state_assume(proof, other, term_and(terms, value_is_non_null(proof, other.value), is_alike));
  bool has_invariants =
      clauses_keep_invariants_on_throw(checked->specification, checked->strongest);
  Assertion assertion = checked_case_assertion(proof, checked, &other, has_invariants);
  const Term *meets_contract = produce_as_fact(proof, &other, assertion, NULL);
  exit->path = state_assume(proof, other, meets_contract).path;
  return other.memory;
}

/*    for each old location l:   P |- M[l] = M0[l]
 *   ----------------------------------------------- STRONG
 *
 *    for each old location l:   P && Contract(M') |- M[l] = M0[l] || M[l] = M'[l]
 *   ------------------------------------------------------------------------------ RELAXED
 */
void unchanged_check_level(Proof *proof, const CheckedCase *checked, Level level, State exit) {
  Check check = {.kind = FINDING_STRONG,
                 .baseline = checked->baseline,
                 .allowed = contents_exempt(proof, level.exempt),
                 .clause = level.span,
                 .rule = "`strong` allows no change",
                 .exempt = level.exempt};
  if (level.guarantee == GUARANTEE_RELAXED) {
    check.kind = FINDING_RELAXED;
    check.rule = "`relaxed` allows only a change whose outcome the contract fixes";
    check.other = other_outcome(proof, checked, &exit);
  }
  run_check(proof, exit, &check);
}
