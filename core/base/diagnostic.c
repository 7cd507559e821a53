#include "core/base/diagnostic.h"

static Diagnostic *add(Diagnostics *diagnostics, Severity severity, Span span,
                       const char *message) {
  Diagnostic *diagnostic = ARENA_NEW(diagnostics->arena, Diagnostic);
  *diagnostic = (Diagnostic){.severity = severity, .span = span, .message = message};
  LIST_PUSH(diagnostics->arena, &diagnostics->all, diagnostic);
  diagnostics->error_count += severity == SEVERITY_ERROR;
  return diagnostic;
}

Diagnostic *diagnostic_error(Diagnostics *diagnostics, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_format_list(diagnostics->arena, format, arguments);
  va_end(arguments);
  return add(diagnostics, SEVERITY_ERROR, span, message);
}

Diagnostic *diagnostic_warning(Diagnostics *diagnostics, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_format_list(diagnostics->arena, format, arguments);
  va_end(arguments);
  return add(diagnostics, SEVERITY_WARNING, span, message);
}
