/* The worker pool: order of replies, and what a crash or a limit costs. */
#include "front/driver/workers.h"

#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

enum { LONG_REPLY = 1 << 20, MEBIBYTE = 1 << 20 };

/* Each letter of the script is a job. */
typedef struct Play {
  const char *script;
  GString *log;
} Play;

static G_NORETURN void hoard_memory(void) {
  const char *hoard = g_strnfill(64 * MEBIBYTE, 'm');
  sleep(20);
  _exit(hoard[0]);
}

static int perform(void *context, uint32_t job, GString *text) {
  switch (((Play *)context)->script[job]) {
  case 's':
    g_usleep(G_USEC_PER_SEC / 4);
    break;
  case 'k':
    raise(SIGKILL);
    break;
  case 'x':
    _exit(1);
  case 't':
    for (;;)
      g_get_monotonic_time();
  case 'm':
    hoard_memory();
  case 'l':
    while (text->len < LONG_REPLY)
      g_string_append_c(text, 'l');
    break;
  }
  return (int)job;
}

/* Its reply is as long as the number of the signal. It fares no better with a job that exits. */
static int salvage(void *context, uint32_t job, const JobReply *loss, GString *text) {
  if (((Play *)context)->script[job] == 'x')
    raise(SIGKILL);
  g_string_set_size(text, (gsize)loss->code);
  return loss->outcome == JOB_OUT_OF_TIME ? -2 : -1;
}

static void deliver(void *context, G_GNUC_UNUSED uint32_t job, const JobReply *reply) {
  GString *log = ((Play *)context)->log;
  switch (reply->outcome) {
  case JOB_DONE:
    g_string_append_printf(log, "%d:%zu ", reply->code, reply->text->len);
    break;
  case JOB_OUT_OF_TIME:
    g_string_append(log, "time ");
    break;
  case JOB_OUT_OF_MEMORY:
    g_string_append(log, "memory ");
    break;
  case JOB_REFUSED_MEMORY:
    g_string_append(log, "refused ");
    break;
  case JOB_CRASHED:
    g_string_append_printf(log, "crash%d ", reply->code);
    break;
  }
}

static void tick(void *context, uint32_t finished_count, uint32_t awaited) {
  assert_in_range(finished_count, awaited, strlen(((Play *)context)->script) - 1);
}

static void assert_play(const char *script, bool salvages, WorkerLimits limits,
                        const char *wanted) {
  g_autoptr(GString) log = g_string_new(NULL);
  Play play = {script, log};
  Jobs jobs = {.count = strlen(script),
               .context = &play,
               .perform = perform,
               .deliver = deliver,
               .tick = tick,
               .salvage = salvages ? salvage : NULL};
  assert_true(workers_run(&jobs, limits));
  assert_string_equal(log->str, wanted);
  assert_int_equal(waitpid(-1, NULL, WNOHANG), -1); /* no child is left */
}

static void assert_log(const char *script, WorkerLimits limits, const char *wanted) {
  assert_play(script, false, limits, wanted);
}

static void replies_come_in_order(G_GNUC_UNUSED void **state) {
  assert_log("", (WorkerLimits){4, 60, 1024}, "");
  assert_log("s.l.", (WorkerLimits){1, 60, 1024}, "0:0 1:0 2:1048576 3:0 ");
  assert_log("s.l.", (WorkerLimits){4, 60, 1024}, "0:0 1:0 2:1048576 3:0 ");
}

static void a_crash_costs_one_reply(G_GNUC_UNUSED void **state) {
  assert_log(".k.x.k", (WorkerLimits){2, 60, 1024}, "0:0 crash9 2:0 crash0 4:0 crash9 ");
}

static void only_processor_time_counts(G_GNUC_UNUSED void **state) {
  assert_log("st.", (WorkerLimits){1, 0.1, 1024}, "0:0 time 2:0 ");
}

static void memory_is_limited(G_GNUC_UNUSED void **state) {
  assert_log(".m.", (WorkerLimits){1, 60, 32}, "0:0 memory 2:0 ");
}

static void a_lost_job_is_salvaged_once(G_GNUC_UNUSED void **state) {
  assert_play(".ktx.k", true, (WorkerLimits){1, 0.1, 1024}, "0:0 -1:9 -2:0 crash0 4:0 -1:9 ");
  assert_play(".ktx.k", true, (WorkerLimits){3, 0.1, 1024}, "0:0 -1:9 -2:0 crash0 4:0 -1:9 ");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(replies_come_in_order),       cmocka_unit_test(a_crash_costs_one_reply),
      cmocka_unit_test(only_processor_time_counts),  cmocka_unit_test(memory_is_limited),
      cmocka_unit_test(a_lost_job_is_salvaged_once),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
