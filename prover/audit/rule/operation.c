#include "prover/audit/rule/operation.h"

#include "prover/audit/invariant/instances.h"
#include "prover/audit/rule/array_bytes.h"
#include "prover/audit/rule/layout.h"
#include "prover/audit/rule/memory_test.h"
#include "prover/audit/rule/native.h"
#include "prover/term/term_operator.h"

/*    each constraint A of m gives the obligation  P |- A[v]
 *   --------------------------------------------------------- DEMAND
 *    { P }  m(v)  goes on from  P && A[v]
 *
 * `\initialised` is not added, because `written` may understate what is.
 */
State operation_demand(Run *run, const Frame *frame, const Expr *call, TermList arguments,
                       State state) {
  const Method *declarer = method_constrained_by(call->call.method);
  Scope scope = scope_of_call(run->proof, declarer, arguments, state.memory);
  LIST_EACH (constraint, declarer->constraints) {
    run->is_demanding = true;
    const Term *goal = memory_test_formula(run, &state, scope, constraint);
    run->is_demanding = false;
    Obligation obligation = {.state = state,
                             .goal = goal,
                             .constraint = constraint,
                             .tests = run->tests,
                             .call = call,
                             .frame = frame,
                             .is_in_loop = run->loop_depth > 0};
    LIST_PUSH(run->arena, &run->obligations, obligation);
    bool is_kept = true;
    LIST_EACH (test, obligation.tests)
      is_kept &= test.test != MEMORY_INITIALISED;
    if (is_kept)
      state = state_assume(run->proof, state, goal);
  }
  return state;
}

/* A call of an operation, with the arguments that are still to be read. */
typedef struct Use {
  Run *run;
  const Expr *call;
  const UnsafeOperation *operation;
  const Term **next;
  StateList *out;
} Use;

static Pointer take_pointer(Use *use) {
  const Term *base = use->operation->has_base ? *use->next++ : term_null(use->run->terms);
  return (Pointer){.base = base, .offset = *use->next++};
}

static void give(const Use *use, State state, const Term *value) {
  states_add(use->run->proof, use->out, state_normal(state, value));
}

static void throw_library(const Use *use, State state, const Class *class) {
  Proof *proof = use->run->proof;
  Allocation *exception = object_allocate(proof, type_of_class(class), NULL);
  state = state_assume(proof, state, object_facts(proof, exception));
  FlowSet thrown = flow_set_exact(proof->arena, (Flow){.kind = FLOW_EXCEPTION, .class = class});
  states_add(proof, use->out, state_throw(proof, state, exception->address, thrown, NULL));
}

/* Returns the state in which `amount` is not negative. */
static State refuse_negative(const Use *use, State state, const Term *amount) {
  Proof *proof = use->run->proof;
  const Term *is_negative = term_less(proof->terms, amount, run_integer(use->run, 0));
  throw_library(use, state_assume(proof, state, is_negative),
                program_find_class(proof->program, "java.lang.IllegalArgumentException"));
  return state_assume(proof, state, term_not(proof->terms, is_negative));
}

/* Accesses */

/* What an access leaves where it finds `found`, and what it returns. */
typedef struct Effect {
  const Term *left;
  const Term *result;
} Effect;

static Effect effect_of(const Use *use, const Term *found) {
  static const Operator OPERATORS[] = {
      [ATOMIC_ADD] = OP_ADD, [ATOMIC_OR] = OP_OR, [ATOMIC_AND] = OP_AND, [ATOMIC_XOR] = OP_XOR};
  TermTable *terms = use->run->terms;
  AtomicOperation verb = use->operation->atomic.operation;
  TypeKind kind = use->operation->kind;
  switch (verb) {
  case ATOMIC_GET:
    return (Effect){.result = found};
  case ATOMIC_SET:
    return (Effect){.left = use->next[0]};
  case ATOMIC_SWAP:
    return (Effect){.left = use->next[0], .result = found};
  case ATOMIC_COMPARE_AND_SET:
  case ATOMIC_COMPARE_AND_EXCHANGE: {
    const Term *succeeds = term_equal(terms, found, use->next[0]);
    if (g_str_has_prefix(use->call->call.method->name, "weak") && !run_is_search(use->run))
      succeeds = term_and(terms, succeeds, run_choice(use->run));
    return (Effect){.left = term_if(terms, succeeds, use->next[1], found),
                    .result = verb == ATOMIC_COMPARE_AND_SET ? succeeds : found};
  }
  case ATOMIC_ADD:
  case ATOMIC_OR:
  case ATOMIC_AND:
  case ATOMIC_XOR:
    return (Effect){.left = term_operate(terms, OPERATORS[verb], ARITHMETIC_WRAPPING, kind, kind,
                                         found, use->next[0]),
                    .result = found};
  case ATOMIC_FENCE:
    break;
  }
  g_assert_not_reached();
}

static void access_field(const Use *use, State state, const Field *field, const Term *base) {
  Run *run = use->run;
  Place place = {.field = field, .object = field->is_static ? value_statics(run->proof) : base};
  state = instances_touch(run, state, place);
  Effect effect = effect_of(use, memory_read(run->proof, state.memory, place));
  if (effect.left && field->is_final)
    run_gap(run, (Gap){.state = state,
                       .span = use->call->span,
                       .reason = "a write to a final field is not supported",
                       .may_break_invariants = true});
  if (effect.left)
    state =
        run_write(run, instances_note_write(run, state, place, effect.left), place, effect.left);
  give(use, state, effect.result);
}

/* An offset that the run has not seen being asked for may be that of any field with a name. */
static State forget_named_fields(Run *run, State state, const Term *base, TypeKind kind) {
  const Term *is_raw = value_is_null(run->proof, base);
  for (TypeKind element = TYPE_BOOLEAN; element <= TYPE_REFERENCE; element++)
    is_raw = term_or(run->terms, is_raw, memory_test_is_array(run, base, element));
  if (solver_knows(run->proof->solver, state.path, is_raw))
    return state;
  RegionList regions = {0};
  LIST_EACH (class, run->proof->program->classes) {
    LIST_EACH (field, class->fields) {
      if (field->type.kind == kind && surface_field_is(run->plan.surface, field, FIELD_NAMED))
        LIST_PUSH(run->arena, &regions,
                  (Region){.field = field, .object = field->is_static ? NULL : base});
    }
  }
  return run_roughen(run, run_forget(run, state, regions));
}

static void apply_access(Use *use, State state) {
  Run *run = use->run;
  TypeKind kind = use->operation->kind;
  Pointer pointer = take_pointer(use);
  FieldOffsetList offsets = layout_field_offsets(run);
  LIST_EACH (known, offsets) {
    if (known.offset != pointer.offset || known.field->type.kind != kind)
      continue;
    const Term *is_it = layout_is_field(run, known, pointer.base, pointer.offset);
    access_field(use, state_assume(run->proof, state, is_it), known.field, pointer.base);
    state = state_assume(run->proof, state, term_not(run->terms, is_it));
    if (!state_is_feasible(run->proof, state))
      return;
  }
  Type type =
      kind == TYPE_REFERENCE ? type_of_class(run->proof->program->object) : type_plain(kind);
  const Term *found = use->operation->atomic.operation == ATOMIC_SET
                          ? NULL
                          : array_bytes_read(run, &state, pointer, type);
  Effect effect = effect_of(use, found);
  if (effect.left) {
    const Term *width = run_integer(run, layout_array_scale(run, kind));
    state = instances_publish(run, state, effect.left);
    state = array_bytes_write(run, state, pointer, type, effect.left);
    state =
        native_write(run, state, value_is_null(run->proof, pointer.base), pointer.offset, width);
    state = forget_named_fields(run, state, pointer.base, kind);
  }
  give(use, state, effect.result);
}

static void apply_to_range(Use *use, State state, Pointer target) {
  Run *run = use->run;
  const Term *length = *use->next;
  state = array_bytes_forget(run, refuse_negative(use, state, length), target, length);
  give(use, native_write(run, state, value_is_null(run->proof, target.base), target.offset, length),
       NULL);
}

/* Blocks */

static State note_allocation(const Use *use, State state, const Term *size, bool fails) {
  const Opponent *opponent = use->run->plan.opponent;
  return opponent ? opponent->note_allocation(use->run, state, size, fails) : state;
}

/* An allocation is this with no old block, which may be NULL. */
static void apply_reallocation(const Use *use, State state, const Term *old, const Term *size) {
  Run *run = use->run;
  Proof *proof = run->proof;
  const Term *zero = run_integer(run, 0);
  const Term *is_empty = term_equal(run->terms, size, zero);
  state = refuse_negative(use, state, size);
  if (!run_is_search(run))
    throw_library(use, state, proof->program->faults[FAULT_OUT_OF_MEMORY]);
  State emptied = state_assume(proof, state, is_empty);
  if (!path_is_false(emptied.path))
    give(use, old ? native_free(run, emptied, old) : emptied, zero);
  state = state_assume(proof, state, term_not(run->terms, is_empty));
  if (run_is_search(run))
    throw_library(use, note_allocation(use, state, size, true),
                  proof->program->faults[FAULT_OUT_OF_MEMORY]);
  /* The block may stay where it is, so the old one is given up first. */
  const Memory *before = state.memory;
  state = native_allocate(run, old ? native_free(run, state, old) : state, size);
  const Term *start = state.value;
  if (old)
    state = native_move(run, state, before, old, start);
  give(use, note_allocation(use, state, size, false), start);
}

void operation_apply(Run *run, const Expr *call, const UnsafeOperation *operation,
                     TermList arguments, State state, StateList *out) {
  Use use = {
      .run = run, .call = call, .operation = operation, .next = arguments.items + 1, .out = out};
  if (path_is_false(state.path))
    return;
  switch (operation->action) {
  case UNSAFE_ACCESS:
    apply_access(&use, state);
    break;
  case UNSAFE_COPY:
    take_pointer(&use);
    apply_to_range(&use, state, take_pointer(&use));
    break;
  case UNSAFE_FILL:
    apply_to_range(&use, state, take_pointer(&use));
    break;
  case UNSAFE_ALLOCATE:
    apply_reallocation(&use, state, NULL, use.next[0]);
    break;
  case UNSAFE_REALLOCATE:
    apply_reallocation(&use, state, use.next[0], use.next[1]);
    break;
  case UNSAFE_FREE:
    give(&use, native_free(run, state, use.next[0]), NULL);
    break;
  }
}
