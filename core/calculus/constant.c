#include "core/calculus/constant.h"

#include "core/calculus/float_text.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
  HIGH_SURROGATES = 0xD800,
  LOW_SURROGATES = 0xDC00,
  SURROGATE_BITS = 10,
  SUPPLEMENTARY_PLANES = 0x10000,
  MOST_BYTES_PER_UNIT = 3,
};

bool text_equal(Text left, Text right) {
  return left.length == right.length &&
         (left.length == 0 || memcmp(left.units, right.units, left.length * sizeof(uint16_t)) == 0);
}

Text text_from_utf8(Arena *arena, const char *utf8) {
  glong length = 0;
  g_autofree gunichar2 *units = g_utf8_to_utf16(utf8, -1, NULL, &length, NULL);
  g_assert(units);
  return (Text){arena_copy(arena, units, (size_t)(length + 1) * sizeof *units), (uint32_t)length};
}

static bool is_surrogate(gunichar unit, gunichar first) {
  return unit >> SURROGATE_BITS == first >> SURROGATE_BITS;
}

/* GLib's own conversion refuses a lone surrogate and stops at a NUL. */
char *text_to_utf8_sized(Arena *arena, Text text, size_t *size) {
  char *utf8 = ARENA_ARRAY(arena, char, (size_t)text.length *MOST_BYTES_PER_UNIT + 1);
  *size = 0;
  for (uint32_t at = 0; at < text.length; at++) {
    gunichar point = text.units[at];
    gunichar next = at + 1 < text.length ? text.units[at + 1] : 0;
    if (is_surrogate(point, HIGH_SURROGATES) && is_surrogate(next, LOW_SURROGATES)) {
      point = SUPPLEMENTARY_PLANES + ((point - HIGH_SURROGATES) << SURROGATE_BITS) +
              (next - LOW_SURROGATES);
      at++;
    }
    *size += (size_t)g_unichar_to_utf8(g_unichar_validate(point) ? point : '?', utf8 + *size);
  }
  return utf8;
}

char *text_to_utf8(Arena *arena, Text text) {
  size_t size = 0;
  return text_to_utf8_sized(arena, text, &size);
}

/* The string conversion of anything but a char or a string. */
static const char *plain_text(Arena *arena, Constant constant) {
  if (constant.kind == TYPE_VOID)
    return "()";
  if (constant.kind == TYPE_REFERENCE)
    return "null";
  if (constant.kind == TYPE_BOOLEAN)
    return constant.integer ? "true" : "false";
  if (type_kind_is_float(constant.kind))
    return float_to_text(arena, constant.kind, constant.real);
  return arena_format(arena, "%" PRId64, constant.integer);
}

Text constant_to_text(Arena *arena, Constant constant) {
  if (constant.kind == TYPE_REFERENCE && constant.string)
    return *constant.string;
  if (constant.kind != TYPE_CHAR)
    return text_from_utf8(arena, plain_text(arena, constant));
  uint16_t unit = (uint16_t)constant.integer;
  return (Text){arena_copy(arena, &unit, sizeof unit), 1};
}

static void append_escaped(GString *literal, uint16_t unit, char quote) {
  static const char CONTROLS[] = "\b\t\n\f\r";
  static const char LETTERS[] = "btnfr";
  const char *control = unit > 0 && unit < ' ' ? strchr(CONTROLS, unit) : NULL;
  if (control)
    g_string_append_printf(literal, "\\%c", LETTERS[control - CONTROLS]);
  else if (unit == quote || unit == '\\')
    g_string_append_printf(literal, "\\%c", unit);
  else if (g_unichar_isprint(unit))
    g_string_append_unichar(literal, unit);
  else
    g_string_append_printf(literal, "\\u%04x", unit);
}

static const char *quoted(Arena *arena, Text text, char quote) {
  g_autoptr(GString) literal = g_string_new(NULL);
  for (uint32_t at = 0; at < text.length; at++)
    append_escaped(literal, text.units[at], quote);
  return arena_format(arena, "%c%s%c", quote, literal->str, quote);
}

static const char *float_source(Arena *arena, Constant constant) {
  const char *box = constant.kind == TYPE_FLOAT ? "Float" : "Double";
  if (isnan(constant.real))
    return arena_format(arena, "%s.NaN", box);
  if (isinf(constant.real))
    return arena_format(arena, "%s.%s_INFINITY", box, constant.real < 0 ? "NEGATIVE" : "POSITIVE");
  return arena_format(arena, "%s%s", plain_text(arena, constant),
                      constant.kind == TYPE_FLOAT ? "f" : "");
}

const char *constant_to_source(Arena *arena, Constant constant) {
  if (constant.kind == TYPE_REFERENCE && constant.string)
    return quoted(arena, *constant.string, '"');
  if (constant.kind == TYPE_CHAR)
    return quoted(arena, constant_to_text(arena, constant), '\'');
  if (type_kind_is_float(constant.kind))
    return float_source(arena, constant);
  if (constant.kind == TYPE_LONG)
    return arena_format(arena, "%sL", plain_text(arena, constant));
  return plain_text(arena, constant);
}
