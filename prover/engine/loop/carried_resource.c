#include "prover/engine/loop/carried_resource.h"

#include "prover/engine/guarantee/resource.h"

/* Removes from `state` the token of `object` that is like `model`. Returns when there was one. */
static const Term *take_token(Proof *proof, State *state, Resource model, const Term *object) {
  TermTable *terms = proof->terms;
  const Term *was_open = term_boolean(terms, false);
  state->resources = LIST_COPY(proof->arena, state->resources);
  LIST_EACH (resource, state->resources) {
    if (resource.kind != model.kind || g_strcmp0(resource.ending, model.ending) != 0)
      continue;
    const Term *is_it = term_equal(terms, resource.object, object);
    was_open = term_or(terms, was_open, term_and(terms, resource.is_open, is_it));
    state->resources.items[resource_index].is_open =
        term_and(terms, resource.is_open, term_not(terms, is_it));
  }
  return was_open;
}

/* What a holder holds counts as open if the loop has made it, or if it was open on entry. */
State carried_bring(Proof *proof, CarriedList carried, State entry, State head, Integer clock) {
  TermTable *terms = proof->terms;
  ResourceList brought = {0};
  bool is_owned = false; /* a holder may begin with an owned parameter */
  LIST_EACH (resource, entry.resources)
    is_owned |= resource.is_declared;
  LIST_EACH (holder, carried) {
    const Term *held = probe_value(proof, holder.probe, head);
    take_token(proof, &head, holder.first, probe_value(proof, holder.probe, entry));
    State before = entry;
    const Term *is_open = term_or(terms, value_is_newer(proof, held, clock),
                                  take_token(proof, &before, holder.first, held));
    LIST_PUSH(proof->arena, &brought,
              (Resource){.object = held,
                         .is_open = is_open,
                         .type = holder.first.type,
                         .site = holder.first.site,
                         .kind = holder.first.kind,
                         .ending = holder.first.ending,
                         .serial = holder.first.serial,
                         .is_declared = is_owned});
  }
  LIST_EACH (resource, brought)
    head = resource_acquire(proof, head, resource);
  return head;
}

State carried_take(Proof *proof, CarriedList carried, State end) {
  LIST_EACH (holder, carried)
    take_token(proof, &end, holder.first, probe_value(proof, holder.probe, end));
  return end;
}

static bool is_sure(Proof *proof, State state, const Term *fact) {
  return solver_knows(proof->solver, state.path, fact);
}

bool carried_find(Proof *proof, CarriedList *carried, const Guesses *guesses, State end,
                  uint32_t first, Integer clock) {
  TermTable *terms = proof->terms;
  end = carried_take(proof, *carried, end);
  for (uint32_t index = first; index < end.resources.count; index++) {
    Resource resource = end.resources.items[index];
    State open = state_assume(proof, end, resource.is_open);
    if (resource_kind_is_hold(resource.kind) || resource_is_block(resource) ||
        !state_is_feasible(proof, open))
      continue;
    /* A variable would lose sight of what an array or a collection also holds. */
    const Term *is_held =
        resource_is_held(proof, open, (Baseline){guesses->head.memory, clock}, resource.object);
    LIST_EACH (probe, guesses->probes) {
      const Term *value = probe_value(proof, probe, open);
      if (value->sort == SORT_REFERENCE &&
          is_sure(proof, open, term_equal(terms, value, resource.object)) &&
          !(probe.variable && is_sure(proof, open, is_held))) {
        LIST_PUSH(proof->arena, carried, (Carried){probe, resource});
        return true;
      }
    }
  }
  return false;
}
