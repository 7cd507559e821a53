#include "prover/audit/invariant/clause.h"

#include "prover/audit/rule/layout.h"
#include "prover/audit/rule/memory_test.h"
#include "prover/audit/rule/native.h"
#include "prover/engine/state/classes.h"

/* One clause being read of one object. */
typedef struct Reading {
  Run *run;
  const Memory *memory;
  const Term *object;
  const Term *is_defined; /* no object on the way to a member is null */
} Reading;

static const Term *non_null(Reading *reading, const Term *reference) {
  Run *run = reading->run;
  reading->is_defined =
      term_and(run->terms, reading->is_defined, value_is_non_null(run->proof, reference));
  return reference;
}

static const Term *value_of(Reading *reading, Member member) {
  Proof *proof = reading->run->proof;
  const Term *holder = reading->object;
  if (member.via)
    holder = non_null(reading, memory_read(proof, reading->memory,
                                           (Place){.field = member.via, .object = holder}));
  return memory_read(proof, reading->memory, (Place){.field = member.field, .object = holder});
}

static const Term *number_of(Reading *reading, Member member) {
  const Term *value = value_of(reading, member);
  return value->sort == SORT_REFERENCE
             ? object_length(reading->run->proof, non_null(reading, value))
             : value;
}

static const Term *amount_of(Reading *reading, const Amount *amount) {
  Run *run = reading->run;
  TermTable *terms = run->terms;
  const Term *sum = run_integer(run, amount->constant);
  if (amount->first.field) {
    const Term *product =
        term_multiply(terms, run_integer(run, amount->scale), number_of(reading, amount->first));
    if (amount->factor.field)
      product = term_multiply(terms, product, number_of(reading, amount->factor));
    sum = term_add(terms, sum, product);
  }
  if (amount->second.field)
    sum = term_add(terms, sum,
                   term_multiply(terms, run_integer(run, amount->second_scale),
                                 number_of(reading, amount->second)));
  return amount->array_base ? term_add(terms, sum, layout_array_base(run, amount->array_base))
                            : sum;
}

static const Term *is_set(Reading *reading, Member member) {
  Run *run = reading->run;
  return term_distinct(run->terms, value_of(reading, member),
                       value_zero(run->proof, member.field->type));
}

static const Term *of_block(Reading *reading, const InvariantClause *clause) {
  Run *run = reading->run;
  TermTable *terms = run->terms;
  const Term *start = value_of(reading, clause->subject);
  const Term *size = native_size(run, reading->memory, start);
  if (clause->kind == CLAUSE_CLAIMS)
    return native_is_claimed(run, reading->memory,
                             (Place){.field = clause->subject.field, .object = reading->object});
  if (clause->kind == CLAUSE_STAYS)
    return native_is_in_slot(run, reading->memory,
                             (Place){.field = clause->subject.field, .object = reading->object});
  if (clause->kind == CLAUSE_LIVE)
    return term_less(terms, run_integer(run, 0), size);
  const Term *length = clause->kind == CLAUSE_FULL ? size : amount_of(reading, &clause->left);
  if (clause->kind == CLAUSE_HOLDS)
    return term_less_equal(terms, length, size);
  return native_has_written(run, reading->memory, start, start, length);
}

static const Term *of_range(Reading *reading, const InvariantClause *clause, bool is_fact) {
  Run *run = reading->run;
  Probed probed = {.test = clause->kind == CLAUSE_VALID ? MEMORY_VALID : MEMORY_INITIALISED,
                   .base = clause->subject.field ? value_of(reading, clause->subject)
                                                 : term_null(run->terms),
                   .offset = amount_of(reading, &clause->right),
                   .amount = amount_of(reading, &clause->left)};
  const Term *holds = memory_test_term(run, reading->memory, probed, is_fact);
  return clause->kind == CLAUSE_VALID
             ? holds
             : term_or(run->terms, value_is_non_null(run->proof, probed.base), holds);
}

/* What the evaluation learns of pure calls is dropped, which only weakens a proof. */
static const Term *of_formula(Reading *reading, const Formula *formula, bool is_fact) {
  Run *run = reading->run;
  Moment now = {.store = store_new(run->arena, 0),
                .memory = reading->memory,
                .clock = run->proof->symbols->clock};
  State unused = {.memory = reading->memory};
  bool was_demanding = run->is_demanding;
  run->is_demanding = !is_fact;
  const Term *term = memory_test_formula(
      run, &unused, (Scope){.now = now, .old = now, .self = reading->object}, formula);
  run->is_demanding = was_demanding;
  return term;
}

static const Term *body_of(Reading *reading, const InvariantClause *clause, bool is_fact) {
  Run *run = reading->run;
  TermTable *terms = run->terms;
  switch (clause->kind) {
  case CLAUSE_NEVER:
    return term_boolean(terms, false);
  case CLAUSE_WRITTEN:
    return of_formula(reading, clause->formula, is_fact);
  case CLAUSE_SET:
    return is_set(reading, clause->subject);
  case CLAUSE_EXACT:
    return term_equal(
        terms, object_class(run->proof, non_null(reading, value_of(reading, clause->subject))),
        classes_number(run->proof, clause->subject.field->type));
  case CLAUSE_AT_MOST:
    return term_less_equal(terms, amount_of(reading, &clause->left),
                           amount_of(reading, &clause->right));
  case CLAUSE_MULTIPLE:
    return term_equal(terms, run_integer(run, 0),
                      term_remainder(terms, amount_of(reading, &clause->left),
                                     amount_of(reading, &clause->right)));
  case CLAUSE_CLAIMS:
  case CLAUSE_STAYS:
  case CLAUSE_LIVE:
  case CLAUSE_HOLDS:
  case CLAUSE_FILLED:
  case CLAUSE_FULL:
    return of_block(reading, clause);
  case CLAUSE_VALID:
  case CLAUSE_INITIALISED:
    return of_range(reading, clause, is_fact);
  }
  g_assert_not_reached();
}

const Term *clause_term(Run *run, const Memory *memory, const InvariantClause *clause,
                        const Term *object, bool is_fact) {
  TermTable *terms = run->terms;
  Reading reading = {
      .run = run, .memory = memory, .object = object, .is_defined = term_boolean(terms, true)};
  const Term *body = body_of(&reading, clause, is_fact);
  const Term *guard = reading.is_defined;
  if (clause->guard.field) {
    const Term *is_on = is_set(&reading, (Member){.field = clause->guard.field});
    guard = term_and(terms, guard, clause->guard.is_negated ? term_not(terms, is_on) : is_on);
  }
  if (is_fact && clause->kind >= CLAUSE_CLAIMS && clause->kind <= CLAUSE_FULL) {
    const Term *start = value_of(&reading, clause->subject);
    native_note_block(run, start, start);
  }
  return term_implies(terms, guard, body);
}

static bool amount_reads(const Amount *amount, const Field *field) {
  return amount->first.field == field || amount->factor.field == field ||
         amount->second.field == field;
}

bool clause_depends_on(const InvariantClause *clause, const Field *field) {
  if (clause->kind == CLAUSE_WRITTEN)
    return field->owner && class_is_subtype(clause->class, field->owner) &&
           !(field->is_static && field->is_final && !clause->is_static);
  return clause->guard.field == field || clause->subject.field == field ||
         amount_reads(&clause->left, field) || amount_reads(&clause->right, field);
}

/* Subsumption */

static bool same_member(Member left, Member right) {
  return left.field == right.field && left.via == right.via;
}

/* Are they the same but for `scale` and `constant`? */
static bool are_alike(const Amount *left, const Amount *right) {
  return same_member(left->first, right->first) && same_member(left->factor, right->factor) &&
         same_member(left->second, right->second) && left->second_scale == right->second_scale &&
         left->array_base == right->array_base;
}

/* How two clauses compare: each part of the first must be at least as strong, and one stronger. */
typedef enum { RANK_NONE, RANK_SAME, RANK_STRONGER } Rank;

static Rank rank_of(int64_t stronger, int64_t weaker) {
  return stronger > weaker ? RANK_STRONGER : stronger == weaker ? RANK_SAME : RANK_NONE;
}

static Rank both(Rank left, Rank right) {
  return left == RANK_NONE || right == RANK_NONE ? RANK_NONE : MAX(left, right);
}

/* An address that is not 0 is all that the other guards go to show, by CLAUSE_LIVE. */
static Rank rank_of_guards(const InvariantClause *stronger, const InvariantClause *weaker) {
  const Field *guard = stronger->guard.field;
  if (guard == weaker->guard.field)
    return stronger->guard.is_negated == weaker->guard.is_negated ? RANK_SAME : RANK_NONE;
  bool is_own =
      guard == stronger->subject.field && weaker->guard.field && weaker->kind != CLAUSE_LIVE;
  return !guard || is_own ? RANK_STRONGER : RANK_NONE;
}

static Rank rank_of_bodies(const InvariantClause *stronger, const InvariantClause *weaker) {
  if ((stronger->kind == CLAUSE_FULL && weaker->kind == CLAUSE_FILLED) ||
      (stronger->kind == CLAUSE_CLAIMS && weaker->kind == CLAUSE_STAYS))
    return RANK_STRONGER;
  if (stronger->kind != weaker->kind || stronger->formula != weaker->formula ||
      !are_alike(&stronger->left, &weaker->left) || !are_alike(&stronger->right, &weaker->right) ||
      stronger->right.scale != weaker->right.scale)
    return RANK_NONE;
  if (stronger->kind == CLAUSE_MULTIPLE)
    return stronger->right.constant % weaker->right.constant == 0
               ? rank_of(stronger->right.constant, weaker->right.constant)
               : RANK_NONE;
  return both(rank_of(stronger->left.scale, weaker->left.scale),
              rank_of(stronger->left.constant - stronger->right.constant,
                      weaker->left.constant - weaker->right.constant));
}

bool clause_subsumes(const InvariantClause *stronger, const InvariantClause *weaker) {
  if (stronger->class != weaker->class || stronger->is_static != weaker->is_static)
    return false;
  if (stronger->kind == CLAUSE_NEVER)
    return weaker->kind != CLAUSE_NEVER;
  return same_member(stronger->subject, weaker->subject) &&
         both(rank_of_guards(stronger, weaker), rank_of_bodies(stronger, weaker)) == RANK_STRONGER;
}
