#include "prover/heap/formula/segment.h"

#include "prover/heap/formula/settle.h"
#include "prover/term/term_arithmetic.h"
#include "prover/term/term_sequence.h"

/* How many items that a path names are tried for the member. */
enum { MOST_ITEMS_TRIED = 4 };

typedef enum { ROLE_OTHER, ROLE_START, ROLE_END, ROLE_COUNT, ROLE_SEQUENCE } RoleKind;

typedef struct Role {
  RoleKind kind;
  int start;        /* of an end: its partner */
  bool is_avoided;  /* of an end: no cell of the segment is there */
  const Term *step; /* of a count: what a step adds; of a sequence: the item */
} Role;

typedef struct Segment {
  TermList parameters;
  SymbolicHeap step;
  Chunk rest;  /* the instance in the step */
  Role *roles; /* by parameter */
  const Layout *layout;
  int root;    /* the start at which the step has a cell */
  int members; /* the sequence of those addresses */
} Segment;

static bool is_passed_on(const Segment *segment, int at) {
  return segment->rest.arguments.items[at] == segment->parameters.items[at];
}

/* Gives roles to the parameters of `fact`, of the empty case. False if it has no such form. */
static bool read_empty_fact(HeapProver *prover, Segment *segment, const Term *fact) {
  TermTable *terms = prover->terms;
  Role *roles = segment->roles;
  LIST_EACH (parameter, segment->parameters) {
    int at = (int)parameter_index;
    if (roles[at].kind != ROLE_OTHER || is_passed_on(segment, at))
      continue;
    if (parameter->sort == SORT_INTEGER &&
        fact == term_equal(terms, parameter, term_integer(terms, 0)))
      roles[at].kind = ROLE_COUNT;
    if (parameter->sort == SORT_SEQUENCE &&
        fact == term_equal(terms, parameter, term_sequence_empty(terms)))
      roles[at].kind = ROLE_SEQUENCE;
    LIST_EACH (end, segment->parameters) {
      if (end->sort == parameter->sort && roles[end_index].kind == ROLE_OTHER &&
          is_passed_on(segment, (int)end_index) && fact == term_equal(terms, parameter, end)) {
        roles[at].kind = ROLE_START;
        roles[end_index] = (Role){.kind = ROLE_END, .start = at};
      }
    }
    if (roles[at].kind != ROLE_OTHER)
      return true;
  }
  return false;
}

/* In how many facts and arguments does the step name `variable`? */
static uint32_t count_uses(HeapProver *prover, const Segment *segment, const Term *variable) {
  uint32_t uses = 0;
  LIST_EACH (conjunct, segment->step.pure)
    uses += term_mentions(prover->terms, conjunct.fact, variable);
  LIST_EACH (chunk, segment->step.chunks) {
    LIST_EACH (argument, chunk.arguments)
      uses += term_mentions(prover->terms, argument, variable);
  }
  return uses;
}

static bool has_fact(const Segment *segment, const Term *fact) {
  LIST_EACH (conjunct, segment->step.pure) {
    if (conjunct.fact == fact)
      return true;
  }
  return false;
}

/* What the step says that the parameter at `at` is, in terms of the rest's; or NULL. */
static const Term *definition_by_rest(HeapProver *prover, const Segment *segment, int at) {
  const Term *parameter = segment->parameters.items[at];
  const Term *rest = segment->rest.arguments.items[at];
  if (terms_find(segment->step.existentials, rest) < 0 || count_uses(prover, segment, rest) != 2)
    return NULL;
  LIST_EACH (conjunct, segment->step.pure) {
    const Term *fact = conjunct.fact;
    if (fact->kind != TERM_EQUAL || !term_mentions(prover->terms, fact, rest))
      continue;
    int side = terms_find(fact->operands, parameter);
    if (side >= 0)
      return fact->operands.items[1 - side];
    return parameter->sort == SORT_INTEGER ? term_solve(prover->terms, fact, parameter) : NULL;
  }
  return NULL;
}

static const Term *step_of_count(HeapProver *prover, const Segment *segment, int at) {
  const Term *whole = definition_by_rest(prover, segment, at);
  const Term *step = term_subtract(prover->terms, whole ? whole : segment->parameters.items[at],
                                   segment->rest.arguments.items[at]);
  return step->kind == TERM_CONSTANT ? step : NULL;
}

static const Term *step_of_sequence(HeapProver *prover, const Segment *segment, int at) {
  TermTable *terms = prover->terms;
  const Term *whole = definition_by_rest(prover, segment, at);
  const Term *rest = segment->rest.arguments.items[at];
  if (!whole || whole->kind != TERM_SEQUENCE || whole->operation != SEQUENCE_CONCAT)
    return NULL;
  const Term *first = whole->operands.items[0];
  if (first->kind != TERM_SEQUENCE || first->operation != SEQUENCE_SINGLETON ||
      whole != term_sequence_concat(terms, first, rest))
    return NULL;
  const Term *item = first->operands.items[0];
  bool is_circular =
      term_mentions(terms, item, rest) || term_mentions(terms, item, segment->parameters.items[at]);
  return is_circular ? NULL : item;
}

/* Does the step use the parameter at `at` only as its role allows? */
static bool read_step(HeapProver *prover, Segment *segment, int at) {
  Role *role = &segment->roles[at];
  const Term *parameter = segment->parameters.items[at];
  uint32_t uses = count_uses(prover, segment, parameter);
  switch (role->kind) {
  case ROLE_OTHER:
  case ROLE_START:
    return true;
  case ROLE_END: {
    const Term *start = segment->parameters.items[role->start];
    role->is_avoided = role->start == segment->root &&
                       has_fact(segment, term_distinct(prover->terms, start, parameter));
    return uses == 1U + role->is_avoided;
  }
  case ROLE_COUNT:
    role->step = step_of_count(prover, segment, at);
    break;
  case ROLE_SEQUENCE:
    role->step = step_of_sequence(prover, segment, at);
    if (role->step == segment->parameters.items[segment->root])
      segment->members = at;
    break;
  }
  return role->step && uses == 1;
}

static bool find_rest(const Profile *profile, Segment *segment) {
  uint32_t count = 0;
  LIST_EACH (chunk, segment->step.chunks) {
    if (chunk.definition == profile->definition) {
      segment->rest = chunk;
      count++;
    }
  }
  return count == 1;
}

static bool read_segment(HeapProver *prover, const Definition *definition, Segment *segment) {
  bool has_sequence = false;
  LIST_EACH (parameter, definition->parameters)
    has_sequence |= parameter->sort == SORT_SEQUENCE;
  if (!has_sequence || definition->cases.count != 2)
    return false;
  const Profile *profile = profile_of(prover, definition);
  bool is_empty_first = profile->cases.items[0].chunks.count == 0;
  SymbolicHeap empty = profile->cases.items[!is_empty_first];
  *segment = (Segment){.parameters = definition->parameters,
                       .step = profile->cases.items[is_empty_first],
                       .roles = ARENA_ARRAY(prover->scratch, Role, definition->parameters.count),
                       .root = -1,
                       .members = -1};
  if (empty.chunks.count > 0 || !find_rest(profile, segment))
    return false;
  LIST_EACH (conjunct, empty.pure) {
    if (!read_empty_fact(prover, segment, conjunct.fact))
      return false;
  }
  LIST_EACH (chunk, segment->step.chunks) {
    int at = chunk.layout ? terms_find(segment->parameters, chunk.arguments.items[0]) : -1;
    if (segment->root < 0 && at >= 0 && segment->roles[at].kind == ROLE_START) {
      segment->root = at;
      segment->layout = chunk.layout;
    }
  }
  for (int at = 0; segment->root >= 0 && at < (int)segment->parameters.count; at++) {
    if (!read_step(prover, segment, at))
      return false;
  }
  return segment->members >= 0;
}

static const Term *lies_at(TermTable *terms, const Term *members, const Term *index,
                           const Term *address) {
  return term_and(
      terms,
      term_is_between(terms, term_integer(terms, 0), index, term_sequence_length(terms, members)),
      term_equal(terms, term_sequence_item(terms, members, index, SORT_REFERENCE), address));
}

const Term *segment_members_exist(HeapProver *prover, Chunk chunk) {
  TermTable *terms = prover->terms;
  Segment segment;
  if (!chunk.definition || !read_segment(prover, chunk.definition, &segment))
    return term_boolean(terms, true);
  const Term *index = term_variable(terms, "i", SORT_INTEGER, RANGE_ALL);
  const Term *is_null =
      lies_at(terms, chunk.arguments.items[segment.members], index, term_null(terms));
  return term_forall(terms, TERMS(index), term_not(terms, is_null));
}

/* An index at which `members` has `address`: one that the path names, or else a new variable. NULL
 * if it is not known to have it. */
static const Term *index_of_member(HeapProver *prover, const Sequent *sequent, const Term *members,
                                   const Term *address) {
  TermTable *terms = prover->terms;
  TermList parts = term_ground_parts(terms, path_facts_since(terms, sequent->path, NULL));
  uint32_t tried = 0;
  LIST_EACH (part, parts) {
    if (part->kind != TERM_SEQUENCE || part->operation != SEQUENCE_ITEM ||
        part->sort != SORT_REFERENCE || tried++ >= MOST_ITEMS_TRIED)
      continue;
    if (sequent_knows(prover, sequent, lies_at(terms, members, part->operands.items[1], address)))
      return part->operands.items[1];
  }
  const Term *bound = term_variable(terms, "i", SORT_INTEGER, RANGE_ALL);
  const Term *is_member = term_exists(terms, TERMS(bound), lies_at(terms, members, bound, address));
  return sequent_knows(prover, sequent, is_member)
             ? term_variable(terms, "index", SORT_INTEGER, RANGE_ALL)
             : NULL;
}

static const Term *value_like(HeapProver *prover, const Term *parameter) {
  return context_rigid_copies(prover, TERMS(parameter)).items[0];
}

/* The two segments, of which the first takes `index` steps. */
static SymbolicHeap halves(HeapProver *prover, const Segment *segment, Chunk whole,
                           const Term *address, const Term *index) {
  TermTable *terms = prover->terms;
  Arena *arena = prover->scratch;
  Chunk front = {.definition = whole.definition, .arguments = LIST_COPY(arena, whole.arguments)};
  Chunk back = {.definition = whole.definition, .arguments = LIST_COPY(arena, whole.arguments)};
  SymbolicHeap heap = {0};
  LIST_EACH (parameter, segment->parameters) {
    int at = (int)parameter_index;
    Role role = segment->roles[at];
    const Term **first = &front.arguments.items[at];
    const Term **second = &back.arguments.items[at];
    if (!is_passed_on(segment, at))
      *second = at == segment->root ? address : value_like(prover, parameter);
    if (role.kind == ROLE_COUNT) {
      *first = term_multiply(terms, role.step, index);
      *second = term_subtract(terms, whole.arguments.items[at], *first);
    } else if (role.kind == ROLE_SEQUENCE) {
      *first = value_like(prover, parameter);
      const Term *joined = term_sequence_concat(terms, *first, *second);
      const Term *zero = term_integer(terms, 0);
      conjuncts_add(
          arena, &heap.pure,
          term_all(terms, TERMS(term_equal(terms, whole.arguments.items[at], joined),
                                term_equal(terms, term_sequence_length(terms, *first), index),
                                term_less(terms, zero, term_sequence_length(terms, *second)))),
          NULL);
    }
  }
  for (uint32_t at = 0; at < segment->parameters.count; at++) {
    if (segment->roles[at].kind == ROLE_END)
      front.arguments.items[at] = back.arguments.items[segment->roles[at].start];
  }
  LIST_PUSH(arena, &heap.chunks, front);
  LIST_PUSH(arena, &heap.chunks, back);
  return heap;
}

/*                      facts |- 0 <= i < |s| && s[i] = x
 *   --------------------------------------------------------------------------- CUT
 *    seg(a, b, s)  |-  seg(a, x, s1) * seg(x, b, s2) && s = s1 s2 && |s1| = i
 */
bool segment_cut_at(HeapProver *prover, const Sequent *sequent, uint32_t position,
                    const Term *address, Sequent *cut) {
  Owned whole = sequent->owned.items[position];
  Segment segment;
  if (!whole.chunk.definition || !read_segment(prover, whole.chunk.definition, &segment))
    return false;
  const Term *index =
      index_of_member(prover, sequent, whole.chunk.arguments.items[segment.members], address);
  if (!index)
    return false;
  OwnedList others = {0};
  LIST_EACH (owned, sequent->owned) {
    if (owned_index != position)
      LIST_PUSH(prover->scratch, &others, owned);
  }
  *cut = settle(prover, sequent_add(prover, sequent_keep_only(prover, *sequent, others),
                                    halves(prover, &segment, whole.chunk, address, index), whole));
  return true;
}

/*   --------------------------------------------------- JOIN
 *    seg(a, b, s1) * seg(b, c, s2)  |-  seg(a, c, s1 s2)
 */
bool segment_join(HeapProver *prover, const Definition *definition, SegmentJoin *join) {
  Segment segment;
  if (!read_segment(prover, definition, &segment))
    return false;
  TermTable *terms = prover->terms;
  Arena *arena = prover->arena;
  TermList first = context_rigid_copies(prover, definition->parameters);
  TermList second = LIST_COPY(arena, first);
  TermList whole = LIST_COPY(arena, first);
  *join = (SegmentJoin){.parameters = LIST_COPY(arena, first)};
  LIST_EACH (own, first) {
    Role role = segment.roles[own_index];
    if (role.kind == ROLE_OTHER && !is_passed_on(&segment, (int)own_index))
      return false;
    if (role.kind == ROLE_OTHER || role.kind == ROLE_START)
      continue;
    const Term *other = second.items[own_index] = whole.items[own_index] = value_like(prover, own);
    LIST_PUSH(arena, &join->parameters, other);
    if (role.kind == ROLE_END) {
      second.items[role.start] = own;
      if (role.is_avoided)
        LIST_PUSH(arena, &join->outside, (Location){segment.layout, other});
      continue;
    }
    const Term *total = whole.items[own_index] = value_like(prover, own);
    const Term *sum = role.kind == ROLE_COUNT ? term_add(terms, own, other)
                                              : term_sequence_concat(terms, own, other);
    LIST_PUSH(arena, &join->parameters, total);
    conjuncts_add(arena, &join->premise.pure, term_equal(terms, total, sum), NULL);
  }
  LIST_PUSH(arena, &join->premise.chunks, (Chunk){.definition = definition, .arguments = first});
  LIST_PUSH(arena, &join->premise.chunks, (Chunk){.definition = definition, .arguments = second});
  LIST_PUSH(arena, &join->conclusion.chunks, (Chunk){.definition = definition, .arguments = whole});
  return true;
}
