#include "prover/audit/rule/native.h"

#include "core/machine/unsafe/blocks.h"

/* No machine has an address or a block beyond this. */
#define ADDRESS_LIMIT ((Integer)1 << 57)

enum { BLOCK_ALIGNMENT = 8 };

typedef struct KnownBlock {
  const Term *start;
  const Term *anchor;
} KnownBlock;

struct NativeMemory {
  const Field *size;
  const Field *written;
  const Field *owner;
  const Field *slot;
  const Term *offset; /* of the byte that `written` speaks of */
  const Symbol
      *containing; /* from a version of `size` and an address, to its block if it has one */
  LIST(KnownBlock) known;
  TermList allocated;
  TermList described; /* the sizes whose axiom the solver has */
};

NativeMemory *native_new(Run *run) {
  NativeMemory *native = ARENA_NEW(run->arena, NativeMemory);
  Range addresses = {0, ADDRESS_LIMIT};
  *native = (NativeMemory){
      .size = run_ghost(run, "\\size", TYPE_LONG),
      .written = run_ghost(run, "\\written", TYPE_BOOLEAN),
      .owner = run_ghost(run, "\\owner", TYPE_REFERENCE),
      .slot = run_ghost(run, "\\slot", TYPE_INT),
      .offset = term_variable(run->terms, "\\byte", SORT_INTEGER, addresses),
      .containing = term_symbol(run->terms, "\\block", SORT_INTEGER, addresses),
  };
  return native;
}

bool native_is_ghost(const Run *run, const Field *field) {
  const NativeMemory *native = run->native;
  return field == native->size || field == native->written || field == native->owner ||
         field == native->slot;
}

bool native_is_written_ghost(const Run *run, const Field *field) {
  return field == run->native->written;
}

static Place place_of(Run *run, const Field *ghost, const Term *start) {
  return (Place){.field = ghost, .object = value_statics(run->proof), .index = start};
}

static const Term *read_ghost(Run *run, const Memory *memory, const Field *ghost,
                              const Term *start) {
  return memory_read(run->proof, memory, place_of(run, ghost, start));
}

static const Term *is_within(Run *run, const Term *value, Integer low, Integer high) {
  return term_and(run->terms, term_less_equal(run->terms, run_integer(run, low), value),
                  term_less_equal(run->terms, value, run_integer(run, high)));
}

static const Term *is_block_start(Run *run, const Term *start) {
  const Term *fact = is_within(run, start, BLOCK_ALIGNMENT, ADDRESS_LIMIT);
  if (!surface_needs_alignment(run->plan.surface))
    return fact;
  const Term *rest = term_remainder(run->terms, start, run_integer(run, BLOCK_ALIGNMENT));
  return term_and(run->terms, fact, term_equal(run->terms, rest, run_integer(run, 0)));
}

/* The axioms are of the unknown memories, since a write is real only on its own path. */
static void describe_sizes(Run *run, const Term *size) {
  NativeMemory *native = run->native;
  if (term_list_has(native->described, size))
    return;
  LIST_PUSH(run->arena, &native->described, size);
  if (size->kind == TERM_IF) {
    describe_sizes(run, size->operands.items[1]);
    describe_sizes(run, size->operands.items[2]);
    return;
  }
  const Provenance *provenance =
      size->kind == TERM_APPLY ? value_provenance(run->proof, size->symbol) : NULL;
  if (!provenance || provenance->field != native->size)
    return;
  const Term *is_dead = term_equal(run->terms, size, run_integer(run, 0));
  const Term *is_live = term_and(run->terms, is_within(run, size, 1, ADDRESS_LIMIT),
                                 is_block_start(run, size->operands.items[1]));
  solver_add_axiom(run->proof->solver, term_or(run->terms, is_dead, is_live));
}

const Term *native_size(Run *run, const Memory *memory, const Term *start) {
  const Term *size = read_ghost(run, memory, run->native->size, start);
  describe_sizes(run, size);
  return size;
}

/* Blocks */

void native_note_block(Run *run, const Term *start, const Term *anchor) {
  LIST_EACH (known, run->native->known) {
    if (known.start == start)
      return;
  }
  LIST_PUSH(run->arena, &run->native->known, (KnownBlock){.start = start, .anchor = anchor});
}

static bool is_near(const Term *address, const Term *start) {
  Range near = {start->integer - BLOCK_SPACING / 2, start->integer + BLOCK_SPACING / 2};
  return !range_is_empty(range_intersect(address->range, near));
}

/* In a proof, leaving a block out only makes a test harder to meet. A search must have them all. */
TermList native_blocks_of(Run *run, const Term *address) {
  TermList all = {0};
  TermList anchored = {0};
  LIST_EACH (known, run->native->known) {
    if (known.start->kind == TERM_CONSTANT && !is_near(address, known.start))
      continue;
    LIST_PUSH(run->arena, &all, known.start);
    if (!run_is_search(run) && term_mentions(run->terms, address, known.anchor))
      LIST_PUSH(run->arena, &anchored, known.start);
  }
  return anchored.count > 0 ? anchored : all;
}

/* One that stands for the block that really holds `address`, and for a goal those too. A search has
 * no blocks but its own and those that a constraint tells of. */
static TermList candidates_for(Run *run, const Memory *memory, const Term *address, bool notes) {
  NativeMemory *native = run->native;
  TermList starts = notes ? (TermList){0} : native_blocks_of(run, address);
  if (run_is_search(run) && !notes)
    return starts;
  FieldList *sizes = ARENA_NEW(run->arena, FieldList);
  LIST_PUSH(run->arena, sizes, native->size);
  const Term *version = memory_version(run->proof, memory, sizes, false);
  const Term *containing = term_apply(run->terms, native->containing, TERMS(version, address));
  if (notes)
    native_note_block(run, containing, address);
  if (!term_list_has(starts, containing))
    LIST_PUSH(run->arena, &starts, containing);
  return starts;
}

static const Term *holds_bytes(Run *run, const Memory *memory, const Term *start,
                               const Term *address, const Term *length) {
  TermTable *terms = run->terms;
  const Term *end = term_add(terms, start, native_size(run, memory, start));
  return term_and(terms, term_less_equal(terms, start, address),
                  term_less_equal(terms, term_add(terms, address, length), end));
}

/* Is the byte that `written` speaks of among these? */
static const Term *covers_offset(Run *run, const Term *start, const Term *address,
                                 const Term *length) {
  TermTable *terms = run->terms;
  const Term *byte = term_add(terms, start, run->native->offset);
  return term_and(terms, term_less_equal(terms, address, byte),
                  term_less(terms, byte, term_add(terms, address, length)));
}

const Term *native_is_valid(Run *run, const Memory *memory, const Term *address, const Term *length,
                            bool notes) {
  TermList cases = candidates_for(run, memory, address, notes);
  LIST_EACH (start, cases)
    cases.items[start_index] = holds_bytes(run, memory, start, address, length);
  return term_any(run->terms, cases);
}

const Term *native_has_written(Run *run, const Memory *memory, const Term *start,
                               const Term *address, const Term *length) {
  return term_implies(run->terms, covers_offset(run, start, address, length),
                      read_ghost(run, memory, run->native->written, start));
}

const Term *native_is_initialised(Run *run, const Memory *memory, const Term *address,
                                  const Term *length, bool notes) {
  TermList cases = candidates_for(run, memory, address, notes);
  LIST_EACH (start, cases)
    cases.items[start_index] =
        term_and(run->terms, holds_bytes(run, memory, start, address, length),
                 native_has_written(run, memory, start, address, length));
  return term_any(run->terms, cases);
}

static const Term *slot_of(Run *run, const Field *field) {
  return run_integer(run, (Integer)field->number + 1);
}

const Term *native_is_in_slot(Run *run, const Memory *memory, Place holder) {
  const Term *start = memory_read(run->proof, memory, holder);
  return term_equal(run->terms, read_ghost(run, memory, run->native->slot, start),
                    slot_of(run, holder.field));
}

const Term *native_is_claimed(Run *run, const Memory *memory, Place holder) {
  const Term *start = memory_read(run->proof, memory, holder);
  const Term *owner = read_ghost(run, memory, run->native->owner, start);
  return term_and(run->terms, term_equal(run->terms, owner, holder.object),
                  native_is_in_slot(run, memory, holder));
}

static const Term *is_unclaimed(Run *run, const Memory *memory, const Term *start) {
  return term_equal(run->terms, read_ghost(run, memory, run->native->slot, start),
                    run_integer(run, 0));
}

/* Rules */

/* A search lays out its blocks as the interpreter does, so that an address tells its block. */
State native_allocate(Run *run, State state, const Term *size) {
  Proof *proof = run->proof;
  NativeMemory *native = run->native;
  const Term *start = run_integer(run, ((Integer)native->allocated.count + 1) * BLOCK_SPACING);
  if (!run_is_search(run))
    start = term_variable(run->terms, "block", SORT_INTEGER, (Range){1, ADDRESS_LIMIT});
  Integer most = run_is_search(run) ? BLOCK_SPACING / 4 : ADDRESS_LIMIT;
  const Term *was_dead =
      term_equal(run->terms, native_size(run, state.memory, start), run_integer(run, 0));
  state = state_assume(proof, state, was_dead);
  state = state_assume(proof, state, is_within(run, size, 1, most));
  state = state_assume(proof, state, is_block_start(run, start));
  if (!surface_compares_addresses(run->plan.surface))
    state = state_assume(proof, state, is_unclaimed(run, state.memory, start));
  if (run_is_search(run))
    solver_add_axiom(proof->solver,
                     term_equal(run->terms, native_size(run, proof->symbols->entry_memory, start),
                                run_integer(run, 0)));
  LIST_PUSH(run->arena, &native->allocated, start);
  native_note_block(run, start, start);
  state = run_write(run, state, place_of(run, native->size, start), size);
  state =
      run_write(run, state, place_of(run, native->written, start), term_boolean(run->terms, false));
  state = run_write(run, state, place_of(run, native->slot, start), run_integer(run, 0));
  return state_normal(state, start);
}

State native_move(Run *run, State state, const Memory *before, const Term *from, const Term *to) {
  const NativeMemory *native = run->native;
  const Term *is_kept =
      term_and(run->terms, term_less(run->terms, native->offset, native_size(run, before, from)),
               read_ghost(run, before, native->written, from));
  return run_write(run, state, place_of(run, native->written, to), is_kept);
}

/* A block that no field owns belongs to the call that allocated it. */
static void note_taking(Run *run, State state, const Term *start) {
  if (run_is_search(run) || run->takes_unclaimed)
    return;
  TermTable *terms = run->terms;
  const Term *is_fair =
      term_or(terms, term_equal(terms, native_size(run, state.memory, start), run_integer(run, 0)),
              term_not(terms, is_unclaimed(run, state.memory, start)));
  LIST_EACH (own, run->native->allocated)
    is_fair = term_or(terms, is_fair, term_equal(terms, start, own));
  run->takes_unclaimed = !solver_knows(run->proof->solver, state.path, is_fair);
}

State native_free(Run *run, State state, const Term *start) {
  note_taking(run, state, start);
  return run_write(run, state, place_of(run, run->native->size, start), run_integer(run, 0));
}

State native_claim(Run *run, State state, Place holder, const Term *start) {
  note_taking(run, state, start);
  state = run_write(run, state, place_of(run, run->native->owner, start), holder.object);
  return run_write(run, state, place_of(run, run->native->slot, start), slot_of(run, holder.field));
}

static State add_written(Run *run, State state, const Term *start, const Term *is_written) {
  Place place = place_of(run, run->native->written, start);
  return run_write(run, state, place,
                   term_or(run->terms, memory_read(run->proof, state.memory, place), is_written));
}

State native_write(Run *run, State state, const Term *guard, const Term *address,
                   const Term *length) {
  if (term_is_false(guard))
    return state;
  TermList starts = native_blocks_of(run, address);
  LIST_EACH (start, starts)
    state = add_written(run, state, start,
                        term_and(run->terms, guard, covers_offset(run, start, address, length)));
  return state;
}

State native_write_anywhere(Run *run, State state) {
  LIST_EACH (known, run->native->known)
    state = add_written(run, state, known.start, run_choice(run));
  return state;
}

TermList native_known_blocks(Run *run) {
  TermList starts = {0};
  LIST_EACH (known, run->native->known)
    LIST_PUSH(run->arena, &starts, known.start);
  return starts;
}

const Term *native_is_kept(Run *run, const Memory *before, const Memory *after, const Term *start) {
  TermTable *terms = run->terms;
  const NativeMemory *native = run->native;
  return term_all(terms, TERMS(term_equal(terms, native_size(run, after, start),
                                          native_size(run, before, start)),
                               term_equal(terms, read_ghost(run, after, native->slot, start),
                                          read_ghost(run, before, native->slot, start)),
                               term_implies(terms, read_ghost(run, before, native->written, start),
                                            read_ghost(run, after, native->written, start))));
}

State native_keep_unclaimed(Run *run, State after, const Memory *before) {
  TermTable *terms = run->terms;
  LIST_EACH (start, run->native->allocated) {
    const Term *is_local =
        term_and(terms, term_less(terms, run_integer(run, 0), native_size(run, before, start)),
                 is_unclaimed(run, before, start));
    after = state_assume(
        run->proof, after,
        term_implies(terms, is_local, native_is_kept(run, before, after.memory, start)));
  }
  return after;
}

Region native_written_region(const Run *run) {
  return (Region){.field = run->native->written};
}
