/* Lambdas and method references.
 *
 * Each is a final class with one method. Its fields hold the enclosing object, the
 * captured variables and a bound receiver. It has no constructor: the code that
 * creates it writes the fields. */
#include "front/java/symbols/scope.h"
#include "front/lower/access_order.h"
#include "front/lower/code/rules.h"
#include "front/lower/entry.h"

/* The class */

const LambdaSymbol *lambda_function(const AstExpr *expr) {
  const LambdaSymbol *function = expr->kind == AST_EXPR_LAMBDA ? expr->lambda->symbol
                                 : expr->resolution            ? expr->resolution->function
                                                               : NULL;
  return function && function->method && expr->type ? function : NULL;
}

/* A lambda needs access to its interface (JLS 6.6.1). */
static bool can_implement(const ClassSymbol *owner, const ClassSymbol *interface) {
  if (interface->modifiers & AST_PRIVATE || interface->nesting == NESTING_LOCAL)
    return owner->scope->unit == interface->scope->unit;
  return interface->modifiers & (AST_PUBLIC | AST_PROTECTED) ||
         owner->package == interface->package;
}

bool lambda_may_hide_in(Lowering *lowering, ClassSymbol *symbol) {
  if (lowering->untyped_lambdas.count == 0 || symbol->origin > FROM_SOURCEPATH)
    return false;
  MethodSymbolList methods = class_functional_methods(lowering->table, symbol);
  LIST_EACH (untyped, lowering->untyped_lambdas) {
    if (methods.count > 0 && can_implement(untyped.owner, symbol) &&
        (untyped.expr->kind != AST_EXPR_LAMBDA ||
         untyped.expr->lambda->parameters.count == methods.items[0]->parameters.count))
      return true;
  }
  return false;
}

/* `e::m`, where `e` is a value other than `super`. */
static bool has_bound_receiver(const AstExpr *expr) {
  if (expr->kind != AST_EXPR_METHOD_REFERENCE)
    return false;
  if (expr->resolution->kind == RESOLVED_BOUND_REFERENCE)
    return !expr->resolution->is_super_call;
  const Resolution *target = expr->call->target->resolution;
  return expr->resolution->kind == RESOLVED_ARRAY_CLONE_REFERENCE &&
         !(target && target->kind == RESOLVED_TYPE);
}

static bool uses_instance(const Lambda *lambda) {
  const AstExpr *expr = lambda->expr;
  bool is_super = expr->kind == AST_EXPR_METHOD_REFERENCE && expr->resolution->is_super_call;
  return lambda->site.instance && (lambda->function->uses_this || is_super);
}

static void add_interfaces(Lowering *lowering, Class *class, const Lambda *lambda) {
  const Class *functional = lower_class(lowering, lambda->function->interface);
  LIST_PUSH(lowering->arena, &class->interfaces, functional);
  if (lambda->expr->type->kind != JAVA_INTERSECTION)
    return;
  LIST_EACH (part, lambda->expr->type->parts) {
    const Class *marker = lower_type(lowering, part).class;
    if (marker != functional && marker->is_interface)
      LIST_PUSH(lowering->arena, &class->interfaces, marker);
  }
}

static void add_fields(Lowering *lowering, ClassEntry *entry) {
  Lambda *lambda = entry->lambda;
  if (uses_instance(lambda)) {
    Type type = type_of_class(lower_class(lowering, lambda->site.instance));
    entry->outer = lower_synthetic_field(
        lowering, entry->class, name_intern(lowering->names, "this$0"), type, NULLNESS_NON_NULL);
  }
  class_entry_add_captures(lowering, entry, lambda->function->captures);
  if (has_bound_receiver(lambda->expr)) {
    Type type = lower_type(lowering, lambda->expr->call->target->type);
    lambda->receiver = lower_synthetic_field(
        lowering, entry->class, name_intern(lowering->names, "$receiver"), type, NULLNESS_NON_NULL);
  }
}

ClassEntry *lambda_class_new(Lowering *lowering, Lambda *lambda, Name number) {
  ClassEntry *host = class_entry(lowering, lambda->site.owner);
  ClassEntry *entry = class_entry_new(lowering);
  entry->lambda = lambda;
  Class *class = entry->class;
  class->simple_name = name_format(lowering->names, "lambda$%s", number);
  class->name = name_format(lowering->names, "%s.%s", host->class->name, class->simple_name);
  class->binary_name =
      name_format(lowering->names, "%s$$Lambda$%s", host->class->binary_name, number);
  class->package = host->class->package;
  class->origin = host->class->origin;
  class->is_final = true;
  class->is_lambda = true;
  class->is_hidden = true;
  class->host = host->class;
  class->superclass = lowering->program->object;
  return entry;
}

ClassEntry *lower_lambda_class(Lowering *lowering, AstExpr *expr, LambdaSite site) {
  ClassEntry *entry = g_hash_table_lookup(lowering->translations, expr);
  if (entry)
    return entry;
  Lambda *lambda = ARENA_NEW(lowering->arena, Lambda);
  *lambda = (Lambda){.expr = expr, .function = lambda_function(expr), .site = site};
  uint32_t number = ++class_entry(lowering, site.owner)->lambda_count;
  entry = lambda_class_new(lowering, lambda, name_format(lowering->names, "%u", number));
  g_hash_table_insert(lowering->translations, expr, entry);
  entry->class->name_span = expr->span;
  add_interfaces(lowering, entry->class, lambda);
  if (!site.obstacle)
    add_fields(lowering, entry);
  return entry;
}

const Method *lower_lambda_method(Lowering *lowering, ClassEntry *entry) {
  Lambda *lambda = entry->lambda;
  if (lambda->method)
    return lambda->method;
  const Method *model = lower_method(lowering, lambda->function->method);
  lambda->method = method_entry_like(lowering, entry->class, CODE_LAMBDA, model)->method;
  MethodSymbolList implemented =
      class_functional_methods(lowering->table, lambda->function->interface);
  LIST_EACH (method, implemented) {
    method_add_overridden(lowering, lambda->method, method);
    MethodSymbolList above = method_overridden(lowering->table, method);
    LIST_EACH (other, above)
      method_add_overridden(lowering, lambda->method, other);
  }
  return lambda->method;
}

/* Its creation */

Operand lower_lambda(Body *body, AstExpr *expr) {
  Span span = expr->span;
  LambdaSite site = {.owner = body->owner,
                     .instance =
                         body->is_in_prologue ? body->owner->outer_instance : body->self_class};
  ClassEntry *entry = lower_lambda_class(body->lowering, expr, site);
  /* Code that is not read may call it. */
  lower_lambda_method(body->lowering, entry);
  const Lambda *lambda = entry->lambda;
  Operand receiver = operand_unit();
  if (lambda->receiver) {
    receiver = lower_as(body, expr->call->target, expr->call->target->type);
    emit_null_check(body, receiver, span);
  }
  Operand object = emit_new(body, entry->class, span);
  if (entry->outer)
    emit_write(body, entry->outer, object, lower_instance(body, lambda->site.instance, span), span);
  LIST_EACH (field, entry->captures) {
    Operand value = lower_local(body, lambda->function->captures.items[field_index], span);
    emit_write(body, field, object, value, span);
  }
  if (lambda->receiver)
    emit_write(body, lambda->receiver, object, receiver, span);
  return object;
}

/* Its method */

/* Copies the fields into locals, so that the code finds what its host would. */
static void load_captures(Body *body, const ClassEntry *entry, Operand object, Span span) {
  if (entry->outer) {
    Variable *self =
        body_variable(body, name_intern(body->lowering->names, "this$0"), entry->outer->type);
    LIST_PUSH(body->arena, &body->block->locals, self);
    emit_move(body, self, emit_read(body, entry->outer, object, span), span);
    body->self = self;
    body->self_class = entry->lambda->site.instance;
  }
  LIST_EACH (field, entry->captures) {
    const Variable *local =
        body_declare(body, entry->lambda->function->captures.items[field_index]);
    emit_move(body, local, emit_read(body, field, object, span), span);
  }
}

/* Parameter number `index`, cast to the type that the function has at its site. */
static Operand lambda_parameter(Body *body, const Lambda *lambda, uint32_t index) {
  Operand parameter = operand_of_variable(body->method->parameters.items[index + 1]);
  JavaType *type = lambda->function->parameter_types.items[index];
  return lower_conversion(body, parameter, type, type, lambda->expr->span);
}

static void return_converted(Body *body, Operand value, JavaType *type, Span span) {
  if (body->result->kind != JAVA_VOID)
    emit_return(body, lower_conversion(body, value, type, body->result, span), span);
}

static void lower_lambda_body(Body *body, const Lambda *lambda) {
  const AstLambda *code = lambda->expr->lambda;
  LIST_EACH (parameter, code->parameters) {
    const Variable *local = body_declare(body, parameter->symbol);
    emit_move(body, local, lambda_parameter(body, lambda, parameter_index), parameter->name.span);
  }
  AstExpr *expr = code->expression;
  if (!expr)
    lower_statement(body, code->block);
  else if (body->result->kind == JAVA_VOID)
    lower_effect(body, expr);
  else
    emit_return(body, lower_as(body, expr, body->result), expr->span);
}

/* The parameters from number `first` on, as arguments of the method that is referred to. */
static OperandList reference_arguments(Body *body, const Lambda *lambda, uint32_t first) {
  const Resolution *resolution = lambda->expr->resolution;
  JavaTypeList types = lambda->function->parameter_types;
  OperandList arguments = {0};
  for (uint32_t index = first; index < types.count; index++) {
    Operand value =
        lower_conversion(body, lambda_parameter(body, lambda, index), types.items[index],
                         argument_type(resolution, index - first), lambda->expr->span);
    LIST_PUSH(body->arena, &arguments, value);
  }
  return pack_arguments(body, resolution, arguments, lambda->expr->span);
}

static Operand reference_receiver(Body *body, const Lambda *lambda, Operand object) {
  AstExpr *expr = lambda->expr;
  if (lambda->receiver)
    return emit_read(body, lambda->receiver, object, expr->span);
  if (expr->resolution->is_super_call)
    return lower_expr(body, expr->call->target);
  return lambda_parameter(body, lambda, 0);
}

static Operand lower_method_reference(Body *body, const Lambda *lambda, Operand object) {
  const Resolution *resolution = lambda->expr->resolution;
  MethodSymbol *method = resolution->method;
  Span span = lambda->expr->span;
  Operand receiver = operand_unit();
  if (resolution->kind != RESOLVED_STATIC_REFERENCE)
    receiver = emit_cast(body, reference_receiver(body, lambda, object),
                         lower_type(body->lowering, method->owner->erasure), CAST_ERASURE, span);
  OperandList arguments =
      reference_arguments(body, lambda, resolution->kind == RESOLVED_UNBOUND_REFERENCE);
  Expr *call = lower_invocation(body, method, resolution->is_super_call, receiver, arguments, span);
  call->call.key_class = lower_key_class(body, method, resolution->parameter_types);
  return emit_value(body, call);
}

static Operand lower_constructor_reference(Body *body, const Lambda *lambda) {
  const Resolution *resolution = lambda->expr->resolution;
  ClassSymbol *class = resolution->method->owner;
  Span span = lambda->expr->span;
  HiddenArguments hidden = {
      .object =
          emit_new(body, access_order_class_made_by(body->lowering, resolution->method), span)};
  hidden.outer = lower_outer_argument(body, class, NULL, resolution, span);
  OperandList arguments = reference_arguments(body, lambda, 0);
  lower_constructor_call(body, CALL_CONSTRUCT, resolution->method, &hidden, arguments, span);
  return hidden.object;
}

static Operand lower_array_reference(Body *body, const Lambda *lambda) {
  Span span = lambda->expr->span;
  Operand length = lower_conversion(body, lambda_parameter(body, lambda, 0),
                                    lambda->function->parameter_types.items[0],
                                    basic_type(body, JAVA_INT), span);
  emit_size_check(body, length, span);
  Type type = lower_type(body->lowering, lambda->expr->resolution->result);
  return emit_new_array(body, type, OPERANDS(body, length), span);
}

static Operand lower_reference(Body *body, const Lambda *lambda, Operand object) {
  ResolutionKind kind = lambda->expr->resolution->kind;
  if (kind == RESOLVED_CONSTRUCTOR_REFERENCE)
    return lower_constructor_reference(body, lambda);
  if (kind == RESOLVED_ARRAY_REFERENCE)
    return lower_array_reference(body, lambda);
  if (kind == RESOLVED_ARRAY_CLONE_REFERENCE)
    return lower_array_clone(body, reference_receiver(body, lambda, object), lambda->expr->span);
  return lower_method_reference(body, lambda, object);
}

void lower_lambda_code(Body *body, const ClassEntry *entry) {
  const Lambda *lambda = entry->lambda;
  if (lambda->site.obstacle && !body_accepts(body, lambda->site.obstacle))
    return;
  AstExpr *expr = lambda->expr;
  Operand object = operand_of_variable(body->method->parameters.items[0]);
  body->result = lambda->function->result;
  load_captures(body, entry, object, expr->span);
  if (expr->kind == AST_EXPR_LAMBDA)
    lower_lambda_body(body, lambda);
  else if (body->result->kind == JAVA_RETURNS || expr->resolution->result->kind == JAVA_RETURNS)
    body_fail(body, expr->span, "a method reference with several return points is not supported");
  else
    return_converted(body, lower_reference(body, lambda, object), expr->resolution->result,
                     expr->span);
}
