/* From expressions to terms. A first pass resolves names and unifies sorts; a second builds. */
#include "front/ivy/reader.h"

#include <string.h>

typedef struct Resolved Resolved;

struct Resolved {
  const IvyExpr *syntax;
  SortCell *cell;
  IvyVariable *variable; /* an application has one of these two */
  const IvyEntity *entity;
  LIST(IvyVariable *) bound;
  LIST(Resolved *) operands;
};

/* The resolution of one whole expression. */
typedef struct Resolver {
  IvyReader *reader;
  LIST(IvyVariable *) free;
  bool allows_free;
} Resolver;

/* Sorts */

static SortCell *cell_of(IvyReader *reader, Sort sort) {
  SortCell *cell = ARENA_NEW(reader->arena, SortCell);
  *cell = (SortCell){.is_known = true, .sort = sort};
  return cell;
}

static SortCell *representative(SortCell *cell) {
  while (cell->link)
    cell = cell->link;
  return cell;
}

static const char *sort_name(const IvyReader *reader, Sort sort) {
  return sort == SORT_BOOLEAN ? "bool" : reader->protocol->sorts.items[sort_number(sort)];
}

static void unify(IvyReader *reader, const Resolved *expr, SortCell *wanted) {
  SortCell *found = representative(expr->cell);
  wanted = representative(wanted);
  if (found == wanted)
    return;
  if (!found->is_known)
    found->link = wanted;
  else if (!wanted->is_known)
    wanted->link = found;
  else if (found->sort != wanted->sort)
    ivy_fail(&reader->errors, expr->syntax->span, "this has the sort `%s`, where `%s` is needed",
             sort_name(reader, found->sort), sort_name(reader, wanted->sort));
}

/* Names */

static IvyVariable *new_variable(IvyReader *reader, IvyVariable *outer, IvyName name) {
  IvyVariable *variable = ARENA_NEW(reader->arena, IvyVariable);
  *variable =
      (IvyVariable){.outer = outer, .name = name, .cell = ARENA_NEW(reader->arena, SortCell)};
  return variable;
}

void ivy_bind(IvyReader *reader, IvyPlace *place, IvyName name, const Term *value) {
  place->variables = new_variable(reader, place->variables, name);
  place->variables->cell = cell_of(reader, value->sort);
  place->variables->value = value;
}

IvyVariable *ivy_find_variable(IvyVariable *variables, const char *name) {
  while (variables && !g_str_equal(variables->name.text, name))
    variables = variables->outer;
  return variables;
}

bool ivy_is_placeholder(IvyReader *reader, IvyPlace place, const IvyExpr *expr) {
  const char *name = expr->name.text;
  return expr->kind == IVY_APPLY && expr->operands.count == 0 && g_ascii_isupper(*name) &&
         !strchr(name, '.') && !ivy_find_variable(place.variables, name) &&
         !ivy_find(reader, place.scope, name);
}

static IvyVariable *free_variable(Resolver *resolver, IvyName name) {
  IvyReader *reader = resolver->reader;
  if (!resolver->allows_free)
    ivy_fail(&reader->errors, name.span, "nothing binds the variable `%s`", name.text);
  LIST_EACH (variable, resolver->free)
    if (g_str_equal(variable->name.text, name.text))
      return variable;
  LIST_PUSH(reader->arena, &resolver->free, new_variable(reader, NULL, name));
  return LIST_LAST(resolver->free);
}

void ivy_check_arity(IvyReader *reader, const IvyExpr *application, uint32_t arity) {
  if (application->operands.count != arity)
    ivy_fail(&reader->errors, application->span, "`%s` takes %u argument%s, not %u",
             application->name.text, arity, arity == 1 ? "" : "s", application->operands.count);
}

static void resolve_application(Resolver *resolver, IvyPlace place, Resolved *expr) {
  IvyReader *reader = resolver->reader;
  IvyName name = expr->syntax->name;
  expr->variable = ivy_is_placeholder(reader, place, expr->syntax)
                       ? free_variable(resolver, name)
                       : ivy_find_variable(place.variables, name.text);
  if (expr->variable) {
    ivy_check_arity(reader, expr->syntax, 0);
    expr->cell = expr->variable->cell;
    return;
  }
  const IvyEntity *entity = ivy_find(reader, place.scope, name.text);
  if (entity && entity->syntax->kind == IVY_ACTION)
    ivy_fail(&reader->errors, name.span,
             "a call within an expression is outside the part of Ivy that is supported");
  expr->entity = ivy_need(reader, place.scope, name, IVY_FUNCTION, "a relation or function");
  ivy_check_arity(reader, expr->syntax, expr->entity->domain.count);
  LIST_EACH (operand, expr->operands)
    unify(reader, operand, cell_of(reader, expr->entity->domain.items[operand_index]));
  expr->cell = cell_of(reader, expr->entity->sort);
}

static Resolved *resolve(Resolver *resolver, IvyPlace place, const IvyExpr *syntax) {
  IvyReader *reader = resolver->reader;
  ivy_count(reader, syntax->span);
  SortCell *boolean = cell_of(reader, SORT_BOOLEAN);
  Resolved *expr = ARENA_NEW(reader->arena, Resolved);
  *expr = (Resolved){.syntax = syntax, .cell = boolean};
  LIST_EACH (binder, syntax->binders) {
    place.variables = new_variable(reader, place.variables, binder.name);
    if (binder.sort.text)
      place.variables->cell = cell_of(reader, ivy_sort(reader, place.scope, binder.sort));
    LIST_PUSH(reader->arena, &expr->bound, place.variables);
  }
  Resolved **operands = ARENA_ARRAY(reader->arena, Resolved *, syntax->operands.count);
  LIST_EACH (operand, syntax->operands)
    operands[operand_index] = resolve(resolver, place, operand);
  expr->operands.items = operands;
  expr->operands.count = syntax->operands.count;
  if (syntax->kind == IVY_APPLY) {
    resolve_application(resolver, place, expr);
  } else if (syntax->kind == IVY_EQUAL || syntax->kind == IVY_DISTINCT) {
    unify(reader, operands[1], operands[0]->cell);
  } else if (syntax->kind == IVY_CONDITIONAL) {
    unify(reader, operands[0], boolean);
    unify(reader, operands[2], operands[1]->cell);
    expr->cell = operands[1]->cell;
  } else {
    LIST_EACH (operand, expr->operands)
      unify(reader, operand, boolean);
  }
  if (syntax->sort.text)
    unify(reader, expr, cell_of(reader, ivy_sort(reader, place.scope, syntax->sort)));
  return expr;
}

/* Terms */

static const Term *quantify(IvyReader *reader, IvyVariable *variable) {
  const SortCell *cell = representative(variable->cell);
  if (!cell->is_known)
    ivy_fail(&reader->errors, variable->name.span, "the sort of `%s` cannot be inferred",
             variable->name.text);
  variable->value = protocol_variable(reader->protocol, cell->sort);
  return variable->value;
}

const Term *ivy_current(IvyReader *reader, const Function *function) {
  const Term *value = g_hash_table_lookup(reader->values, function);
  return value ? value : protocol_application(reader->protocol, function);
}

static const Term *build_application(IvyReader *reader, const Resolved *expr, TermList arguments) {
  if (expr->variable)
    return expr->variable->value;
  const Function *function = expr->entity->function;
  if (function)
    return term_substitute(reader->protocol->terms, ivy_current(reader, function),
                           function->parameters, arguments);
  const IvyEntity *definition = expr->entity->definition;
  IvyPlace place = {.scope = definition->scope};
  LIST_EACH (parameter, definition->syntax->parameters)
    ivy_bind(reader, &place, parameter.name, arguments.items[parameter_index]);
  ivy_enter(reader, expr->syntax->span);
  const Term *value = ivy_value(reader, place, definition->syntax->formula, &expr->entity->sort);
  reader->depth--;
  return value;
}

static const Term *build(IvyReader *reader, const Resolved *expr) {
  TermTable *terms = reader->protocol->terms;
  TermList bound = {0};
  LIST_EACH (variable, expr->bound)
    LIST_PUSH(reader->arena, &bound, quantify(reader, variable));
  const Term **operands = ARENA_ARRAY(reader->arena, const Term *, expr->operands.count);
  LIST_EACH (operand, expr->operands)
    operands[operand_index] = ivy_limit_size(reader, build(reader, operand), operand->syntax->span);
  TermList list = {.items = operands, .count = expr->operands.count};
  switch (expr->syntax->kind) {
  case IVY_TRUE:
  case IVY_AND:
    return term_all(terms, list);
  case IVY_FALSE:
  case IVY_OR:
    return term_any(terms, list);
  case IVY_APPLY:
    return build_application(reader, expr, list);
  case IVY_NOT:
    return term_not(terms, operands[0]);
  case IVY_IMPLIES:
    return term_implies(terms, operands[0], operands[1]);
  case IVY_IFF:
  case IVY_EQUAL:
    return term_equal(terms, operands[0], operands[1]);
  case IVY_DISTINCT:
    return term_distinct(terms, operands[0], operands[1]);
  case IVY_CONDITIONAL:
    return term_if(terms, operands[0], operands[1], operands[2]);
  case IVY_FORALL:
    return term_forall(terms, bound, operands[0]);
  case IVY_EXISTS:
    return term_exists(terms, bound, operands[0]);
  }
  g_assert_not_reached();
}

const Term *ivy_value(IvyReader *reader, IvyPlace place, const IvyExpr *expr, const Sort *sort) {
  Resolver resolver = {.reader = reader};
  Resolved *resolved = resolve(&resolver, place, expr);
  if (sort)
    unify(reader, resolved, cell_of(reader, *sort));
  return ivy_limit_size(reader, build(reader, resolved), expr->span);
}

const Term *ivy_closed_formula(IvyReader *reader, IvyPlace place, const IvyExpr *expr) {
  Resolver resolver = {.reader = reader, .allows_free = true};
  Resolved *resolved = resolve(&resolver, place, expr);
  unify(reader, resolved, cell_of(reader, SORT_BOOLEAN));
  TermList variables = {0};
  LIST_EACH (variable, resolver.free)
    LIST_PUSH(reader->arena, &variables, quantify(reader, variable));
  const Term *formula = term_forall(reader->protocol->terms, variables, build(reader, resolved));
  return ivy_limit_size(reader, formula, expr->span);
}
