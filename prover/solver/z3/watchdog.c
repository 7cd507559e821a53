#include "prover/solver/z3/watchdog.h"

#include <glib.h>

struct Watchdog {
  GThread *thread;
  GMutex lock; /* guards all that follows */
  GCond ending;
  bool is_ending;
  Z3_context z3;
  Z3_solver solver; /* NULL unless armed */
  gint64 deadline;
  bool has_fired;
};

static void *watch(void *self) {
  Watchdog *watchdog = self;
  g_mutex_lock(&watchdog->lock);
  while (!watchdog->is_ending) {
    gint64 now = g_get_monotonic_time();
    if (watchdog->solver && now > watchdog->deadline) {
      Z3_solver_interrupt(watchdog->z3, watchdog->solver);
      watchdog->has_fired = true;
    }
    g_cond_wait_until(&watchdog->ending, &watchdog->lock, now + G_TIME_SPAN_SECOND);
  }
  g_mutex_unlock(&watchdog->lock);
  return NULL;
}

Watchdog *watchdog_new(void) {
  Watchdog *watchdog = g_new0(Watchdog, 1);
  g_mutex_init(&watchdog->lock);
  g_cond_init(&watchdog->ending);
  return watchdog;
}

void watchdog_free(Watchdog *watchdog) {
  g_mutex_lock(&watchdog->lock);
  watchdog->is_ending = true;
  g_cond_signal(&watchdog->ending);
  g_mutex_unlock(&watchdog->lock);
  if (watchdog->thread)
    g_thread_join(watchdog->thread);
  g_cond_clear(&watchdog->ending);
  g_mutex_clear(&watchdog->lock);
  g_free(watchdog);
}

void watchdog_arm(Watchdog *watchdog, Z3_context z3, Z3_solver solver, unsigned seconds) {
  if (!watchdog->thread)
    watchdog->thread = g_thread_new("watchdog", watch, watchdog);
  g_mutex_lock(&watchdog->lock);
  watchdog->z3 = z3;
  watchdog->solver = solver;
  watchdog->deadline = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
  watchdog->has_fired = false;
  g_mutex_unlock(&watchdog->lock);
}

bool watchdog_disarm(Watchdog *watchdog) {
  g_mutex_lock(&watchdog->lock);
  watchdog->solver = NULL;
  bool has_fired = watchdog->has_fired;
  g_mutex_unlock(&watchdog->lock);
  return has_fired;
}
