/* target.h: what each fuzz target defines. libFuzzer calls it, and so does replay.c. */
#pragma once

#include "core/base/diagnostic.h"

/* The multi-return dialect holds all of Java. */
#define JAVA_INPUT "Input.sj"

/* Feeds one input to a reader. Any input may be refused; none may crash, leak or hang. */
/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The input as the text of a file, with U+FFFD for what is not UTF-8. */
static inline const Source *source_of_input(Arena *arena, const char *path, const uint8_t *bytes,
                                            size_t size) {
  g_autofree char *text = g_utf8_make_valid((const char *)bytes, (gssize)size);
  return source_from_text(arena, path, text, strlen(text));
}

static inline void assert_all_located(const Diagnostics *diagnostics) {
  LIST_EACH (diagnostic, diagnostics->all) {
    Span span = diagnostic->span;
    g_assert_true(span.source && span.start <= span.end && span.end <= span.source->length);
  }
}
