#include "front/java/check/function.h"

#include "front/java/check/rules.h"

Poly *function_new(Checker *checker, PolyKind kind, AstExpr *expr) {
  Poly *poly = poly_new(checker, kind, expr);
  poly->function = ARENA_NEW(checker->arena, Function);
  poly->function->symbol = ARENA_NEW(checker->arena, LambdaSymbol);
  return poly;
}

/* Function types (JLS 9.9) */

static MethodSymbol *functional_method(Checker *checker, const JavaType *type) {
  if (!type_is_interface(checker, type))
    return NULL;
  MethodSymbolList methods = class_functional_methods(checker->table, type->symbol);
  return methods.count > 0 ? methods.items[0] : NULL;
}

static bool is_type_variable(JavaType *type, void *context) {
  (void)context;
  return type->kind == JAVA_VARIABLE;
}

/* The type argument that stands in for `wildcard` as the value of `parameter`. */
static JavaType *without_wildcard(Checker *checker, JavaType *wildcard, JavaType *parameter) {
  JavaType *declared = parameter->variable.upper;
  if (!declared || java_type_mentions(declared, is_type_variable, NULL))
    declared = java_erasure(checker->table, parameter);
  JavaType *bound = wildcard->wildcard.bound;
  if (!bound)
    return declared;
  bool is_looser = !wildcard->wildcard.is_super && !bound->has_unknowns &&
                   type_is_subtype_of(checker, declared, bound);
  return is_looser ? declared : bound;
}

/* What an explicitly typed lambda says of the interface's `parameter` (JLS 18.5.3), or NULL. */
static JavaType *declared_argument(Checker *checker, ClassSymbol *interface, MethodSymbol *method,
                                   const JavaType *parameter, JavaTypeList declared) {
  if (declared.count != method->parameter_types.count)
    return NULL;
  JavaType *supertype = java_as_super(checker->table, interface->type, method->owner);
  TypeSubstitution site = {method->owner->type_parameters, supertype->arguments};
  LIST_EACH (type, method->parameter_types)
    if (site.values.count > 0 && java_substitute(checker->table, type, &site) == parameter)
      return declared.items[type_index];
  return NULL;
}

static JavaType *without_wildcards(Checker *checker, JavaType *type, MethodSymbol *method,
                                   JavaTypeList declared) {
  JavaTypeList arguments = type->arguments;
  LIST_EACH (argument, type->arguments) {
    if (argument->kind != JAVA_WILDCARD)
      continue;
    if (arguments.items == type->arguments.items)
      arguments = LIST_COPY(checker->arena, arguments);
    JavaType *parameter = type->symbol->type_parameters.items[argument_index];
    JavaType *value = declared_argument(checker, type->symbol, method, parameter, declared);
    arguments.items[argument_index] =
        value ? value : without_wildcard(checker, argument, parameter);
  }
  if (arguments.items == type->arguments.items)
    return type;
  return java_class_type(checker->table, type->symbol, arguments);
}

static JavaTypeList erase_all(Checker *checker, JavaTypeList types) {
  JavaTypeList erased = {0};
  LIST_EACH (type, types)
    LIST_PUSH(checker->arena, &erased, java_erasure(checker->table, type));
  return erased;
}

/* Returns false if `target` is no functional interface. */
static bool function_type_of(Checker *checker, JavaType *target, JavaTypeList declared,
                             FunctionType *type) {
  ClassTable *table = checker->table;
  target = inference_apply(checker, target);
  if (target->kind == JAVA_VARIABLE && target->variable.lower)
    target = target->variable.lower;
  if (target->kind == JAVA_INTERSECTION)
    LIST_EACH (part, target->parts)
      if (function_type_of(checker, part, declared, type))
        return true;
  MethodSymbol *method = functional_method(checker, target);
  if (!method)
    return false;
  JavaType *interface = without_wildcards(checker, target, method, declared);
  JavaType *supertype = java_as_super(table, interface, method->owner);
  if (type_is_raw(checker, supertype)) {
    *type = (FunctionType){interface, method, erase_all(checker, method->parameter_types),
                           java_erasure(table, method->result), erase_all(checker, method->throws)};
    return true;
  }
  TypeSubstitution site = {method->owner->type_parameters, supertype->arguments};
  *type =
      (FunctionType){interface, method, java_substitute_all(table, method->parameter_types, &site),
                     java_substitute(table, method->result, &site),
                     java_substitute_all(table, method->throws, &site)};
  return true;
}

static bool target_function_type(Checker *checker, const Poly *poly, JavaType *target,
                                 FunctionType *type) {
  return function_type_of(checker, target, poly->function->declared, type);
}

/* Overload resolution */

/* Could `type` be a functional interface if nothing were missing? */
static bool may_be_functional(Checker *checker, const JavaType *type) {
  return type->kind == JAVA_CLASS && class_missing_ancestor(checker->table, type->symbol) &&
         (type->symbol->origin == FROM_MISSING || class_is_interface(type->symbol));
}

bool function_fits(Checker *checker, Poly *poly, JavaType *target) {
  target = inference_current(target);
  if (target->kind == JAVA_INFERRED || target->kind == JAVA_ERROR)
    return true;
  FunctionType type;
  if (!target_function_type(checker, poly, target, &type))
    return may_be_functional(checker, target);
  if (poly->kind == POLY_REFERENCE)
    return reference_fits(checker, poly, &type);
  return lambda_fits(checker, poly, &type) &&
         (poly->function->declared.count == 0 || target->kind != JAVA_CLASS ||
          type_is_subtype_of(checker, type.interface, target));
}

/* Between a primitive result and a reference, the one that needs no boxing is better. */
static bool prefers_result(Checker *checker, Poly *result, bool is_primitive, JavaType *one,
                           JavaType *other) {
  if (java_is_primitive(one) != java_is_primitive(other))
    return is_primitive == java_is_primitive(one);
  return function_prefers(checker, result, one, other);
}

static bool prefers_for_results(Checker *checker, PolyList results, JavaType *one,
                                JavaType *other) {
  LIST_EACH (result, results) {
    bool is_primitive = result->kind == POLY_STANDALONE && java_is_primitive(result->type);
    if (result->kind == POLY_CHOICE ? !prefers_for_results(checker, result->results, one, other)
                                    : !prefers_result(checker, result, is_primitive, one, other))
      return false;
  }
  return results.count > 0 || type_is_subtype_of(checker, one, other);
}

static bool prefers_function(Checker *checker, Poly *argument, const FunctionType *one,
                             const FunctionType *other) {
  if (argument->kind == POLY_CHOICE) {
    LIST_EACH (result, argument->results)
      if (!prefers_function(checker, result, one, other))
        return false;
    return true;
  }
  if (!argument->function || one->parameters.count != other->parameters.count)
    return false;
  LIST_EACH (parameter, one->parameters)
    if (!type_is_same(checker, parameter, other->parameters.items[parameter_index]))
      return false;
  if (one->result->kind == JAVA_VOID || other->result->kind == JAVA_VOID)
    return other->result->kind == JAVA_VOID;
  if (argument->kind == POLY_LAMBDA)
    return prefers_for_results(checker, argument->results, one->result, other->result);
  const MethodSymbol *exact = argument->function->exact;
  return prefers_result(checker, NULL, exact && java_is_primitive(exact->result), one->result,
                        other->result);
}

bool function_prefers(Checker *checker, Poly *argument, JavaType *one, JavaType *other) {
  FunctionType ours;
  FunctionType theirs;
  if (argument && (argument->function || argument->kind == POLY_CHOICE) &&
      !poly_needs_target(argument) && function_type_of(checker, one, (JavaTypeList){0}, &ours) &&
      function_type_of(checker, other, (JavaTypeList){0}, &theirs) &&
      !class_is_subclass(checker->table, ours.interface->symbol, theirs.interface->symbol) &&
      !class_is_subclass(checker->table, theirs.interface->symbol, ours.interface->symbol))
    return prefers_function(checker, argument, &ours, &theirs);
  return type_subtyping(checker, one, other) == SUBTYPING_PLAIN &&
         type_is_subtype_of(checker, one, other);
}

/* Completion */

UnknownList function_inputs(Checker *checker, Poly *poly) {
  FunctionType type;
  if (!target_function_type(checker, poly, poly->type, &type))
    return inference_unknowns_in(checker, (JavaTypeList){&poly->type, 1, 1});
  return poly->function->is_explicit ? (UnknownList){0}
                                     : inference_unknowns_in(checker, type.parameters);
}

UnknownList function_outputs(Checker *checker, Poly *poly) {
  FunctionType type;
  if (!target_function_type(checker, poly, poly->type, &type))
    return (UnknownList){0};
  return inference_unknowns_in(checker, (JavaTypeList){&type.result, 1, 1});
}

static void refuse_target(Checker *checker, Span span, JavaType *target) {
  if (target->kind == JAVA_INTERSECTION)
    checker_unsupported(checker, span,
                        "has a function of the type %s, of which no part is functional",
                        java_type_text(checker->table, target));
  else if (checker_need_type(checker, span, target)->kind != JAVA_ERROR &&
           !checker_doubts_type(checker, span, target))
    checker_error(checker, span, "expected %s, which is not a functional interface",
                  java_type_text(checker->table, target));
}

/* An exception that the function type leaves open is one that the body throws (JLS 18.2.5). */
static void infer_exceptions(Checker *checker, const Function *function) {
  JavaTypeList fixed = {0};
  JavaTypeList open = {0};
  LIST_EACH (exception, function->type.throws) {
    JavaType *current = inference_current(exception);
    if (current->kind == JAVA_INFERRED)
      current->unknown->is_thrown = true;
    LIST_PUSH(checker->arena, current->kind == JAVA_INFERRED ? &open : &fixed, current);
  }
  LIST_EACH (unknown, open)
    LIST_EACH (thrown, function->thrown) {
      JavaType *type = inference_apply(checker, thrown.type);
      if (type->has_unknowns || !exception_is_allowed(checker, type, fixed))
        type_is_subtype_of(checker, type, unknown);
    }
}

void function_complete(Checker *checker, Completion *completion, Poly *poly) {
  if (inference_current(poly->type)->kind == JAVA_INFERRED)
    poly->type = inference_resolve(checker, poly->type);
  FunctionType type;
  bool succeeds = target_function_type(checker, poly, poly->type, &type);
  if (!succeeds)
    refuse_target(checker, poly->expr->span, inference_apply(checker, poly->type));
  else if (!poly->function->is_explicit)
    type.parameters = inference_resolve_all(checker, type.parameters);
  if (poly->kind == POLY_LAMBDA)
    succeeds = lambda_complete(checker, completion, poly, succeeds ? &type : NULL);
  else
    succeeds = succeeds && reference_complete(checker, poly, &type);
  if (!succeeds) {
    inference_spoil(checker, poly->type);
    return;
  }
  poly->function->type = type;
  infer_exceptions(checker, poly->function);
}

JavaType *function_finish(Checker *checker, Poly *poly) {
  const FunctionType *type = &poly->function->type;
  if (!type->method)
    return checker_basic_type(checker, JAVA_ERROR);
  LambdaSymbol *symbol = poly->function->symbol;
  symbol->interface = type->interface->symbol;
  symbol->method = type->method;
  symbol->parameter_types = inference_resolve_all(checker, type->parameters);
  symbol->result = inference_resolve(checker, type->result);
  LIST_EACH (parameter, symbol->parameter_types)
    checker_need_type(checker, poly->expr->span, parameter);
  checker_need_type(checker, poly->expr->span, symbol->result);
  check_declared(checker, poly->function->thrown, type->throws);
  JavaType *target = inference_resolve(checker, poly->type);
  return target->kind == JAVA_INTERSECTION ? target : inference_resolve(checker, type->interface);
}
