#include "core/base/interrupts.h"

#include <stddef.h>

sigset_t interrupts_hold(void) {
  sigset_t held;
  sigemptyset(&held);
  sigaddset(&held, SIGHUP);
  sigaddset(&held, SIGINT);
  sigaddset(&held, SIGQUIT);
  sigaddset(&held, SIGTERM);
  sigset_t before;
  pthread_sigmask(SIG_BLOCK, &held, &before);
  return before;
}

void interrupts_release(sigset_t before) {
  pthread_sigmask(SIG_SETMASK, &before, NULL);
}
