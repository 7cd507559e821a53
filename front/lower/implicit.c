/* The methods that the language declares for records and enums (JLS 8.9.3, 8.10.3). */
#include "front/lower/code/rules.h"

static Operand boolean_operand(bool value) {
  return operand_integer(TYPE_BOOLEAN, value);
}

static const Expr *return_expr(Body *body, Operand value, Span span) {
  return flow_expr(body, (Flow){FLOW_RETURN}, value, span);
}

static Operand read_field(Body *body, VariableSymbol *field, Operand object, Span span) {
  return emit_read(body, lower_field(body->lowering, field), object, span);
}

static ClassSymbol *box_of(Body *body, JavaType *primitive) {
  return java_boxed(body->lowering->table, primitive)->symbol;
}

/* Records */

/* Returns false from the method unless `left == right || left != null && left.equals(right)`. */
static void require_equal_objects(Body *body, Operand left, Operand right, Span span) {
  Operand is_same = emit_operation(body, OP_EQUAL, left, right, span);
  Block block;
  block_open(body, &block);
  Operand is_null = emit_operation(body, OP_EQUAL, left, operand_null(), span);
  emit_if(body, is_null, return_expr(body, boolean_operand(false), span), NULL, span);
  Operand is_equal = lower_known_call(body, KNOWN_OBJECT, "equals",
                                      known_type(body->lowering->table, KNOWN_OBJECT),
                                      OPERANDS(body, left, right), span);
  emit_unless(body, is_equal, return_expr(body, boolean_operand(false), span), span);
  emit_unless(body, is_same, block_close(body, &block, span), span);
}

/* Likewise for primitives. Floats compare as their boxes do, so NaN equals itself. */
static void require_equal_primitives(Body *body, Operand left, Operand right, JavaType *type,
                                     Span span) {
  if (type_kind_is_float(operand_kind(left))) {
    left = lower_library_call(body, box_of(body, type), "compare", type,
                              OPERANDS(body, left, right), span);
    right = operand_integer(TYPE_INT, 0);
  }
  Operand is_equal = emit_operation(body, OP_EQUAL, left, right, span);
  emit_unless(body, is_equal, return_expr(body, boolean_operand(false), span), span);
}

/* The JDK compares the last component first. */
static void lower_record_equals(Body *body, Operand self, Span span) {
  Operand other = operand_of_variable(body->method->parameters.items[1]);
  Type type = body->self->type;
  emit_if(body, emit_operation(body, OP_EQUAL, self, other, span),
          return_expr(body, boolean_operand(true), span), NULL, span);
  emit_unless(body, emit_instance_of(body, other, type, span),
              return_expr(body, boolean_operand(false), span), span);
  other = emit_copy(body, other, type, span);
  for (uint32_t index = body->owner->components.count; index-- > 0;) {
    VariableSymbol *component = body->owner->components.items[index];
    Operand left = read_field(body, component, self, span);
    Operand right = read_field(body, component, other, span);
    if (java_is_primitive(component->type))
      require_equal_primitives(body, left, right, component->type, span);
    else
      require_equal_objects(body, left, right, span);
  }
  emit_return(body, boolean_operand(true), span);
}

static Operand hash_of(Body *body, Operand value, JavaType *type, Span span) {
  OperandList arguments = OPERANDS(body, value);
  if (java_is_primitive(type))
    return lower_library_call(body, box_of(body, type), "hashCode", type, arguments, span);
  Operand hash = emit_copy(body, operand_integer(TYPE_INT, 0), type_plain(TYPE_INT), span);
  Operand is_null = emit_operation(body, OP_EQUAL, value, operand_null(), span);
  Block block;
  block_open(body, &block);
  emit_move(body, hash.variable,
            lower_known_call(body, KNOWN_OBJECT, "hashCode", NULL, arguments, span), span);
  emit_unless(body, is_null, block_close(body, &block, span), span);
  return hash;
}

static void lower_record_hash_code(Body *body, Operand self, Span span) {
  Operand hash = operand_integer(TYPE_INT, 0);
  LIST_EACH (component, body->owner->components) {
    Operand next = hash_of(body, read_field(body, component, self, span), component->type, span);
    hash = emit_operation(body, OP_MULTIPLY, hash, operand_integer(TYPE_INT, 31), span);
    hash = emit_operation(body, OP_ADD, hash, next, span);
  }
  emit_return(body, hash, span);
}

/* `Point[x=1, y=2]` */
static void lower_record_to_string(Body *body, Operand self, Span span) {
  Arena *arena = body->arena;
  OperandList parts = {0};
  LIST_PUSH(arena, &parts, operand_string(body, arena_format(arena, "%s[", body->owner->name)));
  LIST_EACH (component, body->owner->components) {
    const char *label = arena_format(arena, "%s%s=", component_index ? ", " : "", component->name);
    Operand value = read_field(body, component, self, span);
    LIST_PUSH(arena, &parts, operand_string(body, label));
    LIST_PUSH(arena, &parts, lower_string_part(body, value, component->type, span));
  }
  LIST_PUSH(arena, &parts, operand_string(body, "]"));
  emit_return(body, emit_concatenation(body, parts, span), span);
}

/* Enums */

static void lower_enum_values(Body *body, Span span) {
  OperandList constants = {0};
  LIST_EACH (field, body->owner->fields) {
    if (field->is_enum_constant)
      LIST_PUSH(body->arena, &constants, read_field(body, field, operand_unit(), span));
  }
  emit_return(body, lower_array_of(body, body->method->result, constants, span), span);
}

static void lower_enum_value_of(Body *body, Span span) {
  ClassTable *table = body->lowering->table;
  JavaType *string = known_type(table, KNOWN_STRING);
  Operand name = operand_of_variable(body->method->parameters.items[0]);
  Operand is_null = emit_operation(body, OP_EQUAL, name, operand_null(), span);
  Block block;
  block_open(body, &block);
  lower_library_throw(body, fault_class_name(FAULT_NULL_POINTER), string,
                      OPERANDS(body, operand_string(body, "Name is null")), span);
  emit_if(body, is_null, block_close(body, &block, span), NULL, span);

  LIST_EACH (field, body->owner->fields) {
    if (!field->is_enum_constant)
      continue;
    Operand matches =
        lower_known_call(body, KNOWN_STRING, "equals", known_type(table, KNOWN_OBJECT),
                         OPERANDS(body, name, operand_string(body, field->name)), span);
    block_open(body, &block);
    emit_return(body, read_field(body, field, operand_unit(), span), span);
    emit_if(body, matches, block_close(body, &block, span), NULL, span);
  }
  const char *start =
      arena_format(body->arena, "No enum constant %s.", body->owner->qualified_name);
  Operand message =
      emit_concatenation(body, OPERANDS(body, operand_string(body, start), name), span);
  lower_library_throw(body, "java.lang.IllegalArgumentException", string, OPERANDS(body, message),
                      span);
}

void lower_implicit_method(Body *body, MethodSymbol *method) {
  Operand self = operand_of_variable(body->self);
  Span span = method->span;
  switch (method->implicit) {
  case IMPLICIT_ACCESSOR:
    emit_return(body, read_field(body, method->accessed, self, span), span);
    break;
  case IMPLICIT_RECORD_EQUALS:
    lower_record_equals(body, self, span);
    break;
  case IMPLICIT_RECORD_HASH_CODE:
    lower_record_hash_code(body, self, span);
    break;
  case IMPLICIT_RECORD_TO_STRING:
    lower_record_to_string(body, self, span);
    break;
  case IMPLICIT_ENUM_VALUES:
    lower_enum_values(body, span);
    break;
  case IMPLICIT_ENUM_VALUE_OF:
    lower_enum_value_of(body, span);
    break;
  case IMPLICIT_NONE:
  case IMPLICIT_UNSEEN:
  case IMPLICIT_DEFAULT_CONSTRUCTOR:
  case IMPLICIT_ANONYMOUS_CONSTRUCTOR:
  case IMPLICIT_CANONICAL_CONSTRUCTOR:
    g_assert_not_reached();
  }
}
