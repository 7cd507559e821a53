/* footprint.h: locations, and sets of them that some code may change. */
#pragma once

#include "prover/engine/state/proof.h"

/* One location. An array element has a stand-in field and an index, and a static
 * field belongs to `value_statics`. The unnamed field with an index is the field or the element
 * that has this slot (location_set.h). */
typedef struct Place {
  const Field *field;
  const Term *object;
  const Term *index;
} Place;

typedef LIST(Place) PlaceList;

typedef struct Family Family;

/* The places that match every member that is not NULL. */
typedef struct Region {
  const Field *field;
  const Term *object;
  const Term *first; /* the indices, both ends included */
  const Term *last;
  bool is_new_only;    /* only in objects that the method under proof has allocated */
  const Term *set;     /* only the members of this set of locations */
  const Family *among; /* only in the objects of this family of cells */
} Region;

typedef LIST(Region) RegionList;

/* Where `guard` holds, nothing outside `regions` changes. */
typedef struct Bound {
  const Term *guard;
  RegionList regions;
} Bound;

/* The places that are within every bound and not spared; a zeroed footprint is
 * everything. Final fields are left out, but for those of `constructed`. */
typedef struct Footprint {
  LIST(Bound) bounds;
  RegionList spared;
  const Term *constructed;  /* the object of a constructor call: all its fields are in */
  const Class *constructor; /* that constructor's class, which sets the final fields */
} Footprint;

/* Is only its slot known? */
bool place_is_by_slot(Place place);

Region region_of_place(Place place);

/* The object whose field `region` names, or that holds the statics. NULL if it may be any. */
const Term *region_holder(Proof *proof, Region region);

bool region_equal(Region left, Region right);

bool regions_have(RegionList regions, Region region);

const Term *regions_contain(Proof *proof, RegionList regions, Place place);
const Term *footprint_contains(Proof *proof, const Footprint *footprint, Place place);

/* Is `field` final, and not that of an object under construction? Then it has no place in it. */
bool footprint_lacks_field(const Proof *proof, const Footprint *footprint, const Field *field);

/* `footprint`, less all that lies outside `regions` where `guard` holds. */
Footprint footprint_bounded(Proof *proof, Footprint footprint, const Term *guard,
                            RegionList regions);
Footprint footprint_sparing(Proof *proof, Footprint footprint, RegionList regions);
Footprint footprint_of_regions(Proof *proof, RegionList regions);

/* Regions that hold all of `footprint`, whatever it spares. */
RegionList footprint_cover(Proof *proof, const Footprint *footprint);
