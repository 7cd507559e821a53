/* Method references (JLS 15.13). */
#include "front/java/check/access.h"
#include "front/java/check/function.h"
#include "front/java/check/overload/overload.h"
#include "front/java/check/rules.h"

/* One way to read a reference, and the method that it then means. */
typedef struct Reading {
  ResolutionKind kind;
  Overloads overloads;
  Selection selection;
} Reading;

static bool is_creation(const AstCall *reference) {
  return strcmp(reference->name, "new") == 0;
}

static bool creates_array(const AstCall *reference) {
  return is_creation(reference) && reference->target->type->kind == JAVA_ARRAY;
}

/* The members of `site` that the reference may mean. */
static Overloads overloads_in(Checker *checker, const AstExpr *expr, JavaType *site) {
  const AstCall *reference = expr->call;
  Overloads overloads = {.span = expr->span, .name = reference->name};
  LIST_EACH (written, reference->type_arguments)
    LIST_PUSH(checker->arena, &overloads.type_arguments, written->type);
  if (!is_creation(reference))
    overload_add_methods(checker, &overloads, site, reference->name,
                         reference->target->kind == AST_EXPR_SUPER ? NULL : site);
  else if (type_is_raw(checker, site))
    overload_add_constructors(checker, &overloads, diamond_type(checker, site->symbol), true,
                              false);
  else
    overload_add_constructors(checker, &overloads, site, false, false);
  return overloads;
}

/* The one method that the reference means whatever its target (JLS 15.13.1), or NULL. */
static MethodSymbol *exact_method(Checker *checker, const AstExpr *expr) {
  const AstExpr *target = expr->call->target;
  if (names_type(target) && type_is_raw(checker, target->type))
    return NULL;
  Overloads overloads = overloads_in(checker, expr, target->type);
  if (overloads.candidates.count != 1)
    return NULL;
  Candidate only = overloads.candidates.items[0];
  bool is_open = only.variables.count > overloads.type_arguments.count;
  return only.method->is_variadic || is_open ? NULL : only.method;
}

static JavaType *check_referred(Checker *checker, const AstCall *reference) {
  AstExpr *target = reference->target;
  JavaType *type = check_qualifier(checker, target);
  LIST_EACH (argument, reference->type_arguments)
    if (check_type(checker, argument)->kind == JAVA_ERROR)
      return checker_basic_type(checker, JAVA_ERROR);
  if (type->kind == JAVA_ERROR || creates_array(reference))
    return type;
  if (!java_is_reference(type) || (is_creation(reference) && !names_type(target)))
    return checker_error(checker, target->span, "expected a class or an object before '::'");
  if (is_creation(reference) && !check_instantiable(checker, target->span, type))
    return checker_basic_type(checker, JAVA_ERROR);
  return type;
}

Poly *poly_of_reference(Checker *checker, AstExpr *expr) {
  JavaType *type = check_referred(checker, expr->call);
  if (type->kind == JAVA_ERROR)
    return poly_standalone(checker, expr, type);
  Poly *poly = function_new(checker, POLY_REFERENCE, expr);
  if (!creates_array(expr->call))
    poly->function->exact = exact_method(checker, expr);
  poly->function->is_explicit = poly->function->exact || creates_array(expr->call);
  return poly;
}

/* The search for the method */

static Reading read_as(Checker *checker, const AstExpr *expr, ResolutionKind kind, JavaType *site,
                       JavaTypeList parameters) {
  Reading reading = {kind, overloads_in(checker, expr, site)};
  LIST_EACH (parameter, parameters)
    if (parameter_index > 0 || kind != RESOLVED_UNBOUND_REFERENCE)
      LIST_PUSH(checker->arena, &reading.overloads.arguments,
                poly_standalone(checker, NULL, inference_apply(checker, parameter)));
  reading.selection = overload_select(checker, &reading.overloads);
  return reading;
}

static bool finds(const Reading *reading, bool wants_static) {
  CandidateList best = reading->selection.best;
  return best.count > 0 && !reading->selection.is_ambiguous &&
         ((best.items[0].method->modifiers & AST_STATIC) != 0) == wants_static;
}

/* The type whose instance method `C::m` calls on a first parameter of type `first`, or NULL. */
static JavaType *receiver_type(Checker *checker, JavaType *named, JavaType *first) {
  first = inference_apply(checker, first);
  if (!java_is_reference(first) || type_subtyping(checker, first, named) == SUBTYPING_NONE)
    return NULL;
  if (!type_is_raw(checker, named))
    return named;
  JavaType *bound = type_capture(checker, type_upper_bound(checker, first));
  JavaType *supertype = java_as_super(checker->table, bound, named->symbol);
  return supertype ? supertype : named;
}

static Reading read_reference(Checker *checker, const AstExpr *expr, JavaTypeList parameters) {
  const AstExpr *target = expr->call->target;
  if (is_creation(expr->call))
    return read_as(checker, expr, RESOLVED_CONSTRUCTOR_REFERENCE, target->type, parameters);
  if (!names_type(target))
    return read_as(checker, expr, RESOLVED_BOUND_REFERENCE, target->type, parameters);
  Reading as_static = read_as(checker, expr, RESOLVED_STATIC_REFERENCE, target->type, parameters);
  uint32_t mark = inference_mark(checker);
  JavaType *site =
      parameters.count > 0 ? receiver_type(checker, target->type, parameters.items[0]) : NULL;
  if (site) {
    Reading unbound = read_as(checker, expr, RESOLVED_UNBOUND_REFERENCE, site, parameters);
    if (finds(&unbound, false) && !finds(&as_static, true))
      return unbound;
    if (finds(&unbound, false)) {
      as_static.selection.is_ambiguous = true;
      LIST_PUSH(checker->arena, &as_static.selection.best, unbound.selection.best.items[0]);
    }
  }
  inference_undo(checker, mark);
  return as_static;
}

static Invocation *array_creation(Checker *checker, const AstExpr *expr, JavaTypeList parameters) {
  JavaType *length = checker_basic_type(checker, JAVA_INT);
  if (parameters.count != 1 || conversion_between(checker, parameters.items[0], NULL, length,
                                                  CONTEXT_LOOSE) == SUBTYPING_NONE)
    return NULL;
  Invocation *invocation = ARENA_NEW(checker->arena, Invocation);
  Resolution *resolution = invocation->resolution = ARENA_NEW(checker->arena, Resolution);
  resolution->kind = RESOLVED_ARRAY_REFERENCE;
  resolution->result = expr->call->target->type;
  LIST_PUSH(checker->arena, &resolution->parameter_types, length);
  return invocation;
}

/* The call that a function with these parameters makes. If there is none, `reading` says why. */
static Invocation *call_of(Checker *checker, const AstExpr *expr, JavaTypeList parameters,
                           Reading *reading) {
  if (creates_array(expr->call))
    return array_creation(checker, expr, parameters);
  *reading = read_reference(checker, expr, parameters);
  if (!finds(reading, reading->kind == RESOLVED_STATIC_REFERENCE))
    return NULL;
  JavaType *special = reading->selection.best.items[0].result;
  bool is_clone = special && special->kind == JAVA_ARRAY;
  return overload_invoke(checker, &reading->overloads, reading->selection,
                         is_clone ? RESOLVED_ARRAY_CLONE_REFERENCE : reading->kind);
}

static bool result_fits(Checker *checker, Invocation *invocation, JavaType *result) {
  return result->kind == JAVA_VOID ||
         invocation_fits(checker, invocation, result, CONTEXT_ASSIGNMENT) != SUBTYPING_NONE;
}

static bool may_take_count(Checker *checker, const AstExpr *expr, uint32_t count) {
  const AstExpr *target = expr->call->target;
  Overloads overloads = overloads_in(checker, expr, target->type);
  bool has_receiver = !names_type(target) || is_creation(expr->call);
  LIST_EACH (candidate, overloads.candidates) {
    bool takes_all = has_receiver || (candidate.method->modifiers & AST_STATIC);
    if ((takes_all || count > 0) &&
        overload_takes_count(candidate.method, takes_all ? count : count - 1))
      return true;
  }
  return overloads.candidates.count == 0;
}

bool reference_fits(Checker *checker, Poly *poly, const FunctionType *type) {
  if (!poly->function->is_explicit)
    return may_take_count(checker, poly->expr, type->parameters.count);
  Reading reading;
  Invocation *invocation = call_of(checker, poly->expr, type->parameters, &reading);
  return invocation && result_fits(checker, invocation, type->result);
}

/* Completion */

static void refuse_reference(Checker *checker, const AstExpr *expr, const Reading *reading,
                             const FunctionType *type) {
  if (checker_doubts_type(checker, expr->span, inference_apply(checker, type->interface)))
    return;
  if (reading->overloads.name &&
      (reading->selection.best.count == 0 || reading->selection.is_ambiguous))
    overload_refuse(checker, &reading->overloads, reading->selection);
  else
    checker_error(checker, expr->span, "this method reference cannot implement %s",
                  method_text(checker->table, type->method));
}

/* The function creates the object, so it captures what the class needs. */
static void note_creation(Checker *checker, Poly *poly, Resolution *resolution) {
  ClassSymbol *created = resolution->method->owner;
  Scope *link = scope_push(checker->table, checker->scope, SCOPE_LAMBDA);
  link->poly = poly;
  checker->scope = link;
  if (created->outer_instance)
    resolution->instance = access_enclosing_instance(checker, poly->expr->span, created);
  access_class(checker, link, created);
  checker->scope = link->outer;
}

bool reference_complete(Checker *checker, Poly *poly, const FunctionType *type) {
  AstExpr *expr = poly->expr;
  Reading reading = {0};
  uint32_t mark = inference_mark(checker);
  Invocation *invocation = call_of(checker, expr, type->parameters, &reading);
  if (!invocation || !result_fits(checker, invocation, type->result)) {
    inference_undo(checker, mark);
    refuse_reference(checker, expr, &reading, type);
    return false;
  }
  poly->invocation = invocation;
  Resolution *resolution = expr->resolution = invocation->resolution;
  resolution->function = poly->function->symbol;
  resolution->is_super_call = expr->call->target->kind == AST_EXPR_SUPER;
  if (resolution->kind == RESOLVED_CONSTRUCTOR_REFERENCE)
    note_creation(checker, poly, resolution);
  if (resolution->kind == RESOLVED_ARRAY_CLONE_REFERENCE)
    resolution->throws = (JavaTypeList){0};
  LIST_EACH (exception, resolution->throws)
    LIST_PUSH(checker->arena, &poly->function->thrown, (Thrown){exception, expr->span});
  return true;
}
