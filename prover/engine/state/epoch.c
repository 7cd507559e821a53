#include "prover/engine/state/epoch.h"

#include "prover/engine/state/value.h"

Epoch epoch_now(Proof *proof) {
  const Symbol *marker = term_symbol(proof->terms, "epoch", SORT_BOOLEAN, RANGE_ALL);
  return (Epoch){++proof->symbols->serial, marker->id, proof->symbols->clock};
}

/* A memory's symbols are made on first need, so their provenance tells their age. */
static bool is_earlier(Proof *proof, Epoch epoch, const Symbol *symbol) {
  const Provenance *provenance = value_provenance(proof, symbol);
  return provenance ? provenance->serial < epoch.serial : symbol->id < epoch.symbol;
}

static bool is_fixed(Proof *proof, Epoch epoch, const Term *term, GHashTable *accepted) {
  if (!g_hash_table_add(accepted, (void *)term))
    return true;
  if (term->kind == TERM_CONSTANT)
    return term->sort != SORT_REFERENCE || term->integer <= epoch.clock;
  if (term->kind == TERM_APPLY && !is_earlier(proof, epoch, term->symbol))
    return false;
  LIST_EACH (operand, term->operands) {
    if (!is_fixed(proof, epoch, operand, accepted))
      return false;
  }
  return true;
}

bool epoch_fixes(Proof *proof, Epoch epoch, const Term *term, TermList variables) {
  g_autoptr(GHashTable) accepted = g_hash_table_new(NULL, NULL);
  LIST_EACH (variable, variables)
    g_hash_table_add(accepted, (void *)variable);
  return is_fixed(proof, epoch, term, accepted);
}
