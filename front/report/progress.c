#include "front/report/progress.h"

#include "front/report/page.h"

enum { QUIET_MICROSECONDS = 500000, REDRAW_MICROSECONDS = 100000 };

#define ERASE_LINE "\r\033[K"
#define WRAPPING_OFF "\033[?7l"
#define WRAPPING_ON "\033[?7h"

Progress progress_start(void) {
  return (Progress){.is_enabled = page_is_terminal(stderr),
                    .next_update = g_get_monotonic_time() + QUIET_MICROSECONDS};
}

void progress_update(Progress *progress, uint32_t done, uint32_t total, const char *activity) {
  int64_t now = g_get_monotonic_time();
  if (!progress->is_enabled || now < progress->next_update)
    return;
  Page page = page_for(stderr);
  g_string_append(page.text, ERASE_LINE WRAPPING_OFF);
  page_add(&page, STYLE_PLAIN, "[%u/%u] %s", done, total, activity);
  g_string_append(page.text, WRAPPING_ON);
  page_print(&page, stderr);
  progress->is_visible = true;
  progress->next_update = now + REDRAW_MICROSECONDS;
}

void progress_clear(Progress *progress) {
  if (progress->is_visible)
    fputs(ERASE_LINE, stderr);
  progress->is_visible = false;
}
