#include "prover/audit/rule/library.h"

#include "core/machine/unsafe/operation.h"
#include "prover/audit/invariant/instances.h"
#include "prover/audit/rule/call.h"
#include "prover/audit/rule/layout.h"
#include "prover/engine/call/call.h"
#include "prover/engine/contract/pure_call.h"
#include "prover/engine/state/classes.h"

/* Enough for a function of the library to go through the bits of a constant. */
enum { CONSTANT_ROUNDS = 70 };

void library_give_anything(Run *run, const ClientCall *call, State state, StateList *out) {
  Proof *proof = run->proof;
  Type result = call->method->result;
  const Term *value =
      result.kind == TYPE_VOID ? NULL : value_fresh(proof, "answer", result, SOURCE_CALLEE);
  if (run_is_search(run)) {
    if (value && value->sort == SORT_REFERENCE)
      state = state_assume(proof, state, value_is_non_null(proof, value));
    bool is_text = result.class == proof->program->string;
    states_add(proof, out, state_normal(is_text ? state : run_roughen(run, state), value));
    return;
  }
  states_add(proof, out, state_normal(state, value));
  FlowSet thrown = flow_set_subtree(run->arena, proof->program->throwable);
  states_add(proof, out, exec_throw_unknown(proof, state, thrown, SOURCE_CALLEE, NULL));
}

static State let_out(Run *run, const ClientCall *call, State state) {
  LIST_EACH (argument, call->arguments) {
    object_escape(run->proof, argument);
    state = instances_publish(run, state, argument);
  }
  return state;
}

State library_yield(Run *run, State state) {
  LIST_PUSH(run->arena, &run->handovers, state);
  return instances_assume(run, instances_forget(run, state));
}

/*    P, with the arguments published, |- the invariant
 *   ----------------------------------------------------------------------- HAND OVER
 *    { P }  m(v)  { the invariant, and what no client can change of P }
 */
void library_hand_over(Run *run, const ClientCall *call, State state, StateList *out) {
  library_give_anything(run, call, library_yield(run, let_out(run, call, state)), out);
}

/* Which code runs no code of the client's */

static bool is_inert_type(Type type) {
  static const char *const CLASSES[] = {"java.lang.Class",         "java.lang.String",
                                        "java.lang.StringBuilder", "java.lang.Boolean",
                                        "java.lang.Byte",          "java.lang.Character",
                                        "java.lang.Short",         "java.lang.Integer",
                                        "java.lang.Long",          "java.lang.Float",
                                        "java.lang.Double",        "java.lang.reflect.Field",
                                        "java.nio.ByteOrder",      NULL};
  return !type.class || class_is_unsafe(type.class) || g_strv_contains(CLASSES, type.class->name);
}

/* Any other `Charset` may be a client's. */
static bool is_standard_charset(Run *run, const Term *value) {
  Proof *proof = run->proof;
  const Class *holder = program_find_class(proof->program, "java.nio.charset.StandardCharsets");
  if (!holder)
    return false;
  LIST_EACH (field, holder->fields) {
    Place place = {.field = field, .object = value_statics(proof)};
    if (value == memory_read(proof, proof->symbols->entry_memory, place))
      return true;
  }
  return false;
}

static bool is_inert(Run *run, const Term *value, Type declared) {
  if (is_inert_type(declared) || value == term_null(run->terms) || is_standard_charset(run, value))
    return true;
  const Allocation *allocation = object_allocation(run->proof, value);
  const Provenance *provenance =
      value->kind == TERM_APPLY ? value_provenance(run->proof, value->symbol) : NULL;
  return (allocation && is_inert_type(allocation->type)) ||
         (provenance && is_inert_type(provenance->type));
}

static bool has_inert_arguments(Run *run, const ClientCall *call, uint32_t first) {
  LIST_EACH (parameter, call->method->parameters) {
    if (parameter_index >= first &&
        !is_inert(run, call->arguments.items[parameter_index], parameter->type))
      return false;
  }
  return true;
}

static bool calls_nothing(const Method *method) {
  static const char *const ARRAY_MOVERS[] = {"copyOf", "copyOfRange", "fill", NULL};
  const CallbackContract *callbacks = &method->callbacks;
  if (callbacks->states_calls)
    return callbacks->calls.count == 0 && !callbacks->calls_escaped;
  return method->intrinsic == INTRINSIC_ARRAY_CLONE || g_str_equal(method->name, "getClass") ||
         g_str_equal(method->owner->name, "java.lang.ArrayCopy") ||
         (g_str_equal(method->owner->name, "java.util.Arrays") &&
          g_strv_contains(ARRAY_MOVERS, method->name));
}

/* The constructors of the JDK's exceptions only fill in their own fields and the stack trace. Given
 * a cause and no message, they ask it for one. */
static bool is_plain_exception(Run *run, const ClientCall *call) {
  const Method *method = call->method;
  if (method->kind != METHOD_CONSTRUCTOR ||
      !class_is_subtype(method->owner, run->proof->program->throwable))
    return false;
  const Allocation *made = object_allocation(run->proof, call->arguments.items[0]);
  if (!made || !made->class)
    return false;
  for (const Class *class = made->type.class; origin_is_source(class->origin);
       class = class->superclass) {
    LIST_EACH (own, class->methods) {
      if (own->intrinsic == INTRINSIC_STACK_TRACE || g_str_equal(own->name, "fillInStackTrace"))
        return false;
    }
  }
  return call->arguments.count != 2 || has_inert_arguments(run, call, 1);
}

static bool is_quiet(Run *run, const ClientCall *call) {
  const Method *method = call->method;
  if (!class_is_platform(method->owner) && method->origin != ORIGIN_LIBRARY)
    return false;
  const Allocation *made = method->kind == METHOD_CONSTRUCTOR
                               ? object_allocation(run->proof, call->arguments.items[0])
                               : NULL;
  bool is_own_class = made && made->class && made->type.class == method->owner;
  return calls_nothing(method) || has_inert_arguments(run, call, is_own_class ? 1 : 0);
}

/* The ways through */

static void pass_by_contract(Run *run, const ClientCall *call, State state, StateList *out) {
  Proof *proof = run->proof;
  state = let_out(run, call, state);
  Call described = {.frame = call->frame,
                    .method = call->method,
                    .binding = BINDING_DIRECT,
                    .arguments = call->arguments,
                    .site = frame_site(proof, call->frame, call->span)};
  /* A contract may allow answers that the library never gives. */
  Type result = call->method->result;
  bool is_loose = !result.class && result.kind != TYPE_VOID;
  call_by_contract(proof, &described, is_loose ? run_roughen(run, state) : state, out);
}

/* The JDK's code, given nothing that can call back, changes only the objects that it is given. */
static void pass_quietly(Run *run, const ClientCall *call, State state, StateList *out) {
  RegionList regions = {0};
  LIST_EACH (argument, call->arguments) {
    const Class *class = call->method->parameters.items[argument_index]->type.class;
    if (argument->sort == SORT_REFERENCE && !(class && class->is_immutable))
      LIST_PUSH(run->arena, &regions, (Region){.object = argument});
  }
  state = let_out(run, call, state);
  library_give_anything(run, call, run_is_search(run) ? state : run_forget(run, state, regions),
                        out);
}

static bool has_constant_arguments(const ClientCall *call) {
  LIST_EACH (argument, call->arguments) {
    if (argument->kind != TERM_CONSTANT || argument->sort == SORT_REFERENCE)
      return false;
  }
  return call->arguments.count > 0 && !call->method->result.class;
}

/* A function of constants is worked out. False if that does not end in time. */
static bool work_out(Run *run, const ClientCall *call, State state, StateList *out) {
  RunPlan plan = run->plan;
  bool had_cut_loop = run->has_cut_loop;
  RunMark mark = run_mark(run);
  run->plan.unrolling = CONSTANT_ROUNDS;
  run->has_cut_loop = false;
  StateList outcomes = {0};
  audit_follow(run, call->frame, call->span, call->method, call->arguments, state, &outcomes);
  bool is_complete = !run->has_cut_loop && run->gaps.count == mark.gaps;
  run->plan = plan;
  run->has_cut_loop = had_cut_loop;
  if (is_complete)
    LIST_APPEND(run->arena, out, outcomes);
  else
    run_take_back(run, mark);
  return is_complete;
}

/* `Object.clone()` copies each field, so the copy holds the same addresses. */
static void copy_object(Run *run, const ClientCall *call, State state, StateList *out) {
  Proof *proof = run->proof;
  const Term *original = call->arguments.items[0];
  const Class *class = call->frame->method->owner;
  Allocation *copy = object_allocate(proof, type_of_class(class), NULL);
  copy->class = object_class(proof, original);
  state = state_assume(proof, state, object_facts(proof, copy));
  state = instances_note_new(run, state, copy->address);
  ClassList classes = class_and_subtypes(run->arena, class);
  for (const Class *above = class->superclass; above; above = above->superclass)
    LIST_PUSH(run->arena, &classes, above);
  LIST_EACH (owner, classes) {
    LIST_EACH (field, owner->fields) {
      if (field->is_static || !field_is_stored(field))
        continue;
      Place from = {.field = field, .object = original};
      Place to = {.field = field, .object = copy->address};
      state = instances_touch(run, state, from);
      const Term *value = memory_read(proof, state.memory, from);
      state = run_write(run, instances_note_write(run, state, to, value), to, value);
    }
  }
  states_add(proof, out, state_normal(state, copy->address));
  const Class *refusal = program_find_class(proof->program, "java.lang.CloneNotSupportedException");
  if (refusal && !run_is_search(run))
    states_add(proof, out,
               exec_throw_unknown(proof, state, flow_set_subtree(run->arena, refusal),
                                  SOURCE_CALLEE, NULL));
}

static bool is_running(const Frame *frame, const Method *method) {
  while (frame && frame->method != method)
    frame = frame->caller;
  return frame != NULL;
}

void library_call(Run *run, const ClientCall *call, State state, StateList *out) {
  Proof *proof = run->proof;
  const Method *method = call->method;
  const Term *known = layout_call(run, method, call->arguments);
  if (!known)
    known = pure_call_built_in(proof, method, call->arguments);
  if (known || is_plain_exception(run, call) ||
      (method->kind == METHOD_CONSTRUCTOR && method->owner == proof->program->object)) {
    bool keeps_arguments = !known && call->arguments.count > 1;
    states_add(proof, out,
               state_normal(keeps_arguments ? let_out(run, call, state) : state, known));
    return;
  }
  if (method->intrinsic == INTRINSIC_CLONE && method->owner == proof->program->object &&
      origin_is_source(call->frame->method->origin)) {
    copy_object(run, call, state, out);
    return;
  }
  if (method->body && call->frame->depth < 2 * CONSTANT_ROUNDS && has_constant_arguments(call) &&
      work_out(run, call, state, out))
    return;
  const Specification *specification = specification_of(proof->analysis, method);
  bool has_contract = specification->has_contract && !specification->unsupported &&
                      !specification_has_precondition(proof->analysis, method);
  if (method->body && !specification->has_contract && !is_running(call->frame, method))
    audit_follow(run, call->frame, call->span, method, call->arguments, state, out);
  else if (is_quiet(run, call))
    (has_contract ? pass_by_contract : pass_quietly)(run, call, state, out);
  else if (run_is_search(run))
    library_give_anything(run, call, state, out);
  else
    library_hand_over(run, call, state, out);
}
