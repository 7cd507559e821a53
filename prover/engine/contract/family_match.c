#include "prover/engine/contract/family_match.h"

#include "prover/engine/contract/predicate.h"
#include "prover/engine/state/contents.h"
#include "prover/engine/state/ownership.h"

/* How many values of its variable a family of instances may be matched at one by one. */
enum { MOST_SINGLE_VALUES = 12 };

static StateList take_out_each(Proof *proof, StateList states, Place place, bool is_root) {
  StateList cases = {0};
  LIST_EACH (state, states)
    LIST_APPEND(proof->arena, &cases,
                is_root ? family_take_out_instance(proof, state, place.field, place.object)
                        : family_take_out_cell(proof, state, place));
  return cases;
}

static bool has_instance_at(ChunkList chunks, Chunk wanted) {
  LIST_EACH (chunk, chunks) {
    if (chunk.definition == wanted.definition &&
        chunk.arguments.items[0] == wanted.arguments.items[0])
      return true;
  }
  return false;
}

static void add_targets(Proof *proof, const Term *value, TermList *targets) {
  if (value->kind == TERM_IF) {
    add_targets(proof, value->operands.items[1], targets);
    add_targets(proof, value->operands.items[2], targets);
  } else if (value->kind != TERM_CONSTANT && !term_list_has(*targets, value)) {
    LIST_PUSH(proof->arena, targets, value);
  }
}

/* `root`, and the objects that cells point to: an instance at `root` may be folded from theirs. */
static TermList targets_of_cells(Proof *proof, ChunkList chunks, const Term *root) {
  TermList roots = {0};
  LIST_PUSH(proof->arena, &roots, root);
  LIST_EACH (chunk, chunks) {
    if (chunk.layout && chunk.arguments.count > 1 &&
        chunk.arguments.items[1]->sort == SORT_REFERENCE)
      add_targets(proof, chunk.arguments.items[1], &roots);
  }
  return roots;
}

StateList families_take_out_for(Proof *proof, State state, ChunkList wanted) {
  StateList cases = {0};
  LIST_PUSH(proof->arena, &cases, state);
  LIST_EACH (chunk, wanted) {
    const Term *root = chunk.arguments.count > 0 ? chunk.arguments.items[0] : NULL;
    if (!root || !value_is_ground(proof, root))
      continue;
    if (chunk.layout && ownership_find(state.chunks, ownership_place(chunk)) < 0) {
      cases = take_out_each(proof, cases, ownership_place(chunk), false);
      cases = take_out_each(proof, cases, ownership_place(chunk), true);
    } else if (chunk.definition && !has_instance_at(state.chunks, chunk)) {
      TermList roots = targets_of_cells(proof, state.chunks, root);
      LIST_EACH (each, roots)
        cases = take_out_each(proof, cases, (Place){.object = each}, true);
      FieldList fields = root->sort == SORT_REFERENCE
                             ? predicate_fields(proof, chunk.definition->meaning)
                             : (FieldList){0};
      LIST_EACH (field, fields)
        cases = take_out_each(proof, cases, (Place){.field = field, .object = root}, false);
    }
  }
  return cases;
}

static bool demand(Proof *proof, State state, const Term *goal, const char *reason,
                   FamilyMatching *matching) {
  Answer answer = solver_prove(proof->solver, state.path, goal, EFFORT_FULL);
  if (answer != ANSWER_PROVED)
    *matching = (FamilyMatching){.answer = answer, .stuck = state, .goal = goal, .reason = reason};
  return answer == ANSWER_PROVED;
}

static const Term *for_each(Proof *proof, const Family *family, const Term *fact) {
  return term_forall(proof->terms, family->variables,
                     term_implies(proof->terms, family->range, fact));
}

/* Keeps what is left of a family, unless that is plainly nothing. */
static void keep_rest(Proof *proof, State state, Family rest, ChunkList *kept) {
  const Term *is_empty = for_each(proof, &rest, term_boolean(proof->terms, false));
  if (!solver_knows(proof->solver, state.path, is_empty))
    LIST_PUSH(proof->arena, kept, family_chunk(proof, rest));
}

static void add_match(Proof *proof, FamilyMatch match, Family taken, FamilyMatching *matching) {
  match.taken = LIST_COPY(proof->arena, match.taken);
  LIST_PUSH(proof->arena, &match.taken, family_chunk(proof, taken));
  LIST_PUSH(proof->arena, &matching->matches, match);
}

/* Cells */

/* A cell that only may be in `set` becomes a family, of itself unless it is. */
static void subtract_from_cell(Proof *proof, State state, const Family *set, Chunk cell,
                               ChunkList *kept) {
  TermTable *terms = proof->terms;
  const Term *address = cell.arguments.items[0];
  const Term *is_in_set = family_has(proof, set, TERMS(address));
  bool is_taken = solver_knows(proof->solver, state.path, is_in_set);
  if (!is_taken && solver_knows(proof->solver, state.path, term_not(terms, is_in_set))) {
    LIST_PUSH(proof->arena, kept, cell);
    return;
  }
  object_escape(proof, address);
  if (is_taken)
    return;
  const Term *object =
      value_bound(proof, "o", type_of_class(proof->program->object), proof->symbols->clock);
  Family rest = {.range = term_equal(terms, object, address), .member = {.layout = cell.layout}};
  LIST_PUSH(proof->arena, &rest.variables, object);
  rest.member.arguments = rest.variables;
  LIST_PUSH(proof->arena, kept, family_chunk(proof, family_without(proof, rest, is_in_set)));
}

/*    e is injective on R      for each x in R:  e(x) is in S, or is one of the a_i
 *   --------------------------------------------------------------------------------- CELLS
 *    cells(S) * a_1.f * ... |- (forall* x; R; e(x).f |-> _) * what is left of each
 */
static bool match_cells(Proof *proof, FamilyMatch match, const Family *wanted,
                        FamilyMatching *matching) {
  TermTable *terms = proof->terms;
  State state = match.state;
  Place place = ownership_place(wanted->member);
  const Term *is_owned = families_hold(proof, state.chunks, place);
  LIST_EACH (cell, state.chunks) {
    if (cell.layout == wanted->member.layout)
      is_owned = term_or(terms, is_owned, term_equal(terms, cell.arguments.items[0], place.object));
  }
  if (!demand(proof, state, for_each(proof, wanted, is_owned),
              "for some value in the range, the location may not be owned", matching) ||
      !demand(proof, state, family_is_injective(proof, wanted),
              "two values in the range may give the same location", matching))
    return false;
  Family set = family_owned(proof, &state, *wanted);
  ChunkList kept = {0};
  LIST_EACH (chunk, state.chunks) {
    const Family *family = family_of(proof, chunk);
    if (chunk.layout == set.member.layout)
      subtract_from_cell(proof, state, &set, chunk, &kept);
    else if (family && family->member.layout == set.member.layout)
      keep_rest(proof, state,
                family_without(proof, *family, family_has(proof, &set, family->variables)), &kept);
    else
      LIST_PUSH(proof->arena, &kept, chunk);
  }
  match.state = state;
  match.state.chunks = kept;
  add_match(proof, match, set, matching);
  return true;
}

/* Instances */

/* The family that `chunk` is, if it is like `wanted`; or NULL. */
static const Family *instances_like(Proof *proof, Chunk chunk, const Family *wanted) {
  const Family *family = family_of(proof, chunk);
  if (!family || family->member.definition != wanted->member.definition)
    return NULL;
  Type own = value_provenance(proof, family->variables.items[0]->symbol)->type;
  Type other = value_provenance(proof, wanted->variables.items[0]->symbol)->type;
  bool are_integers = type_kind_is_integer(own.kind) && type_kind_is_integer(other.kind);
  return are_integers || type_equal(own, other) ? family : NULL;
}

/* Does `owned` have, at `value`, the instance that `wanted` has there? */
static const Term *supplies(Proof *proof, const Family *owned, const Family *wanted,
                            const Term *value) {
  TermTable *terms = proof->terms;
  TermList from = LIST_COPY(proof->arena, wanted->variables);
  TermList to = LIST_COPY(proof->arena, TERMS(value));
  const Term *agree = wanted->fact ? wanted->fact : term_boolean(terms, true);
  TermList arguments = {0};
  LIST_EACH (argument, wanted->member.arguments) {
    const Term *own =
        family_at(proof, owned, owned->member.arguments.items[argument_index], TERMS(value));
    LIST_PUSH(proof->arena, &arguments, own);
    if (term_list_has(wanted->existentials, argument) && !term_list_has(from, argument)) {
      LIST_PUSH(proof->arena, &from, argument);
      LIST_PUSH(proof->arena, &to, own);
    }
  }
  agree = term_substitute(terms, agree, from, to);
  LIST_EACH (argument, wanted->member.arguments)
    agree = term_and(terms, agree,
                     term_equal(terms, term_substitute(terms, argument, from, to),
                                arguments.items[argument_index]));
  return term_and(terms, family_has(proof, owned, TERMS(value)), agree);
}

static const Term *is_supplied(Proof *proof, State state, const Family *wanted, const Term *value) {
  const Term *is = term_boolean(proof->terms, false);
  LIST_EACH (chunk, state.chunks) {
    const Family *owned = instances_like(proof, chunk, wanted);
    if (owned)
      is = term_or(proof->terms, is, supplies(proof, owned, wanted, value));
  }
  return is;
}

static void add_value(Proof *proof, const Term *value, const Term *variable, TermList *values) {
  if (value && value->sort == variable->sort && value_is_ground(proof, value) &&
      !term_list_has(*values, value) && values->count < MOST_SINGLE_VALUES)
    LIST_PUSH(proof->arena, values, value);
}

/* Adds the values that an atom of `kind` in `family` compares its variable with: those that were
 * taken out or written, or the ends of the range. */
static void add_compared(Proof *proof, const Family *family, TermKind kind, TermList *values) {
  TermTable *terms = proof->terms;
  const Term *variable = family->variables.items[0];
  TermList sources = LIST_COPY(proof->arena, family->member.arguments);
  LIST_PUSH(proof->arena, &sources, family->range);
  TermList parts = term_ground_parts(terms, sources);
  LIST_EACH (atom, parts) {
    if (atom->kind != kind || !term_mentions(terms, atom, variable))
      continue;
    const Term *left = atom->operands.items[0];
    const Term *right = atom->operands.items[1];
    if (variable->sort != SORT_INTEGER) {
      LIST_EACH (side, atom->operands) {
        const Term *object = contents_key_object(proof, side);
        add_value(proof, object ? object : side, variable, values);
      }
    } else if (left->sort == SORT_INTEGER) {
      const Term *value = term_solve(terms, term_equal(terms, left, right), variable);
      add_value(proof, value, variable, values);
      for (Integer step = -1; value && kind == TERM_LESS_EQUAL && step <= 1; step += 2)
        add_value(proof, term_add(terms, value, term_integer(terms, step)), variable, values);
    }
  }
}

/* A match of a family of instances that is under way. */
typedef struct Gathering {
  const Family *wanted;
  Family rest;     /* `wanted`, less the values that have been matched one by one */
  TermList values; /* those that are tried so */
  uint32_t tried;
} Gathering;

/* Adds the values that have been taken out of the families of `state`. */
static void add_taken_out(Proof *proof, State state, Gathering *gathering) {
  gathering->values = LIST_COPY(proof->arena, gathering->values);
  LIST_EACH (chunk, state.chunks) {
    const Family *owned = instances_like(proof, chunk, gathering->wanted);
    if (owned)
      add_compared(proof, owned, TERM_EQUAL, &gathering->values);
  }
}

static bool gather(Proof *proof, FamilyMatch match, Gathering gathering, FamilyMatching *matching);

/* Takes the instance for `value` from the single chunks, and goes on. Equal strings must ask for
 * the same instance, since one serves them all. */
static bool gather_one(Proof *proof, FamilyMatch match, Gathering gathering, const Term *value,
                       FamilyMatching *matching) {
  TermTable *terms = proof->terms;
  const Family *wanted = gathering.wanted;
  const Term *variable = wanted->variables.items[0];
  const Term *is_served = family_same_value(proof, variable, variable, value);
  Chunk instance = {.definition = wanted->member.definition};
  Conjunct fact = {.fact = term_boolean(terms, true)};
  LIST_EACH (argument, wanted->member.arguments) {
    LIST_PUSH(proof->arena, &instance.arguments, family_at(proof, wanted, argument, TERMS(value)));
    if (variable->sort == SORT_REFERENCE)
      is_served =
          term_and(terms, is_served, term_equal(terms, argument, LIST_LAST(instance.arguments)));
  }
  if (wanted->fact) {
    fact.fact = family_at(proof, wanted, wanted->fact, TERMS(value));
    if (variable->sort == SORT_REFERENCE && !term_is_true(fact.fact) && fact.fact != wanted->fact)
      is_served = term_and(terms, is_served, term_equal(terms, variable, value));
  }
  gathering.rest = family_without(proof, gathering.rest, is_served);
  SymbolicHeap goal = {.existentials = wanted->existentials,
                       .chunks = {.items = &instance, .count = 1},
                       .pure = {.items = &fact, .count = 1}};
  StateList cases = families_take_out_for(proof, match.state, goal.chunks);
  LIST_EACH (state, cases) {
    Entailment entailment = heap_entail(proof->heap, (HeapCase){state.path, state.chunks},
                                        (Disjunction){.items = &goal, .count = 1});
    if (entailment.answer != ANSWER_PROVED) {
      *matching = (FamilyMatching){.answer = entailment.answer,
                                   .stuck = state,
                                   .reason = "a member that was taken out, or is new, may not "
                                             "meet the predicate"};
      return false;
    }
    LIST_EACH (residue, entailment.residues) {
      match.state = ownership_after_match(proof, state, residue);
      ownership_escape(proof, residue.consumed);
      if (!gather(proof, match, gathering, matching))
        return false;
    }
  }
  return true;
}

/* All that is still wanted comes from the families, each value from the same value. */
static bool gather_rest(Proof *proof, FamilyMatch match, Gathering gathering,
                        FamilyMatching *matching) {
  const Family *rest = &gathering.rest;
  State state = match.state;
  const Term *goal =
      for_each(proof, rest, is_supplied(proof, state, rest, rest->variables.items[0]));
  if (!demand(proof, state, goal, "for some value in the range, the instance may not be owned",
              matching))
    return false;
  ChunkList kept = {0};
  LIST_EACH (chunk, state.chunks) {
    const Family *owned = instances_like(proof, chunk, rest);
    if (!owned) {
      LIST_PUSH(proof->arena, &kept, chunk);
      continue;
    }
    const Term *variable = owned->variables.items[0];
    const Term *is_used = term_and(proof->terms, family_has(proof, rest, TERMS(variable)),
                                   supplies(proof, owned, rest, variable));
    /* What is left for an equal string would be the same instance again. */
    if (!contents_is_value_type(value_provenance(proof, variable->symbol)->type))
      keep_rest(proof, state, family_without(proof, *owned, is_used), &kept);
  }
  match.state.chunks = kept;
  Family taken = family_owned(proof, &match.state, *gathering.wanted);
  add_match(proof, match, taken, matching);
  return true;
}

/*    H |- A(v) for some values v      for each other x in R:  a family has A(x) at x
 *   ----------------------------------------------------------------------------------- INSTANCES
 *    H * families |- (forall* x; R; A)
 */
static bool gather(Proof *proof, FamilyMatch match, Gathering gathering, FamilyMatching *matching) {
  TermTable *terms = proof->terms;
  add_taken_out(proof, match.state, &gathering);
  while (gathering.tried < gathering.values.count) {
    const Term *value = gathering.values.items[gathering.tried++];
    const Term *is_needed =
        term_and(terms, family_has(proof, &gathering.rest, TERMS(value)),
                 term_not(terms, is_supplied(proof, match.state, gathering.wanted, value)));
    FamilyMatch needing = match;
    needing.state = state_assume(proof, match.state, is_needed);
    if (!state_is_feasible(proof, needing.state))
      continue;
    if (!gather_one(proof, needing, gathering, value, matching))
      return false;
    match.state = state_assume(proof, match.state, term_not(terms, is_needed));
    if (!state_is_feasible(proof, match.state))
      return true;
  }
  return gather_rest(proof, match, gathering, matching);
}

static bool match_instances(Proof *proof, FamilyMatch match, const Family *wanted,
                            FamilyMatching *matching) {
  Gathering gathering = {.wanted = wanted, .rest = *wanted};
  add_compared(proof, wanted, TERM_EQUAL, &gathering.values);
  add_taken_out(proof, match.state, &gathering);
  add_compared(proof, wanted, TERM_LESS_EQUAL, &gathering.values);
  return gather(proof, match, gathering, matching);
}

FamilyMatching families_match(Proof *proof, State state, FamilyList wanted) {
  FamilyMatching matching = {.answer = ANSWER_PROVED};
  LIST_PUSH(proof->arena, &matching.matches, (FamilyMatch){.state = state});
  for (uint32_t index = 0; index < wanted.count; index++) {
    const Family *family = &wanted.items[index];
    FamilyMatchList earlier = matching.matches;
    matching.matches = (FamilyMatchList){0};
    LIST_EACH (match, earlier) {
      if (!(family->member.layout ? match_cells : match_instances)(proof, match, family,
                                                                   &matching)) {
        matching.missing = family;
        return matching;
      }
    }
  }
  return matching;
}
