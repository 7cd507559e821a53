#include "prover/engine/contract/location.h"

#include "prover/engine/contract/evaluate.h"
#include "prover/engine/state/location_set.h"

#include <assert.h>

RegionList location_of_fields(Proof *proof, FieldList fields) {
  RegionList regions = {0};
  LIST_EACH (field, fields)
    LIST_PUSH(proof->arena, &regions, (Region){field});
  return regions;
}

/* An interface may declare ghost fields. */
static void add_fields(Proof *proof, const Term *object, const Class *class, RegionList *regions) {
  LIST_EACH (field, class->fields) {
    if (!field->is_static && !field->is_final && !field->is_keyed &&
        !regions_have(*regions, (Region){field, object}))
      LIST_PUSH(proof->arena, regions, (Region){field, object});
  }
  if (class->superclass)
    add_fields(proof, object, class->superclass, regions);
  LIST_EACH (interface, class->interfaces)
    add_fields(proof, object, interface, regions);
}

RegionList location_of_object(Proof *proof, const Term *object, Type type) {
  RegionList regions = {0};
  if (type.dimensions > 0) {
    LIST_PUSH(proof->arena, &regions, (Region){analysis_elements(proof->analysis, type), object});
    return regions;
  }
  add_fields(proof, object, type.class, &regions);
  return regions;
}

/* Such a type hides the fields of its subtypes behind sets, so its `x.*` must cover those too. */
static bool has_dynamic_frames(const Class *class) {
  if (!class)
    return false;
  bool has = class->read_frames.count > 0 || has_dynamic_frames(class->superclass);
  LIST_EACH (field, class->fields)
    has |= field->type.kind == TYPE_LOCATIONS;
  LIST_EACH (interface, class->interfaces)
    has = has || has_dynamic_frames(interface);
  return has;
}

static RegionList regions_of(Proof *proof, State *state, Scope scope, Location location) {
  const Term *object = location.object ? evaluate_in(proof, state, scope, location.object) : NULL;
  Region region = {0};
  switch (location.kind) {
  case LOCATION_EVERYTHING:
  case LOCATION_UNSUPPORTED:
    break;
  case LOCATION_SET: {
    RegionList members = {0};
    set_add_regions(proof, object, &members);
    return members;
  }
  case LOCATION_FIELD:
    region = (Region){location.field, object ? object : value_statics(proof)};
    break;
  case LOCATION_ALL_FIELDS:
    assert(location.object);
    if (!has_dynamic_frames(location.object->type.class))
      return location_of_object(proof, object, location.object->type);
    region.set = set_of_object(proof, object, NULL);
    break;
  case LOCATION_ELEMENTS:
    assert(location.object);
    region = (Region){analysis_elements(proof->analysis, location.object->type), object};
    if (location.first) {
      region.first = evaluate_in(proof, state, scope, location.first);
      region.last = evaluate_in(proof, state, scope, location.last);
    }
    break;
  }
  RegionList regions = {0};
  LIST_PUSH(proof->arena, &regions, region);
  return regions;
}

RegionList location_regions(Proof *proof, State *state, Scope scope, const LocationSet *set) {
  RegionList regions = {0};
  LIST_EACH (location, set->locations)
    LIST_APPEND(proof->arena, &regions, regions_of(proof, state, scope, location));
  return regions;
}

bool location_assignable(Proof *proof, State *state, Scope scope,
                         const Specification *specification, const Promise *promise,
                         RegionList *regions) {
  const LocationSet *set = &promise->written->assignable;
  *regions = (RegionList){0};
  if (specification->is_pure)
    return true;
  *regions = location_regions(proof, state, scope, set);
  LIST_EACH (region, *regions) {
    if (!region.field && !region.set)
      return false;
  }
  return set->is_given;
}
