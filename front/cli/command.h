/* command.h: the commands. Each returns the process's exit status. */
#pragma once

#include "front/cli/arguments.h"
#include "front/driver/invocation.h"

enum { STATUS_SUCCESS = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2, STATUS_UNKNOWN = 3 };

int command_verify(Invocation *invocation); /* and the other analyses of Java */
int command_protocol(Invocation *invocation);
int command_merge(Invocation *invocation);
int command_compare(Invocation *invocation);
int command_core(Invocation *invocation);
int command_run(Invocation *invocation);
int command_entail(Invocation *invocation);
int command_lsp(Invocation *invocation, const char *version);
