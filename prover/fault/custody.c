#include "prover/fault/custody.h"

bool objects_have(ObjectList objects, const Object *object) {
  LIST_EACH (each, objects) {
    if (each == object)
      return true;
  }
  return false;
}

static void add_object(Search *search, ObjectList *objects, const Object *object) {
  if (object && !objects_have(*objects, object))
    LIST_PUSH(search->arena, objects, object);
}

typedef enum { LINK_ANY, LINK_MAY_CLOSE, LINK_CLOSES } LinkKind;

/* A value that has been overwritten still counts. */
static bool is_link(const Event *event, LinkKind kind) {
  if (event->kind == EVENT_WRAP)
    return kind != LINK_CLOSES || event->is_sure;
  if (event->kind == EVENT_WRITE)
    return kind != LINK_CLOSES;
  return event->kind == EVENT_HOLD && kind == LINK_ANY;
}

static ObjectList closure(Search *search, PathState state, TermList roots, LinkKind kind) {
  ObjectList found = {0};
  LIST_EACH (root, roots)
    add_object(search, &found, search_object(search, root));
  LIST_EACH (holder, found) {
    for (const Event *event = state.log; event; event = event->earlier) {
      if (event->object == holder && is_link(event, kind))
        add_object(search, &found, search_object(search, event->value));
    }
  }
  return found;
}

ObjectList custody_reach(Search *search, PathState state, TermList roots) {
  return closure(search, state, roots, LINK_ANY);
}

static void settle(Search *search, PathState *state, uint32_t index, ResourceStatus status,
                   Span site) {
  if (state->acquired.items[index].status != STATUS_OPEN)
    return;
  state->acquired = LIST_COPY(search->arena, state->acquired);
  state->acquired.items[index].status = status;
  state->acquired.items[index].release_site = site;
}

void custody_acquire(Search *search, PathState *state, Acquisition acquisition) {
  acquisition.step = state->trail;
  state->acquired = LIST_COPY(search->arena, state->acquired);
  LIST_PUSH(search->arena, &state->acquired, acquisition);
}

void custody_release(Search *search, PathState *state, const Object *object, Span site) {
  ObjectList closed = closure(search, *state, TERMS(object->term), LINK_MAY_CLOSE);
  ObjectList surely = closure(search, *state, TERMS(object->term), LINK_CLOSES);
  LIST_EACH (each, closed)
    path_state_log(search, state,
                   (Event){.kind = EVENT_RELEASE,
                           .object = each,
                           .is_sure = objects_have(surely, each),
                           .site = site});
  LIST_EACH (each, state->acquired) {
    if (resource_kind_is_hold(each.kind))
      continue;
    if (objects_have(surely, each.object))
      settle(search, state, each_index, STATUS_RELEASED, site);
    else if (objects_have(closed, each.object) || objects_have(closed, each.parent))
      settle(search, state, each_index, STATUS_GIVEN_AWAY, site);
  }
  state->release_count++;
  state->broken_loop = (Throw){0};
}

void custody_release_hold(Search *search, PathState *state, ResourceKind kind, const Object *object,
                          Span site) {
  for (uint32_t index = state->acquired.count; index-- > 0;) {
    Acquisition each = state->acquired.items[index];
    if (each.kind == kind && each.object == object && each.status == STATUS_OPEN) {
      settle(search, state, index, STATUS_RELEASED, site);
      return;
    }
  }
  /* It may be one of the others, reached in another way. */
  custody_doubt_holds(search, state);
}

void custody_give(Search *search, PathState *state, const Object *object) {
  ObjectList given = custody_reach(search, *state, TERMS(object->term));
  LIST_EACH (each, given) {
    if (!path_state_find(*state, EVENT_GIVE, each))
      path_state_log(search, state, (Event){.kind = EVENT_GIVE, .object = each});
  }
  LIST_EACH (each, state->acquired) {
    if (objects_have(given, each.object))
      settle(search, state, each_index, STATUS_GIVEN_AWAY, (Span){0});
  }
}

void custody_doubt_holds(Search *search, PathState *state) {
  LIST_EACH (each, state->acquired) {
    if (resource_kind_is_hold(each.kind))
      settle(search, state, each_index, STATUS_GIVEN_AWAY, (Span){0});
  }
}

void custody_leave_callee(Search *search, PathState *state, uint32_t first, TermList roots) {
  if (first == state->acquired.count)
    return;
  ObjectList reached = custody_reach(search, *state, roots);
  for (uint32_t index = first; index < state->acquired.count; index++) {
    Acquisition each = state->acquired.items[index];
    bool is_handed_on = resource_kind_is_hold(each.kind) ? state->flow.kind != FLOW_EXCEPTION
                                                         : objects_have(reached, each.object);
    if (!is_handed_on)
      settle(search, state, index, STATUS_GIVEN_AWAY, (Span){0});
  }
}

bool custody_leads_to_open(Search *search, PathState state, TermList roots) {
  if (state.acquired.count == 0)
    return false;
  ObjectList reached = custody_reach(search, state, roots);
  LIST_EACH (each, state.acquired) {
    if (each.status == STATUS_OPEN && objects_have(reached, each.object))
      return true;
  }
  return false;
}
