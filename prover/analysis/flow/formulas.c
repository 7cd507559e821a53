#include "prover/analysis/flow/formulas.h"

#include "prover/analysis/flow/call_site.h"
#include "prover/analysis/flow/outside.h"
#include "prover/analysis/flow/parts.h"

typedef struct Scope {
  TypeFlow *flow;
  Activation *activation; /* NULL in the contracts of a class */
} Scope;

static Node *arbitrary(TypeFlow *flow, Type type) {
  Node *node = graph_node(flow, type);
  if (node && !node->is_constant) {
    node->is_unbounded = true;
    outside_add_arbitrary(flow, node);
  }
  return node;
}

/* In a lambda, the `this` of a formula is that of the code around it. */
static Node *self(TypeFlow *flow, Activation *activation, Type type) {
  bool is_own =
      activation && !activation->method->is_static && !activation->method->owner->is_lambda;
  return is_own ? activation_parameter(flow, activation, 0) : arbitrary(flow, type);
}

/* An inherited contract names the parameters of another method, which have the same slots. */
static Node *variable_value(TypeFlow *flow, Activation *activation, const Variable *variable) {
  if (!activation || variable->role == VARIABLE_LOGICAL)
    return arbitrary(flow, variable->type);
  return variable->role == VARIABLE_PARAMETER
             ? activation_parameter(flow, activation, variable->slot)
             : activation_variable(flow, activation, variable);
}

static Node *call_value(TypeFlow *flow, Activation *activation, const Formula *call) {
  CallSite *site = call_site_new(flow, call->method, activation ? activation->depth : 0);
  LIST_EACH (operand, call->operands)
    site->arguments[operand_index] = formulas_value(flow, activation, operand);
  call_site_link(flow, site, !call->method->is_static);
  return site->result;
}

Node *formulas_value(TypeFlow *flow, Activation *activation, const Formula *formula) {
  if (formula->kind == FORMULA_CALL)
    return call_value(flow, activation, formula);
  Node *value = graph_node(flow, formula->type);
  bool passes_operand = formula->kind == FORMULA_CONDITIONAL || formula->kind == FORMULA_OLD ||
                        formula->kind == FORMULA_OPERATION;
  Node *first = NULL;
  LIST_EACH (operand, formula->operands) {
    Node *node = formulas_value(flow, activation, operand);
    first = operand_index == 0 ? node : first;
    if (passes_operand)
      graph_connect(flow, node, value);
  }
  if (!value || passes_operand || formula->kind == FORMULA_CONSTANT)
    return value;
  if (formula->kind == FORMULA_VARIABLE)
    return variable_value(flow, activation, formula->variable);
  if (formula->kind == FORMULA_THIS)
    return self(flow, activation, formula->type);
  if (formula->kind == FORMULA_RESULT && activation)
    return activation->result;
  if (formula->kind == FORMULA_FIELD && !formula->field->is_model && !formula->field->is_ghost)
    parts_read(flow, first, formula->field, value);
  else if (formula->kind == FORMULA_ELEMENT)
    parts_load(flow, first, value);
  else
    return arbitrary(flow, formula->type);
  return value;
}

static void note_call(const Formula *formula, void *has_call) {
  *(bool *)has_call |= formula->kind == FORMULA_CALL;
}

static void translate(const Formula *formula, void *context) {
  const Scope *scope = context;
  bool has_call = false;
  formula_walk(formula, note_call, &has_call);
  if (has_call)
    formulas_value(scope->flow, scope->activation, formula);
}

void formulas_of_contract(TypeFlow *flow, Activation *activation, const Contract *contract) {
  if (contract)
    contract_each_formula(contract, translate, &(Scope){.flow = flow, .activation = activation});
}

void formulas_of_loop(TypeFlow *flow, Activation *activation, const LoopContract *contract) {
  if (contract)
    loop_contract_each_formula(contract, translate,
                               &(Scope){.flow = flow, .activation = activation});
}

void formulas_of_method(TypeFlow *flow, Activation *activation) {
  const Method *method = activation->method;
  if (!origin_is_source(method->origin))
    return;
  formulas_of_contract(flow, activation, method->contract);
  LIST_EACH (overridden, method->overridden) {
    if (overridden->origin != ORIGIN_LIBRARY)
      formulas_of_contract(flow, activation, overridden->contract);
  }
}

void formulas_of_class(TypeFlow *flow, const Class *class) {
  Scope scope = {.flow = flow};
  class_each_formula(class, translate, &scope);
  LIST_EACH (predicate, class->predicates)
    translate(predicate->body, &scope);
}
