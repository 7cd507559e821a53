#include "prover/heap/model/pumping.h"

#include "prover/heap/formula/profile.h"
#include "prover/heap/formula/rewrite.h"
#include "prover/term/path.h"

/* A case with all its instances written out, but for `rest`. */
typedef struct Step {
  SymbolicHeap body;
  Chunk rest;
} Step;

static void join(HeapProver *prover, SymbolicHeap *heap, SymbolicHeap more) {
  LIST_APPEND(prover->arena, &heap->existentials, more.existentials);
  LIST_APPEND(prover->arena, &heap->pure, more.pure);
  LIST_APPEND(prover->arena, &heap->chunks, more.chunks);
}

/* The case of `instance`. Its first recursion stays, and any other instance ends soonest. */
static Step step_of(HeapProver *prover, SymbolicHeap written, Chunk instance) {
  SymbolicHeap body = rewrite_apart(prover, prover->arena, written, instance_arguments(instance));
  Step step = {0};
  join(prover, &step.body, (SymbolicHeap){.existentials = body.existentials, .pure = body.pure});
  LIST_EACH (chunk, body.chunks) {
    if (chunk.layout)
      LIST_PUSH(prover->arena, &step.body.chunks, chunk);
    else if (chunk.definition == instance.definition && !step.rest.definition)
      step.rest = chunk;
    else
      join(prover, &step.body, profile_sample(prover, chunk, 0, true));
  }
  return step;
}

/* The derivation of `instance` that takes the case `count` times. */
static SymbolicHeap repeated(HeapProver *prover, SymbolicHeap written, Chunk instance, int count) {
  SymbolicHeap heap = {0};
  for (; count > 0; count--) {
    Step step = step_of(prover, written, instance);
    join(prover, &heap, step.body);
    instance = step.rest;
  }
  join(prover, &heap, profile_sample(prover, instance, 0, true));
  return heap;
}

/* Adds the facts on integers to `numeric`, and returns the rest. */
static SymbolicHeap without_numbers(HeapProver *prover, SymbolicHeap heap, TermList *numeric) {
  ConjunctList others = {0};
  LIST_EACH (conjunct, heap.pure) {
    if (term_mentions_sort(prover->terms, conjunct.fact, SORT_REFERENCE))
      LIST_PUSH(prover->arena, &others, conjunct);
    else
      LIST_PUSH(prover->arena, numeric, conjunct.fact);
  }
  heap.pure = others;
  return heap;
}

/* Takes out of `terms` each of `variables` that one of them is an equation for. */
static void eliminate(HeapProver *prover, TermList terms, uint32_t fact_count, TermList variables) {
  LIST_EACH (variable, variables) {
    const Term *value = NULL;
    for (uint32_t at = 0; at < fact_count && !value && variable->sort == SORT_INTEGER; at++) {
      if (terms.items[at]->kind == TERM_EQUAL)
        value = term_solve(prover->terms, terms.items[at], variable);
    }
    for (uint32_t at = 0; value && at < terms.count; at++)
      terms.items[at] =
          term_substitute(prover->terms, terms.items[at], TERMS(variable), TERMS(value));
  }
}

/* What a step does to the integers. */
typedef struct Translation {
  IndexList positions; /* of the integer parameters */
  TermList inner;      /* a variable for each, as the recursion has it */
  TermList gains;      /* the constant that the step adds to it */
  const Term *guard;   /* over `inner`: it allows the step, whatever its other variables are */
} Translation;

static bool find_translation(HeapProver *prover, const Definition *definition, Step step,
                             Translation *found) {
  TermTable *table = prover->terms;
  TermList terms = {0};
  without_numbers(prover, step.body, &terms);
  TermList outer = {0};
  LIST_EACH (parameter, definition->parameters) {
    if (parameter->sort == SORT_REFERENCE)
      continue;
    if (parameter->sort != SORT_INTEGER)
      return false;
    const Term *inner = term_variable(table, "inner", SORT_INTEGER, RANGE_ALL);
    LIST_PUSH(prover->arena, &found->positions, parameter_index);
    LIST_PUSH(prover->arena, &found->inner, inner);
    LIST_PUSH(prover->arena, &outer, parameter);
    LIST_PUSH(prover->arena, &terms,
              term_equal(table, inner, step.rest.arguments.items[parameter_index]));
  }
  uint32_t fact_count = terms.count;
  LIST_APPEND(prover->arena, &terms, outer);
  eliminate(prover, terms, fact_count, terms_join(prover->arena, step.body.existentials, outer));
  LIST_EACH (inner, found->inner) {
    LIST_PUSH(prover->arena, &found->gains,
              term_subtract(table, terms.items[fact_count + inner_index], inner));
    if (LIST_LAST(found->gains)->kind != TERM_CONSTANT)
      return false;
  }
  found->guard = term_all(table, (TermList){.items = terms.items, .count = fact_count});
  return outer.count > 0;
}

/* The integers among `arguments`, after `count` more steps. */
static TermList shifted(HeapProver *prover, const Translation *translation, TermList arguments,
                        const Term *count) {
  TermList values = {0};
  LIST_EACH (position, translation->positions) {
    const Term *gain =
        term_multiply(prover->terms, translation->gains.items[position_index], count);
    LIST_PUSH(prover->arena, &values, term_add(prover->terms, arguments.items[position], gain));
  }
  return values;
}

static bool can_be_pumped(HeapProver *prover, SymbolicHeap written, const Definition *definition,
                          Translation *translation) {
  TermTable *table = prover->terms;
  Chunk generic = instance_generic(definition);
  Step step = step_of(prover, written, generic);
  if (!step.rest.definition || !find_translation(prover, definition, step, translation))
    return false;
  TermList numeric = {0};
  SymbolicHeap once = without_numbers(prover, repeated(prover, written, generic, 1), &numeric);
  SymbolicHeap twice =
      without_numbers(prover, repeated(prover, written, generic, 2), &(TermList){0});
  if (!shapes_are_alike(prover, definition, once, twice))
    return false;
  const Term *count = term_variable(table, "count", SORT_INTEGER, range_at_least(0));
  const Term *may_go_on = term_substitute(table, translation->guard, translation->inner,
                                          shifted(prover, translation, generic.arguments, count));
  /* The guard keeps variables of its own, so it must hold for all their values. */
  return context_knows(prover, path_assume(table, NULL, term_all(table, numeric)), may_go_on);
}

static bool pump(HeapProver *prover, Chunk instance, SymbolicHeap *result) {
  TermTable *table = prover->terms;
  LIST_EACH (written, profile_of(prover, instance.definition)->cases) {
    Translation translation = {0};
    if (!can_be_pumped(prover, written, instance.definition, &translation))
      continue;
    const Term *count = term_variable(table, "count", SORT_INTEGER, RANGE_ALL);
    TermList values = shifted(prover, &translation, instance.arguments, term_negate(table, count));
    instance.arguments = LIST_COPY(prover->arena, instance.arguments);
    LIST_EACH (position, translation.positions)
      instance.arguments.items[position] = values.items[position_index];
    join(prover, result, repeated(prover, written, instance, 1));
    conjuncts_add(prover->arena, &result->pure,
                  term_less_equal(table, term_integer(table, 0), count), NULL);
    return true;
  }
  return false;
}

bool pumping_apply(HeapProver *prover, SymbolicHeap *heap) {
  /* A longer derivation has other addresses, so they may only be compared for equality. */
  if (!heap_is_plain(without_numbers(prover, *heap, &(TermList){0})))
    return false;
  SymbolicHeap result = {0};
  join(prover, &result, (SymbolicHeap){.existentials = heap->existentials, .pure = heap->pure});
  bool has_pumped = false;
  LIST_EACH (chunk, heap->chunks) {
    if (chunk.definition && pump(prover, chunk, &result))
      has_pumped = true;
    else
      LIST_PUSH(prover->arena, &result.chunks, chunk);
  }
  *heap = result;
  return has_pumped;
}
