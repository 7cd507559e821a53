#include "prover/solver/first_order.h"

#include "prover/solver/z3/session.h"

#include <glib.h>

struct FirstOrder {
  TermTable *table;
  const char *const *sort_names;
  SolverMeter meter;
  Session *session;
  GPtrArray *encodings; /* by term id */
};

struct Query {
  FirstOrder *logic;
  Z3_solver solver;
  Z3_model model;     /* of the last check, or NULL */
  Z3_ast_vector core; /* likewise */
};

FirstOrder *first_order_new(TermTable *table, const char *const *sort_names) {
  FirstOrder *logic = ARENA_NEW(term_table_arena(table), FirstOrder);
  *logic = (FirstOrder){.table = table,
                        .sort_names = sort_names,
                        .meter = {.work_factor = 1},
                        .encodings = g_ptr_array_new()};
  logic->session = session_new(table, watchdog_new(), &logic->meter);
  return logic;
}

void first_order_free(FirstOrder *logic) {
  watchdog_free(logic->session->watchdog);
  session_free(logic->session);
  g_ptr_array_unref(logic->encodings);
}

uint64_t first_order_work(const FirstOrder *logic) {
  return logic->session->work;
}

/* The number keeps a name apart from others, and from the words of SMT-LIB. */
static Z3_symbol numbered_name(FirstOrder *logic, const char *name, uint32_t number) {
  g_autofree char *text = g_strdup_printf("%s!%u", name, number);
  return Z3_mk_string_symbol(logic->session->z3, text);
}

static Z3_sort encode_sort(FirstOrder *logic, Sort sort) {
  if (sort == SORT_BOOLEAN)
    return Z3_mk_bool_sort(logic->session->z3);
  g_assert(sort_is_uninterpreted(sort));
  uint32_t number = sort_number(sort);
  return Z3_mk_uninterpreted_sort(logic->session->z3,
                                  numbered_name(logic, logic->sort_names[number], number));
}

static Z3_ast encode_application(FirstOrder *logic, const Term *term, const Z3_ast *operands) {
  Z3_context z3 = logic->session->z3;
  uint32_t count = term->operands.count;
  g_autofree Z3_sort *domain = g_new(Z3_sort, count);
  for (uint32_t at = 0; at < count; at++)
    domain[at] = Z3_get_sort(z3, operands[at]);
  Z3_symbol name = numbered_name(logic, term->symbol->name, term->symbol->id);
  Z3_func_decl function = Z3_mk_func_decl(z3, name, count, domain, encode_sort(logic, term->sort));
  return Z3_mk_app(z3, function, count, operands);
}

static Z3_ast encode_operator(FirstOrder *logic, const Term *term, const Z3_ast *operands) {
  Z3_context z3 = logic->session->z3;
  uint32_t count = term->operands.count;
  switch (term->kind) {
  case TERM_CONSTANT:
    g_assert(term->sort == SORT_BOOLEAN);
    return term_is_true(term) ? Z3_mk_true(z3) : Z3_mk_false(z3);
  case TERM_APPLY:
    return encode_application(logic, term, operands);
  case TERM_NOT:
    return Z3_mk_not(z3, operands[0]);
  case TERM_AND:
    return Z3_mk_and(z3, count, operands);
  case TERM_OR:
    return Z3_mk_or(z3, count, operands);
  case TERM_IF:
    return Z3_mk_ite(z3, operands[0], operands[1], operands[2]);
  case TERM_EQUAL:
    return Z3_mk_eq(z3, operands[0], operands[1]);
  case TERM_FORALL:
    return Z3_mk_forall_const(z3, 1, count - 1, (const Z3_app *)operands, 0, NULL,
                              operands[count - 1]);
  default:
    g_assert_not_reached();
  }
}

static Z3_ast encode(FirstOrder *logic, const Term *term) {
  if (term->id >= logic->encodings->len)
    g_ptr_array_set_size(logic->encodings, (int)term_table_count(logic->table));
  if (!logic->encodings->pdata[term->id]) {
    g_autofree Z3_ast *operands = g_new0(Z3_ast, term->operands.count + 1);
    LIST_EACH (operand, term->operands)
      operands[operand_index] = encode(logic, operand);
    logic->encodings->pdata[term->id] = encode_operator(logic, term, operands);
  }
  return logic->encodings->pdata[term->id];
}

Query *query_new(FirstOrder *logic) {
  Query *query = g_new(Query, 1);
  *query = (Query){.logic = logic, .solver = Z3_mk_simple_solver(logic->session->z3)};
  Z3_solver_inc_ref(logic->session->z3, query->solver);
  return query;
}

Query *query_new_propositional(FirstOrder *logic) {
  Z3_context z3 = logic->session->z3;
  Query *query = query_new(logic);
  Z3_params parameters = Z3_mk_params(z3);
  Z3_params_inc_ref(z3, parameters);
  Z3_params_set_bool(z3, parameters, Z3_mk_string_symbol(z3, "auto_config"), false);
  Z3_params_set_uint(z3, parameters, Z3_mk_string_symbol(z3, "relevancy"), 0);
  Z3_solver_set_params(z3, query->solver, parameters);
  Z3_params_dec_ref(z3, parameters);
  return query;
}

static void forget_check(Query *query) {
  Z3_context z3 = query->logic->session->z3;
  if (query->model)
    Z3_model_dec_ref(z3, query->model);
  if (query->core)
    Z3_ast_vector_dec_ref(z3, query->core);
  query->model = NULL;
  query->core = NULL;
}

void query_free(Query *query) {
  forget_check(query);
  Z3_solver_dec_ref(query->logic->session->z3, query->solver);
  g_free(query);
}

void query_assert(Query *query, const Term *formula) {
  Z3_solver_assert(query->logic->session->z3, query->solver, encode(query->logic, formula));
}

void query_bound_sort(Query *query, Sort sort, uint32_t size) {
  TermTable *table = query->logic->table;
  const Term *any = term_variable(table, "any", sort, RANGE_ALL);
  const Term *is_listed = term_boolean(table, false);
  for (uint32_t at = 0; at < size; at++) {
    const Term *element = term_variable(table, "element", sort, RANGE_ALL);
    is_listed = term_or(table, is_listed, term_equal(table, any, element));
  }
  query_assert(query, term_forall(table, TERMS(any), is_listed));
}

QueryAnswer query_check(Query *query, TermList assumptions, unsigned limit) {
  Session *session = query->logic->session;
  forget_check(query);
  g_autofree Z3_ast *literals = g_new(Z3_ast, assumptions.count);
  LIST_EACH (assumption, assumptions)
    literals[assumption_index] = encode(query->logic, assumption);
  Check check =
      session_check_assuming(session, query->solver, literals, assumptions.count, limit, true);
  query->model = check.model;
  if (check.outcome != OUTCOME_UNSATISFIABLE)
    return check.outcome == OUTCOME_SATISFIABLE ? QUERY_SATISFIABLE : QUERY_UNDECIDED;
  query->core = Z3_solver_get_unsat_core(session->z3, query->solver);
  Z3_ast_vector_inc_ref(session->z3, query->core);
  return QUERY_UNSATISFIABLE;
}

bool query_holds(Query *query, const Term *formula) {
  Session *session = query->logic->session;
  Z3_ast value = session_evaluate(session, query->model, encode(query->logic, formula));
  return value && Z3_get_bool_value(session->z3, value) == Z3_L_TRUE;
}

bool query_used(Query *query, const Term *assumption) {
  Z3_context z3 = query->logic->session->z3;
  Z3_ast wanted = encode(query->logic, assumption);
  for (unsigned at = 0; at < Z3_ast_vector_size(z3, query->core); at++)
    if (Z3_ast_vector_get(z3, query->core, at) == wanted)
      return true;
  return false;
}

const char *query_text(Query *query) {
  return arena_format(term_table_arena(query->logic->table), "(set-logic UF)\n%s(check-sat)\n",
                      Z3_solver_to_string(query->logic->session->z3, query->solver));
}
