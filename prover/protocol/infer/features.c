#include "prover/protocol/infer/features.h"

#include "prover/protocol/infer/alternation.h"

enum { MOST_COMPOUND_ARGUMENTS = 2, MOST_FEATURES = 1000 };

/* What a shape adds to the least weight. */
enum { OWN_WEIGHT = 0, QUORUM_WEIGHT = 0, PROJECTION_WEIGHT = 1, JOIN_WEIGHT = 2 };

typedef struct Collector {
  const Protocol *protocol;
  TermTable *terms;
  Arena *arena;
  Alternations alternations;
  FunctionList functions; /* of the state, that matter */
  FeatureList features;
} Collector;

/* Marks each function that `term` reads, and each from which an action computes those. */
static void mark_read(const Protocol *protocol, const Term *term, GHashTable *marked) {
  const Function *function = function_of(term);
  if (!g_hash_table_add(marked, (void *)term))
    return;
  LIST_EACH (operand, term->operands)
    mark_read(protocol, operand, marked);
  if (!function || !g_hash_table_add(marked, (void *)function))
    return;
  LIST_EACH (action, protocol->actions)
    LIST_EACH (update, action.updates)
      if (update.function == function)
        mark_read(protocol, update.value, marked);
}

static FunctionList cone_of_influence(Arena *arena, const Protocol *protocol) {
  g_autoptr(GHashTable) marked = g_hash_table_new(NULL, NULL);
  LIST_EACH (property, protocol->properties)
    mark_read(protocol, property.formula, marked);
  LIST_EACH (action, protocol->actions)
    LIST_EACH (conjunct, action.guard)
      mark_read(protocol, conjunct, marked);
  LIST_EACH (conjunct, protocol->start.guard)
    mark_read(protocol, conjunct, marked);
  LIST_EACH (update, protocol->start.updates)
    mark_read(protocol, update.value, marked);
  FunctionList functions = {0};
  LIST_EACH (function, protocol->functions)
    if (function->kind == FUNCTION_STATE && g_hash_table_contains(marked, function))
      LIST_PUSH(arena, &functions, function);
  return functions;
}

/* The variables and arguments of actions that `term` has free. False if it has anything else that
 * is not part of the state. */
static bool gather_free(Arena *arena, const Term *term, TermList bound, TermList *found) {
  const Function *function = function_of(term);
  bool is_open = term->kind == TERM_APPLY && (!function || function->kind != FUNCTION_STATE);
  if (is_open && (term->operands.count > 0 || (function && function->kind == FUNCTION_FAILURE)))
    return false;
  if (is_open && !term_list_has(bound, term) && !term_list_has(*found, term))
    LIST_PUSH(arena, found, term);
  if (term->kind == TERM_FORALL) {
    bound = LIST_COPY(arena, bound);
    LIST_APPEND(arena, &bound, term_bound_variables(term));
  }
  LIST_EACH (operand, term->operands)
    if (!gather_free(arena, operand, bound, found))
      return false;
  return true;
}

static void add(Collector *collector, const Term *formula, uint32_t extra_weight) {
  TermList open = {0};
  if (formula->kind == TERM_CONSTANT || collector->features.count >= MOST_FEATURES ||
      !gather_free(collector->arena, formula, (TermList){0}, &open) ||
      open.count > FEATURE_MOST_PARAMETERS)
    return;
  Feature *feature = ARENA_NEW(collector->arena, Feature);
  LIST_EACH (variable, open)
    LIST_PUSH(collector->arena, &feature->parameters,
              protocol_variable(collector->protocol, variable->sort));
  formula = term_substitute(collector->terms, formula, open, feature->parameters);
  feature->formula = protocol_rename_bound(collector->protocol, formula);
  feature->index = collector->features.count;
  feature->weight = FEATURE_LEAST_WEIGHT + extra_weight;
  feature->is_existential = formula->theories & THEORY_QUANTIFIERS;
  feature->is_stratified =
      alternations_admit(collector->alternations, feature->formula, feature->parameters);
  LIST_PUSH(collector->arena, &collector->features, feature);
}

static bool is_relation(const Function *function) {
  return function->symbol->sort == SORT_BOOLEAN;
}

/* Atoms */

static const Term *on_new_variables(Collector *collector, const Function *function) {
  TermList arguments = {0};
  LIST_EACH (parameter, function->parameters)
    LIST_PUSH(collector->arena, &arguments,
              protocol_variable(collector->protocol, parameter->sort));
  return term_apply(collector->terms, function->symbol, arguments);
}

/* A variable of the sort, and then each individual and each function of variables. */
static TermList terms_of_sort(Collector *collector, Sort sort) {
  TermList terms = {0};
  LIST_PUSH(collector->arena, &terms, protocol_variable(collector->protocol, sort));
  LIST_EACH (function, collector->functions)
    if (function->symbol->sort == sort && sort != SORT_BOOLEAN)
      LIST_PUSH(collector->arena, &terms, on_new_variables(collector, function));
  return terms;
}

/* Each argument that applies a function to variables makes an atom heavier. */
static uint32_t weight_of(TermList arguments) {
  uint32_t weight = 0;
  LIST_EACH (argument, arguments)
    weight += argument->operands.count > 0;
  return weight;
}

/* Exactly `compound` of the arguments from number `at` on are not variables. */
static void add_atoms(Collector *collector, const Function *relation, TermList arguments,
                      uint32_t at, uint32_t compound) {
  if (at == arguments.count) {
    if (compound == 0)
      add(collector, term_apply(collector->terms, relation->symbol, arguments),
          weight_of(arguments));
    return;
  }
  TermList choices = terms_of_sort(collector, relation->parameters.items[at]->sort);
  LIST_EACH (choice, choices) {
    arguments.items[at] = choice;
    if (choice_index == 0 || compound > 0)
      add_atoms(collector, relation, arguments, at + 1, compound - (choice_index > 0));
  }
}

static void add_equalities(Collector *collector, Sort sort) {
  TermList lefts = terms_of_sort(collector, sort);
  TermList rights = terms_of_sort(collector, sort);
  LIST_EACH (left, lefts)
    for (uint32_t at = left_index; at < rights.count; at++)
      add(collector, term_equal(collector->terms, left, rights.items[at]),
          weight_of(TERMS(left, rights.items[at])));
}

/* Existential features */

/* The quantified parts of `term`, each in the sense in which it says that something exists. */
static void add_quantified_parts(Collector *collector, const Term *term, GHashTable *seen) {
  if (!(term->theories & THEORY_QUANTIFIERS) || !g_hash_table_add(seen, (void *)term))
    return;
  if (term->kind == TERM_FORALL)
    add(collector, term_not(collector->terms, term), OWN_WEIGHT);
  LIST_EACH (operand, term->operands)
    add_quantified_parts(collector, operand, seen);
}

static void add_own_formulas(Collector *collector) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  LIST_EACH (property, collector->protocol->properties) {
    const Term *formula = property.formula;
    add_quantified_parts(collector, formula->kind == TERM_FORALL ? term_body(formula) : formula,
                         seen);
  }
  LIST_EACH (action, collector->protocol->actions) {
    LIST_EACH (conjunct, action.guard)
      add_quantified_parts(collector, conjunct, seen);
    LIST_EACH (update, action.updates)
      add_quantified_parts(collector, update.value, seen);
  }
}

/* `exists Y. r(X, Y)`, for each choice of the arguments Y. */
static void add_projections(Collector *collector, const Function *relation) {
  const Term *atom = on_new_variables(collector, relation);
  for (uint32_t chosen = 1; chosen < 1U << atom->operands.count; chosen++) {
    TermList bound = {0};
    LIST_EACH (argument, atom->operands)
      if (chosen >> argument_index & 1)
        LIST_PUSH(collector->arena, &bound, argument);
    add(collector, term_exists(collector->terms, bound, atom), PROJECTION_WEIGHT);
  }
}

/* Each way to give `variable` to a relation, with new variables as the other arguments. */
static TermList atoms_about(Collector *collector, const Term *variable) {
  TermList atoms = {0};
  LIST_EACH (relation, collector->functions) {
    if (!is_relation(relation))
      continue;
    const Term *atom = on_new_variables(collector, relation);
    LIST_EACH (argument, atom->operands)
      if (argument->sort == variable->sort)
        LIST_PUSH(collector->arena, &atoms,
                  term_substitute(collector->terms, atom, TERMS(argument), TERMS(variable)));
  }
  return atoms;
}

/* `exists Y. r(X, Y) & s(Y, Z)` */
static void add_joins(Collector *collector, const Term *variable, TermList atoms) {
  LIST_EACH (first, atoms)
    LIST_EACH (second, atoms)
      if (first_index < second_index && first->operands.count + second->operands.count <= 4 &&
          (function_of(first)->is_mutable || function_of(second)->is_mutable))
        add(collector,
            term_exists(collector->terms, TERMS(variable),
                        term_and(collector->terms, first, second)),
            JOIN_WEIGHT);
}

/* `atom`, with the variables of `other` wherever the sorts allow. NULL if that is ambiguous. */
static const Term *aligned_with(Collector *collector, const Term *atom, const Term *other,
                                const Term *shared) {
  TermList arguments = LIST_COPY(collector->arena, atom->operands);
  LIST_EACH (argument, atom->operands) {
    LIST_EACH (partner, other->operands) {
      if (argument == shared || partner == shared || partner->sort != argument->sort)
        continue;
      if (term_list_has(arguments, partner) || arguments.items[argument_index] != argument)
        return NULL;
      arguments.items[argument_index] = partner;
    }
  }
  return term_rebuild(collector->terms, atom, arguments);
}

/* `exists N. member(N, Q) & r(N, X) & ~s(N, X)` */
static void add_exceptions(Collector *collector, const Term *member, const Term *membership,
                           const Term *atom, TermList atoms) {
  TermTable *terms = collector->terms;
  LIST_EACH (other, atoms) {
    const Term *aligned = aligned_with(collector, other, atom, member);
    if (other != atom && function_of(other)->is_mutable && aligned)
      add(collector,
          term_exists(terms, TERMS(member),
                      term_all(terms, TERMS(membership, atom, term_not(terms, aligned)))),
          QUORUM_WEIGHT);
  }
}

/* Where a constant relation makes the elements of one sort sets of another, as quorums are: that
 * all members of some set have a property, and that some member of a given set has one. */
static void add_quorum_features(Collector *collector, const Term *member, const Term *membership,
                                TermList atoms) {
  TermTable *terms = collector->terms;
  if (function_of(membership)->is_mutable || membership->operands.count != 2)
    return;
  const Term *set = membership->operands.items[membership->operands.items[0] == member];
  if (!alternations_lead(collector->alternations, set->sort, member->sort))
    return;
  LIST_EACH (atom, atoms) {
    if (!function_of(atom)->is_mutable)
      continue;
    const Term *all = term_forall(terms, TERMS(member), term_implies(terms, membership, atom));
    add(collector, term_exists(terms, TERMS(set), all), QUORUM_WEIGHT);
    add_exceptions(collector, member, membership, atom, atoms);
  }
}

FeatureList features_of(Attempt *attempt) {
  const Protocol *protocol = attempt->protocol;
  Collector collector = {.protocol = protocol,
                         .terms = protocol->terms,
                         .arena = attempt->arena,
                         .functions = cone_of_influence(attempt->arena, protocol),
                         .alternations = alternations_of(protocol)};
  for (uint32_t compound = 0; compound <= MOST_COMPOUND_ARGUMENTS; compound++) {
    LIST_EACH (function, collector.functions)
      if (is_relation(function) && function->parameters.count <= FEATURE_MOST_PARAMETERS)
        add_atoms(&collector, function, LIST_COPY(attempt->arena, function->parameters), 0,
                  compound);
    for (uint32_t sort = 0; compound == 0 && sort < protocol->sorts.count; sort++)
      add_equalities(&collector, sort_uninterpreted(sort));
  }
  add_own_formulas(&collector);
  LIST_EACH (function, collector.functions)
    if (is_relation(function) && function->is_mutable &&
        function->parameters.count <= FEATURE_MOST_PARAMETERS)
      add_projections(&collector, function);
  for (uint32_t sort = 0; sort < protocol->sorts.count; sort++) {
    const Term *variable = protocol_variable(protocol, sort_uninterpreted(sort));
    TermList atoms = atoms_about(&collector, variable);
    LIST_EACH (atom, atoms)
      add_quorum_features(&collector, variable, atom, atoms);
    add_joins(&collector, variable, atoms);
  }
  return collector.features;
}
