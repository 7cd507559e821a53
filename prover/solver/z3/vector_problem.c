#include "prover/solver/z3/vector_problem.h"

#include "prover/solver/z3/vector_encoding.h"
#include "prover/term/float_range.h"
#include "prover/term/term_table.h"

/* Leaving out a congruence only adds models. */
enum { MAX_CONGRUENCES = 2000 };

typedef struct VectorProblem {
  Session *session;
  Z3_solver solver;
  VectorEncoding encoding;
} VectorProblem;

static void state(VectorProblem *problem, Z3_ast fact) {
  Z3_solver_assert(problem->session->z3, problem->solver, fact);
}

static void state_range(VectorProblem *problem, const Term *term) {
  TermTable *table = problem->session->table;
  if (term->sort == SORT_BOOLEAN)
    return;
  if (term->range.low > -RANGE_INFINITY)
    state(problem, vector_compare(&problem->encoding, TERM_LESS_EQUAL,
                                  term_constant(table, term->sort, term->range.low), term));
  if (term->range.high < RANGE_INFINITY)
    state(problem, vector_compare(&problem->encoding, TERM_LESS_EQUAL, term,
                                  term_constant(table, term->sort, term->range.high)));
}

static bool apply_one_function(const Term *left, const Term *right) {
  if (left->kind != right->kind || left->sort != right->sort ||
      left->operands.count != right->operands.count)
    return false;
  if (left->kind == TERM_APPLY)
    return left->symbol == right->symbol;
  return left->kind == TERM_FLOAT && left->operation == right->operation;
}

/* Equal arguments give equal results. Returns whether that could be stated. */
static bool state_congruence(VectorProblem *problem, const Term *left, const Term *right) {
  Z3_context z3 = problem->session->z3;
  VectorEncoding *encoding = &problem->encoding;
  Z3_ast fact = vector_compare(encoding, TERM_EQUAL, left, right);
  LIST_EACH (argument, left->operands) {
    const Term *other = term_operand(right, argument_index);
    if (argument == other)
      continue;
    if (argument->sort != other->sort || !vector_is_encodable(encoding, argument) ||
        !vector_is_encodable(encoding, other) ||
        range_is_empty(range_intersect(argument->range, other->range)))
      return false;
    fact = Z3_mk_implies(z3, vector_compare(encoding, TERM_EQUAL, argument, other), fact);
  }
  state(problem, fact);
  return true;
}

static void describe_opaque_terms(VectorProblem *problem) {
  unsigned congruences = 0;
  LIST_EACH (term, problem->encoding.opaque) {
    state_range(problem, term);
    for (uint32_t older = 0; older < term_index && congruences < MAX_CONGRUENCES; older++) {
      const Term *other = problem->encoding.opaque.items[older];
      congruences += apply_one_function(term, other) && state_congruence(problem, term, other);
    }
  }
}

/* The number of an integer or boolean, or the rank of a float. */
static bool read_value(VectorProblem *problem, Z3_model assignment, const Term *term,
                       Integer *value) {
  Session *session = problem->session;
  Z3_context z3 = session->z3;
  Z3_ast encoded = vector_encode(&problem->encoding, term);
  if (term_sort_is_float(term->sort)) {
    if (!session_read(session, session_evaluate(session, assignment, Z3_mk_fpa_is_nan(z3, encoded)),
                      value))
      return false;
    if (*value) {
      *value = float_range_all(term->sort).high;
      return true;
    }
    encoded = Z3_mk_fpa_to_ieee_bv(z3, encoded);
  }
  if (!session_read(session, session_evaluate(session, assignment, encoded), value))
    return false;
  if (term->sort == SORT_BOOLEAN)
    return true;
  unsigned width = Z3_get_bv_sort_size(z3, Z3_get_sort(z3, encoded));
  Integer sign = integer_power_of_two(width - 1);
  if (*value >= sign)
    *value = term_sort_is_float(term->sort) ? ~(*value - sign) : *value - sign - sign;
  return true;
}

static void take_values(VectorProblem *problem, Z3_model assignment, Model *model) {
  model_forget(model);
  LIST_EACH (term, problem->encoding.opaque) {
    Integer value = 0;
    bool is_free = term->kind == TERM_APPLY || term->kind == TERM_FLOAT;
    if (is_free && read_value(problem, assignment, term, &value))
      model_choose(model, term, value);
  }
}

Outcome vector_problem_check(Session *session, TermList facts, unsigned limit, Model *model) {
  Z3_context z3 = session->z3;
  Z3_tactic blasting = Z3_mk_tactic(z3, "qffp");
  Z3_tactic_inc_ref(z3, blasting);
  VectorProblem problem = {session, Z3_mk_solver_from_tactic(z3, blasting),
                           vector_encoding_new(session)};
  Z3_solver_inc_ref(z3, problem.solver);
  Z3_tactic_dec_ref(z3, blasting);
  LIST_EACH (fact, facts)
    state(&problem, vector_encode(&problem.encoding, fact));
  describe_opaque_terms(&problem);
  Check check = session_check(session, problem.solver, limit, true);
  if (check.model) {
    take_values(&problem, check.model, model);
    Z3_model_dec_ref(z3, check.model);
  }
  Z3_solver_dec_ref(z3, problem.solver);
  vector_encoding_free(&problem.encoding);
  return check.outcome;
}
