/* `surety lsp`: the language server. */
#include "front/cli/command.h"

#include "front/lsp/server.h"

int command_lsp(Invocation *invocation, const char *version) {
  switch (server_run(version, invocation->options.spelled)) {
  case SERVER_SHUT_DOWN:
    return STATUS_SUCCESS;
  case SERVER_ABANDONED:
    return STATUS_FAILED;
  case SERVER_BAD_HEADER:
    break;
  }
  diagnostic_error(&invocation->diagnostics, (Span){0},
                   "a message has no usable `Content-Length` header")
      ->hint = "`surety lsp` is for an editor to start";
  return STATUS_BAD_INPUT;
}
