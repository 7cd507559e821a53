#include "core/machine/threads/thread.h"

#include <string.h>

uint32_t thread_entries(const Thread *thread, const Object *monitor) {
  uint32_t count = 0;
  LIST_EACH (held, thread->monitors)
    count += held == monitor;
  return count;
}

bool thread_holds(const Thread *thread, const Object *monitor) {
  for (uint32_t index = thread->monitors.count; index-- > 0;) {
    if (thread->monitors.items[index] == monitor)
      return true;
  }
  return false;
}

void thread_leave(Thread *thread, const Object *monitor) {
  Object **held = thread->monitors.items;
  for (uint32_t index = thread->monitors.count; index-- > 0;) {
    if (held[index] != monitor)
      continue;
    thread->monitors.count--;
    memmove(held + index, held + index + 1, (thread->monitors.count - index) * sizeof(Object *));
    return;
  }
}

void thread_save(Thread *thread, Journal *journal) {
  JOURNAL_SAVE(journal, &thread->frames.count);
  JOURNAL_SAVE(journal, &thread->stack_size);
  JOURNAL_SAVE(journal, &thread->monitors.count);
  JOURNAL_SAVE(journal, &thread->status);
  journal_save_buffer(journal, &thread->frames.items, thread->frames.count * sizeof(Frame));
  journal_save_buffer(journal, &thread->stack, thread->stack_size * sizeof(Value));
  journal_save_buffer(journal, &thread->monitors.items, thread->monitors.count * sizeof(Object *));
}
