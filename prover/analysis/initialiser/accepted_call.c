#include "prover/analysis/initialiser/accepted_call.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/specification.h"

#include <string.h>

typedef enum {
  ARGUMENT_NONE,
  ARGUMENT_OBJECT,  /* any, of a parameter whose class has the simple name `text` */
  ARGUMENT_TEXT,    /* a string that matches all of `text` */
  ARGUMENT_PATTERN, /* a string that is a regular expression */
  ARGUMENT_NUMBER,  /* an integer from `low` to `high` */
  ARGUMENT_FLAGS,   /* an integer with no bit outside `high` */
  ARGUMENT_EMPTY,   /* an array with no elements */
} ArgumentKind;

typedef struct Argument {
  ArgumentKind kind;
  const char *text;
  int64_t low;
  int64_t high;
} Argument;

enum { MOST_ARGUMENTS = 3 };

typedef struct AcceptedCall {
  const char *class;
  const char *methods;                /* a regular expression; a constructor is `new` */
  Argument arguments[MOST_ARGUMENTS]; /* without the receiver */
} AcceptedCall;

#define OBJECT(name)                                                                               \
  { .kind = ARGUMENT_OBJECT, .text = (name) }
#define TEXT(pattern)                                                                              \
  { .kind = ARGUMENT_TEXT, .text = (pattern) }
#define NUMBER(from, to)                                                                           \
  { .kind = ARGUMENT_NUMBER, .low = (from), .high = (to) }
#define ANY_TEXT TEXT("(?s).*")
#define ANY_NUMBER NUMBER(INT64_MIN, INT64_MAX)
#define COUNT NUMBER(1, 1000000)
#define FILE_NAME TEXT("[\\w./-]*")

/* Each letter stands no more often in a row than both kinds of formatter allow. */
#define DATE_PATTERN                                                                               \
  TEXT("(?:(?:y{1,4}|M{1,4}|E{1,4}|d{1,2}|H{1,2}|h{1,2}|m{1,2}|s{1,2}|S{1,9}|X{1,3}|Z{1,3}|z|a)"   \
       "(?:(?<=(.))(?!\\1))|'[\\w ]+'|[-/:., _])*")

/* CASE_INSENSITIVE, MULTILINE, DOTALL and UNICODE_CASE */
enum { PLAIN_PATTERN_FLAGS = 2 | 8 | 32 | 64 };

static const AcceptedCall ACCEPTED[] = {
    {"java.util.regex.Pattern", "compile", {{.kind = ARGUMENT_PATTERN}}},
    {"java.util.regex.Pattern",
     "compile",
     {{.kind = ARGUMENT_PATTERN}, {.kind = ARGUMENT_FLAGS, .high = PLAIN_PATTERN_FLAGS}}},

    {"java.math.BigDecimal", "new", {TEXT("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?")}},
    {"java.math.BigDecimal", "new|valueOf", {ANY_NUMBER}},
    {"java.math.BigDecimal", "valueOf", {ANY_NUMBER, NUMBER(-1000, 1000)}},
    {"java.math.BigDecimal", "add|subtract|multiply|min|max", {OBJECT("BigDecimal")}},
    {"java.math.BigInteger", "new", {TEXT("[-+]?\\d+")}},
    {"java.math.BigInteger", "new", {TEXT("[-+]?[[:xdigit:]]+"), NUMBER(16, 36)}},
    {"java.math.BigInteger", "add|subtract|multiply|min|max", {OBJECT("BigInteger")}},
    {"java.math.BigInteger", "shiftLeft|pow", {NUMBER(0, 1024)}},
    {"java.math.MathContext", "new", {COUNT}},
    {"java.math.MathContext", "new", {COUNT, OBJECT("RoundingMode")}},

    {"java.time.Duration", "ofMinutes|ofHours|ofDays", {NUMBER(INT32_MIN, INT32_MAX)}},
    {"java.time.Period", "ofDays|ofWeeks|ofMonths|ofYears", {NUMBER(-1000000, 1000000)}},
    {"java.time.LocalDate", "of", {NUMBER(1, 9999), NUMBER(1, 12), NUMBER(1, 28)}},
    {"java.time.LocalTime", "of", {NUMBER(0, 23), NUMBER(0, 59)}},
    {"java.time.ZoneId", "of", {TEXT("UTC|GMT|Z")}},
    {"java.time.ZoneOffset", "ofHours", {NUMBER(-18, 18)}},
    {"java.time.format.DateTimeFormatter", "ofPattern", {DATE_PATTERN}},
    {"java.time.format.DateTimeFormatter", "ofPattern", {DATE_PATTERN, OBJECT("Locale")}},
    {"java.time.format.DateTimeFormatter", "withZone", {OBJECT("ZoneId")}},
    {"java.time.format.DateTimeFormatter", "withLocale", {OBJECT("Locale")}},
    {"java.text.SimpleDateFormat", "new", {DATE_PATTERN}},
    {"java.text.SimpleDateFormat", "new", {DATE_PATTERN, OBJECT("Locale")}},
    {"java.text.DecimalFormat", "new", {TEXT("\\$?(#+,)?(#+0*|0+)(\\.(0+#*|#+))?%?")}},
    {"java.util.TimeZone", "getTimeZone", {ANY_TEXT}},
    {"java.util.Locale", "new|forLanguageTag", {ANY_TEXT}},
    {"java.util.Locale", "new", {ANY_TEXT, ANY_TEXT}},
    {"java.util.Currency", "getInstance", {TEXT("USD|EUR|GBP|JPY|CHF")}},
    {"java.util.UUID",
     "fromString",
     {TEXT("[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}")}},

    {"java.nio.charset.Charset", "forName", {TEXT("(?i)UTF-8|UTF-16(LE|BE)?|US-ASCII|ISO-8859-1")}},
    {"java.nio.file.Path", "of", {FILE_NAME, {.kind = ARGUMENT_EMPTY}}},
    {"java.nio.file.Paths", "get", {FILE_NAME, {.kind = ARGUMENT_EMPTY}}},
    {"java.io.File", "new", {ANY_TEXT}},
    {"java.net.URI", "create", {TEXT("https?://[a-z\\d]+(\\.[a-z]+)*(:\\d{1,4})?(/[\\w.-]*)*")}},
    {"java.security.MessageDigest", "getInstance", {TEXT("MD5|SHA-1|SHA-256")}},

    {"java.util.logging.Logger", "getLogger", {ANY_TEXT}},
    {"org.apache.logging.log4j.LogManager", "getLogger", {OBJECT("Class")}},
    {"org.apache.log4j.Logger", "getLogger", {OBJECT("Class")}},
    {"org.apache.commons.logging.LogFactory", "getLog", {OBJECT("Class")}},

    {"java.util.Random", "new", {ANY_NUMBER}},
    {"java.lang.ThreadLocal", "withInitial", {OBJECT("Supplier")}},
    {"java.util.Comparator", "comparing(Int|Long|Double)?", {OBJECT("\\w*Function")}},
    {"java.util.Collections", "(unmodifiable|synchronized)\\w*Map", {OBJECT("\\w*Map")}},
    {"java.util.Collections", "synchronized(List|Set)", {OBJECT("List|Set")}},
    {"java.util.concurrent.Executors", "new(Fixed|Scheduled)ThreadPool", {COUNT}},
    {"java.util.concurrent.CountDownLatch", "new", {COUNT}},
    {"java.util.concurrent.ArrayBlockingQueue", "new", {COUNT}},
    {"java.util.concurrent.LinkedBlockingQueue", "new", {COUNT}},
    {"java.util.FixedMap", "immutableMap"},
};

static bool matches_all(const char *pattern, const char *text) {
  g_autofree char *anchored = g_strdup_printf("\\A(?:%s)\\z", pattern);
  g_autoptr(GRegex) regex = g_regex_new(anchored, G_REGEX_RAW, 0, NULL);
  return g_regex_match(regex, text, 0, NULL);
}

/* Regular expressions */

#define PROPERTY                                                                                   \
  "\\\\[pP]\\{(?:[LNPMZSC]|L[ul]|Nd|Alpha|Digit|Alnum|Punct|Upper|Lower|Space|ASCII|XDigit|Blank|" \
  "Mn|Cntrl|Graph|Print|Is(?:Alphabetic|Letter|Digit)|In(?:BasicLatin|CombiningDiacriticalMarks))" \
  "\\}"
#define CODE_POINT "\\\\x[[:xdigit:]]{2}|\\\\u[0-9a-cA-CeEfF][[:xdigit:]]{3}"
#define ESCAPE "\\\\[dDsSwWhtnrf]|\\\\[ -/:-@\\[-`{-~]|" CODE_POINT "|" PROPERTY
#define CLASS "\\[(?![:.=])\\^?+(?:[^\\\\\\[\\]&]|&(?!&)|" ESCAPE ")++\\]"
#define ATOM "[^\\\\()\\[{*+?|^$]|" ESCAPE "|" CLASS
#define QUANTIFIER "(?:[*+?]|\\{\\d{1,3}(?:,\\d{0,3})?\\})[?+]?+"
#define GROUP_START "\\((?![?*])|\\(\\?(?:[:=!>]|[ims]+[:)]|<[A-Za-z][A-Za-z0-9]*>)"
#define LOOK_BEHIND "\\(\\?<[=!](?:" ATOM "|[|^])*+\\)"

static char *replace_all(char *text, const char *pattern, const char *replacement) {
  g_autofree char *old = text;
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
  return g_regex_replace(regex, old, -1, 0, replacement, 0, NULL);
}

/* It must be made of the tokens that Java and PCRE read alike. PCRE then checks what no token
 * shows: the nesting of groups, their names, and the order within ranges and counts. */
static bool is_pattern(const char *text) {
  static const char TOKENS[] = "(?:(?:" ATOM "|\\\\R|\\\\[1-9](?!\\d)|\\))(?:" QUANTIFIER
                               ")?+|[|^$]|\\\\[bBAzZ]|" LOOK_BEHIND "|" GROUP_START ")*+";
  if (!g_str_is_ascii(text) || !matches_all(TOKENS, text))
    return false;
  /* An escaped backslash is put out of the way first. PCRE spells the other two differently. */
  char *spelled = replace_all(g_strdup(text), "\\\\\\\\", "\\\\x5c");
  spelled = replace_all(spelled, "\\\\u([[:xdigit:]]{4})", "\\\\x{\\1}");
  spelled = replace_all(spelled, PROPERTY, "\\\\w");
  g_autofree char *pattern = replace_all(spelled, "(\\\\[dsw])-(?!-)", "\\1\\\\-");
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  return regex != NULL;
}

/* Calls */

static bool is_text_accepted(const World *world, Argument wanted, const Object *object) {
  if (object->type != world_class(world, world->program->string))
    return false;
  Arena *scratch = arena_new();
  size_t size = 0;
  const char *text = text_to_utf8_sized(scratch, world_text(world, object), &size);
  bool is = strlen(text) == size &&
            (wanted.kind == ARGUMENT_PATTERN ? is_pattern(text) : matches_all(wanted.text, text));
  arena_free(scratch);
  return is;
}

static bool is_argument_accepted(const World *world, Argument wanted, Type type, Value value) {
  bool is_integer = type_kind_is_integer(type.kind);
  bool is_object = type.kind == TYPE_REFERENCE && value.object;
  switch (wanted.kind) {
  case ARGUMENT_NONE:
    return false;
  case ARGUMENT_OBJECT:
    return is_object && type.dimensions == 0 && matches_all(wanted.text, type.class->simple_name);
  case ARGUMENT_TEXT:
  case ARGUMENT_PATTERN:
    return is_object && is_text_accepted(world, wanted, value.object);
  case ARGUMENT_NUMBER:
    return is_integer && wanted.low <= value.integer && value.integer <= wanted.high;
  case ARGUMENT_FLAGS:
    return is_integer && (value.integer & ~wanted.high) == 0;
  case ARGUMENT_EMPTY:
    return is_object && type.dimensions > 0 && value.object->length == 0;
  }
  g_assert_not_reached();
}

static bool is_listed(const AcceptedCall *call, const World *world, const Method *method,
                      const Value *arguments) {
  uint32_t first = method->is_static ? 0 : 1;
  uint32_t count = method->parameters.count - first;
  if (!g_str_equal(call->class, method->owner->name) || count > MOST_ARGUMENTS ||
      (count < MOST_ARGUMENTS && call->arguments[count].kind != ARGUMENT_NONE) ||
      !matches_all(call->methods, method->kind == METHOD_CONSTRUCTOR ? "new" : method->name))
    return false;
  for (uint32_t index = 0; index < count; index++) {
    if (!is_argument_accepted(world, call->arguments[index],
                              method->parameters.items[first + index]->type,
                              arguments[first + index]))
      return false;
  }
  return true;
}

/* It is given only numbers and strings, so it has no code to call back. */
static bool returns_by_contract(Analysis *analysis, const Method *method) {
  const Specification *specification = specification_of(analysis, method);
  bool does = specification->has_contract && !specification->unsupported &&
              !specification_has_precondition(analysis, method) &&
              (method->kind == METHOD_CONSTRUCTOR ||
               (method->is_static && specification_promises_object(specification)));
  LIST_EACH (promise, specification->promises)
    does &= promise->may_throw.count == 0;
  LIST_EACH (parameter, method->parameters)
    does &= (parameter_index == 0 && !method->is_static) ||
            parameter->type.kind != TYPE_REFERENCE ||
            type_equal(parameter->type, type_of_class(analysis->program->string));
  return does;
}

/* Field updaters */

static bool is_nested_in(const Class *class, const Class *outer) {
  g_autofree char *prefix = g_strconcat(outer->name, ".", NULL);
  return class == outer || g_str_has_prefix(class->name, prefix);
}

/* The type of field that an updater of this class takes. */
static Type updated_type(const World *world, const Class *updater, const Value *arguments) {
  if (g_str_equal(updater->simple_name, "AtomicReferenceFieldUpdater"))
    return world_reflected(world, arguments[1].object)->type;
  bool is_long = g_str_equal(updater->simple_name, "AtomicLongFieldUpdater");
  return type_plain(is_long ? TYPE_LONG : TYPE_INT);
}

/* It names a volatile field of the right type, to which `caller` has access. */
static bool makes_updater(const World *world, const Class *caller, const Method *method,
                          const Value *arguments) {
  if (!g_str_equal(method->name, "newUpdater") ||
      !g_str_equal(method->owner->package, "java.util.concurrent.atomic"))
    return false;
  for (uint32_t index = 0; index < method->parameters.count; index++) {
    if (!arguments[index].object)
      return false;
  }
  Type holder = world_reflected(world, arguments[0].object)->type;
  Type type = updated_type(world, method->owner, arguments);
  bool is_reference = method->parameters.count == 3;
  if (!holder.class || holder.dimensions > 0 || !is_nested_in(holder.class, caller) ||
      is_reference != (type.kind == TYPE_REFERENCE))
    return false;
  const Object *name = arguments[method->parameters.count - 1].object;
  LIST_EACH (field, holder.class->fields) {
    g_autofree char *pattern = g_regex_escape_string(field->name, -1);
    if (field->is_volatile && !field->is_static && type_equal(field->type, type) &&
        is_text_accepted(world, (Argument)TEXT(pattern), name))
      return true;
  }
  return false;
}

bool accepted_call_has_no_input(const Method *method) {
  bool is_jdks = method->owner->origin == ORIGIN_LIBRARY || class_is_platform(method->owner);
  bool is_told_nothing = method->kind == METHOD_CONSTRUCTOR
                             ? method->parameters.count == 1
                             : method->is_static && method->parameters.count == 0;
  return is_jdks && is_told_nothing && method->throws.count == 0;
}

bool accepted_call_returns(Analysis *analysis, const World *world, const Class *caller,
                           const Method *method, const Value *arguments) {
  if (makes_updater(world, caller, method, arguments))
    return true;
  for (const AcceptedCall *call = ACCEPTED; call < ACCEPTED + G_N_ELEMENTS(ACCEPTED); call++) {
    if (is_listed(call, world, method, arguments))
      return true;
  }
  if (method->body || method->is_native)
    return false;
  bool gives_object = method->kind == METHOD_CONSTRUCTOR ||
                      specification_promises_object(specification_of(analysis, method));
  return (gives_object && accepted_call_has_no_input(method)) ||
         returns_by_contract(analysis, method);
}
