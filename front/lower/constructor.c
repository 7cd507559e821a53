/* Constructors and initialisers (JLS 12.4.2, 12.5). */
#include "front/lower/bytecode/bytecode.h"
#include "front/lower/code/rules.h"
#include "front/lower/contract/contract.h"
#include "front/lower/entry.h"
#include "front/lower/walk.h"

/* Initialisers */

bool initialiser_is_static(const AstInitialiser *initialiser) {
  const VariableSymbol *field = initialiser->field ? initialiser->field->symbol : NULL;
  return field ? field->modifiers & AST_STATIC : initialiser->has_static;
}

static void lower_field_initialiser(Body *body, const AstVariable *variable) {
  VariableSymbol *symbol = variable->symbol;
  AstExpr *initialiser = variable->initialiser;
  Span span = span_join(variable->name.span, initialiser->span);
  const Field *field = lower_field(body->lowering, symbol);
  if (field->is_static && field->constant)
    return;
  Block block;
  block_open(body, &block);
  if (field->is_ghost || field->is_model) {
    lower_ghost_initialiser(body, symbol, initialiser);
  } else {
    Operand value = symbol->is_enum_constant ? lower_creation(body, initialiser, symbol)
                                             : lower_as(body, initialiser, symbol->type);
    emit_write(body, field, operand_of_variable(body->self), value, span);
  }
  statement_close(body, &block, span);
}

static void lower_initialiser(Body *body, AstInitialiser *initialiser, bool is_static) {
  if (initialiser_is_static(initialiser) != is_static ||
      !body_accepts(body, check_initialiser(body->lowering->table, body->owner, initialiser)))
    return;
  if (initialiser->field)
    lower_field_initialiser(body, initialiser->field);
  else
    lower_statement(body, initialiser->block);
}

static void lower_instance_initialisers(Body *body) {
  AstClass *declaration = body->owner->declaration;
  for (uint32_t index = 0; index < declaration->initialisers.count; index++)
    lower_initialiser(body, &declaration->initialisers.items[index], false);
}

/* Lombok puts its fields before all others but the constants of an enum. */
void lower_static_initialisers(Body *body) {
  AstClass *declaration = body->owner->declaration;
  AstInitialiser *initialisers = declaration->initialisers.items;
  uint32_t count = declaration->initialisers.count;
  uint32_t index = 0;
  for (; index < count && initialisers[index].field && initialisers[index].field->is_enum_constant;
       index++)
    lower_initialiser(body, &initialisers[index], true);
  bytecode_lower_generated_statics(body);
  for (; index < count; index++)
    lower_initialiser(body, &initialisers[index], true);
}

/* Constructors */

static Operand parameter_at(const Body *body, uint32_t place) {
  return operand_of_variable(body->method->parameters.items[place]);
}

/* The constructor's own hidden parameters, as arguments for another one. */
static HiddenArguments own_hidden_arguments(Body *body, const MethodSymbol *constructor) {
  ConstructorLayout layout = constructor_layout(body->lowering, constructor);
  HiddenArguments hidden = {.object = parameter_at(body, 0)};
  if (layout.enum_name) {
    hidden.enum_name = parameter_at(body, layout.enum_name);
    hidden.enum_ordinal = parameter_at(body, layout.enum_name + 1);
  }
  if (layout.outer)
    hidden.outer = parameter_at(body, layout.outer);
  if (layout.super_outer)
    hidden.super_outer = parameter_at(body, layout.super_outer);
  return hidden;
}

/* As with javac, these are set before `super(...)`, which may call an override that reads them. */
static void store_synthetic_fields(Body *body, Span span) {
  Operand self = operand_of_variable(body->self);
  if (body->outer)
    emit_write(body, lower_outer_field(body->lowering, body->owner), self,
               operand_of_variable(body->outer), span);
  LIST_EACH (captured, body->owner->captures)
    emit_write(body, lower_capture_field(body->lowering, body->owner, captured), self,
               lower_local(body, captured, span), span);
}

/* `this(...)` or `super(...)`, which ends the prologue. */
static void lower_chained_call(Body *body, AstExpr *call, HiddenArguments hidden, Span span) {
  const Resolution *resolution = call->resolution;
  if (call->kind == AST_EXPR_SUPER_CALL)
    hidden.outer =
        lower_outer_argument(body, resolution->method->owner, call->call->target, resolution, span);
  OperandList arguments = lower_arguments(body, resolution, call->call->arguments, span);
  lower_constructor_call(body, CALL_DIRECT, resolution->method, &hidden, arguments, span);
  body->is_in_prologue = false;
}

static void lower_unwritten_super_call(Body *body, MethodSymbol *constructor,
                                       HiddenArguments hidden) {
  Span span = constructor->span;
  if (constructor->super_call) {
    lower_chained_call(body, constructor->super_call, hidden, span);
  } else if (constructor->super_constructor) {
    OperandList arguments = {0};
    LIST_EACH (parameter, constructor->parameters)
      LIST_PUSH(body->arena, &arguments, lower_local(body, parameter, span));
    hidden.outer = hidden.super_outer;
    lower_constructor_call(body, CALL_DIRECT, constructor->super_constructor, &hidden, arguments,
                           span);
  } else if (body->method->owner->is_enum) {
    lower_known_call(body, KNOWN_ENUM, "<init>", known_type(body->lowering->table, KNOWN_STRING),
                     OPERANDS(body, hidden.object, hidden.enum_name, hidden.enum_ordinal), span);
  }
}

static void store_components(Body *body, const MethodSymbol *constructor) {
  LIST_EACH (component, body->owner->components) {
    Span span = component->span;
    Operand value = lower_local(body, constructor->parameters.items[component_index], span);
    emit_write(body, lower_field(body->lowering, component), operand_of_variable(body->self), value,
               span);
  }
}

/* Prologues */

typedef struct FieldSearch {
  Name name;
  bool is_found;
} FieldSearch;

static bool search_field_assignment(AstExpr *expr, void *context) {
  FieldSearch *search = context;
  const AstExpr *target = expr->kind == AST_EXPR_ASSIGN ? expr->binary.left : expr;
  if (target != expr && target->kind == AST_EXPR_NAME)
    search->is_found |= target->name == search->name;
  else if (target != expr && target->kind == AST_EXPR_SELECT)
    search->is_found |=
        target->select.target->kind == AST_EXPR_THIS && target->select.name == search->name;
  return true;
}

bool constructor_may_set_early(const VariableSymbol *field) {
  FieldSearch search = {.name = field->name};
  Walker walker = {.visit_expr = search_field_assignment, .context = &search};
  LIST_EACH (method, field->owner->methods) {
    if (!method->is_constructor || !constructor_call_of(method))
      continue;
    LIST_EACH (statement, method->declaration->body->statements) {
      walk_statement(&walker, statement);
      if (ast_is_constructor_call(statement))
        break;
    }
  }
  return search.is_found;
}

void lower_constructor(Body *body, MethodSymbol *constructor) {
  const AstMethod *declaration = constructor->declaration;
  AstStmtList statements = declaration ? declaration->body->statements : (AstStmtList){0};
  const AstExpr *chained = constructor_call_of(constructor);
  bool delegates = chained && chained->kind == AST_EXPR_THIS_CALL;
  body->is_in_prologue = chained != NULL;
  HiddenArguments hidden = own_hidden_arguments(body, constructor);

  if (!delegates)
    store_synthetic_fields(body, constructor->span);
  if (!chained) {
    lower_unwritten_super_call(body, constructor, hidden);
    lower_instance_initialisers(body);
    lower_lombok_null_checks(body, constructor);
  }
  LIST_EACH (statement, statements) {
    if (!ast_is_constructor_call(statement)) {
      lower_statement(body, statement);
      continue;
    }
    Block block;
    block_open(body, &block);
    lower_chained_call(body, statement->expression, hidden, statement->span);
    statement_close(body, &block, statement->span);
    if (!delegates)
      lower_instance_initialisers(body);
    lower_lombok_null_checks(body, constructor);
  }
  if (constructor->implicit == IMPLICIT_CANONICAL_CONSTRUCTOR ||
      (declaration && declaration->kind == AST_METHOD_COMPACT_CONSTRUCTOR))
    store_components(body, constructor);
}
