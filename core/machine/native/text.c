/* Interning, UTF-8, the classes of Unicode, and regular expressions. */
#include "core/machine/native/native.h"

#include <string.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

/* The bytes of UTF-8 that go on with a character, and those that start a surrogate pair. */
enum { FIRST_CONTINUATION = 0x80, FIRST_LEAD = 0xC0, FIRST_LEAD_OF_PAIR = 0xF0 };

typedef struct Utf8 {
  const char *bytes;
  size_t size;
} Utf8;

static Utf8 utf8_of(const Machine *machine, Arena *arena, Value string) {
  Utf8 utf8 = {0};
  utf8.bytes = text_to_utf8_sized(arena, world_text(machine->world, string.object), &utf8.size);
  return utf8;
}

static Value intern(Machine *machine, const Value *arguments) {
  return native_object(world_intern(machine->world, arguments[0].object));
}

static Value get_bytes(Machine *machine, const Value *arguments) {
  Arena *scratch = machine_scratch(machine);
  Utf8 utf8 = utf8_of(machine, scratch, arguments[0]);
  Object *octets = world_new_array(machine->world, type_plain(TYPE_BYTE), (uint32_t)utf8.size);
  memcpy(octets->fields, utf8.bytes, utf8.size);
  return native_object(octets);
}

/* GLib stops at a NUL, so the runs between them are decoded one by one. */
static Value decode(Machine *machine, const Value *arguments) {
  static const uint16_t NUL = 0;
  const Object *octets = arguments[0].object;
  Arena *scratch = machine_scratch(machine);
  const char *bytes = arena_text(scratch, (const char *)octets->fields, octets->length);
  LIST(Text) parts = {0};
  for (size_t at = 0; at <= octets->length; at += strlen(bytes + at) + 1) {
    LIST_PUSH(scratch, &parts,
              world_text(machine->world, world_string(machine->world, bytes + at)));
    LIST_PUSH(scratch, &parts, (Text){&NUL, 1});
  }
  return native_object(world_join(machine->world, parts.items, parts.count - 1));
}

/* A number that is no code point has the properties of NUL, and no other case. */
static gunichar point_of(Value value) {
  return g_unichar_validate((gunichar)value.integer) ? (gunichar)value.integer : 0;
}

static Value decimal_value([[maybe_unused]] Machine *machine, const Value *arguments) {
  return native_integer(g_unichar_digit_value(point_of(arguments[0])));
}

static Value is_letter([[maybe_unused]] Machine *machine, const Value *arguments) {
  return native_integer(g_unichar_isalpha(point_of(arguments[0])));
}

static Value is_upper([[maybe_unused]] Machine *machine, const Value *arguments) {
  return native_integer(g_unichar_isupper(point_of(arguments[0])));
}

static Value is_lower([[maybe_unused]] Machine *machine, const Value *arguments) {
  return native_integer(g_unichar_islower(point_of(arguments[0])));
}

static Value is_separator([[maybe_unused]] Machine *machine, const Value *arguments) {
  GUnicodeType type = g_unichar_type(point_of(arguments[0]));
  return native_integer(type == G_UNICODE_SPACE_SEPARATOR || type == G_UNICODE_LINE_SEPARATOR ||
                        type == G_UNICODE_PARAGRAPH_SEPARATOR);
}

static Value upper_of([[maybe_unused]] Machine *machine, const Value *arguments) {
  gunichar upper = g_unichar_toupper(point_of(arguments[0]));
  return upper ? native_integer(upper) : arguments[0];
}

static Value lower_of([[maybe_unused]] Machine *machine, const Value *arguments) {
  gunichar lower = g_unichar_tolower(point_of(arguments[0]));
  return lower ? native_integer(lower) : arguments[0];
}

/* How many units of UTF-16 the character that starts with `byte` has. */
static int64_t units_started_by(char byte) {
  unsigned char code = (unsigned char)byte;
  if (code >= FIRST_CONTINUATION && code < FIRST_LEAD)
    return 0;
  return code >= FIRST_LEAD_OF_PAIR ? 2 : 1;
}

static int64_t units_before(Utf8 text, size_t offset) {
  int64_t units = 0;
  for (size_t at = 0; at < offset; at++)
    units += units_started_by(text.bytes[at]);
  return units;
}

static size_t offset_after(Utf8 text, int64_t units) {
  size_t offset = 0;
  while (offset < text.size && (units > 0 || units_started_by(text.bytes[offset]) == 0))
    units -= units_started_by(text.bytes[offset++]);
  return offset;
}

static Object *match_bounds(Machine *machine, const pcre2_code *code, Utf8 text, int64_t from) {
  pcre2_match_data *match = pcre2_match_data_create_from_pattern(code, NULL);
  int status = pcre2_match(code, (PCRE2_SPTR)text.bytes, text.size, offset_after(text, from), 0,
                           match, NULL);
  Object *bounds = NULL;
  if (status > 0) {
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(match);
    bounds =
        world_new_array(machine->world, type_plain(TYPE_INT), 2 * pcre2_get_ovector_count(match));
    for (uint32_t index = 0; index < bounds->length; index++)
      array_store(
          bounds, index,
          native_integer(offsets[index] == PCRE2_UNSET ? -1 : units_before(text, offsets[index])));
  } else if (status != PCRE2_ERROR_NOMATCH) {
    machine_stop(machine, "a regular expression takes too long to match");
  }
  pcre2_match_data_free(match);
  return bounds;
}

/* PCRE2 would read Java's intersection of classes, and its nested classes, as plain characters. */
static bool has_class_operator(Utf8 regex) {
  bool is_in_class = false;
  for (const char *at = regex.bytes; at < regex.bytes + regex.size; at += *at == '\\' ? 2 : 1) {
    if (is_in_class && (*at == '[' || g_str_has_prefix(at, "&&")))
      return true;
    is_in_class = *at == '[' || (is_in_class && *at != ']');
  }
  return false;
}

static Value search(Machine *machine, const Value *arguments) {
  Arena *scratch = machine_scratch(machine);
  Utf8 regex = utf8_of(machine, scratch, arguments[0]);
  int error = 0;
  PCRE2_SIZE error_offset = 0;
  pcre2_code *code =
      pcre2_compile((PCRE2_SPTR)regex.bytes, regex.size, PCRE2_UTF, &error, &error_offset, NULL);
  Object *bounds = NULL;
  if (code && !has_class_operator(regex))
    bounds =
        match_bounds(machine, code, utf8_of(machine, scratch, arguments[1]), arguments[2].integer);
  else
    machine_stop(machine, "the regular expression `%s` is malformed or not supported", regex.bytes);
  pcre2_code_free(code);
  return native_object(bounds);
}

const NativeEntry NATIVES_OF_TEXT[] = {
    {"Character.decimalValue", decimal_value},
    {"Character.isInLetterCategory", is_letter},
    {"Character.isInLowerCategory", is_lower},
    {"Character.isInSeparatorCategory", is_separator},
    {"Character.isInUpperCategory", is_upper},
    {"Character.lowerOf", lower_of},
    {"Character.upperOf", upper_of},
    {"Matching.search", search},
    {"String.decode", decode},
    {"String.getBytes", get_bytes},
    {"String.intern", intern},
    {0},
};
