/* overview.h: what `infer` found, for people: a table for each class, then the share of each level
 * and the commonest reasons for `unknown`. */
#pragma once

#include "front/report/entry.h"

void overview_add(Page *page, const json_t *report);
