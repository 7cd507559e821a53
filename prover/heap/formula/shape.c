#include "prover/heap/formula/shape.h"

#include "prover/heap/formula/profile.h"

/* Past either limit, the definitions get one shape that says nothing. */
enum { MOST_SHAPES = 1 << 16, MOST_COMBINATIONS = 1 << 22 };

Placement shape_place(Aliases *aliases, Chunk instance) {
  Placement placement = {{ALIAS_NULL}};
  for (uint32_t at = 0; at < MIN(instance.arguments.count, SHAPE_POSITIONS - 1); at++) {
    const Term *argument = instance.arguments.items[at];
    placement.entries[at + 1] =
        argument->sort == SORT_REFERENCE ? aliases_enter(aliases, argument) : ALIAS_NONE;
  }
  return placement;
}

void shape_assume_pure(Aliases *aliases, Shape shape, const Placement *placement) {
  const int *entries = placement->entries;
  for (uint32_t at = 1; at < shape.positions.count && !aliases->is_false; at++) {
    ShapePosition position = shape.positions.items[at];
    if (position.leader != at) {
      aliases_merge(aliases, entries[at], entries[position.leader]);
      continue;
    }
    for (uint32_t other = 0; other < at; other++) {
      if (position.apart >> other & 1)
        aliases_separate(aliases, entries[at], entries[other]);
    }
  }
}

void shape_assume(Aliases *aliases, Shape shape, const Placement *placement) {
  shape_assume_pure(aliases, shape, placement);
  LIST_EACH (position, shape.positions) {
    if (position.leader == position_index)
      aliases_hold(aliases, placement->entries[position_index], position.held);
  }
}

/* An instance within a case, and how many of its shapes have been combined already. */
typedef struct Part {
  const Profile *profile;
  Placement placement;
  uint32_t combined;
  uint32_t available;
} Part;

typedef LIST(Part) PartList;

/* A case of a definition, which makes a shape from shapes of its parts. */
typedef struct Production {
  Profile *profile;
  GHashTable *seen; /* the shapes of `profile`, as bytes */
  LayoutSet *may_lack;
  const Aliases *base;
  Placement parameters;
  PartList parts;
  bool has_cell;
  bool has_run;
} Production;

typedef struct Fixpoint {
  HeapProver *prover;
  uint64_t combinations;
  bool has_grown;
  bool has_overflowed;
} Fixpoint;

static ShapePosition project(const Aliases *aliases, const Placement *placement, uint32_t at,
                             uint32_t count) {
  int entry = placement->entries[at];
  ShapePosition position = {.leader = at};
  if (entry == ALIAS_NONE)
    return position;
  position.held = aliases->items[aliases->items[entry].leader].held;
  for (uint32_t other = 0; other < count; other++) {
    if (other < position.leader && aliases_are_merged(aliases, entry, placement->entries[other]))
      position.leader = other;
    if (aliases_are_apart(aliases, entry, placement->entries[other]))
      position.apart |= (uint64_t)1 << other;
  }
  return position;
}

static void add_shape(Fixpoint *fixpoint, Production *production, const Aliases *aliases,
                      bool is_empty) {
  Profile *profile = production->profile;
  uint32_t count = MIN(profile->definition->parameters.count + 1, SHAPE_POSITIONS);
  fixpoint->combinations += count;
  ShapePosition positions[SHAPE_POSITIONS + 1];
  for (uint32_t at = 0; at < count; at++)
    positions[at] = project(aliases, &production->parameters, at, count);
  for (uint32_t at = 0; at < profile->definition->parameters.count; at++)
    production->may_lack[at] |= at + 1 < count ? ~positions[at + 1].held : ~(LayoutSet)0;
  positions[count] = (ShapePosition){.leader = is_empty};
  if (!g_hash_table_add(production->seen, g_bytes_new(positions, (count + 1) * sizeof *positions)))
    return;
  Arena *arena = fixpoint->prover->arena;
  Shape shape = {is_empty, {arena_copy(arena, positions, count * sizeof *positions), count}};
  LIST_PUSH(arena, &profile->shapes, shape);
  fixpoint->has_grown = true;
  fixpoint->has_overflowed |= profile->shapes.count > MOST_SHAPES;
}

/* Tries each choice of shapes for the parts from `at` on. A choice is worth trying
 * only if some shape in it is new. */
static void combine(Fixpoint *fixpoint, Production *production, const Aliases *aliases, uint32_t at,
                    bool is_empty, bool is_new) {
  if (at == production->parts.count) {
    if (is_new)
      add_shape(fixpoint, production, aliases, is_empty);
    return;
  }
  const Part *part = &production->parts.items[at];
  bool may_be_old = is_new;
  for (uint32_t later = at + 1; later < production->parts.count; later++)
    may_be_old |=
        production->parts.items[later].available > production->parts.items[later].combined;
  Aliases next;
  for (uint32_t choice = may_be_old ? 0 : part->combined; choice < part->available; choice++) {
    fixpoint->has_overflowed |= ++fixpoint->combinations > MOST_COMBINATIONS;
    if (fixpoint->has_overflowed)
      return;
    Shape shape = part->profile->shapes.items[choice];
    aliases_load(&next, aliases);
    shape_assume(&next, shape, &part->placement);
    if (!next.is_false)
      combine(fixpoint, production, &next, at + 1, is_empty && shape.is_empty,
              is_new || choice >= part->combined);
  }
}

static void run_production(Fixpoint *fixpoint, Production *production) {
  LIST_EACH (part, production->parts)
    production->parts.items[part_index].available = part.profile->shapes.count;
  if (!production->base->is_false)
    combine(fixpoint, production, production->base, 0, !production->has_cell, !production->has_run);
  production->has_run = true;
  LIST_EACH (part, production->parts)
    production->parts.items[part_index].combined = part.available;
}

static PartList place_parts(HeapProver *prover, Arena *arena, Aliases *aliases, ChunkList chunks) {
  PartList parts = {0};
  LIST_EACH (chunk, chunks) {
    if (chunk.definition)
      LIST_PUSH(arena, &parts,
                (Part){profile_of(prover, chunk.definition), shape_place(aliases, chunk)});
  }
  return parts;
}

static Production prepare(HeapProver *prover, Arena *arena, Profile *profile, SymbolicHeap body) {
  Aliases aliases;
  aliases_start(&aliases, prover->terms);
  Production production = {.profile = profile};
  production.parameters = shape_place(&aliases, instance_generic(profile->definition));
  LIST_EACH (conjunct, body.pure) {
    Literal literal;
    if (literal_of(conjunct.fact, &literal))
      aliases_assume(&aliases, literal);
  }
  LIST_EACH (chunk, body.chunks) {
    if (!chunk.layout)
      continue;
    LayoutSet layout = context_layout_bit(prover, chunk.layout);
    aliases_hold(&aliases, aliases_enter(&aliases, chunk.arguments.items[0]), layout);
    aliases.is_lossy |= !layout;
    production.has_cell = true;
  }
  production.parts = place_parts(prover, arena, &aliases, body.chunks);
  production.base = aliases_keep(arena, &aliases);
  profile->has_exact_shapes &= !aliases.is_lossy;
  return production;
}

bool shapes_are_alike(HeapProver *prover, const Definition *definition, SymbolicHeap left,
                      SymbolicHeap right) {
  uint32_t count = definition->parameters.count + 1;
  if (count > SHAPE_POSITIONS || !heap_is_plain(left) || !heap_is_plain(right) ||
      chunks_count_instances(left.chunks) + chunks_count_instances(right.chunks) > 0)
    return false;
  Profile profile = {.definition = definition, .has_exact_shapes = true};
  Production one = prepare(prover, prover->arena, &profile, left);
  Production other = prepare(prover, prover->arena, &profile, right);
  bool are_alike = profile.has_exact_shapes && !one.base->is_false && !other.base->is_false;
  for (uint32_t at = 0; are_alike && at < count; at++) {
    ShapePosition own = project(one.base, &one.parameters, at, count);
    ShapePosition partner = project(other.base, &other.parameters, at, count);
    are_alike =
        own.leader == partner.leader && own.apart == partner.apart && own.held == partner.held;
  }
  return are_alike;
}

static void give_up(HeapProver *prover, Profile *profile) {
  profile->has_exact_shapes = false;
  for (uint32_t at = 0; at < profile->cases.count; at++)
    memset(profile->may_lack[at], 0xFF, profile->definition->parameters.count * sizeof(LayoutSet));
  profile->shapes = (ShapeList){0};
  LIST_PUSH(prover->arena, &profile->shapes, (Shape){.is_empty = false});
  LIST_PUSH(prover->arena, &profile->shapes, (Shape){.is_empty = true});
}

void shapes_compute(HeapProver *prover, ProfileList group) {
  Arena *arena = arena_new();
  g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
  LIST(Production) productions = {0};
  LIST_EACH (profile, group) {
    GHashTable *seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_ptr_array_add(tables, seen);
    profile->may_lack = ARENA_ARRAY(prover->arena, LayoutSet *, profile->cases.count);
    LIST_EACH (body, profile->cases) {
      LIST_PUSH(arena, &productions, prepare(prover, arena, profile, body));
      LIST_LAST(productions).seen = seen;
      LIST_LAST(productions).may_lack = profile->may_lack[body_index] =
          ARENA_ARRAY(prover->arena, LayoutSet, profile->definition->parameters.count);
    }
  }
  Fixpoint fixpoint = {prover, .has_grown = true};
  while (fixpoint.has_grown && !fixpoint.has_overflowed) {
    fixpoint.has_grown = false;
    for (uint32_t at = 0; at < productions.count; at++)
      run_production(&fixpoint, &productions.items[at]);
  }
  LIST_EACH (profile, group) {
    if (fixpoint.has_overflowed)
      give_up(prover, profile);
  }
  arena_free(arena);
}

/* Counts the shapes of `part` that fit `aliases`, but no further than `most`. */
static uint32_t count_fitting(const Aliases *aliases, const Part *part, uint32_t most) {
  uint32_t count = 0;
  Aliases next;
  for (uint32_t at = 0; at < part->profile->shapes.count && count < most; at++) {
    aliases_load(&next, aliases);
    shape_assume(&next, part->profile->shapes.items[at], &part->placement);
    count += !next.is_false;
  }
  return count;
}

/* Decides the part with the fewest choices first, and moves it to the end of `parts`. */
static bool can_agree(HeapProver *prover, const Aliases *aliases, PartList parts) {
  if (parts.count == 0 || !context_spend(prover, 1))
    return true;
  uint32_t fewest = UINT32_MAX;
  uint32_t chosen = 0;
  for (uint32_t at = 0; at < parts.count && fewest > 1; at++) {
    uint32_t count = count_fitting(aliases, &parts.items[at], fewest);
    if (count < fewest) {
      fewest = count;
      chosen = at;
    }
  }
  Part part = parts.items[chosen];
  parts.items[chosen] = LIST_LAST(parts);
  LIST_LAST(parts) = part;
  parts.count--;
  Aliases next;
  LIST_EACH (shape, part.profile->shapes) {
    aliases_load(&next, aliases);
    shape_assume(&next, shape, &part.placement);
    if (!next.is_false && can_agree(prover, &next, parts))
      return true;
  }
  return false;
}

Agreement shapes_agreement(HeapProver *prover, const Aliases *aliases, ChunkList chunks) {
  Arena *arena = arena_new();
  Aliases start;
  aliases_load(&start, aliases);
  PartList parts = place_parts(prover, arena, &start, chunks);
  bool is_too_large = parts.count > ALIASES_CAPACITY;
  bool agrees = !start.is_false && (is_too_large || can_agree(prover, &start, parts));
  arena_free(arena);
  if (!agrees)
    return AGREEMENT_NONE;
  return is_too_large || start.is_lossy || context_is_spent(prover) ? AGREEMENT_UNKNOWN
                                                                    : AGREEMENT_FOUND;
}
