/* Stand-ins: classes whose methods fail when the stage says so, and otherwise give plain answers.
 */
#include "front/witness/scenario/catalogue.h"

#include <string.h>

enum { DEEPEST_ANSWER = 4, MOST_STAND_INS = 24 };

typedef struct Writer {
  Catalogue *catalogue;
  JavaType *type;
  uint32_t depth;
  GString *text;
  GHashTable *signatures; /* of the methods so far */
} Writer;

/* A raw subclass sees only erased signatures. */
static JavaType *signature_type(const Writer *writer, JavaType *type, const MethodSymbol *method) {
  bool is_raw = writer->type->symbol->type_parameters.count > 0;
  return is_raw ? type : catalogue_seen_from(writer->catalogue, type, method, writer->type);
}

static bool is_subclass(const Catalogue *catalogue, JavaType *type, KnownClass known) {
  return class_is_subclass(catalogue->table, type->symbol, known_class(catalogue->table, known));
}

/* The plainest value of a type that needs no constructor, or NULL. */
static const char *plain_argument(const Catalogue *catalogue, JavaType *type) {
  if (type->kind == JAVA_BOOLEAN)
    return "false";
  if (java_is_primitive(type))
    return arena_format(catalogue->arena, "(%s) 1", catalogue_spelling(catalogue, type));
  if (type->kind == JAVA_ARRAY)
    return arena_format(catalogue->arena, "new %s {}", catalogue_spelling(catalogue, type));
  return type == known_type(catalogue->table, KNOWN_STRING) ? "\"a\"" : NULL;
}

/* An object of the class whose constructor needs only such values, or NULL. */
static const char *plain_object(const Catalogue *catalogue, JavaType *type) {
  if (type->kind != JAVA_CLASS || !catalogue_can_name(catalogue, type))
    return NULL;
  const MethodSymbol *constructor = catalogue_simplest_constructor(catalogue, type->symbol);
  if (!constructor || constructor->throws.count > 0 || type->symbol->modifiers & AST_ABSTRACT ||
      type->symbol->outer_instance)
    return NULL;
  const char *arguments = "";
  LIST_EACH (parameter, constructor->parameter_types) {
    const char *argument = plain_argument(catalogue, java_erasure(catalogue->table, parameter));
    if (!argument)
      return NULL;
    arguments =
        arena_format(catalogue->arena, "%s%s%s", arguments, parameter_index ? ", " : "", argument);
  }
  return arena_format(catalogue->arena, "new %s(%s)", catalogue_spelling(catalogue, type),
                      arguments);
}

/* Only reading and comparing may give a negative number. */
static const char *number_answer(const Catalogue *catalogue, JavaType *type, const char *method) {
  bool may_be_negative = g_str_has_prefix(method, "read") || g_str_has_prefix(method, "compare");
  return arena_format(catalogue->arena, "(%s) (WitnessStage.hasMore() ? 1 : %d)",
                      catalogue_spelling(catalogue, type), may_be_negative ? -1 : 0);
}

static const char *answer_of(const Writer *writer, JavaType *type, const char *method) {
  Catalogue *catalogue = writer->catalogue;
  type = catalogue_concrete(catalogue, type);
  JavaType *primitive = java_unboxed(catalogue->table, java_erasure(catalogue->table, type));
  if (java_is_primitive(primitive))
    return primitive->kind == JAVA_BOOLEAN ? "WitnessStage.hasMore()"
                                           : number_answer(catalogue, primitive, method);
  if (!catalogue_can_name(catalogue, type))
    return "null";
  if (type->kind == JAVA_ARRAY)
    return arena_format(catalogue->arena, "new %s {}", catalogue_spelling(catalogue, type));
  if (class_is_subclass(catalogue->table, known_class(catalogue->table, KNOWN_STRING),
                        type->symbol))
    return "\"a\"";
  const StandIn *stand_in = writer->depth < DEEPEST_ANSWER
                                ? catalogue_stand_in(catalogue, type, writer->depth + 1)
                                : NULL;
  if (stand_in && stand_in->parameters.count == 0)
    return arena_format(catalogue->arena, "new %s()", stand_in->name);
  const char *object = plain_object(catalogue, type);
  return object ? object : "null";
}

static bool is_checked(const Catalogue *catalogue, JavaType *type) {
  return type->kind == JAVA_CLASS && !is_subclass(catalogue, type, KNOWN_RUNTIME_EXCEPTION) &&
         !is_subclass(catalogue, type, KNOWN_ERROR);
}

static void write_failure(const Writer *writer, const MethodSymbol *method) {
  const Catalogue *catalogue = writer->catalogue;
  LIST_EACH (type, method->throws) {
    const char *object = is_checked(catalogue, type) ? plain_object(catalogue, type) : NULL;
    if (!object)
      continue;
    g_string_append_printf(writer->text,
                           " throws %s {\n%s"
                           "        if (WitnessStage.failsNow()) {\n"
                           "            if (WitnessStage.failsChecked()) throw %s;\n"
                           "            throw WitnessStage.failure();\n"
                           "        }\n",
                           catalogue_spelling(catalogue, type), HOLE, object);
    return;
  }
  g_string_append(writer->text,
                  " {\n" HOLE
                  "        if (WitnessStage.failsNow()) throw WitnessStage.failure();\n");
}

static bool is_close(const MethodSymbol *method) {
  return strcmp(method->name, "close") == 0 && method->parameter_types.count == 0;
}

/* `T first, U second`, or with `names_only`, `first, second`. */
static const char *parameters_of(const Writer *writer, const MethodSymbol *method,
                                 bool names_only) {
  const char *text = "";
  LIST_EACH (type, method->parameter_types) {
    const char *spelling =
        catalogue_spelling(writer->catalogue, signature_type(writer, type, method));
    text = arena_format(writer->catalogue->arena, "%s%s%s%sargument%u", text,
                        type_index > 0 ? ", " : "", names_only ? "" : spelling,
                        names_only ? "" : " ", type_index + 1);
  }
  return text;
}

/* A stand-in does not know which connection or statement has made it. */
static bool leads_back(const MethodSymbol *method) {
  return g_str_equal(method->owner->package, "java.sql") && method->parameter_types.count == 0 &&
         (g_str_equal(method->name, "getConnection") || g_str_equal(method->name, "getStatement"));
}

/* A method with no plain answer is native, which ends the try. A resource counts as closed even if
 * its `close` then fails. */
static void write_method(const Writer *writer, const MethodSymbol *method) {
  Catalogue *catalogue = writer->catalogue;
  const char *signature =
      arena_format(catalogue->arena, "%s(%s)", method->name, parameters_of(writer, method, false));
  if (!g_hash_table_add(writer->signatures, (gpointer)signature))
    return;
  const char *spelling =
      catalogue_spelling(catalogue, signature_type(writer, method->result, method));
  if (leads_back(method)) {
    g_string_append_printf(writer->text, "\n    public native %s %s;\n", spelling, signature);
    return;
  }
  g_string_append_printf(writer->text, "\n    public %s %s", spelling, signature);
  write_failure(writer, method);
  g_string_replace(writer->text, HOLE,
                   is_close(method) ? "        WitnessStage.closed(this);\n" : "", 1);
  JavaType *result = catalogue_seen_from(catalogue, method->result, method, writer->type);
  if (result->kind != JAVA_VOID)
    g_string_append_printf(writer->text, "        return %s;\n",
                           answer_of(writer, result, method->name));
  g_string_append(writer->text, "    }\n");
}

/* The abstract methods, and those of a stream of the library that do nothing as they stand. */
static bool must_write(const Writer *writer, MethodSymbol *method) {
  ClassTable *table = writer->catalogue->table;
  if (method->is_constructor || method->modifiers & (AST_STATIC | AST_PRIVATE | AST_MODEL))
    return false;
  MethodSymbolList of_object =
      class_find_methods(table, known_class(table, KNOWN_OBJECT), method->name);
  if (class_is_interface(method->owner) && of_object.count > 0 &&
      of_object.items[0]->modifiers & AST_PUBLIC &&
      of_object.items[0]->parameter_types.count == method->parameter_types.count)
    return false;
  const MethodSymbol *running = method_implementation(table, method, writer->type->symbol);
  bool is_idle = (is_close(method) || strcmp(method->name, "flush") == 0) &&
                 strcmp(running->owner->package, "java.io") == 0 &&
                 running->owner->modifiers & AST_ABSTRACT &&
                 running->owner->superclass == known_type(table, KNOWN_OBJECT);
  return running->modifiers & AST_ABSTRACT || is_idle;
}

static void write_constructor(const Writer *writer, const StandIn *stand_in,
                              const MethodSymbol *inherited) {
  if (inherited && (inherited->parameter_types.count > 0 || inherited->throws.count > 0))
    g_string_append_printf(writer->text, "\n    %s(%s) throws Throwable { super(%s); }\n",
                           stand_in->name, parameters_of(writer, inherited, false),
                           parameters_of(writer, inherited, true));
  if (is_subclass(writer->catalogue, writer->type, KNOWN_AUTO_CLOSEABLE))
    g_string_append(writer->text, "\n    { WitnessStage.opened(this); }\n");
}

/* A subclass may call a protected constructor, too. */
static MethodSymbol *inherited_constructor(const Catalogue *catalogue, ClassSymbol *class) {
  LIST_EACH (method, class->methods) {
    if (method->is_constructor && method->modifiers & AST_PROTECTED &&
        method->parameter_types.count == 0)
      return method;
  }
  return catalogue_simplest_constructor(catalogue, class);
}

static const StandIn *find_stand_in(const Catalogue *catalogue, JavaType *type) {
  LIST_EACH (stand_in, catalogue->stand_ins) {
    if (java_type_same(catalogue->table, stand_in->type, type))
      return stand_in;
  }
  return NULL;
}

static StandIn *add_stand_in(Catalogue *catalogue, JavaType *type) {
  const char *stem = class_complete(catalogue->table, type->symbol)->name;
  uint32_t namesakes = 0;
  LIST_EACH (other, catalogue->stand_ins)
    namesakes += other->type->symbol->name == stem;
  StandIn *stand_in = ARENA_NEW(catalogue->arena, StandIn);
  stand_in->type = type;
  stand_in->name = namesakes ? arena_format(catalogue->arena, "%s%uStandIn", stem, namesakes + 1)
                             : arena_format(catalogue->arena, "%sStandIn", stem);
  LIST_PUSH(catalogue->arena, &catalogue->stand_ins, stand_in);
  return stand_in;
}

const StandIn *catalogue_stand_in(Catalogue *catalogue, JavaType *type, uint32_t depth) {
  ClassSymbol *class = class_complete(catalogue->table, type->symbol);
  bool is_interface = class->kind == AST_CLASS_INTERFACE;
  const MethodSymbol *constructor = is_interface ? NULL : inherited_constructor(catalogue, class);
  if (!is_interface &&
      !(class->kind == AST_CLASS_PLAIN && class->modifiers & AST_ABSTRACT && constructor))
    return NULL;
  const StandIn *known = find_stand_in(catalogue, type);
  if (known || class->modifiers & AST_SEALED || class->outer_instance ||
      catalogue->stand_ins.count >= MOST_STAND_INS)
    return known;

  StandIn *stand_in = add_stand_in(catalogue, type);
  if (constructor)
    stand_in->parameters = constructor->parameter_types;
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GHashTable) signatures = g_hash_table_new(g_str_hash, g_str_equal);
  Writer writer = {catalogue, type, depth, text, signatures};
  write_constructor(&writer, stand_in, constructor);
  ClassSymbolList ancestors = class_ancestors(catalogue->table, class);
  LIST_EACH (ancestor, ancestors) {
    LIST_EACH (method, class_complete(catalogue->table, ancestor)->methods) {
      if (must_write(&writer, method))
        write_method(&writer, method);
    }
  }
  stand_in->text = arena_format(catalogue->arena, "final class %s %s %s {%s}\n", stand_in->name,
                                is_interface ? "implements" : "extends",
                                catalogue_spelling(catalogue, type), text->str);
  return stand_in;
}

const StandIn *catalogue_object_stand_in(Catalogue *catalogue) {
  JavaType *object = known_type(catalogue->table, KNOWN_OBJECT);
  const StandIn *known = find_stand_in(catalogue, object);
  if (known)
    return known;
  StandIn *stand_in = add_stand_in(catalogue, object);
  stand_in->text =
      "final class ObjectStandIn implements Comparable {\n"
      "    public boolean equals(Object other) { return answer() == 0 && other == this; }\n"
      "    public int hashCode() { return answer(); }\n"
      "    public int compareTo(Object other) { return answer(); }\n"
      "    public String toString() { return \"item\" + answer(); }\n\n"
      "    private static int answer() {\n"
      "        if (WitnessStage.failsNow()) throw WitnessStage.failure();\n"
      "        return 0;\n"
      "    }\n"
      "}\n";
  return stand_in;
}
