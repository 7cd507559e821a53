#include "prover/engine/state/family.h"

#include "prover/engine/contract/predicate.h"
#include "prover/engine/state/contents.h"
#include "prover/engine/state/ownership.h"
#include "prover/term/term_arithmetic.h"
#include "prover/term/term_sequence.h"

/* How many of the latest indices on a path are tried for the one that leads to an object. */
enum { MOST_INDICES_TRIED = 8 };

/* Families have addresses of their own, far below those of the literals. */
static const Integer FIRST_ADDRESS = -((Integer)1 << 30);

static const Field STAND_IN = {.name = "\\forall*", .type = {.kind = TYPE_INT}};

Chunk family_chunk(Proof *proof, Family family) {
  const Term *address = term_reference(proof->terms, FIRST_ADDRESS - proof->symbols->serial++);
  *proof_memo(proof, (MemoKey){MEMO_FAMILY, {address}}) =
      arena_copy(proof->arena, &family, sizeof family);
  Chunk chunk = {.layout = ownership_layout(proof, &STAND_IN), .origin = family.member.origin};
  LIST_PUSH(proof->arena, &chunk.arguments, address);
  return chunk;
}

const Family *family_of(Proof *proof, Chunk chunk) {
  if (!chunk.layout || chunk.layout->meaning != &STAND_IN)
    return NULL;
  return *proof_memo(proof, (MemoKey){MEMO_FAMILY, {chunk.arguments.items[0]}});
}

bool families_are_among(Proof *proof, ChunkList chunks) {
  LIST_EACH (chunk, chunks) {
    if (family_of(proof, chunk))
      return true;
  }
  return false;
}

const Term *family_at(Proof *proof, const Family *family, const Term *term, TermList values) {
  return term_substitute(proof->terms, term, family->variables, values);
}

static const Term *lies_in(Proof *proof, const Term *value, const Term *variable) {
  if (value->sort == SORT_REFERENCE)
    return term_not(proof->terms, value_is_newer(proof, value, variable->range.high));
  return value->sort == SORT_INTEGER ? term_lies_in(proof->terms, value, variable->range)
                                     : term_boolean(proof->terms, true);
}

const Term *family_has(Proof *proof, const Family *family, TermList values) {
  const Term *has = family_at(proof, family, family->range, values);
  LIST_EACH (variable, family->variables)
    has = term_and(proof->terms, lies_in(proof, values.items[variable_index], variable), has);
  return has;
}

static bool counts_by_value(Proof *proof, const Term *variable) {
  return contents_is_value_type(value_provenance(proof, variable->symbol)->type);
}

/* What tells `value` from the other values of `variable`. */
static const Term *identity_of(Proof *proof, const Term *variable, const Term *value) {
  return counts_by_value(proof, variable) ? contents_bare_key(proof, value) : value;
}

const Term *family_same_value(Proof *proof, const Term *variable, const Term *left,
                              const Term *right) {
  return term_equal(proof->terms, identity_of(proof, variable, left),
                    identity_of(proof, variable, right));
}

Family family_without(Proof *proof, Family family, const Term *condition) {
  family.range = term_and(proof->terms, family.range, term_not(proof->terms, condition));
  return family;
}

static TermList renamed(Proof *proof, TermList variables) {
  TermList copies = {0};
  LIST_EACH (variable, variables)
    LIST_PUSH(proof->arena, &copies,
              value_bound(proof, variable->symbol->name,
                          value_provenance(proof, variable->symbol)->type, variable->range.high));
  return copies;
}

static const Term *address_of(const Family *family) {
  return family->member.arguments.items[0];
}

static bool is_by_address(Proof *proof, const Family *family) {
  return family->variables.count == 1 && family->variables.items[0] == address_of(family) &&
         !counts_by_value(proof, address_of(family));
}

/* Wherever a cell of `left` is that of `right` for `others`, `consequence` holds. */
static const Term *where_they_meet(Proof *proof, const Family *left, const Family *right,
                                   TermList others, const Term *consequence) {
  TermTable *terms = proof->terms;
  const Term *meet =
      term_all(terms, TERMS(left->range, family_has(proof, right, others),
                            term_equal(terms, address_of(left),
                                       family_at(proof, right, address_of(right), others))));
  TermList both = LIST_COPY(proof->arena, left->variables);
  LIST_APPEND(proof->arena, &both, others);
  return term_forall(terms, both, term_implies(terms, meet, consequence));
}

static const Term *for_each(Proof *proof, const Family *family, const Term *fact) {
  return term_forall(proof->terms, family->variables,
                     term_implies(proof->terms, family->range, fact));
}

const Term *family_is_injective(Proof *proof, const Family *family) {
  TermTable *terms = proof->terms;
  const Term *exist = for_each(proof, family, value_is_non_null(proof, address_of(family)));
  if (is_by_address(proof, family))
    return exist;
  TermList others = renamed(proof, family->variables);
  const Term *are_same = term_boolean(terms, true);
  LIST_EACH (variable, family->variables)
    are_same = term_and(terms, are_same,
                        family_same_value(proof, variable, variable, others.items[variable_index]));
  return term_and(terms, exist, where_they_meet(proof, family, family, others, are_same));
}

const Term *families_are_apart(Proof *proof, const Family *left, const Family *right) {
  if (!left->member.layout || left->member.layout != right->member.layout)
    return term_boolean(proof->terms, true);
  return where_they_meet(proof, left, right, renamed(proof, right->variables),
                         term_boolean(proof->terms, false));
}

static const Term *apply_new(Proof *proof, const char *name, const Term *like, TermList arguments) {
  return term_apply(proof->terms, term_symbol(proof->terms, name, like->sort, like->range),
                    arguments);
}

/* Distinct values give distinct addresses, so a function leads back from an address to its value.
 * An address is in the set if it is the address for that. */
static Family by_address(Proof *proof, State *state, Family family) {
  TermTable *terms = proof->terms;
  const Term *address = address_of(&family);
  const Term *object =
      value_bound(proof, "o", type_of_class(proof->program->object), proof->symbols->clock);
  TermList inverses = {0};
  LIST_EACH (variable, family.variables)
    LIST_PUSH(proof->arena, &inverses, apply_new(proof, "index_of", variable, TERMS(object)));
  Family set = {.member = family.member};
  LIST_PUSH(proof->arena, &set.variables, object);
  set.member.arguments = set.variables;
  set.range = term_and(terms, family_has(proof, &family, inverses),
                       term_equal(terms, family_at(proof, &family, address, inverses), object));
  const Term *fact =
      term_and(terms, value_is_non_null(proof, address), lies_in(proof, address, object));
  LIST_EACH (variable, family.variables) {
    const Term *back = family_at(proof, &set, inverses.items[variable_index], TERMS(address));
    fact = term_and(terms, fact, family_same_value(proof, variable, variable, back));
    if (counts_by_value(proof, variable))
      fact = term_and(terms, fact, family_has(proof, &set, TERMS(address)));
  }
  *state = state_assume(proof, *state, for_each(proof, &family, fact));
  return set;
}

/* An argument that is left open is some function of the variable. */
static Family with_arguments(Proof *proof, State *state, Family family) {
  const Term *variable = family.variables.items[0];
  TermList values = {0};
  LIST_EACH (existential, family.existentials)
    LIST_PUSH(proof->arena, &values,
              apply_new(proof, existential->symbol->name, existential,
                        TERMS(identity_of(proof, variable, variable))));
  Family owned = {.variables = family.variables, .range = family.range, .member = family.member};
  owned.member.arguments = (TermList){0};
  LIST_EACH (argument, family.member.arguments)
    LIST_PUSH(proof->arena, &owned.member.arguments,
              term_substitute(proof->terms, argument, family.existentials, values));
  if (family.fact) {
    const Term *fact = term_substitute(proof->terms, family.fact, family.existentials, values);
    *state = state_assume(proof, *state, for_each(proof, &family, fact));
  }
  return owned;
}

Family family_owned(Proof *proof, State *state, Family family) {
  if (family.member.definition)
    return with_arguments(proof, state, family);
  if (!is_by_address(proof, &family))
    return by_address(proof, state, family);
  *state = state_assume(proof, *state, family_is_injective(proof, &family));
  return family;
}

/* The family of cells of `field` that `chunk` is, or NULL. */
static const Family *cells_of(Proof *proof, Chunk chunk, const Field *field) {
  const Family *family = family_of(proof, chunk);
  return family && family->member.layout && family->member.layout->meaning == field ? family : NULL;
}

const Term *families_hold(Proof *proof, ChunkList chunks, Place place) {
  const Term *holds = term_boolean(proof->terms, false);
  LIST_EACH (chunk, chunks) {
    const Family *family = cells_of(proof, chunk, place.field);
    if (family)
      holds = term_or(proof->terms, holds, family_has(proof, family, TERMS(place.object)));
  }
  return holds;
}

const Term *families_exclude(Proof *proof, ChunkList chunks, Chunk chunk) {
  TermTable *terms = proof->terms;
  const Family *family = family_of(proof, chunk);
  if (!(family ? family->member : chunk).layout)
    return term_boolean(terms, true);
  if (!family)
    return term_not(terms, families_hold(proof, chunks, ownership_place(chunk)));
  const Term *is_shared = families_hold(proof, chunks, ownership_place(family->member));
  const Term *fact = for_each(proof, family, term_not(terms, is_shared));
  LIST_EACH (cell, chunks) {
    if (cell.layout == family->member.layout)
      fact = term_and(terms, fact,
                      term_not(terms, family_has(proof, family, TERMS(cell.arguments.items[0]))));
  }
  return fact;
}

/*                       P |- R(v)
 *   ------------------------------------------------------ TAKE OUT
 *    (forall* x; R; A)  is  (forall* x; R && x != v; A) * A(v)
 */
static State take_out(Proof *proof, State state, uint32_t position, const Term *value) {
  const Family *family = family_of(proof, state.chunks.items[position]);
  const Term *variable = family->variables.items[0];
  Chunk member = family->member;
  member.arguments = (TermList){0};
  LIST_EACH (argument, family->member.arguments)
    LIST_PUSH(proof->arena, &member.arguments, family_at(proof, family, argument, TERMS(value)));
  if (member.layout) {
    Place place = ownership_place(member);
    bool is_array = analysis_is_elements(proof->analysis, place.field);
    member =
        ownership_cell(proof, place, is_array ? NULL : memory_read(proof, state.memory, place));
  }
  const Term *is_taken = family_same_value(proof, variable, variable, value);
  state.chunks = LIST_COPY(proof->arena, state.chunks);
  state.chunks.items[position] = family_chunk(proof, family_without(proof, *family, is_taken));
  return ownership_add(proof, state, member);
}

/* Adds the case in which the family at `position` has `value`, and leaves the other in `*state`.
 * False if there is no other. */
static bool split_off(Proof *proof, State *state, uint32_t position, const Term *value,
                      StateList *cases) {
  const Family *family = family_of(proof, state->chunks.items[position]);
  const Term *has = family_has(proof, family, TERMS(value));
  bool is_certain = solver_knows(proof->solver, state->path, has);
  State having = state_assume(proof, *state, has);
  if (is_certain || state_is_feasible(proof, having))
    LIST_PUSH(proof->arena, cases, take_out(proof, having, position, value));
  *state = state_assume(proof, *state, term_not(proof->terms, has));
  return !is_certain;
}

StateList family_take_out_cell(Proof *proof, State state, Place place) {
  TermTable *terms = proof->terms;
  StateList cases = {0};
  const Term *is_owned = families_hold(proof, state.chunks, place);
  bool is_worth_it = !term_is_false(is_owned) && ownership_find(state.chunks, place) < 0;
  LIST_EACH (cell, state.chunks) {
    if (cell.layout && cell.layout->meaning == place.field)
      is_owned = term_or(terms, is_owned, term_equal(terms, cell.arguments.items[0], place.object));
  }
  is_worth_it = is_worth_it && solver_knows(proof->solver, state.path, is_owned);
  for (uint32_t position = 0; is_worth_it && position < state.chunks.count; position++) {
    if (cells_of(proof, state.chunks.items[position], place.field) &&
        !split_off(proof, &state, position, place.object, &cases))
      return cases;
  }
  LIST_PUSH(proof->arena, &cases, state);
  return cases;
}

/* The index or key of `term`, if that is an element, an item or an entry; or NULL. */
static const Term *index_of(Proof *proof, const Term *term) {
  if (term->kind == TERM_SEQUENCE && term->operation == SEQUENCE_ITEM)
    return term->operands.items[1];
  const Provenance *provenance =
      term->kind == TERM_APPLY ? value_provenance(proof, term->symbol) : NULL;
  if (!provenance || !provenance->field || term->operands.count < 2)
    return NULL;
  const Term *index = term->operands.items[1];
  return provenance->field->is_keyed ? contents_key_object(proof, index) : index;
}

/* Values of `variable` that may lead to `root`: itself, and the indices in it or on the path. */
static TermList likely_values(Proof *proof, State state, const Term *variable, const Term *root) {
  TermList sources = path_facts_since(proof->terms, state.path, NULL);
  LIST_PUSH(proof->arena, &sources, root);
  TermList values = {0};
  if (variable->sort == SORT_REFERENCE && !counts_by_value(proof, variable))
    LIST_PUSH(proof->arena, &values, root);
  for (uint32_t source = sources.count; source-- > 0 && values.count < MOST_INDICES_TRIED;) {
    TermList parts = term_ground_parts(proof->terms, TERMS(sources.items[source]));
    LIST_EACH (part, parts) {
      const Term *index = index_of(proof, part);
      if (index && index->sort == variable->sort && !term_list_has(values, index))
        LIST_PUSH(proof->arena, &values, index);
    }
  }
  return values;
}

StateList family_take_out_instance(Proof *proof, State state, const Field *field,
                                   const Term *root) {
  StateList cases = {0};
  for (uint32_t position = 0; position < state.chunks.count; position++) {
    const Family *family = family_of(proof, state.chunks.items[position]);
    const Definition *definition = family ? family->member.definition : NULL;
    if (!definition || family->member.arguments.count == 0 ||
        address_of(family)->sort != root->sort ||
        (field && !field_list_has(predicate_fields(proof, definition->meaning), field)))
      continue;
    TermList values = likely_values(proof, state, family->variables.items[0], root);
    LIST_EACH (value, values) {
      const Term *leads_there = term_equal(
          proof->terms, family_at(proof, family, address_of(family), TERMS(value)), root);
      if (solver_knows(proof->solver, state.path, leads_there) &&
          !split_off(proof, &state, position, value, &cases))
        return cases;
    }
  }
  LIST_PUSH(proof->arena, &cases, state);
  return cases;
}
