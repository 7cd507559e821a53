#include "prover/heap/lemma/rule.h"

/* Does `rule` only change the arguments of one instance, as when it widens a bound? Folding
 * its premise would repeat the fold of its conclusion, so it is best anchored. */
static bool is_weakening(const Rule *rule) {
  return !rule_is_informative(rule) && rule->premise.chunks.count == 1 && rule_weight(rule) == 2 &&
         rule->premise.chunks.items[0].definition &&
         chunk_is_like(rule->premise.chunks.items[0], rule->conclusion.items[0].chunks.items[0]);
}

RuleList rule_list_of_lemma(HeapProver *prover, const HeapLemma *lemma) {
  RuleList rules = {0};
  LIST_EACH (premise, lemma->premise) {
    Rule *rule = ARENA_NEW(prover->arena, Rule);
    *rule = (Rule){terms_join(prover->arena, lemma->parameters, premise.existentials),
                   {.chunks = premise.chunks, .pure = premise.pure},
                   lemma->conclusion,
                   NO_ANCHOR};
    if (is_weakening(rule))
      rule->anchor = 0;
    LIST_PUSH(prover->arena, &rules, rule);
  }
  return rules;
}

void heap_add_lemma(HeapProver *prover, const HeapLemma *lemma) {
  LIST_APPEND(prover->arena, &prover->lemmas, rule_list_of_lemma(prover, lemma));
}

Rule *rule_new(HeapProver *prover, TermList parameters, SymbolicHeap premise,
               SymbolicHeap conclusion) {
  Rule *rule = ARENA_NEW(prover->arena, Rule);
  *rule = (Rule){parameters, premise, .anchor = NO_ANCHOR};
  LIST_PUSH(prover->arena, &rule->conclusion, conclusion);
  return rule;
}

bool rule_is_informative(const Rule *rule) {
  return rule->conclusion.count != 1 || rule->conclusion.items[0].existentials.count > 0 ||
         rule->conclusion.items[0].pure.count > 0;
}

uint32_t rule_weight(const Rule *rule) {
  uint32_t weight = rule->premise.chunks.count;
  LIST_EACH (conclusion, rule->conclusion)
    weight += conclusion.chunks.count;
  return weight;
}

static void append_terms(GString *key, TermList terms) {
  LIST_EACH (term, terms)
    g_string_append_printf(key, " %u", term->id);
}

static void append_heap(GString *key, SymbolicHeap heap) {
  g_string_append_c(key, '|');
  append_terms(key, heap.existentials);
  LIST_EACH (chunk, heap.chunks) {
    g_string_append_printf(key, "*%p%p", (const void *)chunk.layout,
                           (const void *)chunk.definition);
    append_terms(key, chunk.arguments);
  }
  LIST_EACH (conjunct, heap.pure)
    g_string_append_printf(key, "&%u", conjunct.fact->id);
}

char *rule_key(Arena *arena, const Rule *rule) {
  g_autoptr(GString) key = g_string_new(NULL);
  append_heap(key, rule->premise);
  LIST_EACH (conclusion, rule->conclusion)
    append_heap(key, conclusion);
  LIST_EACH (exclusion, rule->outside)
    g_string_append_printf(key, "!%p %u", (const void *)exclusion.layout, exclusion.address->id);
  return arena_text(arena, key->str, key->len);
}
