#include "prover/audit/rule/loop_guess.h"

#include "prover/audit/invariant/clause.h"
#include "prover/audit/invariant/instances.h"
#include "prover/audit/rule/layout.h"
#include "prover/audit/rule/memory_test.h"
#include "prover/audit/rule/native.h"
#include "prover/term/linear.h"

enum { MAX_GUESSES = 240, MAX_PAIRED = 6, NARROWEST_ARITHMETIC = 32 };

/* A variable, or else a field of one object, that the loop changes. */
typedef struct Counter {
  const Variable *variable;
  Place place;
  Integer stride; /* what each round adds is a multiple of this; 0 if nothing is known */
  bool is_steady; /* it is just that */
} Counter;

typedef enum {
  GUESS_TERM,    /* `term`, over the counters' values at the head */
  GUESS_FORMULA, /* `formula` */
  GUESS_CLAUSE,  /* `clause` holds of the object `term` */
  GUESS_KEPT,    /* the block at `term` is as on entry */
  GUESS_WRITTEN, /* of the block at `term`, `length` bytes from `address` are written */
} GuessKind;

typedef struct LoopGuess {
  GuessKind kind;
  const Term *term;
  const Term *address;
  const Term *length;
  const Formula *formula;
  const InvariantClause *clause;
} LoopGuess;

struct LoopGuesses {
  Run *run;
  LoopSurvey survey;
  LIST(Counter) counters;
  TermList heads;
  TermList starts;
  LIST(LoopGuess) all;
  TermList terms; /* those of GUESS_TERM that have been made */
};

const Term *term_without_wrapping(TermTable *terms, const Term *term) {
  if (term->kind == TERM_WRAP && -term->operation >= NARROWEST_ARITHMETIC)
    return term_without_wrapping(terms, term->operands.items[0]);
  if ((term->kind != TERM_ADD && term->kind != TERM_MULTIPLY) || term->size >= TERM_HUGE)
    return term;
  TermList operands = {0};
  LIST_EACH (operand, term->operands)
    LIST_PUSH(term_table_arena(terms), &operands, term_without_wrapping(terms, operand));
  return term_rebuild(terms, term, operands);
}

/* Counters */

static const Term *value_in(const LoopGuesses *guesses, Counter counter, State state) {
  return counter.variable ? store_get(state.store, counter.variable->slot)
                          : memory_read(guesses->run->proof, state.memory, counter.place);
}

static Integer greatest_divisor(Integer left, Integer right) {
  return right == 0 ? integer_magnitude(left) : greatest_divisor(right, left % right);
}

/* Takes into account that a round may leave `end` in the counter. */
static void note_end(TermTable *terms, Counter *counter, const Term *head, const Term *end,
                     unsigned *count) {
  enum { MAX_ENDS = 16 };
  if (end->kind == TERM_IF && *count < MAX_ENDS) {
    note_end(terms, counter, head, end->operands.items[1], count);
    note_end(terms, counter, head, end->operands.items[2], count);
    return;
  }
  const Term *step = term_subtract(terms, term_without_wrapping(terms, end), head);
  Integer stride = step->kind == TERM_CONSTANT ? step->integer : 1;
  bool is_first = (*count)++ == 0;
  counter->is_steady = step->kind == TERM_CONSTANT &&
                       (is_first || (counter->is_steady && stride == counter->stride));
  counter->stride = counter->is_steady ? stride : greatest_divisor(counter->stride, stride);
}

static void add_counter(LoopGuesses *guesses, Counter counter) {
  Run *run = guesses->run;
  const Term *head = value_in(guesses, counter, guesses->survey.head);
  if (head->kind != TERM_APPLY || term_list_has(guesses->heads, head))
    return;
  unsigned count = 0;
  LIST_EACH (end, guesses->survey.ends) {
    if (head->sort == SORT_INTEGER)
      note_end(run->terms, &counter, head, value_in(guesses, counter, end), &count);
  }
  LIST_PUSH(run->arena, &guesses->counters, counter);
  LIST_PUSH(run->arena, &guesses->heads, head);
  LIST_PUSH(run->arena, &guesses->starts, value_in(guesses, counter, guesses->survey.entry));
}

/* Templates */

/* Does `term` mean the same in every round, but for the counters? */
static bool is_steady(const LoopGuesses *guesses, const Term *term) {
  return epoch_fixes(guesses->run->proof, guesses->survey.epoch, term, guesses->heads);
}

static bool is_moving(const LoopGuesses *guesses, const Term *term) {
  return is_steady(guesses, term) &&
         !epoch_fixes(guesses->run->proof, guesses->survey.epoch, term, (TermList){0});
}

static void guess(LoopGuesses *guesses, LoopGuess made) {
  LIST_PUSH(guesses->run->arena, &guesses->all, made);
}

static void guess_term(LoopGuesses *guesses, const Term *term) {
  if (guesses->terms.count >= MAX_GUESSES || term_list_has(guesses->terms, term) ||
      !is_moving(guesses, term))
    return;
  LIST_PUSH(guesses->run->arena, &guesses->terms, term);
  guess(guesses, (LoopGuess){.kind = GUESS_TERM, .term = term});
}

/* That `value` is at most `slack`, and that it is at least its negation. */
static void guess_within(LoopGuesses *guesses, const Term *value, Integer slack) {
  Run *run = guesses->run;
  guess_term(guesses, term_less_equal(run->terms, value, run_integer(run, slack)));
  guess_term(guesses, term_less_equal(run->terms, run_integer(run, -slack), value));
}

static const Term *advance_of(const LoopGuesses *guesses, uint32_t index) {
  return term_subtract(guesses->run->terms, guesses->heads.items[index],
                       guesses->starts.items[index]);
}

static void guess_pair(LoopGuesses *guesses, uint32_t first, uint32_t second) {
  Run *run = guesses->run;
  TermTable *terms = run->terms;
  Counter left = guesses->counters.items[first];
  Counter right = guesses->counters.items[second];
  const Term *left_advance = advance_of(guesses, first);
  const Term *right_advance = advance_of(guesses, second);
  if (left.is_steady && right.is_steady) {
    guess_term(guesses,
               term_equal(terms, term_multiply(terms, run_integer(run, right.stride), left_advance),
                          term_multiply(terms, run_integer(run, left.stride), right_advance)));
  } else if (guesses->counters.count <= MAX_PAIRED) {
    guess_within(guesses, term_subtract(terms, left_advance, right_advance), 0);
    guess_within(guesses, term_add(terms, left_advance, right_advance), 0);
  }
}

static void guess_from_counter(LoopGuesses *guesses, uint32_t index) {
  Run *run = guesses->run;
  TermTable *terms = run->terms;
  const Term *head = guesses->heads.items[index];
  if (head->sort == SORT_REFERENCE)
    guess_term(guesses, value_is_non_null(run->proof, head));
  if (head->sort != SORT_INTEGER)
    return;
  const Term *zero = run_integer(run, 0);
  guess_within(guesses, advance_of(guesses, index), 0);
  guess_term(guesses, term_less_equal(terms, zero, head));
  guess_term(guesses, term_less(terms, zero, head));
  Integer stride = integer_magnitude(guesses->counters.items[index].stride);
  if (stride > 1)
    guess_term(guesses, term_equal(terms, zero,
                                   term_remainder(terms, advance_of(guesses, index),
                                                  run_integer(run, stride))));
  for (uint32_t other = 0; other < index; other++) {
    if (guesses->heads.items[other]->sort == SORT_INTEGER)
      guess_pair(guesses, index, other);
  }
}

/* What is left of a sum without the values that a round makes for itself. Sets `stride` to how far
 * a round moves that. */
static const Term *steady_part(const LoopGuesses *guesses, const Term *sum, Integer *stride) {
  TermTable *terms = guesses->run->terms;
  Linear linear;
  if (!linear_of(&linear, term_without_wrapping(terms, sum)))
    return sum;
  uint32_t kept = 0;
  for (uint32_t index = 0; index < linear.count; index++) {
    if (is_steady(guesses, linear.items[index].atom))
      linear.items[kept++] = linear.items[index];
  }
  linear.count = kept;
  LIST_EACH (counter, guesses->counters) {
    Integer moved = 0;
    if (integer_multiply(linear_coefficient(&linear, guesses->heads.items[counter_index]),
                         counter.stride, &moved))
      *stride += integer_magnitude(moved);
  }
  return linear_term(terms, &linear);
}

static void guess_from_difference(LoopGuesses *guesses, const Term *left, const Term *right) {
  Integer stride = 0;
  const Term *difference =
      steady_part(guesses, term_subtract(guesses->run->terms, left, right), &stride);
  Integer slacks[] = {0, -1, 1, stride - 1, stride};
  for (size_t index = 0; index < G_N_ELEMENTS(slacks); index++)
    guess_within(guesses, difference, slacks[index]);
}

static void guess_inside(LoopGuesses *guesses, const Term *offset, const Term *start,
                         const Term *size) {
  Run *run = guesses->run;
  TermTable *terms = run->terms;
  Integer stride = 0;
  const Term *first = steady_part(guesses, term_subtract(terms, offset, start), &stride);
  guess_term(guesses, term_less_equal(terms, run_integer(run, 0), first));
  guess_term(guesses, term_less_equal(terms, first, size));
}

/* The bytes that an access has passed, upwards or downwards. */
static void guess_written(LoopGuesses *guesses, const Term *start, Probed access) {
  TermTable *terms = guesses->run->terms;
  const Term *now = term_without_wrapping(terms, access.offset);
  if (!is_moving(guesses, now) || !is_steady(guesses, access.amount))
    return;
  const Term *first = term_substitute(terms, now, guesses->heads, guesses->starts);
  guess(guesses, (LoopGuess){.kind = GUESS_WRITTEN,
                             .term = start,
                             .address = first,
                             .length = term_subtract(terms, now, first)});
  guess(guesses, (LoopGuess){.kind = GUESS_WRITTEN,
                             .term = start,
                             .address = term_add(terms, now, access.amount),
                             .length = term_subtract(terms, first, now)});
}

static void guess_from_access(LoopGuesses *guesses, Probed access, bool may_write) {
  Run *run = guesses->run;
  if (access.test != MEMORY_VALID || !is_steady(guesses, access.base))
    return;
  for (TypeKind element = TYPE_BOOLEAN; element < TYPE_REFERENCE; element++) {
    if (memory_test_is_array(run, access.base, element) ==
            value_is_non_null(run->proof, access.base) &&
        access.base != term_null(run->terms))
      guess_inside(guesses, access.offset, layout_array_base(run, element),
                   term_multiply(run->terms, run_integer(run, layout_array_scale(run, element)),
                                 object_length(run->proof, access.base)));
  }
  if (term_is_false(value_is_null(run->proof, access.base)))
    return;
  TermList starts = native_blocks_of(run, access.offset);
  LIST_EACH (start, starts) {
    if (!is_steady(guesses, start) || is_moving(guesses, start))
      continue;
    guess_inside(guesses, access.offset, start,
                 native_size(run, guesses->survey.entry.memory, start));
    if (may_write)
      guess_written(guesses, start, access);
  }
}

static void guess_conjuncts(LoopGuesses *guesses, const Formula *formula) {
  if (formula->kind == FORMULA_AND) {
    LIST_EACH (operand, formula->operands)
      guess_conjuncts(guesses, operand);
  } else if (memory_test_can_read(formula)) {
    guess(guesses, (LoopGuess){.kind = GUESS_FORMULA, .formula = formula});
  }
}

static void guess_clauses(LoopGuesses *guesses, Region region, TermList *objects) {
  Run *run = guesses->run;
  if (!region.object || !region.field || !region.field->owner ||
      !instances_depend_on(run, region.field) || term_list_has(*objects, region.object))
    return;
  LIST_PUSH(run->arena, objects, region.object);
  const InvariantClauseList *clauses = &run->plan.invariant->clauses;
  for (const InvariantClause *clause = clauses->items; clause < clauses->items + clauses->count;
       clause++) {
    if (clause->is_static == region.field->is_static &&
        class_is_subtype(clause->class, region.field->owner))
      guess(guesses, (LoopGuess){.kind = GUESS_CLAUSE, .term = region.object, .clause = clause});
  }
}

static void guess_from_state(LoopGuesses *guesses) {
  const LoopSurvey *survey = &guesses->survey;
  if (survey->contract)
    LIST_EACH (invariant, survey->contract->invariants)
      guess_conjuncts(guesses, invariant);
  TermList objects = {0};
  LIST_EACH (region, survey->written)
    guess_clauses(guesses, region, &objects);
  TermList starts = survey->changes_blocks ? native_known_blocks(guesses->run) : (TermList){0};
  LIST_EACH (start, starts) {
    if (is_steady(guesses, start) && !is_moving(guesses, start))
      guess(guesses, (LoopGuess){.kind = GUESS_KEPT, .term = start});
  }
}

/* Using the guesses */

static const Term *guess_in(LoopGuesses *guesses, LoopGuess made, State *state, TermList values,
                            bool is_fact) {
  Run *run = guesses->run;
  TermTable *terms = run->terms;
  switch (made.kind) {
  case GUESS_TERM:
    return term_substitute(terms, made.term, guesses->heads, values);
  case GUESS_FORMULA: {
    run->is_demanding = !is_fact;
    const Term *term = memory_test_formula(
        run, state, frame_scope(run->proof, guesses->survey.frame, *state), made.formula);
    run->is_demanding = false;
    return term;
  }
  case GUESS_CLAUSE:
    return clause_term(run, state->memory, made.clause, made.term, is_fact);
  case GUESS_KEPT:
    return native_is_kept(run, guesses->survey.entry.memory, state->memory, made.term);
  case GUESS_WRITTEN:
    return native_has_written(run, state->memory, made.term,
                              term_substitute(terms, made.address, guesses->heads, values),
                              term_substitute(terms, made.length, guesses->heads, values));
  }
  g_assert_not_reached();
}

static TermList guesses_in(LoopGuesses *guesses, State *state, bool are_facts) {
  Arena *arena = guesses->run->arena;
  TermList values = {0};
  LIST_EACH (counter, guesses->counters)
    LIST_PUSH(arena, &values, value_in(guesses, counter, *state));
  TermList terms = {0};
  LIST_EACH (made, guesses->all)
    LIST_PUSH(arena, &terms, guess_in(guesses, made, state, values, are_facts));
  return terms;
}

State loop_guesses_assume(LoopGuesses *guesses) {
  State head = guesses->survey.head;
  TermList facts = guesses_in(guesses, &head, true);
  LIST_EACH (fact, facts)
    head = state_assume(guesses->run->proof, head, fact);
  return head;
}

/* The first round of a `do` loop runs untested, so a bound that fails on entry is tried again for
 * the later rounds. */
static void excuse_first_round(LoopGuesses *guesses, LoopGuess *made) {
  TermTable *terms = guesses->run->terms;
  LIST_EACH (counter, guesses->counters) {
    const Term *head = guesses->heads.items[counter_index];
    if (counter.is_steady && counter.stride != 0 && term_mentions(terms, made->term, head)) {
      const Term *is_first = term_equal(terms, head, guesses->starts.items[counter_index]);
      made->term = term_or(terms, is_first, made->term);
      return;
    }
  }
  made->term = NULL;
}

static bool filter_in(LoopGuesses *guesses, State state, bool is_entry) {
  TermList goals = guesses_in(guesses, &state, false);
  solver_drop_unproved(guesses->run->proof->solver, state.path, goals);
  uint32_t kept = 0;
  LIST_EACH (made, guesses->all) {
    bool is_kept = goals.items[made_index] != NULL;
    if (!is_kept && is_entry && made.kind == GUESS_TERM) {
      excuse_first_round(guesses, &made);
      is_kept = made.term != NULL;
    }
    if (is_kept)
      guesses->all.items[kept++] = made;
  }
  bool has_dropped = kept < guesses->all.count;
  guesses->all.count = kept;
  return has_dropped;
}

bool loop_guesses_filter(LoopGuesses *guesses, StateList states) {
  bool has_dropped = false;
  LIST_EACH (state, states)
    has_dropped |= filter_in(guesses, state, false);
  return has_dropped;
}

LoopGuesses *loop_guesses_make(Run *run, const LoopSurvey *survey) {
  LoopGuesses *guesses = ARENA_NEW(run->arena, LoopGuesses);
  *guesses = (LoopGuesses){.run = run, .survey = *survey};
  LIST_EACH (variable, survey->assigned)
    add_counter(guesses, (Counter){.variable = variable});
  LIST_EACH (region, survey->written) {
    if (region.field && region.field->owner && region.object)
      add_counter(guesses, (Counter){.place = {.field = region.field, .object = region.object}});
  }
  for (uint32_t index = 0; index < guesses->counters.count; index++)
    guess_from_counter(guesses, index);
  const Symbols *symbols = run->proof->symbols;
  for (uint32_t index = survey->first_comparison; index < symbols->comparisons.count; index++)
    guess_from_difference(guesses, symbols->comparisons.items[index].left,
                          symbols->comparisons.items[index].right);
  for (uint32_t index = survey->first_obligation; index < run->obligations.count; index++) {
    const Obligation *obligation = &run->obligations.items[index];
    LIST_EACH (test, obligation->tests)
      guess_from_access(guesses, test, obligation->call->call.method->result.kind == TYPE_VOID);
  }
  guess_from_state(guesses);
  filter_in(guesses, survey->entry, true);
  return guesses;
}
