#include "front/client/client.h"

#include "core/calculus/optimize/optimize.h"
#include "core/machine/interpreter.h"
#include "front/client/calls.h"
#include "front/client/results.h"
#include "front/java/syntax/parser.h"
#include "front/lower/entry.h"
#include "prover/robust/unbounded/proof.h"

#define CLIENT_CLASS "SuretyClient"

/* The text has a line for each maker, and then one for each operation. */
enum { FIRST_MAKER_LINE = 2 };

/* A method of one class table, in terms that find it in another. */
typedef struct Target {
  Name owner;
  uint32_t position;
  bool is_void;
} Target;

typedef struct Builder {
  ClientLibrary *library;
  const ClientRequest *request;
  Arena *arena;
  Client *client;
  LIST(Target) targets; /* one for each operation */
  BuiltClient built;
} Builder;

static void add_gap(Builder *builder, Span span, const char *message, const char *hint) {
  LIST_PUSH(builder->arena, &builder->built.gaps,
            (Finding){.kind = FINDING_UNSUPPORTED, .span = span, .message = message, .hint = hint});
}

/* Choosing operations and makers */

static void add_operation(Builder *builder, Operation operation, const MethodSymbol *method) {
  Target target = {.owner = method->owner->binary_name,
                   .is_void = method->result->kind == JAVA_VOID};
  while (method->owner->methods.items[target.position] != method)
    target.position++;
  LIST_PUSH(builder->arena, &builder->client->operations, operation);
  LIST_PUSH(builder->arena, &builder->targets, target);
}

static void add_calls(Builder *builder, ClassTable *table, ClassSymbol *subject,
                      const MethodSymbol *method) {
  Arena *arena = builder->arena;
  CallChoices choices = calls_of(table, subject, method);
  ResultComparison comparison = result_comparison(table, subject, method);
  LIST_EACH (operation, choices.operations) {
    operation.has_fresh_result = comparison.is_fresh;
    add_operation(builder, operation, method);
  }
  if (comparison.is_partial && choices.operations.count > 0)
    LIST_PUSH(arena, &builder->built.partly_compared, method_text(table, method));
  if (choices.operations.count > 0)
    return;
  const char *reason = choices.unmade ? arena_format(arena, "no argument of type %s can be made",
                                                     java_type_text(table, choices.unmade->type))
                                      : "it has too many parameters";
  add_gap(builder, method->span,
          arena_format(arena, "`%s` is never called, since %s", method_text(table, method), reason),
          "leave it out with `--exclude`, or call it from a method that takes an `int`");
}

static bool is_selected(const Builder *builder, const ClassSymbol *class, Name method) {
  const ClientRequest *request = builder->request;
  g_autofree char *name = g_strconcat(class->qualified_name, ".", method, NULL);
  return !request->selects || request->selects(name, request->context);
}

/* What a class inherits from the JDK is the JDK's business, unless its source is given too. */
static bool offers_operations(const Builder *builder, const ClassSymbol *ancestor) {
  return !g_str_has_prefix(ancestor->package, "java.") ||
         (ancestor->superclass && ancestor->declaration &&
          g_hash_table_contains(builder->library->given, ancestor->binary_name));
}

static void add_operations(Builder *builder, ClassTable *table, ClassSymbol *subject) {
  ClassSymbolList ancestors = class_ancestors(table, subject);
  LIST_EACH (ancestor, ancestors) {
    if (!offers_operations(builder, class_complete(table, ancestor)) && ancestor != subject)
      continue;
    LIST_EACH (method, ancestor->methods) {
      if ((method->modifiers & (AST_PUBLIC | AST_STATIC)) == AST_PUBLIC &&
          !method->is_constructor && method_implementation(table, method, subject) == method &&
          (is_selected(builder, subject, method->name) ||
           (builder->request->selects_by_owner && is_selected(builder, ancestor, method->name))))
        add_calls(builder, table, subject, method);
    }
  }
}

static bool add_main(Builder *builder, ClassTable *table, ClassSymbol *subject) {
  Name name = name_intern(builder->library->request->names, "main");
  MethodSymbolList methods = class_find_methods(table, subject, name);
  LIST_EACH (method, methods) {
    if (!(method->modifiers & AST_STATIC) || method->parameter_types.count != 1 ||
        method->parameter_types.items[0]->kind != JAVA_ARRAY)
      continue;
    const char *code =
        arena_format(builder->arena, "%s.main(new String[0])", subject->qualified_name);
    add_operation(builder, (Operation){.text = "main()", .code = code}, method);
    LIST_PUSH(builder->arena, &builder->client->makers, (Maker){.text = "null"});
    return true;
  }
  return false;
}

static void add_default_maker(Builder *builder, ClassTable *table, ClassSymbol *subject) {
  Span span = builder->request->class->name_span;
  const char *reason = NULL;
  if (subject->modifiers & AST_ABSTRACT || subject->kind != AST_CLASS_PLAIN)
    reason = "it is not a plain class that `new` can make";
  else if (subject->outer_instance)
    reason = "it needs an enclosing instance";
  else if (!class_find_nullary_method(table, subject, "<init>"))
    reason = "it has no constructor without parameters";
  if (reason)
    add_gap(builder, span,
            arena_format(builder->arena, "no object of %s can be made: %s", subject->name, reason),
            "write an expression that makes one after the mark, or give `--new EXPR`");
  else
    LIST_PUSH(builder->arena, &builder->client->makers,
              (Maker){.text = arena_format(builder->arena, "new %s()", subject->name)});
}

/* Returns whether there is something to explore. */
static bool choose_code(Builder *builder, ClassTable *table) {
  const ClientRequest *request = builder->request;
  Client *client = builder->client;
  Span span = request->class->name_span;
  ClassSymbol *subject = class_table_find(table, request->class->binary_name);
  if (!subject || subject->origin == FROM_BUILTIN) {
    add_gap(builder, span,
            "a local class, or one that the interpreter rests on, cannot be explored", NULL);
    return false;
  }
  class_complete(table, subject);
  client->is_closed = request->takes_main && add_main(builder, table, subject);
  if (client->is_closed)
    return true;
  LIST_EACH (maker, request->makers)
    LIST_PUSH(builder->arena, &client->makers, (Maker){.text = maker.text});
  if (client->makers.count == 0)
    add_default_maker(builder, table, subject);
  add_operations(builder, table, subject);
  if (client->operations.count == 0)
    add_gap(builder, span, "the class has no operation to call",
            "an operation is a public instance method");
  if (client->operations.count > CLIENT_MOST_OPERATIONS)
    add_gap(builder, span, "the class has more than " G_STRINGIFY(CLIENT_MOST_OPERATIONS) " calls",
            "choose some methods with `--only`");
  return client->makers.count > 0 && client->operations.count > 0 &&
         client->operations.count <= CLIENT_MOST_OPERATIONS;
}

/* Translating */

static const Source *write_client(const Builder *builder) {
  g_autoptr(GString) text = g_string_new("final class " CLIENT_CLASS " {\n");
  LIST_EACH (maker, builder->client->makers)
    g_string_append_printf(text, "static Object make%u() throws Throwable { return %s; }\n",
                           maker_index, maker.text);
  LIST_EACH (operation, builder->client->operations) {
    g_string_append_printf(text, "static Object call%u(Object subject) throws Throwable { ",
                           operation_index);
    if (builder->targets.items[operation_index].is_void)
      g_string_append_printf(text, "%s; return null; }\n", operation.code);
    else
      g_string_append_printf(text, "return surety.Results.%s(%s); }\n", result_reader(&operation),
                             operation.code);
  }
  g_string_append(text, "}\n");
  return source_from_text(builder->arena, CLIENT_CLASS ".java", text->str, text->len);
}

AstClass *client_declaration_at(AstClassList classes, Span name) {
  LIST_EACH (class, classes) {
    AstClass *found =
        class->name.span.start == name.start ? class : client_declaration_at(class->classes, name);
    if (found)
      return found;
  }
  return NULL;
}

/* Returns whether there are any. An error in an operation stops the run that calls it. */
static bool report_maker_errors(const Builder *builder, const Source *text, bool is_syntax,
                                Diagnostics *diagnostics) {
  uint32_t count = builder->client->makers.count;
  LIST_EACH (error, builder->library->diagnostics.all) {
    if (error->severity != SEVERITY_ERROR || error->span.source != text)
      continue;
    uint32_t maker = source_position(text, error->span.start).line - FIRST_MAKER_LINE;
    if (maker >= count && !is_syntax)
      continue;
    maker = MIN(maker, count - 1);
    Span span = maker < builder->request->makers.count ? builder->request->makers.items[maker].span
                                                       : builder->request->class->name_span;
    diagnostic_error(diagnostics, span, "`%s` cannot make an object: %s",
                     builder->client->makers.items[maker].text, error->message);
    return true;
  }
  return false;
}

static void lower_client(const Builder *builder, ClassTable *table, const AstClass *written) {
  Client *client = builder->client;
  Lowering lowering;
  lowering_open(&lowering, table, true);
  if (builder->request->is_for_proof && !client->is_closed)
    lowering.takes_public_members = proof_follows;
  lower_whole_class(&lowering, class_table_reference(table, INTERPRETER_SUPPORT_CLASS));
  lower_whole_class(&lowering, class_table_reference(table, INTERPRETER_SUBSTITUTES_CLASS));
  client->class =
      lower_class(&lowering, class_table_reference(table, builder->request->class->binary_name));
  class_complete(table, written->symbol);
  AstMethod **next = written->methods.items;
  for (uint32_t index = 0; index < client->makers.count; index++)
    client->makers.items[index].method = lower_method(&lowering, (*next++)->symbol);
  LIST_EACH (target, builder->targets) {
    Operation *operation = &client->operations.items[target_index];
    ClassSymbol *owner = class_complete(table, class_table_reference(table, target.owner));
    operation->method = lower_method(&lowering, (*next++)->symbol);
    operation->target = lower_method(&lowering, owner->methods.items[target.position]);
  }
  lowering_close(&lowering);
  optimize_program(lowering.program);
  client->program = lowering.program;
}

static bool translate(const Builder *builder, Diagnostics *diagnostics) {
  ClientLibrary *library = builder->library;
  NameTable *names = library->request->names;
  const Source *text = write_client(builder);
  AstUnit *written = parse_unit(builder->arena, names, text, &library->diagnostics);
  if (report_maker_errors(builder, text, true, diagnostics))
    return false;
  AstClass *member = written->classes.items[0];
  if (member->methods.count != builder->client->makers.count + builder->targets.count) {
    diagnostic_error(diagnostics, (Span){0}, "`--new` takes one expression");
    return false;
  }
  member->modifiers |= AST_STATIC;
  Span name = builder->request->class->name_span;
  AstUnit *unit =
      parse_unit_without_contracts(builder->arena, names, name.source, &library->diagnostics);
  LIST_PUSH(builder->arena, &client_declaration_at(unit->classes, name)->classes, member);
  ClassTable *table = client_library_table(library);
  class_table_add_unit(table, unit);
  lower_client(builder, table, member);
  class_table_free(table);
  return !report_maker_errors(builder, text, false, diagnostics);
}

BuiltClient client_build(ClientLibrary *library, const ClientRequest *request,
                         Diagnostics *diagnostics) {
  Arena *arena = library->request->arena;
  Client *client = ARENA_NEW(arena, Client);
  Builder builder = {.library = library, .request = request, .arena = arena, .client = client};
  ClassTable *table = client_library_table(library);
  bool has_code = choose_code(&builder, table);
  class_table_free(table);
  client->threads = client->is_closed ? 1 : request->threads;
  client->calls = client->is_closed ? 1 : request->calls;
  if (has_code && translate(&builder, diagnostics))
    builder.built.client = client;
  return builder.built;
}
