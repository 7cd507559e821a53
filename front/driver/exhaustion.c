#include "front/driver/exhaustion.h"

#include <errno.h>
#include <glib.h>
#include <jansson.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* A signal handler has no context to be given. */
static struct {
  int status;
  const char *last_words;
} ending;

bool exhaustion_is_near(void) {
  return errno == ENOMEM;
}

static void end_if_exhausted(void) {
  if (!exhaustion_is_near())
    return;
  G_GNUC_UNUSED ssize_t written =
      write(STDERR_FILENO, ending.last_words, strlen(ending.last_words));
  _exit(ending.status);
}

/* GLib logs an error before it aborts, if it has the memory for that. */
static void on_log(const char *domain, GLogLevelFlags level, const char *message, void *context) {
  if (level & G_LOG_LEVEL_ERROR)
    end_if_exhausted();
  g_log_default_handler(domain, level, message, context);
}

static void on_abort(int cause) {
  end_if_exhausted();
  raise(cause);
}

void exhaustion_exit_with(int status, const char *last_words) {
  ending.status = status;
  ending.last_words = last_words;
  /* Jansson would leave out what it cannot allocate, which could be a finding. */
  json_set_alloc_funcs(g_malloc, g_free);
  g_log_set_default_handler(on_log, NULL);
  struct sigaction action = {.sa_handler = on_abort, .sa_flags = SA_RESETHAND};
  sigaction(SIGABRT, &action, NULL);
  sigaction(SIGTRAP, &action, NULL);
}
