#include "prover/engine/contract/consume.h"

#include "prover/engine/contract/family_match.h"
#include "prover/engine/explain/notation.h"
#include "prover/engine/state/ownership.h"

/* The alternatives of several assertions, and which each belongs to. */
typedef struct Goal {
  AlternativeList alternatives;
  LIST(uint32_t) choices;
  TermList facts;
  Part whole; /* to blame when no smaller part stands out */
} Goal;

static Complaint complaint_about(Proof *proof, const Part *part, Demand demand) {
  const char *message = arena_format(proof->arena, "%s may not hold%s", part->clause.noun,
                                     demand.occasion ? demand.occasion : "");
  return (Complaint){part->clause.kind, demand.site, message, demand.label};
}

static void note_part(Proof *proof, Finding *finding, const Part *part, const char *message) {
  Span span = part->formula->span;
  if (finding && span.source == finding->span.source && span.start >= finding->span.start &&
      span.end <= finding->span.end) {
    finding->span = span;
    finding->label = message;
  } else {
    proof_note(proof, finding, span, "%s", message);
  }
}

/* Proves the conjuncts at one go if it can, and otherwise blames the first that fails. */
static void check_conjuncts(Proof *proof, State *state, ConjunctList conjuncts, Demand demand) {
  bool is_settled = !obligations_are_checked(proof);
  if (!is_settled && conjuncts.count > 1)
    is_settled = solver_knows(proof->solver, state->path, conjuncts_all(proof, conjuncts));
  LIST_EACH (conjunct, conjuncts) {
    if (is_settled) {
      *state = state_assume(proof, *state, conjunct.fact);
      continue;
    }
    const Part *part = conjunct.origin;
    Finding *finding =
        obligation_check(proof, state, conjunct.fact, complaint_about(proof, part, demand));
    note_part(proof, finding, part, "this does not follow");
    is_settled = finding != NULL;
  }
}

static MatchList match_without_chunks(Proof *proof, State state, const Goal *goal, Demand demand) {
  TermTable *terms = proof->terms;
  TermList cases = {0};
  LIST_EACH (alternative, goal->alternatives) {
    const Chunk *instance = alternative_instance(&alternative);
    assertion_refuse_instance(proof, state, instance);
    if (instance && proof->policy.purpose == PURPOSE_OBLIGATIONS)
      return (MatchList){0};
    LIST_PUSH(proof->arena, &cases,
              conjuncts_all(proof, alternative_pure_part(proof, &alternative)));
  }
  Conjunct some_case = {term_any(terms, cases), &goal->whole};
  check_conjuncts(proof, &state,
                  cases.count == 1 ? alternative_pure_part(proof, &goal->alternatives.items[0])
                                   : (ConjunctList){&some_case, 1, 0},
                  demand);
  MatchList matches = {0};
  LIST_EACH (alternative, goal->alternatives) {
    State chosen = state;
    if (cases.count > 1) {
      chosen = state_assume(proof, state, cases.items[alternative_index]);
      /* A predicate that was left out may be what fails, so the later cases stay open. */
      if (!alternative_instance(&alternative))
        state = state_assume(proof, state, term_not(terms, cases.items[alternative_index]));
    }
    if (cases.count > 1 ? !state_is_feasible(proof, chosen) : path_is_false(chosen.path))
      continue;
    ChunkList taken = LIST_COPY(proof->arena, alternative.heap.chunks);
    LIST_EACH (family, alternative.families)
      LIST_PUSH(proof->arena, &taken, family_chunk(proof, family_owned(proof, &chosen, family)));
    LIST_PUSH(proof->arena, &matches,
              (Match){chosen, alternative.bindings, alternative.reads, taken,
                      goal->choices.items[alternative_index]});
  }
  return matches;
}

static bool has_conjunct(const Alternative *alternative, const Term *fact) {
  LIST_EACH (conjunct, alternative->heap.pure) {
    if (conjunct.fact == fact)
      return true;
  }
  return false;
}

static bool mentions_any(Proof *proof, const Term *term, TermList variables) {
  LIST_EACH (variable, variables) {
    if (term_mentions(proof->terms, term, variable))
      return true;
  }
  return false;
}

/* Is `fact` demanded whichever alternative holds, and whatever its witnesses are? */
static bool is_common(Proof *proof, const Goal *goal, const Term *fact) {
  LIST_EACH (alternative, goal->alternatives) {
    if (!has_conjunct(&alternative, fact) ||
        mentions_any(proof, fact, alternative.heap.existentials))
      return false;
  }
  return true;
}

/* The goal for the heap prover. The common conjuncts are left to be checked after it, when
 * the cells that it unfolded have their values from memory. */
static Disjunction spatial_goal(Proof *proof, const Goal *goal, ConjunctList *common) {
  Disjunction disjunction = {0};
  LIST_EACH (alternative, goal->alternatives) {
    SymbolicHeap heap = alternative.heap;
    heap.pure = (ConjunctList){0};
    LIST_EACH (conjunct, alternative.heap.pure) {
      if (!is_common(proof, goal, conjunct.fact))
        LIST_PUSH(proof->arena, &heap.pure, conjunct);
      else if (alternative_index == 0)
        LIST_PUSH(proof->arena, common, conjunct);
    }
    LIST_PUSH(proof->arena, &disjunction, heap);
  }
  return disjunction;
}

static void report_entailment(Proof *proof, State state, const Goal *goal, Entailment entailment,
                              Demand demand) {
  EntailmentFailure failure = entailment.failure;
  const Part *part = failure.missing ? failure.missing->origin : NULL;
  if (!failure.missing && failure.refused)
    part = failure.refused->origin;
  part = part ? part : &goal->whole;
  if (failure.path) {
    state.path = failure.path;
    state.chunks = failure.available;
  }
  Finding *finding =
      obligation_fail(proof, state, NULL, entailment.answer, complaint_about(proof, part, demand));
  note_part(proof, finding, part, "this does not follow");
  if (!finding)
    return;
  if (failure.missing)
    proof_note(proof, finding, (Span){0}, "missing: %s",
               notation_chunk(proof, state, *failure.missing));
  else if (failure.refused)
    proof_note(proof, finding, (Span){0}, "not shown: %s",
               notation_term(proof, state, failure.refused->fact));
  proof_note(proof, finding, (Span){0}, "available: %s", notation_owned(proof, state));
}

static const Binding *instantiate_bindings(Proof *proof, const Binding *bindings,
                                           const Binding *earlier, TermList from, TermList to) {
  if (bindings == earlier || !bindings)
    return bindings;
  return scope_bind(proof, instantiate_bindings(proof, bindings->next, earlier, from, to),
                    bindings->variable, term_substitute(proof->terms, bindings->value, from, to));
}

static ReadList instantiate_reads(Proof *proof, ReadList reads, TermList from, TermList to) {
  reads = LIST_COPY(proof->arena, reads);
  LIST_EACH (read, reads) {
    read.place.object = term_substitute(proof->terms, read.place.object, from, to);
    read.guard = term_substitute(proof->terms, read.guard, from, to);
    reads.items[read_index] = read;
  }
  return reads;
}

static Match match_of_residue(Proof *proof, State state, const Goal *goal, Residue residue) {
  const Alternative *alternative = &goal->alternatives.items[residue.disjunct];
  TermList from = alternative->heap.existentials;
  return (Match){ownership_after_match(proof, state, residue),
                 instantiate_bindings(proof, alternative->bindings, NULL, from, residue.witnesses),
                 instantiate_reads(proof, alternative->reads, from, residue.witnesses),
                 residue.consumed, goal->choices.items[residue.disjunct]};
}

static FamilyList instantiate_families(Proof *proof, FamilyList families, TermList from,
                                       TermList to) {
  TermTable *terms = proof->terms;
  FamilyList instances = {0};
  LIST_EACH (family, families) {
    family.range = term_substitute(terms, family.range, from, to);
    family.fact = family.fact ? term_substitute(terms, family.fact, from, to) : NULL;
    family.member.arguments = LIST_COPY(proof->arena, family.member.arguments);
    LIST_EACH (argument, family.member.arguments)
      family.member.arguments.items[argument_index] = term_substitute(terms, argument, from, to);
    LIST_PUSH(proof->arena, &instances, family);
  }
  return instances;
}

static void report_family(Proof *proof, FamilyMatching matching, Demand demand) {
  const Part *part = matching.missing->member.origin;
  Finding *finding = obligation_fail(proof, matching.stuck, matching.goal, matching.answer,
                                     complaint_about(proof, part, demand));
  note_part(proof, finding, part, matching.reason);
  if (finding)
    proof_note(proof, finding, (Span){0}, "available: %s", notation_owned(proof, matching.stuck));
}

/* The cases of `residue` in which the families of its alternative have been taken too. */
static MatchList matches_of_residue(Proof *proof, State state, const Goal *goal, Residue residue,
                                    Demand demand) {
  const Alternative *alternative = &goal->alternatives.items[residue.disjunct];
  Match match = match_of_residue(proof, state, goal, residue);
  FamilyMatching matching =
      families_match(proof, match.state,
                     instantiate_families(proof, alternative->families,
                                          alternative->heap.existentials, residue.witnesses));
  MatchList matches = {0};
  if (matching.answer != ANSWER_PROVED) {
    if (obligations_are_checked(proof))
      report_family(proof, matching, demand);
    return matches;
  }
  LIST_EACH (each, matching.matches) {
    match.state = each.state;
    match.taken = LIST_COPY(proof->arena, residue.consumed);
    LIST_APPEND(proof->arena, &match.taken, each.taken);
    LIST_PUSH(proof->arena, &matches, match);
  }
  return matches;
}

/*    H && P  |-  A * F
 *   -------------------------- CONSUME
 *    H && P   becomes   F && P
 */
static MatchList match_with_chunks(Proof *proof, State state, const Goal *goal, Demand demand) {
  ConjunctList common = {0};
  Disjunction wanted = spatial_goal(proof, goal, &common);
  Entailment entailment = heap_entail(proof->heap, (HeapCase){state.path, state.chunks}, wanted);
  MatchList matches = {0};
  if (entailment.answer != ANSWER_PROVED) {
    if (obligations_are_checked(proof) &&
        obligation_decide(proof, state, term_boolean(proof->terms, false)) != ANSWER_PROVED)
      report_entailment(proof, state, goal, entailment, demand);
    return matches;
  }
  MatchList found = {0};
  LIST_EACH (residue, entailment.residues)
    LIST_APPEND(proof->arena, &found, matches_of_residue(proof, state, goal, residue, demand));
  LIST_EACH (match, found) {
    State whole = match_restored(proof, match);
    check_conjuncts(proof, &whole, common, demand);
    match.state.path = whole.path;
    if (!path_is_false(whole.path))
      LIST_PUSH(proof->arena, &matches, match);
  }
  return matches;
}

static Goal goal_of(Proof *proof, const Path *path, AssertionList choices, Binders binders) {
  Goal goal = {0};
  LIST_EACH (assertion, choices) {
    Translation translation =
        alternatives_of(proof, path, assertion.clauses, assertion.scope, binders, SOURCE_LOCAL);
    TermList existentials = {0};
    LIST_EACH (alternative, translation.alternatives) {
      LIST_PUSH(proof->arena, &goal.alternatives, alternative);
      LIST_PUSH(proof->arena, &goal.choices, assertion_index);
      LIST_APPEND(proof->arena, &existentials, alternative.heap.existentials);
    }
    LIST_EACH (fact, translation.facts) {
      if (!mentions_any(proof, fact, existentials))
        LIST_PUSH(proof->arena, &goal.facts, fact);
    }
    LIST_EACH (clause, assertion.clauses) {
      if (!goal.whole.formula || formula_owns_heap(proof->analysis, clause.formula))
        goal.whole = (Part){clause, clause.formula};
    }
  }
  return goal;
}

/* Cases of `state` in which the members of its families that `choices` name stand by themselves.
 * Memory tells which those are. */
static StateList with_members_taken_out(Proof *proof, State state, AssertionList choices) {
  ChunkList named = {0};
  if (families_are_among(proof, state.chunks)) {
    Goal goal = goal_of(proof, state.path, choices, BINDERS_VALUES);
    LIST_EACH (alternative, goal.alternatives)
      LIST_APPEND(proof->arena, &named, alternative.heap.chunks);
  }
  return families_take_out_for(proof, state, named);
}

static MatchList match_each_case(Proof *proof, StateList cases, const Goal *goal, Demand demand) {
  MatchList matches = {0};
  LIST_EACH (state, cases)
    LIST_APPEND(proof->arena, &matches, match_with_chunks(proof, state, goal, demand));
  return matches;
}

MatchList consume_one_of(Proof *proof, State state, AssertionList choices, Demand demand) {
  bool needs_chunks = false;
  LIST_EACH (assertion, choices)
    needs_chunks |= proof->policy.is_closed && assertion_owns_heap(proof, assertion.clauses);
  Goal goal =
      goal_of(proof, state.path, choices, needs_chunks ? BINDERS_EXISTENTIAL : BINDERS_VALUES);
  state = state_assume(proof, state, term_all(proof->terms, goal.facts));
  MatchList matches =
      needs_chunks
          ? match_each_case(proof, with_members_taken_out(proof, state, choices), &goal, demand)
          : match_without_chunks(proof, state, &goal, demand);
  LIST_EACH (match, matches) {
    if (demand.entry)
      assertion_check_reads(proof, match_restored(proof, match), demand.entry, match.reads);
  }
  return matches;
}

MatchList consume(Proof *proof, State state, Assertion assertion, Demand demand) {
  return consume_one_of(proof, state, (AssertionList){&assertion, 1, 0}, demand);
}

bool consume_would_succeed(Proof *proof, State state, Assertion assertion) {
  Goal goal = goal_of(proof, state.path, (AssertionList){&assertion, 1, 0}, BINDERS_EXISTENTIAL);
  state = state_assume(proof, state, term_all(proof->terms, goal.facts));
  Disjunction wanted = {0};
  LIST_EACH (alternative, goal.alternatives) {
    if (alternative.families.count > 0)
      return false;
    LIST_PUSH(proof->arena, &wanted, alternative.heap);
  }
  return heap_entail(proof->heap, (HeapCase){state.path, state.chunks}, wanted).answer ==
         ANSWER_PROVED;
}

State match_restored(Proof *proof, Match match) {
  if (proof->policy.is_closed && match.taken.count > 0) {
    match.state.chunks = LIST_COPY(proof->arena, match.state.chunks);
    LIST_APPEND(proof->arena, &match.state.chunks, match.taken);
  }
  return match.state;
}
