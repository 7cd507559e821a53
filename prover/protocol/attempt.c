#include "prover/protocol/attempt.h"

enum { SEED = 1, WORK_PER_SOLVER_UNIT = 20, WORK_PER_CHECK = 50000, WORK_PER_LOOK = 50000 };

Attempt attempt_new(const Protocol *protocol) {
  Arena *arena = term_table_arena(protocol->terms);
  return (Attempt){.protocol = protocol,
                   .arena = arena,
                   .logic = first_order_new(protocol->terms, protocol->sorts.items),
                   .random = g_rand_new_with_seed(SEED),
                   .has_run = ARENA_ARRAY(arena, bool, protocol->actions.count + 1),
                   .bindings = g_byte_array_new()};
}

void attempt_free(Attempt *attempt) {
  g_byte_array_unref(attempt->bindings);
  g_rand_free(attempt->random);
  first_order_free(attempt->logic);
}

bool attempt_is_late(Attempt *attempt) {
  if (attempt->deadline > 0 && attempt->work >= attempt->next_look) {
    attempt->next_look = attempt->work + WORK_PER_LOOK;
    attempt->is_late = clock() >= attempt->deadline;
  }
  if (attempt->is_late)
    attempt->most_work = 0;
  return attempt->is_late;
}

QueryAnswer attempt_check(Attempt *attempt, Query *query, TermList assumptions, unsigned limit) {
  uint64_t before = first_order_work(attempt->logic);
  QueryAnswer answer = query_check(query, assumptions, limit);
  /* The solver's count may have only 32 bits. */
  uint32_t spent = (uint32_t)(first_order_work(attempt->logic) - before);
  attempt->work += WORK_PER_CHECK + (uint64_t)spent * WORK_PER_SOLVER_UNIT;
  return answer;
}

void attempt_announce(const Attempt *attempt, const char *format, ...) {
  if (!attempt->listener)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *activity = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  attempt->listener(attempt->listener_context, activity);
}
