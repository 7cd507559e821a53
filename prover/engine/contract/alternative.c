#include "prover/engine/contract/alternative.h"

#include "prover/engine/contract/clauses.h"
#include "prover/engine/contract/predicate.h"
#include "prover/engine/contract/quantifier.h"
#include "prover/engine/state/ownership.h"

enum { MAX_ALTERNATIVES = 256, MAX_INVARIANT_DEPTH = 8 };

typedef struct Translator {
  Proof *proof;
  Scope scope;
  Binders binders;
  ValueSource source;
  Clause clause;
  uint32_t depth;
  Translation *translation;
  const Path *known;
} Translator;

/* Alternatives share their lists, so each grows a copy. */
#define EXTEND(arena, list, ...)                                                                   \
  do {                                                                                             \
    (list).capacity = 0;                                                                           \
    LIST_PUSH(arena, &(list), __VA_ARGS__);                                                        \
  } while (0)

static void translate(Translator *translator, Alternative alternative, const Formula *formula,
                      AlternativeList *results);

static const Part *part_of(const Translator *translator, const Formula *formula) {
  Part part = {translator->clause, formula};
  return arena_copy(translator->proof->arena, &part, sizeof part);
}

static const Term *term_of(Translator *translator, Alternative *alternative,
                           const Formula *formula) {
  Proof *proof = translator->proof;
  Byproducts byproducts = {0};
  Evaluator evaluator = evaluator_new(proof, translator->scope, &byproducts);
  evaluator.scope.bindings = alternative->bindings;
  evaluator.known = translator->known;
  LIST_EACH (earlier, alternative->heap.pure)
    evaluator.known = path_assume(proof->terms, evaluator.known, earlier.fact);
  const Term *value = evaluate(&evaluator, formula);
  alternative->bindings = evaluator.scope.bindings;
  LIST_EACH (read, byproducts.reads)
    EXTEND(proof->arena, alternative->reads, read);
  LIST_APPEND(proof->arena, &translator->translation->facts, byproducts.facts);
  translator->translation->reads_more |= byproducts.reads_more;
  return value;
}

static void add_conjunct(Translator *translator, Alternative *alternative, const Term *fact,
                         const Formula *formula) {
  if (!term_is_true(fact))
    EXTEND(translator->proof->arena, alternative->heap.pure,
           (Conjunct){fact, part_of(translator, formula)});
}

static bool is_binding(const Formula *pattern) {
  return pattern->kind == FORMULA_BINDER || pattern->kind == FORMULA_WILDCARD;
}

/* The value of `pattern`. `held` is what memory has in its place, if that is a cell. */
static const Term *pattern_value(Translator *translator, Alternative *alternative,
                                 const Formula *pattern, const Term *held) {
  Proof *proof = translator->proof;
  if (!is_binding(pattern))
    return term_of(translator, alternative, pattern);
  const Variable *variable = pattern->kind == FORMULA_BINDER ? pattern->variable : NULL;
  bool is_definition = translator->source == SOURCE_BOUND;
  if (variable && is_definition && scope_lookup(translator->scope.bindings, variable))
    return scope_lookup(translator->scope.bindings, variable);
  const char *name = variable ? variable->name : "_";
  Type type = type_kind_is_integer(pattern->type.kind) ? type_plain(TYPE_INTEGER) : pattern->type;
  const Term *value = held;
  if (translator->binders == BINDERS_EXISTENTIAL) {
    value = value_placeholder(proof, name, type);
    EXTEND(proof->arena, alternative->heap.existentials, value);
  } else if (!held) {
    value = value_fresh(proof, name, type, translator->source);
  }
  if (variable)
    alternative->bindings = scope_bind(proof, alternative->bindings, variable, value);
  return value;
}

static void add_chunk(Translator *translator, Alternative *alternative, Chunk chunk,
                      const Formula *formula) {
  chunk.origin = part_of(translator, formula);
  EXTEND(translator->proof->arena, alternative->heap.chunks, chunk);
}

static void add_points_to(Translator *translator, Alternative *alternative,
                          const Formula *formula) {
  Proof *proof = translator->proof;
  Place place = {formula->field, value_statics(proof)};
  if (formula->operands.count > 1)
    place.object = term_of(translator, alternative, formula->operands.items[1]);
  if (!field_is_stored(place.field) || place.field->is_keyed)
    proof_lacks(proof, formula->span, "owning a model field is not supported");
  const Term *held = translator->binders == BINDERS_VALUES
                         ? memory_read(proof, translator->scope.now.memory, place)
                         : NULL;
  const Term *value = pattern_value(translator, alternative, formula->operands.items[0], held);
  if (held)
    add_conjunct(translator, alternative, term_equal(proof->terms, held, value), formula);
  add_chunk(translator, alternative, ownership_cell(proof, place, value), formula);
}

static void add_array(Translator *translator, Alternative *alternative, const Formula *formula) {
  Proof *proof = translator->proof;
  const Formula *array = formula->operands.items[0];
  Place place = {analysis_elements(proof->analysis, array->type),
                 term_of(translator, alternative, array)};
  add_chunk(translator, alternative, ownership_cell(proof, place, NULL), formula);
}

static void add_instance(Translator *translator, Alternative *alternative, const Formula *formula) {
  Proof *proof = translator->proof;
  Chunk instance = {.definition = predicate_definition(proof, formula->predicate)};
  LIST_EACH (pattern, formula->operands)
    LIST_PUSH(proof->arena, &instance.arguments,
              pattern_value(translator, alternative, pattern, NULL));
  add_chunk(translator, alternative, instance, formula);
}

static AlternativeList translate_each(Translator *translator, AlternativeList alternatives,
                                      const Formula *formula) {
  AlternativeList results = {0};
  LIST_EACH (alternative, alternatives)
    translate(translator, alternative, formula, &results);
  if (results.count > MAX_ALTERNATIVES) {
    proof_lacks(translator->proof, formula->span, "this assertion has too many cases");
    results.count = 1;
  }
  return results;
}

/* `condition && formula`; with no formula, just the condition. */
static void translate_where(Translator *translator, Alternative alternative, const Term *condition,
                            const Formula *source, const Formula *formula,
                            AlternativeList *results) {
  if (term_is_false(condition))
    return;
  add_conjunct(translator, &alternative, condition, source);
  if (formula)
    translate(translator, alternative, formula, results);
  else
    LIST_PUSH(translator->proof->arena, results, alternative);
}

static void translate_guarded(Translator *translator, Alternative alternative, const Term *guard,
                              const Formula *formula, AlternativeList *results) {
  Proof *proof = translator->proof;
  TermTable *terms = proof->terms;
  if (term_is_true(guard) || formula_owns_heap(proof->analysis, formula)) {
    translate_where(translator, alternative, guard, formula, formula, results);
    translate_where(translator, alternative, term_not(terms, guard), formula, NULL, results);
    return;
  }
  uint32_t first_read = alternative.reads.count;
  const Term *fact = term_of(translator, &alternative, formula);
  for (uint32_t index = first_read; index < alternative.reads.count; index++) {
    Read *read = &alternative.reads.items[index];
    read->guard = term_and(terms, guard, read->guard);
  }
  add_conjunct(translator, &alternative, term_implies(terms, guard, fact), formula);
  LIST_PUSH(proof->arena, results, alternative);
}

static void translate_invariant(Translator *translator, Alternative alternative,
                                const Formula *formula, AlternativeList *results) {
  Proof *proof = translator->proof;
  const Formula *object = formula->operands.items[0];
  Translator inner = *translator;
  inner.scope.self = term_of(translator, &alternative, object);
  AlternativeList current = {0};
  LIST_PUSH(proof->arena, &current, alternative);
  if (++inner.depth > MAX_INVARIANT_DEPTH) {
    proof_lacks(proof, formula->span,
                "an invariant that owns itself is not supported: use a predicate");
    LIST_PUSH(proof->arena, results, alternative);
    return;
  }
  LIST_EACH (part, invariants_of(proof->analysis, object->type.class)->parts) {
    const Term *applies =
        invariant_applies(proof, part, object->type.class, inner.scope.self, NULL);
    AlternativeList next = {0};
    LIST_EACH (each, current)
      translate_guarded(&inner, each, applies, part.formula, &next);
    current = next;
  }
  LIST_EACH (each, current) {
    each.bindings = alternative.bindings;
    LIST_PUSH(proof->arena, results, each);
  }
}

static void translate_choice(Translator *translator, Alternative alternative,
                             const Formula *formula, AlternativeList *results) {
  const Formula **operands = formula->operands.items;
  const Term *condition = term_of(translator, &alternative, operands[0]);
  const Formula *otherwise = formula->kind == FORMULA_CONDITIONAL ? operands[2] : NULL;
  translate_where(translator, alternative, condition, operands[0], operands[1], results);
  translate_where(translator, alternative, term_not(translator->proof->terms, condition),
                  operands[0], otherwise, results);
}

/* Why `body`, all that a `\forall*` owns for one value of `variables`, is no family; or NULL. */
static const char *why_no_family(const Translator *translator, AlternativeList body,
                                 TermList variables) {
  if (translator->source == SOURCE_BOUND)
    return "`\\forall*` in a predicate or lemma is not supported";
  if (body.count != 1)
    return "the body of `\\forall*` must not have cases: put the condition in its range";
  const Alternative *only = &body.items[0];
  bool is_one_instance =
      only->heap.chunks.count == 1 && only->families.count == 0 && variables.count == 1;
  if (alternative_instance(only) && !is_one_instance)
    return "`\\forall*` of a predicate is supported with one variable and one instance";
  return NULL;
}

static void add_members(Translator *translator, Alternative *alternative, TermList variables,
                        Alternative body, const Term *range) {
  Proof *proof = translator->proof;
  TermTable *terms = proof->terms;
  Family family = {.variables = variables, .range = range};
  if (alternative_instance(&body)) {
    family.existentials = body.heap.existentials;
    family.fact = conjuncts_all(proof, body.heap.pure);
    body.heap.pure.count = 0;
  }
  LIST_EACH (conjunct, body.heap.pure) {
    conjunct.fact = term_forall(terms, variables, term_implies(terms, range, conjunct.fact));
    EXTEND(proof->arena, alternative->heap.pure, conjunct);
  }
  LIST_EACH (chunk, body.heap.chunks) {
    family.member = chunk;
    family.member.arguments.count = chunk.layout ? 1 : chunk.arguments.count;
    EXTEND(proof->arena, alternative->families, family);
  }
  LIST_EACH (inner, body.families) {
    TermList own = inner.variables;
    inner.variables = LIST_COPY(proof->arena, variables);
    LIST_APPEND(proof->arena, &inner.variables, own);
    inner.range = term_and(terms, range, inner.range);
    EXTEND(proof->arena, alternative->families, inner);
  }
}

static void add_guarded_reads(Proof *proof, Alternative *alternative, ReadList reads,
                              const Term *guard) {
  LIST_EACH (read, reads) {
    read.guard = term_and(proof->terms, guard, read.guard);
    EXTEND(proof->arena, alternative->reads, read);
  }
}

static void add_family(Translator *translator, Alternative *alternative, const Formula *formula) {
  Proof *proof = translator->proof;
  TermTable *terms = proof->terms;
  const Formula *body = formula->operands.items[1];
  Translator inner = *translator;
  inner.binders =
      predicates_within(proof->arena, body).count > 0 ? BINDERS_EXISTENTIAL : BINDERS_VALUES;
  Scope scope = translator->scope;
  scope.bindings = alternative->bindings;
  TermList variables = {0};
  const Term *is_typed = quantifier_bind(proof, &scope, formula, &variables);
  LIST_EACH (earlier, alternative->heap.pure)
    inner.known = path_assume(terms, inner.known, earlier.fact);
  inner.known = path_assume(terms, inner.known, is_typed);
  uint32_t first_fact = translator->translation->facts.count;
  Alternative ranging = {.bindings = scope.bindings};
  const Term *range =
      term_and(terms, is_typed, term_of(&inner, &ranging, formula->operands.items[0]));
  inner.known = path_assume(terms, inner.known, range);
  AlternativeList members = {0};
  translate(&inner, (Alternative){.bindings = scope.bindings}, body, &members);
  Byproducts gathered = {.facts = translator->translation->facts};
  Evaluator generaliser = evaluator_new(proof, scope, &gathered);
  quantifier_generalise_facts(&generaliser, first_fact, variables);
  const char *reason = why_no_family(translator, members, variables);
  if (reason) {
    proof_lacks(proof, formula->span, reason);
    return;
  }
  add_guarded_reads(proof, alternative, ranging.reads, is_typed);
  add_guarded_reads(proof, alternative, members.items[0].reads, range);
  add_members(translator, alternative, variables, members.items[0], range);
}

static void translate(Translator *translator, Alternative alternative, const Formula *formula,
                      AlternativeList *results) {
  Proof *proof = translator->proof;
  const Formula **operands = formula->operands.items;
  if (formula->kind == FORMULA_AND || formula->kind == FORMULA_SEPARATE) {
    AlternativeList lefts = {0};
    translate(translator, alternative, operands[0], &lefts);
    LIST_APPEND(proof->arena, results, translate_each(translator, lefts, operands[1]));
    return;
  }
  if (!formula_owns_heap(proof->analysis, formula)) {
    const Term *fact = term_of(translator, &alternative, formula);
    add_conjunct(translator, &alternative, fact, formula);
  } else if (formula->kind == FORMULA_OR) {
    translate(translator, alternative, operands[0], results);
    translate(translator, alternative, operands[1], results);
    return;
  } else if (formula->kind == FORMULA_IMPLIES || formula->kind == FORMULA_CONDITIONAL) {
    translate_choice(translator, alternative, formula, results);
    return;
  } else if (formula->kind == FORMULA_INVARIANT_FOR) {
    translate_invariant(translator, alternative, formula, results);
    return;
  } else if (formula->kind == FORMULA_POINTS_TO) {
    add_points_to(translator, &alternative, formula);
  } else if (formula->kind == FORMULA_OWNS_ARRAY) {
    add_array(translator, &alternative, formula);
  } else if (formula->kind == FORMULA_PREDICATE) {
    add_instance(translator, &alternative, formula);
  } else if (formula->kind == FORMULA_FORALL) {
    add_family(translator, &alternative, formula);
  } else if (formula->kind != FORMULA_EMPTY_HEAP) {
    proof_lacks(proof, formula->span, "ownership is not supported within an expression");
  }
  LIST_PUSH(proof->arena, results, alternative);
}

static bool is_contradictory(const Alternative *alternative) {
  LIST_EACH (conjunct, alternative->heap.pure) {
    if (term_is_false(conjunct.fact))
      return true;
  }
  return false;
}

/* Drops the alternatives that plainly fail, but keeps one to explain a failure with. */
static AlternativeList without_contradictions(Proof *proof, AlternativeList alternatives) {
  AlternativeList kept = {0};
  LIST_EACH (alternative, alternatives) {
    if (!is_contradictory(&alternative))
      LIST_PUSH(proof->arena, &kept, alternative);
  }
  if (kept.count == 0)
    LIST_PUSH(proof->arena, &kept, alternatives.items[0]);
  return kept;
}

Translation alternatives_of(Proof *proof, const Path *known, ClauseList clauses, Scope scope,
                            Binders binders, ValueSource source) {
  Translation translation = {0};
  Translator translator = {proof,         scope, binders, source, .translation = &translation,
                           .known = known};
  AlternativeList current = {0};
  LIST_PUSH(proof->arena, &current, (Alternative){.bindings = scope.bindings});
  LIST_EACH (clause, clauses) {
    translator.clause = clause;
    AlternativeList next = {0};
    LIST_EACH (alternative, current)
      translate_guarded(&translator, alternative, clause.guard, clause.formula, &next);
    current = without_contradictions(proof, next);
    if (current.count > MAX_ALTERNATIVES) {
      proof_lacks(proof, clause.formula->span, "this assertion has too many cases");
      current.count = 1;
    }
  }
  translation.alternatives = current;
  return translation;
}

/* That the cells of the family at `position` exist, and differ from all others. */
static const Term *family_pure_part(Proof *proof, const Alternative *alternative,
                                    uint32_t position) {
  TermTable *terms = proof->terms;
  const Family *family = &alternative->families.items[position];
  const Term *fact = family_is_injective(proof, family);
  for (uint32_t earlier = 0; earlier < position; earlier++)
    fact = term_and(terms, fact,
                    families_are_apart(proof, family, &alternative->families.items[earlier]));
  LIST_EACH (chunk, alternative->heap.chunks) {
    Family single = {.range = term_boolean(terms, true), .member = chunk};
    fact = term_and(terms, fact, families_are_apart(proof, family, &single));
  }
  return fact;
}

ConjunctList alternative_pure_part(Proof *proof, const Alternative *alternative) {
  ConjunctList conjuncts = {0};
  ChunkList chunks = alternative->heap.chunks;
  LIST_EACH (chunk, chunks) {
    if (!chunk.layout)
      continue;
    const Term *address = chunk.arguments.items[0];
    const Term *is_apart = value_is_non_null(proof, address);
    for (uint32_t earlier = 0; earlier < chunk_index; earlier++) {
      if (chunks.items[earlier].layout == chunk.layout)
        is_apart = term_and(
            proof->terms, is_apart,
            term_distinct(proof->terms, address, chunks.items[earlier].arguments.items[0]));
    }
    LIST_PUSH(proof->arena, &conjuncts, (Conjunct){is_apart, chunk.origin});
  }
  LIST_EACH (family, alternative->families) {
    if (family.member.layout)
      LIST_PUSH(
          proof->arena, &conjuncts,
          (Conjunct){family_pure_part(proof, alternative, family_index), family.member.origin});
  }
  LIST_APPEND(proof->arena, &conjuncts, alternative->heap.pure);
  return conjuncts;
}

const Chunk *alternative_instance(const Alternative *alternative) {
  LIST_EACH (chunk, alternative->heap.chunks) {
    if (chunk.definition)
      return &alternative->heap.chunks.items[chunk_index];
  }
  LIST_EACH (family, alternative->families) {
    if (family.member.definition)
      return &alternative->families.items[family_index].member;
  }
  return NULL;
}

const Term *conjuncts_all(Proof *proof, ConjunctList conjuncts) {
  TermList facts = {0};
  LIST_EACH (conjunct, conjuncts)
    LIST_PUSH(proof->arena, &facts, conjunct.fact);
  return term_all(proof->terms, facts);
}
