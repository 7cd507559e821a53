/* rewrite.h: substitution in symbolic heaps, and other small operations on their syntax. */
#pragma once

#include "prover/heap/context.h"

typedef struct Substitution {
  TermList from;
  TermList to;
} Substitution;

/* The position of `term` in `list`, or -1. */
int terms_find(TermList list, const Term *term);

TermList terms_join(Arena *arena, TermList first, TermList second);

/* `base`, and also each of `from` to its partner in `to`. */
Substitution substitution_extend(Arena *arena, Substitution base, TermList from, TermList to);

const Term *rewrite_term(HeapProver *prover, const Term *term, Substitution substitution);
Chunk rewrite_chunk(HeapProver *prover, Arena *arena, Chunk chunk, Substitution substitution);

/* Substitutes in `heap`, and renames its existentials to `existentials`. */
SymbolicHeap rewrite_heap(HeapProver *prover, Arena *arena, SymbolicHeap heap,
                          Substitution substitution, TermList existentials);

/* As `rewrite_heap`, with new rigid variables for the existentials. */
SymbolicHeap rewrite_apart(HeapProver *prover, Arena *arena, SymbolicHeap heap,
                           Substitution substitution);

/* From the parameters of the definition of `instance` to its arguments. */
Substitution instance_arguments(Chunk instance);

/* An instance of `definition` on its own parameters. */
Chunk instance_generic(const Definition *definition);

/* Are both cells of one layout, or instances of one definition? */
bool chunk_is_like(Chunk left, Chunk right);

uint32_t chunks_count_instances(ChunkList chunks);

/* Adds the conjuncts of `fact` to `*list`, one by one. */
void conjuncts_add(Arena *arena, ConjunctList *list, const Term *fact, const void *origin);

/* A fact that two references are equal, or that they differ. */
typedef struct Literal {
  const Term *left;
  const Term *right;
  bool is_equal;
} Literal;

/* Is `fact` such a fact? If so, sets `*literal`. */
bool literal_of(const Term *fact, Literal *literal);

/* Is `term` a reference other than the constant null? */
bool term_is_address(const Term *term);

/* Adds the free variables of `heap` that `*found` lacks. Returns false, perhaps before it
 * has all, if integers as their values would not fix the meaning of `heap`. */
bool heap_collect_free(Arena *arena, SymbolicHeap heap, TermList *found);
