/* Merging states, so that cost follows a method's size and not its number of paths.
 *
 *     P && L  with values l        P && R  with values r
 *   ------------------------------------------------------ JOIN
 *         P && (c ? L : R)  with values (c ? l : r)
 *
 * `c` is the branch condition if one tells L from R, and otherwise a new variable. */
#include "prover/engine/state/state.h"

#include <assert.h>

/* Under a closed contract, states that differ in a reference stay apart, because
 * chunks are found by address; but not once there are this many. */
enum { MAX_STATES_KEPT_APART = 24 };

static bool same_flow(State left, State right) {
  if (left.flow.kind != right.flow.kind || left.flow.target != right.flow.target)
    return false;
  return !left.value || !right.value || left.value->sort == right.value->sort;
}

static bool chunks_match(Chunk left, Chunk right, bool is_strict) {
  if (left.layout != right.layout || left.definition != right.definition)
    return false;
  LIST_EACH (argument, left.arguments) {
    bool may_differ = argument->sort != SORT_REFERENCE || (!is_strict && argument_index > 0);
    if (argument != right.arguments.items[argument_index] && !may_differ)
      return false;
  }
  return true;
}

/* Orders `right` so that each chunk stands where its match does in `left`. */
static bool align_chunks(Proof *proof, ChunkList left, ChunkList *right, bool is_strict) {
  if (left.count != right->count)
    return false;
  if (left.items == right->items)
    return true;
  ChunkList aligned = LIST_COPY(proof->arena, *right);
  LIST_EACH (chunk, left) {
    uint32_t match = chunk_index;
    while (match < aligned.count && !chunks_match(chunk, aligned.items[match], is_strict))
      match++;
    if (match == aligned.count)
      return false;
    Chunk displaced = aligned.items[chunk_index];
    aligned.items[chunk_index] = aligned.items[match];
    aligned.items[match] = displaced;
  }
  *right = aligned;
  return true;
}

static bool can_merge(Proof *proof, State left, State *right, bool is_strict) {
  if (!same_flow(left, *right))
    return false;
  if (is_strict) {
    bool values_differ = !state_is_thrown(left) && left.value && left.value != right->value &&
                         left.value->sort == SORT_REFERENCE;
    if (values_differ || store_references_differ(left.store, right->store))
      return false;
  }
  return align_chunks(proof, left.chunks, &right->chunks, is_strict);
}

static const Term *choose(Proof *proof, const Term *condition, const Term *left,
                          const Term *right) {
  if (!left || !right)
    return left ? left : right;
  return term_if(proof->terms, condition, left, right);
}

static ChunkList merge_chunks(Proof *proof, const Term *condition, ChunkList left,
                              ChunkList right) {
  if (left.items == right.items)
    return left;
  ChunkList merged = {0};
  LIST_EACH (chunk, left) {
    Chunk other = right.items[chunk_index];
    chunk.is_new = chunk.is_new && other.is_new;
    chunk.arguments = LIST_COPY(proof->arena, chunk.arguments);
    LIST_EACH (argument, other.arguments) {
      const Term **own = &chunk.arguments.items[argument_index];
      *own = choose(proof, condition, *own, argument);
    }
    LIST_PUSH(proof->arena, &merged, chunk);
  }
  return merged;
}

/* `known` takes the keeper of `resource` where `condition` holds. */
static void merge_keepers(Proof *proof, const Term *condition, Resource resource, Resource *known) {
  TermTable *terms = proof->terms;
  if (resource.keeper.field && resource.keeper.field == known->keeper.field) {
    known->keeper.object = term_if(terms, condition, resource.keeper.object, known->keeper.object);
    known->is_kept = term_if(terms, condition, resource.is_kept, known->is_kept);
    known->kept_at = term_if(terms, condition, resource.kept_at, known->kept_at);
  } else if (resource.keeper.field) {
    known->keeper = resource.keeper;
    known->is_kept = term_and(terms, condition, resource.is_kept);
    known->kept_at = resource.kept_at;
  } else if (known->keeper.field) {
    known->is_kept = term_and(terms, term_not(terms, condition), known->is_kept);
  }
}

/* Adds `resources` to `merged`, as open only where `condition` holds. */
static void merge_resources(Proof *proof, const Term *condition, ResourceList resources,
                            ResourceList *merged) {
  LIST_EACH (resource, resources) {
    resource.is_open = term_and(proof->terms, condition, resource.is_open);
    uint32_t place = 0;
    while (place < merged->count && (merged->items[place].object != resource.object ||
                                     merged->items[place].serial != resource.serial))
      place++;
    if (place == merged->count) {
      LIST_PUSH(proof->arena, merged, resource);
    } else {
      Resource *known = &merged->items[place];
      known->is_open = term_or(proof->terms, known->is_open, resource.is_open);
      merge_keepers(proof, condition, resource, known);
    }
  }
}

/* Sets `*path` to the join of two paths, and returns the condition that picks `left`. */
static const Term *merge_paths(Proof *proof, const Path *left, const Path *right,
                               const Path **path) {
  TermTable *terms = proof->terms;
  const Path *common = path_common(left, right);
  TermList left_facts = path_facts_since(terms, left, common);
  TermList right_facts = path_facts_since(terms, right, common);
  bool is_branch = left_facts.count > 0 && right_facts.count > 0 &&
                   left_facts.items[0] == term_not(terms, right_facts.items[0]);
  const Term *condition = NULL;
  if (is_branch) {
    condition = left_facts.items[0];
    left_facts = (TermList){left_facts.items + 1, left_facts.count - 1, 0};
    right_facts = (TermList){right_facts.items + 1, right_facts.count - 1, 0};
  }
  const Term *left_fact = term_all(terms, left_facts);
  const Term *right_fact = term_all(terms, right_facts);
  /* Code that is turned into a term is deterministic, so its paths exclude each other. */
  if (!condition && proof->policy.purpose == PURPOSE_VALUE)
    condition = left_fact;
  if (!condition)
    condition = term_variable(terms, "choice", SORT_BOOLEAN, RANGE_ALL);
  *path = path_assume(terms, common, term_if(terms, condition, left_fact, right_fact));
  return condition;
}

static State merge(Proof *proof, State left, State right) {
  TermTable *terms = proof->terms;
  State merged = left;
  const Term *condition = merge_paths(proof, left.path, right.path, &merged.path);
  merged.store = store_merge(terms, condition, left.store, right.store);
  merged.memory = memory_merge(proof, condition, left.memory, right.memory);
  merged.chunks = merge_chunks(proof, condition, left.chunks, right.chunks);
  merged.thrown = flow_set_union(proof->arena, left.thrown, right.thrown);
  merged.value = choose(proof, condition, left.value, right.value);
  merged.site = choose(proof, condition, left.site, right.site);
  if (left.resources.items != right.resources.items ||
      left.resources.count != right.resources.count) {
    merged.resources = (ResourceList){0};
    merge_resources(proof, condition, left.resources, &merged.resources);
    merge_resources(proof, term_not(terms, condition), right.resources, &merged.resources);
  }
  if (left.is_rough || right.is_rough) {
    const Term *never = term_boolean(terms, false);
    merged.is_rough = term_if(terms, condition, left.is_rough ? left.is_rough : never,
                              right.is_rough ? right.is_rough : never);
  }
  return merged;
}

static uint32_t shared_length(State left, State right) {
  const Path *common = path_common(left.path, right.path);
  return common ? common->length : 0;
}

static void merge_top_two(Proof *proof, StateList *stack) {
  State top = stack->items[--stack->count];
  LIST_LAST(*stack) = merge(proof, LIST_LAST(*stack), top);
}

/* Merges neighbours that parted last first, which undoes the branches in order. */
static State merge_group(Proof *proof, StateList group) {
  StateList stack = {0};
  LIST_EACH (state, group) {
    while (stack.count >= 2 && shared_length(stack.items[stack.count - 2], LIST_LAST(stack)) >=
                                   shared_length(LIST_LAST(stack), state))
      merge_top_two(proof, &stack);
    LIST_PUSH(proof->arena, &stack, state);
  }
  while (stack.count >= 2)
    merge_top_two(proof, &stack);
  assert(stack.items);
  return stack.items[0];
}

StateList states_join(Proof *proof, StateList states) {
  if (states.count < 2)
    return states;
  bool is_strict = proof->policy.is_closed && states.count <= MAX_STATES_KEPT_APART;
  LIST(StateList) groups = {0};
  LIST_EACH (state, states) {
    uint32_t group = 0;
    while (group < groups.count &&
           !can_merge(proof, groups.items[group].items[0], &state, is_strict))
      group++;
    if (group == groups.count)
      LIST_PUSH(proof->arena, &groups, (StateList){0});
    LIST_PUSH(proof->arena, &groups.items[group], state);
  }
  StateList joined = {0};
  LIST_EACH (group, groups)
    LIST_PUSH(proof->arena, &joined, merge_group(proof, group));
  return joined;
}
