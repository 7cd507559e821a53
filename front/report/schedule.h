/* schedule.h: a run of several threads, and the bounds of an exploration, in JSON and in text. */
#pragma once

#include "front/report/entry.h"
#include "prover/explore/client.h"

json_t *schedule_of(const Trace *trace);
json_t *schedule_bounds(const Client *client);

/* A column for each thread, then the changes and the reasons. Each adds nothing for NULL. */
void schedule_add(Page *page, const json_t *schedule);
void schedule_add_bounds(Page *page, const json_t *bounds);
