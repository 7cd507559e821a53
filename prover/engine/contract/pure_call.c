#include "prover/engine/contract/pure_call.h"

#include "prover/analysis/dispatch.h"
#include "prover/analysis/effects.h"
#include "prover/analysis/reliance.h"
#include "prover/analysis/written_invariant.h"
#include "prover/engine/contract/abstraction.h"
#include "prover/engine/contract/clauses.h"
#include "prover/engine/contract/keyed.h"
#include "prover/engine/contract/read_frame.h"
#include "prover/engine/contract/set_formula.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/contents.h"
#include "prover/term/term_operator.h"

/* How many definitions may be written out within each other. */
enum { MAX_EXPANSION_DEPTH = 4 };

const Term *pure_call_built_in(Proof *proof, const Method *method, TermList arguments) {
  if (!method->is_static || origin_is_source(method->origin))
    return NULL;
  if (method->intrinsic == INTRINSIC_PLAIN_KEY && arguments.count == 1)
    return contents_is_plain(proof, arguments.items[0]);
  return term_library_function(proof->terms, method->owner->name, method->name, arguments);
}

/* An override is the same function as the method that it overrides. */
static const Method *first_declaration(const Method *method) {
  LIST_EACH (overridden, method->overridden) {
    if (overridden->overridden.count == 0 && overridden->is_pure &&
        overridden->origin != ORIGIN_LIBRARY)
      return overridden;
  }
  return method;
}

static HeapFunction function_of(Proof *proof, const Method *method) {
  const Method *first = first_declaration(method);
  const Effects *effects = effects_of(proof->analysis, first);
  return (HeapFunction){first, first->name, first->result,
                        effects->reads_anything ? NULL : &effects->listed_reads};
}

/* What a string's own method computes from strings depends only on their text. */
static const Term *apply_method(Proof *proof, const Method *method, const Memory *memory,
                                TermList arguments) {
  HeapFunction function = function_of(proof, method);
  bool is_on_text = method->owner == proof->program->string && method->origin == ORIGIN_LIBRARY &&
                    method->result.kind != TYPE_REFERENCE && function.fields &&
                    function.fields->count == 0;
  if (is_on_text) {
    arguments = LIST_COPY(proof->arena, arguments);
    LIST_EACH (parameter, method->parameters) {
      const Term **argument = &arguments.items[parameter_index];
      if (type_equal(parameter->type, type_of_class(method->owner)))
        *argument = contents_bare_key(proof, *argument);
    }
  }
  return abstraction_apply(proof, function, memory, arguments);
}

static const Term *returns_fresh(Proof *proof, const Method *method, const Memory *memory,
                                 TermList arguments) {
  if (!effects_may_return_fresh(proof->analysis, method))
    return term_boolean(proof->terms, false);
  HeapFunction function = function_of(proof, method);
  function.declaration = &first_declaration(method)->result;
  function.name = "returns_fresh";
  function.type = type_plain(TYPE_BOOLEAN);
  return abstraction_apply(proof, function, memory, arguments);
}

/* A user's override of a library method need not be pure, nor meet its contract. */
static const Term *is_bound_by_contract(Proof *proof, const Method *method, TermList arguments) {
  TermTable *terms = proof->terms;
  const Term *is_bound = term_boolean(terms, true);
  if (!specification_is_librarys(method))
    return is_bound;
  TargetList targets = dispatch_overrides(proof->analysis, method, method->owner);
  LIST_EACH (target, targets) {
    if (!origin_is_source(target.method->origin))
      continue;
    const Term *class = object_class(proof, arguments.items[0]);
    is_bound =
        term_and(terms, is_bound, term_not(terms, classes_contain(proof, target.classes, class)));
  }
  return is_bound;
}

/* When do two calls in one state give the same result? Not if the code reads a clock or a seed. */
static const Term *is_function(Proof *proof, const Method *method, TermList arguments) {
  if (!effects_of(proof->analysis, method)->is_nondeterministic)
    return term_boolean(proof->terms, true);
  return specification_is_librarys(method) ? is_bound_by_contract(proof, method, arguments)
                                           : term_boolean(proof->terms, false);
}

static KeyedDefinition definition_by_contents(Evaluator *evaluator, const Method *method,
                                              TermList arguments);

/* The call may have gone by the contract of an interface, which says nothing of contents. */
static const Term *link_to_contents(Proof *proof, const Method *method, TermList arguments,
                                    Moment start, const Term *result) {
  Byproducts byproducts = {0};
  Evaluator evaluator = evaluator_new(proof, (Scope){.now = start, .old = start}, &byproducts);
  KeyedDefinition defined = definition_by_contents(&evaluator, method, arguments);
  if (defined.value)
    LIST_PUSH(proof->arena, &byproducts.facts,
              term_implies(proof->terms, defined.condition,
                           term_equal(proof->terms, result, defined.value)));
  return term_all(proof->terms, byproducts.facts);
}

static const Term *link_to_earlier_calls(Proof *proof, const Method *method, TermList arguments,
                                         const Memory *memory);

const Term *pure_call_link(Proof *proof, const Method *method, TermList arguments, Moment start,
                           const Term *result) {
  TermTable *terms = proof->terms;
  const Term *value = apply_method(proof, method, start.memory, arguments);
  const Term *link = term_equal(terms, result, value);
  if (effects_may_return_fresh(proof->analysis, method))
    link =
        term_if(terms, returns_fresh(proof, method, start.memory, arguments),
                value_is_newer(proof, result, start.clock),
                term_and(terms, link, term_not(terms, value_is_newer(proof, result, start.clock))));
  const Term *applies = term_and(terms, is_bound_by_contract(proof, method, arguments),
                                 is_function(proof, method, arguments));
  return term_all(terms, TERMS(term_implies(terms, applies, link),
                               link_to_contents(proof, method, arguments, start, result),
                               link_to_earlier_calls(proof, method, arguments, start.memory)));
}

/* `function` on `arguments`, or where the method is no function, a value of this call's own. */
static const Term *apply_once(Proof *proof, const Method *method, const Term *function, Type type,
                              TermList arguments) {
  const Term *is_shared = is_function(proof, method, arguments);
  if (term_is_true(is_shared))
    return function;
  Provenance provenance = {.source = SOURCE_FUNCTION, .type = type, .serial = UINT32_MAX};
  const Symbol *own = value_symbol(proof, method->name, provenance, RANGE_INFINITY);
  return term_if(proof->terms, is_shared, function, value_apply(proof, own, arguments));
}

/* Could the code make this call? A contract's arithmetic and casts are not checked. */
static const Term *is_well_typed(Proof *proof, const Method *method, TermList arguments) {
  TermTable *terms = proof->terms;
  TermList facts = {0};
  if (!method->is_static)
    LIST_PUSH(proof->arena, &facts, value_is_non_null(proof, arguments.items[0]));
  LIST_EACH (parameter, method->parameters) {
    const Term *argument = arguments.items[parameter_index];
    LIST_PUSH(proof->arena, &facts, value_fits(proof, argument, parameter->type));
  }
  return term_all(terms, facts);
}

/* The result of a call in a contract. One that may be fresh comes with a heap of its own. */
static const Term *unknown_result(Evaluator *evaluator, const Method *method, TermList arguments) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  Moment *now = &evaluator->scope.now;
  const Term *existing = apply_method(proof, method, now->memory, arguments);
  existing = apply_once(proof, method, existing, method->result, arguments);
  if (existing->sort != SORT_REFERENCE)
    return existing;
  const Term *is_fresh = returns_fresh(proof, method, now->memory, arguments);
  if (!term_is_false(is_fresh))
    is_fresh = apply_once(proof, method, is_fresh, type_plain(TYPE_BOOLEAN), arguments);
  const Term *is_defined = is_well_typed(proof, method, arguments);
  LIST_EACH (argument, arguments) {
    if (argument->sort == SORT_REFERENCE)
      is_defined =
          term_and(terms, is_defined, term_not(terms, value_is_newer(proof, argument, now->clock)));
  }
  const Term *is_kept =
      term_or(terms, is_fresh, term_not(terms, value_is_newer(proof, existing, now->clock)));
  LIST_PUSH(proof->arena, &evaluator->byproducts->facts, term_implies(terms, is_defined, is_kept));
  if (term_is_false(is_fresh))
    return existing;
  Range born = proof_reserve_addresses(proof);
  now->memory = memory_havoc(proof, now->memory, footprint_of_regions(proof, (RegionList){0}), born,
                             SOURCE_LOCAL, NULL);
  now->clock = born.high;
  Provenance provenance = {.source = SOURCE_LOCAL, .type = method->result, .serial = UINT32_MAX};
  const Term *fresh =
      value_apply(proof, value_symbol(proof, method->name, provenance, born.high), arguments);
  LIST_PUSH(proof->arena, &evaluator->byproducts->facts,
            value_is_newer(proof, fresh, born.low - 1));
  return term_if(terms, is_fresh, fresh, existing);
}

/* An unknown function of the arguments, and of both memories. */
static const Term *of_two_states(Evaluator *evaluator, const Method *method, TermList arguments) {
  Proof *proof = evaluator->proof;
  const Method *first = first_declaration(method);
  HeapFunction function = {.declaration = &first->is_two_state,
                           .name = first->name,
                           .type = first->result,
                           .sees_allocations = true};
  TermList operands = LIST_COPY(proof->arena, arguments);
  LIST_PUSH(proof->arena, &operands, memory_identity(proof, evaluator->scope.old.memory));
  return abstraction_apply(proof, function, evaluator->scope.now.memory, operands);
}

static bool is_circular(Proof *proof, const Method *method) {
  static const bool ANSWERS[] = {false, true};
  if (proof->policy.frame_check)
    return false; /* see read_frame.c */
  if (!proof->method)
    return method->origin != ORIGIN_LIBRARY; /* a method's proof may rest on any lemma */
  const void **answer = proof_memo(proof, (MemoKey){MEMO_CIRCULAR, {method}});
  if (!*answer)
    *answer = &ANSWERS[reliance_exists(proof->analysis, method, proof->method)];
  return *(const bool *)*answer;
}

static const Term *conjunction(Evaluator *evaluator, ClauseList clauses) {
  TermTable *terms = evaluator->proof->terms;
  const Term *all = term_boolean(terms, true);
  LIST_EACH (clause, clauses) {
    if (formula_owns_heap(evaluator->proof->analysis, clause.formula))
      return NULL;
    all = term_and(terms, all,
                   term_implies(terms, clause.guard, evaluate(evaluator, clause.formula)));
  }
  return all;
}

static ClauseList clauses_on_entry(Proof *proof, const Specification *specification,
                                   const Promise *promise, const Term *self) {
  ClauseList clauses = clauses_of_invariants(proof, specification, self, BINDING_VIRTUAL, true);
  LIST_APPEND(proof->arena, &clauses, clauses_of_precondition(proof, promise));
  return clauses;
}

/* `requires ==> ensures`, for a case that allows no exception. */
static void add_promise(Evaluator *evaluator, const Specification *specification,
                        const Promise *promise, const Term *is_callable, State returned) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  Evaluator inner = *evaluator;
  const Term *precondition =
      conjunction(&inner, clauses_on_entry(proof, specification, promise, inner.scope.self));
  inner.scope = scope_at_exit(proof, inner.scope, returned, true);
  const Term *postcondition = conjunction(&inner, clauses_of_exit(proof, promise, returned));
  if (precondition && postcondition)
    LIST_PUSH(proof->arena, &evaluator->byproducts->facts,
              term_implies(terms, term_and(terms, is_callable, precondition), postcondition));
}

static void add_contract(Evaluator *evaluator, const Method *method, TermList arguments,
                         State returned) {
  Proof *proof = evaluator->proof;
  const Specification *specification = specification_of(proof->analysis, method);
  if (specification->is_distrusted)
    return;
  const Term *is_callable = term_and(proof->terms, is_well_typed(proof, method, arguments),
                                     is_bound_by_contract(proof, method, arguments));
  LIST_EACH (promise, specification->promises) {
    if (promise->may_throw.count == 0 && promise->written->behavior != BEHAVIOR_EXCEPTIONAL) {
      add_promise(evaluator, specification, promise, is_callable, returned);
      clauses_note_reliance(proof, method);
    }
  }
}

/* When does a case of the contract keep a call from telling `ancestor` from the later memory? */
static const Term *is_framed(Proof *proof, const Method *method, TermList arguments,
                             Ancestor ancestor, Byproducts *byproducts) {
  TermTable *terms = proof->terms;
  const Specification *specification = specification_of(proof->analysis, method);
  const Term *is_alike = term_boolean(terms, false);
  LIST_EACH (promise, specification->promises) {
    if (!promise->written->accessible.is_given)
      continue;
    Evaluator start = read_frame_evaluator(proof, ancestor, byproducts);
    Evaluator earlier = evaluator_expanding(&start, method, NULL);
    earlier.scope = scope_of_call(proof, method, arguments, ancestor.memory);
    earlier.scope.now.clock = earlier.scope.old.clock = start.scope.now.clock;
    const Term *precondition =
        conjunction(&earlier, clauses_on_entry(proof, specification, promise, earlier.scope.self));
    const Term *set = set_formula_of_clause(&earlier, &promise->written->accessible);
    if (precondition && set)
      is_alike = term_or(
          terms, is_alike,
          term_and(terms, precondition, read_frame_is_untouched(proof, ancestor, set, arguments)));
  }
  return is_alike;
}

static bool has_read_frame(const Specification *specification) {
  LIST_EACH (promise, specification->promises) {
    if (promise->written->accessible.is_given)
      return !specification->is_distrusted && !specification->method->is_two_state;
  }
  return false;
}

/* The READ FRAME rule of read_frame.h, for a call in `memory`. */
static const Term *carried_over(Proof *proof, const Method *method, TermList arguments,
                                const Memory *memory) {
  TermTable *terms = proof->terms;
  HeapFunction function = function_of(proof, method);
  const Term *value = abstraction_apply(proof, function, memory, arguments);
  const void **known = proof_memo(proof, (MemoKey){MEMO_READ_FRAME_FACTS, {method, value, memory}});
  if (*known)
    return *known;
  Byproducts byproducts = {0};
  const Term *applies = term_all(terms, TERMS(is_well_typed(proof, method, arguments),
                                              is_bound_by_contract(proof, method, arguments),
                                              is_function(proof, method, arguments)));
  AncestorList ancestors = memory_ancestors(proof, memory, false);
  LIST_EACH (ancestor, ancestors) {
    const Term *is_same =
        term_equal(terms, value, abstraction_apply(proof, function, ancestor.memory, arguments));
    if (term_is_true(is_same))
      continue;
    is_same = term_and(terms, is_same,
                       term_equal(terms, returns_fresh(proof, method, memory, arguments),
                                  returns_fresh(proof, method, ancestor.memory, arguments)));
    const Term *is_alike = is_framed(proof, method, arguments, ancestor, &byproducts);
    LIST_PUSH(proof->arena, &byproducts.facts,
              term_implies(terms, term_and(terms, applies, is_alike), is_same));
  }
  *known = term_all(terms, byproducts.facts);
  return *known;
}

/* A call in code has the rule too. The library's frames are lists of fields, and need none. */
static const Term *link_to_earlier_calls(Proof *proof, const Method *method, TermList arguments,
                                         const Memory *memory) {
  const Specification *specification = specification_of(proof->analysis, method);
  if (specification_is_librarys(method) || !has_read_frame(specification) ||
      specification->unsupported || is_circular(proof, method))
    return term_boolean(proof->terms, true);
  clauses_note_reliance(proof, method);
  return carried_over(proof, method, arguments, memory);
}

/* A contract such as `ensures \result == size()` gives the value only a name. The code that is seen
 * says what it is, but a client of an interface has no use for that. */
static bool is_defined_by_body(Proof *proof, const Specification *specification,
                               TermList arguments) {
  const Method *method = specification->method;
  if (!origin_is_source(method->origin) || !specification_names_itself(specification))
    return false;
  if (!method->is_abstract || proof->policy.frame_check ||
      object_allocation(proof, arguments.items[0]))
    return true;
  const Term *receiver = arguments.items[0];
  const Provenance *provenance =
      receiver->kind == TERM_APPLY ? value_provenance(proof, receiver->symbol) : NULL;
  return provenance && provenance->type.class && !provenance->type.class->is_abstract;
}

typedef struct Mention {
  const Method *method;
  bool is_found;
} Mention;

static void note_mention(const Formula *formula, void *context) {
  Mention *mention = context;
  mention->is_found |=
      formula->kind == FORMULA_CALL && formula->method->selector == mention->method->selector;
}

/* A contract says nothing of a call that may not end. Nor does it help to establish an invariant
 * that calls the method, since it holds only where that invariant does. */
static bool is_contract_of_no_use(Proof *proof, const Specification *specification) {
  const Method *method = specification->method;
  if (!origin_is_source(method->origin))
    return false;
  if (effects_of(proof->analysis, method)->may_diverge)
    return true;
  if (method->is_static || !specification->keeps_invariants)
    return false;
  Mention mention = {.method = method};
  const Invariants *invariants = invariants_of(proof->analysis, method->owner);
  LIST_EACH (part, invariants->parts)
    formula_walk(part.formula, note_mention, &mention);
  return mention.is_found;
}

static bool has_measure(const Specification *specification) {
  LIST_EACH (promise, specification->promises) {
    if (promise->written->decreases.count > 0)
      return true;
  }
  return false;
}

/* When may the value be equated with the body? A recursion with a measure is known to end only
 * under its precondition. Elsewhere the equation could be `f(x) == f(x) + 1`. */
static const Term *is_body_an_equation(Evaluator *inner, const Specification *specification,
                                       TermList arguments) {
  Proof *proof = inner->proof;
  const Method *method = specification->method;
  const Term *is_callable = is_well_typed(proof, method, arguments);
  bool may_recur = has_measure(specification);
  TargetList targets = dispatch_overrides(proof->analysis, method, method->owner);
  LIST_EACH (target, targets)
    may_recur |= has_measure(specification_of(proof->analysis, target.method));
  if (!may_recur)
    return is_callable;
  const Term *is_required = term_boolean(proof->terms, false);
  LIST_EACH (promise, specification->promises) {
    Evaluator entry = *inner;
    const Term *precondition =
        conjunction(&entry, clauses_on_entry(proof, specification, promise, entry.scope.self));
    if (precondition && promise->written->decreases.count > 0)
      is_required = term_or(proof->terms, is_required, precondition);
  }
  return term_and(proof->terms, is_callable, is_required);
}

/* The method under proof calls itself in its own contract as it does in its body. */
static bool is_defined_by_recursion(Proof *proof, const Method *method) {
  const Promise *first = specification_of(proof->analysis, method)->promises.items[0];
  return method == proof->method && first->written->decreases.count > 0;
}

/* An abstract method that is only `pure` leaves it to its overrides to say what it returns. */
static bool is_left_to_overrides(const Specification *specification) {
  LIST_EACH (promise, specification->promises) {
    if (promise->declarer->contract || !origin_is_source(promise->declarer->origin))
      return false;
  }
  return true;
}

/* A method of the library that a call may run, and when it does. */
typedef struct Implementation {
  const Method *method;
  const Term *is_run;
} Implementation;

typedef LIST(Implementation) ImplementationList;

/* The contract of a class says more than that of its interface. */
static ImplementationList library_overrides(Proof *proof, const Method *method,
                                            TermList arguments) {
  ImplementationList overrides = {0};
  if (!specification_is_librarys(method) || !dispatch_is_open(method))
    return overrides;
  const Term *class = object_class(proof, arguments.items[0]);
  TargetList targets = dispatch_overrides(proof->analysis, method, method->owner);
  LIST_EACH (target, targets) {
    const Specification *specification = specification_of(proof->analysis, target.method);
    const Term *is_run = classes_contain(proof, target.classes, class);
    if (specification_is_librarys(target.method) && specification->has_contract &&
        !specification->unsupported && !term_is_false(is_run))
      LIST_PUSH(proof->arena, &overrides, (Implementation){target.method, is_run});
  }
  return overrides;
}

/* An evaluator for the contract of `method`. What that reads is its own business. */
static Evaluator within_call(const Evaluator *evaluator, const Method *method, TermList arguments,
                             const Memory *memory, Byproducts *byproducts) {
  Evaluator inner = evaluator_expanding(evaluator, method, NULL);
  inner.byproducts = byproducts;
  inner.later_store = NULL;
  inner.scope = scope_of_call(evaluator->proof, method, arguments, memory);
  return inner;
}

static void add_overrides(const Evaluator *inner, const Method *method, TermList arguments,
                          State returned) {
  Proof *proof = inner->proof;
  ImplementationList overrides = library_overrides(proof, method, arguments);
  LIST_EACH (override, overrides) {
    if (!override.method->contract)
      continue;
    Byproducts own = {0};
    Evaluator within = *inner;
    within.byproducts = &own;
    add_contract(&within, override.method, arguments, returned);
    LIST_PUSH(proof->arena, &inner->byproducts->facts,
              term_implies(proof->terms, override.is_run, term_all(proof->terms, own.facts)));
  }
}

static const Term *evaluate_by_contract(Evaluator *evaluator, const Method *method,
                                        TermList arguments) {
  Proof *proof = evaluator->proof;
  const Specification *specification = specification_of(proof->analysis, method);
  Moment start = evaluator->scope.now;
  Integer clock = proof->symbols->clock;
  const Term *value = method->is_two_state ? of_two_states(evaluator, method, arguments)
                                           : unknown_result(evaluator, method, arguments);
  HeapFunction function = function_of(proof, method);
  evaluator->byproducts->reads_more |= !function.fields || function.fields->count > 0;
  bool is_usable =
      specification->has_contract && !specification->unsupported && !is_circular(proof, method);
  if (is_usable && has_read_frame(specification) && !evaluator->skips_read_frames) {
    clauses_note_reliance(proof, method);
    LIST_PUSH(proof->arena, &evaluator->byproducts->facts,
              carried_over(proof, method, arguments, start.memory));
  }
  if (evaluator_find_expansion(evaluator, method) ||
      (evaluator->expansion && evaluator->expansion->depth >= MAX_EXPANSION_DEPTH))
    return value;

  Byproducts byproducts = {0};
  Evaluator inner = within_call(evaluator, method, arguments, start.memory, &byproducts);
  inner.scope.old.clock = clock;
  if (method->is_two_state) {
    inner.scope.old.memory = evaluator->scope.old.memory;
    inner.scope.old.clock = evaluator->scope.old.clock;
  }
  const Unsupported *unsupported =
      method->is_model && method->unsupported ? method->unsupported : specification->unsupported;
  if (unsupported && (!method->body || (method->is_model && !method->is_two_state)))
    proof_lacks(proof, unsupported->span, unsupported->reason);
  if ((!is_usable && !is_defined_by_recursion(proof, method)) || method->is_model) {
    const Term *computed = exec_value_of(&inner, method, arguments, value);
    value = term_if(proof->terms, is_well_typed(proof, method, arguments), computed, value);
  }
  if (is_usable &&
      (is_left_to_overrides(specification) || is_defined_by_body(proof, specification, arguments) ||
       (!method->is_model && is_contract_of_no_use(proof, specification)))) {
    const Term *computed = exec_value_of(&inner, method, arguments, value);
    const Term *applies = is_body_an_equation(&inner, specification, arguments);
    LIST_PUSH(proof->arena, &byproducts.facts,
              term_implies(proof->terms, applies,
                           abstraction_equal(proof, method->result, value, computed)));
  }
  if (is_usable && !effects_of(proof->analysis, method)->may_diverge) {
    State returned = {.memory = evaluator->scope.now.memory, .value = value};
    add_contract(&inner, method, arguments, returned);
    add_overrides(&inner, method, arguments, returned);
  }
  LIST_APPEND(proof->arena, &evaluator->byproducts->facts, byproducts.facts);
  return value;
}

/* Where a `keyed` query runs on a plain key, its value is read from the contents. */
static KeyedDefinition definition_by_contents(Evaluator *evaluator, const Method *method,
                                              TermList arguments) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  KeyedDefinition all = {.condition = term_boolean(terms, false)};
  if (!specification_is_librarys(method) || method->is_static || arguments.count < 2 ||
      proof->policy.budget.is_frugal)
    return all;
  ImplementationList targets = library_overrides(proof, method, arguments);
  LIST_PUSH(proof->arena, &targets,
            (Implementation){method, is_bound_by_contract(proof, method, arguments)});
  Byproducts byproducts = {0};
  LIST_EACH (target, targets) {
    Evaluator inner =
        within_call(evaluator, target.method, arguments, evaluator->scope.now.memory, &byproducts);
    inner.scope.now.clock = evaluator->scope.now.clock;
    KeyedDefinition own = keyed_definition(&inner, target.method);
    if (!own.value)
      continue;
    const Term *applies = term_and(terms, target.is_run, own.condition);
    all.value = all.value ? term_if(terms, applies, own.value, all.value) : own.value;
    all.condition = term_or(terms, all.condition, applies);
    evaluator->byproducts->reads_more |= target.method->owner != proof->program->string;
    if (term_is_true(target.is_run))
      clauses_note_reliance(proof, target.method);
  }
  LIST_APPEND(proof->arena, &evaluator->byproducts->facts, byproducts.facts);
  all.condition = term_and(terms, all.condition, value_is_non_null(proof, arguments.items[0]));
  return all;
}

/* Do the facts that are known where a contract is evaluated give `fact`? */
static bool is_known(const Evaluator *evaluator, const Term *fact) {
  Proof *proof = evaluator->proof;
  const Path *path = path_assume(proof->terms, evaluator->known, evaluator->guard);
  return solver_knows_at_a_glance(proof->solver, path, fact);
}

const Term *pure_call_evaluate(Evaluator *evaluator, const Method *method, TermList arguments) {
  const Term *built_in = pure_call_built_in(evaluator->proof, method, arguments);
  if (built_in)
    return built_in;
  KeyedDefinition defined = definition_by_contents(evaluator, method, arguments);
  if (defined.value && is_known(evaluator, defined.condition))
    return defined.value;
  const Term *value = evaluate_by_contract(evaluator, method, arguments);
  return defined.value ? term_if(evaluator->proof->terms, defined.condition, defined.value, value)
                       : value;
}
