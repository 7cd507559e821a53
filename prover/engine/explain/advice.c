#include "prover/engine/explain/advice.h"

#include "prover/analysis/field_set.h"
#include "prover/analysis/specification.h"
#include "prover/engine/state/obligation.h"
#include "prover/engine/state/value.h"

/* The values with serial numbers from `first` to `last`, and what left them unknown. */
struct Forgetting {
  uint32_t first;
  uint32_t last;
  const Site *site;
  const Method *callee; /* NULL for a loop */
};

/* Only a contract that the user wrote can be mended by more of them. */
static bool gives_advice(const Proof *proof) {
  return proof->policy.proves_required && obligations_are_checked(proof);
}

void advice_note_call(Proof *proof, uint32_t serial, const Site *site, const Method *callee) {
  if (!gives_advice(proof) || serial == proof->symbols->serial)
    return;
  Forgetting forgetting = {
      .first = serial, .last = proof->symbols->serial, .site = site, .callee = callee};
  LIST_PUSH(proof->arena, &proof->symbols->forgettings,
            arena_copy(proof->arena, &forgetting, sizeof forgetting));
}

void advice_note_loop(Proof *proof, uint32_t serial, const Site *site) {
  advice_note_call(proof, serial, site, NULL);
}

void advice_note_erased_cast(Proof *proof, const Site *site, Type type) {
  if (gives_advice(proof))
    *proof_memo(proof, (MemoKey){MEMO_ERASED_CAST, {site}}) = type_name(proof->arena, type);
}

/* The innermost one. A memory has the number at which it was made, and any other value the next. */
static const Forgetting *forgetting_of(Proof *proof, const Provenance *provenance) {
  if (provenance->source != SOURCE_CALLEE && provenance->source != SOURCE_LOCAL)
    return NULL;
  uint32_t serial = provenance->field ? provenance->serial : provenance->serial - 1;
  LIST_EACH (forgetting, proof->symbols->forgettings) {
    if (forgetting->first <= serial && serial < forgetting->last &&
        (forgetting->callee != NULL) == (provenance->source == SOURCE_CALLEE))
      return forgetting;
  }
  return NULL;
}

typedef struct Blame {
  Proof *proof;
  GHashTable *seen;
  const Forgetting *forgetting;
  const Term *value;
} Blame;

static bool is_in_model(Proof *proof, const Term *condition, bool truth) {
  const Term *value = obligation_model_value(proof, condition);
  return value && term_is_true(value) == truth;
}

/* Follows the parts of `term` that give it its value in the model. */
static void trace(Blame *blame, const Term *term) {
  enum { MAX_PARTS = 400 };
  Proof *proof = blame->proof;
  if (g_hash_table_size(blame->seen) == MAX_PARTS || !g_hash_table_add(blame->seen, (void *)term))
    return;
  const Provenance *provenance =
      term->kind == TERM_APPLY ? value_provenance(proof, term->symbol) : NULL;
  const Forgetting *forgetting = provenance ? forgetting_of(proof, provenance) : NULL;
  if (forgetting && (!blame->forgetting || forgetting->first > blame->forgetting->first)) {
    blame->forgetting = forgetting;
    blame->value = term;
  }
  const Term **operands = term->operands.items;
  for (int truth = 0; term->kind == TERM_IF && truth < 2; truth++) {
    if (is_in_model(proof, operands[0], truth)) {
      trace(blame, operands[truth ? 1 : 2]);
      return;
    }
  }
  LIST_EACH (operand, term->operands) {
    if ((term->kind == TERM_OR || term->kind == TERM_AND) &&
        is_in_model(proof, operand, term->kind == TERM_OR)) {
      trace(blame, operand);
      return;
    }
  }
  LIST_EACH (operand, term->operands)
    trace(blame, operand);
}

static const char *value_in_words(Proof *proof, const Term *value) {
  const Field *field = value_provenance(proof, value->symbol)->field;
  if (field && field_is_unnamed(field))
    return "other locations";
  if (field && analysis_is_elements(proof->analysis, field))
    return "the elements of arrays";
  if (g_str_equal(value->symbol->name, "temporary"))
    return "its own variables";
  return arena_format(proof->arena, "`%s`", value->symbol->name);
}

static bool states_frame(const Specification *specification) {
  bool does = specification->is_pure || specification->is_closed;
  LIST_EACH (promise, specification->promises)
    does |= promise->written->assignable.is_given;
  return does;
}

/* NULL where the contract is not the user's to change. */
static const char *advice_on_call(Proof *proof, const Method *callee, const Term *value) {
  Arena *arena = proof->sink->arena;
  const Specification *specification = specification_of(proof->analysis, callee);
  const char *title = method_title(proof->arena, callee);
  if (specification_is_librarys(callee))
    return NULL;
  if (!specification->has_contract)
    return arena_format(arena, "`%s` is known only roughly here: give it a contract%s", title,
                        callee->origin == ORIGIN_GIVEN ? "" : " in a `.spec` file");
  if (term_list_has(proof->symbols->thrown, value))
    return arena_format(
        arena, "the contract of `%s` lets it throw: catch that, or say when in `signals`", title);
  if (!value_provenance(proof, value->symbol)->field)
    return arena_format(
        arena, "only the contract of `%s` says what it returns: add to its `ensures`", title);
  if (!states_frame(specification))
    return arena_format(arena,
                        "`%s` may change %s, like anything else: give it an `assignable` clause",
                        title, value_in_words(proof, value));
  return arena_format(arena, "`%s` may change %s: say how in its `ensures`", title,
                      value_in_words(proof, value));
}

void advice_add(Proof *proof, Finding *finding, State state, const Term *goal) {
  if (!gives_advice(proof))
    return;
  bool is_escape = finding->kind == FINDING_EXCEPTION;
  const Site *thrown = is_escape ? obligation_site(proof, state) : NULL;
  const char *cast = thrown ? *proof_memo(proof, (MemoKey){MEMO_ERASED_CAST, {thrown}}) : NULL;
  if (cast) {
    finding->hint = arena_format(proof->sink->arena,
                                 "generics hide a cast to `%s` here: say in `requires` or an "
                                 "invariant that the value is an `instanceof %s`",
                                 cast, cast);
    return;
  }
  /* What may change is the fault itself, not a lack of knowledge. */
  if (finding->kind == FINDING_FRAME || finding->kind == FINDING_STRONG ||
      finding->kind == FINDING_RELAXED)
    return;
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Blame blame = {.proof = proof, .seen = seen};
  trace(&blame, goal);
  /* The test that led to the exception is among the newest facts. */
  enum { NEWEST_FACTS = 4 };
  const Path *path = is_escape ? state.path : NULL;
  for (int count = 0; path && !blame.forgetting && count < NEWEST_FACTS; count++) {
    trace(&blame, path->fact);
    path = path->parent;
  }
  if (!blame.forgetting)
    return;
  const Site *site = blame.forgetting->site;
  if (blame.forgetting->callee) {
    finding->hint = advice_on_call(proof, blame.forgetting->callee, blame.value);
  } else if (site->callee) {
    finding->hint = arena_format(
        proof->sink->arena,
        "a loop in `%s` changes %s: give that method a contract, or the loop a `loop_invariant`",
        method_title(proof->arena, site->callee), value_in_words(proof, blame.value));
  } else {
    finding->hint =
        arena_format(proof->sink->arena,
                     "the loop changes %s: say in a `loop_invariant` what holds in each round",
                     value_in_words(proof, blame.value));
    if (site->span.start != finding->span.start)
      proof_note(proof, finding, site->span, "this loop");
  }
}
