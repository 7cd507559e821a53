/* The symbolic run of an action. */
#include "front/ivy/reader.h"

/* Of the action whose statements are run. */
typedef struct Frame {
  IvyPlace place;
  bool is_called; /* by another action, which must then establish what it requires */
} Frame;

static void run(IvyReader *reader, Frame *frame, const IvyStatement *statement);

static Function *new_choice(IvyReader *reader, const char *name, Sort sort) {
  return protocol_add_function(reader->protocol, FUNCTION_CHOICE, name, NULL, 0, sort);
}

static const Term *any_value(IvyReader *reader, const char *name, Sort sort) {
  return protocol_application(reader->protocol, new_choice(reader, name, sort));
}

/* Conditions */

/* A run that has failed an assertion must reach the end of the action, where that is seen. */
static void assume(IvyReader *reader, const Term *condition, Span span) {
  TermTable *terms = reader->protocol->terms;
  TermList conjuncts = {0};
  protocol_split(reader->protocol, condition, &conjuncts);
  LIST_EACH (conjunct, conjuncts) {
    const Term *guard = term_or(terms, reader->failed, term_implies(terms, reader->path, conjunct));
    LIST_PUSH(reader->arena, &reader->action->guard, ivy_limit_size(reader, guard, span));
  }
}

/* An assertion is a flag that is set when it fails, and the property that it never is. */
static void demand(IvyReader *reader, const Term *condition, Span span) {
  Protocol *protocol = reader->protocol;
  TermTable *terms = protocol->terms;
  Function *flag =
      protocol_add_function(protocol, FUNCTION_FAILURE, "failed", NULL, 0, SORT_BOOLEAN);
  const Term *fails = term_and(terms, reader->path, term_not(terms, condition));
  g_hash_table_insert(reader->values, flag, (void *)ivy_limit_size(reader, fails, span));
  reader->failed = term_or(terms, reader->failed, fails);
  LIST_PUSH(
      reader->arena, &protocol->properties,
      (Property){.span = span, .formula = term_not(terms, protocol_application(protocol, flag))});
}

static void run_if(IvyReader *reader, Frame *frame, const IvyStatement *statement) {
  TermTable *terms = reader->protocol->terms;
  Sort boolean = SORT_BOOLEAN;
  const Term *condition = statement->value
                              ? ivy_value(reader, frame->place, statement->value, &boolean)
                              : any_value(reader, "branch", boolean);
  const Term *path = reader->path;
  LIST_EACH (branch, statement->parts) {
    reader->path = term_and(terms, path, branch_index ? term_not(terms, condition) : condition);
    run(reader, frame, branch);
  }
  reader->path = path;
}

/* Calls */

/* Runs the body with `place` holding the parameters. Returns the only result, or NULL. */
static const Term *run_body(IvyReader *reader, const IvyEntity *action, Frame frame) {
  LIST_EACH (result, action->syntax->results) {
    Sort sort = ivy_binder_sort(reader, action->scope, result);
    if (!ivy_find_variable(frame.place.variables, result.name.text))
      ivy_bind(reader, &frame.place, result.name, any_value(reader, result.name.text, sort));
  }
  run(reader, &frame, action->syntax->body);
  if (action->syntax->results.count != 1)
    return NULL;
  return ivy_find_variable(frame.place.variables, action->syntax->results.items[0].name.text)
      ->value;
}

static const Term *call(IvyReader *reader, IvyPlace place, const IvyExpr *expr) {
  IvyEntity *action = ivy_need(reader, place.scope, expr->name, IVY_ACTION, "an action");
  action->is_called |= !reader->is_only_checked;
  ivy_check_arity(reader, expr, action->syntax->parameters.count);
  Frame frame = {.place = {.scope = action->scope}, .is_called = true};
  LIST_EACH (parameter, action->syntax->parameters) {
    Sort sort = ivy_binder_sort(reader, action->scope, parameter);
    const Term *argument = ivy_value(reader, place, expr->operands.items[parameter_index], &sort);
    ivy_bind(reader, &frame.place, parameter.name, argument);
  }
  ivy_enter(reader, expr->span);
  const Term *result = run_body(reader, action, frame);
  reader->depth--;
  return result;
}

static bool is_call(IvyReader *reader, IvyPlace place, const IvyExpr *expr) {
  if (!expr || expr->kind != IVY_APPLY || ivy_find_variable(place.variables, expr->name.text))
    return false;
  const IvyEntity *entity = ivy_find(reader, place.scope, expr->name.text);
  return entity && entity->syntax->kind == IVY_ACTION;
}

/* The right side of an assignment, which may be a call. */
static const Term *right_side(IvyReader *reader, IvyPlace place, const IvyExpr *expr,
                              const Sort *sort) {
  if (!is_call(reader, place, expr))
    return ivy_value(reader, place, expr, sort);
  const Term *result = call(reader, place, expr);
  if (!result || (sort && result->sort != *sort))
    ivy_fail(&reader->errors, expr->span, "`%s` does not return one value of the sort needed here",
             expr->name.text);
  return result;
}

/* Assignments */

static void run_local(IvyReader *reader, Frame *frame, const IvyStatement *statement) {
  LIST_EACH (binder, statement->binders) {
    bool is_inferred = statement->value && !binder.sort.text;
    Sort sort = is_inferred ? SORT_BOOLEAN : ivy_binder_sort(reader, frame->place.scope, binder);
    const Term *value = statement->value ? right_side(reader, frame->place, statement->value,
                                                      is_inferred ? NULL : &sort)
                                         : any_value(reader, binder.name.text, sort);
    ivy_bind(reader, &frame->place, binder.name, value);
  }
}

static void assign_variable(IvyReader *reader, IvyPlace place, IvyVariable *variable,
                            const IvyStatement *statement) {
  ivy_check_arity(reader, statement->target, 0);
  Sort sort = variable->value->sort;
  const Term *value = statement->value ? right_side(reader, place, statement->value, &sort)
                                       : any_value(reader, variable->name.text, sort);
  value = term_if(reader->protocol->terms, reader->path, value, variable->value);
  variable->value = ivy_limit_size(reader, value, statement->span);
}

/*   f(X, a) := e     makes f     lambda X, Y. if path & Y = a then e else f(X, Y) */
static void assign_function(IvyReader *reader, IvyPlace place, const IvyStatement *statement) {
  Protocol *protocol = reader->protocol;
  TermTable *terms = protocol->terms;
  const IvyExpr *target = statement->target;
  const IvyEntity *entity =
      ivy_need(reader, place.scope, target->name, IVY_FUNCTION, "a relation or function");
  Function *function = entity->function;
  if (!function || entity->is_constant)
    ivy_fail(&reader->errors, target->name.span, "`%s` is defined, and cannot be assigned",
             target->name.text);
  /* Axioms are assumed of every state, so a step that broke one would go unseen. */
  if (g_hash_table_contains(reader->in_axioms, function) && !reader->is_only_checked &&
      reader->action != &protocol->start)
    ivy_fail(&reader->errors, target->name.span,
             "an axiom mentions `%s`, so only `after init` may assign it", target->name.text);
  ivy_check_arity(reader, target, function->parameters.count);
  const Term *value = is_call(reader, place, statement->value)
                          ? right_side(reader, place, statement->value, &entity->sort)
                          : NULL;
  TermList placeholders = {0};
  LIST(Sort) sorts = {0};
  LIST_EACH (argument, target->operands) {
    if (!ivy_is_placeholder(reader, place, argument))
      continue;
    LIST_PUSH(reader->arena, &placeholders, function->parameters.items[argument_index]);
    LIST_PUSH(reader->arena, &sorts, entity->domain.items[argument_index]);
    ivy_bind(reader, &place, argument->name, function->parameters.items[argument_index]);
  }
  const Term *is_assigned = reader->path;
  LIST_EACH (parameter, function->parameters) {
    const Term *argument =
        ivy_value(reader, place, target->operands.items[parameter_index], &parameter->sort);
    is_assigned = term_and(terms, is_assigned, term_equal(terms, parameter, argument));
  }
  if (!statement->value) {
    const Function *choice = protocol_add_function(protocol, FUNCTION_CHOICE, entity->name,
                                                   sorts.items, sorts.count, entity->sort);
    value = term_apply(terms, choice->symbol, placeholders);
  } else if (!value) {
    value = ivy_value(reader, place, statement->value, &entity->sort);
  }
  value = term_if(terms, is_assigned, value, ivy_current(reader, function));
  g_hash_table_insert(reader->values, function,
                      (void *)ivy_limit_size(reader, value, statement->span));
}

static void run_assignment(IvyReader *reader, IvyPlace place, const IvyStatement *statement) {
  IvyVariable *variable = ivy_find_variable(place.variables, statement->target->name.text);
  if (variable)
    assign_variable(reader, place, variable, statement);
  else
    assign_function(reader, place, statement);
}

static void run(IvyReader *reader, Frame *frame, const IvyStatement *statement) {
  ivy_count(reader, statement->span);
  Frame inner = *frame;
  switch (statement->kind) {
  case IVY_BLOCK:
    LIST_EACH (part, statement->parts)
      run(reader, &inner, part);
    break;
  case IVY_LOCAL:
    run_local(reader, frame, statement);
    break;
  case IVY_ASSIGN:
    run_assignment(reader, frame->place, statement);
    break;
  case IVY_CALL:
    call(reader, frame->place, statement->value);
    break;
  case IVY_IF:
    run_if(reader, frame, statement);
    break;
  case IVY_ASSUME:
  case IVY_REQUIRE:
  case IVY_ASSERT: {
    const Term *condition = ivy_closed_formula(reader, frame->place, statement->value);
    if (statement->kind == IVY_ASSERT || (statement->kind == IVY_REQUIRE && frame->is_called))
      demand(reader, condition, statement->span);
    else
      assume(reader, condition, statement->span);
    break;
  }
  }
}

/* Whole actions */

static void begin(IvyReader *reader, Action *action) {
  reader->action = action;
  reader->path = term_boolean(reader->protocol->terms, true);
  reader->failed = term_boolean(reader->protocol->terms, false);
}

static void end(IvyReader *reader) {
  Protocol *protocol = reader->protocol;
  Action *action = reader->action;
  LIST_EACH (function, protocol->functions) {
    const Term *value = g_hash_table_lookup(reader->values, function);
    function->is_mutable |= value != NULL;
    /* A run that has failed an assertion must not be lost by breaking an axiom. */
    if (value && g_hash_table_contains(reader->in_axioms, function))
      value = ivy_limit_size(
          reader,
          term_if(protocol->terms, reader->failed, protocol_application(protocol, function), value),
          action->span);
    if (value)
      LIST_PUSH(reader->arena, &action->updates,
                (Update){.function = function, .value = protocol_rename_bound(protocol, value)});
  }
  LIST_EACH (axiom, protocol->axioms) {
    const Term *after = protocol_after(protocol, action, axiom);
    if (after != axiom)
      LIST_PUSH(reader->arena, &action->guard, ivy_limit_size(reader, after, action->span));
  }
  LIST_EACH (conjunct, action->guard)
    action->guard.items[conjunct_index] = protocol_rename_bound(protocol, conjunct);
}

void ivy_read_action(IvyReader *reader, const IvyEntity *entity) {
  Protocol *protocol = reader->protocol;
  Protocol before = *protocol;
  Action action = {.name = entity->name, .span = entity->syntax->name.span};
  begin(reader, &action);
  reader->is_only_checked = !entity->is_exported;
  ivy_check_distinct(reader, entity->syntax->parameters);
  ivy_check_distinct(reader, entity->syntax->results);
  Frame frame = {.place = {.scope = entity->scope}};
  LIST_EACH (parameter, entity->syntax->parameters) {
    Sort sort = ivy_binder_sort(reader, entity->scope, parameter);
    Function *argument = new_choice(reader, parameter.name.text, sort);
    LIST_PUSH(reader->arena, &action.arguments, argument);
    ivy_bind(reader, &frame.place, parameter.name, protocol_application(protocol, argument));
  }
  run_body(reader, entity, frame);
  if (entity->is_exported) {
    end(reader);
    LIST_PUSH(reader->arena, &protocol->actions, action);
  } else {
    *protocol = before;
  }
  g_hash_table_remove_all(reader->values);
  reader->action = NULL;
  reader->is_only_checked = false;
}

void ivy_read_start(IvyReader *reader) {
  Protocol *protocol = reader->protocol;
  protocol->start = (Action){.name = "init", .span = protocol->span};
  LIST_APPEND(reader->arena, &protocol->start.guard, protocol->axioms);
  begin(reader, &protocol->start);
  LIST_EACH (function, protocol->functions)
    if (function->kind == FUNCTION_FAILURE)
      g_hash_table_insert(reader->values, function, (void *)term_boolean(protocol->terms, false));
  LIST_EACH (entity, reader->entities) {
    if (entity->syntax->kind != IVY_INIT)
      continue;
    protocol->start.span = entity->syntax->span;
    run(reader, &(Frame){.place = {.scope = entity->scope}}, entity->syntax->body);
  }
  end(reader);
  g_hash_table_remove_all(reader->values);
}
