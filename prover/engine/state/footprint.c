#include "prover/engine/state/footprint.h"

#include "prover/analysis/field_set.h"
#include "prover/engine/state/family.h"
#include "prover/engine/state/location_set.h"
#include "prover/engine/state/value.h"

const Term *region_holder(Proof *proof, Region region) {
  return region.field->is_static ? value_statics(proof) : region.object;
}

bool place_is_by_slot(Place place) {
  return place.index && field_is_unnamed(place.field);
}

Region region_of_place(Place place) {
  return (Region){place.field, place.object, place.index, place.index};
}

bool region_equal(Region left, Region right) {
  return left.field == right.field && left.object == right.object && left.first == right.first &&
         left.last == right.last && left.is_new_only == right.is_new_only &&
         left.set == right.set && left.among == right.among;
}

bool regions_have(RegionList regions, Region region) {
  LIST_EACH (each, regions) {
    if (region_equal(each, region))
      return true;
  }
  return false;
}

static const Term *region_contains(Proof *proof, Region region, Place place) {
  TermTable *terms = proof->terms;
  const Term *inside =
      region.object ? term_equal(terms, region.object, place.object) : term_boolean(terms, true);
  if (region.is_new_only)
    inside = term_and(terms, inside, value_is_newer(proof, place.object, 0));
  /* A field that no proof names stands for all of them, so no set is known to have it. */
  if (region.set && field_is_unnamed(place.field) && !place.index)
    return term_boolean(terms, false);
  if (region.set)
    return term_and(terms, inside, set_contains(proof, region.set, place));
  if (region.among)
    inside = term_and(terms, inside, family_has(proof, region.among, TERMS(place.object)));
  /* The indices of a version are keys, and leave the field itself within the region. */
  if (!region.first || (region.field->is_version && !place.field->is_keyed))
    return inside;
  if (term_is_true(term_less(terms, region.last, region.first)))
    return term_boolean(terms, false);
  if (region.first == region.last)
    return term_and(terms, inside, term_equal(terms, region.first, place.index));
  return term_all(terms, TERMS(inside, term_less_equal(terms, region.first, place.index),
                               term_less_equal(terms, place.index, region.last)));
}

/* Is `place`, of which the slot is known, one of the field that `region` names? */
static const Term *has_field_of(Proof *proof, Region region, Place place) {
  const Field *field = region.field;
  if (field->owner)
    return term_equal(proof->terms, place.index, set_slot_of(proof, (Place){.field = field}));
  if (region.set || (region.object && analysis_is_elements(proof->analysis, field)))
    return term_boolean(proof->terms, true);
  const void **symbol = proof_memo(proof, (MemoKey){MEMO_FUNCTION, {field}});
  if (!*symbol)
    *symbol = term_symbol(proof->terms, field->name, SORT_BOOLEAN, RANGE_ALL);
  return term_apply(proof->terms, *symbol, TERMS(place.object, place.index));
}

const Term *regions_contain(Proof *proof, RegionList regions, Place place) {
  const Term *inside = term_boolean(proof->terms, false);
  LIST_EACH (region, regions) {
    if (region.field && place_is_by_slot(place))
      inside = term_or(proof->terms, inside,
                       term_and(proof->terms, has_field_of(proof, region, place),
                                region_contains(proof, region, place)));
    else if (!region.field || field_is_among(place.field, region.field))
      inside = term_or(proof->terms, inside, region_contains(proof, region, place));
  }
  return inside;
}

static bool names_field(const Footprint *footprint, const Field *field) {
  LIST_EACH (bound, footprint->bounds) {
    LIST_EACH (region, bound.regions) {
      if (region.field == field)
        return true;
    }
  }
  return false;
}

static bool is_fixed(const Proof *proof, const Footprint *footprint, const Field *field) {
  /* While we follow resources, all code that touches them is executed or names them. */
  if (proof->policy.purpose == PURPOSE_RESOURCES && (field->is_counted || field->is_wrapped))
    return !names_field(footprint, field);
  return field->is_final;
}

static bool is_constructed(const Footprint *footprint, const Field *field) {
  if (!footprint->constructed || !field->owner || field->is_static)
    return false;
  /* Where the library calls an override, its contract is not used. */
  bool may_call_overrides = footprint->constructor->origin != ORIGIN_LIBRARY;
  return class_is_subtype(footprint->constructor, field->owner) ||
         (!field->is_final && may_call_overrides &&
          class_is_subtype(field->owner, footprint->constructor));
}

bool footprint_lacks_field(const Proof *proof, const Footprint *footprint, const Field *field) {
  return is_fixed(proof, footprint, field) && !is_constructed(footprint, field);
}

const Term *footprint_contains(Proof *proof, const Footprint *footprint, Place place) {
  TermTable *terms = proof->terms;
  const Term *inside = term_boolean(terms, !is_fixed(proof, footprint, place.field));
  LIST_EACH (bound, footprint->bounds) {
    if (term_is_false(inside))
      break;
    const Term *allowed = regions_contain(proof, bound.regions, place);
    inside = term_and(terms, inside, term_implies(terms, bound.guard, allowed));
  }
  if (is_constructed(footprint, place.field))
    inside = term_or(terms, inside, term_equal(terms, place.object, footprint->constructed));
  if (term_is_false(inside))
    return inside;
  return term_and(terms, inside, term_not(terms, regions_contain(proof, footprint->spared, place)));
}

Footprint footprint_bounded(Proof *proof, Footprint footprint, const Term *guard,
                            RegionList regions) {
  footprint.bounds = LIST_COPY(proof->arena, footprint.bounds);
  LIST_PUSH(proof->arena, &footprint.bounds, (Bound){guard, regions});
  return footprint;
}

Footprint footprint_sparing(Proof *proof, Footprint footprint, RegionList regions) {
  footprint.spared = LIST_COPY(proof->arena, footprint.spared);
  LIST_APPEND(proof->arena, &footprint.spared, regions);
  return footprint;
}

Footprint footprint_of_regions(Proof *proof, RegionList regions) {
  return footprint_bounded(proof, (Footprint){0}, term_boolean(proof->terms, true), regions);
}

/* How loosely a bound holds: its regions, those that name no object counting for more. */
static uint64_t looseness(RegionList regions) {
  enum { WITHOUT_OBJECT = 1 << 10, WITHOUT_FIELD = 1 << 20 };
  uint64_t total = 0;
  LIST_EACH (region, regions)
    total += 1 + (region.object ? 0 : WITHOUT_OBJECT) + (region.field ? 0 : WITHOUT_FIELD);
  return total;
}

RegionList footprint_cover(Proof *proof, const Footprint *footprint) {
  static const Region ANYTHING = {0};
  RegionList tightest = {(Region *)&ANYTHING, 1, 0};
  LIST_EACH (bound, footprint->bounds) {
    if (term_is_true(bound.guard) && looseness(bound.regions) < looseness(tightest))
      tightest = bound.regions;
  }
  if (!footprint->constructed)
    return tightest;
  RegionList cover = LIST_COPY(proof->arena, tightest);
  LIST_PUSH(proof->arena, &cover, (Region){.object = footprint->constructed});
  return cover;
}
