#include "prover/engine/rule/finishing.h"

#include "prover/analysis/initialiser/accepted_call.h"
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/engine/method.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/obligation.h"

/* It is made once for a class, so it may follow calls further than inference does. */
static const Budget FINISHING_BUDGET = {
    .call_depth = 8, .steps = 20000, .work = 1000000, .total_work = 4000000};

bool finishing_trusts(const Proof *proof, const Method *method) {
  bool is_jdks = method->owner->origin == ORIGIN_LIBRARY || class_is_platform(method->owner);
  return proof->policy.unseen_results && (!is_jdks || accepted_call_has_no_input(method));
}

void finishing_note_results(Proof *proof, const StateList *out, uint32_t first) {
  for (uint32_t index = first; index < out->count; index++) {
    State after = out->items[index];
    if (state_is_normal(after) && after.value && after.value->sort == SORT_REFERENCE)
      LIST_PUSH(proof->arena, proof->policy.unseen_results, after.value);
  }
}

/* A NullPointerException does not count if it needs a null from unseen code. */
static bool may_be_thrown(Proof *proof, State exit) {
  TermTable *terms = proof->terms;
  const Term *has_null = term_boolean(terms, false);
  LIST_EACH (result, *proof->policy.unseen_results)
    has_null = term_or(terms, has_null, value_is_null(proof, result));
  FlowSet faults = flow_set_subtree(proof->arena, proof->program->faults[FAULT_NULL_POINTER]);
  const Term *is_excused =
      term_and(terms, has_null, classes_contain(proof, faults, object_class(proof, exit.value)));
  return obligation_decide(proof, exit, is_excused) != ANSWER_PROVED;
}

/* Leaves in `states` those in which the next statement starts. Returns whether it finishes. */
static bool run_statement(Proof *proof, const Frame *frame, InitialiserStatement statement,
                          StateList *states) {
  StateList outcomes = {0};
  LIST_EACH (state, *states)
    exec(proof, frame, state, statement.code, &outcomes);
  *states = (StateList){0};
  LIST_EACH (outcome, outcomes) {
    if (state_is_normal(outcome))
      states_add(proof, states, outcome);
    else if (state_is_thrown(outcome) && !statement.is_settled && may_be_thrown(proof, outcome))
      return false;
  }
  *states = states_join(proof, *states);
  return proof->sink->result->findings.count == 0 && !proof->meter->is_abandoned &&
         !proof->meter->is_imprecise;
}

/* A settled statement is run only for the sake of a later one that may read what it has set. */
static uint32_t count_of_needed(InitialiserStatementList statements) {
  uint32_t count = 0;
  LIST_EACH (statement, statements) {
    if (!statement.is_settled && !statement.is_apart)
      count = statement_index + 1;
  }
  return count;
}

static const Expr *first_doubted(Proof *proof, const CheckedCase *checked) {
  InitialiserStatementList statements =
      initialiser_statements(proof->analysis, proof->method->owner);
  Frame frame = {.method = proof->method,
                 .scope = checked->scope,
                 .entry = &checked->entry,
                 .checked = checked};
  StateList states = {0};
  LIST_PUSH(proof->arena, &states, checked->entry);
  uint32_t needed = count_of_needed(statements);
  LIST_EACH (statement, statements) {
    if ((!statement.is_settled || statement_index < needed) &&
        !run_statement(proof, &frame, statement, &states))
      return statement.code;
  }
  return NULL;
}

static Doubt prove_finishing(Verifier *verifier, const Method *initializer) {
  Doubt doubt = {.initializer = initializer, .statement = initializer->name_span};
  Arena *arena = arena_new();
  Result result = {0};
  if (method_is_modelled(verifier, arena, &result, initializer)) {
    TermList unseen_results = {0};
    Policy policy = {.budget = FINISHING_BUDGET, .unseen_results = &unseen_results};
    Proof *proof = method_proof(verifier, arena, &result, initializer, policy);
    /* Code with no contracts waits for this, and a doubt is always safe, so Z3 is not asked. */
    solver_set_frugal(proof->solver, true);
    CheckedCaseList cases =
        method_enter(proof, specification_of(verifier->analysis, initializer)->promises.items[0]);
    const Expr *doubted =
        cases.count == 1 ? first_doubted(proof, cases.items[0]) : initializer->body;
    if (doubted)
      doubt.statement = doubted->span;
    else
      doubt.initializer = NULL;
    proof_free(proof);
  }
  arena_free(arena);
  return doubt;
}

/* A proof that this one has led to finds the initialiser in doubt. */
static Doubt doubt_of(Verifier *verifier, const Class *class) {
  Ledger *ledger = verifier->analysis->ledger;
  Doubt *doubt = g_hash_table_lookup(verifier->finishing, class);
  if (!doubt) {
    doubt = ARENA_NEW(verifier->arena, Doubt);
    doubt->initializer = class->initializer;
    g_hash_table_insert(verifier->finishing, (void *)class, doubt);
    ledger_open(ledger, DEPENDS_ON_RECORD, doubt);
    ledger_note(ledger, DEPENDS_ON_INITIALISER, class);
    *doubt = prove_finishing(verifier, class->initializer);
    ledger_close(ledger);
  }
  ledger_note(ledger, DEPENDS_ON_RECORD, doubt);
  return *doubt;
}

Doubt finishing_doubt(Verifier *verifier, const Class *class) {
  ClassList unsettled = initialiser_unsettled(verifier->analysis, class);
  LIST_EACH (each, unsettled) {
    Doubt doubt = doubt_of(verifier, each);
    if (doubt.initializer)
      return doubt;
  }
  return (Doubt){0};
}
