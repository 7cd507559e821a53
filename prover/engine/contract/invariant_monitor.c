#include "prover/engine/contract/invariant_monitor.h"

#include "prover/analysis/initialiser/initialiser.h"
#include "prover/analysis/serial_form.h"
#include "prover/engine/state/epoch.h"

/* A candidate that is at stake. */
typedef struct Watched {
  const Formula *clause;
  FieldList group; /* the fields of its group */
  bool is_lost;
  bool is_refuted; /* and not just lost to a limit, or to a call that was not followed */
} Watched;

/* An object that the run answers for. */
typedef struct Written {
  const Term *object;
  /* Where the run first wrote it. It answers for it only on that path, and for the clauses that
   * held then. If `memory` is NULL it answers throughout: for the newborn, and for an old object
   * that a loop writes in any round. */
  const Path *path;
  const Memory *memory;
} Written;

typedef LIST(Written) WrittenList;

typedef struct InvariantMonitor {
  MonitorTask task;
  Epoch entry;
  LIST(Watched) watched;
  WrittenList written;
  bool is_newborn_shared;     /* it has been stored, or passed to code that may keep it */
  bool is_newborn_lent;       /* to a constructor of the library, which is running */
  const Term *is_newborn_out; /* when other code may have got hold of it */
  ExemptionList exemptions;
} InvariantMonitor;

static FieldList group_of(Proof *proof, const ClassInvariants *candidates, const Formula *clause) {
  FieldList group = {0};
  uint32_t known = 0;
  do {
    known = group.count;
    LIST_EACH (other, candidates->assumed) {
      if (other != clause && !clause_reads_any(other, group))
        continue;
      LIST_EACH (field, candidates->class->fields) {
        if (clause_reads(other, field))
          field_list_add(proof->arena, &group, field);
      }
    }
  } while (group.count > known);
  return group;
}

void invariant_monitor_start(Proof *proof, MonitorTask task) {
  InvariantMonitor *monitor = ARENA_NEW(proof->arena, InvariantMonitor);
  *monitor = (InvariantMonitor){
      .task = task,
      .entry = epoch_now(proof),
      .is_newborn_out = term_boolean(proof->terms, task.writers->is_finalised),
  };
  LIST_EACH (clause, task.at_stake)
    LIST_PUSH(proof->arena, &monitor->watched,
              (Watched){.clause = clause, .group = group_of(proof, task.candidates, clause)});
  if (task.newborn)
    LIST_PUSH(proof->arena, &monitor->written, (Written){.object = task.newborn});
  proof->monitor = monitor;
}

MonitorReport invariant_monitor_report(const Proof *proof) {
  MonitorReport report = {.exemptions = proof->monitor->exemptions};
  LIST_EACH (watched, proof->monitor->watched) {
    if (watched.is_lost)
      LIST_PUSH(proof->arena, &report.lost, watched.clause);
    if (watched.is_refuted)
      LIST_PUSH(proof->arena, &report.refuted, watched.clause);
  }
  return report;
}

void invariant_monitor_give_up(Proof *proof) {
  for (uint32_t index = 0; index < proof->monitor->watched.count; index++)
    proof->monitor->watched.items[index].is_lost = true;
}

/* The objects that the run answers for */

static const Term *path_condition(Proof *proof, const Path *path) {
  return term_all(proof->terms, path_facts_since(proof->terms, path, NULL));
}

/* The engine takes an object to escape even to a constructor of the library. */
static bool is_hidden(Proof *proof, const Term *object) {
  const InvariantMonitor *monitor = proof->monitor;
  if (object == monitor->task.newborn && !monitor->is_newborn_shared && !monitor->is_newborn_lent)
    return true;
  const Allocation *allocation = object_allocation(proof, object);
  return allocation && !allocation->has_escaped;
}

static bool has_write(Proof *proof, ChangeList changes, const Term *object) {
  LIST_EACH (change, changes) {
    if (!change.footprint && change.place.object == object &&
        change.place.field->owner == proof->monitor->task.candidates->class)
      return true;
  }
  return false;
}

/* Those that count throughout, and the others that are written between `base` and `memory`. */
static WrittenList written_in(Proof *proof, const Memory *memory, const Memory *base) {
  WrittenList found = {0};
  ChangeList changes = {0};
  bool has_changes = false;
  LIST_EACH (written, proof->monitor->written) {
    if (written.memory && !has_changes)
      changes = memory_changes(proof, memory, base);
    has_changes |= written.memory != NULL;
    if (!written.memory || has_write(proof, changes, written.object))
      LIST_PUSH(proof->arena, &found, written);
  }
  return found;
}

static WrittenList written_so_far(Proof *proof, const Memory *memory) {
  return written_in(proof, memory, proof->symbols->entry_memory);
}

/* Each case of a table may write the same object first. Past a number of them, the last stands for
 * the rest, on the path that they share. That only adds to what the run answers for. */
static void add_written(Proof *proof, Written written) {
  enum { MOST_PATHS_APART = 64 };
  WrittenList *all = &proof->monitor->written;
  uint32_t alike = 0;
  for (uint32_t index = 0; index < all->count; index++) {
    Written *known = &all->items[index];
    if (known->object == written.object && known->memory == written.memory &&
        ++alike == MOST_PATHS_APART) {
      known->path = path_common(known->path, written.path);
      return;
    }
  }
  LIST_PUSH(proof->arena, all, written);
}

/* While a constructor is followed, its own run answers for its object. A trial need note only the
 * objects that are the same in every round: the others are checked at the end of each. */
static void note_write(Proof *proof, State state, const Term *object) {
  InvariantMonitor *monitor = proof->monitor;
  LIST_EACH (constructed, proof->constructing) {
    if (constructed == object)
      return;
  }
  WrittenList earlier = written_so_far(proof, state.memory);
  LIST_EACH (written, earlier) {
    if (written.object == object && path_common(written.path, state.path) == written.path)
      return;
  }
  if (proof->policy.is_in_loop && object->range.high <= 0 &&
      epoch_fixes(proof, monitor->entry, object, (TermList){0}))
    LIST_PUSH(proof->arena, &monitor->written, (Written){.object = object});
  else if (!proof_is_trial(proof))
    add_written(proof, (Written){.object = object, .path = state.path, .memory = state.memory});
}

/* Demands */

/* An object that the candidates must hold of, where `guard` does. */
typedef struct Due {
  Written written;
  const Term *guard;
} Due;

typedef LIST(Due) DueList;

static const Term *goal_of(Proof *proof, const Formula *clause, DueList dues,
                           const Memory *memory) {
  TermTable *terms = proof->terms;
  const Term *goal = term_boolean(terms, true);
  LIST_EACH (due, dues) {
    Written written = due.written;
    const Term *holds = assumed_invariant_holds(proof, clause, written.object, memory);
    const Term *premise = due.guard;
    if (written.object != proof->monitor->task.newborn) {
      const Memory *start = written.memory ? written.memory : proof->symbols->entry_memory;
      const Term *held = assumed_invariant_holds(proof, clause, written.object, start);
      if (held == holds)
        continue;
      premise = term_all(terms, TERMS(premise, held, path_condition(proof, written.path)));
    }
    goal = term_and(terms, goal, term_implies(terms, premise, holds));
  }
  return goal;
}

/* Could code with these `effects` tell that the clause is broken? NULL stands for any code. */
static bool is_observed(Watched watched, const Effects *effects) {
  if (!effects)
    return true;
  LIST_EACH (field, watched.group) {
    if (effects_may_read(effects, field) || effects_may_write(effects, field))
      return true;
  }
  return false;
}

/* Is `goal` only too hard for a quick question? One such miss would cost every method the clause.
 */
static bool yields_to_effort(Proof *proof, State state, const Term *goal) {
  return !term_is_false(goal) && !proof_work_is_spent(proof) &&
         solver_prove(proof->solver, state.path, goal, EFFORT_QUICK) != ANSWER_REFUTED &&
         solver_prove(proof->solver, state.path, goal, EFFORT_FULL) == ANSWER_PROVED;
}

/* With no candidate left, the rest of the run could change nothing. */
static void end_if_all_lost(Proof *proof) {
  LIST_EACH (watched, proof->monitor->watched) {
    if (!watched.is_lost)
      return;
  }
  proof->meter->is_abandoned = true;
}

/* Drops the candidates that `observer` could tell to be broken in one of `dues`. */
static void demand(Proof *proof, State state, DueList dues, const Effects *observer) {
  InvariantMonitor *monitor = proof->monitor;
  if (dues.count == 0)
    return;
  TermList goals = {0};
  LIST_EACH (watched, monitor->watched) {
    bool is_due = !watched.is_lost && is_observed(watched, observer);
    LIST_PUSH(proof->arena, &goals,
              is_due ? goal_of(proof, watched.clause, dues, state.memory)
                     : term_boolean(proof->terms, true));
  }
  TermList proved = LIST_COPY(proof->arena, goals);
  solver_drop_unproved(proof->solver, state.path, proved);
  LIST_EACH (goal, goals) {
    if (proved.items[goal_index] || yields_to_effort(proof, state, goal))
      continue;
    const Term *excuse = state.is_rough ? term_or(proof->terms, goal, state.is_rough) : goal;
    Answer answer = solver_prove(proof->solver, state.path, excuse, EFFORT_QUICK);
    monitor->watched.items[goal_index].is_lost = true;
    monitor->watched.items[goal_index].is_refuted =
        answer == ANSWER_REFUTED || answer == ANSWER_UNPROVED;
  }
  end_if_all_lost(proof);
}

static void add_due(Proof *proof, DueList *dues, Written written, const Term *guard) {
  if (!term_is_false(guard))
    LIST_PUSH(proof->arena, dues, (Due){.written = written, .guard = guard});
}

/* Those that may be `object`. */
static DueList dues_at(Proof *proof, const Memory *memory, const Term *object) {
  DueList dues = {0};
  WrittenList all = written_so_far(proof, memory);
  LIST_EACH (written, all)
    add_due(proof, &dues, written, term_equal(proof->terms, written.object, object));
  return dues;
}

/* Those that other code can reach. */
static DueList dues_in_reach(Proof *proof, const Memory *memory) {
  DueList dues = {0};
  WrittenList all = written_so_far(proof, memory);
  LIST_EACH (written, all)
    add_due(proof, &dues, written, term_boolean(proof->terms, !is_hidden(proof, written.object)));
  return dues;
}

void invariant_monitor_publish(Proof *proof) {
  proof->monitor->is_newborn_shared = true;
  object_escape(proof, proof->monitor->task.newborn);
}

/* A trial starts from states that no execution has. */
static bool watches_entries(const Proof *proof) {
  return proof->monitor->task.scrutiny == SCRUTINY_ENTRIES && !proof_is_trial(proof);
}

void invariant_monitor_call(Proof *proof, State state, const Effects *effects) {
  InvariantMonitor *monitor = proof->monitor;
  monitor->is_newborn_shared |= monitor->is_newborn_lent && effects_may_change(effects);
  if (watches_entries(proof))
    demand(proof, state, dues_in_reach(proof, state.memory), effects);
}

void invariant_monitor_copy(Proof *proof, State state, const Term *object) {
  if (!proof_is_trial(proof))
    demand(proof, state, dues_at(proof, state.memory, object), NULL);
}

void invariant_monitor_forget(Proof *proof, State end, const Memory *start) {
  DueList dues = {0};
  WrittenList all = written_in(proof, end.memory, start);
  LIST_EACH (written, all)
    add_due(proof, &dues, written, term_boolean(proof->terms, written.memory != NULL));
  demand(proof, end, dues, NULL);
}

void invariant_monitor_exit(Proof *proof, State exit, bool is_delivered) {
  InvariantMonitor *monitor = proof->monitor;
  if (state_is_thrown(exit) && monitor->task.scrutiny == SCRUTINY_RETURNS)
    return;
  TermTable *terms = proof->terms;
  const Term *newborn = monitor->task.newborn;
  const Term *is_kept = is_delivered ? term_boolean(terms, true) : monitor->is_newborn_out;
  if (!state_is_thrown(exit) && exit.value && exit.value->sort == SORT_REFERENCE) {
    object_escape(proof, exit.value);
    monitor->is_newborn_shared |= newborn && !term_is_false(term_equal(terms, exit.value, newborn));
    if (newborn && !is_hidden(proof, newborn))
      is_kept = term_boolean(terms, true);
  }
  DueList dues = {0};
  WrittenList all = written_so_far(proof, exit.memory);
  LIST_EACH (written, all)
    add_due(proof, &dues, written,
            written.object == newborn ? is_kept
                                      : term_boolean(terms, !is_hidden(proof, written.object)));
  demand(proof, exit, dues, NULL);
}

/* Callees that are followed */

static bool is_exempt(const InvariantMonitor *monitor, const Method *method, const Field *field) {
  LIST_EACH (exemption, monitor->exemptions) {
    if (exemption.method == method && field_list_has(exemption.fields, field))
      return true;
  }
  return false;
}

/* The callee of `frame` uses `place`, so the group of that field must have held when it was
 * entered. If not, a callee that only reads just goes without the group. One that writes has kept
 * the other candidates on the strength of it, so then the clause is lost. */
static void check_entry(Proof *proof, const Frame *frame, const Path *path, Place place) {
  InvariantMonitor *monitor = proof->monitor;
  const Method *callee = frame->method;
  if (callee->origin != ORIGIN_GIVEN || place.object == frame->scope.constructed ||
      method_list_has(monitor->task.writers->helpers, callee) ||
      is_exempt(monitor, callee, place.field))
    return;
  bool is_writer = method_list_has(monitor->task.writers->entries, callee);
  if (!is_writer && !assumed_invariant_applies_to(proof->analysis, callee))
    return;
  const Memory *entry = frame->entry->memory;
  DueList dues = dues_at(proof, entry, place.object);
  LIST_EACH (watched, monitor->watched) {
    if (watched.is_lost || !field_list_has(watched.group, place.field) ||
        solver_knows(proof->solver, path, goal_of(proof, watched.clause, dues, entry)))
      continue;
    if (is_writer)
      monitor->watched.items[watched_index].is_lost = true;
    else if (!is_exempt(monitor, callee, place.field))
      LIST_PUSH(proof->arena, &monitor->exemptions,
                (Exemption){.method = callee, .fields = watched.group});
  }
}

static void note_access(Proof *proof, const Frame *frame, State state, const Expr *expr) {
  const Field *field = expr->field.field;
  if (field->owner != proof->monitor->task.candidates->class || field->is_static)
    return;
  Place place = {.field = field, .object = operand_value(proof, state, expr->field.object)};
  for (; watches_entries(proof) && frame->caller; frame = frame->caller)
    check_entry(proof, frame, state.path, place);
  if (expr->kind == EXPR_WRITE)
    note_write(proof, state, place.object);
}

/* Serialisation */

State invariant_monitor_read_fields(Proof *proof, State state) {
  const MonitorTask *task = &proof->monitor->task;
  LIST_EACH (field, task->candidates->class->fields) {
    if (field->is_static || field->is_transient || field->is_ghost || field->is_model)
      continue;
    Place from = {.field = field, .object = task->original};
    assumed_invariant_touch(proof, from);
    const Term *value = memory_read(proof, proof->symbols->entry_memory, from);
    Place to = {.field = field, .object = task->newborn};
    state.memory = memory_write(proof, state.memory, to, value, NULL);
  }
  return state;
}

/* What is written to a stream comes back as it was, and anything in reach may be written. */
static State note_call(Proof *proof, State state, const Expr *expr) {
  const MonitorTask *task = &proof->monitor->task;
  if (task->original && serial_form_reads_fields(expr->call.method))
    return invariant_monitor_read_fields(proof, state);
  if (task->is_serialisable && watches_entries(proof) &&
      serial_form_writes_object(expr->call.method)) {
    LIST_EACH (argument, expr->call.arguments)
      object_escape(proof, operand_value(proof, state, argument));
    demand(proof, state, dues_in_reach(proof, state.memory), NULL);
  }
  return state;
}

/* Steps */

/* The first use of a class runs its initialiser, and those of its superclasses. */
static void note_class_use(Proof *proof, State state, const Expr *expr) {
  for (const Class *class = initialiser_class_used(expr); class; class = class->superclass) {
    if (class->initializer && origin_is_source(class->origin) &&
        !initialiser_has_begun(class, proof->method))
      demand(proof, state, dues_in_reach(proof, state.memory),
             effects_of_body(proof->analysis, class->initializer));
  }
}

static bool may_be_newborn(Proof *proof, State state, Operand operand) {
  const Term *value = operand.variable ? operand_value(proof, state, operand) : NULL;
  return value && value->sort == SORT_REFERENCE &&
         !term_is_false(term_equal(proof->terms, value, proof->monitor->task.newborn));
}

/* A constructor of the library keeps its own object nowhere. */
static void note_sharing(Proof *proof, State state, const Expr *expr) {
  InvariantMonitor *monitor = proof->monitor;
  if (expr->kind == EXPR_WRITE || expr->kind == EXPR_STORE)
    monitor->is_newborn_shared |= may_be_newborn(
        proof, state, expr->kind == EXPR_WRITE ? expr->field.value : expr->element.value);
  if (expr->kind != EXPR_CALL)
    return;
  const Method *callee = expr->call.method;
  bool borrows_receiver = callee->kind == METHOD_CONSTRUCTOR && callee->origin == ORIGIN_LIBRARY;
  LIST_EACH (argument, expr->call.arguments) {
    bool *flag = argument_index == 0 && borrows_receiver ? &monitor->is_newborn_lent
                                                         : &monitor->is_newborn_shared;
    *flag |= may_be_newborn(proof, state, argument);
  }
}

State invariant_monitor_before_step(Proof *proof, const Frame *frame, State state,
                                    const Expr *expr) {
  if (!proof->monitor || proof->policy.purpose == PURPOSE_VALUE)
    return state;
  if (proof->monitor->task.newborn)
    note_sharing(proof, state, expr);
  if (watches_entries(proof))
    note_class_use(proof, state, expr);
  if (expr->kind == EXPR_READ || expr->kind == EXPR_WRITE)
    note_access(proof, frame, state, expr);
  return expr->kind == EXPR_CALL ? note_call(proof, state, expr) : state;
}

/* Escape is recorded for the whole proof, so from then on each step that could let the newborn out
 * is taken to. A loop counts as one step. */
void invariant_monitor_after_step(Proof *proof, State before, const Expr *expr) {
  InvariantMonitor *monitor = proof->monitor;
  if (!monitor || !monitor->task.newborn)
    return;
  if (expr->kind == EXPR_CALL && expr->call.method->kind == METHOD_CONSTRUCTOR &&
      may_be_newborn(proof, before, expr->call.arguments.items[0]))
    monitor->is_newborn_lent = false;
  if (!monitor->is_newborn_shared || proof->policy.is_in_loop ||
      is_hidden(proof, monitor->task.newborn))
    return;
  if (expr->kind == EXPR_CALL || expr->kind == EXPR_WRITE || expr->kind == EXPR_STORE ||
      expr->kind == EXPR_LOOP)
    monitor->is_newborn_out =
        term_or(proof->terms, monitor->is_newborn_out, path_condition(proof, before.path));
}
