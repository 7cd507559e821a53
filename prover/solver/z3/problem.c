#include "prover/solver/z3/problem.h"

#include "prover/solver/theory/lemmas.h"
#include "prover/solver/theory/sum_lemmas.h"
#include "prover/solver/z3/sequence_theory.h"
#include "prover/term/term_sum.h"
#include "prover/term/term_table.h"

enum { MAX_INSTANCES = 4000, MAX_COMPARED_SUMS = 16 };

/* Z3's older arithmetic solver: quicker on linear problems, and far weaker on products. */
enum { PLAIN_SIMPLEX = 2 };

/* How much has been stated about a term. Lemmas about sums mention further sums, which
 * get less, so that this ends. */
typedef enum {
  DETAIL_NONE,
  DETAIL_BASIC,
  DETAIL_COMPARED, /* a sum has been compared with the others */
  DETAIL_UNFOLDED,
} Detail;

/* Keys in `details` for the functions that take an item of each sort. */
static const char ITEM_FUNCTIONS[SORT_SEQUENCE] = {0};

/* The key for the axioms of sequences. */
static const char SEQUENCE_AXIOMS = 0;

/* A key that was raised in `details`, and what it was before. */
typedef struct Raise {
  const void *key;
  Detail before;
} Raise;

typedef struct Scope {
  uint32_t raises;
  uint32_t sums;
  uint32_t facts;
} Scope;

struct Problem {
  Session *session;
  TermTable *table;
  Encoding *encoding;
  Instances instances;
  Z3_solver solver;
  bool is_interrupted; /* the last check met a limit */
  LIST(Z3_ast) facts;  /* all that the solver has been told in the open scopes */
  GHashTable *details; /* a ground term, or a function that is used under a quantifier */
  LIST(Raise) raises;
  TermList sums;
  LIST(Scope) scopes;
};

static void configure(Problem *problem) {
  Z3_context z3 = problem->session->z3;
  Z3_params parameters = Z3_mk_params(z3);
  Z3_params_inc_ref(z3, parameters);
  Z3_params_set_bool(z3, parameters, Z3_mk_string_symbol(z3, "auto_config"), false);
  Z3_params_set_bool(z3, parameters, Z3_mk_string_symbol(z3, "ctrl_c"), false);
  Z3_params_set_bool(z3, parameters, Z3_mk_string_symbol(z3, "mbqi"),
                     problem->instances == INSTANCES_BY_MODELS);
  Z3_params_set_uint(z3, parameters, Z3_mk_string_symbol(z3, "qi.max_instances"), MAX_INSTANCES);
  if (!encoding_is_nonlinear(problem->encoding))
    Z3_params_set_uint(z3, parameters, Z3_mk_string_symbol(z3, "arith.solver"), PLAIN_SIMPLEX);
  Z3_solver_set_params(z3, problem->solver, parameters);
  Z3_params_dec_ref(z3, parameters);
}

/* Gives the problem a new solver, with its scopes and facts. */
static void start_solver(Problem *problem) {
  Z3_context z3 = problem->session->z3;
  problem->solver = Z3_mk_simple_solver(z3);
  Z3_solver_inc_ref(z3, problem->solver);
  configure(problem);
  uint32_t told = 0;
  for (uint32_t depth = 0; depth <= problem->scopes.count; depth++) {
    bool is_innermost = depth == problem->scopes.count;
    uint32_t end = is_innermost ? problem->facts.count : problem->scopes.items[depth].facts;
    while (told < end)
      Z3_solver_assert(z3, problem->solver, problem->facts.items[told++]);
    if (!is_innermost)
      Z3_solver_push(z3, problem->solver);
  }
}

/* A solver that a limit has stopped in the middle of its work may later answer `unsat` to facts
 * that have a model, so it is never asked again. */
static void replace_if_interrupted(Problem *problem) {
  if (!problem->is_interrupted)
    return;
  Z3_solver_dec_ref(problem->session->z3, problem->solver);
  start_solver(problem);
  problem->is_interrupted = false;
}

Problem *problem_new(Session *session, Encoding *encoding, Instances instances) {
  Problem *problem = ARENA_NEW(session->table->arena, Problem);
  *problem = (Problem){
      .session = session, .table = session->table, .encoding = encoding, .instances = instances};
  problem->details = g_hash_table_new(NULL, NULL);
  start_solver(problem);
  return problem;
}

void problem_free(Problem *problem) {
  Z3_solver_dec_ref(problem->session->z3, problem->solver);
  g_hash_table_unref(problem->details);
}

void problem_push(Problem *problem) {
  LIST_PUSH(problem->table->arena, &problem->scopes,
            (Scope){.raises = problem->raises.count,
                    .sums = problem->sums.count,
                    .facts = problem->facts.count});
  if (!problem->is_interrupted)
    Z3_solver_push(problem->session->z3, problem->solver);
}

void problem_pop(Problem *problem, uint32_t count) {
  problem->scopes.count -= count;
  Scope scope = problem->scopes.items[problem->scopes.count];
  while (problem->raises.count > scope.raises) {
    Raise raise = problem->raises.items[--problem->raises.count];
    g_hash_table_insert(problem->details, (void *)raise.key, GINT_TO_POINTER(raise.before));
  }
  problem->sums.count = scope.sums;
  problem->facts.count = scope.facts;
  if (!problem->is_interrupted)
    Z3_solver_pop(problem->session->z3, problem->solver, count);
}

/* Returns the detail that `key` had. */
static Detail raise_detail(Problem *problem, const void *key, Detail detail) {
  Detail before = (Detail)GPOINTER_TO_INT(g_hash_table_lookup(problem->details, key));
  if (before < detail) {
    LIST_PUSH(problem->table->arena, &problem->raises, (Raise){key, before});
    g_hash_table_insert(problem->details, (void *)key, GINT_TO_POINTER(detail));
  }
  return before;
}

static void state(Problem *problem, Z3_ast fact) {
  Z3_context z3 = problem->session->z3;
  if (Z3_get_bool_value(z3, fact) == Z3_L_TRUE)
    return;
  LIST_PUSH(problem->table->arena, &problem->facts, fact);
  if (!problem->is_interrupted)
    Z3_solver_assert(z3, problem->solver, fact);
}

void problem_assume_range(Problem *problem, const Term *term, Range range) {
  state(problem, encoding_within(problem->encoding, term, range));
}

static void describe(Problem *problem, const Term *term, Detail detail);

static void assume(Problem *problem, const Term *fact, Detail detail) {
  if (term_is_true(fact))
    return;
  if ((fact->theories & THEORY_SEQUENCES) &&
      raise_detail(problem, &SEQUENCE_AXIOMS, DETAIL_BASIC) == DETAIL_NONE)
    state(problem, sequence_axioms(problem->session->z3));
  state(problem, encoding_of(problem->encoding, fact));
  describe(problem, fact, detail);
}

/* Describes the ground parts of a term under a quantifier, and the functions in the rest
 * for all arguments. `is_open` holds each term seen, and whether it mentions a variable. */
static bool describe_open(Problem *problem, const Term *term, GHashTable *is_open, Detail detail);

static void describe_forall(Problem *problem, const Term *term, GHashTable *is_open,
                            Detail detail) {
  Encoding *encoding = problem->encoding;
  QuantifierList forms = encoding_forms(encoding, term);
  LIST_EACH (form, forms) {
    LIST_EACH (variable, form.variables)
      g_hash_table_insert(is_open, (void *)variable, GINT_TO_POINTER(true));
    if (!describe_open(problem, form.body, is_open, detail))
      describe(problem, form.body, detail);
    LIST_EACH (stand_in, form.stand_ins) {
      Z3_ast variable = encoding_of(encoding, stand_in.variable);
      state(problem,
            Z3_mk_eq(problem->session->z3, variable, encoding_of(encoding, stand_in.argument)));
    }
  }
}

static bool describe_open(Problem *problem, const Term *term, GHashTable *is_open, Detail detail) {
  void *known = NULL;
  if (g_hash_table_lookup_extended(is_open, term, NULL, &known))
    return known;
  bool open = term->kind == TERM_FORALL;
  if (open) {
    describe_forall(problem, term, is_open, detail);
  } else {
    LIST_EACH (operand, term->operands)
      open |= describe_open(problem, operand, is_open, detail);
    LIST_EACH (operand, term->operands) {
      if (open && !g_hash_table_lookup(is_open, operand))
        describe(problem, operand, detail);
    }
  }
  g_hash_table_insert(is_open, (void *)term, GINT_TO_POINTER(open));
  if (open && term_is_application(term)) {
    const void *function = term->kind == TERM_APPLY ? (const void *)term->symbol
                                                    : (const void *)&ITEM_FUNCTIONS[term->sort];
    if (raise_detail(problem, function, DETAIL_BASIC) == DETAIL_NONE)
      state(problem, encoding_meaning(problem->encoding, term, true));
  }
  return open;
}

static bool is_abstracted(const Term *term) {
  return term_own_theories(term) & (THEORY_NONLINEAR | THEORY_BITS | THEORY_FLOATS);
}

static void describe_sum(Problem *problem, const Term *sum, Detail before, Detail detail) {
  TermTable *table = problem->table;
  if (before == DETAIL_NONE)
    assume(problem, sum_lemma_bounds(table, sum), DETAIL_BASIC);
  if (before < DETAIL_COMPARED && detail >= DETAIL_COMPARED) {
    uint32_t count = problem->sums.count;
    LIST_PUSH(table->arena, &problem->sums, sum);
    for (uint32_t other = count - MIN(count, MAX_COMPARED_SUMS); other < count; other++)
      assume(problem, sum_lemma_difference(table, problem->sums.items[other], sum), DETAIL_BASIC);
  }
  if (detail == DETAIL_UNFOLDED)
    assume(problem, sum_lemma_unfolding(table, sum), DETAIL_COMPARED);
}

static void describe(Problem *problem, const Term *term, Detail detail) {
  if (term_is_constant(term))
    return;
  if (!(term->theories & THEORY_SUMS))
    detail = DETAIL_UNFOLDED;
  Detail before = raise_detail(problem, term, detail);
  if (before >= detail)
    return;
  if (term->kind == TERM_FORALL) {
    g_autoptr(GHashTable) is_open = g_hash_table_new(NULL, NULL);
    describe_forall(problem, term, is_open, detail);
    return;
  }
  LIST_EACH (operand, term->operands)
    describe(problem, operand, detail);
  if (before == DETAIL_NONE) {
    if (term_is_application(term))
      state(problem, encoding_meaning(problem->encoding, term, false));
    else if (is_abstracted(term))
      problem_assume_range(problem, term, term->range);
    assume(problem, lemma_about(problem->table, term), DETAIL_BASIC);
  }
  if (term_is_sum(term))
    describe_sum(problem, term, before, detail);
}

void problem_assume(Problem *problem, const Term *fact) {
  assume(problem, fact, DETAIL_UNFOLDED);
}

static void stack_push(void *problem) {
  problem_push(problem);
}

static void stack_pop(void *problem, uint32_t count) {
  problem_pop(problem, count);
}

static void stack_assume(void *problem, const Term *fact) {
  problem_assume(problem, fact);
}

AssumptionStack problem_stack(Problem *problem) {
  return (AssumptionStack){problem, stack_push, stack_pop, stack_assume};
}

Check problem_check(Problem *problem, unsigned limit, bool wants_model) {
  replace_if_interrupted(problem);
  Check check = session_check(problem->session, problem->solver, limit, wants_model);
  problem->is_interrupted = check.outcome == OUTCOME_LIMIT;
  return check;
}
