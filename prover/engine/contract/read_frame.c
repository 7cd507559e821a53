#include "prover/engine/contract/read_frame.h"

#include "prover/analysis/reliance.h"
#include "prover/analysis/written_invariant.h"
#include "prover/engine/contract/abstraction.h"
#include "prover/engine/state/location_set.h"
#include "prover/engine/state/object.h"
#include "prover/engine/state/obligation.h"
#include "prover/engine/state/value.h"

/* How many checks may wait for each other. */
enum { MAX_NESTED_CHECKS = 4 };

/* The check */

static Evaluator evaluator_at(Proof *proof, const Memory *memory, const Term *self,
                              Byproducts *byproducts) {
  Moment moment = {.memory = memory, .clock = memory_clock(memory)};
  return evaluator_new(proof, (Scope){.now = moment, .old = moment, .self = self}, byproducts);
}

static const Term *value_framed(Evaluator *evaluator, const ReadFrame *frame, const Term *object,
                                const Class *class) {
  if (!frame->field)
    return abstraction_invariant(evaluator, object, type_of_class(class));
  return abstraction_model_field(evaluator, (Place){.field = frame->field, .object = object},
                                 class);
}

/* Where no class says what the field is, only code that we do not see could break the clause. */
static const Term *kept_by_unseen(Proof *proof, const FrameCheck *check, const Memory *later) {
  Place place = {.field = check->frame->field, .object = check->self};
  const Term *is_unseen = abstraction_is_unrepresented(proof, place);
  if (!solver_knows(proof->solver, NULL,
                    term_or(proof->terms, value_is_null(proof, check->self),
                            term_not(proof->terms, is_unseen))))
    proof_assumes(proof, (Assumption){.kind = ASSUMES_READ_FRAME, .class = check->frame->owner});
  const Term *before = abstraction_unknown_field(proof, place, proof->symbols->entry_memory);
  return term_implies(
      proof->terms, is_unseen,
      term_equal(proof->terms, before, abstraction_unknown_field(proof, place, later)));
}

/*    Inv(this) in M      M' is M with anything changed outside the frame
 *   ---------------------------------------------------------------------- ACCESSIBLE
 *    f(this) in M'  =  f(this) in M
 */
static void check_frame(Proof *proof, const FrameCheck *check) {
  const ReadFrame *frame = check->frame;
  if (invariants_of(proof->analysis, frame->owner)->is_spatial ||
      (frame->field && frame->field->is_static)) {
    proof_lacks(
        proof, frame->name_span,
        "`accessible` is not supported for a static field, or with an invariant that owns heap");
    return;
  }
  State state = {.memory = proof->symbols->entry_memory};
  state = state_assume(proof, state, value_is_non_null(proof, check->self));
  Byproducts byproducts = {0};
  Evaluator before = evaluator_at(proof, state.memory, check->self, &byproducts);
  state = state_assume(proof, state,
                       abstraction_invariant(&before, check->self, type_of_class(frame->owner)));
  RegionList regions = {0};
  set_add_regions(proof, evaluate(&before, frame->locations), &regions);
  const Term *old_value =
      frame->field ? value_framed(&before, frame, check->self, frame->owner) : NULL;

  const Site *site =
      arena_copy(proof->arena, &(Site){.span = frame->locations->span}, sizeof *site);
  state.memory =
      memory_havoc(proof, state.memory, footprint_sparing(proof, (Footprint){0}, regions),
                   proof_reserve_addresses(proof), SOURCE_LOCAL, site);
  Evaluator after = evaluator_at(proof, state.memory, check->self, &byproducts);
  const Term *goal = value_framed(&after, frame, check->self, frame->owner);
  if (frame->field) {
    goal = abstraction_equal(proof, frame->field->type, old_value, goal);
    state = state_assume(proof, state, kept_by_unseen(proof, check, state.memory));
  }
  state = state_assume(proof, state, term_all(proof->terms, byproducts.facts));
  const char *subject =
      frame->field ? arena_format(proof->arena, "`%s`", frame->name) : "the invariant";
  Complaint complaint = {
      .kind = FINDING_FRAME,
      .site = site,
      .message =
          arena_format(proof->arena, "%s may depend on a location that is not accessible", subject),
      .label = "only this may be read"};
  Finding *finding = obligation_check(proof, &state, goal, complaint);
  if (finding && frame->measure.count == 0)
    finding->hint = "list all that it reads; if its definition recurs, add `\\measured_by`";
}

static Result proof_of(Verifier *verifier, Arena *arena, const ReadFrame *frame,
                       const FrameCheck *outer) {
  Result result = {0};
  FrameCheck check = {.frame = frame, .outer = outer};
  Proof *proof =
      proof_new(verifier, frame->name_span, (Policy){.frame_check = &check}, &result, arena);
  check.self = value_fresh(proof, "this", type_of_class(frame->owner), SOURCE_ENTRY);
  check_frame(proof, &check);
  proof_free(proof);
  result.verdict = findings_verdict(result.findings);
  return result;
}

Result read_frame_prove(Verifier *verifier, Arena *arena, const ReadFrame *frame) {
  return proof_of(verifier, arena, frame, NULL);
}

/* Which clauses a proof may use */

/* The result of the check. One that another check needs must do without that one, so it is not
 * kept for others. NULL if it is under way. */
static const Result *result_for(Proof *proof, const ReadFrame *frame) {
  Verifier *verifier = proof->verifier;
  uint32_t depth = 0;
  for (const FrameCheck *check = proof->policy.frame_check; check; check = check->outer) {
    if (check->frame == frame || ++depth == MAX_NESTED_CHECKS)
      return NULL;
  }
  if (depth > 0) {
    Result result = proof_of(verifier, proof->arena, frame, proof->policy.frame_check);
    return arena_copy(proof->arena, &result, sizeof result);
  }
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_RECORD, frame);
  const Result *known = g_hash_table_lookup(verifier->theorems, frame);
  if (!known) {
    ledger_open(verifier->analysis->ledger, DEPENDS_ON_RECORD, frame);
    Result result = proof_of(verifier, verifier->arena, frame, NULL);
    ledger_close(verifier->analysis->ledger);
    known = arena_copy(verifier->arena, &result, sizeof result);
    g_hash_table_insert(verifier->theorems, (void *)frame, (void *)known);
  }
  return known;
}

typedef struct Circle {
  Proof *proof;
  bool is_found;
} Circle;

static void note_call(const Formula *formula, void *context) {
  Circle *circle = context;
  if (formula->kind == FORMULA_CALL && !circle->is_found &&
      formula->method->origin != ORIGIN_LIBRARY)
    circle->is_found =
        reliance_exists(circle->proof->analysis, formula->method, circle->proof->method);
}

static void note_calls(const Formula *formula, void *circle) {
  formula_walk(formula, note_call, circle);
}

/* The checks use the contracts of the methods that the clauses of classes call. So the proof of
 * such a method, or of one that it rests on, must not use what they show. */
static bool is_needed_by_checks(Proof *proof) {
  static const bool ANSWERS[] = {false, true};
  if (!proof->method)
    return !proof->policy.frame_check; /* a method's proof may rest on any lemma */
  const void **answer = proof_memo(proof, (MemoKey){MEMO_READ_FRAME, {proof->method}});
  if (!*answer) {
    Circle circle = {.proof = proof};
    LIST_EACH (class, proof->program->classes)
      class_each_formula(class, note_calls, &circle);
    *answer = &ANSWERS[circle.is_found];
  }
  return *(const bool *)*answer;
}

static bool is_under_proof(const Proof *proof, const ReadFrame *frame) {
  return proof->policy.frame_check && proof->policy.frame_check->frame == frame;
}

static bool may_use(Proof *proof, const ReadFrame *frame) {
  static const Result REFUSED = {.verdict = VERDICT_UNKNOWN};
  if (is_under_proof(proof, frame))
    return frame->measure.count > 0;
  const FrameCheck *check = proof->policy.frame_check;
  if (proof->policy.purpose == PURPOSE_RESOURCES || is_needed_by_checks(proof) ||
      (check && check->frame->field && !frame->field))
    return false;
  const void **known = proof_memo(proof, (MemoKey){MEMO_READ_FRAME, {frame}});
  if (!*known) {
    const Result *found = result_for(proof, frame);
    *known = found ? found : &REFUSED;
  }
  const Result *result = *known;
  if (result->verdict != VERDICT_PROVED)
    return false;
  LIST_EACH (assumption, result->assumes)
    proof_assumes(proof, assumption);
  return true;
}

/* The rule */

Evaluator read_frame_evaluator(Proof *proof, Ancestor ancestor, Byproducts *byproducts) {
  Evaluator evaluator = evaluator_at(proof, ancestor.memory, NULL, byproducts);
  evaluator.skips_read_frames = true;
  return evaluator;
}

/* No frame needs to list a final field. Setting one matters only if the arguments can lead to its
 * object. */
static const Term *leaves_finals(Proof *proof, const Term *object, Integer clock,
                                 TermList arguments) {
  TermTable *terms = proof->terms;
  const Allocation *allocation = object_allocation(proof, object);
  const Term *is_out_of_reach = term_boolean(terms, allocation && !allocation->has_escaped);
  TermList hidden = object_hidden(proof);
  LIST_EACH (argument, arguments) {
    for (uint32_t index = 0; argument->sort == SORT_REFERENCE && index < hidden.count; index++)
      is_out_of_reach =
          term_and(terms, is_out_of_reach, term_distinct(terms, argument, hidden.items[index]));
    if (argument->sort == SORT_SEQUENCE)
      is_out_of_reach = term_boolean(terms, false);
  }
  return term_or(terms, value_is_newer(proof, object, clock), is_out_of_reach);
}

static const Term *is_missed_by(Proof *proof, Change change, const Term *set, Integer clock,
                                TermList arguments) {
  TermTable *terms = proof->terms;
  if (!change.footprint) {
    const Term *is_missed = term_or(terms, value_is_newer(proof, change.place.object, clock),
                                    term_not(terms, set_contains(proof, set, change.place)));
    if (!change.place.field->is_final)
      return is_missed;
    return term_and(terms, is_missed, leaves_finals(proof, change.place.object, clock, arguments));
  }
  Place any = set_any_place(proof);
  const Term *is_spared = term_not(terms, footprint_contains(proof, change.footprint, any));
  const Term *is_missed =
      set_all(proof, set, any, term_or(terms, value_is_newer(proof, any.object, clock), is_spared));
  const Term *constructed = change.footprint->constructed;
  if (!constructed)
    return is_missed;
  const Term *is_outside = set_all(proof, set, any, term_distinct(terms, any.object, constructed));
  const Term *is_unrelated =
      term_and(terms, is_outside, leaves_finals(proof, constructed, clock, arguments));
  return term_and(terms, is_missed,
                  term_or(terms, value_is_newer(proof, constructed, clock), is_unrelated));
}

const Term *read_frame_is_untouched(Proof *proof, Ancestor ancestor, const Term *set,
                                    TermList arguments) {
  TermTable *terms = proof->terms;
  Integer clock = memory_clock(ancestor.memory);
  const Term *is_untouched = ancestor.guard;
  LIST_EACH (argument, arguments) {
    if (argument->sort == SORT_REFERENCE)
      is_untouched =
          term_and(terms, is_untouched, term_not(terms, value_is_newer(proof, argument, clock)));
  }
  LIST_EACH (change, ancestor.changes) {
    if (!term_is_false(is_untouched))
      is_untouched =
          term_and(terms, is_untouched, is_missed_by(proof, change, set, clock, arguments));
  }
  return is_untouched;
}

/* The clause under proof is the hypothesis of an induction on its measure. */
static const Term *is_smaller(Evaluator *earlier, const FrameCheck *check) {
  Proof *proof = earlier->proof;
  TermTable *terms = proof->terms;
  Evaluator start =
      evaluator_at(proof, proof->symbols->entry_memory, check->self, earlier->byproducts);
  const Term *is_less = term_boolean(terms, false);
  for (uint32_t index = check->frame->measure.count; index-- > 0;) {
    const Term *own = evaluate(earlier, check->frame->measure.items[index]);
    const Term *bound = evaluate(&start, check->frame->measure.items[index]);
    const Term *falls = term_and(terms, term_less(terms, own, bound),
                                 term_less_equal(terms, term_integer(terms, 0), bound));
    is_less = term_or(terms, falls, term_and(terms, term_equal(terms, own, bound), is_less));
  }
  return is_less;
}

/* What the rule needs to know of an object in an earlier memory. */
typedef struct Premise {
  const Term *holds; /* its invariant */
  const Term *set;
  const Term *value;
  TermList facts;
} Premise;

static const Premise *premise_for(Proof *proof, const ReadFrame *frame, const Term *object,
                                  const Class *class, Ancestor ancestor) {
  const void **known = proof_memo(
      proof, (MemoKey){MEMO_READ_FRAME_PREMISE, {frame, object, class, ancestor.memory}});
  if (*known)
    return *known;
  Byproducts byproducts = {0};
  Evaluator earlier = read_frame_evaluator(proof, ancestor, &byproducts);
  earlier.scope.self = object;
  Premise premise = {.holds = abstraction_invariant(&earlier, object, type_of_class(class))};
  premise.set = evaluate(&earlier, frame->locations);
  premise.value = frame->field ? value_framed(&earlier, frame, object, class) : NULL;
  if (is_under_proof(proof, frame))
    premise.holds =
        term_and(proof->terms, premise.holds, is_smaller(&earlier, proof->policy.frame_check));
  premise.facts = byproducts.facts;
  *known = arena_copy(proof->arena, &premise, sizeof premise);
  return *known;
}

static const Term *facts_of_rule(Proof *proof, const ReadFrame *frame, const Term *object,
                                 const Class *class, const Term *value, const Memory *memory) {
  TermTable *terms = proof->terms;
  TermList facts = {0};
  const Term *applies = term_and(terms, object_is_instance(proof, object, type_of_class(class)),
                                 object_is_instance(proof, object, type_of_class(frame->owner)));
  AncestorList ancestors =
      memory_ancestors(proof, memory, !frame->field && abstraction_sees_allocations(proof, class));
  LIST_EACH (ancestor, ancestors) {
    if (term_is_true(value_is_newer(proof, object, memory_clock(ancestor.memory))))
      continue;
    const Premise *premise = premise_for(proof, frame, object, class, ancestor);
    const Term *is_kept =
        frame->field ? abstraction_equal(proof, frame->field->type, value, premise->value) : value;
    const Term *is_untouched =
        read_frame_is_untouched(proof, ancestor, premise->set, TERMS(object));
    const Term *fact =
        term_implies(terms, term_all(terms, TERMS(applies, premise->holds, is_untouched)), is_kept);
    if (term_is_true(fact))
      continue;
    LIST_APPEND(proof->arena, &facts, premise->facts);
    LIST_PUSH(proof->arena, &facts, fact);
  }
  return term_all(terms, facts);
}

static bool is_related(const ReadFrame *frame, const Class *class) {
  return class_is_subtype(class, frame->owner) || class_is_subtype(frame->owner, class);
}

static void link_value(Evaluator *evaluator, Place place, const Class *class, const Term *value) {
  Proof *proof = evaluator->proof;
  const Memory *memory = evaluator->scope.now.memory;
  if (evaluator->skips_read_frames || !class || memory == proof->symbols->entry_memory ||
      memory == proof->symbols->timeless)
    return;
  LIST_EACH (frame, proof->analysis->read_frames) {
    if (frame->field != place.field || !is_related(frame, class) || !may_use(proof, frame))
      continue;
    /* The check itself asks for this very value. */
    if (is_under_proof(proof, frame) && place.object == proof->policy.frame_check->self)
      continue;
    const void **facts =
        proof_memo(proof, (MemoKey){MEMO_READ_FRAME_FACTS, {frame, place.object, value, memory}});
    if (!*facts)
      *facts = facts_of_rule(proof, frame, place.object, class, value, memory);
    if (!term_is_true(*facts))
      LIST_PUSH(proof->arena, &evaluator->byproducts->facts, *facts);
  }
}

bool read_frame_binds_invariant(const Analysis *analysis, const Class *class) {
  LIST_EACH (frame, analysis->read_frames) {
    if (!frame->field && is_related(frame, class))
      return true;
  }
  return false;
}

void read_frame_link_invariant(Evaluator *evaluator, const Term *object, const Class *class,
                               const Term *value) {
  link_value(evaluator, (Place){.object = object}, class, value);
}

void read_frame_link_field(Evaluator *evaluator, Place place, const Class *class,
                           const Term *value) {
  link_value(evaluator, place, class, value);
}
