#include "prover/engine/loop/written.h"

#include "prover/engine/contract/location.h"

Footprint written_footprint(Proof *proof, const Written *written) {
  Footprint footprint = footprint_of_regions(proof, LIST_COPY(proof->arena, written->regions));
  footprint.constructed = written->constructed;
  footprint.constructor = written->constructor;
  return footprint_sparing(proof, footprint, written->spared);
}

static bool is_fixed(Proof *proof, const Written *written, const Term *term) {
  return term && epoch_fixes(proof, written->epoch, term, (TermList){0});
}

static bool is_impossible(Proof *proof, State state, const Term *condition) {
  return solver_knows(proof->solver, state.path, term_not(proof->terms, condition));
}

static bool has_some_elements(const Written *written, Region region) {
  LIST_EACH (each, written->regions) {
    if (each.field == region.field && each.object == region.object)
      return true;
  }
  return false;
}

/* The smallest of these that is not there yet: the elements, the object's field, that field
 * of new objects, that field of all. */
static Region wider_region(Proof *proof, const Written *written, State state,
                           Difference difference) {
  Region region = {difference.place.field};
  if (is_fixed(proof, written, difference.region.object)) {
    region.object = difference.region.object;
    if (is_fixed(proof, written, difference.region.first) &&
        is_fixed(proof, written, difference.region.last) && !has_some_elements(written, region))
      return difference.region;
    if (!regions_have(written->regions, region))
      return region;
  }
  region = (Region){.field = region.field, .is_new_only = true};
  const Term *is_old = term_not(proof->terms, value_is_newer(proof, difference.place.object, 0));
  if (regions_have(written->regions, region) ||
      !is_impossible(proof, state, term_and(proof->terms, difference.condition, is_old)))
    region.is_new_only = false;
  return region;
}

/* What a havoc of everything spared may stay the same throughout. */
static void spare_like(Proof *proof, Written *written, const Footprint *cause) {
  LIST_EACH (region, cause->spared) {
    if (!is_fixed(proof, written, region.object))
      continue;
    const Allocation *hidden = region.field ? NULL : object_allocation(proof, region.object);
    if (hidden)
      LIST_APPEND(proof->arena, &written->spared,
                  location_of_object(proof, region.object, hidden->type));
    else if (region.field)
      LIST_PUSH(proof->arena, &written->spared, region);
  }
}

/* Adds the hints for the field of `difference`, if they are new and cover it. */
static bool take_hints(Proof *proof, Written *written, State state, Difference difference) {
  Region region = difference.region;
  if (is_fixed(proof, written, region.object) &&
      (!difference.place.index || is_fixed(proof, written, region.first)))
    return false;
  RegionList hints = {0};
  LIST_EACH (hint, written->hints) {
    bool may_cover =
        hint.set || hint.field == difference.place.field || place_is_by_slot(difference.place);
    if (may_cover && (hint.field || hint.set) && !regions_have(written->regions, hint))
      LIST_PUSH(proof->arena, &hints, hint);
  }
  const Term *is_outside = term_not(proof->terms, regions_contain(proof, hints, difference.place));
  if (hints.count == 0 ||
      !is_impossible(proof, state, term_and(proof->terms, difference.condition, is_outside)))
    return false;
  LIST_APPEND(proof->arena, &written->regions, hints);
  return true;
}

static void widen(Proof *proof, Written *written, State state, Difference difference) {
  const Field *field = difference.place.field;
  if (field == &proof->analysis->unnamed) {
    Region members = {.set = difference.region.set};
    if (is_fixed(proof, written, members.set) && !regions_have(written->regions, members)) {
      LIST_PUSH(proof->arena, &written->regions, members);
      return;
    }
    if (regions_have(written->regions, (Region){0}) ||
        (members.set && take_hints(proof, written, state, difference)))
      return;
    LIST_PUSH(proof->arena, &written->regions, (Region){0});
    spare_like(proof, written, difference.cause);
  } else if (field->is_final) {
    /* Only a constructor's own statement can set it. */
    written->constructed = difference.place.object;
    written->constructor = field->owner;
  } else if (!take_hints(proof, written, state, difference)) {
    LIST_PUSH(proof->arena, &written->regions, wider_region(proof, written, state, difference));
  }
}

static bool drop_changed_from_spared(Proof *proof, Written *written, State state,
                                     Baseline baseline) {
  RegionList kept = {0};
  LIST_EACH (region, written->spared) {
    if (is_impossible(proof, state,
                      difference_within(proof, state.memory, baseline, region).condition))
      LIST_PUSH(proof->arena, &kept, region);
  }
  bool has_dropped = kept.count < written->spared.count;
  written->spared = kept;
  return has_dropped;
}

bool written_cover(Proof *proof, Written *written, State state, const Memory *base) {
  Baseline baseline = {base, written->epoch.clock};
  bool has_grown = drop_changed_from_spared(proof, written, state, baseline);
  DifferenceList differences = differences_from(proof, state.memory, baseline);
  LIST_EACH (difference, differences) {
    /* What is spared has just been shown to stay. */
    Footprint footprint = written_footprint(proof, written);
    footprint.spared = (RegionList){0};
    const Term *is_outside =
        term_not(proof->terms, footprint_contains(proof, &footprint, difference.place));
    bool is_unset_final = difference.place.field->is_final && difference.cause;
    if (is_unset_final ||
        is_impossible(proof, state, term_and(proof->terms, difference.condition, is_outside)))
      continue;
    widen(proof, written, state, difference);
    has_grown = true;
  }
  return has_grown;
}
