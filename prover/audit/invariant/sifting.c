#include "prover/audit/invariant/sifting.h"

#include "core/machine/unsafe/operation.h"
#include "prover/audit/invariant/candidates.h"
#include "prover/audit/invariant/instances.h"

#include <string.h>

enum { SIFTING_WORK = 60000000, HARD_WORK = 400000 };

/* The classes that are sifted together. */
typedef struct Group {
  ClassList classes; /* in the order of their numbers */
  bool has_blocks;
  unsigned reference_width;
  const Surface *surface;
  Invariant *invariant;
} Group;

struct Sifter {
  Arena *arena;
  LIST(Group) groups;
};

Sifter *sifter_new(Arena *arena) {
  Sifter *sifter = ARENA_NEW(arena, Sifter);
  sifter->arena = arena;
  return sifter;
}

/* Groups */

static bool has_block_field(const Surface *surface, const Class *class) {
  LIST_EACH (field, class->fields) {
    if (surface_field_is(surface, field, FIELD_BLOCK))
      return true;
  }
  return false;
}

static bool is_state(const Field *field) {
  return !field->constant && !(field->type.class && class_is_unsafe(field->type.class));
}

/* Whoever frees a block must be known not to free another's, so all owners go together. */
static Group group_of(Arena *arena, RunPlan plan) {
  const Program *program = plan.verifier->program;
  bool *is_member = ARENA_ARRAY(arena, bool, program->classes.count);
  Group group = {.reference_width = plan.reference_width, .surface = plan.surface};
  is_member[plan.method->owner->number] = !plan.method->is_static;
  MethodList callees = surface_callees(plan.surface, arena, plan.method);
  LIST_EACH (callee, callees) {
    ExprList code = surface_code(plan.surface, callee);
    LIST_EACH (expr, code) {
      if (expr->kind == EXPR_READ && is_state(expr->field.field)) {
        is_member[expr->field.field->owner->number] = true;
        group.has_blocks |= surface_field_is(plan.surface, expr->field.field, FIELD_BLOCK);
      }
      group.has_blocks |=
          expr->kind == EXPR_CALL && expr->call.method->intrinsic == INTRINSIC_NATIVE_MEMORY;
    }
  }
  LIST_EACH (class, program->classes) {
    if (class->origin == ORIGIN_GIVEN && !class_is_subtype(class, program->throwable) &&
        (is_member[class->number] || (group.has_blocks && has_block_field(plan.surface, class))))
      LIST_PUSH(arena, &group.classes, class);
  }
  return group;
}

static bool is_same_group(const Group *left, const Group *right) {
  return left->has_blocks == right->has_blocks && left->reference_width == right->reference_width &&
         left->classes.count == right->classes.count &&
         (left->classes.count == 0 || memcmp(left->classes.items, right->classes.items,
                                             left->classes.count * sizeof(const Class *)) == 0);
}

/* The entries that may break a clause */

static bool is_read(const Group *group, const Field *field) {
  LIST_EACH (clause, group->invariant->clauses) {
    if (clause_depends_on(&clause, field))
      return true;
  }
  return surface_field_is(group->surface, field, FIELD_BLOCK) && group->has_blocks;
}

static bool has_clauses(const Group *group, const Class *class, bool is_static) {
  LIST_EACH (clause, group->invariant->clauses) {
    if (clause.is_static == is_static &&
        (is_static ? clause.class == class : class_is_subtype(class, clause.class)))
      return true;
  }
  return false;
}

static bool reads_named_field(const Group *group) {
  LIST_EACH (class, group->classes) {
    LIST_EACH (field, class->fields) {
      if (surface_field_is(group->surface, field, FIELD_NAMED) && is_read(group, field))
        return true;
    }
  }
  return false;
}

static bool call_disturbs(const Group *group, const Method *callee) {
  UnsafeOperation operation;
  if (callee->kind == METHOD_CONSTRUCTOR)
    return has_clauses(group, callee->owner, false);
  if (!unsafe_describe(callee, &operation))
    return callee->intrinsic == INTRINSIC_CLONE ||
           (class_is_unsafe(callee->owner) && g_str_equal(callee->name, "allocateInstance"));
  if (operation.action == UNSAFE_FREE || operation.action == UNSAFE_REALLOCATE)
    return true;
  return operation.action == UNSAFE_ACCESS && operation.has_base &&
         operation.atomic.operation != ATOMIC_GET && reads_named_field(group);
}

static bool disturbs(const Expr *expr, const void *context) {
  const Group *group = context;
  if (expr->kind == EXPR_WRITE)
    return is_read(group, expr->field.field);
  /* A lambda has no constructor. */
  if (expr->kind == EXPR_NEW)
    return has_clauses(group, expr->type.class, false);
  return expr->kind == EXPR_CALL &&
         (surface_hidden_use(group->surface, expr) || call_disturbs(group, expr->call.method));
}

static bool establishes(const Group *group, const Method *method) {
  return method->kind != METHOD_ORDINARY &&
         has_clauses(group, method->owner, method->kind == METHOD_CLASS_INITIALIZER);
}

/* Those that establish clauses come first, since they drop the most for the least. */
static MethodList entries_of(Arena *arena, const Group *group, const Program *program) {
  MethodList entries = {0};
  LIST_EACH (class, program->classes) {
    LIST_EACH (method, class->methods) {
      if (origin_is_source(class->origin) && establishes(group, method) &&
          surface_is_entry(group->surface, method))
        LIST_PUSH(arena, &entries, method);
    }
  }
  MethodList reaching = surface_reaching(group->surface, arena, disturbs, group);
  LIST_EACH (method, reaching) {
    if (!establishes(group, method) && surface_is_entry(group->surface, method))
      LIST_PUSH(arena, &entries, method);
  }
  return entries;
}

static bool has_package_member(const Class *class) {
  bool has = false;
  LIST_EACH (field, class->fields)
    has |= !field->is_final && field->access != ACCESS_PRIVATE;
  LIST_EACH (method, class->methods)
    has |= method->access == ACCESS_PACKAGE && method->kind != METHOD_CLASS_INITIALIZER;
  return has;
}

/* A body with no translation may do whatever its place in the program allows. */
static bool is_exposed_to_unread_code(const Program *program, const Class *class) {
  LIST_EACH (other, program->classes) {
    if (!origin_is_source(other->origin) || other->package != class->package)
      continue;
    bool is_near = other->name_span.source == class->name_span.source || has_package_member(class);
    LIST_EACH (method, other->methods) {
      if (is_near && method->unsupported)
        return true;
    }
  }
  return false;
}

/* Sifting */

static bool is_lost(Run *run) {
  LIST_EACH (gap, run->gaps) {
    if (gap.may_break_invariants && state_is_feasible(run->proof, gap.state))
      return true;
  }
  return run_is_abandoned(run);
}

/* A clause that another subsumes is neither assumed nor owed until that one is dropped. */
static void activate(Arena *arena, Invariant *invariant, InvariantClauseList alive) {
  invariant->clauses.count = 0;
  for (const InvariantClause *clause = alive.items; clause < alive.items + alive.count; clause++) {
    bool is_needed = true;
    for (uint32_t other = 0; is_needed && other < alive.count; other++)
      is_needed = !clause_subsumes(&alive.items[other], clause);
    if (is_needed)
      LIST_PUSH(arena, &invariant->clauses, *clause);
  }
}

/* A lost clause costs each method of its class the proof. So where the solver had a hard time, and
 * may have given up, it gets a full try at each. */
static void drop_unproved(Run *run, State state, TermList goals) {
  Solver *solver = run->proof->solver;
  TermList asked = LIST_COPY(run->arena, goals);
  uint64_t before = solver_work(solver);
  solver_drop_unproved(solver, state.path, goals);
  if (solver_work(solver) - before < HARD_WORK)
    return;
  LIST_EACH (goal, asked) {
    if (!goals.items[goal_index] &&
        solver_prove(solver, state.path, goal, EFFORT_FULL) == ANSWER_PROVED)
      goals.items[goal_index] = goal;
  }
}

/* Sets `is_dropped` for each of `owed` that the run may hand over broken. */
static void find_broken(Run *run, InvariantClauseList owed, bool *is_dropped) {
  LIST_EACH (handover, run->handovers) {
    if (!state_is_feasible(run->proof, handover))
      continue;
    TermList goals = instances_goals(run, handover);
    for (uint32_t index = 0; index < owed.count; index++)
      goals.items[index] = is_dropped[index] ? term_boolean(run->terms, true) : goals.items[index];
    drop_unproved(run, handover, goals);
    for (uint32_t index = 0; index < owed.count; index++)
      is_dropped[index] |= !goals.items[index];
  }
}

/* Returns whether anything was dropped. */
static bool sift_by(RunPlan plan, Invariant *invariant, InvariantClauseList *alive,
                    uint64_t *work) {
  g_autoptr(Run) run = run_new(plan);
  TermList arguments = {0};
  State entry = run_enter(run, &arguments);
  run_to_end(run, entry, arguments);
  InvariantClauseList owed = invariant->clauses;
  bool *is_dropped = ARENA_ARRAY(run->arena, bool, owed.count);
  find_broken(run, owed, is_dropped);
  bool loses_all = is_lost(run);
  g_autoptr(GHashTable) dropped = g_hash_table_new(NULL, NULL);
  LIST_EACH (clause, owed) {
    if (is_dropped[clause_index])
      g_hash_table_add(dropped, GUINT_TO_POINTER(clause.number));
  }
  uint32_t count = alive->count;
  alive->count = 0;
  for (uint32_t index = 0; !loses_all && index < count; index++) {
    if (!g_hash_table_contains(dropped, GUINT_TO_POINTER(alive->items[index].number)))
      alive->items[alive->count++] = alive->items[index];
  }
  bool loses_unclaimed = invariant->keeps_unclaimed && (loses_all || run->takes_unclaimed);
  invariant->keeps_unclaimed &= !loses_unclaimed;
  invariant->reads_width |= run->reads_width;
  *work += solver_work(run->proof->solver);
  return alive->count < count || loses_unclaimed;
}

static void sift(Arena *arena, Group *group, RunPlan plan, uint64_t *work) {
  const Program *program = plan.verifier->program;
  Invariant *invariant = group->invariant;
  *invariant = (Invariant){.classes = group->classes, .keeps_unclaimed = group->has_blocks};
  LIST_EACH (class, group->classes) {
    if (is_exposed_to_unread_code(program, class))
      invariant->keeps_unclaimed = false;
    else
      candidates_add(arena, group->surface, program, class, &invariant->clauses);
  }
  MethodList entries = entries_of(arena, group, program);
  InvariantClauseList alive = LIST_COPY(arena, invariant->clauses);
  plan.invariant = invariant;
  plan.is_sifting = true;
  uint64_t limit = *work + verifier_scaled(plan.verifier, SIFTING_WORK);
  activate(arena, invariant, alive);
  /* It ends once each entry in turn has dropped nothing. */
  for (uint32_t next = 0, quiet = 0; quiet < entries.count;) {
    if (*work > limit || (alive.count == 0 && !invariant->keeps_unclaimed)) {
      *invariant = (Invariant){.classes = group->classes};
      return;
    }
    plan.method = entries.items[next];
    if (sift_by(plan, invariant, &alive, work)) {
      activate(arena, invariant, alive);
      quiet = 0;
    } else {
      next = (next + 1) % entries.count;
      quiet++;
    }
  }
}

const Invariant *sifter_invariant(Sifter *sifter, RunPlan plan, uint64_t *work) {
  Group group = group_of(sifter->arena, plan);
  LIST_EACH (known, sifter->groups) {
    if (is_same_group(&known, &group))
      return known.invariant;
  }
  group.invariant = ARENA_NEW(sifter->arena, Invariant);
  sift(sifter->arena, &group, plan, work);
  LIST_PUSH(sifter->arena, &sifter->groups, group);
  return group.invariant;
}
