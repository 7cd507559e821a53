#include "front/ivy/ivy.h"

#include "front/ivy/reader.h"

static void read_claim(IvyReader *reader, const IvyEntity *entity) {
  Protocol *protocol = reader->protocol;
  const IvyDeclaration *syntax = entity->syntax;
  const Term *formula = protocol_rename_bound(
      protocol, ivy_closed_formula(reader, (IvyPlace){.scope = entity->scope}, syntax->formula));
  if (syntax->kind == IVY_AXIOM) {
    LIST_PUSH(reader->arena, &protocol->axioms, formula);
    LIST_PUSH(reader->arena, &protocol->axiom_spans, syntax->span);
    return;
  }
  if (protocol->properties.count == 0)
    protocol->span = syntax->span;
  LIST_PUSH(reader->arena, &protocol->properties,
            (Property){.label = syntax->name.text, .span = syntax->span, .formula = formula});
}

/* A definition is read where it is used, so one that is not would hide its errors. */
static void check_definition(IvyReader *reader, const IvyEntity *entity) {
  const IvyEntity *definition = entity->definition;
  IvyPlace place = {.scope = definition->scope};
  LIST_EACH (parameter, definition->syntax->parameters) {
    if (ivy_find_variable(place.variables, parameter.name.text))
      ivy_fail(&reader->errors, parameter.name.span, "`%s` is declared twice", parameter.name.text);
    ivy_bind(reader, &place, parameter.name,
             protocol_variable(reader->protocol, entity->domain.items[parameter_index]));
  }
  ivy_value(reader, place, definition->syntax->formula, &entity->sort);
}

static bool read_file(IvyReader *reader, const Source *source) {
  if (setjmp(reader->errors.exit))
    return false;
  ivy_declare(reader, ivy_parse(&reader->errors, source));
  LIST_EACH (entity, reader->entities) {
    if (entity->definition)
      check_definition(reader, entity);
    if (entity->syntax->kind == IVY_AXIOM || entity->syntax->kind == IVY_INVARIANT)
      read_claim(reader, entity);
  }
  LIST_EACH (entity, reader->entities)
    if (entity->syntax->kind == IVY_ACTION)
      ivy_read_action(reader, entity);
  ivy_read_start(reader);
  return true;
}

Protocol *ivy_read(TermTable *terms, const Source *source, Diagnostics *diagnostics) {
  Arena *arena = term_table_arena(terms);
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);
  Protocol *protocol = ARENA_NEW(arena, Protocol);
  *protocol = (Protocol){.terms = terms, .span = {.source = source}};
  IvyReader reader = {.errors = {.diagnostics = diagnostics},
                      .arena = arena,
                      .protocol = protocol,
                      .by_name = by_name,
                      .values = values};
  return read_file(&reader, source) ? protocol : NULL;
}
