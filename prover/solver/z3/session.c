#include "prover/solver/z3/session.h"

#include <glib.h>
#include <string.h>
#include <time.h>

/* Z3 does millions of units a second, so only a search that fails to count them is slow
 * enough to meet the watchdog, even on a busy machine. */
enum { BASE_SECONDS = 5, UNITS_PER_SECOND = 200000 };

/* Z3 reports some limits as exceptions. Any other error is a fault in an encoding. */
static void on_error(Z3_context z3, Z3_error_code code) {
  g_error("Z3: %s", Z3_get_error_msg(z3, code));
}

static void charge_since(Session *session, clock_t start) {
  session->meter->seconds += (double)(clock() - start) / CLOCKS_PER_SEC;
}

Session *session_new(TermTable *table, Watchdog *watchdog, SolverMeter *meter) {
  clock_t start = clock();
  Z3_global_param_set("model.compact", "false"); /* which takes longer than most checks */
  Z3_config config = Z3_mk_config();
  Session *session = ARENA_NEW(term_table_arena(table), Session);
  *session =
      (Session){.table = table, .z3 = Z3_mk_context(config), .watchdog = watchdog, .meter = meter};
  Z3_del_config(config);
  Z3_set_error_handler(session->z3, on_error);
  charge_since(session, start);
  return session;
}

void session_free(Session *session) {
  clock_t start = clock();
  Z3_del_context(session->z3);
  charge_since(session, start);
}

static void set_limit(Session *session, unsigned limit) {
  if (limit == session->limit)
    return;
  char text[sizeof "4294967295"];
  g_snprintf(text, sizeof text, "%u", limit);
  Z3_update_param_value(session->z3, "rlimit", text);
  session->limit = limit;
}

static void count_work(Session *session, Z3_solver solver) {
  Z3_context z3 = session->z3;
  Z3_stats statistics = Z3_solver_get_statistics(z3, solver);
  Z3_stats_inc_ref(z3, statistics);
  for (unsigned index = 0; index < Z3_stats_size(z3, statistics); index++) {
    if (g_str_equal(Z3_stats_get_key(z3, statistics, index), "rlimit count"))
      session->work = Z3_stats_is_uint(z3, statistics, index)
                          ? Z3_stats_get_uint_value(z3, statistics, index)
                          : (uint64_t)Z3_stats_get_double_value(z3, statistics, index);
  }
  Z3_stats_dec_ref(z3, statistics);
}

static Outcome outcome_of(Session *session, Z3_solver solver, Z3_lbool result) {
  if (Z3_get_error_code(session->z3) != Z3_OK)
    return OUTCOME_LIMIT;
  if (result != Z3_L_UNDEF)
    return result == Z3_L_TRUE ? OUTCOME_SATISFIABLE : OUTCOME_UNSATISFIABLE;
  const char *reason = Z3_solver_get_reason_unknown(session->z3, solver);
  return strstr(reason, "incomplete quantifiers") ? OUTCOME_CANDIDATE : OUTCOME_LIMIT;
}

Check session_check(Session *session, Z3_solver solver, unsigned limit, bool wants_model) {
  return session_check_assuming(session, solver, NULL, 0, limit, wants_model);
}

Check session_check_assuming(Session *session, Z3_solver solver, const Z3_ast *literals,
                             unsigned count, unsigned limit, bool wants_model) {
  Z3_context z3 = session->z3;
  clock_t start = clock();
  limit = (unsigned)CLAMP(limit * session->meter->work_factor, 1, UINT_MAX);
  set_limit(session, limit);
  Z3_set_error_handler(z3, NULL);
  watchdog_arm(session->watchdog, z3, solver, BASE_SECONDS + limit / UNITS_PER_SECOND);
  Z3_lbool result = count > 0 ? Z3_solver_check_assumptions(z3, solver, count, literals)
                              : Z3_solver_check(z3, solver);
  Check check = {.outcome = outcome_of(session, solver, result)};
  bool has_timed_out = watchdog_disarm(session->watchdog);
  session->timeouts += has_timed_out;
  session->meter->timeouts += has_timed_out;
  if (wants_model && (check.outcome == OUTCOME_SATISFIABLE || check.outcome == OUTCOME_CANDIDATE)) {
    check.model = Z3_solver_get_model(z3, solver);
    if (check.model)
      Z3_model_inc_ref(z3, check.model);
    else
      check.outcome = OUTCOME_LIMIT;
  }
  Z3_set_error_handler(z3, on_error);
  count_work(session, solver);
  charge_since(session, start);
  return check;
}

Z3_ast session_evaluate(Session *session, Z3_model model, Z3_ast expression) {
  Z3_ast value = NULL;
  Z3_set_error_handler(session->z3, NULL);
  bool has_value = Z3_model_eval(session->z3, model, expression, true, &value);
  Z3_set_error_handler(session->z3, on_error);
  return has_value ? value : NULL;
}

Z3_ast session_numeral(Session *session, Integer value, Z3_sort sort) {
  if (value > INT64_MIN && value <= INT64_MAX)
    return Z3_mk_int64(session->z3, (int64_t)value, sort);
  return Z3_mk_numeral(session->z3, integer_to_text(term_table_arena(session->table), value), sort);
}

bool session_read(Session *session, Z3_ast value, Integer *number) {
  Z3_context z3 = session->z3;
  if (!value)
    return false;
  Z3_lbool truth = Z3_get_bool_value(z3, value);
  *number = truth == Z3_L_TRUE;
  if (truth != Z3_L_UNDEF)
    return true;
  if (!Z3_is_numeral_ast(z3, value))
    return false;
  const char *digits = Z3_get_numeral_string(z3, value);
  bool is_negative = digits[0] == '-';
  for (digits += is_negative; *digits; digits++) {
    int digit = *digits - '0';
    if (!integer_multiply(*number, 10, number) ||
        !integer_add(*number, is_negative ? -digit : digit, number))
      return false;
  }
  return true;
}
