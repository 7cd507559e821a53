#include "prover/engine/state/contents.h"

#include "prover/analysis/field_set.h"
#include "prover/engine/state/classes.h"

static const char *const BOXES[] = {"java.lang.Integer", "java.lang.Long", "java.lang.Character",
                                    NULL};

enum { BOX_COUNT = G_N_ELEMENTS(BOXES) - 1, NULL_KIND = -1 };

/* A larger conditional is not searched for the class of its branches. */
enum { LARGEST_CHOICE = 1000 };

/* The functions that number keys, and those classes of plain keys that the program has. */
typedef struct Keys {
  const Symbol *number_of; /* of an object */
  const Symbol *kind_of;   /* of a number: the class of its objects */
  const Symbol *sample_of; /* of a number: its enum constant or literal */
  const Symbol *box;       /* the number for a class of boxes and a value */
  const Symbol *unbox;
  const Class *boxes[BOX_COUNT];
  const Symbol *stand_ins[BOX_COUNT]; /* of a value: a box that only contracts know */
  const Class *enums;
} Keys;

static const Class *library_class(Proof *proof, const char *name) {
  const void **known = analysis_memo(proof->analysis, (MemoKey){ANALYSIS_NAMED_CLASS, {name}});
  if (!*known) {
    const Class *class = program_find_class(proof->program, name);
    *known = class && class->origin == ORIGIN_LIBRARY ? (const void *)class : name;
  }
  return *known == name ? NULL : *known;
}

static const Keys *keys_of(Proof *proof) {
  const void **known = proof_memo(proof, (MemoKey){.kind = MEMO_KEY});
  if (*known)
    return *known;
  TermTable *terms = proof->terms;
  Keys keys = {.number_of = term_symbol(terms, "key", SORT_INTEGER, RANGE_ALL),
               .kind_of = term_symbol(terms, "key_class", SORT_INTEGER, RANGE_ALL),
               .sample_of = term_symbol(terms, "key_constant", SORT_REFERENCE, RANGE_ALL),
               .box = term_symbol(terms, "boxed_key", SORT_INTEGER, RANGE_ALL),
               .unbox = term_symbol(terms, "unboxed_key", SORT_INTEGER, RANGE_ALL),
               .enums = library_class(proof, "java.lang.Enum")};
  for (size_t index = 0; index < BOX_COUNT; index++) {
    keys.boxes[index] = library_class(proof, BOXES[index]);
    if (!keys.boxes[index])
      continue;
    Provenance provenance = {.source = SOURCE_FUNCTION, .type = type_of_class(keys.boxes[index])};
    keys.stand_ins[index] = value_symbol(proof, "valueOf", provenance, -1);
  }
  *known = arena_copy(proof->arena, &keys, sizeof keys);
  return *known;
}

bool contents_is_value_type(Type type) {
  return type.kind == TYPE_REFERENCE && type.dimensions == 0 && type.class &&
         (g_str_equal(type.class->name, "java.lang.String") ||
          g_strv_contains(BOXES, type.class->name));
}

/* The class that `object` is declared with, or NULL. */
static const Class *declared_class(Proof *proof, const Term *object) {
  if (object->kind == TERM_IF && object->size < LARGEST_CHOICE) {
    const Term *then = object->operands.items[1];
    const Term *otherwise = object->operands.items[2];
    const Class *first = declared_class(proof, then);
    const Class *second = declared_class(proof, otherwise);
    if (then == term_null(proof->terms) || otherwise == term_null(proof->terms))
      return first ? first : second;
    return first == second ? first : NULL;
  }
  const Allocation *allocation = object_allocation(proof, object);
  if (allocation)
    return allocation->type.dimensions == 0 ? allocation->type.class : NULL;
  const Provenance *provenance =
      object->kind == TERM_APPLY ? value_provenance(proof, object->symbol) : NULL;
  return provenance && provenance->type.dimensions == 0 ? provenance->type.class : NULL;
}

/* `object instanceof class`, settled by the declaration where that can be. */
static const Term *is_instance(Proof *proof, const Term *object, const Class *class) {
  const Class *declared = declared_class(proof, object);
  if (class && declared && class_is_subtype(declared, class))
    return value_is_non_null(proof, object);
  if (!class || (declared && !declared->is_interface && !class_is_subtype(class, declared)))
    return term_boolean(proof->terms, false);
  return object_is_instance(proof, object, type_of_class(class));
}

/* The same, for a fact. One on a bound variable is stated of all objects, whatever their class. */
static const Term *is_surely_instance(Proof *proof, const Term *object, const Class *class) {
  const Term *by_declaration = is_instance(proof, object, class);
  if (term_is_false(by_declaration) || value_is_ground(proof, object))
    return by_declaration;
  return object_is_instance(proof, object, type_of_class(class));
}

const Term *contents_is_plain(Proof *proof, const Term *object) {
  const Keys *keys = keys_of(proof);
  TermTable *terms = proof->terms;
  const Term *is_plain =
      term_any(terms, TERMS(value_is_null(proof, object), is_instance(proof, object, keys->enums),
                            is_instance(proof, object, proof->program->string)));
  for (size_t index = 0; index < BOX_COUNT; index++)
    is_plain = term_or(terms, is_plain, is_instance(proof, object, keys->boxes[index]));
  return is_plain;
}

/* Adds the numbers of the compiled classes below `class` that are not the JDK's. */
static void add_foreign(Arena *arena, const Class *class, FlowSet *foreign) {
  bool is_foreign = (class->origin == ORIGIN_CLASS_FILE || class->origin == ORIGIN_SPEC) &&
                    !class_is_platform(class);
  if (is_foreign) {
    *foreign = flow_set_union(arena, *foreign, flow_set_subtree(arena, class));
    return;
  }
  LIST_EACH (subtype, class->subtypes)
    add_foreign(arena, subtype, foreign);
}

const Term *contents_is_tracked(Proof *proof, const Class *class, const Term *container,
                                const Term *object) {
  ledger_note(proof->analysis->ledger, DEPENDS_ON_SUBTYPES, class);
  FlowSet foreign = {0};
  add_foreign(proof->arena, class, &foreign);
  const Term *is_foreign = classes_contain(proof, foreign, object_class(proof, container));
  return term_and(proof->terms, term_not(proof->terms, is_foreign),
                  contents_is_plain(proof, object));
}

const Term *contents_box(Proof *proof, const Class *box, const Term *value) {
  const Keys *keys = keys_of(proof);
  for (size_t index = 0; index < BOX_COUNT; index++) {
    if (keys->boxes[index] == box)
      return value_apply(proof, keys->stand_ins[index], TERMS(value));
  }
  return NULL;
}

/* The class of `object` if `contents_box` has made it, or NULL. */
static const Class *class_of_stand_in(Proof *proof, const Term *object) {
  const Keys *keys = keys_of(proof);
  for (size_t index = 0; object->kind == TERM_APPLY && index < BOX_COUNT; index++) {
    if (keys->stand_ins[index] == object->symbol)
      return keys->boxes[index];
  }
  return NULL;
}

static const Term *key_of_box(Proof *proof, const Class *box, const Term *value) {
  return term_apply(proof->terms, keys_of(proof)->box,
                    TERMS(classes_number(proof, type_of_class(box)), value));
}

/* The key of a stand-in does not name it, so that code's boxes trigger a quantifier over it. */
const Term *contents_bare_key(Proof *proof, const Term *object) {
  const Class *box = class_of_stand_in(proof, object);
  if (box)
    return key_of_box(proof, box, object->operands.items[0]);
  return term_apply(proof->terms, keys_of(proof)->number_of, TERMS(object));
}

const Term *contents_key_object(Proof *proof, const Term *term) {
  bool is_key = term->kind == TERM_APPLY && term->symbol == keys_of(proof)->number_of;
  return is_key ? term->operands.items[0] : NULL;
}

/* Keys of different classes differ, and so do different enum constants and different literals. */
static const Term *identity_fact(Proof *proof, const Term *object) {
  const Keys *keys = keys_of(proof);
  TermTable *terms = proof->terms;
  const Term *key = contents_bare_key(proof, object);
  const Term *kind = term_if(terms, value_is_null(proof, object), term_integer(terms, NULL_KIND),
                             object_class(proof, object));
  const Allocation *allocation = object_allocation(proof, object);
  const Term *is_unique = is_surely_instance(proof, object, keys->enums);
  if (object == term_null(terms) || (allocation && object->integer < 0))
    is_unique = term_boolean(terms, true);
  const Term *is_sample = term_equal(terms, term_apply(terms, keys->sample_of, TERMS(key)), object);
  return term_and(terms, term_equal(terms, term_apply(terms, keys->kind_of, TERMS(key)), kind),
                  term_implies(terms, is_unique, is_sample));
}

/* Boxes of one class are one key exactly if they have one value. */
static const Term *box_fact(Proof *proof, const Term *object, const Class *box,
                            const Memory *memory, Integer clock) {
  const Keys *keys = keys_of(proof);
  TermTable *terms = proof->terms;
  const Term *is_box = is_surely_instance(proof, object, box);
  /* In inference, a key that only may be a box is not worth the facts. */
  bool is_doubtful = declared_class(proof, object) != box;
  if (term_is_false(is_box) || (is_doubtful && proof->policy.budget.is_frugal))
    return term_boolean(terms, true);
  const Term *key = contents_bare_key(proof, object);
  Place place = {.field = class_find_field(box, "value"), .object = object};
  const Term *value = memory_read(proof, memory, place);
  const Term *boxed = key_of_box(proof, box, value);
  const Term *exists = term_not(terms, value_is_newer(proof, object, clock));
  return term_implies(
      terms, term_and(terms, is_box, exists),
      term_and(terms, term_equal(terms, key, boxed),
               term_equal(terms, term_apply(terms, keys->unbox, TERMS(key)), value)));
}

/* One fact for all quantifiers. One for each would name keys that trigger the quantifier again. */
static const Term *identity_of_all(Proof *proof) {
  const void **fact = proof_memo(proof, (MemoKey){MEMO_KEY, {keys_of(proof)}});
  if (!*fact) {
    const Term *object =
        value_bound(proof, "o", type_of_class(proof->program->object), RANGE_INFINITY);
    *fact = term_forall(proof->terms, TERMS(object), identity_fact(proof, object));
  }
  return *fact;
}

static void state_identity(Proof *proof, const Term *object, TermList *facts) {
  if (!value_is_ground(proof, object)) {
    if (!term_list_has(*facts, identity_of_all(proof)))
      LIST_PUSH(proof->arena, facts, identity_of_all(proof));
    return;
  }
  const void **is_stated = proof_memo(proof, (MemoKey){MEMO_KEY, {object}});
  if (*is_stated)
    return;
  *is_stated = object;
  solver_add_axiom(proof->solver, identity_fact(proof, object));
  for (uint32_t branch = 1; object->kind == TERM_IF && branch <= 2; branch++) {
    if (object->operands.items[branch]->kind != TERM_APPLY)
      state_identity(proof, object->operands.items[branch], facts);
  }
}

static const Term *stand_in_fact(Proof *proof, const Term *object, const Class *box) {
  const Keys *keys = keys_of(proof);
  TermTable *terms = proof->terms;
  const Term *key = contents_bare_key(proof, object);
  return term_and(
      terms,
      term_equal(terms, term_apply(terms, keys->unbox, TERMS(key)), object->operands.items[0]),
      term_equal(terms, term_apply(terms, keys->kind_of, TERMS(key)),
                 classes_number(proof, type_of_class(box))));
}

const Term *contents_key(Proof *proof, const Term *object, const Memory *memory, Integer clock,
                         TermList *facts) {
  const Class *stand_in = class_of_stand_in(proof, object);
  if (stand_in) {
    LIST_PUSH(proof->arena, facts, stand_in_fact(proof, object, stand_in));
    return contents_bare_key(proof, object);
  }
  state_identity(proof, object, facts);
  for (size_t index = 0; index < BOX_COUNT; index++) {
    const Term *fact = box_fact(proof, object, keys_of(proof)->boxes[index], memory, clock);
    if (!term_is_true(fact))
      LIST_PUSH(proof->arena, facts, fact);
  }
  return contents_bare_key(proof, object);
}

const Term *contents_normalised(Proof *proof, const Memory *memory, Place place,
                                const Term *unknown) {
  TermTable *terms = proof->terms;
  const Term *zero = term_integer(terms, 0);
  const Field *field = place.field;
  const Term *is_there = NULL;
  if (field->type.kind == TYPE_REFERENCE) {
    place.field = class_find_field(field->owner, "thePlaces");
    is_there = term_distinct(terms, memory_read(proof, memory, place), zero);
  } else {
    Place size = {.field = class_find_field(field_version_of(field)->owner, "theSize"),
                  .object = place.object};
    is_there = term_less(terms, zero, memory_read(proof, memory, size));
  }
  return term_if(terms, is_there, unknown, value_zero(proof, field->type));
}

static void add_keyed_fields(Arena *arena, const Class *class, FieldList *fields) {
  LIST_EACH (field, class->fields) {
    if (field->is_keyed)
      LIST_PUSH(arena, fields, field);
  }
}

FieldList contents_fields(Proof *proof, const Field *version) {
  FieldList fields = {0};
  if (!version->is_version)
    return fields;
  add_keyed_fields(proof->arena, version->owner, &fields);
  LIST_EACH (subtype, version->owner->subtypes)
    add_keyed_fields(proof->arena, subtype, &fields);
  return fields;
}

/* A list or a queue has its contents in `theItems`, whatever else a subclass may implement. */
const Term *contents_apply_to(Proof *proof, Place place) {
  TermTable *terms = proof->terms;
  if (place.field->owner == field_version_of(place.field)->owner)
    return term_boolean(terms, true);
  const Term *applies = object_is_instance(proof, place.object, type_of_class(place.field->owner));
  static const char *const SEQUENCES[] = {"java.util.List", "java.util.Queue"};
  for (size_t index = 0; index < G_N_ELEMENTS(SEQUENCES); index++) {
    const Class *class = library_class(proof, SEQUENCES[index]);
    const Class *declared = declared_class(proof, place.object);
    if (class && declared && class_is_subtype(declared, class) &&
        !class_is_subtype(declared, place.field->owner))
      return term_boolean(terms, false);
  }
  return applies;
}

RegionList contents_exempt(Proof *proof, FieldList fields) {
  RegionList regions = {0};
  LIST_EACH (field, fields) {
    Region region = {.field = field};
    if (field->is_version) {
      region.first = term_integer(proof->terms, 1);
      region.last = term_integer(proof->terms, 0);
    }
    LIST_PUSH(proof->arena, &regions, region);
  }
  return regions;
}
