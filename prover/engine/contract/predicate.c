#include "prover/engine/contract/predicate.h"

#include "prover/engine/contract/theorem.h"
#include "prover/engine/state/ownership.h"

typedef struct Gathering {
  Arena *arena;
  PredicateList predicates;
} Gathering;

static void gather_predicate(const Formula *formula, void *context) {
  Gathering *gathering = context;
  if (formula->kind != FORMULA_PREDICATE)
    return;
  LIST_EACH (known, gathering->predicates) {
    if (known == formula->predicate)
      return;
  }
  LIST_PUSH(gathering->arena, &gathering->predicates, formula->predicate);
  formula_walk(formula->predicate->body, gather_predicate, gathering);
}

PredicateList predicates_within(Arena *arena, const Formula *formula) {
  Gathering gathering = {arena};
  formula_walk(formula, gather_predicate, &gathering);
  return gathering.predicates;
}

static void add_owned_fields(Proof *proof, const Definition *definition, FieldList *fields) {
  LIST_EACH (heap, definition->cases) {
    LIST_EACH (chunk, heap.chunks) {
      if (chunk.layout)
        field_list_add(proof->arena, fields, chunk.layout->meaning);
    }
  }
}

FieldList predicate_fields(Proof *proof, const Predicate *predicate) {
  FieldList fields = {0};
  add_owned_fields(proof, predicate_definition(proof, predicate), &fields);
  PredicateList inner = predicates_within(proof->arena, predicate->body);
  LIST_EACH (each, inner)
    add_owned_fields(proof, predicate_definition(proof, each), &fields);
  return fields;
}

TermList predicate_parameters(Proof *proof, VariableList parameters) {
  TermList values = {0};
  LIST_EACH (parameter, parameters)
    LIST_PUSH(proof->arena, &values, value_placeholder(proof, parameter->name, parameter->type));
  return values;
}

typedef struct Lifting {
  Proof *proof;
  VariableList *parameters;
  TermList *values;
} Lifting;

static void lift_binder(const Formula *formula, void *context) {
  Lifting *lifting = context;
  if (formula->kind != FORMULA_BINDER)
    return;
  const Variable *variable = formula->variable;
  LIST_EACH (known, *lifting->parameters) {
    if (known == variable)
      return;
  }
  Proof *proof = lifting->proof;
  LIST_PUSH(proof->arena, lifting->parameters, variable);
  LIST_PUSH(proof->arena, lifting->values,
            value_placeholder(proof, variable->name, variable->type));
}

void predicate_lift_binders(Proof *proof, const Formula *premise, VariableList *parameters,
                            TermList *values) {
  formula_walk(premise, lift_binder, &(Lifting){proof, parameters, values});
}

/* The terms that stand for reads, and the values of the cells that they read. */
typedef struct Resolution {
  TermList reads;
  TermList values;
} Resolution;

static const Term *resolved(Proof *proof, const Resolution *resolution, const Term *term) {
  return term_substitute(proof->terms, term, resolution->reads, resolution->values);
}

static const Term *owned_value(Proof *proof, const Resolution *resolution, ChunkList chunks,
                               Place place) {
  const Term *object = resolved(proof, resolution, place.object);
  LIST_EACH (chunk, chunks) {
    if (chunk.layout && chunk.layout->meaning == place.field &&
        resolved(proof, resolution, chunk.arguments.items[0]) == object)
      return chunk.arguments.items[1];
  }
  return NULL;
}

static Resolution resolve_reads(Proof *proof, const Alternative *alternative) {
  Resolution resolution = {0};
  LIST_EACH (read, alternative->reads) {
    const Term *value = read.place.index
                            ? NULL
                            : owned_value(proof, &resolution, alternative->heap.chunks, read.place);
    if (value) {
      LIST_PUSH(proof->arena, &resolution.values, resolved(proof, &resolution, value));
      LIST_PUSH(proof->arena, &resolution.reads, read.value);
    } else if (read.place.index) {
      proof_lacks(proof, read.formula->span,
                  "reading an array in a predicate or lemma is not supported");
    } else if (!read.place.field->is_final) {
      proof_report(proof, FINDING_PERMISSION, read.formula->span,
                   "`%s` is read without being owned by a points-to in the same case",
                   span_text(proof->arena, read.formula->span));
      proof->meter->is_imprecise = true;
    }
  }
  return resolution;
}

/* The heap prover gives an `origin` only to the parts of a goal, so the definition has none. */
static SymbolicHeap self_contained(Proof *proof, const Alternative *alternative) {
  Resolution resolution = resolve_reads(proof, alternative);
  SymbolicHeap heap = {.existentials = alternative->heap.existentials};
  LIST_EACH (conjunct, alternative->heap.pure)
    LIST_PUSH(proof->arena, &heap.pure, (Conjunct){resolved(proof, &resolution, conjunct.fact)});
  LIST_EACH (chunk, alternative->heap.chunks) {
    Chunk copy = {chunk.layout, chunk.definition};
    LIST_EACH (argument, chunk.arguments)
      LIST_PUSH(proof->arena, &copy.arguments, resolved(proof, &resolution, argument));
    LIST_PUSH(proof->arena, &heap.chunks, copy);
  }
  return heap;
}

Disjunction predicate_cases(Proof *proof, const Formula *formula, VariableList parameters,
                            TermList values) {
  Moment always = {NULL, proof->symbols->timeless, RANGE_INFINITY};
  Scope scope = {.now = always, .old = always};
  LIST_EACH (parameter, parameters)
    scope.bindings = scope_bind(proof, scope.bindings, parameter, values.items[parameter_index]);
  ClauseList clauses = clauses_of_formulas(proof, (FormulaList){&formula, 1, 0}, FINDING_LEMMA, "");
  Proof earnest = proof_in_earnest(proof);
  proof = &earnest;
  Translation translation =
      alternatives_of(proof, NULL, clauses, scope, BINDERS_EXISTENTIAL, SOURCE_BOUND);
  if (translation.reads_more)
    proof_lacks(proof, formula->span,
                "a predicate or lemma that reads the heap through a method or a model field is "
                "not supported");
  Disjunction cases = {0};
  LIST_EACH (alternative, translation.alternatives)
    LIST_PUSH(proof->arena, &cases, self_contained(proof, &alternative));

  return cases;
}

const Term *predicate_claim(Proof *proof, const Definition *definition) {
  const Predicate *predicate = definition->meaning;
  if (!predicate->invariant)
    return term_boolean(proof->terms, true);
  Disjunction cases =
      predicate_cases(proof, predicate->invariant, predicate->parameters, definition->parameters);
  return conjuncts_all(proof, cases.items[0].pure);
}

static Definition **definition_slot(Proof *proof, const Predicate *predicate) {
  return (Definition **)proof_memo(proof, (MemoKey){MEMO_DEFINITION, {predicate}});
}

static bool declare(Proof *proof, const Predicate *predicate) {
  Definition **slot = definition_slot(proof, predicate);
  if (*slot)
    return false;
  *slot = ARENA_NEW(proof->arena, Definition);
  **slot = (Definition){
      .name = predicate->name, .number = proof->symbols->serial++, .meaning = predicate};
  (*slot)->parameters = predicate_parameters(proof, predicate->parameters);
  return true;
}

const Definition *predicate_definition(Proof *proof, const Predicate *predicate) {
  if (!declare(proof, predicate))
    return *definition_slot(proof, predicate);
  PredicateList added = {0};
  LIST_PUSH(proof->arena, &added, predicate);
  PredicateList inner = predicates_within(proof->arena, predicate->body);
  LIST_EACH (each, inner) {
    if (declare(proof, each))
      LIST_PUSH(proof->arena, &added, each);
  }
  LIST_EACH (each, added) {
    Definition *definition = *definition_slot(proof, each);
    definition->cases =
        predicate_cases(proof, each->body, each->parameters, definition->parameters);
  }
  LIST_EACH (each, added) {
    Definition *definition = *definition_slot(proof, each);
    if (theorem_may_use_invariant(proof, each))
      definition->invariant = predicate_claim(proof, definition);
  }
  LIST_EACH (each, added)
    theorem_add_lemmas(proof, each);
  return *definition_slot(proof, predicate);
}
