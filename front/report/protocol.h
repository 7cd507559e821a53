/* protocol.h: the entry of a protocol, and the parts of it that only protocols have. */
#pragma once

#include "front/report/entry.h"
#include "prover/protocol/prove.h"

json_t *protocol_entry(const Protocol *protocol, const ProtocolResult *result);

/* For a protocol whose worker was stopped. */
json_t *protocol_entry_stopped(const Protocol *protocol, const char *message, const char *hint);

/* Each adds nothing for an entry or a finding of another kind. */
void protocol_add_remarks(Page *page, const json_t *entry);
void protocol_add_run(Page *page, const json_t *finding);
