/* The statements that catch flows: `try` in all its forms, `synchronized`, and `call`. */
#include "front/lower/code/rules.h"

static Flow exception_flow(Body *body, JavaType *type) {
  return (Flow){.kind = FLOW_EXCEPTION, .class = lower_type(body->lowering, type).class};
}

/* Opens the block of a handler that catches every flow, runs some code, and raises the flow again.
 */
static Handler cleanup_open(Body *body, Block *block) {
  block_open(body, block);
  Handler handler = {.pattern.is_any = true};
  handler.flow = body_variable(body, NULL, type_plain(TYPE_FLOW));
  handler.value = body_variable(body, NULL, type_plain(TYPE_ANY));
  return handler;
}

/* Ends the handler's block with `fv#v`, and adds the handler. */
static void cleanup_close(Body *body, Block *block, Handler handler, HandlerList *handlers,
                          Span span) {
  Expr *resume = void_expr(body, EXPR_RESUME, span);
  resume->resume.flow = handler.flow;
  resume->resume.value = handler.value;
  body_emit(body, resume);
  handler.body = block_close(body, block, span);
  LIST_PUSH(body->arena, handlers, handler);
}

/* Resources (JLS 14.20.3) */

typedef struct Resource {
  Operand object;
  MethodSymbol *close;
  Span span;
} Resource;

static Resource open_resource(Body *body, const AstResource *written) {
  const AstVariable *variable = written->variable;
  Resource resource = {.close = written->close};
  if (variable) {
    const Variable *local = body_declare(body, variable->symbol);
    resource.span = span_join(variable->name.span, variable->initialiser->span);
    resource.object = operand_of_variable(local);
    emit_move(body, local, lower_as(body, variable->initialiser, variable->symbol->type),
              resource.span);
  } else {
    resource.span = written->expression->span;
    resource.object = lower_as(body, written->expression, written->expression->type);
  }
  Type closeable = lower_type(body->lowering, resource.close->owner->erasure);
  resource.object = emit_cast(body, resource.object, closeable, CAST_ERASURE, resource.span);
  return resource;
}

/* `if (r != null) r.close()` */
static const Expr *close_resource(Body *body, const Resource *resource) {
  Span span = resource->span;
  Block block;
  block_open(body, &block);
  const Method *close = lower_virtual_method(body->lowering, resource->close);
  const Expr *call = call_expr(body, CALL_VIRTUAL, close, OPERANDS(body, resource->object), span);
  if (body_knows_non_null(body, resource->object))
    body_emit(body, call);
  else
    emit_if(body, emit_operation(body, OP_NOT_EQUAL, resource->object, operand_null(), span), call,
            NULL, span);
  return block_close(body, &block, span);
}

/* `catch (Throwable@fv)#t { try close catch Throwable#s t.addSuppressed(s); fv#t }` */
static void add_suppressing_handler(Body *body, const Resource *resource, HandlerList *handlers) {
  Span span = resource->span;
  JavaType *throwable = known_type(body->lowering->table, KNOWN_THROWABLE);
  Flow thrown = exception_flow(body, throwable);
  const Variable *primary = body_variable(body, NULL, type_of_class(thrown.class));
  const Variable *secondary = body_variable(body, NULL, type_of_class(thrown.class));

  Block block;
  block_open(body, &block);
  lower_known_call(body, KNOWN_THROWABLE, "addSuppressed", throwable,
                   OPERANDS(body, operand_of_variable(primary), operand_of_variable(secondary)),
                   span);
  HandlerList suppress = {0};
  LIST_PUSH(body->arena, &suppress,
            flow_handler(body, thrown, secondary, block_close(body, &block, span)));

  block_open(body, &block);
  Handler handler = flow_handler(body, thrown, primary, NULL);
  handler.flow = body_variable(body, NULL, type_plain(TYPE_FLOW));
  emit_try(body, close_resource(body, resource), suppress, span);
  cleanup_close(body, &block, handler, handlers, span);
}

/* The resources from number `first` on, around the statement's block. */
static const Expr *lower_resources(Body *body, const AstTry *attempt, uint32_t first, Span span) {
  if (first == attempt->resources.count)
    return lower_branch(body, attempt->body);
  Block outer;
  block_open(body, &outer);
  Resource resource = open_resource(body, &attempt->resources.items[first]);
  const Expr *rest = lower_resources(body, attempt, first + 1, span);

  HandlerList handlers = {0};
  add_suppressing_handler(body, &resource, &handlers);
  Block block;
  Handler otherwise = cleanup_open(body, &block);
  body_emit(body, close_resource(body, &resource));
  cleanup_close(body, &block, otherwise, &handlers, resource.span);
  emit_try(body, rest, handlers, span);
  return block_close(body, &outer, span);
}

/* Handlers and `finally` */

static Handler lower_handler(Body *body, const AstHandler *written) {
  const AstType *type = written->parameter->type;
  Handler handler = {.value = body_local(body, written->parameter->symbol)};
  body_note_never_null(body, handler.value);
  if (type->kind == AST_TYPE_UNION) {
    LIST_EACH (part, type->parts)
      LIST_PUSH(body->arena, &handler.pattern.included, exception_flow(body, part->type));
  } else {
    LIST_PUSH(body->arena, &handler.pattern.included, exception_flow(body, type->type));
  }
  handler.body = lower_branch(body, written->body);
  return handler;
}

static void lower_try_catch(Body *body, const AstTry *attempt, Span span) {
  const Expr *attempted = lower_resources(body, attempt, 0, span);
  HandlerList handlers = {0};
  LIST_EACH (handler, attempt->handlers)
    LIST_PUSH(body->arena, &handlers, lower_handler(body, &handler));
  emit_try(body, attempted, handlers, span);
}

/* `try a finally b` is `try a catch (any@fv)#v { b; fv#v }`. */
void lower_try(Body *body, AstStmt *statement) {
  const AstTry *attempt = statement->attempt;
  if (!attempt->finaliser) {
    lower_try_catch(body, attempt, statement->span);
    return;
  }
  Block block;
  block_open(body, &block);
  lower_try_catch(body, attempt, statement->span);
  const Expr *attempted = block_close(body, &block, statement->span);

  HandlerList handlers = {0};
  Handler handler = cleanup_open(body, &block);
  handler.is_finally = true;
  lower_statement(body, attempt->finaliser);
  cleanup_close(body, &block, handler, &handlers, attempt->finaliser->span);
  emit_try(body, attempted, handlers, statement->span);
}

static void emit_monitor(Body *body, ExprKind kind, Operand monitor, Span span) {
  Expr *expr = void_expr(body, kind, span);
  expr->value = monitor;
  body_emit(body, expr);
}

/* `enter m; try code finally exit m` */
void lower_within_monitor(Body *body, Operand monitor, const Expr *guarded, Span span) {
  emit_monitor(body, EXPR_MONITOR_ENTER, monitor, span);
  HandlerList handlers = {0};
  Block block;
  Handler handler = cleanup_open(body, &block);
  emit_monitor(body, EXPR_MONITOR_EXIT, monitor, span);
  cleanup_close(body, &block, handler, &handlers, span);
  emit_try(body, guarded, handlers, guarded->span);
}

void lower_holding_monitor(Body *body, Operand monitor, AstStmt *code, Span span) {
  lower_within_monitor(body, monitor, lower_branch(body, code), span);
}

void lower_synchronized(Body *body, AstStmt *statement) {
  AstExpr *written = statement->synchronized.monitor;
  Span span = written->span;
  Operand monitor = emit_snapshot(body, lower_as(body, written, written->type), span);
  emit_null_check(body, monitor, span);
  lower_holding_monitor(body, monitor, statement->synchronized.body, span);
}

/* Multi-return calls */

static void lower_return_case(Body *body, const AstReturnCase *written, const Variable *value,
                              JavaType *type) {
  if (written->variable && value) {
    const VariableSymbol *symbol = written->variable->symbol;
    const Variable *local = body_declare(body, symbol);
    Operand result = operand_of_variable(value);
    emit_move(body, local, lower_conversion(body, result, type, symbol->type, written->span),
              written->span);
  }
  lower_statement(body, written->body);
}

/* `try m(…) catch return#1 … catch return#n …`. A point that has no case does nothing. */
void lower_multi_call(Body *body, AstStmt *statement) {
  AstExpr *written = statement->multi_call.call;
  const Expr *call = lower_call_operands(body, written);
  HandlerList handlers = {0};
  LIST_EACH (type, call->call.method->return_points) {
    Flow flow = {.kind = FLOW_RETURN, .target = type_index + 1};
    const Variable *value = type.kind == TYPE_VOID ? NULL : body_variable(body, NULL, type);
    Block block;
    block_open(body, &block);
    LIST_EACH (point, statement->multi_call.cases) {
      if (point.point == flow.target)
        lower_return_case(body, &point, value, written->type->parts.items[type_index]);
    }
    const Expr *code = block_close(body, &block, statement->span);
    LIST_PUSH(body->arena, &handlers, flow_handler(body, flow, value, code));
  }
  emit_try(body, call, handlers, statement->span);
}
