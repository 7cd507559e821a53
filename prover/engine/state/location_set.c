#include "prover/engine/state/location_set.h"

#include "prover/analysis/field_set.h"
#include "prover/engine/state/sharing.h"
#include "prover/engine/state/value.h"
#include "prover/term/term_sorts.h"

/* The slot that stands for a field which the program does not have. */
enum { UNNAMED_SLOT = -1 };

/* Static fields have the slots from here down, since an object may have the address that holds
 * them. */
static const Integer FIRST_STATIC_SLOT = -((Integer)1 << 40);

/* A larger set is not taken apart, since its parts may be shared. */
enum { MAX_PARTS = 400 };

/* Each comment lists the operands. */
typedef enum {
  SET_UNKNOWN,
  SET_CHOICE, /* condition, then, otherwise */
  SET_EMPTY,
  SET_FIELD,    /* object */
  SET_OBJECT,   /* object */
  SET_ELEMENTS, /* array, first, last */
  SET_UNION,
  SET_INTERSECTION,
  SET_DIFFERENCE,
  SET_EXISTING,   /* set, the newest address */
  SET_UNION_OVER, /* a value for each of `parameters` */
} SetKind;

/* What the symbol of a set stands for. */
typedef struct Meaning {
  SetKind kind;
  const Field *field;
  /* Of a union over `variables`: */
  TermList variables;
  TermList parameters; /* the variables that are bound around it */
  const Term *range;
  const Term *each;
} Meaning;

const Term *set_slot_of(Proof *proof, Place place) {
  if (place.index)
    return place.index;
  Integer first = place.field->is_static ? FIRST_STATIC_SLOT : UNNAMED_SLOT - 1;
  return term_integer(proof->terms, first - place.field->number);
}

Place set_any_place(Proof *proof) {
  return (Place){.field = &proof->analysis->unnamed,
                 .object =
                     value_placeholder(proof, "object", type_of_class(proof->program->object)),
                 .index = value_placeholder(proof, "slot", type_plain(TYPE_INTEGER))};
}

/* Building sets */

static const Symbol *new_symbol(Proof *proof, const char *name, Meaning meaning, uint32_t serial) {
  Provenance provenance = {
      .source = SOURCE_FUNCTION, .type = type_plain(TYPE_LOCATIONS), .serial = serial};
  const Symbol *symbol = value_symbol(proof, name, provenance, RANGE_INFINITY);
  *proof_memo(proof, (MemoKey){MEMO_SET_MEANING, {symbol}}) =
      arena_copy(proof->arena, &meaning, sizeof meaning);
  return symbol;
}

static const Term *built(Proof *proof, SetKind kind, const Field *field, TermList operands) {
  static const char *const NAMES[] = {
      [SET_EMPTY] = "\\empty",          [SET_FIELD] = "\\singleton",
      [SET_OBJECT] = "\\all_fields",    [SET_ELEMENTS] = "\\elements",
      [SET_UNION] = "\\set_union",      [SET_INTERSECTION] = "\\intersect",
      [SET_DIFFERENCE] = "\\set_minus", [SET_EXISTING] = "\\existing",
  };
  const void **symbol =
      proof_memo(proof, (MemoKey){MEMO_SET_OPERATOR, {GINT_TO_POINTER(kind), field}});
  if (!*symbol)
    *symbol = new_symbol(proof, NAMES[kind], (Meaning){.kind = kind, .field = field}, 0);
  return term_apply(proof->terms, *symbol, operands);
}

static Meaning meaning_of(Proof *proof, const Term *set) {
  if (set->kind != TERM_APPLY)
    return (Meaning){.kind = set->kind == TERM_IF ? SET_CHOICE : SET_UNKNOWN};
  const Meaning *meaning = *proof_memo(proof, (MemoKey){MEMO_SET_MEANING, {set->symbol}});
  return meaning ? *meaning : (Meaning){.kind = SET_UNKNOWN};
}

const Term *set_empty(Proof *proof) {
  return built(proof, SET_EMPTY, NULL, (TermList){0});
}

const Term *set_of_field(Proof *proof, Place place) {
  return built(proof, SET_FIELD, place.field, TERMS(place.object));
}

const Term *set_of_object(Proof *proof, const Term *object, const Field *elements) {
  return built(proof, SET_OBJECT, elements, TERMS(object));
}

const Term *set_of_elements(Proof *proof, Region range) {
  return built(proof, SET_ELEMENTS, range.field, TERMS(range.object, range.first, range.last));
}

const Term *set_union(Proof *proof, const Term *left, const Term *right) {
  if (left == set_empty(proof) || left == right)
    return right;
  return right == set_empty(proof) ? left : built(proof, SET_UNION, NULL, TERMS(left, right));
}

const Term *set_intersection(Proof *proof, const Term *left, const Term *right) {
  return built(proof, SET_INTERSECTION, NULL, TERMS(left, right));
}

const Term *set_difference(Proof *proof, const Term *left, const Term *right) {
  return left == right ? set_empty(proof) : built(proof, SET_DIFFERENCE, NULL, TERMS(left, right));
}

const Term *set_union_over(Proof *proof, TermList variables, const Term *range, const Term *each) {
  TermList mentioned = LIST_COPY(proof->arena, variables);
  value_add_free_variables(proof, range, &mentioned);
  value_add_free_variables(proof, each, &mentioned);
  Meaning meaning = {.kind = SET_UNION_OVER,
                     .variables = variables,
                     .parameters = {.items = mentioned.items + variables.count,
                                    .count = mentioned.count - variables.count},
                     .range = range,
                     .each = each};
  const Symbol *symbol = new_symbol(proof, "\\infinite_union", meaning, proof->symbols->serial);
  return term_apply(proof->terms, symbol, meaning.parameters);
}

static bool plainly_exists(Proof *proof, const Term *set, Integer clock) {
  const Term **parts = set->operands.items;
  Meaning meaning = meaning_of(proof, set);
  if (meaning.kind == SET_UNION && set->size <= MAX_PARTS)
    return plainly_exists(proof, parts[0], clock) && plainly_exists(proof, parts[1], clock);
  if (meaning.kind == SET_FIELD || meaning.kind == SET_OBJECT || meaning.kind == SET_ELEMENTS)
    return parts[0]->range.high <= clock;
  const Provenance *origin = set->kind == TERM_APPLY ? value_provenance(proof, set->symbol) : NULL;
  return meaning.kind == SET_EMPTY || (origin && origin->clock <= clock);
}

const Term *set_existing(Proof *proof, const Term *set, Integer clock) {
  if (plainly_exists(proof, set, clock))
    return set;
  return built(proof, SET_EXISTING, NULL, TERMS(set, term_reference(proof->terms, clock)));
}

/* Membership */

/* The union `set` as it reads for its own operands, with new variables to bind. */
static Meaning opened(Proof *proof, const Term *set, Meaning meaning) {
  TermList from = LIST_COPY(proof->arena, meaning.parameters);
  TermList to = LIST_COPY(proof->arena, set->operands);
  TermList variables = {0};
  LIST_EACH (variable, meaning.variables) {
    const Provenance *provenance = value_provenance(proof, variable->symbol);
    LIST_PUSH(proof->arena, &variables,
              value_bound(proof, variable->symbol->name, provenance->type, provenance->clock));
  }
  LIST_APPEND(proof->arena, &from, meaning.variables);
  LIST_APPEND(proof->arena, &to, variables);
  meaning.variables = variables;
  meaning.range = term_substitute(proof->terms, meaning.range, from, to);
  meaning.each = term_substitute(proof->terms, meaning.each, from, to);
  return meaning;
}

/* A set holds only locations of objects that existed when it came to be. */
static const Term *unknown_contains(Proof *proof, const Term *set, const Term *object,
                                    const Term *slot) {
  const void **relation =
      proof_memo(proof, (MemoKey){MEMO_SET_OPERATOR, {GINT_TO_POINTER(SET_UNKNOWN)}});
  if (!*relation) {
    Provenance provenance = {.source = SOURCE_FUNCTION, .type = type_plain(TYPE_BOOLEAN)};
    *relation = value_symbol(proof, "\\member", provenance, RANGE_INFINITY);
  }
  const Term *is_member = term_apply(proof->terms, *relation, TERMS(set, object, slot));
  const Provenance *origin = set->kind == TERM_APPLY ? value_provenance(proof, set->symbol) : NULL;
  if (!origin)
    return is_member;
  return term_and(proof->terms, is_member,
                  term_not(proof->terms, value_is_newer(proof, object, origin->clock)));
}

static const Term *is_within(Proof *proof, const Term *slot, const Term *first, const Term *last) {
  if (first == last)
    return term_equal(proof->terms, slot, first);
  return term_and(proof->terms, term_less_equal(proof->terms, first, slot),
                  term_less_equal(proof->terms, slot, last));
}

static const Term *is_of_object(Proof *proof, const Term *slot) {
  return term_less(proof->terms, term_integer(proof->terms, FIRST_STATIC_SLOT), slot);
}

static const Term *membership(Proof *proof, const Term *set, Place place) {
  TermTable *terms = proof->terms;
  const Term **parts = set->operands.items;
  const Term *slot = set_slot_of(proof, place);
  Meaning meaning = meaning_of(proof, set);
  switch (meaning.kind) {
  case SET_UNKNOWN:
    return unknown_contains(proof, set, place.object, slot);
  case SET_CHOICE: {
    const Term *then = set_contains(proof, parts[1], place);
    return term_if(terms, parts[0], then, set_contains(proof, parts[2], place));
  }
  case SET_EMPTY:
    return term_boolean(terms, false);
  case SET_FIELD: {
    const Term *own = set_slot_of(proof, (Place){.field = meaning.field});
    return term_and(terms, term_equal(terms, place.object, parts[0]), term_equal(terms, slot, own));
  }
  case SET_OBJECT:
    return term_and(terms, term_equal(terms, place.object, parts[0]), is_of_object(proof, slot));
  case SET_ELEMENTS:
    if (!place.index)
      return term_boolean(terms, false);
    return term_and(terms, term_equal(terms, place.object, parts[0]),
                    is_within(proof, slot, parts[1], parts[2]));
  case SET_UNION:
  case SET_INTERSECTION:
  case SET_DIFFERENCE: {
    const Term *left = set_contains(proof, parts[0], place);
    const Term *right = set_contains(proof, parts[1], place);
    if (meaning.kind == SET_UNION)
      return term_or(terms, left, right);
    return term_and(terms, left, meaning.kind == SET_DIFFERENCE ? term_not(terms, right) : right);
  }
  case SET_EXISTING:
    return term_and(terms, set_contains(proof, parts[0], place),
                    term_less_equal(terms, place.object, parts[1]));
  case SET_UNION_OVER:
    meaning = opened(proof, set, meaning);
    return term_exists(terms, meaning.variables,
                       term_and(terms, meaning.range, set_contains(proof, meaning.each, place)));
  }
  g_assert_not_reached();
}

const Term *set_contains(Proof *proof, const Term *set, Place place) {
  if (place.field->is_keyed)
    place = (Place){.field = field_version_of(place.field), .object = place.object};
  const void **known =
      proof_memo(proof, (MemoKey){MEMO_SET_MEMBER, {set, place.field, place.object, place.index}});
  if (!*known)
    *known = membership(proof, set, place);
  return *known;
}

/* Claims about all members */

/* `claim` of `object`, and of `slot` unless that is the variable itself. */
static const Term *claim_at(Proof *proof, Place any, const Term *claim, const Term *object,
                            const Term *slot) {
  TermTable *terms = proof->terms;
  claim = term_substitute(terms, claim, TERMS(any.object, any.index), TERMS(object, slot));
  if (slot == any.index)
    claim = term_forall(terms, TERMS(slot), claim);
  return term_or(terms, value_is_null(proof, object), claim);
}

/* `claim` for all `variables` that meet `range`. Its own quantifiers join that one, where they
 * can, so that one trigger gives all the values. */
static const Term *for_all_at_once(Proof *proof, TermList variables, const Term *range,
                                   const Term *claim) {
  TermTable *terms = proof->terms;
  bool is_quantified = claim->theories & THEORY_QUANTIFIERS;
  if (claim->kind == TERM_FORALL) {
    variables = LIST_COPY(proof->arena, variables);
    LIST_APPEND(proof->arena, &variables, term_bound_variables(claim));
    claim = term_body(claim);
  } else if (is_quantified && claim->kind == TERM_AND) {
    TermList parts = {0};
    LIST_EACH (part, claim->operands)
      LIST_PUSH(proof->arena, &parts, for_all_at_once(proof, variables, range, part));
    return term_all(terms, parts);
  } else if (is_quantified && claim->kind == TERM_OR) {
    TermList others = {0};
    const Term *inner = NULL;
    LIST_EACH (part, claim->operands) {
      if (!inner && (part->theories & THEORY_QUANTIFIERS))
        inner = part;
      else
        LIST_PUSH(proof->arena, &others, part);
    }
    if (inner)
      return for_all_at_once(proof, variables,
                             term_and(terms, range, term_not(terms, term_any(terms, others))),
                             inner);
  }
  return term_forall(terms, variables, term_implies(terms, range, claim));
}

static bool is_unknown(Proof *proof, const Term *set) {
  SetKind kind = meaning_of(proof, set).kind;
  return kind == SET_UNKNOWN || kind == SET_CHOICE;
}

/* The claim is put to the parts of the set, so that it needs no quantifier where they name their
 * members. */
static const Term *of_all_members(Proof *proof, const Term *set, Place any, const Term *claim) {
  TermTable *terms = proof->terms;
  const Term **parts = set->operands.items;
  if (term_is_true(claim))
    return claim;
  Meaning meaning = set->size > MAX_PARTS ? (Meaning){.kind = SET_UNKNOWN} : meaning_of(proof, set);
  switch (meaning.kind) {
  case SET_UNKNOWN: {
    const Term *is_member =
        term_and(terms, value_is_non_null(proof, any.object), set_contains(proof, set, any));
    return term_forall(terms, TERMS(any.object, any.index), term_implies(terms, is_member, claim));
  }
  case SET_CHOICE: {
    const Term *then = of_all_members(proof, parts[1], any, claim);
    return term_if(terms, parts[0], then, of_all_members(proof, parts[2], any, claim));
  }
  case SET_EMPTY:
    return term_boolean(terms, true);
  case SET_FIELD:
    return claim_at(proof, any, claim, parts[0],
                    set_slot_of(proof, (Place){.field = meaning.field}));
  case SET_OBJECT: {
    /* One instance is spelt out, to give the solver a member from which to start. */
    const Term *sample = claim_at(proof, any, claim, parts[0], term_integer(terms, UNNAMED_SLOT));
    claim = term_implies(terms, is_of_object(proof, any.index), claim);
    return term_and(terms, sample, claim_at(proof, any, claim, parts[0], any.index));
  }
  case SET_ELEMENTS:
    if (parts[1] == parts[2])
      return claim_at(proof, any, claim, parts[0], parts[1]);
    claim = term_implies(terms, is_within(proof, any.index, parts[1], parts[2]), claim);
    return term_and(terms, claim_at(proof, any, claim, parts[0], parts[1]),
                    claim_at(proof, any, claim, parts[0], any.index));
  case SET_UNION: {
    const Term *left = of_all_members(proof, parts[0], any, claim);
    return term_and(terms, left, of_all_members(proof, parts[1], any, claim));
  }
  case SET_INTERSECTION: {
    uint32_t plainer = is_unknown(proof, parts[0]) ? 1 : 0;
    return of_all_members(proof, parts[plainer], any,
                          term_implies(terms, set_contains(proof, parts[1 - plainer], any), claim));
  }
  case SET_DIFFERENCE:
    return of_all_members(proof, parts[0], any,
                          term_or(terms, set_contains(proof, parts[1], any), claim));
  case SET_EXISTING:
    return of_all_members(proof, parts[0], any,
                          term_implies(terms, term_less_equal(terms, any.object, parts[1]), claim));
  case SET_UNION_OVER:
    meaning = opened(proof, set, meaning);
    return for_all_at_once(proof, meaning.variables, meaning.range,
                           of_all_members(proof, meaning.each, any, claim));
  }
  g_assert_not_reached();
}

const Term *set_all(Proof *proof, const Term *set, Place any, const Term *claim) {
  return sharing_quantifiers(proof, of_all_members(proof, set, any, claim));
}

const Term *set_is_subset(Proof *proof, const Term *left, const Term *right) {
  if (left == right)
    return term_boolean(proof->terms, true);
  Place any = set_any_place(proof);
  return set_all(proof, left, any, set_contains(proof, right, any));
}

const Term *set_equal(Proof *proof, const Term *left, const Term *right) {
  const Term *is_subset = set_is_subset(proof, left, right);
  return term_and(proof->terms, is_subset, set_is_subset(proof, right, left));
}

void set_add_regions(Proof *proof, const Term *set, RegionList *regions) {
  const Term **parts = set->operands.items;
  Meaning meaning = set->size > MAX_PARTS ? (Meaning){.kind = SET_UNKNOWN} : meaning_of(proof, set);
  if (meaning.kind == SET_UNION) {
    set_add_regions(proof, parts[0], regions);
    set_add_regions(proof, parts[1], regions);
  } else if (meaning.field) {
    bool has_indices = meaning.kind == SET_ELEMENTS;
    LIST_PUSH(proof->arena, regions,
              (Region){.field = meaning.field,
                       .object = parts[0],
                       .first = has_indices ? parts[1] : NULL,
                       .last = has_indices ? parts[2] : NULL});
  } else if (meaning.kind != SET_EMPTY) {
    LIST_PUSH(proof->arena, regions, (Region){.set = set});
  }
}
