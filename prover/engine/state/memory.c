#include "prover/engine/state/memory.h"

#include "prover/analysis/field_set.h"
#include "prover/engine/state/contents.h"
#include "prover/engine/state/final_field.h"

typedef enum {
  MEMORY_UNKNOWN,
  MEMORY_WRITE,
  MEMORY_ALLOCATE,
  MEMORY_HAVOC,
  MEMORY_MERGE,
} MemoryKind;

struct Memory {
  MemoryKind kind;
  uint32_t number;
  Integer clock;
  const Memory *previous;
  Change change;
  union {
    const Term *written;
    const Allocation *allocation;
    struct {
      ValueSource source;
      Range born;
      TermList hidden;
    } havoc; /* MEMORY_UNKNOWN too */
    struct {
      const Term *condition; /* chooses `previous` */
      const Memory *otherwise;
    } merge;
  };
};

static Memory *extend(Proof *proof, MemoryKind kind, const Memory *previous) {
  Memory *memory = ARENA_NEW(proof->arena, Memory);
  *memory = (Memory){.kind = kind,
                     .number = proof->symbols->serial++,
                     .clock = proof->symbols->clock,
                     .previous = previous};
  return memory;
}

const Memory *memory_unknown(Proof *proof, ValueSource source) {
  Memory *memory = extend(proof, MEMORY_UNKNOWN, NULL);
  memory->havoc.source = source;
  memory->havoc.born.high = source == SOURCE_ENTRY ? 0 : RANGE_INFINITY;
  return memory;
}

void memory_note_wrapper(Proof *proof, const Field *field) {
  if (field->is_wrapped)
    *proof_memo(proof, (MemoKey){MEMO_WRAPPER, {field}}) = field;
}

bool memory_knows_wrapper(Proof *proof, const Field *field) {
  return *proof_memo(proof, (MemoKey){MEMO_WRAPPER, {field}}) != NULL;
}

const Memory *memory_write(Proof *proof, const Memory *memory, Place place, const Term *value,
                           const Site *site) {
  object_store_in(proof, place.object, value);
  memory_note_wrapper(proof, place.field);
  Memory *after = extend(proof, MEMORY_WRITE, memory);
  after->change = (Change){.place = place, .site = site};
  after->written = value;
  return after;
}

const Memory *memory_allocate(Proof *proof, const Memory *memory, const Allocation *allocation) {
  Memory *after = extend(proof, MEMORY_ALLOCATE, memory);
  after->allocation = allocation;
  return after;
}

const Memory *memory_havoc(Proof *proof, const Memory *memory, Footprint footprint, Range born,
                           ValueSource source, const Site *site) {
  Memory *after = extend(proof, MEMORY_HAVOC, memory);
  after->havoc.source = source;
  after->havoc.born = born;
  if (source == SOURCE_CALLEE) {
    after->havoc.hidden = object_hidden(proof);
    RegionList out_of_reach = {0};
    LIST_EACH (hidden, after->havoc.hidden) {
      if (hidden != footprint.constructed)
        LIST_PUSH(proof->arena, &out_of_reach, (Region){.object = hidden});
    }
    footprint = footprint_sparing(proof, footprint, out_of_reach);
  }
  after->change.footprint = arena_copy(proof->arena, &footprint, sizeof footprint);
  after->change.site = site;
  return after;
}

const Memory *memory_merge(Proof *proof, const Term *condition, const Memory *then,
                           const Memory *otherwise) {
  if (then == otherwise)
    return then;
  Memory *merged = extend(proof, MEMORY_MERGE, then);
  merged->merge.condition = condition;
  merged->merge.otherwise = otherwise;
  return merged;
}

/* The value that a havoc, or the unknown memory, leaves at `place`. */
static const Term *unknown_value(Proof *proof, const Memory *memory, Place place) {
  const Term *constant = final_field_constant(proof, place.field);
  if (constant)
    return constant;
  const void **symbol = proof_memo(proof, (MemoKey){MEMO_MEMORY_SYMBOL, {memory, place.field}});
  if (!*symbol) {
    Provenance provenance = {memory->havoc.source, place.field->type, place.field,
                             memory->havoc.hidden, memory->number};
    *symbol = value_symbol(proof, place.field->name, provenance, memory->havoc.born.high);
  }
  if (!place.index)
    return value_apply(proof, *symbol, TERMS(place.object));
  const Term *value = value_apply(proof, *symbol, TERMS(place.object, place.index));
  return place.field->is_keyed ? contents_normalised(proof, memory, place, value) : value;
}

/* Is `place` one of the new object's own? An index out of bounds stays arbitrary, and
 * so does a field that another constructor may have set before the one under proof began. */
static const Term *is_zeroed(Proof *proof, const Allocation *allocation, Place place) {
  TermTable *terms = proof->terms;
  const Field *field = place.field;
  Type type = allocation->type;
  bool has_field = false;
  if (type.dimensions > 0)
    has_field = field == analysis_elements(proof->analysis, type);
  else if (field->owner && !field->is_static)
    has_field =
        class_is_subtype(type.class, field->owner) || (!allocation->class && !field->is_synthetic);
  /* Contracts speak of all strings and boxes, also of one whose constructor has yet to run. */
  has_field &=
      !(field->is_final && contents_is_value_type(type) && type.class->origin == ORIGIN_LIBRARY);
  if (!has_field || (field->is_set_early && allocation->is_receiver))
    return term_boolean(terms, false);
  const Term *is_own = term_equal(terms, place.object, allocation->address);
  if (!allocation->length || !place.index || term_is_false(is_own))
    return is_own;
  return term_all(terms, TERMS(is_own, term_less_equal(terms, term_integer(terms, 0), place.index),
                               term_less(terms, place.index, allocation->length)));
}

static const Term *is_born_in(Proof *proof, const Term *object, Range born) {
  if (born.low > born.high)
    return term_boolean(proof->terms, false);
  return term_and(proof->terms, value_is_newer(proof, object, born.low - 1),
                  term_not(proof->terms, value_is_newer(proof, object, born.high)));
}

/* When does the newest step of `memory` decide the value at `place`? */
static const Term *touches(Proof *proof, const Memory *memory, Place place) {
  solver_count_steps(proof->solver, 1);
  TermTable *terms = proof->terms;
  switch (memory->kind) {
  case MEMORY_UNKNOWN:
  case MEMORY_MERGE:
    return term_boolean(terms, true);
  case MEMORY_WRITE: {
    /* Such a place is only asked about for what havocs do to it. */
    if (place_is_by_slot(place))
      return term_boolean(terms, false);
    Region written = region_of_place(memory->change.place);
    return regions_contain(proof, (RegionList){&written, 1, 0}, place);
  }
  case MEMORY_ALLOCATE:
    return is_zeroed(proof, memory->allocation, place);
  case MEMORY_HAVOC:
    return term_or(terms, is_born_in(proof, place.object, memory->havoc.born),
                   footprint_contains(proof, memory->change.footprint, place));
  }
  g_assert_not_reached();
}

/* The value at `place`, given that the newest step of `memory` decides it. */
static const Term *decided_value(Proof *proof, const Memory *memory, Place place) {
  switch (memory->kind) {
  case MEMORY_UNKNOWN:
  case MEMORY_HAVOC:
    return unknown_value(proof, memory, place);
  case MEMORY_WRITE:
    return memory->written;
  case MEMORY_ALLOCATE:
    return value_zero(proof, place.field->type);
  case MEMORY_MERGE: {
    const Term *then = memory_read(proof, memory->previous, place);
    const Term *otherwise = memory_read(proof, memory->merge.otherwise, place);
    return term_if(proof->terms, memory->merge.condition, then, otherwise);
  }
  }
  g_assert_not_reached();
}

/* Final numbers
 *
 * Any call may make objects, so a read from an unknown object would ask of each call on the way
 * whether it made that one. For a final field that holds a number or a boolean, all of those
 * questions are one. An object is born once, so one function of the object gives its first value.
 */

/* The newest steps of a memory, as far back as they give a field a value in no object but those
 * that their havocs have made. */
typedef struct Births {
  Range born; /* holds the addresses of all those objects */
  const Memory *before;
} Births;

static bool is_final_number(const Field *field) {
  TypeKind kind = field->type.kind;
  return field->is_final && field->owner && !field->is_static && !field->is_counted &&
         (kind == TYPE_BOOLEAN || type_kind_is_integer(kind));
}

static bool sets_only_by_birth(Proof *proof, const Memory *memory, const Field *field) {
  switch (memory->kind) {
  case MEMORY_UNKNOWN:
  case MEMORY_MERGE:
    return false;
  case MEMORY_WRITE:
    return !field_is_among(field, memory->change.place.field);
  case MEMORY_ALLOCATE:
    return memory->allocation->class &&
           (memory->allocation->type.dimensions > 0 ||
            !class_is_subtype(memory->allocation->type.class, field->owner));
  case MEMORY_HAVOC:
    return footprint_lacks_field(proof, memory->change.footprint, field);
  }
  g_assert_not_reached();
}

static const void **births_memo(Proof *proof, const Memory *memory, const Field *field) {
  return proof_memo(proof, (MemoKey){MEMO_READ, {memory, field}});
}

static Births births_of(Proof *proof, const Memory *memory, const Field *field) {
  Births births = {.born = {RANGE_INFINITY, 0}, .before = memory};
  while (sets_only_by_birth(proof, births.before, field)) {
    const Memory *step = births.before;
    solver_count_steps(proof->solver, 1);
    const Births *known = *births_memo(proof, step, field);
    Range born = known ? known->born : step->kind == MEMORY_HAVOC ? step->havoc.born : births.born;
    if (born.low <= born.high)
      births.born = (Range){MIN(births.born.low, born.low), MAX(births.born.high, born.high)};
    births.before = known ? known->before : step->previous;
  }
  if (births.before != memory && !*births_memo(proof, memory, field))
    *births_memo(proof, memory, field) = arena_copy(proof->arena, &births, sizeof births);
  return births;
}

/* It belongs to no one memory, so it is as old as its object. */
static const Term *value_at_birth(Proof *proof, Place place) {
  const void **symbol = proof_memo(proof, (MemoKey){MEMO_MEMORY_SYMBOL, {NULL, place.field}});
  if (!*symbol) {
    Provenance provenance = {
        .source = SOURCE_CALLEE, .type = place.field->type, .field = place.field};
    *symbol = value_symbol(proof, place.field->name, provenance, 0);
  }
  return value_apply(proof, *symbol, TERMS(place.object));
}

static const Term *read_through_births(Proof *proof, Births births, Place place) {
  const Term *is_born = is_born_in(proof, place.object, births.born);
  const Term *first = value_at_birth(proof, place);
  return term_is_true(is_born)
             ? first
             : term_if(proof->terms, is_born, first, memory_read(proof, births.before, place));
}

const Term *memory_read(Proof *proof, const Memory *memory, Place place) {
  if (place.field->constant && place.field->is_static)
    return value_of_constant(proof, *place.field->constant);
  /* A keyed field that is named with no key stands for some one of them. */
  if (place.field->is_keyed && !place.index)
    place.index = term_integer(proof->terms, 0);
  bool has_births =
      is_final_number(place.field) && !place.index && !final_field_constant(proof, place.field);
  const Term *is_decided = NULL;
  for (;; memory = memory->previous) {
    if (has_births && sets_only_by_birth(proof, memory, place.field)) {
      Births births = births_of(proof, memory, place.field);
      if (!term_is_false(is_born_in(proof, place.object, births.born)))
        return read_through_births(proof, births, place);
      memory = births.before;
    }
    is_decided = touches(proof, memory, place);
    if (!term_is_false(is_decided))
      break;
  }
  const void **value =
      proof_memo(proof, (MemoKey){MEMO_READ, {memory, place.field, place.object, place.index}});
  if (!*value) {
    const Term *decided = decided_value(proof, memory, place);
    *value = term_is_true(is_decided) ? decided
                                      : term_if(proof->terms, is_decided, decided,
                                                memory_read(proof, memory->previous, place));
  }
  return *value;
}

static void collect_changes(Proof *proof, const Memory *memory, const Memory *base,
                            GHashTable *seen, ChangeList *changes) {
  if (!memory || memory == base || !g_hash_table_add(seen, (void *)memory))
    return;
  collect_changes(proof, memory->previous, base, seen, changes);
  if (memory->kind == MEMORY_MERGE)
    collect_changes(proof, memory->merge.otherwise, base, seen, changes);
  if (memory->kind == MEMORY_WRITE || memory->kind == MEMORY_HAVOC)
    LIST_PUSH(proof->arena, changes, memory->change);
}

ChangeList memory_changes(Proof *proof, const Memory *memory, const Memory *base) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  ChangeList changes = {0};
  collect_changes(proof, memory, base, seen, &changes);
  solver_count_steps(proof->solver, g_hash_table_size(seen));
  return changes;
}

static bool holds_in_model(Proof *proof, const Term *condition) {
  const Term *value = solver_model_value(proof->solver, condition);
  return value && term_is_true(value);
}

const Change *memory_last_change(Proof *proof, const Memory *memory, const Memory *base,
                                 Place place) {
  while (memory && memory != base) {
    bool is_change = memory->kind == MEMORY_WRITE || memory->kind == MEMORY_HAVOC;
    if (is_change && holds_in_model(proof, touches(proof, memory, place)))
      return &memory->change;
    bool goes_aside =
        memory->kind == MEMORY_MERGE && !holds_in_model(proof, memory->merge.condition);
    memory = goes_aside ? memory->merge.otherwise : memory->previous;
  }
  return NULL;
}

const Term *memory_has_allocated(Proof *proof, const Memory *memory, const Memory *base) {
  for (; memory != base && memory->kind != MEMORY_MERGE; memory = memory->previous) {
    bool may_bear =
        memory->kind == MEMORY_HAVOC && memory->havoc.born.low <= memory->havoc.born.high;
    if (memory->kind == MEMORY_ALLOCATE || may_bear)
      return term_boolean(proof->terms, true);
  }
  if (memory == base)
    return term_boolean(proof->terms, false);
  const void **answer = proof_memo(proof, (MemoKey){MEMO_ALLOCATED, {memory, base}});
  if (!*answer) {
    const Term *then = memory_has_allocated(proof, memory->previous, base);
    const Term *otherwise = memory_has_allocated(proof, memory->merge.otherwise, base);
    *answer = term_if(proof->terms, memory->merge.condition, then, otherwise);
  }
  return *answer;
}

static bool region_matters(Region region, const FieldList *fields, bool is_old_only) {
  bool is_new = region.is_new_only || (region.object && region.object->range.low > 0);
  if (is_old_only && is_new)
    return false;
  if (!fields)
    return true;
  LIST_EACH (field, *fields) {
    /* A final field changes only in an object that is named, as a constructor's is. */
    if (region.field ? field_is_among(field, region.field) : region.object || !field->is_final)
      return true;
  }
  return false;
}

static bool step_matters(Proof *proof, const Memory *memory, const FieldList *fields,
                         bool is_old_only) {
  if (memory->kind == MEMORY_WRITE)
    return region_matters(region_of_place(memory->change.place), fields, is_old_only);
  if (memory->kind != MEMORY_HAVOC)
    return memory->kind != MEMORY_ALLOCATE;
  RegionList cover = footprint_cover(proof, memory->change.footprint);
  LIST_EACH (region, cover) {
    if (region_matters(region, fields, is_old_only))
      return true;
  }
  return false;
}

static const Term *version_at(Proof *proof, const Memory *memory, const FieldList *fields,
                              bool is_old_only) {
  if (memory->kind != MEMORY_MERGE)
    return term_integer(proof->terms, memory->number);
  const Term *then = memory_version(proof, memory->previous, fields, is_old_only);
  const Term *otherwise = memory_version(proof, memory->merge.otherwise, fields, is_old_only);
  return term_if(proof->terms, memory->merge.condition, then, otherwise);
}

/* A row of calls asks again after each, so a walk ends where an earlier one began. */
const Term *memory_version(Proof *proof, const Memory *memory, const FieldList *fields,
                           bool is_old_only) {
  const Term *scope = term_boolean(proof->terms, is_old_only);
  const void **asked = proof_memo(proof, (MemoKey){MEMO_VERSION, {memory, fields, scope}});
  const void **version = asked;
  while (!*version && !step_matters(proof, memory, fields, is_old_only)) {
    solver_count_steps(proof->solver, 1);
    memory = memory->previous;
    version = proof_memo(proof, (MemoKey){MEMO_VERSION, {memory, fields, scope}});
  }
  if (!*version)
    *version = version_at(proof, memory, fields, is_old_only);
  *asked = *version;
  return *asked;
}

typedef struct Ascent {
  Proof *proof;
  const Memory *start;
  bool counts_allocations;
  AncestorList found;
  uint32_t merges;
  bool is_cut_short;
} Ascent;

/* `from.changes` lead from `from.memory` to the start. The first `known` of them are those of an
 * ancestor that has been found. */
static void ascend(Ascent *ascent, Ancestor from, uint32_t known) {
  enum { MAX_ANCESTORS = 8, MAX_MERGES = 16 };
  Proof *proof = ascent->proof;
  bool precedes_havoc = false;
  for (; from.memory; from.memory = from.memory->previous) {
    const Memory *memory = from.memory;
    if (memory->kind == MEMORY_ALLOCATE)
      continue;
    if (ascent->found.count == MAX_ANCESTORS || ascent->merges == MAX_MERGES) {
      ascent->is_cut_short = true;
      return;
    }
    bool is_spoken_of =
        precedes_havoc || memory->kind == MEMORY_HAVOC || memory->kind == MEMORY_UNKNOWN;
    bool differs =
        from.changes.count > known || (ascent->counts_allocations && memory != ascent->start);
    if (is_spoken_of && differs) {
      LIST_PUSH(proof->arena, &ascent->found, from);
      known = from.changes.count;
    }
    precedes_havoc = memory->kind == MEMORY_HAVOC;
    if (memory->kind == MEMORY_MERGE) {
      ascent->merges++;
      Ancestor aside = {.memory = memory->merge.otherwise,
                        .guard = term_and(proof->terms, from.guard,
                                          term_not(proof->terms, memory->merge.condition)),
                        .changes = from.changes};
      ascend(ascent, aside, known);
      from.guard = term_and(proof->terms, from.guard, memory->merge.condition);
    } else if (memory->kind != MEMORY_UNKNOWN && step_matters(proof, memory, NULL, false)) {
      from.changes = LIST_COPY(proof->arena, from.changes);
      LIST_PUSH(proof->arena, &from.changes, memory->change);
    }
  }
}

AncestorList memory_ancestors(Proof *proof, const Memory *memory, bool counts_allocations) {
  Ascent ascent = {.proof = proof, .start = memory, .counts_allocations = counts_allocations};
  const Term *always = term_boolean(proof->terms, true);
  ascend(&ascent, (Ancestor){.memory = memory, .guard = always}, 0);
  const Memory *first = memory;
  while (first->previous)
    first = first->previous;
  ChangeList changes = ascent.is_cut_short ? memory_changes(proof, memory, first) : (ChangeList){0};
  if (changes.count > 0)
    LIST_PUSH(proof->arena, &ascent.found,
              (Ancestor){.memory = first, .guard = always, .changes = changes});
  return ascent.found;
}

Integer memory_clock(const Memory *memory) {
  return memory->kind == MEMORY_UNKNOWN ? memory->havoc.born.high : memory->clock;
}

const Term *memory_identity(Proof *proof, const Memory *memory) {
  return term_integer(proof->terms, memory->number);
}

RegionList memory_change_regions(Proof *proof, Change change) {
  RegionList regions = {0};
  if (!change.footprint)
    LIST_PUSH(proof->arena, &regions, region_of_place(change.place));
  for (uint32_t bound = 0; change.footprint && bound < change.footprint->bounds.count; bound++)
    LIST_APPEND(proof->arena, &regions, change.footprint->bounds.items[bound].regions);
  return regions;
}
