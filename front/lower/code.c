/* The contract and the body of each kind of method. */
#include "front/lower/bytecode/bytecode.h"
#include "front/lower/code/rules.h"
#include "front/lower/contract/callbacks.h"
#include "front/lower/contract/contract.h"
#include "front/lower/entry.h"

bool body_accepts(Body *body, const Attribution *attribution) {
  if (attribution->unsupported)
    body_fail(body, attribution->span, "%s", attribution->unsupported);
  return !attribution->unsupported;
}

static void bind_parameters(Body *body, const MethodSymbol *symbol) {
  const Variable **parameters = body->method->parameters.items;
  uint32_t next = 0;
  if (!body->method->is_static) {
    body->self = parameters[next++];
    body->self_class = symbol->owner;
  }
  if (symbol->is_constructor) {
    ConstructorLayout layout = constructor_layout(body->lowering, symbol);
    next = layout.first_declared;
    if (layout.outer) {
      body->outer = parameters[layout.outer];
      body_note_never_null(body, body->outer);
    }
  }
  LIST_EACH (parameter, symbol->parameters)
    body_bind(body, parameter, parameters[next++]);
  if (symbol->is_constructor) {
    LIST_EACH (captured, symbol->owner->captures)
      body_bind(body, captured, parameters[next++]);
  }
}

/* A user's skeleton may leave out the constructor that the real class has. */
static bool has_code(const MethodSymbol *symbol) {
  if (symbol->declaration)
    return symbol->declaration->body;
  if (symbol->implicit == IMPLICIT_NONE || !symbol->owner->declaration)
    return false;
  return !symbol->is_constructor || symbol->owner->origin != FROM_SPECS;
}

Operand lower_own_monitor(Body *body) {
  const Method *method = body->method;
  return method->is_static
             ? emit_class_literal(body, type_of_class(method->owner), method->name_span)
             : operand_of_variable(body->self);
}

/* Returns whether there is code. */
static bool lower_declared(Body *body, MethodSymbol *symbol) {
  if (!symbol->declaration && !symbol->specification && !has_code(symbol))
    return false;
  const Attribution *attribution = check_method(body->lowering->table, symbol);
  bind_parameters(body, symbol);
  body->result = symbol->result;
  body->method->contract = lower_method_contract(body, symbol);
  lower_callbacks(body->lowering, symbol, body->method);
  if (!has_code(symbol) || !body_accepts(body, attribution))
    return false;
  if (!symbol->is_constructor)
    lower_lombok_null_checks(body, symbol);
  if (symbol->is_constructor)
    lower_constructor(body, symbol);
  else if (!symbol->declaration)
    lower_implicit_method(body, symbol);
  else if (symbol->modifiers & AST_MODEL)
    lower_model_body(body, symbol->declaration->body);
  else if (body->method->is_synchronized)
    lower_holding_monitor(body, lower_own_monitor(body), symbol->declaration->body, symbol->span);
  else
    lower_statement(body, symbol->declaration->body);
  return true;
}

/* Leaves the method as `call` leaves its callee, by the same return point if there are several. */
static void lower_tail_call(Body *body, const Expr *call) {
  const Method *method = body->method;
  Span span = call->span;
  if (method->return_points.count == 0) {
    Operand result = emit_value(body, call);
    emit_return(body, emit_cast(body, result, method->result, CAST_ERASURE, span), span);
    return;
  }
  HandlerList handlers = {0};
  LIST_EACH (type, call->call.method->return_points) {
    Flow flow = {.kind = FLOW_RETURN, .target = type_index + 1};
    const Variable *value = type.kind == TYPE_VOID ? NULL : body_variable(body, NULL, type);
    const Expr *again = flow_expr(body, flow, operand_of_variable(value), span);
    LIST_PUSH(body->arena, &handlers, flow_handler(body, flow, value, again));
  }
  emit_try(body, call, handlers, span);
}

static void lower_bridge(Body *body, const Method *target) {
  const Method *bridge = body->method;
  Span span = bridge->span;
  if (target->result.kind != bridge->result.kind) {
    body_fail(body, span, "does not fit the method that it overrides");
    return;
  }
  OperandList arguments = {0};
  LIST_EACH (parameter, bridge->parameters) {
    Type type = target->parameters.items[parameter_index]->type;
    LIST_PUSH(body->arena, &arguments,
              emit_cast(body, operand_of_variable(parameter), type, CAST_ERASURE, span));
  }
  lower_tail_call(body, call_expr(body, CALL_DIRECT, target, arguments, span));
}

static bool lower_code(Body *body, const MethodEntry *entry, const ClassEntry *owner) {
  switch (entry->kind) {
  case CODE_DECLARED:
    return lower_declared(body, entry->symbol);
  case CODE_BRIDGE:
    lower_bridge(body, entry->target);
    break;
  case CODE_LAMBDA:
    (owner->lambda->compiled ? bytecode_lower_lambda : lower_lambda_code)(body, owner);
    break;
  case CODE_CLASS_INITIALIZER:
    lower_static_initialisers(body);
    break;
  case CODE_LAUNCHER:
    lower_launch(body, entry->symbol);
    break;
  }
  return true;
}

static void note_annotation(const Expr *expr, void *context) {
  Method *method = context;
  method->has_annotations |= expr->kind == EXPR_ASSERT || expr->kind == EXPR_ASSUME ||
                             expr->kind == EXPR_CONTRACT ||
                             (expr->kind == EXPR_LOOP && expr->loop.contract);
}

void method_entry_finish(Lowering *lowering, MethodEntry *entry) {
  Method *method = entry->method;
  if (entry->kind == CODE_DECLARED && method_is_generated(entry->symbol)) {
    if (!method->is_abstract)
      method->unsupported = bytecode_lower_method(lowering, entry);
    return;
  }
  const ClassEntry *owner = lowering->classes.items[method->owner->number];
  Body body;
  body_open(&body, lowering, owner->lambda ? owner->lambda->site.owner : owner->symbol, method);
  if (!method->is_static)
    body_note_never_null(&body, method->parameters.items[0]);
  Block block;
  block_open(&body, &block);
  bool is_lowered = lower_code(&body, entry, owner);
  method->unsupported = body.unsupported;
  if (is_lowered && !body.unsupported) {
    method->body = block_close(&body, &block, method->span);
    method->slot_count = body.slots.count;
    if (entry->kind == CODE_CLASS_INITIALIZER)
      expr_walk(method->body, note_annotation, method);
  }
  body_close(&body);
}
