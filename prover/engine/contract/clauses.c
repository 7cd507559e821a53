#include "prover/engine/contract/clauses.h"

#include "prover/analysis/dispatch.h"
#include "prover/engine/contract/evaluate.h"
#include "prover/engine/contract/free_clause.h"
#include "prover/engine/contract/static_invariant.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/object.h"

#include <string.h>

ClauseList clauses_of_formulas(Proof *proof, FormulaList formulas, FindingKind kind,
                               const char *noun) {
  ClauseList clauses = {0};
  LIST_EACH (formula, formulas)
    LIST_PUSH(proof->arena, &clauses,
              (Clause){formula, term_boolean(proof->terms, true), kind, noun});
  return clauses;
}

static const char *invariant_noun(Proof *proof, const char *what, const Class *class) {
  return arena_format(proof->arena, "the %s of `%s`", what,
                      type_name(proof->arena, type_of_class(class)));
}

ClauseList clauses_of_invariants(Proof *proof, const Specification *specification, const Term *self,
                                 CallBinding binding, bool is_entry) {
  if (!specification->keeps_invariants)
    return (ClauseList){0};
  const Method *method = specification->method;
  const Invariants *invariants = invariants_of(proof->analysis, method->owner);
  FindingKind kind = is_entry ? FINDING_PRECONDITION : FINDING_INVARIANT;
  ClauseList clauses =
      clauses_of_formulas(proof, static_invariant_clauses(proof, method->owner, is_entry), kind,
                          invariant_noun(proof, "static invariant", method->owner));
  bool is_constructor = method->kind == METHOD_CONSTRUCTOR;
  if (method->is_static || (is_constructor && is_entry))
    return clauses;
  LIST_EACH (part, invariants->parts) {
    if (is_constructor && !part.is_inherited)
      continue;
    const Term *applies = invariant_applies(proof, part, method->owner, self,
                                            binding == BINDING_DIRECT ? method : NULL);
    if (!term_is_false(applies))
      LIST_PUSH(
          proof->arena, &clauses,
          (Clause){part.formula, applies, kind, invariant_noun(proof, "invariant", part.class)});
  }
  return clauses;
}

ClauseList clauses_of_precondition(Proof *proof, const Promise *promise) {
  ClauseList clauses =
      clauses_of_formulas(proof, promise->non_null_parameters, FINDING_PRECONDITION,
                          "the rule against a null argument");
  LIST_APPEND(proof->arena, &clauses,
              clauses_of_formulas(proof, promise->written->preconditions, FINDING_PRECONDITION,
                                  "the precondition"));
  return clauses;
}

static ClauseList clauses_of_flows(Proof *proof, FlowClauseList written, State exit,
                                   const char *noun) {
  ClauseList clauses = {0};
  LIST_EACH (clause, written) {
    FlowSet flows = flow_set_of_pattern(proof->arena, &clause.pattern);
    const Term *applies = classes_contain(proof, flows, state_flow_number(proof, exit));
    if (state_is_thrown(exit) && flow_set_is_subset(exit.thrown, flows))
      applies = term_boolean(proof->terms, true);
    else if (state_is_thrown(exit) &&
             flow_set_intersection(proof->arena, exit.thrown, flows).count == 0)
      continue;
    if (!term_is_false(applies))
      LIST_PUSH(proof->arena, &clauses,
                (Clause){clause.assertion, applies, FINDING_POSTCONDITION, noun});
  }
  return clauses;
}

/* Does the formula put sequences together, or pass one to a model method? */
static void note_sequence_step(const Formula *formula, void *has_step) {
  *(bool *)has_step |= formula->kind == FORMULA_SEQUENCE_CONCAT;
  LIST_EACH (operand, formula->operands)
    *(bool *)has_step |= formula->kind == FORMULA_CALL && operand->type.kind == TYPE_SEQUENCE;
}

/* A frugal proof has no theory of sequences, so it omits the library's clauses that need it. */
static FormulaList usable_postconditions(Proof *proof, const Promise *promise) {
  FormulaList written = promise->written->postconditions;
  if (!proof->policy.budget.is_frugal || !promise->declarer ||
      promise->declarer->origin != ORIGIN_LIBRARY)
    return written;
  FormulaList usable = {0};
  LIST_EACH (formula, written) {
    bool has_step = false;
    formula_walk(formula, note_sequence_step, &has_step);
    if (!has_step)
      LIST_PUSH(proof->arena, &usable, formula);
  }
  return usable;
}

ClauseList clauses_of_exit(Proof *proof, const Promise *promise, State exit) {
  const ContractCase *written = promise->written;
  ClauseList clauses = {0};
  if (state_is_thrown(exit)) {
    clauses = clauses_of_flows(proof, written->signals, exit, "the `signals` clause");
  } else if (promise->declarer || state_is_normal(exit)) {
    if (promise->non_null_result)
      LIST_PUSH(proof->arena, &clauses,
                (Clause){promise->non_null_result, term_boolean(proof->terms, true),
                         FINDING_POSTCONDITION, "the rule against a null result"});
    LIST_APPEND(proof->arena, &clauses,
                clauses_of_formulas(proof, usable_postconditions(proof, promise),
                                    FINDING_POSTCONDITION, "the postcondition"));
    LIST_APPEND(proof->arena, &clauses,
                clauses_of_formulas(proof, promise->initial_conditions, FINDING_INVARIANT,
                                    "the `initially` clause"));
  } else {
    clauses = clauses_of_flows(proof, written->jumps, exit, "the clause for this jump");
  }
  LIST_APPEND(
      proof->arena, &clauses,
      clauses_of_formulas(proof, written->exits, FINDING_POSTCONDITION, "the `exits` clause"));
  LIST_APPEND(
      proof->arena, &clauses,
      clauses_of_formulas(proof, promise->constraints, FINDING_INVARIANT, "the `constraint`"));
  return clauses;
}

typedef struct Mentions {
  Arena *arena;
  FormulaList found; /* `\invariant_for(p)`, once for each parameter `p` */
} Mentions;

static const Variable *parameter_of(const Formula *formula) {
  if (formula->kind != FORMULA_INVARIANT_FOR)
    return NULL;
  const Formula *object = formula->operands.items[0];
  bool is_parameter =
      object->kind == FORMULA_VARIABLE && object->variable->role == VARIABLE_PARAMETER;
  return is_parameter ? object->variable : NULL;
}

static bool is_mentioned(const Mentions *mentions, const Variable *parameter) {
  LIST_EACH (formula, mentions->found) {
    if (parameter_of(formula) == parameter)
      return true;
  }
  return false;
}

static void note_mention(const Formula *formula, void *context) {
  Mentions *mentions = context;
  const Variable *parameter = parameter_of(formula);
  if (parameter && !is_mentioned(mentions, parameter))
    LIST_PUSH(mentions->arena, &mentions->found, formula);
}

static void note_mentions(Mentions *mentions, FormulaList formulas) {
  LIST_EACH (formula, formulas)
    formula_walk(formula, note_mention, mentions);
}

/* An invariant that owns heap cannot be handed back twice. */
static bool is_handed_back(Proof *proof, const Promise *promise, State exit,
                           const Variable *parameter) {
  Mentions mentions = {proof->arena};
  ClauseList clauses = clauses_of_exit(proof, promise, exit);
  LIST_EACH (clause, clauses)
    formula_walk(clause.formula, note_mention, &mentions);
  return is_mentioned(&mentions, parameter);
}

ClauseList clauses_of_parameters(Proof *proof, const Promise *promise, State *state, Scope entry) {
  Mentions mentions = {proof->arena};
  note_mentions(&mentions, promise->written->preconditions);
  ClauseList clauses = {0};
  LIST_EACH (formula, mentions.found) {
    const Variable *parameter = parameter_of(formula);
    const Term *guard = value_is_non_null(proof, store_get(entry.old.store, parameter->slot));
    if (!formula_owns_heap(proof->analysis, formula))
      guard = term_and(proof->terms, guard, evaluate_in(proof, state, entry, formula));
    else if (is_handed_back(proof, promise, *state, parameter))
      continue;
    const char *noun = arena_format(proof->arena, "the invariant of `%s`", parameter->name);
    LIST_PUSH(proof->arena, &clauses, (Clause){formula, guard, FINDING_INVARIANT, noun});
  }
  return clauses;
}

bool clauses_keep_invariants_on_throw(const Specification *specification, Guarantee level) {
  return specification->method && specification->method->kind == METHOD_ORDINARY &&
         level != GUARANTEE_NOLEAK;
}

/* Every `new` of an exception records a stack trace. That is Java's meaning, not an assumption. */
void clauses_note_reliance(Proof *proof, const Method *method) {
  if (method->intrinsic == INTRINSIC_STACK_TRACE)
    return;
  free_clauses_note(proof, specification_of(proof->analysis, method));
  if (method->is_callback)
    proof_assumes(proof, (Assumption){.kind = ASSUMES_QUERY, .method = method});
  else if (method->origin != ORIGIN_GIVEN || (!method->body && !method->unsupported))
    proof_assumes(proof, (Assumption){.kind = ASSUMES_CONTRACT, .method = method});
}

const Term *invariant_applies(Proof *proof, InvariantPart part, const Class *class,
                              const Term *object, const Method *method) {
  TermTable *terms = proof->terms;
  if (part.is_inherited)
    return term_boolean(terms, true);
  const Class *declared = object_narrowed(proof, object, class);
  if (!declared->is_interface && !part.class->is_interface &&
      !class_is_subtype(declared, part.class) && !class_is_subtype(part.class, declared))
    return term_boolean(terms, false);
  const Term *dynamic = object_class(proof, object);
  const Term *applies =
      class_is_subtype(part.class, class)
          ? classes_is_subtype(proof, dynamic, type_of_class(part.class))
          : classes_contain(proof, flow_set_common(proof->arena, class, part.class), dynamic);
  TargetList overrides =
      method ? dispatch_overrides(proof->analysis, method, class) : (TargetList){0};
  LIST_EACH (target, overrides) {
    if (!target.method->is_bridge)
      applies = term_and(terms, applies,
                         term_not(terms, classes_contain(proof, target.classes, dynamic)));
  }
  return applies;
}
