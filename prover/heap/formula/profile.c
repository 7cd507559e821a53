#include "prover/heap/formula/profile.h"

bool profile_reaches(const Profile *from, const Profile *to) {
  LIST_EACH (reached, from->reach) {
    if (reached == to)
      return true;
  }
  return false;
}

static bool is_plain_term(const Term *term) {
  return term->sort != SORT_REFERENCE || term_is_variable(term) || !term_is_address(term);
}

bool heap_is_plain(SymbolicHeap heap) {
  LIST_EACH (conjunct, heap.pure) {
    Literal literal;
    if (!literal_of(conjunct.fact, &literal) || !is_plain_term(literal.left) ||
        !is_plain_term(literal.right))
      return false;
  }
  LIST_EACH (chunk, heap.chunks) {
    LIST_EACH (argument, chunk.arguments) {
      if (!is_plain_term(argument))
        return false;
    }
  }
  return true;
}

/* Registers `definition` and all that it uses, and lists the new ones, the used first. */
static void enrol(HeapProver *prover, const Definition *definition, ProfileList *enrolled) {
  if (g_hash_table_contains(prover->profiles, definition))
    return;
  Profile *profile = ARENA_NEW(prover->arena, Profile);
  *profile = (Profile){.definition = definition, .lightest = -1};
  g_hash_table_insert(prover->profiles, (gpointer)definition, profile);
  LIST_EACH (body, definition->cases) {
    LIST_PUSH(prover->arena, &profile->cases,
              rewrite_heap(prover, prover->arena, body, (Substitution){0}, body.existentials));
    LIST_EACH (chunk, body.chunks) {
      if (chunk.definition)
        enrol(prover, chunk.definition, enrolled);
    }
  }
  LIST_PUSH(prover->arena, enrolled, profile);
}

static Profile *enrolled_as(const HeapProver *prover, const Definition *definition) {
  return g_hash_table_lookup(prover->profiles, definition);
}

static void add_reached(HeapProver *prover, Profile *profile, const Profile *through) {
  LIST_EACH (body, through->cases) {
    LIST_EACH (chunk, body.chunks) {
      Profile *used = chunk.definition ? enrolled_as(prover, chunk.definition) : NULL;
      if (used && !profile_reaches(profile, used))
        LIST_PUSH(prover->arena, &profile->reach, used);
    }
  }
}

static bool has_plain_cases(const Profile *profile) {
  LIST_EACH (body, profile->cases) {
    if (!heap_is_plain(body))
      return false;
  }
  return profile->definition->parameters.count < SHAPE_POSITIONS;
}

static void find_reach(HeapProver *prover, Profile *profile) {
  add_reached(prover, profile, profile);
  profile->is_plain = has_plain_cases(profile);
  LIST_EACH (reached, profile->reach) {
    add_reached(prover, profile, reached);
    profile->is_plain &= has_plain_cases(reached);
  }
  profile->is_recursive = profile_reaches(profile, profile);
  profile->has_exact_shapes = profile->is_plain;
}

/* Of the cases whose instances all have a derivation, the one with the fewest chunks. */
static int lightest_case(HeapProver *prover, const Profile *profile) {
  int lightest = -1;
  LIST_EACH (body, profile->cases) {
    bool is_founded = true;
    LIST_EACH (chunk, body.chunks)
      is_founded &= chunk.layout || enrolled_as(prover, chunk.definition)->lightest >= 0;
    if (is_founded &&
        (lightest < 0 || body.chunks.count < profile->cases.items[lightest].chunks.count))
      lightest = (int)body_index;
  }
  return lightest;
}

static void find_lightest(HeapProver *prover, ProfileList group) {
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    LIST_EACH (profile, group) {
      if (profile->lightest >= 0)
        continue;
      profile->lightest = lightest_case(prover, profile);
      has_grown |= profile->lightest >= 0;
    }
  }
}

static LayoutSet shape_holds(Shape shape, uint32_t parameter) {
  return parameter + 1 < shape.positions.count ? shape.positions.items[parameter + 1].held : 0;
}

/* What `body` says of the parameters alone. */
static const Term *case_guard(HeapProver *prover, SymbolicHeap body) {
  const Term *guard = term_boolean(prover->terms, true);
  LIST_EACH (conjunct, body.pure) {
    bool is_local = false;
    LIST_EACH (existential, body.existentials)
      is_local = is_local || term_mentions(prover->terms, conjunct.fact, existential);
    if (!is_local)
      guard = term_and(prover->terms, guard, conjunct.fact);
  }
  return guard;
}

/* A parameter is held whenever each case that may not hold it is ruled out. */
static void add_claim(HeapProver *prover, Profile *profile, uint32_t at, const Layout *layout) {
  TermTable *terms = prover->terms;
  const Term *condition = term_boolean(terms, true);
  LIST_EACH (body, profile->cases) {
    if (profile->may_lack[body_index][at] & context_layout_bit(prover, layout))
      condition = term_and(terms, condition, term_not(terms, case_guard(prover, body)));
  }
  if (!term_is_false(condition))
    LIST_PUSH(prover->arena, &profile->claims, (Claim){at, layout, condition});
}

static void find_holdings(HeapProver *prover, Profile *profile) {
  uint32_t count = profile->definition->parameters.count;
  profile->may_hold = ARENA_ARRAY(prover->arena, LayoutSet, count);
  for (uint32_t at = 0; at < count; at++) {
    bool is_reference = profile->definition->parameters.items[at]->sort == SORT_REFERENCE;
    LIST_EACH (shape, profile->shapes) {
      bool says_nothing = shape.positions.count == 0;
      profile->may_hold[at] |=
          says_nothing && is_reference ? ~(LayoutSet)0 : shape_holds(shape, at);
    }
    LIST_EACH (layout, prover->layouts) {
      if (profile->may_hold[at] & context_layout_bit(prover, layout))
        add_claim(prover, profile, at, layout);
    }
  }
}

/* The shapes of one group of mutually recursive definitions at a time, the used first. */
static void find_shapes(HeapProver *prover, ProfileList enrolled) {
  LIST_EACH (profile, enrolled) {
    ProfileList group = {0};
    bool is_last = true;
    LIST_EACH (other, enrolled) {
      if (other != profile && !(profile_reaches(profile, other) && profile_reaches(other, profile)))
        continue;
      LIST_PUSH(prover->arena, &group, other);
      is_last &= other_index <= profile_index;
    }
    if (is_last)
      shapes_compute(prover, group);
  }
  LIST_EACH (profile, enrolled) {
    LIST_EACH (reached, profile->reach)
      profile->has_exact_shapes &= reached->has_exact_shapes;
  }
}

const Profile *profile_outline(HeapProver *prover, const Definition *definition) {
  ProfileList enrolled = {0};
  enrol(prover, definition, &enrolled);
  LIST_EACH (profile, enrolled)
    find_reach(prover, profile);
  find_lightest(prover, enrolled);
  LIST_APPEND(prover->arena, &prover->outlined, enrolled);
  return enrolled_as(prover, definition);
}

Profile *profile_of(HeapProver *prover, const Definition *definition) {
  if (!enrolled_as(prover, definition))
    profile_outline(prover, definition);
  Profile *wanted = enrolled_as(prover, definition);
  if (wanted->is_complete)
    return wanted;
  ProfileList needed = {0};
  LIST_EACH (profile, prover->outlined) {
    if (profile->is_complete || (profile != wanted && !profile_reaches(wanted, profile)))
      continue;
    profile->is_complete = true;
    LIST_PUSH(prover->arena, &needed, profile);
  }
  find_shapes(prover, needed);
  LIST_EACH (profile, needed)
    find_holdings(prover, profile);
  return wanted;
}

/* The cases that recur take turns, by `depth`. If none does, the last with an instance. */
static int growing_case(HeapProver *prover, const Profile *profile, uint32_t depth) {
  IndexList recurring = {0};
  int growing = profile->lightest;
  LIST_EACH (body, profile->cases) {
    bool recurs = false;
    LIST_EACH (chunk, body.chunks)
      recurs |= chunk.definition && profile_reaches(profile_of(prover, chunk.definition), profile);
    if (recurs)
      LIST_PUSH(prover->arena, &recurring, body_index);
    if (chunks_count_instances(body.chunks) > 0)
      growing = (int)body_index;
  }
  return recurring.count > 0 ? (int)recurring.items[(depth - 1) % recurring.count] : growing;
}

static void add_sample(HeapProver *prover, SymbolicHeap *sample, Chunk instance, uint32_t depth,
                       bool is_complete) {
  enum { MOST_CHUNKS = 200 };
  Arena *arena = prover->arena;
  const Profile *profile = profile_of(prover, instance.definition);
  if (profile->lightest < 0 || sample->chunks.count + sample->pure.count > MOST_CHUNKS) {
    LIST_PUSH(arena, &sample->chunks, instance);
    return;
  }
  int chosen = depth > 0 ? growing_case(prover, profile, depth) : profile->lightest;
  SymbolicHeap body =
      rewrite_apart(prover, arena, profile->cases.items[chosen], instance_arguments(instance));
  LIST_APPEND(arena, &sample->existentials, body.existentials);
  LIST_APPEND(arena, &sample->pure, body.pure);
  LIST_EACH (chunk, body.chunks) {
    const Profile *part = chunk.definition ? profile_of(prover, chunk.definition) : NULL;
    if (part && !profile->is_recursive)
      add_sample(prover, sample, chunk, depth, is_complete);
    else if (part && profile_reaches(part, profile))
      add_sample(prover, sample, chunk, depth > 0 ? depth - 1 : 0, is_complete);
    else if (part && (is_complete || !part->is_recursive))
      add_sample(prover, sample, chunk, 0, is_complete);
    else
      LIST_PUSH(arena, &sample->chunks, chunk);
  }
}

SymbolicHeap profile_sample(HeapProver *prover, Chunk instance, uint32_t depth, bool is_complete) {
  SymbolicHeap sample = {0};
  add_sample(prover, &sample, instance, depth, is_complete);
  return sample;
}
