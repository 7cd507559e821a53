#include "prover/engine/deserialised.h"

#include "core/calculus/expr.h"
#include "prover/analysis/serial_form.h"
#include "prover/engine/contract/consume.h"
#include "prover/engine/contract/produce.h"
#include "prover/engine/method.h"
#include "prover/engine/state/object.h"

/* How the objects of one class are read. */
typedef struct Reading {
  Verifier *verifier;
  Arena *arena;
  Result *result;
  const Method *method; /* that assumes the invariant */
  FieldList left_out;   /* the transient fields of the classes that have no hook */
} Reading;

/* When a `readObject` calls `defaultReadObject()`. */
typedef struct FieldsRead {
  bool has_begun; /* it has used a field, or called something else */
  bool is_first;
  bool is_later;
} FieldsRead;

static void note_fields_read(const Expr *expr, void *context) {
  FieldsRead *read = context;
  if (expr->kind == EXPR_CALL && serial_form_reads_fields(expr->call.method)) {
    read->is_first |= !read->has_begun;
    read->is_later |= read->has_begun;
  } else if (expr->kind == EXPR_CALL) {
    read->has_begun |= origin_is_source(expr->call.method->origin);
  } else {
    read->has_begun |= expr->kind == EXPR_READ || expr->kind == EXPR_WRITE;
  }
}

static void add_fields(Arena *arena, const Class *class, bool only_transient, FieldList *fields) {
  LIST_EACH (field, class->fields) {
    if (!field->is_static && !field->constant && field_is_stored(field) &&
        (field->is_transient || !only_transient))
      LIST_PUSH(arena, fields, field);
  }
}

static Assertion invariant_in(Proof *proof, const Reading *reading, Scope scope) {
  const Specification *specification = specification_of(proof->analysis, reading->method);
  return (Assertion){
      .clauses = clauses_of_invariants(proof, specification, scope.self, BINDING_DIRECT, true),
      .scope = scope};
}

/* The states of a copy whose original met the invariant. */
static StateList copies(Proof *proof, const Reading *reading, State state, Scope scope,
                        FieldList zeroed) {
  state = state_assume(proof, state, value_is_non_null(proof, scope.self));
  state = state_assume(proof, state,
                       object_has_type(proof, scope.self, type_of_class(reading->method->owner)));
  MatchList originals =
      produce(proof, state, invariant_in(proof, reading, scope), SOURCE_ENTRY, false);
  StateList states = {0};
  LIST_EACH (original, originals) {
    State copy = original.state;
    LIST_EACH (field, zeroed) {
      const Site *site = arena_copy(proof->arena, &(Site){.span = field->span}, sizeof *site);
      copy.memory = memory_write(proof, copy.memory, (Place){.field = field, .object = scope.self},
                                 value_zero(proof, field->type), site);
    }
    LIST_PUSH(proof->arena, &states, copy);
  }
  return states;
}

static void demand_invariant(Proof *proof, const Reading *reading, State state, Scope scope,
                             Span span) {
  Assertion invariant = invariant_in(proof, reading, scope_moved(proof, scope, state));
  for (uint32_t index = 0; index < invariant.clauses.count; index++)
    invariant.clauses.items[index].kind = FINDING_INVARIANT;
  Demand demand = {.site = arena_copy(proof->arena, &(Site){.span = span}, sizeof(Site)),
                   .occasion = " after deserialisation",
                   .label = "a `transient` field starts as zero, and no constructor runs"};
  consume(proof, state, invariant, demand);
}

/* NULL if the invariant or the contract of `subject` owns heap. */
static Proof *open_proof(const Reading *reading, const Method *subject) {
  Proof *proof = method_proof(reading->verifier, reading->arena, reading->result, subject,
                              (Policy){.purpose = PURPOSE_OBLIGATIONS});
  if (!proof->policy.is_closed &&
      !invariants_of(proof->analysis, reading->method->owner)->is_spatial)
    return proof;
  proof_lacks(proof, subject->name_span,
              "a `transient` field is not supported under a spatial contract");
  proof_free(proof);
  return NULL;
}

/*    I(o)      o' is o with its transient fields zero      |- I(o')
 *   ---------------------------------------------------------------- READ
 */
static void check_plain(const Reading *reading) {
  const Method *method = reading->method;
  Proof *proof = open_proof(reading, method);
  if (!proof)
    return;
  TermList arguments = {0};
  LIST_EACH (parameter, method->parameters) {
    const char *name = parameter_index == 0 ? "this" : "parameter";
    LIST_PUSH(proof->arena, &arguments, value_fresh(proof, name, parameter->type, SOURCE_ENTRY));
  }
  Scope scope = scope_of_call(proof, method, arguments, proof->symbols->entry_memory);
  State start = {.memory = scope.now.memory, .store = scope.now.store};
  StateList states = copies(proof, reading, start, scope, reading->left_out);
  LIST_EACH (state, states)
    demand_invariant(proof, reading, state, scope, method->name_span);
  proof_free(proof);
}

/* An exception drops the copy, and so does a `readResolve` that returns another object. */
static void run_hook(Proof *proof, const Reading *reading, CheckedCase *checked, FieldList zeroed) {
  StateList states = copies(proof, reading, checked->entry, checked->scope, zeroed);
  LIST_EACH (state, states) {
    checked->entry = state;
    checked->scope = scope_moved(proof, checked->scope, state);
    StateList exits = method_execute(proof, checked);
    LIST_EACH (exit, exits) {
      if (state_is_thrown(exit))
        continue;
      if (proof->method->result.kind == TYPE_REFERENCE)
        exit = state_assume(proof, exit, term_equal(proof->terms, exit.value, checked->scope.self));
      demand_invariant(proof, reading, exit, checked->scope, proof->method->name_span);
    }
  }
}

/*    I(o)      o' is o with its transient fields zero      { o' } hook { I }
 *   ------------------------------------------------------------------------- READ-HOOK
 */
static void check_hook(const Reading *reading, const Method *hook) {
  if (!method_is_modelled(reading->verifier, reading->arena, reading->result, hook))
    return;
  Proof *proof = open_proof(reading, hook);
  if (!proof)
    return;
  FieldsRead read = {.is_first = hook->result.kind == TYPE_REFERENCE};
  expr_walk(hook->body, note_fields_read, &read);
  FieldList zeroed = LIST_COPY(proof->arena, reading->left_out);
  add_fields(proof->arena, hook->owner, read.is_first, &zeroed);
  if (read.is_later) {
    proof_lacks(proof, hook->name_span,
                "a `readObject` that works before `defaultReadObject()` is not supported");
  } else {
    LIST_EACH (promise, specification_of(proof->analysis, hook)->promises) {
      CheckedCaseList cases = method_enter(proof, promise);
      LIST_EACH (checked, cases)
        run_hook(proof, reading, checked, zeroed);
    }
  }
  proof_free(proof);
}

static bool assumes_written_invariant(Analysis *analysis, const Method *method) {
  if (method->is_static || method->kind != METHOD_ORDINARY ||
      !specification_of(analysis, method)->keeps_invariants)
    return false;
  LIST_EACH (part, invariants_of(analysis, method->owner)->parts) {
    if (part.class->origin != ORIGIN_LIBRARY)
      return true;
  }
  return false;
}

void deserialised_check(Verifier *verifier, Arena *arena, Result *result, const Method *method) {
  if (!assumes_written_invariant(verifier->analysis, method))
    return;
  Reading reading = {.verifier = verifier, .arena = arena, .result = result, .method = method};
  MethodList hooks = {0};
  bool has_transient = false;
  for (const Class *class = method->owner; class && origin_is_source(class->origin);
       class = class->superclass) {
    FieldList fields = {0};
    add_fields(arena, class, true, &fields);
    SerialForm form = serial_form_of(verifier->analysis, class);
    if (!form.bypasses_constructors)
      break;
    has_transient |= fields.count > 0;
    const Method *hook = form.read_object ? form.read_object : form.read_resolve;
    if (hook)
      LIST_PUSH(arena, &hooks, hook);
    else
      LIST_APPEND(arena, &reading.left_out, fields);
  }
  if (!has_transient)
    return;
  if (hooks.count == 0)
    check_plain(&reading);
  LIST_EACH (hook, hooks)
    check_hook(&reading, hook);
}
