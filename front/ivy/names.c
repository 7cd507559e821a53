/* What is declared, and what a name means. */
#include "front/ivy/reader.h"

#include <string.h>

enum { MOST_DEPTH = 64, MOST_SIZE = 200000, MOST_PARAMETERS = 32, MOST_NAME_LENGTH = 1000 };

void ivy_enter(IvyReader *reader, Span span) {
  if (++reader->depth > MOST_DEPTH)
    ivy_fail(&reader->errors, span, "this refers to itself, or through more than %d others",
             MOST_DEPTH);
}

void ivy_count(IvyReader *reader, Span span) {
  if (++reader->size > MOST_SIZE)
    ivy_fail(&reader->errors, span, "written out, the protocol has more than %d parts", MOST_SIZE);
}

const Term *ivy_limit_size(IvyReader *reader, const Term *term, Span span) {
  if (term->size >= TERM_HUGE)
    ivy_fail(&reader->errors, span, "written out, this has more than %d parts", TERM_HUGE);
  return term;
}

/* `this` stands for the scope itself. */
static char *qualify(const IvyScope *scope, const char *name) {
  size_t length = strlen(scope->prefix);
  if (g_str_equal(name, "this") && length > 0)
    return g_strndup(scope->prefix, length - 1);
  return g_strconcat(scope->prefix, name, NULL);
}

IvyEntity *ivy_find(IvyReader *reader, const IvyScope *scope, const char *name) {
  for (; scope; scope = scope->outer) {
    size_t head = strcspn(name, ".");
    LIST_EACH (parameter, scope->parameters) {
      if (strlen(parameter.name.text) != head || strncmp(parameter.name.text, name, head) != 0)
        continue;
      const char *argument = scope->arguments.items[parameter_index].name.text;
      g_autofree char *actual = g_strconcat(argument, name + head, NULL);
      return ivy_find(reader, scope->outer, actual);
    }
    g_autofree char *full = qualify(scope, name);
    IvyEntity *entity = g_hash_table_lookup(reader->by_name, full);
    if (entity)
      return entity;
  }
  return NULL;
}

IvyEntity *ivy_need(IvyReader *reader, const IvyScope *scope, IvyName name, IvyDeclarationKind kind,
                    const char *what) {
  IvyEntity *entity = ivy_find(reader, scope, name.text);
  if (!entity)
    ivy_fail(&reader->errors, name.span, "`%s` is not declared", name.text);
  if (entity->syntax->kind != kind)
    ivy_fail(&reader->errors, name.span, "`%s` is not %s", name.text, what);
  return entity;
}

Sort ivy_sort(IvyReader *reader, const IvyScope *scope, IvyName name) {
  return ivy_need(reader, scope, name, IVY_TYPE, "a type")->sort;
}

Sort ivy_binder_sort(IvyReader *reader, const IvyScope *scope, IvyBinder binder) {
  if (!binder.sort.text)
    ivy_fail(&reader->errors, binder.name.span, "`%s` needs a sort, as in `%s:node`",
             binder.name.text, binder.name.text);
  return ivy_sort(reader, scope, binder.sort);
}

void ivy_check_distinct(IvyReader *reader, IvyBinders binders) {
  GHashTable *seen = g_hash_table_new(g_str_hash, g_str_equal);
  IvyName repeated = {0};
  LIST_EACH (binder, binders)
    if (!g_hash_table_add(seen, (void *)binder.name.text) && !repeated.text)
      repeated = binder.name;
  g_hash_table_destroy(seen);
  if (repeated.text)
    ivy_fail(&reader->errors, repeated.span, "`%s` is declared twice", repeated.text);
}

/* Declarations */

static IvyEntity *add_entity(IvyReader *reader, const IvyScope *scope,
                             const IvyDeclaration *syntax) {
  ivy_count(reader, syntax->span);
  IvyEntity *entity = ARENA_NEW(reader->arena, IvyEntity);
  *entity = (IvyEntity){.syntax = syntax, .scope = scope};
  LIST_PUSH(reader->arena, &reader->entities, entity);
  return entity;
}

static void give_name(IvyReader *reader, IvyEntity *entity) {
  IvyName name = entity->syntax->name;
  char *full = qualify(entity->scope, name.text);
  entity->name = arena_text(reader->arena, full, strlen(full));
  g_free(full);
  if (g_hash_table_contains(reader->by_name, entity->name))
    ivy_fail(&reader->errors, name.span, "`%s` is declared twice", entity->name);
  g_hash_table_insert(reader->by_name, (void *)entity->name, entity);
}

/* The values of an enumerated type are individuals that differ, and there are no others. */
static void enumerate(IvyReader *reader, const IvyEntity *type) {
  Protocol *protocol = reader->protocol;
  TermTable *terms = protocol->terms;
  if (type->syntax->parameters.count > PROTOCOL_MOST_ELEMENTS)
    ivy_fail(&reader->errors, type->syntax->name.span, "a type may list at most %d values",
             PROTOCOL_MOST_ELEMENTS);
  protocol->fixed_sizes[sort_number(type->sort)] = type->syntax->parameters.count;
  const Term *any = protocol_variable(protocol, type->sort);
  const Term *is_listed = term_boolean(terms, false);
  const Term *differ = term_boolean(terms, true);
  TermList earlier = {0};
  LIST_EACH (value, type->syntax->parameters) {
    IvyDeclaration syntax = {.kind = IVY_FUNCTION, .span = value.name.span, .name = value.name};
    IvyEntity *entity =
        add_entity(reader, type->scope, arena_copy(reader->arena, &syntax, sizeof syntax));
    give_name(reader, entity);
    entity->sort = type->sort;
    entity->is_constant = true;
    entity->function =
        protocol_add_function(protocol, FUNCTION_STATE, entity->name, NULL, 0, type->sort);
    const Term *constant = protocol_application(protocol, entity->function);
    is_listed = term_or(terms, is_listed, term_equal(terms, any, constant));
    LIST_EACH (other, earlier)
      differ = term_and(terms, differ, term_distinct(terms, constant, other));
    LIST_PUSH(reader->arena, &earlier, constant);
  }
  LIST_PUSH(reader->arena, &protocol->axioms,
            term_and(terms, differ, term_forall(terms, TERMS(any), is_listed)));
  LIST_PUSH(reader->arena, &protocol->axiom_spans, type->syntax->name.span);
}

static void declare_type(IvyReader *reader, IvyEntity *type) {
  Protocol *protocol = reader->protocol;
  if (protocol->sorts.count == PROTOCOL_MOST_SORTS)
    ivy_fail(&reader->errors, type->syntax->name.span, "a protocol may have at most %d types",
             PROTOCOL_MOST_SORTS);
  type->sort = sort_uninterpreted(protocol->sorts.count);
  LIST_PUSH(reader->arena, &protocol->sorts, type->name);
  if (type->syntax->parameters.count > 0)
    enumerate(reader, type);
}

static void expand(IvyReader *reader, const IvyScope *scope, IvyDeclarations declarations);

/* An object, or an instance of a module. */
static void expand_inner(IvyReader *reader, const IvyScope *outer, const IvyDeclaration *syntax) {
  IvyScope *scope = ARENA_NEW(reader->arena, IvyScope);
  *scope = (IvyScope){.outer = outer, .prefix = outer->prefix};
  if (syntax->name.text)
    scope->prefix = arena_format(reader->arena, "%s%s.", outer->prefix, syntax->name.text);
  if (strlen(scope->prefix) > MOST_NAME_LENGTH)
    ivy_fail(&reader->errors, syntax->name.span, "in full, this name has more than %d characters",
             MOST_NAME_LENGTH);
  const IvyDeclaration *body = syntax;
  if (syntax->kind == IVY_INSTANCE) {
    body = ivy_need(reader, outer, syntax->other, IVY_MODULE, "a module")->syntax;
    if (body->parameters.count != syntax->parameters.count)
      ivy_fail(&reader->errors, syntax->other.span, "`%s` takes %u argument%s", syntax->other.text,
               body->parameters.count, body->parameters.count == 1 ? "" : "s");
    ivy_check_distinct(reader, body->parameters);
    scope->parameters = body->parameters;
    scope->arguments = syntax->parameters;
  }
  ivy_enter(reader, syntax->span);
  expand(reader, scope, body->members);
  reader->depth--;
}

static void expand(IvyReader *reader, const IvyScope *scope, IvyDeclarations declarations) {
  LIST_EACH (syntax, declarations) {
    IvyEntity *entity = add_entity(reader, scope, syntax);
    IvyDeclarationKind kind = syntax->kind;
    if (kind == IVY_TYPE || kind == IVY_FUNCTION || kind == IVY_ACTION || kind == IVY_MODULE)
      give_name(reader, entity);
    if (kind == IVY_TYPE)
      declare_type(reader, entity);
    if (kind == IVY_INSTANCE || kind == IVY_OBJECT)
      expand_inner(reader, scope, syntax);
  }
}

static void attach_definition(IvyReader *reader, const IvyEntity *definition) {
  IvyName name = definition->syntax->name;
  IvyEntity *defined = ivy_need(reader, definition->scope, name, IVY_FUNCTION, "a function");
  if (defined->definition || defined->is_constant)
    ivy_fail(&reader->errors, name.span, "`%s` is defined twice", name.text);
  if (defined->syntax->parameters.count != definition->syntax->parameters.count)
    ivy_fail(&reader->errors, name.span, "`%s` is declared with other parameters", name.text);
  defined->definition = definition;
}

static void declare_function(IvyReader *reader, IvyEntity *entity) {
  const IvyDeclaration *syntax = entity->syntax;
  if (syntax->parameters.count > MOST_PARAMETERS)
    ivy_fail(&reader->errors, syntax->name.span, "a function may have at most %d parameters",
             MOST_PARAMETERS);
  LIST_EACH (parameter, syntax->parameters)
    LIST_PUSH(reader->arena, &entity->domain, ivy_binder_sort(reader, entity->scope, parameter));
  entity->sort = syntax->other.text ? ivy_sort(reader, entity->scope, syntax->other) : SORT_BOOLEAN;
  if (!entity->definition)
    entity->function =
        protocol_add_function(reader->protocol, FUNCTION_STATE, entity->name, entity->domain.items,
                              entity->domain.count, entity->sort);
}

void ivy_declare(IvyReader *reader, IvyDeclarations declarations) {
  static const IvyScope FILE_SCOPE = {.prefix = ""};
  static const IvyDeclaration BOOL = {.kind = IVY_TYPE, .name = {.text = "bool"}};
  IvyEntity *booleans = add_entity(reader, &FILE_SCOPE, &BOOL);
  booleans->sort = SORT_BOOLEAN;
  give_name(reader, booleans);
  expand(reader, &FILE_SCOPE, declarations);
  LIST_EACH (entity, reader->entities)
    if (entity->syntax->formula &&
        (entity->syntax->kind == IVY_FUNCTION || entity->syntax->kind == IVY_DEFINITION))
      attach_definition(reader, entity);
  LIST_EACH (entity, reader->entities) {
    if (entity->syntax->kind == IVY_FUNCTION && !entity->is_constant)
      declare_function(reader, entity);
    if (entity->syntax->kind == IVY_EXPORT)
      ivy_need(reader, entity->scope, entity->syntax->name, IVY_ACTION, "an action")->is_exported =
          true;
  }
}
