#include "prover/engine/guarantee/difference.h"

static const Term *anyone(Proof *proof, const char *name, Type type, Integer clock) {
  Provenance provenance = {.source = SOURCE_LOCAL, .type = type, .serial = UINT32_MAX};
  return value_apply(proof, value_symbol(proof, name, provenance, clock), (TermList){0});
}

/* Each difference is asked about by itself, so all in one field can be at the same unknown place.
 * What was read there in one memory then serves for the later ones. */
static const Term *someone(Proof *proof, const Field *shared, const char *name, Type type,
                           Integer clock) {
  if (!shared)
    return anyone(proof, name, type, clock);
  const void **known = proof_memo(
      proof, (MemoKey){MEMO_SOMEONE,
                       {shared, GINT_TO_POINTER(type.kind), term_integer(proof->terms, clock)}});
  if (!*known)
    *known = anyone(proof, name, type, clock);
  return *known;
}

static Place some_place(Proof *proof, Region region, Integer clock, bool is_shared,
                        const Term **exists) {
  const Field *shared = is_shared ? region.field : NULL;
  TermTable *terms = proof->terms;
  const Field *field = region.field;
  Place place = {field, region_holder(proof, region)};
  if (!place.object) {
    const Class *owner = field->owner ? field->owner : proof->program->object;
    place.object = someone(proof, shared, "some_object", type_of_class(owner), clock);
  }
  *exists = term_and(terms, value_is_non_null(proof, place.object),
                     term_not(terms, value_is_newer(proof, place.object, clock)));
  if (region.set)
    place.index = someone(proof, shared, "some_slot", type_plain(TYPE_INTEGER), 0);
  if (analysis_is_elements(proof->analysis, field)) {
    bool is_single = region.first && region.first == region.last;
    place.index =
        is_single ? region.first : someone(proof, shared, "some_index", type_plain(TYPE_INT), 0);
    *exists =
        term_all(terms, TERMS(*exists, term_less_equal(terms, term_integer(terms, 0), place.index),
                              term_less(terms, place.index, object_length(proof, place.object))));
  }
  if (field->is_keyed)
    place.index = someone(proof, shared, "some_key", type_plain(TYPE_INTEGER), 0);
  *exists = term_and(terms, *exists, regions_contain(proof, (RegionList){&region, 1, 0}, place));
  return place;
}

Place difference_any_place(Proof *proof, Region region, Integer clock, const Term **exists) {
  return some_place(proof, region, clock, false, exists);
}

Difference difference_within(Proof *proof, const Memory *memory, Baseline baseline, Region region) {
  Difference difference = {region};
  difference.place = some_place(proof, region, baseline.clock, true, &difference.condition);
  if (term_is_false(difference.condition))
    return difference;
  difference.before = memory_read(proof, baseline.memory, difference.place);
  difference.after = memory_read(proof, memory, difference.place);
  difference.condition = term_and(proof->terms, difference.condition,
                                  term_distinct(proof->terms, difference.before, difference.after));
  return difference;
}

typedef struct Comparing {
  Proof *proof;
  GHashTable *seen; /* a RegionList for each field */
  DifferenceList differences;
} Comparing;

static void compare(Comparing *comparing, Region region, const Footprint *cause) {
  Proof *proof = comparing->proof;
  if (!region.field)
    region.field = &proof->analysis->unnamed;
  /* A version stands for all keys, whichever of them the change was about. */
  if (region.field->is_version)
    region.first = region.last = NULL;
  RegionList *seen = g_hash_table_lookup(comparing->seen, region.field);
  if (!seen) {
    seen = ARENA_NEW(proof->arena, RegionList);
    g_hash_table_insert(comparing->seen, (void *)region.field, seen);
  }
  if (regions_have(*seen, region))
    return;
  LIST_PUSH(proof->arena, seen, region);
  LIST_PUSH(proof->arena, &comparing->differences, (Difference){.region = region, .cause = cause});
}

/* A location that a havoc changes lies in each bound whose guard holds. If there is no such
 * bound, the unnamed field changes too. */
static void compare_havoc(Comparing *comparing, const Footprint *footprint) {
  bool is_bounded = false;
  LIST_EACH (bound, footprint->bounds) {
    is_bounded |= term_is_true(bound.guard);
    LIST_EACH (region, bound.regions)
      compare(comparing, region, footprint);
  }
  if (!is_bounded)
    compare(comparing, (Region){0}, footprint);
}

DifferenceList differences_outlined(Proof *proof, const Memory *memory, Baseline baseline) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Comparing comparing = {.proof = proof, .seen = seen};
  ChangeList changes = memory_changes(proof, memory, baseline.memory);
  LIST_EACH (change, changes) {
    if (change.footprint)
      compare_havoc(&comparing, change.footprint);
    else
      compare(&comparing, region_of_place(change.place), NULL);
  }
  return comparing.differences;
}

DifferenceList differences_from(Proof *proof, const Memory *memory, Baseline baseline) {
  DifferenceList outlines = differences_outlined(proof, memory, baseline);
  DifferenceList differences = {0};
  LIST_EACH (outline, outlines) {
    Difference difference = difference_within(proof, memory, baseline, outline.region);
    difference.cause = outline.cause;
    if (!term_is_false(difference.condition))
      LIST_PUSH(proof->arena, &differences, difference);
  }
  return differences;
}
