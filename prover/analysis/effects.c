#include "prover/analysis/effects.h"

#include "prover/analysis/calls/own_effects.h"
#include "prover/analysis/field_set.h"
#include "prover/analysis/specification.h"

/* Adds all of `part` but its writes to parameters. */
static void add_shared(Analysis *analysis, Effects *total, const Effects *part) {
  total->reads = number_set_union(analysis->field_sets, total->reads, part->reads);
  total->writes = number_set_union(analysis->field_sets, total->writes, part->writes);
  total->acquirers = number_set_union(analysis->method_sets, total->acquirers, part->acquirers);
  total->initialisers =
      number_set_union(analysis->method_sets, total->initialisers, part->initialisers);
  total->reads_anything |= part->reads_anything;
  total->writes_anything |= part->writes_anything;
  total->runs_unknown |= part->runs_unknown;
  total->has_untranslated |= part->has_untranslated;
  total->allocates |= part->allocates;
  total->makes_exceptions |= part->makes_exceptions;
  total->has_obligations |= part->has_obligations;
  total->has_unchecked_calls |= part->has_unchecked_calls;
  total->relies_on_invariants |= part->relies_on_invariants;
  total->touches_resources |= part->touches_resources;
  total->may_diverge |= part->may_diverge;
  total->throws_undeclared |= part->throws_undeclared;
  total->makes_identities |= part->makes_identities;
  total->hashes_identities |= part->hashes_identities;
  total->is_nondeterministic |=
      part->is_nondeterministic || (total->makes_identities && total->hashes_identities);
  total->uses_old_exceptions |= part->uses_old_exceptions;
}

void effects_add(Analysis *analysis, Effects *total, const Effects *part) {
  add_shared(analysis, total, part);
  LIST_EACH (touch, part->parameter_writes)
    total->writes = field_set_with(analysis, total->writes, touch.field);
}

static bool has_measure(Analysis *analysis, const CallNode *node) {
  if (!node->method)
    return true;
  LIST_EACH (promise, specification_of(analysis, node->method)->promises) {
    if (promise->written->decreases.count == 0)
      return false;
  }
  return true;
}

/* Which arguments a node writes, and which it returns, rests on the same of its callees. Both only
 * grow, so each node is looked at again until none of its callees has changed. */
static void settle_writes(Analysis *analysis, const Component *component) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    LIST_EACH (node, component->nodes) {
      if (node->effects->is_settled)
        continue;
      node->effects->is_settled = true;
      if (!own_effects_widen(analysis, node))
        continue;
      LIST_EACH (caller, node->callers) {
        if (caller->component == component) {
          caller->effects->is_settled = false;
          has_changed = true;
        }
      }
    }
  }
}

/* Nodes that may call each other share all but their writes to parameters. */
static void settle_component(Analysis *analysis, const Component *component) {
  LIST_EACH (node, component->nodes)
    node->effects = own_effects_new(analysis, node);
  settle_writes(analysis, component);
  Effects total = {0};
  LIST_EACH (node, component->nodes) {
    add_shared(analysis, &total, &node->effects->all);
    LIST_EACH (callee, node->callees) {
      if (callee->component != component)
        add_shared(analysis, &total, &callee->effects->all);
      else
        total.may_diverge |= !has_measure(analysis, node);
    }
  }
  total.reads_anything |= total.reads.group != NULL;
  if (!total.reads_anything)
    total.listed_reads = field_set_listed(analysis, analysis->arena, total.reads);
  LIST_EACH (node, component->nodes) {
    total.parameter_writes = node->effects->all.parameter_writes;
    total.has_precondition = node->effects->all.has_precondition;
    node->effects->all = total;
  }
}

void effects_settle(Analysis *analysis) {
  while (analysis->settled_components < call_graph_components(analysis).count)
    settle_component(analysis,
                     call_graph_components(analysis).items[analysis->settled_components++]);
}

static const Effects *effects_of_node(Analysis *analysis, const CallNode *node) {
  effects_settle(analysis);

  return &node->effects->all;
}

const Effects *effects_of(Analysis *analysis, const Method *method) {
  ledger_note(analysis->ledger, DEPENDS_ON_EFFECTS, method);
  return effects_of_targets(analysis, targets_of_any(analysis, method));
}

const Effects *effects_of_body(Analysis *analysis, const Method *method) {
  ledger_note(analysis->ledger, DEPENDS_ON_BODY_EFFECTS, method);
  return effects_of_node(analysis, call_graph_method(analysis, method));
}

const Effects *effects_of_targets(Analysis *analysis, const Targets *targets) {
  return effects_of_node(analysis, call_graph_targets(analysis, targets));
}

const Effects *effects_of_callbacks(Analysis *analysis, const CallbackSet *callbacks) {
  return effects_of_node(analysis, call_graph_callbacks(analysis, callbacks));
}

bool effects_may_return_fresh(Analysis *analysis, const Method *method) {
  if (method->result.kind != TYPE_REFERENCE || method->is_strictly_pure)
    return false;
  const Effects *effects = effects_of(analysis, method);
  Type throwable = type_of_class(analysis->program->throwable);
  bool may_be_exception =
      method->result.dimensions == 0 &&
      (method->result.class->is_interface || type_is_subtype(throwable, method->result) ||
       type_is_subtype(method->result, throwable));
  return effects->allocates || (effects->makes_exceptions && may_be_exception);
}

bool effects_may_read(const Effects *effects, const Field *field) {
  return effects->has_untranslated || field_set_has(effects->reads, field);
}

bool effects_may_write(const Effects *effects, const Field *field) {
  LIST_EACH (touch, effects->parameter_writes) {
    if (touch.field == field)
      return true;
  }
  return effects->has_untranslated || field_set_has(effects->writes, field);
}

bool effects_may_change(const Effects *effects) {
  return effects->writes_anything || effects->runs_unknown || effects->parameter_writes.count > 0 ||
         !number_set_is_empty(effects->writes);
}
