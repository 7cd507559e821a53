/* `surety run`: calls a program's `main` on the interpreter. */
#include "front/cli/command.h"

#include "core/calculus/optimize/optimize.h"
#include "core/machine/interpreter.h"

static NameList valid_arguments(Arena *arena, NameList words) {
  NameList arguments = {0};
  LIST_EACH (word, words) {
    g_autofree char *valid = g_utf8_make_valid(word, -1);
    LIST_PUSH(arena, &arguments, arena_text(arena, valid, strlen(valid)));
  }
  return arguments;
}

int command_run(Invocation *invocation) {
  const Options *options = &invocation->options;
  Translation translation = invocation_translate(invocation);
  if (!translation.program)
    return STATUS_BAD_INPUT;
  if (!translation.main) {
    diagnostic_error(&invocation->diagnostics, (Span){0},
                     "%s has no `void main(String[])` or `void main()`", options->paths.items[0]);
    return STATUS_BAD_INPUT;
  }
  if (!options->skips_optimizer)
    optimize_program(translation.program);

  RunRequest request = {
      .main = translation.main,
      .launched = translation.launched,
      .arguments = valid_arguments(invocation->arena, options->arguments),
      .output = stdout,
      .errors = stderr,
  };
  RunResult result = interpreter_run(translation.program, &request);
  if (!result.stopped)
    return result.exit_status;
  if (result.violation) {
    diagnostic_error(&invocation->diagnostics, result.stopped->span, "%s [%s]",
                     result.stopped->reason,
                     finding_kind_name(finding_kind_of_violation(result.violation)));
    return STATUS_FAILED;
  }
  diagnostic_error(&invocation->diagnostics, result.stopped->span, "the run cannot go on: %s",
                   result.stopped->reason);
  return STATUS_UNKNOWN;
}
