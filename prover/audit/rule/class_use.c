#include "prover/audit/rule/class_use.h"

#include "core/machine/unsafe/operation.h"
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/audit/rule/library.h"
#include "prover/engine/rule/finishing.h"

typedef struct FirstUse {
  bool may_disturb; /* what was there before it */
  bool may_fail;
  const Field *is_past; /* a ghost: the path has used the class already */
} FirstUse;

static bool has_begun(const Frame *frame, const Class *class) {
  for (; frame; frame = frame->caller) {
    if (initialiser_has_begun(class, frame->method))
      return true;
  }
  return false;
}

static bool may_free(const Surface *surface, const Expr *expr) {
  UnsafeOperation operation;
  if (expr->kind != EXPR_CALL)
    return false;
  return surface_hidden_use(surface, expr) ||
         (unsafe_describe(expr->call.method, &operation) &&
          (operation.action == UNSAFE_FREE || operation.action == UNSAFE_REALLOCATE));
}

/* Does the initialiser of `class` get an object of another class's, which may be a client's? */
static bool may_get_callback(const Class *class, const Expr *expr) {
  const Field *field = expr->kind == EXPR_READ ? expr->field.field : NULL;
  if (!field || !field->is_static || field->owner == class ||
      !origin_is_source(field->owner->origin))
    return false;
  const Class *held = field->type.class;
  return held && !class_is_unsafe(held) && !held->is_enum && !held->is_immutable;
}

static void add_initialisers(Arena *arena, MethodList *initialisers, const Class *class) {
  for (; class && origin_is_source(class->origin); class = class->superclass) {
    if (class->initializer && !method_list_has(*initialisers, class->initializer))
      LIST_PUSH(arena, initialisers, class->initializer);
  }
}

/* May the initialiser of `class`, or one that it sets off, free a block or call the client? */
static bool frees_or_calls_back(Run *run, const Class *class) {
  const Surface *surface = run->plan.surface;
  MethodList initialisers = {0};
  add_initialisers(run->arena, &initialisers, class);
  LIST_EACH (initialiser, initialisers) {
    MethodList callees = surface_callees(surface, run->arena, initialiser);
    LIST_EACH (callee, callees) {
      ExprList code = surface_code(surface, callee);
      LIST_EACH (expr, code) {
        if (may_free(surface, expr) || may_get_callback(initialiser->owner, expr))
          return true;
        const Class *used = initialiser_class_used(expr);
        if (used && !initialiser_has_begun(used, run->plan.method))
          add_initialisers(run->arena, &initialisers, used);
      }
    }
  }
  return false;
}

static bool writes_other_class(Analysis *analysis, const Class *class) {
  FieldList writes = initialiser_writes(analysis, class);
  LIST_EACH (field, writes) {
    if (analysis_is_elements(analysis, field) ||
        (field->owner && origin_is_source(field->owner->origin)))
      return true;
  }
  return false;
}

/* If such a class fails to start, the library has no `Unsafe` to misuse. */
static bool holds_unsafe(const Class *class) {
  LIST_EACH (field, class->fields) {
    if (field->is_static && field->type.class && class_is_unsafe(field->type.class))
      return true;
  }
  return false;
}

static const FirstUse *first_use_of(Run *run, const Class *class) {
  Proof *proof = run->proof;
  MemoKey key = {MEMO_FUNCTION, {run->plan.surface, class}};
  if (*proof_memo(proof, key))
    return *proof_memo(proof, key);
  /* `Class` stands for an enum that the client has chosen. */
  bool is_clients = class == proof->program->class_class;
  FirstUse *use = ARENA_NEW(run->arena, FirstUse);
  use->may_disturb =
      is_clients || writes_other_class(proof->analysis, class) || frees_or_calls_back(run, class);
  use->may_fail =
      is_clients || (!holds_unsafe(class) && (initialiser_fails(proof->analysis, class) ||
                                              finishing_doubt(proof->verifier, class).initializer));
  use->is_past = is_clients ? NULL : run_ghost(run, "\\used", TYPE_BOOLEAN);
  *proof_memo(proof, key) = use;
  return use;
}

/*    P |- the invariant                                        if the initialiser may disturb
 *   ------------------------------------------------------------------------------------- USE
 *    { P }  use C  { (the invariant, and what no client can change of P) && (norm || Error) }
 *
 * A search has run the initialisers beforehand. */
State audit_class_use(Run *run, const Frame *frame, State state, const Expr *expr, StateList *out) {
  Proof *proof = run->proof;
  const Class *class = run_is_search(run) ? NULL : initialiser_class_started(frame->method, expr);
  if (!class || has_begun(frame, class))
    return state;
  const FirstUse *use = first_use_of(run, class);
  Place past = {.field = use->is_past, .object = value_statics(proof)};
  const Term *yes = term_boolean(run->terms, true);
  if ((!use->may_disturb && !use->may_fail) ||
      (past.field && memory_read(proof, state.memory, past) == yes))
    return state;
  if (use->may_disturb)
    state = library_yield(run, state);
  if (use->may_fail)
    states_add(proof, out,
               exec_throw_unknown(proof, state, flow_set_subtree(run->arena, proof->program->error),
                                  SOURCE_CALLEE, NULL));
  return past.field ? run_write(run, state, past, yes) : state;
}
