/* The end of an application: what is forgotten, and what the contract says of each flow. */
#include "prover/engine/call/application.h"
#include "prover/engine/contract/consume.h"
#include "prover/engine/contract/free_clause.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/contract/predicate.h"
#include "prover/engine/explain/notation.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/contents.h"
#include "prover/engine/state/epoch.h"
#include "prover/engine/state/ownership.h"

static ValueSource source_of(const Application *application) {
  return application->specification->method ? SOURCE_CALLEE : SOURCE_LOCAL;
}

/* Under `--require noleak` a callee with no guarantee of its own promises only that. */
static bool has_invariants(const Proof *proof, const Application *application, AppliedCase applied,
                           State exit) {
  Guarantee level = applied.level.guarantee;
  if (level == GUARANTEE_NONE && proof->analysis->options.required == GUARANTEE_NOLEAK)
    level = GUARANTEE_NOLEAK;
  return !state_is_thrown(exit) ||
         clauses_keep_invariants_on_throw(application->specification, level);
}

static Assertion postcondition_of(Proof *proof, const Application *application, AppliedCase applied,
                                  State *exit) {
  const Specification *specification = application->specification;
  Scope entry = application->scope;
  entry.bindings = applied.bindings;
  ClauseList clauses = {0};
  if (has_invariants(proof, application, applied, *exit))
    clauses = clauses_of_invariants(proof, specification, entry.self, application->binding, false);
  LIST_APPEND(proof->arena, &clauses, clauses_of_exit(proof, applied.promise, *exit));
  if (specification->method && applied.level.guarantee >= GUARANTEE_BASIC)
    LIST_APPEND(proof->arena, &clauses, clauses_of_parameters(proof, applied.promise, exit, entry));
  return (Assertion){clauses, scope_at_exit(proof, entry, *exit, specification->method != NULL)};
}

static FlowSet may_throw(AppliedCase applied) {
  return applied.level.guarantee == GUARANTEE_NOTHROW ? (FlowSet){0} : applied.promise->may_throw;
}

static const Term *is_allowed(Proof *proof, AppliedCase applied, State exit) {
  const Promise *promise = applied.promise;
  if (state_is_thrown(exit))
    return classes_contain(proof, may_throw(applied), object_class(proof, exit.value));
  bool is_jump = !promise->declarer && !state_is_normal(exit);
  return term_boolean(proof->terms,
                      promise->written->behavior != BEHAVIOR_EXCEPTIONAL &&
                          (!is_jump || promise_names_jump(proof->analysis, promise, exit.flow)));
}

static State assume_allowed(Proof *proof, const Application *application, State exit) {
  LIST_EACH (applied, application->cases)
    exit = state_assume(
        proof, exit, term_implies(proof->terms, applied.guard, is_allowed(proof, applied, exit)));
  return exit;
}

static State assume_cases(Proof *proof, const Application *application, State exit) {
  LIST_EACH (applied, application->cases) {
    if (term_is_false(is_allowed(proof, applied, exit)))
      continue;
    Assertion assertion = postcondition_of(proof, application, applied, &exit);
    const Term *fact = produce_as_fact(proof, &exit, assertion, NULL);
    exit = state_assume(proof, exit, term_implies(proof->terms, applied.guard, fact));
  }
  return exit;
}

static void produce_case(Proof *proof, const Application *application, State exit, StateList *out) {
  Assertion assertion = postcondition_of(proof, application, application->cases.items[0], &exit);
  MatchList matches =
      produce(proof, exit, assertion, source_of(application), ownership_is_new(application->taken));
  LIST_EACH (match, matches)
    states_add(proof, out, match.state);
}

static bool allocates_nothing(const Application *application) {
  const Specification *specification = application->specification;
  LIST_EACH (applied, application->cases) {
    if (applied.promise->written->assignable.is_strict && term_is_true(applied.guard))
      return true;
  }
  return specification->is_pure && specification->method->is_strictly_pure;
}

static State forget(Proof *proof, const Application *application, Footprint footprint,
                    bool allocates) {
  State state = application->state;
  Range born = allocates ? proof_reserve_addresses(proof) : proof_no_addresses(proof);
  state.memory =
      memory_havoc(proof, state.memory, footprint, born, source_of(application), application->site);
  return exec_forget(proof, state, application->assigned);
}

/* Nobody owns an object that an open callee has made, so a closed caller may. */
static State adopt_result(Proof *proof, const Application *application, State exit, Type type) {
  if (!proof->policy.is_closed || type.kind != TYPE_REFERENCE ||
      !application->specification->method)
    return exit;
  const Term *is_fresh = value_is_newer(proof, exit.value, application->scope.old.clock);
  return solver_knows(proof->solver, exit.path, is_fresh)
             ? ownership_add_object(proof, exit, exit.value, type)
             : exit;
}

static State assume_free_clauses(Proof *proof, const Application *application, State exit) {
  const Specification *specification = application->specification;
  Scope scope = scope_at_exit(proof, application->scope, exit, specification->method != NULL);
  exit = free_clauses_assume(proof, exit, scope, specification->free_invariants);
  LIST_EACH (applied, application->cases) {
    if (!specification->method && !state_is_normal(exit))
      continue;
    scope.bindings = applied.bindings;
    exit = free_clauses_assume_where(proof, exit, scope,
                                     applied.promise->written->free.postconditions, applied.guard);
  }
  return exit;
}

void application_leave(Proof *proof, const Application *application, Flow flow, Type type,
                       StateList *out) {
  State exit = forget(proof, application, application->footprint, !allocates_nothing(application));
  const Method *method = application->specification->method;
  const char *name = method ? notation_result_of(proof, method) : "\\result";
  const Term *value =
      type.kind == TYPE_VOID ? NULL : value_fresh(proof, name, type, source_of(application));
  exit = flow.kind == FLOW_NORMAL ? state_normal(exit, value)
                                  : state_jump(proof, exit, flow, value, application->site);
  exit = assume_free_clauses(proof, application, assume_allowed(proof, application, exit));
  if (path_is_false(exit.path))
    return;
  if (application->specification->is_closed) {
    produce_case(proof, application, exit, out);
    return;
  }
  exit = assume_cases(proof, application, ownership_refresh(proof, exit, &application->footprint));
  states_add(proof, out, adopt_result(proof, application, exit, type));
}

static FieldList fields_owned(Proof *proof, ChunkList chunks) {
  FieldList fields = {0};
  LIST_EACH (owned, chunks) {
    Chunk chunk = ownership_kind(proof, owned);
    if (chunk.layout)
      field_list_add(proof->arena, &fields, chunk.layout->meaning);
    else
      LIST_APPEND(proof->arena, &fields, predicate_fields(proof, chunk.definition->meaning));
  }
  return fields;
}

static bool may_overlap(Proof *proof, Chunk chunk, FieldList fields) {
  FieldList owned = fields_owned(proof, (ChunkList){&chunk, 1, 0});
  LIST_EACH (field, owned) {
    if (field_list_has(fields, field))
      return true;
  }
  return false;
}

/* The locations that the clauses of a case look at after an exception. */
typedef struct Mentioned {
  RegionList by_clauses;
  RegionList by_invariants;
  bool has_instances; /* which look at more */
} Mentioned;

static void add_mention(Proof *proof, Epoch epoch, Place place, RegionList *regions) {
  Region region = {place.field};
  if (epoch_fixes(proof, epoch, place.object, (TermList){0})) {
    region.object = place.object;
    if (place.index && epoch_fixes(proof, epoch, place.index, (TermList){0}))
      region = region_of_place(place);
  }
  if (!regions_have(*regions, region))
    LIST_PUSH(proof->arena, regions, region);
}

static bool add_mentions(Proof *proof, Epoch epoch, Assertion assertion, RegionList *regions,
                         bool *has_instances) {
  Translation translation = alternatives_of(proof, NULL, assertion.clauses, assertion.scope,
                                            BINDERS_VALUES, SOURCE_LOCAL);
  LIST_EACH (alternative, translation.alternatives) {
    if (alternative.families.count > 0)
      return false;
    *has_instances |= alternative_instance(&alternative) != NULL;
    LIST_EACH (chunk, alternative.heap.chunks) {
      if (chunk.layout && chunk.arguments.count > 1)
        add_mention(proof, epoch, ownership_place(chunk), regions);
    }
    LIST_EACH (read, alternative.reads) {
      if (!read.is_old)
        add_mention(proof, epoch, read.place, regions);
    }
  }
  return !translation.reads_more;
}

/* False if they cannot be listed. */
static bool list_mentioned(Proof *proof, const Application *application, AppliedCase applied,
                           State exit, Mentioned *mentioned) {
  Epoch epoch = epoch_now(proof);
  exit.memory = memory_havoc(proof, exit.memory, application->footprint, proof_no_addresses(proof),
                             SOURCE_LOCAL, NULL);
  exit.value =
      value_fresh(proof, "\\exception", type_of_class(proof->program->throwable), SOURCE_LOCAL);
  Assertion all = postcondition_of(proof, application, applied, &exit);
  Assertion written = {clauses_of_exit(proof, applied.promise, exit), all.scope};
  mentioned->by_clauses = location_of_fields(proof, applied.level.exempt);
  return add_mentions(proof, epoch, written, &mentioned->by_clauses, &mentioned->has_instances) &&
         add_mentions(proof, epoch, all, &mentioned->by_invariants, &mentioned->has_instances);
}

/* Under `relaxed`, a location changes only if the contract fixes its value, which takes a
 * clause that looks at it. Suppose that the contract holds with only the locations of the
 * written clauses changed: then it fixes no other change, and there is none. */
static State forget_relaxed(Proof *proof, const Application *application, State exit, Range born,
                            Mentioned mentioned) {
  const Term *always = term_boolean(proof->terms, true);
  Footprint first = footprint_bounded(proof, application->footprint, always, mentioned.by_clauses);
  exit.memory =
      memory_havoc(proof, exit.memory, first, born, source_of(application), application->site);
  Assertion assertion = postcondition_of(proof, application, application->cases.items[0], &exit);
  const Term *is_met = produce_as_fact(proof, &exit, assertion, NULL);
  Footprint second =
      footprint_bounded(proof, application->footprint, always, mentioned.by_invariants);
  second = footprint_bounded(proof, second, is_met, (RegionList){0});
  second = footprint_sparing(proof, second, mentioned.by_clauses);
  exit.memory = memory_havoc(proof, exit.memory, second, proof_no_addresses(proof),
                             source_of(application), application->site);
  return exit;
}

/* Unfolds `*state` until no instance holds a location of `region`. False if that fails. */
static bool bring_into_open(Proof *proof, State *state, Region region) {
  bool may_be_hidden = false;
  LIST_EACH (chunk, state->chunks) {
    const Definition *definition = ownership_kind(proof, chunk).definition;
    may_be_hidden |=
        definition && field_list_has(predicate_fields(proof, definition->meaning), region.field);
  }
  if (!may_be_hidden || !region.object)
    return !may_be_hidden;
  OwnerList owners = ownership_expose(proof, *state, (Place){region.field, region.object});
  if (owners.count != 1 || owners.items[0].cell < 0)
    return false;
  *state = owners.items[0].state;
  return true;
}

/* The same argument for a contract with predicates. Does it hold of what was handed over, if only
 * `regions` have changed, as the written clauses say? */
static bool is_met_within(Proof *proof, const Application *application, State exit,
                          RegionList regions) {
  if (!proof->policy.is_closed || !application->specification->is_closed)
    return false;
  exit.chunks = application->taken;
  LIST_EACH (region, regions) {
    if (!bring_into_open(proof, &exit, region))
      return false;
  }
  Footprint footprint = footprint_of_regions(proof, regions);
  exit.memory =
      memory_havoc(proof, exit.memory, footprint, proof_no_addresses(proof), SOURCE_LOCAL, NULL);
  exit = ownership_refresh(proof, exit, &footprint);
  AppliedCase applied = application->cases.items[0];
  Assertion all = postcondition_of(proof, application, applied, &exit);
  Assertion written = {clauses_of_exit(proof, applied.promise, exit), all.scope};
  const Term *said = produce_as_fact(proof, &exit, written, NULL);
  return consume_would_succeed(proof, state_assume(proof, exit, said), all);
}

/* `strong` is one more bound on the footprint: only the exempt fields. */
static State forget_on_throw(Proof *proof, const Application *application, State exit, Range born,
                             Footprint *footprint) {
  *footprint = application->footprint;
  LIST_EACH (applied, application->cases) {
    Mentioned mentioned = {0};
    if (applied.level.guarantee >= GUARANTEE_STRONG) {
      *footprint = footprint_bounded(proof, *footprint, applied.guard,
                                     contents_exempt(proof, applied.level.exempt));
    } else if (applied.level.guarantee == GUARANTEE_RELAXED &&
               list_mentioned(proof, application, applied, exit, &mentioned)) {
      if (mentioned.has_instances) {
        if (!is_met_within(proof, application, exit, mentioned.by_clauses))
          continue;
      } else if (application->cases.count == 1) {
        return forget_relaxed(proof, application, exit, born, mentioned);
      } else {
        LIST_APPEND(proof->arena, &mentioned.by_clauses, mentioned.by_invariants);
      }
      *footprint = footprint_bounded(proof, *footprint, applied.guard, mentioned.by_clauses);
    }
  }
  exit.memory =
      memory_havoc(proof, exit.memory, *footprint, born, source_of(application), application->site);
  return exit;
}

/* Does a closed callee that throws leave all that it took as it was, but for single cells? */
static bool gives_entry_back(Proof *proof, const Application *application) {
  Level level = application->cases.items[0].level;
  LIST_EACH (chunk, application->taken) {
    if (ownership_kind(proof, chunk).definition && may_overlap(proof, chunk, level.exempt))
      return false;
  }
  return level.guarantee >= GUARANTEE_STRONG;
}

/* The caller gets back what it handed over. Of what the clauses own, it also gets what cannot be
 * part of that, such as the exception's own fields. */
static void give_entry_back(Proof *proof, const Application *application, State exit,
                            const Footprint *footprint, StateList *out) {
  StateList cases = {0};
  ClauseList clauses = {0};
  if (proof->policy.is_closed && application->specification->is_closed)
    clauses = clauses_of_exit(proof, application->cases.items[0].promise, exit);
  if (assertion_owns_heap(proof, clauses))
    produce_case(proof, application, exit, &cases);
  else
    states_add(proof, &cases, assume_cases(proof, application, exit));
  FieldList taken =
      proof->policy.is_closed ? fields_owned(proof, application->taken) : (FieldList){0};
  LIST_EACH (state, cases) {
    ChunkList kept = {0};
    LIST_EACH (chunk, state.chunks) {
      if (chunk_index < exit.chunks.count || !may_overlap(proof, chunk, taken))
        LIST_PUSH(proof->arena, &kept, chunk);
    }
    state.chunks = kept;
    state = match_restored(proof, (Match){.state = state, .taken = application->taken});
    states_add(proof, out, ownership_refresh(proof, state, footprint));
  }
}

/* The library's contracts do not speak of the memory that its methods need. */
static void run_out_of_memory(Proof *proof, const Application *application, StateList *out) {
  const Specification *specification = application->specification;
  const Method *method = specification->method;
  if (!proof->analysis->options.may_run_out_of_memory || !method ||
      method->origin != ORIGIN_LIBRARY || allocates_nothing(application) ||
      (specification->is_pure && method->result.kind != TYPE_REFERENCE))
    return;
  State exit = forget(proof, application, application->footprint, true);
  exit = ownership_refresh(proof, exit, &application->footprint);
  states_add(proof, out, exec_fault(proof, exit, FAULT_OUT_OF_MEMORY, application->site));
}

void application_throw(Proof *proof, const Application *application, StateList *out) {
  run_out_of_memory(proof, application, out);
  FlowSet thrown = {0};
  LIST_EACH (applied, application->cases)
    thrown = flow_set_union(proof->arena, thrown, may_throw(applied));
  if (thrown.count == 0)
    return;
  Range born = proof_reserve_addresses(proof);
  State exit = exec_forget(proof, application->state, application->assigned);
  exit = exec_throw_unknown(proof, exit, thrown, source_of(application), application->site);
  exit = assume_allowed(proof, application, exit);
  Footprint footprint;
  exit = forget_on_throw(proof, application, exit, born, &footprint);
  if (application->specification->is_closed && !gives_entry_back(proof, application))
    produce_case(proof, application, exit, out);
  else
    give_entry_back(proof, application, exit, &footprint, out);
}
