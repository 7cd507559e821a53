#include "front/audit/steps.h"

#include "front/java/symbols/members.h"

#include <inttypes.h>
#include <string.h>

/* A longer array is made empty and then filled in. */
enum { LONGEST_LITERAL = 64 };

typedef struct Writer {
  Arena *arena;
  ClassTable *table;
  Name package;
  const AuditScenario *scenario;
  const char **names; /* by the number of a thing */
  GString *members;
  GString *script;
} Writer;

/* Names */

static const char *in_sight(const Writer *writer, const char *qualified, const char *package) {
  bool is_near = g_str_equal(package, writer->package) || g_str_equal(package, "java.lang");
  return qualified + (is_near && *package ? strlen(package) + 1 : 0);
}

static const char *spelling_of(const Writer *writer, Type type) {
  if (type.dimensions > 0)
    return arena_format(writer->arena, "%s[]", spelling_of(writer, type_element(type)));
  return type.class ? in_sight(writer, type.class->name, type.class->package)
                    : type_kind_name(type.kind);
}

static const char *erased_spelling_of(const Writer *writer, JavaType *type) {
  type = java_erasure(writer->table, type);
  if (type->kind == JAVA_ARRAY)
    return arena_format(writer->arena, "%s[]", erased_spelling_of(writer, type->element));
  if (type->kind != JAVA_CLASS)
    return java_type_text(writer->table, type);
  const ClassSymbol *class = class_complete(writer->table, type->symbol);
  return in_sight(writer, class->qualified_name, class->package);
}

/* A thing is called after the first parameter that it is passed as, or else after its class. */
static void name_by_use(const Writer *writer, MoveList moves) {
  LIST_EACH (move, moves) {
    LIST_EACH (operand, move->operands) {
      const Thing *thing = operand.thing;
      if (!thing || writer->names[thing->number] || move->kind != MOVE_CALL ||
          (operand_index == 0 && !move->method->is_static))
        continue;
      writer->names[thing->number] = move->method->parameters.items[operand_index]->name;
    }
  }
}

static void name_things(const Writer *writer) {
  name_by_use(writer, writer->scenario->moves);
  LIST_EACH (thing, writer->scenario->things) {
    const char *stem = writer->names[thing->number];
    if (!stem || thing->kind == THING_RESULT)
      stem = thing->type.dimensions > 0 ? "array"
             : thing->type.class        ? thing->type.class->simple_name
                                        : "address";
    char *name =
        arena_format(writer->arena, "%s%s%u", stem,
                     g_ascii_isdigit(stem[strlen(stem) - 1]) ? "_" : "", thing->number + 1);
    *name = g_ascii_tolower(*name);
    writer->names[thing->number] = name;
  }
}

static const char *subclass_name(const Writer *writer, const Thing *thing) {
  return arena_format(writer->arena, "Own%s%u", thing->type.class->simple_name, thing->number + 1);
}

/* Values */

static const char *literal_of(const Writer *writer, Constant constant) {
  if (constant.kind == TYPE_BYTE)
    return arena_format(writer->arena, "(byte) 0x%02x", (unsigned)(uint8_t)constant.integer);
  if (constant.kind == TYPE_SHORT || constant.kind == TYPE_CHAR)
    return arena_format(writer->arena, "(%s) %" PRId64, type_kind_name(constant.kind),
                        constant.integer);
  return constant_to_source(writer->arena, constant);
}

/* It has exactly the type `wanted`, so that it chooses among overloads. */
static const char *expression_of(const Writer *writer, Datum datum, Type wanted) {
  const char *text =
      datum.thing ? writer->names[datum.thing->number] : literal_of(writer, datum.constant);
  bool is_null = !datum.thing && datum.constant.kind == TYPE_REFERENCE && !datum.constant.string;
  if (is_null || (datum.thing && !type_equal(datum.thing->type, wanted)))
    return arena_format(writer->arena, "(%s) %s", spelling_of(writer, wanted), text);
  return text;
}

static const char *receiver_of(const Writer *writer, Datum datum, const Class *owner) {
  const char *name = writer->names[datum.thing->number];
  Type type = type_of_class(owner);
  return type_is_subtype(datum.thing->type, type)
             ? name
             : arena_format(writer->arena, "((%s) %s)", spelling_of(writer, type), name);
}

static void declare_array(const Writer *writer, const Thing *array, TextList *statements) {
  Arena *arena = writer->arena;
  const char *name = writer->names[array->number];
  Type element = type_element(array->type);
  if (array->items.count > 0 && array->length <= LONGEST_LITERAL && element.kind != TYPE_BOOLEAN) {
    const char *list = "";
    for (int64_t index = 0; index < array->length; index++) {
      const char *value = "0";
      LIST_EACH (item, array->items)
        value = item.index == index ? literal_of(writer, item.value) : value;
      list = arena_format(arena, "%s%s%s", list, index > 0 ? ", " : "", value);
    }
    LIST_PUSH(
        arena, statements,
        arena_format(arena, "%s = new %s {%s};", name, spelling_of(writer, array->type), list));
    return;
  }
  const char *spelling = spelling_of(writer, element);
  int leaf = (int)strcspn(spelling, "[");
  LIST_PUSH(arena, statements,
            arena_format(arena, "%s = new %.*s[%" PRId64 "]%s;", name, leaf, spelling,
                         array->length, spelling + leaf));
  LIST_EACH (item, array->items)
    LIST_PUSH(arena, statements,
              arena_format(arena, "%s[%" PRId64 "] = %s;", name, item.index,
                           literal_of(writer, item.value)));
}

/* Moves */

/* A method of a class that has no name outside is called as the one that it overrides. */
static const Method *as_named(const Method *method) {
  LIST_EACH (overridden, method->overridden) {
    if ((method->owner->is_hidden || method->owner->is_lambda) && overridden->owner->is_exported)
      return overridden;
  }
  return method;
}

static const char *call_of(const Writer *writer, const Move *move) {
  Arena *arena = writer->arena;
  const Method *method = as_named(move->method);
  const char *owner = spelling_of(writer, type_of_class(method->owner));
  if (method->kind == METHOD_CLASS_INITIALIZER)
    return arena_format(arena, "WitnessUnsafe.initialise(%s.class)", owner);
  uint32_t first = method->is_static ? 0 : 1;
  const char *list = "";
  for (uint32_t index = first; index < move->operands.count; index++)
    list = arena_format(
        arena, "%s%s%s", list, index > first ? ", " : "",
        expression_of(writer, move->operands.items[index], method->parameters.items[index]->type));
  if (method->kind == METHOD_CONSTRUCTOR)
    return arena_format(arena, "new %s(%s)",
                        move->result->is_subclassed ? subclass_name(writer, move->result) : owner,
                        list);
  return arena_format(
      arena, "%s.%s(%s)",
      method->is_static ? owner : receiver_of(writer, move->operands.items[0], method->owner),
      method->name, list);
}

static const char *statement_of(const Writer *writer, const Move *move) {
  Arena *arena = writer->arena;
  const Datum *operands = move->operands.items;
  switch (move->kind) {
  case MOVE_CALL:
    return move->result ? arena_format(arena, "%s = %s;", writer->names[move->result->number],
                                       call_of(writer, move))
                        : arena_format(arena, "%s;", call_of(writer, move));
  case MOVE_ASSIGN: {
    const Field *field = move->field;
    return arena_format(arena, "%s.%s = %s;",
                        field->is_static ? spelling_of(writer, type_of_class(field->owner))
                                         : receiver_of(writer, operands[0], field->owner),
                        field->name, expression_of(writer, LIST_LAST(move->operands), field->type));
  }
  case MOVE_STORE:
    return arena_format(arena, "%s[%" PRId64 "] = %s;", writer->names[operands[0].thing->number],
                        operands[1].constant.integer, literal_of(writer, operands[2].constant));
  }
  g_assert_not_reached();
}

static void add_moves(const Writer *writer, MoveList moves, TextList *statements) {
  Arena *arena = writer->arena;
  LIST_EACH (move, moves) {
    if (move->failing)
      LIST_PUSH(arena, statements,
                arena_format(arena, "WitnessUnsafe.failAllocations(%" PRId64 "L);",
                             (int64_t)move->failing));
    const char *statement = statement_of(writer, move);
    LIST_PUSH(arena, statements,
              move->throws
                  ? arena_format(arena, "try { %s } catch (Throwable expected) { }", statement)
                  : statement);
  }
}

/* The client's own classes */

static const char *parameters_of(const Writer *writer, const Method *method, bool has_types) {
  const char *list = "";
  for (uint32_t index = 1; index < method->parameters.count; index++)
    list = arena_format(writer->arena, "%s%s%s%sargument%u", list, index > 1 ? ", " : "",
                        has_types ? spelling_of(writer, method->parameters.items[index]->type) : "",
                        has_types ? " " : "", index);
  return list;
}

static const char *inherited_call(const Writer *writer, const Thing *thing, const Method *method) {
  if (class_dispatch(thing->type.class, method)->is_abstract || thing->type.class->is_interface)
    return "throw new IllegalStateException();";
  return arena_format(writer->arena,
                      method->result.kind == TYPE_VOID ? "super.%s(%s); return;"
                                                       : "return super.%s(%s);",
                      method->name, parameters_of(writer, method, false));
}

static void write_reply(const Writer *writer, const Reply *reply, uint32_t turn) {
  Arena *arena = writer->arena;
  const Method *method = reply->method;
  const char *name = writer->names[reply->receiver->number];
  if (reply->kind == REPLY_INHERITED && reply->moves.count == 0)
    return;
  TextList statements = {0};
  add_moves(writer, reply->moves, &statements);
  const char *value =
      method->result.kind == TYPE_VOID
          ? ""
          : arena_format(arena, " %s", expression_of(writer, reply->value, method->result));
  g_string_append_printf(writer->members, "            if (turn == %u) {\n", turn);
  g_string_append_printf(writer->script, "%scall %u of `%s.%s`", writer->script->len ? "; " : "",
                         turn, name, method->name);
  if (statements.count > 0)
    g_string_append_printf(writer->members, "                %s = this;\n                try {\n",
                           name);
  LIST_EACH (statement, statements) {
    g_string_append_printf(writer->members, "                    %s\n", statement);
    g_string_append_printf(writer->script, " runs `%s` and", statement);
  }
  if (statements.count > 0)
    g_string_append(writer->members, "                } catch (Throwable unexpected) { }\n");
  if (reply->kind == REPLY_RETURN)
    g_string_append_printf(writer->members, "                return%s;\n", value);
  else if (reply->kind == REPLY_THROW)
    g_string_append(writer->members, "                throw new RuntimeException();\n");
  g_string_append(writer->members, "            }\n");
  g_string_append(writer->script, reply->kind == REPLY_RETURN
                                      ? arena_format(arena, " returns%s", value)
                                  : reply->kind == REPLY_THROW ? " throws"
                                                               : " goes on as inherited");
}

static bool answers(const Reply *reply, const Thing *thing, const Method *method) {
  const Class *class = thing->type.class;
  return reply->receiver == thing &&
         class_dispatch(class, reply->method) == class_dispatch(class, method);
}

static void write_override(const Writer *writer, const Thing *thing, const Method *method,
                           uint32_t number) {
  g_string_append_printf(writer->members, "\n        int turns%u;\n\n        public %s %s(%s)",
                         number, spelling_of(writer, method->result), method->name,
                         parameters_of(writer, method, true));
  LIST_EACH (thrown, method->throws)
    g_string_append_printf(writer->members, "%s %s", thrown_index ? "," : " throws",
                           spelling_of(writer, type_of_class(thrown)));
  g_string_append_printf(writer->members, " {\n            int turn = ++turns%u;\n", number);
  uint32_t turn = 0;
  LIST_EACH (reply, writer->scenario->replies) {
    if (answers(reply, thing, method))
      write_reply(writer, reply, ++turn);
  }
  g_string_append_printf(writer->members, "            %s\n        }\n",
                         inherited_call(writer, thing, method));
}

static bool is_of_object(ClassTable *table, const MethodSymbol *method) {
  MethodSymbolList same = class_find_methods(table, known_class(table, KNOWN_OBJECT), method->name);
  return same.count > 0 && same.items[0]->modifiers & AST_PUBLIC &&
         same.items[0]->parameter_types.count == method->parameter_types.count;
}

/* The abstract methods that the scenario never calls. */
static void write_unused(const Writer *writer, const Class *class, GHashTable *written) {
  ClassTable *table = writer->table;
  ClassSymbol *symbol = class_complete(table, class_table_reference(table, class->binary_name));
  ClassSymbolList ancestors = class_ancestors(table, symbol);
  LIST_EACH (ancestor, ancestors) {
    LIST_EACH (method, class_complete(table, ancestor)->methods) {
      if (!(method->modifiers & AST_ABSTRACT) || method->modifiers & AST_MODEL ||
          is_of_object(table, method) ||
          !(method_implementation(table, method, symbol)->modifiers & AST_ABSTRACT))
        continue;
      const char *list = "";
      LIST_EACH (type, method->parameter_types)
        list = arena_format(writer->arena, "%s%s%s argument%u", list, type_index ? ", " : "",
                            erased_spelling_of(writer, type), type_index + 1);
      char *signature = arena_format(writer->arena, "%s(%s)", method->name, list);
      if (g_hash_table_add(written, signature))
        g_string_append_printf(writer->members,
                               "\n        public %s %s { throw new IllegalStateException(); }\n",
                               erased_spelling_of(writer, method->result), signature);
    }
  }
}

static const Method *constructor_of(MoveList moves, const Thing *thing) {
  LIST_EACH (move, moves) {
    if (move->result == thing && move->method->kind == METHOD_CONSTRUCTOR)
      return move->method;
  }
  return NULL;
}

static void write_subclass(const Writer *writer, const Thing *thing) {
  const Class *class = thing->type.class;
  const char *name = subclass_name(writer, thing);
  g_string_append_printf(writer->members, "\n    static final class %s %s %s {", name,
                         class->is_interface ? "implements" : "extends",
                         spelling_of(writer, thing->type));
  const Method *constructor = constructor_of(writer->scenario->moves, thing);
  LIST_EACH (reply, writer->scenario->replies)
    constructor = constructor ? constructor : constructor_of(reply->moves, thing);
  if (constructor)
    g_string_append_printf(writer->members, "\n        %s(%s) throws Throwable { super(%s); }\n",
                           name, parameters_of(writer, constructor, true),
                           parameters_of(writer, constructor, false));
  g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
  LIST_EACH (reply, writer->scenario->replies) {
    if (reply->receiver != thing || (reply->kind == REPLY_INHERITED && reply->moves.count == 0))
      continue;
    const Method *method = class_dispatch(class, reply->method);
    if (g_hash_table_add(written, arena_format(writer->arena, "%s(%s)", method->name,
                                               parameters_of(writer, method, true))))
      write_override(writer, thing, method, reply_index + 1);
  }
  write_unused(writer, class, written);
  g_string_append(writer->members, "    }\n");
}

Steps steps_write(Arena *arena, ClassTable *table, Name package, const AuditScenario *scenario) {
  g_autoptr(GString) members = g_string_new(NULL);
  g_autoptr(GString) script = g_string_new(NULL);
  Writer writer = {.arena = arena,
                   .table = table,
                   .package = package,
                   .scenario = scenario,
                   .names = ARENA_ARRAY(arena, const char *, scenario->things.count),
                   .members = members,
                   .script = script};
  name_things(&writer);
  Steps steps = {0};
  LIST_EACH (thing, scenario->things) {
    const char *name = writer.names[thing->number];
    g_string_append_printf(members, "    static %s %s;\n", spelling_of(&writer, thing->type), name);
    if (thing->kind == THING_ARRAY)
      declare_array(&writer, thing, &steps.statements);
    else if (thing->kind != THING_RESULT)
      LIST_PUSH(arena, &steps.statements,
                arena_format(arena, "%s = new %s();", name,
                             thing->is_subclassed ? subclass_name(&writer, thing) : "Object"));
  }
  add_moves(&writer, scenario->moves, &steps.statements);
  g_string_append(members, "\n    public static void steps() throws Throwable {\n");
  LIST_EACH (statement, steps.statements)
    g_string_append_printf(members, "        %s\n", statement);
  g_string_append(members, "    }\n");
  LIST_EACH (thing, scenario->things) {
    if (thing->is_subclassed)
      write_subclass(&writer, thing);
  }
  steps.members = arena_format(arena, "%s", members->str);
  steps.script = script->len > 0 ? arena_format(arena, "%s", script->str) : NULL;
  return steps;
}
