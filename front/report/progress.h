/* progress.h: one line on a terminal's standard error that shows how far a long run has come. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Progress {
  bool is_enabled;
  bool is_visible;
  int64_t next_update; /* in monotonic microseconds */
} Progress;

/* Nothing appears unless standard error is a terminal and the run takes more than a moment. */
Progress progress_start(void);

/* Shows `[done/total] activity`, unless the line was drawn very recently. */
void progress_update(Progress *progress, uint32_t done, uint32_t total, const char *activity);

/* Erases the line. Call it before any other output. */
void progress_clear(Progress *progress);
