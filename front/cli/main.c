#include "front/cli/command.h"
#include "front/cli/help.h"
#include "front/driver/exhaustion.h"
#include "front/report/sarif.h"

#include <errno.h>
#include <stdio.h>
#include <sys/resource.h>

/* Every layer recurses over trees, which may be PARSER_MAX_DEPTH deep. Only the pages of the stack
 * that are touched cost memory. */
static void enlarge_stack(void) {
  const rlim_t wanted = 1024UL * 1024 * 1024;
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < wanted) {
    limit.rlim_cur = MIN(wanted, limit.rlim_max);
    setrlimit(RLIMIT_STACK, &limit);
  }
}

static int dispatch(Invocation *invocation) {
  const Options *options = &invocation->options;
  if (invocation->diagnostics.error_count > 0)
    return STATUS_BAD_INPUT;
  if (options->wants_help) {
    help_print(options->command);
    return STATUS_SUCCESS;
  }
  if (options->wants_version) {
    puts("surety " SURETY_VERSION);
    return STATUS_SUCCESS;
  }
  switch (options->command) {
  case COMMAND_VERIFY:
  case COMMAND_INFER:
  case COMMAND_CHECK:
  case COMMAND_EXPLAIN:
  case COMMAND_LINEARIZE:
  case COMMAND_ROBUST:
  case COMMAND_AUDIT:
    return command_verify(invocation);
  case COMMAND_PROTOCOL:
    return command_protocol(invocation);
  case COMMAND_MERGE:
    return command_merge(invocation);
  case COMMAND_COMPARE:
    return command_compare(invocation);
  case COMMAND_CORE:
    return command_core(invocation);
  case COMMAND_RUN:
    return command_run(invocation);
  case COMMAND_ENTAIL:
    return command_entail(invocation);
  case COMMAND_LSP:
    return command_lsp(invocation, SURETY_VERSION);
  case COMMAND_NONE:
    break;
  }
  g_assert_not_reached();
}

/* A CI job uploads the log whatever the exit status, and an empty file would hide the error. */
static void log_errors(Invocation *invocation) {
  invocation_flush(invocation);
  json_t *log = sarif_of_errors(&invocation->printed);
  report_print_json(log, stdout);
  json_decref(log);
}

int main(int count, char **words) {
  enlarge_stack();
  exhaustion_exit_with(STATUS_BAD_INPUT,
                       "surety: error: the system has no more memory for this input\n");
  Arena *arena = arena_new();
  Invocation invocation = {.arena = arena, .names = name_table_new(), .diagnostics = {arena}};
  invocation.options = options_parse(&invocation.diagnostics, count, words);

  limits_set(invocation.options.input_limits);

  int status = dispatch(&invocation);
  bool has_report = option_applies(OPTION_HTML, invocation.options.command);
  if (status == STATUS_BAD_INPUT && has_report && invocation.options.format == FORMAT_SARIF)
    log_errors(&invocation);
  if (fflush(stdout) != 0 || ferror(stdout)) {
    diagnostic_error(&invocation.diagnostics, (Span){0}, "cannot write the output: %s",
                     g_strerror(errno));
    status = STATUS_BAD_INPUT;
  }
  invocation_flush(&invocation);

  options_free(&invocation.options);
  name_table_free(invocation.names);
  arena_free(arena);
  return status;
}
