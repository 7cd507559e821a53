/* The rule for a step that may break the written invariant of an object other than `this`, or the
 * static invariant of another class. See prover/analysis/outside_write.h. */
#include "prover/analysis/outside_write.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/invariant_alias.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/state/obligation.h"

/* The invariant that `class` declares, of one object. */
typedef struct Affected {
  const Class *class;
  const Term *object; /* NULL for the static invariant */
  bool is_new;        /* the step constructs it, so it did not hold before */
  bool is_exposed;    /* the step puts in an object that later steps may change unnoticed */
  bool is_arbitrary;  /* it is any object but the `this` of the method under proof */
} Affected;

typedef LIST(Affected) AffectedList;

/* An invariant that must hold again at the exits that follow a step. */
struct PendingInvariant {
  Affected affected;
  const Path *path; /* after the step */
  const Term *held; /* before it */
  const Site *site;
};

typedef struct Step {
  Proof *proof;
  const Frame *frame;
  State before;
  AffectedList affected;
  TermList traced; /* the parts whose holders are among the affected */
} Step;

/* What a step affects */

/* A callee that keeps invariants answers for its own steps. */
static bool is_answerable(Proof *proof, const Frame *frame) {
  for (; frame->caller; frame = frame->caller) {
    if (!outside_write_is_exempt(proof->analysis, frame->method))
      return false;
  }
  return frame->checked && frame->checked->specification->keeps_invariants;
}

static void add_affected(Step *step, Affected affected) {
  bool is_own = affected.object ? affected.object == step->frame->checked->scope.self
                                : !affected.class->is_interface &&
                                      class_is_subtype(step->proof->method->owner, affected.class);
  if (!is_own)
    LIST_PUSH(step->proof->arena, &step->affected, affected);
}

/* The objects from whose fields `part` has been read, however far back. */
static void add_holders(Step *step, const Term *part) {
  if (!part || part->sort != SORT_REFERENCE || term_list_has(step->traced, part))
    return;
  LIST_PUSH(step->proof->arena, &step->traced, part);
  if (part->kind == TERM_IF) {
    add_holders(step, part->operands.items[1]);
    add_holders(step, part->operands.items[2]);
    return;
  }
  const Provenance *provenance =
      part->kind == TERM_APPLY ? value_provenance(step->proof, part->symbol) : NULL;
  if (!provenance || !provenance->field)
    return;
  const Field *field = provenance->field;
  const Term *holder = field->is_static ? NULL : part->operands.items[0];
  LIST_EACH (class, outside_write_dependents(step->proof->analysis, field)->on_contents)
    add_affected(step, (Affected){.class = class, .object = holder});
  add_holders(step, holder);
}

static void add_written(Step *step, const Expr *write) {
  const Dependents *dependents =
      outside_write_dependents(step->proof->analysis, write->field.field);
  const Term *object = operand_value(step->proof, step->before, write->field.object);
  LIST_EACH (class, dependents->on_value)
    add_affected(step, (Affected){.class = class,
                                  .object = object,
                                  .is_exposed = dependents->on_contents.count > 0});
  add_holders(step, object);
}

/* An exempt callee may not be followed, and a constructor's default values are never written. */
static void add_passed(Step *step, const Expr *call) {
  Analysis *analysis = step->proof->analysis;
  const Method *callee = call->call.method;
  bool gives_view = outside_write_may_give_view(callee);
  if (callee->is_pure && !gives_view)
    return;
  bool is_exempt = outside_write_is_exempt(analysis, callee);
  LIST_EACH (argument, call->call.arguments) {
    Type type = callee->parameters.items[argument_index]->type;
    if (type.kind != TYPE_REFERENCE)
      continue;
    const Term *object = operand_value(step->proof, step->before, argument);
    if (!callee->is_pure)
      add_holders(step, object);
    ClassList heirs = outside_write_by_library(analysis, step->proof->arena, call, argument_index);
    LIST_EACH (class, heirs)
      add_affected(step, (Affected){.class = class, .object = object, .is_exposed = gives_view});
    bool is_made = argument_index == 0 && callee->kind == METHOD_CONSTRUCTOR;
    if (!is_exempt || type.dimensions > 0 || (is_made && call->call.kind != CALL_CONSTRUCT))
      continue;
    LIST_EACH (class, analysis->constrained) {
      if (class_is_subtype(type.class, class) &&
          (is_made || effects_may_change(effects_of_body(analysis, callee))))
        add_affected(step, (Affected){.class = class, .object = object, .is_new = is_made});
    }
  }
}

/* Nothing says whose part an alias is, so the step must keep the invariant of any other object. */
static void add_aliased(Step *step, const Expr *expr, Integer clock) {
  Proof *proof = step->proof;
  ledger_note(proof->analysis->ledger, DEPENDS_ON_CALLS, proof->method);
  InvariantOfList invariants = invariant_alias_at_stake(proof->analysis, expr);
  LIST_EACH (invariant, invariants) {
    Affected affected = {.class = invariant.class, .is_arbitrary = !invariant.is_static};
    Provenance any = {.source = SOURCE_LOCAL,
                      .type = type_of_class(invariant.class),
                      .serial = proof->symbols->serial};
    if (affected.is_arbitrary)
      affected.object =
          value_apply(proof, value_symbol(proof, "holder", any, clock), (TermList){0});
    add_affected(step, affected);
  }
}

/* The rule */

static Assertion assertion_of(Proof *proof, Affected affected, State state, const Term *guard) {
  const char *noun =
      arena_format(proof->arena, "the %sinvariant of `%s`", affected.object ? "" : "static ",
                   type_name(proof->arena, type_of_class(affected.class)));
  FormulaList formulas =
      outside_write_clauses(proof->analysis, proof->arena, affected.class, !affected.object);
  ClauseList clauses = clauses_of_formulas(proof, formulas, FINDING_INVARIANT, noun);
  for (uint32_t index = 0; index < clauses.count; index++)
    clauses.items[index].guard = guard;
  Moment now = {.memory = state.memory, .clock = proof->symbols->clock};
  return (Assertion){.clauses = clauses,
                     .scope = {.now = now, .old = now, .self = affected.object}};
}

static const Term *held_before(const Step *step, Affected affected, State *after) {
  Proof *proof = step->proof;
  const Term *always = term_boolean(proof->terms, true);
  if (affected.is_new)
    return always;
  const Term *held =
      produce_as_fact(proof, after, assertion_of(proof, affected, step->before, always), NULL);
  if (!affected.object)
    return held;
  const Term *self = step->frame->checked->scope.self;
  if (affected.is_arbitrary && self)
    held = term_and(proof->terms, held, term_distinct(proof->terms, affected.object, self));
  return term_and(proof->terms,
                  object_is_instance(proof, affected.object, type_of_class(affected.class)), held);
}

/*    P && I(o) before the step |- I(o) after it, or else at each exit that follows
 *   --------------------------------------------------------------------------------- OUTSIDE
 *    the step keeps the invariant I of o
 *
 * No exit follows from one round of a loop, so there each step must keep it. */
static void check_step(const Step *step, Affected affected, State after, const Site *site) {
  Proof *proof = step->proof;
  if (affected.is_new && !state_is_normal(after))
    return;
  const Term *held = held_before(step, affected, &after);
  Assertion assertion = assertion_of(proof, affected, after, held);
  if (assertion.clauses.count == 0)
    return;
  if (proof->policy.is_in_loop) {
    consume(proof, after, assertion,
            (Demand){.site = site, .occasion = " after this step of a loop", .label = "here"});
  } else if (affected.is_exposed || !consume_would_succeed(proof, after, assertion)) {
    PendingInvariant pending = {
        .affected = affected, .path = after.path, .held = held, .site = site};
    LIST_PUSH(proof->arena, &proof->symbols->pending_invariants,
              arena_copy(proof->arena, &pending, sizeof pending));
  }
}

static bool is_watched(const Proof *proof) {
  return proof->policy.checks_outside_writes && proof->analysis->has_written_invariants &&
         obligations_are_checked(proof);
}

void exec_check_outside_write(Proof *proof, const Frame *frame, State before, Integer clock,
                              const Expr *expr, StateList afterwards) {
  bool may_write = expr->kind == EXPR_WRITE || expr->kind == EXPR_STORE || expr->kind == EXPR_CALL;
  if (!may_write || !is_watched(proof) || !is_answerable(proof, frame))
    return;
  Step step = {.proof = proof, .frame = frame, .before = before};
  if (expr->kind == EXPR_WRITE)
    add_written(&step, expr);
  else if (expr->kind == EXPR_STORE)
    add_holders(&step, operand_value(proof, before, expr->element.array));
  else
    add_passed(&step, expr);
  if (!frame->caller)
    add_aliased(&step, expr, clock);
  LIST_EACH (affected, step.affected) {
    LIST_EACH (after, afterwards)
      check_step(&step, affected, after, frame_site(proof, frame, expr->span));
  }
}

/* Nobody else can meet an object that has not escaped. */
static bool is_out_of_sight(Proof *proof, const Term *object, State exit) {
  if (!object)
    return false;
  object_escape(proof, exit.value);
  const Allocation *allocation = object_allocation(proof, object);
  return allocation && !allocation->has_escaped;
}

void exec_check_pending_invariants(Proof *proof, State exit) {
  if (!is_watched(proof))
    return;
  LIST_EACH (pending, proof->symbols->pending_invariants) {
    if (is_out_of_sight(proof, pending->affected.object, exit))
      continue;
    TermList route =
        path_facts_since(proof->terms, pending->path, path_common(pending->path, exit.path));
    const Term *guard = term_and(proof->terms, term_all(proof->terms, route), pending->held);
    consume(proof, exit, assertion_of(proof, pending->affected, exit, guard),
            (Demand){.site = pending->site,
                     .occasion = state_is_thrown(exit) ? " when an exception escapes" : NULL,
                     .label = "changed here"});
  }
}

/* A method of another class takes the static invariants of this one to hold when it starts. */
void exec_check_static_invariant(Proof *proof, const Frame *frame, State state, const Expr *expr) {
  if (expr->kind != EXPR_CALL || !is_watched(proof) || !frame->checked)
    return;
  const Method *callee = expr->call.method;
  const Class *class = proof->method->owner;
  if (proof->method == class->initializer || !origin_is_source(callee->origin) ||
      state.memory == frame->checked->entry.memory || class_is_subtype(callee->owner, class) ||
      !specification_of(proof->analysis, callee)->has_contract)
    return;
  const Effects *effects = effects_of(proof->analysis, callee);
  bool may_rely = false;
  LIST_EACH (field, class->fields)
    may_rely |= field->is_static && effects->relies_on_invariants &&
                effects_may_read(effects, field) &&
                outside_write_dependents(proof->analysis, field)->on_value.count > 0;
  if (!may_rely)
    return;
  Assertion assertion =
      assertion_of(proof, (Affected){.class = class}, state, term_boolean(proof->terms, true));
  consume(proof, state, assertion,
          (Demand){.site = frame_site(proof, frame, expr->span),
                   .occasion = " at this call, which may re-enter the class",
                   .label = "called here"});
}
