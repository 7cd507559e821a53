#include "prover/audit/residual.h"

#include "core/machine/unsafe/operation.h"
#include "prover/audit/rule/layout.h"
#include "prover/audit/rule/loop_guess.h"
#include "prover/audit/rule/memory_test.h"
#include "prover/term/term_print.h"

#include <string.h>

enum { MAX_CANDIDATES = 40, RESIDUAL_WORK = 1500000 };

typedef struct Candidate {
  const char *text;
  const Term *fact;
  bool is_chosen;
} Candidate;

typedef struct Residual {
  Run *run;
  State entry;
  TermList arguments;
  LIST(Candidate) candidates;
  bool is_nameable; /* of the term that is being spelled */
} Residual;

/* Spelling */

static const char *name_of(const Term *term, void *context) {
  Residual *residual = context;
  Run *run = residual->run;
  if (term->kind == TERM_CONSTANT && term->sort == SORT_REFERENCE) {
    residual->is_nameable &= term->integer == 0;
    return "null";
  }
  if (term->kind != TERM_APPLY)
    return NULL;
  if (term_list_has(residual->arguments, term))
    return term->symbol->name;
  const Term *object = term->operands.count == 1 ? term->operands.items[0] : NULL;
  const Provenance *provenance = value_provenance(run->proof, term->symbol);
  const Field *field = provenance && provenance->source == SOURCE_ENTRY ? provenance->field : NULL;
  if (field && field->owner && field->is_static)
    return arena_format(run->arena, "%s.%s", field->owner->name, field->name);
  if (object && (term->symbol == run->proof->symbols->length_of || (field && field->owner))) {
    const char *holder = term_print(run->terms, object, &(TermNamer){name_of, residual});
    return arena_format(run->arena, "%s.%s", holder, term->symbol->name);
  }
  residual->is_nameable = false;
  return "?";
}

/* NULL unless the term speaks only of what the method can name on entry. */
static const char *spelling_of(Residual *residual, const Term *term) {
  Run *run = residual->run;
  TermNamer namer = {.name = name_of, .context = residual};
  for (TypeKind kind = TYPE_VOID; kind <= TYPE_REFERENCE; kind++) {
    const Term *base = kind && term->sort == SORT_INTEGER ? layout_used_base(run, kind) : NULL;
    if (kind && !base)
      continue;
    const Term *rest = base ? term_subtract(run->terms, term, base) : term;
    residual->is_nameable = true;
    const char *text = term_print(run->terms, rest, &namer);
    if (!residual->is_nameable || strstr(text, "…"))
      continue;
    if (!base)
      return text;
    const char *constant =
        arena_format(run->arena, "sun.misc.Unsafe.ARRAY_%s_BASE_OFFSET", unsafe_kind_word(kind));
    if (rest == run_integer(run, 0))
      return constant;
    bool is_sum = rest->kind == TERM_ADD || rest->kind == TERM_MULTIPLY || rest->operands.count < 2;
    return arena_format(run->arena, is_sum && *text != '-' ? "%s + %s" : "%s + (%s)", constant,
                        text);
  }
  return NULL;
}

/* Candidates */

static void propose(Residual *residual, const char *text, const Term *fact) {
  LIST_EACH (known, residual->candidates) {
    if (g_str_equal(known.text, text))
      return;
  }
  State narrowed = residual->entry;
  LIST_EACH (known, residual->candidates)
    narrowed = state_assume(residual->run->proof, narrowed, known.fact);
  if (residual->candidates.count < MAX_CANDIDATES &&
      state_is_feasible(residual->run->proof, state_assume(residual->run->proof, narrowed, fact)))
    LIST_PUSH(residual->run->arena, &residual->candidates,
              (Candidate){.text = text, .fact = fact, .is_chosen = true});
}

static void propose_plain(Residual *residual, const Term *fact) {
  const char *text = fact->kind == TERM_CONSTANT ? NULL : spelling_of(residual, fact);
  if (text)
    propose(residual, text, fact);
}

static void propose_test(Residual *residual, Probed test) {
  Run *run = residual->run;
  test.offset = term_without_wrapping(run->terms, test.offset);
  const char *base = spelling_of(residual, test.base);
  const char *offset = spelling_of(residual, test.offset);
  const char *amount = test.amount ? spelling_of(residual, test.amount) : "";
  bool is_native = test.test == MEMORY_INITIALISED || test.test == MEMORY_ALLOCATED;
  if (!base || !offset || !amount || test.test == MEMORY_TYPED)
    return;
  const char *text =
      arena_format(run->arena, "%s(%s%s%s%s%s)", memory_test_name(test.test), is_native ? "" : base,
                   is_native ? "" : ", ", offset, test.amount ? ", " : "", amount);
  const Term *fact = memory_test_term(run, residual->entry.memory, test, true);
  if (test.test == MEMORY_ALLOCATED) {
    text = arena_format(run->arena, "%s == 0 || %s", offset, text);
    fact = term_or(run->terms, fact, term_equal(run->terms, test.offset, run_integer(run, 0)));
  }
  propose(residual, text, fact);
}

/* An access with a base is taken to be meant for the heap. */
static bool is_meant(const Obligation *obligation, Probed test) {
  UnsafeOperation operation;
  return test.test != MEMORY_INITIALISED ||
         !unsafe_describe(obligation->call->call.method, &operation) || !operation.has_base;
}

static void propose_accesses(Residual *residual, ObligationList obligations) {
  Run *run = residual->run;
  LIST_EACH (obligation, obligations) {
    LIST_EACH (test, obligation.tests) {
      if (test.has_base)
        propose_plain(residual, value_is_non_null(run->proof, test.base));
      if (is_meant(&obligation, test))
        propose_test(residual, test);
    }
  }
}

/* How far a loop may go from its first access, given a number that it is bounded by. */
typedef enum {
  RANGE_TO_INDEX, /* from another that a parameter gives */
  RANGE_OF_BYTES,
  RANGE_TO_ADDRESS,
  RANGE_OF_BYTES_ROUNDED_UP,
  RANGE_OF_WORDS,
  RANGE_FORMS,
} RangeForm;

static bool is_compared(const Run *run, const Term *number) {
  LIST_EACH (comparison, run->proof->symbols->comparisons) {
    if (term_mentions(run->terms, comparison.left, number) ||
        term_mentions(run->terms, comparison.right, number))
      return true;
  }
  return false;
}

static const Term *distance_to(const Residual *residual, const Term *first, const Term *limit) {
  const Run *run = residual->run;
  LIST_EACH (index, residual->arguments) {
    if (index->sort == SORT_INTEGER && index->range.high <= INT32_MAX &&
        term_mentions(run->terms, first, index) && is_compared(run, index))
      return term_subtract(run->terms, limit, index);
  }
  return NULL;
}

/* NULL if the form does not apply. */
static const Term *length_of(const Residual *residual, RangeForm form, Probed first,
                             const Term *bound) {
  const Run *run = residual->run;
  TermTable *terms = run->terms;
  switch (form) {
  case RANGE_TO_INDEX:
    return distance_to(residual, first.offset, bound);
  case RANGE_TO_ADDRESS:
    return bound->range.high > INT32_MAX ? term_subtract(terms, bound, first.offset) : NULL;
  case RANGE_OF_BYTES:
    return bound;
  case RANGE_OF_BYTES_ROUNDED_UP:
    return term_add(terms, bound, term_subtract(terms, first.amount, run_integer(run, 1)));
  case RANGE_OF_WORDS:
    return term_multiply(terms, first.amount, bound);
  case RANGE_FORMS:
    break;
  }
  g_assert_not_reached();
}

static void propose_ranges(Residual *residual, ObligationList obligations, RangeForm form) {
  Run *run = residual->run;
  TermList walked = {0};
  LIST_EACH (obligation, obligations) {
    Probed first = obligation.tests.count > 0 ? obligation.tests.items[0] : (Probed){0};
    if (!obligation.is_in_loop || !first.amount || first.test > MEMORY_INITIALISED ||
        !is_meant(&obligation, first) || (first.has_base && term_list_has(walked, first.base)))
      continue;
    LIST_PUSH(run->arena, &walked, first.base);
    first.offset = term_without_wrapping(run->terms, first.offset);
    LIST_EACH (bound, residual->arguments) {
      if (bound->sort != SORT_INTEGER || term_mentions(run->terms, first.offset, bound) ||
          !is_compared(run, bound))
        continue;
      Probed range = first;
      range.amount = length_of(residual, form, first, bound);
      if (range.amount)
        propose_test(residual, range);
    }
  }
}

static void propose_indices(Residual *residual, ObligationList obligations) {
  Run *run = residual->run;
  LIST_EACH (obligation, obligations) {
    LIST_EACH (test, obligation.tests) {
      LIST_EACH (number, residual->arguments) {
        if (number->sort != SORT_INTEGER || number->range.high > INT32_MAX)
          continue;
        propose_plain(residual, term_less_equal(run->terms, run_integer(run, 0), number));
        if (test.has_base && term_mentions(run->terms, test.offset, number) &&
            memory_test_is_array(run, test.base, TYPE_REFERENCE) ==
                value_is_non_null(run->proof, test.base))
          propose_plain(residual,
                        term_less(run->terms, number, object_length(run->proof, test.base)));
      }
    }
  }
}

/* Proofs */

static ObligationList obligations_from(Residual *residual, State state) {
  Run *run = residual->run;
  run_take_back(run, (RunMark){0});
  run_to_end(run, state, residual->arguments);
  return LIST_COPY(run->arena, run->obligations);
}

static bool suffices(Residual *residual) {
  Run *run = residual->run;
  State state = residual->entry;
  LIST_EACH (candidate, residual->candidates) {
    if (candidate.is_chosen)
      state = state_assume(run->proof, state, candidate.fact);
  }
  ObligationList obligations = obligations_from(residual, state);
  LIST_EACH (obligation, obligations) {
    if (!solver_knows(run->proof->solver, obligation.state.path, obligation.goal))
      return false;
  }
  return run->gaps.count == 0 && !run_is_abandoned(run);
}

static bool find_sufficient(Residual *residual) {
  Run *run = residual->run;
  if (suffices(residual))
    return true;
  run->plan.unrolling = 1;
  ObligationList obligations = obligations_from(residual, residual->entry);
  run->plan.unrolling = 0;
  for (unsigned round = 0; round <= RANGE_FORMS + 1 && !run_is_abandoned(run); round++) {
    uint32_t count = residual->candidates.count;
    if (round == 0)
      propose_accesses(residual, obligations);
    else if (round == 1)
      propose_indices(residual, obligations);
    else
      propose_ranges(residual, obligations, (RangeForm)(round - 2));
    if (residual->candidates.count > count && suffices(residual))
      return true;
  }
  return false;
}

ResidualConstraints residual_constraints(RunPlan plan, Arena *arena, uint64_t *work) {
  plan.work = verifier_scaled(plan.verifier, RESIDUAL_WORK);
  g_autoptr(Run) run = run_new(plan);
  Residual residual = {.run = run};
  residual.entry = run_enter(run, &residual.arguments);
  TextList clauses = {0};
  bool is_found = find_sufficient(&residual);
  for (uint32_t index = 0; is_found && index < residual.candidates.count; index++) {
    Candidate *candidate = &residual.candidates.items[index];
    candidate->is_chosen = false;
    candidate->is_chosen = !suffices(&residual);
    if (candidate->is_chosen)
      LIST_PUSH(arena, &clauses, arena_format(arena, "%s", candidate->text));
  }
  /* Clauses that could not be tried for need are mostly nonsense. */
  is_found &= !run_is_abandoned(run);
  *work += solver_work(run->proof->solver);
  return (ResidualConstraints){
      .suffice = is_found, .clauses = clauses, .reads_width = run->reads_width};
}
