/* `surety entail`: answers an SL-COMP problem. */
#include "front/cli/command.h"

#include "front/smtlib/solve.h"

#include <stdio.h>

int command_entail(Invocation *invocation) {
  const Options *options = &invocation->options;
  g_autoptr(GError) error = NULL;
  const Source *source = source_read(invocation->arena, options->paths.items[0], NULL, &error);
  if (!source) {
    diagnostic_error(&invocation->diagnostics, (Span){0}, "%s", error->message);
    return STATUS_BAD_INPUT;
  }
  SmtAnswerList answers = smt_solve(invocation->arena, source, &invocation->diagnostics);
  if (!invocation_flush(invocation))
    return STATUS_BAD_INPUT;
  LIST_EACH (answer, answers)
    puts(smt_answer_text(answer));
  return answers.count > 0 && LIST_LAST(answers) == SMT_UNKNOWN ? STATUS_UNKNOWN : STATUS_SUCCESS;
}
