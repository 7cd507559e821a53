#include "prover/protocol/infer/separator.h"

#include <string.h>

enum { MOST_SPLIT_OCCURRENCES = 6 };
enum { MOST_DIAGRAM_LITERALS = 8192, COUNTER_BITS = 14, WORD_BITS = 64 };

/* A set of the diagram's literals, as bits. */
typedef uint64_t *LiteralSet;
typedef LIST(LiteralSet) DifferenceList;

typedef struct Fact {
  Literal literal;
  uint64_t variables; /* as bits */
} Fact;

typedef struct Variable {
  Sort sort;
  Element element; /* in the state */
  LIST(uint32_t) facts;
} Variable;

/* The search with some literals chosen. */
typedef struct Level {
  DifferenceList missed; /* those that have none of the chosen */
  LiteralSet allowed;
  LiteralSet branches;
} Level;

typedef struct Separator {
  Attempt *attempt;
  Arena *arena;
  GPtrArray *samples;
  Language language;
  uint64_t deadline;
  LIST(Variable) variables;
  LIST(Fact) diagram;
  uint32_t words; /* of a LiteralSet */
  Level levels[CUBE_MOST_LITERALS + 1];
  Cube cube;
} Separator;

/* The diagram */

static uint8_t variable_for(Separator *separator, Sort sort, Element element) {
  LIST_EACH (variable, separator->variables)
    if (variable.sort == sort && variable.element == element)
      return variable_index;
  LIST_PUSH(separator->arena, &separator->variables, (Variable){.sort = sort, .element = element});
  return separator->variables.count - 1;
}

/* `X = X` says nothing, and `Y ~= X` no more than `X ~= Y`. */
static bool is_redundant(const Literal *literal) {
  const Term *formula = literal->feature->formula;
  return formula->kind == TERM_EQUAL && !function_of(formula->operands.items[0]) &&
         !function_of(formula->operands.items[1]) && literal->variables[0] >= literal->variables[1];
}

static void add_facts(Separator *separator, Batch *state, const Feature *feature) {
  Attempt *attempt = separator->attempt;
  LIST_EACH (parameter, feature->parameters)
    if (separator->language.ignored_sorts & sort_bit(parameter->sort))
      return;
  Element elements[CUBE_MOST_VARIABLES] = {0};
  uint32_t count = instance_tuples(state->instance, feature->parameters);
  for (uint32_t row = 0; row < count && separator->diagram.count < MOST_DIAGRAM_LITERALS; row++) {
    Fact fact = {.literal = {.feature = feature, .holds = true}};
    uint32_t rest = row;
    LIST_EACH (parameter, feature->parameters) {
      uint32_t size = instance_size(state->instance, parameter->sort);
      uint8_t variable = variable_for(separator, parameter->sort, rest % size);
      elements[variable] = rest % size;
      rest /= size;
      fact.literal.variables[parameter_index] = variable;
      fact.variables |= (uint64_t)1 << variable;
    }
    fact.literal.holds = batch_satisfying(attempt, state, &fact.literal, elements) != 0;
    if (is_redundant(&fact.literal) || (feature->is_existential && fact.literal.holds))
      continue;
    for (uint32_t number = 0; number < separator->variables.count; number++)
      if (fact.variables >> number & 1)
        LIST_PUSH(separator->arena, &separator->variables.items[number].facts,
                  separator->diagram.count);
    LIST_PUSH(separator->arena, &separator->diagram, fact);
  }
}

/* Differences. The smaller one is, the more it prunes the search. */

static StateSet satisfying(Separator *separator, Batch *batch, uint32_t fact, const Match *match) {
  return batch_satisfying(separator->attempt, batch, &separator->diagram.items[fact].literal,
                          match->elements);
}

/* One of the matching states that differs in the fewest facts. Each state has a counter, whose
 * bits lie across the words of `planes`. */
static StateSet nearest_state(Separator *separator, Batch *batch, const Match *match) {
  StateSet planes[COUNTER_BITS] = {0};
  for (uint32_t fact = 0; fact < separator->diagram.count; fact++) {
    StateSet carry = match->states & ~satisfying(separator, batch, fact, match);
    for (int plane = 0; carry; plane++) {
      planes[plane] ^= carry;
      carry &= ~planes[plane];
    }
  }
  StateSet best = match->states;
  for (int plane = COUNTER_BITS; plane-- > 0;)
    if (best & ~planes[plane])
      best &= ~planes[plane];
  return best & -best;
}

/* Gives a variable the element with which most of its facts hold in `state`. */
static void place_variable(Separator *separator, Batch *batch, StateSet state, uint32_t number,
                           Match *match) {
  const Variable *variable = &separator->variables.items[number];
  Element best = 0;
  uint32_t fewest = UINT32_MAX;
  for (uint32_t element = 0; element < instance_size(batch->instance, variable->sort); element++) {
    match->elements[number] = element;
    uint32_t wrong = 0;
    for (uint32_t at = 0; at < variable->facts.count && wrong < fewest; at++)
      wrong += !(satisfying(separator, batch, variable->facts.items[at], match) & state);
    if (wrong < fewest) {
      fewest = wrong;
      best = element;
    }
  }
  match->elements[number] = best;
}

static LiteralSet difference_of(Separator *separator, Batch *batch, Match *match) {
  uint64_t open = 0;
  LIST_EACH (variable, separator->variables) {
    if (match->elements[variable_index] != ELEMENT_UNKNOWN)
      continue;
    open |= (uint64_t)1 << variable_index;
    match->elements[variable_index] =
        variable.element % instance_size(batch->instance, variable.sort);
  }
  StateSet state = nearest_state(separator, batch, match);
  for (uint32_t number = 0; number < separator->variables.count; number++)
    if (open >> number & 1)
      place_variable(separator, batch, state, number, match);
  if (open)
    state = nearest_state(separator, batch, match);
  LiteralSet difference = ARENA_ARRAY(separator->arena, uint64_t, separator->words);
  for (uint32_t fact = 0; fact < separator->diagram.count; fact++)
    if (!(satisfying(separator, batch, fact, match) & state))
      difference[fact / WORD_BITS] |= (uint64_t)1 << fact % WORD_BITS;
  return difference;
}

/* Does the cube match no sample? If it does match one, every level has missed a difference. */
static bool separates(Separator *separator) {
  GPtrArray *samples = separator->samples;
  Match match;
  if (!samples_match(separator->attempt, (Batch **)samples->pdata, samples->len, &separator->cube,
                     &match))
    return true;
  /* Batches are tried from the last, and one that has matched is likely to match again. */
  Batch *batch = g_ptr_array_steal_index(samples, match.batch);
  g_ptr_array_add(samples, batch);
  LiteralSet difference = difference_of(separator, batch, &match);
  for (uint32_t depth = 0; depth <= separator->cube.count; depth++)
    LIST_PUSH(separator->arena, &separator->levels[depth].missed, difference);
  return false;
}

/* The search for a hitting set */

static bool has(const uint64_t *set, uint32_t fact) {
  return set[fact / WORD_BITS] >> fact % WORD_BITS & 1;
}

/* The last literal must be in all missed differences, from number `first` on. */
static void branch_on_all(Separator *separator, Level *level, uint32_t first) {
  uint64_t any = 1;
  for (uint32_t at = first; any && at < level->missed.count; at++) {
    any = 0;
    for (uint32_t word = 0; word < separator->words; word++)
      any |= level->branches[word] &= level->missed.items[at][word];
    separator->attempt->work += 1 + separator->words / 8;
  }
}

static void branch_on_smallest(Separator *separator, Level *level) {
  LiteralSet best = level->missed.items[0];
  int fewest = INT_MAX;
  for (uint32_t at = 0; at < level->missed.count && fewest > 1; at++) {
    LiteralSet difference = level->missed.items[at];
    int count = 0;
    for (uint32_t word = 0; word < separator->words && count < fewest; word++)
      count += __builtin_popcountll(difference[word] & level->allowed[word]);
    if (count < fewest) {
      fewest = count;
      best = difference;
    }
    separator->attempt->work += 1 + separator->words / 4;
  }
  for (uint32_t word = 0; word < separator->words; word++)
    level->branches[word] &= best[word];
}

static void descend(Separator *separator, uint32_t fact) {
  Level *level = &separator->levels[separator->cube.count];
  Level *next = level + 1;
  next->missed.count = 0;
  for (uint32_t at = 0; at < level->missed.count; at++)
    if (!has(level->missed.items[at], fact))
      LIST_PUSH(separator->arena, &next->missed, level->missed.items[at]);
  memcpy(next->allowed, level->allowed, separator->words * sizeof(uint64_t));
  separator->cube.literals[separator->cube.count++] = separator->diagram.items[fact].literal;
  separator->attempt->work += 4 + level->missed.count / 4;
}

/* Extends the cube, which has these `variables` and `existentials`, by literals that weigh at most
 * `room`. */
static bool extend(Separator *separator, uint32_t room, uint64_t variables, uint32_t existentials) {
  uint32_t depth = separator->cube.count;
  Level *level = &separator->levels[depth];
  if (level->missed.count == 0 && separates(separator))
    return true;
  if (room < FEATURE_LEAST_WEIGHT || depth == CUBE_MOST_LITERALS)
    return false;
  bool is_last = room < 2 * FEATURE_LEAST_WEIGHT;
  memcpy(level->branches, level->allowed, separator->words * sizeof(uint64_t));
  if (is_last)
    branch_on_all(separator, level, 0);
  else
    branch_on_smallest(separator, level);
  for (uint32_t word = 0; word < separator->words; word++) {
    while (level->branches[word] && separator->attempt->work < separator->deadline &&
           !attempt_is_late(separator->attempt)) {
      uint64_t bit = level->branches[word] & -level->branches[word];
      uint32_t number = word * WORD_BITS + __builtin_ctzll(bit);
      level->branches[word] &= ~bit;
      level->allowed[word] &= ~bit;
      const Fact *fact = &separator->diagram.items[number];
      uint32_t more = existentials + fact->literal.feature->is_existential;
      if ((uint32_t)__builtin_popcountll(variables | fact->variables) >
              separator->language.variables ||
          fact->literal.feature->weight > room || more > separator->language.existentials)
        continue;
      uint32_t known = level->missed.count;
      descend(separator, number);
      if (extend(separator, room - fact->literal.feature->weight, variables | fact->variables,
                 more))
        return true;
      separator->cube.count--;
      if (is_last)
        branch_on_all(separator, level, known);
    }
  }
  return false;
}

static bool search(Separator *separator) {
  separator->words = separator->diagram.count / WORD_BITS + 1;
  for (uint32_t depth = 0; depth <= CUBE_MOST_LITERALS; depth++) {
    separator->levels[depth].allowed = ARENA_ARRAY(separator->arena, uint64_t, separator->words);
    separator->levels[depth].branches = ARENA_ARRAY(separator->arena, uint64_t, separator->words);
  }
  for (uint32_t weight = FEATURE_LEAST_WEIGHT; weight <= separator->language.weight; weight++) {
    memset(separator->levels[0].allowed, UINT8_MAX, separator->words * sizeof(uint64_t));
    if (extend(separator, weight, 0, 0))
      return true;
  }
  return false;
}

/* Generalising */

/* The places of variables in a cube. */
typedef LIST(uint8_t *) Occurrences;

static Occurrences occurrences_of(Separator *separator, uint8_t variable) {
  Occurrences found = {0};
  for (uint32_t at = 0; at < separator->cube.count; at++) {
    Literal *literal = &separator->cube.literals[at];
    for (uint32_t place = 0; place < literal->feature->parameters.count; place++)
      if (literal->variables[place] == variable)
        LIST_PUSH(separator->arena, &found, &literal->variables[place]);
  }
  return found;
}

/* One element of the state may play two parts by chance. Renames some of the occurrences of
 * `variable` to `fresh`, if the cube then still matches no sample. */
static bool split_variable(Separator *separator, uint8_t variable, uint8_t fresh) {
  Occurrences places = occurrences_of(separator, variable);
  if (places.count < 2 || places.count > MOST_SPLIT_OCCURRENCES)
    return false;
  GPtrArray *samples = separator->samples;
  Match match;
  for (uint32_t renamed = (1U << (places.count - 1)) - 1;; renamed--) {
    LIST_EACH (place, places)
      *place = renamed >> place_index & 1 ? fresh : variable;
    if (renamed == 0)
      return false;
    if (!samples_match(separator->attempt, (Batch **)samples->pdata, samples->len, &separator->cube,
                       &match))
      return true;
  }
}

static void split_variables(Separator *separator) {
  uint32_t used = 0;
  uint32_t fresh = separator->variables.count;
  for (uint32_t variable = 0; variable < fresh; variable++)
    used += occurrences_of(separator, variable).count > 0;
  for (uint32_t variable = 0; variable < fresh; variable++) {
    while (used < separator->language.variables && fresh < CUBE_MOST_VARIABLES &&
           split_variable(separator, variable, fresh)) {
      used++;
      fresh++;
    }
  }
}

bool separator_find(Attempt *attempt, FeatureList features, GPtrArray *samples, Batch *state,
                    Language language, Cube *cube) {
  uint32_t elements = 2;
  for (uint32_t sort = 0; sort < attempt->protocol->sorts.count; sort++)
    elements += state->instance->sizes.of[sort];
  if (elements > CUBE_MOST_VARIABLES)
    return false;
  Separator separator = {.attempt = attempt,
                         .arena = arena_new(),
                         .samples = samples,
                         .language = language,
                         .deadline = MIN(attempt->work + language.most_work, attempt->most_work)};
  LIST_EACH (feature, features)
    if (!feature->is_existential ||
        (language.existentials > 0 && (feature->is_stratified || !language.is_stratified)))
      add_facts(&separator, state, feature);
  bool is_found = search(&separator);
  if (is_found)
    split_variables(&separator);
  *cube = separator.cube;
  arena_free(separator.arena);
  return is_found;
}
