#include "prover/analysis/flow/activation.h"

#include "prover/analysis/flow/call_site.h"
#include "prover/analysis/flow/formulas.h"
#include "prover/analysis/flow/parts.h"
#include "prover/analysis/specification.h"

/* Past either of the first two, callers share an activation. */
enum { MAX_COPY_DEPTH = 6, MAX_COPIES = 100000, MAX_HELPER_SLOTS = 8 };

bool activation_is_followed(TypeFlow *flow, const Method *method) {
  return method->body && (origin_is_source(method->origin) ||
                          !specification_of(flow->analysis, method)->has_contract);
}

Node *activation_variable(TypeFlow *flow, Activation *activation, const Variable *variable) {
  if (!variable || variable->type.kind != TYPE_REFERENCE)
    return NULL;
  Node **node = &activation->variables[variable->slot];
  if (!*node)
    *node = graph_node(flow, variable->type);
  return *node;
}

Node *activation_parameter(TypeFlow *flow, Activation *activation, uint32_t index) {
  return activation_variable(flow, activation, activation->method->parameters.items[index]);
}

static Activation *activation_new(TypeFlow *flow, const Method *method, uint32_t depth) {
  Activation *activation = ARENA_NEW(flow->arena, Activation);
  *activation = (Activation){
      .method = method,
      .depth = depth,
      .variables = ARENA_ARRAY(flow->arena, Node *, method->slot_count + 1),
      .result =
          method->return_points.count > 0 ? graph_any_node(flow) : graph_node(flow, method->result),
  };
  /* Every object passes through the constructors of its superclasses, and should not spill there.
   */
  Node *self = method->is_static ? NULL : activation_parameter(flow, activation, 0);
  if (self)
    self->is_unbounded = true;
  LIST_PUSH(flow->arena, &flow->activations[method->number], activation);
  LIST_PUSH(flow->arena, &flow->untranslated, activation);
  return activation;
}

static Activation *activation_at(TypeFlow *flow, const Method *method, uint32_t context,
                                 uint32_t depth) {
  void *key = graph_key(context, method->number);
  Activation *activation = g_hash_table_lookup(flow->copies, key);
  if (!activation) {
    activation = activation_new(flow, method, depth);
    g_hash_table_insert(flow->copies, key, activation);
    flow->copy_count += context != 0;
  }
  return activation;
}

Activation *activation_shared(TypeFlow *flow, const Method *method) {
  return activation_at(flow, method, 0, origin_is_source(method->origin) ? 0 : MAX_COPY_DEPTH);
}

/* A short static method that may hand back an argument of any type, as a null check does. */
static bool is_generic_helper(const TypeFlow *flow, const Method *method) {
  return method->is_static && method->slot_count <= MAX_HELPER_SLOTS &&
         method->parameters.count > 0 &&
         type_equal(method->result, type_of_class(flow->program->object));
}

static bool may_tell_apart(const TypeFlow *flow, Type type) {
  return type.kind == TYPE_REFERENCE && !graph_is_plain(flow, type);
}

/* Could it pass one caller's objects to another? */
static bool may_mix(const TypeFlow *flow, const Method *method) {
  bool may = may_tell_apart(flow, method->result);
  LIST_EACH (parameter, method->parameters) {
    bool is_new = parameter_index == 0 && method->kind == METHOD_CONSTRUCTOR;
    may = may || (!is_new && may_tell_apart(flow, parameter->type));
  }
  return may;
}

Activation *activation_for(TypeFlow *flow, const Method *method, uint32_t context, uint32_t depth) {
  bool is_copied =
      origin_is_source(method->origin) ? is_generic_helper(flow, method) : may_mix(flow, method);
  if (!is_copied || depth >= MAX_COPY_DEPTH || flow->copy_count >= MAX_COPIES)
    return activation_shared(flow, method);
  return activation_at(flow, method, context, depth + 1);
}

/* Translation */

static void translate(TypeFlow *flow, Activation *activation, const Expr *expr, Node *target);

static Node *operand_node(TypeFlow *flow, Activation *activation, Operand operand) {
  if (operand.variable)
    return activation_variable(flow, activation, operand.variable);
  bool is_string = operand.constant.kind == TYPE_REFERENCE && operand.constant.string;
  return is_string ? graph_outside(flow, type_of_class(flow->program->string)) : NULL;
}

static Node *jumped(TypeFlow *flow, Activation *activation) {
  if (!activation->jumped)
    activation->jumped = graph_any_node(flow);
  return activation->jumped;
}

/* Whatever is thrown is exposed, and whatever is caught comes from outside. */
static Node *destination(TypeFlow *flow, Activation *activation, FlowKind kind, Node *target) {
  switch (kind) {
  case FLOW_NORMAL:
    return target;
  case FLOW_RETURN:
    return activation->result;
  case FLOW_EXCEPTION:
    return flow->exposed;
  case FLOW_BREAK:
  case FLOW_CONTINUE:
  case FLOW_YIELD:
    return jumped(flow, activation);
  }
  g_assert_not_reached();
}

static void translate_flow(TypeFlow *flow, Activation *activation, const Expr *expr, Node *target) {
  Node *value = operand_node(flow, activation, expr->flow.value);
  if (value)
    graph_connect(flow, value, destination(flow, activation, expr->flow.flow.kind, target));
}

static void bind_caught(TypeFlow *flow, Activation *activation, const Handler *handler,
                        Node *normal) {
  Node *caught = activation_variable(flow, activation, handler->value);
  if (!caught)
    return;
  bool takes_exceptions = handler->pattern.is_any;
  bool takes_others = handler->pattern.is_any;
  LIST_EACH (included, handler->pattern.included) {
    takes_exceptions |= included.kind == FLOW_EXCEPTION;
    takes_others |= included.kind != FLOW_EXCEPTION;
  }
  if (takes_exceptions)
    graph_add_outside(flow, caught, type_of_class(flow->program->throwable));
  if (takes_others) {
    graph_connect(flow, normal, caught);
    graph_connect(flow, jumped(flow, activation), caught);
  }
  if (handler->pattern.is_any ||
      flow_pattern_matches(&handler->pattern, (Flow){.kind = FLOW_RETURN}))
    graph_connect(flow, activation->result, caught);
}

static void translate_try(TypeFlow *flow, Activation *activation, const Expr *expr, Node *target) {
  Node *normal = graph_node(flow, expr->attempt.body->type);
  translate(flow, activation, expr->attempt.body, normal);
  graph_connect(flow, normal, target);
  LIST_EACH (handler, expr->attempt.handlers) {
    bind_caught(flow, activation, &handler, normal);
    translate(flow, activation, handler.body, target);
  }
}

/* `lengths` dimensions of an array are made at once. */
static Object *allocate(TypeFlow *flow, const Activation *activation, Type type, uint32_t lengths) {
  Object *object = parts_new_object(flow, OBJECT_MADE, type);
  object->depth = activation->depth;
  if (lengths > 1)
    graph_add(flow, parts_held(flow, object).in,
              allocate(flow, activation, type_element(type), lengths - 1));
  return object;
}

static void translate_call(TypeFlow *flow, Activation *activation, const Expr *expr, Node *target) {
  const Method *callee = expr->call.method;
  CallSite *site = call_site_new(flow, callee, activation->depth);
  LIST_EACH (argument, expr->call.arguments)
    site->arguments[argument_index] = operand_node(flow, activation, argument);
  graph_connect(flow, site->result,
                callee->return_points.count > 0 ? jumped(flow, activation) : target);
  call_site_link(flow, site, expr->call.kind == CALL_VIRTUAL);
}

/* Adds the constraints of `expr`. Its value, if it ends normally, goes to `target`. */
static void translate(TypeFlow *flow, Activation *activation, const Expr *expr, Node *target) {
  switch (expr->kind) {
  case EXPR_FLOW:
    translate_flow(flow, activation, expr, target);
    break;
  case EXPR_THROW:
    graph_connect(flow, operand_node(flow, activation, expr->value), flow->exposed);
    break;
  case EXPR_ASSIGN:
    translate(flow, activation, expr->assign.value,
              activation_variable(flow, activation, expr->assign.target));
    break;
  case EXPR_READ:
    parts_read(flow, operand_node(flow, activation, expr->field.object), expr->field.field, target);
    break;
  case EXPR_WRITE:
    parts_write(flow, operand_node(flow, activation, expr->field.object), expr->field.field,
                operand_node(flow, activation, expr->field.value));
    break;
  case EXPR_LOAD:
    parts_load(flow, operand_node(flow, activation, expr->element.array), target);
    break;
  case EXPR_STORE:
    parts_store(flow, operand_node(flow, activation, expr->element.array),
                operand_node(flow, activation, expr->element.value));
    break;
  case EXPR_NEW:
    graph_add(flow, target, allocate(flow, activation, expr->type, 0));
    break;
  case EXPR_NEW_ARRAY:
    graph_add(flow, target, allocate(flow, activation, expr->type, expr->operands.count));
    break;
  case EXPR_CLASS_LITERAL:
  case EXPR_CONCATENATE:
    graph_add_outside(flow, target, expr->type);
    break;
  case EXPR_CALL:
    translate_call(flow, activation, expr, target);
    break;
  case EXPR_BLOCK:
    LIST_EACH (step, expr->block.steps)
      translate(flow, activation, step, step_index + 1 == expr->block.steps.count ? target : NULL);
    break;
  case EXPR_IF:
    translate(flow, activation, expr->branch.then, target);
    if (expr->branch.otherwise)
      translate(flow, activation, expr->branch.otherwise, target);
    break;
  case EXPR_LOOP:
    formulas_of_loop(flow, activation, expr->loop.contract);
    translate(flow, activation, expr->loop.body, NULL);
    break;
  case EXPR_TRY:
    translate_try(flow, activation, expr, target);
    break;
  case EXPR_CONTRACT:
    formulas_of_contract(flow, activation, expr->contracted.contract);
    translate(flow, activation, expr->contracted.body, target);
    break;
  case EXPR_GHOST:
    translate(flow, activation, expr->ghost, target);
    break;
  case EXPR_ASSERT:
  case EXPR_ASSUME:
  case EXPR_FORMULA:
    graph_connect(flow, formulas_value(flow, activation, expr->formula), target);
    break;
  case EXPR_RESUME: /* its value has already gone where it was first bound for */
  case EXPR_FAULT:
  case EXPR_LENGTH:
  case EXPR_CAN_STORE:
  case EXPR_INSTANCE_OF:
  case EXPR_OPERATION:
  case EXPR_MONITOR_ENTER:
  case EXPR_MONITOR_EXIT:
    break;
  }
}

void activation_solve(TypeFlow *flow) {
  while (flow->untranslated.count > 0 || flow->queue.count > 0) {
    LIST_EACH (activation, flow->untranslated) {
      translate(flow, activation, activation->method->body, NULL);
      formulas_of_method(flow, activation);
    }
    flow->untranslated.count = 0;
    graph_propagate(flow);
  }
}
