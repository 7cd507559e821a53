/* Calls of a field updater whose field is known, as the accesses that they make on one thread.
 *
 * The field is known if the updater is a private constant, made by `newUpdater` from literals that
 * name a field of the same file. Any other call stays reflection. The interpreter resolves updaters
 * itself, since it must keep their steps atomic. */
#include "front/lower/code/rules.h"
#include "front/lower/walk.h"

typedef enum { UPDATE_NONE, UPDATE_SET, UPDATE_IF_EQUAL, UPDATE_ADD } UpdateKind;

typedef struct Operation {
  const char *name;
  UpdateKind update;
  int step; /* what UPDATE_ADD adds, unless that is an argument */
  bool gives_new;
} Operation;

static const Operation OPERATIONS[] = {
    {.name = "get"},
    {.name = "set", .update = UPDATE_SET},
    {.name = "lazySet", .update = UPDATE_SET},
    {.name = "getAndSet", .update = UPDATE_SET},
    {.name = "compareAndSet", .update = UPDATE_IF_EQUAL},
    {.name = "getAndAdd", .update = UPDATE_ADD},
    {.name = "getAndIncrement", .update = UPDATE_ADD, .step = 1},
    {.name = "getAndDecrement", .update = UPDATE_ADD, .step = -1},
    {.name = "addAndGet", .update = UPDATE_ADD, .gives_new = true},
    {.name = "incrementAndGet", .update = UPDATE_ADD, .step = 1, .gives_new = true},
    {.name = "decrementAndGet", .update = UPDATE_ADD, .step = -1, .gives_new = true},
};

static bool is_of_updater(const MethodSymbol *method) {
  const ClassSymbol *owner = method->owner;
  return owner->origin > FROM_SOURCEPATH &&
         g_str_equal(owner->package, "java.util.concurrent.atomic") &&
         g_str_has_suffix(owner->name, "FieldUpdater");
}

static const Operation *operation_of(const MethodSymbol *method) {
  for (size_t at = 0; is_of_updater(method) && at < G_N_ELEMENTS(OPERATIONS); at++) {
    if (g_str_equal(method->name, OPERATIONS[at].name))
      return &OPERATIONS[at];
  }
  return NULL;
}

/* Finding the field */

static VariableSymbol *field_named_by(const AstExpr *expr) {
  bool is_field = expr && expr->resolution && expr->resolution->kind == RESOLVED_FIELD;
  return is_field ? expr->resolution->variable : NULL;
}

typedef struct ValueSearch {
  const VariableSymbol *field;
  const AstExpr *value;
  uint32_t count;
} ValueSearch;

static bool search_value(AstExpr *expr, void *context) {
  ValueSearch *search = context;
  if (expr->kind == AST_EXPR_ASSIGN && field_named_by(expr->binary.left) == search->field) {
    search->value = expr->binary.right;
    search->count++;
  }
  return true;
}

/* The one expression that the static final `field` is given, or NULL. */
static const AstExpr *sole_value(ClassTable *table, const VariableSymbol *field) {
  if (field->initialiser)
    return check_initialiser(table, field->owner, field->initialiser)->unsupported
               ? NULL
               : field->initialiser->field->initialiser;
  ValueSearch search = {.field = field};
  AstClass *declaration = field->owner->declaration;
  for (uint32_t at = 0; at < declaration->initialisers.count; at++) {
    AstInitialiser *initialiser = &declaration->initialisers.items[at];
    if (!initialiser->has_static || !initialiser->block)
      continue;
    if (check_initialiser(table, field->owner, initialiser)->unsupported)
      return NULL;
    walk_statement(&(Walker){.visit_expr = search_value, .context = &search}, initialiser->block);
  }
  return search.count == 1 ? search.value : NULL;
}

static ClassSymbol *class_named_by(const AstExpr *expr) {
  const JavaType *type = expr->kind == AST_EXPR_CLASS_LITERAL ? expr->written_type->type : NULL;
  return type && type->kind == JAVA_CLASS ? type->symbol : NULL;
}

/* The field that `value` makes an updater for, or NULL. If that is not volatile, or has another
 * type, then `newUpdater` throws. */
static VariableSymbol *field_opened_by(Body *body, const AstExpr *value) {
  if (!value || value->kind != AST_EXPR_CALL || !is_of_updater(value->resolution->method) ||
      !g_str_equal(value->call->name, "newUpdater"))
    return NULL;
  ClassSymbol *holder = class_named_by(value->call->arguments.items[0]);
  const Constant *name = LIST_LAST(value->call->arguments)->constant;
  if (!holder || !name || !name->string)
    return NULL;
  const char *wanted = text_to_utf8(body->arena, *name->string);
  LIST_EACH (field, class_complete(body->lowering->table, holder)->fields) {
    if (g_str_equal(field->name, wanted) &&
        (field->modifiers & (AST_VOLATILE | AST_STATIC)) == AST_VOLATILE)
      return field;
  }
  return NULL;
}

static VariableSymbol *updated_field(Body *body, const AstExpr *call) {
  const AstModifiers CONSTANT = AST_PRIVATE | AST_STATIC | AST_FINAL;
  const VariableSymbol *updater = field_named_by(call->call->target);
  if (!updater || (updater->modifiers & CONSTANT) != CONSTANT || !updater->owner->declaration)
    return NULL;
  VariableSymbol *field = field_opened_by(body, sole_value(body->lowering->table, updater));
  if (!field || field->span.source != call->span.source)
    return NULL;
  JavaTypeKind kind = field->type->kind;
  const char *wanted = kind == JAVA_INT                 ? "AtomicIntegerFieldUpdater"
                       : kind == JAVA_LONG              ? "AtomicLongFieldUpdater"
                       : java_is_primitive(field->type) ? ""
                                                        : "AtomicReferenceFieldUpdater";
  return g_str_equal(call->resolution->method->owner->name, wanted) ? field : NULL;
}

/* The accesses */

static Operand emit_update(Body *body, const Operation *operation, const Field *field,
                           OperandList arguments, Span span) {
  Operand holder = emit_instance_cast(body, arguments.items[0], type_of_class(field->owner), span);
  Operand value = arguments.count > 1
                      ? emit_cast(body, LIST_LAST(arguments), field->type, CAST_WRITTEN, span)
                      : operand_integer(field->type.kind, operation->step);
  Operand old = emit_read(body, field, holder, span);
  switch (operation->update) {
  case UPDATE_NONE:
    return old;
  case UPDATE_ADD:
    value = emit_operation(body, OP_ADD, old, value, span);
    break;
  case UPDATE_SET:
    break;
  case UPDATE_IF_EQUAL: {
    Operand is_expected = emit_operation(body, OP_EQUAL, old, arguments.items[1], span);
    Block write;
    block_open(body, &write);
    emit_write(body, field, holder, value, span);
    emit_if(body, is_expected, block_close(body, &write, span), NULL, span);
    return is_expected;
  }
  }
  emit_write(body, field, holder, value, span);
  return operation->gives_new ? value : old;
}

bool lower_updater_call(Body *body, AstExpr *call, Operand *result) {
  const Resolution *resolution = call->resolution;
  const Operation *operation = operation_of(resolution->method);
  VariableSymbol *field =
      operation && !body->lowering->is_runnable ? updated_field(body, call) : NULL;
  if (!field)
    return false;
  Operand updater = lower_as(body, call->call->target, call->call->target->type);
  OperandList arguments = lower_arguments(body, resolution, call->call->arguments, call->span);
  emit_null_check(body, updater, call->span);
  Operand value =
      emit_update(body, operation, lower_field(body->lowering, field), arguments, call->span);
  *result = resolution->method->result->kind == JAVA_VOID
                ? operand_unit()
                : emit_copy(body, value, operand_type(body, value), call->span);
  return true;
}
