/* constant.h: the values that Java's constant expressions can have, and null. */
#pragma once

#include "core/calculus/type.h"

/* The contents of a Java string, in UTF-16. */
typedef struct Text {
  const uint16_t *units;
  uint32_t length;
} Text;

typedef struct Constant {
  TypeKind kind; /* TYPE_VOID is the unit value `()` */
  union {
    int64_t integer;    /* boolean (0 or 1) and the integer kinds, within the kind's range */
    double real;        /* float and double; a float is held exactly */
    const Text *string; /* TYPE_REFERENCE: an interned string, or NULL for null */
  };
} Constant;

/* What Java's string conversion gives: `true`, `x`, `1.0E10`, `null`. */
Text constant_to_text(Arena *arena, Constant constant);

/* As a Java literal, in UTF-8: `'x'`, `5L`, `"a\n"`. */
const char *constant_to_source(Arena *arena, Constant constant);

bool text_equal(Text left, Text right);
Text text_from_utf8(Arena *arena, const char *utf8);

/* A surrogate without its partner becomes `?`, as in Java. */
char *text_to_utf8(Arena *arena, Text text);

/* The same, with the number of bytes in `size`, since the text may hold a NUL. */
char *text_to_utf8_sized(Arena *arena, Text text, size_t *size);
