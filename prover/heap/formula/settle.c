#include "prover/heap/formula/settle.h"

/* Definitions with more shapes are not worth the time. */
enum { MOST_SHAPES_TO_SETTLE = 32 };

/* An instance, and the holds that have been entered in the aliases on its behalf. */
typedef struct Tenant {
  const Profile *profile;
  Placement placement;
  uint32_t width;   /* the number of positions */
  LayoutSet *holds; /* by position */
  uint32_t fitting; /* how many shapes fitted when last counted */
  bool is_empty;
} Tenant;

/* Holds the argument at `position`, but for layouts that the tenant holds there already. */
static void hold_anew(Aliases *aliases, const Tenant *tenant, uint32_t position,
                      LayoutSet layouts) {
  const int *entries = tenant->placement.entries;
  for (uint32_t other = 1; other < tenant->width; other++) {
    if (aliases_are_merged(aliases, entries[position], entries[other]))
      layouts &= ~tenant->holds[other];
  }
  aliases_hold(aliases, entries[position], layouts);
}

/* Two positions that a shape holds in one layout differ, so no hold is entered twice. */
static bool fits(const Aliases *aliases, const Tenant *tenant, Shape shape) {
  Aliases trial;
  aliases_load(&trial, aliases);
  shape_assume_pure(&trial, shape, &tenant->placement);
  LIST_EACH (position, shape.positions) {
    if (position.leader == position_index && position.held)
      hold_anew(&trial, tenant, position_index, position.held);
  }
  return !trial.is_false;
}

static void assume_common_pure(Aliases *aliases, const Tenant *tenant, ShapeList shapes,
                               uint32_t at) {
  const int *entries = tenant->placement.entries;
  for (uint32_t other = 0; other < at; other++) {
    bool is_equal = true;
    bool is_apart = true;
    LIST_EACH (shape, shapes) {
      is_equal &= shape.positions.items[at].leader == shape.positions.items[other].leader;
      is_apart &= shape.positions.items[at].apart >> other & 1;
    }
    if (is_equal)
      aliases_merge(aliases, entries[at], entries[other]);
    if (is_apart)
      aliases_separate(aliases, entries[at], entries[other]);
  }
}

/* Two arguments that are both held may yet be one, like the ends of a doubly linked
 * list. Only the first is entered then, since two holds would make them differ. */
static void assume_common_holds(Aliases *aliases, Tenant *tenant, ShapeList shapes, uint32_t at) {
  const int *entries = tenant->placement.entries;
  LayoutSet held = ~(LayoutSet)0;
  LIST_EACH (shape, shapes)
    held &= shape.positions.items[at].held;
  for (uint32_t other = 1; other < tenant->width; other++) {
    if (!aliases_are_merged(aliases, entries[at], entries[other]) &&
        !aliases_are_apart(aliases, entries[at], entries[other]))
      held &= ~tenant->holds[other];
  }
  hold_anew(aliases, tenant, at, held);
  tenant->holds[at] |= held;
}

/* Returns whether fewer shapes fit than before. */
static bool narrow(Aliases *aliases, Tenant *tenant) {
  Shape storage[MOST_SHAPES_TO_SETTLE];
  ShapeList fitting = {storage};
  LIST_EACH (shape, tenant->profile->shapes) {
    if (fits(aliases, tenant, shape))
      storage[fitting.count++] = shape;
  }
  if (fitting.count == tenant->fitting)
    return false;
  tenant->fitting = fitting.count;
  aliases->is_false |= fitting.count == 0;
  for (uint32_t at = 1; at < tenant->width && !aliases->is_false; at++)
    assume_common_pure(aliases, tenant, fitting, at);
  for (uint32_t at = 1; at < tenant->width && !aliases->is_false; at++)
    assume_common_holds(aliases, tenant, fitting, at);
  tenant->is_empty = fitting.count == 1 && storage[0].is_empty && tenant->profile->has_exact_shapes;
  return true;
}

static bool is_worth_settling(const Profile *profile) {
  return profile->shapes.count <= MOST_SHAPES_TO_SETTLE &&
         (profile->shapes.count == 0 || profile->shapes.items[0].positions.count > 0);
}

static Tenant tenant_of(HeapProver *prover, Aliases *aliases, Chunk chunk) {
  const Profile *profile = chunk.definition ? profile_of(prover, chunk.definition) : NULL;
  if (!profile || !is_worth_settling(profile))
    return (Tenant){0};
  return (Tenant){profile, shape_place(aliases, chunk),
                  MIN(chunk.arguments.count + 1, SHAPE_POSITIONS),
                  ARENA_ARRAY(prover->scratch, LayoutSet, chunk.arguments.count + 1), UINT32_MAX};
}

/* The aliases of a sequent hold its cells only, since an instance may be unfolded later. */
static void release(Aliases *aliases, const Tenant *tenant) {
  for (uint32_t at = 1; at < tenant->width; at++) {
    int entry = tenant->placement.entries[at];
    if (entry == ALIAS_NONE || !tenant->holds[at])
      continue;
    aliases_spell_out(aliases, entry);
    aliases->items[aliases->items[entry].leader].held &= ~tenant->holds[at];
  }
}

Sequent settle(HeapProver *prover, Sequent sequent) {
  Aliases aliases;
  aliases_load(&aliases, sequent.aliases);
  uint32_t count = sequent.owned.count;
  g_autofree Tenant *tenants = g_new(Tenant, count);
  LIST_EACH (owned, sequent.owned)
    tenants[owned_index] = tenant_of(prover, &aliases, owned.chunk);
  for (bool has_narrowed = true; has_narrowed && !aliases.is_false;) {
    has_narrowed = false;
    context_spend(prover, 1 + count / 8);
    for (uint32_t at = 0; at < count && !aliases.is_false; at++)
      has_narrowed |= tenants[at].profile && narrow(&aliases, &tenants[at]);
  }
  OwnedList kept = {0};
  LIST_EACH (owned, sequent.owned) {
    const Tenant *tenant = &tenants[owned_index];
    release(&aliases, tenant);
    owned.holds = tenant->profile ? tenant->holds + 1 : NULL;
    if (!tenant->is_empty || aliases.is_lossy || sequent.fragment != FRAGMENT_ALIASES)
      LIST_PUSH(prover->scratch, &kept, owned);
  }
  sequent.owned = kept;
  sequent.aliases = aliases_keep(prover->scratch, &aliases);
  return sequent;
}

static bool tells_apart(ShapeList shapes, uint32_t at, uint32_t other) {
  uint32_t equal = 0;
  uint32_t apart = 0;
  LIST_EACH (shape, shapes) {
    equal += shape.positions.items[at].leader == shape.positions.items[other].leader;
    apart += shape.positions.items[at].apart >> other & 1;
  }
  return equal > 0 && apart > 0 && equal + apart == shapes.count;
}

const Term *settle_deciding_equality(HeapProver *prover, const Sequent *sequent, Chunk instance) {
  const Profile *profile = profile_of(prover, instance.definition);
  uint32_t width =
      is_worth_settling(profile) ? MIN(instance.arguments.count + 1, SHAPE_POSITIONS) : 0;
  for (uint32_t at = 1; at < width; at++) {
    for (uint32_t other = 0; other < at; other++) {
      if (!tells_apart(profile->shapes, at, other))
        continue;
      const Term *partner = other ? instance.arguments.items[other - 1] : term_null(prover->terms);
      const Term *equal = term_equal(prover->terms, instance.arguments.items[at - 1], partner);
      if (sequent_glance(sequent, equal) == TRUTH_OPEN)
        return equal;
    }
  }
  return NULL;
}
