#include "front/ivy/ivy.h"

#include "front/ivy/reader.h"

static void note_functions_of_axiom(IvyReader *reader, const Term *term) {
  if (function_of(term))
    g_hash_table_add(reader->in_axioms, (void *)function_of(term));
  LIST_EACH (operand, term->operands)
    note_functions_of_axiom(reader, operand);
}

static void read_claim(IvyReader *reader, const IvyEntity *entity) {
  Protocol *protocol = reader->protocol;
  const IvyDeclaration *syntax = entity->syntax;
  const Term *formula = protocol_rename_bound(
      protocol, ivy_closed_formula(reader, (IvyPlace){.scope = entity->scope}, syntax->formula));
  if (syntax->kind == IVY_AXIOM) {
    LIST_PUSH(reader->arena, &protocol->axioms, formula);
    LIST_PUSH(reader->arena, &protocol->axiom_spans, syntax->span);
    note_functions_of_axiom(reader, formula);
    return;
  }
  if (protocol->properties.count == 0)
    protocol->span = syntax->span;
  LIST_PUSH(reader->arena, &protocol->properties,
            (Property){.label = syntax->name.text, .span = syntax->span, .formula = formula});
}

/* A definition need not repeat the sorts of the declaration, but may not contradict them. */
static void check_repeated_sort(IvyReader *reader, const IvyEntity *entity, IvyName name,
                                Sort declared) {
  if (name.text && ivy_sort(reader, entity->definition->scope, name) != declared)
    ivy_fail(&reader->errors, name.span, "`%s` is declared with another sort", entity->name);
}

/* A definition is read where it is used, so one that is not would hide its errors. */
static void check_definition(IvyReader *reader, const IvyEntity *entity) {
  const IvyEntity *definition = entity->definition;
  IvyPlace place = {.scope = definition->scope};
  ivy_check_distinct(reader, definition->syntax->parameters);
  check_repeated_sort(reader, entity, definition->syntax->other, entity->sort);
  LIST_EACH (parameter, definition->syntax->parameters) {
    check_repeated_sort(reader, entity, parameter.sort, entity->domain.items[parameter_index]);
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
  LIST_EACH (entity, reader->entities)
    if (entity->syntax->kind == IVY_ACTION && !entity->is_exported && !entity->is_called)
      LIST_PUSH(reader->arena, &reader->protocol->unused_actions,
                (Action){.name = entity->name, .span = entity->syntax->name.span});
  return true;
}

Protocol *ivy_read(TermTable *terms, const Source *source, Diagnostics *diagnostics) {
  Arena *arena = term_table_arena(terms);
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) in_axioms = g_hash_table_new(NULL, NULL);
  Protocol *protocol = ARENA_NEW(arena, Protocol);
  *protocol = (Protocol){.terms = terms, .span = {.source = source}};
  IvyReader reader = {.errors = {.diagnostics = diagnostics},
                      .arena = arena,
                      .protocol = protocol,
                      .by_name = by_name,
                      .in_axioms = in_axioms,
                      .values = values};
  return read_file(&reader, source) ? protocol : NULL;
}
