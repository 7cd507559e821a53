#include "prover/audit/invariant/instances.h"

#include "prover/audit/invariant/clause.h"
#include "prover/audit/rule/native.h"

/* An object of a tracked class, or the static fields of one. */
typedef struct Instance {
  const Term *object;
  const Class *class;
  bool is_static;
} Instance;

/* A moment at which the invariant holds. `has_come` is on the paths that pass it. */
typedef struct Resumption {
  const Term *has_come;
  const Memory *memory;
} Resumption;

struct Instances {
  const Field *published;
  const Site *client;    /* marks the changes that the client makes */
  RegionList unchanging; /* the fields that only construction assigns */
  const Term *arbitrary; /* the object of which the invariant is owed */
  LIST(Instance) touched;
  LIST(Resumption) resumptions;
  TermList made;    /* the run's own objects of tracked classes */
  LIST(Range) born; /* the addresses of those that others have made meanwhile */
};

static Place published_place(const Run *run, const Term *object) {
  return (Place){.field = run->instances->published, .object = object};
}

static const Term *is_published(Run *run, const Memory *memory, const Term *object) {
  return memory_read(run->proof, memory, published_place(run, object));
}

/* Is the class initialised by the end of the run? It is if the run uses its static fields. */
static const Term *is_initialised(Run *run, const Class *class) {
  const void **answer = proof_memo(run->proof, (MemoKey){MEMO_FUNCTION, {run->instances, class}});
  if (!*answer)
    *answer = run_choice(run);
  return *answer;
}

/* A class's static fields are published once its initialiser has ended. */
static const Term *is_bound(Run *run, const Memory *memory, Instance instance) {
  if (instance.is_static && instance.class->initializer != run->plan.method)
    return is_initialised(run, instance.class);
  const Term *is_out = is_published(run, memory, instance.object);
  if (instance.is_static)
    return is_out;
  return term_and(run->terms, is_out,
                  object_is_instance(run->proof, instance.object, type_of_class(instance.class)));
}

static void state_invariant(Run *run, Instance instance, Resumption resumption) {
  TermTable *terms = run->terms;
  const InvariantClauseList *clauses = &run->plan.invariant->clauses;
  TermList facts = {0};
  for (const InvariantClause *clause = clauses->items; clause < clauses->items + clauses->count;
       clause++) {
    if (clause->class == instance.class && clause->is_static == instance.is_static)
      LIST_PUSH(run->arena, &facts,
                clause_term(run, resumption.memory, clause, instance.object, true));
  }
  const Term *applies =
      term_and(terms, resumption.has_come, is_bound(run, resumption.memory, instance));
  solver_add_axiom(run->proof->solver, term_implies(terms, applies, term_all(terms, facts)));
}

static void add_instance(Run *run, Instance instance) {
  Instances *instances = run->instances;
  LIST_EACH (known, instances->touched) {
    if (known.object == instance.object && known.class == instance.class &&
        known.is_static == instance.is_static)
      return;
  }
  LIST_PUSH(run->arena, &instances->touched, instance);
  LIST_EACH (resumption, instances->resumptions)
    state_invariant(run, instance, resumption);
}

static void find_unchanging(Run *run, Instances *instances) {
  const Surface *surface = run->plan.surface;
  MethodList callees = surface_callees(surface, run->arena, run->plan.method);
  FieldList fields = {0};
  LIST_EACH (callee, callees) {
    ExprList code = surface_code(surface, callee);
    LIST_EACH (expr, code) {
      if (expr->kind == EXPR_READ || expr->kind == EXPR_WRITE)
        field_list_add(run->arena, &fields, expr->field.field);
    }
  }
  LIST_EACH (field, fields) {
    if (!field->is_final && !surface_field_is(surface, field, FIELD_MUTABLE))
      LIST_PUSH(run->arena, &instances->unchanging, (Region){.field = field});
  }
}

Instances *instances_new(Run *run) {
  Instances *instances = ARENA_NEW(run->arena, Instances);
  instances->published = run_ghost(run, "\\published", TYPE_BOOLEAN);
  instances->client = ARENA_NEW(run->arena, Site);
  instances->arbitrary = term_variable(run->terms, "\\any", SORT_REFERENCE, RANGE_ALL);
  find_unchanging(run, instances);
  return instances;
}

/* Control passes */

State instances_carry_over(Run *run, State after, const Memory *before, Range born) {
  LIST_PUSH(run->arena, &run->instances->born, born);
  LIST_EACH (object, run->instances->made)
    after = state_assume(run->proof, after,
                         term_implies(run->terms, is_published(run, before, object),
                                      is_published(run, after.memory, object)));
  return after;
}

State instances_forget(Run *run, State state) {
  Proof *proof = run->proof;
  const Memory *before = state.memory;
  Range born = proof_reserve_addresses(proof);
  Footprint footprint = footprint_sparing(proof, (Footprint){0}, run->instances->unchanging);
  state.memory =
      memory_havoc(proof, before, footprint, born, SOURCE_CALLEE, run->instances->client);
  run->client_calls++;
  if (run->plan.invariant && run->plan.invariant->keeps_unclaimed)
    state = native_keep_unclaimed(run, state, before);
  return instances_carry_over(run, state, before, born);
}

bool instances_is_clients(const Run *run, Change change) {
  return change.site == run->instances->client;
}

static Instance owing_instance(Run *run, const InvariantClause *clause) {
  return (Instance){.object =
                        clause->is_static ? value_statics(run->proof) : run->instances->arbitrary,
                    .class = clause->class,
                    .is_static = clause->is_static};
}

State instances_assume(Run *run, State state) {
  if (!run->plan.invariant)
    return state;
  Instances *instances = run->instances;
  Resumption resumption = {.has_come = run_choice(run), .memory = state.memory};
  LIST_EACH (instance, instances->touched)
    state_invariant(run, instance, resumption);
  LIST_PUSH(run->arena, &instances->resumptions, resumption);
  LIST_EACH (clause, run->plan.invariant->clauses) {
    if (clause.is_static || run->plan.is_sifting)
      add_instance(run, owing_instance(run, &clause));
  }
  return state_assume(run->proof, state, resumption.has_come);
}

/* The library makes no objects of given classes but by calling given code. */
static const Term *may_be_given(Run *run, const Term *object) {
  Proof *proof = run->proof;
  TermTable *terms = run->terms;
  const Term *may = term_not(terms, value_is_newer(proof, object, 0));
  LIST_EACH (own, run->instances->made)
    may = term_or(terms, may, term_equal(terms, object, own));
  LIST_EACH (born, run->instances->born)
    may = term_or(terms, may,
                  term_and(terms, value_is_newer(proof, object, born.low - 1),
                           term_not(terms, value_is_newer(proof, object, born.high))));
  return term_and(terms, may, term_distinct(terms, object, value_statics(proof)));
}

TermList instances_goals(Run *run, State state) {
  TermTable *terms = run->terms;
  const Term *is_given = may_be_given(run, run->instances->arbitrary);
  TermList goals = {0};
  LIST_EACH (clause, run->plan.invariant->clauses) {
    Instance instance = owing_instance(run, &clause);
    const Term *applies = is_bound(run, state.memory, instance);
    if (!instance.is_static)
      applies = term_and(terms, applies, is_given);
    LIST_PUSH(run->arena, &goals,
              term_implies(terms, applies,
                           clause_term(run, state.memory, &clause, instance.object, false)));
  }
  return goals;
}

/* The code's own steps */

static bool is_related(const Class *left, const Class *right) {
  return class_is_subtype(left, right) || class_is_subtype(right, left);
}

static bool is_tracked(const Run *run, const Class *class) {
  for (uint32_t index = 0; run->plan.invariant && index < run->plan.invariant->classes.count;
       index++) {
    if (is_related(run->plan.invariant->classes.items[index], class))
      return true;
  }
  return false;
}

/* An object that the run has not made itself came to it published. */
State instances_meet(Run *run, State state, const Term *object, const Class *class) {
  if (!is_tracked(run, class))
    return state;
  LIST_EACH (tracked, run->plan.invariant->classes) {
    if (is_related(tracked, class))
      add_instance(run, (Instance){.object = object, .class = tracked});
  }
  const Term *fact = is_published(run, state.memory, object);
  LIST_EACH (own, run->instances->made)
    fact = term_or(run->terms, fact, term_equal(run->terms, object, own));
  return state_assume(run->proof, state, fact);
}

State instances_touch(Run *run, State state, Place place) {
  if (!run->plan.invariant || !origin_is_source(place.field->owner->origin))
    return state;
  if (place.field->is_static)
    return state_assume(run->proof, state, is_initialised(run, place.field->owner));
  return instances_meet(run, state, place.object, place.field->owner);
}

static bool has_finaliser(const Class *class) {
  for (; class && origin_is_source(class->origin); class = class->superclass) {
    LIST_EACH (method, class->methods) {
      if (g_str_equal(method->name, "finalize") && method->parameters.count == 1)
        return true;
    }
  }
  return false;
}

/* The JVM calls a finaliser on any object, even one whose constructor has thrown. */
State instances_note_new(Run *run, State state, const Term *object) {
  const Allocation *allocation = object_allocation(run->proof, object);
  if (!run->plan.invariant || (allocation && !is_tracked(run, allocation->type.class)))
    return state;
  if (allocation && !origin_is_source(allocation->type.class->origin))
    return state;
  LIST_PUSH(run->arena, &run->instances->made, object);
  bool is_out = allocation && has_finaliser(allocation->type.class);
  return run_write(run, state, published_place(run, object), term_boolean(run->terms, is_out));
}

State instances_publish(Run *run, State state, const Term *value) {
  if (!value || value->sort != SORT_REFERENCE)
    return state;
  LIST_EACH (own, run->instances->made) {
    bool is_statics = own == value_statics(run->proof);
    const Term *is_it =
        is_statics ? term_boolean(run->terms, value == own) : term_equal(run->terms, value, own);
    const Term *before = is_published(run, state.memory, own);
    const Term *after = term_or(run->terms, before, is_it);
    if (after != before)
      state = run_write(run, state, published_place(run, own), after);
  }
  return state;
}

State instances_note_write(Run *run, State state, Place place, const Term *value) {
  if (surface_field_is(run->plan.surface, place.field, FIELD_BLOCK) &&
      is_tracked(run, place.field->owner))
    state = native_claim(run, state, place, value);
  return instances_publish(run, state, value);
}

bool instances_depend_on(const Run *run, const Field *field) {
  if (!run->plan.invariant)
    return false;
  if (!field || field == run->instances->published || native_is_ghost(run, field))
    return true;
  LIST_EACH (clause, run->plan.invariant->clauses) {
    if (clause_depends_on(&clause, field))
      return true;
  }
  return false;
}
