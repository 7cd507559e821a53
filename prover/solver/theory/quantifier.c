#include "prover/solver/theory/quantifier.h"

#include "prover/term/term_arithmetic.h"
#include "prover/term/term_table.h"

enum { MAX_TRIGGERS = 12, MAX_FORMS = 2, MAX_VARIABLES = 16 };

/* The bound variables that a term mentions, as bits. */
typedef unsigned VariableSet;

/* Two more bits of the same word. */
enum {
  MENTIONS_INNER = 1 << MAX_VARIABLES, /* a variable of a quantifier within the body */
  IS_UNMATCHABLE = 2 << MAX_VARIABLES, /* a variable lies under an interpreted operator */
  ALL_VARIABLES = MENTIONS_INNER - 1,
};

typedef struct Candidate {
  const Term *application;
  VariableSet variables;
} Candidate;

typedef struct Survey {
  TermTable *table;
  GHashTable *sets; /* term to VariableSet */
  LIST(Candidate) candidates;
  TermList unmatchable; /* the applications that cannot be triggers */
} Survey;

static void record(Survey *survey, const Term *term, VariableSet set) {
  g_hash_table_insert(survey->sets, (void *)term, GUINT_TO_POINTER(set));
}

static VariableSet survey_term(Survey *survey, const Term *term) {
  void *known = NULL;
  if (g_hash_table_lookup_extended(survey->sets, term, NULL, &known))
    return GPOINTER_TO_UINT(known);
  for (uint32_t index = 0; term->kind == TERM_FORALL && index + 1 < term->operands.count; index++)
    record(survey, term_operand(term, index), MENTIONS_INNER | IS_UNMATCHABLE);
  VariableSet set = 0;
  LIST_EACH (operand, term->operands)
    set |= survey_term(survey, operand);
  if (set && !term_is_application(term))
    set |= IS_UNMATCHABLE;
  record(survey, term, set);
  if (!term_is_application(term) || !(set & ALL_VARIABLES) || (set & MENTIONS_INNER))
    return set;
  bool is_smallest = true;
  LIST_EACH (operand, term->operands)
    is_smallest &= term_is_variable(operand) || survey_term(survey, operand) != set;
  if (set & IS_UNMATCHABLE)
    LIST_PUSH(survey->table->arena, &survey->unmatchable, term);
  else if (is_smallest)
    LIST_PUSH(survey->table->arena, &survey->candidates, (Candidate){term, set});
  return set;
}

static bool is_last_trigger(Candidate candidate) {
  const Term *application = candidate.application;
  return application->kind == TERM_APPLY && application->symbol->is_last_trigger;
}

static void drop_last_triggers(Survey *survey) {
  VariableSet covered = 0;
  LIST_EACH (candidate, survey->candidates)
    covered |= is_last_trigger(candidate) ? 0 : candidate.variables;
  uint32_t kept = 0;
  LIST_EACH (candidate, survey->candidates) {
    if (!is_last_trigger(candidate) || (candidate.variables & ~covered))
      survey->candidates.items[kept++] = candidate;
  }
  survey->candidates.count = kept;
}

/* The caller releases its `sets`. */
static Survey survey_body(TermTable *table, const Quantifier *quantifier) {
  Survey survey = {.table = table, .sets = g_hash_table_new(NULL, NULL)};
  LIST_EACH (variable, quantifier->variables)
    record(&survey, variable, 1U << variable_index);
  survey_term(&survey, quantifier->body);
  drop_last_triggers(&survey);
  return survey;
}

static bool is_plain(const Term *term) {
  if (term->size == TERM_HUGE)
    return false;
  LIST_EACH (operand, term->operands) {
    if (!is_plain(operand))
      return false;
  }
  return term_is_constant(term) || term_is_application(term);
}

static const Term *stand_in_for(TermTable *table, Quantifier *quantifier, const Term *argument) {
  LIST_EACH (known, quantifier->stand_ins) {
    if (known.argument == argument)
      return known.variable;
  }
  const Term *variable = term_variable(table, "argument", argument->sort, RANGE_ALL);
  LIST_PUSH(table->arena, &quantifier->stand_ins, (StandIn){variable, argument});
  return variable;
}

static const Term *as_pattern(Survey *survey, Quantifier *quantifier, const Term *term) {
  TermTable *table = survey->table;
  if (survey_term(survey, term) == 0)
    return is_plain(term) ? term : stand_in_for(table, quantifier, term);
  TermList arguments = {0};
  LIST_EACH (operand, term->operands)
    LIST_PUSH(table->arena, &arguments, as_pattern(survey, quantifier, operand));
  return term->kind == TERM_APPLY
             ? term_apply(table, term->symbol, arguments)
             : term_make(table, term->kind, term->sort, term->operation, arguments);
}

/* Extends `chosen` in each way by a candidate for the first of the `missing` variables. */
static void add_triggers(Survey *survey, Quantifier *quantifier, Trigger chosen,
                         VariableSet missing) {
  Arena *arena = survey->table->arena;
  if (missing == 0) {
    LIST_PUSH(arena, &quantifier->triggers, chosen);
    return;
  }
  VariableSet first = missing & -missing;
  LIST_EACH (candidate, survey->candidates) {
    if (!(candidate.variables & first) || quantifier->triggers.count == MAX_TRIGGERS)
      continue;
    Trigger longer = {0};
    LIST_APPEND(arena, &longer, chosen);
    LIST_PUSH(arena, &longer, as_pattern(survey, quantifier, candidate.application));
    add_triggers(survey, quantifier, longer, missing & ~candidate.variables);
  }
}

/* Puts a variable that equals `argument` in the place of the one at `position`. False if
 * the old variable cannot be told from the new. */
static bool change_variable(TermTable *table, Quantifier *quantifier, uint32_t position,
                            const Term *argument) {
  const Term *old = quantifier->variables.items[position];
  if (argument->sort != SORT_INTEGER || old->sort != SORT_INTEGER)
    return false;
  const Term *new = term_variable(table, old->symbol->name, SORT_INTEGER, RANGE_ALL);
  const Term *value = term_solve(table, term_equal(table, new, argument), old);
  if (!value)
    return false;
  quantifier->variables = LIST_COPY(table->arena, quantifier->variables);
  quantifier->variables.items[position] = new;
  quantifier->body =
      term_implies(table, term_lies_in(table, value, old->range),
                   term_substitute(table, quantifier->body, TERMS(old), TERMS(value)));
  return true;
}

static VariableSet uncovered(const Survey *survey, VariableSet variables) {
  LIST_EACH (candidate, survey->candidates)
    variables &= ~candidate.variables;
  return variables;
}

/* Adds the forms of `quantifier` that have triggers, changing at most `changes` variables. */
static void add_forms(TermTable *table, Quantifier quantifier, uint32_t changes,
                      QuantifierList *forms) {
  Survey survey = survey_body(table, &quantifier);
  VariableSet all = (1U << quantifier.variables.count) - 1;
  VariableSet missing = uncovered(&survey, all);
  if (missing == 0) {
    add_triggers(&survey, &quantifier, (Trigger){0}, all);
    LIST_PUSH(table->arena, forms, quantifier);
  }
  g_hash_table_unref(survey.sets);
  if (missing == 0 || changes == 0)
    return;
  uint32_t position = (uint32_t)g_bit_nth_lsf(missing, -1);
  TermList tried = {0};
  LIST_EACH (application, survey.unmatchable) {
    LIST_EACH (argument, application->operands) {
      Quantifier changed = quantifier;
      if (forms->count == MAX_FORMS || tried.count == MAX_FORMS || term_list_has(tried, argument) ||
          !change_variable(table, &changed, position, argument))
        continue;
      LIST_PUSH(table->arena, &tried, argument);
      add_forms(table, changed, changes - 1, forms);
    }
  }
}

QuantifierList quantifier_forms(TermTable *table, const Term *term) {
  enum { MAX_CHANGES = 3 };
  Quantifier written = {.variables = {term->operands.items, term->operands.count - 1, 0},
                        .body = LIST_LAST(term->operands)};
  QuantifierList forms = {0};
  if (written.variables.count <= MAX_VARIABLES)
    add_forms(table, written, MAX_CHANGES, &forms);
  if (forms.count == 0)
    LIST_PUSH(table->arena, &forms, written);
  return forms;
}

static const Term *with_new_variables(TermTable *table, const Term *forall) {
  TermList bound = {forall->operands.items, forall->operands.count - 1, 0};
  TermList fresh = {0};
  LIST_EACH (variable, bound)
    LIST_PUSH(table->arena, &fresh,
              term_variable(table, variable->symbol->name, variable->sort, variable->range));
  return term_substitute(table, LIST_LAST(forall->operands), bound, fresh);
}

/* `budget` bounds the walk, which cannot share its results between occurrences. */
static const Term *skolemize(TermTable *table, const Term *term, bool is_positive,
                             unsigned *budget) {
  if (!(term->theories & THEORY_QUANTIFIERS) || *budget == 0)
    return term;
  --*budget;
  if (term->kind == TERM_FORALL && is_positive)
    return skolemize(table, with_new_variables(table, term), true, budget);
  if (term->kind == TERM_NOT)
    return term_not(table, skolemize(table, term_operand(term, 0), !is_positive, budget));
  if (term->kind != TERM_AND && term->kind != TERM_OR && term->kind != TERM_IF)
    return term;
  TermList operands = {0};
  LIST_EACH (operand, term->operands) {
    bool is_condition = term->kind == TERM_IF && operand_index == 0;
    LIST_PUSH(table->arena, &operands,
              is_condition ? operand : skolemize(table, operand, is_positive, budget));
  }
  return term_rebuild(table, term, operands);
}

const Term *quantifier_skolemize(TermTable *table, const Term *goal) {
  enum { MAX_STEPS = 1000 };
  unsigned budget = MAX_STEPS;
  return skolemize(table, goal, true, &budget);
}
