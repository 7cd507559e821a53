#include "front/java/syntax/lexer/input.h"

#include <string.h>

enum {
  MAX_ERRORS = 100,
  ESCAPE_DIGITS = 4,
  HEXADECIMAL = 16,
  HIGH_SURROGATE = 0xD800,
  LOW_SURROGATE = 0xDC00,
  SURROGATE_BITS = 10,
  FIRST_SUPPLEMENTARY = 0x10000,
};

void input_report(Input *input, Span span, const char *message, const char *hint) {
  if (input->is_abandoned)
    return;
  Diagnostic *error = diagnostic_error(input->diagnostics, span, "%s", message);
  error->hint = hint;
  if (++input->error_count == MAX_ERRORS) {
    diagnostic_error(input->diagnostics, span, "too many errors; the rest of the file is not read");
    input->is_abandoned = true;
  }
}

void input_refuse(Input *input, Span span, const char *what, int limit) {
  input_report(input, span, arena_format(input->arena, "%s: the limit is %d levels", what, limit),
               "move some of it into variables or methods, or raise `--max-nesting`");
  input->is_abandoned = true;
}

/* escape = "\" "u"+ hex hex hex hex
 * Returns the end of the escape at `at`, or NULL if there is none. */
static const char *read_escape(const char *at, gunichar *unit) {
  if (at[0] != '\\' || at[1] != 'u')
    return NULL;
  at += 1 + strspn(at + 1, "u");
  *unit = 0;
  for (int i = 0; i < ESCAPE_DIGITS; i++, at++) {
    if (!g_ascii_isxdigit(*at))
      return NULL;
    *unit = *unit * HEXADECIMAL + g_ascii_xdigit_value(*at);
  }
  return at;
}

static bool is_surrogate(gunichar unit, gunichar half) {
  return unit >> SURROGATE_BITS == half >> SURROGATE_BITS;
}

/* Like read_escape, but takes two escapes that form a surrogate pair as one character. */
static const char *read_escaped_character(const char *at, gunichar *character) {
  const char *end = read_escape(at, character);
  if (!end || !is_surrogate(*character, HIGH_SURROGATE))
    return end;
  gunichar low = 0;
  const char *pair_end = read_escape(end, &low);
  if (!pair_end || !is_surrogate(low, LOW_SURROGATE))
    return end;
  *character =
      FIRST_SUPPLEMENTARY + ((*character - HIGH_SURROGATE) << SURROGATE_BITS) + low - LOW_SURROGATE;
  return pair_end;
}

/* Appends what the backslash at `at` stands for, and returns where the source goes on. */
static const char *translate_backslash(Input *input, const char *at) {
  uint32_t offset = at - input->source->text;
  gunichar character = 0;
  const char *end = read_escaped_character(at, &character);
  if (end) {
    g_string_append_unichar(input->translated, character);
    OffsetShift shift = {input->translated->len, end - input->source->text};
    g_array_append_val(input->shifts, shift);
    return end;
  }
  if (at[1] == 'u')
    input_report(input, (Span){input->source, offset, offset + 2},
                 "'\\u' must be followed by four hexadecimal digits",
                 "Java reads Unicode escapes everywhere, even in comments");
  int length = at[1] == '\\' ? 2 : 1;
  g_string_append_len(input->translated, at, length);
  return at + length;
}

static void translate_escapes(Input *input) {
  input->translated = g_string_sized_new(input->length);
  input->shifts = g_array_new(FALSE, FALSE, sizeof(OffsetShift));
  const char *at = input->text;
  const char *end = at + input->length;
  for (const char *backslash; (backslash = memchr(at, '\\', end - at));) {
    g_string_append_len(input->translated, at, backslash - at);
    at = translate_backslash(input, backslash);
  }
  g_string_append_len(input->translated, at, end - at);
  input->text = input->translated->str;
  input->length = input->translated->len;
}

void input_open(Input *input, Arena *arena, NameTable *names, const Source *source,
                Diagnostics *diagnostics) {
  *input = (Input){arena, names, source, diagnostics, source->text, source->length};
  if (memchr(source->text, '\\', source->length))
    translate_escapes(input);
}

void input_close(Input *input) {
  if (input->translated) {
    g_string_free(input->translated, TRUE);
    g_array_free(input->shifts, TRUE);
  }
}

static uint32_t source_offset(const GArray *shifts, uint32_t offset) {
  OffsetShift last = {0};
  for (uint32_t low = 0, high = shifts->len; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    OffsetShift shift = g_array_index(shifts, OffsetShift, middle);
    if (shift.offset <= offset) {
      last = shift;
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return last.source_offset + (offset - last.offset);
}

Span input_span(const Input *input, uint32_t start, uint32_t end) {
  if (!input->shifts)
    return (Span){input->source, start, end};
  return (Span){input->source, source_offset(input->shifts, start),
                source_offset(input->shifts, end)};
}
