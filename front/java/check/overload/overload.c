#include "front/java/check/overload/overload.h"

#include "front/java/check/access.h"
#include "front/java/check/function.h"
#include "front/java/check/types/inference.h"
#include "front/java/symbols/unseen_members.h"

/* A candidate with values for its type parameters. */
typedef struct Instance {
  const Candidate *candidate;
  TypeSubstitution substitution;
  JavaTypeList values;
  Resolution call; /* only its parameters are filled in */
} Instance;

static JavaType *instantiate_type(Checker *checker, const Instance *instance, JavaType *type) {
  if (instance->candidate->is_raw)
    return java_erasure(checker->table, type);
  if (instance->substitution.variables.count == 0)
    return type;
  return java_substitute(checker->table, type, &instance->substitution);
}

static JavaTypeList instantiate_types(Checker *checker, const Instance *instance,
                                      JavaTypeList types) {
  if (!instance->candidate->is_raw && instance->substitution.variables.count == 0)
    return types;
  JavaTypeList instantiated = {0};
  LIST_EACH (type, types)
    LIST_PUSH(checker->arena, &instantiated, instantiate_type(checker, instance, type));
  return instantiated;
}

static Instance instantiate(Checker *checker, const Candidate *candidate, JavaTypeList values,
                            Phase phase) {
  Instance instance = {candidate, candidate->site, values};
  if (values.count > 0) {
    instance.substitution = (TypeSubstitution){LIST_COPY(checker->arena, candidate->variables),
                                               LIST_COPY(checker->arena, values)};
    LIST_APPEND(checker->arena, &instance.substitution.variables, candidate->site.variables);
    LIST_APPEND(checker->arena, &instance.substitution.values, candidate->site.values);
  }
  instance.call.parameter_types =
      instantiate_types(checker, &instance, candidate->method->parameter_types);
  instance.call.is_variadic_call = phase == PHASE_VARIADIC;
  return instance;
}

static JavaType *instantiated_bound(Checker *checker, const Instance *instance, uint32_t index) {
  JavaType *bound = instance->candidate->variables.items[index]->variable.upper;
  return bound ? instantiate_type(checker, instance, bound)
               : known_type(checker->table, KNOWN_OBJECT);
}

static bool is_within_bounds(Checker *checker, const Instance *instance) {
  LIST_EACH (value, instance->values) {
    JavaType *bound = instantiated_bound(checker, instance, value_index);
    bool has_parts = bound->kind == JAVA_INTERSECTION;
    JavaTypeList parts = has_parts ? bound->parts : (JavaTypeList){&bound, 1, 1};
    LIST_EACH (part, parts)
      if (type_subtyping(checker, value, part) == SUBTYPING_NONE)
        return false;
  }
  return true;
}

static JavaTypeList new_unknowns(Checker *checker, const Candidate *candidate) {
  JavaTypeList unknowns = {0};
  while (unknowns.count < candidate->variables.count)
    LIST_PUSH(checker->arena, &unknowns, inference_new_unknown(checker));
  return unknowns;
}

/* Applicability */

bool overload_takes_count(const MethodSymbol *method, uint32_t argument_count) {
  uint32_t count = method->parameter_types.count;
  return method->is_variadic ? argument_count + 1 >= count : argument_count == count;
}

static bool has_right_counts(const Overloads *overloads, const Candidate *candidate, Phase phase) {
  const MethodSymbol *method = candidate->method;
  uint32_t written = overloads->type_arguments.count;
  if (written > 0 && candidate->variables.count > 0 && written != candidate->variables.count)
    return false;
  if (phase == PHASE_VARIADIC)
    return method->is_variadic && overload_takes_count(method, overloads->arguments.count);
  return method->parameter_types.count == overloads->arguments.count;
}

static Instance instantiate_for_call(Checker *checker, const Overloads *overloads,
                                     const Candidate *candidate, Phase phase) {
  bool are_written = overloads->type_arguments.count == candidate->variables.count;
  return instantiate(checker, candidate,
                     are_written ? overloads->type_arguments : new_unknowns(checker, candidate),
                     phase);
}

/* As in javac, inference takes an argument whose type is a captured wildcard by its bound. */
static Subtyping argument_fits(Checker *checker, Poly *argument, JavaType *parameter,
                               ConversionContext context) {
  JavaType *type = argument->kind == POLY_STANDALONE ? argument->type : NULL;
  JavaType *bound = type;
  while (bound && bound->kind == JAVA_VARIABLE && bound->variable.captured && bound->variable.upper)
    bound = bound->variable.upper;
  if (bound == type || !inference_apply(checker, parameter)->has_unknowns)
    return poly_fits(checker, argument, parameter, context);
  return conversion_between(checker, bound, NULL, parameter, context);
}

static Subtyping arguments_fit(Checker *checker, PolyList arguments, const Instance *instance,
                               Phase phase) {
  if (!is_within_bounds(checker, instance))
    return SUBTYPING_NONE;
  Subtyping worst = SUBTYPING_PLAIN;
  LIST_EACH (argument, arguments) {
    JavaType *parameter = invocation_parameter(&instance->call, argument_index);
    Subtyping fit = argument_fits(checker, argument, parameter,
                                  phase == PHASE_STRICT ? CONTEXT_STRICT : CONTEXT_LOOSE);
    if (fit == SUBTYPING_NONE)
      return fit;
    worst = MIN(worst, fit);
  }
  return worst;
}

static bool is_applicable(Checker *checker, const Overloads *overloads, const Candidate *candidate,
                          Phase phase) {
  if (!has_right_counts(overloads, candidate, phase))
    return false;
  uint32_t mark = inference_mark(checker);
  Instance instance = instantiate_for_call(checker, overloads, candidate, phase);
  Subtyping fit = arguments_fit(checker, overloads->arguments, &instance, phase);
  inference_undo(checker, mark);
  return fit != SUBTYPING_NONE;
}

/* The most specific method (JLS 15.12.2.5) */

/* The candidate with its type parameters as they are, but for their bounds. */
static Instance instantiate_rigidly(Checker *checker, const Candidate *candidate, Phase phase) {
  JavaTypeList copies = {0};
  LIST_EACH (variable, candidate->variables)
    LIST_PUSH(checker->arena, &copies, java_type_variable(checker->table, variable->variable.name));
  Instance instance = instantiate(checker, candidate, copies, phase);
  LIST_EACH (copy, copies)
    copy->variable.upper = instantiated_bound(checker, &instance, copy_index);
  return instance;
}

static bool is_as_specific(Checker *checker, PolyList arguments, const Candidate *one,
                           const Candidate *other, Phase phase) {
  uint32_t mark = inference_mark(checker);
  Instance ours = instantiate_rigidly(checker, one, phase);
  Instance theirs = instantiate(checker, other, new_unknowns(checker, other), phase);
  uint32_t count = MAX(ours.call.parameter_types.count, theirs.call.parameter_types.count);
  bool holds = is_within_bounds(checker, &theirs);
  for (uint32_t i = 0; holds && i < MAX(count, arguments.count); i++)
    holds = function_prefers(checker, i < arguments.count ? arguments.items[i] : NULL,
                             invocation_parameter(&ours.call, i),
                             invocation_parameter(&theirs.call, i));
  inference_undo(checker, mark);
  return holds;
}

static JavaType *comparable_result(Checker *checker, const Candidate *candidate) {
  Instance instance = {candidate, candidate->site};
  JavaType *result = instantiate_type(checker, &instance, candidate->method->result);
  return candidate->variables.count > 0 ? java_erasure(checker->table, result) : result;
}

/* Among methods with one signature, the best to call has a body in a class, or else the result
 * that can stand for all the others. */
static uint32_t preference(Checker *checker, const Candidate *candidate, CandidateList all) {
  if (!(candidate->method->modifiers & (AST_ABSTRACT | AST_DEFAULT)))
    return SUBTYPING_PLAIN + 1;
  Subtyping worst = SUBTYPING_PLAIN;
  LIST_EACH (other, all) {
    Subtyping fit = type_subtyping(checker, comparable_result(checker, candidate),
                                   comparable_result(checker, &other));
    worst = MIN(worst, fit);
  }
  return worst;
}

static void put_preferred_first(Checker *checker, CandidateList all) {
  for (uint32_t i = 1; i < all.count; i++) {
    Candidate first = all.items[0];
    if (preference(checker, &all.items[i], all) > preference(checker, &first, all)) {
      all.items[0] = all.items[i];
      all.items[i] = first;
    }
  }
}

static Selection most_specific(Checker *checker, PolyList arguments, CandidateList applicable,
                               Phase phase) {
  Selection selection = {.phase = phase};
  for (uint32_t i = 0; i < applicable.count; i++) {
    const Candidate *candidate = &applicable.items[i];
    bool beats_all = true;
    for (uint32_t j = 0; beats_all && j < applicable.count; j++)
      beats_all =
          i == j || is_as_specific(checker, arguments, candidate, &applicable.items[j], phase);
    if (!beats_all)
      continue;
    LIST_EACH (other, selection.best)
      selection.is_ambiguous |= candidate->method->owner == other.method->owner;
    LIST_PUSH(checker->arena, &selection.best, *candidate);
  }
  put_preferred_first(checker, selection.best);
  return selection.best.count > 0 ? selection : (Selection){applicable, true, phase};
}

static Selection select_among(Checker *checker, const Overloads *overloads,
                              CandidateList candidates) {
  for (Phase phase = PHASE_STRICT; phase <= PHASE_VARIADIC; phase++) {
    CandidateList applicable = {0};
    for (uint32_t i = 0; i < candidates.count; i++) {
      if (!is_applicable(checker, overloads, &candidates.items[i], phase))
        continue;
      if (applicable.count == 0)
        applicable = (CandidateList){&candidates.items[i], 1, 1};
      else
        LIST_PUSH(checker->arena, &applicable, candidates.items[i]);
    }
    if (applicable.count == 1)
      return (Selection){applicable, false, phase};
    if (applicable.count > 1)
      return most_specific(checker, overloads->arguments, applicable, phase);
  }
  return (Selection){0};
}

Selection overload_select(Checker *checker, const Overloads *overloads) {
  Selection selection = select_among(checker, overloads, overloads->candidates);
  if (selection.best.count == 0 && (checker->contract || access_is_in_skeleton(checker)))
    return select_among(checker, overloads, overloads->inaccessible);
  return selection;
}

/* Invocation */

static bool may_throw(Checker *checker, const Candidate *candidate, JavaType *exception) {
  Instance instance = {candidate, candidate->site};
  LIST_EACH (declared, candidate->method->throws)
    if (type_is_subtype_of(
            checker, exception,
            java_erasure(checker->table, instantiate_type(checker, &instance, declared))))
      return true;
  return false;
}

/* A method that is inherited several times throws only what each declaration allows. */
static JavaTypeList shared_exceptions(Checker *checker, CandidateList declarations) {
  JavaTypeList shared = {0};
  LIST_EACH (declaration, declarations)
    LIST_EACH (declared, declaration.method->throws) {
      Instance instance = {&declaration, declaration.site};
      JavaType *exception = instantiate_type(checker, &instance, declared);
      bool is_shared = true;
      LIST_EACH (other, declarations)
        is_shared &= may_throw(checker, &other, exception);
      if (is_shared)
        LIST_PUSH(checker->arena, &shared, exception);
    }
  return shared;
}

static bool may_have_unseen_override(Checker *checker, JavaType *site, const MethodSymbol *method) {
  for (; site && site->kind == JAVA_CLASS && site->symbol != method->owner;
       site = site->symbol->superclass)
    if (class_is_partial(class_complete(checker->table, site->symbol)) &&
        !type_is_object(checker, site))
      return true;
  return false;
}

static void refuse_faulty(Checker *checker, Span span, MethodSymbol *method) {
  const char *text = method_text(checker->table, method);
  if (method->implicit != IMPLICIT_UNSEEN ||
      !checker_doubts_generated(checker, span, method->owner, text, LOMBOK_GENERATED))
    checker_unsupported(checker, span, "calls %s, which %s", text, method->attribution.unsupported);
}

Invocation *overload_invoke(Checker *checker, const Overloads *overloads, Selection selection,
                            ResolutionKind kind) {
  const Candidate *candidate = &selection.best.items[0];
  MethodSymbol *method = candidate->method;
  if (check_is_faulty(checker->table, method))
    refuse_faulty(checker, overloads->span, method);
  Instance instance = instantiate_for_call(checker, overloads, candidate, selection.phase);
  Subtyping fit = arguments_fit(checker, overloads->arguments, &instance, selection.phase);

  Resolution *resolution = arena_copy(checker->arena, &instance.call, sizeof instance.call);
  resolution->kind = kind;
  resolution->method = method;
  bool is_diamond = candidate->variables.count > method->type_parameters.count;
  if (candidate->result && !is_diamond)
    resolution->result = candidate->result;
  else
    resolution->result =
        instantiate_type(checker, &instance, is_diamond ? candidate->result : method->result);
  resolution->throws = selection.best.count > 1 && (method->modifiers & AST_ABSTRACT)
                           ? shared_exceptions(checker, selection.best)
                           : instantiate_types(checker, &instance, method->throws);
  LIST_EACH (exception, resolution->throws)
    if (inference_current(exception)->kind == JAVA_INFERRED)
      inference_current(exception)->unknown->is_thrown = true;

  Invocation *invocation = ARENA_NEW(checker->arena, Invocation);
  bool keeps_result = method->is_constructor && !is_diamond;
  *invocation = (Invocation){resolution, overloads->span, overloads->arguments, instance.values,
                             fit == SUBTYPING_UNCHECKED && !keeps_result};
  invocation->may_throw_less =
      method->throws.count > 0 && may_have_unseen_override(checker, overloads->site, method);
  return invocation;
}

/* A supertype that we cannot see may have a better method, or may make another applicable. So the
 * choice stands only if there is nothing else to choose, or no method could be better. */
static bool is_choice_in_doubt(Checker *checker, const Overloads *overloads,
                               const Resolution *chosen) {
  JavaType *site = overloads->site ? type_upper_bound(checker, overloads->site) : NULL;
  bool is_member = site && site->kind == JAVA_CLASS && !chosen->method->is_constructor;
  bool lacks_methods = is_member && class_missing_ancestor(checker->table, site->symbol);
  ClassSymbol *generating =
      is_member && overloads->arguments.count > 0
          ? class_with_unseen_overload(checker->table, site->symbol, chosen->method)
          : NULL;
  bool lacks_constructors = chosen->method->is_constructor &&
                            (class_unseen_members(chosen->method->owner) & LOMBOK_CONSTRUCTOR);
  if (!lacks_methods && !lacks_constructors && !generating && overloads->candidates.count == 1)
    return false;
  LIST_EACH (argument, overloads->arguments) {
    JavaType *type = argument->kind == POLY_STANDALONE ? argument->type : NULL;
    JavaType *parameter = invocation_parameter(chosen, argument_index);
    if (type && !chosen->is_variadic_call &&
        (type == parameter || (type->kind == JAVA_CLASS && parameter->kind == JAVA_CLASS &&
                               type->symbol == parameter->symbol)))
      continue;
    if (lacks_constructors)
      return checker_doubts_generated(checker, overloads->span, chosen->method->owner,
                                      "a constructor", LOMBOK_CONSTRUCTOR);
    if (generating)
      return checker_doubts_generated(checker, overloads->span, generating, "an overload",
                                      LOMBOK_GENERATED);
    if (lacks_methods)
      return checker_doubts_type(checker, overloads->span, site->symbol->erasure);
    if (type && type->kind == JAVA_CLASS &&
        checker_doubts_type(checker, overloads->span, type->symbol->erasure))
      return true;
  }
  return false;
}

Invocation *overload_resolve(Checker *checker, const Overloads *overloads, ResolutionKind kind) {
  LIST_EACH (argument, overloads->arguments)
    if (poly_is_error(argument))
      return NULL;
  LIST_EACH (type, overloads->type_arguments)
    if (type->kind == JAVA_ERROR)
      return NULL;
  Selection selection = overload_select(checker, overloads);
  if (selection.best.count == 0 || selection.is_ambiguous) {
    overload_refuse(checker, overloads, selection);
    return NULL;
  }
  Invocation *invocation = overload_invoke(checker, overloads, selection, kind);
  return is_choice_in_doubt(checker, overloads, invocation->resolution) ? NULL : invocation;
}
