#include "prover/engine/state/ownership.h"

#include "prover/engine/contract/family_match.h"
#include "prover/engine/explain/notation.h"

#include <assert.h>

const Layout *ownership_layout(Proof *proof, const Field *field) {
  const void **known = proof_memo(proof, (MemoKey){MEMO_LAYOUT, {field}});
  if (!*known) {
    Layout *layout = ARENA_NEW(proof->arena, Layout);
    *layout = (Layout){.name = field->name, .number = proof->symbols->serial++, .meaning = field};
    *known = layout;
  }
  return *known;
}

Chunk ownership_cell(Proof *proof, Place place, const Term *value) {
  Chunk cell = {.layout = ownership_layout(proof, place.field),
                .is_new = place.object->range.low > 0};
  LIST_PUSH(proof->arena, &cell.arguments, place.object);
  if (!analysis_is_elements(proof->analysis, place.field))
    LIST_PUSH(proof->arena, &cell.arguments, value);
  return cell;
}

Place ownership_place(Chunk cell) {
  assert(cell.layout);
  return (Place){cell.layout->meaning, cell.arguments.items[0]};
}

static bool has_value(Chunk chunk) {
  return chunk.layout && chunk.arguments.count > 1;
}

RegionList ownership_cell_regions(Proof *proof, ChunkList chunks) {
  RegionList regions = {0};
  LIST_EACH (chunk, chunks) {
    const Family *family = family_of(proof, chunk);
    if (family && family->member.layout)
      LIST_PUSH(proof->arena, &regions,
                (Region){.field = family->member.layout->meaning, .among = family});
    else if (!family && chunk.layout)
      LIST_PUSH(proof->arena, &regions, region_of_place(ownership_place(chunk)));
  }
  return regions;
}

Chunk ownership_kind(Proof *proof, Chunk chunk) {
  const Family *family = family_of(proof, chunk);
  return family ? family->member : chunk;
}

State ownership_add(Proof *proof, State state, Chunk chunk) {
  state = state_assume(proof, state, families_exclude(proof, state.chunks, chunk));
  HeapCase larger = heap_add(proof->heap, (HeapCase){state.path, state.chunks}, chunk);
  state.path = larger.path;
  state.chunks = larger.chunks;
  return state;
}

static bool is_librarys(const Field *field) {
  return field->owner && field->owner->origin == ORIGIN_LIBRARY;
}

static State add_new_cell(Proof *proof, State state, Place place) {
  bool is_array = analysis_is_elements(proof->analysis, place.field);
  Chunk cell =
      ownership_cell(proof, place, is_array ? NULL : memory_read(proof, state.memory, place));
  cell.is_new = true;
  return ownership_add(proof, state, cell);
}

/* The state of a collection or map is in the ghost fields of an interface. */
static void add_container_fields(Arena *arena, const Class *class, FieldList *fields) {
  bool has_version = false;
  LIST_EACH (field, class->fields)
    has_version |= field->is_version;
  LIST_EACH (field, class->fields) {
    if (has_version && is_librarys(field) && !field->is_static && !field->is_final &&
        !field->is_keyed)
      field_list_add(arena, fields, field);
  }
  if (class->superclass)
    add_container_fields(arena, class->superclass, fields);
  LIST_EACH (interface, class->interfaces)
    add_container_fields(arena, interface, fields);
}

State ownership_add_object(Proof *proof, State state, const Term *object, Type type) {
  if (type.dimensions > 0)
    return add_new_cell(proof, state, (Place){analysis_elements(proof->analysis, type), object});
  ledger_note(proof->analysis->ledger, DEPENDS_ON_FIELDS, type.class);
  for (const Class *class = type.class; class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (!field->is_static && !field->is_model && !field->is_synthetic && !is_librarys(field))
        state = add_new_cell(proof, state, (Place){field, object});
    }
  }
  FieldList ghosts = {0};
  add_container_fields(proof->arena, type.class, &ghosts);
  LIST_EACH (field, ghosts)
    state = add_new_cell(proof, state, (Place){field, object});
  return state;
}

int ownership_find(ChunkList chunks, Place place) {
  LIST_EACH (chunk, chunks) {
    if (chunk.layout && chunk.layout->meaning == place.field &&
        chunk.arguments.items[0] == place.object)
      return (int)chunk_index;
  }
  return -1;
}

State ownership_link(Proof *proof, State state, ChunkList chunks, ChunkList before) {
  LIST_EACH (chunk, chunks) {
    if (!chunk.layout)
      continue;
    Place place = ownership_place(chunk);
    if (ownership_find(before, place) >= 0)
      continue;
    state = state_assume(proof, state, families_exclude(proof, before, chunk));
    if (chunk.is_new)
      state = state_assume(proof, state, value_is_newer(proof, place.object, 0));
    const Term *is_unborn = value_is_newer(proof, place.object, proof->symbols->clock);
    state = state_assume(proof, state, term_not(proof->terms, is_unborn));
    if (has_value(chunk)) {
      const Term *value = memory_read(proof, state.memory, place);
      state = state_assume(proof, state, term_equal(proof->terms, chunk.arguments.items[1], value));
    }
  }
  return state;
}

State ownership_after_match(Proof *proof, State state, Residue residue) {
  ChunkList before = state.chunks;
  state.path = residue.path;
  state.chunks = residue.frame;
  state = ownership_link(proof, state, residue.frame, before);
  return ownership_link(proof, state, residue.consumed, before);
}

State ownership_refresh(Proof *proof, State state, const Footprint *footprint) {
  state.chunks = LIST_COPY(proof->arena, state.chunks);
  LIST_EACH (chunk, state.chunks) {
    if (!has_value(chunk))
      continue;
    Place place = ownership_place(chunk);
    const Term *is_kept = term_not(proof->terms, footprint_contains(proof, footprint, place));
    if (!solver_knows(proof->solver, state.path, is_kept))
      state.chunks.items[chunk_index].arguments =
          ownership_cell(proof, place, memory_read(proof, state.memory, place)).arguments;
  }
  return state;
}

bool ownership_is_new(ChunkList chunks) {
  LIST_EACH (chunk, chunks) {
    if (!chunk.is_new)
      return false;
  }
  return true;
}

void ownership_escape(Proof *proof, ChunkList chunks) {
  LIST_EACH (chunk, chunks) {
    LIST_EACH (argument, chunk.arguments)
      object_escape(proof, argument);
  }
}

static Answer has_all(Proof *proof, State state, SymbolicHeap wanted, FamilyList families) {
  Entailment entailment =
      heap_entail(proof->heap, (HeapCase){state.path, state.chunks}, (Disjunction){&wanted, 1, 0});
  Answer answer = entailment.answer;
  LIST_EACH (residue, entailment.residues) {
    if (answer == ANSWER_PROVED && families.count > 0)
      answer = families_match(proof, ownership_after_match(proof, state, residue), families).answer;
  }
  return answer;
}

Answer ownership_is_kept(Proof *proof, State earlier, State later) {
  SymbolicHeap wanted = {0};
  FamilyList families = {0};
  bool is_plain = true;
  LIST_EACH (chunk, earlier.chunks) {
    bool is_there = chunk.layout && ownership_find(later.chunks, ownership_place(chunk)) >= 0;
    is_plain &= is_there;
    if (!is_there && family_of(proof, chunk)) {
      LIST_PUSH(proof->arena, &families, *family_of(proof, chunk));
      continue;
    }
    if (has_value(chunk)) {
      Place place = ownership_place(chunk);
      const Term *value = value_placeholder(proof, "_", place.field->type);
      LIST_PUSH(proof->arena, &wanted.existentials, value);
      chunk = ownership_cell(proof, place, value);
    }
    LIST_PUSH(proof->arena, &wanted.chunks, chunk);
  }
  if (is_plain || !state_is_feasible(proof, later))
    return ANSWER_PROVED;
  return has_all(proof, later, wanted, families);
}

/* The address may be one of several that are owned: take each in turn. */
static void split_on_aliases(Proof *proof, State state, Place place, OwnerList *owners) {
  TermTable *terms = proof->terms;
  LIST_EACH (chunk, state.chunks) {
    if (!chunk.layout || chunk.layout->meaning != place.field)
      continue;
    const Term *is_alias = term_equal(terms, chunk.arguments.items[0], place.object);
    State aliased = state_assume(proof, state, is_alias);
    if (!state_is_feasible(proof, aliased))
      continue;
    LIST_PUSH(proof->arena, owners, (Owner){aliased, (int)chunk_index});
    state = state_assume(proof, state, term_not(terms, is_alias));
  }
  if (state_is_feasible(proof, state))
    LIST_PUSH(proof->arena, owners, (Owner){state, -1});
}

static bool may_have_cell(ChunkList chunks, const Layout *layout) {
  LIST_EACH (chunk, chunks) {
    if (chunk.definition || chunk.layout == layout)
      return true;
  }
  return false;
}

/* Looks for the cell among the single chunks. */
static void expose_single(Proof *proof, State state, Place place, OwnerList *owners) {
  const Layout *layout = ownership_layout(proof, place.field);
  if (families_are_among(proof, state.chunks) && !may_have_cell(state.chunks, layout)) {
    LIST_PUSH(proof->arena, owners, (Owner){state, -1});
    return;
  }
  HeapCaseList cases =
      heap_expose(proof->heap, (HeapCase){state.path, state.chunks}, layout, place.object);
  LIST_EACH (heap_case, cases) {
    State exposed = state;
    exposed.path = heap_case.path;
    exposed.chunks = heap_case.chunks;
    exposed = ownership_link(proof, exposed, exposed.chunks, state.chunks);
    int cell =
        heap_find(proof->heap, (HeapCase){exposed.path, exposed.chunks}, layout, place.object);
    if (cell >= 0)
      LIST_PUSH(proof->arena, owners, (Owner){exposed, cell});
    else
      split_on_aliases(proof, exposed, place, owners);
  }
}

OwnerList ownership_expose(Proof *proof, State state, Place place) {
  OwnerList owners = {0};
  int cell = ownership_find(state.chunks, place);
  const Term *is_member = families_hold(proof, state.chunks, place);
  if (cell >= 0 || (!term_is_false(is_member) &&
                    may_have_cell(state.chunks, ownership_layout(proof, place.field)) &&
                    solver_knows(proof->solver, state.path, is_member))) {
    LIST_PUSH(proof->arena, &owners, (Owner){state, cell});
    return owners;
  }
  StateList cases = family_take_out_instance(proof, state, place.field, place.object);
  LIST_EACH (each, cases)
    expose_single(proof, each, place, &owners);
  return owners;
}

bool ownership_is_free(const Field *field, Use use) {
  return field->is_synthetic || !field_is_stored(field) ||
         (use == USE_READ && (field->is_final || is_librarys(field)));
}

const Term *ownership_is_implicit(Proof *proof, State state, Place place) {
  const Term *is_member = families_hold(proof, state.chunks, place);
  if (!is_librarys(place.field) ||
      field_list_has(proof->analysis->ghosts_in_predicates, place.field))
    return is_member;
  return term_or(proof->terms, is_member, value_is_newer(proof, place.object, 0));
}

OwnerList ownership_demand(Proof *proof, State state, Place place, Use use, const Site *site,
                           const char *what) {
  OwnerList owners = {0};
  if (ownership_is_free(place.field, use)) {
    LIST_PUSH(proof->arena, &owners, (Owner){state, ownership_find(state.chunks, place)});
    return owners;
  }
  owners = ownership_expose(proof, state, place);
  LIST_EACH (owner, owners) {
    if (owner.cell >= 0)
      continue;
    const Term *is_allowed = ownership_is_implicit(proof, owner.state, place);
    const char *verb = use == USE_READ ? "read" : "written";
    Complaint complaint = {FINDING_PERMISSION, site,
                           arena_format(proof->arena, "%s is %s without being owned", what, verb),
                           arena_format(proof->arena, "%s here", verb)};
    State unowned = owner.state;
    Finding *finding = obligation_check(proof, &unowned, is_allowed, complaint);
    if (finding) {
      proof_note(proof, finding, (Span){0}, "owned here: %s", notation_owned(proof, owner.state));
      finding->hint = "a method with a spatial precondition may use only what that owns, and "
                      "what it allocates";
    }
    owners.items[owner_index].state = unowned;
  }
  return owners;
}
