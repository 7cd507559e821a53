#include "prover/heap/lemma/quotient.h"

#include "prover/heap/formula/segment.h"
#include "prover/heap/lemma/induction.h"
#include "prover/heap/lemma/invariant.h"
#include "prover/term/term_sequence.h"

enum { SAMPLE_DEPTH = 2, STEPS_FOR_EXPLORING = 3000, MOST_GUARDS = 24 };

/* A guess under construction, from one way in which `whole` covers a sample of `part`. */
typedef struct Guess {
  HeapProver *prover;
  const Sequent *sample; /* knows the sample's literals only */
  const Path *facts;     /* all that holds of the sample */
  Chunk part;
  TermList parameters;
  Substitution naming; /* from terms of the sample and open variables, to parameters */
  TermList loose;      /* parameters for values that a guard has yet to tie down */
} Guess;

static const Term *add_parameter(Guess *guess, Sort sort) {
  const Term *parameter = context_numbered(guess->prover, sort, guess->parameters.count);
  LIST_PUSH(guess->prover->arena, &guess->parameters, parameter);
  return parameter;
}

static const Term *add_named(Guess *guess, const Term *term) {
  const Term *parameter = add_parameter(guess, term->sort);
  LIST_PUSH(guess->prover->arena, &guess->naming.from, term);
  LIST_PUSH(guess->prover->arena, &guess->naming.to, parameter);
  return parameter;
}

/* The parameter for a reference, or null; NULL if the reference lies inside the sample. */
static const Term *name_reference(Guess *guess, const Term *term) {
  const Aliases *aliases = guess->sample->aliases;
  LIST_EACH (named, guess->naming.from) {
    if (aliases_are_equal(aliases, named, term))
      return guess->naming.to.items[named_index];
  }
  if (!context_is_ground(guess->prover, term))
    return add_named(guess, term);
  return aliases_find(aliases, term) == ALIAS_NULL || !term_is_address(term)
             ? term_null(guess->prover->terms)
             : NULL;
}

static const Term *name_value(Guess *guess, const Term *term, bool is_measuring) {
  HeapProver *prover = guess->prover;
  int known = terms_find(guess->naming.from, term);
  if (known >= 0)
    return guess->naming.to.items[known];
  bool is_ground = context_is_ground(prover, term);
  LIST_EACH (argument, guess->part.arguments) {
    if (is_ground && !is_measuring && argument->sort == term->sort &&
        context_knows(prover, guess->facts, term_equal(prover->terms, argument, term)))
      return guess->parameters.items[argument_index];
  }
  const Term *parameter = add_named(guess, term);
  if (!is_measuring)
    LIST_PUSH(prover->arena, &guess->loose, parameter);
  return parameter;
}

static bool name_arguments(Guess *guess, Chunk *instance, bool has_sizes) {
  uint64_t measuring = has_sizes ? invariant_measuring(guess->prover, instance->definition) : 0;
  instance->arguments = LIST_COPY(guess->prover->arena, instance->arguments);
  LIST_EACH (argument, instance->arguments) {
    bool is_measuring = argument_index < 64 && (measuring >> argument_index & 1);
    const Term *name = argument->sort == SORT_REFERENCE ? name_reference(guess, argument)
                                                        : name_value(guess, argument, is_measuring);
    if (!name)
      return false;
    instance->arguments.items[argument_index] = name;
  }
  return true;
}

static const Layout *layout_at(const Sequent *sample, const Term *address) {
  LIST_EACH (owned, sample->owned) {
    if (owned.chunk.layout &&
        aliases_are_equal(sample->aliases, owned.chunk.arguments.items[0], address))
      return owned.chunk.layout;
  }
  return NULL;
}

static void add_exclusion(Arena *arena, Rule *rule, Location exclusion) {
  LIST_EACH (known, rule->outside) {
    if (known.layout == exclusion.layout && known.address == exclusion.address)
      return;
  }
  LIST_PUSH(arena, &rule->outside, exclusion);
}

/* A reference that must differ from a cell of the sample must lie outside the anchor. */
static bool add_difference(Guess *guess, Rule *rule, const Term *difference) {
  HeapProver *prover = guess->prover;
  Literal literal;
  literal_of(difference, &literal);
  const Layout *left_layout = layout_at(guess->sample, literal.left);
  const Layout *layout = left_layout ? left_layout : layout_at(guess->sample, literal.right);
  const Term *cell = name_reference(guess, left_layout ? literal.left : literal.right);
  const Term *other = name_reference(guess, left_layout ? literal.right : literal.left);
  if (!other || (!layout && !cell))
    return false;
  if (layout)
    add_exclusion(prover->arena, rule, (Location){layout, other});
  else
    conjuncts_add(prover->arena, &rule->premise.pure, term_distinct(prover->terms, cell, other),
                  NULL);
  return true;
}

static bool shares_reference(Chunk left, Chunk right) {
  LIST_EACH (argument, left.arguments) {
    if (term_is_address(argument) && terms_find(right.arguments, argument) >= 0)
      return true;
  }
  return false;
}

static bool is_same(Chunk left, Chunk right) {
  return chunk_is_like(left, right) && memcmp(left.arguments.items, right.arguments.items,
                                              left.arguments.count * sizeof(const Term *)) == 0;
}

/* The guess, with no guard on its loose values yet; or NULL if it is of no use. */
static Rule *skeleton(Guess *guess, const Definition *whole, Coverage coverage) {
  HeapProver *prover = guess->prover;
  bool has_sizes = invariant_measuring(prover, guess->part.definition) != 0;
  Chunk part = {.definition = guess->part.definition};
  LIST_EACH (argument, guess->part.arguments)
    LIST_PUSH(prover->arena, &part.arguments, add_named(guess, argument));
  SymbolicHeap premise = {0};
  SymbolicHeap conclusion = {0};
  LIST_PUSH(prover->arena, &premise.chunks, part);
  LIST_APPEND(prover->arena, &premise.chunks, coverage.remainder);
  LIST_PUSH(prover->arena, &conclusion.chunks, (Chunk){.definition = whole, coverage.witnesses});
  if (!name_arguments(guess, &conclusion.chunks.items[0], has_sizes))
    return NULL;
  Chunk *last = &LIST_LAST(premise.chunks);
  if (coverage.remainder.count > 0 &&
      !(name_arguments(guess, last, has_sizes) && shares_reference(*last, part)))
    return NULL;
  if (coverage.remainder.count == 0 && part.definition == whole)
    return NULL;
  Rule *rule = rule_new(prover, (TermList){0}, premise, conclusion);
  rule->anchor = 0;
  LIST_EACH (difference, coverage.differences) {
    if (!add_difference(guess, rule, difference))
      return NULL;
  }
  rule->parameters = guess->parameters;
  return is_same(*last, conclusion.chunks.items[0]) ? NULL : rule;
}

/* Ways to tie `value` to `argument` of the anchor, the weakest first. */
static void add_comparisons(HeapProver *prover, const Term *value, const Term *argument,
                            TermList *ties) {
  TermTable *terms = prover->terms;
  if (value->sort == SORT_INTEGER) {
    LIST_APPEND(prover->arena, ties,
                TERMS(term_less_equal(terms, argument, value),
                      term_less_equal(terms, value, argument), term_less(terms, argument, value),
                      term_less(terms, value, argument)));
  }
  LIST_PUSH(prover->arena, ties, term_equal(terms, value, argument));
}

/* Ways in which `total` may combine `argument` of the anchor with `rest`, as a sum or
 * a concatenation does. */
static void add_combinations(HeapProver *prover, const Term *total, const Term *argument,
                             const Term *rest, TermList *ties) {
  TermTable *terms = prover->terms;
  if (total->sort == SORT_INTEGER)
    LIST_PUSH(prover->arena, ties, term_equal(terms, total, term_add(terms, argument, rest)));
  if (total->sort == SORT_SEQUENCE) {
    LIST_APPEND(prover->arena, ties,
                TERMS(term_equal(terms, total, term_sequence_concat(terms, argument, rest)),
                      term_equal(terms, total, term_sequence_concat(terms, rest, argument))));
  }
}

static bool passes_through(const Rule *rule, const Term *value) {
  return terms_find(rule->conclusion.items[0].chunks.items[0].arguments, value) >= 0 &&
         rule->premise.chunks.count > 1 &&
         terms_find(rule->premise.chunks.items[1].arguments, value) >= 0;
}

static TermList of_sort(Arena *arena, TermList terms, Sort sort) {
  TermList chosen = {0};
  LIST_EACH (term, terms) {
    if (term->sort == sort)
      LIST_PUSH(arena, &chosen, term);
  }
  return chosen;
}

/* That the loose values of the conclusion are those of the anchor, in the same order, as
 * the bounds of a tree are those of its top part. */
static const Term *alignment(const Guess *guess, const Rule *rule, Sort sort) {
  HeapProver *prover = guess->prover;
  TermList own = of_sort(prover->arena, rule->premise.chunks.items[0].arguments, sort);
  TermList concluded =
      of_sort(prover->arena, rule->conclusion.items[0].chunks.items[0].arguments, sort);
  const Term *aligned = term_boolean(prover->terms, true);
  LIST_EACH (value, concluded) {
    if (value_index < own.count && terms_find(guess->loose, value) >= 0 &&
        !passes_through(rule, value))
      aligned = term_and(prover->terms, aligned,
                         term_equal(prover->terms, value, own.items[value_index]));
  }
  return aligned;
}

/* The facts that might tie down the loose values of one sort, or none. */
static TermList ties_of_sort(const Guess *guess, const Rule *rule, Sort sort) {
  HeapProver *prover = guess->prover;
  TermList concluded = rule->conclusion.items[0].chunks.items[0].arguments;
  TermList ties = {0};
  const Term *aligned = alignment(guess, rule, sort);
  if (!term_is_true(aligned))
    LIST_PUSH(prover->arena, &ties, aligned);
  LIST_PUSH(prover->arena, &ties, term_boolean(prover->terms, true));
  LIST_EACH (argument, rule->premise.chunks.items[0].arguments) {
    LIST_EACH (value, guess->loose) {
      if (argument->sort != sort || value->sort != sort)
        continue;
      bool is_concluded = terms_find(concluded, value) >= 0;

      LIST_EACH (rest, guess->loose) {
        if (is_concluded && rest != value && rest->sort == sort)
          add_combinations(prover, value, argument, rest, &ties);
      }
      if (!passes_through(rule, value) && terms_find(concluded, argument) < 0)
        add_comparisons(prover, value, argument, &ties);
    }
  }
  return ties;
}

/* Tries the guards for `bare` in turn, and returns the first rule that is proved, or NULL. */
static const Rule *prove_with_guard(const Guess *guess, const Rule *bare) {
  HeapProver *prover = guess->prover;
  TermList parameters = LIST_COPY(prover->arena, bare->parameters);
  const Term *balance = invariant_balance(prover, bare->premise.chunks,
                                          bare->conclusion.items[0].chunks, &parameters);
  TermList on_integers = ties_of_sort(guess, bare, SORT_INTEGER);
  TermList on_sequences = ties_of_sort(guess, bare, SORT_SEQUENCE);
  for (uint32_t at = 0; at < MIN(on_integers.count * on_sequences.count, MOST_GUARDS); at++) {
    Rule *rule = arena_copy(prover->arena, bare, sizeof *bare);
    rule->parameters = parameters;
    rule->premise.pure = LIST_COPY(prover->arena, bare->premise.pure);
    TermList guards = TERMS(balance, on_integers.items[at / on_sequences.count],
                            on_sequences.items[at % on_sequences.count]);
    LIST_EACH (guard, guards)
      conjuncts_add(prover->arena, &rule->premise.pure, guard, NULL);
    if (conjecture_prove(prover, rule))
      return rule;
  }
  return NULL;
}

static MatchResult explore(HeapProver *prover, const Sequent *sample, const Definition *whole) {
  Chunk generic = instance_generic(whole);
  SymbolicHeap goal = {whole->parameters, {&generic, 1}};
  uint64_t outer_limit = context_limit(prover, STEPS_FOR_EXPLORING);
  MatchResult result = match_run(prover, (MatchRequest){sample, {&goal, 1}, MATCH_EXPLORING, true});
  prover->step_limit = outer_limit;
  return result;
}

/* Rules with a remainder are proved first, since those without often need them. */
static void discover(HeapProver *prover, const Definition *part, const Definition *whole,
                     RuleList *rules) {
  Chunk instance = {.definition = part, context_rigid_copies(prover, part->parameters)};
  SymbolicHeap unfolded = profile_sample(prover, instance, SAMPLE_DEPTH, false);
  SymbolicHeap skeletal = {.chunks = unfolded.chunks};
  const Path *facts = NULL;
  LIST_EACH (conjunct, unfolded.pure) {
    Literal literal;
    facts = path_assume(prover->terms, facts, conjunct.fact);
    if (literal_of(conjunct.fact, &literal))
      LIST_PUSH(prover->scratch, &skeletal.pure, conjunct);
  }
  Sequent sample = sequent_of_heap(prover, skeletal);
  MatchResult explored = explore(prover, &sample, whole);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (int remaining = 1; remaining >= 0; remaining--) {
    LIST_EACH (coverage, explored.coverages) {
      Guess guess = {prover, &sample, facts, instance};
      Rule *bare =
          (int)coverage.remainder.count == remaining ? skeleton(&guess, whole, coverage) : NULL;
      const Rule *proved = bare && g_hash_table_add(seen, rule_key(prover->scratch, bare))
                               ? prove_with_guard(&guess, bare)
                               : NULL;
      if (proved)
        LIST_PUSH(prover->arena, rules, proved);
    }
  }
}

/* A shelf of rules about `whole` goes by the number of their part, or by one of these. */
enum { SHELF_CELLS = INT32_MAX, SHELF_FAR_UNFOLDINGS = INT32_MAX - 1 };

static uint64_t shelf_key(uint32_t shelf, const Definition *whole) {
  return (uint64_t)shelf << 32 | whole->number;
}

bool quotient_is_explored(HeapProver *prover, const Definition *part, const Definition *whole) {
  uint64_t key = shelf_key(part->number, whole);
  return g_hash_table_contains(prover->quotients, &key);
}

static RuleList *shelf_of(HeapProver *prover, uint32_t shelf, const Definition *whole,
                          bool *is_new) {
  uint64_t key = shelf_key(shelf, whole);
  RuleList *rules = g_hash_table_lookup(prover->quotients, &key);
  *is_new = !rules;
  if (!rules) {
    rules = ARENA_NEW(prover->arena, RuleList);
    g_hash_table_insert(prover->quotients, arena_copy(prover->arena, &key, sizeof key), rules);
  }
  return rules;
}

/* The join of a segment that lists its members follows from the form of its definition. */
static bool add_segment_join(HeapProver *prover, const Definition *definition, RuleList *rules) {
  SegmentJoin join;
  if (!segment_join(prover, definition, &join))
    return false;
  Rule *rule = rule_new(prover, join.parameters, join.premise, join.conclusion);
  rule->anchor = 0;
  rule->outside = join.outside;
  LIST_PUSH(prover->arena, rules, rule);
  return true;
}

RuleList quotient_rules(HeapProver *prover, const Definition *part, const Definition *whole) {
  bool is_new = false;
  RuleList *rules = shelf_of(prover, part->number, whole, &is_new);
  if (is_new && !(part == whole && add_segment_join(prover, whole, rules)))
    discover(prover, part, whole, rules);
  return *rules;
}

/* `join` with its remainder replaced by a derivation of that from cells alone. It holds
 * because the derivation entails the remainder. */
static const Rule *with_cells_for_remainder(HeapProver *prover, const Rule *join) {
  Chunk remainder = join->premise.chunks.items[1];
  SymbolicHeap cells = profile_sample(prover, remainder, 0, false);
  if (cells.chunks.count == 0)
    cells = profile_sample(prover, remainder, 1, false);
  if (cells.chunks.count == 0 || !cells.chunks.items[0].layout)
    return NULL;
  TermList parameters = terms_join(prover->arena, join->parameters, cells.existentials);
  SymbolicHeap premise = {.chunks = cells.chunks, cells.pure};
  LIST_PUSH(prover->arena, &premise.chunks, join->premise.chunks.items[0]);
  LIST_APPEND(prover->arena, &premise.pure, join->premise.pure);
  Rule *rule = rule_new(prover, parameters, premise, join->conclusion.items[0]);
  rule->anchor = 0;
  return rule;
}

RuleList quotient_cell_rules(HeapProver *prover, const Definition *whole) {
  bool is_new = false;
  RuleList *rules = shelf_of(prover, SHELF_CELLS, whole, &is_new);
  RuleList joins = is_new ? quotient_rules(prover, whole, whole) : (RuleList){0};
  LIST_EACH (join, joins) {
    const Rule *rule = join->outside.count == 0 ? with_cells_for_remainder(prover, join) : NULL;
    if (rule)
      LIST_PUSH(prover->arena, rules, rule);
  }
  return *rules;
}

/* The converse of `cell_rule`: an instance is one of its cases with no instance in it, or
 * else the premise of that rule. */
static Rule *converse_of(HeapProver *prover, const Rule *cell_rule) {
  SymbolicHeap whole = cell_rule->conclusion.items[0];
  Chunk instance = whole.chunks.items[0];
  SymbolicHeap parts = cell_rule->premise;
  TermList parameters = {0};
  LIST_EACH (variable, cell_rule->parameters)
    LIST_PUSH(prover->arena,
              terms_find(instance.arguments, variable) >= 0 ? &parameters : &parts.existentials,
              variable);
  Rule *rule = rule_new(prover, parameters, whole, parts);
  rule->anchor = 0;
  LIST_EACH (body, instance.definition->cases) {
    if (chunks_count_instances(body.chunks) == 0)
      LIST_PUSH(prover->arena, &rule->conclusion,
                rewrite_apart(prover, prover->arena, body, instance_arguments(instance)));
  }
  return rule;
}

RuleList quotient_far_unfoldings(HeapProver *prover, const Definition *whole) {
  bool is_new = false;
  RuleList *rules = shelf_of(prover, SHELF_FAR_UNFOLDINGS, whole, &is_new);
  RuleList joins = is_new ? quotient_rules(prover, whole, whole) : (RuleList){0};
  LIST_EACH (join, joins) {
    const Rule *cell_rule = with_cells_for_remainder(prover, join);
    Rule *converse = cell_rule ? converse_of(prover, cell_rule) : NULL;
    if (converse && conjecture_prove(prover, converse))
      LIST_PUSH(prover->arena, rules, converse);
  }
  return *rules;
}
