#include "prover/heap/formula/rewrite.h"

int terms_find(TermList list, const Term *term) {
  for (uint32_t at = 0; at < list.count; at++) {
    if (list.items[at] == term)
      return (int)at;
  }
  return -1;
}

TermList terms_join(Arena *arena, TermList first, TermList second) {
  uint32_t count = first.count + second.count;
  TermList both = {ARENA_ARRAY(arena, const Term *, count), 0, count};
  LIST_APPEND(arena, &both, first);
  LIST_APPEND(arena, &both, second);
  return both;
}

Substitution substitution_extend(Arena *arena, Substitution base, TermList from, TermList to) {
  if (from.count == 0)
    return base;
  return (Substitution){terms_join(arena, from, base.from), terms_join(arena, to, base.to)};
}

const Term *rewrite_term(HeapProver *prover, const Term *term, Substitution substitution) {
  int at = terms_find(substitution.from, term);
  if (at >= 0)
    return substitution.to.items[at];
  if (term->operands.count == 0 || substitution.from.count == 0)
    return term;
  return term_substitute(prover->terms, term, substitution.from, substitution.to);
}

Chunk rewrite_chunk(HeapProver *prover, Arena *arena, Chunk chunk, Substitution substitution) {
  chunk.arguments = LIST_COPY(arena, chunk.arguments);
  LIST_EACH (argument, chunk.arguments)
    chunk.arguments.items[argument_index] = rewrite_term(prover, argument, substitution);
  return chunk;
}

SymbolicHeap rewrite_heap(HeapProver *prover, Arena *arena, SymbolicHeap heap,
                          Substitution substitution, TermList existentials) {
  substitution = substitution_extend(arena, substitution, heap.existentials, existentials);
  SymbolicHeap result = {existentials, LIST_COPY(arena, heap.chunks)};
  LIST_EACH (chunk, heap.chunks)
    result.chunks.items[chunk_index] = rewrite_chunk(prover, arena, chunk, substitution);
  LIST_EACH (conjunct, heap.pure) {
    const Term *fact = rewrite_term(prover, conjunct.fact, substitution);
    conjuncts_add(arena, &result.pure, fact, conjunct.origin);
  }
  return result;
}

SymbolicHeap rewrite_apart(HeapProver *prover, Arena *arena, SymbolicHeap heap,
                           Substitution substitution) {
  return rewrite_heap(prover, arena, heap, substitution,
                      context_rigid_copies(prover, heap.existentials));
}

Substitution instance_arguments(Chunk instance) {
  return (Substitution){instance.definition->parameters, instance.arguments};
}

Chunk instance_generic(const Definition *definition) {
  return (Chunk){.definition = definition, .arguments = definition->parameters};
}

bool chunk_is_like(Chunk left, Chunk right) {
  return left.layout == right.layout && left.definition == right.definition;
}

void conjuncts_add(Arena *arena, ConjunctList *list, const Term *fact, const void *origin) {
  if (fact->kind == TERM_AND) {
    LIST_EACH (operand, fact->operands)
      conjuncts_add(arena, list, operand, origin);
  } else if (!term_is_true(fact)) {
    LIST_PUSH(arena, list, (Conjunct){fact, origin});
  }
}

bool literal_of(const Term *fact, Literal *literal) {
  const Term *atom = fact->kind == TERM_NOT ? fact->operands.items[0] : fact;
  if (atom->kind != TERM_EQUAL || atom->operands.items[0]->sort != SORT_REFERENCE)
    return false;
  *literal = (Literal){atom->operands.items[0], atom->operands.items[1], atom == fact};
  return true;
}

bool term_is_address(const Term *term) {
  return term->sort == SORT_REFERENCE && !(term->kind == TERM_CONSTANT && term->integer == 0);
}

static bool collect_variables(Arena *arena, const Term *term, TermList bound, TermList *found) {
  if (term->sort != SORT_BOOLEAN && term->sort != SORT_INTEGER && term->sort != SORT_REFERENCE)
    return false;
  if (term_is_variable(term) && terms_find(bound, term) < 0 && terms_find(*found, term) < 0)
    LIST_PUSH(arena, found, term);
  bool is_evaluable = term->kind != TERM_APPLY || term_is_variable(term);
  LIST_EACH (operand, term->operands)
    is_evaluable = is_evaluable && collect_variables(arena, operand, bound, found);
  return is_evaluable;
}

bool heap_collect_free(Arena *arena, SymbolicHeap heap, TermList *found) {
  bool is_evaluable = true;
  LIST_EACH (conjunct, heap.pure)
    is_evaluable &= collect_variables(arena, conjunct.fact, heap.existentials, found);
  LIST_EACH (chunk, heap.chunks) {
    LIST_EACH (argument, chunk.arguments)
      is_evaluable &= collect_variables(arena, argument, heap.existentials, found);
  }
  return is_evaluable;
}

uint32_t chunks_count_instances(ChunkList chunks) {
  uint32_t count = 0;
  LIST_EACH (chunk, chunks)
    count += chunk.definition != NULL;
  return count;
}
