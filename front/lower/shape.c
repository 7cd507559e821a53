#include "front/lower/shape.h"

/* The type variables that a declaration can name. */
typedef struct Variables {
  JavaTypeList of_class;
  JavaTypeList of_method;
} Variables;

static bool has_source(Origin origin) {
  return origin == ORIGIN_GIVEN || origin == ORIGIN_SOURCEPATH;
}

static Shape variable_shape(Variables variables, const JavaType *variable) {
  LIST_EACH (each, variables.of_method) {
    if (each == variable)
      return (Shape){.kind = SHAPE_METHOD_VARIABLE, .index = each_index};
  }
  LIST_EACH (each, variables.of_class) {
    if (each == variable)
      return (Shape){.kind = SHAPE_CLASS_VARIABLE, .index = each_index};
  }
  return (Shape){.kind = SHAPE_UNKNOWN};
}

static Shape *shape_of(Lowering *lowering, Variables variables, JavaType *type) {
  if (type->kind == JAVA_WILDCARD && type->wildcard.bound) {
    Shape *bound = shape_of(lowering, variables, type->wildcard.bound);
    bound->variance = type->wildcard.is_super ? VARIANCE_CONTRAVARIANT : VARIANCE_COVARIANT;
    return bound;
  }
  if (type->kind == JAVA_INTERSECTION)
    return shape_of(lowering, variables, LIST_LAST(type->parts));
  Shape *shape = ARENA_NEW(lowering->arena, Shape);
  if (type->kind == JAVA_VARIABLE) {
    *shape = variable_shape(variables, type);
  } else if (type->kind == JAVA_ARRAY) {
    *shape = (Shape){.kind = SHAPE_ARRAY, .erasure = lower_type(lowering, type)};
    LIST_PUSH(lowering->arena, &shape->parts, shape_of(lowering, variables, type->element));
  } else if (type->kind == JAVA_CLASS) {
    *shape = (Shape){.kind = SHAPE_CLASS, .erasure = lower_type(lowering, type)};
    LIST_EACH (argument, type->arguments)
      LIST_PUSH(lowering->arena, &shape->parts, shape_of(lowering, variables, argument));
  } else if (type->kind == JAVA_WILDCARD || java_is_reference(type)) {
    shape->kind = SHAPE_UNKNOWN;
  }
  return shape;
}

static void add_supertype(Lowering *lowering, Class *class, Variables variables, JavaType *type) {
  if (type && type->kind == JAVA_CLASS && type->arguments.count > 0)
    LIST_PUSH(lowering->arena, &class->generic_supertypes, shape_of(lowering, variables, type));
}

static bool is_one_way(const Class *class) {
  static const char *const NAMES[] = {"java.util.Optional", "java.util.stream.Stream", NULL};
  return g_strv_contains(NAMES, class->name);
}

void shape_add_to_class(Lowering *lowering, Class *class, const ClassSymbol *symbol) {
  if (has_source(class->origin))
    return;
  Variables variables = {.of_class = symbol->type_parameters};
  class->type_parameter_count = symbol->type_parameters.count;
  class->is_one_way = is_one_way(class);
  add_supertype(lowering, class, variables, symbol->superclass);
  LIST_EACH (interface, symbol->interfaces)
    add_supertype(lowering, class, variables, interface);
}

void shape_add_to_field(Lowering *lowering, Field *field, const VariableSymbol *symbol) {
  if (!has_source(field->owner->origin) && symbol->type->kind == JAVA_VARIABLE)
    field->variable =
        shape_of(lowering, (Variables){.of_class = symbol->owner->type_parameters}, symbol->type);
}

void shape_add_to_method(Lowering *lowering, Method *method, const MethodSymbol *symbol,
                         uint32_t first_declared) {
  if (has_source(method->owner->origin))
    return;
  Arena *arena = lowering->arena;
  Variables variables = {.of_class = symbol->owner->type_parameters,
                         .of_method = symbol->type_parameters};
  GenericSignature *signature = ARENA_NEW(arena, GenericSignature);
  LIST_EACH (variable, symbol->type_parameters) {
    JavaType *bound = variable->variable.upper;
    bound = bound ? bound : known_type(lowering->table, KNOWN_OBJECT);
    LIST_PUSH(arena, &signature->bounds, shape_of(lowering, variables, bound));
  }
  JavaTypeList declared = symbol->parameter_types;
  for (uint32_t index = 0; index < method->parameters.count; index++) {
    bool is_declared = index >= first_declared && index - first_declared < declared.count;
    LIST_PUSH(arena, &signature->parameters,
              is_declared ? shape_of(lowering, variables, declared.items[index - first_declared])
                          : NULL);
  }
  signature->result = shape_of(lowering, variables, symbol->result);
  method->generic = signature;
}
