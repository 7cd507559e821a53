#include "prover/heap/lemma/conjecture.h"

#include "prover/heap/lemma/induction.h"
#include "prover/heap/lemma/invariant.h"

enum { MOST_CONJECTURES_TRIED = 10, MOST_CHUNKS = 24 };

typedef struct Generalisation {
  HeapProver *prover;
  const Sequent *sequent;
  bool has_sizes;     /* the arguments of each owned instance fix its size */
  TermList variables; /* all that have been numbered */
  TermList existentials;
  Substitution naming;
} Generalisation;

static const Term *add_variable(Generalisation *general, Sort sort) {
  const Term *variable = context_numbered(general->prover, sort, general->variables.count);
  LIST_PUSH(general->prover->arena, &general->variables, variable);
  return variable;
}

/* A ground term becomes a parameter, and an open variable an existential. */
static const Term *name(Generalisation *general, const Term *term) {
  HeapProver *prover = general->prover;
  if (term->sort == SORT_REFERENCE)
    term = aliases_canonical(general->sequent->aliases, term);
  int known = terms_find(general->naming.from, term);
  if (known >= 0)
    return general->naming.to.items[known];
  if (term->sort == SORT_REFERENCE && !term_is_address(term))
    return term;
  bool is_ground = context_is_ground(prover, term);
  if (!is_ground && !term_is_variable(term)) {
    TermList operands = LIST_COPY(prover->arena, term->operands);
    LIST_EACH (operand, term->operands)
      operands.items[operand_index] =
          operand->kind == TERM_CONSTANT ? operand : name(general, operand);
    return term_rebuild(prover->terms, term, operands);
  }
  const Term *variable = add_variable(general, term->sort);
  LIST_PUSH(prover->arena, &general->naming.from, term);
  LIST_PUSH(prover->arena, &general->naming.to, variable);
  if (!is_ground)
    LIST_PUSH(prover->arena, &general->existentials, variable);
  return variable;
}

static ChunkList name_chunks(Generalisation *general, ChunkList chunks) {
  HeapProver *prover = general->prover;
  ChunkList named = {0};
  LIST_EACH (chunk, chunks) {
    uint64_t measuring =
        chunk.definition && general->has_sizes ? invariant_measuring(prover, chunk.definition) : 0;
    Chunk copy = {chunk.layout, chunk.definition};
    LIST_EACH (argument, chunk.arguments) {
      bool is_measuring = argument_index < 64 && (measuring >> argument_index & 1);
      LIST_PUSH(prover->arena, &copy.arguments,
                is_measuring ? add_variable(general, SORT_INTEGER) : name(general, argument));
    }
    LIST_PUSH(prover->arena, &named, copy);
  }
  return named;
}

/* The obligations on the existentials belong to the conclusion. */
static ConjunctList name_obligations(Generalisation *general, ConjunctList obligations) {
  HeapProver *prover = general->prover;
  ConjunctList named = {0};
  LIST_EACH (obligation, obligations) {
    TermList open = {0};
    context_collect_open(prover, prover->scratch, obligation.fact, &open);
    bool is_relevant = false;
    LIST_EACH (variable, open)
      is_relevant |= terms_find(general->naming.from, variable) >= 0;
    if (is_relevant)
      conjuncts_add(prover->arena, &named, name(general, obligation.fact), NULL);
  }
  return named;
}

/* The order that the sequent knows between the integers that have become parameters. */
static void add_known_order(Generalisation *general, ConjunctList *guard) {
  HeapProver *prover = general->prover;
  TermTable *terms = prover->terms;
  Substitution naming = general->naming;
  LIST_EACH (low, naming.from) {
    LIST_EACH (high, naming.from) {
      if (low == high || low->sort != SORT_INTEGER || high->sort != SORT_INTEGER ||
          !context_is_ground(prover, low) || !context_is_ground(prover, high) ||
          !sequent_knows(prover, general->sequent, term_less_equal(terms, low, high)))
        continue;
      bool is_strict = sequent_knows(prover, general->sequent, term_less(terms, low, high));
      const Term *least =
          term_add(terms, naming.to.items[low_index], term_integer(terms, is_strict));
      conjuncts_add(prover->arena, guard,
                    term_less_equal(terms, least, naming.to.items[high_index]), NULL);
    }
  }
}

static Rule *generalise(HeapProver *prover, const Sequent *sequent, DeadEnd dead_end,
                        bool keeps_order) {
  Generalisation general = {prover, sequent, .has_sizes = true};
  LIST_EACH (chunk, dead_end.owned)
    general.has_sizes &= chunk.layout || invariant_measuring(prover, chunk.definition);
  SymbolicHeap premise = {.chunks = name_chunks(&general, dead_end.owned)};
  SymbolicHeap conclusion = {.chunks = name_chunks(&general, dead_end.goal.chunks)};
  conclusion.pure = name_obligations(&general, dead_end.goal.pure);
  conclusion.existentials = general.existentials;
  if (keeps_order)
    add_known_order(&general, &premise.pure);
  conjuncts_add(prover->arena, &premise.pure,
                invariant_balance(prover, premise.chunks, conclusion.chunks, &general.variables),
                NULL);
  TermList parameters = {0};
  LIST_EACH (variable, general.variables) {
    if (terms_find(general.existentials, variable) < 0)
      LIST_PUSH(prover->arena, &parameters, variable);
  }
  return rule_new(prover, parameters, premise, conclusion);
}

static bool is_reached(const Sequent *sequent, Chunk chunk, TermList references) {
  LIST_EACH (reference, references) {
    LIST_EACH (argument, chunk.arguments) {
      if (term_is_address(argument) && aliases_are_equal(sequent->aliases, argument, reference))
        return true;
      if (chunk.layout)
        break;
    }
  }
  return false;
}

/* Where a frame may be left over, only what can be reached from the goal takes part. */
static ChunkList reachable_part(Arena *arena, const Sequent *sequent, DeadEnd dead_end) {
  TermList references = {0};
  LIST_EACH (chunk, dead_end.goal.chunks)
    LIST_APPEND(arena, &references, chunk.arguments);
  ChunkList reached = {0};
  for (ChunkList others = dead_end.owned;;) {
    ChunkList still = {0};
    LIST_EACH (chunk, others) {
      bool is_in = is_reached(sequent, chunk, references);
      LIST_PUSH(arena, is_in ? &reached : &still, chunk);
      if (is_in)
        LIST_APPEND(arena, &references, chunk.arguments);
    }
    if (still.count == others.count)
      return reached;
    others = still;
  }
}

static uint32_t weight_of(const DeadEnd *dead_end) {
  return dead_end->owned.count + dead_end->goal.chunks.count;
}

static int compare_weights(gconstpointer left, gconstpointer right, gpointer unused) {
  (void)unused;
  return (int)weight_of(left) - (int)weight_of(right);
}

/* Within an induction, a heavier conjecture would only put off the problem. */
static bool is_promising(MatchRequest request, const DeadEnd *dead_end) {
  uint32_t heaviest = request.hypothesis ? rule_weight(request.hypothesis) : MOST_CHUNKS;
  return chunks_count_instances(dead_end->owned) > 0 && dead_end->goal.chunks.count > 0 &&
         weight_of(dead_end) <= heaviest;
}

/* The match that takes the conjecture on trust counts only once that is proved. */
static bool try_conjecture(HeapProver *prover, MatchRequest request, Rule *rule,
                           MatchResult *result) {
  request.trial = rule;
  *result = match_run(prover, request);
  if (!result->is_found || !conjecture_prove(prover, rule))
    return false;
  LIST_PUSH(prover->arena, &prover->lemmas, rule);
  return true;
}

bool conjecture_lemma(HeapProver *prover, MatchRequest request, const MatchResult *failed,
                      MatchResult *result) {
  LIST(DeadEnd) dead_ends = {0};
  LIST_EACH (dead_end, failed->dead_ends) {
    if (!request.is_exact)
      dead_end.owned = reachable_part(prover->scratch, request.sequent, dead_end);
    if (is_promising(request, &dead_end))
      LIST_PUSH(prover->scratch, &dead_ends, dead_end);
  }
  g_qsort_with_data(dead_ends.items, (gint)dead_ends.count, sizeof(DeadEnd), compare_weights, NULL);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  LIST_EACH (dead_end, dead_ends) {
    for (int keeps_order = 0; keeps_order <= 1; keeps_order++) {
      if (g_hash_table_size(seen) == MOST_CONJECTURES_TRIED || context_is_spent(prover))
        return false;
      Rule *rule = generalise(prover, request.sequent, dead_end, keeps_order);
      if (conjecture_status(prover, rule) == CONJECTURE_UNTRIED &&
          g_hash_table_add(seen, rule_key(prover->scratch, rule)) &&
          try_conjecture(prover, request, rule, result))
        return true;
    }
  }
  return false;
}
