#include "prover/infer/invariant/sifting.h"

#include "prover/infer/exploration.h"

/* The solver's work for one sifting. Past it, a method loses the candidates that it can touch. */
enum { SIFTING_WORK = 12000000 };

/* Helpers are followed whatever the budget, so a run needs a limit of its own. */
enum { MOST_STEPS_OF_RUN = 30000 };

/* On a normal exit, the checks that have passed tell much about what a callee gave. An exception
 * has no such help, so calls are followed further. */
enum { ENTRIES_CALL_DEPTH = 8 };

typedef struct Sifting {
  Verifier *verifier;
  ClassInvariants *candidates;
  const Writers *writers;
  Scrutiny scrutiny;
  SerialForm form; /* zeroed for SCRUTINY_RETURNS */
  uint64_t work;
} Sifting;

/* One run under the monitor. */
typedef struct Run {
  Arena *arena;
  Result result;
  Proof *proof; /* NULL if the method cannot be run */
  MonitorTask task;
} Run;

static bool formulas_have(FormulaList formulas, const Formula *wanted) {
  LIST_EACH (formula, formulas) {
    if (formula == wanted)
      return true;
  }
  return false;
}

static void drop(ClassInvariants *candidates, FormulaList lost) {
  uint32_t kept = 0;
  LIST_EACH (clause, candidates->assumed) {
    if (!formulas_have(lost, clause))
      candidates->assumed.items[kept++] = clause;
  }
  candidates->assumed.count = kept;
}

static FormulaList candidates_over(const Sifting *sifting, Arena *arena, FieldList fields) {
  FormulaList found = {0};
  LIST_EACH (clause, sifting->candidates->assumed) {
    if (clause_reads_any(clause, fields))
      LIST_PUSH(arena, &found, clause);
  }
  return found;
}

static void add_exemption(const Sifting *sifting, const Method *method, FieldList fields) {
  Arena *arena = sifting->verifier->arena;
  LIST_PUSH(arena, &sifting->candidates->exemptions,
            (Exemption){.method = method, .fields = LIST_COPY(arena, fields)});
}

/* Runs */

/* Opens a run of `method`, which may be NULL, with the candidates over `fields` at stake. */
static void run_open(const Sifting *sifting, Run *run, const Method *method, FieldList fields) {
  Verifier *verifier = sifting->verifier;
  run->task = (MonitorTask){
      .candidates = sifting->candidates,
      .writers = sifting->writers,
      .scrutiny = sifting->scrutiny,
      .at_stake = candidates_over(sifting, run->arena, fields),
      .is_serialisable = sifting->form.bypasses_constructors,
  };
  if (run->task.at_stake.count == 0)
    return;
  if (method && (method->kind == METHOD_CLASS_INITIALIZER ||
                 !method_is_modelled(verifier, run->arena, &run->result, method) ||
                 specification_of(verifier->analysis, method)->promises.count != 1))
    return;
  Policy policy = {.purpose = PURPOSE_OBLIGATIONS, .budget = EXPLORATION_BUDGET};
  if (sifting->scrutiny == SCRUTINY_ENTRIES)
    policy.budget.call_depth = ENTRIES_CALL_DEPTH;
  policy.budget.total_steps = MOST_STEPS_OF_RUN;
  uint64_t limit = verifier_scaled(verifier, SIFTING_WORK);
  uint64_t work_left = limit - MIN(sifting->work, limit - 1);
  policy.budget.total_work = MAX(1, SIFTING_WORK * work_left / limit);
  run->proof = method ? method_proof(verifier, run->arena, &run->result, method, policy)
                      : proof_new(verifier, sifting->candidates->class->name_span, policy,
                                  &run->result, run->arena);
  assumed_invariant_use_candidates(run->proof, sifting->candidates);
}

/* If a smaller budget lost a resting clause for good, it would make `basic` easier to prove. */
static void note_undecided(const Sifting *sifting, MonitorReport report) {
  LIST_EACH (clause, report.lost) {
    if (sifting->scrutiny == SCRUTINY_RETURNS && !formulas_have(report.refuted, clause) &&
        clause_reads_any(clause, sifting->writers->assigned))
      LIST_PUSH(sifting->verifier->arena, &sifting->candidates->undecided, clause);
  }
}

/* A run that was not made, or that met a limit, loses all that it had at stake. */
static void run_close(Sifting *sifting, Run *run) {
  Proof *proof = run->proof;
  MonitorReport report = {.lost = run->task.at_stake};
  if (proof && proof->monitor && run->result.findings.count == 0)
    report = invariant_monitor_report(proof);
  note_undecided(sifting, report);
  drop(sifting->candidates, report.lost);
  LIST_EACH (exemption, report.exemptions)
    add_exemption(sifting, exemption.method, exemption.fields);
  if (proof) {
    sifting->work += solver_work(proof->solver);
    proof_free(proof);
  }
  arena_free(run->arena);
}

/* The one case of the method under proof. NULL if it has none, or several. */
static CheckedCase *run_enter(const Run *run) {
  Proof *proof = run->proof;
  if (!proof)
    return NULL;
  const Specification *specification = specification_of(proof->analysis, proof->method);
  CheckedCaseList cases = method_enter(proof, specification->promises.items[0]);
  return cases.count == 1 ? cases.items[0] : NULL;
}

/* A clause is restored after a call only for the objects that were touched before it. */
static void touch_parameters(Proof *proof, const CheckedCase *checked, const Class *class) {
  LIST_EACH (parameter, proof->method->parameters) {
    Type type = parameter->type;
    if (type.class && type.dimensions == 0 && class_is_subtype(type.class, class))
      assumed_invariant_touch(proof,
                              (Place){.field = class->fields.items[0],
                                      .object = store_get(checked->entry.store, parameter->slot)});
  }
}

static void run_body(const Run *run, const CheckedCase *checked, bool delivers_newborn) {
  touch_parameters(run->proof, checked, run->task.candidates->class);
  StateList exits = method_execute(run->proof, checked);
  LIST_EACH (exit, exits)
    invariant_monitor_exit(run->proof, exit, delivers_newborn && !state_is_thrown(exit));
}

/* A constructor of the class must establish every candidate. Any other method can break only those
 * over the fields that it assigns. */
static void sift_by_method(Sifting *sifting, const Method *method) {
  const Class *class = sifting->candidates->class;
  bool is_constructor = method->kind == METHOD_CONSTRUCTOR;
  Run run = {.arena = arena_new()};
  run_open(sifting, &run, method,
           is_constructor && method->owner == class ? class->fields
                                                    : writers_fields(sifting->verifier->analysis,
                                                                     run.arena, class,
                                                                     sifting->writers, method));
  const CheckedCase *checked = run_enter(&run);
  if (checked) {
    if (is_constructor && class_is_subtype(method->owner, class))
      run.task.newborn = checked->scope.constructed;
    invariant_monitor_start(run.proof, run.task);
    run_body(&run, checked, true);
  }
  run_close(sifting, &run);
}

/* Deserialisation */

/* Starts the monitor on an object that deserialisation has just allocated. Only the fields of the
 * superclasses are set, and of those nothing is known. */
static State start_blank(Run *run, State state) {
  Proof *proof = run->proof;
  const Class *class = run->task.candidates->class;
  run->task.original = value_fresh(proof, "original", type_of_class(class), SOURCE_ENTRY);
  Allocation *blank = object_allocate(proof, type_of_class(class), NULL);
  if (!class->is_final)
    blank->class = NULL;
  run->task.newborn = blank->address;
  state = state_assume(proof, state, object_facts(proof, blank));
  state.memory = memory_allocate(proof, state.memory, blank);
  for (const Class *above = class->superclass; above; above = above->superclass) {
    LIST_EACH (field, above->fields) {
      if (field->is_static || !field_is_stored(field))
        continue;
      const Term *value =
          memory_read(proof, state.memory, (Place){.field = field, .object = run->task.original});
      state.memory = memory_write(proof, state.memory,
                                  (Place){.field = field, .object = blank->address}, value, NULL);
    }
  }
  invariant_monitor_start(proof, run->task);
  return state;
}

/* `readObject` must establish every candidate. If there is none, `readResolve` finds the fields
 * read, and must establish them unless it drops the object. */
static void sift_by_hook(Sifting *sifting, const Method *hook) {
  Run run = {.arena = arena_new()};
  run_open(sifting, &run, hook, sifting->candidates->class->fields);
  CheckedCase *checked = run_enter(&run);
  if (checked) {
    bool is_resolver = hook == sifting->form.read_resolve;
    State entry = start_blank(&run, checked->entry);
    if (is_resolver)
      entry = invariant_monitor_read_fields(run.proof, entry);
    entry.store = store_set(run.proof->arena, entry.store, 0, run.task.newborn);
    checked->entry = entry;
    checked->scope.self = run.task.newborn;
    checked->scope.now.store = checked->scope.old.store = entry.store;
    run_body(&run, checked, !is_resolver);
  }
  run_close(sifting, &run);
}

/* The superclasses' code may call overrides on the blank object. With no hook, the object is
 * delivered as the stream has it. */
static void sift_by_stream(Sifting *sifting, bool has_hook) {
  Run run = {.arena = arena_new()};
  run_open(sifting, &run, NULL, sifting->candidates->class->fields);
  Proof *proof = run.proof;
  if (proof) {
    State state = start_blank(&run, (State){.memory = proof->symbols->entry_memory});
    invariant_monitor_publish(proof);
    LIST_EACH (method, sifting->form.earlier)
      invariant_monitor_call(proof, state, effects_of_body(proof->analysis, method));
    if (!has_hook)
      invariant_monitor_exit(proof, invariant_monitor_read_fields(proof, state), true);
  }
  run_close(sifting, &run);
}

static void sift_by_deserialisation(Sifting *sifting) {
  const SerialForm *form = &sifting->form;
  const Method *hook = form->read_object ? form->read_object : form->read_resolve;
  if (!hook || form->earlier.count > 0)
    sift_by_stream(sifting, hook != NULL);
  if (hook)
    sift_by_hook(sifting, hook);
}

/* The fixed point */

/* Drops the candidates over the fields that are set in ways which no run shows. */
static void drop_unchecked(Sifting *sifting) {
  const Class *class = sifting->candidates->class;
  const SerialForm *form = &sifting->form;
  FieldList unchecked = form->names_its_fields ? class->fields : sifting->writers->reflected;
  drop(sifting->candidates, candidates_over(sifting, sifting->verifier->arena, unchecked));
  if (form->read_resolve && !form->read_object)
    add_exemption(sifting, form->read_resolve, class->fields);
}

void sifting_run(Verifier *verifier, ClassInvariants *candidates, const Writers *writers,
                 Scrutiny scrutiny) {
  Sifting sifting = {
      .verifier = verifier, .candidates = candidates, .writers = writers, .scrutiny = scrutiny};
  if (scrutiny == SCRUTINY_ENTRIES) {
    sifting.form = serial_form_of(verifier->analysis, candidates->class);
    drop_unchecked(&sifting);
  }
  /* Goes round until all have passed with the same candidates. */
  MethodList entries = writers->entries;
  uint32_t round = entries.count + sifting.form.bypasses_constructors;
  uint32_t passed = 0;
  for (uint32_t turn = 0; passed < round && candidates->assumed.count > 0; turn++) {
    uint32_t before = candidates->assumed.count;
    if (turn % round < entries.count)
      sift_by_method(&sifting, entries.items[turn % round]);
    else
      sift_by_deserialisation(&sifting);
    passed = candidates->assumed.count == before ? passed + 1 : 0;
  }
}
