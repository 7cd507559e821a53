#include "prover/engine/loop/guess.h"

#include "prover/engine/contract/assumed_invariant.h"

enum { MAX_GUESSES = 120, MAX_PAIRED_PROBES = 6 };

const Term *probe_value(Proof *proof, Probe probe, State state) {
  if (probe.variable)
    return store_get(state.store, probe.variable->slot);
  return memory_read(proof, state.memory, probe.place);
}

static void add_probe(Proof *proof, Guesses *guesses, Probe probe) {
  const Term *value = probe_value(proof, probe, guesses->head);
  if (value->kind != TERM_APPLY || (value->sort != SORT_INTEGER && value->sort != SORT_REFERENCE))
    return;
  LIST_EACH (known, guesses->head_values) {
    if (known == value)
      return;
  }
  LIST_PUSH(proof->arena, &guesses->probes, probe);
  LIST_PUSH(proof->arena, &guesses->head_values, value);
}

/* A guess must mean the same in every round, but for the probes. */
static void add_guess(Proof *proof, Guesses *guesses, Epoch epoch, const Term *term) {
  if (term->kind == TERM_CONSTANT || guesses->all.count >= MAX_GUESSES)
    return;
  LIST_EACH (known, guesses->all) {
    if (known.term == term)
      return;
  }
  if (epoch_fixes(proof, epoch, term, guesses->head_values) &&
      !epoch_fixes(proof, epoch, term, (TermList){0}))
    LIST_PUSH(proof->arena, &guesses->all, (Guess){term});
}

static void guess_order(Proof *proof, Guesses *guesses, Epoch epoch, const Term *left,
                        const Term *right) {
  add_guess(proof, guesses, epoch, term_less_equal(proof->terms, left, right));
  add_guess(proof, guesses, epoch, term_less_equal(proof->terms, right, left));
}

/* A test of `l` against `r` suggests that they never pass each other by more than one. */
static void guess_from_comparison(Proof *proof, Guesses *guesses, Epoch epoch,
                                  Comparison comparison) {
  TermTable *terms = proof->terms;
  const Term *one = term_integer(terms, 1);
  guess_order(proof, guesses, epoch, comparison.left, comparison.right);
  guess_order(proof, guesses, epoch, term_add(terms, comparison.left, one), comparison.right);
  guess_order(proof, guesses, epoch, comparison.left, term_add(terms, comparison.right, one));
}

static void guess_from_probes(Proof *proof, Guesses *guesses, Epoch epoch, State entry) {
  TermTable *terms = proof->terms;
  TermList advances = {0};
  LIST_EACH (probe, guesses->probes) {
    const Term *value = guesses->head_values.items[probe_index];
    if (value->sort == SORT_REFERENCE) {
      add_guess(proof, guesses, epoch, value_is_non_null(proof, value));
      add_guess(proof, guesses, epoch,
                term_or(terms, value_is_null(proof, value), value_is_newer(proof, value, 0)));
      continue;
    }
    const Term *start = probe_value(proof, probe, entry);
    guess_order(proof, guesses, epoch, value, start);
    add_guess(proof, guesses, epoch, term_less_equal(terms, term_integer(terms, 0), value));
    LIST_PUSH(proof->arena, &advances, term_subtract(terms, value, start));
  }
  for (uint32_t first = 0; first < advances.count && advances.count <= MAX_PAIRED_PROBES; first++) {
    for (uint32_t second = 0; second < first; second++)
      guess_order(proof, guesses, epoch, advances.items[first], advances.items[second]);
  }
}

/* What bounds a counter may bound the other probes, such as an index saved from it. */
static void guess_shared_bound(Proof *proof, Guesses *guesses, Epoch epoch, Comparison test) {
  if (!term_list_has(guesses->head_values, test.left) ||
      !epoch_fixes(proof, epoch, test.right, (TermList){0}))
    return;
  LIST_EACH (value, guesses->head_values) {
    if (value->sort != SORT_INTEGER)
      continue;
    add_guess(proof, guesses, epoch, term_less(proof->terms, value, test.right));
    add_guess(proof, guesses, epoch, term_less_equal(proof->terms, value, test.right));
  }
}

/* A formula speaks of the parameters as they were on entry to the method. */
static Scope scope_of_guess(Proof *proof, const Guesses *guesses, Guess guess, State state) {
  Scope scope = frame_scope(proof, guesses->frame, state);
  scope.now.store = guesses->frame->scope.now.store;
  scope.self = guess.self;
  return scope;
}

/* The makings of guesses from contracts. */
typedef struct Guesser {
  Proof *proof;
  Guesses *guesses;
  State entry;
  TermList receivers; /* those whose invariants have been guessed */
} Guesser;

/* What the loop leaves alone stays known without a guess. */
static bool may_be_disturbed(const Guesser *guesser, Guess guess) {
  Proof *proof = guesser->proof;
  Byproducts byproducts = {0};
  Scope scope = scope_of_guess(proof, guesser->guesses, guess, guesser->guesses->head);
  Evaluator evaluator = evaluator_new(proof, scope, &byproducts);
  evaluate(&evaluator, guess.formula);
  LIST_EACH (read, byproducts.reads) {
    if (read.value != memory_read(proof, guesser->entry.memory, read.place))
      return true;
  }
  return byproducts.reads_more;
}

static void guess_conjuncts(Guesser *guesser, const Formula *formula, const Term *self) {
  Guess guess = {.formula = formula, .self = self};
  if (formula->kind == FORMULA_AND) {
    LIST_EACH (operand, formula->operands)
      guess_conjuncts(guesser, operand, self);
  } else if (!formula_owns_heap(guesser->proof->analysis, formula) &&
             may_be_disturbed(guesser, guess)) {
    LIST_PUSH(guesser->proof->arena, &guesser->guesses->all, guess);
  }
}

/* The invariant that `method` needs and keeps, of the object that it is called on. */
static void guess_class_invariant(Guesser *guesser, const Method *method, const Term *self) {
  Proof *proof = guesser->proof;
  const Invariants *invariants = invariants_of(proof->analysis, method->owner);
  if (method->is_static || invariants->is_spatial || invariants->unsupported ||
      !specification_of(proof->analysis, method)->keeps_invariants ||
      term_list_has(guesser->receivers, self))
    return;
  LIST_PUSH(proof->arena, &guesser->receivers, self);
  LIST_EACH (part, invariants->parts) {
    if (part.is_inherited)
      guess_conjuncts(guesser, part.formula, self);
  }
}

static void guess_from_call(const Expr *expr, void *context) {
  Guesser *guesser = context;
  if (expr->kind != EXPR_CALL || expr->call.method->is_static)
    return;
  const Variable *receiver = expr->call.arguments.items[0].variable;
  const Term *self = receiver ? store_get(guesser->entry.store, receiver->slot) : NULL;
  if (self && self == store_get(guesser->guesses->head.store, receiver->slot))
    guess_class_invariant(guesser, expr->call.method, self);
}

static void guess_from_contracts(Proof *proof, Guesses *guesses, const Expr *body, State entry) {
  Guesser guesser = {proof, guesses, entry};
  const Frame *frame = guesses->frame;
  guess_class_invariant(&guesser, frame->method, frame->scope.self);
  FormulaList assumed = frame->scope.self ? assumed_invariant_formulas(proof, frame->method->owner)
                                          : (FormulaList){0};
  LIST_EACH (formula, assumed)
    guess_conjuncts(&guesser, formula, frame->scope.self);
  expr_walk(body, guess_from_call, &guesser);
  if (frame->caller || !frame->checked || !frame->checked->promise->declarer ||
      proof->policy.is_closed)
    return;
  LIST_EACH (precondition, frame->checked->promise->written->preconditions)
    guess_conjuncts(&guesser, precondition, frame->scope.self);
}

Guesses guesses_make(Proof *proof, const Frame *frame, const Expr *body, State entry, State head,
                     VariableList assigned, const Written *written, uint32_t first) {
  Guesses guesses = {frame, head};
  if (proof->policy.budget.is_quick)
    return guesses;
  LIST_EACH (variable, assigned)
    add_probe(proof, &guesses, (Probe){variable});
  LIST_EACH (region, written->regions) {
    if (region.field && region.object && !analysis_is_elements(proof->analysis, region.field))
      add_probe(proof, &guesses, (Probe){.place = {region.field, region.object}});
  }
  guess_from_probes(proof, &guesses, written->epoch, entry);
  for (uint32_t index = first; index < proof->symbols->comparisons.count; index++)
    guess_from_comparison(proof, &guesses, written->epoch,
                          proof->symbols->comparisons.items[index]);
  for (uint32_t index = first; index < proof->symbols->comparisons.count; index++)
    guess_shared_bound(proof, &guesses, written->epoch, proof->symbols->comparisons.items[index]);
  if (written->regions.count > 0)
    guess_from_contracts(proof, &guesses, body, entry);
  guesses_filter(proof, &guesses, entry);
  return guesses;
}

/* Each guess as it reads in `at`. What is known of its pure calls goes to `state`. */
static TermList guesses_at(Proof *proof, const Guesses *guesses, State at, State *state) {
  TermList values = {0};
  LIST_EACH (probe, guesses->probes)
    LIST_PUSH(proof->arena, &values, probe_value(proof, probe, at));
  TermList terms = {0};
  LIST_EACH (guess, guesses->all) {
    const Term *term =
        guess.term
            ? term_substitute(proof->terms, guess.term, guesses->head_values, values)
            : evaluate_in(proof, state, scope_of_guess(proof, guesses, guess, at), guess.formula);
    LIST_PUSH(proof->arena, &terms, term);
  }
  return terms;
}

State guesses_assume(Proof *proof, const Guesses *guesses, State state) {
  TermList terms = guesses_at(proof, guesses, guesses->head, &state);
  LIST_EACH (term, terms)
    state = state_assume(proof, state, term);
  return state;
}

bool guesses_filter(Proof *proof, Guesses *guesses, State state) {
  TermList terms = guesses_at(proof, guesses, state, &state);
  solver_drop_unproved(proof->solver, state.path, terms);
  uint32_t kept = 0;
  LIST_EACH (guess, guesses->all) {
    if (terms.items[guess_index])
      guesses->all.items[kept++] = guess;
  }
  bool has_dropped = kept < guesses->all.count;
  guesses->all.count = kept;
  return has_dropped;
}
