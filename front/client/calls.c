#include "front/client/calls.h"

#include "front/java/syntax/contract_words.h"

enum { MOST_PARAMETERS = 6 };

/* A parameter has one or two values. */
typedef struct Values {
  const char *type; /* as Java spells it */
  const char *code[2];
  const char *text[2]; /* NULL where it is the code */
} Values;

static const struct {
  const char *types;
  const char *code[2];
  const char *text[2];
} KNOWN_VALUES[] = {
    {"int long short byte float double java.lang.Integer java.lang.Object java.lang.Number "
     "java.lang.Comparable java.io.Serializable",
     {"1", "2"}},
    {"boolean java.lang.Boolean", {"false", "true"}},
    {"char java.lang.Character", {"'a'", "'b'"}},
    {"java.lang.String java.lang.CharSequence", {"\"a\"", "\"b\""}},
    {"java.lang.Long", {"1L", "2L"}, {"1", "2"}},
    {"java.lang.Double", {"1.0", "2.0"}},
    {"java.lang.Float", {"1f", "2f"}},
    {"java.lang.Short", {"(short) 1", "(short) 2"}, {"1", "2"}},
    {"java.lang.Byte", {"(byte) 1", "(byte) 2"}, {"1", "2"}},
    {"java.util.concurrent.TimeUnit",
     {"java.util.concurrent.TimeUnit.MILLISECONDS"},
     {"MILLISECONDS"}},
};

static Values constants_of(Arena *arena, const ClassSymbol *symbol) {
  Values values = {.type = symbol->qualified_name};
  LIST_EACH (field, symbol->fields) {
    if (!field->is_enum_constant || field->ordinal >= G_N_ELEMENTS(values.code))
      continue;
    values.code[field->ordinal] = arena_format(arena, "%s.%s", values.type, field->name);
    values.text[field->ordinal] = field->name;
  }
  return values;
}

/* With no code if none is known. */
static Values values_of(ClassTable *table, JavaType *declared) {
  JavaType *type = java_erasure(table, declared);
  ClassSymbol *class = type->kind == JAVA_CLASS ? class_complete(table, type->symbol) : NULL;
  Values values = {.type = class ? class->qualified_name : java_type_text(table, type)};
  for (size_t index = 0; index < G_N_ELEMENTS(KNOWN_VALUES); index++) {
    if (!word_among(values.type, KNOWN_VALUES[index].types))
      continue;
    memcpy(values.code, KNOWN_VALUES[index].code, sizeof values.code);
    memcpy(values.text, KNOWN_VALUES[index].text, sizeof values.text);
    return values;
  }
  bool is_enum = class && class->kind == AST_CLASS_ENUM;
  return is_enum ? constants_of(class_table_options(table)->arena, class) : values;
}

/* Each bit of `choice`, from the highest, picks a value. Gives no code if that one is lacking. */
static Operation call_with(Arena *arena, const ClassSymbol *receiver, const MethodSymbol *method,
                           const Values *values, uint32_t choice) {
  const char *code = "";
  const char *text = "";
  uint32_t count = method->parameter_types.count;
  for (uint32_t index = 0; index < count; index++) {
    const Values *each = &values[index];
    uint32_t which = choice >> (count - 1 - index) & 1;
    const char *comma = index > 0 ? ", " : "";
    if (!each->code[which])
      return (Operation){0};
    code = arena_format(arena, "%s%s(%s) %s", code, comma, each->type, each->code[which]);
    text = arena_format(arena, "%s%s%s", text, comma,
                        each->text[which] ? each->text[which] : each->code[which]);
  }
  return (Operation){
      .text = arena_format(arena, "%s(%s)", method->name, text),
      .code = arena_format(arena, "((%s) subject).%s(%s)", receiver->qualified_name, method->name,
                           code),
  };
}

/* The parameters are erased, as they are in the raw class that declares them. */
static const ClassSymbol *receiver_for(const ClassSymbol *subject, const MethodSymbol *method) {
  LIST_EACH (type, method->parameter_types) {
    if (type->kind == JAVA_VARIABLE && subject->type_parameters.count == 0)
      return method->owner;
  }
  return subject;
}

CallChoices calls_of(ClassTable *table, const ClassSymbol *subject, const MethodSymbol *method) {
  Arena *arena = class_table_options(table)->arena;
  CallChoices choices = {0};
  if (method->parameter_types.count > MOST_PARAMETERS)
    return choices;
  Values values[MOST_PARAMETERS] = {0};
  LIST_EACH (type, method->parameter_types) {
    values[type_index] = values_of(table, type);
    if (!values[type_index].code[0])
      return (CallChoices){.unmade = method->parameters.items[type_index]};
  }
  for (uint32_t choice = 0; choice < 1U << method->parameter_types.count; choice++) {
    Operation call = call_with(arena, receiver_for(subject, method), method, values, choice);
    if (call.code)
      LIST_PUSH(arena, &choices.operations, call);
  }
  return choices;
}
